# The browser fills these in, and knows only plain {values}: no plurals, cases or optional parts.
title: Player's desk
other_language: Русский
sign_out: Sign out
close: Close
"yes": "yes"
"no": "no"

tab:
  treaties: Treaties and offers
  report: Report
  orders: Orders
  send: Send
  received: Received
  letters: Letters

phase:
  enrolling: Your card has been accepted. Come back when the organiser starts the game.
  paused: The campaign is paused. Nothing is played until the organiser resumes it.
  over: The campaign is over. Your reports are still here.

site:
  gallery: Arms and portraits
  practice: Try a practice game against bots
  practice_help: It needs no key, and changes nothing in the campaign.
  chronicle: Chronicle
  rules: Rules
  share: Key share

step:
  review: The orders are closed while the master reads petitions. What you sent earlier counts.
  review_until: "To be played by {time}"
  unsent: No orders sent yet
  held: The host has your orders
  edited: Your changes are not sent
  deadline: "Deadline: {time}"
  late: By this device's clock the deadline has passed. Orders sent now may not count.
  ahead: It is not your turn yet, but you may send your move ahead.
  away: You are away, so the others do not wait for you. Orders count if they come before the step is played.
  not_awaited: This step needs no orders from you.
  nothing_open: There are no orders to write now.
  which: Which orders
  now: For this step
  later: Ahead, for your next step
  later_still: Ahead, {count} steps on

enter:
  title: Sign in
  key: Your key
  key_help: The line that starts with AGE-SECRET-KEY. It never leaves this browser.
  file: Or choose the key's file
  remember: Remember the key on this device
  passphrase: Passphrase
  passphrase_help: It locks the remembered key. Use several words that you use nowhere else.
  submit: Sign in
  remembered: Welcome back
  unlock: Unlock
  forget: Forget the key on this device
  forget_sure: You will need the key itself to sign in again. Forget it?
  new: New here?
  invitation: The campaign is taking players. Joining takes a few minutes, and there is nothing to install.
  join: Join the campaign
  late: Lost your key, or joining late?
  join_with_key: Make a card for this key
  back: Back to signing in

join:
  title: Join the campaign
  name: Your name
  name_help: Everyone will see it, in any alphabet you like.
  id: Short name
  id_help: Latin letters, digits and hyphens, for file names and addresses.
  login: Your {forge} login (optional)
  login_help: With it you are notified when a round opens.
  portrait: Portrait (optional)
  make_key: Make my key
  make_card: Make my card
  keep_title: Save your key
  keep: This key is your only way in. It opens your reports and signs your orders, so show it to nobody, not even the organiser. Nobody can restore it.
  download_key: Download the key
  copy_key: Copy the key
  saved: I have saved the key where I will find it again
  next: Next
  send_title: Send your card
  send: The card holds your name and the public half of your key. It has no secrets.
  then: The organiser may have to approve you first. Once the card is accepted, sign in here with your key.
  enter: Go on to the desk
  save_portrait: Download the portrait

report:
  none: Your first report comes when the game starts.
  letters: Letters
  from: "From {name}"
  fates: What became of your orders
  details: Details
  write: Write orders

add:
  title: Add an order
  search: Find an order
  closed: Not open to you now
  nothing: No order has that name.

form:
  stock: "Available: {stock}."
  each: "Each: {price}."
  at_least: At least {least}.
  at_most: At most {most}.
  exactly: Exactly {most}.
  between: From {least} to {most}.
  fewer: "{what}: one fewer"
  more: "{what}: one more"
  on_map: Map
  add: Add…
  add_row: Add one
  choose: Choose…
  either: Either way
  none: None
  no_choices: There is nothing to choose from now.
  include: Include this
  raise: "{what}: move up"
  remove: Remove
  remove_item: "Remove: {what}"
  done: Done
  earlier: Move up
  repeat: Repeat every round
  repeats: repeats
  repeating: Your plan
  repeating_help: These are given by themselves. Untick one to cancel it.
  riders: Condition and rounds
  change: Change
  "if": if {condition}
  else: "otherwise: {order}"
  and: and
  or: or
  round: round {first}
  rounds: rounds {first}–{last}
  away: I am away
  away_until: Away until the end of round {until}
  away_bot: a bot plays where the plan has nothing
  back: I am back
  left: Left
  means: What you have to spend
  next: Next
  policies: Standing orders
  policies_help: Optional. Each is set already, and holds until you change it.
  changed: changed
  restore: Leave as it was
  to_master: For the master
  to_master_help: Optional. Whatever the rules have no order for. Only the master reads it.
  speech: Speech
  speech_help: Optional. It is published in the chronicle; Markdown works.
  letter: Write a letter
  letter_help: Only its addressee can read it. It arrives with their next report.
  letter_to: Letter to {name}
  letter_text: Letter
  letter_sealed: It is sealed, and only its addressee can open it. It will be sent as it is.
  from_last: Start from last round's orders
  from_unsent: Bring back the unsent draft
  from_nothing: Start afresh
  replace_sure: This replaces what you have written in the form. Go on?
  not_kept: This browser keeps nothing for the desk, so the draft will be lost if you close the page.

