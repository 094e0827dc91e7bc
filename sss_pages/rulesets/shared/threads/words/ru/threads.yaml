# Each game adds the patterns `party` (a side, in five cases) and `place` (gen, acc, and `at` with its
# preposition), and names its `strangers`. A story's name is never declined, and nothing agrees with it.
when: {_: {name: "{id:nth.in} раунде", since: "{id:nth.since} раунда"}, 0: {name: в самом начале, since: с самого начала}}
rounds: {_: {name: "{id:num} {id|раунд|раунда|раундов}"}}
times: {_: {name: "{id:num} {id|раз|раза|раз}"}, 1: один раз, 2: дважды, 3: трижды}
# What the race to victory is counted in; in the genitive.
steps: {_: {name: "{id:num.gen} {id|шага|шагов|шагов}"}}
toll:
  battles: Сражений
  raids: Набегов
  all_dead: Павших
  side: "{id:party}"
  strangers: "{id:strangers}"
  wins: "Победы: {who}"
  dead: "Павшие: {who}"
thread:
  cost:
    - "{if one} Бой был один[, павших — {dead}]."
    - "{if !one} До боя доходило {battles:times}[, павших — {dead}]."
  gains: "{side:party} {side:party?получил|получила} {places:place.acc}."
  end:
    fallen: "Всё кончилось {round:when}, с падением {side:party.gen}."
    peace: "{^round:when} противники помирились."
    faded: "Последний удар был нанесён {round:when}, а мира так никто и не заключил."
    once: Продолжения не последовало.
    war: "{^round:when} набеги переросли в открытую войну."
  war:
    title: Войны
    name: "[{nth:nth.f} ]война {side:party.gen} с {foe:party.ins}"
    at_sea: "[{nth:nth.f} ]война {side:party.gen} с {foe:party.ins}"
    began: "Война началась {round:when}, когда {side:party} {side:party?выступил|выступила} против {foe:party.gen}[ {place:place.at}]."
  feud:
    title: Распри
    first: "набег на {place:place.acc}"
    name: "распря {side:party.gen} с {foe:party.ins}"
    began: "{side:party?Первым начал|Первой начала} {side:party}: {round:when} {side:party?его|её} люди пошли в набег на {place:place.acc}, владение {foe:party.gen}.[ Всего набегов было {raids:num}.]"
  frontier:
    title: На окраинах
    began:
      - "{if side} Впервые {side:party} {side:party?пошёл|пошла} на {strangers:strangers.acc} {round:when}."
      - "{if !side} Впервые {strangers:strangers} дали о себе знать {round:when}."
  siege:
    title: Осады
    name: "[{nth:nth.f} ]осада {place:place.gen}"
    began: "{^round:when} {side:party} {side:party?осадил|осадила} {place:place.acc}, владение {foe:party.gen}."
    fell:
      - "{if lasted} Город продержался {lasted:rounds} и пал."
      - "{if !lasted} Город пал в том же раунде."
    held:
      - "{if lasted} Осада длилась {lasted:rounds}, но города осаждавшие так и не взяли."
      - "{if !lasted} Осада кончилась в том же раунде, и города осаждавшие не взяли."
  ground:
    title: Спорные земли
    name: "борьба за {place:place.acc}"
    began: "За {place:place.acc} бились {battles:times}, впервые — {round:when}."
    hands:
      - "{if n} Соперники отнимали эту землю друг у друга {n:times}."
      - "{if !n} Отнять эту землю у соперника пока не удалось никому."
    holder: "{side:party?Последним её взял|Последней её взяла} {side:party}."
  rise:
    title: Возвышения
    name: "[{nth?новое |}]возвышение {side:party.gen}"
    began: "Началось всё {round:when}: {side:party} {side:party?взял|взяла} {places:place.acc} и не {side:party?отдал|отдала} врагу ничего."
    ended: "{^round:when} удача отвернулась."
  fall:
    title: Падения
    name: "[{nth:nth} ]{out?падение|упадок} {side:party.gen}"
    began:
      - "{if one} {^round:when} {side:party} {side:party?потерял|потеряла} {places:place.acc}."
      - "{if !one} Беды начались {round:when}: {side:party} {side:party?потерял|потеряла} {places:place.acc} и ни у кого ничего не {side:party?отнял|отняла} взамен."
    ended: "{^round:when} дела пошли на лад."
    out: ["{if !sudden} Конец для {side:party.gen} наступил {round:when}.", "{if sudden} Оправиться от этого удара уже не удалось."]
  race:
    title: Борьба за первенство
    name: борьба за первенство
    first: "Первым лидером в летописи {side:party?стал|стала} {side:party} — {round:when}."
    changes:
      - "{if one} Лидер сменился лишь однажды: {round:when} вперёд {side:party?вышел|вышла} {side:party}."
      - "{if !one} Лидер менялся {n:times}; в последний раз — {round:when}, когда вперёд {side:party?вышел|вышла} {side:party}."
  oath:
    title: Договоры и измены
    name: "договор {side:party.gen} с {foe:party.ins}"
    broken_name: "вероломство {side:party.gen}"
    began: "{^round:when} {side:party} и {foe:party} дали друг другу слово."
    broken:
      - "{if sworn} {^round:when} {side:party} {side:party?нарушил|нарушила} слово, данное {foe:party.dat}."
      - "{if !sworn} {^round:when} {side:party} {side:party?предал|предала} {foe:party.acc}."
    ended: "{^round:when} договору пришёл конец."

