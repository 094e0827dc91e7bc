# Warfare: the chronicle, private news and the briefing. `who` and `foe` are plural subjects.
band:
  house:
    - the warriors of {house:player}
    - the men of {house:player}
    - soldiers of {house:player}
    - the troops of {house:player}
    - fighting men of {house:player}
    - the companies of {house:player}
    - men sworn to {house:player}
  crews:
    - the crews of {house:player}
    - the sailors of {house:player}
    - the captains of {house:player}
  neutrals: the free folk
  barbarians: the barbarians
  pirates: the Brotherhood's crews
loser:
  house: "{house:player}"
  neutrals: the free folk
  barbarians: the barbarians
  pirates: the Brotherhood
losses:
  both:
    - "{^side} lost {lost:unit}; {foe}, {foe_lost:unit}."
    - It cost {side} {lost:unit}, and {foe} {foe_lost:unit}.
  one:
    - "{^side} lost {lost:unit}."
    - It cost {side} {lost:unit}, and {foe} nothing.
  none: Nobody fell.
event:
  raid:
    - "{^who} raided {target:land}, {troops:unit} in all, and rode home again."
    - "Barns burned in {target:land}: {who} had come over the border with {troops:unit}."
    - "{^who} fell on the villages of {target:land} with {troops:unit}, and were gone by nightfall."
    - A band of {troops:unit} from {origin:land} harried {target:land} in the name of {house:player}.
  sea_raid:
    - "{^who} came ashore in {target:land} with {troops:unit}, and put to sea again before dark."
    - Sails of {house:player} rose off {target:land} at dawn, and by noon the coast was in flames.
    - "{^who} harried the coast of {target:land} with {troops:unit}."
  deep_raid:
    - "{^who} struck deep into {target:land} with {troops:unit}, in search of its storehouses."
    - No corner of {target:land} was safe from {who}, who came for its rarest goods.
    - A deep raid by {house:player} cut across {target:land} and came home.
  slave_hunt:
    - "{^who} hunted slaves in {target:land}."
    - The slavers of {house:player} went through the villages of {target:land}.
  pirate_raid:
    - "{^who} fell on the coast of {target:land}."
    - Black sails came to {target:land}, and smoke rose along the shore.
    - The fishing villages of {target:land} had a visit from the Brotherhood's pirates.
  ambush_broken:
    - "{^foe} lay in wait in {target:land}, but {who} got past them. {losses}"
    - "{^who} walked into an ambush in {target:land}, and came out on the far side. {losses}"
    - An ambush in {target:land} was not enough to stop {who}. {losses}
  ambush_held:
    - "{^foe} sprang from hiding in {target:land}, and {who} took nothing. {losses}"
    - "{^who} came to plunder {target:land}, and found an ambush instead. {losses}"
    - A raid by {who} on {target:land} ended in an ambush. {losses}
  raid_met_at_sea:
    - "{^foe} met {who} at sea off {target:land}, and the raid never reached the shore. {losses}"
    - Ships were waiting off {target:land}, and {who} turned back with empty holds. {losses}
  wild_raid:
    - "{^who} came back from a raid on the {target:land}."
    - "{^house:player} sent {troops:unit} to rob the tribes of the {target:land}."
    - Smoke rose over the camps of the {target:land}, where {who} had been at work.
  barbarians_broken:
    - Barbarians of the {target:land} fell howling on {who}, who pressed on. {losses}
    - "{^who} had to cut their way through the tribesmen of the {target:land}. {losses}"
    - The tribes of the {target:land} were waiting, but could not stop {who}. {losses}
  barbarians_held: "{^who} went into the {target:land} for loot, and the barbarians left them none. {losses}"
  ground_toll:
    - "The bogs of {target:land} took {lost:unit} from {who}."
    - The mire of {target:land} swallowed {lost:unit} as {who} crossed it.
  unopposed:
    - An army of {house:player} entered {target:land} with {troops:unit}, and nobody came out to meet it.
    - "{^house:player} marched {troops:unit} into {target:land}, and found not one spear in the way."
    - The roads of {target:land} lay open to {house:player}, who came with {troops:unit}.
  battle_won:
    - "{^who} {surprise?fell without warning on|attacked} {target:land} with {troops:unit}, and carried the field. {losses}"
    - "{^foe} stood in {target:land} with {foe_troops:unit}, but could not hold against {who}. {losses}"
    - The battle for {target:land} went to {house:player}, whose {troops:unit} faced {foe_troops:unit}. {losses}
  battle_fled:
    - "{^who} attacked {target:land} with {troops:unit}, broke, and fled in panic. {losses}"
    - "{^foe} held {target:land} with {foe_troops:unit}, and saw the backs of {who}. {losses}"
    - The march of {house:player} on {target:land} ended in a rout. {losses}
  battle_lost:
    - "{^who} attacked {target:land}, and not one of them came back. {losses}"
    - "{^foe} cut the army of {house:player} to pieces in {target:land}. {losses}"
    - "{target:land} became the grave of an army of {house:player}. {losses}"
  battle_drawn:
    - "{^who} entered {target:land}, but {foe} slipped away, and the campaign came to nothing. {losses}"
    - The armies parted in {target:land} with nothing settled, and {who} went home. {losses}
  landing_forced:
    - "{^foe} put out to sea to save {target:land}, but {who} reached the shore. {losses}"
    - The ships of {target:land} could not keep {who} from landing. {losses}
    - "{^who} forced a landing in {target:land}. {losses}"
  landing_repelled:
    - "{^who} never set foot in {target:land}: {foe} stopped them at sea. {losses}"
    - The invasion fleet of {house:player} was beaten off {target:land}. {losses}
  annexation:
    - "{target:land}, which had known no lord, now flies the banner of {house:player}."
    - "{^house:player} has added {target:land} to its lands."
    - The elders of {target:land} knelt and swore to serve {house:player}.
  conquest:
    - "{target:land} has fallen: {house:player} now rules where {against:player} did."
    - The banner of {against:player} came down over {target:land}, and that of {house:player} went up.
    - "{^house:player} has taken {target:land} from {against:player}."
  genocide: By order of {person:person}, nobody in {target:land} was left alive.
  siege_began:
    - "{^house:player} laid siege to {target:land}{blockade?, and its ships closed the harbour|}."
    - The campfires of {house:player} now ring the walls of {target:land}{blockade?, and its ships ride off the shore|}.
    - "{^against:player} barred the gates of {target:land}, and {house:player} settled down to a siege."
  siege_reinforced: "Fresh troops of {house:player} joined the siege of {target:land}: {troops:unit}."
  siege_lifted:
    - "{^house:player} struck camp, and the siege of {target:land} was over."
    - "{^house:player} gave up the siege of {target:land}."
  siege_melted: "{^house:player} had nobody left to keep up the siege of {target:land}."
  siege_bogged: Fever and mud drove {house:player} from the walls of {target:land}.
  siege_hunger:
    - Hunger walks the streets of {target:land}, and approval there has sunk to {approval}.
    - "The granaries of {target:land} are bare, and its people curse {against:player}: approval is {approval}."
    - There is too little bread in {target:land}; approval has fallen to {approval}.
  short_rations: "{^against:player} put {target:land} on short rations."
  revolt:
    - "The people of {target:land} had had enough, and rose against {against:player}."
    - "A mob in {target:land} tore down the banner of {against:player}, and hailed the besiegers."
  walls_burnt: The fire archers of {house:player} burned down the walls of {target:land}.
  walls_stormed: "{^foe} made their last stand in {target:land}, and {who} overcame them. {losses}"
  walls_held: With their backs to the wall, {foe} threw {who} out of {target:land}. {losses}
  relief_won: "{^who} fell on the camp of {against:player} before {target:land}, and ended the siege. {losses}"
  blockade_run:
    - "{^who} got past the blockade of {target:land} and landed. {losses}"
    - "{^foe} lay off besieged {target:land}, but could not keep {who} from the shore. {losses}"
  blockade_held:
    - "{^who} could not get past the blockade of {target:land}. {losses}"
    - "{^foe} barred the way to besieged {target:land}, and {who} never landed. {losses}"
  ships_gave_way:
    - "{^foe} gave way at sea without a fight, and {who} landed in {target:land}."
    - The ships of {target:land} drew off, and left the shore open to {who}.
  relief_failed:
    - "{^who} clashed with the besiegers of {target:land}, who held their ground. {losses}"
    - "{^who} ran into the siege lines at {target:land}, and could not break them. {losses}"
    - The camp of {against:player} before {target:land} stood firm against {who}. {losses}
  breakout_won:
    - "{^who} burst out of {target:land} and drove off the besiegers. {losses}"
    - A sally from {target:land} broke the siege lines of {against:player}. {losses}
    - The gates of {target:land} swung open at dawn, and {foe} were chased from their camp. {losses}
  breakout_failed:
    - "{^who} sallied from {target:land}, but the siege lines held. {losses}"
    - The garrison of {target:land} tried to break out, and failed. {losses}
  assault_won:
    - "{^house:player} sent the ladders up at {target:land}{pitch?, through burning pitch,|} and took the walls. {losses}"
    - The walls of {target:land} fell to an assault by {house:player}. {losses}
  assault_failed: "{^house:player} assaulted {target:land}, but {pitch?burning pitch|the garrison} kept the walls. {losses}"
  tunnel_won: "{^who} rose out of the ground inside {target:land}, and overwhelmed the garrison. {losses}"
  tunnel_failed: "{^who} came through a tunnel into {target:land}, and found the garrison waiting. {losses}"
  tunnel_collapsed: The defenders of {target:land} brought down the tunnel of {house:player}[, burying {lost:unit}].
  surrender: "{^against:player} handed the keys of {target:land} to {house:player}."
  surrender_refused: "{^against:player} offered to give up {target:land}, but {house:player} would give no quarter, to its lasting shame."
  arson_started: "{^house:player} set fire to the woods of {target:land}."
  fire_put_out: All {target:land} rose with axes and pitchforks, beat the arsonists and put out the fire. {losses}
  rising_failed: The people of {target:land} rose against the arsonists, but could not reach the fire. {losses}
  forest_burnt: "{^house:player} burned the forests of {target:land} to the ground; grass will grow on the ashes."
  fleet_sailed:
    - "{^house:player} sent {ships:unit} out of the {origin:land} and into the {target:land}."
    - Fishermen of the {target:land} saw {ships:unit} go by under the flag of {house:player}.
    - "{^ships:unit} of {house:player} weighed anchor in the {origin:land}, and made for the {target:land}."
  fleet_wrecked: Far from any harbour, the storm in the {sea:land} cost {house:player} {lost:unit}.
  sea_battle_won:
    - "{^who} sent the fleet of {against:player} to the bottom of the {target:land}. {losses}"
    - "{^who} caught the ships of {against:player} in the {target:land}, and none got away. {losses}"
  sea_battle_lost: "{^who} attacked the fleet of {against:player} in the {target:land}, and lost every ship. {losses}"
  sea_battle_broken_off: "{^who} closed with the fleet of {against:player} in the {target:land}, but the fight was broken off. {losses}"
  pirates_sailed:
    - The Brotherhood fleet moved on to the {target:land}.
    - Merchants say that the black sails are now in the {target:land}.
    - The pirates tired of the {origin:land}, and made for the {target:land}.
  pirates_paid_off: The pirates came for {house:player}, were shown their own token, and sailed on.
  loot:
    - "{if goods} Your raid ({target:land}) took: {goods:good}[; captives: {captives}]. The loot die showed {roll}."
    - "{if !goods} Your raid ({target:land}) took no goods[, but brought captives: {captives}]. The loot die showed {roll}."
  plundered:
    - "{if goods} Raiders took from {target:land}: {goods:good}[; {people} people were lost]."
    - "{if !goods} Raiders took no goods from {target:land}[, but {people} people were lost]."
  ambush_dodged: The raiders of {house:player} slipped past the ambush in {target:land}.
  raid_needless: Your raiders found your own siege lines at {target:land}, and turned back.
  glory_lost: After this, nobody calls {person:person} a Victor.
  army_sighted: Lookouts in the mountains of {target:land} have counted {n} {n|unit|units} on the way there.
  march_arrived: Your column has reached {target:land}, and stays there.
  march_melted: No troops were left of the army bound for {target:land}.
  support_turned_back: Your support could not enter {target:land}, and came home.
  shipwreck: The storm in the {sea:land} cost you {lost:unit}.
  wreck_found: A wreck washed up in {target:land}[, with {goods:good}].{refitted? Your shipwrights are refitting it.|}
  castaways: "Survivors were washed ashore in {target:land}: {troops:unit}."
  drowned: With no ship to carry them, you lost {lost:unit} in the {sea:land}.
  spoilage: In besieged {target:land}, {n} food rotted.
  people_starved: The people of {target:land} needed {bill} food and got {paid}; {people} died.
  terror: Your Tyrant bought a point of approval in {target:land} with [{goods:good}][{troops:unit}].
