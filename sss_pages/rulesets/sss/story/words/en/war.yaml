# More ways to tell the events of war, for a chronicle that knows what went before.
party: {_: {name: "{id:player}"}}
place: {_: {name: "{id:land}", at: "in {id:land}"}}
men: {_: {name: "{id:num} {id|man|men}"}}
fallen:
  man: {name: men, count: "{n:men}"}
  ship: {name: ships, count: "{n:num} {n|ship|ships}"}
strangers: {neutrals: the free folk, barbarians: the barbarians, pirates: the pirates}
thread:
  war: {name: "the [{^nth_here:nth} ]War for {place:land}"}
  frontier:
    sought:
      neutrals: "{side:player} and the free lands"
      barbarians: "{side:player} in the wilds"
    came: {pirates: the black sails}
note:
  losses:
    - "{if even foe_lost} Each side lost {lost:fallen}."
    - "{if even foe_lost} The losses were even: {lost:fallen} a side."
    - "{if even foe_lost} Neither had the better of the count: both lost {lost:fallen}."
    - "{if even foe_lost} It cost both of them {lost:fallen}."
    - "{if victors beaten} The victors lost {victors:fallen}, and the beaten {beaten:fallen}."
    - "{if victors beaten} The losers left {beaten:fallen} behind, and the winners paid with {victors:fallen}."
    - "{if victors beaten} Victory cost {victors:fallen}, and defeat {beaten:fallen}."
    - "{if !victors beaten} The beaten lost {beaten:fallen}, and the victors nobody."
    - "{if !victors beaten} All the loss was on the losing side: {beaten:fallen}."
    - "{if !victors beaten} The winners came through whole, while the enemy lost {beaten:fallen}."
    - "{if foe_lost !even} {side} lost {lost:fallen}; {foe}, {foe_lost:fallen}."
    - "{if foe_lost !even} It cost {side} {lost:fallen}, and {foe} {foe_lost:fallen}."
    - "{if foe_lost !even} The price was {lost:fallen} for {side} and {foe_lost:fallen} for {foe}."
    - "{if foe_lost !even} {side} came away short of {lost:fallen}, and {foe} of {foe_lost:fallen}."
    - "{if foe_lost !even} When the count was made, {side} had lost {lost:fallen} to the enemy's {foe_lost:fallen}."
    - "{if foe_lost !even} Both paid for it: {side} with {lost:fallen}, {foe} with {foe_lost:fallen}."
    - "{if !foe_lost} {side} lost {lost:fallen}."
    - "{if !foe_lost} It cost {side} {lost:fallen}."
    - "{if !foe_lost} Only {side} had losses to count: {lost:fallen}."
    - "{if !foe_lost} {side} came away short of {lost:fallen}."
    - "{if !foe_lost} The price, {lost:fallen}, was paid by {side} alone."
    - "{if !foe_lost} The fight took {lost:fallen} from {side}."
    - "{if !foe_lost} By the end, {side} had lost {lost:fallen}."
  last_land:
    - "{side:player} had no other land to fall back on."
    - "If it fell, {side:player} would have nothing left."
    - "It was all the land that {side:player} had."
