# How players word this game's orders, besides the catalogues' names. The format is in docs/rulesets.md.

exact:
  cue.land: с {земли|земель|территории|острова}
  cue.count: мн, амн, pm, apm
  cue.workers: мн, амн, mh, amh, pm, apm, модификатор{а|ов} населения, чел
  cue.troops: приданое, приданное, dowry
  cue.goods: приданное, {в|с} придан{ое|ым}, dowry
  cue.withdraw_after: отступ{аю|аем|ать|ить} после, отхо{жу|дим|дить} после, retreat after
  cue.name: >-
    {меня |лорда |его |}{зовут|звать}, имя ему, зовите меня, call me, {по имени|лорд}, name is, lord's name is, {is |}{called|named}, lord
  cue.wife: жену зовут, wife is{| called| named}
  cue.husband: мужа зовут, husband is{| called| named}
  on.lord: >-
    лично, сам, сама, самолично, собственной персоной, возглавляю, возглавлю, с участием {лорда|леди}, personally, in person, myself, himself, herself
  # After the lord is named.
  leads: >-
    во главе, ведет, поведет, возглавляет, возглавит, командует, под {командованием|предводительством|началом|руководством}, участвует,
    идет, пойдет, едет, поедет, отправляется, выступает, скачет, плывет, с {ними|ним|ней|нами|собой}, вместе{| с ними}, впереди,
    included, in tow, in the lead, in charge, тоже идет, при войске, leads, lead, leading, led by, at {the|their} head, in command, goes, go, rides, ride, joins, join, comes, come, along, with them, them, it
  stays: >-
    {остается|останется|сидит|оставляю|оставляем|оставить|оставлю|ждет}{| дома| в замке| в столице}, дома, не {идет|пойдет|участвует|едет|беру},
    {stays|stay|remains|remain|staying}{| home| at home| behind}, at home, {does not|doesn't|will not|won't} {go|come|join}
  on.by_sea: морем, по морю, по воде, кораблем, на корабле, by {sea|ship|boat}
  off.by_sea: сушей, по суше, посуху, по земле, караваном, обозом, overland, by land, by caravan
  on.guarantee: гарант{ом|ией} {торговой |}гильдии, под гарантию, через гаранта, гарантом, гарантией, a guarantee, guaranteed
  on.burn: "{сжигая|сжигаю|сжигаем|жгу|сожгу|сжечь|со сжиганием} {кубик|куб|кубика}{| репутации}, {burn|burning} {a |one |}{|reputation }die"
  on.genocide: с геноцидом, вырезаю {всех|население}, вырезать {всех|население}
  # A deal with these words beside its party is a sale.
  toward.gives: "{торговой |}гильдии, {морскому |}братству, to the {trade |}guild, to guild, to the {sea |}brotherhood"
  toward.neither: в {торговой |}гильдии
  kin.son: сын, сына, сыну, сыном, сыне, сынка, сынишку, наследник, наследника, наследнику, наследником, наследнике, son, heir, son's
  kin.daughter: дочь, дочери, дочерью, дочка, дочку, дочке, дочки, дочкой, daughter, daughter's
  kin.lord: леди, lady, лорд, лорда, лорду, лордом, себя, себе, lord, myself
  filler: "{кидаю|бросаю|кидаем} {кубик|кубики}{| репутации}, {roll|rolling} {the |my |}{reputation |}dice, милорд"
  other: "{мой|наш} шпион {в|у}, {вот|вот это|вот так|ну и} засада"
  # A whole clause that orders nothing.
  pass: еды {хватает|хватит|достаточно}{| всем| на всех}, {хватает|хватит} еды, кормлю всех, всех кормлю, enough food, food is enough, feed everyone