headline:
  raid: "{^house:player} raids {target:land}"
  sea_raid: Raiders land in {target:land}
  deep_raid: A deep raid into {target:land}
  slave_hunt: Slavers in {target:land}
  pirate_raid: Pirates raid {target:land}
  ambush_held: An ambush saves {target:land}
  battle_won: "{^house:player} wins the battle of {target:land}"
  battle_fled: "{^house:player} is routed in {target:land}"
  battle_lost: An army dies in {target:land}
  landing_repelled: An invasion fails off {target:land}
  annexation:
    - "{^house:player} claims {target:land}"
    - "{target:land} gets a ruler"
  conquest:
    - "{target:land} falls to {house:player}"
    - The fall of {target:land}
    - "{^against:player} loses {target:land}"
  genocide: Massacre in {target:land}
  siege_began:
    - "{target:land} under siege"
    - "{^house:player} at the gates of {target:land}"
    - "{^house:player} besieges {target:land}"
  siege_lifted: The siege of {target:land} is lifted
  siege_bogged: The swamp saves {target:land}
  siege_hunger: Hunger in {target:land}
  walls_held: "{target:land} holds out"
  relief_won: The besiegers of {target:land} are destroyed
  breakout_won:
    - "{target:land} breaks its siege"
    - "{^against:player} is driven from {target:land}"
    - A bold sally by {house:player}
  assault_failed: The walls of {target:land} stand
  tunnel_collapsed: A tunnel falls in at {target:land}
  surrender_refused: No quarter at {target:land}
  forest_burnt: The forests of {target:land} burn
  sea_battle_won:
    - "{^against:player} loses its ships in the {target:land}"
    - The fleet of {against:player} is sunk
    - No ship of {against:player} comes home
  sea_battle_lost: "{^against:player} wins in the {target:land}"
  fleet_wrecked: Shipwreck in the {sea:land}
