# The keys of the tables and of the map, in words.
rule:
  round_limit: days in a campaign
  initiative_die: faces of the initiative die
  warband: points in a warband
  unequal_teams: factions may be unequal
  points: points
  win: for a win
  loss: for a loss
  capture: for a plot taken
  home: for a starting plot
  clones: dearest clone, % of the limit
  helping_hand: helping hand
  homeland: homeland
  barricade: barricade
  pushback: plots that a loser falls back
  rapid_pushback: the same after a rapid advance
  fatigue: fatigue after a rapid advance, %
  homes: starting plots
  plots: plots
