# Lords, their families and the year's routine.
kin:
  child: "{person:person?сын|дочь} {lord:ruler.gen}"
  spouse: "{person:person?муж|жена} {lord:ruler.gen}"
epithet:
  whole: "{person:person} {byname}"
  bloody: "{person:person?Кровавый|Кровавая}"
  conqueror: "{person:person?Завоеватель|Завоевательница}"
  landless: "{person:person?Безземельный|Безземельная}"
  steadfast: "{person:person?Стойкий|Стойкая}"
  victorious: "{person:person?Победоносный|Победоносная}"
  reaver: "{person:person?Разоритель|Разорительница}"
  builder: "{person:person?Строитель|Строительница}"
  luckless: "{person:person?Невезучий|Невезучая}"
  bold: "{person:person?Смелый|Смелая}"
  fruitful: "{person:person?Чадолюбивый|Чадолюбивая}"
  open_handed: "{person:person?Купец|Купчиха}"
  brief: "{person:person?Недолгий|Недолгая}"
  peaceful: "{person:person?Тишайший|Тишайшая}"
  old: "{person:person?Старый|Старая}"
feat:
  won: "{person:person?выиграл|выиграла} {n:num.facc} {n|битву|битвы|битв}"
  taken: "{person:person?взял|взяла} {places:land.acc}"
  both: "{person:person?брал и терял|брала и теряла} {places:land.acc}"
  lost: "{person:person?потерял|потеряла} {places:land.acc}"
  withstood: "{person:person?выдержал|выдержала} {n:num.facc} {n|осаду|осады|осад}"
  raids: "{person:person?снарядил|снарядила} {n:num} {n|набег|набега|набегов}"
  children: "{person:person?стал отцом|стала матерью} {n:num.gen} {n|ребёнка|детей|детей}"
toll:
  reign: {won: Выиграно битв, beaten: Проиграно битв, taken: Взято земель, withstood: Выдержано осад, raids: Набегов, children: Детей}
thread:
  reign:
    title: Правления
    name: "правление {person:person.gen} из {house:player.gen}"
    began:
      - "{if dead} {person:person} {person:person?встал|встала} во главе {house:player.gen} {round:when}, после {dead:person.gen}."
      - "{if !dead} С {person:person.gen} начинается летопись {house:player.gen}."
    so_far: "{person:ruler} {deeds}."
    ended:
      - "{if cause} {person:person?Умер он|Умерла она} {cause:death} {round:when}."
      - "{if !cause} {^round:when} {person:person?он ушёл|она ушла} в изгнание."
  crisis:
    title: Дома без наследника
    name: "пустая колыбель {house:player.gen}"
    began: "{^round:when} {house:player} остался без наследника, и судьба рода повисла на одной жизни."
    ended:
      - "{if saved} {^round:when} наследник появился."
      - "{if !saved} Наследника так и не дождались: {round:when} дом пал."
  match:
    title: Браки
    name: "родство {house:player.gen} с {kin:player.ins}"
    began: "{^round:when} {groom:person} из {house:player.gen} и {bride:person} из {kin:player.gen} сыграли свадьбу."
    more: "Потом сыграли ещё {n:num.facc} {n|свадьбу|свадьбы|свадеб}."
    widowed: "{^round:when} эту связь оборвала смерть {person:person.gen}."
    broken: "Родство не помешало {side:player.dat} напасть на {foe:player.acc} {round:when}."
