# Each game adds the patterns `party` (a side) and `place`, and names its `strangers`.
when: {_: {name: "in round {id}", since: "since round {id}"}, 0: {name: at the outset, since: from the outset}}
rounds: {_: {name: "{id:num} {id|round|rounds}"}}
times: {_: {name: "{id:num} times"}, 1: once, 2: twice, 3: three times}
# What the race to victory is counted in.
steps: {_: {name: "{id:num} {id|step|steps}"}}
toll:
  battles: Battles
  raids: Raids
  all_dead: The fallen
  side: "{id:party}"
  strangers: "{id:strangers}"
  wins: "Victories: {who}"
  dead: "The fallen: {who}"
thread:
  cost:
    - "{if one} There was one battle[, and the fallen numbered {dead:num}]."
    - "{if !one} There were {battles:num} battles[, and the fallen numbered {dead:num}]."
  gains: "{side:party} won {places:place} by it."
  end:
    fallen: "It ended {round:when}, with the fall of {side:party}."
    peace: "The two made peace {round:when}."
    faded: "The last blow was struck {round:when}, and no peace was ever sworn."
    once: Nothing more came of it.
    war: "{^round:when} the raids gave way to open war."
  war:
    title: Wars
    name: "the [{^nth:nth} ]War of {side:party} and {foe:party}"
    at_sea: "the [{^nth:nth} ]War of {side:party} and {foe:party}"
    began: "It began {round:when}, when {side:party} moved against {foe:party}[ {place:place.at}]."
  feud:
    title: Feuds
    first: "the raid on {place:place}"
    name: "the feud of {side:party} and {foe:party}"
    began: "{side:party} struck first, {round:when}, with a raid on {place:place}, which {foe:party} held.[ In all there were {raids:num} raids.]"
  frontier:
    title: On the frontier
    began:
      - "{if side} {side:party} first went against {strangers:strangers} {round:when}."
      - "{if !side} {strangers:strangers} first struck {round:when}."
  siege:
    title: Sieges
    name: "the [{nth:nth} ]siege of {place:place}"
    began: "{side:party} shut {foe:party} up in {place:place} {round:when}."
    fell: "It fell {lasted?after|in the same round}[ {lasted:rounds}]."
    held: "The siege ended {lasted?after|in the same round}[ {lasted:rounds}], and the besiegers had not taken it."
  ground:
    title: Contested ground
    name: "the struggle for {place:place}"
    began: "{battles:num} battles have been fought for {place:place}, the first of them {round:when}."
    hands:
      - "{if n} One rival has taken it from another {n:times}."
      - "{if !n} Nobody has yet taken it from a rival."
    holder: "The last to take it was {side:party}."
  rise:
    title: Rises
    name: "the [{nth:nth} ]rise of {side:party}"
    began: "Beginning {round:when}, {side:party} took {places:place}, and lost nothing to an enemy on the way."
    ended: "The run of fortune ended {round:when}."
  fall:
    title: Falls
    name: "the [{nth:nth} ]{out?fall|decline} of {side:party}"
    began:
      - "{if one} {side:party} lost {places:place} {round:when}."
      - "{if !one} Beginning {round:when}, {side:party} lost {places:place}, and took nothing from anyone in return."
    ended: "The tide turned {round:when}."
    out: ["{if !sudden} The end came for {side:party} {round:when}.", "{if sudden} There was no coming back from that."]
  race:
    title: The race for victory
    name: the race for victory
    first: "{side:party} took the first lead on record, {round:when}."
    changes:
      - "{if one} The lead changed hands once, when {side:party} took it {round:when}."
      - "{if !one} The lead changed hands {n:times}; the last to take it was {side:party}, {round:when}."
  oath:
    title: Pacts and broken oaths
    name: "the pact of {side:party} and {foe:party}"
    broken_name: "the broken {sworn?oath|faith} of {side:party}"
    began: "{side:party} and {foe:party} pledged their word to each other {round:when}."
    broken: "{^round:when} {side:party} broke faith with {foe:party}."
    ended: "The pact came to an end {round:when}."

