# Карта. До старта меняйте её свободно, после — только через `sss amend rules`.
format: 1
# A rich, guarded centre; a ring of industry, half of it grey; poor outlands; six bases on the rim.
bases: [20, 23, 21, 24, 22, 25]

factions:
  legions: {en: Imperial Legions, ru: Имперские легионы, imperial: true}
  knights: {en: Imperial Orders, ru: Имперские ордена, imperial: true}
  renegades: {en: Renegades, ru: Отступники}
  marauders: {en: Marauders, ru: Мародёры}
  ancients: {en: Ancients, ru: Древние}
  league: {en: Star League, ru: Звёздная лига}
  machines: {en: Machines, ru: Машины}
  swarm: {en: Swarm, ru: Рой}

# A pair not listed is green within one faction or within the Empire, and otherwise orange.
allies:
  - {factions: [ancients, legions], colour: yellow}
  - {factions: [ancients, knights], colour: yellow}
  - {factions: [ancients, league], colour: yellow}
  - {factions: [renegades, marauders], colour: yellow}
  - {factions: [renegades, machines], colour: yellow}
  - {factions: [renegades, legions], colour: red}
  - {factions: [renegades, knights], colour: red}
  - {factions: [ancients, machines], colour: red}
  - {factions: [swarm, legions], colour: red}
  - {factions: [swarm, knights], colour: red}
  - {factions: [swarm, ancients], colour: red}
  - {factions: [swarm, league], colour: red}

missions:
  - {hold: [1, 2, 5], provinces: 7}
  - {hold: [1, 4, 7], provinces: 7}
  - {hold: [1, 3, 6], provinces: 7}
  - {hold: [2, 4, 6]}
  - {hold: [3, 5, 7]}
  - {enemy_base: true, battles: 6}
  - {battles: 10}
  - {provinces: 11}

skills:
  feel_no_pain: {en: Feel no pain, ru: Не чувствуя боли, xp: 6, ranks: [6+, 5+, 4+]}

