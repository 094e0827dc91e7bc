# Order lines as forum players type them, each with its meaning in a position of positions.py.
# Model-labelled: a language model wrote the lines and the labels, without sight of the reader.
# This part is for working on the reader.
# `means: []` is a pass. A seeded shuffle split one set into seen.yaml and unseen.yaml.

realm:
  - line: "сбор еды 7"
    means: [gather_food: 7]
  - line: "Пятерых работников отправляю на сбор еды"
    means: [gather_food: 5]
  - line: "на еду 8 амн"
    means: [gather_food: 8]
  - line: "Все АМН на еду"
    means: [gather_food: 13]
  - line: "еду собираем всеми"
    means: [gather_food: 13]
  - line: "Сбор еды (4 АМН)"
    means: [gather_food: 4]
  - line: "Пусть крестьяне собирают еду, 10 АМН"
    means: [gather_food: 10]
  - line: "фармлю еду 6 амн))"
    means: [gather_food: 6]
  - line: "Повелеваю собрать урожай силами 7 АМН."
    means: [gather_food: 7]
  - line: "сбор еды-5амн"
    means: [gather_food: 5]
  - line: "4 амн на ресы"
    means: [gather_raw: 4]
  - line: "собираем ресурсы 5"
    means: [gather_raw: 5]
  - line: "Всех работников на добычу сырья"
    means: [gather_raw: 13]
  - line: "Отправлю 7 АМН собирать ресурсы"
    means: [gather_raw: 7]
  - line: "Сбор ресурсов - сколько получится"
    means: [gather_raw: 13]
  - line: "сбор ресурсв 4 амн"
    means: [gather_raw: 4]
  - line: "6 на еду, 7 на сырье"
    means: [gather_food: 6, gather_raw: 7]
  - line: "Сбор еды 8, остальных на ресурсы"
    means: [gather_food: 8, gather_raw: 5]
  - line: "Сбор еды - 5 АМН; сбор ресурсов - 5 АМН"
    means: [gather_food: 5, gather_raw: 5]
  - line: "еда 7 / ресы 6"
    means: [gather_food: 7, gather_raw: 6]
  - line: "налоги + засада 3 пех"
    means: [tax: {}, ambush: {infantry: 3}]
  - line: "3. Соберу-ка я налоги :)"
    means: [tax: {}]
  - line: "Провожу перепись"
    means: [census: {}]
  - line: "Засаливаю 6 еды"
    means: [salt: 6]
  - line: "засол 10 еды"
    means: [salt: 10]
  - line: "Солим четыре еды впрок"
    means: [salt: 4]
  - line: "Тренирую трёх пехотинцев"
    means: [train: {infantry: 3}]
  - line: "треню 2 пех"
    means: [train: {infantry: 2}]
  - line: "Обучаю 1 конницу"
    means: [train: {cavalry: 1}]
  - line: "Тренировка: 2 пехоты и 1 конница"
    means: [train: {infantry: 2, cavalry: 1}]
  - line: "Обучить двух всадников"
    means: [train: {cavalry: 2}]
  - line: "Тренируем одну конную пехоту"
    means: [train: {mounted_infantry: 1}]
  - line: "тренировка 3 пехоты (-3 сырья, -3 АМН)"
    means: [train: {infantry: 3}]
  - line: "2 пехоты в тренировку"
    means: [train: {infantry: 2}]
  - line: "Буду тренировать 4 пехоты"
    means: [train: {infantry: 4}]
  - line: "Тренирую пехоту, 2 шт."
    means: [train: {infantry: 2}]
  - line: "Ускоренно тренирую 2 пехоты"
    means: [rush_training: {infantry: 2}]
  - line: "ускоренная тренировка одной конницы"
    means: [rush_training: {cavalry: 1}]
  - line: "Тренирую 2 пехоты, остальные АМН на еду"
    means: [train: {infantry: 2}, gather_food: {}]
  - line: "Нанимаю трёх наёмников-пехотинцев"
    means: [hire: {merc_infantry: 3}]
  - line: "найм 2 пехоты"
    means: [hire: {merc_infantry: 2}]
  - line: "Нанять 2 пехоты и 1 конную пехоту"
    means: [hire: {merc_infantry: 2, merc_mounted_infantry: 1}]
  - line: "беру в найм 4 пех за 4 голды"
    means: [hire: {merc_infantry: 4}]
  - line: "Набег на Зеленолесье тремя пехотинцами"
    means: [raid: {target: 1, troops: {infantry: 3}}]
  - line: "Совершаю набег на земли Всеслава: 4 пехоты, 1 конница"
    means: [raid: {target: 1, troops: {infantry: 4, cavalry: 1}}]
  - line: "2 конницы идут в набег на Железногорье"
    means: [raid: {target: 3, troops: {cavalry: 2}}]
  - line: "Набег на 3 землю, 3 пех + 2 кон"
    means: [raid: {target: 3, troops: {infantry: 3, cavalry: 2}}]
  - line: "На территорию №1 набег, две пехоты"
    means: [raid: {target: 1, troops: {infantry: 2}}]
  - line: "Пойдём набегом на Железногорье, 4 пехотинца >:)"
    means: [raid: {target: 3, troops: {infantry: 4}}]
  - line: "1. Набег: цель - земля 1, войска - 2 пехоты, 2 конницы"
    means: [raid: {target: 1, troops: {infantry: 2, cavalry: 2}}]
  - line: "Ратибор лично ведёт 2 конницы в набег на Зеленолесье"
    means: [raid: {target: 1, troops: {cavalry: 2}, lord: true}]
  - line: "Рейд на Железногорье, 2 конницы"
    means: [deep_raid: {target: 3, troops: {cavalry: 2}}]
  - line: "Набег с моря на Старую Пущу, 3 пехоты"
    means: [sea_raid: {target: 7, troops: {infantry: 3}}]
  - line: "Атакую Зеленолесье: 6 пехоты и 2 конницы"
    means: [attack: {target: 1, troops: {infantry: 6, cavalry: 2}}]
  - line: "Нападаю на Марфу всей пехотой"
    means: [attack: {target: 3, troops: {infantry: 6}}]
  - line: "атака на 1, 5 пех"
    means: [attack: {target: 1, troops: {infantry: 5}}]
  - line: "Иду войной на дом Орловых, 4 пехоты, 2 конницы, во главе с лордом"
    means: [attack: {target: 3, troops: {infantry: 4, cavalry: 2}, lord: true}]
  - line: "Атаковать Всеслава пятью пехотинцами, без лорда"
    means: [attack: {target: 1, troops: {infantry: 5}}]
  - line: "Атака на Железногорье, 6 пехоты, тактика: обход"
    means: [attack: {target: 3, troops: {infantry: 6}, plan: {land_tactics: [outflank]}}]
  - line: "Нападём на Глеба, 4 пех 2 кон, в бою сначала прорыв, затем охват"
    means: [attack: {target: 1, troops: {infantry: 4, cavalry: 2}, plan: {land_tactics: [breakthrough, envelop]}}]
  - line: "Шесть пехотинцев атакуют землю номер 3"
    means: [attack: {target: 3, troops: {infantry: 6}}]
  - line: "Атакую с моря Старую Пущу, 2 корабля и 5 пехоты"
    means: [sea_attack: {target: 7, troops: {ship: 2, infantry: 5}}]
  - line: "Все войска в засаду"
    means: [ambush: {}]
  - line: "Сидим в засаде всей армией"
    means: [ambush: {}]
  - line: "Четыре пехотинца устраивают засаду"
    means: [ambush: {infantry: 4}]
  - line: "Вся пехота — в засаду."
    means: [ambush: {infantry: 6}]
  - line: "3 пехоты в засаду, 3 пехоты в набег на Железногорье"
    means: [ambush: {infantry: 3}, raid: {target: 3, troops: {infantry: 3}}]
  - line: "Созываю 2 ополченцев"
    means: [call_militia: 2]
  - line: "Засылаю шпиона к Марфе"
    means: [plant_spy: 3]
  - line: "шпиона в Железногорье"
    means: [plant_spy: 3]
  - line: "Внедряю шпиона на землю 7 (2 золотых)"
    means: [plant_spy: 7]
  - line: "Внедрение шпиона в дом Орловых"
    means: [plant_spy: 3]
  - line: "разведка войск в Зеленолесье"
    means: [scout_troops: 1]
  - line: "Мой шпион разведывает ресурсы у Всеслава"
    means: [scout_resources: 1]
  - line: "Разведка ресов на 1"
    means: [scout_resources: 1]
  - line: "Разведать местность в Железногорье"
    means: [scout_terrain: 3]
  - line: "Ищу шпионов двумя пехотинцами"
    means: [spy_hunt: {infantry: 2}]
  - line: "Травлю Всеслава"
    means: [poison: gleb]
  - line: "Заказываю отравление Льва (2 зол)"
    means: [poison: marfa]
  - line: "Убить сына Глеба"
    means: [kill_son: gleb-3]
  - line: "Подсылаю убийц к сыну Густава"
    means: [kill_son: olga-3]
  - line: "Приставляю к лорду 2 пехоты охраны"
    means: [guard: {infantry: 2}]
  - line: "Отправляю Глебу 5 еды"
    means: [trade: {house: gleb, goods: {food: 5}}]
  - line: "Марфе 3 золота передаю"
    means: [trade: {house: marfa, goods: {gold: 3}}]
  - line: "Шлю лорду Льву 4 сырья и 1 железо"
    means: [trade: {house: marfa, goods: {raw: 4, iron: 1}}]
  - line: "кидаю глебу 2 голды"
    means: [trade: {house: gleb, goods: {gold: 2}}]
  - line: "Отдаю всё железо Марфе"
    means: [trade: {house: marfa, goods: {iron: 2}}]
  - line: "Передать дому Волковых 2 пехоты"
    means: [trade: {house: gleb, troops: {infantry: 2}}]
  - line: "Покупаю у Гильдии 2 золота за еду"
    means: [guild_trade: {buy: {gold: 2}, pay: food}]
  - line: "Меняю в Гильдии 10 сырья на 2 золотых"
    means: [guild_trade: {buy: {gold: 2}, pay: raw}]
  - line: "продаю гильдии 15 еды за 3 золота"
    means: [guild_trade: {buy: {gold: 3}, pay: food}]
  - line: "Закрыть границу"
    means: [close_borders: {}]
  - line: "границы на замок"
    means: [close_borders: {}]
  - line: "Закрываем границы и собираем налоги"
    means: [close_borders: {}, tax: {}]
  - line: "Прокладываю торговый маршрут в Далёкие Земли"
    means: [open_route: far]
  - line: "Открываю торговый путь до Корабельного Бора"
    means: [open_route: 5]
  - line: "построить лагерь убийц"
    means: [build: assassin_camp]
  - line: "Покупаю противоядие"
    means: [buy_antidote: {}]
  - line: "Купить жетон откупа за 3 золотых"
    means: [buy_payoff: {}]
  - line: "Покупаю предателя в армии Марфы"
    means: [buy_traitor: marfa]
  - line: "Плыву в Янтарное море двумя кораблями"
    means: [sail: {target: amber, troops: {ship: 2}}]
  - line: "Женю сына на дочери Глеба"
    means: [wedding: gleb-4]
  - line: "Играем свадьбу: мой сын и дочь Густава"
    means: [wedding: olga-4]
  - line: "Пропускаю ход"
    means: []
  - line: "Gather food with 6 workers"
    means: [gather_food: 6]
  - line: "5 apm on food"
    means: [gather_food: 5]
  - line: "I'll put eight workers on food"
    means: [gather_food: 8]
  - line: "Everyone gathers food"
    means: [gather_food: 13]
  - line: "1. Gathering food (4 APM)"
    means: [gather_food: 4]
  - line: "My peasants shall bring in the harvest, 9 workers."
    means: [gather_food: 9]
  - line: "gather raw 4"
    means: [gather_raw: 4]
  - line: "Three workers collect raw materials"
    means: [gather_raw: 3]
  - line: "Gather as many resources as possible"
    means: [gather_raw: 13]
  - line: "Train 2 infantry, then 7 workers to food :)"
    means: [train: {infantry: 2}, gather_food: 7]
  - line: "taxes"
    means: [tax: {}]
  - line: "We collect the taxes"
    means: [tax: {}]
  - line: "Taking a census (3 gold)"
    means: [census: {}]
  - line: "salt 8 food"
    means: [salt: 8]
  - line: "Train two infantry"
    means: [train: {infantry: 2}]
  - line: "I train 1 cav and 2 inf"
    means: [train: {cavalry: 1, infantry: 2}]
  - line: "Build a ship"
    means: [train: {ship: 1}]
  - line: "Rush 2 infantry"
    means: [rush_training: {infantry: 2}]
  - line: "Raid Greenholt with 3 infantry"
    means: [raid: {target: 1, troops: {infantry: 3}}]
  - line: "Send four infantry to raid Ironfell"
    means: [raid: {target: 3, troops: {infantry: 4}}]
  - line: "2 cavalry raid Lord Lev's land"
    means: [raid: {target: 3, troops: {cavalry: 2}}]
  - line: "I'm going to raid land 3 with 2 inf + 1 cav lol"
    means: [raid: {target: 3, troops: {infantry: 2, cavalry: 1}}]
  - line: "Attack Marfa with all my infantry"
    means: [attack: {target: 3, troops: {infantry: 6}}]
  - line: "I attack Greenholt with 5 infantry and 2 cavalry, my lord leads them"
    means: [attack: {target: 1, troops: {infantry: 5, cavalry: 2}, lord: true}]
  - line: "We march on House Volkov with six infantry!"
    means: [attack: {target: 1, troops: {infantry: 6}}]
  - line: "Attack Ironfell, 4 infantry, tactics: envelop then breakthrough"
    means: [attack: {target: 3, troops: {infantry: 4}, plan: {land_tactics: [envelop, breakthrough]}}]
  - line: "Raid Ironfell with 2 cavalry; the rest set an ambush"
    means: [raid: {target: 3, troops: {cavalry: 2}}, ambush: {}]
  - line: "Call up 3 militia"
    means: [call_militia: 3]
  - line: "Plant a spy in Ironfell"
    means: [plant_spy: 3]
  - line: "send a spy to Olga (2g)"
    means: [plant_spy: 7]
  - line: "My spy scouts the resources of Greenholt"
    means: [scout_resources: 1]
  - line: "Poison Vseslav >:)"
    means: [poison: gleb]
  - line: "I give 3 gold and 2 raw to Marfa"
    means: [trade: {house: marfa, goods: {gold: 3, raw: 2}}]
  - line: "Buy 1 gold from the Guild, paying in food"
    means: [guild_trade: {buy: {gold: 1}, pay: food}]
  - line: "Closing my borders"
    means: [close_borders: {}]
  - line: "Let's build a monastery"
    means: [build: monastery]
  - line: "buy an antidote pls"
    means: [buy_antidote: {}]
  - line: "Pass"
    means: []
  - line: "Не атакую Глеба"
    means: not an order
  - line: "Налоги в этот раз не собираю"
    means: not an order
  - line: "Набега на Марфу не будет"
    means: not an order
  - line: "А сколько стоит тренировка 2 конниц?"
    means: not an order
  - line: "В прошлом раунде я тренировал 2 пехоты"
    means: not an order
  - line: "Глеб атаковал меня 5 пехотами"
    means: not an order
  - line: "Марфа собирает налоги каждый ход, вот жадина"
    means: not an order
  - line: "Зря я тогда отправил Ольге 3 золота"
    means: not an order
  - line: "Ольга закрыла границы"
    means: not an order
  - line: "Никаких набегов на Зеленолесье!"
    means: not an order
  - line: "Всем привет, извините что поздно"
    means: not an order
  - line: "Шпиона к Ольге засылать не буду"
    means: not an order
  - line: "Don't raid Greenholt"
    means: not an order
  - line: "Should I train 2 infantry?"
    means: not an order
  - line: "Gleb raided me with 3 cavalry last round"
    means: not an order
  - line: "can i hire 2 cavalry here"
    means: not an order
  - line: "Last turn I gathered food with 6 workers"
    means: not an order
  - line: "no ambush this time"
    means: not an order
  - line: "Сбор ресурсов 3 АМН (ожидаю 3 сырья)"
    means: [gather_raw: 3]
  - line: "Конницу (2) отправляю в набег на Марфу"
    means: [raid: {target: 3, troops: {cavalry: 2}}]
  - line: "Нанимаю пехотинца"
    means: [hire: {merc_infantry: 1}]
  - line: "Оставляю в засаде 2 конницы"
    means: [ambush: {cavalry: 2}]
  - line: "• Сбор налогов 💰"
    means: [tax: {}]
  - line: "шпион к густаву, ресы 2, еда 6 амн"
    means: [plant_spy: 7, gather_raw: 2, gather_food: 6]
  - line: "Ополчение: созываю одного"
    means: [call_militia: 1]
  - line: "Put 4 workers on gathering resources please"
    means: [gather_raw: 4]
  - line: "Lord Ratibor trains three cavalry"
    means: [train: {cavalry: 3}]
  - line: "Greenholt: raid, 4 infantry"
    means: [raid: {target: 1, troops: {infantry: 4}}]
  - line: "3 inf in ambush"
    means: [ambush: {infantry: 3}]
  - line: "Hire 2 infantry (2 gold)"
    means: [hire: {merc_infantry: 2}]
