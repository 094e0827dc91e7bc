theme:
  opening: The state of the realms
  works: Works
  marches: On the march
  war: By the sword
  musters: Musters
  talks: By the word

ending:
  last_capital: Every capital now flies one banner. {winners:player} has won.
  round_limit: The last round is over, and {winners:player} {winners|holds|hold} the greatest realm.

event:
  founded:
    - "{player:player} raised a banner over hex {at:hex}."
    - The town at hex {at:hex} swore loyalty to {player:player}.
  round_opened:
    - "The dice set the order of the round: {order}."
    - "The heralds called the order of march: {order}."
  income:
    - "{player:player}'s stewards brought in {parts}[, {total} in all]."
    - "{player:player}'s treasury grew by {parts}[, {total} in all]."
    - "{player:player} collected {parts}[, {total} in all]."
  starving:
    - No bread reached {player:player}'s {troops:unit} at hex {at:hex}, and orders went unheeded.
    - "{player:player}'s granaries ran dry, leaving {troops:unit} at hex {at:hex} hungry and idle."
  fed: The grain carts reached hex {at:hex} at last, and {player:player} had {troops:unit} to command again.
  deserted: Left unfed a second time, {troops:unit} at hex {at:hex} turned against {player:player}.
  gate_repaired: With no enemy at the walls, {player:player}'s carpenters mended the gate at hex {at:hex}.
  raiders: >-
    Tales of {player:player}'s gold travelled far. A robber band of {troops:unit} made camp at hex {origin:hex},
    with its eyes on hex {target:hex}.
  built:
    - "{player:player} built {building:building.a} at hex {at:hex}."
    - "{player:player}'s men raised {building:building.a} at hex {at:hex}."
    - "{^building:building.a} went up at hex {at:hex} on {player:player}'s orders."
    - "{player:player} spent {gold} gold on {building:building.a} at hex {at:hex}."
  fort_built: "{player:player} ringed the barracks at hex {at:hex} with walls and made it a fort."
  demolished: "{player:player} pulled down the {building:building} at hex {at:hex}."
  marched:
    - "{player:player} moved {troops:unit} from hex {origin:hex} to hex {target:hex}."
    - "{player:player}'s {troops:unit} broke camp at hex {origin:hex} and reached hex {target:hex}."
    - The road from hex {origin:hex} brought {player:player}'s {troops:unit} to hex {target:hex}.
  split: "{player:player} detached {troops:unit} from platoon {parent} as platoon {platoon}."
  merged: At hex {at:hex}, {player:player} joined two platoons into one of {troops:unit}.
  battle_won:
    - "{^attacker} fell upon {defender} at hex {target:hex} and carried the field[, leaving {defender_dead} of the enemy dead].[ The victory cost {attacker_dead} {attacker_dead|life|lives}.]"
    - "At hex {target:hex}, {attacker} broke {defender} in {exchanges} {exchanges|exchange|exchanges}.[ The beaten left {defender_dead} dead behind them.][ The victors buried {attacker_dead}.]"
    - "{^defender} could not hold hex {target:hex} against {attacker}.[ The attackers lost {attacker_dead}.][ The defenders lost {defender_dead}.]"
  battle_lost:
    - "{^attacker} attacked {defender} at hex {target:hex} and was beaten[, leaving {attacker_dead} dead on the field].[ The defenders buried {defender_dead}.]"
    - "At hex {target:hex}, {defender} stood firm against {attacker}.[ The attackers lost {attacker_dead}.][ The defenders lost {defender_dead}.]"
  battle_drawn: >-
    {^attacker} and {defender} fought at hex {target:hex}, and neither could claim the day.[ The attackers lost {attacker_dead}.][ The defenders lost {defender_dead}.]
  assault_won:
    - "{^attacker} stormed the walls of hex {target:hex} and overcame {defender}{attacker_dead?| without losing a man}[, at a cost of {attacker_dead} dead]."
    - "The walls of hex {target:hex} did not save {defender}: {attacker} fought its way in[, losing {attacker_dead}]."
  assault_lost:
    - "{^attacker} broke itself on the walls of hex {target:hex}, held by {defender}.[ The attackers lost {attacker_dead}.][ The garrison lost {defender_dead}.]"
    - "{^defender} held hex {target:hex} against {attacker}[, and {attacker_dead} of the besiegers fell].[ The garrison lost {defender_dead}.]"
  assault_drawn: >-
    {^attacker} assaulted hex {target:hex}, held by {defender}, and the day ended with no victor.[ The attackers lost {attacker_dead}.][ The garrison lost {defender_dead}.]
  volley:
    - "{^attacker} loosed a volley at {defender} at hex {target:hex}, dealing {dealt} damage[ and killing {defender_dead}].[ The reply dealt {taken}.]"
    - "Arrows from {attacker} fell on {defender} at hex {target:hex} for {dealt} damage[, killing {defender_dead}].[ The reply dealt {taken}.]"
  hit_and_run: >-
    {^attacker} swept down on {defender} at hex {target:hex}, dealt {dealt} damage[, killed {defender_dead}] and
    wheeled away[, having taken {taken}].
  gate_broken: The gate of hex {at:hex} gave way under the blows.
  routed:
    - With no officer to steady it, {force} fled to hex {target:hex}.
    - Panic took {force}, which ran as far as hex {target:hex}.
  retreated:
    - "{^force} fell back to hex {target:hex} in good order."
    - The horns sounded, and {force} withdrew to hex {target:hex}.
  scattered: "{^force} lost heart at hex {origin:hex} and scattered, never to be seen again."
  promoted: For this glorious victory, a warrior of {player:player}'s platoon {platoon} was made its officer.
  leader_taken: "{^leader} was led away from hex {at:hex} as {player:player}'s prisoner."
  leader_slain: "{^leader} found no mercy at hex {at:hex}."
  leader_saved: "{^leader} outlived his platoon at hex {at:hex}, and had to wait for a new one."
  captured:
    - "{player:player} seized {enemy:player}'s {building:building} at hex {at:hex}."
    - "{enemy:player}'s {building:building} at hex {at:hex} now works for {player:player}."
  destroyed:
    - "{player:player} put {enemy:player}'s {building:building} at hex {at:hex} to the torch."
    - "{player:player}'s men left only ashes of {enemy:player}'s {building:building} at hex {at:hex}."
  fort_fell: "The stronghold at hex {at:hex} passed from {enemy:player} to {player:player}[, and with it the {spoils|building|buildings} at {spoils|hex|hexes} {spoils:hex}]."
  capital_fell: "{player:player} took {enemy:player}'s capital at hex {at:hex}[, and the {gold} gold in its vaults]."
  plundered: "{^force} sacked {player:player}'s treasury at hex {at:hex} and vanished with {gold} gold."
  eliminated: With no troops left and nowhere to train more, {player:player} was out of the war.
  trained:
    - "{player:player} mustered {troops:unit} at hex {at:hex}."
    - At hex {at:hex}, {troops:unit} took {player:player}'s coin.
    - The drill yard at hex {at:hex} turned out {troops:unit} for {player:player}.
  officer_hired:
    - "{player:player} put a veteran officer at the head of platoon {platoon}."
    - An officer rode into hex {at:hex} to take command of {player:player}'s platoon {platoon}.
  wizard_hired: A wizard versed in {skill:skill} entered {player:player}'s service and joined platoon {platoon}.
  reinstated: "{^leader} returned to the ranks with platoon {platoon}."
  healed: The wounded of {player:player}'s platoon {platoon} were nursed back to health at hex {at:hex}.
  hired:
    - "{player:player}'s envoys won over {force} at hex {target:hex}{gold?| without spending a coin}[ for {gold} gold]."
    - "At hex {target:hex}, {force} took service with {player:player}{gold?| for glory alone}[ for {gold} gold]."
  lured: "At hex {target:hex}, {force} went over to {player:player}{gold?| for nothing but fair words}[ for {gold} gold]."
  parley_failed:
    - "{player:player}'s envoys came back from hex {target:hex} empty-handed: {force} {gold?demanded|would not listen}[ {gold} gold, got none], and is now hostile."
    - "Talks between {player:player} and {force} at hex {target:hex} ended in insults[ over a price of {gold} gold]."
  reclaimed: "{player:player} paid {gold} gold and won back {troops:unit} at hex {at:hex}."
  offered: "{player:player} sent offer {offer} to {partner:player}: {terms}."
  offer_lapsed: "{player:player} left {partner:player}'s offer {offer} unanswered."
  offer_withdrawn: "{player:player} withdrew offer {offer} to {partner:player}."
  agreed: "{player:player} accepted {partner:player}'s terms: {terms}."
  allied: "{player:player} and {partner:player} swore an alliance."
  alliance_ended: "{player:player} tore up the alliance with {partner:player}."

