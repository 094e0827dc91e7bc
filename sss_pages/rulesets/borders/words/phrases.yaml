# How players word this game's orders, besides the catalogues' names. The format is in docs/rulesets.md.
exact:
  # In other games these are days of the calendar.
  round: день, дня, дней, day, days
  on.avoid_battle: >-
    {боя|битвы|сражения} {избегаю|избегаем|избегать}, {избегаю|избегая|избегаем|избегать} {боя|битвы|сражения}, без {битвы|драки|сражения},
    в бой не {вступаю|вступая|вступаем}, не {вступая|вступаю} в бой, {уклоняюсь|уклоняясь} от боя, мирно,
    {avoid|avoiding|without|no} {a |the |any |}{battle|fight|fighting|combat}, peacefully
inflected:
  mark.plot: участок, клетка, территория, земля, поле, номер, plot, square, territory, land, number
names:
  result.victory: победил, победила, выиграл, выиграла
  result.defeat: проиграл, проиграла
terms:
  take: занимать, занять, захватывать, захватить, occupy, capture, enter
  barricade: баррикада, баррикадироваться, забаррикадироваться, укрепляться, укрепиться, окапываться, окопаться, barricade, fortify, dig in
  join: вступать, вступить, играть, присоединяться, присоединиться, join, play
  stay: стоять, оставаться, остаться, ждать, stay, wait
  here: на месте, put, here
orders:
  move: attack, take
  barricade: barricade, ~build, ~put_up, ~here
  join: join
  pass: stay, ~here
