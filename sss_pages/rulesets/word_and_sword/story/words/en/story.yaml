party: {_: {name: "{id:player}"}}
place: {_: {name: "hex {id:hex}", at: "at hex {id:hex}"}}
strangers: {bands: the free bands}
thread:
  frontier:
    sought: {bands: "{side:player} and the free bands"}
    came: {bands: robbers and mutineers}
note:
  losses:
    - "{if ours theirs} The attackers lost {ours:num}, and the defenders {theirs:num}."
    - "{if ours theirs} {ours:num} of the attackers fell, and {theirs:num} of the defenders."
    - "{if ours theirs} It cost those who attacked {ours:num} {ours|life|lives}, and those who stood {theirs:num}."
    - "{if ours theirs} The dead were {ours:num} on the attacking side and {theirs:num} on the other."
    - "{if ours theirs} The defenders buried {theirs:num}, and their enemies {ours:num}."
    - "{if ours theirs} For {theirs:num} of the defenders, the attackers paid with {ours:num} of their own."
    - "{if ours theirs} Both sides dug graves: {ours:num} for the attackers, {theirs:num} for the defenders."
    - "{if !ours} The defenders lost {theirs:num}, and the attackers nobody."
    - "{if !ours} {theirs:num} fell, all on the defending side."
    - "{if !ours} The attackers killed {theirs:num} without losing a man."
    - "{if !ours} Only the defenders had dead to bury: {theirs:num}."
    - "{if !theirs} The attackers lost {ours:num}, and the defenders nobody."
    - "{if !theirs} {ours:num} fell, all on the attacking side."
    - "{if !theirs} Only the attackers had dead to bury: {ours:num}."
  raid_again:
    - "It was the {n:nth} time that hex {place:hex} had burned."
    - "That ground had now been laid waste {n:times}."
    - "For the {n:nth} time, what was built there went up in smoke."
