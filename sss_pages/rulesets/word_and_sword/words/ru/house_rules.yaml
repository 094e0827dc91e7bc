# What house rules need said: the tables' keys in words.
rule_fault:
  start_unit: У стартового взвода есть офицер, и стоит он в столице, поэтому великаны и не признающие офицеров не годятся. Выберите другой род войск.
rule:
  rows: ряды
  capitals: столицы
  neutrals: нейтралы
  starts: другие расстановки
  one_unit: род войск
  round_limit: последний раунд
  start: на старте
  gold: золото
  unit: род войск
  start_units: численность
  buildings: цены построек
  economy: хозяйство
  tax: налог
  material_sale: выручка за лишние материалы
  food_sale: выручка за лишнюю еду
  farm_feeds: бойцов кормит ферма
  capital_farms: ферм заменяет столица
  no_materials_factor: множитель цены без материалов
  iron_per_mine: железа с шахты
  no_iron_factor: множитель цены без железа
  training_sites: построек обучают за ход
  training_places: мест в казарме
  capital_training_places: мест в столице
  movement: движение
  foot: клеток пешком
  movement_cavalry: клеток верхом
  recon: надбавка малому отряду
  bonus_per_detachment: бонусных ходов на отряд
  squads: взводы
  platoons_per_hex: взводов на клетке
  platoon_limit: предел взвода
  recon_size: размер малого отряда
  destroy_size: бойцов для разрушения постройки
  disorder_hp: потеря здоровья без порядка
  disorder_damage: потеря урона без порядка
  units: войска
  hp: здоровье
  melee: ближний бой
  ranged: стрельба
  dice: кубиков
  sides: граней
  plus: надбавка
  price: цена
  parley_bonus: надбавка к броску переговоров
  trainable: можно обучать
  needs_iron: нужно железо
  cavalry: конные
  shooter: стреляют из-за строя
  unruly: не признают офицеров
  merciless: беспощадны
  giant: великаны
  talks_to_wizards: говорят только с магами
  officer: офицер
  damage: урон
  wizard: маг
  power: сила
  combat: бой
  rout_percent: потери, ведущие к бегству, %
  exchange_limit: наибольшее число схваток
  gate_hp: прочность ворот
  climbers: лезут на стену разом
  wall_cover: защита стены
  parley: переговоры
  price_factors: множитель цены по броску
  reclaim_price: цена выкупа
  offer_turns: ходов действует предложение
  raiders: разбойники
  hoard: сколько золота их привлекает
  come_on: наименьший бросок для их прихода
  per_hoard: сколько их на каждую такую сумму
