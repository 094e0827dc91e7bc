order:
  lineage:
    help: Chooses the faction of your house, or none, and places your reputation dice.
  buy_ship:
    help: Buys a ship in the Far Lands; it is yours at once.
  sell_ship:
    name: Sell a ship
    help: Sells an ordinary ship in the Far Lands.
    also: [sell ships]
  buy_payoff:
    name: Buy a pay-off
    help: The token calls off one fight with the Brotherhood fleet.
    also: [pay-off]
  buy_antidote:
    name: Buy an antidote
    help: The token undoes one poisoning.
    also: [antidote]
  buy_traitor:
    name: Buy a traitor
    help: He gives away his army's tactic for one exchange of a battle against you.
  examine:
    name: Examination
    help: The Healers show dice of a lord's hidden lifespan; for a burnt die, all of them.
  guild_gift:
    name: The Guild's gift
    help: Burns a Trade Guild die for gold.
    also: [Trade Guild special]
  shadow_watch:
    name: Scout all orders
    help: Burns a Shadow Guild die to watch all of a land's orders next round, with no spy.
    also: [Shadow Guild special]
  close_sea_routes:
    name: Close the sea routes
    help: Burns a Sea Brotherhood die to seize this round's cargo on every route; half is yours.
    also: [Sea Brotherhood special]
  slay_elite:
    name: Slay an elite
    help: Burns an Assassins' die for a chance to kill an elite or special unit of a rival.
    also: [Assassins' Guild special]
  prolong_life:
    name: Prolong life
    help: Burns a Healers' die to give your lord more rounds of life.
    also: [Healers special]
  build:
    name: Build
    help: Raises a building of which the world can have only one.
    also: [unique building]
  forecast:
    name: Forecast
    help: The Sage of the Lighthouse rolls the dice you pay for, to foresee events.
    also: [order a forecast]
  send_to_monastery:
    name: Send to the Monastery
    help: Hands a daughter to the Monastery's owner, if he takes daughters.
field:
  pools:
    name: reputation dice
  burn:
    name: burn a die
    help: The order costs nothing and its roll is a six. Otherwise your dice are only rolled, to waive the price.
    also: [burning a die]
  dice:
    name: dice
    also: [die]
  building:
    name: building
  novice:
    name: daughter
  spare_die:
    name: the spare die joins
    help: The one pool that a rootless lord's own die serves in a round.
  free_dice:
    name: new dice go to
    help: 'If empty: your house''s faction, or for the rootless the smallest pool.'
  spend_traitor:
    name: use a traitor
  spend_antidote:
    name: use an antidote
  spend_payoff:
    name: use a pay-off
  accept_daughters:
    name: accept daughters
    help: If you own the Monastery. They then count as your own daughters.
  fair_good:
    name: the Fair pays in
faction:
  healer:
    name: Healers
origin:
  healer:
    name: healers
    also: [physicians]
pool:
  first_needed: the first pool used
  trade: Trade Guild
  sea: Sea Brotherhood
  shadow: Shadow Guild
  merc: Mercenaries
  assassin: Assassins' Guild
  healer: Healers
building:
  monastery:
    name: Monastery
  merc_base:
    name: Mercenary Base
  lighthouse:
    name: Sage's Lighthouse
    also: [beacon]
  fair:
    name: Fair
  assassin_camp:
    name: Assassins' Camp
    also: [camp]
budget:
  dice: dice with the {faction:faction}
closed:
  no_die: You have no die with the {faction:faction} to burn.
  all_built: Every unique building already stands.
  no_site: Each of your lands already has a building.
  no_lighthouse: You do not own the Sage's Lighthouse.
  no_monastery: No other lord owns a Monastery.
  no_novice: You have no unmarried daughter.
why:
  payoff: paying off the Brotherhood fleet
  die_returned: diplomacy
  reputation_income: years of service
brief:
  reputation: Dice
  spare_dice: Any pool
  traitors: You have {count} {count|traitor|traitors} in the army of {house:player}.
fate:
  no_die: There was no die with the {faction:faction} left to burn.
  fair_closed: The Fair's land had closed its borders, which shuts the Guild to everyone.
  cargo_plundered: The Brotherhood had closed the sea routes, and took the cargo.
  no_ship_free: 'There were too few ordinary ships free by that land.[ Sold: {count}.]'
  built_elsewhere: It had just been built in {land:land}. You paid nothing.
  unfit_for_monastery: No trade route reaches your lands.
  unfit_for_merc_base: Fewer than {count} of your mercenaries were in the land.
  unfit_for_lighthouse: The land is not an island.
  unfit_for_fair: Some lord cannot be reached from there by borders and routes.
  building_lost: By then the {building:building} was no longer yours.
  monastery_refuses: The Monastery would not take her.
  monastery_cut_off: No open trade path led to the Monastery.
  all_examined: The Healers have shown every die of {person:person}.
  elite_slain: 'The assassin killed one unit: {unit:unit}.'
  nobody_slain: The assassin killed nobody.
  too_late_to_heal: It was too late for healing.
  life_prolonged: The Healers gave {person:person} {rounds} more {rounds|round|rounds}.
event:
  pool_changed: 'Dice with the {faction:faction}: now {dice} ({change:signed}: {why}).'
  pool_rolled: For “{order:order}” your dice with the {faction:faction} showed {rolls}, so {waived?it cost nothing|you paid in full}.
  traitor_spent: Your traitor in the army of {house:player} has played his part.
  examined: Of the dice that measure the life of {person:person}, the Healers have shown {rolls}.
  elite_slain: 'An assassin crept into your camp and killed one unit: {unit:unit}.'
  sea_routes_closed:
    - The Sea Brotherhood closed every trade route, and nobody knew who had asked it to.
    - Black sails stood across all the trade routes, and no merchant got through.
    - Somebody called in a debt, and the Brotherhood took every cargo on the sea routes.
  cargo_shared: 'The Brotherhood took a cargo of {house:player}. Your share: {goods:good}.'
  ships_bought: '{^house:player} bought {count} {count|ship|ships} in the Far Lands.'
  ships_sold: '{^house:player} sold {count} {count|ship|ships} to the Brotherhood.'
  built:
    - '{^house:player} raised the {building:building} in {land:land}.'
    - Travellers went out of their way to see the {building:building} that {house:player} had built in {land:land}.
    - There could be only one {building:building}, and {house:player} built it in {land:land}.
  cloistered:
    - '{person:person} left {house:player} for the Monastery and the care of {keeper:player}.'
    - The Monastery's gate closed behind {person:person} of {house:player}; from then on {keeper:player} answered for her.
    - '{^house:player} gave {person:person} to the Monastery of {keeper:player}.'
  forecast: The Sage rolled {rolls} and {rounds?saw ahead|saw nothing}[ for {rounds} {rounds|round|rounds}].
headline:
  built: The {building:building} rises in {land:land}
  sea_routes_closed: The Brotherhood closes the sea routes
manual:
  intrigue:
    pools: A new lord places {dice} dice among the factions, at most {most} with each. The faction of his house adds {house} more. A rootless lord instead has {spare} that may serve any one pool in a round.
    using_dice: 'Whenever you can pay a faction, its dice are rolled, and any {face} or more waives the price. Or burn one for good: the order then costs nothing and its roll is a six.'
    income: Every {every} rounds a house gains {free} of its choice and {house} with its own faction; a rootless lord gains {rootless} of his choice.
    sells: Sells
    for_a_die: For a burnt die
    list: '{^items}'
    token: '{token:good} for {gold} gold ({stock} exist)'
    priced: “{order:order}” for {gold} gold
    stocked: '{unit:unit} for {gold} gold ({stock} exist)'
    guild_offer: '{goods:good} for {price} of {pay:good}'
    power:
      trade: '{gift} gold'
      sea: All sea routes close for the round; half their cargo is yours
      shadow: A watch on all of one land's orders
      merc: Poaching a rival's mercenaries
      assassin: 'A roll: from {elite} it kills an elite unit, from {special} a special one if there is any'
      healer: More rounds of life, by a die
    buildings: Unique buildings
    building_limits: A land holds one building, and the world one of each. It is ready at once and belongs to whoever owns the land.
    price: Price
    condition: Condition
    effect: Effect
    needs:
      monastery: A trade route into your lands
      merc_base: '{count} of your mercenaries in the land'
      lighthouse: An island
      fair: A trade path to every lord
      assassin_camp: None
    gives:
      monastery: Other lords may hand you their daughters
      merc_base: Mercenaries hired there arrive at once
      lighthouse: Forecasts
      fair: '{toll} food or raw for each deal of the Guild; closing its borders shuts the Guild to all'
      assassin_camp: Assassins cost you {discount} less; your daughters can be murdered like sons
    forecast: A forecast costs {gold} gold a die. Ones count for nothing. Any other die shows {any} {any|round|rounds} ahead; each pair adds {pair}, and each three of a kind {triple}.
