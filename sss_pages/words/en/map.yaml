generated: "Generated with --map-for {players} --map-seed {seed}"
no_regions: a map of hexes cannot lie on a picture; remove the key "picture"
not_pinned: "\"{id}\" is not pinned on the picture; give its `at` as [x, y], in percent from the left and the top, from 0 to 100"
crowded: "\"{id}\" and \"{other}\" are too close on the picture; part them by at least 3% of its size"
cut_off: Neither land nor sea leads here. Join this place to its neighbours.
too_few: "{what}: there must be at least {least}."
seat: player {seat}
replaced: The map is replaced. It seats up to {most} {most|player|players}.
declined: "{name} in Russian: {cases}."
key:
  en: in English
  ru: in Russian
  name: name
  cases: Russian cases, genitive to prepositional
  gen: Russian genitive
  acc: Russian accusative
  count: number
  people: people
  stock: stocks
  units: troops
