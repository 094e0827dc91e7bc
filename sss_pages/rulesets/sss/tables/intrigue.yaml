# A table such as {2: 3, 4: 1} goes by reputation: 3 from 2 upwards, 1 from 4 upwards, and nothing below 2.
intrigue:
  spies:
    difficulty: {small: 3, medium: 2, large: 1}
    killed_up_to: 1
    noticed_up_to: 2
    succeeds_from: 5
    ground_strength: {small: 2, medium: 4, large: 6}
    hunt_gold: {small: 1, medium: 2, large: 3}
    hush_gold: 1
  assassins: {difficulty: 1, lord_difficulty: 1, highest_difficulty: 5, rounds_lost: 1}
  mercenaries: {hire_limit: 5, poach_fee_step: 1, hush_gold: 1}
  far:
    stock: {food: 10, raw: 10, iron: 2, peat: 2, halite: 2, pine: 2}
    gold: {food: 1, raw: 1, iron: 3, peat: 3, halite: 3, pine: 3}
    barter_rate: 2
    people_lot: 100
    people_gold: 3
    people_sale_gold: 1
