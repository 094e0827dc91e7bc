# What house rules need said: the tables' keys in words, and what each effect does.
effect:
  land_dice:
    name: dice in land battles
    does: '{n} more {n|die|dice} in land battles led in person.'
  sea_dice:
    name: dice in sea battles
    does: '{n} more {n|die|dice} in sea battles led in person.'
  army_strength:
    name: strength of his army
    does: An army led in person is stronger by {n}.
  raid_dodge:
    name: faces on which a land raid slips past
    does: A land raid led in person slips past a partial ambush on {n} {n|face|faces} of a die.
  sea_raid_dodge:
    name: faces on which a sea raid slips past
    does: A sea raid led in person slips past a partial ambush on {n} {n|face|faces} of a die.
  joins_pirates:
    name: sails with pirates
    does: May sail with hired pirates.
  genocide:
    name: genocide
    does: Every capture is a genocide.
  slaver:
    name: slave hunts
    does: May hunt slaves, and is a Slaver to the factions.
  retinue:
    name: retinue
    does: The reign begins with a retinue.
  retinue_successors:
    name: units that replace a retinue
    does: When the retinue is dead, {n} {n|unit comes|units come} in its place.
  elite_rerolls:
    name: second elite rolls
    does: '{n} {n|recruit a round gets|recruits a round get} a second elite roll.'
  free_militia:
    name: militia eat nothing
    does: Militia eat nothing.
  approval:
    name: approval
    does: Approval is {n} higher.
  buys_approval:
    name: buys approval
    does: Under siege, can give up 1 APM or a unit for 1 approval, once a round.
  keeps_approval:
    name: keeps approval by terror
    does: Under siege, can lose a unit or people instead of approval.
  siege_ration_divisor:
    name: added to the siege ration's divisor
    does: 'Besieged people eat less: their ration''s divisor is {n} higher.'
  siege_supply:
    name: food drawn under siege
    does: One besieged land a round can draw up to {n} food from the house's others.
  gatherers:
    name: extra gatherers
    does: '{n} more {n|worker|workers} for gathering, in one land.'
  stipend:
    name: goods every round
    does: '{n} food or raw materials every round.'
  sure_food:
    name: food never fails
    does: Gathering food never fails.
  sure_raw:
    name: raw materials never fail
    does: Gathering raw materials never fails.
  foresight:
    name: rolls among which he knows the event
    does: The next event is known to be among {n} {n|roll|rolls}.
  life_dice:
    name: dice of lifespan
    does: '{n} more {n|die|dice} of lifespan.'
  boy_faces:
    name: more faces for a son
    does: A son is born on {n} more {n|face|faces} of the die.
  daughters_ignored:
    name: daughters cost nothing
    does: Unmarried daughters cost nothing.
  spy_difficulty:
    name: difficulty for spies
    does: A spy is harder by {n} to plant where the lord is.
  assassin_difficulty:
    name: difficulty for assassins
    does: Assassins need {n} more against the ruler and the sons.
  losses_ignored:
    name: losses of reputation forgiven
    does: The first {n|loss|losses} of reputation, up to {n}, {n|does|do} not count.
  die_returns:
    name: faces on which a burnt die returns
    does: A burnt reputation die comes back on {n} {n|face|faces} of a die.
omen_does:
  nothing: It changes nothing.
  losses: Each land loses {losses}.
  again: If it comes twice running, each loses {losses}.
  food_lost: '{n}% of its unsalted food'
  people_lost: '{n}% of its people'
  workers_lost: '{n} APM{choice? or as many units|}'
  famine: Each land pays 1 food for every hundred people; {n} die for each one unpaid.
  growth: Each land's people grow by {n}%, and by at least {least}.
  storm: No ship sails or trades, and those caught at sea may sink.
  fair_wind: Ships go faster, and attackers who come by sea get more dice.
  food_yield: Gathering food yields ×{n} and cannot fail.
  raw_yield: Gathering raw materials yields ×{n} and a unique good, and cannot fail.
  goods_auction: Unique goods go to auction.
  unit_auction: A unit goes to auction.
rule_fault:
  id_taken: The id "{id}" already means something else in this game. Choose another.
  no_elite: '"{id}" is a special unit, so `elite:` must name the unit that it is made from.'
  not_for_hire: '"{id}" is a mercenary that nobody could hire. Give the reputation that it needs under intrigue.mercenaries.hire_from.'
  no_berths: '"{id}" is a ship, so it needs a `speed:` and a `capacity:` of at least 1.'
  never_rolled: 'The event "{id}" would never come up. Give it a roll, such as `rolls: {{7: {id}}}` under `events`.'
  never_earned: Only the book's skills can be earned in play, so nobody would get "{id}". Remove `earned`.
  wind_in_storm: The event "{id}" cannot be both a storm and a fair wind. Keep one.
  foreign_effect: The effect "{id}" belongs to the other edition, and would do nothing here. Remove it.
  no_retinue: A skill gives a retinue, so family.retinues needs at least one unit. Add one, or remove the skill.
