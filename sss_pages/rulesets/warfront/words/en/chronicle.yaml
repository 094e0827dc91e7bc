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
    - "{player:army} ({faction:faction}) made planetfall at {province:province}, with {hero:unit} in command."
    - "{hero:unit} raised the colours of {player:army} ({faction:faction}) over {province:province}."
  roster_refused: "Your roster was not accepted. {fault}"
  stock_army: No legal roster came from you, so you have been given the stock army.
  alliance:
    - "{player:player} and {other:player} shook hands on {secret?a secret|an open} {stance:stance}."
    - "Envoys of {player:army} and {other:army} sealed {secret?a secret|an open} {stance:stance}."
  alliance_upgraded: "Blood shed together brought {player:player} and {other:player} closer: theirs is now the {stance:stance}."
  alliance_broken: "The new friends of {player:player} were more than {other:player} could bear, and their green alliance ended."
  neutrality:
    - "{player:player} and {other:player} agreed{secret? in secret|} to leave each other in peace."
    - "The guns fell silent between {player:army} and {other:army}{secret?, though nobody else was told|}."
  enmity:
    - "{player:player} declared war on {other:player}."
    - "{player:army} sent the envoys of {other:army} home. It is war."
  secret_enmity: "You now count {other:player} an enemy, and nobody knows it yet."
  betrayal: "The mask came off: {player:player} had secretly turned against {other:player}."
  pact_exposed: "What lay between {player:player} and {other:player} came to light: {stance:stance}."
  red_border_crossed: "{player:army} crossed the border of {other:army}, and their uneasy alliance ended there."
  joint_province_lost: "{province:province}, which {player:player} and {other:player} had won together, now answers to nobody."
  lent: "{player:player} lends you {units:unit} for this round."
  gift: "{player:player} sent you {points} {points|point|points}."
  handed_over: "{player:player} gave you {units:unit}."
  fortified:
    - "{player:army} dug in at {province:province}."
    - "Wire and tank traps went up around {province:province}, by order of {player:player}."
  marched:
    - "{player:army} marched to {province:province}."
    - "The columns of {player:army} left {origin:province} for {province:province}."
    - "{player:player} moved the army to {province:province}."
  claimed:
    - "{province:province} submitted to {player:army} without a shot."
    - "{player:player} left a garrison in {province:province}."
    - "The flag of {player:army} went up over {province:province}."
  action_lost: "One of your actions was lost. {reason}"
  ambushed:
    - "Something unknown fell on {player:army} at {province:province}."
    - "The scouts of {player:army} never came back from {province:province}. Then the pickets began to fire."
  attacks_met: "{attacker:player} and {defender:player} marched on each other, and met at {province:province}."
  battle_declared:
    - "{attackers:army} advanced on {province:province}, where {defenders:army} stood ready."
    - "{attackers:player} opened an offensive against {defenders:player} at {province:province}."
    - "Sirens sounded over {province:province} as {attackers:army} closed on {defenders:army}."
  neutrals_attacked: "{attackers:army} moved against the neutral army that holds {province:province}."
  no_garrison: "{player:player} could not muster a force to defend {province:province}."
  battle_won:
    - "{winners:army} broke through at {province:province} and beat {losers:army}[, {score}]."
    - "The line of {losers:army} gave way at {province:province}, and {winners:player} carried the day[, {score}]."
    - "After hard fighting at {province:province}, {winners:player} defeated {losers:player}[, {score}]."
  battle_held:
    - "{winners:army} held {province:province} against {losers:army}[, {score}]."
    - "The assault of {losers:army} broke on the defences of {province:province}, and {winners:player} won[, {score}]."
    - "{winners:player} threw {losers:player} back from {province:province}[, {score}]."
  battle_drawn:
    - "The fighting at {province:province} died down with nothing decided."
    - "Nobody could claim a victory at {province:province}, and the front stayed where it was."
  battle_conceded: "{losers:player} declined battle at {province:province}, and left the field to {winners:player}."
  battle_unplayed: "The battle for {province:province} never took place."
  wipeout: "{winners:army} swept {losers:army} from the field at {province:province}, to the last soldier."
  duel_won: "The armies stood and watched at {province:province} as the champion of {winners:army} struck down the champion of {losers:army}."
  neutrals_won: "The neutral army at {province:province} drove off {losers:army}."
  neutrals_beaten:
    - "{winners:army} scattered the neutral army at {province:province}."
    - "{winners:player} cleared {province:province} of its nameless defenders."
  conquered:
    - "{province:province} passed[ from {other:army}] to {player:army}."
    - "{player:player} took {province:province}[ from {other:player}]."
  conquered_jointly: "{players:player} entered {province:province} together, and it belongs to neither while both remain."
  retreated:
    - "{player:army} fell back to {province:province}."
    - "{player:player} pulled the survivors out of {origin:province} to {province:province}."
  province_damaged: "A battle of {cap} points was more than {province:province} could bear: its Resource is now {resource}."
  casualties:
    - "{player:army} buried {dead} at {province:province}[, and {returned} of the fallen returned to the ranks]."
    - "{province:province} cost {player:army} {dead} dead[; the medics saved {returned}]."
  no_casualties: "{player:army} left no dead at {province:province}."
  experience: "{unit:unit} gained {xp} experience in battle {battle}."
  character_unhurt:
    - "{unit:unit} of {player:army} fell, but was only stunned."
    - "{unit:unit} of {player:army} crawled from the wreckage without a scratch."
  character_wounded:
    - "{unit:unit} of {player:army} was carried from the field, and will never have the same {stats:stat} again."
    - "The surgeons of {player:army} saved {unit:unit}, at a cost in {stats:stat}."
    - "{unit:unit} of {player:army} will carry a reminder of the day: {injury:injury}."
  character_maimed: "{unit:unit} of {player:army} barely survived[, and lost the trait “{trait}”][, and lost the skill “{skill:skill}”]."
  character_scarred: "{unit:unit} of {player:army} crawled back to the lines with scars that the soldiers admire."
  character_killed: "{unit:unit} of {player:army} was killed."
  injury_cancelled: "{unit:unit} of {player:army} shrugged off a wound, at the cost of {xp} experience."
  hero_captured: "{unit:unit} of {player:army} was taken by {other:army}, and is held at {province:province}."
  prisoner_freed: "{unit:unit} came back from captivity to {player:army}."
  took_command: "{unit:unit} took command of {player:army}."
  demoralised: "Nobody is left to lead {player:army}. It will be {rounds} {rounds|round|rounds} before a soldier steps forward."
  promoted: "{unit:unit} rose from the ranks to lead {player:army}."
  trained:
    - "{unit:unit} of {player:army} raised {stat:stat} to {level}."
    - "Hard lessons brought the {stat:stat} of {unit:unit} ({player:army}) up to {level}."
  learned: "{unit:unit} of {player:army} mastered “{skill:skill}”, rank {level}."
  squad_named:
    - "At {province:province}, a squad of {player:army} earned a name: {unit:unit}."
    - "After {province:province}, all of {player:army} knew one squad as {unit:unit}."
  squad_honoured: "{unit:unit} of {player:army} won fresh honours at {province:province}."
  medal: "{unit:unit} of {player:army} received a medal."
  feat_unconfirmed: "The feat in battle {battle} does not count: the squad did not survive, or no opponent confirmed it."
  story_told: "{player:player} told the story of the fighting at {province:province}."
  plundered:
    - "{player:army} stripped {province:province} of all that could be carried."
    - "Smoke hung over {province:province}, plundered by order of {player:player}."
  demolished: "{player:army} blew up the {province:building} at {province:province}."
  sabotage_declared:
    - "A strike team of {player:army} slipped into {province:province}."
    - "{player:player} sent saboteurs against {other:player} at {province:province}."
  sabotage_won: "The saboteurs of {winners:army} reached their target at {province:province}."
  sabotage_foiled: "The sentries of {winners:army} caught the saboteurs of {losers:army} at {province:province}."
  depot_burnt: "A depot of {player:army} burned, with up to {points} points of supplies."
  hangar_wrecked: "The hangars of {player:army} lie wrecked, and no vehicle will leave them next round."
  income: "Your provinces brought {points} {points|point|points}[, and saboteurs destroyed {lost}]. The treasury holds {treasury}."
  happening: "{happening:happening}[ (treasury {points:signed})]"
  eliminated_base: "With its base lost, the army of {player:player} ceased to exist."
  eliminated_force: "{player:player} has too few soldiers left to make an army, and is out of the war."
  eliminated_characters: "With its officers gone and nobody to replace them, the army of {player:player} fell apart."
  summary:
    - "The round ended with {players:player} in front, holding {provinces} {provinces|province|provinces}[, after {battles} {battles|battle|battles}]."
    - "On the staff maps, {players:player} {players|leads|lead} with {provinces} {provinces|province|provinces}."
  mission_fulfilled: "The sealed orders of {player:player} can now be read, for they are fulfilled: {mission}."
  report_refused: "The report of battle {battle} from {players:player} could not be accepted, and may be corrected once."
