give: "{^player:player} получает дар от мастера[: {what}].[ {more}]"
take: "{^player:player} несёт потери по решению мастера[: {what}].[ {more}]"
secret_gift: Что именно, не оглашается.
partly_secret: Остальное не оглашается.
at_most: Если было меньше, отнято всё, что было.
secret: Мастер сказал кое-что одному из игроков наедине.
roll: "Мастер бросил {dice}: {total}[ (на кубиках {faces})]."
will_roll: Мастер бросит {dice} у всех на виду. Заранее результат не показывается.
event: "Мастер выбрал событие раунда {round}[: {omen:omen}]."
reopen: "Мастер отменил последний шаг ({step}). Он играется заново с новыми бросками; отправленные приказы действуют, пока их не заменят.[ Вместе с ним отменены более поздние изменения мастера: {undone}.] То, что игроки успели узнать, отменить нельзя."
review: Приём приказов закрыли, чтобы мастер разобрал обращения, самое позднее до {deadline}.
join: "В игру вступает {name}[; земля — {place}].{by_master? За этот дом играет мастер.|}"
join-bot: "В игру вступает {name}[; земля — {place}]. За этот дом играет бот."
number:
  set: "{path} с {before} на {after}"
  added: "добавлено {path}"
  removed: "убрано {path}"
  changed: "изменено {path}"
  more: "ещё {count}"
before: Было
after: Стало
holding: "[{player:player}, ]{thing}[ ({place})]"
fact:
  clock: кампания
  step: открытый шаг
  deadline: срок
  void: отложено конвертов
  host: ключ ведущего
  master: ключ мастера
  seat: "{player:player}, кто играет"
  key: "{player:player}, ключ"
  misses: "{player:player}, пропуски"
  event: событие раунда {round}
clock: {open: принимает приказы, review: ждёт мастера, paused: приостановлена, over: окончена}
holder:
  master: мастер
  bot: бот ({temper:temper})
