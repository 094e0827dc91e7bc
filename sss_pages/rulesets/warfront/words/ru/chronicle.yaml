# A report has no key to the armies, so it gives both names.
party:
  _:
    gender: f
    name: армия «{id:army}» ({id:player})
    gen: армии «{id:army}» ({id:player})
    dat: армии «{id:army}» ({id:player})
    acc: армию «{id:army}» ({id:player})
    ins: армией «{id:army}» ({id:player})
theme:
  muster: Высадка
  diplomacy: Переговоры
  front: На фронте
  losses: Потери
  heroes: Герои и ветераны
  raids: В тылу
  summary: Положение дел
event:
  army_landed:
    - "{^player:party} ({faction:faction}) высадилась у {province:province.gen}. Командир — {hero:unit}."
    - "У {province:province.gen} поднялось знамя {player:party.gen} ({faction:faction}); во главе — {hero:unit}."
  roster_refused: "Ваш ростер не принят. {fault}"
  stock_army: Годного ростера от вас не пришло, и вам выдана типовая армия.
  alliance:
    - "{^player:party} и {other:party} ударили по рукам: заключён {secret?тайный|открытый} {stance:stance}."
    - "Послы {player:party.gen} и {other:party.gen} скрепили {secret?тайный|открытый} {stance:stance}."
  alliance_upgraded: "{^player:party} и {other:party} проливали кровь за одно дело, и их связал {stance:stance}."
  alliance_broken: "{^player:party} завела таких друзей, что {other:party} расторгла зелёный союз."
  neutrality:
    - "{^player:party} и {other:party} {secret?втайне |}условились не трогать друг друга."
    - "Между {player:party.ins} и {other:party.ins} смолкли пушки{secret?, но об этом никто не узнал|}."
  enmity:
    - "{^player:party} объявила войну {other:party.dat}."
    - "{^player:party} выслала послов {other:party.gen}, и это означало войну."
  secret_enmity: "Отныне {other:party} — ваш враг, и никто об этом пока не знает."
  betrayal: "Маски сброшены: {player:party} втайне точила нож на {other:party.acc}."
  pact_exposed: "Открылось, что скрывали {player:party} и {other:party}: {stance:stance}."
  red_border_crossed: "{^player:party} перешла границу {other:party.gen}, и на этом их шаткий союз кончился."
  joint_province_lost: "{^player:party} и {other:party} вместе брали {province:province.acc}, но эта земля осталась ничьей."
  lent: "{^player:party} одолжила вам на этот ход: {units:unit}."
  gift: "{^player:party} передала вам {points} {points|очко|очка|очков}."
  handed_over: "{^player:party} отдала вам: {units:unit}."
  fortified:
    - "{^player:party} окопалась у {province:province.gen}."
    - "{^player:party} опутала {province:province.acc} колючей проволокой."
  marched:
    - "{^player:party} дошла до {province:province.gen}."
    - "Колонны {player:party.gen} покинули {origin:province.acc} и встали у {province:province.gen}."
  claimed:
    - "{^player:party} заняла {province:province.acc} без единого выстрела."
    - "{^player:party} оставила гарнизон охранять {province:province.acc}."
    - "У {province:province.gen} взвился флаг {player:party.gen}."
  action_lost: "Одно из ваших действий пропало. {reason}"
  ambushed:
    - "У {province:province.gen} на {player:party.acc} обрушился невиданный враг."
    - "Разведка {player:party.gen} пропала у {province:province.gen}. Потом открыли огонь часовые."
  attacks_met: "{^attacker:party} и {defender:party} пошли друг на друга и встретились у {province:province.gen}; нападать по жребию выпало первой."
  battle_declared:
    - "{^attackers:party} {attackers|двинулась|двинулись|двинулись} на {province:province.acc}; предстоял бой с {defenders:party.ins}."
    - "{^attackers:party} {attackers|начала|начали|начали} наступление на {province:province.acc}; противник — {defenders:party}."
    - "У {province:province.gen} завыли сирены: {attackers:party} {attackers|шла|шли|шли} на {defenders:party.acc}."
  neutrals_attacked: "{^attackers:party} {attackers|выступила|выступили|выступили} против нейтральной армии у {province:province.gen}."
  no_garrison: "{^player:party.dat} некого было выставить на защиту {province:province.gen}."
  battle_won:
    - "{^winners:party} {winners|прорвалась|прорвались|прорвались} у {province:province.gen} и {winners|разбила|разбили|разбили} {losers:party.acc}[ со счётом {score}]."
    - "Поле у {province:province.gen} осталось за {winners:party.ins}, а {losers:party} {losers|отошла|отошли|отошли}[; счёт {score}]."
    - "В тяжёлом бою за {province:province.acc} {winners:party} {winners|одолела|одолели|одолели} {losers:party.acc}[, {score}]."
  battle_held:
    - "{^winners:party} {winners|отстояла|отстояли|отстояли} {province:province.acc}[ со счётом {score}]; {losers:party} {losers|откатилась|откатились|откатились} назад."
    - "Штурм {province:province.gen} захлебнулся: {winners:party} {winners|победила|победили|победили} {losers:party.acc}[, {score}]."
    - "{^winners:party} {winners|отбросила|отбросили|отбросили} {losers:party.acc} от {province:province.gen}[: счёт {score}]."
  battle_drawn:
    - "Бой у {province:province.gen} затих, ничего не решив."
    - "Победителя у {province:province.gen} не нашлось, и фронт остался на месте."
  battle_conceded: "{^losers:party} не {losers|приняла|приняли|приняли} боя у {province:province.gen}, и поле осталось за {winners:party.ins}."
  battle_unplayed: "Битва за {province:province.acc} так и не состоялась."
  wipeout: "У {province:province.gen} {winners:party} {winners|смела|смели|смели} силы {losers:party.gen} до последнего солдата."
  duel_won: "Войска у {province:province.gen} опустили оружие и смотрели, как боец {winners:party.gen} одолел в поединке бойца {losers:party.gen}."
  neutrals_won: "Нейтральная армия у {province:province.gen} отбросила {losers:party.acc}."
  neutrals_beaten:
    - "{^winners:party} {winners|рассеяла|рассеяли|рассеяли} нейтральную армию у {province:province.gen}."
    - "{^winners:party} {winners|очистила|очистили|очистили} {province:province.acc} от безымянного врага."
  conquered:
    - "{^player:party} отбила {province:province.acc}[ у {other:party.gen}]."
    - "{^player:party} захватила {province:province.acc}[, потеснив {other:party.acc}]."
  conquered_jointly: "{^players:party} вместе взяли {province:province.acc}, и земля осталась ничьей."
  retreated:
    - "{^player:party} откатилась до {province:province.gen}."
    - "{^player:party} оставила {origin:province.acc} и отвела уцелевших до {province:province.gen}."
  province_damaged: "Битва на {cap} {cap|очко|очка|очков} перепахала {province:province.acc}: Ресурс упал до {resource}."
  casualties:
    - "У {province:province.gen} {player:party} потеряла убитыми {dead} {dead|бойца|бойцов|бойцов}[, а вернула в строй {returned}]."
    - "Бой за {province:province.acc} стоил {player:party.dat} {dead} {dead|жизни|жизней|жизней}[; спасти удалось ещё {returned}]."
  no_casualties: "У {province:province.gen} {player:party} обошлась без убитых."
  experience: "{unit:unit}: опыт за битву № {battle} — {xp}."
  character_unhurt:
    - "{unit:unit} из {player:party.gen}: всё обошлось контузией."
    - "{unit:unit} из {player:party.gen}: обломки не оставили ни царапины."
  character_wounded:
    - "{unit:unit} из {player:party.gen}: с поля унесли на носилках, {injury:injury}."
    - "{unit:unit} из {player:party.gen}: хирурги сделали что могли, но навсегда стало ниже на 1: {stats:stat}."
  character_maimed: "{unit:unit} из {player:party.gen}: жизнь едва удалось спасти[, а черта «{trait}» пропала][, а навык «{skill:skill}» пропал]."
  character_scarred: "{unit:unit} из {player:party.gen}: на память о бое остались шрамы, которым завидовали солдаты."
  character_killed: "{^player:party} потеряла командира: в числе убитых — {unit:unit}."
  injury_cancelled: "{unit:unit} из {player:party.gen}: рану удалось превозмочь ценой {xp} опыта."
  hero_captured: "{^other:party} взяла в плен командира {player:party.gen}; это {unit:unit}. Место заключения — {province:province}."
  prisoner_freed: "Плен кончился: {unit:unit} снова в рядах {player:party.gen}."
  took_command: "У {player:party.gen} появился новый командующий — {unit:unit}."
  demoralised: "{^player:party.acc} стало некому вести, и нового командира предстояло ждать {rounds} {rounds|ход|хода|ходов}."
  promoted: "{^player:party} нашла командира среди простых солдат: это {unit:unit}."
  trained:
    - "{unit:unit} из {player:party.gen}: характеристика «{stat:stat}» выросла до {level}."
    - "{unit:unit} из {player:party.gen}: уроки войны довели характеристику «{stat:stat}» до {level}."
  learned: "{unit:unit} из {player:party.gen}: освоен навык «{skill:skill}», ранг {level}."
  squad_named:
    - "У {province:province.gen} отряд {player:party.gen} заслужил имя: «{unit:unit}»."
    - "После боя за {province:province.acc} вся {player:party} узнала отряд «{unit:unit}»."
  squad_honoured: "Отряд «{unit:unit}» из {player:party.gen} вновь отличился у {province:province.gen}."
  medal: "Отряд «{unit:unit}» из {player:party.gen} награждён медалью."
  feat_unconfirmed: "Подвиг в битве № {battle} не засчитан: отряд не уцелел или противник не дал подтверждения."
  story_told: "{^player:party} оставила рассказ о бое за {province:province.acc}."
  plundered:
    - "{^player:party} обобрала {province:province.acc} до нитки."
    - "{^player:party} отдала {province:province.acc} на разграбление."
  demolished: "{^player:party} взорвала у {province:province.gen} строение «{province:building}»."
  sabotage_declared:
    - "Штурмовая группа {player:party.gen} пробралась до {province:province.gen}."
    - "{^player:party} послала диверсантов против {other:party.gen}, цель — {province:province}."
  sabotage_won: "Диверсанты {winners:party.gen} добрались до цели у {province:province.gen}."
  sabotage_foiled: "У {province:province.gen} часовые {winners:party.gen} перехватили диверсантов {losers:party.gen}."
  depot_burnt: "Сгорел склад {player:party.gen}, а с ним припасы на сумму до {points} {points|очка|очков|очков}."
  hangar_wrecked: "Ангары {player:party.gen} были разбиты, и на следующий ход она осталась без техники."
  income: "Провинции принесли {points} {points|очко|очка|очков}[, диверсанты уничтожили {lost}]. В казне {treasury}."
  happening: "{happening:happening}[ (казна {points:signed})]"
  eliminated_base: "Потеряв базу, {player:party} перестала существовать."
  eliminated_force: "В {player:party.gen} осталось слишком мало солдат, и она выбыла из войны."
  eliminated_characters: "Командиров не осталось, заменить их было некем, и {player:party} распалась."
  summary:
    - "К концу хода впереди {players|была|были|были} {players:party}: {provinces} {provinces|провинция|провинции|провинций}[. Сыграно битв: {battles}]."
    - "На штабных картах {players|лидировала|лидировали|лидировали} {players:party}: {provinces} {provinces|провинция|провинции|провинций}."
  mission_fulfilled: "{^player:party} выполнила тайное задание, и его огласили: {mission}."
  report_refused: "Рапорт о битве № {battle} не принят ({players:party}). Исправить его можно один раз."
