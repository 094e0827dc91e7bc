# Numbers that both editions share. An edition's own files, then a campaign's rules.yaml, override them.
round_limit: 40
sizes:
  small: {tax_bonus: 0, census: 1, fauna: 10}
  medium: {tax_bonus: 1, census: 2, fauna: 15}
  large: {tax_bonus: 2, census: 3, fauna: 20}
unique_goods: {forest: pine, mountains: iron, swamp: peat, steppe: halite, desert: gold}
bonus_traits: [fertile, fertile, rich, rich, fauna, fauna]

units:
  infantry: {arm: infantry, rank: regular, upkeep: 1, price: {raw: 1}, rounds: 2, elite: elite_infantry}
  cavalry: {arm: cavalry, rank: regular, upkeep: 2, price: {raw: 3}, rounds: 4, elite: elite_cavalry}
  mounted_infantry: {arm: mounted_infantry, rank: regular, upkeep: 1, price: {raw: 2}, rounds: 3, elite: elite_infantry}
  ship: {arm: ship, rank: regular, upkeep: 1, price: {pine: 1, raw: 3}, rounds: 4, capacity: 5, speed: 1, elite: elite_ship}
  militia: {arm: infantry, rank: militia, upkeep: 1}
  elite_infantry: {arm: infantry, rank: elite, upkeep: 1}
  elite_cavalry: {arm: cavalry, rank: elite, upkeep: 2}
  elite_ship: {arm: ship, rank: elite, upkeep: 1, capacity: 5, speed: 1}
  merc_infantry: {arm: infantry, rank: mercenary, upkeep: 1, price: {gold: 1}, rounds: 1}
  merc_cavalry: {arm: cavalry, rank: mercenary, upkeep: 2, price: {gold: 3}, rounds: 1}
  merc_mounted_infantry: {arm: mounted_infantry, rank: mercenary, upkeep: 1, price: {gold: 2}, rounds: 1}
  knight: {arm: infantry, rank: special, upkeep: 1, price: {iron: 1}, elite: elite_infantry}
  fire_archer: {arm: infantry, rank: special, upkeep: 1, price: {peat: 1}, elite: elite_infantry}
  mounted_knight: {arm: cavalry, rank: special, upkeep: 2, price: {iron: 1}, elite: elite_cavalry}
  brotherhood_ship: {arm: ship, rank: special, upkeep: 1, price: {pine: 1}, capacity: 10, speed: 2, elite: elite_ship}
  pirate: {arm: infantry, rank: pirate, upkeep: 1, price: {gold: 1}}

skills:
  intriguer: {effects: {spy_difficulty: 1}}
  # A dodge succeeds on this many faces of a die: 4 is "3 or more".
  pirate: {effects: {sea_raid_dodge: 4}}
  raider: {effects: {raid_dodge: 4}}
  retinue: {effects: {retinue: 1}}
  drillmaster: {effects: {elite_rerolls: 1}}
  technologist: {effects: {sure_raw: 1}}
  agronomist: {effects: {sure_food: 1}}
  strong_seed: {effects: {boy_faces: 2}}
  long_lived: {effects: {life_dice: 1}}
  patriarch: {effects: {daughters_ignored: 1}}
  paranoid: {effects: {assassin_difficulty: 1}}
  victor: {earned: true, levels: 3, effects: {army_strength: 1}}
  champion: {earned: true, effects: {land_dice: 1, sea_dice: 1}}
  slaver: {earned: true, effects: {slaver: 1}}

economy:
  base_yield: 1
  good_yield: 2
  people_per_tax_die: 1000
  food_per_halite: 5
  train_limit: 5
  elite_from: 6
  withdrawal_fee: 1
  goods_per_gold: 2

events:
  rolls: [plague, famine, storm, growth, boom, growth, growth, fair_wind, free_lance, harvest, deposit]
  kinds:
    plague:
      effects: {food_lost: 50, workers_lost: 1, people_lost: 10}
      again: {food_lost: 100, workers_lost: 5}
    famine: {effects: {famine: 50}}
    storm: {effects: {storm: true}}
    growth: {effects: {growth: 10}}
    boom: {effects: {growth: 20, goods_auction: true}}
    fair_wind: {effects: {fair_wind: true}}
    free_lance: {effects: {unit_auction: true}}
    harvest: {effects: {food_yield: 2}}
    deposit: {effects: {raw_yield: 2}}
  least_growth: 100
  lot: {peat: 1, pine: 1, halite: 1, iron: 1}
  free_lances: [fire_archer, fire_archer, knight, knight, knight, mounted_knight]
  currencies: [food, food, raw, raw, gold, gold]

family:
  life_dice: 4
  healing: 5
  child_from: 5
  brood_from: 6
  boy_from: 4
  wedding: {food: 3, raw: 1}
  wedding_growth_percent: 10
  retinues: {knight: 2, mounted_knight: 1}
  retinue_successor: cavalry

# House rules: by the books, promises bind nobody.
treaties: {binding: false, allies_together: false}
names: western
own_names: {men: [], women: [], houses: []}
