# Orders, policies and their fates.
order:
  found_house:
    name: Found your house
    help: Name your lord or lady, choose a skill and list the lands you would like, best first.
    also: [create lord]
  gather_food:
    name: Gather food
    help: Each worker brings in food; a 1 ruins the harvest, a 6 adds salted food.
    also: [farm]
  gather_raw:
    name: Gather raw materials
    help: Each worker brings in raw materials; a 1 brings nothing, a 6 adds the land's unique good.
    also: [gather resources]
  tax:
    name: Collect taxes
    help: A die of gold for each thousand people; no gathering or census there this round.
    also: [taxes]
  census:
    name: Census
    help: Brings the workforce (APM) back up to one for every hundred people.
  salt:
    name: Salt food
    help: Halite makes food safe from plague and rot; spare fauna is used first.
  train:
    name: Train troops
    help: Each unit costs its price and 1 APM, and may turn out elite.
    also: [training]
  rush_training:
    name: Rush training
    help: Twice the price, ready at the round's end, never elite.
  upgrade:
    name: Upgrade elites
    help: Name the special units you want; each takes an elite and a unique good.
    also: [special unit]
  trade:
    name: Trade
    help: Send goods or units to another house; what comes back is up to them.
    also: [send]
  sea_trade:
    name: Sea trade
    help: One ship carries all trade with one coast this round, both ways, past closed borders.
  open_route:
    name: Open a trade route
    help: Spend a ship for each sea; the two lands then trade as neighbours, for everyone and for good.
    also: [trade route]
  close_borders:
    name: Close borders
    help: No trade starts, ends or passes here this round, except by your ships or theirs.
    also: [close border]
  open_borders:
    name: Open borders
    help: Borders are open anyway; this overrides a repeating closure for one round.
  bid:
    name: Bid
    help: A sealed bid at this round's auction, or for the units of a lot.
    also: [auction]
  offer_units:
    name: Offer units for sale
    help: Rivals bid next round and you choose in the one after; until then the units only defend.
  sell_units:
    name: Choose buyers
    help: Without this order the best bids win; each unit kept from a bidder costs gold.
  heal:
    name: Heal
    help: Keeps a dying lord alive for this round, at home; the price rises each time.
  rename:
    name: Give a name
    help: Call a member of your house, and the house too if you wish, by a name of your choosing.
  name_children:
    name: Name future children
    help: Gives names to children who are not yet born. When the names run out, they are drawn by lot again.
    also: [name children]
  offer_daughter:
    name: Offer a daughter
    help: The offer stands until it is taken or withdrawn; the dowry is paid at the wedding.
  withdraw_offer:
    name: Withdraw a daughter's hand
    help: Takes back an offer of marriage.
  wedding:
    name: Wedding
    help: Marry an offered bride; it needs a trade path, and the land neither gathers nor pays taxes.
    also: [marry]
