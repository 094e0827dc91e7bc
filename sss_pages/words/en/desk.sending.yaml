demo: This is a demo. Bots play the other seats, and the round is played as soon as you send your orders.

step:
  sealed: The host has not confirmed your orders yet
  other: The host holds other orders than this form
  set_aside: The organiser set your orders aside
  rejected: The host could not read your orders
  letter: A letter needs sending again
  looking: "Looking for news. This is how things stood on {time}."
  stale: "The site cannot be reached. This is how things stood on {time}; the game may have moved on."

news:
  begun: The game has begun. Your first report is ready.
  played: Your orders have been played. Here is the new report.
  position: The organiser's amendment changes your position. Check your orders against the report.
  amended: The master has said or changed something; if it concerns you, it is in the report. Your holdings and your draft are as they were.
  leaving: Going back any further leaves the desk and signs you out. Your draft is kept.

left:
  draft: You wrote orders that did not count in the last step.
  letter: "{name} has a new key, which does not open your last letter."
  letter_again: Put the letter in my orders

enter:
  live_desk: The desk on the campaign's own server sends orders at once. Open that one.
  whose: Whose key
  earlier_key: The key saved earlier
  seatless_key: A key that has no seat now
  passkey: Unlock it with a fingerprint, face or screen lock (a passkey)
  unlock_passkey: Unlock with the passkey

join:
  key_ends: "If the master asks which card is yours: its key ends in {end}."
  late: The game has begun, so only the organiser can give you a seat. Make a new key and card here, and send them the card. If you lost your key, give the name you play under.
  portrait_help: Everyone will see it.
  replaces: This card asks the organiser for a new key to the seat of {name}. The old key will stop working.
  change: Change the card

send:
  title: Look over and send
  sealed: They go sealed, so that only you and the host can open them.
  new_key: "{name} has a new key, which does not open the letter you sent. Send the orders again, and the letter will be sealed to it."
  delivered: The host has these orders. You can change them until the deadline.
  delivered_final: The host has these orders, marked final.
  see_received: See the host's check

received:
  on_its_way: "The site does not show the orders you sealed on {time} yet. It can be an hour or more behind. If you are not sure that you sent them, send them again: that does no harm."
  accepted: The host has taken your newest orders. They will show here in a moment.
  set_aside: The organiser set your last orders aside, so they do not count. The report says why. Send new ones.
  deliver: Go to sending

deliver:
  others: Other ways to send
  text: The message
  share: Share
  copy: Copy the message
  copied: Copied.
  copy_by_hand: The browser would not copy it. The text is selected, so copy it yourself.
  download: Download the file
  github:
    fork: The first time, press “Fork this repository”. That makes your own copy of the campaign. Later it may ask you to press “Update your fork”.
    commit: Press the green “Commit changes…” button, then “Propose changes”.
    request: Press “Create pull request”, and once more on the next page. You are done when the request has a number.
  gitea:
    fork: The first time, press “Fork Repository”. That makes your own copy of the campaign.
    commit: If the field for the file's name is empty, type any name there, such as 1. Then press “Propose file change” under the file.
    request: Press “New Pull Request”, then “Create Pull Request”. You are done when the request has a number.

# `link`, `paste` and `file` say what the button will do; `after`, what is left to do.
route:
  live:
    send: Send
    sending: Sending…
    after: No answer came, so it may not have arrived. Check your connection and press Send again.
  telegram:
    send: Send in Telegram
    link: The campaign's bot opens with the message ready. Send it there.
    file: This is too long for a message. Download the file, and attach it in the chat with the campaign's bot.
    after: It counts from the moment you send it in Telegram. If the field is empty, paste the message. The bot may take an hour or more to answer.
  vk:
    send: Send in VK
    paste: The message is copied, and the campaign's chat opens. Paste it there and send.
    file: This is too long for a message. Download the file, and attach it in the campaign's chat.
    after: It counts from the moment you send it in VK. The bot may take an hour or more to answer.
  issue:
    send: Send on {forge}
    link: A page opens with the message ready. Sign in if it asks, and press the button under the text. An account is free.
    paste: The message is copied, and a page opens. Sign in if it asks, paste into the large field, and press the button under it.
    after: It counts from the moment you press the button on {forge} and the message gets a number. The host answers on that page and closes it. Do not edit it.
  pull:
    send: Open a pull request
    link: It opens {forge}'s editor with the file filled in. Leave its text as it is.
    paste: The text is copied, and {forge}'s editor opens. Paste into the large field.
    steps: What to press there
    after: It counts from the moment the request has a number. The host answers on its page and closes it; closed is normal.
  hand:
    paste: Send the message to the organiser in any chat or by mail. Nobody can change it on the way.
    file: Send the file to the organiser in any chat or by mail. Nobody can change it on the way.
    after: Now get it to the organiser. It counts only once they have passed it to the host, so leave them time.

error:
  full: The campaign is full. All its seats ({most}) are taken.
  name_taken: A card with this name has been accepted already. If it is yours, sign in with its key; if that key is lost, ask the organiser to remove the card. Otherwise choose another name.
  key_stranger: This key has no seat in this campaign. It may be for another campaign, have been replaced, or still wait for the organiser.
  key_replaced: The organiser has replaced the key to this seat. Sign out, and sign in with the new key.
  passphrase: That passphrase does not unlock the key. Try again, or sign in with the key itself.
  passkey: The passkey did not unlock the key. Try again, or sign in with the key itself.
  passkey_not_made: No passkey was made that can lock the key. Try again, or untick that box and choose a passphrase.
  no_storage: This browser will not remember anything. Untick “Remember the key” to sign in without that.
