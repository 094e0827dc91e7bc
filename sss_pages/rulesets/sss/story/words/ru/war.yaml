# More ways to tell the events of war, for a chronicle that knows what went before.
party: {_: {name: "{id:player}", gen: "{id:player.gen}", dat: "{id:player.dat}", acc: "{id:player.acc}", ins: "{id:player.ins}"}}
place: {_: {name: "{id:land}", gen: "{id:land.gen}", acc: "{id:land.acc}", at: "в {id:land.pre}"}}
men:
  _:
    name: "{id:num} {id|воин|воина|воинов}"
    gen: "{id:num.gen} {id|воина|воинов|воинов}"
    acc: "{id:num.alive} {id|воина|воинов|воинов}"
fallen:
  man: {name: воины, count: "{n:men}", count_gen: "{n:men.gen}", count_acc: "{n:men.acc}"}
  ship:
    name: корабли
    count: "{n:num} {n|корабль|корабля|кораблей}"
    count_gen: "{n:num.gen} {n|корабля|кораблей|кораблей}"
strangers:
  neutrals: {name: вольные жители, acc: вольные земли}
  barbarians: {name: варвары, acc: варваров}
  pirates: {name: пираты, acc: пиратов}
thread:
  war: {name: "[{nth_here:nth.f} ]война за {place:land.acc}"}
  frontier:
    sought:
      neutrals: "{side:player} и вольные земли"
      barbarians: "походы {side:player.gen} на варваров"
    came: {pirates: чёрные паруса}
note:
  # `side` and `foe` are in the genitive.
  losses:
    - "{if even foe_lost} Каждая сторона потеряла {lost:fallen.acc}."
    - "{if even foe_lost} Потери вышли равными: {lost:fallen} у тех и у других."
    - "{if even foe_lost} По потерям разошлись поровну: и те и другие лишились {lost:fallen.gen}."
    - "{if even foe_lost} Обеим сторонам бой стоил {lost:fallen.gen}."
    - "{if victors beaten} Победители потеряли {victors:fallen.acc}, побеждённые — {beaten:fallen.acc}."
    - "{if victors beaten} Проигравшие недосчитались {beaten:fallen.gen}, победители — {victors:fallen.gen}."
    - "{if victors beaten} Победа обошлась в {victors:fallen.acc}, поражение — в {beaten:fallen.acc}."
    - "{if !victors beaten} Побеждённые потеряли {beaten:fallen.acc}, у победителей уцелели все."
    - "{if !victors beaten} Все потери пришлись на проигравших: {beaten:fallen}."
    - "{if !victors beaten} Победители остались целы, а враг недосчитался {beaten:fallen.gen}."
    - "{if foe_lost !even} Потери {side} — {lost:fallen}, {foe} — {foe_lost:fallen}."
    - "{if foe_lost !even} Бой унёс у {side} {lost:fallen.acc}, у {foe} — {foe_lost:fallen.acc}."
    - "{if foe_lost !even} У {side} недосчитались {lost:fallen.gen}, у {foe} — {foe_lost:fallen.gen}."
    - "{if foe_lost !even} Для {side} дело обошлось в {lost:fallen.acc}, для {foe} — в {foe_lost:fallen.acc}."
    - "{if foe_lost !even} Когда сочли потери, вышло: {lost:fallen} у {side} и {foe_lost:fallen} у {foe}."
    - "{if foe_lost !even} Досталось обеим сторонам: у {side} не стало {lost:fallen.gen}, у {foe} — {foe_lost:fallen.gen}."
    - "{if !foe_lost} Потери {side} — {lost:fallen}."
    - "{if !foe_lost} Бой унёс у {side} {lost:fallen.acc}."
    - "{if !foe_lost} Потери были только у {side}: {lost:fallen}."
    - "{if !foe_lost} У {side} недосчитались {lost:fallen.gen}."
    - "{if !foe_lost} Для {side} дело обошлось в {lost:fallen.acc}."
    - "{if !foe_lost} Схватка отняла у {side} {lost:fallen.acc}."
    - "{if !foe_lost} К концу дня у {side} не стало {lost:fallen.gen}."
  last_land:
    - "Другой земли у {side:player.gen} не было."
    - "Падёт город — и у {side:player.gen} не останется ничего."
    - "Отступать {side:player.dat} было некуда."
