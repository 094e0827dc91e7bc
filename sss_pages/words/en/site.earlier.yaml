earlier_rounds:
  round: "Round {round}"
  prologue: "How it began"
  kicker: "Before the move, as the game master told it"
  elsewhere: "before the move"
  before: "Before this"
  after: "Next"
  moved: "The game moves here"
