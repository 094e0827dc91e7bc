# Warfare: what a battle unfolds to, and `sss odds`.
unit:
  risen_militia:
    name: восставшее ополчение
    count: "{n} {n|разъярённый ополченец|разъярённых ополченца|разъярённых ополченцев}"
    count_acc: "{n} {n|разъярённого ополченца|разъярённых ополченцев|разъярённых ополченцев}"
combatant:
  attacker: атакующий
  defender: защитник
modifier:
  strength: сила войска
  base: кубик битвы
  infantry: большинство — пехота
  cavalry: большинство — конница
  elite: элита
  tactic: манёвр
  boarding: абордажная команда
  terrain: кубик местности
  surprise: внезапность
  ambush: засада
  fair_wind: попутный ветер
  lifting: враг снимает осаду
exchange:
  battle: Схватка {n}
  sea_battle: Схватка {n}, в море
  forces: "Атакующий: {attackers:unit}. Защитник: {defenders:unit}."
  tactics: Манёвр атакующего — {attack:tactic}, защитника — {defence:tactic}.
  traitor: "{^side:combatant} узнал манёвр врага от предателя."
  swapped: "{^side:combatant} заявил манёвр «{meant:tactic}», но его рыцари сменили его на «{did:tactic}»."
  side: Сторона
  source: Источник
  rule: Правило
  dice: Выпало
  value: Итог
  total: Всего
  best: лучший из {dice}, × {scale}
  worst: худший из {dice}, × {scale}
  tie: "Ничья: потерь нет, схватка засчитана защитнику."
  result: "{^side:combatant} побеждает с разницей {margin}.[ Атакующий теряет {attacker_lost:unit.acc}.][ Защитник теряет {defender_lost:unit.acc}.]"
  routed: Атакующий уходит.
  cornered: Защитник уходит, оставляя поле боя.
  evaded: Защитник уходит.
  parted: Обе стороны отходят.
  ambush_toll: Ещё до первого броска засада убивает {n} {n|воина|воинов|воинов}.
  assault: "На штурм послано: {n}. Каждые {each} стоят защитнику одной потери, всего {due}[; смола делит это на {pitch}]. Ополченцев за одну потерю гибнет {militia}."
order:
  battle_odds:
    name: битва
    help: Атака на гарнизон или нейтральную землю.
    also: [атака, бой]
  raid_odds:
    name: набег
    help: Набег; защитник — это засада, если она есть.
  sea_odds:
    name: море
    help: Морской бой, например перед высадкой.
    also: [морской бой, высадка]
field:
  attacker: атакующий
  defender: защитник
  terrain: местность
  scouted:
    name: разведано
    help: Атакующий разведал местность.
  surprise:
    name: внезапность
    help: Нападение внезапно, как большинство атак и набеги с моря, не встретившие кораблей.
  neutral:
    name: нейтралы
    help: Защищается гарнизон нейтральной земли такого размера.
  size: размер
  deep:
    name: рейд
    help: Это рейд, а не набег.
  attacker_skills:
    name: навыки атакующего
    help: Навыки лорда, идущего с войском; Победитель называется по разу за уровень.
  defender_skills: навыки защитника
  attacker_plan: план атакующего
  defender_plan: план защитника
  fractions:
    name: дроби
    help: Печатать точные дроби любой длины.
odds:
  result: Исход
  chance: Шанс
  exactly: Точно
  too_long: Длинные дроби опущены; чтобы увидеть их, добавьте слово «дроби».
  on_average: В среднем
  mean: Среднее
  siege: Начнётся осада
  capture: Земля будет взята
  plunder: Набег возьмёт добычу
  sea_won: Атакующий победит в море
  no_ships: У атакующего нет кораблей, так что морского боя не будет.
  toll: "Потери атакующего до первого броска: {n}."
  attacker_loss: потери атакующего
  defender_loss: потери защитника
  goods: унесено еды и сырья, если их хватает
  gold: унесено золота
  people: потеряно жителей
  first_exchange: Первая схватка
  tactics: "Шанс атакующего выиграть её, по его манёвру (строки) и манёвру защитника (столбцы):"
  outcome:
    won: атакующий выиграет схватку
    held: схватку выиграет защитник или будет ничья
    defender_destroyed: защитников не останется
    attacker_destroyed: атакующих не останется
    routed: атакующий отступит
    cornered: защитник оставит поле боя
    evaded: защитник уклонится от боя
    parted: обе стороны отойдут
  escape:
    routed: атакующий уходит
    cornered: защитник уступает
    evaded: защитник уходит
    parted: оба уходят
