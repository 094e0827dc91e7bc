order:
  lineage:
    help: Выбор рода и распределение очков репутации.
  buy_ship:
    help: Морское Братство пригонит корабль в конце раунда.
  raise_reputation:
    name: Повысить отношение
    help: Покупка одного уровня репутации с фракцией.
    also: [Повысить репутацию, Повышение репутации]
  merc_immunity:
    name: Иммунитет к перекупке
    help: Разовая плата наёмникам, после которой их не перекупить.
  ritual:
    name: Ритуал
    help: Жертва на границе Диких Земель ради золота или знания.
    also: [Ритуал Провидения]
field:
  level_trade:
    name: Торговая Гильдия
  level_sea:
    name: Морское Братство
  level_shadow:
    name: Теневая Гильдия
  level_merc:
    name: Наёмники
  level_assassin:
    name: Гильдия Убийц
  sacrifice:
    name: жертва
  sacrificed:
    name: какой юнит
  guarantee:
    name: гарант
    help: За плату Торговая Гильдия отправит груз, только если партнёр пришлёт обещанное.
  expect:
    name: взамен
  expect_troops:
    name: войска взамен
sacrifice:
  people:
    name: население
  unit:
    name: юнит
budget:
  points: очки репутации
  house_floor: 'репутация с {faction:faction.ins}: с фракцией своего рода нужно не меньше {floor}'
closed:
  no_favour: Ни одна фракция не продаёт вам следующий уровень.
  immune_already: При вашей репутации наёмников и так не перекупить.
  far_from_wild: Ни одна из ваших земель не граничит с Дикими Землями.
why:
  tribute: дань варварам
  wrath: гнев богов
  guarantee: гарант сделки
  cheating: обман в сделке
brief:
  reputation: Уровень
fate:
  level_not_sold: Следующий уровень с {faction:faction.ins} купить было нельзя.
  only_shielded: Удалось найти и оплатить только {troops:unit.acc}.
  omen_wrath: Боги разгневались и забрали {goods:good.acc}.
  omen_lifespan: Боги отмерили {person:person.dat} срок до конца раунда {round}, если не вмешается яд.
  omen_gold: Боги послали {gold} {gold|золотой|золотых|золотых}.
  omen_event: Боги открыли событие, которое последует за объявленным.
  guarantee_unpaid: Заплатить за гаранта было нечем, и груз остался дома.
  partner_failed: Партнёр не прислал обещанного, и Гильдия оставила ваш груз дома.
event:
  level_changed: 'Репутация с {faction:faction.ins} теперь {level} ({change:signed}: {why}).'
  loss_forgiven: 'Дипломатия уладила ссору с {faction:faction.ins}; таких случаев осталось: {left}.'
  tribute_paid: 'Засады не было, и варвары пришли в {land:land.acc} за данью{goods?|, но ничего не нашли}[: {goods:good}].'
manual:
  intrigue:
    levels: Новый лорд делит между фракциями {points} очков, от {least} до {most} каждой. Репутация с фракцией его рода не бывает ниже {floor}. Цены указаны в золоте.
    favour: Ещё один уровень
    guild_price: Еды или сырья за 1 золотой
    guild_most: Золотых за раунд
    guarantee: Гарант сделки
    ship: Корабль
    pirates: Предел пиратов в войске
    spy: Шпион
    spy_dice: Кубиков у шпиона; берётся лучший
    shadow: '[До уровня {exposed} включительно всё разведанное о вас оглашается. ][С уровня {told} вам сообщают о гибели ваших шпионов.]'
    hire: '{^unit:unit}'
    shield: Иммунитет к перекупке, % цены
    poaching: С уровня {poach} можно перекупать чужих наёмников.[ С уровня {immune} ваших перекупить нельзя.]
    poison: Отравление
    murder: Убийство
    immune: '[С уровня {level} лорд и сыновья защищены от убийц, хотя враги всё равно платят.]'
    wild-lands: На границе Диких Земель
    tribute: Земля на границе с Дикими Землями каждый раунд платит {goods:good.acc}, если не держит засаду силой от {strength}.
    ritual: Раз в раунд её лорд может провести Ритуал, отдав {goods:good.acc}, а также {people} населения или юнит. Принесённый в жертву наёмник стоит уровня репутации с Наёмниками.
    omen:
      wrath: Вы теряете {goods:good.acc}
      lifespan: Вы узнаёте срок жизни лорда
      gold: Вы получаете 1d6 + {bonus} золота
      event: Вы узнаёте ближайшее необъявленное событие
