party:
  _:
    gender: f
    name: фракция «{id:player}»
    gen: фракции «{id:player}»
    dat: фракции «{id:player}»
    acc: фракцию «{id:player}»
    ins: фракцией «{id:player}»
quoted: {_: {name: "«{id:player}»"}}
place: {_: {name: "клетка {id:hex}", gen: "клетки {id:hex}", acc: "клетку {id:hex}", at: "на клетке {id:hex}"}}
strangers: {bands: {name: вольные отряды, acc: вольные отряды}}
thread:
  war:
    name: "[{nth:nth.f} ]война фракций «{side:player}» и «{foe:player}»"
    at_sea: "[{nth:nth.f} ]война фракций «{side:player}» и «{foe:player}»"
  oath: {name: "союз фракций «{side:player}» и «{foe:player}»"}
  frontier:
    sought: {bands: "{side:party} и вольные отряды"}
    came: {bands: разбойники и мятежники}
note:
  losses:
    - "{if ours theirs} Нападавшие потеряли {ours}, защитники — {theirs}."
    - "{if ours theirs} У нападавших пало {ours}, у защитников — {theirs}."
    - "{if ours theirs} Тем, кто напал, бой стоил {ours:num.gen} {ours|жизни|жизней|жизней}, тем, кто отбивался, — {theirs:num.gen}."
    - "{if ours theirs} Убитых насчитали: {ours} у нападавших и {theirs} у защитников."
    - "{if ours theirs} Защитники похоронили {theirs:num.alive} {theirs|бойца|бойцов|бойцов}, их враги — {ours:num.alive}."
    - "{if ours theirs} За {theirs:num.alive} {theirs|убитого врага|убитых врагов|убитых врагов} нападавшие отдали {ours:num.alive} {ours|своего|своих|своих}."
    - "{if ours theirs} Могилы копали обе стороны: нападавшие — {ours:num.facc}, защитники — {theirs:num.facc}."
    - "{if !ours} Защитники потеряли {theirs:num.alive} {theirs|бойца|бойцов|бойцов}, нападавшие — никого."
    - "{if !ours} Убитые были только у защитников: {theirs}."
    - "{if !ours} Нападавшие уложили {theirs:num.alive} {theirs|врага|врагов|врагов} и не потеряли никого."
    - "{if !ours} Хоронить своих пришлось одним защитникам: павших — {theirs}."
    - "{if !theirs} Нападавшие потеряли {ours:num.alive} {ours|бойца|бойцов|бойцов}, защитники — никого."
    - "{if !theirs} Убитые были только у нападавших: {ours}."
    - "{if !theirs} Хоронить своих пришлось одним нападавшим: павших — {ours}."
  raid_again:
    - "Клетка {place:hex} горела уже {n:nth.time} раз."
    - "Это место разоряли уже {n:times}."
    - "{^n:nth.time} раз построенное здесь уходило с дымом."
