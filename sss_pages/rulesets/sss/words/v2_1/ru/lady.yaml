# What a player reads instead, while a woman rules their house.
for_lady:
  skill:
    death_lord:
      name: Леди Смерти
      also:
      - Лорд Смерти
  order:
    prolong_life:
      help: Сжечь кубик Знахарей и добавить вашей леди несколько раундов жизни.
  field:
    spare_die:
      help: Единственный пул, которому в раунде служит отдельный кубик безродной леди.
