# What a player reads instead, while a woman rules their house.
for_lady:
  skill:
    death_lord:
      name: Леди Смерти
      also:
      - Лорд Смерти
    unhappy_father:
      name: Несчастная мать
      also:
      - Несчастный отец
