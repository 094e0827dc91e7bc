ruleset:
  name: Orchards
  summary: Guess where the others will not go, and pick the most apples before winter.
  credit: An example that comes with sss-pages.
temper: {greedy: greedy}
terrain: {forest: apple trees}
order:
  pick: {name: pick, help: Spend the round in one orchard.}
field: {orchard: orchard}
fate:
  outdone: "{player:player} got there first."
theme: {harvest: The harvest}
event:
  quarrel: "{players:player} came to blows in the {orchard:orchard} orchard."
  picked:
    - "{player:player} picked {apples} {apples|apple|apples} in the {orchard:orchard} orchard."
    - The {orchard:orchard} orchard gave {player:player} {apples} {apples|apple|apples}.
headline:
  quarrel: A quarrel in the {orchard:orchard} orchard
ending:
  winter: Winter has come, and {winners:player} {winners|has|have} the fullest cellar.
orchards:
  round: Round {n}
  apples: Apples
  crop: Crop
  goal: Have the most apples after round {rounds}.
  rules: In each of {rounds} rounds, pick one orchard and take its crop. Where pickers meet, the lot chooses one.
