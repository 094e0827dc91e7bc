order:
  lineage:
    help: Chooses the faction of your house and spends your points of reputation.
  buy_ship:
    help: The Sea Brotherhood delivers a ship at the end of the round.
  raise_reputation:
    name: Raise reputation
    help: Buys one level with a faction.
    also: [buy reputation]
  merc_immunity:
    name: Shield mercenaries
    help: Pays mercenaries once so that nobody can poach them.
  ritual:
    name: Ritual
    help: A sacrifice beside the Wild Lands, for gold or foresight.
    also: [ritual of providence]
field:
  level_trade:
    name: Trade Guild
  level_sea:
    name: Sea Brotherhood
  level_shadow:
    name: Shadow Guild
  level_merc:
    name: Mercenaries
  level_assassin:
    name: Assassins' Guild
  sacrifice:
    name: sacrifice
    help: A unit to sacrifice instead of people.
  guarantee:
    name: guarantee
    help: For a fee, the Trade Guild sends your cargo only if the partner sends what you expect.
  expect:
    name: goods expected
  expect_troops:
    name: troops expected
budget:
  points: points of reputation
  house_floor: the {floor} points that a house must have with its own faction, the {faction:faction}
closed:
  no_favour: No faction sells a higher level to you.
  immune_already: At your level, nobody can poach your mercenaries.
  far_from_wild: None of your lands borders the Wild Lands.
why:
  tribute: tribute to the barbarians
  wrath: the gods' wrath
  guarantee: the Guild's guarantee
  cheating: a broken deal
brief:
  reputation: Level
fate:
  level_not_sold: The next level with the {faction:faction} was not for sale.
  only_shielded: Only {troops:unit} could be found and paid.
  omen_wrath: The gods were angered, and took {goods:good}.
  omen_lifespan: The gods gave {person:person} until the end of round {round}, barring poison.
  omen_gold: The gods sent {gold} gold.
  omen_event: The gods revealed the event that will follow the announced one.
  guarantee_unpaid: You could not pay for the guarantee, so the cargo stayed at home.
  partner_failed: The partner did not send what you expected, so the Guild kept your cargo at home.
event:
  level_changed: 'Reputation with the {faction:faction} is now {level} ({change:signed}: {why}).'
  loss_forgiven: Diplomacy smoothed over a quarrel with the {faction:faction}; it can do so {left} more {left|time|times}.
  tribute_paid: 'No ambush held off the barbarians, and they came to {land:land} for tribute{goods?| but found nothing}[: {goods:good}].'
manual:
  intrigue:
    levels: A new lord shares {points} points among the factions, from {least} to {most} each. His level with the faction of his house is never below {floor}. Prices are in gold.
    favour: One level more
    guild_price: Food or raw goods for 1 gold
    guild_most: Gold a round
    guarantee: A guarantee
    ship: A ship
    pirates: Most pirates in your army
    spy: A spy
    spy_dice: Dice for each spy; the best counts
    shadow: '[Up to level {exposed}, whatever spies learn of you is told to everyone. ][From level {told}, you hear when your spies die.]'
    hire: '{^unit:unit}'
    shield: Shielding from poachers, % of the price
    poaching: From level {poach} you may poach other lords' mercenaries.[ From level {immune} yours cannot be poached.]
    poison: Poisoning
    murder: Murder
    immune: '[From level {level} your lord and sons are safe from assassins, though your enemies still pay.]'
    wild-lands: Beside the Wild Lands
    tribute: Each round, a land that borders the Wild Lands pays {goods:good}, unless it keeps an ambush of strength {strength} or more.
    ritual: Its lord may hold the Ritual once a round, for {goods:good} and either {people} people or a unit. A sacrificed mercenary costs a level with the Mercenaries.
    omen:
      wrath: You lose {goods:good}
      lifespan: You learn how long your lord will live
      gold: You gain 1d6 + {bonus} gold
      event: You learn the next event that is not yet announced
