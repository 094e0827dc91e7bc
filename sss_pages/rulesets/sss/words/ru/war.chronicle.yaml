# Warfare: the chronicle, private news and the briefing. `who` and `foe` are plural subjects.
band:
  house:
    - воины {house:player.gen}
    - люди {house:player.gen}
    - ратники {house:player.gen}
    - бойцы {house:player.gen}
    - дружинники {house:player.gen}
  crews:
    - моряки {house:player.gen}
    - мореходы {house:player.gen}
    - капитаны {house:player.gen}
  neutrals: вольные жители
  barbarians: варвары
  pirates: люди Братства
# In the genitive.
loser:
  house: "{house:player.gen}"
  neutrals: вольных жителей
  barbarians: варваров
  pirates: Братства
losses:
  both:
    - Потери {side} — {lost:unit}, {foe} — {foe_lost:unit}.
    - Бой унёс у {side} {lost:unit.acc}, у {foe} — {foe_lost:unit.acc}.
  one:
    - Потери {side} — {lost:unit}.
    - Бой унёс у {side} {lost:unit.acc}, у {foe} уцелели все.
  none: Обошлось без потерь.
event:
  raid:
    - "{^who} совершили набег на {target:land.acc}; в отряде — {troops:unit}."
    - "По всей округе горели амбары: это {who} ({troops:unit}) разоряли {target:land.acc}."
    - "{^who} ({troops:unit}) налетели на селения {target:land.gen} и к ночи скрылись."
    - Отряд из {origin:land.gen} ({troops:unit}) разорял {target:land.acc} именем {house:player.gen}.
  sea_raid:
    - "{^who} ({troops:unit}) высадились у берегов {target:land.gen} и к ночи уплыли."
    - На рассвете у берегов {target:land.gen} показались паруса {house:player.gen}, а к полудню побережье уже горело.
    - "{^who} ({troops:unit}) разорили побережье {target:land.gen}."
  deep_raid:
    - "{^who} ({troops:unit}) прошли рейдом в глубь {target:land.gen}, разыскивая кладовые."
    - "{^who} добрались до самых дальних уголков {target:land.gen} в поисках редкого добра."
    - Рейд {house:player.gen} прошёл через {target:land.acc} и вернулся домой.
  slave_hunt:
    - "{^who} устроили охоту на жителей {target:land.gen}."
    - Работорговцы {house:player.gen} прошли по селениям {target:land.gen}.
  pirate_raid:
    - "{^who} напали на побережье {target:land.gen}."
    - К берегам {target:land.gen} пришли чёрные паруса, и над водой потянулся дым.
    - В рыбацкие деревни {target:land.gen} нагрянули пираты Братства.
  ambush_broken:
    - "{^foe} ждали в засаде у границ {target:land.gen}, но {who} прорвались. {losses}"
    - "{^who} угодили в засаду на подступах к {target:land.dat}, но пробились дальше. {losses}"
    - "Засада у рубежей {target:land.gen} не помогла: {who} прошли. {losses}"
  ambush_held:
    - "{^foe} ударили из засады у границ {target:land.gen}, и {who} не взяли ничего. {losses}"
    - "{^who} шли грабить {target:land.acc}, а нашли только засаду. {losses}"
    - "{^who} пошли в набег на {target:land.acc}, но засада положила ему конец. {losses}"
  raid_met_at_sea:
    - "{^who} так и не ступили на берег {target:land.gen}: {foe} встретили их в море. {losses}"
    - У берегов {target:land.gen} ждали корабли, и {who} остались без добычи. {losses}
  wild_raid:
    - "{^who} вернулись из похода на {target:land.acc}."
    - "{^house:player} послал {troops:unit.acc} грабить племена {target:land.gen}."
    - "Над стойбищами {target:land.gen} поднялся дым: там побывали {who}."
  barbarians_broken:
    - Варвары {target:land.gen} с воем выскочили из засады, но {who} пробились. {losses}
    - "{^who} мечами проложили себе дорогу через племена {target:land.gen}. {losses}"
    - Племена {target:land.gen} ждали гостей, но {who} прошли. {losses}
  barbarians_held: "{^who} пошли за добычей на {target:land.acc}, но варвары не отдали ничего. {losses}"
  ground_toll:
    - "{^who} завязли в трясинах {target:land.gen} и оставили там {lost:unit.acc}."
    - "{^who} шли через топи {target:land.gen} без проводника и недосчитались {lost:unit.gen}."
  unopposed:
    - Войско {house:player.gen} ({troops:unit}) вошло в {target:land.acc}, и никто не вышел ему навстречу.
    - "{^house:player} двинул {troops:unit.acc} на {target:land.acc} и не встретил ни одного копья."
    - Дороги {target:land.gen} лежали открытыми перед войском {house:player.gen} ({troops:unit}).
  battle_won:
    - "{^who} ({troops:unit}) {surprise?внезапно обрушились|пошли войной} на {target:land.acc}, и поле осталось за ними. {losses}"
    - "{^foe} ({foe_troops:unit}) встали на защиту {target:land.gen}, но {who} оказались сильнее. {losses}"
    - "Битву за {target:land.acc} выиграл {house:player}: {troops:unit} против {foe_troops:unit.gen}. {losses}"
  battle_fled:
    - "{^who} ({troops:unit}) атаковали {target:land.acc}, но дрогнули и в панике бежали. {losses}"
    - "{^foe} ({foe_troops:unit}) отстояли {target:land.acc}, и {who} показали спину. {losses}"
    - Поход {house:player.gen} на {target:land.acc} закончился бегством. {losses}
  battle_lost:
    - "{^who} атаковали {target:land.acc}, и ни один не вернулся. {losses}"
    - "{^foe} наголову разбили войско {house:player.gen} в {target:land.pre}. {losses}"
    - Войско {house:player.gen} нашло в {target:land.pre} свою могилу. {losses}
  battle_drawn:
    - "{^who} вошли в {target:land.acc}, но {foe} уклонились от боя, и поход кончился ничем. {losses}"
    - Войска разошлись в {target:land.pre}, ничего не решив, и {who} вернулись домой. {losses}
  landing_forced:
    - "{^foe} вышли в море защищать {target:land.acc}, но {who} пробились к берегу. {losses}"
    - "Корабли {target:land.gen} не смогли помешать высадке: {who} ступили на берег. {losses}"
    - "{^who} с боем высадились в {target:land.pre}. {losses}"
  landing_repelled:
    - "{^who} не дошли до берегов {target:land.gen}: {foe} остановили их в море. {losses}"
    - Флот вторжения {house:player.gen} потерпел неудачу у берегов {target:land.gen}. {losses}
  annexation:
    - Над {target:land.ins}, где не знали лорда, поднято знамя {house:player.gen}.
    - "{^house:player} присоединил {target:land.acc} к своим владениям."
    - Старейшины {target:land.gen} преклонили колени и присягнули {house:player.dat}.
  conquest:
    - "{^against:player} потерял {target:land.acc}: теперь здесь правит {house:player}."
    - Над {target:land.ins} спустили знамя {against:player.gen} и подняли знамя {house:player.gen}.
    - "{^house:player} отнял {target:land.acc} у {against:player.gen}."
  genocide: По приказу {person:person.gen} в {target:land.pre} не оставили в живых никого.
  siege_began:
    - "{^house:player} взял {target:land.acc} в осаду{blockade?, а его корабли заперли гавань|}."
    - Костры {house:player.gen} кольцом окружили стены {target:land.gen}{blockade?, а у берега встали его корабли|}.
    - "{^against:player} запер ворота {target:land.gen}, и {house:player} начал осаду."
  siege_reinforced: "К осаде {target:land.gen} подошли свежие силы {house:player.gen}: {troops:unit}."
  siege_lifted:
    - "{^house:player} свернул лагерь, и осада {target:land.gen} закончилась."
    - "{^house:player} снял осаду с {target:land.gen}."
  siege_melted: У {house:player.gen} не осталось воинов, чтобы держать осаду {target:land.gen}.
  siege_bogged: Лихорадка и грязь прогнали {house:player.acc} от стен {target:land.gen}.
  siege_hunger:
    - По улицам {target:land.gen} ходит голод, и одобрение упало до {approval}.
    - "Амбары {target:land.gen} пусты, народ клянёт {against:player.acc}: одобрение — {approval}."
    - В {target:land.pre} не хватает хлеба; одобрение снизилось до {approval}.
  short_rations: "{^against:player} посадил {target:land.acc} на сухой паёк."
  revolt:
    - "Терпение жителей {target:land.gen} кончилось, и они восстали против {against:player.gen}."
    - "Толпа сорвала со стен {target:land.gen} знамя {against:player.gen} и приветствовала осаждающих."
  walls_burnt: Огненные лучники {house:player.gen} сожгли стены {target:land.gen}.
  walls_stormed: "{^foe} дали последний бой в {target:land.pre}, и {who} одолели их. {losses}"
  walls_held: Отступать было некуда, и {foe} отстояли {target:land.acc} в последнем бою. {losses}
  relief_won: "{^who} обрушились на лагерь {against:player.gen} у стен {target:land.gen} и покончили с осадой. {losses}"
  blockade_run:
    - "{^who} прорвались сквозь блокаду {target:land.gen} и высадились. {losses}"
    - "{^foe} стерегли берега {target:land.gen}, но {who} пробились к осадному лагерю. {losses}"
  blockade_held:
    - "{^who} не смогли прорвать блокаду {target:land.gen}. {losses}"
    - "{^foe} удержали блокаду {target:land.gen}, и {who} так и не высадились. {losses}"
  ships_gave_way:
    - "{^foe} отошли без боя, и {who} высадились в {target:land.pre}."
    - Корабли {target:land.gen} уклонились от боя, и {who} ступили на берег.
  relief_failed:
    - "{^who} схватились с войском, осаждающим {target:land.acc}, но оно устояло. {losses}"
    - "{^who} наткнулись на осадный лагерь у стен {target:land.gen} и не смогли его разбить. {losses}"
    - "{^who} ударили по лагерю {against:player.gen} у стен {target:land.gen}, но осада устояла. {losses}"
  breakout_won:
    - "{^who} вырвались из {target:land.gen} и прогнали осаждающих. {losses}"
    - Вылазка из {target:land.gen} разорвала кольцо {against:player.gen}. {losses}
    - На рассвете ворота {target:land.gen} распахнулись, и {foe} бежали из своего лагеря. {losses}
  breakout_failed:
    - "{^who} сделали вылазку из {target:land.gen}, но кольцо осады выдержало. {losses}"
    - Гарнизон {target:land.gen} попытался вырваться, но не сумел. {losses}
  assault_won:
    - "{^house:player} пошёл на штурм {target:land.gen}{pitch? под потоками горящей смолы|} и взял стены. {losses}"
    - Стены {target:land.gen} не выдержали штурма {house:player.gen}. {losses}
  assault_failed: "{^house:player} штурмовал {target:land.acc}, но стены {pitch?спасла горящая смола|устояли}. {losses}"
  tunnel_won: "{^who} вышли из-под земли за стенами {target:land.gen} и перебили гарнизон. {losses}"
  tunnel_failed: "{^who} прошли туннелем в {target:land.acc}, но гарнизон их уже ждал. {losses}"
  tunnel_collapsed: Защитники {target:land.gen} обрушили туннель {house:player.gen}[, похоронив в нём {lost:unit.acc}].
  surrender: "{^against:player} вручил ключи от {target:land.gen} {house:player.dat}."
  surrender_refused: "{^against:player} был готов сдать {target:land.acc}, но {house:player}, на свой позор, не дал пощады."
  arson_started: "{^house:player} поджёг леса {target:land.gen}."
  fire_put_out: Жители {target:land.gen} поднялись с топорами и вилами, побили поджигателей и потушили огонь. {losses}
  rising_failed: Жители {target:land.gen} поднялись на поджигателей, но к огню не пробились. {losses}
  forest_burnt: "{^house:player} выжег леса {target:land.gen} дотла; на пепелище вырастет трава."
  fleet_sailed:
    - "{^house:player} перевёл {ships:unit.acc} из {origin:land.gen} в {target:land.acc}."
    - Рыбаки видели в {target:land.pre} {ships:unit.acc} под флагом {house:player.gen}.
    - Флот {house:player.gen} ({ships:unit}) покинул {origin:land.acc} и вошёл в {target:land.acc}.
  fleet_wrecked: Вдали от своих гаваней, в {sea:land.pre}, шторм отнял у {house:player.gen} {lost:unit.acc}.
  sea_battle_won:
    - "{^who} пустили флот {against:player.gen} на дно {target:land.gen}. {losses}"
    - "{^who} настигли корабли {against:player.gen} в {target:land.pre}, и не ушёл ни один. {losses}"
  sea_battle_lost: "{^who} напали на флот {against:player.gen} в {target:land.pre} и лишились всех кораблей. {losses}"
  sea_battle_broken_off: "{^who} сошлись с флотом {against:player.gen} в {target:land.pre}, но до конца дело не довели. {losses}"
  pirates_sailed:
    - Флот Братства перешёл в {target:land.acc}.
    - Купцы говорят, что чёрные паруса теперь в {target:land.pre}.
    - Пираты оставили {origin:land.acc} и взяли курс на {target:land.acc}.
  pirates_paid_off: Пираты пришли за добром {house:player.gen}, но увидели жетон откупа и уплыли.
  loot:
    - "{if goods} Добыча из {target:land.gen}: {goods:good}[; пленников: {captives}]. На кубике добычи выпало {roll}."
    - "{if !goods} Добра из {target:land.gen} привезти не удалось[, зато пленников — {captives}]. На кубике добычи выпало {roll}."
  plundered:
    - "{if goods} Налётчики унесли из {target:land.gen} {goods:good.acc}[; потеряно жителей: {people}]."
    - "{if !goods} Добра из {target:land.gen} налётчики не унесли[, но потеряно жителей: {people}]."
  ambush_dodged: Налётчики {house:player.gen} обошли засаду в {target:land.pre}.
  raid_needless: У стен {target:land.gen} ваши налётчики застали вашу же осаду и повернули назад.
  glory_lost: После этого {person:person.acc} больше не зовут {person:person?Победителем|Победительницей}.
  army_sighted: Дозорные в горах {target:land.gen} насчитали на подходе {n} {n|воина|воинов|воинов}.
  march_arrived: Ваша колонна дошла до {target:land.gen} и осталась там.
  march_melted: От войска, шедшего на {target:land.acc}, никого не осталось.
  support_turned_back: Ваша поддержка не смогла войти в {target:land.acc} и вернулась домой.
  shipwreck: Шторм в {sea:land.pre} отнял у вас {lost:unit.acc}.
  wreck_found: На берег {target:land.gen} выбросило разбитый корабль[; в трюме — {goods:good}].{refitted? Ваши корабелы взялись за починку.|}
  castaways: "Уцелевших вынесло на берег {target:land.gen}: {troops:unit}."
  drowned: На кораблях не осталось места, и в {sea:land.pre} вы потеряли {lost:unit.acc}.
  spoilage: За стенами {target:land.gen} сгнило {n} еды.
  people_starved: "Жителям {target:land.gen} нужно было {bill} еды, а нашлось {paid}; умерших: {people}."
  terror: Ваш Тиран купил единицу одобрения в {target:land.pre} ценой [{goods:good.gen}][{troops:unit.gen}].
