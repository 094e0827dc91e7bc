# A player is always «фракция» and a force always «отряд», so no sentence depends on a player's gender.
theme:
  opening: Дела державные
  works: Стройки
  marches: В походе
  war: Мечом
  musters: Набор войск
  talks: Словом

ending:
  last_capital: Над всеми столицами реет одно знамя. Побеждает {winners:player}.
  round_limit: Последний раунд окончен. Величайшей державой {winners|правит|правят|правят} {winners:player}.

event:
  founded:
    - Фракция «{player:player}» подняла знамя над столицей на клетке {at:hex}.
    - Город на клетке {at:hex} присягнул фракции «{player:player}».
  round_opened:
    - "Кости определили очерёдность: {order}."
    - "Глашатаи объявили порядок ходов: {order}."
  income:
    - "Казначеи фракции «{player:player}» собрали {parts}[, всего {total}]."
    - "Сборщики привезли фракции «{player:player}» {parts}[, всего {total}]."
    - "Фракция «{player:player}» получила {parts}[, всего {total}]."
  starving:
    - До отряда фракции «{player:player}» на клетке {at:hex} ({troops:unit}) не дошёл хлеб, и он перестал слушать приказы.
    - "Амбары фракции «{player:player}» опустели: отряд на клетке {at:hex} ({troops:unit}) остался голодным и не двигается с места."
  fed: Обозы наконец дошли до клетки {at:hex}, и отряд ({troops:unit}) снова служит фракции «{player:player}».
  deserted: Так и не дождавшись хлеба, отряд на клетке {at:hex} ({troops:unit}) обратил оружие против фракции «{player:player}».
  gate_repaired: Враг ушёл от стен, и плотники фракции «{player:player}» починили ворота на клетке {at:hex}.
  raiders: >-
    Молва о золоте фракции «{player:player}» разошлась далеко. На клетке {origin:hex} встали лагерем разбойники
    ({troops:unit}) и поглядывают на столицу.
  built:
    - Фракция «{player:player}» построила {building:building.acc} на клетке {at:hex}.
    - Люди фракции «{player:player}» заложили {building:building.acc} на клетке {at:hex}.
    - На клетке {at:hex} {building:building?вырос|выросла} {building:building} фракции «{player:player}».
    - Постройка {building:building.gen} на клетке {at:hex} обошлась фракции «{player:player}» в {gold} {gold|золотой|золотых|золотых}.
  fort_built: Фракция «{player:player}» обнесла казарму на клетке {at:hex} стенами и превратила её в форт.
  demolished: Фракция «{player:player}» снесла {building:building.acc} на клетке {at:hex}.
  marched:
    - Отряд фракции «{player:player}» ({troops:unit}) перешёл с клетки {origin:hex} на клетку {target:hex}.
    - Отряд фракции «{player:player}» ({troops:unit}) снялся с клетки {origin:hex} и встал лагерем на клетке {target:hex}.
    - Дорога с клетки {origin:hex} привела отряд фракции «{player:player}» ({troops:unit}) на клетку {target:hex}.
  split: Фракция «{player:player}» выделила из взвода {parent} новый взвод {platoon} ({troops:unit}).
  merged: На клетке {at:hex} два взвода фракции «{player:player}» слились в один ({troops:unit}).
  battle_won:
    - "{^attacker} обрушился на {defender} на клетке {target:hex} и взял верх. Потери победителей — {attacker_dead}, побеждённых — {defender_dead}."
    - "На клетке {target:hex} {attacker} за {exchanges} {exchanges|обмен|обмена|обменов} ударами сломил {defender}. Потери победителей — {attacker_dead}, побеждённых — {defender_dead}."
    - "{^defender} не удержал клетку {target:hex}: его одолел {attacker}. Потери нападавших — {attacker_dead}, защитников — {defender_dead}."
  battle_lost:
    - "{^attacker} напал на {defender} на клетке {target:hex} и был разбит. Потери нападавших — {attacker_dead}, защитников — {defender_dead}."
    - "На клетке {target:hex} {defender} устоял, когда на него пошёл {attacker}. Потери нападавших — {attacker_dead}, защитников — {defender_dead}."
  battle_drawn: >-
    {^attacker} и {defender} сошлись на клетке {target:hex}, но поле не осталось ни за кем. Потери
    нападавших — {attacker_dead}, защитников — {defender_dead}.
  assault_won:
    - "{^attacker} взял приступом крепость на клетке {target:hex} и одолел {defender}. Потери победителей — {attacker_dead}."
    - "Стены на клетке {target:hex} не спасли {defender}: {attacker} ворвался внутрь. Потери победителей — {attacker_dead}."
  assault_lost:
    - "{^attacker} разбился о стены на клетке {target:hex}, где стоял {defender}. Потери нападавших — {attacker_dead}, гарнизона — {defender_dead}."
    - "{^defender} отстоял крепость на клетке {target:hex}, которую штурмовал {attacker}. Потери нападавших — {attacker_dead}, гарнизона — {defender_dead}."
  assault_drawn: >-
    {^attacker} штурмовал крепость на клетке {target:hex}, где стоял {defender}, но день не принёс победы никому.
    Потери нападавших — {attacker_dead}, гарнизона — {defender_dead}.
  volley:
    - "{^attacker} обстрелял {defender} на клетке {target:hex}: урон — {dealt}[, убитых — {defender_dead}].[ Урон от ответного залпа — {taken}.]"
    - "{^attacker} осыпал стрелами {defender} на клетке {target:hex}: урон — {dealt}[, убитых — {defender_dead}].[ Урон от ответного залпа — {taken}.]"
  hit_and_run: >-
    {^attacker} налетел на {defender} на клетке {target:hex} и тут же умчался прочь: урон — {dealt}[,
    убитых — {defender_dead}][, ответный урон — {taken}].
  gate_broken: Ворота на клетке {at:hex} рухнули под ударами.
  routed:
    - Без офицера {force} дрогнул и бежал на клетку {target:hex}.
    - "{^force} бросился врассыпную и опомнился лишь на клетке {target:hex}."
  retreated:
    - "{^force} в полном порядке отошёл на клетку {target:hex}."
    - Протрубили рога, и {force} отступил на клетку {target:hex}.
  scattered: "{^force} разбежался с клетки {origin:hex}, и больше его не видели."
  promoted: За славную победу один из бойцов взвода {platoon} фракции «{player:player}» произведён в офицеры.
  leader_taken: На клетке {at:hex} {leader} попал в плен к фракции «{player:player}».
  leader_slain: На клетке {at:hex} {leader} не дождался пощады.
  leader_saved: На клетке {at:hex} {leader} пережил свой взвод и остался ждать нового.
  captured:
    - "Фракция «{player:player}» отняла у фракции «{enemy:player}» {building:building.acc} на клетке {at:hex}."
    - "{^building:building} фракции «{enemy:player}» на клетке {at:hex} {building:building?сменил|сменила} хозяина: здесь стала распоряжаться фракция «{player:player}»."
  destroyed:
    - "Фракция «{player:player}» предала огню {building:building.acc} фракции «{enemy:player}» на клетке {at:hex}."
    - От {building:building.gen} фракции «{enemy:player}» на клетке {at:hex} фракция «{player:player}» оставила одно пепелище.
  fort_fell: >-
    Крепость на клетке {at:hex} перешла от фракции «{enemy:player}» к фракции «{player:player}»[, а с нею и
    {spoils|здание на клетке|здания на клетках|здания на клетках} {spoils:hex}].
  capital_fell: "Фракция «{player:player}» взяла столицу фракции «{enemy:player}» на клетке {at:hex}[ и всю казну: {gold} {gold|золотой|золотых|золотых}]."
  plundered: "{^force} разграбил казну фракции «{player:player}» на клетке {at:hex} и скрылся, унеся {gold} {gold|золотой|золотых|золотых}."
  eliminated: У фракции «{player:player}» не осталось ни войск, ни казарм, и она выбыла из войны.
  trained:
    - "Фракция «{player:player}» набрала пополнение на клетке {at:hex}: {troops:unit}."
    - "На клетке {at:hex} под знамёна фракции «{player:player}» встало пополнение: {troops:unit}."
    - "На клетке {at:hex} закончили учёбу новые бойцы фракции «{player:player}»: {troops:unit}."
  officer_hired:
    - Фракция «{player:player}» поставила во главе взвода {platoon} бывалого офицера.
    - На клетку {at:hex} прибыл офицер и принял взвод {platoon} фракции «{player:player}».
  wizard_hired: На службу фракции «{player:player}» во взвод {platoon} поступил волшебник; его умение — {skill:skill}.
  reinstated: "{^leader} вернулся в строй во взводе {platoon}."
  healed: На клетке {at:hex} поставили на ноги раненых из взвода {platoon} фракции «{player:player}».
  hired:
    - "Послы фракции «{player:player}» привлекли на свою сторону {force} на клетке {target:hex}{gold?|, не потратив ни монеты}[ за {gold} {gold|золотой|золотых|золотых}]."
    - "На клетке {target:hex} {force} пошёл на службу фракции «{player:player}»{gold?| ради одной славы}[ за {gold} {gold|золотой|золотых|золотых}]."
  lured: "На клетке {target:hex} {force} переметнулся к фракции «{player:player}»{gold?| за одни посулы}[ за {gold} {gold|золотой|золотых|золотых}]."
  parley_failed:
    - "Послы фракции «{player:player}» вернулись с клетки {target:hex} ни с чем: {force} {gold?запросил|не стал их слушать}[ {gold} {gold|золотой|золотых|золотых}, получил отказ] и теперь враждебен."
    - "Фракция «{player:player}» и {force} на клетке {target:hex} начали с переговоров, а кончили бранью[: не сошлись на цене в {gold} {gold|золотой|золотых|золотых}]."
  reclaimed: Фракция «{player:player}» заплатила {gold} {gold|золотой|золотых|золотых} и вернула свой отряд на клетке {at:hex} ({troops:unit}).
  offered: "Фракция «{player:player}» направила фракции «{partner:player}» предложение № {offer}: {terms}."
  offer_lapsed: Фракция «{player:player}» оставила без ответа предложение № {offer} от фракции «{partner:player}».
  offer_withdrawn: Фракция «{player:player}» отозвала предложение № {offer}, сделанное фракции «{partner:player}».
  agreed: "Фракция «{player:player}» приняла условия фракции «{partner:player}»: {terms}."
  allied: Фракции «{player:player}» и «{partner:player}» заключили союз.
  alliance_ended: Фракция «{player:player}» разорвала союз с фракцией «{partner:player}».

