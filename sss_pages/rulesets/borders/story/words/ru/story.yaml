# A day is told in the present tense, and a story's summary in the past.
party: {_: {name: "{id:team}", gen: "{id:team.gen}", dat: "{id:team.dat}", acc: "{id:team}", ins: "{id:team.ins}"}}
team:
  nordgard: {dat: Нордгарду, ins: Нордгардом}
  wildland: {dat: Вайлэнду, ins: Вайлэндом}
  underland: {dat: Анделанду, ins: Анделандом}
  desertwind: {dat: Дезертвинду, ins: Дезертвиндом}
place: {_: {name: "{id:plot}", gen: "{id:plot.gen}", acc: "{id:plot.acc}", at: "у {id:plot.gen}"}}
when: {_: {name: "{id:nth.time} день", since: "{id:nth.since} дня"}}
rounds: {_: {name: "{id:num} {id|день|дня|дней}"}}
note:
  war_again: ["Эти фракции берутся за оружие уже {n:nth.time} раз.", "Затишью между {side:party.ins} и {foe:party.ins} конец."]
  revenge: ["{side:party} не простил потери {place:place.gen}.", "Это ответ на захват {place:place.gen}.", "За {place:place.acc} пора поквитаться."]
  streak: ["Для {side:party.gen} это {n:nth.f} победа подряд над {foe:party.ins}.", "{foe:party} уступает тому же врагу {n:nth.time} раз кряду."]
  turned: ["После {n:num.gen} поражений подряд {side:party} наконец берёт верх.", "Военное счастье переменчиво."]
  battle_again: ["Это уже {n:nth} бой на том же месте.", "Отряды сходятся здесь {n:nth.time} раз.", "За {place:place.acc} бьются {n:nth.time} раз.", "Здешним местам не привыкать: бой {n:nth} по счёту."]
  retaken: ["Потерянное {round:when} возвращается к прежнему хозяину.", "{side:party} лишился этой земли {round:when} и вот возвращает её.", "Удар, полученный {round:when}, отыгран."]
  hands: ["Эта земля переходит из рук в руки {n:nth.time} раз.", "{^n:nth.time} раз одна фракция отнимает эту землю у другой."]
  rising: ["Для {side:party.gen} это {n:nth} захват подряд без единой потери.", "{side:party} расширяет владения {n:nth.time} раз подряд."]
told:
  home_captured:
    - "{player:player} занимает {plot:plot.acc}, первую ставку {home_of:team.gen} (+{points})."
    - "{player:player} бьёт по самым корням {home_of:team.gen} и берёт {plot:plot.acc} (+{points})."
  lead_taken:
    - "{if !former} Первым вырывается вперёд {side:party}."
    - "{if former} Первенство переходит от {former:party.gen} к {side:party.dat}."
    - "{if former} {side:party} обходит {former:party.acc}."
    - "{if back} {side:party} снова впереди."
  war_faded: "{story:story} затихла: уже {n:rounds} никто не наносит ударов."
  battle_declared: ["{attacker:player} выступает на {plot:plot.acc}, где уже ждёт {defender:player}.", "У {plot:plot.gen} лицом к лицу встают {attacker:player} и {defender:player}.", "{defender:player} видит со стен {plot:plot.gen} чужие знамёна: это идёт {attacker:player}."]
  battle_won: ["{if there} Верх берёт {attacker:player}.", "{if there} Строй обороны ломается.", "{if there} К вечеру полем владеет {attacker:player}."]
  battle_held: ["{if there} Атака захлёбывается.", "{if there} {defender:player} не уступает ни пяди.", "{if there} К вечеру ясно: нападавшие разбиты."]
  battle_drawn: ["{if there} Ночь застаёт обе стороны на прежних местах."]
  battle_conceded: ["{if there} {loser:player} признаёт поражение."]
  won_plot: ["{if there} Участок отходит {faction:party.dat} (+{points}).", "{if there} {faction:team} получает свою награду (+{points}).", "{if there} Над полем поднимается знамя {faction:team.gen} (+{points}).", "{if there} Теперь это земля {faction:team.gen} (+{points}).", "{if there} Владения {faction:team.gen} прирастают участком (+{points})."]
  seized: ["{previous:team} недосчитывается {plot:plot.gen}: там уже {player:player} (+{points}).", "{player:player} присоединяет {plot:plot.acc} к землям {faction:team.gen} (+{points}).", "У {plot:plot.gen} меняются цвета: вместо {previous:team.gen} — {faction:team} (+{points}).", "{player:player} выставляет людей {previous:team.gen} за пределы {plot:plot.gen} (+{points}).", "{if there} {previous:team} уступает участок {faction:party.dat} (+{points}).", "{player:player} вырывает {plot:plot.acc} из рук {previous:team.gen} (+{points}).", "{player:player} занимает {plot:plot.acc}, прежнее владение {previous:team.gen} (+{points}).", "{player:player} отодвигает границу {faction:team.gen} за {plot:plot.acc} (+{points})."]
  pushed_back: ["{player:player} отступает до {plot:plot.gen}.", "{player:player} уводит побитый отряд до {plot:plot.gen}.", "{player:player} останавливается только у {plot:plot.gen}.", "{player:player} собирает уцелевших у {plot:plot.gen}."]
  helping_hand: ["{helper:player} одалживает обороне бойца.", "На выручку шлёт бойца {helper:player}."]
  rapid_advance: ["{player:player} гонит врага и платит за это отрядом поменьше: в следующей битве будет {limit} {limit|очко|очка|очков}.", "После погони {player:player} выведет в бой только {limit} {limit|очко|очка|очков}."]
  no_pursuit: ["Гнаться незачем, и {player:player} даёт отряду отдых."]
  stood_fast: ["Пути назад нет, и {player:player} стоит у {plot:plot.gen}."]
  overrun: ["{attacker:player} занимает {plot:plot.acc} без помех: {defender:player} сегодня больше не бьётся."]
  dusk_level: ["День кончается вровень: {factions:team} набирают по {points}."]
  faction_formed: ["{faction:team} выступает от {plot:plot.gen}; во главе — {players:player}.", "У {plot:plot.gen} {players:player} {players|собирает|собирают|собирают} войско {faction:team.gen}."]
head:
  battle_won: ["{defender:player} проигрывает битву за {plot:plot.acc}", "{if again} {attacker:player} выигрывает {nth:nth.facc} битву за {plot:plot.acc}"]
  battle_held: ["Оборона {plot:plot.gen} выдержала", "{if again} Новый бой за {plot:plot.acc}"]
  seized: ["{faction:team} берёт {plot:plot.acc}", "{if retaken} {faction:team} возвращает {plot:plot.acc}"]
sum:
  claim: "{plot:plot} ({player:player})"
  captured: ["без боя {who|занят участок|заняты участки|заняты участки} {who}", "хозяев находят ничьи земли: {who}"]
  moved: ["{who:player} {who|идёт|идут|идут} своими землями", "{who:player} {who|переносит|переносят|переносят} лагерь"]
  passed: ["{who:player} {who|остаётся|остаются|остаются} в лагере", "{who:player} {who|выжидает|выжидают|выжидают}"]
  barricaded: ["{who:player} {who|окапывается|окапываются|окапываются}", "{who:player} {who|строит|строят|строят} баррикады"]
  invented: ["{battles|исход битвы|исходы битв|исходы битв} № {battles} выдумали боты", "{battles|битву|битвы|битвы} № {battles} сочинили боты"]
  war_faded: ["{stories|затихает|затихают|затихают} {stories:story}", "{stories:story} {stories|сходит|сходят|сходят} на нет"]
