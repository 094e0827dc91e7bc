# Days in a campaign.
round_limit: 10
initiative_die: 20
# Points in a warband.
warband: 200
# Lets a number of players start that no two, three or four factions divide evenly.
unequal_teams: false
points: {win: 3, loss: 1, capture: 1, home: 3}
# The dearest unit that each bonus may clone, in percent of the defender's limit.
clones: {helping_hand: 25, homeland: 50, barricade: 25}
# Plots by which a loser falls back.
pushback: 1
rapid_pushback: 2
# Percent taken off the next warband after a rapid advance.
fatigue: 25