told:
  raid:
    - "{lord:ruler} of {house:player} sent {men:men} raiding into {target:land}."
    - "{if against} The riders of {house:player} crossed into {target:land}, and {against:player} did not stop them."
    - "{if there sequel} The raiders went on to harry the villages."
    - "{if there sequel} After that the countryside lay open to them."
  sea_raid:
    - "{lord:ruler} of {house:player} put {men:men} ashore in {target:land} for a raid."
    - "{if there sequel} The raiders went on to harry the coast."
    - "{if there sequel} After that the shore was theirs until the tide turned."
  deep_raid:
    - "{lord:ruler} of {house:player} sent {men:men} far into {target:land}."
    - "{if there sequel} The raiders pushed on into the heart of the country."
  pirate_raid:
    - "{if against} The Brotherhood paid {against:player} a visit in {target:land}."
    - "{if there sequel} Then the pirates had the run of the coast."
    - "{if there sequel} The fishing villages bore the rest."
  ambush_broken:
    - "{who} ran into the guards of {target:land}, and fought their way past."
    - "{target:land} was guarded, but {who} broke through."
  ambush_held:
    - "{target:land} was ready for {who}, and the raid came to nothing."
    - "{foe} were lying in wait in {target:land}, and {who} got no further."
  raid_met_at_sea:
    - "{who} made for {target:land}, but {foe} barred the way at sea."
    - "A raid by {who} was stopped on the water, in sight of {target:land}."
  ground_toll:
    - "With no guide through the marshes of {target:land}, {who} lost {lost:unit}."
    - "The way to {target:land} led through a swamp, which kept {lost:unit} of {house:player}."
  unopposed:
    - "{lord:ruler} of {house:player} sent {men:men} into {target:land}, and nobody came out to meet them."
    - "No army stood in the way when {house:player} marched on {target:land}."
    - "{lord:ruler} of {house:player} looked for a battle in {target:land}, and found the fields empty."
    - "{if there sequel} Beyond that, no army barred the way."
  battle_won:
    - "{lord:ruler} of {house:player} sent {men:men} against {target:land}, and they carried the field."
    - "{if surprise} {lord:ruler} of {house:player} fell on {target:land} without warning, and its defenders gave way."
    - "{if stronger} {lord:ruler} of {house:player} threw {men:men} at {target:land}; the {foe_men:num} who faced them never had a chance."
    - "{if outnumbered} With only {men:men} against {foe_men:num}, {lord:ruler} of {house:player} won the battle for {target:land}."
    - "{if free} The free folk of {target:land} took up arms against {house:player}, and were beaten."
    - "{if free} {lord:ruler} of {house:player} wanted {target:land}, and its free folk could not keep {lord:person?him|her} out."
    - "{if against} {house:player} marched on {target:land}, and beat {against:player} in the open field."
    - "{if there landed} On land, too, the day went to {house:player}."
    - "The army of {house:player}, {men:num} strong, broke the defenders of {target:land}."
    - "The defenders of {target:land} gave battle to {house:player}, and lost it."
  battle_fled:
    - "{lord:ruler} of {house:player} sent {men:men} against {target:land}, and they came running back."
    - "{if stronger} Numbers did not help {house:player} in {target:land}: {men:men} fled from {foe_men:num}."
    - "{if outnumbered} {men:men} of {house:player} were too few for {target:land}, and they broke and ran."
    - "{if free} The free folk of {target:land} put the army of {house:player} to flight."
    - "{house:player} attacked {target:land}, but its army lost heart and fled."
  battle_lost:
    - "{lord:ruler} of {house:player} sent {men:men} against {target:land}, and lost them all."
    - "{if free} The free folk of {target:land} wiped out the army that {house:player} had sent to rule them."
  battle_drawn:
    - "{house:player} sought a decision in {target:land}, and did not get one."
    - "The march of {house:player} on {target:land} settled nothing."
  landing_forced:
    - "The fleet of {house:player} fought its way to the shore of {target:land}."
  landing_repelled:
    - "{lord:ruler} of {house:player} sent an army by sea against {target:land}, but it never reached the shore."
    - "The ships of {target:land} kept {house:player} from landing."
  annexation:
    - "{if he there} {lord:person?He|She} added the land to {lord:person?his|her} own."
    - "{if he there} The elders swore to {lord:person?him|her} that same evening."
    - "{if there} The land, which had known no lord, passed to {house:player}."
    - "{if there} With that, the banner of {house:player} went up over it."
  siege_began:
    - "{if he there} {lord:person?He|She} then laid siege to the town{blockade?, and closed its harbour|}."
    - "{if he there} {lord:person?His|Her} army pitched camp under the walls{blockade?, with ships off the shore|}."
    - "{if there} {against:player} barred the gates, and the siege began."
    - "{if there} By nightfall the town was under siege{blockade?, from land and sea|}."
    - "{if there} The campfires of {house:player} closed in a ring round the walls."
  siege_reinforced:
    - "{lord:ruler} sent another {men:men} to the camp before {target:land}."
    - "The camp of {house:player} before {target:land} grew by {men:men}."
    - "More soldiers of {house:player} came up to the walls of {target:land}."
  siege_lifted:
    - "{if long} After {lasted:rounds} under its walls, {house:player} left {target:land} in peace."
    - "{if there} {house:player} had had enough, and struck camp."
    - "{if there} That was the end of the siege."
  siege_melted:
    - "The camp of {house:player} before {target:land} stood empty: the siege had died for want of men."
  siege_hunger:
    - "{if !spent !brink} Bread ran short in besieged {target:land}, and people began to mutter against {against:player}."
    - "{if !spent !brink} There was not enough to eat in {target:land}, but the town was still loyal."
    - "{if !spent !brink} The siege began to tell on {target:land}: its people went hungry."
    - "{if !spent !brink} Behind the walls of {target:land}, hunger wore at the people's patience."
    - "{if brink} Starving {target:land} was one hungry round from revolt."
    - "{if brink} In besieged {target:land}, only a thread of loyalty still held the hungry to {against:player}."
    - "{if brink} {target:land} was starving, and its patience with {against:player} was almost gone."
    - "{if brink long} After {lasted:rounds} of siege, hungry {target:land} could bear little more."
    - "{if spent} Hunger had used up the last of the patience of {target:land}."
    - "{if spent} Nobody in starving {target:land} had a good word left for {against:player}."
    - "{if spent long} {lasted:rounds} of siege had left {target:land} with neither bread nor loyalty."
    - "{if spent} One more hungry round was more than {target:land} could bear."
    - "{if there !spent} The town was going hungry."
    - "{if there !spent} Inside the walls, the hunger went on."
  short_rations:
    - "{foe_lord:ruler} cut the bread ration in {target:land}."
    - "In besieged {target:land}, bread was now weighed out by the ounce."
    - "To hold out longer, {against:player} rationed the food of {target:land}."
  revolt:
    - "{if there taken} The people rose, and opened a gate to {house:player}."
    - "{if there taken} The townsfolk went over to the besiegers."
    - "{if there taken} In the night, somebody drew the bolts."
    - "{if taken} The people of {target:land} had had enough, and went over to {house:player}."
    - "{if !taken} The people of {target:land} rose against {against:player}, but the garrison was still to be reckoned with."
    - "{if there !taken} The people rose, but it was not to be the end."
  walls_stormed:
    - "{if there} The garrison fought to the last man."
    - "{if there} What was left of the garrison made a last stand, and lost."
    - "{if there} The soldiers of {against:player} would not yield, and died where they stood."
    - "The last defenders of {target:land} fell to {house:player}."
  walls_held:
    - "{if there} The garrison fought on, and against all hope it won."
    - "{if there} But the soldiers of {against:player} held the streets."
  conquest:
    - "{if there long} So, after {lasted:rounds} of siege, the town passed to {house:player}."
    - "{if long} {target:land} had held out for {lasted:rounds}; now it belonged to {lord:ruler} of {house:player}."
    - "{if there} The banner of {against:player} came down, and that of {house:player} went up."
    - "{if there} {lord:ruler} of {house:player} was {lord:person?master|mistress} of the town."
    - "{if he there} The town was {lord:person?his|hers}."
  relief_won:
    - "{if there} Then {who} fell on the besiegers' camp, and the siege was over."
    - "{who} destroyed the army that {against:player} had before {target:land}."
  relief_failed:
    - "{who} found {target:land} already ringed by {against:player}, and could not shift the besiegers."
  breakout_won:
    - "{lord:ruler} of {house:player} ordered a sally from {target:land}, and the besiegers were driven off."
    - "{if long} After {lasted:rounds} behind its walls, the garrison of {target:land} came out and broke the siege."
    - "{if there} The garrison did not wait to starve: it sallied out, and swept {against:player} from the walls."
  breakout_failed:
    - "{lord:ruler} of {house:player} ordered a sally from {target:land}, but the ring held."
    - "{if there} The garrison tried to cut its way out, and could not."
    - "A sally from {target:land} broke on the lines of {against:player}."
  assault_won:
    - "{if there} {lord:ruler} would wait no longer, and took the walls by storm."
    - "{lord:ruler} of {house:player} ordered the assault on {target:land}, and the walls were carried."
  assault_failed:
    - "{if there} An assault on the walls was thrown back{pitch? with burning pitch|}."
    - "{lord:ruler} of {house:player} tried to take {target:land} by storm, and failed."
    - "The ladders went up at {target:land}, and were thrown down again."
  surrender:
    - "{foe_lord:ruler} saw no hope for {target:land}, and sent out the keys."
    - "{if there} {against:player} asked for terms."
  genocide:
    - "{if there} Then, by order of {person:ruler}, its people were put to the sword, every one."
    - "{person:ruler} had the whole people of {target:land} killed."
  sea_battle_won:
    - "In the {target:land}, {against:player} lost a fleet to {who}."
  sea_battle_lost:
    - "{who} sought out the ships of {against:player} in the {target:land}, and were sunk."
  sea_battle_broken_off:
    - "{who} and the ships of {against:player} met in the {target:land}, and parted with nothing settled."
    - "Neither {who} nor the fleet of {against:player} could win the {target:land}."
  blockade_held:
    - "The ships of {against:player} turned {who} back from besieged {target:land}."
  pirates_paid_off:
    - "{house:player} had paid the Brotherhood, and the black sails passed by."
    - "A token of the Brotherhood spared {house:player} a visit from the pirates."
