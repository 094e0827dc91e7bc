speech: speech
cancel: cancel
repeat: repeat
letter_to: recipient
letter_text: text of the letter
to_master: words for the master