after_a_round:
  - line: "повторяю прошлый раунд"
    means: [gather_food: 6, gather_raw: 4]
  - line: "Всё как в прошлый раз"
    means: [gather_food: 6, gather_raw: 4]
  - line: "Как в прошлом раунде, плюс шпион к Ольге"
    means: [gather_food: 6, gather_raw: 4, plant_spy: 7]
  - line: "Same as last round"
    means: [gather_food: 6, gather_raw: 4]
besieging:
  - line: "Делаю подкоп под Зеленолесье (5 сырья)"
    means: [sap: 1]
  - line: "Снимаю осаду"
    means: [lift_siege: 1]
  - line: "Lift the siege of Greenholt"
    means: [lift_siege: 1]
  - line: "keep sapping"
    means: [sap: 1]
  - line: "Осаду не снимаю"
    means: not an order
besieged:
  - line: "Лью горящую смолу"
    means: [pitch: {}]
  - line: "Переходим на сухой паёк"
    means: [rations: {}]
  - line: "Вырываюсь из осады"
    means: [breakout: {}]
  - line: "Сдаюсь, капитуляция :("
    means: [surrender: {}]
  - line: "We break out of the siege"
    means: [breakout: {}]
founding:
  - line: "Род: Наёмники; кубики: 2 в Торговую Гильдию, 2 в Теневую, 1 Знахарям"
    means: [lineage: {origin: merc, pools: {trade: 2, shadow: 2, healer: 1}}]
  - line: "Стартовая земля - 7, навык лорда - Долгожитель"
    means: [found_house: {lands: [7], skill: long_lived}]
  - line: "Name: Edmund, skill: Admiral, land: Mastwood"
    means: [found_house: {name: Edmund, skill: admiral, lands: [5]}]
