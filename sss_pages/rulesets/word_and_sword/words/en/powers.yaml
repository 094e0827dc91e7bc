boon:
  gold: {name: gold, count: "{n} gold", also: [coins]}