told:
  raid:
    - "{lord:ruler} из {house:player.gen} {lord:person?послал|послала} {men:men.acc} в набег на {target:land.acc}."
    - "{if against} Отряд {house:player.gen} прошёл набегом по {target:land.dat}, и {against:player} его не остановил."
    - "{if there sequel} После этого налётчики принялись за деревни."
    - "{if there sequel} Дальше округа лежала перед ними беззащитной."
  sea_raid:
    - "{lord:ruler} из {house:player.gen} {lord:person?отправил|отправила} {men:men.acc} в морской набег на {target:land.acc}."
    - "{if there sequel} После этого налётчики принялись за побережье."
    - "{if there sequel} До самого отлива берег был в их власти."
  deep_raid:
    - "{lord:ruler} из {house:player.gen} {lord:person?послал|послала} {men:men.acc} в самую глубь {target:land.gen}."
    - "{if there sequel} Налётчики двинулись дальше, в самое сердце края."
  pirate_raid:
    - "{if against} Братство наведалось к {against:player.dat}, в {target:land.acc}."
    - "{if there sequel} Потом пираты вволю похозяйничали на берегу."
    - "{if there sequel} Остальное досталось рыбацким деревням."
  ambush_broken:
    - "{who} наткнулись на стражу {target:land.gen} и пробились силой."
    - "Рубежи {target:land.gen} стерегли, но {who} прошли."
  ambush_held:
    - "В {target:land.pre} гостей ждали, и {who} остались ни с чем."
    - "{foe} подстерегли налётчиков в {target:land.pre}, и дальше {who} не прошли."
  raid_met_at_sea:
    - "{who} шли на {target:land.acc}, но {foe} преградили им путь в море."
    - "{who} уже видели берег {target:land.gen}, когда их набег остановили на воде."
  ground_toll:
    - "В болотах {target:land.gen} {who} сбились с тропы и потеряли {lost:unit.acc}."
    - "Путь в {target:land.acc} лежал через трясину, и она отняла у {house:player.gen} {lost:unit.acc}."
  unopposed:
    - "{lord:ruler} из {house:player.gen} {lord:person?двинул|двинула} {men:men.acc} на {target:land.acc}, и навстречу никто не вышел."
    - "{house:player} пошёл на {target:land.acc} и не встретил в поле никого."
    - "{lord:ruler} из {house:player.gen} {lord:person?искал|искала} в {target:land.pre} боя, но поля были пусты."
    - "{if there sequel} Дальше путь не преграждал никто."
  battle_won:
    - "{lord:ruler} из {house:player.gen} {lord:person?послал|послала} на {target:land.acc} {men:men.acc}, и поле осталось за ними."
    - "{if surprise} {lord:ruler} из {house:player.gen} {lord:person?ударил|ударила} по {target:land.dat} внезапно, и защитники не устояли."
    - "{if stronger} {lord:ruler} из {house:player.gen} {lord:person?бросил|бросила} на {target:land.acc} {men:men.acc} против {foe_men:num.gen}, и исход был ясен заранее."
    - "{if outnumbered} {lord:ruler} из {house:player.gen} {lord:person?выиграл|выиграла} битву за {target:land.acc}, выставив всего {men:men.acc} против {foe_men:num.gen}."
    - "{if free} Вольные жители {target:land.gen} поднялись против {house:player.gen} и были разбиты."
    - "{if free} {lord:ruler} из {house:player.gen} {lord:person?положил|положила} глаз на {target:land.acc}, и вольные жители не сумели отбиться."
    - "{if against} {house:player} пошёл на {target:land.acc} и разбил {against:player.acc} в чистом поле."
    - "{if there landed} На суше верх тоже взял {house:player}."
    - "Войско {house:player.gen} смяло защитников {target:land.gen}."
    - "Защитники {target:land.gen} дали бой {house:player.dat} и проиграли его."
  battle_fled:
    - "{lord:ruler} из {house:player.gen} {lord:person?послал|послала} на {target:land.acc} {men:men.acc}, но поход кончился бегством."
    - "{if stronger} Перевес не помог {house:player.dat} в {target:land.pre}: {men:men} бежали от {foe_men:num.gen}."
    - "{if outnumbered} Для {target:land.gen} войско {house:player.gen} оказалось слишком мало: оно дрогнуло и побежало."
    - "{if free} Вольные жители {target:land.gen} обратили войско {house:player.gen} в бегство."
    - "{house:player} напал на {target:land.acc}, но его воины пали духом и бежали."
  battle_lost:
    - "{lord:ruler} из {house:player.gen} {lord:person?послал|послала} на {target:land.acc} {men:men.acc}, и не вернулся никто."
    - "{if free} Вольные жители {target:land.gen} перебили всё войско, которое прислал {house:player}."
  battle_drawn:
    - "{house:player} искал в {target:land.pre} решающей битвы, но так её и не добился."
    - "Поход {house:player.gen} на {target:land.acc} ничего не решил."
  landing_forced:
    - "Флот {house:player.gen} с боем пробился к берегам {target:land.gen}."
  landing_repelled:
    - "{lord:ruler} из {house:player.gen} {lord:person?отправил|отправила} войско морем на {target:land.acc}, но до берега оно не дошло."
    - "Корабли {target:land.gen} не дали {house:player.dat} высадиться."
  annexation:
    - "{if he there} Эту землю {lord:person?он присоединил|она присоединила} к своим."
    - "{if he there} В тот же вечер старейшины присягнули {lord:person?ему|ей}."
    - "{if there} Край, не знавший господ, отошёл {house:player.dat}."
    - "{if there} Так над этой землёй поднялось знамя {house:player.gen}."
  siege_began:
    - "{if he there} Затем {lord:person?он осадил|она осадила} город{blockade?, а корабли заперли гавань|}."
    - "{if he there} {lord:person?Его|Её} войско встало лагерем под стенами{blockade?, а корабли — у берега|}."
    - "{if there} {against:player} запер ворота, и началась осада."
    - "{if there} К ночи город был обложен{blockade? с суши и с моря|}."
    - "{if there} Костры {house:player.gen} сомкнулись вокруг стен."
  siege_reinforced:
    - "{lord:ruler} {lord:person?прислал|прислала} под стены {target:land.gen} ещё {men:men.acc}."
    - "Лагерь {house:player.gen} у стен {target:land.gen} вырос на {men:men.acc}."
    - "К стенам {target:land.gen} подошло подкрепление {house:player.gen}."
  siege_lifted:
    - "{if long} Простояв под стенами {lasted:rounds}, {house:player} оставил {target:land.acc} в покое."
    - "{if there} {house:player} решил, что с него хватит, и свернул лагерь."
    - "{if there} На том осада и кончилась."
  siege_melted:
    - "Лагерь {house:player.gen} у стен {target:land.gen} опустел: держать осаду стало некому."
  siege_hunger:
    - "{if !spent !brink} За стенами {target:land.gen} стало не хватать хлеба, и народ зароптал на {against:player.acc}."
    - "{if !spent !brink} В {target:land.pre} голодали, но верность ещё хранили."
    - "{if !spent !brink} Осада давала себя знать: жители {target:land.gen} недоедали."
    - "{if !spent !brink} Голод понемногу точил терпение защитников {target:land.gen}."
    - "{if brink} Ещё один голодный раунд — и в {target:land.pre} вспыхнет бунт."
    - "{if brink} Верность голодных жителей {target:land.gen} висела на волоске."
    - "{if brink} В {target:land.pre} голодали, и терпение горожан было на исходе."
    - "{if brink long} Осада длилась уже {lasted:rounds}, и в {target:land.pre} держались из последних сил."
    - "{if spent} Голод истощил последнее терпение жителей {target:land.gen}."
    - "{if spent} Среди голодных жителей {target:land.gen} никто больше не поминал {against:player.acc} добром."
    - "{if spent long} За {lasted:rounds} осады в {target:land.pre} не осталось ни хлеба, ни верности."
    - "{if spent} Ещё одного голодного раунда в {target:land.pre} не вынесли."
    - "{if there !spent} Город голодал."
    - "{if there !spent} А за стенами по-прежнему голодали."
  short_rations:
    - "{foe_lord:ruler} {foe_lord:person?урезал|урезала} пайки в {target:land.pre}."
    - "За стенами {target:land.gen} хлеб стали выдавать по весу."
    - "Чтобы продержаться подольше, {against:player} взял на учёт все припасы {target:land.gen}."
  revolt:
    - "{if there taken} Народ восстал и открыл ворота {house:player.dat}."
    - "{if there taken} Горожане перешли на сторону осаждавших."
    - "{if there taken} Ночью кто-то отодвинул засовы."
    - "{if taken} Терпение жителей {target:land.gen} кончилось, и они перешли на сторону {house:player.gen}."
    - "{if !taken} Жители {target:land.gen} восстали против {against:player.gen}, но оставался ещё гарнизон."
    - "{if there !taken} Народ восстал, однако это был ещё не конец."
  walls_stormed:
    - "{if there} Гарнизон дрался до последнего человека."
    - "{if there} Остатки гарнизона дали последний бой и проиграли его."
    - "{if there} Воины {against:player.gen} не сложили оружия и пали, где стояли."
    - "Последних защитников {target:land.gen} перебили люди {house:player.gen}."
  walls_held:
    - "{if there} Гарнизон принял бой и, вопреки всему, выстоял."
    - "{if there} Но воины {against:player.gen} удержали улицы."
  conquest:
    - "{if there long} Так, продержавшись {lasted:rounds}, город достался {house:player.dat}."
    - "{if long} Осада {target:land.gen} длилась {lasted:rounds}, и вот город перешёл к {lord:ruler.dat} из {house:player.gen}."
    - "{if there} Знамя {against:player.gen} спустили и подняли знамя {house:player.gen}."
    - "{if there} {lord:person?Хозяином города стал|Хозяйкой города стала} {lord:ruler} из {house:player.gen}."
    - "{if he there} Город был в {lord:person?его|её} руках."
  relief_won:
    - "{if there} Затем {who} обрушились на лагерь осаждавших, и осаде пришёл конец."
    - "{who} уничтожили войско {against:player.gen}, стоявшее под стенами {target:land.gen}."
  relief_failed:
    - "{who} застали у стен {target:land.gen} лагерь {against:player.gen} и сбить его с места не смогли."
  breakout_won:
    - "{lord:ruler} из {house:player.gen} {lord:person?решился|решилась} на вылазку из {target:land.gen}, и осаждавших прогнали."
    - "{if long} Просидев за стенами {lasted:rounds}, гарнизон {target:land.gen} вышел в поле и разорвал кольцо."
    - "{if there} Гарнизон не стал ждать голодной смерти: он сделал вылазку и отбросил {against:player.acc} от стен."
  breakout_failed:
    - "{lord:ruler} из {house:player.gen} {lord:person?решился|решилась} на вылазку из {target:land.gen}, но кольцо выдержало."
    - "{if there} Гарнизон попробовал прорваться и не смог."
    - "Вылазка из {target:land.gen} разбилась о заслоны {against:player.gen}."
  assault_won:
    - "{if there} {lord:ruler} не {lord:person?стал|стала} больше ждать и {lord:person?взял|взяла} стены приступом."
    - "{lord:ruler} из {house:player.gen} {lord:person?приказал|приказала} штурмовать {target:land.acc}, и стены были взяты."
  assault_failed:
    - "{if there} Приступ был отбит{pitch? горящей смолой|}."
    - "{lord:ruler} из {house:player.gen} {lord:person?попытался|попыталась} взять {target:land.acc} приступом, но тщетно."
    - "К стенам {target:land.gen} приставили лестницы, но защитники их сбросили."
  surrender:
    - "{foe_lord:ruler} {foe_lord:person?понял|поняла}, что {target:land.acc} не удержать, и {foe_lord:person?выслал|выслала} ключи."
    - "{if there} {against:player} запросил пощады."
  genocide:
    - "{if there} А потом по приказу {person:ruler.gen} всех жителей предали мечу."
    - "{person:ruler} {person:person?велел|велела} вырезать всех жителей {target:land.gen}."
  sea_battle_won:
    - "В {target:land.pre} {who} оставили {against:player.acc} без флота."
  sea_battle_lost:
    - "{who} искали в {target:land.pre} корабли {against:player.gen}, а нашли свою гибель."
  sea_battle_broken_off:
    - "{who} и флот {against:player.gen} встретились в {target:land.pre} и разошлись, ничего не решив."
    - "Ни {who}, ни флот {against:player.gen} не взяли верха в {target:land.pre}."
  blockade_held:
    - "{who} шли к осаждённым в {target:land.pre}, но корабли {against:player.gen} их не пропустили."
  pirates_paid_off:
    - "{house:player} заплатил Братству вперёд, и чёрные паруса прошли мимо."
    - "Жетон откупа избавил {house:player.acc} от встречи с пиратами."
