phase:
  oaths: Предложения сводятся друг с другом, заключаются договоры. С этого момента договор действует.
  exchanges: Отправляется дань и совершаются обмены — целиком или никак.
why:
  lent: служба у союзника
rule:
  allies_together: союзники осаждают вместе и поддерживают друг друга
fate:
  offer_open: Предложение ждёт ответа {waiting:player.gen} до конца раунда {until}.
event:
  treaty_broken: "{^breaker:player} нарушил {secret?тайный договор|договор} с {wronged:player.ins} ({what}). Причина разрыва — {how}."
  treaty_published: "{^player:player} обнародовал тайный договор, который {parties:player} заключили в раунде {sworn}: {what}.[ В раунде {broken} {breakers:player} его {breakers|нарушил|нарушили|нарушили}: {how}.]"
  exchanged: "{^player:player} совершил обмен с {partner:player.ins}: отдано — {gave}, получено — {got}."
  tribute_sent: "{^player:player} заплатил дань {partner:player.dat}: {gave}."
  offer_received: "Предложение от {player:player.gen}. {^deal}. Согласиться можно до конца раунда {until}."
  ally_joined_siege: "{^house:player} прислал подмогу {ally:player.dat}, осаждающему {target:land.acc}: {troops:unit}."
  ally_supported: "{^house:player} пришёл на помощь {ally:player.dat} в {target:land.pre}[: {troops:unit}]."
  lent_troops_returned: "Войска, которые {house:player} давал {ally:player.dat}, вернулись домой: {troops:unit}."
  army_turned_back: Ваше войско застало в {target:land.pre} тех, с кем вы связаны клятвой, и повернуло назад без боя.
oath:
  offer:
    exchange: "обмен с {others:player.ins}: с вас {give}, вам — {get}"
    treaty: "{secret?тайный договор|договор} с {others:player.ins} на {rounds} {rounds|раунд|раунда|раундов}: {what}"
  treaty: "{secret?тайный договор|договор} с {others:player.ins}: {what}"
  breach: "{breaker:player.ins} в раунде {round} ({how})"
  short: у {player:player.gen} не нашлось всего условленного
  will_break: "Вы нарушите {secret?тайный договор|договор} с {wronged:player.ins} ({what}): {how}. {secret?Его смогут обнародовать|Об этом узнают все}."
  will_break_later: "Если к приходу вашего войска договор с {wronged:player.ins} ({what}) ещё будет в силе, вы его нарушите: {how}."
  no_way: дома не связаны ни границами, ни маршрутами, и корабль между ними не ходил
  way_closed: путь лежал через {land:land.acc}, а там закрыты границы, идёт осада или нет лорда
  routes_closed: морские маршруты были закрыты
  how:
    attack: нападение на {land:land.acc}
    raid: набег на {land:land.acc}
    besiegers: удар по войску, осаждающему {land:land.acc}
    siege: осада {land:land.gen}
    arson: поджог {land:land.gen}
    fleet: нападение на флот ({land:land})
    borders: закрытие границ {land:land.gen}
  same_target: "{^partners:player} не {partners|пойдёт|пойдут|пойдут} на {place:land.acc} одновременно с вами. Иначе пришедший вторым сразится с первым, несмотря на договор; нарушением это не считается."