provinces:
  1:
    en: Meridian Spire
    ru: Шпиль Меридиан
    gen: Шпиля Меридиан
    terrain: city
    at: [0.0, 0.0]
    borders: [2, 3, 4, 5, 6, 7]
    capacity: 2500
    resource: 4
    neutral_army: true
    building: {en: Planetary Exchange, ru: Планетарная биржа, income: 150}
    scenario: {en: Hold the centre of the table, ru: Удержать центр стола}
  2:
    en: Foundry Row
    ru: Литейный Ряд
    gen: Литейного Ряда
    terrain: city
    at: [-1.0, 0.0]
    borders: [3, 7, 8, 9, 19]
    capacity: 1850
    resource: 3
    building: {en: Great Foundry, ru: Большая литейная, income: 100}
  3:
    en: Cinder Flats
    ru: Шлаковые Поля
    gen: Шлаковых Полей
    terrain: desert
    at: [-0.5, 0.87]
    borders: [4, 9, 10, 11]
    capacity: 1500
    resource: 3
    grey: true
  4:
    en: Orbital Docks
    ru: Орбитальные Доки
    gen: Орбитальных Доков
    terrain: city
    at: [0.5, 0.87]
    borders: [5, 11, 12, 13]
    capacity: 2000
    resource: 3
    building: {en: Space Lift, ru: Космический лифт, income: 100}
  5:
    en: Silent Quarter
    ru: Немой Квартал
    gen: Немого Квартала
    terrain: ruins
    at: [1.0, 0.0]
    borders: [6, 13, 14, 15]
    capacity: 1500
    resource: 3
    grey: true
    scenario: {en: Night fighting among ruins, ru: Ночной бой в руинах}
  6:
    en: Cable Ridge
    ru: Кабельный Хребет
    gen: Кабельного Хребта
    terrain: mountains
    at: [0.5, -0.87]
    borders: [7, 15, 16, 17]
    capacity: 1850
    resource: 3
    building:
      en: Listening Post
      ru: Пост перехвата
      income: 50
      effect: {en: may reroll one reserve roll a game, ru: раз за игру можно перебросить бросок на резервы}
  7:
    en: Sunken Reactor
    ru: Затопленный Реактор
    gen: Затопленного Реактора
    terrain: swamp
    at: [-0.5, -0.87]
    borders: [17, 18, 19]
    capacity: 1500
    resource: 3
    grey: true
  8:
    en: Rust Valley
    ru: Ржавая Долина
    gen: Ржавой Долины
    acc: Ржавую Долину
    terrain: hills
    at: [-2.0, 0.0]
    borders: [9, 19, 20]
    capacity: 1000
    resource: 1
  9:
    en: Signal Hill
    ru: Сигнальная Сопка
    gen: Сигнальной Сопки
    acc: Сигнальную Сопку
    terrain: hills
    at: [-1.5, 0.87]
    borders: [10, 20]
    capacity: 1250
    resource: 2
  10:
    en: Ironwood
    ru: Железный Лес
    gen: Железного Леса
    terrain: forest
    at: [-1.0, 1.73]
    borders: [11, 21]
    capacity: 1000
    resource: 1
  11:
    en: Tank Graveyard
    ru: Кладбище Танков
    gen: Кладбища Танков
    terrain: ruins
    at: [0.0, 1.73]
    borders: [12, 21]
    capacity: 1250
    resource: 2
  12:
    en: Salt Pans
    ru: Солончаки
    gen: Солончаков
    terrain: desert
    at: [1.0, 1.73]
    borders: [13, 22]
    capacity: 750
    resource: 1
  13:
    en: Pipeline Nine
    ru: Девятый Трубопровод
    gen: Девятого Трубопровода
    terrain: steppe
    at: [1.5, 0.87]
    borders: [14, 22]
    capacity: 1250
    resource: 2
  14:
    en: Fever Marsh
    ru: Гнилая Пойма
    gen: Гнилой Поймы
    acc: Гнилую Пойму
    terrain: swamp
    at: [2.0, 0.0]
    borders: [15, 23]
    capacity: 750
    resource: 1
  15:
    en: Grain Terraces
    ru: Хлебные Террасы
    gen: Хлебных Террас
    terrain: plains
    at: [1.5, -0.87]
    borders: [16, 23]
    capacity: 1250
    resource: 2
  16:
    en: Crater Lakes
    ru: Кратерные Озёра
    gen: Кратерных Озёр
    terrain: plains
    at: [1.0, -1.73]
    borders: [17, 24]
    capacity: 1000
    resource: 1
  17:
    en: Deep Quarry
    ru: Глубокий Карьер
    gen: Глубокого Карьера
    terrain: mountains
    at: [0.0, -1.73]
    borders: [18, 24]
    capacity: 1250
    resource: 2
  18:
    en: Wind Barrens
    ru: Ветреная Пустошь
    gen: Ветреной Пустоши
    acc: Ветреную Пустошь
    terrain: steppe
    at: [-1.0, -1.73]
    borders: [19, 25]
    capacity: 1000
    resource: 1
  19:
    en: Old Aerodrome
    ru: Старый Аэродром
    gen: Старого Аэродрома
    terrain: plains
    at: [-1.5, -0.87]
    borders: [25]
    capacity: 1250
    resource: 2
  20:
    en: Fort Aurora
    ru: Форт Аврора
    gen: Форта Аврора
    terrain: city
    at: [-2.5, 0.87]
    capacity: 2000
    resource: 2
  21:
    en: Anvil Keep
    ru: Бастион Наковальня
    gen: Бастиона Наковальня
    terrain: mountains
    at: [-0.5, 2.6]
    capacity: 2000
    resource: 2
  22:
    en: Camp Mirage
    ru: Лагерь Мираж
    gen: Лагеря Мираж
    terrain: desert
    at: [2.0, 1.73]
    capacity: 2000
    resource: 2
  23:
    en: Port Sorrow
    ru: Порт Скорби
    gen: Порта Скорби
    terrain: city
    at: [2.5, -0.87]
    capacity: 2000
    resource: 2
  24:
    en: Thorn Redoubt
    ru: Терновый Редут
    gen: Тернового Редута
    terrain: forest
    at: [0.5, -2.6]
    capacity: 2000
    resource: 2
  25:
    en: Dusk Citadel
    ru: Закатная Цитадель
    gen: Закатной Цитадели
    acc: Закатную Цитадель
    terrain: hills
    at: [-2.0, -1.73]
    capacity: 2000
    resource: 2