head:
  raid: ["Raiders in {target:land}", "{if again} {target:land} is raided again", "Smoke over {target:land}"]
  sea_raid: ["Sails off {target:land}", "{if returned} The raiders return to {target:land}"]
  deep_raid: ["{house:player} strikes deep into {target:land}"]
  pirate_raid: ["Black sails off {target:land}", "{if returned} The pirates return to {target:land}"]
  ambush_held: ["{target:land} beats off a raid"]
  battle_won: ["The battle of {target:land}", "{lord:ruler} wins in {target:land}"]
  battle_fled: ["Rout in {target:land}", "{if free} The free folk of {target:land} stay free"]
  battle_lost: ["{house:player} loses an army"]
  landing_repelled: ["No landing in {target:land}"]
  annexation: ["{lord:ruler} takes {target:land}", "{target:land} is free no more"]
  conquest: ["{lord:ruler} takes {target:land} from {against:player}", "{if retaken} {house:player} wins back {target:land}", "{if long} {target:land} falls at last"]
  siege_began: ["{if again} The {nth:nth} siege of {target:land}", "{if again} {target:land} is besieged again"]
  siege_hunger: ["{if brink} {target:land} on the brink", "{target:land} goes hungry", "The siege of {target:land} bites"]
  siege_lifted: ["{house:player} leaves the walls of {target:land}"]
  breakout_failed: ["The ring round {target:land} holds", "A sally from {target:land} fails"]
  relief_failed: ["The siege of {target:land} goes on"]
  assault_failed: ["{target:land} throws back an assault"]