rule:
  longest: longest
  lands: lands
  seas: seas
  outer: outer lands
  crown: the crown's lands
  starts: starting lands
  size: size
  traits: traits
  coasts: coasts
  kind: kind
  lands_people: people
  lands_stock: stocks
  lands_units: troops
  lands_island: island
  one_unit: unit
  one_skill: skill
  one_omen: random event
  round_limit: last round
  lands_to_win: lands that win the game
  sizes: sizes of land
  approval: approval
  tax_bonus: tax bonus
  census: price of a census
  fauna: rich fauna
  unique_goods: unique goods
  bonus_traits: a land's bonus trait
  tokens: tokens
  units: units
  arm: arm
  rank: rank
  infantry: infantry
  cavalry: cavalry
  mounted_infantry: mounted infantry
  ship: ship
  militia: militia
  regular: regular
  elite: elite
  special: special
  mercenary: mercenary
  pirate: pirate
  strength: strength
  sea_strength: strength at sea
  strength_dice: dice added to strength
  upkeep: food a round
  price: price
  rounds: rounds until ready
  capacity: units carried
  speed: speed
  unit_elite: its elite
  skills: skills
  effects: effect
  earned: earned in play
  skill_levels: levels
  economy: economy
  base_yield: a worker's yield
  good_yield: a worker's yield on good land
  people_per_tax_die: people for each tax die
  food_per_halite: food salted by one halite
  train_limit: recruits a round in one land
  elite_from: least roll for an elite
  withdrawal_fee: fee for withdrawing a sale
  goods_per_gold: goods worth one gold
  events: random events
  rolls: which event comes
  kinds: what each does
  again: if it comes twice running
  food_lost: food lost, %
  workers_lost: APM lost
  people_lost: people lost, %
  famine: deaths for each unpaid food
  growth: growth, %
  effects_storm: storm
  fair_wind: fair wind
  food_yield: food yield, times
  raw_yield: raw yield, times
  goods_auction: auction of goods
  unit_auction: auction of a unit
  least_growth: least growth
  lot: goods at auction
  free_lances: unit at auction
  currencies: what the unit is paid in
  family: family
  names: names
  western: western
  slavic: Slavic
  own_names: own names
  men: men
  women: women
  houses: houses
  life_dice: dice of lifespan
  healing: price of healing
  child_from: least roll for a child
  brood_from: least roll for several
  boy_from: least roll for a son
  wedding: price of a wedding
  wedding_growth_percent: growth after a wedding, %
  idle_daughters: most daughters who keep a worker idle
  troublesome_daughters: most daughters who hinder work
  retinues: retinue
  retinue_successor: who replaces a retinue
  war: war
  battle: battle
  base_dice: dice for each side
  surprise_dice: dice for surprise
  fair_wind_dice: dice for a fair wind
  margin_per_loss: margin that costs a unit
  winner_loss_divisor: the winner's losses are divided by
  battle_longest: most exchanges
  riders_dismount: where mounted infantry dismounts
  battle_elite: elite bonus
  dice: dice
  least: at least
  most: at most
  whole_army: only if the whole army is elite
  troops_fight_at_sea: troops fight at sea
  cavalry_percent: cavalry's strength, %
  defence_percent: defender's bonus, %
  terrain_die: multiplier of the terrain die
  majority: bonus of the main arm
  infantry_attacking: dice for attacking infantry
  infantry_defending: dice for defending infantry
  cavalry_scale: multiplier of the cavalry die
  cavalry_best_of: cavalry takes the best of
  cavalry_worst_of: cavalry takes the worst of
  land_tactics: tactics on land
  sea_tactics: tactics at sea
  fighting: on offer
  pursuing: force a retreating enemy to fight
  cornering: shut a garrison in
  boarding: add the troops aboard
  grappling: ships that hold the enemy
  swaps: changes of tactic
  unit: unit
  instead_of: instead of
  use: uses
  attack: attack
  ends_when_won: one won exchange begins a siege
  rout_after: lost exchanges that rout the attacker
  attacker_withdraws_after: lost exchanges before the attacker withdraws
  defender_withdraws_after: lost exchanges before the defender withdraws
  single_sea_exchange: a sea fight is one exchange
  toll: losses on the way in
  percent: percent
  genocide_goods: goods from a genocide
  raid: raid
  people: people
  each: for each unit
  captives_percent: captives, %
  goods_per_unit: goods for each unit
  units_per_gold: units for each gold
  loot: loot
  deep_loot: loot of a deep raid
  slave_hunt: slave hunt
  gold: gold
  local: the land's unique good
  random: a random unique good
  units_per_extra_good: units for one more good
  fewer_goods: fewer goods
  ambush: ambush
  free_in: lands always in ambush
  militia_percent: militia, % of the population marker
  storm: storm
  sinks_up_to: highest roll that sinks a ship
  troops_saved_percent: troops saved, %
  cargo_saved_percent: cargo saved, %
  castaway_dice: dice against castaways
  refit_pine: pine for a refit
  siege: siege
  food_divisor: the people's ration is divided by
  people_per_missing_food: deaths for each missing food
  spoilage_step: food that rots, more each round
  spoilage_people: deaths that start the rot
  tyrant_people: people that a Tyrant gives for approval
  fire_archer_rounds: rounds that walls stand against fire archers
  barren: where besiegers eat double
  siege_longest: most rounds
  options: siege actions
  pitch_raw: raw materials for pitch
  pitch_divisor: divisor for pitch
  rations_divisor: cut rations are divided by
  collapse_raw: raw materials to collapse a sap
  assault_units_per_loss: attackers lost for one defender
  militia_per_loss: militia that count as one loss
  lifting_dice: dice in lifting a siege
  sap_raw: raw materials for a sap
  sap: sap
  up_to: up to
  bonus: bonus
  losses: losses
  arson: arson
  fire: peat and fire archers needed
  rising_factor: multiplier of the risen people's strength
  people_percent: people lost, %
  neutral: neutral lands
  garrison: garrison
  counted: come with workers counted
  gives_gold_and_troops: come with gold and troops
  worthy_strength: least enemy strength that makes a Victor
  travel: travel
  rounds_per_sea: rounds for each sea
  slow_terrain: extra rounds
  swift_ships: ships that save a round
  ferry_gold: price of the ferry, by level
  ferry_load: units on a ferry
  pirate_raid: pirate raids
  bands: the band, by the victim's level
  bought_off_from: level that may buy them off
  ransom: ransom
  immune_from: level that gives immunity
  unguarded_from: level to send them at an unguarded land
  scouted_from: level to send them at a scouted land
  anywhere_from: level to send them anywhere
  wild: the Wild Lands
  mainland: mainland
  island: island
  goods: goods
  toughness: the barbarians' toughness
  brotherhood: the Brotherhood's fleet
  attackers: in an attack
  raiders: in a raid
  steer_gold: price of steering it
  intrigue: factions and intrigue
  factions: factions
  spies: spies
  spies_gold: price, by reputation
  spies_dice: dice, by reputation
  difficulty: difficulty
  killed_up_to: highest roll on which he dies
  noticed_up_to: highest roll on which he is noticed
  succeeds_from: least roll for success
  ground_strength: strength needed to scout the ground
  hunt_gold: price of a spy hunt
  hunt_difficulty: difficulty of a hunt, by reputation
  hush_gold: price of silence
  surcharge: surcharge
  deaths_told_from: level that is told of a spy's death
  exposed_up_to: highest level at which the sender is exposed
  assassins: assassins
  poison: price of poison, by reputation
  murder: price of murder, by reputation
  lord_difficulty: added difficulty for a lord
  highest_difficulty: highest difficulty
  rounds_lost: rounds of life that poison takes
  mercenaries: mercenaries
  hire_limit: hired in a round
  hire_from: reputation needed
  poach_fee_step: step of the fee for poaching
  poach_from: level needed for poaching
  stock: stock
  guild: the Trade Guild
  paid_in: paid in
  far: the Far Lands
  far_gold: price in gold
  barter_rate: rate of barter
  people_lot: people in a lot
  people_gold: price of a lot of people
  people_sale_gold: paid for a lot of people
  pirates_in_army: pirates in an army, by level
  pirates_a_round: pirates hired in a round
  ship_gold: price of a ship
  ship_sale_gold: paid for a ship
  levels: levels of reputation
  lowest: lowest
  highest: highest
  points: points to share out
  least_at_start: lowest at the start
  house_floor: lowest with one's own faction
  favours: buying a level
  slaver_change: change for a Slaver
  slaver_cap: highest for a Slaver
  guarantee: price of a guarantee, by level
  levels_ship: price of a ship, by level
  shield_percent: price of mercenaries' loyalty, %
  pools: reputation dice
  most_at_start: most with one faction at the start
  house_dice: dice with one's own faction
  spare_dice: spare dice
  waives_from: least roll that waives a price
  income_every: rounds between new dice
  free_income: new dice to place freely
  rootless_income: new dice for a lord of no faction
  house_income: new dice with one's own faction
  slaver_shift: where a Slaver's dice go
  guild_gift: the Guild's gift
  traitor: price of a traitor
  examination: price of an examination
  token_gold: price of a token
  token_stock: stock of tokens
  slays_elite_from: least roll to slay an elite
  slays_special_from: least roll to slay a special unit
  people_per_upkeep: people for each point of upkeep
  tribute: tribute
  ambush_strength: strength of the barbarians' ambush
  offering: offering
  victims: victims of a ritual
  wrath: the gods' wrath
  omens: outcome of a ritual
  lifespan: lifespan foretold
  event: event foretold
  gold_bonus: added gold
  buildings: buildings
  ships: ships needed
  base_mercenaries: mercenaries needed for a base
  fair_toll: the fair's toll
  camp_discount: the camp's discount
  forecast_gold: price of a forecast die
  most_forecast_dice: most forecast dice
  forecast_any: rounds foretold by a die
  forecast_pair: rounds foretold by a pair
  forecast_triple: rounds foretold by a triple