send:
  alone: This step waits only for you, so it is played as soon as your orders arrive.
  empty: No orders. Sent like this, it says that you pass.
  repeated: "From your plan: {order}"
  stopped: "Cancelled: {order}"
  speech: Speech, for everyone to read
  faulty: Some orders have errors. The host will refuse those and carry out the rest.
  replaces: You have already sent orders for this step. These will replace them whole.
  final: These orders are final
  final_help: When everyone's orders are final, the step may be played before the deadline.
  back: Back to the orders

received:
  title: What the host holds
  nothing: The host has no orders from you for this step.
  closed: "These orders count. Sealed: {time}."
  held: "These orders count. Sealed: {time}. You can revise them until the deadline."
  final: "These orders count, and are marked final. Sealed: {time}."
  unchecked: The host has not checked them yet. Look again in a few minutes.
  sound: The host has checked them and found no errors.
  faulty: The host found errors. Revise the orders, or those lines will be refused.
  understood: How the host understood them
  text: The envelope's text
  partly: The form cannot show all that this envelope says. Its whole text is below.
  differs: Your draft differs from these orders. It does not count until you send it.
  revise: Revise
  mark_final: Mark as final
  older: "Replaced envelopes: {times}."
  look: Look again
  looked: "Last looked: {time}."

problem:
  at_line: "Line {line}: {message}"
  missing: "{field}: fill this in."
  not_count: "{field}: a whole number is needed."
  number_low: "{field}: at least {least}."
  number_high: "{field}: at most {most}."
  total_low: "{field}: choose at least {least}; you have {amount}."
  total_high: "{field}: choose at most {most}; you have {amount}."
  text_low: "{field}: too short. Characters: {amount}; at least {least} are needed."
  text_high: "{field}: too long. Characters: {amount}; at most {most} fit."
  listed_twice: "{field}: something is listed twice."
  not_offered: "{field}: {name} cannot be chosen now."
  too_many_of: "{field}, {name}: at most {most}."
  not_on_menu: This order cannot be given in this step.
  closed: "Not open now: {why}"
  not_repeatable: This order cannot repeat.
  limit: "Too many orders of this kind. The limit is {most}."
  twice: An earlier order already does this.
  clash: "It cannot be given together with “{other}”."
  overspent: "{budget}: it needs {needs}, with only {left} left."
  may_overspend: "{budget}: it needs {needs}, with only {left} left. Unless more arrives, it may shrink or fail."
  spent_by: "Cut down to make room: {orders}."
  underspent: "{budget}: spend all {left}; you have spent {needs}."
  past_round: That round is over. Choose another.
  no_gauge: Its condition tests something that you no longer have.
  repeat_skipped: "It will be skipped this time. {why}"
  too_many: "One too many: the limit is {most}."
  addressee: A letter must be to another player.

error:
  unexpected: Something went wrong in the desk. Reload the page; your draft is kept. If it happens again, tell the organiser.
  insecure: The browser allows cryptography only on secure pages. Open this address with https:// in front.
  old_browser: This browser lacks the cryptography or other parts that the desk needs. Update it, or use a recent Chrome, Firefox or Safari.
  framed: The desk does not run inside another page. Open it in a tab of its own.
  offline: The site cannot be reached. Check your connection and try again.
  file_missing: The site did not give a file that the desk needs. It may be updating, so try again in a minute.
  newer_format: This page is older than the campaign's files. Reload it.
  moved_on: The game has moved on since you opened this page, and the desk has caught up. Read the new report before you send anything.
  key_missing: There is no key here. A key is one long line that starts with AGE-SECRET-KEY-1.
  key_public: That is the public half of a key. You need the line that starts with AGE-SECRET-KEY-1.
  key_damaged: This key is cut short or has a wrong character. Copy the whole line again, or choose its file.
  key_waiting: This key has no seat here yet. If you have just sent your card, wait until it is accepted. Otherwise it may be your key for another campaign.
  key_host: This is the host's key, not a player's. Keep it out of browsers.
  key_not_saved: Save the key first, then tick the box.
  passphrase_short: The passphrase needs at least {least} characters.
  name: Give a name of up to {most} characters.
  id: The short name must start with a Latin letter, and have up to {most} Latin letters, digits and hyphens.
  id_taken: That short name is taken. Choose another.
  login: That is not a login. Give only the account's name, or leave the field empty.
  portrait: That file cannot be used as a picture. Choose a JPEG, PNG or WebP.
  picture_huge: "Choose a picture within {megabytes} MB and {megapixels} megapixels."
  report_damaged: This file is damaged, or was sealed to a key you had before. Reload the page; if that does not help, tell the organiser.
  envelope_damaged: Your envelope on the site is damaged, or was signed with another key. Send your orders again.
  letter_damaged: This letter is damaged, or was not sealed to your key.
  no_addressee: "No player is called {name}. Remove that letter."
  too_long: These orders are too long for one envelope. Shorten the speech or the letters.
