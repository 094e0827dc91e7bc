intrigue:
  factions: [trade, sea, shadow, merc, assassin, healer]
  pools:
    dice: 5
    most_at_start: 2
    house_dice: 2
    spare_dice: 1
    waives_from: 5
    income_every: 5
    free_income: 1
    rootless_income: 2
    house_income: 2
    slaver_shift: {trade: sea}
    guild_gift: 5
    traitor: 5
    examination: 2
    token_gold: {payoff: 3, antidote: 1}
    token_stock: {payoff: 3, antidote: 5}
    slays_elite_from: 2
    slays_special_from: 5
    life_dice: 1
    people_per_upkeep: 100
  spies:
    gold: {0: 2}
    dice: {0: 1}
    hunt_difficulty: {0: 2, 1: 3, 2: 4, 3: 5}
  assassins:
    poison: {0: 2}
    murder: {0: 3}
  mercenaries:
    hire_from: {merc_infantry: 0, merc_cavalry: 0, merc_mounted_infantry: 0}
    stock: {merc_infantry: 15, merc_mounted_infantry: 10, merc_cavalry: 5}
  guild:
    gold: {price: {0: 5}, paid_in: [food, raw]}
    food: {price: {0: 3}, paid_in: [raw]}
    raw: {price: {0: 3}, paid_in: [food]}
  far:
    stock: {people: 200, gold: 5, pirate: 5, ship: 5}
    pirates_a_round: 1
    ship_gold: 3
    ship_sale_gold: 1
  buildings:
    price:
      monastery: {raw: 5, apm: 5}
      merc_base: {raw: 3, gold: 2, apm: 5}
      lighthouse: {raw: 3, food: 3, gold: 3, apm: 1}
      fair: {apm: 10}
      assassin_camp: {gold: 10}
    ships: {lighthouse: 1}
    base_mercenaries: 10
    fair_toll: 1
    camp_discount: 1
    forecast_gold: 1
    most_forecast_dice: 20
    forecast_any: 1
    forecast_pair: 1
    forecast_triple: 5
