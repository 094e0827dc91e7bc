# The chronicle calls each side by its army, and `cast` says whose army is which.
party:
  _:
    gender: f
    name: армия «{id:army}»
    gen: армии «{id:army}»
    dat: армии «{id:army}»
    acc: армию «{id:army}»
    ins: армией «{id:army}»
place: {_: {name: "{id:province}", gen: "{id:province.gen}", acc: "{id:province.acc}", at: "у {id:province.gen}"}}
when: {_: {name: "на {id:nth.pre} ходу", since: "{id:nth.since} хода"}}
rounds: {_: {name: "{id:num} {id|ход|хода|ходов}"}}
strangers: {neutrals: {name: нейтральные армии, acc: нейтральные армии}}
cast:
  all: "Кто кем командует: {armies}."
  army: "{player:player} — «{player:army}»"
  dead: "у армии «{player:army}» — {n}"
thread:
  war:
    name: "[{nth:nth.f} ]война армий «{side:army}» и «{foe:army}»"
    at_sea: "[{nth:nth.f} ]война армий «{side:army}» и «{foe:army}»"
  oath: {name: "договор армий «{side:army}» и «{foe:army}»"}
  frontier: {sought: {neutrals: "{side:party} на ничьей земле"}, came: {neutrals: неведомый враг}}
note:
  losses:
    - "Победители потеряли убитыми {victors}, побеждённые — {beaten}."
    - "Победа стоила {victors:num.gen} {victors|бойца|бойцов|бойцов}, поражение — {beaten:num.gen}."
    - "Проигравшие оставили на поле {beaten:num.alive} {beaten|убитого|убитых|убитых}, победители — {victors:num.alive}."
    - "Похоронные команды насчитали у побеждённых {beaten:num.alive} {beaten|убитого|убитых|убитых}, у победителей — {victors:num.alive}."
    - "За {beaten:num.alive} {beaten|убитого врага|убитых врагов|убитых врагов} победители отдали {victors:num.alive} {victors|своего|своих|своих}."
    - "Когда смолкли пушки, убитых было {victors} у победителей и {beaten} у проигравших."
    - "Медики не смогли спасти {beaten:num.alive} {beaten|бойца|бойцов|бойцов} у разбитых и {victors:num.alive} у победивших."
    - "В списках убитых у победителей значилось {victors}, у проигравших — {beaten}."
    - "Разбитая армия недосчиталась {beaten:num.gen} {beaten|бойца|бойцов|бойцов}, её противник — {victors:num.gen}."
    - "Победители вырыли {victors:num.facc} {victors|могилу|могилы|могил}, побеждённые — {beaten:num.facc}."
    - "Безвозвратные потери: {victors} у выигравшей стороны, {beaten} у проигравшей."
    - "Поражение унесло {beaten:num.facc} {beaten|жизнь|жизни|жизней}, победа — {victors:num.facc}."
  dead:
    - "Похоронные команды насчитали: {dead}."
    - "Пало в бою: {dead}."
    - "В скорбных списках: {dead}."
    - "Не вернулось из боя: {dead}."
    - "Убитых: {dead}."
    - "Павших насчитали: {dead}."
    - "Потери убитыми: {dead}."
    - "По сводкам, погибших {dead}."
    - "Осталось на поле: {dead}."
    - "Счёт убитых: {dead}."