head:
  raid: ["Налётчики в {target:land.pre}", "{if again} Новый набег на {target:land.acc}", "Дым над {target:land.ins}"]
  sea_raid: ["Паруса у берегов {target:land.gen}", "{if again} Налётчики снова у берегов {target:land.gen}"]
  deep_raid: ["{house:player} идёт рейдом по {target:land.dat}"]
  pirate_raid: ["Чёрные паруса у берегов {target:land.gen}", "{if returned} Пираты вернулись в {target:land.acc}"]
  ambush_held: ["Набег на {target:land.acc} отбит"]
  battle_won: ["Битва за {target:land.acc}", "Победа {lord:ruler.gen} в {target:land.pre}"]
  battle_fled: ["Бегство из {target:land.gen}", "{if free} Жители {target:land.gen} отстояли волю"]
  battle_lost: ["{house:player} потерял войско"]
  landing_repelled: ["Берег {target:land.gen} остался недоступен"]
  annexation: ["{lord:ruler} берёт {target:land.acc}", "Конец вольности {target:land.gen}"]
  conquest: ["{lord:ruler} отнимает {target:land.acc} у {against:player.gen}", "{if retaken} {house:player} вернул себе {target:land.acc}", "{if long} Долгая осада {target:land.gen} окончена"]
  siege_began: ["{if again} {nth:nth.f} осада {target:land.gen}", "{if again} {target:land} снова в осаде"]
  siege_hunger: ["{if brink} {target:land} на грани бунта", "В {target:land.pre} кончается хлеб", "Осада душит {target:land.acc}"]
  siege_lifted: ["{house:player} уходит от стен {target:land.gen}"]
  breakout_failed: ["Кольцо вокруг {target:land.gen} выдержало", "Вылазка из {target:land.gen} не удалась"]
  relief_failed: ["Осада {target:land.gen} продолжается"]
  assault_failed: ["Стены {target:land.gen} устояли"]
