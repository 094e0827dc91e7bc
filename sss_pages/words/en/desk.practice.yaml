practice:
  title: Practice game
  about: You play against bots, on this campaign's map and by its rules. The game stays in this browser, and nothing in it counts.
  mark: Practice against bots. Nothing here counts.
  failed: The game's rules did not load, and there is no practice without them. Check your connection.
  preparing: Setting the table…
  not_kept: This browser is not keeping the game, so it will be lost when you close the page.
  again: New game
  again_sure: Give up this practice game and start a new one?
  to_desk: To the real desk
  tab_send: Play
  tab_chronicle: Chronicle
  check: Check your orders
  real: In the campaign you would now send them, and wait for the others. Bots answer at once.
  play: Play the turn
  playing: The bots are moving…
  out: You are out of this game. You can watch how it ends, or start again.
  watch: Watch the next round
  over: This game is over.
  tip: Tip {number} of {count}
  only_tip: Tip
  read: The turn is played, and your report of it is below. Read it, and go on to new orders.
  to_tips: To tips and orders
  add: Give this order
  skip: Skip
  understood: Next tip
  ready: That is enough for this turn. You can change anything under Orders.
  truce: While the tips last, bots may raid you, but do not attack your lands.
  onward: On to the turn
  unsure: Write your orders, or see what a bot would do in your place.
  advise: Suggest a move
  advised: A bot has written these orders for you. Change what you like.
  no_advice: A bot would give no orders here.
  standings: Standings
  you: you
  empty: Nothing that everyone would hear of.
  goal: "The goal: {goal}"
