# What a player reads instead, while a woman rules their house.
for_lady:
  skill:
    death_lord:
      name: Death Lady
      also:
      - Death Lord
  order:
    prolong_life:
      help: Burns a Healers' die to give your lady more rounds of life.
  field:
    spare_die:
      help: The one pool that a rootless lady's own die serves in a round.