note:
  peace:
    - "На том вражда и кончилась."
    - "Старые счёты были закрыты."
    - "Вчерашние враги сложили оружие."
  feud_to_war:
    - "До сих пор дело ограничивалось набегами, теперь началась война."
    - "Так распря переросла в войну."
    - "Время простых набегов для них прошло."
  war_again:
    - "Эти двое взялись за оружие уже {n:nth.time} раз."
    - "Затишье между {side:party.ins} и {foe:party.ins} кончилось."
    - "Им было не привыкать: начиналась их {n:nth.f} война."
  revenge:
    - "{if raid} Это был ответ на набег, которому подверглись земли {side:party.gen} {round:when}."
    - "{if raid} Набега на {place:place.acc} здесь не забыли."
    - "{if raid} Так {foe:party.dat} припомнили набег на {place:place.acc}."
    - "{if !raid} {side:party} не {side:party?простил|простила} потери {place:place.gen}."
    - "{if !raid} Это был ответ на захват {place:place.gen}."
    - "{if !raid} Было за что мстить: {round:when} {foe:party} {foe:party?отнял|отняла} у них {place:place.acc}."
  streak:
    - "Для {side:party.gen} это была {n:nth.f} победа подряд в этой войне."
    - "{foe:party} {foe:party?уступил|уступила} тому же врагу {n:nth.time} раз кряду."
    - "Уже {n:nth} бой подряд оставался за {side:party.ins}."
  turned:
    - "После {n:num.gen} поражений подряд {side:party} наконец {side:party?взял|взяла} верх."
    - "До сих пор раз за разом {foe:party?побеждал|побеждала} {foe:party}, но не теперь."
    - "Военное счастье переменилось."
  bloodiest:
    - "Столько крови не проливал ещё ни один бой."
    - "Никогда прежде на одном поле не оставалось столько павших."
    - "Такого побоища летопись ещё не знала."
  siege_again:
    - "Для {place:place.gen} это была уже {n:nth.f} осада."
    - "{if same} Под этими стенами {side:party} {side:party?стоял|стояла} уже {n:nth.time} раз."
    - "{^n:nth.time} раз враг встал у этих ворот."
    - "Горожане знали, чего ждать: осада была {n:nth.f} по счёту."
    - "{if same} Всё те же знамёна появились под стенами {n:nth.time} раз."
    - "Так началась {n:nth.f} осада {place:place.gen}."
    - "Город брали в кольцо уже {n:nth.time} раз."
  raid_again:
    - "Это был уже {n:nth} набег на {place:place.acc}."
    - "{if same} Дорогу сюда люди {side:party.gen} знали хорошо: они шли по ней {n:nth.time} раз."
    - "Налётчики приходили сюда уже {n:times}."
    - "{^n:nth.time} раз здешние дозорные били тревогу."
    - "{if same} Те же незваные гости явились {n:nth.time} раз."
    - "{if often} Здесь вели счёт набегам, и этот был {n:nth}."
    - "Такое здесь уже бывало: набег был {n:nth} по счёту."
    - "На эту землю пришёлся уже {n:nth} набег."
    - "{if often} Никто не удивился: такое случалось {n:nth.time} раз."
  battle_again:
    - "Это был уже {n:nth} бой на том же месте."
    - "Войска сходились здесь {n:nth.time} раз."
    - "За {place:place.acc} бились уже {n:times}."
    - "{^n:nth.time} раз кровь лилась за одну и ту же землю."
    - "Здешним местам не привыкать: бой был {n:nth} по счёту."
  second_try:
    - "Что не удалось {round:when}, удалось теперь."
    - "Урок, полученный здесь {round:when}, пошёл впрок."
  failed_again:
    - "{^round:when} поход сюда кончился не лучше."
    - "{side:party} уже {side:party?обжигался|обжигалась} здесь {round:when}."
  retaken:
    - "Потерянное {round:when} вернулось к прежнему хозяину."
    - "{side:party} {side:party?лишился|лишилась} этой земли {round:when} и вот {side:party?вернул|вернула} её."
    - "Так был отыгран удар, полученный {round:when}."
  hands:
    - "Эта земля переходила из рук в руки уже {n:nth.time} раз."
    - "{^n:nth.time} раз один хозяин отнимал эту землю у другого."
    - "Здесь привыкали к новым господам: один сгонял другого {n:nth.time} раз."
  rising:
    - "Для {side:party.gen} это был {n:nth} захват подряд без единой потери."
    - "{side:party} {side:party?расширял|расширяла} владения {n:nth.time} раз подряд."
  oath_lasted:
    - "Договор продержался {lasted:rounds}."
    - "Слово было дано {round:when}."
  old_friends:
    - "А ведь их договор кончился только {round:when}."
    - "Ещё недавно этих двоих связывала клятва."