headline:
  army_landed: Высадка у {province:province.gen}
  alliance: "Союз {player:party.gen} и {other:party.gen}"
  alliance_upgraded: "{^player:party} и {other:party} сомкнули ряды"
  alliance_broken: "{^other:party} и {player:party} больше не союзники"
  neutrality: "Мир между {player:party.ins} и {other:party.ins}"
  enmity: "{^player:party} объявила войну"
  betrayal: "{^player:party} ударила в спину"
  pact_exposed: "Что скрывали {player:party} и {other:party}"
  claimed: "{^player:party} заняла {province:province.acc}"
  ambushed: Засада у {province:province.gen}
  battle_declared: Наступление на {province:province.acc}
  battle_won:
    - "Прорыв у {province:province.gen}"
    - "Победа {winners:party.gen} у {province:province.gen}"
  battle_held: ["Фронт у {province:province.gen} устоял", "Штурм {province:province.gen} отбит"]
  battle_drawn: Ничья у {province:province.gen}
  wipeout: Бойня у {province:province.gen}
  duel_won: "Поединок решил судьбу {province:province.gen}"
  neutrals_beaten: Зачистка {province:province.gen}
  conquered: "{^player:party} взяла {province:province.acc}"
  character_killed: "{unit:unit} в списке убитых"
  hero_captured: "{unit:unit} в плену"
  prisoner_freed: "{unit:unit} на свободе"
  demoralised: "{^player:party} обезглавлена"
  promoted: "Новый командир — {unit:unit}"
  demolished: Взрыв у {province:province.gen}
  sabotage_won: Диверсия у {province:province.gen}
  eliminated_base: Падение {player:party.gen}
  eliminated_force: Конец {player:party.gen}
  eliminated_characters: Конец {player:party.gen}
  mission_fulfilled: "{^player:party} выполнила задание"
ending:
  mission: "Война окончена: {winners:party} {winners|выполнила тайное задание|выполнили тайные задания|выполнили тайные задания}."
  last_army: "Война окончена: в строю осталась только {winners:party}."
  no_army: Война окончена, и побеждать в ней некому.
  provinces: "Война окончена. По числу провинций {winners|победила|победили|победили} {winners:party}."
