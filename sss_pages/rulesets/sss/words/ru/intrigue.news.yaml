fate:
  level_too_low: К тому времени ваша репутация с {faction:faction.ins} была слишком низка.
  land_now_yours: К тому времени вы уже владели {land:land.ins}.
  spy_turned_back: Шпиону не удалось осесть в {land:land.pre}. Плату Гильдия не возвращает.
  no_word: Из {land:land.gen} не пришло вестей.
  scouts_too_weak: 'Шпионы не справились, а свободным разведчикам не хватило силы: нужно {needed}.'
  scouts_besieged: Шпионы не справились, а разведчикам из осады не выйти.
  scouts_lost: Шпионы не справились, и местность разведана ценой {troops:unit.gen}.
  spies_killed: Облава уничтожила {count} {count|шпиона|шпионов|шпионов}.
  no_spies_found: Облава никого не нашла.
  feinting: Обманный манёвр исключает другие боевые манёвры.
  not_seen: Слежка не заметила такого манёвра.
  earlier_alternative: Вступили в силу запасные приказы, записанные выше.
  replaced: Вместо него исполнены ваши запасные приказы.
  already_dead: '{person:person} к тому времени уже {person:person?умер|умерла}.'
  assassin_failed: Убийца не добрался до {person:person.gen}. Плату Гильдия не возвращает.
  poison_given: '{person:person} {person:person?выпил|выпила} яд.'
  guarded: Теперь у {person:person.gen} {guards} {guards|охранник|охранника|охранников}.
  sold_out: 'Запас кончился.[ Получено: {troops:unit}.][ Получено: {goods:good}.][ Получено: {count}.]'
  pirate_limit: 'Больше пиратов Братство вам не даёт.[ Получено: {troops:unit}.]'
  hire_limit: 'Предел найма за раунд исчерпан.[ Получено: {troops:unit}.][ Получено: {count}.]'
  short_of_gold: 'Не хватило золота.[ Получено: {troops:unit}.][ Получено: {goods:good}.][ Оплачено: {count}.]'
  short_of_goods: 'Не хватило того, что продавец берёт в оплату.[ Получено: {goods:good}.]'
  short_of_people: 'Не хватило населения.[ Продано сотен: {count}.]'
  guild_limit: 'В этом раунде Гильдия больше вам этого не продаёт.[ Получено: {goods:good}.]'
  own_borders_closed: Границы земли были закрыты.
  far_unreached: 'Из этой земли нет торгового пути в Далёкие Земли.[ Получено: {troops:unit}.]'
  far_path_closed: 'Земля на пути в Далёкие Земли была закрыта.[ Получено: {troops:unit}.]'
  far_out_of_gold: 'У Братства кончилось золото.[ Продано: {count}.]'
  no_coast_for_ship: У этой земли нет выхода к морю.
  mercenaries_loyal: Наёмники {house:player.gen} не стали и разговаривать.
  poached: Вы перекупили {troops:unit.acc}.
  poached_none: К вам никто не перешёл.
  sea_routes_closed: Братство перекрыло морские маршруты.
event:
  spy_planted: Шпион {house:player.gen} осел в {land:land.pre}.
  spies_lost: '{^house:player} потерял {count} {count|шпиона|шпионов|шпионов} в {land:land.pre}.'
  spies_caught: В {land:land.pre} стража поймала и казнила {count} {count|шпиона|шпионов|шпионов}.
  spy_noticed: В {land:land.pre} замечен шпион {house:player.gen}. Его задание — «{order:order}».
  orders_seen: 'Шпионы выведали {lists:order_list} {land:land.gen}: {orders}.'
  stocks_seen: 'Шпионы пересчитали запасы {land:land.gen}: {goods:good}.'
  troops_seen: 'Шпионы пересчитали свободные войска в {land:land.pre}: {troops:unit}.'
  substitute_done: Запасной приказ {order} исполнен.[ {note}]
  substitute_reduced: Запасной приказ {order} исполнен частично.[ {note}]
  substitute_lapsed: Запасной приказ {order} не исполнен.[ {note}]
  ground_scouted: Тропы {land:land.gen} разведаны на следующий раунд.
  watch_set: В следующем раунде шпионы будут следить за {list:order_list.ins} {land:land.gen}.
  assassin_sent: '{^house:player} подослал убийцу к {person:person.dat}, {struck?и тот добрался до цели|но тщетно}.'
  poisoned: '{person:person} {person:person?отравлен|отравлена}, и жизнь {person:person?его|её} стала короче.{absent? Вдали от дома навыки в этом раунде не действовали.|}'
  poison_cured: '{person:person} {person:person?был отравлен|была отравлена}, но противоядие подействовало.'
  mercenaries_seen: 'Наёмники в лагере {house:player.gen}: {troops:unit}.'
  poached: Люди {house:player.gen} приходили к вашим наёмникам[ и увели {troops:unit.acc}].
  guild_deal:
    - '{^house:player} выручил у Торговой Гильдии {goods:good.acc}.'
    - Приказчики Гильдии оставили {house:player.dat} {goods:good.acc}.
    - Торг с Гильдией принёс {house:player.dat} {goods:good.acc}.
  far_deal:
    - '{^house:player} привёз из Далёких Земель {goods:good.acc}.'
    - Братство уступило {house:player.dat} {goods:good.acc}, и никто не спросил, откуда товар.
    - Корабль из Далёких Земель доставил {house:player.dat} {goods:good.acc}.
  people_bought: '{^house:player} купил на невольничьем рынке Далёких Земель {people} {people|человека|человека|человек}.'
  people_sold: '{^house:player} продал Братству {people} {people|подданного|подданных|подданных}.'
headline:
  people_sold: '{^house:player} торгует подданными'
death:
  poison: от яда
  murder: от руки убийцы
