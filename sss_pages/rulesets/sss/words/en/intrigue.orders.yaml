order:
  lineage:
    name: Lineage
    also: [reputation]
  plant_spy:
    name: Plant a spy
    help: Pays the Shadow Guild to settle a spy in a land; he can scout from the next round.
    also: [plant spy, spy]
  scout_resources:
    name: Scout resources
    help: Your spies try to learn a land's stocks at the end of the round.
  scout_troops:
    name: Scout troops
    help: Your spies try to count the troops who are at home and not in ambush.
  scout_orders:
    name: Scout orders
    help: Success sets a watch on the land's orders for the next round, and lets you send alternatives.
    also: [scout combat orders]
  scout_terrain:
    name: Scout terrain
    help: Success takes away the terrain's defence against you for the next round.
  spy_hunt:
    name: Spy hunt
    help: Each soldier rolls to find a spy in your land.
    also: [hunt spies]
  alternative:
    name: Alternative orders
    help: If your watch sees the named order, this set replaces all your other orders.
  feint:
    name: Feint
    help: Spies see only what you choose to show; you give no other combat orders.
  poison:
    name: Poison a lord
    help: Success shortens a lord's life, and kills one who is dying.
    also: [poison lord]
  kill_son:
    name: Kill a son
    help: Sends an assassin after an heir.
    also: [murder]
  guard:
    name: Guard
    help: Units leave the army for good to guard your lord or a son from assassins.
  hire:
    name: Hire
    help: Takes mercenaries, or pirates from the Far Lands, into service for gold.
    also: [hiring]
  poach_mercs:
    name: Poach mercenaries
    help: Shows a rival's mercenaries who are at home, and buys those you wish for at their hiring price.
  guild_trade:
    name: Guild trade
    help: Buys from the Trade Guild for food or raw goods.
    also: [trade with the Guild]
  far_trade:
    name: Buy from the Brotherhood
    help: Buys goods in the Far Lands for gold.
  far_barter:
    name: Barter with the Brotherhood
    help: Swaps food and raw goods for each other, or unique goods for another, in the Far Lands.
  buy_people:
    name: Buy people
    help: Buys people in the Far Lands, which makes your lord a Slaver.
  sell_people:
    name: Sell people
    help: Sells people in the Far Lands, which makes your lord a Slaver.
  buy_ship:
    name: Buy a ship
    also: [buy ships]
field:
  origin:
    name: origin
  faction:
    name: faction
  list:
    name: list
  scouts:
    name: scouts
    help: Units to give up if the spies fail, so that the scouting succeeds anyway.
  watched:
    name: watched land
  seen:
    name: if it orders
  aimed:
    name: aimed at
  instead:
    name: orders instead
  shown:
    name: orders shown
  shown_troops:
    name: troops shown
  shown_goods:
    name: goods shown
  son:
    name: victim
  ward:
    name: ward
    also: [for whom]
  wish_list:
    name: wish list
  budget:
    name: budget
  buy:
    name: purchase
  pay:
    name: pay in
  give:
    name: give
    help: Only to pay in a mix, or in a barter; otherwise leave it empty.
  hundreds:
    name: hundreds
    also: [hundred]
  ship_count:
    name: ships
  pay_shadow:
    name: pay the Shadow Guild for its spies
    help: After a spy hunt, pay for each spy killed to keep your reputation.
  hide_poaching:
    name: hide a poaching
    help: If you bought nobody, pay so that the rival does not hear of it.
faction:
  trade:
    name: Trade Guild
    also: [merchants]
  sea:
    name: Sea Brotherhood
    also: [Brotherhood]
  shadow:
    name: Shadow Guild
  merc:
    name: Mercenaries
  assassin:
    name: Assassins' Guild
    also: [assassins]
origin:
  trade:
    name: merchants
    also: [Trade Guild]
  sea:
    name: pirates
    also: [Sea Brotherhood]
  shadow:
    name: spies
    also: [spy, Shadow Guild]
  merc:
    name: mercenaries
    also: [mercenary]
  assassin:
    name: assassins
    also: [Assassins' Guild]
  rootless:
    name: rootless
order_list:
  combat:
    name: combat orders
    also: [combat]
  civil:
    name: non-combat orders
    also: [non-combat]
budget:
  hires: hirings this round
  guild: '{good:good} from the Guild this round'
closed:
  level_too_low: Your reputation with the {faction:faction} is too low.
  not_founded: The first round begins once the lords are created.
  no_spies: You have no spies in a rival's land.
  no_watch: You have no watch on any land this round.
  no_victims: There is nobody to send an assassin after.
  far_unreached: No trade route reaches the Far Lands yet.
why:
  hush_money: hush money
overheard: “{order:order}[, {building:building}][, {target:land}][, {house:player}][, {son:person}][, {faction:faction}][, {troops:unit}][, {goods:good}][, {buy:good}][, {workers} APM]{lord?, led by the ruler|}”
brief:
  origin: 'Your lineage: {origin:origin}.'
  spies: In {land:land} you have planted {count} {count|spy|spies}; some may since have died.
  watch: This round you watch the {lists:order_list} of {land:land}, and may send alternative orders.
  scouted: This round the terrain of {land:land} is no defence against you.
  far_market: For sale in the Far Lands
mark:
  spies: '{count} {count|spy|spies} of yours'
