# What a player reads instead, while a woman rules their house.
for_lady:
  skill:
    death_lord:
      name: Death Lady
      also:
      - Death Lord
    unhappy_father:
      name: Unhappy Mother
      also:
      - Unhappy Father