told:
  battle_won:
    - "{attacker} обрушился на {defender} на клетке {target:hex} и взял верх."
    - "{defender} не удержал клетку {target:hex}: его одолел {attacker}."
    - "На клетке {target:hex} {attacker} сломил {defender}."
    - "{if player enemy} {player:party} напала на {enemy:party.acc} на клетке {target:hex} и победила; силы были {men} против {foe_men}."
    - "{if player enemy} Бой за клетку {target:hex} выиграла {player:party}, а {enemy:party.dat} пришлось уступить."
    - "{if player enemy stronger} У {enemy:party.gen} на клетке {target:hex} людей было куда меньше, и {player:party} их смяла."
    - "{if player outnumbered} На клетке {target:hex} {player:party} победила меньшим числом: {men} против {foe_men}."
    - "{if player !enemy} {player:party} выбила вольный отряд с клетки {target:hex}."
    - "{if player !enemy} Вольный отряд встал на пути {player:party.gen} на клетке {target:hex} и был разбит."
    - "{if !player enemy} Вольница налетела на войско {enemy:party.gen} на клетке {target:hex} и разбила его."
  battle_lost:
    - "{defender} отбросил {attacker} от клетки {target:hex}."
    - "{attacker} напал на {defender} на клетке {target:hex} и был разбит."
    - "На клетке {target:hex} {defender} устоял, когда на него пошёл {attacker}."
    - "{if player enemy} {player:party} померилась силами с {enemy:party.ins} на клетке {target:hex} и проиграла."
    - "{if !player enemy} {enemy:party} отбилась от вольницы на клетке {target:hex}."
    - "{if player !enemy} Вольный отряд на клетке {target:hex} оказался {player:party.dat} не по зубам."
  battle_drawn:
    - "{attacker} и {defender} сошлись на клетке {target:hex}, но поле не осталось ни за кем."
    - "На клетке {target:hex} {attacker} встретил равного противника: это был {defender}."
    - "{attacker} атаковал {defender} на клетке {target:hex}, но бой ничего не решил."
  assault_won:
    - "{attacker} взял приступом крепость на клетке {target:hex} и одолел {defender}."
    - "{if player enemy} {player:party} бросила войско на крепость {enemy:party.gen} на клетке {target:hex}, и оно ворвалось внутрь."
    - "Стены на клетке {target:hex} не спасли {defender}: {attacker} прорвался за них."
  assault_lost:
    - "{attacker} разбился о стены на клетке {target:hex}."
    - "{defender} отстоял крепость на клетке {target:hex}, которую штурмовал {attacker}."
    - "{if player enemy} {player:party} пошла на приступ крепости {enemy:party.gen} на клетке {target:hex}, но тщетно."
  assault_drawn:
    - "{attacker} штурмовал крепость на клетке {target:hex}, где стоял {defender}, но день не принёс победы никому."
    - "На стенах клетки {target:hex} долго и без исхода бились {attacker} и {defender}."
  volley:
    - "{attacker} издали бил по клетке {target:hex}[ и уложил {defender_dead:num.alive}]."
    - "На клетке {target:hex} {defender} попал под обстрел[ и потерял {defender_dead:num.alive}]; стрелял {attacker}."
    - "{if defender_dead} {attacker} обстрелял {defender} на клетке {target:hex} и убил {defender_dead:num.alive}."
    - "{if !defender_dead} {attacker} обстрелял {defender} на клетке {target:hex}, но никого не убил."
    - "{if player} Стрелки {player:party.gen} дали залп по клетке {target:hex}[ и уложили {defender_dead:num.alive}]."
    - "{attacker} осыпал стрелами клетку {target:hex}[; убитых — {defender_dead}]."
  hit_and_run:
    - "{attacker} налетел на {defender} на клетке {target:hex}[, зарубил {defender_dead:num.alive}] и умчался прочь."
    - "{if player} Конница {player:party.gen} ударила по клетке {target:hex} и скрылась[; убитых — {defender_dead}]."
  routed: ["{if player} Люди {player:party.gen} дрогнули и бежали на клетку {target:hex}.", "Разбитый отряд бежал на клетку {target:hex}."]
  retreated: ["{if player} {player:party} отвела уцелевших на клетку {target:hex}."]
  scattered: ["Уцелевшие разбежались, и больше их не видели.", "{if player} Остатки отряда {player:party.gen} растаяли без следа."]
  promoted: ["Храбрейшего из бойцов {player:party} произвела в офицеры.", "Этот день дал {player:party.dat} нового офицера из рядовых."]
  leader_slain: ["Среди убитых был и {leader}.", "{leader} пал вместе со своими людьми."]
  leader_taken: ["{leader} отдал оружие {player:party.dat}.", "{leader} закончил день в цепях.", "Среди пленных оказался {leader}.", "{player:party} взяла пленного: это был {leader}.", "{leader} живым попал в руки {player:party.gen}."]
  destroyed:
    - "Налётчики {player:party.gen} разорили {building:building.acc} {enemy:party.gen} на клетке {at:hex}."
    - "На клетке {at:hex} {player:party} пустила по ветру {building:building.acc} {enemy:party.gen}."
    - "{player:party} обратила в руины {building:building.acc} {enemy:party.gen} на клетке {at:hex}."
    - "{player:party} сожгла {building:building.acc} {enemy:party.gen} на клетке {at:hex}."
    - "По дыму над клеткой {at:hex} {enemy:party} поняла, что {player:party} добралась до её {building:building.gen}."
    - "На клетке {at:hex} факелы {player:party.gen} оставили {enemy:party.acc} без {building:building.gen}."
    - "{if there} Затем {player:party} подожгла {building:building.acc}."
  captured:
    - "Люди {player:party.gen} заняли {building:building.acc} {enemy:party.gen} на клетке {at:hex}."
    - "На клетке {at:hex} {building:building} {building:building?перешёл|перешла} от {enemy:party.gen} к {player:party.dat}."
    - "{player:party} прибрала к рукам {building:building.acc} {enemy:party.gen} на клетке {at:hex}."
    - "{enemy:party} уступила {player:party.dat} {building:building.acc} на клетке {at:hex}."
    - "{if there} {building:building} {building:building?достался|досталась} {player:party.dat}."
  capital_fell:
    - "{if there} Так столица {enemy:party.gen} оказалась в руках {player:party.gen}[, а с нею и казна: {gold} {gold|золотой|золотых|золотых}]."
    - "{enemy:party} потеряла столицу на клетке {at:hex}[ и {gold} {gold|золотой|золотых|золотых}]: всё досталось {player:party.dat}."
  fort_fell: ["{player:party} взяла крепость {enemy:party.gen} на клетке {at:hex}."]
  lured: ["Послы {player:party.gen} склонили к измене {force} на клетке {target:hex}.", "На клетке {target:hex} {player:party} переманила {force}[ за {gold} {gold|золотой|золотых|золотых}].", "{if enemy} На клетке {target:hex} {enemy:party} лишилась отряда: его соблазнили {gold?деньги|посулы} {player:party.gen}."]
  reclaimed: ["За {gold} {gold|золотой|золотых|золотых} перебежчики на клетке {at:hex} вернулись к {player:party.dat}.", "{if there} Вернуть перебежчиков стоило {player:party.dat} {gold} {gold|золотого|золотых|золотых}.", "{player:party} выкупила свой отряд на клетке {at:hex} за {gold} {gold|золотой|золотых|золотых}."]
  deserted: ["На клетке {at:hex} взбунтовался голодный отряд {player:party.gen} ({troops:unit}).", "Голод стоил {player:party.dat} отряда на клетке {at:hex} ({troops:unit}).", "{player:party} так и не накормила отряд на клетке {at:hex}, и он ушёл на большую дорогу.", "В некормленом отряде {player:party.gen} на клетке {at:hex} вспыхнул мятеж."]
  raiders: ["На казну {player:party.gen} позарились разбойники ({troops:unit}): они встали на клетке {origin:hex}.", "Прослышав о золоте {player:party.gen}, на клетке {origin:hex} собралась шайка."]
  allied: ["Фракции «{player:player}» и «{partner:player}» ударили по рукам и стали союзниками.", "Отныне {player:party.acc} связывал с {partner:party.ins} союз.", "{partner:party} обрела союзника в лице {player:party.gen}."]
  alliance_ended: ["{player:party} отреклась от союза с {partner:party.ins}.", "{partner:party} узнала, что {player:party} ей больше не союзник."]
  eliminated: ["У {player:party.gen} не осталось ни войск, ни казарм, и война пошла дальше без неё."]
  wizard_hired: ["{player:party} взяла на службу волшебника, чьё умение — {skill:skill}.", "В войске {player:party.gen} появился волшебник ({skill:skill}).", "{player:party} не пожалела {gold} {gold|золотого|золотых|золотых} на волшебника ({skill:skill})."]
  founded: ["{player:party} начала свой путь с клетки {at:hex}.", "Клетка {at:hex} стала столицей {player:party.gen}.", "{player:party} выбрала для столицы клетку {at:hex}.", "Столица {player:party.gen} стояла на клетке {at:hex}."]
