boon:
  points: {name: points, count: "{n} {n|point|points}", also: [pts]}
