# The chronicle calls each side by its army, and `cast` says whose army is which.
party: {_: {name: "{id:army}"}}
place: {_: {name: "{id:province}", at: "at {id:province}"}}
strangers: {neutrals: the neutral armies}
cast:
  all: "Who commands: {armies}."
  army: "{player:player} — {player:army}"
  dead: "{n} for {player:army}"
thread:
  war: {name: "the [{nth:nth} ]war of {side:party} and {foe:party}", at_sea: "the [{nth:nth} ]war of {side:party} and {foe:party}"}
  frontier: {sought: {neutrals: "{side:party} in no man's land"}, came: {neutrals: the unknown enemy}}
note:
  losses:
    - "The victors lost {victors} dead, and the beaten {beaten}."
    - "Victory cost {victors} {victors|life|lives}, and defeat {beaten}."
    - "The losers left {beaten} dead on the field, and the winners {victors}."
    - "The burial parties counted {beaten} of the beaten and {victors} of the victors."
    - "The winners paid with {victors} dead for the losers' {beaten}."
    - "When the guns stopped, {victors} lay dead on the winning side and {beaten} on the other."
    - "The medics could not save {beaten} of the defeated, nor {victors} of those who won."
    - "The casualty lists showed {victors} killed for the winners, {beaten} for the losers."
    - "The beaten army was the poorer by {beaten} dead, and its enemy by {victors}."
    - "Graves were dug for {victors} of the victors and {beaten} of the vanquished."
    - "Killed in action: {victors} on the winning side, {beaten} on the losing."
    - "The defeat took {beaten} {beaten|life|lives}, and the victory {victors}."
  dead:
    - "The burial parties counted {dead}."
    - "Killed in action: {dead}."
    - "The roll of the fallen read {dead}."
    - "Graves were dug, {dead}."
    - "The dead: {dead}."
    - "The count of the dead came to {dead}."
    - "The price in lives was {dead}."
    - "The returns of the killed gave {dead}."
    - "Left on the field: {dead}."
    - "The butcher's bill was {dead}."
told:
  neutrality: ["{player:party} and {other:party} called a truce{secret? in secret|}."]
  sabotage_declared: ["Saboteurs of {player:party} set out for {province:province}."]
  eliminated_force: ["Too little was left of {player:party} to fight on."]
  mission_fulfilled:
    - "{player:party} had done what it came for: {mission}."
  pact_exposed:
    - "The secret of {player:party} and {other:party} was out: {stance:stance}."
  depot_burnt:
    - "{player:party} lost a depot to the flames."
  red_border_crossed:
    - "The uneasy alliance with {other:party} ended when {player:party} marched over its border."
  no_garrison:
    - "{player:party} had nobody to send to {province:province}."
    - "No force of {player:party} came out to defend {province:province}."
  report_disputed: ["The reports of {players:player} on battle {battle} did not agree.", "Battle {battle} was reported one way and another by {players:player}."]
  conquered_jointly: ["{players:party} all had a claim to {province:province}, so it went to none."]
  alliance_broken: ["{other:party} would not share {player:party} with such friends, and ended their green alliance.", "New friendships cost {player:party} the green alliance with {other:party}."]
  battle_won:
    - "{winners:party} attacked {province:province}, and beat {losers:party}[ {score}]."
    - "An offensive by {winners:party} carried {province:province} against {losers:party}[, {score}]."
    - "At {province:province}, the attack of {winners:party} was too much for {losers:party}[: {score}]."
    - "{winners:party} came for {province:province}, and {losers:party} could not stop them[ ({score})]."
    - "Sirens sounded over {province:province}, and by dusk {winners:party} had beaten {losers:party}[, {score}]."
  battle_held:
    - "{losers:party} fought for {province:province}, but {winners:party} held on[, {score}]."
    - "At {province:province}, {winners:party} stood their ground against {losers:party}[: {score}]."
    - "The defence of {province:province} by {winners:party} was too much for {losers:party}[ ({score})]."
    - "{losers:party} found {winners:party} waiting at {province:province}, and lost[ {score}]."
    - "{winners:party} would not be moved from {province:province} by {losers:party}[, and won {score}]."
  battle_drawn:
    - "{if rivals} {players:party} fought each other to a standstill at {province:province}."
    - "{if rivals} Neither side gave way when {players:party} met at {province:province}."
  battle_conceded: ["{winners:party} had {province:province} to themselves: {losers:party} would not fight.", "At {province:province}, {losers:party} conceded the day to {winners:party}."]
  wipeout: ["Nothing was left of the force that {losers:party} brought against {winners:party} at {province:province}.", "{winners:party} wiped out {losers:party} at {province:province}."]
  duel_won: ["A duel settled {province:province}, and the champion of {winners:party} won it against {losers:party}.", "At {province:province}, {winners:party} beat {losers:party} in single combat."]
  neutrals_won: ["{if ambush} Something unknown fell on {losers:party} at {province:province}, and beat them.", "{losers:party} had the worst of a fight with neutrals at {province:province}.", "The neutrals at {province:province} were too strong for {losers:party}."]
  neutrals_beaten: ["{if ambush} Something unknown fell on {winners:party} at {province:province}, and was beaten off.", "{winners:party} got the better of the neutrals at {province:province}.", "The neutral army at {province:province} broke before {winners:party}."]
  conquered:
    - "{player:party} occupied {province:province}[, which {other:party} had held]."
    - "{province:province} fell to {player:party}."
    - "{if there} A garrison of {player:party} took over."
    - "{if there} The front line moved, and the province lay behind {player:party}."
    - "{if there} It was one more province for {player:party}."
    - "{if there} The province was theirs."
    - "{if there} The flag of {player:party} went up over the province."
    - "{if there} With that, the province passed to {player:party}."
    - "{if there other} {other:party} had lost the province."
    - "{if there} By morning the ground was on the staff maps in the colours of {player:party}."
    - "{if there} {player:party} moved in to stay."
  hero_captured: ["{other:party} took {unit:unit} of {player:party} alive.", "{unit:unit} of {player:party} ended the day a prisoner of {other:party}."]
  character_killed: ["{player:party} lost {unit:unit}, who did not get up again.", "Among the dead was {unit:unit} of {player:party}."]
  prisoner_freed: ["{player:party} had {unit:unit} back from captivity.", "{unit:unit} of {player:party} was a prisoner no longer."]
  army_landed:
    - "At {province:province}, {hero:unit} led {player:party} ({faction:faction}) out of the landers."
    - "{player:party} ({faction:faction}) came down on {province:province} under {hero:unit}."
    - "{province:province} became the base of {player:party} ({faction:faction}), led by {hero:unit}."
    - "{hero:unit} brought {player:party} ({faction:faction}) to {province:province}."
  alliance: ["{player:party} and {other:party} joined in {secret?a secret|an open} {stance:stance}.", "There was now {secret?a secret|an open} {stance:stance} between {player:party} and {other:party}."]
  enmity: ["{player:party} named {other:party} an enemy.", "Between {player:party} and {other:party}, talk was over."]
  sabotage_won: ["At {province:province}, the saboteurs of {winners:party} did their work under the nose of {losers:party}.", "A strike team of {winners:party} got past {losers:party} at {province:province}."]
  sabotage_foiled: ["The guards of {winners:party} were awake at {province:province} when the saboteurs of {losers:party} came.", "A raid by {losers:party} on {province:province} was stopped by {winners:party}.", "{losers:party} sent saboteurs into {province:province}, and {winners:party} caught them."]
  demolished: ["The {province:building} at {province:province} was blown up by {player:party}."]
