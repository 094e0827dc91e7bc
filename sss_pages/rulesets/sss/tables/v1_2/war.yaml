# Warfare in v1.2.
war:
  battle:
    elite: {dice: 1, least: 3, whole_army: true}
    troops_fight_at_sea: true
    cavalry_percent: {steppe: 200, forest: 50, mountains: 25}
    defence_percent: {forest: 10, swamp: 20, mountains: 50}
  attack:
    ends_when_won: true
    rout_after: 2
    single_sea_exchange: true
    toll:
      swamp: {percent: 25, least: 1}
  raid:
    units_per_extra_good: {large: 5}
    fewer_goods: {swamp: 2}
  ambush:
    free_in: [small]
  siege:
    fire_archer_rounds: 5
  neutral:
    counted: true
    gives_gold_and_troops: false
  travel:
    rounds_per_sea: 1
    slow_terrain: {mountains: 1}
    swift_ships: [elite_ship, brotherhood_ship]
    ferry_gold: {4: 2, 5: 1, 6: 1}
    ferry_load: 10
  pirate_raid:
    bands:
      1: {pirate: 10, ship: 2}
      2: {pirate: 7, ship: 2}
      3: {pirate: 4, ship: 1}
      4: {pirate: 3, ship: 1}
      5: {pirate: 3, ship: 1}
      6: {pirate: 3, ship: 1}
    bought_off_from: 5
    ransom: 1
    immune_from: 6
    unguarded_from: 4
    scouted_from: 5
    anywhere_from: 6
