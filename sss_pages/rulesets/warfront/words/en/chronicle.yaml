# A report has no key to the armies, so it gives both names.
party: {_: {name: "{id:army} ({id:player})"}}
theme:
  muster: The landing
  diplomacy: Envoys
  front: At the front
  losses: The butcher's bill
  heroes: Heroes and veterans
  raids: Behind the lines
  summary: The state of the war
event:
  army_landed:
    - "{player:party} ({faction:faction}) made planetfall at {province:province}, with {hero:unit} in command."
    - "{hero:unit} raised the colours of {player:party} ({faction:faction}) over {province:province}."
  roster_refused: "Your roster was not accepted. {fault}"
  stock_army: No legal roster came from you, so you have been given the stock army.
  alliance:
    - "{player:party} and {other:party} shook hands on {secret?a secret|an open} {stance:stance}."
    - "Envoys of {player:party} and {other:party} sealed {secret?a secret|an open} {stance:stance}."
  alliance_upgraded: "Blood shed together brought {player:party} and {other:party} closer: theirs is now the {stance:stance}."
  alliance_broken: "The new friends of {player:party} were more than {other:party} could bear, and their green alliance ended."
  neutrality:
    - "{player:party} and {other:party} agreed{secret? in secret|} to leave each other in peace."
    - "The guns fell silent between {player:party} and {other:party}{secret?, though nobody else was told|}."
  enmity:
    - "{player:party} declared war on {other:party}."
    - "{player:party} sent the envoys of {other:party} home, and that meant war."
  secret_enmity: "You now count {other:party} an enemy, and nobody knows it yet."
  betrayal: "The mask came off: {player:party} had secretly turned against {other:party}."
  pact_exposed: "What lay between {player:party} and {other:party} came to light: {stance:stance}."
  red_border_crossed: "{player:party} crossed the border of {other:party}, and their uneasy alliance ended there."
  joint_province_lost: "{province:province}, which {player:party} and {other:party} had won together, was left with no master."
  lent: "{player:party} lent you {units:unit} for this round."
  gift: "{player:party} sent you {points} {points|point|points}."
  handed_over: "{player:party} gave you {units:unit}."
  fortified:
    - "{player:party} dug in at {province:province}."
    - "Wire and tank traps went up around {province:province}, by order of {player:party}."
  marched:
    - "{player:party} marched to {province:province}."
    - "The columns of {player:party} left {origin:province} for {province:province}."
  claimed:
    - "{province:province} submitted to {player:party} without a shot."
    - "{player:party} left a garrison in {province:province}."
    - "The flag of {player:party} went up over {province:province}."
  action_lost: "One of your actions was lost. {reason}"
  ambushed:
    - "Something unknown fell on {player:party} at {province:province}."
    - "The scouts of {player:party} never came back from {province:province}. Then the pickets began to fire."
  attacks_met: "{attacker:party} and {defender:party} marched on each other, and met at {province:province}, where the dice made {attacker:party} the attacker."
  battle_declared:
    - "{attackers:party} advanced on {province:province}, to fight {defenders:party} for it."
    - "{attackers:party} opened an offensive at {province:province}, and would have to reckon with {defenders:party}."
    - "Sirens sounded over {province:province} as {attackers:party} closed on {defenders:party}."
  neutrals_attacked: "{attackers:party} moved against the neutral army at {province:province}."
  no_garrison: "{player:party} could not muster a force to defend {province:province}."
  battle_won:
    - "{winners:party} broke through at {province:province}, and beat {losers:party}[, {score}]."
    - "{winners:party} carried the day at {province:province} against {losers:party}[, {score}]."
    - "After hard fighting at {province:province}, {winners:party} defeated {losers:party}[, {score}]."
  battle_held:
    - "{winners:party} held {province:province} against {losers:party}[, {score}]."
    - "The assault on {province:province} broke, and {winners:party} beat {losers:party}[, {score}]."
    - "{winners:party} threw {losers:party} back from {province:province}[, {score}]."
  battle_drawn:
    - "The fighting at {province:province} died down with nothing decided."
    - "Nobody could claim a victory at {province:province}, and the front stayed where it was."
  battle_conceded: "{losers:party} declined battle at {province:province}, and left the field to {winners:party}."
  battle_unplayed: "The battle for {province:province} never took place."
  wipeout: "{winners:party} swept {losers:party} from the field at {province:province}, to the last soldier."
  duel_won: "The armies stood and watched at {province:province} as the champion of {winners:party} struck down the champion of {losers:party}."
  neutrals_won: "The neutral army at {province:province} drove off {losers:party}."
  neutrals_beaten:
    - "{winners:party} scattered the neutral army at {province:province}."
    - "{winners:party} cleared {province:province} of its nameless defenders."
  conquered:
    - "{province:province} passed[ from {other:party}] to {player:party}."
    - "{player:party} took {province:province}[ from {other:party}]."
  conquered_jointly: "{players:party} entered {province:province} together, so that it belonged to none of them."
  retreated:
    - "{player:party} fell back to {province:province}."
    - "{player:party} pulled the survivors out of {origin:province} to {province:province}."
  province_damaged: "A battle of {cap} points was more than {province:province} could bear: its Resource is now {resource}."
  casualties:
    - "{player:party} buried {dead} at {province:province}[, and {returned} of the fallen returned to the ranks]."
    - "{province:province} cost {player:party} {dead} dead[; the medics saved {returned}]."
  no_casualties: "{player:party} left no dead at {province:province}."
  experience: "{unit:unit} gained {xp} experience in battle {battle}."
  character_unhurt:
    - "{unit:unit} of {player:party} fell, but was only stunned."
    - "{unit:unit} of {player:party} crawled from the wreckage without a scratch."
  character_wounded:
    - "{unit:unit} of {player:party} was carried from the field, and will never have the same {stats:stat} again."
    - "The surgeons of {player:party} saved {unit:unit}, at a cost in {stats:stat}."
    - "{unit:unit} of {player:party} will carry a reminder of the day: {injury:injury}."
  character_maimed: "{unit:unit} of {player:party} barely survived[, and lost the trait “{trait}”][, and lost the skill “{skill:skill}”]."
  character_scarred: "{unit:unit} of {player:party} crawled back to the lines with scars that the soldiers admire."
  character_killed: "{unit:unit} of {player:party} was killed."
  injury_cancelled: "{unit:unit} of {player:party} shrugged off a wound, at the cost of {xp} experience."
  hero_captured: "{unit:unit} of {player:party} was taken by {other:party}, and led off to {province:province}."
  prisoner_freed: "{unit:unit} came back from captivity to {player:party}."
  took_command: "{unit:unit} took command of {player:party}."
  demoralised: "Nobody was left to lead {player:party}, and for {rounds} {rounds|round|rounds} no soldier would step forward."
  promoted: "{unit:unit} rose from the ranks to lead {player:party}."
  trained:
    - "{unit:unit} of {player:party} raised {stat:stat} to {level}."
    - "Hard lessons brought the {stat:stat} of {unit:unit} ({player:party}) up to {level}."
  learned: "{unit:unit} of {player:party} mastered “{skill:skill}”, rank {level}."
  squad_named:
    - "At {province:province}, a squad of {player:party} earned a name: {unit:unit}."
    - "After {province:province}, all of {player:party} knew one squad as {unit:unit}."
  squad_honoured: "{unit:unit} of {player:party} won fresh honours at {province:province}."
  medal: "{unit:unit} of {player:party} received a medal."
  feat_unconfirmed: "The feat in battle {battle} does not count: the squad did not survive, or no opponent confirmed it."
  story_told: "{player:party} told the story of the fighting at {province:province}."
  plundered:
    - "{player:party} stripped {province:province} of all that could be carried."
    - "Smoke hung over {province:province}, plundered by order of {player:party}."
  demolished: "{player:party} blew up the {province:building} at {province:province}."
  sabotage_declared:
    - "A strike team of {player:party} slipped into {province:province}."
    - "{player:party} sent saboteurs against {other:party} at {province:province}."
  sabotage_won: "The saboteurs of {winners:party} reached their target at {province:province}."
  sabotage_foiled: "The sentries of {winners:party} caught the saboteurs of {losers:party} at {province:province}."
  depot_burnt: "A depot of {player:party} burned, with up to {points} points of supplies."
  hangar_wrecked: "The hangars of {player:party} lay wrecked, and no vehicle would leave them in the next round."
  income: "Your provinces brought {points} {points|point|points}[, and saboteurs destroyed {lost}]. The treasury holds {treasury}."
  happening: "{happening:happening}[ (treasury {points:signed})]"
  eliminated_base: "With its base lost, {player:party} ceased to exist."
  eliminated_force: "{player:party} had too few soldiers left to make an army, and left the war."
  eliminated_characters: "With its officers gone and nobody to replace them, {player:party} fell apart."
  summary:
    - "The round ended with {players:party} in front, holding {provinces} {provinces|province|provinces}[, after {battles} {battles|battle|battles}]."
    - "On the staff maps, {players:party} led with {provinces} {provinces|province|provinces}."
  mission_fulfilled: "The sealed orders of {player:party} could now be read, for they were fulfilled: {mission}."
  report_refused: "The report of battle {battle} from {players:party} could not be accepted, and may be corrected once."