inflected:
  heading.upkeep: поддержка, содержание, upkeep, feeding
  mark.land: территория, земля, земель, регион, провинция, остров, номер, терр, тер, владения, владение, деревня, село, угодья, вотчина, удел, крепость, village, holdings, domain, lands, край, замок, столица, берег, побережье, land, territory, region, province, island, n, no, number, realm, castle, coast
  mark.player: лорд, леди, князь, княгиня, сэр, господин, госпожа, род, lord, lady, sir
  cue.workers: рабочий, работник, работяга, крестьянин, крестьяне, холоп, смерд, народ, население, люди, людей, человек, мужики, жители, подданные, руки, worker, peasant, serf, people, population, villager, farmer, labourer, laborer, hands, folk, men, workforce
  cue.pools: кубик, куб, дайс, репутация, репа, dice, die, reputation
  cue.lands: "{стартовая|начальная} {земля|территория}, старт, стартовать, начинать, начать, занять, занимать, begin, селиться, поселиться, территория, регион, {starting|home} land, start, settle, territory"
  cue.skill: навык лорда, умение, скилл, перк, lord's skill, lord skill, perk
  cue.origin: род лорда, происхождение, навык рода, lineage, descent
  cue.dynasty: дом, house, house name, dynasty
  cue.rumours: слухи о лорде, молва, rumors, rumour, rumor, gossip
  cue.budget: не дороже, up to

names:
  unit.infantry: пех, пехи, пешие, пехтура, пехотный, inf, infantryman, infantrymen, footman, foot soldier, footsoldier
  unit.cavalry: кон, кони, конник, конные, кав, кава, кавалерист, наездник, cav, cavalryman, cavalrymen, horseman, rider
  unit.mounted_infantry: конный пехотинец, кон пех, конпех, кп, mounted inf
  unit.ship: кораблик, кор, судно, суда, лодка, ладья, флот, boat, vessel, fleet
  unit.militia: ополчуга, ополч, militiaman, militiamen
  unit.fire_archer: лучник, archer
  unit.elite_infantry: элитный {пехотинец|пех}, elite inf
  unit.elite_cavalry: элитный {всадник|кон}, элитная кавалерия, elite cav
  unit.merc_infantry: >-
    наемник, наем, мерк, наемный {пехотинец|пех}, {наемник|наем} {пехотинец|пехота|пех}, {пехотинец|пех|пеший} наемник,
    merc, mercenary, mercenaries, sellsword, {merc|mercenary} {infantry|inf|footmen}, infantry {mercs|mercenaries}
  unit.merc_cavalry: >-
    наемник, наем, мерк, наемный {всадник|конник|кон}, наемная кавалерия, наемник {всадник|конник|конница}, {всадник|конный|кавалерия} наемник,
    merc, mercenary, mercenaries, sellsword, {merc|mercenary} {cavalry|cav|horsemen}, cavalry {mercs|mercenaries}
  unit.merc_mounted_infantry: наемник, наем, мерк, merc, mercenary, mercenaries, sellsword, merc mounted infantry
  good.food: пища, провизия, провиант, продовольствие, зерно, хлеб, жратва, хавка, хавчик, жрачка, припасы, съестное, харчи, пропитание, grain, provisions, grub
  good.raw: рес, ресы, ресурсики, материалы, res, resource, raw material, raws, mats
  good.gold: голда, голд, зол, золотишко, золотой, монета, монетка, зм, деньги, денег, coin, gold coin, gold piece, gp, g, money
  good.iron: железка
  good.pine: сосен, pine
  faction.trade: торговая, торг, торгаши, trade, traders
  faction.sea: морское, пираты, моряки, sea, pirates
  faction.shadow: теневая, тени, теневики, шпионы, shadow, spies
  faction.merc: mercs
  faction.healer: лекари, целители
  origin.trade: торговцы, купец, торговый, merchant, trader
  origin.sea: пиратский, pirate
  origin.merc: mercs
  origin.assassin: assassin
  origin.healer: лекарь, healer
  tactic.envelop: охватывать, окружение, envelopment
  tactic.outflank: обходить, обход с фланга, flank
  tactic.breakthrough: прорываться, break through
  tactic.defend: обороняться, защита, защищаться, defence, defense
  tactic.withdraw: отступление, отступать, отходить, retreat
  building.lighthouse: lighthouse
  building.merc_base: merc base
  building.assassin_camp: лагерь, assassin camp
  field.militia_count: ополчение, ополченец, militiamen, мужики, крестьяне, человек, peasants, workers
  field.ship_count: корабль, ship
  field.salt_amount: good.food
  field.lord: лорда, князь, правитель
  field.land_tactics: маневр в бою, боевая тактика, tactic, battle plan

