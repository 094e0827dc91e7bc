# What house rules need said: the tables' keys in words, and what each effect does.
effect:
  land_dice:
    name: кубики в сухопутных битвах
    does: Ещё {n} {n|кубик|кубика|кубиков} в сухопутных битвах под личным началом.
  sea_dice:
    name: кубики в морских битвах
    does: Ещё {n} {n|кубик|кубика|кубиков} в морских битвах под личным началом.
  army_strength:
    name: сила его армии
    does: Сила армии под личным началом выше на {n}.
  raid_dodge:
    name: граней, на которых набег обходит засаду
    does: Возглавленный лично набег по суше обходит неполную засаду на {n} {n|грани|гранях|гранях} кубика.
  sea_raid_dodge:
    name: граней, на которых набег с моря обходит засаду
    does: Возглавленный лично набег с моря обходит неполную засаду на {n} {n|грани|гранях|гранях} кубика.
  joins_pirates:
    name: плавает с пиратами
    does: Может плыть с нанятыми пиратами.
  genocide:
    name: геноцид
    does: Каждый захват становится геноцидом.
  slaver:
    name: охота за рабами
    does: Может охотиться за рабами; для фракций это Работорговец.
  retinue:
    name: дружина
    does: Начинает правление с дружиной.
  retinue_successors:
    name: юнитов на смену дружине
    does: 'На смену павшей дружине приходит юнитов: {n}.'
  elite_rerolls:
    name: повторные броски на элиту
    does: 'Повторных бросков на элиту за раунд: {n}.'
  free_militia:
    name: ополчение не ест
    does: Ополчение ничего не ест.
  approval:
    name: одобрение
    does: Одобрение выше на {n}.
  buys_approval:
    name: покупает одобрение
    does: В осаде раз в раунд может отдать 1 АМН или юнита за 1 одобрение.
  keeps_approval:
    name: удерживает одобрение страхом
    does: В осаде вместо одобрения может потерять юнита или жителей.
  siege_ration_divisor:
    name: надбавка к делителю осадного пайка
    does: 'Осаждённые жители едят меньше: делитель пайка выше на {n}.'
  siege_supply:
    name: подвоз еды в осаде
    does: Одна осаждённая земля за раунд берёт до {n} еды из других земель дома.
  gatherers:
    name: лишние сборщики
    does: Ещё {n} {n|работник|работника|работников} на сборе в одной земле.
  stipend:
    name: ресурсы каждый раунд
    does: '{n} еды или сырья каждый раунд.'
  sure_food:
    name: сбор еды без неудач
    does: Сбор еды всегда удаётся.
  sure_raw:
    name: сбор сырья без неудач
    does: Сбор ресурсов всегда удаётся.
  foresight:
    name: точность предвидения, бросков
    does: Знает следующее событие с точностью до {n} {n|броска|бросков|бросков}.
  life_dice:
    name: кубики срока жизни
    does: Ещё {n} {n|кубик|кубика|кубиков} срока жизни.
  boy_faces:
    name: лишние грани на сына
    does: Сын рождается ещё на {n} {n|грани|гранях|гранях} кубика.
  daughters_ignored:
    name: дочери не в тягость
    does: Незамужние дочери не в тягость.
  spy_difficulty:
    name: сложность для шпионов
    does: Заслать шпиона туда, где глава дома, сложнее на {n}.
  assassin_difficulty:
    name: сложность для убийц
    does: Покушение на главу дома и сыновей сложнее на {n}.
  losses_ignored:
    name: прощённые потери репутации
    does: Первые потери репутации не считаются, всего {n}.
  die_returns:
    name: граней, на которых кубик возвращается
    does: Сожжённый кубик репутации возвращается на {n} {n|грани|гранях|гранях}.
omen_does:
  nothing: Ни на что не влияет.
  losses: Каждая земля теряет {losses}.
  again: Если выпадет дважды подряд, то {losses}.
  food_lost: '{n}% незасоленной еды'
  people_lost: '{n}% жителей'
  workers_lost: '{n} АМН{choice? или столько же юнитов|}'
  famine: 'Каждая земля отдаёт 1 еду за сотню жителей; за каждую недоданную умирает {n} {n|человек|человека|человек}.'
  growth: Население каждой земли растёт на {n}%, но не меньше чем на {least}.
  storm: Корабли не плавают и не торгуют, а застигнутые в море могут затонуть.
  fair_wind: Корабли идут быстрее, а нападающие с моря получают больше кубиков.
  food_yield: Сбор еды даёт ×{n} и всегда удаётся.
  raw_yield: Сбор ресурсов даёт ×{n} и уникальный ресурс и всегда удаётся.
  goods_auction: Уникальные ресурсы идут с аукциона.
  unit_auction: На аукцион выставлен юнит.
