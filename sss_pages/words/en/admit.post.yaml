post:
  not_started: "Not accepted: the campaign has not started, so it takes no letters or speeches yet."
  bad_signature: "Not accepted: this is not signed with the present key of anyone in the campaign. If your key has been replaced, sign in with the new one and send it again."
  malformed: "Not accepted: this letter or speech is not made as the desk makes them. Reload the desk and send it again."
  serial_taken: "Not accepted: another letter or speech of the same sender already has this serial number. Write it again."
letter:
  accepted: "The letter is accepted. Its addressees can read it as soon as the site is updated."
  "off": "Not accepted: this campaign has no letters between rounds. Put the letter in your orders instead."
  too_many: "Not accepted: one player may send {limit} {limit|letter|letters} a day. Send this one tomorrow, or put it in your orders."
  new_key: "Not accepted: this letter was sealed before a key was replaced ({names}). Every such letter has to be sealed again, whoever it is for: open the desk, or run “sss letter” again."
speech:
  accepted: "The speech is accepted, and will be in the hall as soon as the site is updated."
  "off": "Not accepted: this campaign's hall is closed. Put the speech in your orders instead."
  too_many: "Not accepted: one player may make {limit} {limit|speech|speeches} a day. Send this one tomorrow."
  has_key: "Not accepted: the speech contains a secret key. Whoever carries or keeps this message can read it, so make a new key and ask the organiser to replace the old one."
  no_such: "Not accepted: it answers {id}, and the hall has no such speech."
signed_title: "From {sender}"
