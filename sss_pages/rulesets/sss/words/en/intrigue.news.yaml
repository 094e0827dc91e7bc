fate:
  level_too_low: By then your reputation with the {faction:faction} was too low.
  land_now_yours: By then {land:land} was your own.
  spy_turned_back: The spy could not settle in {land:land}. The Guild keeps its fee.
  no_word: No word came from {land:land}.
  scouts_too_weak: The spies failed, and the scouts who were free had less than the strength of {needed} that it takes.
  scouts_besieged: The spies failed, and no scouts could leave the besieged land.
  scouts_lost: The spies failed, so the ground was learnt at the cost of {troops:unit}.
  spies_killed: The hunters killed {count} {count|spy|spies}.
  no_spies_found: The hunters found nobody.
  feinting: A feint allows no other combat orders.
  not_seen: The watch saw no such order.
  earlier_alternative: An alternative listed earlier came into force.
  replaced: Your alternative orders were carried out instead.
  already_dead: '{person:person} was dead by then.'
  assassin_failed: '{person:person} escaped the assassin. The Guild keeps its fee.'
  poison_given: '{person:person} drank the poison.'
  guarded: '{person:person} now has {guards} {guards|guard|guards}.'
  sold_out: The stock ran out.[ You got {troops:unit}.][ You got {goods:good}.][ You got {count}.]
  pirate_limit: The Brotherhood would hire out no more pirates to you.[ You got {troops:unit}.]
  hire_limit: You had reached the round's limit of hirings.[ You got {troops:unit}.][ You got {count}.]
  short_of_gold: There was not enough gold.[ You got {troops:unit}.][ You got {goods:good}.][ You paid for {count}.]
  short_of_goods: There was not enough of what the seller takes in payment.[ You got {goods:good}.]
  short_of_people: 'There were not enough people.[ Hundreds sold: {count}.]'
  guild_limit: The Guild would sell you no more of it this round.[ You got {goods:good}.]
  own_borders_closed: The land's borders were closed.
  far_unreached: No trade path leads from that land to the Far Lands.[ You got {troops:unit}.]
  far_path_closed: A land on the way to the Far Lands was closed.[ You got {troops:unit}.]
  far_out_of_gold: 'The Brotherhood ran out of gold.[ Sold: {count}.]'
  no_coast_for_ship: The land has no coast.
  mercenaries_loyal: The mercenaries of {house:player} would not even talk.
  poached: You won over {troops:unit}.
  poached_none: Nobody came over.
  sea_routes_closed: The Brotherhood had closed the sea routes.
event:
  spy_planted: A spy of {house:player} settled in {land:land}.
  spies_lost: '{^house:player} lost {count} {count|spy|spies} in {land:land}.'
  spies_caught: In {land:land} the watchmen caught and killed {count} {count|spy|spies}.
  spy_noticed: A spy of {house:player} was noticed in {land:land}. His errand was “{order:order}”.
  orders_seen: 'Spies listed the {lists:order_list} given in {land:land}: {orders}.'
  stocks_seen: 'Spies counted the stores of {land:land}: {goods:good}.'
  troops_seen: 'Spies counted the free troops in {land:land}: {troops:unit}.'
  substitute_done: Your alternative order {order} was carried out.[ {note}]
  substitute_reduced: Your alternative order {order} was carried out in part.[ {note}]
  substitute_lapsed: Your alternative order {order} was not carried out.[ {note}]
  ground_scouted: The paths of {land:land} are known for the next round.
  watch_set: Next round spies will watch the {list:order_list} of {land:land}.
  assassin_sent: '{^house:player} sent an assassin after {person:person}, {struck?and he reached his mark|but in vain}.'
  poisoned: '{person:person} was poisoned, and {person:person?his|her} life is the shorter for it.{absent? Far from home, the skills were of no use this round.|}'
  poison_cured: '{person:person} was poisoned, but the antidote saved {person:person?him|her}.'
  mercenaries_seen: 'Mercenaries in the camp of {house:player}: {troops:unit}.'
  poached: Agents of {house:player} came to your mercenaries[ and led away {troops:unit}].
  guild_deal:
    - '{^house:player} bargained with the Trade Guild for {goods:good}.'
    - The Guild's factors called on {house:player} and left {goods:good}.
    - A day's haggling with the Guild brought {house:player} {goods:good}.
  far_deal:
    - '{^house:player} brought {goods:good} from the Far Lands.'
    - The Brotherhood let {house:player} have {goods:good}, and nobody asked whose it had been.
    - A ship from the Far Lands landed {goods:good} for {house:player}.
  people_bought: '{^house:player} bought {people} people at the slave market of the Far Lands.'
  people_sold: '{^house:player} sold {people} of its own people to the Brotherhood.'
headline:
  people_sold: '{^house:player} sells its own people'
death:
  poison: of poison
  murder: by an assassin's hand
