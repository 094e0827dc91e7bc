round_limit: 12
# Nobody wins by a mission before the end of this round.
first_mission_round: 4
roster_points: 3000
actions: 2
# Squads of Troops that a force needs beside its HQ.
troops_needed: 2

# Points a round for each level of a province's Resource.
resource_points: 100
plunder_factor: 2
depot_loss: 200

obstacles_die: 3
obstacles_bonus: 3
# In a grey province, a d6 up to this meets a neutral army.
grey_danger: 2

# The least d6 on which the fallen come back.
recovery: 5
character_recovery: 4
cancel_injury_xp: 3
# Rounds until a soldier replaces a lost HQ.
succession_die: 3
succession_bonus: 1

# Experience at stake, by the province's capacity.
pools:
  - {up_to: 1000, xp: 4}
  - {up_to: 1500, xp: 6}
  - {up_to: 2000, xp: 8}
largest_pool: 10
stat_xp_factor: 2
points_per_xp: 2
highest_stat: 10
# A squad gets a medal for this much experience. `medals` may say what each gives, as {en, ru}.
medal_xp: 3
medals: []
# Random events, as {en, ru, percent, points}.
events: []

# The most units that a yellow ally may lend, by slot.
allied_detachment: {hq: 1, troops: 2, elite: 1, fast: 1, heavy: 1}
orange_percent: 25
upgrade_battles: 3
upgrade_wins: 2

# A house rule: by the book, promises bind nobody.
treaties: {binding: false}