told:
  battle_won:
    - "{attacker} fell upon {defender} at hex {target:hex}, and carried the field."
    - "{defender} could not hold hex {target:hex} against {attacker}."
    - "At hex {target:hex}, {attacker} broke {defender}."
    - "{if player enemy} {player:player} attacked {enemy:player} at hex {target:hex} with {men:num} against {foe_men:num}, and won."
    - "{if player enemy} The fight for hex {target:hex} went to {player:player}, and {enemy:player} had to give way."
    - "{if player enemy stronger} {enemy:player} had only {foe_men:num} at hex {target:hex}, and {player:player} overran them with {men:num}."
    - "{if player outnumbered} Though outnumbered, {men:num} to {foe_men:num}, {player:player} won at hex {target:hex}."
    - "{if player !enemy} {player:player} cleared a free band out of hex {target:hex}."
    - "{if player !enemy} A free band of {foe_men:num} stood in the way of {player:player} at hex {target:hex}, and was beaten."
    - "{if !player enemy} Masterless men fell on {enemy:player}'s troops at hex {target:hex}, and beat them."
  battle_lost:
    - "{defender} threw {attacker} back from hex {target:hex}."
    - "{attacker} attacked {defender} at hex {target:hex}, and was beaten."
    - "At hex {target:hex}, {defender} stood firm against {attacker}."
    - "{if player enemy} {player:player} tried {enemy:player}'s strength at hex {target:hex}, and had the worst of it."
    - "{if !player enemy} {enemy:player} beat off a band of {men:num} at hex {target:hex}."
    - "{if player !enemy} A free band at hex {target:hex} was too much for {player:player}."
  battle_drawn:
    - "{attacker} and {defender} fought at hex {target:hex}, and neither could claim the day."
    - "At hex {target:hex}, {attacker} met its match in {defender}."
    - "Nothing was settled when {attacker} attacked {defender} at hex {target:hex}."
  assault_won:
    - "{attacker} stormed the walls of hex {target:hex}, and overcame {defender}."
    - "{if player enemy} {player:player} threw {men:num} {men|man|men} at {enemy:player}'s stronghold on hex {target:hex}, and they fought their way in."
    - "The walls of hex {target:hex} did not save {defender} from {attacker}."
  assault_lost:
    - "{attacker} broke itself on the walls of hex {target:hex}."
    - "{defender} held the walls of hex {target:hex} against {attacker}."
    - "{if player enemy} {player:player} assaulted {enemy:player}'s stronghold on hex {target:hex} with {men:num} {men|man|men}, and failed."
  assault_drawn:
    - "{attacker} assaulted hex {target:hex}, held by {defender}, and the day ended with no victor."
    - "The walls of hex {target:hex} saw a long fight between {attacker} and {defender}, and no decision."
  volley:
    - "{attacker} shot at hex {target:hex} from afar[, and {defender_dead:num} fell]."
    - "{defender} came under fire from {attacker} at hex {target:hex}[, and lost {defender_dead:num}]."
    - "{if defender_dead} {attacker} shot down {defender_dead:num} of {defender} at hex {target:hex}."
    - "{if !defender_dead} {attacker} loosed a volley at {defender} at hex {target:hex}, but killed nobody."
    - "{if player} {player:player}'s archers opened on hex {target:hex}[, and killed {defender_dead:num}]."
    - "Arrows from {attacker} fell on hex {target:hex}[, and {defender_dead:num} died of them]."
  hit_and_run:
    - "{attacker} swept down on {defender} at hex {target:hex}[, killed {defender_dead:num},] and wheeled away."
    - "{if player} {player:player}'s horsemen struck at hex {target:hex}[, leaving {defender_dead:num} dead,] and were gone."
  routed: ["{if player} {player:player}'s men broke, and ran to hex {target:hex}.", "The beaten company fled to hex {target:hex}."]
  retreated: ["{if player} {player:player} drew the survivors back to hex {target:hex}."]
  scattered: ["The survivors scattered, and were never seen again.", "{if player} What was left of {player:player}'s company melted away."]
  promoted: ["{player:player} made an officer of the bravest.", "The day gave {player:player} a new officer, raised from the ranks."]
  leader_slain: ["{leader} was among the dead.", "{leader} fell with his men."]
  leader_taken: ["{leader} gave up his sword to {player:player}.", "{leader} ended the day in chains.", "Among the prisoners was {leader}.", "{player:player} came away with a prisoner: {leader}.", "{player:player} took {leader} alive."]
  destroyed:
    - "Raiders of {player:player} wrecked {building:building.a} of {enemy:player} at hex {at:hex}."
    - "{enemy:player}'s {building:building} at hex {at:hex} went up in flames, lit by {player:player}."
    - "{player:player} made a ruin of {enemy:player}'s {building:building} at hex {at:hex}."
    - "{player:player} burned {enemy:player}'s {building:building} at hex {at:hex}."
    - "Smoke over hex {at:hex} told {enemy:player} that {player:player} had reached the {building:building}."
    - "{enemy:player} lost {building:building.a} at hex {at:hex} to {player:player}'s torches."
    - "{if there} {player:player} then set fire to the {building:building}."
  captured:
    - "{player:player}'s men moved into {enemy:player}'s {building:building} at hex {at:hex}."
    - "At hex {at:hex}, {building:building.a} changed hands, from {enemy:player} to {player:player}."
    - "{player:player} took over {enemy:player}'s {building:building} at hex {at:hex}."
    - "{enemy:player} lost the {building:building} at hex {at:hex} to {player:player}."
    - "{if there} The {building:building} there passed to {player:player}."
  capital_fell:
    - "{if there} With that {enemy:player}'s capital was in {player:player}'s hands[, and so were the {gold} gold in its vaults]."
    - "{enemy:player} lost the capital at hex {at:hex}[, and {gold} gold with it,] to {player:player}."
  fort_fell: ["{player:player} took {enemy:player}'s stronghold at hex {at:hex}."]
  lured: ["The envoys of {player:player} brought {force} over at hex {target:hex}.", "{player:player} talked {force} into changing sides at hex {target:hex}[, for {gold} gold].", "{if enemy} {enemy:player} lost a company at hex {target:hex} to {player:player}'s {gold?purse|fair words}."]
  reclaimed: ["For {gold} gold, the turncoats at hex {at:hex} went back to {player:player}.", "{if there} It took {gold} gold for {player:player} to buy the turncoats back.", "{player:player} bought back a company at hex {at:hex} for {gold} gold."]
  deserted: ["{player:player}'s starving {troops:unit} mutinied at hex {at:hex}.", "At hex {at:hex}, hunger cost {player:player} the loyalty of {troops:unit}.", "{player:player} had not fed {troops:unit} at hex {at:hex}, and they took to the road.", "Mutiny broke out among {player:player}'s unfed {troops:unit} at hex {at:hex}."]
  raiders: ["Drawn by {player:player}'s treasury, {troops:unit} pitched a robbers' camp at hex {origin:hex}.", "Robbers had heard of {player:player}'s gold, and gathered at hex {origin:hex}."]
  allied: ["{player:player} and {partner:player} clasped hands as allies.", "An alliance now bound {player:player} to {partner:player}.", "{partner:player} found an ally in {player:player}."]
  alliance_ended: ["{player:player} renounced the alliance with {partner:player}.", "{partner:player} learned that {player:player} was an ally no longer."]
  eliminated: ["{player:player} had no troops left and nowhere to train more, and the war went on with one banner fewer."]
  wizard_hired: ["{player:player} took a wizard into service, one versed in {skill:skill}.", "A master of {skill:skill} joined {player:player}'s army.", "{player:player} paid {gold} gold for a wizard who knew {skill:skill}."]
  founded: ["{player:player} began at hex {at:hex}.", "Hex {at:hex} became the seat of {player:player}.", "{player:player} chose hex {at:hex} for a capital.", "The capital of {player:player} stood at hex {at:hex}."]
