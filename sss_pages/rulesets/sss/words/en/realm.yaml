# The words that every area shares.
ruleset:
  credit: Slash, Sell, Sail is a forum game by Snev. The rulings for play without a game master are this project's.
step:
  creation: Lord creation
  round: Round {round}
temper:
  standard: steady
  raider: raider
  trader: trader
  dynast: dynast
theme:
  founding: The houses rise
  omens: Signs of the year
  war: War
  siege: Sieges
  sea: At sea
  intrigue: Intrigue
  dynasty: Cradles and crowns
  trade: Trade
  realm: The realm
section:
  founding: Your lord
  economy: Land and people
  troops: Raising troops
  trade: Trade
  family: Family
  war: War
  sea: At sea
  siege: Sieges
  intrigue: Spies and assassins
  factions: Factions
terrain:
  forest: forest
  mountains: mountains
  swamp: swamp
  steppe: steppe
  desert: desert
size:
  small: small
  medium: medium
  large: large
trait:
  island: island
  fertile: fertile soil
  rich: rich deposits
  fauna: rich fauna
name:
  land: "{id:land}"
  person: "{id:person}"
  house: "{id:player}"
  unit: "{id:unit}"
  good: "{id:good}"
  skill: "{id:skill}"
  trait: "{id:trait}"
  omen: "{id:omen}"
  troops: "{troops:unit}"
  goods: "{goods:good}"
  assets: "{goods:good}; {troops:unit}"
field:
  land:
    name: land
    help: Your land that acts and pays; by default, where your lord is.
    also: [from]
  target:
    name: target
    also: [to]
  house:
    name: house
    also: [player]
  troops:
    name: troops
    also: [units]
  goods:
    name: goods
    also: [cargo]
  lord:
    name: lord
    help: Your lord goes along, so his skills count.
budget:
  lord: your lord
  good: "{good:good}[ in {land:land}]"
  unit: "{unit:unit}[ in {land:land}]"
closed:
  no_troops: You have no troops for it.
  no_ships: You have no ships for it.
fate:
  no_troops: None of those troops were free.
  cannot_pay: You were short of {lacking:good}.
  besieged: The land was under siege.
  storm: The storm kept every ship in port.
  not_your_land: "{land:land} was not yours when the order's turn came."
  landless: Your house had no land left.
ledger:
  why: Cause
  where: Land
  gained: Gained
  lost: Spent or lost
why:
  founding: starting stock
  fall: fall of a house
  upkeep: upkeep
  starved: starvation
  elite: elite roll
  dowry: dowry
  seized: cargo seized
  auction: auction
  sale: sale of units
mark:
  closed: The borders were closed
standing:
  score: Lands
  crown: Hold {lands:land}, none of them besieged
  lands: Hold {lands} {lands|land|lands} free of siege
fact:
  heirs: Heirs
  size: Size
  unique: Unique good
  approval: Approval
  traits: Properties
ending:
  last_house: "{^winners:player} has outlasted every rival."
  all_fell: "{^winners:player} fell in the same round, and the game is drawn."
  crown: "{^winners:player} has united the tribes of the Wild Lands."
  dominion: "{^winners:player} holds so much of the realm that none can stand against it."
  round_limit: The last round is played, and {winners:player} {winners|stands|stand} first.
problem:
  faction_missing: intrigue.factions must keep “{faction}”, because the rules use it.
  lineage_impossible: With the other numbers of reputation as they are, {key} must be from {least} to {most}.
  table_needed: This edition cannot be played without the table {key}. Remove the line that empties it, or fill it in.
  not_a_name: "“{id}” will not do as a name. Write one name to a line, or a list in square brackets; a name begins with a letter and has at most {most} characters. The other language's spelling may follow a slash: Igor / Игорь."
  no_starting_skill: Every skill is marked as earned, so no lord could begin. Leave at least one to start with.
map_fault:
  id: “{id}” cannot be an id; use up to 24 small Latin letters, digits and underscores, and put the name under name
  few_lands: a map needs at least two lands
  twice: the id “{id}” names two places; give each its own
  no_land: there is no land “{id}” on this map
  no_neighbour: “{id}” is not another land or outer place of this map
  no_sea: there is no sea “{id}”; add it under seas
  cases: give all five Russian cases, from genitive to prepositional, or none
skill:
  intriguer:
    name: Intriguer
    help: A spy is harder by 1 to plant where the lord is.
    also: [schemer]
  pirate:
    name: Pirate
    help: A sea raid led in person slips past a partial ambush on 3 or more.
  raider:
    name: Raider
    help: A land raid led in person slips past a partial ambush on 3 or more.
  retinue:
    name: Retinue
    help: The reign begins with 2 knights or 1 mounted knight.
  drillmaster:
    name: Drillmaster
    help: One recruit a round gets a second elite roll.
  technologist:
    name: Technologist
    help: Gathering raw materials never fails.
  agronomist:
    name: Agronomist
    help: Gathering food never fails.
  strong_seed:
    name: Strong Seed
    help: Five children in six are sons.
  long_lived:
    name: Long-lived
    help: One more die of lifespan.
  patriarch:
    name: Patriarch
    help: Unmarried daughters cost nothing.
  paranoid:
    name: Paranoid
    help: Assassins need 1 more against the ruler and the sons.
  victor:
    name: Victor
    help: 1 more strength for each win over an army of strength 20 or more, up to 3; a defeat ends it.
  champion:
    name: Champion
    help: One more die in battles led in person, earned by a fourth such win.