note:
  ruled:
    - "{if named deeds} За {lasted:rounds} правления {person:person?он|она} {deeds}."
    - "{if named deeds} {person:person?Он правил|Она правила} {lasted:rounds} и за это время {deeds}."
    - "{if named deeds} {person:person?Его|Её} правление длилось {lasted:rounds}: {person:person?он|она} {deeds}."
    - "{if named deeds} Пробыв во главе дома {lasted:rounds}, {person:person?он|она} {deeds}."
    - "{if named !deeds} {person:person?Он правил|Она правила} {lasted:rounds}."
    - "{if named !deeds !partial} За {lasted:rounds} {person:person?его|её} правления летописцам нечего было записать."
    - "{if named !deeds} Дом был в {person:person?его|её} руках {lasted:rounds}."
    - "{if !named} {person:ruler} {person:person?правил|правила} им {lasted:rounds}."
    - "{if !named} Так кончилось правление {person:ruler.gen}, длившееся {lasted:rounds}."
    - "{if !named} {person:ruler} {person:person?пережил|пережила} собственную власть, которой хватило на {lasted:rounds}."
    - "{if !named} {person:ruler} {person:person?правил|правила} {lasted:rounds}, а теперь править стало нечем."
  epithet:
    - "В памяти людей {person:person?он остался|она осталась} как {called}."
    - "У летописцев {person:person?он|она} — {called}."
    - "Для потомков {person:person?он|она} — {called}."
    - "В песнях {person:person?он|она} зовётся {called}."
    - "Прозвище пристало навсегда: {called}."
    - "В родословцах {person:person?он записан|она записана} как {called}."
  heirless_since: ["Наследника здесь ждали {round:when.since}.", "Колыбель пустовала {round:when.since}."]
  heir_at_last: ["{house:player} ждал этого {round:when.since}.", "Роду больше ничто не грозило.", "Страх, который жил в доме {round:when.since}, отступил."]
  wedding_again: ["Это была уже {n:nth.f} свадьба между двумя домами.", "Два дома породнились {n:nth.time} раз."]
  against_in_law:
    - "{lord:ruler} {lord:person?поднял|подняла} меч на {foe:person?отца|мать} {spouse:person?собственного мужа|собственной жены}."
    - "А ведь {foe:ruler} — {foe:person?отец|мать} {spouse:person.gen}, {spouse:person?мужа|жены} {lord:ruler.gen}."
  against_child_in_law:
    - "{lord:ruler} {lord:person?пошёл|пошла} на {foe:person?собственного зятя|собственную невестку}, {foe:ruler.acc}."
    - "{lord:ruler.acc} не остановило и то, что {lord:person?его|её} {child:person?сын|дочь} {child:person} в браке с {foe:ruler.ins}."
  against_kin:
    - "А ведь оба дома гуляли на свадьбе {groom:person.gen} и {bride:person.gen}."
    - "Брак {groom:person.gen} и {bride:person.gen} не уберёг два дома от вражды."
    - "Удар пришёлся по родне: ведь {groom:person} и {bride:person} связали эти дома браком."
told:
  wedding:
    - "{if !lady} В {land:land.pre} {bride:person} из {kin:player.gen} стала женой {groom:person.gen} из {house:player.gen}[; в приданом {dowry}]."
    - "{if !lady} {kin:player} выдал {bride:person.acc} за {groom:person.acc} из {house:player.gen}[; приданое — {dowry}]."
  heirless:
    - "Наследника у {house:player.gen} больше не было: умри {lord:ruler} — и род пресечётся."
    - "Сменить {lord:ruler.acc} стало некому, и судьба {house:player.gen} повисла на одной жизни."
    - "Так {house:player} остался без наследника."
    - "Род {house:player.gen} держался теперь на одном человеке."
  founded:
    - "В {land:land.pre}, краю, славном {trait:trait.ins}, {person:ruler} {person:person?основал|основала} {house:player.acc}."
    - "{person:ruler} из {house:player.gen} {person:person?получил|получила} {land:land.acc} — землю, известную {trait:trait.ins}."
    - "{person:ruler} из {house:player.gen} {person:person?поставил|поставила} свой терем в {land:land.pre}. Край этот был известен {trait:trait.ins}."
    - "Во главе {house:player.gen} {person:person?встал|встала} {person:person}, {person:person?владетель|владетельница} {land:land.gen} — земли, знаменитой {trait:trait.ins}."
    - "Из {land:land.gen}, где гордятся {trait:trait.ins}, {person:ruler} {person:person?объявил|объявила} о притязаниях {house:player.gen}."
    - "{house:player} начался с {person:ruler.gen} и с {land:land.gen}, земли, которая славилась {trait:trait.ins}."
  kin_died:
    - "{if kinship} {person:person}, {kinship}, {person:person?умер|умерла} {cause:death}."
    - "{if kinship} {house:player} надел траур: {cause:death} {person:person?скончался|скончалась} {person:person}, {kinship}."
    - "{if kinship} В {house:player.acc} пришла беда: {person:person}, {kinship}, {person:person?умер|умерла} {cause:death}."
  lord_died:
    - "{person:ruler}, глава {house:player.gen}, {person:person?скончался|скончалась} {cause:death}."
    - "В {house:player.pre} звонили по {person:ruler.dat}: {person:person?он умер|она умерла} {cause:death}."
  succession:
    - "{if son} Власть в {house:player.pre} {person:person?принял|приняла} {dead:person?его|её} {person:person?сын|дочь} {person:person}."
    - "{if !son} Прямого наследника у {dead:person.gen} не было, и {house:player} перешёл к {person:person?родичу|родственнице}, {person:person.dat}."
    - "Теперь {house:player.ins} {person:person?правил|правила} {person:ruler}."
  heir_born:
    - "{if lady} У {mother:ruler.gen} родился {person:person}, и {house:player} обрёл наследника."
    - "{if !lady} У {father:ruler.gen} {person:person?родился|родилась} {person:person}, и {house:player} обрёл {person:person?наследника|наследницу}."
    - "{house:player} праздновал рождение {person:person?наследника|наследницы}, {person:person.gen}."
    - "{mother:person} подарила {house:player.dat} {person:person?наследника; его|наследницу; её} назвали {person:person.ins}."
  twins:
    - "{mother:person} из {house:player.gen} родила близнецов: {children:person.acc}."
    - "{if lady} У {mother:ruler.gen} разом прибавилось детей: родились {children:person}."
    - "{if !lady} У {father:ruler.gen} разом прибавилось детей: родились {children:person}."
  house_landless:
    - "{if there} Больше земли у {house:player.gen} не осталось, и он ушёл в изгнание."
    - "{if there} Для {house:player.gen} это был конец: других владений он не имел."
    - "Оставшись без земли, {house:player} сошёл со страниц летописи."
    - "{house:player} лишился всего, и знамени его больше не видели."
  line_ended:
    - "Принять власть было некому, и {house:player.gen} не стало."
    - "Наследника не нашлось, и {house:player} пресёкся."
  land_masterless:
    - "Жители {lands:land.gen} остались без господина."
    - "В {lands:land.pre} власть взяли старейшины."
    - "Править в {lands:land.pre} стало некому."
  land_yielded:
    - "Держать город было больше не для кого, и защитники {land:land.gen} впустили войско {house:player.gen}."
  built:
    - "{lord:ruler} из {house:player.gen} {lord:person?украсил|украсила} {land:land.acc} новой постройкой: это {building:building}."
    - "Каменщики {house:player.gen} закончили работу в {land:land.pre}: там теперь стоит {building:building}."
  route_opened:
    - "Стараниями {house:player.gen} между {land:land.ins} и {target:land.ins} пошла торговля."
    - "{lord:ruler} из {house:player.gen} {lord:person?открыл|открыла} купцам путь из {land:land.gen} в {target:land.acc}."
  cargo_seized:
    - "Обоз {sender:player.gen} дошёл только до {land:land.gen}, где груз ({cargo}) забрал {house:player}."
  units_sold:
    - "{buyer:player} купил у {house:player.gen} {troops:unit.acc} за {price:good.acc}."
  people_sold:
    - "Братство увезло подданных {house:player.gen}, проданных своим же господином: {people} душ."
    - "{house:player} набил трюмы Братства собственными людьми, числом {people}."
  people_bought:
    - "Из Далёких Земель {house:player.dat} привезли невольников, числом {people}."
    - "Невольничий рынок дал {house:player.dat} {people} душ."
  cloistered:
    - "{person:person} из {house:player.gen} приняла постриг."
    - "Монастырь {keeper:player.gen} отворил двери перед {person:person.ins}."
  deposit: ["Где бы ни копали в тот год, всюду находили жилу."]
  plague_again: ["За первым чумным годом пришёл второй."]
  sea_routes_closed: ["Мимо кораблей Братства в тот год не прошёл ни один купец."]
