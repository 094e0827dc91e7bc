# What a player reads instead, while a woman rules their house.
for_lady:
  prospect:
    loss:
      line_ended: Your lady will leave no heir, and your house will fall.
  hint:
    faction:
      healer: The Healers sell an antidote and prolong your lady's life.
  order:
    guard:
      help: Units leave the army for good to guard your lady or a son from assassins.
    buy_people:
      help: Buys people in the Far Lands, which makes your lady a Slaver.
    sell_people:
      help: Sells people in the Far Lands, which makes your lady a Slaver.
    heal:
      help: Keeps a dying lady alive for this round, at home; the price rises each time.
    wedding:
      help: A son marries an offered bride; a widowed lady marries her kinsman and takes her as a companion. Either way it needs a trade path, and the land neither gathers nor pays taxes.
    genocide:
      help: If you take this land this round, kill all its people for goods, and become a Death Lady.
    support:
      help: Move troops, goods or your lady to another land of yours.
  field:
    groom:
      name: who marries
      also:
      - groom
      help: By default the lady if she is widowed, or else the eldest unmarried son.
    delivery:
      help: Where anything won or bought goes; by default, where your lady is. A besieged land is passed over.
    accept_people:
      help: Taking people as goods makes your lady a Slaver.
    healing:
      name: heal a dying lady
      also:
      - heal a dying lord
    land:
      help: Your land that acts and pays; by default, where your lady is.
    lord:
      name: lady
      also:
      - lord
      help: Your lady goes along, so her skills count.
    genocide:
      help: On taking the land, kill all its people for goods, and become a Death Lady.
    keep_captives:
      help: Keep half of the people that your raids cost the enemy; this makes your lady a Slaver.
  closed:
    not_dying: Your lady is not dying.
  fate:
    recovered: The lady was no longer dying.
    lord_not_home: The lady was away from home.
    no_groom: Nobody was free to marry.
    lord_stayed: It went ahead without your lady, who could not join it.
    not_a_slaver: Your lady could not act as a Slaver this round.
    nothing_to_move: The order names no troops, goods or lady.
  budget:
    lord: your lady
  skill:
    intriguer:
      help: A spy is harder by 1 to plant where the lady is.
  war_brief:
    troops: '{troops:unit}{lord?, with your lady|}'
