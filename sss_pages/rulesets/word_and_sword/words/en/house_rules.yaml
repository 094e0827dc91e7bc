# What house rules need said: the tables' keys in words.
rule_fault:
  start_unit: The starting platoon has an officer and stands in a capital, so it cannot be of giants or of the unruly. Choose another unit.
rule:
  rows: rows
  capitals: capitals
  neutrals: neutrals
  starts: other starts
  one_unit: unit
  round_limit: last round
  start: at the start
  gold: gold
  unit: kind of unit
  start_units: how many
  buildings: prices of buildings
  economy: economy
  tax: tax
  material_sale: paid for spare materials
  food_sale: paid for spare food
  farm_feeds: soldiers that a farm feeds
  capital_farms: farms that a capital counts as
  no_materials_factor: price without materials, times
  iron_per_mine: iron from a mine
  no_iron_factor: price without iron, times
  training_sites: buildings that may train in a turn
  training_places: places in a barracks
  capital_training_places: places in a capital
  movement: movement
  foot: hexes on foot
  movement_cavalry: hexes on horseback
  recon: added for a small party
  bonus_per_detachment: bonus moves for a detachment
  squads: platoons
  platoons_per_hex: platoons in a hex
  platoon_limit: most in a platoon
  recon_size: size of a small party
  destroy_size: soldiers needed to destroy a building
  disorder_hp: hit points lost in disorder
  disorder_damage: damage lost in disorder
  units: units
  hp: hit points
  melee: melee
  ranged: shooting
  dice: dice
  sides: sides
  plus: plus
  price: price
  parley_bonus: added to the parley roll
  trainable: can be trained
  needs_iron: needs iron
  cavalry: mounted
  shooter: shoots from behind the line
  unruly: takes no officer
  merciless: merciless
  giant: giant
  talks_to_wizards: talks only to wizards
  officer: officer
  damage: damage
  wizard: wizard
  power: power
  combat: battle
  rout_percent: losses that cause a rout, %
  exchange_limit: most exchanges
  gate_hp: hit points of a gate
  climbers: who can climb a wall at once
  wall_cover: cover of a wall
  parley: parley
  price_factors: price by the roll, times
  reclaim_price: price of buying back
  offer_turns: turns that an offer stands
  raiders: raiders
  hoard: gold that draws them
  come_on: least roll on which they come
  per_hoard: how many for each hoard
