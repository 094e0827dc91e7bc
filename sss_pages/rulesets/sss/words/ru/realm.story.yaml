# The chronicle and private news.
ruler:
  _:
    name: "{id:person?лорд|леди} {id:person}"
    gen: "{id:person?лорда|леди} {id:person.gen}"
    dat: "{id:person?лорду|леди} {id:person.dat}"
    acc: "{id:person?лорда|леди} {id:person.acc}"
    ins: "{id:person?лордом|леди} {id:person.ins}"
omen:
  plague: чума
  famine: голодный год
  storm: неспокойное море
  growth: прирост населения
  boom: большой прирост и аукцион
  fair_wind: попутный ветер
  free_lance: вольный наёмник
  harvest: урожай
  deposit: богатое месторождение
# Named by views that version 1 stored.
omen_effect:
  plague: Каждая земля теряет {plague_food_percent}% еды (кроме засола), {plague_people_percent}% населения и {plague_workers} АМН или юнит; если чума второй раунд подряд — {repeat_food_percent}% еды и {repeat_workers} АМН.
  famine: Каждая земля платит по 1 еде за сотню жителей; за каждую недоданную умирает {famine_deaths} человек.
  storm: Корабли не плавают и не торгуют, а застигнутые в море могут утонуть.
  growth: Население каждой земли растёт на {growth_percent}%, но не меньше чем на {least_growth}.
  boom: Население каждой земли растёт на {boom_percent}%, но не меньше чем на {least_growth}; уникальные ресурсы идут с молотка.
  fair_wind: Корабли идут быстрее, а напавшие с моря получают лишний кубик.
  free_lance: На аукцион выставлен специальный юнит.
  harvest: Сбор еды приносит ×{yield_factor} и не бывает неудачным.
  deposit: Сбор ресурсов приносит ×{yield_factor} и уникальный ресурс и не бывает неудачным.
notice:
  initiative: "Порядок хода: {houses:player}."
  event: Событие раунда {round} — {omen:omen}. {effect}
  lot: "На аукционе: {lot}. В тайных ставках принимают {currencies:good.acc}."
  sale: "{^house:player} принимает ставки за {troops:unit.acc} ({sale:sale})."
death:
  age: от старости
  childbirth: в родах
  fever: от горячки
headline:
  omen: "{^omen:omen}"
  initiative: Дома вступают в спор за земли
  plague: Чума
  plague_again: Чума возвращается
  famine: Голодный год
  storm: Год штормов
  harvest: Амбары полны
  deposit: Богатство под ногами
  auction_won: "{^house:player} выигрывает торги"
  route_opened: Открыт путь из {land:land.gen} в {target:land.acc}
  cargo_seized: В {land:land.pre} перехвачен обоз
  heir_born: У {house:player.gen} есть наследник
  twins: В {house:player.pre} не хватает колыбелей
  lord_died: "{person:person?Умер|Умерла} {person:ruler}"
  kin_died: "{^house:player} в трауре"
  succession: "{person:person} встаёт во главе {house:player.gen}"
  wedding:
    - "{if !lady} {groom:person} женится на {bride:person.pre}"
    - "{if lady} {groom:person} выходит за {bride:person.acc}"
  line_ended: "{^house:player} угас"
  house_landless: "{^house:player} пал"
  land_yielded: В {land:land.pre} открывают ворота
