# Order lines as forum players type them, each with its meaning in a position of positions.py.
# Model-labelled: a language model wrote the lines and the labels, without sight of the reader.
# This part is for the score alone: whoever works on the reader must not read it.
# `means: []` is a pass. A seeded shuffle split one set into seen.yaml and unseen.yaml.

realm:
  - line: "Собираю еду, 6 АМН"
    means: [gather_food: 6]
  - line: "1) Сбор еды — 5 АМН"
    means: [gather_food: 5]
  - line: "Выделяю на сбор еды девять АМН"
    means: [gather_food: 9]
  - line: "соберу еды на 3 амн"
    means: [gather_food: 3]
  - line: "Сбор еды: максимум"
    means: [gather_food: 13]
  - line: "Сбор жратвы - 6"
    means: [gather_food: 6]
  - line: "- еда: 9 АМН"
    means: [gather_food: 9]
  - line: "Маневр 2: сбор еды, выделяю 4 МН"
    means: [gather_food: 4]
  - line: "Добываю сырьё, 4 АМН"
    means: [gather_raw: 4]
  - line: "Сбор сырья — три АМН"
    means: [gather_raw: 3]
  - line: "2. Сбор ресурсов, 6 АМН"
    means: [gather_raw: 6]
  - line: "ресы собираю двумя амн"
    means: [gather_raw: 2]
  - line: "4 АМН на ресурсы, всё остальное на еду"
    means: [gather_raw: 4, gather_food: 9]
  - line: "Собираю еду (6 АМН) и сырьё (3 АМН)"
    means: [gather_food: 6, gather_raw: 3]
  - line: "Трое добывают сырьё, десять собирают еду"
    means: [gather_raw: 3, gather_food: 10]
  - line: "Налоги"
    means: [tax: {}]
  - line: "собрать налог"
    means: [tax: {}]
  - line: "Лорд Ратибор собирает подати"
    means: [tax: {}]
  - line: "Собираем налоги с населения"
    means: [tax: {}]
  - line: "перепись населения (3 зол.)"
    means: [census: {}]
  - line: "4) Тренировка войск — пехота х3"
    means: [train: {infantry: 3}]
  - line: "Строю корабль"
    means: [train: {ship: 1}]
  - line: "Построим 2 корабля"
    means: [train: {ship: 2}]
  - line: "Собираю налоги и тренирую конницу - 1"
    means: [tax: {}, train: {cavalry: 1}]
  - line: "Найму 1 конницу у наёмников (3 золота)"
    means: [hire: {merc_cavalry: 1}]
  - line: "набег на глеба 2 конями"
    means: [raid: {target: 1, troops: {cavalry: 2}}]
  - line: "Граблю Марфу, отправляю 5 пехоты"
    means: [raid: {target: 3, troops: {infantry: 5}}]
  - line: "Набег всей конницей на Льва"
    means: [raid: {target: 3, troops: {cavalry: 2}}]
  - line: "Набег на Волковых - 3 пехоты, лорд с ними"
    means: [raid: {target: 1, troops: {infantry: 3}, lord: true}]
  - line: "морской набег на Ольгу 4 пехотинцами"
    means: [sea_raid: {target: 7, troops: {infantry: 4}}]
  - line: "Набег на 5 с моря: 1 корабль, 2 пехоты"
    means: [sea_raid: {target: 5, troops: {ship: 1, infantry: 2}}]
  - line: "Всеми сухопутными войсками атакуем Железногорье"
    means: [attack: {target: 3, troops: {infantry: 6, cavalry: 2}}]
  - line: "АТАКА НА ЗЕЛЕНОЛЕСЬЕ 6 ПЕХОТЫ!!!"
    means: [attack: {target: 1, troops: {infantry: 6}}]
  - line: "Атака с моря на Густава - 4 пехоты"
    means: [sea_attack: {target: 7, troops: {infantry: 4}}]
  - line: "Ставлю в засаду 3 пехоты"
    means: [ambush: {infantry: 3}]
  - line: "засада 2 пех 1 кон"
    means: [ambush: {infantry: 2, cavalry: 1}]
  - line: "Набег на Глеба 2 конницами, остальные в засаде"
    means: [raid: {target: 1, troops: {cavalry: 2}}, ambush: {}]
  - line: "ополчение 3"
    means: [call_militia: 3]
  - line: "Призвать в ополчение двоих"
    means: [call_militia: 2]
  - line: "Отправлю лазутчика к лорду Густаву ;)"
    means: [plant_spy: 7]
  - line: "Разведываю войска Глеба"
    means: [scout_troops: 1]
  - line: "Разведка боевых маневров Глеба"
    means: [scout_orders: {target: 1, list: combat}]
  - line: "Отравить лорда Ольги"
    means: [poison: olga]
  - line: "1 пехотинца в охрану сыну"
    means: [guard: {troops: {infantry: 1}, ward: anna-3}]
  - line: "Дарю Всеславу десять мешков еды"
    means: [trade: {house: gleb, goods: {food: 10}}]
  - line: "Торговля: 6 еды Ольге морем"
    means: [trade: {house: olga, goods: {food: 6}, by_sea: true}]
  - line: "Куплю 3 еды у торговой гильдии за сырьё"
    means: [guild_trade: {buy: {food: 3}, pay: raw}]
  - line: "Возвожу монастырь (5 сырья, 5 АМН)"
    means: [build: monastery]
  - line: "1 корабль переходит в Кровавое море"
    means: [sail: {target: bloody, troops: {ship: 1}}]
  - line: "пас"
    means: []
  - line: "В этом раунде ничего не делаю"
    means: []
  - line: "food: 7 workers"
    means: [gather_food: 7]
  - line: "mats x5 apm"
    means: [gather_raw: 5]
  - line: "6 on food, the rest on raw materials"
    means: [gather_food: 6, gather_raw: 7]
  - line: "Gather food 5 and gather raw 8"
    means: [gather_food: 5, gather_raw: 8]
  - line: "training 3 inf"
    means: [train: {infantry: 3}]
  - line: "2) Train 4 infantry [4 raw, 4 APM]"
    means: [train: {infantry: 4}]
  - line: "Hire three mercenary infantry"
    means: [hire: {merc_infantry: 3}]
  - line: "hiring 1 merc cav"
    means: [hire: {merc_cavalry: 1}]
  - line: "raiding gleb w/ 2 cav"
    means: [raid: {target: 1, troops: {cavalry: 2}}]
  - line: "Raid Elderwood by sea with 3 infantry"
    means: [sea_raid: {target: 7, troops: {infantry: 3}}]
  - line: "atk 3 with 6 inf"
    means: [attack: {target: 3, troops: {infantry: 6}}]
  - line: "Attack Olga from the sea with 2 ships and 4 infantry"
    means: [sea_attack: {target: 7, troops: {ship: 2, infantry: 4}}]
  - line: "Ambush with 4 infantry"
    means: [ambush: {infantry: 4}]
  - line: "All troops lie in ambush"
    means: [ambush: {}]
  - line: "Scout Gleb's troops"
    means: [scout_troops: 1]
  - line: "Have Marfa's son killed"
    means: [kill_son: marfa-3]
  - line: "2 infantry guard my lord"
    means: [guard: {infantry: 2}]
  - line: "Send Gleb 4 food"
    means: [trade: {house: gleb, goods: {food: 4}}]
  - line: "Sail both ships to the Amber Sea"
    means: [sail: {target: amber, troops: {ship: 2}}]
  - line: "My son marries Gleb's daughter"
    means: [wedding: gleb-4]
  - line: "nothing this round"
    means: []
  - line: "Можно ли атаковать Железногорье 4 пехотами?"
    means: not an order
  - line: "Мастер, сбор еды 5 АМН даст мне сколько еды?"
    means: not an order
  - line: "Всеслав тренирует 3 конницы"
    means: not an order
  - line: "Кто отравил Льва?"
    means: not an order
  - line: "Спасибо за 5 еды, Глеб"
    means: not an order
  - line: "Марфа грозится напасть на Зеленолесье"
    means: not an order
  - line: "I won't collect taxes"
    means: not an order
  - line: "Marfa is building a monastery"
    means: not an order
  - line: "Кормимся: 11 АМН собирают еду"
    means: [gather_food: 11]
  - line: "Так, тренирую 1 пехоту и 1 корабль"
    means: [train: {infantry: 1, ship: 1}]
  - line: "Переведу Марфе пять золотых"
    means: [trade: {house: marfa, goods: {gold: 5}}]
  - line: "Transfer all my iron to Gleb"
    means: [trade: {house: gleb, goods: {iron: 2}}]
  - line: "tax + close borders"
    means: [tax: {}, close_borders: {}]