note:
  peace:
    - "So ended {story:story}."
    - "With that, {story:story} was over."
    - "It put an end to {story:story}."
  feud_to_war:
    - "Until then there had been only raids between them; now it was war."
    - "What had been a quarrel of raiders had become a war."
    - "The time for mere raids between them was past."
  war_again:
    - "The two were at war for the {n:nth} time."
    - "The quiet between {side:party} and {foe:party} had not lasted."
    - "They had fought before, and this was their {n:nth} war."
  revenge:
    - "{if raid} It was an answer to the raid on {place:place} {round:when}."
    - "{if raid} {side:party} had not forgotten the raid on {place:place}."
    - "{if raid} So {foe:party} had a reply to the raid on {place:place}."
    - "{if !raid} {side:party} had not forgiven the loss of {place:place} {round:when}."
    - "{if !raid} It was an answer to the taking of {place:place}."
    - "{if !raid} There was a score to settle: {foe:party} had taken {place:place} {round:when}."
  streak:
    - "That made {n:num} victories running for {side:party} in this war."
    - "{foe:party} had now lost {n:num} battles in a row to the same enemy."
    - "For the {n:nth} time running, the day belonged to {side:party}."
  turned:
    - "After {n:num} defeats in a row, {side:party} had a victory at last."
    - "{foe:party} had won their last {n:num} battles, but not this one."
    - "The luck of the war had turned."
  bloodiest:
    - "No battle before it had been so bloody."
    - "Never yet had {dead:num} fallen on one field."
    - "It was the costliest battle that the chronicle had yet seen."
  siege_again:
    - "It was the {n:nth} siege that {place:place} had seen."
    - "{if same} {side:party} had camped under these walls before: this was the {n:nth} attempt."
    - "For the {n:nth} time the town had an enemy at its gates."
    - "Its people knew what was coming, for this was their {n:nth} siege."
    - "{if same} The same besiegers had come back for the {n:nth} time."
    - "So began the {n:nth} siege of {place:place}."
    - "The walls were ringed for the {n:nth} time."
  raid_again:
    - "It was the {n:nth} raid on {place:place}."
    - "{if same} {side:party} knew the way by now: this was the {n:nth} visit."
    - "Raiders had come that way {n:times} now."
    - "For the {n:nth} time the watchmen there had cried the alarm."
    - "{if same} The same raiders had now come {n:times}."
    - "{if often} The people there were counting, and this raid was the {n:nth}."
    - "It had happened there before: this was the {n:nth} time."
    - "That made {n:num} raids on the same land."
    - "{if often} Nobody there was surprised, since it was the {n:nth} time."
  battle_again:
    - "It was the {n:nth} battle on that ground."
    - "Armies had now met there {n:times}."
    - "That made {n:num} battles for {place:place}."
    - "For the {n:nth} time, blood was shed over the same ground."
    - "The place had seen fighting before; this was the {n:nth} time."
  second_try:
    - "What had failed {round:when} succeeded now."
    - "{side:party} had been beaten there {round:when}, and had learned from it."
  failed_again:
    - "The attempt made {round:when} had gone no better."
    - "{side:party} had already failed there {round:when}."
  retaken:
    - "What was lost {round:when} was won back."
    - "{side:party} had lost it {round:when}, and now had it again."
    - "So the loss suffered {round:when} was made good."
  hands:
    - "It had now passed from rival to rival {n:times}."
    - "For the {n:nth} time, it had been torn from one master by another."
    - "Its people were getting used to new masters: this was the {n:nth} to throw out another."
  rising:
    - "That made {n:num} conquests for {side:party} without a single loss."
    - "{side:party} had now conquered {n:times} running."
  oath_lasted:
    - "The pact had held for {lasted:rounds}."
    - "They had given their word {round:when}."
  old_friends:
    - "Their pact had ended only {round:when}."
    - "Not long before, the two had been bound by oath."

