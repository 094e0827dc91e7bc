the_start: The start
title:
  start: The campaign begins
  step: "{step}"
  amendment: "{step}: from the master"
status: {done: Done, reduced: Done in part, lapsed: Lapsed, refused: Refused}
outcome: {won: Victory, lost: Defeat, drawn: No winner, failed: Came to nothing, pending: Result to come}
battle: {ours: Yours, theirs: The enemy's, troops: Troops, lost: Losses, totals: Rolls, damage: Damage dealt}
happened: What happened
alerts: Needs your answer
answers: "Orders that answer it: {orders}."
set_aside: "The envelope {path} was set aside: {why}"
no_orders: No orders came from you, so your standing orders applied.[ You have missed {misses} {misses|step|steps}.]
stand_in: No orders came from you, so a bot played your seat. Send orders to take it back.[ You have missed {misses} {misses|step|steps}.]
no_fate: The rules did not say what became of this order. Please tell the organiser.
unread: A line that was not understood
fates: Your orders
letter: A letter from {name}
unreadable_letter: (This letter is sealed to another key, or damaged.)
what_next: What next
nothing_sent: You have sent nothing for {slot}. Start with `sss draft --key {key}`.
sent: The repository holds your envelope {serial} for {slot}{final?, marked final|}.
no_receipt: The game master has not checked it yet.
receipt: "The game master has checked it{faulty? and found problems|}:"
reopened: Your waiting orders still count, but are no longer final. Check them against this report.
order_voided: Your latest envelope was set aside. Send your orders again, without whatever the organiser names.
repeating_voided: Your repeating orders were cancelled.
