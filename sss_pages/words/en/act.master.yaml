give: "The master made a gift to {player:player}[: {what}].[ {more}]"
take: "The master took something from {player:player}[: {what}].[ {more}]"
secret_gift: What it was is not public.
partly_secret: The rest is not public.
at_most: If there was less, all of it was taken.
secret: The master had a word with one of the players in private.
roll: "The master rolled {dice}: {total}[ (the dice showed {faces})]."
will_roll: The master will roll {dice} for all to see. The result is not shown beforehand.
event: "The master has chosen the event of round {round}[: {omen:omen}]."
reopen: "The master took back the last step ({step}). It is played again with fresh dice, and the orders that were sent stand until they are replaced.[ Undone with it: {undone} later {undone|change|changes} by the master.] What the players have learnt from it cannot be undone."
review: The orders were closed for the master to read petitions, until {deadline} at the latest.
join: "{name} joins the game[, with {place}].{by_master? The master plays this house.|}"
join-bot: "{name} joins the game[, with {place}]. A bot plays this house."
number:
  set: "{path} from {before} to {after}"
  added: "{path} is added"
  removed: "{path} is removed"
  changed: "{path} is changed"
  more: "{count} more"
before: Before
after: After
holding: "[{player:player}, ]{thing}[ ({place})]"
fact:
  clock: the campaign
  step: the open step
  deadline: the deadline
  void: envelopes set aside
  host: the host key
  master: the master's key
  seat: "{player:player}, played by"
  key: "{player:player}, key"
  misses: "{player:player}, misses"
  event: the event of round {round}
clock: {open: takes orders, review: waits for the master, paused: paused, over: over}
holder:
  master: the master
  bot: a bot ({temper:temper})
