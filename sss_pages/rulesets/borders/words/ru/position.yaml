given:
  day: {name: "день", also: "раунд"}
  turn: "ход"
  players: "игроки"
  player: "игрок"
  owners: "владельцы"
  faction: {name: "фракция", also: "команда"}
  at: {name: "стоит", also: "позиция, где, участок"}
  holds: {name: "участки", also: "владеет"}
  points: "очки"
  wins: "победы"
  losses: "поражения"
  captures: "захваты"
  barricade: "баррикады"
  fatigued: "усталость"
  fought: "сражался"
  helped: "помогал"
rolled:
  initiative: "очередь неуказанных игроков"
  faction: "фракции"
position_fault:
  plot_taken: "Участок «{plot:plot}» уже отдан: им владеет {player:player}. Оставьте его одному игроку."
  one_faction: "Все игроки в одной фракции, а нужно хотя бы две."
  enemies_together: "На участке «{plot:plot}» стоит и противник, {player:player}. Переставьте одного из них."
