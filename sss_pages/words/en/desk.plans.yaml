plans:
  "if": If
  and: and
  or: or
  add: {"if": Add a condition, and: "+ and…", or: "+ or…"}
  compare: How to compare
  sign: {at_least: at least, less: less than, at_most: at most, more: more than, exactly: exactly, other: other than}
  number: How many
  now: "Now: {amount}"
  own_only: A condition knows what is yours and what your reports told you, never what others order this round.
  else: Otherwise
  else_help: With no order here, nothing is done.
  from: First given in
  until: Last given in
  this_round: this round ({round})
  round: round {round}
  away: When will you be away?
  away_help: Nobody waits for you, and no miss is counted. All see that you are away, but not for how long. Your plan plays, so give some orders later rounds. Orders that you do send come first.
  not_away: I am not going away
  away_unchanged: As I said before
  back: I am back
  away_until: Until the end of round {until}
  bot: Let a bot play where my plan has nothing
  idle: Your plan is empty, so no orders will be given while you are away. Plan some for those rounds, or let a bot play.
