# The words that every area shares.
ruleset:
  credit: Slash, Sell, Sail — форумная игра Snev. Решения для игры без мастера приняты этим проектом.
step:
  creation: Создание лордов
  round: Раунд {round}
temper:
  standard: рассудительный
  raider: налётчик
  trader: торговец
  dynast: семьянин
theme:
  founding: Начало династий
  omens: Приметы года
  war: Война
  siege: Осады
  sea: На морях
  intrigue: Интриги
  dynasty: Колыбели и короны
  trade: Торговля
  realm: Дела земель
section:
  founding: Ваш лорд
  economy: Хозяйство
  troops: Войско
  trade: Торговля
  family: Семья
  war: Война
  sea: Море
  siege: Осада
  intrigue: Шпионы и убийцы
  factions: Фракции
terrain:
  forest: лес
  mountains: горы
  swamp: болота
  steppe: степь
  desert: пустыня
size:
  small: малая
  medium: средняя
  large: большая
trait:
  island: остров
  fertile: {name: плодородие, ins: плодородием}
  rich: {name: богатство ресурсов, ins: богатыми недрами}
  fauna: {name: богатая фауна, ins: обилием дичи}
name:
  land: "{id:land}"
  person: "{id:person}"
  house: "{id:player}"
  unit: "{id:unit}"
  good: "{id:good}"
  skill: "{id:skill}"
  trait: "{id:trait}"
  omen: "{id:omen}"
  troops: "{troops:unit}"
  goods: "{goods:good}"
  assets: "{goods:good}; {troops:unit}"
field:
  land:
    name: земля
    help: Ваша земля, которая действует и платит; по умолчанию та, где лорд.
    also: [из, откуда]
  target:
    name: цель
    also: [куда, на, территория]
  house:
    name: дом
    also: [игрок, кому, род]
  troops:
    name: войска
    also: [войско, юниты]
  goods:
    name: товары
    also: [груз]
  lord:
    name: лорд
    help: Лорд идёт с войском, и его навыки действуют.
budget:
  lord: ваш лорд
  good: "{good:good}[ в {land:land.pre}]"
  unit: "{unit:unit}[ в {land:land.pre}]"
closed:
  no_troops: Для этого нет войск.
  no_ships: Для этого нет кораблей.
fate:
  no_troops: Никто из названных войск не был свободен.
  cannot_pay: Не хватило {lacking:good.gen}.
  besieged: Земля была в осаде.
  storm: Шторм не выпустил корабли в море.
  not_your_land: Когда дошла очередь до приказа, вы не владели {land:land.ins}.
  landless: У вашего дома не осталось земель.
ledger:
  why: Причина
  where: Земля
  gained: Приход
  lost: Расход
why:
  founding: начальные запасы
  fall: падение дома
  upkeep: содержание войск
  starved: голод в войске
  elite: бросок элиты
  dowry: приданое
  seized: перехват груза
  auction: аукцион
  sale: продажа войск
mark:
  closed: Границы были закрыты
standing:
  score: Земли
  crown: Владеть {lands:land.ins}, и чтобы ни одна из этих земель не была в осаде
  lands: Владеть {lands} {lands|землёй|землями|землями}, свободными от осады
fact:
  heirs: Наследники
  size: Размер
  unique: Уникальный ресурс
  approval: Одобрение
  traits: Свойства
ending:
  last_house: "{^winners:player} пережил всех соперников."
  all_fell: "{^winners:player} пали в один и тот же раунд: ничья."
  crown: "{^winners:player} объединил племена Диких Земель."
  dominion: "{^winners:player} собрал столько земель, что спорить с ним больше некому."
  round_limit: Сыгран последний раунд, и первенство за {winners:player.ins}.
problem:
  faction_missing: В intrigue.factions нужно оставить «{faction}» — на эту фракцию опираются правила.
  lineage_impossible: При остальных числах репутации {key} должно быть от {least} до {most}.
  table_needed: Без таблицы {key} в эту редакцию играть нельзя. Уберите строку, которая её очищает, или заполните таблицу.
  not_a_name: "«{id}» не годится в имена. Пишите по одному имени в строке или списком в квадратных скобках; имя начинается с буквы и не длиннее {most} знаков. Английское написание можно дать через косую черту: Игорь / Igor."
  no_starting_skill: Все навыки помечены как заслуженные, и лорду не с чем начать. Оставьте хотя бы один начальный.
map_fault:
  id: «{id}» не годится в обозначения; нужно до 24 строчных латинских букв, цифр и подчёркиваний, а название пишут в name
  few_lands: на карте должно быть хотя бы две земли
  twice: обозначение «{id}» занято двумя местами; дайте каждому своё
  no_land: на этой карте нет земли «{id}»
  no_neighbour: «{id}» — не другая земля и не внешняя область этой карты
  no_sea: моря «{id}» нет; добавьте его в список seas
  cases: укажите все пять падежей, от родительного до предложного, или ни одного
skill:
  intriguer:
    name: Интриган
    help: Внедрить шпиона в землю, где находится лорд, сложнее на 1.
    also: [Интригант]
  pirate:
    name: Пират
    help: Возглавленный лично набег с моря обходит неполную засаду при броске 3 и выше.
  raider:
    name: Налётчик
    help: Возглавленный лично набег по суше обходит неполную засаду при броске 3 и выше.
  retinue:
    name: Свита
    help: Начинает правление с 2 рыцарями или 1 конным рыцарем.
  drillmaster:
    name: Мастер муштры
    help: Один новобранец за раунд получает второй бросок элиты.
  technologist:
    name: Технолог
    help: Сбор ресурсов не бывает неудачным.
  agronomist:
    name: Почвовед
    help: Сбор еды не бывает неудачным.
  strong_seed:
    name: Сильное семя
    help: Пятеро детей из шести — сыновья.
  long_lived:
    name: Долгожитель
    help: На один кубик больше к продолжительности жизни.
  patriarch:
    name: Патриарх
    help: Незамужние дочери не в тягость.
  paranoid:
    name: Параноик
    help: Убийцам на 1 сложнее добраться до главы дома и сыновей.
  victor:
    name: Победитель
    help: По 1 к силе за каждую победу над войском силой от 20, не больше 3; пропадает после поражения.
  champion:
    name: Чемпион
    help: Лишний кубик в битвах под личным началом; даётся за четвёртую такую победу.
