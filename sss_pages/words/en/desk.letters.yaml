post:
  attach_exchange: Offer an exchange
  attach_treaty: Offer a treaty
  list: Conversations
  hall: The hall
  new: New letter
  none: No letters yet. One that you write here need not wait for the round.
  to: To whom?
  begin: Write
  you: You
  master: The master
  unread: "new: {count}"
  new_mark: new
  list_unsent: A letter has not arrived yet
  list_locked_out: A letter needs sending again
  list_draft: You have a draft here
  letter: Your letter
  letter_help: Only its addressees can read it. Others see that you sent a letter, but not to whom.
  speech: Your speech
  speech_help: Everyone will read it, and it cannot be taken back.
  hall_about: What is said here goes on the site, and to the group's chat if there is one.
  hidden: The master has hidden this speech.
  reply: Reply
  remove: Remove
  earlier: Show earlier ones
  send: Send
  seal_letter: Seal and send…
  seal_speech: Sign and send…
  sending: Sending…
  accepted: Accepted. It will be on the site in a moment.
  unsent: Not sent yet. Choose how to send it.
  on_its_way: Not on the site yet. This notice goes when it is.
  no_answer: No answer came, so it may not have arrived. Check your connection and press “Send” again; it will not arrive twice.
  send_again: Send again
  take_back: Back to draft
  take_back_sure: If you have sent it already, it will arrive all the same. Put the text back in the draft?
  keys_changed: A player's key was replaced before this letter arrived, so it will not be accepted as it is.
  seal_again: Seal it again
  locked_out: "{name}: a new key, which does not open this letter."
  own_new_key: Letters from before your key was replaced cannot be opened with this one. Their senders can send them again.
  left: "Left for today: {count}."
  in_orders: Sent with orders.
  in_orders_sealed: A letter that was sent with orders. This key does not open it.
  orders_unread: The letters that came with orders could not be fetched.
  attachment: An attachment
  attachment_unknown: This letter has an attachment that cannot be shown.
  searching: Looking for your letters, the newest first. On a new device this may take a while.
  retry: Try again
  bot: "Nobody would read a letter here: a bot plays for {name}."
  not_started: Letters and the hall open when the campaign starts.
  needs_upgrade: Letters between rounds and the hall need a newer engine. Ask the organiser to run “sss upgrade”.
  off_letter: This campaign has no letters between rounds. You can still put a letter in your orders.
  off_speech: This campaign's hall is closed. You can still put a speech in your orders.
error:
  post_empty: Write something first.
  post_long: "Too long. Characters: {length}; the most is {most}."
  post_has_key: The text contains a secret key. Nobody needs yours, so take it out.
  post_to: Choose from one to {most} players. To tell everyone, speak in the hall.
  too_many_letter: You have sent as many letters today as the campaign allows. The draft will keep until tomorrow.
  too_many_speech: You have made as many speeches today as the campaign allows. The draft will keep until tomorrow.
  attachment_size: The attachment is too large for a letter.
