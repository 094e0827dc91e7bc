# The chronicle and private news.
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
headline:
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
  lord_died: Умер лорд {person:person}
  kin_died: "{^house:player} в трауре"
  succession: "{person:person} встаёт во главе {house:player.gen}"
  wedding: "{groom:person} женится на {bride:person.pre}"
  line_ended: "{^house:player} угас"
  house_landless: "{^house:player} пал"
  land_yielded: В {land:land.pre} открывают ворота
event:
  initiative: "Жребий брошен, и дома ходят в таком порядке: {houses:player}."
  founded:
    - Лорд {person:person} поднимает над {land:land.ins} знамя {house:player.gen}; дар этой земли — {trait:trait}.
    - Жители {land:land.gen} присягают лорду {person:person.dat} из {house:player.gen}; дар их края — {trait:trait}.
    - "{^house:player} обосновался в {land:land.pre}, и лорда {person:person.acc} ждёт добрая весть: здесь {trait:trait}."
  lifespan: Судьба отмерила {person:person.dat} {rounds} {rounds|раунд|раунда|раундов} правления.
  ledger: Отчёт казначея за раунд.
  plague:
    - "По дорогам идёт чума: амбары жгут, деревни пустеют."
    - "Во всех землях звонят по умершим: пришла чума."
  plague_again: Чума не ушла, и второй её год страшнее первого.
  famine:
    - "Хлеб не уродился, и каждому лорду выбирать: открыть амбары или хоронить подданных."
    - Год выдался голодный, у ворот каждого замка толпятся нищие.
  famine_deaths: Голод уносит в {land:land.pre} {people} жителей.
  storm:
    - На всех морях шторм, и ни один капитан не выходит из гавани.
    - Весь год море чёрно и неспокойно.
    - Буря идёт за бурей, и рыбаки оттаскивают лодки подальше от воды.
  growth:
    - Год выдался добрый, и деревни растут.
    - Во всех землях рубят новые избы.
    - У повитух в этом году нет ни дня покоя.
    - Зима стоит мягкая, и до весны доживает больше детей.
    - Новосёлы распахивают пустоши у старых полей.
  boom:
    - Города выплёскиваются за стены, а купцы везут на торги редкий товар.
    - Никто не припомнит ни стольких колыбелей, ни такой богатой ярмарки.
    - Народу прибывает, и глашатаи объявляют большие торги.
  fair_wind:
    - Ровный ветер наполняет все паруса.
    - Ветер попутный, и дальние берега вдруг стали близкими.
    - Моряки благословляют ветер, а прибрежные деревни выставляют дозорных.
  free_lance:
    - Прославленный воин предлагает свой меч тому, кто больше даст.
    - Вольный наёмник ездит от двора ко двору и набивает себе цену.
    - Идёт слух о бывалом воине, который ищет господина.
  harvest:
    - Колосья гнутся до земли, и жнецов не хватает.
    - Урожай вдвое против того, что помнят старики.
  deposit: Во всех землях рудознатцы находят богатые жилы.
  starved: В {land:land.pre} не хватило еды, и вы потеряли {troops:unit.acc}.
  mustered: "В {land:land.pre} готовы к службе: {troops:unit}."
  skill_gained: "{person:person} получает навык «{skill:skill}»."
  auction_won:
    - "Торги выигрывает {house:player}, заплатив {price:good.acc}; ему достаётся лот: {lot}."
    - "Молоток падает: {house:player} отдаёт {price:good.acc} и забирает лот — {lot}."
    - "Никто не перебил ставку {house:player.gen} ({price:good}), и лот уходит ему: {lot}."
  auction_unsold: Покупателя не нашлось, и лот ({lot}) увозят обратно.
  units_listed: "{^house:player} выставляет на торги {troops:unit.acc}."
  units_sold: "{^house:player} уступает {buyer:player.dat} {troops:unit.acc} за {price:good.acc}."
  no_bids: За {troops:unit.acc} никто ничего не предложил; торги окончены.
  traded:
    - "{^house:player} шлёт {partner:player.dat} груз: {cargo}."
    - "Купцы из {land:land.gen} привозят в {target:land.acc} товар: {cargo}."
    - "{^partner:player} принимает груз от {house:player.gen}: {cargo}."
  route_opened:
    - "{^house:player} открывает торговый маршрут между {land:land.ins} и {target:land.ins}."
    - Корабли {house:player.gen} прокладывают путь из {land:land.gen} в {target:land.acc}, и теперь он открыт любому купцу.
  borders_closed:
    - "{^house:player} закрывает границы {land:land.gen}."
    - На всех дорогах в {land:land.acc} встают заставы.
    - В {land:land.acc} в этом году не пускают купцов.
  cargo_seized: "В {land:land.pre} {house:player} останавливает обоз {sender:player.gen} и забирает груз: {cargo}."
  born:
    - "{mother:person} дарит лорду {father:person.dat} {person:person?сына|дочь} {person:person.acc}."
    - В {house:player.pre} {person:person?родился мальчик, его|родилась девочка, её} назвали {person:person.ins}.
    - Лорд {father:person} празднует рождение {person:person?сына|дочери} {person:person.gen}.
  heir_born:
    - "У {house:player.gen} есть наследник: {mother:person} родила лорду {father:person.dat} сына {person:person.acc}."
    - Колокола звонят в честь {person:person.gen}, сына лорда {father:person.gen} и наследника {house:player.gen}.
    - "Лорд {father:person} может спать спокойно: у него родился сын {person:person}."
  twins:
    - "В одну ночь {mother:person} дарит лорду {father:person.dat} сразу нескольких детей: {children:person.acc}."
    - "{^house:player.dat} нужны новые колыбели: разом родились {children:person}."
  lord_dying: "{person:person} при смерти. Навыки его оставили, и без лечения следующий раунд станет последним."
  lord_healed: Лекари не дают {person:person.dat} умереть. В следующем раунде они запросят {gold} золотых.
  lord_died:
    - Лорд {person:person} из {house:player.gen} умирает {cause:death}.
    - "{^house:player} приспускает знамёна: лорд {person:person} скончался {cause:death}."
    - "Гонцы разносят весть: лорд {person:person}, глава {house:player.gen}, умер {cause:death}."
  kin_died:
    - "{person:person} из {house:player.gen} умирает {cause:death}."
    - "{^house:player} оплакивает {person:person.acc}: {person:person?он умер|она умерла} {cause:death}."
    - "В усыпальнице {house:player.gen} новая плита: {person:person} {person:person?умер|умерла} {cause:death}."
  succession:
    - "{person:person} сменяет {son?отца|родича} во главе {house:player.gen}."
    - Вассалы {house:player.gen} преклоняют колено перед новым лордом, {person:person.ins}.
    - Меч {dead:person.gen} переходит к {person:person.dat}.
  daughter_offered:
    - "{^house:player} ищет жениха для {person:person.gen}[; приданое — {dowry}][; обещано: «{promise}»]."
    - "{^house:player} ждёт сватов к {person:person.dat}[; в приданом {dowry}][; обещано: «{promise}»]."
    - "{person:person} из {house:player.gen} на выданье[, её приданое — {dowry}][; обещано: «{promise}»]."
  wedding:
    - В {land:land.pre} {groom:person} из {house:player.gen} женится на {bride:person.pre} из {kin:player.gen}[; приданое — {dowry}].
    - "{^house:player} и {kin:player} породнились: {bride:person} выходит за {groom:person.acc}[, в приданом {dowry}]."
    - В {land:land.pre} три дня гуляют на свадьбе {groom:person.gen} и {bride:person.gen} из {kin:player.gen}[; приданое — {dowry}].
  line_ended:
    - Наследника нет, и {house:player} угасает.
    - Над могилой последнего лорда ломают герб {house:player.gen}.
  house_landless: "{^house:player} потерял последнюю землю и уходит в изгнание."
  land_yielded: Ждать больше некого, и защитники {land:land.gen} открывают ворота {house:player.dat}.
  land_masterless:
    - Жители {land:land.gen} больше не служат никому.
    - В {land:land.pre} власть берут старейшины и перекрывают дороги.