terms:
  gather: >-
    наковырять, искать, выращивать, растить, grow, gatherer, собирать, собрать, насобирать, пособирать, сбор, сборы, добывать, добыть, добыча, заготавливать, заготовить, заготовка, фармить, нафармить, фарм,
    заготовки, припасти, набрать, набирать, запасать, запасти, запасаться, копить, gather, collect, collection, harvest, farm, get, bring in, produce, forage, stock up
  food: good.food
  raw: good.raw
  field: урожай, жатва, жать, пожинать, убирать, уборка, полевые работы, reap, поле, пахать, сеять, пашня, harvest, crops, fields, farm
  mine: шахта, рудник, копать, рубить, mine, dig
  work: кормиться, прокорм, амбар, закрома, склад, запасы, пополнять, пополнить, granary, granaries, stores, работать, трудиться, работа, work, toil
  worker: амн, мн, работник, рабочий, крестьяне, apm, pm, worker, peasant
  onto: на, за, on, to, for, into
  tax: налог, подать, подати, дань, оброк, налогообложение, tax, taxation
  levy: пополнять, пополнить, наполнять, наполнить, выбивать, выбить, сборщик, мытарь, получать, получить, fill, impose, collector, взимать, взыскать, драть, содрать, стричь, трясти, облагать, обложить, вводить, levy, raise
  folk: "население, народ, крестьяне, подданные, жители, люди, людей, холопы, чернь, казна, treasury, coffers, populace, citizens, people, peasants, population, subjects, folk"
  census: перепись, переписывать, переписать, пересчитать, пересчитывать, census
  salt: солить, засолить, засаливать, посолить, засол, засолка, salt, pickle, preserve
  store: впрок, про запас, на зиму, for later, for winter
  rush: fast track, speed up, в {ускоренном|срочном} {режиме|темпе|порядке}, по ускоренной программе, за двойную цену, раш, экспресс, double price, accelerated, hurry, ускоренно, ускоренный, ускорить, ускорять, ускорение, срочно, срочный, быстро, быстрый, по быстрому, экстренно, спешно, в спешке, rush, rushed, quickly, quick, fast, urgently, express, in a hurry, speed
  make: спускать на воду, спустить на воду, пополнять, add, делать, сделать, создавать, создать, производить, клепать, make, produce
  ship: unit.ship
  merc: наемник, наемный, мерк, merc, mercenary, mercenaries
  raid: набег, набегать, набежать, налет, налетать, налететь, грабить, ограбить, пограбить, разграбить, грабеж, разорять, разорить, raid, plunder, pillage, loot, rob
  spoils: за добычей, добыча, for loot, for plunder, raider, налетчик
  deep_raid: рейд, рейдить, зарейдить, рейдануть, глубокий рейд, deep raid
  by_sea: с моря, морем, по морю, морской, на кораблях, с кораблей, by sea, from the sea, from sea, sea, naval, by ship, seaborne, amphibious
  landing: высаживаться, высадиться, высаживать, высадить, высадка, десант, десантироваться, landing
  war: войной, война, поход, походом, захватывать, захватить, захват, завоевать, завоевывать, осаждать, осадить, war, conquer, capture, besiege, seize
  against: на, против, on, against, upon
  ambush: засада, засадный, засесть, ambush, lie in wait
  lurk: >-
    сидеть, сесть, садиться, посидеть, сажать, посадить, садить, оставлять, оставить, оставаться, остаться, стоять, встать, вставать, {ждать|поджидать} в,
    прятать, спрятать, прятаться, спрятаться, залечь, лежать, уходить, уйти, держать, затаиться, укрыться, дома,
    sit, lie, lay, wait in, stay, remain, leave, hide, place, station, at home, home
  watch: на случай {набега|набегов|нападения}, против налетчиков, в лесу, в кустах, на дороге, in the woods, for raiders, against raiders, in case of {a raid|raids}
  militia: ополчение, ополченец, ополчуга, militia, militiamen
  call: под ружье, к оружию, to arms, созывать, созвать, созыв, звать, призывать, призвать, призыв, собирать, собрать, сбор, поднимать, поднять, набирать, набрать, мобилизовать, мобилизация, вооружить, вооружать, call, raise, muster, summon, levy, mobilise, mobilize, draft, arm, recruit
  dismiss: распускать, распустить, роспуск, отпускать, отпустить, по домам, dismiss, disband
  spy: шпион, шпиончик, шпик, лазутчик, соглядатай, агент, крот, spy, spies, agent, mole
  placed: "{мой|наш} шпион {в|у}"
  spying: шпионить, пошпионить, шпионаж
  plant: внедрять, внедрить, внедрение, засылать, заслать, подсылать, подослать, забрасывать, забросить, закинуть, закидывать, подсадить, сажать, посадить, селить, plant, insert, infiltrate, place, slip, sneak, embed
  court: двор, ко двору, стан, тыл, court
  scout: >-
    разведывать, разведать, разведка, разведывание, узнавать, узнать, разузнать, выведать, выведывать, выяснить, выяснять, смотреть, посмотреть,
    глянуть, проверить, проверять, изучить, изучать, считать, посчитать, пересчитать, осмотреть, осматривать, scout, recon, reconnoitre, reconnoiter,
    check, count, find out, look at, survey, spy on, spy out, inspect
  stocks: сколько ресурсов, ресурсы, ресы, запасы, склады, амбары, resources, res, stocks, stores, supplies, stockpiles
  troops: сколько войск, how many troops, войска, войско, армия, гарнизон, силы, численность войск, troops, army, forces, garrison
  plans: маневры, приказы, планы, заявка, orders, plans, manoeuvres, maneuvers
  terrain: местность, рельеф, ландшафт, terrain, ground
  hunt: искать, поискать, поиск, ловить, отловить, отлов, поймать, выловить, вылавливать, охотиться, охота, выслеживать, разыскивать, hunt, search, look, find, catch, root out, sweep
  poison: травить, отравить, отравлять, потравить, травануть, отравление, отравитель, яд, отрава, poison, poisoner
  cup: вино, кубок, еда, wine, cup
  slip: подсыпать, подлить, подливать, подмешать, подсылать, подослать, slip
  kill: убить, убивать, убийство, убийца, ассасин, киллер, прикончить, устранить, устранять, убрать, зарезать, ликвидировать, покушение, заказать, заказывать, kill, murder, assassinate, assassination, assassin, slay, eliminate
  son: сын, сынок, наследник, son, heir
  guard: охрана, охранять, охранник, стража, стражник, стеречь, сторожить, телохранитель, guard, bodyguard
  protect: защищать, защитить, беречь, protect
  attach: приставить, приставлять, оставить, оставлять, давать, дать, личный, в качестве, as, post, give, personal
  cargo: караван, обоз, груз, партия, посылка, в долг, долг, в знак дружбы, caravan, shipment, cargo, as a loan, lend, as a token of friendship
  trade: торговля, торговать, поторговать, сторговать, сделка, trade, deal
  guild: "{торговая |}гильдия, гильда, тг, торговцы, купцы, {trade |}guild, merchants"
  brotherhood: "{морское |}братство, {далекие|дальние} земли, {sea |}brotherhood, far lands"
  close: закрывать, закрыть, закрытие, закрыты, перекрывать, перекрыть, запирать, запереть, на замок, на замке, блокировать, заблокировать, close, shut, seal, lock, lock down, block
  open: открывать, открыть, открытие, отпирать, open, reopen
  border: граница, рубежи, кордон, border, frontier
  route: дорога, маршрут, путь, пути, route, lane
  lay: прокладывать, проложить, налаживать, наладить, создавать, создать, основать, торговый, морской, establish, create, lay, trade, trading, sea
  antidote: противоядие, антидот, antidote
  payoff: откуп, pay off, payoff
  token: жетон, token
  traitor: предатель, изменник, traitor, turncoat
  bribe: подкупать, подкупить, bribe
  ranks: "{армия|войско|ряды|стан|лагерь}, army, ranks, camp"
  sail: плыть, поплыть, отплывать, отплыть, переплыть, плавание, плаванье, уплывать, sail, set sail
  wed: невеста для, wife for, женить, поженить, жениться, свадьба, женитьба, венчать, обвенчать, сватать, посватать, свататься, брак, в жены, marry, wed, wedding, marriage
  feast: играть, сыграть, справлять, справить, праздновать, брать, взять, между, celebrate, between
  marry_off: замуж, на выданье, в жены, marry off, in marriage, hand, for marriage
  give_away: выдавать, выдать, отдавать, отдать, выставлять, выставить, предлагать, предложить, offer, give
  lease: в наем, внаем, на продажу, на аукцион, for sale, for hire
  healers: знахари, лекари, healers
  home: домой, уходить, уйти, возвращаться, вернуться, отводить, отвести, уводить, home, withdraw, return, leave
  shift: перегонять, переводить, перевести, перебрасывать, перебросить, переброска, перекинуть, перегнать, подкрепление, reinforce, reinforcements, redeploy
  siege: осада, siege
  lift: снимать, снять, снятие, прекращать, прекратить, заканчивать, бросать, lift, end, abandon, raise, break off
  keep_on: продолжать, продолжить, держать, ждать, выжидать, стоять, сидеть, continue, keep, maintain, hold, wait
  storm: штурм, штурмовать, приступ, storm, assault
  walls: головы, них, нападающие, штурмующие, heads, them, стены, крепость, город, ворота, враг, осаждающие, walls, city, fortress, enemy, besiegers, attackers
  sap: подкоп, подкапывать, подкопать, подкапываться, sap, undermine
  dig: копать, рыть, вырыть, выкопать, прорыть, dig
  tunnel: туннель, тоннель, подкоп, tunnel
  collapse: обвалить, обваливать, обрушить, обрушивать, завалить, заваливать, засыпать, collapse, cave in
  pitch: смола, pitch, tar
  pour: лить, вылить, выливать, поливать, кипятить, горящая, кипящая, горячая, pour, boil, burning, hot
  rations: паек, пайки, паечный, рацион, сухпаек, сухпай, rations
  tighten: переходить, перейти, переводить, перевести, садиться, сажать, вводить, ввести, урезать, сокращать, сухой, гарнизон, switch, cut, short, half, reduce
  breakout: вырываться, вырваться, прорываться, прорваться, прорывать, прорвать, прорыв, вылазка, break out, breakout, sally, sortie, break
  surrender: сдаваться, сдаться, капитулировать, капитуляция, белый флаг, surrender, capitulate, yield, give up
  heal: лечить, вылечить, лечиться, подлечить, лечение, heal, cure
  lord: лорд, леди, lord, lady
  raise: повышать, повысить, поднимать, поднять, улучшать, улучшить, качать, прокачать, raise, improve, increase
  standing: репутация, репа, отношение, reputation, rep, standing, relations
  examine: обследовать, обследование, обследоваться, examine
  taken: если {|она |будет }занята, если занято, если заняты, запасная, иначе, или, либо, if {|it is |it's |that is |that's }taken, otherwise, or, else, failing that
  found: лорд, персонаж, герой, lord, character, создавать, создать, основывать, основать, генерить, играть, create, found, play
  share_out: распределять, распределить, вкладывать, вложить, класть, spread
  if_attacked: "{если|когда} {|на меня |на нас }{нападут|нападают|атакуют}, если {меня|нас} атакуют, в обороне, при обороне, при {нападении|атаке} на меня, {if|when} {|i am |i'm |we are }attacked, in defence, in defense, when defending"
  if_starving: >-
    если {не хватает|не хватит} еды, если еды {не хватает|не хватит}, при нехватке еды, {начинать|начать} потери с, не кормить, голодать,
    if food {runs|is} short, if there is not enough food, starve, {do not|don't} feed, losses start with
  losses_first: "{начиная|начинать} с, первыми, в первую очередь, start with, starting with"

# A pattern is terms that must all be in the clause, in any order. See docs/rulesets.md for =field, ~ and ?.
orders:
  gather_food: gather food, field =workers, gather field, food worker =workers, food onto =workers, food =workers ?, ~work
  gather_raw: gather raw, mine raw, mine =workers, raw worker =workers, raw onto =workers, raw =workers ?, ~work
  tax: tax, ~gather, ~levy, ~folk
  census: census, ~folk
  salt: salt, ~store
  train: build =troops, make =troops, order_up =troops
  rush_training: rush train, rush =troops, ~build, ~make, ~order_up, ~service
  hire: hire, buy merc, ~service
  trade: give =goods, give =troops =house, sell =house, swap =house, buy =house, trade =house, =house =goods ?, ~cargo
  guild_trade: guild =buy, ~trade, ~swap, ~sell, ~buy
  far_trade: brotherhood buy, brotherhood trade
  far_barter: brotherhood swap
  buy_ship: buy ship, ~brotherhood
  sell_ship: sell ship, ~brotherhood
  raid: raid, ~spoils
  deep_raid: deep_raid
  sea_raid: raid by_sea, raid sail
  attack: war, go against =target:foreign =troops
  sea_attack: attack by_sea, attack sail, war by_sea, landing
  support: shift =target:own, give =target:own, go =target:own
  sail: sail, shift ship =target:offered, go ship =target:offered
  ambush: ambush, ~lurk, ~border, ~watch
  call_militia: call militia, militia =count
  dismiss_militia: dismiss militia
  plant_spy: spy, spying, ~plant, ~court, ~order_up
  scout_resources: scout stocks, ~spy, ~placed
  scout_troops: scout troops, ~spy, ~placed
  scout_orders: scout plans, ~spy, ~placed
  scout_terrain: scout terrain
  spy_hunt: hunt spy
  poison: poison, ~cup, ~slip, ~order_up
  kill_son: kill son, kill =son, ~slip, ~hire
  guard: guard, protect =ward, ~attach
  close_borders: close border, ~trade
  open_borders: open border
  open_route: route, ~open, ~lay, ~build
  build: ~order_up, ~found
  buy_antidote: antidote, ~buy, ~token, ~healers
  buy_payoff: payoff, ~buy, ~token, ~brotherhood
  buy_traitor: traitor, ~buy, ~bribe, ~hire, ~ranks
  wedding: wed =bride, ~feast
  offer_daughter: marry_off give_away, marry_off =daughter:offered
  offer_units: lease =troops, ~sell, ~give_away
  sea_trade: trade by_sea =target
  wait: keep_on siege
  lift_siege: lift siege, ~home
  assault: storm, ~walls
  sap: sap, dig tunnel, ~walls
  tunnel_assault: storm tunnel, ~walls
  collapse_tunnel: collapse tunnel, ~walls
  pitch: pitch, ~pour, ~walls
  rations: rations, ~tighten
  breakout: breakout, ~siege
  sea_sally: breakout by_sea, ~siege
  surrender: surrender
  heal: heal, ~lord
  examine: examine, ~order_up, ~lord, ~healers
  forecast: ~order_up, ~buy
  raise_reputation: raise standing, buy standing
  found_house: ~taken, ~found
  lineage: ~share_out

policies:
  losses: if_starving, ~losses_first
  defence_plan: if_attacked

lists:
  pointed_only: pay, sea, ashore, aimed, mix, withdraw_after, budget, give
  # Where an order is given from.
  origin: land, sea
  # Orders that are deals though they have no field for what comes back.
  deals: trade
  # Left out, these mean all who are free.
  unsaid_is_rest: gather_food.workers, gather_raw.workers, ambush.troops, assault.troops, tunnel_assault.troops
  # "All my troops" are not these.
  outside_all: ship, elite_ship, brotherhood_ship
  # A house's name is enough for these people.
  by_house: bride
  # These may name the place where they happen, though they have no field for it.
  anywhere: wait
  vague: by_sea, give_away, food, raw, merc, ship, son, against
  forms: found_house, lineage
  # The flag that the player's own lord sets by going along.
  leader: lord
  # The policy that the heading `upkeep` sets.
  upkeep: losses
  # In this order the first name stands for the second.
  stands_for: hire infantry merc_infantry, hire cavalry merc_cavalry, hire mounted_infantry merc_mounted_infantry