headline:
  starving: Hunger in {player:player}'s ranks
  deserted: "{player:player}'s starving troops mutiny"
  raiders: Robbers gather before {player:player}'s capital
  built: "{player:player} builds {building:building.a}"
  fort_built: "{player:player} raises a fort"
  battle_won: "[{player:player}]{player?|A free band} defeats [{enemy:player}]{enemy?|a free band} in the field"
  battle_lost: "[{enemy:player}]{enemy?|A free band} beats back [{player:player}]{player?|a free band}"
  battle_drawn: "[{player:player}]{player?|A free band} and [{enemy:player}]{enemy?|a free band} fight to a standstill"
  assault_won: "{enemy:player}'s stronghold is taken by storm"
  assault_lost: "{enemy:player}'s walls hold"
  assault_drawn: "{enemy:player}'s stronghold is under assault"
  hit_and_run: "{player:player}'s horsemen strike and vanish"
  promoted: A hero rises in {player:player}'s army
  leader_taken: "{^leader} is taken prisoner"
  leader_slain: "{^leader} is slain"
  captured: "{player:player} seizes {enemy:player}'s {building:building}"
  destroyed: "{player:player} burns {enemy:player}'s {building:building}"
  capital_fell: "{enemy:player}'s capital falls to {player:player}"
  plundered: Robbers empty {player:player}'s treasury
  eliminated: "{player:player} is out of the war"
  officer_hired: A new officer for {player:player}
  wizard_hired: A wizard joins {player:player}
  hired: A free band joins {player:player}
  lured: "{player:player} lures away a rival's troops"
  reclaimed: "{player:player} buys back the turncoats"
  agreed: "{player:player} and {partner:player} strike a deal"
  allied: "{player:player} and {partner:player} become allies"
  alliance_ended: "{player:player} breaks with {partner:player}"
