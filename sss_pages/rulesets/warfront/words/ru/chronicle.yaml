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
    - "Армия «{player:army}» ({faction:faction}) высадилась у {province:province.gen}. Командует {hero:unit}."
    - "{hero:unit} поднимает у {province:province.gen} знамя армии «{player:army}» ({faction:faction})."
  roster_refused: "Ваш ростер не принят. {fault}"
  stock_army: Годного ростера от вас не пришло, и вам выдана типовая армия.
  alliance:
    - "{player:player} и {other:player} ударили по рукам: заключён {secret?тайный|открытый} {stance:stance}."
    - "Послы армий «{player:army}» и «{other:army}» скрепили {secret?тайный|открытый} {stance:stance}."
  alliance_upgraded: "{player:player} и {other:player} проливали кровь за одно дело, и теперь между ними {stance:stance}."
  alliance_broken: "{player:player} заводит таких друзей, что {other:player} расторгает зелёный союз."
  neutrality:
    - "{player:player} и {other:player} {secret?втайне |}условились не трогать друг друга."
    - "Между армиями «{player:army}» и «{other:army}» смолкли пушки{secret?, но об этом никто не знает|}."
  enmity:
    - "{player:player} объявляет войну армии «{other:army}»."
    - "Армия «{player:army}» выслала послов армии «{other:army}». Это война."
  secret_enmity: "Отныне {other:player} — ваш враг, и никто об этом пока не знает."
  betrayal: "Маски сброшены: армия «{player:army}» втайне точила нож на армию «{other:army}»."
  pact_exposed: "Открылось, что скрывали {player:player} и {other:player}: между ними {stance:stance}."
  red_border_crossed: "Армия «{player:army}» перешла границу армии «{other:army}», и на этом их шаткий союз кончился."
  joint_province_lost: "{player:player} и {other:player} вместе брали {province:province.acc}, а теперь эта земля ничья."
  lent: "{player:player} одалживает вам на этот ход: {units:unit}."
  gift: "{player:player} передаёт вам {points} {points|очко|очка|очков}."
  handed_over: "{player:player} отдаёт вам: {units:unit}."
  fortified:
    - "Армия «{player:army}» окопалась у {province:province.gen}."
    - "{player:player} опутывает {province:province.acc} колючей проволокой."
  marched:
    - "Армия «{player:army}» дошла до {province:province.gen}."
    - "Колонны армии «{player:army}» покинули {origin:province.acc} и встали у {province:province.gen}."
    - "{player:player} ведёт войска до {province:province.gen}."
  claimed:
    - "Армия «{player:army}» заняла {province:province.acc} без единого выстрела."
    - "{player:player} оставляет гарнизон охранять {province:province.acc}."
    - "У {province:province.gen} взвился флаг армии «{player:army}»."
  action_lost: "Одно из ваших действий пропало. {reason}"
  ambushed:
    - "У {province:province.gen} на армию «{player:army}» обрушился невиданный враг."
    - "Разведка армии «{player:army}» пропала у {province:province.gen}. Потом открыли огонь часовые."
  attacks_met: "{attacker:player} и {defender:player} пошли друг на друга и встретились у {province:province.gen}."
  battle_declared:
    - "{attackers:player} {attackers|наступает|наступают|наступают} на {province:province.acc}; там уже {defenders|ждёт|ждут|ждут} {defenders:player}."
    - "{attackers:player} {attackers|начинает|начинают|начинают} штурм {province:province.gen}. {defenders|Бой принимает|Бой принимают|Бой принимают} {defenders:player}."
    - "У {province:province.gen} воют сирены: {attackers:player} {attackers|идёт|идут|идут} в атаку, {defenders:player} {defenders|занимает|занимают|занимают} позиции."
  neutrals_attacked: "{attackers:player} {attackers|выступает|выступают|выступают} против нейтральной армии, которая держит {province:province.acc}."
  no_garrison: "Армии «{player:army}» некого выставить на защиту {province:province.gen}."
  battle_won:
    - "{winners:player} {winners|прорывает|прорывают|прорывают} оборону {province:province.gen}[ со счётом {score}]; {losers:player} {losers|уступает|уступают|уступают} поле."
    - "{losers:player} не {losers|удерживает|удерживают|удерживают} фронт у {province:province.gen}: {winners|побеждает|побеждают|побеждают} {winners:player}[, {score}]."
    - "В тяжёлом бою за {province:province.acc} верх {winners|берёт|берут|берут} {winners:player}[, {score}]."
  battle_held:
    - "{winners:player} {winners|отстаивает|отстаивают|отстаивают} {province:province.acc}[ со счётом {score}]; {losers:player} {losers|откатывается|откатываются|откатываются} назад."
    - "Штурм разбился об оборону {province:province.gen}: {winners|побеждает|побеждают|побеждают} {winners:player}[, {score}]."
    - "{losers:player} так и не {losers|может|могут|могут} взять {province:province.acc}[: счёт {score} в пользу обороны]."
  battle_drawn:
    - "Бой у {province:province.gen} затих, ничего не решив."
    - "Победителя у {province:province.gen} нет, и фронт остался на месте."
  battle_conceded: "{losers:player} не {losers|принимает|принимают|принимают} боя у {province:province.gen}, и поле {winners|занимает|занимают|занимают} {winners:player}."
  battle_unplayed: "Битва за {province:province.acc} так и не состоялась."
  wipeout: "У {province:province.gen} {winners:player} {winners|сметает|сметают|сметают} противника до последнего солдата; {losers:player} {losers|терпит|терпят|терпят} разгром."
  duel_won: "Войска у {province:province.gen} опустили оружие и следили за поединком чести. Победу {winners|празднует|празднуют|празднуют} {winners:player}."
  neutrals_won: "Нейтральная армия у {province:province.gen} оказалась сильнее: {losers:player} {losers|терпит|терпят|терпят} поражение."
  neutrals_beaten:
    - "{winners:player} {winners|рассеивает|рассеивают|рассеивают} нейтральную армию у {province:province.gen}."
    - "{winners:player} {winners|очищает|очищают|очищают} {province:province.acc} от безымянного врага."
  conquered:
    - "Армия «{player:army}» отбила {province:province.acc}[ у армии «{other:army}»]."
    - "{player:player} захватывает {province:province.acc}[, потеснив армию «{other:army}»]."
  conquered_jointly: "{players:player} вместе взяли {province:province.acc}. Пока там стоят все, земля остаётся ничьей."
  retreated:
    - "Армия «{player:army}» откатилась до {province:province.gen}."
    - "{player:player} оставляет {origin:province.acc} и отводит уцелевших до {province:province.gen}."
  province_damaged: "Битва на {cap} {cap|очко|очка|очков} перепахала {province:province.acc}: Ресурс упал до {resource}."
  casualties:
    - "У {province:province.gen} армия «{player:army}» потеряла убитыми {dead} {dead|бойца|бойцов|бойцов}[, а вернула в строй {returned}]."
    - "Бой за {province:province.acc} стоил армии «{player:army}» {dead} {dead|жизни|жизней|жизней}[; спасти удалось ещё {returned}]."
  no_casualties: "У {province:province.gen} армия «{player:army}» обошлась без убитых."
  experience: "{unit:unit} получает {xp} опыта за битву № {battle}."
  character_unhurt:
    - "{unit:unit} из армии «{player:army}» падает, но отделывается контузией."
    - "{unit:unit} из армии «{player:army}» выбирается из-под обломков без единой царапины."
  character_wounded:
    - "{unit:unit} из армии «{player:army}» покидает поле на носилках: {injury:injury}."
    - "Хирурги армии «{player:army}» сделали что могли, и {unit:unit} будет жить. Навсегда ниже на 1: {stats:stat}."
    - "{unit:unit} из армии «{player:army}» надолго запомнит этот день: {injury:injury}."
  character_maimed: "{unit:unit} из армии «{player:army}» едва выживает[ и теряет черту «{trait}»][ и теряет навык «{skill:skill}»]."
  character_scarred: "{unit:unit} из армии «{player:army}» доползает до своих со шрамами, которым завидуют солдаты."
  character_killed: "{unit:unit} из армии «{player:army}» погибает."
  injury_cancelled: "{unit:unit} из армии «{player:army}» превозмогает рану ценой {xp} опыта."
  hero_captured: "{unit:unit} попадает в плен к армии «{other:army}». Место заключения — {province:province}."
  prisoner_freed: "{unit:unit} возвращается из плена в армию «{player:army}»."
  took_command: "{unit:unit} принимает командование армией «{player:army}»."
  demoralised: "Армию «{player:army}» некому вести. Новый командир найдётся через {rounds} {rounds|ход|хода|ходов}."
  promoted: "Из простых солдат во главу армии «{player:army}» встаёт {unit:unit}."
  trained:
    - "{unit:unit} из армии «{player:army}» повышает характеристику «{stat:stat}» до {level}."
    - "Уроки войны не прошли даром: {unit:unit} из армии «{player:army}» доводит характеристику «{stat:stat}» до {level}."
  learned: "{unit:unit} из армии «{player:army}» осваивает навык «{skill:skill}», ранг {level}."
  squad_named:
    - "У {province:province.gen} отряд армии «{player:army}» заслужил имя: «{unit:unit}»."
    - "После боя за {province:province.acc} вся армия «{player:army}» знает отряд «{unit:unit}»."
  squad_honoured: "Отряд «{unit:unit}» из армии «{player:army}» вновь отличился у {province:province.gen}."
  medal: "Отряд «{unit:unit}» из армии «{player:army}» награждён медалью."
  feat_unconfirmed: "Подвиг в битве № {battle} не засчитан: отряд не уцелел или противник не дал подтверждения."
  story_told: "{player:player} рассказывает о бое за {province:province.acc}."
  plundered:
    - "Армия «{player:army}» обобрала {province:province.acc} до нитки."
    - "{player:player} отдаёт {province:province.acc} на разграбление."
  demolished: "Армия «{player:army}» взорвала у {province:province.gen} строение «{province:building}»."
  sabotage_declared:
    - "Штурмовая группа армии «{player:army}» пробралась до {province:province.gen}."
    - "{player:player} шлёт диверсантов против армии «{other:army}», цель — {province:province}."
  sabotage_won: "Диверсанты армии «{winners:army}» добрались до цели у {province:province.gen}."
  sabotage_foiled: "У {province:province.gen} часовые армии «{winners:army}» перехватили диверсантов армии «{losers:army}»."
  depot_burnt: "Сгорел склад армии «{player:army}», а с ним припасы на сумму до {points} {points|очка|очков|очков}."
  hangar_wrecked: "Ангары армии «{player:army}» разбиты, и в следующем ходу техника из них не выйдет."
  income: "Провинции принесли {points} {points|очко|очка|очков}[, диверсанты уничтожили {lost}]. В казне {treasury}."
  happening: "{happening:happening}[ (казна {points:signed})]"
  eliminated_base: "Потеряв базу, армия «{player:army}» перестала существовать."
  eliminated_force: "В армии «{player:army}» осталось слишком мало солдат, и она выбыла из войны."
  eliminated_characters: "Командиров нет, заменить их некем, и армия «{player:army}» распалась."
  summary:
    - "К концу хода впереди {players:player}: {provinces} {provinces|провинция|провинции|провинций}[. Сыграно битв: {battles}]."
    - "На штабных картах {players|лидирует|лидируют|лидируют} {players:player}: {provinces} {provinces|провинция|провинции|провинций}."
  mission_fulfilled: "Тайное задание армии «{player:army}» выполнено, и теперь его можно огласить: {mission}."
  report_refused: "Рапорт о битве № {battle} не принят ({players:player}). Исправить его можно один раз."
