# The numbers of By Word and Sword. A campaign's rules.yaml is laid over them.
# round_limit, start, raiders, exchange_limit and offer_turns are this project's; the rest are the book's.
round_limit: 30
start: {gold: 1000, unit: levy, units: 5}

buildings: {farm: 100, sawmill: 100, mine: 100, barracks: 100, fort: 1000}

economy:
  tax: 500
  material_sale: 100
  food_sale: 100
  farm_feeds: 15
  capital_farms: 2
  no_materials_factor: 5
  iron_per_mine: 5
  no_iron_factor: 2
  training_sites: 1
  training_places: 5
  capital_training_places: 10

movement: {foot: 1, cavalry: 2, recon: 1, bonus_per_detachment: 2}

squads:
  platoons_per_hex: 2
  platoon_limit: 20
  recon_size: 5
  destroy_size: 5
  disorder_hp: 1
  disorder_damage: 2

units:
  levy: {hp: 3, melee: {dice: 1, sides: 3}, price: 50, trainable: true}
  scout:
    hp: 2
    melee: {dice: 1, sides: 2}
    ranged: {dice: 1, sides: 2}
    price: 50
    trainable: true
    shooter: true
  archer:
    hp: 2
    melee: {dice: 1, sides: 3}
    ranged: {dice: 1, sides: 3, plus: 1}
    price: 100
    trainable: true
    shooter: true
  man_at_arms: {hp: 6, melee: {dice: 1, sides: 5, plus: 1}, price: 100, trainable: true, needs_iron: true}
  cavalry: {hp: 12, melee: {dice: 1, sides: 10}, price: 250, trainable: true, needs_iron: true, cavalry: true}
  centaur: {hp: 10, melee: {dice: 1, sides: 10}, ranged: {dice: 1, sides: 6}, price: 300, cavalry: true}
  minotaur: {hp: 10, melee: {dice: 2, sides: 10}, price: 300, unruly: true}
  cyclops: {hp: 30, melee: {dice: 4, sides: 10}, price: 400, platoon_limit: 5, parley_bonus: 1, merciless: true}
  titan: {hp: 150, melee: {dice: 3, sides: 50}, price: 1000, giant: true, merciless: true, talks_to_wizards: true}

officer: {price: 1500, hp: 2, damage: 1}
wizard: {price: 3000, power: {dice: 5, sides: 30}}

combat: {rout_percent: 50, exchange_limit: 50, gate_hp: 60, climbers: 5, wall_cover: 2}
parley: {price_factors: [0, 0, 1, 2, 3], reclaim_price: 100, offer_turns: 2}
raiders: {hoard: 5000, come_on: 5, unit: levy, per_hoard: 5}

# A house rule: by the book, promises bind nobody.
treaties: {binding: false}