head:
  battle_won: ["{if player enemy} {player:player} defeats {enemy:player} in the field", "{if player !enemy} {player:player} defeats a free band", "{if player} Victory for {player:player} at hex {target:hex}", "The battle of hex {target:hex}"]
  battle_lost: ["{if player enemy} {enemy:player} beats back {player:player}", "{if player} {player:player} is thrown back", "An attack fails at hex {target:hex}"]
  battle_drawn: ["No victor at hex {target:hex}"]
  assault_won: ["{if enemy} {enemy:player}'s stronghold is taken by storm", "The storming of hex {target:hex}"]
  assault_lost: ["The walls of hex {target:hex} stand"]
  capital_fell: ["{player:player} takes {enemy:player}'s capital"]
  fort_fell: ["{enemy:player} loses a stronghold"]
  destroyed: ["{enemy:player}'s {building:building} burns", "Fire at hex {at:hex}"]
  allied: ["An alliance of {player:player} and {partner:player}"]
  deserted: ["Mutiny against {player:player}"]
sum:
  built: ["{if crowd} {n:num} new buildings went up", "{if crowd} the carpenters raised {n:num} roofs", "{if !crowd} {who:player} put up {n:num} {n|building|buildings}", "{if !crowd} the builders of {who:player} were at work", "{if !crowd} {n:num} new {n|building|buildings} rose for {who:player}"]
  trained: ["{if crowd} {n:num} recruits took up arms", "{if crowd} the armies grew by {n:num} in all", "{if !crowd} {who:player} mustered {n:num} {n|man|men}", "{if !crowd} {n:num} {n|recruit|recruits} joined {who:player}", "{if !crowd} the drill yards of {who:player} turned out {n:num}"]
  starving: ["troops of {who:player} went hungry", "{who:player} ran short of bread", "there was hunger in the ranks of {who:player}"]
  officer_hired: ["{who:player} hired {n|an officer|officers}", "{n|an officer|officers} took service with {who:player}"]
  hired: ["{who:player} won over {n|a free band|free bands}", "{n|a free band|free bands} took service with {who:player}"]
  parley_failed: ["the envoys of {who:player} were sent packing", "{who:player} talked to {n|a band|bands} in vain"]
  agreed: ["{who:player} accepted {n|an offer|offers}", "{who:player} struck {n|a bargain|bargains}"]
  fort_built: ["{who:player} raised {n|a fort|forts}", "new walls went up for {who:player}"]
quoted: {_: {name: "{id:player}"}}
steps: {_: {name: "{id:num} {id|capital|capitals}"}, 1: one capital}