headline:
  raid: Набег на {target:land.acc}
  sea_raid: Набег с моря на {target:land.acc}
  deep_raid: Рейд в глубь {target:land.gen}
  slave_hunt: Работорговцы у границ {target:land.gen}
  pirate_raid: Пираты напали на {target:land.acc}
  ambush_held: Засада спасла {target:land.acc}
  battle_won: "{^house:player} выиграл битву за {target:land.acc}"
  battle_fled: "{^house:player} бежит из {target:land.gen}"
  battle_lost: Войско {house:player.gen} полегло в {target:land.pre}
  landing_repelled: Высадка у берегов {target:land.gen} сорвана
  annexation:
    - "{^house:player} занял {target:land.acc}"
    - У {target:land.gen} появились хозяева
  conquest:
    - "{^house:player} взял {target:land.acc}"
    - Падение {target:land.gen}
    - "{^against:player} потерял {target:land.acc}"
  genocide: Резня в {target:land.pre}
  siege_began:
    - "{^target:land} в осаде"
    - "{^house:player} у ворот {target:land.gen}"
    - "{^house:player} осадил {target:land.acc}"
  siege_lifted: Осада {target:land.gen} снята
  siege_bogged: Болота спасли {target:land.acc}
  siege_hunger: Голод в {target:land.pre}
  walls_held: Последний бой спас {target:land.acc}
  relief_won: Осаждавшие {target:land.acc} разбиты
  breakout_won:
    - Вылазка сняла осаду с {target:land.gen}
    - "{^against:player} отброшен от стен {target:land.gen}"
    - Дерзкая вылазка {house:player.gen}
  assault_failed: Штурм {target:land.gen} отбит
  tunnel_collapsed: Обвал под стенами {target:land.gen}
  surrender_refused: Защитникам {target:land.gen} не дали пощады
  forest_burnt: Леса {target:land.gen} сгорели
  sea_battle_won:
    - "{^against:player} лишился кораблей в {target:land.pre}"
    - Флот {against:player.gen} потоплен
    - Корабли {against:player.gen} не вернулись
  sea_battle_lost: "{^against:player} победил в {target:land.pre}"
  fleet_wrecked: Крушение в {sea:land.pre}