mark:
  siege: Besieged by {house:player} since round {round}{blockade?, with ships|}
  fleet: "{^house:player}: {ships:unit}"
  pirates: The fleet of the Sea Brotherhood
  fire: Set alight by {house:player}
aim:
  raid: raid
  deep_raid: deep raid
  slave_hunt: slave hunt
  attack: attack
  support: support
war_brief:
  besieging: Your army is besieging {target:land}. With no new order it waits for hunger to do its work.
  camp: The camp before {target:land}
  besieged: "{target:land} is besieged by {house:player}. Its people need {bill} food this round besides the troops' upkeep[, and {rot} food will rot first]."
  shaken: "These fled last round, and cannot raid or attack in this one: {troops:unit}."
  fire: Your fire burns in {target:land}. Order arson this round, or it goes out.
  abroad: Armies and fleets
  task: Where and why
  units: Units
  troops: "{troops:unit}{lord?, with your lord|}"
  march: "{^aim:aim} on its way to {target:land}, due in round {round}[; cargo: {goods:good}]"
  siege: "Besieging {target:land} since round {round}[; sapping bonus {bonus}]{tunnel?; the tunnel is open|}[; aboard: {aboard:unit}]"
  fleet: In the {sea:land}
  seen: Rivals' troops last seen in battle
  land: Land
  round: Round