sum:
  raider: "{house:player}[ ({n:nth.time} раз)]"
  wild_raid:
    - "на варваров {who|ходил|ходили|ходили} {who}"
    - "к диким племенам {who|наведался|наведались|наведались} {who}"
    - "{who} {who|устроил|устроили|устроили} набег на стойбища варваров"
  barbarians_held:
    - "{who} {who|получил|получили|получили} от варваров отпор"
    - "{who} {who|вернулся|вернулись|вернулись} от диких племён ни с чем"
    - "{who} не {who|совладал|совладали|совладали} с варварами"
  fleets:
    - "корабли {who:player.gen} снялись с якоря"
    - "{who:player} {who|перевёл|перевели|перевели} флот"
    - "паруса {who:player.gen} видели в новых водах"
revealed:
  loot:
    - "{if goods} Из {target:land.gen} налётчики {reader:player.gen} увезли {goods:good.acc}[; пленников — {captives}]."
    - "{if !goods captives} Из {target:land.gen} налётчики {reader:player.gen} угнали людей: {captives}."
    - "{if !goods !captives} Шуму было много, а добра из {target:land.gen} налётчики {reader:player.gen} не увезли никакого."
  assassin_sent: "{house:player} подослал убийцу к {person:person.dat}, {struck?и тот добрался до цели|но тщетно}."
  poisoned: "{person:person.acc} отравили, и яд сократил {person:person?его|её} дни."
  poison_cured: "{person:person.acc} отравили, но противоядие подействовало."
  spy_planted: "{house:player} заслал шпиона в {land:land.acc}."
  orders_seen: "Шпионы {reader:player.gen} прочли приказы, отданные в {land:land.pre}."
  troops_seen: "Шпионы {reader:player.gen} пересчитали свободные войска в {land:land.pre}: {troops:unit}."
  poached: "Люди {house:player.gen} приходили к наёмникам {reader:player.gen}[ и увели {troops:unit.acc}]."
  people_starved: "Жителям {target:land.gen} нужно было {bill} еды, а нашлось {paid}[; умерших — {people}]."
  starved: "{reader:player} не смог прокормить войско в {land:land.pre} и потерял {troops:unit.acc}."
  lord_dying: "{person:person} {person:person?был|была} при смерти, но двор это скрывал."
  lord_healed: "Только лекари не давали {person:person.dat} умереть."
  lifespan: "Судьба отмерила {person:person.dat} {rounds:rounds} правления."
  traitor_spent: "Предатель выдал {reader:player.dat} замысел {house:player.gen}."
  ambush_dodged: "В {target:land.pre} ждала засада, но налётчики её обошли."
  terror: "{reader:player} держал {target:land.acc} в повиновении страхом."
steps: {_: {name: "{id:num.gen} {id|земли|земель|земель}"}, 1: одной земли}
