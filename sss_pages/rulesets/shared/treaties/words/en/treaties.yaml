theme:
  oaths: Oaths and bargains
section:
  treaties: Exchanges and treaties
order:
  exchange:
    name: Exchange
    help: Both halves happen or neither. It takes place when the other side orders the same, or agrees to your offer.
    also: [swap]
  treaty:
    name: Treaty
    help: It is sworn when every party orders the same terms, or agrees to your offer, and holds from that round.
    also: [pact]
  agree:
    name: Agree
    help: Accept an exchange or sign a treaty that is offered to you.
    also: [agree to]
  retract:
    name: Retract
    help: Take your offer off the table before anyone can accept it.
  withhold_tribute:
    name: Withhold tribute
    help: Tribute is sent by itself in every round. Withholding it breaks the treaty.
  publish_treaty:
    name: Publish a treaty
    help: Show everyone a secret treaty and its signatures, if you have been wronged. It cannot be made secret again.
field:
  deal: deal
  deal_with: with
  exchange_give: {name: you give, also: give}
  exchange_get: {name: you get, also: get}
  exchange_give_troops: troops you give
  exchange_get_troops: troops you get
  treaty_terms: {name: terms, help: The host watches these and tells of a breach.}
  treaty_rounds: {name: rounds, help: The round in which it is sworn is the first.}
  treaty_secret: {name: secret, help: "Only the parties know of it, until a wronged one publishes it."}
  treaty_words: {name: in your own words, help: "Any other promise. It is signed and remembered, but not watched."}
  treaty_tribute: {name: tribute, help: Sent to the other party in every round.}
  treaty_payer: {name: who pays the tribute, help: "You, unless you name the other party."}
clause:
  peace: peace
  alliance: alliance
  open_borders: open borders
  tribute: tribute
  words: a promise
fate:
  offer_open: The offer waits for {waiting:player} until the end of round {until}.
  offered_already: You have offered this already, and the offer stands until the end of round {until}.
  offer_gone: That offer is no longer on the table.
  exchanged: Both halves were delivered.
  exchange_failed: "Nothing changed hands: {why}."
  one_sided: An exchange needs something on both sides. Say what you give and what you get.
  no_terms: The treaty says nothing. Choose its terms or a tribute, or write some words.
  tribute_between_two: Tribute needs a treaty of two parties, one of whom pays.
  party_gone: "{^player:player} is no longer in the game."
  treaty_sworn: The treaty is sworn, and holds until the end of round {until}.
  treaty_gone: That treaty has ended, or is public already.
  unsigned: A treaty needs your own signature for this step. The desk and `sss seal` add it; a bot that stands in for you cannot.
  oath_binds: A treaty forbids it, and in this campaign treaties bind.
event:
  treaty_sworn:
    - "{^parties:player} {dowry?sealed their wedding with|swore to} a {secret?secret treaty|treaty}[ until the end of round {until}]: {what}."
  treaty_broken: "{^breaker:player} broke a {secret?secret treaty|treaty} with {wronged:player} by {how}. It had promised {what}."
  treaty_published: "{^player:player} made public a secret treaty that {parties:player} swore in round {sworn}: {what}.[ {^breakers:player} broke it in round {broken} by {how}.]"
  treaty_expired: "The {secret?secret treaty|treaty} between {parties:player} {fallen?ended with the fall of|was kept to its last day}[ {fallen:player}]: {what}."
  exchanged: "{^player:player} gave {partner:player} {gave} in exchange for {got}."
  tribute_sent: "{^player:player} paid tribute to {partner:player}: {gave}."
  tribute_missed: "The tribute from {player:player} to {partner:player} stayed at home, which is no breach: {why}."
  exchange_failed: "{^deal}. Nothing changed hands: {why}."
  offer_received: "{^player:player} makes you an offer. {^deal}. You can agree until the end of round {until}."
  offer_ended: "{^deal}. The offer {player?was taken back by|has lapsed}[ {player:player}]."
  offer_spoiled: "{^deal}. The offer is void, because {player:player} went against it by {how}."
headline:
  treaty_sworn: "{^parties:player} swear an oath"
  treaty_broken: "{^breaker:player} breaks an oath"
  treaty_published: "{^player:player} reveals a secret treaty"
rule:
  treaties: treaties
  binding: treaties bind
oath:
  heading: Offers and treaties
  deal: Deal
  id: Its name in orders
  terms: "{parts}"
  term:
    peace: peace
    alliance: an alliance
    open_borders: open borders
    tribute: tribute from {payer:player} of {goods} a round
    words: “{words}”
  offer:
    exchange: "exchange with {others:player}: you give {give} and get {get}"
    treaty: "{secret?secret treaty|treaty} with {others:player} for {rounds} {rounds|round|rounds}: {what}"
  treaty: "{secret?secret treaty|treaty} with {others:player}: {what}"
  breach: by {breaker:player} in round {round} ({how})
  status:
    asked: "{^deal}. It awaits your answer until the end of round {until}."
    offered: "{^deal}. Your offer stands until the end of round {until}."
    in_force: "{^deal}. In force[ until the end of round {until}]."
    broken: "{^deal}. Broken {breaches}."
    ended: "{^deal}. It has ended."
  how:
    unpaid: failing to pay the tribute
    withheld: withholding the tribute
  short: "{player:player} did not have all that was agreed"
  closed:
    nobody: There is nobody to deal with.
    agree: No offer awaits your answer.
    retract: You have no offer on the table.
    withhold_tribute: You pay no tribute.
    binding: In this campaign treaties bind.
    publish_treaty: You have no secret treaty to complain of.
  will_break: "You will break your {secret?secret treaty|treaty} with {wronged:player} ({what}) by {how}. {secret?They will be able to publish it|Everyone will be told}."
  will_break_later: If your treaty with {wronged:player} ({what}) still holds when your army arrives, you will break it by {how}.
  will_spoil: "You are going against your own offer ({deal}) by {how}. If it is signed in this round, you will be breaking it; if not, it is void."