sum:
  raider: "{house:player}[ (for the {n:nth} time)]"
  wild_raid:
    - "{who} raided the barbarians"
    - "the tribes of the wilds had a visit from {who}"
    - "{who} went raiding in the wilds"
  barbarians_held:
    - "the barbarians beat off {who}"
    - "{who} tried the wilds, and came back with nothing"
    - "the tribesmen were too much for {who}"
  fleets:
    - "the ships of {who:player} were on the move"
    - "{who:player} shifted {who|its fleet|their fleets}"
    - "sails of {who:player} were seen in new waters"
revealed:
  loot:
    - "{if goods} The raiders of {reader:player} carried off {goods:good} from {target:land}[, and {captives} captives]."
    - "{if !goods captives} The raiders of {reader:player} led {captives} captives out of {target:land}."
    - "{if !goods !captives} For all the noise, the raiders of {reader:player} took no goods from {target:land}."
  assassin_sent: "{house:player} sent an assassin after {person:person}{struck?, and he reached his mark|, who failed}."
  poisoned: "{person:person} was poisoned, and had the less to live for it."
  poison_cured: "{person:person} was poisoned, and saved by an antidote."
  spy_planted: "{house:player} planted a spy in {land:land}."
  orders_seen: "The spies of {reader:player} read the orders given in {land:land}."
  troops_seen: "The spies of {reader:player} counted the idle troops in {land:land}: {troops:unit}."
  poached: "Agents of {house:player} came to the mercenaries of {reader:player}[, and led away {troops:unit}]."
  people_starved: "{target:land} needed {bill} food and had {paid}[; {people} people died]."
  starved: "{reader:player} could not feed its troops in {land:land}, and lost {troops:unit}."
  lord_dying: "{person:person} was dying, and the court hid it."
  lord_healed: "Only the physicians kept {person:person} alive."
  lifespan: "Fate had given {person:person} {rounds:rounds} of rule."
  traitor_spent: "A traitor showed {reader:player} the battle plan of {house:player}."
  ambush_dodged: "An ambush was waiting in {target:land}, and the raiders slipped past it."
  terror: "{reader:player} kept {target:land} quiet by terror."
steps: {_: {name: "{id:num} {id|land|lands}"}, 1: one land}
