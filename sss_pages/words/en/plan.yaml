round: "Round {first}. {order}"
rounds: "Rounds {first}–{last}. {order}"
planned: Planned
kept: It is in your plan, and waits for its round.
away: "You are away until the end of round {until}: nobody waits for you, and no miss is counted. {bot?Your plan plays, and a bot where it has nothing.|Only your plan and your standing orders play.}"
back: "You are back: a step with no orders from you is a miss again."
title: Your plan
numbered: "[{number}. ]{order}"
draft:
  conditions: "Any order may have a condition and an alternative: add `if: affordable` or `if: {example} >= 3`, and `else:` with another order. A condition may test: {gauges}."
  rounds: "To plan an order for later, add `round: {first}` or `round: {first}-{last}`."
  away: "Away for so many rounds after this one, {limit} at most: no miss is counted. `bot: yes` lets a bot play where your plan has nothing."
  back: "To come back early:"