after_a_round:
  - line: "То же, что и в прошлый ход"
    means: [gather_food: 6, gather_raw: 4]
  - line: "repeat my last orders"
    means: [gather_food: 6, gather_raw: 4]
besieging:
  - line: "Штурмую Зеленолесье 4 пехотинцами"
    means: [assault: {troops: {infantry: 4}, target: 1}]
  - line: "на штурм! 2 пехоты"
    means: [assault: {troops: {infantry: 2}, target: 1}]
  - line: "Роем подкоп"
    means: [sap: 1]
  - line: "Держим осаду дальше"
    means: [wait: {}]
  - line: "Storm Greenholt with four infantry"
    means: [assault: {troops: {infantry: 4}, target: 1}]
besieged:
  - line: "Put everyone on short rations"
    means: [rations: {}]
  - line: "Глеб вчера штурмовал мои стены"
    means: not an order
founding:
  - line: "Имя лорда: Ратибор, навык: Полководец, земля: 3"
    means: [found_house: {name: Ратибор, skill: general, lands: [3]}]
  - line: "Беру Железногорье, навык Экономист"
    means: [found_house: {lands: [3], skill: economist}]
first_edition:
  - line: "8 мн еда, 6 мн ресурсы"
    means: [gather_food: 8, gather_raw: 6]
  - line: "Нападаю на третью территорию 5 пехотами"
    means: [attack: {target: 3, troops: {infantry: 5}}]
  - line: "Отправляю 3 ресурса Лорду Всеславу сушей"
    means: [trade: {house: gleb, goods: {raw: 3}}]
  - line: "нанимаю 1 конницу наемников"
    means: [hire: {merc_cavalry: 1}]
  - line: "Собираю налоги, закрываю границы"
    means: [tax: {}, close_borders: {}]
  - line: "Raid territory #3 with three infantry"
    means: [raid: {target: 3, troops: {infantry: 3}}]
  - line: "I'd like to train a cavalry"
    means: [train: {cavalry: 1}]
borders:
  - line: "Moving to Silver Pass"
    means: [move: 4]
warfront:
  - line: "Нападаем на Сигнальную Сопку"
    means: [attack: 9]
  - line: "Иду в 8 и укрепляюсь"
    means: [move: 8, fortify: {}]
sword:
  - line: "Взвод 1 идёт на 209"
    means: [move: {platoon: 1, to: 209}]
  - line: "Веду второй взвод на клетку 307"
    means: [move: {platoon: 2, to: 307}]
  - line: "Recruit four levies"
    means: [train: {levy: 4}]
  - line: "Attack hex 305 with platoon 2"
    means: [attack: {platoon: 2, target: 305}]
  - line: "Build a farm with platoon 1"
    means: [build: {building: farm, platoon: 1}]
  - line: "Глеб набрал 5 лучников"
    means: not an order