told:
  neutrality: ["{player:party} и {other:party} {secret?втайне |}заключили перемирие."]
  sabotage_declared: ["Диверсанты {player:party.gen} выступили на {province:province.acc}."]
  eliminated_force: ["От {player:party.gen} осталось слишком мало, чтобы воевать дальше."]
  mission_fulfilled:
    - "{player:party} добилась того, за чем пришла: {mission}."
  pact_exposed:
    - "Тайна {player:party.gen} и {other:party.gen} вышла наружу: {stance:stance}."
  depot_burnt:
    - "{player:party} лишилась склада."
  red_border_crossed:
    - "Шаткий союз с {other:party.ins} кончился, когда {player:party} ступила на её землю."
  no_garrison:
    - "{player:party.dat} некого было оставить охранять {province:province.acc}."
    - "На защиту {province:province.gen} {player:party} не вывела никого."
  report_disputed: ["{players:player} разошлись в рапортах о битве № {battle}.", "Рапорты о битве № {battle} ({players:player}) противоречили друг другу."]
  conquered_jointly: ["{players:party} не поделили {province:province.acc}, и провинция не досталась никому."]
  alliance_broken: ["{other:party} не стерпела новых друзей {player:party.gen} и вышла из зелёного союза.", "Новая дружба стоила {player:party.dat} зелёного союза с {other:party.ins}."]
  battle_won:
    - "{winners:party} {winners|атаковала|атаковали|атаковали} {province:province.acc} и {winners|разбила|разбили|разбили} {losers:party.acc}[ со счётом {score}]."
    - "Наступление {winners:party.gen} на {province:province.acc} удалось: {losers:party} {losers|уступила|уступили|уступили}[, {score}]."
    - "У {province:province.gen} {losers:party} не {losers|выдержала|выдержали|выдержали} натиска {winners:party.gen}[: {score}]."
    - "{winners:party} {winners|шла|шли|шли} на {province:province.acc}, и {losers:party.dat} нечем было ответить[ ({score})]."
    - "У {province:province.gen} завыли сирены, а к вечеру {winners:party} {winners|опрокинула|опрокинули|опрокинули} {losers:party.acc}[, {score}]."
  battle_held:
    - "{losers:party} {losers|билась|бились|бились} за {province:province.acc}, но {winners:party} {winners|устояла|устояли|устояли}[, {score}]."
    - "У {province:province.gen} {winners:party} не {winners|уступила|уступили|уступили} {losers:party.dat} ни шагу[: {score}]."
    - "Оборона {winners:party.gen} у {province:province.gen} оказалась не по зубам {losers:party.dat}[ ({score})]."
    - "У {province:province.gen} {losers:party} {losers|наткнулась|наткнулись|наткнулись} на оборону {winners:party.gen} и {losers|проиграла|проиграли|проиграли}[ при счёте {score}]."
    - "Сдвинуть {winners:party.acc} с позиций у {province:province.gen} {losers:party.dat} не удалось[: счёт {score}]."
  battle_drawn:
    - "{if rivals} {players:party} бились у {province:province.gen} до изнеможения, но без исхода."
    - "{if rivals} У {province:province.gen} сошлись {players:party}, и никто не уступил."
  battle_conceded: ["У {province:province.gen} {winners:party.dat} не с кем оказалось воевать: {losers:party} от боя {losers|отказалась|отказались|отказались}.", "У {province:province.gen} {losers:party} без боя {losers|признала|признали|признали} победу {winners:party.gen}."]
  wipeout: ["От сил, которые {losers:party} {losers|выставила|выставили|выставили} против {winners:party.gen} у {province:province.gen}, не осталось ничего.", "У {province:province.gen} {winners:party} {winners|уничтожила|уничтожили|уничтожили} весь отряд {losers:party.gen}."]
  duel_won: ["Спор за {province:province.acc} решил поединок: боец {winners:party.gen} одолел бойца {losers:party.gen}.", "У {province:province.gen} {winners:party} {winners|победила|победили|победили} {losers:party.acc} в поединке чести."]
  neutrals_won: ["{if ambush} У {province:province.gen} на {losers:party.acc} обрушился неведомый враг и взял верх.", "Бой с нейтралами у {province:province.gen} {losers:party} {losers|проиграла|проиграли|проиграли}.", "Нейтралы у {province:province.gen} оказались сильнее {losers:party.gen}."]
  neutrals_beaten: ["{if ambush} У {province:province.gen} на {winners:party.acc} обрушился неведомый враг, но был отбит.", "{winners:party} {winners|одолела|одолели|одолели} нейтралов у {province:province.gen}.", "Нейтральная армия у {province:province.gen} не устояла перед {winners:party.ins}."]
  conquered:
    - "{player:party} заняла {province:province.acc}[, прежнее владение {other:party.gen}]."
    - "{player:party} взяла {province:province.acc}."
    - "{if there} Здесь встал гарнизон {player:party.gen}."
    - "{if there} Фронт сдвинулся, и провинция оказалась в тылу {player:party.gen}."
    - "{if there} У {player:party.gen} стало одной провинцией больше."
    - "{if there} Провинция досталась победителям."
    - "{if there} Над провинцией поднялся флаг {player:party.gen}."
    - "{if there} Так провинция перешла к {player:party.dat}."
    - "{if there other} {other:party} лишилась провинции."
    - "{if there} К утру на штабных картах эта земля была закрашена в цвета {player:party.gen}."
    - "{if there} {player:party} осталась здесь хозяйкой."
  hero_captured: ["{player:party} потеряла командира: {unit:unit} теперь в плену у {other:party.gen}.", "В руках {other:party.gen} оказался знатный пленник — {unit:unit} из {player:party.gen}."]
  character_killed: ["{player:party} понесла тяжёлую утрату: в списке убитых — {unit:unit}.", "Среди погибших — {unit:unit} из {player:party.gen}."]
  prisoner_freed: ["{player:party} дождалась своего командира из плена: {unit:unit} снова в строю.", "{unit:unit} из {player:party.gen} снова на свободе."]
  army_landed:
    - "У {province:province.gen} из десантных кораблей вышла {player:party} ({faction:faction}); во главе — {hero:unit}."
    - "{player:party} ({faction:faction}) спустилась с орбиты у {province:province.gen}. Её командир — {hero:unit}."
    - "У {province:province.gen} разбила базу {player:party} ({faction:faction}), где командир — {hero:unit}."
    - "{hero:unit} и {player:party} ({faction:faction}) начали войну у {province:province.gen}."
  alliance: ["{player:party} и {other:party} заключили {secret?тайный|открытый} {stance:stance}.", "{player:party.acc} и {other:party.acc} связал {secret?тайный|открытый} {stance:stance}."]
  enmity: ["{player:party} назвала {other:party.acc} врагом.", "Разговоры между {player:party.ins} и {other:party.ins} кончились."]
  sabotage_won: ["У {province:province.gen} диверсанты {winners:party.gen} сделали своё дело под носом у {losers:party.gen}.", "У {province:province.gen} диверсанты {winners:party.gen} обошли посты {losers:party.gen}."]
  sabotage_foiled: ["Часовые {winners:party.gen} не спали, когда диверсанты {losers:party.gen} вышли на {province:province.acc}.", "Вылазку {losers:party.gen} у {province:province.gen} сорвали солдаты {winners:party.gen}.", "{losers:party} {losers|послала|послали|послали} диверсантов, но у {province:province.gen} их взяли часовые {winners:party.gen}."]
  demolished: ["У {province:province.gen} сапёры {player:party.gen} подняли на воздух строение «{province:building}»."]
