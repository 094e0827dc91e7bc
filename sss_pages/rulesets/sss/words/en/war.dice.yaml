# Warfare: what a battle unfolds to, and `sss odds`.
unit:
  risen_militia:
    name: risen militia
    count: "{n} risen militia"
combatant:
  attacker: attacker
  defender: defender
modifier:
  strength: strength of the units
  base: battle die
  infantry: mostly infantry
  cavalry: mostly cavalry
  elite: elite troops
  tactic: tactic
  boarding: boarders
  terrain: terrain die
  surprise: surprise
  ambush: ambush
  fair_wind: fair wind
  lifting: the enemy is striking camp
exchange:
  battle: Exchange {n}
  sea_battle: Exchange {n}, at sea
  forces: "Attacker: {attackers:unit}. Defender: {defenders:unit}."
  tactics: "{attack:tactic} against {defence:tactic}."
  traitor: A traitor showed the {side:combatant} his enemy's tactic.
  swapped: The {side:combatant}'s knights turned {meant:tactic} into {did:tactic}.
  side: Side
  source: Source
  rule: Rule
  dice: Rolled
  value: Value
  total: Total
  best: best of {dice}, × {scale}
  worst: worst of {dice}, × {scale}
  tie: "A tie: nobody falls, and it counts for the defender."
  result: The {side:combatant} wins by {margin}.[ The attacker loses {attacker_lost:unit}.][ The defender loses {defender_lost:unit}.]
  routed: The attacker gets away.
  cornered: The defender gets away, but gives up the field.
  evaded: The defender gets away.
  parted: Both sides withdraw.
  ambush_toll: The ambush kills {n} before the first roll.
  assault: "Units sent: {n}. Every {each} of them cost the defender one loss: {due} in all[, divided by {pitch} for the pitch]. Militia pays {militia} for one loss."
order:
  battle_odds:
    name: battle
    help: An attack on a garrison or a neutral land.
    also: [attack]
  raid_odds:
    name: raid
    help: A raid; the defender is the ambush, if there is one.
  sea_odds:
    name: sea
    help: A battle at sea, such as the one before a landing.
    also: [sea battle, landing]
field:
  attacker: attacker
  defender: defender
  terrain: terrain
  scouted:
    name: scouted
    help: The attacker has scouted the terrain.
  surprise:
    name: surprise
    help: The attacker has surprise, as most attacks do, and sea raids that meet no ships.
  neutral:
    name: neutral
    help: The defender is the garrison of a neutral land of this size.
  size: size
  deep:
    name: deep
    help: It is a deep raid.
  attacker_skills:
    name: attacker skills
    help: Of a lord who is there; name Victor once for each level.
  defender_skills: defender skills
  attacker_plan: attacker plan
  defender_plan: defender plan
  fractions:
    name: fractions
    help: Print every exact fraction, however long.
odds:
  result: Result
  chance: Chance
  exactly: Exactly
  too_long: Long fractions are left out; add the word “fractions” to see them.
  on_average: On average
  mean: Mean
  siege: A siege begins
  capture: The land is taken
  plunder: The raid gets its loot
  sea_won: The attacker wins at sea
  no_ships: The attacker has no ships, so there is no battle at sea.
  toll: "Attackers lost before the first roll: {n}."
  attacker_loss: units that the attacker loses
  defender_loss: units that the defender loses
  goods: food and raw carried off, if the land has enough
  gold: gold carried off
  people: people that the land loses
  first_exchange: The first exchange
  tactics: "The attacker's chance to win it, by his tactic (rows) and the defender's (columns):"
  outcome:
    won: the attacker wins the exchange
    held: the defender wins the exchange, or it is tied
    defender_destroyed: no defender is left
    attacker_destroyed: no attacker is left
    routed: the attacker flees
    cornered: the defender gives up the field
    evaded: the defender gets away
    parted: both sides withdraw
  escape:
    routed: attacker escapes
    cornered: defender gives way
    evaded: defender escapes
    parted: both leave
