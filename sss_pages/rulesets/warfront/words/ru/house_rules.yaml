# The keys of the tables and of the map, in words.
rule:
  round_limit: последний раунд
  first_mission_round: первый раунд победы по миссии
  roster_points: очков в ростере
  actions: действий за раунд
  troops_needed: нужно отрядов основы
  resource_points: очков за уровень ресурса
  plunder_factor: множитель грабежа
  depot_loss: потери от диверсии на складе
  obstacles_die: граней кубика заграждений
  obstacles_bonus: надбавка к заграждениям
  grey_danger: наибольший бросок на нейтральную армию
  recovery: наименьший бросок на возвращение в строй
  character_recovery: наименьший бросок для персонажа
  cancel_injury_xp: опыта на отмену травмы
  succession_die: граней кубика смены командира
  succession_bonus: лишних раундов на смену командира
  pools: опыт за битву
  up_to: до
  xp: опыт
  largest_pool: опыт за крупнейшие битвы
  stat_xp_factor: множитель цены характеристики
  points_per_xp: очков за единицу опыта
  highest_stat: предел характеристики
  medal_xp: опыта на медаль
  medals: медали
  events: случайные события
  percent: процент
  points: очки
  allied_detachment: отряд союзника
  orange_percent: доля оранжевого союзника, %
  upgrade_battles: битв для укрепления союза
  upgrade_wins: побед для укрепления союза
  provinces: провинции
  bases: базы
  factions: фракции
  missions: миссии
  allies: союзники
  relations: отношения
  skills: навыки
  capacity: вместимость
  resource: ресурс
  building: постройка
  scenario: сценарий
  neutral_army: нейтральная армия
  grey: серая
  income: доход
  effect: действие
  imperial: имперская
  hold: удерживать
  battles: битвы
  enemy_base: база врага
  colour: цвет
  players: игроки
  stance: отношение
  ranks: ступени
