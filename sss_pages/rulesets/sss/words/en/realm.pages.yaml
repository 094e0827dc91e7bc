# The briefing and the rules pages.
role:
  lord: lord{married?|, unmarried}
  lady: lady{married?|, widowed}
  son: son{married?, married|}
  daughter: unmarried daughter
  consort: "{person:person?husband|wife}"
  dowager: "{person:person?widower|widow}"
  companion: companion
mark:
  garrison: "Your garrison: {troops:unit}"
brief:
  creation: Create your lord or lady. Lands go by the order of play, so list several; whatever you leave out is drawn by lot.
  fallen: Your house has fallen. The chronicle goes on without it.
  dying: "{person:person} is dying, and {person:person?his|her} skills do not work. Healing {person:person?him|her} for this round costs {gold} gold."
  hunger: The stores of {land:land} are {food} food short of this round's upkeep, which is paid before anything is gathered.
  last_rations: The food in {land:land} will last only this round. It takes {food} more to feed the troops in the next.
  purse: Treasury
  land: "{land:land} ({id})"
  people: "{people} (PM {pm})"
  workers: "{apm}[, of whom your daughters keep {idle} idle]"
  stores: Stores
  garrison: Troops at home
  bill: Food eaten each round
  recruits: Ready in round {round}
  name: Name
  role: Place in the house
  skills_head: Skills
  guards: Guards
  skills: "{skills}"
  skill: "{skill:skill}[ {level}]"
  lord_home: "{person:person?Lord|Lady} {person:person} is in {land:land}."
  lord_away: "{person:person?Lord|Lady} {person:person} is away with {person:person?his|her} army."
  next_names:
    m: "Names for sons to come: {names}."
    f: "Names for daughters to come: {names}."
  prospects: Offers and omens
  foreseen: "Round {round} will bring {unsure?one of these: |}{omens}."
  betrothal: "{house:player} offers the hand of {person:person}[, with a dowry of {dowry}][, and promises: “{promise}”]."
  bid: "{house:player} bids {price:good} each for {troops:unit} ({sale:sale})."
column:
  land: Land
  kind: Size and terrain
  people: People
  start: Starts with
  neighbours: Borders and coasts
  phase: Phase
  happens: What happens
  size: Size
  approval: Approval
  tax: Extra tax
  census: Gold for a census
  fauna: Food from rich fauna
  terrain: Terrain
  unique: Unique good
  unit: Unit
  strength: Strength
  sea_strength: At sea
  upkeep: Upkeep
  price: How to get it
  rounds: Rounds
  capacity: Carries
  roll: Roll
  event: Event
  effect: Effect
manual:
  round: The round and victory
  lands: Lands and trade
  units: Units
  events: Random events
  lords: Lords and their families
  starting_skills: Starting skills
  earned_skills: Earned skills
  victory: The last house left wins.[ So does a house that ends a round holding {crown:land}, none of them besieged.][ So does a house that ends a round with {lands} lands free of siege.] After round {limit}, the most lands win, then the most people, then the most gold. A house falls when it has no land, or its lord dies with no heir.
  initiative: In each phase the lords act in the order of play, and each lord's orders run as he listed them. After every round the first lord moves to the last place. Each unit, and the lord himself, serves one order a round. The rulebook's sections are given in brackets.
  first_round: Round 1 has no event and no upkeep, and whatever is trained or hired in it can fight at once.
  phase: "{happens}[ Orders: {orders:order}.][ In round 1, already here: {first_round:order}.] ({rule})"
  land_kind: "{size}, {terrain}[, {traits:trait}]"
  workers: A land has one point of PM for every hundred people. Its workforce, APM, starts there and falls as you train troops; only a census brings it back. Goods, people and APM belong to a land, and gold to the lord.
  gathering: "Gathering borrows workers for the round. Each brings in {base}, or {good} where the soil is fertile (food) or the deposits are rich (raw materials). A die is rolled for the order: a 1 brings nothing, and a 6 adds one salted food or the land's unique good."
  taxes: Taxes give a die of gold for every {people} people, at least one, and rule out gathering and a census in that land. One halite salts {food} food. Rich fauna feeds only the troops at home, and not under siege.
  trade: A transfer goes one way, along borders and trade routes, and nobody is bound to answer it. A closed, neutral or besieged land on the way turns it back; a lord who has closed his borders may keep it. Everyone learns of completed trades.
  routes: A trading ship joins two coasts for a round, whatever borders are closed. A route costs one ship for each sea it crosses, and joins them for everyone and for good.
  source_regular: train for {price:good} and 1 APM
  source_militia: call up for 1 APM
  source_elite: elite roll
  source_special: "{elite:unit} and {price:good}"
  source_mercenary: hire for {price:good}
  source_pirate: hire in the Far Lands for {price:good}
  training: A land can start training {limit} units a round. When one is ready, a roll of {face} or more makes it elite.
  upkeep: Every unit eats from the stores of its home land, wherever it is. One that goes unfed dies.
  events_intro: From round 2, two dice give one event for the whole world. It is announced before that round's orders are due.
  life: A lord rules for {dice}d6 rounds, and nobody knows the roll. In the last one he is dying and has no skills. Healing at home keeps him alive for {gold} gold, then twice that, then three times. His eldest son succeeds him, or else the eldest man of the house.
  births: A married lord who stays at home rolls a die each round. From {child} a child is born, and from {brood} up to three. Each is a boy on {boy} or more, with a random skill. The mother dies on a roll no higher than the number of her earlier births.
  weddings: A wedding costs {price:good}, needs an offered bride and a trade path, and brings her dowry and {percent}% more people.[ Each unmarried daughter, up to {idle}, keeps a worker idle in the lord's land.][ Each unmarried daughter, up to {trouble}, adds one chance in six that an order needing APM fails.]
