# How people word orders in any game. A game adds its own in words/phrases.yaml; docs/rulesets.md has the format.
# Both languages are always read. Phrases are separated by commas, and {a|b} stands for either.

# Read in exactly these forms.
exact:
  # They change nothing wherever they stand.
  filler: >-
    и, а, я, мы, же, ж, ка, то, ну, вот, так, итак, ладно, ок, окей, короче, кароч, кароче, значит, пожалуй, пожалуйста, плз,
    плиз, пж, пжл, пжлст, спасибо, спс, благодарю, заранее спасибо, потом, затем, сначала, сперва, далее, дальше,
    после этого, после чего, следом, заодно, также, тоже, еще, плюс, снова, опять, вновь, просто, сразу, сейчас, щас, теперь,
    сегодня, нынче, ныне, тогда, пока что, конечно, разумеется, естественно, обязательно, непременно, смело, наконец,
    наконец то, напоследок, кстати, уж, да, эх, ура, лол, хах, хаха, ха, хе, хехе, хе хе, ахах, ахаха, кек, муахаха, вперед,
    тихо, тихонько, потихоньку, по тихому, спокойно, дружно, немедля, немедленно, тотчас, незамедлительно, сей же час, ровно,
    всего, итого, целых, аж, только, лишь, себе, для себя, у себя, пусть, пускай, давай, давайте, го, буду, будем,
    решил, решила, решили, решено, решаю, попробую, пробую, пробуем, попробуем, пытаюсь, попытаюсь, рискну, рискнем, попытка, велю, велим, повелеваю, повелеваем, приказываю, приказываем, указываю, постановляю, приказ, указ,
    {отдаю|даю|издаю} {приказ|указ}, да будет так, быть посему, сим, кол во, количество, в количестве,
    числом, в числе, в составе, составом, в размере, силами, при помощи, с помощью, {боевой |небоевой |не боевой |}маневр,
    маневром, действие, модификатор населения, {в|на} {этом|этот|текущем|текущий} {раунде|раунд|ходу|ход|раз},
    {этот|этим} {раунд|ход|ходом}, как {обычно|всегда}, по традиции, на всякий{| случай| пожарный}, {всем |}привет{| всем},
    здравствуйте, добрый {день|вечер}, доброе утро, {сорри|сори|извините|простите|прошу прощения}{| за задержку| за опоздание},
    мастер, ведущий, гм, удачи, всем удачи, с богом, и хватит, и ладно, больше ничего, nothing else, на этом все, вот и все,
    and, the, a, an, of, then, first, firstly, next, also, too, plus, again, just, simply, now, today, finally, lastly, so, well,
    ok, okay, alright, right, yeah, yep, sure, definitely, of course, please, pls, plz, kindly, thanks, thx, ty, thank you, cheers,
    lol, haha, hehe, heh, lmao, mwahaha, hi{| all| everyone}, hello{| all| everyone}, hey{| all}, gm, sorry{| for the delay},
    good luck, i, we, i'll, we'll, ill, will, shall, must, be,
    let's, lets, let us, let, going to, gonna, wanna, try to, trying to, attempt to,
    decide to, time to, time for, it's time {to|for}, are to, is to, hereby, forthwith, at once, immediately, right away, quietly, as well,
    after that, afterwards, and then, as usual, as always, {for |}this {round|turn|time}, just in case, exactly, only, in total,
    total, up, out, over, down, away, off, forth, order, command, decree, {combat |non combat |}order, manoeuvre, maneuver, action, some, yet again, once {more|again}, so be it, guess, i guess, btw, fyi, anyway, asap, folks, all right, here we go,
    без лишних слов, для начала, первым делом, во первых, во вторых, в третьих, под конец, в общем, вобщем, в итоге, между тем, тем временем,
    параллельно, одновременно, по плану, как и планировал, по старой памяти, если можно, будьте добры, будь добр, плс, пжлста, пожалста, чтож, что ж,
    ага, угу, так и быть, так уж и быть, помаленьку, понемногу, не спеша, скромно, нагло, дерзко, решительно, торжественно, официально, милостиво, щедро,
    любезно, вероломно, коварно, безвозмездно, бесплатно, даром, еще раз, отныне, поскорее, скорее, живо, meanwhile, boldly, generously, for free,
    that's {all|it}, for now, your
  # The same, but a line with no verb is only a remark with them: «Глебу нужно 3 еды».
  modal: >-
    {надо|нужно|пора|неплохо}{| бы}, будет, будут, хочу, хотим, желаю, желаем, изволю, {хотел|хотела|хотелось|хотели} бы, собираюсь, собираемся,
    намерен, намерена, намерены, планирую, прошу, должен, должна, должны, пришло время, настало время, время,
    {i'd|we'd|would} like{| to}, want{| to}, wish to, need to, plan to, intend to
  # "Taxes are good" is no order, but "we are raiding" is.
  copula: am, are, is, i'm, im, we're, it's
  # Right after an order's name and a dash, these only say it again.
  restating: заказываю, тренирую, обучаю, строю, иду, идут, нанимаю, передаю, перевожу
  # Only as the first word: "have two men guard the lord", but not "I have a spy".
  opening: have
  # At the end of a clause these put it off.
  later: потом, затем, next, afterwards
  # After a verb that tells the master what to do.
  for_me: мне, нам, me, us
  # Between a number and what it counts, or anywhere else.
  whose: >-
    мой, моя, мое, мои, моего, моей, моих, моему, моим, моими, мою, моем, свой, своя, свое, свои, своего, своей, своих, своему,
    своим, своими, свою, своем, наш, наша, наше, наши, нашего, нашей, наших, нашему, нашим, нашими, нашу, нашем, еще,
    my, our, of my, of our, own, more, extra, additional, of, of the
  pieces: >-
    х, x, шт, штук, штуки, штуку, штука, ед, единиц, единицы, единицу, единица, единицами, юнит, юнита, юнитов, юнитами,
    отряд, отряда, отрядов, отрядами, отрядом, мешков, мешка, мер, меры, unit, units, squad, squads, pcs, pieces, sacks
  # A new order may begin at one of these.
  joint: и, а, потом, затем, плюс, также, еще, заодно, and, then, plus, also, while
  article: a, an, another, a single
  to: на счет, в адрес, на имя, в пользу, в направлении, в, во, к, ко, до, под, для, в сторону, to, in, into, unto, towards, toward, inside, within, under
  against: на, по, против, on, onto, against, at, upon, vs
  with: с, со, вместе с, вместе со, with, along with, together with, using, w /, w
  from: из, от, изо, from, out of
  at: у, возле
  for: за, for, в обмен на, взамен, взамен на, в обмен, in {return|exchange}{| for}
  # Before the name of a flag.
  without: без, не, without, without the, without my, no, don't, do not, not
  yes: да, yes, вкл, true
  no: нет, no, выкл, false
  none: нет, ничего, никого, пусто, none, nothing, nobody
  amount.all: >-
    все, всех, всем, всеми, вся, всю, всей, весь, всего что есть, {что|чем|кто} {|у меня }есть, до {единого|последнего}, скопом, целиком,
    полностью, поголовно, в полном составе, полным составом, all, everyone, everybody, everything{| i have| i've got| we have},
    every, whole, entire, full, all {i have|i've got|we have}
  amount.rest: >-
    остальн{ое|ые|ых|ыми|ым|ая|ую|ой}, оставш{иеся|ихся|имися|имся|аяся|уюся|ейся|ееся}, остаток, остатки, остатком, остатками,
    свободн{ые|ых|ыми|ое}, незанят{ые|ых|ыми}, проч{ие|их|ими|ее}, {что|кто|сколько} {осталось|остался|останется|остается},
    rest, remaining, remainder, leftover, leftovers, others, {everyone|everybody|everything} else, {whoever|whatever|what} is left,
    {whoever's|whatever's|what's} left, spare, idle, free
  amount.most: >-
    максимум, макс, по максимуму, на максимум, максимально, максимальное {число|количество}, на все, на все деньги, по полной,
    как можно больше, чем {могу|можем|смогу}, побольше, сколько {получится|выйдет|можно|возможно|смогу|сможем|могу|влезет|есть|хватит|получается},
    на сколько хватит{| денег| золота| ресурсов| сырья}, max, maximum, as {many|much}, as {possible|i can|we can|i can afford},
    to the max
  # Each of these makes a line something other than an order, or needs a reading of its own.
  denial: >-
    не, ни, нет, никак, никаких, никакого, никакой, никогда, нельзя, незачем, отменяю, передумал, передумала, отказываюсь, хватит,
    not, no, never, don't, dont, won't, wont, can't, cannot, shouldn't, didn't, isn't, aren't, nor, neither, stop, cancel
  excepting: кроме, помимо, за исключением, без, вместо, или, либо, except, apart from, without, instead of, or
  asking: >-
    ли, разве, неужели, почему, зачем, когда, сколько, можно ли, а что если, {can|could|should|shall|may|will|do|did|would|am|are} {i|we},
    {is|are} there, is it, why, how, what, when, who, whether
  past: >-
    был, была, было, были, вчера, раньше, недавно, уже, зря, шел, шла, шли, пошел, пошла, прошел, {в |на |}прошл{ом|ый|ым} {раунде|раунд|ходу|ход|раз|ходом},
    was, were, had, did, been, ago, yesterday, already, earlier, last {round|turn|time}, sent, built, bought, sold, gave, took,
    went, got, paid, spent, made, led, broke, dug, slew, lent, kept, held, left, won, lost, met, said, told
  others: >-
    он, она, они, его, ее, их, ему, ей, им, ты, вы, тебя, вас, меня, мне, нас, нам, враг, враги, сосед, кто то,
    he, she, they, his, her, their, him, you, your, me, us, enemy, someone
  # Known, so that none is taken for a slip of the pen.
  other: >-
    {спасибо|благодарю|извините|простите|сорри} за, удачи {в|с}, {thanks|thank you|sorry} {for|about}, good luck {with|on|in}, there {is|are},
    кроме, или, либо, половина, половину, треть, каждый, после, перед, пока, может, наверное, возможно, вроде, бы, залог, залоги,
    except, or, half, each, after, before, until, least, less, maybe, perhaps, probably, might, would, could, should, fire, paid,
    said, rain, tell, spend, lend, grade, while, where
  heading.speech: лорд, речь, речь лорда, речи лорда, lord, speech
  heading.master: >-
    {|вопрос |заявка |просьба |сообщение |письмо }{мастеру|ведущему|гму}, для {мастера|ведущего}, {|note |question |message }{to|for} {the |}{master|gm|game master|referee}
  # Words that point to a field.
  cue.from: из, from
  cue.into: в, во, to, into
  cue.via: через, путем, маршрутом, via, through
  on.repeat: >-
    повтор, повторять, повторяется, с повтором, каждый {раунд|ход|день}, постоянно, до отмены, из раунда в раунд, ежеходно,
    repeat, repeats, repeating, {every|each} {round|turn|day}, until {cancelled|canceled|further notice}, from now on
  on.secret: тайный, тайную, тайное, втайне, секретно, секретный, по секрету, негласно, secretly, in secret
  off.secret: открыто, открытый, публично, openly, publicly, public
  # A whole clause.
  pass: >-
    пас, пасую, пасуем, спасую, я пас, пропуск{| хода}, {пропускаю|пропускаем|пропущу|скипаю|скип}{| ход| раунд}, {ход|раунд} пропускаю,
    ничего не {делаю|делаем|делать|предпринимаю|буду делать}, не делаю ничего, без {приказов|действий|маневров}, {приказов|действий|маневров} нет,
    нет {приказов|действий}, {отдыхаю|отдыхаем|бездействую|бездействуем}, сижу {ровно|тихо}, ничего, нет, никого, пусто,
    pass, passing, pass {my|the} turn, {skip|skipping}{| my turn| turn| round| the round| the turn}, {do|doing} nothing, no {orders|actions|moves},
    nothing{| from me| to do}, none, nobody, sit this {one|round|turn} out
  same: >-
    {|все |все так же |так же |то же |то же самое |тоже самое |все то же |все то же самое |те же приказы |приказы те же |приказы |делаю то же |делаю то же самое |делаю все }{как|что} {|и }{в|на} {прошлом|прошлый|предыдущем|предыдущий} {раунде|раунд|ходу|ход|раз},
    {повторяю|повторяем|повторить|повтори|повторите|повторю|дублирую|копирую} {прошлый|предыдущий|прошлую|предыдущую|прошлые|предыдущие} {раунд|ход|заявку|приказы},
    {повтор|повторение|повторяю приказы|повторить приказы} {прошлого|предыдущего} {раунда|хода}, {|все }{то же самое|тоже самое|по старому|как раньше|без изменений|по прежнему},
    те же приказы, приказы те же, заявка та же, {|do |do the |the }same {|orders |thing }{as|as in} {last|the last|the previous|previous} {round|turn|time},
    {|do the }same{| again| as before| orders| orders again}, {as|like} last {round|turn|time}, ditto, no changes,
    repeat {|my |the }{last|previous} {round|turn|orders|round's orders|turn's orders}
  away: >-
    меня не будет, нас не будет, не будет меня, уезжаю, уеду, улетаю, {ухожу|уйду|уезжаю} в отпуск, в отпуске, в отъезде, отсутствую, отсутствовать,
    отъезд, отпуск, пропаду, не смогу {ходить|играть}, away, absent, offline, on {holiday|vacation}, {won't|will not} be {here|around}, gone
  back: вернулся, вернулась, снова {здесь|тут|в игре}, back
  bot: >-
    бот, {|за меня }{играет|ходит|сыграет|походит|поиграет} {|за меня }бот, бот {играет|ходит|сыграет|поиграет}{| за меня}, с ботом,
    {|a |the }bot{| plays| play| can play}{| for me}
  # Conditions. What follows them is read by orders/conditions.py.
  if: >-
    если, ежели, коли, только если, но только если, но если, при условии{| что}, в случае если, if, only if, but only if,
    provided{| that}, as long as, so long as, in case
  unless: unless, except if
  then: то, тогда, then
  else: иначе, а иначе, а то, а не то, в противном случае, {|а }если нет, {|а }если не хватит, otherwise, else, or else, if not, failing that
  condition.affordable: >-
    {хватит|хватает|достаточно} {денег|золота|голды|сырья|средств|ресурсов|ресов}, {денег|золота|голды|сырья|средств|ресурсов|ресов} {хватит|хватает|достаточно},
    потяну, смогу оплатить, {будет|есть} на что, {can |}afford {it|them|that|this}, {have |}enough {gold|money|resources}, {have |}the money, possible
  # A condition cannot answer what others do this round.
  foreseen: "{i am|i'm|we are|i get|we get|i am being} {attacked|raided}"
  # Rounds: # is a number, ¤ a word for a round.
  round: >-
    раунд, раунда, раундов, раунде, раунды, раундах, ход, хода, ходов, ходу, ходы, round, rounds, turn, turns
  when.times: >-
    {|на |в |в течение }{следующие|следующих|ближайшие|ближайших} # ¤, {|так }# ¤ подряд, {на|в течение} # ¤, # ¤, # раза{| подряд}, # раз подряд,
    {for |over |in |during |}{the |}next # ¤, for # ¤, # ¤ {running|in a row}, # times in a row
  when.next: "{в |на |}следующ{ем|ий} ¤, {in |on |}{the |}next ¤"
  when.after: "через # ¤"
  when.at: "{в|на|во} # ¤, {в |на |}¤ #, {in|on} ¤ #, {in|on} the # ¤"
  when.between: "{с|со} # по # ¤, {с|со} # ¤ по #, {в |}¤ # - #, {в |}¤ с # по #, {in |for |}¤ # - #, {in |from |}¤ # {to|through} #"
  when.until: "{до|по} # ¤{| включительно}, {до|по} ¤ #{| включительно}, {until|till|through} {|the end of }¤ #"
  numeral.1: один, одна, одно, одну, одного, одним, одной, одному, one
  numeral.2: оба, обе, обоими, both, два, две, двух, двумя, двое, двоих, двоими, вдвоем, пара, пару, парой, парочку, two, a couple, couple, a pair
  numeral.3: три, трех, тремя, трое, троих, втроем, тройку, three
  numeral.4: четыре, четырех, четырьмя, четверо, четверых, вчетвером, four
  numeral.5: пять, пяти, пятью, пятеро, пятерых, впятером, пяток, five
  numeral.6: шесть, шести, шестью, шестеро, шестерых, вшестером, six, half a dozen
  numeral.7: семь, семи, семью, семеро, семерых, seven
  numeral.8: восемь, восьми, восемью, восьмью, восьмерых, eight
  numeral.9: девять, девяти, девятью, девятерых, nine
  numeral.10: десять, десяти, десятью, десяток, десятерых, ten
  numeral.11: одиннадцат{ь|и|ью}, eleven
  numeral.12: двенадцат{ь|и|ью}, дюжин{а|у|ой}, twelve, a dozen, dozen
  numeral.13: тринадцат{ь|и|ью}, thirteen
  numeral.14: четырнадцат{ь|и|ью}, fourteen
  numeral.15: пятнадцат{ь|и|ью}, fifteen
  numeral.16: шестнадцат{ь|и|ью}, sixteen
  numeral.17: семнадцат{ь|и|ью}, seventeen
  numeral.18: восемнадцат{ь|и|ью}, eighteen
  numeral.19: девятнадцат{ь|и|ью}, nineteen
  numeral.20: двадцат{ь|и|ью}, twenty
  numeral.30: тридцат{ь|и|ью}, thirty
  numeral.40: сорок, сорока, forty
  numeral.50: пятьдесят, пятидесяти, fifty
  numeral.100: сто, a hundred, one hundred
  ordinal.1: перв{ый|ая|ое|ую|ой|ом|ым|ого|ому}, first
  ordinal.2: втор{ой|ая|ое|ую|ом|ым|ого|ому}, second
  ordinal.3: трет{ий|ья|ье|ью|ьей|ьем|ьим|ьего|ьему}, third
  ordinal.4: четверт{ый|ая|ое|ую|ой|ом|ым|ого|ому}, fourth
  ordinal.5: пят{ый|ая|ое|ую|ой|ом|ым|ого|ому}, fifth
  ordinal.6: шест{ой|ая|ое|ую|ом|ым|ого|ому}, sixth
  ordinal.7: седьм{ой|ая|ое|ую|ом|ым|ого|ому}, seventh
  ordinal.8: восьм{ой|ая|ое|ую|ом|ым|ого|ому}, eighth
  ordinal.9: девят{ый|ая|ое|ую|ой|ом|ым|ого|ому}, ninth
  ordinal.10: десят{ый|ая|ое|ую|ой|ом|ым|ого|ому}, tenth

# Read in any case, number, person and mood, but not in the past tense.
inflected:
  heading.private: приват, приватно, в приват, заявка, пример заявки, раунд, заявка на раунд, моя заявка, мой ход, заявка на ход, private, in private, round, turn, orders for round, orders for turn, my turn
  heading.orders: >-
    {боевые|небоевые|не боевые}{| маневры}, маневры, приказы, мои приказы, действия, экономика,
    {combat|non combat|noncombat}{| orders| manoeuvres| maneuvers}, manoeuvres, orders, my orders, economy, military
  heading.policies: установки, постоянные приказы, policies, standing orders
  heading.letter: письмо, пишу, сообщение, послание, записка, letter, message, note, write
  heading.cancel: отмена, отменить, cancel
  # Verbs that only carry the order's own word: «провожу перепись».
  light: >-
    делать, сделать, проводить, провести, устраивать, устроить, совершать, совершить, производить, произвести, организовать,
    организовывать, начинать, начать, продолжать, продолжить, объявлять, объявить, выделять, выделить, выделаю, использовать,
    задействовать, заниматься, заняться, запускать, запустить, выполнять, выполнить, осуществлять, осуществить, предпринимать,
    затевать, затеять, учинить, мутить, замутить, назначать, назначить, ставить, поставить, приказывать, велеть, повелевать,
    выбирать, выбрать, готовить, приступать, приступить, браться, юзать, выставлять, выставить, отряжать, отрядить, распределять, распределить,
    занять, занимать, привлекать, привлечь, припахать, поручать, поручить, оформлять, оформить, врубать, включать, применять, применить,
    do, make, take, perform, conduct, carry out, launch, start, begin, continue, keep, keep on, run, hold, set, set up, put, use,
    assign, allocate, commit, organise, organize, stage, mount, prepare, choose, pick, declare, dedicate, devote, employ, execute, arrange, try, attempt, proceed, order, command
  # The same, but not in a purchase, which they would turn round.
  sending: >-
    отправлять, отправить, отправляться, отправиться, посылать, послать, слать, направлять, направить, направляться, высылать,
    выслать, пускать, пустить, кидать, кинуть, бросать, бросить, гнать, погнать, погнали, пошли, идти, пойти, ходить, сходить,
    выходить, выйти, вести, повести, выступать, выступить, выдвигаться, выдвинуться, выдвигать, двигать, двинуть, двигаться,
    брать, взять, снаряжать, снарядить, выгонять, выгнать, загонять, закидывать, закинуть, выводить, вывести, скакать, поскакать, ехать, мчаться, лететь, нестись, спешить,
    шагать, маршировать, топать, рвануть, send, dispatch, deploy, move, unleash, sally, go, head, march, ride, throw, bring, get
  adjective: >-
    храбрый, доблестный, верный, славный, отважный, бравый, могучий, дорогой, уважаемый, любезный, добрый, новый, обычный,
    простой, сухопутный, наземный, имеющийся, доступный, наличный, available, свежий, лихой, грозный, великий, непобедимый, лучший, отборный, честный, трудолюбивый, ловкий, хитрый, очередной, внезапный,
    стремительный, решительный, полномасштабный, ненавистный, коварный, жадный, соседний, собственный, родной, милый, юный, прекрасный, щедрый, небольшой, маленький, дерзкий, дополнительный, любимый, благородный, достопочтенный, проклятый, подлый,
    brave, loyal, valiant, mighty, trusty, dear, good, new, fresh, regular, small, little, bold, noble, humble, vile,
    finest, best, glorious, great, faithful, gallant, sturdy, swift, sneaky, surprise, full scale, all out, lovely, young, neighbouring
  army: >-
    войско, войска, армия, воинство, полки, орда, толпа, силы, отряд, дружина, рать, воины, бойцы, солдаты, юниты, парни, ребята, мощь,
    {land|ground} {troops|forces|units}, troops, army, forces, force, men, soldiers, warriors, host, lads, boys, guys, units, party, band, warband, column
  # Words that announce a value. A game names the domain of its places under `mark`.
  mark.player: игрок, дом, сосед, соседка, союзник, друг, player, house, neighbour, neighbor, ally, friend
  # In a deal, a verb says who gives what follows it.
  deal.gets: купить, покупать, прикупить, закупать, закупить, докупить, докупать, приобретать, приобрести, брать, взять, выменять, выменивать, покупка, закупка, buy, purchase, acquire, get
  deal.gives: >-
    продать, продавать, продажа, сбывать, сбыть, сливать, слить, загнать, толкнуть, менять, поменять, обменять, обменивать, сменять,
    отдать, отдавать, дать, давать, дарить, подарить, передать, передавать, отправить, отправлять, послать, посылать, слать, выслать,
    высылать, сдать, сдавать, предлагать, предложить, sell, swap, exchange, barter, convert, give, send, offer
  paying: платить, заплатить, оплатить, оплачивать, оплата, расплачиваться, расплатиться, тратить, потратить, pay, payment, spend
  getting: получать, получить, ждать, ожидать, просить, expect, receive, want, ask
  # Only in a note of the cost, in brackets.
  noting: стоить, стоимость, цена, затраты, расход, минус, обойтись, остаться, оставаться, осталось, по, примерно, каждый, cost, price, minus, about, each, left
  money: золото, золотой, голда, монета, монетка, зол, зм, очки, очков, gold, coin, gp, g, points, pts

# What the patterns of orders are made of. An entry such as good.food stands for all of that thing's names.
terms:
  attack: >-
    атаковать, атака, нападать, напасть, нападение, наступать, наступление, вторгаться, вторгнуться, вторжение, ударить, ударять, удар, громить, разгромить, крушить, сокрушить, переть, валить, атакнуть, smash, crush, go to war,
    бить, воевать, обрушиться, в бой, attack, invade, invasion, strike, hit, atk, charge
  go: >-
    идти, пойти, двигаться, двинуться, двигать, двинуть, выдвигаться, выдвинуться, переходить, перейти, переход, перемещаться, переместиться,
    перемещать, переместить, перемещение, передвигаться, передвинуться, передвигать, передвинуть, продвигаться, продвинуться,
    направляться, направиться, отправляться, отправиться, выступать, выступить, шагать, топать, ехать, поехать, маршировать, марш, ходить,
    вести, повести, пошли, погнали, движение, go, move, march, advance, head, walk, ride, proceed, relocate
  build: строить, построить, возводить, возвести, сооружать, соорудить, закладывать, заложить, отстроить, воздвигать, воздвигнуть, стройка, постройка, строительство, build, construct, construction, erect
  put_up: ставить, поставить, put up, raise, set up
  train: >-
    тренировать, натренировать, потренировать, тренить, трен, треня, тренька, тренинг, трейн, потренить, натренить, тренировка, обучать, обучить, обучение, учить, учим, учу, выучить, готовить,
    подготовить, подготовка, муштровать, набирать, набрать, набор, рекрутировать, качать, прокачать, воспитать, формировать, сформировать, muster, train, drill, recruit, raise
  hire: нанимать, нанять, найм, наем, вербовать, завербовать, hire, enlist, employ
  buy: купить, покупать, прикупить, закупать, закупить, докупить, приобретать, приобрести, брать, взять, покупка, заказывать, заказать, buy, purchase, get, acquire
  order_up: заказывать, заказать, заказ
  sell: продать, продавать, продажа, сбывать, сбыть, сливать, слить, загнать, толкнуть, сдать, сдавать, sell
  swap: менять, поменять, обменять, обменивать, меняться, поменяться, обменяться, сменять, выменять, выменивать, обмен, бартер, swap, exchange, barter, convert
  give: >-
    отправлять, отправить, отправка, отсылать, отослать, шлем, выделять, выделить, жертвовать, пожертвовать, одалживать, одолжить, сливать, подгонять, подогнать, посылать, послать, слать, высылать, выслать, пересылать, переслать, передавать, передать, передача,
    отдавать, отдать, давать, дать, дарить, подарить, подарок, в подарок, дар, в дар, жаловать, пожаловать, кидать, кинуть, скидывать, скинуть,
    перекинуть, перекидывать, подкинуть, подкидывать, закинуть, переводить, перевести, перевозить, перевезти, везти, отвезти, доставить,
    доставлять, поставлять, отгружать, отгрузить, платить, заплатить, выплатить, выплачивать, возвращать, вернуть, делиться, поделиться,
    отсыпать, направлять, направить, send, give, gift, as a gift, transfer, deliver, pay, hand, hand over, pass, donate, grant, toss, give back, ship
  offer: предлагать, предложить, предложение, заключать, заключить, подписать, подписывать, объявлять, offer, propose, sign, form, conclude
  service: на службу, к службе, в армию, в войско, в строй, в ряды, в казармах, в гарнизон, новобранец, рекрут, пополнение, into service, for the army, recruits
  battle: в бою, в битве, в сражении, in battle, in the battle, in combat

# Verbs that differ only in aspect. An order's name is read with any of them.
twins: >-
  предложить предлагать, принять принимать, отклонить отклонять, отозвать отзывать, закрыть закрывать, открыть открывать,
  купить покупать, продать продавать, построить строить, нанять нанимать, собрать собирать, передать передавать, снять снимать,
  разорвать разрывать рвать, заключить заключать, объявить объявлять, повысить повышать, изучить изучать, отпустить отпускать,
  одолжить одалживать, вступить вступать, укрепиться укрепляться, захватить захватывать, разрушить разрушать, сжечь сжигать,
  разделить разделять делить, объединить объединять, набрать набирать, вернуть возвращать, выкупить выкупать, начать начинать,
  согласиться соглашаться, обнародовать, удержать удерживать, огласить оглашать, отдать отдавать, дать давать, выдать выдавать,
  убить убивать, заказать заказывать, продлить продлевать, расставить расставлять, обвалить обваливать, перекупить перекупать,
  созвать созывать, распустить распускать, вырваться вырываться, разведать разведывать, внедрить внедрять, переманить переманивать,
  присоединить присоединять, обменять обменивать, подписать подписывать, опубликовать публиковать, взять брать, снести сносить

orders:
  attack: attack
  move: go
  build: build, put_up =building
  train: train, ~service

lists:
  # Fields that a value reaches only after a word that points to them.
  pointed_only: via
  # The fields of a deal, by who gives.
  gets: buy, get, get_troops, expect, expect_troops
  gives: goods, troops, give, give_troops
  # Terms that say too little to suggest an order by.
  vague: buy, sell, give, offer, go, order_up