headline:
  army_landed: Высадка у {province:province.gen}
  alliance: "{player:player} и {other:player} объединяют силы"
  alliance_upgraded: "{player:player} и {other:player} смыкают ряды"
  alliance_broken: "{other:player} и {player:player} больше не союзники"
  neutrality: "{player:player} и {other:player} заключают мир"
  enmity: "{player:player} объявляет войну"
  betrayal: "{player:player} бьёт в спину"
  pact_exposed: Что скрывали {player:player} и {other:player}
  claimed: "{player:player} занимает {province:province.acc}"
  ambushed: Засада у {province:province.gen}
  battle_declared: Наступление на {province:province.acc}
  battle_won: ["Прорыв у {province:province.gen}", "{winners:player} {winners|побеждает|побеждают|побеждают} у {province:province.gen}"]
  battle_held: ["Фронт у {province:province.gen} устоял", "Штурм {province:province.gen} отбит"]
  battle_drawn: Ничья у {province:province.gen}
  wipeout: Бойня у {province:province.gen}
  duel_won: Поединок решает судьбу {province:province.gen}
  neutrals_beaten: Зачистка {province:province.gen}
  conquered: "{player:player} берёт {province:province.acc}"
  character_killed: "{unit:unit} погибает"
  hero_captured: "{unit:unit} в плену"
  prisoner_freed: "{unit:unit} на свободе"
  demoralised: Армия «{player:army}» обезглавлена
  promoted: "{unit:unit} принимает командование"
  demolished: Взрыв у {province:province.gen}
  sabotage_won: Диверсия у {province:province.gen}
  eliminated_base: Падение армии «{player:army}»
  eliminated_force: Конец армии «{player:army}»
  eliminated_characters: Конец армии «{player:army}»
  mission_fulfilled: "{player:player} выполняет задание"
ending:
  mission: "Война окончена: {winners:player} {winners|выполняет тайное задание|выполняют тайные задания|выполняют тайные задания}."
  last_army: "Война окончена: в строю осталась одна армия, и побеждает {winners:player}."
  no_army: Война окончена, и побеждать в ней некому.
  provinces: "Война окончена. По числу провинций {winners|побеждает|побеждают|побеждают} {winners:player}."
