# The keys of the tables and of the map, in words.
rule:
  round_limit: дней в кампании
  initiative_die: граней кубика инициативы
  warband: очков в отряде
  unequal_teams: фракции могут быть неравны
  points: очки
  win: за победу
  loss: за поражение
  capture: за взятый участок
  home: за стартовый участок
  clones: самый дорогой клон, % от лимита
  helping_hand: рука помощи
  homeland: родная земля
  barricade: баррикада
  pushback: участков отступает проигравший
  rapid_pushback: участков отступает после быстрого наступления
  fatigue: усталость после быстрого наступления, %
  homes: стартовые участки
  plots: участки