head:
  battle_won: ["Поражение {losers:party.gen} у {province:province.gen}", "Штурм {province:province.gen}"]
  battle_held: ["Оборона {province:province.gen} выдержала", "{winners:party} {winners|устояла|устояли|устояли} у {province:province.gen}"]
  conquered: ["У {province:province.gen} новый хозяин", "{if retaken} {player:party} вернула {province:province.acc}"]
  wipeout: ["Разгром у {province:province.gen}"]
  duel_won: ["Поединок у {province:province.gen}"]
  hero_captured: ["{unit:unit} в руках врага"]
sum:
  claimed: ["{if crowd} армии разобрали пустые земли", "{if crowd} ничьих провинций стало меньше", "{if !crowd} {who:party} {who|заняла|заняли|заняли} пустые земли", "{if !crowd} ничьи провинции достались {who:party.dat}", "{if !crowd} новые гарнизоны {who|выставила|выставили|выставили} {who:party}"]
  fortified: ["{who:party} {who|окопалась|окопались|окопались}", "{who:party} {who|тянула|тянули|тянули} колючую проволоку"]
  plundered: ["{who:province.acc} разграбили", "{who:province.acc} обобрали до нитки"]
  wounded: ["среди раненых — {who:unit}", "в лазарете — {who:unit}", "в сводке о ранениях — {who:unit}"]
  named: ["{who|имя заслужил отряд|имена заслужили отряды|имена заслужили отряды} {who:squad}", "солдаты заговорили об {who|отряде|отрядах|отрядах} {who:squad}"]
  medal: ["{who|медаль получил отряд|медали получили отряды|медали получили отряды} {who:squad}", "{who|награждён отряд|награждены отряды|награждены отряды} {who:squad}"]
  command: ["{who|новый командующий|новые командующие|новые командующие} — {who:unit}", "во главе войск теперь {who:unit}"]
  invented: ["{battles|исход битвы|исходы битв|исходы битв} № {battles} выдумали боты", "{battles|битву|битвы|битвы} № {battles} сочинили боты"]
squad: {_: {name: "«{id:unit}»"}}
revealed:
  alliance: "{player:party} и {other:party} втайне заключили {stance:stance}."
  alliance_upgraded: "Втайне от прочих {player:party} и {other:party} сблизились: теперь между ними был {stance:stance}."
  neutrality: "{player:party} и {other:party} втайне условились не трогать друг друга."
  secret_enmity: "{player:party} втайне записала {other:party.acc} во враги."
  lent: "{player:party} одолжила {reader:party.dat} войска: {units:unit}."
  gift: "{player:party} передала {reader:party.dat} {points} {points|очко|очка|очков}."
  handed_over: "{player:party} отдала {reader:party.dat} войска: {units:unit}."
