intrigue:
  factions: [trade, sea, shadow, merc, assassin]
  levels:
    lowest: 1
    highest: 6
    points: 17
    least_at_start: 2
    house_floor: 3
    favours:
      trade: {gold: 5, up_to: 1}
      sea: {gold: 2, up_to: 3}
      shadow: {gold: 5, up_to: 1}
      merc: {gold: 5, up_to: 5}
      assassin: {gold: 5, up_to: 4}
    slaver_change: {trade: -2, sea: 1}
    slaver_cap: {trade: 4}
    guarantee: {1: 10, 2: 5, 4: 3, 5: 2, 6: 1}
    ship: {4: 5, 5: 2, 6: 1}
    shield_percent: {4: 100, 5: 50}
  spies:
    gold: {2: 3, 3: 2, 4: 1}
    surcharge: {small: 1}
    dice: {1: 1, 6: 2}
    hunt_difficulty: {1: 1, 2: 2, 3: 3, 4: 4, 5: 5, 6: 6}
    deaths_told_from: 5
    exposed_up_to: 1
  assassins:
    poison: {2: 3, 3: 2, 4: 1}
    murder: {2: 4, 3: 3, 4: 2, 5: 1}
    immune_from: 6
  mercenaries:
    hire_from: {merc_infantry: 2, merc_cavalry: 3, merc_mounted_infantry: 5}
    poach_from: 6
    immune_from: 6
  guild:
    gold: {price: {2: 5, 3: 3, 5: 2, 6: 1}, paid_in: [food, raw], most: {2: 1, 4: 2, 6: 3}}
  far:
    stock: {people: 100}
    pirates_in_army: {1: 1, 2: 2, 3: 3, 4: 4, 5: 5, 6: 6}
  wild:
    tribute: {food: 2, raw: 2}
    ambush_strength: 2
    offering: {food: 1, raw: 1}
    victims: 50
    wrath: {people: 50, food: 1, raw: 1}
    omens: [wrath, lifespan, lifespan, gold, gold, event]
    gold_bonus: 1