event:
  omen: "{omen:omen.chronicle}"
  initiative: "Жребий определил, в каком порядке ходить домам: {houses:player}."
  founded:
    - "{^person:ruler} {person:person?поднял|подняла} над {land:land.ins} знамя {house:player.gen}. Этот край славился {trait:trait.ins}."
    - Жители {land:land.gen}, гордые {trait:trait.ins} своего края, присягнули {person:ruler.dat} из {house:player.gen}.
    - "{^house:player} обосновался в {land:land.pre}: эта земля прельстила {person:ruler.acc} {trait:trait.ins}."
  lifespan: Судьба отмерила {person:person.dat} {rounds} {rounds|раунд|раунда|раундов} правления.
  ledger: Отчёт казначея за раунд.
  plague:
    - "По дорогам шла чума: амбары жгли, деревни пустели."
    - "Во всех землях звонили по умершим: пришла чума."
  plague_again: Чума не ушла, и второй её год был страшнее первого.
  famine:
    - "Хлеб не уродился, и каждому лорду пришлось выбирать: открыть амбары или хоронить подданных."
    - Год выдался голодный, у ворот каждого замка толпились нищие.
  famine_deaths: Голод унёс в {land:land.pre} {people} жителей.
  storm:
    - На всех морях штормило, и ни один капитан не вышел из гавани.
    - Весь год море было чёрным и неспокойным.
    - Буря шла за бурей, и рыбаки оттащили лодки подальше от воды.
  growth:
    - Год выдался добрый, и деревни разрослись.
    - Во всех землях рубили новые избы.
    - У повитух в тот год не было ни дня покоя.
    - Зима стояла мягкая, и до весны дожило больше детей.
    - Новосёлы распахали пустоши у старых полей.
  boom:
    - Города выплеснулись за стены, а купцы повезли на торги редкий товар.
    - Никто не мог припомнить ни стольких колыбелей, ни такой богатой ярмарки.
    - Народу прибыло, и глашатаи объявили большие торги.
  fair_wind:
    - Ровный ветер наполнил все паруса.
    - Подул попутный ветер, и дальние берега вдруг стали близкими.
    - Моряки благословляли ветер, а прибрежные деревни выставляли дозорных.
  free_lance:
    - Прославленный воин предложил свой меч тому, кто больше даст.
    - Вольный наёмник ездил от двора ко двору и набивал себе цену.
    - Прошёл слух о бывалом воине, который ищет господина.
  harvest:
    - Колосья гнулись до земли, и жнецов не хватало.
    - Урожай вышел вдвое против того, что помнили старики.
  deposit: Во всех землях рудознатцы нашли богатые жилы.
  starved: В {land:land.pre} не хватило еды, и вы потеряли {troops:unit.acc}.
  mustered: "Пополнение в {land:land.pre}: {troops:unit}."
  skill_gained: "{person:person} {person:person?получил|получила} навык «{skill:skill}»."
  auction_won:
    - "Торги выиграл {house:player}, заплатив {price:good.acc}; ему достался лот: {lot}."
    - "Молоток упал: {house:player} отдал {price:good.acc} и забрал лот — {lot}."
    - "Никто не перебил ставку {house:player.gen} ({price:good}), и лот ушёл ему: {lot}."
  auction_unsold: Покупателя не нашлось, и лот ({lot}) увезли обратно.
  units_listed: "{^house:player} выставил на торги {troops:unit.acc}."
  units_sold: "{^house:player} уступил {buyer:player.dat} {troops:unit.acc} за {price:good.acc}."
  sale_besieged: "{^house:player} не может вывести {troops:unit.acc} из осады. Торги отменены, ставки возвращены."
  goods_shut_out: "У вас не осталось земель вне осады, и груз пропал: {goods:good}."
  no_bids: За {troops:unit.acc} никто ничего не предложил; торги окончены.
  traded:
    - "{^house:player} послал {partner:player.dat} груз: {cargo}."
    - "Купцы из {land:land.gen} привезли в {target:land.acc} товар: {cargo}."
    - "{^partner:player} принял груз от {house:player.gen}: {cargo}."
  route_opened:
    - "{^house:player} открыл торговый маршрут между {land:land.ins} и {target:land.ins}."
    - Корабли {house:player.gen} проложили путь из {land:land.gen} в {target:land.acc}, открытый любому купцу.
  borders_closed:
    - "{^house:player} закрыл границы {land:land.gen}."
    - На всех дорогах в {land:land.acc} встали заставы.
    - В {land:land.acc} в тот год не пускали купцов.
  cargo_seized: "В {land:land.pre} {house:player} остановил обоз {sender:player.gen} и забрал груз: {cargo}."
  born:
    - "{if !lady} {mother:person} подарила {father:ruler.dat} {person:person?сына|дочь} {person:person.acc}."
    - В {house:player.pre} {person:person?родился мальчик, его|родилась девочка, её} назвали {person:person.ins}.
    - "{if !lady} {^father:ruler} отпраздновал рождение {person:person?сына|дочери} {person:person.gen}."
    - "{if lady} {^mother:ruler} родила {person:person?сына|дочь} {person:person.acc}."
    - "{if lady} {^mother:ruler} и её муж {father:person} отпраздновали рождение {person:person?сына|дочери} {person:person.gen}."
  heir_born:
    - "{if !lady} У {house:player.gen} появился наследник: {mother:person} родила {father:ruler.dat} сына {person:person.acc}."
    - "{if !lady} Колокола звонили в честь {person:person.gen}, сына {father:ruler.gen} и наследника {house:player.gen}."
    - "{if lady} Колокола звонили в честь {person:person.gen}, сына {mother:ruler.gen} и наследника {house:player.gen}."
    - "У {house:player.gen} появился наследник: {mother:person} родила сына {person:person.acc}."
    - "{if !lady} {^father:ruler} мог спать спокойно: у него родился сын {person:person}."
  twins:
    - "{if lady} В одну ночь {mother:ruler} родила близнецов: {children:person.acc}."
    - "{if !lady} В одну ночь {mother:person} родила {father:ruler.dat} близнецов: {children:person.acc}."
    - "{^house:player.dat} понадобились новые колыбели: разом родились {children:person}."
  lord_dying: "{person:person} при смерти. Навыки {person:person?его|её} оставили, и без лечения следующий раунд станет последним."
  lord_healed: Лекари не дали {person:person.dat} умереть. В следующем раунде они запросят {gold} золотых.
  lord_died:
    - "{^person:ruler} из {house:player.gen} {person:person?умер|умерла} {cause:death}."
    - "{^house:player} приспустил знамёна: {person:ruler} {person:person?скончался|скончалась} {cause:death}."
    - "Гонцы разнесли весть: {person:ruler}, глава {house:player.gen}, {person:person?умер|умерла} {cause:death}."
  kin_died:
    - "{person:person} из {house:player.gen} {person:person?умер|умерла} {cause:death}."
    - "{^house:player} оплакивал {person:person.acc}: {person:person?он умер|она умерла} {cause:death}."
    - "В усыпальнице {house:player.gen} легла новая плита: {person:person} {person:person?умер|умерла} {cause:death}."
  succession:
    - "{person:person} {person:person?сменил|сменила} {dead:person.acc} во главе {house:player.gen}."
    - Вассалы {house:player.gen} преклонили колено перед {person:ruler.ins}.
    - Меч {dead:person.gen} перешёл к {person:person.dat}.
  daughter_offered:
    - "{^house:player} стал искать жениха для {person:person.gen}[; приданое — {dowry}][; обещано: «{promise}»]."
    - "{^house:player} ждал сватов к {person:person.dat}[; в приданом {dowry}][; обещано: «{promise}»]."
    - "{person:person} из {house:player.gen} заневестилась[, её приданое — {dowry}][; обещано: «{promise}»]."
  wedding:
    - "{if !lady} В {land:land.pre} {groom:person} из {house:player.gen} женился на {bride:person.pre} из {kin:player.gen}[; приданое — {dowry}]."
    - "{if lady} В {land:land.pre} {groom:ruler} из {house:player.gen} взяла в мужья {bride:person.acc} из {kin:player.gen}[; его родственница {companion:person} осталась при ней наперсницей][; свадебный дар — {dowry}]."
    - "{if lady} {^house:player} и {kin:player} породнились: {groom:ruler} вышла за {bride:person.acc}[, а {companion:person} стала её наперсницей][; свадебный дар — {dowry}]."
    - "{if !lady} {^house:player} и {kin:player} породнились: {bride:person} вышла за {groom:person.acc}[, в приданом {dowry}]."
    - В {land:land.pre} три дня гуляли на свадьбе {groom:person.gen} и {bride:person.gen} из {kin:player.gen}[; приданое — {dowry}].
  line_ended:
    - Наследника не осталось, и {house:player} угас.
    - Над последней могилой рода сломали герб {house:player.gen}.
  house_landless: "{^house:player} потерял последнюю землю и ушёл в изгнание."
  land_yielded: Ждать было больше некого, и защитники {land:land.gen} открыли ворота {house:player.dat}.
  land_masterless:
    - Правящий дом угас, и жители {land:land.gen} остались без господина.
    - Править в {land:land.pre} стало некому; власть взяли старейшины и перекрыли дороги.
