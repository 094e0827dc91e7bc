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
    - "{player:player} raised a banner over {at:hex}."
    - The town at {at:hex} swore loyalty to {player:player}.
  round_opened:
    - "The dice set the order of the round: {order}."
    - "The heralds called the order of march: {order}."
  income:
    - "{player:player}'s stewards brought in {parts}[, {total} in all]."
    - "{player:player}'s treasury grew by {parts}[, {total} in all]."
    - "{player:player} collected {parts}[, {total} in all]."
  starving:
    - No bread reached {player:player}'s {troops:unit} at {at:hex}, and orders went unheeded.
    - "{player:player}'s granaries ran dry, leaving {troops:unit} at {at:hex} hungry and idle."
  fed: The grain carts reached {at:hex} at last, and {player:player} had {troops:unit} to command again.
  deserted: Left unfed a second time, {troops:unit} at {at:hex} turned against {player:player}.
  gate_repaired: With no enemy at the walls, {player:player}'s carpenters mended the gate at {at:hex}.
  raiders: >-
    Tales of {player:player}'s gold travelled far. A robber band of {troops:unit} made camp at {origin:hex},
    with its eyes on {target:hex}.
  built:
    - "{player:player} built {building:building.a} at {at:hex}."
    - "{player:player}'s men raised {building:building.a} at {at:hex}."
    - "{^building:building.a} went up at {at:hex} on {player:player}'s orders."
    - "{player:player} spent {gold} gold on {building:building.a} at {at:hex}."
  fort_built: "{player:player} ringed the barracks at {at:hex} with walls and made it a fort."
  demolished: "{player:player} pulled down the {building:building} at {at:hex}."
  marched:
    - "{player:player} moved {troops:unit} from {origin:hex} to {target:hex}."
    - "{player:player}'s {troops:unit} broke camp at {origin:hex} and reached {target:hex}."
    - The road from {origin:hex} brought {player:player}'s {troops:unit} to {target:hex}.
  split: "{player:player} detached {troops:unit} from platoon {parent} as platoon {platoon}."
  merged: At {at:hex}, {player:player} joined two platoons into one of {troops:unit}.
  battle_won:
    - "{^attacker} fell upon {defender} at {target:hex} and carried the field[, leaving {defender_dead} of the enemy dead].[ The victory cost {attacker_dead} {attacker_dead|life|lives}.]"
    - "At {target:hex}, {attacker} broke {defender} in {exchanges} {exchanges|exchange|exchanges}.[ The beaten left {defender_dead} dead behind them.][ The victors buried {attacker_dead}.]"
    - "{^defender} could not hold {target:hex} against {attacker}.[ The attackers lost {attacker_dead}.][ The defenders lost {defender_dead}.]"
  battle_lost:
    - "{^attacker} attacked {defender} at {target:hex} and was beaten[, leaving {attacker_dead} dead on the field].[ The defenders buried {defender_dead}.]"
    - "At {target:hex}, {defender} stood firm against {attacker}.[ The attackers lost {attacker_dead}.][ The defenders lost {defender_dead}.]"
  battle_drawn: >-
    {^attacker} and {defender} fought at {target:hex}, and neither could claim the day.[ The attackers lost {attacker_dead}.][ The defenders lost {defender_dead}.]
  assault_won:
    - "{^attacker} stormed the walls of {target:hex} and overcame {defender}{attacker_dead?| without losing a man}[, at a cost of {attacker_dead} dead]."
    - "The walls of {target:hex} did not save {defender}: {attacker} fought its way in[, losing {attacker_dead}]."
  assault_lost:
    - "{^attacker} broke itself on the walls of {target:hex}, held by {defender}.[ The attackers lost {attacker_dead}.][ The garrison lost {defender_dead}.]"
    - "{^defender} held {target:hex} against {attacker}[, and {attacker_dead} of the besiegers fell].[ The garrison lost {defender_dead}.]"
  assault_drawn: >-
    {^attacker} assaulted {target:hex}, held by {defender}, and the day ended with no victor.[ The attackers lost {attacker_dead}.][ The garrison lost {defender_dead}.]
  volley:
    - "{^attacker} loosed a volley at {defender} at {target:hex}, dealing {dealt} damage[ and killing {defender_dead}].[ The reply dealt {taken}.]"
    - "Arrows from {attacker} fell on {defender} at {target:hex} for {dealt} damage[, killing {defender_dead}].[ The reply dealt {taken}.]"
  hit_and_run: >-
    {^attacker} swept down on {defender} at {target:hex}, dealt {dealt} damage[, killed {defender_dead}] and
    wheeled away[, having taken {taken}].
  gate_broken: The gate of {at:hex} gave way under the blows.
  routed:
    - With no officer to steady it, {force} fled to {target:hex}.
    - Panic took {force}, which ran as far as {target:hex}.
  retreated:
    - "{^force} fell back to {target:hex} in good order."
    - The horns sounded, and {force} withdrew to {target:hex}.
  scattered: "{^force} lost heart at {origin:hex} and scattered, never to be seen again."
  promoted: For this glorious victory, a warrior of {player:player}'s platoon {platoon} was made its officer.
  leader_taken: "{^leader} was led away from {at:hex} as {player:player}'s prisoner."
  leader_slain: "{^leader} found no mercy at {at:hex}."
  leader_saved: "{^leader} outlived his platoon at {at:hex}, and waits for a new one."
  captured:
    - "{player:player} seized {enemy:player}'s {building:building} at {at:hex}."
    - "{enemy:player}'s {building:building} at {at:hex} now works for {player:player}."
  destroyed:
    - "{player:player} put {enemy:player}'s {building:building} at {at:hex} to the torch."
    - "{player:player}'s men left only ashes of {enemy:player}'s {building:building} at {at:hex}."
  fort_fell: "The stronghold at {at:hex} passed from {enemy:player} to {player:player}[, and with it the {spoils|building|buildings} at {spoils:hex}]."
  capital_fell: "{player:player} took {enemy:player}'s capital at {at:hex}[, and the {gold} gold in its vaults]."
  plundered: "{^force} sacked {player:player}'s treasury at {at:hex} and vanished with {gold} gold."
  eliminated: With no troops left and nowhere to train more, {player:player} is out of the war.
  trained:
    - "{player:player} mustered {troops:unit} at {at:hex}."
    - At {at:hex}, {troops:unit} took {player:player}'s coin.
    - The drill yard at {at:hex} turned out {troops:unit} for {player:player}.
  officer_hired:
    - "{player:player} put a veteran officer at the head of platoon {platoon}."
    - An officer rode into {at:hex} to take command of {player:player}'s platoon {platoon}.
  wizard_hired: A wizard versed in {skill:skill} entered {player:player}'s service and joined platoon {platoon}.
  reinstated: "{^leader} returned to the ranks with platoon {platoon}."
  healed: The wounded of {player:player}'s platoon {platoon} were nursed back to health at {at:hex}.
  hired:
    - "{player:player}'s envoys won over {force} at {target:hex}{gold?| without spending a coin}[ for {gold} gold]."
    - "At {target:hex}, {force} took service with {player:player}{gold?| for glory alone}[ for {gold} gold]."
  lured: "At {target:hex}, {force} went over to {player:player}{gold?| for nothing but fair words}[ for {gold} gold]."
  parley_failed:
    - "{player:player}'s envoys came back from {target:hex} empty-handed: {force} {gold?demanded|would not listen}[ {gold} gold, got none], and is now hostile."
    - "Talks between {player:player} and {force} at {target:hex} ended in insults[ over a price of {gold} gold]."
  reclaimed: "{player:player} paid {gold} gold and won back {troops:unit} at {at:hex}."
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