head:
  heirless: ["{house:player} без наследника", "Род {house:player.gen} висит на волоске"]
  lord_died: ["{house:player} хоронит {person:ruler.acc}", "Смерть {person:ruler.gen}"]
  house_landless: ["Падение {house:player.gen}", "{house:player} уходит в изгнание"]
  line_ended: ["Род {house:player.gen} пресёкся"]
  heir_born: ["{house:player} обрёл наследника"]
  wedding: ["{house:player} и {kin:player} породнились"]
sum:
  born:
    - "в {who:player.pre} {who|родился ребёнок|родились дети|родились дети}"
    - "{who:player} {who|справил|справили|справили} крестины"
    - "у {who:player.gen} случилось прибавление"
  suitors:
    - "{who:player} {who|искал|искали|искали} женихов"
    - "в {who:player.pre} ждали сватов"
    - "у {who:player.gen} были дочери на выданье"
  traded:
    - "{who:player} {who|снарядил|снарядили|снарядили} обозы"
    - "{who:player} {who|слал|слали|слали} товар соседям"
    - "по дорогам шли возы {who:player.gen}"
  far:
    - "{who:player} {who|торговал|торговали|торговали} с Далёкими Землями"
    - "Братство ударило по рукам с {who:player.ins}"
    - "у {who:player.gen} нашлись дела за морем"
  closed:
    - "границы {who:land.gen} были закрыты"
    - "в {who:land.acc} не пускали купцов"
    - "на дорогах в {who:land.acc} стояли заставы"
  auction:
    - "торги {who|выиграл|выиграли|выиграли} {who:player}"
    - "с торгов не с пустыми руками {who|уехал|уехали|уехали} {who:player}"
    - "ставку {who:player.gen} на торгах никто не перебил"
  listed:
    - "{who:player} {who|выставил|выставили|выставили} воинов на продажу"
    - "воины {who:player.gen} пошли с молотка"