told:
  tribute_sent:
    - "{player:party} {player:party?заплатил|заплатила} дань {partner:party.dat}: {gave}."
  exchanged:
    - "{player:party} и {partner:party} обменялись: с одной стороны {gave}, с другой — {got}."
  treaty_expired:
    - "{if !fallen} {parties:party} соблюли договор до последнего дня."
    - "{if !fallen} Договор {parties:party.gen} истёк, так и не нарушенный."
    - "{if !fallen} Срок вышел, и клятва больше не связывала {parties:party.acc}."
    - "{if !fallen} {parties:party} сдержали слово, и их договор кончился."
    - "{if !fallen} Договор {parties:party.gen} оборвало время, а не измена."
    - "{if fallen} Договор {parties:party.gen} ушёл в прошлое вместе с {fallen:party.ins}."
    - "{if fallen} С падением {fallen:party.gen} клятва {parties:party.gen} потеряла силу."
  treaty_published:
    - "{player:party} {player:party?предал|предала} огласке тайный договор, который {parties:party} заключили {sworn:when}: {what}.[ Нарушен он был {broken:when} по вине {breakers:party.gen}.]"
    - "Стараниями {player:party.gen} открылось, что {sworn:when} {parties:party} втайне дали друг другу клятву: {what}.[ {^broken:when} она была нарушена {breakers:party.ins}.]"
  treaty_broken:
    - "{breaker:party} {breaker:party?нарушил|нарушила} слово, данное {wronged:party.dat}: {how}."
    - "Договор с {wronged:party.ins} ({what}) {breaker:party} {breaker:party?растоптал|растоптала}: {how}."
    - "Клятва, данная {wronged:party.dat}, не удержала {breaker:party.acc}: {how}."
    - "{wronged:party.dat} пришлось узнать, чего стоит слово {breaker:party.gen}: {how}."
  treaty_sworn:
    - "{parties:party} скрепили клятвой договор[ до конца раунда {until}]: {what}."
    - "Договор связал {parties:party.acc}[ до конца раунда {until}]: {what}."
    - "{parties:party} приложили печати к договору[ до конца раунда {until}]: {what}."
    - "Послы {parties:party.gen} пришли к согласию[ до конца раунда {until}]: {what}."
    - "{parties:party} обменялись обещаниями[ до конца раунда {until}]: {what}."
    - "Глашатаи огласили договор {parties:party.gen}[ до конца раунда {until}]: {what}."
    - "{if dowry} {parties:party} скрепили свадьбу договором[ до конца раунда {until}]: {what}."
  lead_taken:
    - "{if !former} {side:party} {side:party?вырвался|вырвалась} вперёд."
    - "{if former} {side:party} {side:party?отнял|отняла} первенство у {former:party.gen}."
    - "{if former} Первое место перешло от {former:party.gen} к {side:party.dat}."
    - "{if back} Впереди снова {side:party?оказался|оказалась} {side:party}."
  victory_near:
    - "До победы {side:party.dat} не хватало теперь {gap:steps}."
    - "Ещё один успех — и {side:party} победит."
    - "Теперь {side:party.acc} отделял от победы всего шаг."
  victory_slipped:
    - "Победа была в шаге от {side:party.gen}, но отодвинулась."
    - "{side:party} больше не {side:party?стоял|стояла} на пороге победы."
  war_faded: "{story:story} затихла: за {n:rounds} никто не нанёс ни удара."