headline:
  army_landed: Planetfall at {province:province}
  alliance: "An alliance of {player:party} and {other:party}"
  alliance_upgraded: "Closer ties for {player:party} and {other:party}"
  alliance_broken: "A breach between {other:party} and {player:party}"
  neutrality: Peace between {player:party} and {other:party}
  enmity: "War between {player:party} and {other:party}"
  betrayal: "{other:party} betrayed by {player:party}"
  pact_exposed: The secret of {player:party} and {other:party}
  claimed: "{province:province} occupied"
  ambushed: Ambush at {province:province}
  battle_declared: Offensive at {province:province}
  battle_won: ["Breakthrough at {province:province}", "Victory for {winners:party} at {province:province}"]
  battle_held: ["The line holds at {province:province}", "{losers:party} repulsed at {province:province}"]
  battle_drawn: Stalemate at {province:province}
  wipeout: Massacre at {province:province}
  duel_won: A duel decides {province:province}
  neutrals_beaten: "{province:province} cleared"
  conquered: "{province:province} falls to {player:party}"
  character_killed: "{unit:unit} is dead"
  hero_captured: "{unit:unit} taken prisoner"
  prisoner_freed: "{unit:unit} is free"
  demoralised: "{player:party} left leaderless"
  promoted: "{unit:unit} takes command"
  demolished: "{province:building} destroyed"
  sabotage_won: Sabotage at {province:province}
  eliminated_base: The fall of {player:party}
  eliminated_force: The end of {player:party}
  eliminated_characters: The end of {player:party}
  mission_fulfilled: "Mission fulfilled for {player:party}"
ending:
  mission: "The war is over: {winners:party} fulfilled {winners|a secret mission|their secret missions}."
  last_army: "The war is over: only {winners:party} is left."
  no_army: The war is over, and no army is left to win it.
  provinces: "The war is over, and the most provinces bring victory to {winners:party}."
