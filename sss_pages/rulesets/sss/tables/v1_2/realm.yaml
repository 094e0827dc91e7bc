lands_to_win: 5
tokens: []
sizes: {small: {approval: 1}, medium: {approval: 2}, large: {approval: 3}}

units:
  infantry: {strength: 2, sea_strength: 1}
  cavalry: {strength: 4, sea_strength: 1}
  mounted_infantry: {strength: 2, sea_strength: 1}
  ship: {strength: 0, sea_strength: 4}
  militia: {strength: 1, sea_strength: 1}
  elite_infantry: {strength: 3, sea_strength: 2}
  elite_cavalry: {strength: 8, sea_strength: 2}
  elite_ship: {strength: 0, sea_strength: 8}
  merc_infantry: {strength: 2, sea_strength: 1}
  merc_cavalry: {strength: 4, sea_strength: 1}
  merc_mounted_infantry: {strength: 2, sea_strength: 1}
  knight: {strength: 8, sea_strength: 2}
  fire_archer: {strength: 5, sea_strength: 3}
  mounted_knight: {strength: 12, sea_strength: 2}
  brotherhood_ship: {strength: 0, sea_strength: 12}
  pirate: {strength: 0, strength_dice: 1}

skills:
  tactician: {effects: {land_dice: 2, sea_dice: 2}}
  economist: {effects: {gatherers: 3}}
  pirate: {effects: {joins_pirates: 1}}
  retinue: {effects: {retinue_successors: 2}}
  beloved: {effects: {approval: 1, free_militia: 1}}
  diplomat: {effects: {losses_ignored: 3}}
  # Added to the divisor of the besieged people's ration.
  architect: {effects: {siege_ration_divisor: 2}}
  tyrant: {effects: {buys_approval: 1}}
  # The number of rolls among which he knows the next event to be.
  seer: {effects: {foresight: 2}}
  death_lord: {earned: true, effects: {land_dice: 2, sea_dice: 2, genocide: 1}}
  unhappy_father: {earned: true, effects: {}}

family: {idle_daughters: 0, troublesome_daughters: 3}