headline:
  army_landed: Planetfall at {province:province}
  alliance: "{player:player} and {other:player} join forces"
  alliance_upgraded: "{player:player} and {other:player} close ranks"
  alliance_broken: "{other:player} breaks with {player:player}"
  neutrality: Peace between {player:player} and {other:player}
  enmity: "{player:player} declares war on {other:player}"
  betrayal: "{player:player} betrays {other:player}"
  pact_exposed: The secret of {player:player} and {other:player}
  claimed: "{player:player} occupies {province:province}"
  ambushed: Ambush at {province:province}
  battle_declared: Offensive at {province:province}
  battle_won: ["Breakthrough at {province:province}", "Victory for {winners:player} at {province:province}"]
  battle_held: ["The line holds at {province:province}", "{losers:player} repulsed at {province:province}"]
  battle_drawn: Stalemate at {province:province}
  wipeout: Massacre at {province:province}
  duel_won: A duel decides {province:province}
  neutrals_beaten: "{province:province} cleared"
  conquered: "{player:player} takes {province:province}"
  character_killed: "{unit:unit} is dead"
  hero_captured: "{unit:unit} taken prisoner"
  prisoner_freed: "{unit:unit} is free"
  demoralised: "{player:army} left leaderless"
  promoted: "{unit:unit} takes command"
  demolished: "{province:building} destroyed"
  sabotage_won: Sabotage at {province:province}
  eliminated_base: The fall of {player:army}
  eliminated_force: The end of {player:army}
  eliminated_characters: The end of {player:army}
  mission_fulfilled: "{player:player} fulfils the mission"
ending:
  mission: "The war is over: {winners:player} fulfilled {winners|a secret mission|their secret missions}."
  last_army: "The war is over: only the army of {winners:player} is left."
  no_army: The war is over, and no army is left to win it.
  provinces: "The war is over, and the most provinces bring victory to {winners:player}."