first_edition:
  - line: "Сбор еды - выделяю 6 МН"
    means: [gather_food: 6]
  - line: "Ресурсы собирают 5 МН"
    means: [gather_raw: 5]
  - line: "Всё население на сбор еды"
    means: [gather_food: 14]
  - line: "Набег - 3 Пехоты и 2 конницы на территорию №1"
    means: [raid: {target: 1, troops: {infantry: 3, cavalry: 2}}]
  - line: "В засаду сажаю 2 пехоты"
    means: [ambush: {infantry: 2}]
  - line: "Разведка войск - территория №1"
    means: [scout_troops: 1]
  - line: "Внедряю шпиона на территорию №3"
    means: [plant_spy: 3]
  - line: "Торговля - покупаю 1 золото у Торговой гильдии за ресурсы."
    means: [guild_trade: {buy: {gold: 1}, pay: raw}]
  - line: "Обучаем двух пехотинцев и корабль"
    means: [train: {infantry: 2, ship: 1}]
  - line: "Ten workers gather food, four gather resources"
    means: [gather_food: 10, gather_raw: 4]
  - line: "Sending Lord Lev 5 food by land"
    means: [trade: {house: marfa, goods: {food: 5}}]
  - line: "Почему мой набег на территорию №3 не прошёл?"
    means: not an order
