master:
  title: Master's desk
  key: The master's key
  no_master: This campaign has no master's key yet. Give it one in a terminal, with “sss amend master-key FILE”.
  players_desk: The players' desk
  tab: {now: Now, petitions: Petitions, acts: Acts, journal: Journal}
  group: {story: Story and rulings, clock: The clock, seats: Players, mistakes: Mending, end: The end}
  acts_after_start: Acts come once the campaign has started.
  in_a_terminal: Upgrading the engine and replacing the host's or the master's key take a terminal.
  look: Preview
  will_do: What will happen
  exact: Ask the host first
  exact_help: This only asks. The host tries the act on the real game, changes nothing, and answers with before and after.
  sent_already: The same command has been sent and is not answered yet. This would be a second one.
  before_waiting: The figures leave out the commands that are not answered yet.
  on_its_way: Your command is on its way.
  mine: The chronicle will say that you play this house. Give its orders at the players' desk; when none come, a bot does.
  new_holder: The new key will open all the seat's earlier reports. Orders sent with the old one become void.
  change: {what: What, before: Before, after: After, back: Change it, step: The open step, deadline: Deadline}
  reason:
    needed: Reason
    optional: Reason (optional)
    help: Everyone will read it in the chronicle.
    told: "The chronicle will give the reason: “{reason}”"
  field:
    player: Player
    text: Text
    dice: Dice
    event: Event
    publicly: Name it in the chronicle
    what: What
    count: How many
    more: Something else
    place: Where
    any_place: Wherever the game chooses
    card: Card
    other_card: One that was sent to me
    pasted_card: The message with the card
    pasted_name: the owner of the pasted card
    land: Land
    any_land: Their own choice
    mine: I play this house myself
    temper: The bot's temper
    name: Name
    when: New deadline
    when_help: By this device's clock.
    correction: Change
    correction_help: "Such as houses.anna.gold += 5 or lands.3.approval = 2."
    winners: Winners
  gift:
    open: The chronicle will say what it was.
    closed: The chronicle will name the player, but nothing that the game keeps secret.
    limits: The game's own limits hold. Troops that are away stay where they are, and approval stays within its bounds.
  now:
    enrolling: Enrolling
    invite: "Send the players this link:"
    enrolled: "Enrolled: {count} of at most {most}"
    paste_card: Add a card that was sent to me
    cards: Cards that wait for you
    cards_help: Anyone can send a card in any name. Ask the person how their public key ends.
    key_ends: key ends in {end}
    claims_seat: This card names a player who is in the game. Whoever gets a new key to the seat reads all its reports.
    deadline: "Orders are due by {time}."
    overdue: "The deadline, {time}, has passed. The next run of the host will play the step."
    review: "The orders are closed. The step waits for you until {time}, and is then played anyway."
    paused: The campaign is paused.
    over: The campaign is over
    final: final
    sent: sent
    silent: nothing yet
    away: away
    bot: bot
    mine: you play it
    misses: "missed: {misses}"
    blind: The campaign is blind. Your key opens petitions and public facts, and no player's secrets.
  petitions:
    none: No petitions yet. One reaches you when the orders of its step have closed.
    answer: Answer
    answered: Your answer
    rule: Carry out a ruling
    done: Finish and play the step
    earlier: Earlier
  journal:
    none: You have given no command yet.
    question: a question
    resume: Back to the act
    sent: The site does not show it yet. Through a forge that takes a few minutes, and through a chat it may take an hour.
    sent_live: Sent. The site does not show it yet.
    held: Received, and not answered yet.
    done: Done
    previewed: Only a preview; nothing was changed
    refused: Refused
    again: Send again
    again_help: It is the same command, so it cannot be carried out twice.
    forget: Remove
    forget_sure: This only takes it off the list. If it was delivered, it will still be carried out. Remove it?
  pictures:
    name: Arms and portraits
    help: See what the players have sent, and take down what is unfit.
    empty: No player has sent arms or a portrait yet.
    arms: arms
    portrait: portrait
  hall:
    name: The hall
    help: Speak there, or hide a speech.
    speak: Speak
    you: The master
    empty: Nobody has spoken yet.
  act:
    tell:
      name: Post
      help: "A page of your own in this round's chronicle and in every report. Markdown works (**bold**, *italic*); BBCode does not."
      says: "The chronicle will have this from you:\n{text}"
    secret:
      name: Tell a secret
      help: Words for one player, in their report.
      says: "Only {name} will read:\n{text}"
      public: The others will learn that you spoke to someone, but not to whom.
    roll:
      name: Roll
      help: A public roll that anyone can check. Say in the reason what it is for.
      says: "{dice} will be rolled for all to see. The result is not shown beforehand."
    give:
      name: Give
      help: Add to what a player has.
      says: "{name} gets: {what}."
    take:
      name: Take
      help: If there is less than you name, all of it is taken.
      says: "{name} loses: {what}."
    event:
      name: Choose the event
      help: The next random event that is not yet announced.
      says: "The event of round {round} will be: {event}."
      open: The chronicle will name it at once.
      closed: The chronicle will say that you chose it, but not what it is.
    play:
      name: Play the step now
      help: Without waiting for the deadline.
      says: "“{step}” will be played now."
      silent: "No orders have come from: {names}."
      review: If there are petitions and the campaign has a review, the orders will close and you will read those first.
      outage: Count nobody's miss
    deadline:
      name: Move the deadline
      help: Earlier or later.
      says: "The deadline will be {time}."
    pause:
      name: Pause
      help: Stop the clock. Orders are still taken.
      says: No step will be played until you resume.
    resume:
      name: Resume
      help: Start the clock again.
      says: The campaign will go on, with a whole period for orders.
    approve:
      name: Accept
      help: Enrol a player.
      says: "To be enrolled: {name}."
    refuse:
      name: Turn away
      help: The card gets no seat.
      says: "To be turned away: {name}."
    start:
      name: Start the campaign
      help: Enrolment ends, and the first step opens.
      says: "The campaign will start with: {names}."
      moving: Move in a game that is under way
      position: The position's files
      position_help: Players never see them.
      earlier: The earlier rounds' story (optional)
      from: "It will go on from the position in {files}."
    join:
      name: Seat a latecomer
      help: A new house in the running game.
      says: "A new seat for {name}, who creates a lord now and plays from the next round. The deadline starts anew."
      land: "Its land: {land}."
      no_land: It will choose among the free lands.
    join-bot:
      name: Add a bot's house
      help: A new house that plays by itself.
      says: "A bot ({temper}) will play {name} from the next round."
    seat:
      name: Hand over a seat
      help: A newcomer goes on with someone's house.
      says: "The seat of {seat} goes to {name}."
    bot:
      name: Hand a seat to a bot
      help: When a player has left.
      says: "A bot ({temper}) will play for {name}, whose key will open no further report."
    key:
      name: Replace a lost key
      help: The player makes a new card.
      says: "{seat} gets the key of this card: {name}."
    reopen:
      name: Take the last step back
      help: It is played again, with fresh dice.
      says: "“{step}” becomes void, and opens again. The orders that were sent stand until they are replaced."
      undone: "Your later changes to the game are undone with it: {count}."
      learnt: What the players have learnt from it cannot be undone. The chronicle keeps the attempt, marked as void.
    correct:
      name: Correct a value
      help: By its path in the state, for what giving and taking cannot reach.
      says: "The state will be changed: {line}. Waiting orders will no longer be final, and the deadline starts anew."
    set-aside:
      name: Set orders aside
      help: When they make the engine fail.
      says: "The latest orders of {name} become void; if none wait, the repeating ones do."
    rules:
      name: Adopt the edited rules
      help: The repository's map.yaml or rules.yaml has changed.
      says: The game will go on by the map and rules now in the repository. The chronicle will say which numbers changed.
    replay:
      name: Replay the last step
      help: With the same orders and dice, after the rules were mended.
      says: "“{step}” will be played again with the same orders and dice."
    map: {name: A new map}
    upgrade: {name: An upgrade of the engine}
    master-key: {name: A new master's key}
    take_down:
      name: Take down
      help: The site stops showing the picture. Its file stays in the repository.
      says: "A picture from {name} will be taken down."
    hide:
      name: Hide
      help: The site stops showing the speech. Its file stays in the repository.
      says: "A speech by {name} will be hidden."
    end:
      name: End the campaign
      help: No step is played after this.
      says: "The campaign ends. Winners: {names}."
      no_winner: The campaign ends with no winner.
    reveal:
      name: Reveal the secrets
      help: Publish the host key and the secret history.
      says: Anyone will be able to read every order, petition, report and hidden roll. Letters stay private. This cannot be undone.
  instead:
    error:
      unexpected: Something went wrong. Reload the page.
      too_long: This is too long for one command.
      report_damaged: This file is damaged, or sealed to an earlier key of the master's.
    route:
      hand:
        paste: Give the message to whoever has the repository, for “sss submit”. Nobody can read or change it on the way.
        file: Give the file to whoever has the repository, for “sss submit”. Nobody can read or change it on the way.
        after: It counts once it has been submitted.

error:
  master_host_key: This is the host key, which should never be typed into a browser. The master's key is another file.
  master_players_key: This is a player's key. It opens the players' desk; the master's key is another file.
  master_other_key: This is not this campaign's master's key. It may be another campaign's, or have been replaced.
  master_replaced: The master's key has been replaced. Sign out, and sign in with the new one.
  master_moved_on: The game has moved on since you opened this. Look at how things stand, or press the button again if it is still wanted.
  master_act_closed: As the game now stands, this can no longer be done.
  master_key_typed: There is a secret key in this text. Take it out.
  master_empty: "Fill in “{field}”."
  master_long: "“{field}” takes at most {most} characters."
  master_unchosen: "Choose something in “{field}”."
  master_not_a_card: There is no card here. Paste the whole message that the player's desk gave them.
  master_dice: Write the dice like 2d6 or d20+3, with at most 100 dice of 2 to 1000 sides.
  master_amount: "An amount is a whole number from 1 to {most}."
  master_no_house: This player has no house in play just now.
  master_too_few: "The campaign needs at least {least} players to start."
  master_deadline: Choose a time in the coming year.
  master_correction: Write PATH = VALUE to set a value, or PATH += NUMBER and PATH -= NUMBER to change it.