head:
  battle_won: ["{if player enemy} {player:party} разбивает {enemy:party.acc}", "{if player !enemy} {player:party} разбивает вольный отряд", "{if player} Победа {player:party.gen} на клетке {target:hex}", "Битва на клетке {target:hex}"]
  battle_lost: ["{if player enemy} {enemy:party} отбивает натиск {player:party.gen}", "{if player} {player:party} отброшена", "Атака на клетку {target:hex} отбита"]
  battle_drawn: ["Бой без победителя на клетке {target:hex}"]
  assault_won: ["{if enemy} Крепость {enemy:party.gen} взята приступом", "Приступ на клетке {target:hex} удался"]
  assault_lost: ["Крепость на клетке {target:hex} выстояла"]
  capital_fell: ["Падение столицы {enemy:party.gen}"]
  fort_fell: ["{enemy:party} теряет крепость"]
  destroyed: ["Горит {building:building} {enemy:party.gen}", "Пожар на клетке {at:hex}"]
  allied: ["Союз фракций «{player:player}» и «{partner:player}»"]
  deserted: ["Мятеж против {player:party.gen}"]
sum:
  built: ["{if crowd} всюду строили, и новых построек стало на {n:num.facc} больше", "{if crowd} плотники подвели под крышу {n:num.facc} {n|постройку|постройки|построек}", "{if !crowd} {who|фракция|фракции|фракции} {who:quoted} {who|возвела|возвели|возвели} {n:num.facc} {n|постройку|постройки|построек}", "{if !crowd} у {who|фракции|фракций|фракций} {who:quoted} стучали топоры", "{if !crowd} строители {who|фракции|фракций|фракций} {who:quoted} не сидели без дела"]
  trained: ["{if crowd} казармы разных фракций выпустили {n:num.alive} {n|бойца|бойцов|бойцов}", "{if crowd} войска выросли в общей сложности на {n:num.alive} {n|бойца|бойцов|бойцов}", "{if !crowd} {who|фракция|фракции|фракции} {who:quoted} {who|набрала|набрали|набрали} {n:num.alive} {n|бойца|бойцов|бойцов}", "{if !crowd} под знамёна {who|фракции|фракций|фракций} {who:quoted} встало пополнение", "{if !crowd} казармы {who|фракции|фракций|фракций} {who:quoted} выпустили {n:num.alive} {n|бойца|бойцов|бойцов}"]
  starving: ["войска {who|фракции|фракций|фракций} {who:quoted} голодали", "у {who|фракции|фракций|фракций} {who:quoted} не хватило хлеба", "в рядах {who|фракции|фракций|фракций} {who:quoted} начался голод"]
  officer_hired: ["{who|фракция|фракции|фракции} {who:quoted} {who|наняла|наняли|наняли} {n|офицера|офицеров|офицеров}", "у {who|фракции|фракций|фракций} {who:quoted} прибавилось офицеров"]
  hired: ["{who|фракция|фракции|фракции} {who:quoted} {who|наняла|наняли|наняли} {n|вольный отряд|вольные отряды|вольные отряды}", "вольница пошла на службу {who|фракции|фракциям|фракциям} {who:quoted}"]
  parley_failed: ["послы {who|фракции|фракций|фракций} {who:quoted} вернулись ни с чем", "переговоры {who|фракции|фракций|фракций} {who:quoted} сорвались"]
  agreed: ["{who|фракция|фракции|фракции} {who:quoted} {who|приняла|приняли|приняли} чужие условия", "{who|фракция|фракции|фракции} {who:quoted} {who|заключила|заключили|заключили} {n|сделку|сделки|сделки}"]
  fort_built: ["{who|фракция|фракции|фракции} {who:quoted} {who|возвела|возвели|возвели} {n|форт|форты|форты}", "у {who|фракции|фракций|фракций} {who:quoted} выросли новые стены"]
steps: {_: {name: "{id:num.gen} {id|столицы|столиц|столиц}"}, 1: одной столицы}
