# The keys of the tables and of the map, in words.
rule:
  round_limit: last round
  first_mission_round: first round in which a mission wins
  roster_points: points in a roster
  actions: actions a round
  troops_needed: squads of Troops needed
  resource_points: points for a level of Resource
  plunder_factor: plunder multiplier
  depot_loss: loss from a depot
  obstacles_die: faces of the obstacles die
  obstacles_bonus: bonus to obstacles
  grey_danger: highest roll that meets a neutral army
  recovery: least roll to recover
  character_recovery: the same for a character
  cancel_injury_xp: experience to cancel an injury
  succession_die: faces of the succession die
  succession_bonus: rounds added to a succession
  pools: experience at stake
  up_to: up to
  xp: experience
  largest_pool: experience in the largest battles
  stat_xp_factor: multiplier of a stat's price
  points_per_xp: points for a unit of experience
  highest_stat: highest stat
  medal_xp: experience for a medal
  medals: medals
  events: random events
  percent: percent
  points: points
  allied_detachment: an ally's detachment
  orange_percent: an orange ally's share, %
  upgrade_battles: battles to improve an alliance
  upgrade_wins: wins to improve an alliance
  provinces: provinces
  bases: bases
  factions: factions
  missions: missions
  allies: allies
  relations: relations
  skills: skills
  capacity: capacity
  resource: resource
  building: building
  scenario: scenario
  neutral_army: neutral army
  grey: grey
  income: income
  effect: effect
  imperial: imperial
  hold: hold
  battles: battles
  enemy_base: an enemy's base
  colour: colour
  players: players
  stance: stance
  ranks: ranks
