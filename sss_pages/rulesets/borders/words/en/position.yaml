given:
  day: {name: "day", also: "round"}
  turn: "turn"
  players: "players"
  player: "player"
  owners: "owners"
  faction: {name: "faction", also: "team"}
  at: {name: "at", also: "position, plot"}
  holds: {name: "holds", also: "plots"}
  points: "points"
  wins: "wins"
  losses: "losses"
  captures: "captures"
  barricade: "barricade"
  fatigued: "fatigued"
  fought: "fought"
  helped: "helped"
rolled:
  initiative: "the turns of the players not listed"
  faction: "factions"
position_fault:
  plot_taken: "{plot:plot} is already held by {player:player}. Give it to one player."
  one_faction: "Everyone is in one faction. The game needs two at least."
  enemies_together: "An enemy, {player:player}, also stands in {plot:plot}. Move one of them."