borders:
  - line: "Иду в Серебряный Перевал"
    means: [move: 4]
  - line: "ход на 8"
    means: [move: 8]
  - line: "Выдвигаемся на Коронный Тракт!"
    means: [move: 8]
  - line: "Перехожу на Чаячьи Скалы, боя избегаю"
    means: [move: {to: 2, avoid_battle: true}]
  - line: "Строю баррикады"
    means: [barricade: {}]
  - line: "пасую"
    means: [pass: {}]
  - line: "I go to plot 2"
    means: [move: 2]
  - line: "Put up barricades"
    means: [barricade: {}]
  - line: "Глеб пошёл на Коронный Тракт?"
    means: not an order
warfront:
  - line: "Двигаюсь в Ржавую Долину"
    means: [move: 8]
  - line: "Атакую провинцию 9"
    means: [attack: 9]
  - line: "Окапываемся"
    means: [fortify: {}]
  - line: "Предлагаю Глебу союз"
    means: [alliance: gleb]
  - line: "нейтралитет с Глебом"
    means: [neutrality: gleb]
  - line: "Advance into Rust Valley"
    means: [move: 8]
  - line: "We attack Signal Hill"
    means: [attack: 9]
  - line: "move to 8, then fortify"
    means: [move: 8, fortify: {}]
  - line: "Offer Gleb a secret alliance"
    means: [alliance: {with: gleb, secret: true}]
  - line: "I am not attacking Signal Hill"
    means: not an order
sword:
  - line: "Набираю 3 новобранцев"
    means: [train: {levy: 3}]
  - line: "нанять двух лучников в столице"
    means: [train: {archer: 2}]
  - line: "Первым взводом строю ферму"
    means: [build: {building: farm, platoon: 1}]
  - line: "Взвод 2 атакует клетку 305"
    means: [attack: {platoon: 2, target: 305}]
  - line: "Нанимаю офицера во 2 взвод"
    means: [hire_officer: 2]
  - line: "Platoon 2 marches to 307"
    means: [move: {platoon: 2, to: 307}]