head:
  battle_won: ["{losers:party} beaten at {province:province}", "The storming of {province:province}"]
  battle_held: ["{province:province} holds", "{winners:party} unmoved at {province:province}"]
  conquered: ["{province:province} changes hands", "{if retaken} {province:province} won back"]
  wipeout: ["No survivors at {province:province}"]
  duel_won: ["Single combat at {province:province}"]
  hero_captured: ["{unit:unit} in enemy hands"]
sum:
  claimed: ["{if crowd} the armies spread over the empty provinces", "{if crowd} unclaimed ground grew scarcer", "{if !crowd} {who:party} occupied empty ground", "{if !crowd} {who:party} spread into unclaimed provinces", "{if !crowd} new garrisons were posted by {who:party}"]
  fortified: ["{who:party} dug in", "{who:party} strung wire"]
  plundered: ["{who:province} {who|was|were} plundered", "{who:province} {who|was|were} stripped bare"]
  wounded: ["{who:unit} {who|was|were} wounded", "the surgeons worked on {who:unit}", "{who:unit} left the field on {who|a stretcher|stretchers}"]
  named: ["{who|a squad|squads} earned {who|the name|the names} {who:unit}", "the soldiers began to speak of {who:unit}"]
  medal: ["{who:unit} received {who|a medal|medals}", "{who:unit} {who|was|were} decorated"]
  command: ["{who:unit} took command", "command passed to {who:unit}"]
  invented: ["bots invented the {battles|result of battle|results of battles} {battles}", "{battles|battle|battles} {battles} {battles|was|were} made up by bots"]
revealed:
  alliance: "{player:party} and {other:party} secretly made a {stance:stance}."
  alliance_upgraded: "Unknown to the rest, {player:party} and {other:party} drew closer: {stance:stance}."
  neutrality: "{player:party} and {other:party} secretly agreed to leave each other alone."
  secret_enmity: "{player:party} secretly turned against {other:party}."
  lent: "{player:party} lent {reader:party} {units:unit}."
  gift: "{player:party} sent {reader:party} {points} {points|point|points}."
  handed_over: "{player:party} gave {reader:party} {units:unit}."
squad: {_: {name: "{id:unit}"}}