told:
  tribute_sent:
    - "{player:party} paid tribute to {partner:party}: {gave}."
  exchanged:
    - "{player:party} gave {partner:party} {gave} in exchange for {got}."
  treaty_expired:
    - "{if !fallen} {parties:party} had kept their treaty to its last day."
    - "{if !fallen} The treaty of {parties:party} ran out, unbroken."
    - "{if !fallen} The term was up, and {parties:party} were free of their oath."
    - "{if !fallen} {parties:party} had been as good as their word, and their treaty ended."
    - "{if !fallen} Time, not treachery, ended the treaty of {parties:party}."
    - "{if fallen} The treaty of {parties:party} died with {fallen:party}."
    - "{if fallen} With {fallen:party} gone, the oath of {parties:party} bound nobody."
  treaty_published:
    - "{player:party} laid bare a secret treaty, sworn {sworn:when} by {parties:party}: {what}.[ {breakers:party} had broken it {broken:when} by {how}.]"
    - "It came out, through {player:party}, that {sworn:when} {parties:party} had secretly sworn to {what}.[ That oath was broken {broken:when} by {breakers:party}.]"
  treaty_broken:
    - "{breaker:party} had promised {wronged:party} {what}, and broke that promise by {how}."
    - "By {how}, {breaker:party} broke the treaty with {wronged:party}."
    - "The treaty with {wronged:party} did not stop {breaker:party} from {how}."
    - "{wronged:party} learned what the word of {breaker:party} was worth: it was broken by {how}."
  treaty_sworn:
    - "{parties:party} swore to {what}[ until the end of round {until}]."
    - "A treaty now bound {parties:party}[ until the end of round {until}]: {what}."
    - "{parties:party} set their seals to {what}[ until the end of round {until}]."
    - "Envoys of {parties:party} agreed on {what}[ until the end of round {until}]."
    - "{parties:party} gave each other their word[ until the end of round {until}]: {what}."
    - "The heralds read out a treaty of {parties:party}, for {what}[ until the end of round {until}]."
    - "{if dowry} {parties:party} sealed the wedding with a treaty[ until the end of round {until}]: {what}."
  lead_taken:
    - "{if !former} {side:party} drew ahead of all the rest."
    - "{if former} {side:party} took the lead from {former:party}."
    - "{if former} First place, last held by {former:party}, now belonged to {side:party}."
    - "{if back} {side:party} was back in front."
  victory_near:
    - "{side:party} now stood {gap:steps} from victory."
    - "One more gain, and {side:party} would have won."
    - "Only {gap:steps} now lay between {side:party} and victory."
  victory_slipped:
    - "Victory had been within reach of {side:party}, and now it was {n:steps} away."
    - "{side:party} was no longer on the brink of victory."
  war_faded: "Nobody had struck a blow in {story:story} for {n:rounds}."
head:
  treaty_published:
    - "A secret treaty comes to light"
  treaty_broken:
    - "An oath broken by {breaker:party}"
    - "{wronged:party} betrayed"
  treaty_sworn:
    - "An oath between {parties:party}"
    - "A treaty of {parties:party}"
  ended: ["{if sides} Victory for {sides:party}"]
  lead_taken: ["{side:party} in front", "The lead goes to {side:party}", "{if back} {side:party} in front again"]
  victory_near: ["{side:party} {gap:steps} from victory", "Victory in sight for {side:party}"]
  victory_slipped: "Victory slips from {side:party}"
sum:
  tribute_sent:
    - "{who:party} paid tribute"
    - "tribute went out from {who:party}"
  exchanged:
    - "{who:party} made {who|an exchange|exchanges}"
    - "{who:party} bartered"
    - "{who:party} came to terms on a trade"
  war_faded:
    - "{stories:story} had died down"
    - "nothing more was heard of {stories:story}"
    - "{stories:story} {stories|was|were} left to go cold"
revealed:
  treaty_sworn: "In secret, {parties:party} swore to {what}."
  treaty_broken: "{breaker:party} broke a treaty that only its parties knew of."

overview:
  so_far:
    - "{if wars fallen} In {round:rounds} there {wars|has|have} been {wars:num} {wars|war|wars}, and {fallen:party} {fallen|is|are} gone."
    - "{if wars !fallen} In {round:rounds} there {wars|has|have} been {wars:num} {wars|war|wars}, but nobody has been knocked out."
    - "{if !wars fallen} After {round:rounds}, {fallen:party} {fallen|is|are} gone, though there has been no war."
    - "{if !wars !fallen} After {round:rounds}, no two rivals have yet gone to war."
  leader: "{side:party} {since?has led|is in front}[ {since:when.since}][, and is {gap:steps} from victory]."
  level: "{sides:party} share the lead."
  open: Nobody has a clear lead.
  war:
    - "{if first} All eyes are on {story:story}, which began {round:when}."
    - "{if !first} Nor is {story:story} over."
  peace: "No war is being fought; the last, {story:story}, ended {round:when}."
  length: "{whole?The campaign lasted|The chronicle ran for} {round:rounds}[, and saw {wars:num} {wars|war|wars}].[ {^battles:num} {battles|battle was|battles were} fought in all.][ The fallen numbered {dead}.]"
  greatest:
    - "{if dead} The bloodiest was {story:story}, which took {dead:num} {dead|life|lives}."
    - "{if !dead} The hardest fought was {story:story}, with {battles:num} {battles|battle|battles}."
  fell:
    - "{if first} The first to go was {side:party}, {round:when}."
    - "{if !first} {side:party} followed {round:when}."
    - "{if !first} The end came for {side:party} {round:when}."
    - "{if !first} {^round:when} it was the turn of {side:party}."
  outlived: "{sides:party} lived to see the end, but not to win."
  won: "The last word belonged to {sides:party}."