field:
  name:
    name: name
    help: Leave it out, and one is found for you.
    also: [lord's name]
  head:
    name: who rules
    help: A lady has the same rules and the same odds, and a husband for a wife.
    also: [ruler, title]
  next_sons:
    name: sons
    help: Names in order, with commas between. A new list replaces the old, and a dash empties it.
    also: [son, boys]
  next_daughters:
    name: daughters
    help: As for sons.
    also: [daughter, girls]
  dynasty:
    name: name of the house
    help: Just the name, as in House Ashford.
    also: [surname]
  wife:
    name: wife's name
    also: [lady]
  husband:
    name: husband's name
    also: [consort]
  lands:
    name: lands
    help: You get the first one that is still free.
    also: [land]
  skill: skill
  retinue:
    name: retinue
    help: What a ruler with the Retinue skill begins with.
  rumours:
    name: rumours
    help: What people say of the head of your house, true or not. It is published.
  workers:
    name: workers
    help: Leave it out to send all who are free.
    also: [APM]
  work_land:
    name: land
    help: One of yours, or a neutral land that you hope to take this round.
  salt_amount:
    name: food
    also: [amount]
  trade_by_sea:
    name: by sea
    help: Takes a free ship, unless one already serves this partner. Say no to trade overland only.
    also: [by ship]
  via:
    name: via
    help: Lands to pass through; by default, the shortest way.
  bid_goods:
    name: price
    help: For a lot of units, the price of each.
  bid_count:
    name: how many units
    also: [count]
  sale:
    name: lot
  buyers:
    name: buyers
    help: Best first; name none to refuse every bid.
  relative:
    name: who
    also: [person]
  cases:
    name: Russian cases
    help: "Only if the chronicle declines the name wrongly: five forms with commas, from genitive to prepositional."
  new_name:
    name: name
  daughter: daughter
  dowry_goods:
    name: dowry
  suitors:
    name: suitors
    help: Leave it out to let anyone marry her.
  promise:
    name: promise
    help: It binds nobody.
  bride: bride
  groom:
    name: groom
    help: By default the lord if he is unmarried, or else the eldest unmarried son.
  losses:
    name: order of losses
    help: Who starves or falls first; after these, the weakest.
    also: [starve, upkeep]
  delivery:
    name: delivery land
    help: Where anything won or bought goes; by default, where your lord is. A besieged land is passed over.
  upgrades:
    name: automatic upgrades
    help: What a new elite becomes if the good is in stock, in order of preference.
  drill:
    name: drill
    help: The kind of recruit to whom a Drillmaster gives his second roll; other kinds never get it.
  stipend:
    name: economist's goods
    help: What an Economist receives each round.
  plague_loss:
    name: plague takes
  famine_relief:
    name: famine relief
    help: How much food goes to the people in a famine.
  keep_cargo:
    name: keep stopped cargo
    help: Keep what your closed borders stop, at a cost in Trade reputation.
  accept_people:
    name: accept people
    help: Taking people as goods makes your lord a Slaver.
  healing:
    name: heal a dying lord
plague_loss:
  worker: a worker
  unit: a unit
famine_relief:
  spare: what the troops can spare
  all: all there is
  nothing: nothing
healing:
  no_heir: if there is no heir
  always: always
  never: never
budget:
  recruits: places in training[ in {land:land}]
  helped: workers[ in {land:land}], with {helpers} who only gather
why:
  ready: recruits ready
  refund: bid returned
closed:
  no_hurry: In round 1 all training is instant.
  no_elites: You have no elite units.
  no_auction: Nothing is for sale this round.
  no_bids: No bids are waiting for your answer.
  not_dying: Your lord is not dying.
  no_maiden: You have no unmarried daughter.
  no_offer: You have offered no daughter.
  no_bachelor: Your house has no unmarried man.
  no_bride: No other house has an unmarried daughter.
fate:
  land_taken: Another house was quicker to claim {wished:land}; you have {land:land}.
  declined: "The Russian chronicle will decline the name so: {cases}. “Give a name” corrects it."
  five_cases: The cases must be five forms with commas between, from genitive to prepositional.
  no_workers: No workers were free.
  gathered: "{workers} {workers|worker|workers} brought in {goods:good}."
  few_workers: Only {workers} {workers|worker was|workers were} free, and brought in {goods:good}.
  food_failed: The die fell on 1, and the crops failed.
  raw_failed: The die fell on 1, and a disaster ruined the work.
  taxed: The collectors brought {gold} gold (rolled {dice}[, and {bonus} for the land's size]).
  all_counted: Every worker was already on the rolls, so nothing was paid.
  counted: APM is now {apm}.
  salted_less: Food and halite were enough for only {amount}.
  landlocked: That needs a coast.
  only_troops: It could be done only for {troops:unit}.
  no_elites: No elite of the right kind was free.
  wrong_currency: This auction takes only {currencies:good}.
  outbid: "{house:player} won the auction; you paid nothing."
  bid_won: Your bid won.
  bid_held: The price is held until the seller chooses next round.
  sale_gone: That lot is no longer for sale.
  no_addressee: "{house:player} no longer had that land."
  nothing_to_send: You had none of it to send.
  no_trade_path: No chain of borders or routes joins the two lands, and no ship served them.
  end_closed: No trade could enter or leave {land:land}, whose borders were closed or besieged.
  cargo_returned: The cargo was turned back at the border of {land:land}.
  cargo_seized: The cargo was seized in {land:land}.
  people_refused: The other house does not take people as goods.
  sent_less: "Only this much went: {cargo}."
  port_blockaded: Besiegers' ships closed the port.
  no_free_ship: No ship was free.
  route_exists: That route was already open.
  route_needs_ships: The route needs {ships} free {ships|ship|ships}.
  no_names: The order holds no name.
  too_many_names: "A list may hold {most} names of up to {letters} characters each. Put commas between them."
  past_healing: It was too late for healing.
  recovered: The lord was no longer dying.
  lord_not_home: The lord was away from home.
  daughters_meddled: Your unmarried daughters had found the workers other errands.
  bride_gone: "{person:person} was no longer free to marry."
  not_offered: The hand of {person:person} was not offered to you.
  own_kin: "{person:person} is of your own house."
  no_groom: No groom was free to marry.
  no_dowry: Her house could not pay the dowry.
  dowry_stopped: The marriage stands, but the dowry was stopped on its way, at {land:land}.
head:
  lord: {name: lord, also: [man, male]}
  lady: {name: lady, also: [woman, female]}