rule_fault:
  id_taken: Идентификатор «{id}» в этой игре уже занят. Выберите другой.
  no_elite: «{id}» — специальный юнит, поэтому в `elite:` нужно назвать юнита, из которого он получается.
  not_for_hire: Наёмника «{id}» никто не сможет нанять. Укажите нужную репутацию в intrigue.mercenaries.hire_from.
  no_berths: «{id}» — корабль, поэтому ему нужны `speed:` и `capacity:` не меньше 1.
  never_rolled: 'Событие «{id}» никогда не выпадет. Отведите ему бросок, например `rolls: {{7: {id}}}` в разделе `events`.'
  never_earned: За заслуги даются только навыки из книги, так что «{id}» никому не достанется. Уберите `earned`.
  wind_in_storm: Событие «{id}» не может быть сразу штормом и попутным ветром. Оставьте одно.
  foreign_effect: Действие «{id}» относится к другой редакции и здесь не сработает. Уберите его.
  no_retinue: Один из навыков даёт дружину, поэтому в family.retinues нужен хотя бы один юнит. Добавьте его или уберите навык.
rule:
  longest: не дольше
  lands: земли
  seas: моря
  outer: внешние земли
  crown: корона
  starts: стартовые земли
  size: размер
  traits: особенности
  coasts: берега
  kind: вид
  lands_people: население
  lands_stock: запасы
  lands_units: войска
  lands_island: остров
  one_unit: юнит
  one_skill: навык
  one_omen: случайное событие
  round_limit: последний раунд
  lands_to_win: земель для победы
  sizes: размеры земель
  approval: одобрение
  tax_bonus: надбавка к налогу
  census: цена переписи
  fauna: богатая фауна
  unique_goods: уникальные ресурсы
  bonus_traits: особенность земли
  tokens: жетоны
  units: юниты
  arm: род войск
  rank: разряд
  infantry: пехота
  cavalry: конница
  mounted_infantry: конная пехота
  ship: корабль
  militia: ополчение
  regular: обычный
  elite: элитный
  special: специальный
  mercenary: наёмник
  pirate: пират
  strength: сила
  sea_strength: сила на море
  strength_dice: кубики к силе
  upkeep: еды за раунд
  price: цена
  rounds: раундов до готовности
  capacity: вместимость
  speed: скорость
  unit_elite: элитный вид
  skills: навыки
  effects: действие
  earned: даётся за заслуги
  skill_levels: уровней
  economy: хозяйство
  base_yield: добыча работника
  good_yield: добыча работника на щедрой земле
  people_per_tax_die: жителей на кубик налога
  food_per_halite: еды, засаливаемой одним галитом
  train_limit: новобранцев за раунд в одной земле
  elite_from: наименьший бросок на элиту
  withdrawal_fee: плата за снятие с торгов
  goods_per_gold: товаров за один золотой
  events: случайные события
  rolls: какое событие выпадает
  kinds: что они делают
  again: если выпало дважды подряд
  food_lost: потеря еды, %
  workers_lost: потеря АМН
  people_lost: потеря населения, %
  famine: смертей за единицу недоданной еды
  growth: прирост, %
  effects_storm: шторм
  fair_wind: попутный ветер
  food_yield: множитель сбора еды
  raw_yield: множитель сбора сырья
  goods_auction: аукцион ресурсов
  unit_auction: аукцион юнита
  least_growth: наименьший прирост
  lot: ресурсы на аукционе
  free_lances: юнит на аукционе
  currencies: чем платят за юнита
  family: семья
  names: имена
  western: западные
  slavic: славянские
  own_names: свои имена
  men: мужские
  women: женские
  houses: дома
  life_dice: кубики срока жизни
  healing: цена лечения
  child_from: наименьший бросок на ребёнка
  brood_from: наименьший бросок на нескольких детей
  boy_from: наименьший бросок на сына
  wedding: цена свадьбы
  wedding_growth_percent: прирост после свадьбы, %
  idle_daughters: сколько дочерей отвлекают по работнику
  troublesome_daughters: сколько дочерей мешают работам
  retinues: дружина
  retinue_successor: кто сменяет дружину
  war: война
  battle: битва
  base_dice: кубиков у каждой стороны
  surprise_dice: кубики за внезапность
  fair_wind_dice: кубики за попутный ветер
  margin_per_loss: перевес, стоящий одного юнита
  winner_loss_divisor: делитель потерь победителя
  battle_longest: наибольшее число схваток
  riders_dismount: где конная пехота спешивается
  battle_elite: бонус элиты
  dice: кубики
  least: не меньше
  most: не больше
  whole_army: только если элитна вся армия
  troops_fight_at_sea: войска бьются на море
  cavalry_percent: сила конницы, %
  defence_percent: бонус защитника, %
  terrain_die: множитель кубика местности
  majority: бонус основного рода войск
  infantry_attacking: кубики атакующей пехоты
  infantry_defending: кубики обороняющейся пехоты
  cavalry_scale: множитель кубика конницы
  cavalry_best_of: конница берёт лучший из
  cavalry_worst_of: конница берёт худший из
  land_tactics: тактики на суше
  sea_tactics: тактики на море
  fighting: доступны
  pursuing: навязывают бой отступающему
  cornering: запирают гарнизон
  boarding: вводят в бой десант
  grappling: корабли, удерживающие врага
  swaps: смена тактики
  unit: юнит
  instead_of: вместо
  use: применяет
  attack: атака
  ends_when_won: одна выигранная схватка начинает осаду
  rout_after: проигранных схваток до бегства
  attacker_withdraws_after: проигранных схваток до отхода атакующего
  defender_withdraws_after: проигранных схваток до отхода защитника
  single_sea_exchange: морской бой в одну схватку
  toll: потери на подходе
  percent: процент
  genocide_goods: ресурсы за геноцид
  raid: набег
  people: жители
  each: на юнита
  captives_percent: пленные, %
  goods_per_unit: ресурсов на юнита
  units_per_gold: юнитов на один золотой
  loot: добыча
  deep_loot: добыча глубокого набега
  slave_hunt: охота за рабами
  gold: золото
  local: местный уникальный ресурс
  random: случайный уникальный ресурс
  units_per_extra_good: юнитов на лишний ресурс
  fewer_goods: ресурсов меньше на
  ambush: засада
  free_in: земли, где засада стоит всегда
  militia_percent: ополчение, % от МН
  storm: шторм
  sinks_up_to: наибольший бросок, топящий корабль
  troops_saved_percent: спасается войск, %
  cargo_saved_percent: спасается груза, %
  castaway_dice: кубики против выброшенных на берег
  refit_pine: сосен на починку
  siege: осада
  food_divisor: делитель пайка жителей
  people_per_missing_food: смертей за единицу недостающей еды
  spoilage_step: прирост порчи еды за раунд
  spoilage_people: смертей до начала порчи
  tyrant_people: жителей, которых Тиран отдаёт за одобрение
  fire_archer_rounds: раундов держатся стены против огненных лучников
  barren: где осаждающие едят вдвое
  siege_longest: наибольшее число раундов
  options: осадные действия
  pitch_raw: сырья на смолу
  pitch_divisor: делитель для смолы
  rations_divisor: делитель урезанного пайка
  collapse_raw: сырья на обрушение подкопа
  assault_units_per_loss: штурмующих за одного защитника
  militia_per_loss: ополченцев за одну потерю
  lifting_dice: кубики при снятии осады
  sap_raw: сырья на подкоп
  sap: подкоп
  up_to: до
  bonus: бонус
  losses: потери
  arson: поджог
  fire: нужно торфа и огненных лучников
  rising_factor: множитель силы восставших
  people_percent: потеря населения, %
  neutral: нейтральные земли
  garrison: гарнизон
  counted: достаются с проведённой переписью
  gives_gold_and_troops: достаются с золотом и войсками
  worthy_strength: сила врага, нужная для Победителя
  travel: путь
  rounds_per_sea: раундов на одно море
  slow_terrain: лишние раунды
  swift_ships: корабли, сберегающие раунд
  ferry_gold: цена перевозки по уровням
  ferry_load: юнитов за одну перевозку
  pirate_raid: пиратские набеги
  bands: шайка по уровню жертвы
  bought_off_from: уровень, с которого можно откупиться
  ransom: выкуп
  immune_from: уровень, дающий неприкосновенность
  unguarded_from: уровень для набега на землю без засады
  scouted_from: уровень для набега на разведанную землю
  anywhere_from: уровень для набега на любую землю
  wild: Дикие Земли
  mainland: материк
  island: остров
  goods: ресурсы
  toughness: стойкость варваров
  brotherhood: флот Братства
  attackers: в атаке
  raiders: в набеге
  steer_gold: цена смены курса
  intrigue: фракции и интриги
  factions: фракции
  spies: шпионы
  spies_gold: цена по репутации
  spies_dice: кубики по репутации
  difficulty: сложность
  killed_up_to: наибольший бросок, при котором он гибнет
  noticed_up_to: наибольший бросок, при котором он замечен
  succeeds_from: наименьший бросок для успеха
  ground_strength: сила для разведки местности
  hunt_gold: цена охоты на шпионов
  hunt_difficulty: сложность охоты по репутации
  hush_gold: цена молчания
  surcharge: наценка
  deaths_told_from: уровень, с которого сообщают о гибели шпиона
  exposed_up_to: наибольший уровень, при котором выдают хозяина
  assassins: убийцы
  poison: цена отравления по репутации
  murder: цена убийства по репутации
  lord_difficulty: надбавка сложности за лорда
  highest_difficulty: наибольшая сложность
  rounds_lost: раундов жизни отнимает яд
  mercenaries: наёмники
  hire_limit: найм за раунд
  hire_from: нужная репутация
  poach_fee_step: шаг платы за перекупку
  poach_from: уровень для перекупки
  stock: запас
  guild: Торговая Гильдия
  paid_in: чем платят
  far: Далёкие Земли
  far_gold: цена в золоте
  barter_rate: курс обмена
  people_lot: жителей в партии
  people_gold: цена партии жителей
  people_sale_gold: выручка за партию жителей
  pirates_in_army: пиратов в армии по уровням
  pirates_a_round: найм пиратов за раунд
  ship_gold: цена корабля
  ship_sale_gold: выручка за корабль
  levels: уровни репутации
  lowest: низший
  highest: высший
  points: очков на распределение
  least_at_start: низший на старте
  house_floor: низший у своей фракции
  favours: покупка уровня
  slaver_change: поправка для Работорговца
  slaver_cap: потолок для Работорговца
  guarantee: цена гарантии по уровням
  levels_ship: цена корабля по уровням
  shield_percent: цена верности наёмников, %
  pools: кубики репутации
  most_at_start: предел у одной фракции на старте
  house_dice: кубики у своей фракции
  spare_dice: запасные кубики
  waives_from: наименьший бросок, отменяющий плату
  income_every: раундов между новыми кубиками
  free_income: новых кубиков на выбор
  rootless_income: новых кубиков у лорда без фракции
  house_income: новых кубиков у своей фракции
  slaver_shift: куда уходят кубики Работорговца
  guild_gift: дар Гильдии
  traitor: цена предателя
  examination: цена осмотра
  token_gold: цена жетона
  token_stock: запас жетонов
  slays_elite_from: наименьший бросок против элитного юнита
  slays_special_from: наименьший бросок против специального юнита
  people_per_upkeep: жителей на единицу содержания
  tribute: дань
  ambush_strength: сила засады варваров
  offering: подношение
  victims: жертвы ритуала
  wrath: гнев богов
  omens: исход ритуала
  lifespan: предсказание срока жизни
  event: предсказание события
  gold_bonus: надбавка золота
  buildings: постройки
  ships: нужно кораблей
  base_mercenaries: наёмников для базы
  fair_toll: пошлина ярмарки
  camp_discount: скидка лагеря
  forecast_gold: цена кубика предсказания
  most_forecast_dice: предел кубиков предсказания
  forecast_any: раундов предсказывает кубик
  forecast_pair: раундов предсказывает пара
  forecast_triple: раундов предсказывает тройка