mark:
  siege: Осада {house:player.gen} с раунда {round}{blockade?, с кораблями|}
  fleet: "{^house:player}: {ships:unit}"
  pirates: Флот Морского Братства
  fire: Лес поджёг {house:player}
aim:
  raid: набег
  deep_raid: рейд
  slave_hunt: охота за рабами
  attack: атака
  support: поддержка
war_brief:
  besieging: Ваше войско осаждает {target:land.acc}. Без нового приказа оно будет ждать, пока не подействует голод.
  camp: Лагерь у стен {target:land.gen}
  besieged: "{^house:player} осаждает {target:land.acc}. Кроме содержания войска, жителям в этом раунде нужно {bill} еды[, а сначала сгниёт ещё {rot}]."
  shaken: "В прошлом раунде бежали и в этом не могут нападать: {troops:unit}."
  fire: В {target:land.pre} горит ваш огонь. Заявите поджог в этом раунде, иначе он погаснет.
  abroad: Войска и флоты в походе
  task: Где и зачем
  units: Состав
  troops: "{troops:unit}{lord?, с лордом|}"
  march: "{^aim:aim}, цель — {target:land}, прибытие в раунде {round}[; груз: {goods:good}]"
  siege: "Осада {target:land.gen} с раунда {round}[; бонус подкопа {bonus}]{tunnel?; туннель готов|}[; на борту: {aboard:unit}]"
  fleet: В {sea:land.pre}
  seen: Чужие войска, замеченные в боях
  land: Земля
  round: Раунд
