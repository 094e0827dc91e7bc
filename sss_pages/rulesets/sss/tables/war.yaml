# Warfare as both editions have it.
war:
  battle:
    base_dice: 1
    surprise_dice: 2
    fair_wind_dice: 1
    margin_per_loss: 5
    winner_loss_divisor: 2
    longest: 100
    riders_dismount: [forest, mountains]
  attack:
    attacker_withdraws_after: 2
    defender_withdraws_after: 1
    genocide_goods: 2
  raid:
    people: {each: 25, most: 100}
    captives_percent: 50
    goods_per_unit: 1
    units_per_gold: 5
    loot: [{}, {}, {}, {}, {gold: true}, {gold: true, local: 1}]
    deep_loot:
      - {local: 1}
      - {local: 1}
      - {local: 1}
      - {gold: true, local: 2}
      - {gold: true, local: 2}
      - {gold: true, local: 2, random: 1}
    slave_hunt:
      - {each: 10, most: 100}
      - {each: 10, most: 100}
      - {each: 25, most: 250}
      - {each: 25, most: 250}
      - {each: 25, most: 250}
      - {each: 50, most: 500}
  ambush:
    toll: {percent: 10, least: 1}
    dice: 1
  militia_percent: {small: 100, medium: 50, large: 25}
  storm:
    sinks_up_to: 3
    troops_saved_percent: 50
    cargo_saved_percent: 25
    castaway_dice: 1
    refit_pine: 1
  siege:
    food_divisor: 2
    people_per_missing_food: 100
    spoilage_step: 1
    spoilage_people: 100
    tyrant_people: 100
  arson:
    fire: {small: 1, medium: 2, large: 3}
    rising_factor: 2
    people_percent: 25
  neutral:
    garrison:
      small: {infantry: 4, cavalry: 1, mounted_infantry: 2, ship: 1}
      medium: {infantry: 5, cavalry: 2, mounted_infantry: 3, ship: 2}
      large: {infantry: 6, cavalry: 3, mounted_infantry: 4, ship: 3}
  worthy_strength: 20