head:
  treaty_published:
    - "Раскрыт тайный договор"
  treaty_broken:
    - "Вероломство {breaker:party.gen}"
    - "{breaker:party} {breaker:party?нарушил|нарушила} клятву"
  treaty_sworn:
    - "Клятва {parties:party.gen}"
    - "Договор {parties:party.gen}"
  ended: ["{if sides} Победа {sides:party.gen}"]
  lead_taken: ["Впереди {side:party}", "Первенство у {side:party.gen}", "{if back} {side:party} снова впереди"]
  victory_near: ["{side:party} в шаге от победы", "{side:party.dat} остался один шаг"]
  victory_slipped: "Победа ускользает от {side:party.gen}"
sum:
  tribute_sent:
    - "{who:party} {who:party?платил|платила|платило|платили} дань"
    - "от {who:party.gen} ушла дань"
  exchanged:
    - "{who:party} {who:party?совершил|совершила|совершило|совершили} обмен"
    - "у {who:party.gen} сладился обмен"
    - "{who:party} {who:party?менялся|менялась|менялось|менялись} добром с соседями"
  # Every one of these stories is «война».
  war_faded:
    - "{stories|затихла|затихли|затихли} {stories:story}"
    - "{stories:story} {stories|сошла|сошли|сошли} на нет"
    - "{stories:story} {stories|угасла сама|угасли сами|угасли сами} собой"
revealed:
  treaty_sworn: "{parties:party} втайне скрепили клятвой договор: {what}."
  treaty_broken: "{breaker:party} {breaker:party?нарушил|нарушила} договор, о котором знали только его участники."

overview:
  so_far:
    - "{if wars fallen} Позади {round:rounds}, и за это время {wars|вспыхнула|вспыхнули|вспыхнуло} {wars:num.f} {wars|война|войны|войн}; из игры {fallen:party?выбыл|выбыла|выбыло|выбыли} {fallen:party}."
    - "{if wars !fallen} Позади {round:rounds}, и за это время {wars|вспыхнула|вспыхнули|вспыхнуло} {wars:num.f} {wars|война|войны|войн}, но из игры никто не выбыл."
    - "{if !wars fallen} Позади {round:rounds}; войн ещё не было, но из игры уже {fallen:party?выбыл|выбыла|выбыло|выбыли} {fallen:party}."
    - "{if !wars !fallen} Позади {round:rounds}, и до войны между соперниками дело пока не дошло."
  leader: "[{^since:when.since} ]{since?впереди|Впереди} {side:party}[: до победы {side:party?ему|ей} не хватает {gap:steps}]."
  level: "Первенство делят {sides:party}."
  open: Явного лидера нет.
  war:
    - "{if first} Главное сейчас — {story:story}, которая идёт {round:when.since}."
    - "{if !first} Не окончена и {story:story}."
  peace: "Сейчас никто не воюет: {story:story} кончилась {round:when}."
  length: "{whole?Кампания длилась|Летопись охватила} {round:rounds}[ и вместила {wars:num.facc} {wars|войну|войны|войн}].[ До боя доходило {battles:times}.][ Павших насчитали {dead}.]"
  greatest:
    - "{if dead} Самой кровавой стала {story:story}: она унесла {dead:num.facc} {dead|жизнь|жизни|жизней}."
    - "{if !dead} Самой упорной стала {story:story}: противники сходились в бою {battles:times}."
  fell:
    - "{if first} {side:party?Первым пал|Первой пала} {side:party} — {round:when}."
    - "{if !first} {^round:when} следом {side:party?ушёл|ушла} {side:party}."
    - "{if !first} Для {side:party.gen} всё кончилось {round:when}."
    - "{if !first} {^round:when} настал черёд {side:party.gen}."
  outlived: "{sides:party} {sides:party?дожил|дожила|дожило|дожили} до конца, но не до победы."
  won: "Последнее слово осталось за {sides:party.ins}."