headline:
  starving: Голод в войске фракции «{player:player}»
  deserted: Голодный бунт в войске фракции «{player:player}»
  raiders: Разбойники у столицы фракции «{player:player}»
  built: "{player:player} строит {building:building.acc}"
  fort_built: "{player:player} возводит форт"
  battle_won: "[{player:player}]{player?|Вольный отряд} разбивает [войско фракции «{enemy:player}»]{enemy?|вольный отряд}"
  battle_lost: "[{enemy:player}]{enemy?|Вольный отряд} отбивает натиск [фракции «{player:player}»]{player?|вольного отряда}"
  battle_drawn: "[{player:player}]{player?|Вольный отряд} и [{enemy:player}]{enemy?|вольный отряд} бьются без победителя"
  assault_won: Крепость фракции «{enemy:player}» взята приступом
  assault_lost: Стены фракции «{enemy:player}» устояли
  assault_drawn: Штурм крепости фракции «{enemy:player}»
  hit_and_run: Налёт конницы фракции «{player:player}»
  promoted: Новый герой в войске фракции «{player:player}»
  leader_taken: "{^leader} в плену"
  leader_slain: "{^leader} погиб"
  captured: "{player:player} захватывает {building:building.acc} фракции «{enemy:player}»"
  destroyed: "{player:player} сжигает {building:building.acc} фракции «{enemy:player}»"
  capital_fell: "{player:player} берёт столицу фракции «{enemy:player}»"
  plundered: Казна фракции «{player:player}» разграблена
  eliminated: "{player:player} выбывает из войны"
  officer_hired: "{player:player} нанимает офицера"
  wizard_hired: "{player:player} нанимает волшебника"
  hired: "{player:player} нанимает вольный отряд"
  lured: "{player:player} переманивает чужой отряд"
  reclaimed: "{player:player} выкупает перебежчиков"
  agreed: "{player:player} и {partner:player} заключают сделку"
  allied: "{player:player} и {partner:player} заключают союз"
  alliance_ended: "{player:player} разрывает союз с фракцией «{partner:player}»"
