# Карта. До старта меняйте её свободно, после — только через `sss amend rules`.
format: 1
# Five plots by five, with a faction's starting plot in the middle of each edge.
homes: {nordgard: 3, wildland: 11, underland: 15, desertwind: 23}
plots:
  1:
    en: Frostpine
    ru: Стылый Бор
    gen: Стылого Бора
    terrain: forest
    at: [0, 0]
    borders: [2, 6]
  2:
    en: Gull Cliffs
    ru: Чаячьи Скалы
    gen: Чаячьих Скал
    terrain: hills
    at: [1, 0]
    borders: [3, 7]
  3:
    en: Northgate
    ru: Северные Врата
    gen: Северных Врат
    terrain: city
    at: [2, 0]
    borders: [4, 8]
  4:
    en: Silver Pass
    ru: Серебряный Перевал
    gen: Серебряного Перевала
    terrain: mountains
    at: [3, 0]
    borders: [5, 9]
  5:
    en: Rimepeak
    ru: Инеевый Пик
    gen: Инеевого Пика
    terrain: mountains
    at: [4, 0]
    borders: [10]
  6:
    en: Wolfwood
    ru: Волчья Чаща
    gen: Волчьей Чащи
    acc: Волчью Чащу
    terrain: forest
    at: [0, 1]
    borders: [7, 11]
  7:
    en: Millers' Ford
    ru: Мельничный Брод
    gen: Мельничного Брода
    terrain: plains
    at: [1, 1]
    borders: [8, 12]
  8:
    en: Crown Road
    ru: Коронный Тракт
    gen: Коронного Тракта
    terrain: plains
    at: [2, 1]
    borders: [9, 13]
  9:
    en: Old Mines
    ru: Старые Копи
    gen: Старых Копей
    terrain: hills
    at: [3, 1]
    borders: [10, 14]
  10:
    en: Echo Gorge
    ru: Гулкое Ущелье
    gen: Гулкого Ущелья
    terrain: mountains
    at: [4, 1]
    borders: [15]
  11:
    en: Wild Haven
    ru: Дикая Гавань
    gen: Дикой Гавани
    acc: Дикую Гавань
    terrain: forest
    at: [0, 2]
    borders: [12, 16]
  12:
    en: Heron Marsh
    ru: Цаплина Топь
    gen: Цаплиной Топи
    acc: Цаплину Топь
    terrain: swamp
    at: [1, 2]
    borders: [13, 17]
  13:
    en: Fallen Capital
    ru: Павшая Столица
    gen: Павшей Столицы
    acc: Павшую Столицу
    terrain: ruins
    at: [2, 2]
    borders: [14, 18]
  14:
    en: Grey Barrows
    ru: Седые Курганы
    gen: Седых Курганов
    terrain: hills
    at: [3, 2]
    borders: [15, 19]
  15:
    en: Whispering Deep
    ru: Шепчущий Провал
    gen: Шепчущего Провала
    terrain: mountains
    at: [4, 2]
    borders: [20]
  16:
    en: Reed Delta
    ru: Камышовая Дельта
    gen: Камышовой Дельты
    acc: Камышовую Дельту
    terrain: swamp
    at: [0, 3]
    borders: [17, 21]
  17:
    en: Amber Fields
    ru: Янтарные Поля
    gen: Янтарных Полей
    terrain: plains
    at: [1, 3]
    borders: [18, 22]
  18:
    en: Caravan Cross
    ru: Караванный Перекрёсток
    gen: Караванного Перекрёстка
    terrain: steppe
    at: [2, 3]
    borders: [19, 23]
  19:
    en: Broken Aqueduct
    ru: Разбитый Акведук
    gen: Разбитого Акведука
    terrain: ruins
    at: [3, 3]
    borders: [20, 24]
  20:
    en: Ash Hollow
    ru: Пепельный Лог
    gen: Пепельного Лога
    terrain: hills
    at: [4, 3]
    borders: [25]
  21:
    en: Salt Shore
    ru: Солёный Берег
    gen: Солёного Берега
    terrain: steppe
    at: [0, 4]
    borders: [22]
  22:
    en: Last Well
    ru: Последний Колодец
    gen: Последнего Колодца
    terrain: desert
    at: [1, 4]
    borders: [23]
  23:
    en: Red Tents
    ru: Красные Шатры
    gen: Красных Шатров
    terrain: desert
    at: [2, 4]
    borders: [24]
  24:
    en: Singing Dunes
    ru: Поющие Барханы
    gen: Поющих Барханов
    terrain: desert
    at: [3, 4]
    borders: [25]
  25:
    en: Glass Waste
    ru: Стеклянная Пустошь
    gen: Стеклянной Пустоши
    acc: Стеклянную Пустошь
    terrain: desert
    at: [4, 4]
