# Not every game declines its players' names, so these sentences keep them in the nominative.
theme:
  oaths: Клятвы и сделки
section:
  treaties: Обмены и договоры
order:
  exchange:
    name: Обмен
    help: Состоится целиком или не состоится вовсе. Для этого другая сторона должна заявить то же самое или согласиться на ваше предложение.
    also: [обменять, меняю]
  treaty:
    name: Договор
    help: Заключается, когда все стороны заявят одни и те же условия или согласятся на ваше предложение, и действует с того же раунда.
    also: [заключить договор, пакт]
  agree:
    name: Согласиться
    help: Принять предложенный вам обмен или подписать договор.
    also: [согласие, соглашаюсь, подписать]
  retract:
    name: Взять предложение назад
    help: Снять своё предложение, пока его не приняли.
    also: [снять предложение]
  withhold_tribute:
    name: Не платить дань
    help: Дань отправляется сама каждый раунд. Отказ платить нарушает договор.
    also: [удержать дань]
  publish_treaty:
    name: Обнародовать договор
    help: Если вас обманули, покажите всем тайный договор вместе с подписями. Снова тайным он уже не станет.
    also: [обнародовать, опубликовать договор]
field:
  deal: сделка
  deal_with: {name: с кем, also: с}
  exchange_give: {name: вы отдаёте, also: "отдаю, даю"}
  exchange_get: {name: вы получаете, also: "получаю, взамен"}
  exchange_give_troops: {name: войска от вас, also: отдаю войска}
  exchange_get_troops: {name: войска вам, also: получаю войска}
  treaty_terms: {name: условия, help: За ними следит ведущий и сообщает о нарушении.}
  treaty_rounds: {name: раундов, also: срок, help: Раунд подписания считается первым.}
  treaty_secret: {name: тайный, also: тайно, help: "О нём знают только стороны, пока обманутая его не обнародует."}
  treaty_words: {name: своими словами, also: слова, help: "Любое другое обещание. Его подпишут и запомнят, но следить за ним некому."}
  treaty_tribute: {name: дань, help: Отправляется другой стороне каждый раунд.}
  treaty_payer: {name: кто платит дань, also: платит, help: "Вы, если не указана другая сторона."}
clause:
  peace: {name: мир, also: "перемирие, ненападение"}
  alliance: союз
  open_borders: открытые границы
  tribute: дань
  words: обещание
fate:
  offer_open: "Предложение в силе до конца раунда {until}. Ещё не {waiting|ответила сторона|ответили стороны|ответили стороны}: {waiting:player}."
  offered_already: Вы это уже предложили; предложение в силе до конца раунда {until}.
  offer_gone: Этого предложения больше нет.
  exchanged: Обе стороны получили условленное.
  exchange_failed: "Все остались при своём: {why}."
  one_sided: Для обмена нужны обе половины. Укажите, что вы отдаёте и что получаете.
  no_terms: В договоре ничего нет. Выберите условия или дань либо напишите что-нибудь своими словами.
  tribute_between_two: Дань возможна только в договоре двух сторон, и платить должна одна из них.
  party_gone: "{^player:player} больше не играет."
  treaty_sworn: Договор заключён и действует до конца раунда {until}.
  treaty_gone: Этот договор уже закончился или обнародован.
  unsigned: Договору нужна ваша собственная подпись за этот ход. Её ставят стол игрока и `sss seal`; бот, который вас подменяет, подписать не может.
  oath_binds: Это запрещает договор, а в этой кампании договоры нерушимы.
event:
  treaty_sworn:
    - "{^parties:player} {dowry?скрепили свадьбой|заключили} {secret?тайный договор|договор}[ до конца раунда {until}]: {what}."
  treaty_broken: "{secret?Тайный договор|Договор} ({what}) нарушен: {how}. Клятвопреступник — {breaker:player}, обманутая сторона — {wronged:player}."
  treaty_published: "Открылось, что в раунде {sworn} {parties:player} заключили тайный договор: {what}. Его предъявляет {player:player}.[ В раунде {broken} договор был нарушен: {how}. {breakers|Клятвопреступник|Клятвопреступники|Клятвопреступники} — {breakers:player}.]"
  treaty_expired: "{secret?Тайный договор|Договор}, который заключили {parties:player} ({what}), {fallen?утратил силу|соблюдён до последнего дня}[: {fallen:player} больше не {fallen|играет|играют|играют}]."
  exchanged: "{^player:player} и {partner:player} совершили обмен: с одной стороны {gave}, с другой — {got}."
  tribute_sent: "{^player:player} платит дань, {partner:player} получает: {gave}."
  tribute_missed: "Дань ({gave}) осталась дома, но это не нарушение: {why}."
  exchange_failed: "{^deal}. Все остались при своём: {why}."
  offer_received: "Вам поступило предложение. {^deal}. Согласиться можно до конца раунда {until}."
  offer_ended: "{^deal}. {player?Предложение взято назад|Предложение больше не действует}."
  offer_spoiled: "{^deal}. Предложение утратило силу: {player:player} поступает вопреки ему ({how})."
headline:
  treaty_sworn: "{^parties:player} заключают договор"
  treaty_broken: "{^breaker:player} нарушает клятву"
  treaty_published: "{^player:player} раскрывает тайный договор"
rule:
  treaties: договоры
  binding: договоры нерушимы
oath:
  heading: Предложения и договоры
  deal: Сделка
  id: Название в приказах
  terms: "{parts}"
  term:
    peace: мир
    alliance: союз
    open_borders: открытые границы
    tribute: дань ({goods} за раунд, платит {payer:player})
    words: «{words}»
  offer:
    exchange: "обмен ({others:player}): с вас {give}, вам — {get}"
    treaty: "{secret?тайный договор|договор} ({others:player}) на {rounds} {rounds|раунд|раунда|раундов}: {what}"
  treaty: "{secret?тайный договор|договор} ({others:player}): {what}"
  breach: "в раунде {round} ({breaker:player}: {how})"
  status:
    asked: "{^deal}. Ждёт вашего ответа до конца раунда {until}."
    offered: "{^deal}. Ваше предложение в силе до конца раунда {until}."
    in_force: "{^deal}. Действует[ до конца раунда {until}]."
    broken: "{^deal}. Нарушен {breaches}."
    ended: "{^deal}. Больше не действует."
  how:
    unpaid: неуплата дани
    withheld: отказ платить дань
  short: "{player:player} не может отдать всё условленное"
  closed:
    nobody: Договариваться не с кем.
    agree: Вам ничего не предложено.
    retract: У вас нет открытых предложений.
    withhold_tribute: Вы не платите дани.
    binding: В этой кампании договоры нерушимы.
    publish_treaty: У вас нет тайного договора, на который можно пожаловаться.
  will_break: "Вы нарушите {secret?тайный договор|договор} ({what}; другая сторона — {wronged:player}): {how}. {secret?Его смогут обнародовать|Об этом узнают все}."
  will_break_later: "Если к приходу вашего войска договор ({what}; другая сторона — {wronged:player}) ещё будет в силе, вы его нарушите: {how}."
  will_spoil: "Вы идёте против собственного предложения — {deal}. Причина: {how}. Если договор подпишут в этом раунде, вы его нарушите; если нет, предложение утратит силу."
