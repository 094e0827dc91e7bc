boon:
  points: {name: очки, gen: очков, gender: pl, count: "{n} {n|очко|очка|очков}", also: [оч]}
