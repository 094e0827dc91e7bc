# Nouns that every area uses.
unit:
  infantry: {name: infantry, count: "{n} infantry", also: [foot, footmen]}
  cavalry: {name: cavalry, count: "{n} cavalry", also: [horse, horsemen]}
  mounted_infantry: {name: mounted infantry, count: "{n} mounted infantry"}
  ship: {name: ship, count: "{n} {n|ship|ships}", also: [ships]}
  militia: {name: militia, count: "{n} militia"}
  elite_infantry: {name: elite infantry, count: "{n} elite infantry"}
  elite_cavalry: {name: elite cavalry, count: "{n} elite cavalry"}
  elite_ship: {name: elite ship, count: "{n} {n|elite ship|elite ships}", also: [elite ships]}
  merc_infantry: {name: mercenary infantry, count: "{n} mercenary infantry"}
  merc_cavalry: {name: mercenary cavalry, count: "{n} mercenary cavalry"}
  merc_mounted_infantry: {name: mercenary mounted infantry, count: "{n} mercenary mounted infantry"}
  knight: {name: knight, count: "{n} {n|knight|knights}", also: [knights]}
  fire_archer: {name: fire archer, count: "{n} {n|fire archer|fire archers}", also: [fire archers]}
  mounted_knight: {name: mounted knight, count: "{n} {n|mounted knight|mounted knights}", also: [mounted knights]}
  brotherhood_ship: {name: Brotherhood ship, count: "{n} {n|Brotherhood ship|Brotherhood ships}", also: [Brotherhood ships]}
  pirate: {name: pirate, count: "{n} {n|pirate|pirates}", also: [pirates]}

good:
  food: {name: food, count: "{n} food"}
  raw: {name: raw materials, count: "{n} {n|load|loads} of raw materials", also: [raw, resources, materials]}
  gold: {name: gold, count: "{n} gold"}
  salted: {name: salted food, count: "{n} salted food"}
  iron: {name: iron, count: "{n} iron"}
  peat: {name: peat, count: "{n} peat"}
  halite: {name: halite, count: "{n} halite", also: [rock salt]}
  pine: {name: ship pine, count: "{n} ship {n|pine|pines}"}
  people: {name: people, count: "{n} {n|person|people}", also: [population]}
  apm: {name: workers (APM), count: "{n} APM", also: [workers]}
  payoff: {name: pay-off token, count: "{n} pay-off {n|token|tokens}"}
  antidote: {name: antidote, count: "{n} {n|antidote|antidotes}"}
