# A day is told in the present tense, and a story's summary in the past.
party: {_: {name: "{id:team}"}}
place: {_: {name: "{id:plot}", at: "at {id:plot}"}}
when: {_: {name: "on day {id}", since: "since day {id}"}}
rounds: {_: {name: "{id:num} {id|day|days}"}}
note:
  war_again: ["The two factions are at war for the {n:nth} time.", "The quiet between {side:party} and {foe:party} is over."]
  revenge: ["{side:party} has not forgiven the loss of {place:place} {round:when}.", "It is an answer to the taking of {place:place}.", "There is a score to settle for {place:place}."]
  streak: ["That makes {n:num} victories running for {side:party} over {foe:party}.", "{foe:party} has now lost {n:num} battles in a row to the same enemy."]
  turned: ["After {n:num} defeats in a row, {side:party} has a victory at last.", "The luck of the war turns."]
  battle_again: ["It is the {n:nth} battle on that ground.", "Warbands have now met there {n:times}.", "That makes {n:num} battles for {place:place}.", "For the {n:nth} time, the same ground is fought over."]
  retaken: ["What was lost {round:when} is won back.", "{side:party} lost it {round:when}, and has it again.", "So the loss suffered {round:when} is made good."]
  hands: ["It has now passed between rivals {n:times}.", "For the {n:nth} time, one faction takes it from another."]
  rising: ["That makes {n:num} conquests for {side:party} without a loss.", "{side:party} has now taken enemy ground {n:times} running."]
told:
  home_captured:
    - "{home_of:team} sees its first camp, {plot:plot}, go to {player:player} (+{points})."
    - "{player:player} strikes at the roots of {home_of:team}, and takes {plot:plot} (+{points})."
  lead_taken:
    - "{if !former} {side:party} is the first to draw ahead."
    - "{if former} The lead passes from {former:party} to {side:party}."
    - "{if former} {side:party} overtakes {former:party}."
    - "{if back} {side:party} is back in front."
  war_faded: "Nobody has struck a blow in {story:story} for {n:rounds}."
  battle_declared: ["{attacker:player} marches on {plot:plot}, where {defender:player} is waiting.", "The road to {plot:plot} brings {attacker:player} face to face with {defender:player}.", "{defender:player} sees the banners of {attacker:player} coming towards {plot:plot}."]
  battle_won: ["{if there} {attacker:player} has the better of it.", "{if there} The line of {defender:player} breaks.", "{if there} By evening {attacker:player} holds the field."]
  battle_held: ["{if there} The attack fails.", "{if there} {defender:player} does not give an inch.", "{if there} By evening it is {attacker:player} who is beaten."]
  battle_drawn: ["{if there} Night falls with nothing decided."]
  battle_conceded: ["{if there} {loser:player} concedes."]
  won_plot: ["{if there} The plot goes to {faction:team} (+{points}).", "{if there} {faction:team} has its prize (+{points}).", "{if there} The banner of {faction:team} goes up (+{points}).", "{if there} The ground now belongs to {faction:team} (+{points}).", "{if there} That adds the plot to the lands of {faction:team} (+{points})."]
  seized: ["{previous:team} wakes to find {player:player} in {plot:plot} (+{points}).", "{player:player} adds {plot:plot}, until now held by {previous:team}, to {faction:team} (+{points}).", "{plot:plot} changes colours, from {previous:team} to {faction:team} (+{points}).", "{player:player} turns the garrison of {previous:team} out of {plot:plot} (+{points}).", "{if there} {previous:team} loses the plot to {faction:team} (+{points}).", "{player:player} takes {plot:plot} out of the hands of {previous:team} (+{points}).", "{plot:plot} passes from {previous:team} to {faction:team}, thanks to {player:player} (+{points}).", "{player:player} carries the border of {faction:team} past {plot:plot} (+{points})."]
  pushed_back: ["{player:player} retreats to {plot:plot}.", "The beaten warband of {player:player} limps back to {plot:plot}.", "{player:player} does not stop until {plot:plot}.", "That sends {player:player} back to {plot:plot}."]
  helping_hand: ["{helper:player} lends {defender:player} a fighter.", "A fighter of {helper:player} joins the defence."]
  rapid_advance: ["{player:player} gives chase, at the price of a smaller warband next time: {limit} {limit|point|points}.", "The pursuit will leave {player:player} only {limit} {limit|point|points} for the next battle."]
  no_pursuit: ["There is no point in a pursuit, so {player:player} rests the warband."]
  stood_fast: ["With no way back, {player:player} stays at {plot:plot}."]
  overrun: ["{attacker:player} enters {plot:plot} unopposed, for {defender:player} has fought once today already."]
  dusk_level: ["The day ends with {factions:team} level, on {points} {points|point|points}."]
  faction_formed: ["{faction:team} sets out from {plot:plot}, led by {players:player}.", "At {plot:plot}, {players:player} {players|musters|muster} the host of {faction:team}."]
head:
  battle_won: ["{defender:player} loses the battle for {plot:plot}", "{if again} {attacker:player} wins the {nth:nth} battle for {plot:plot}"]
  battle_held: ["No way into {plot:plot}", "{if again} {plot:plot} fought over again"]
  seized: ["{faction:team} takes {plot:plot}", "{if retaken} {faction:team} wins back {plot:plot}"]
sum:
  claim: "{plot:plot} to {player:player}"
  captured: ["unclaimed land is shared out: {who}", "empty ground finds owners: {who}"]
  moved: ["{who:player} {who|marches|march} through friendly country", "{who:player} {who|moves|move} camp"]
  passed: ["{who:player} {who|stays|stay} in camp", "{who:player} {who|lets|let} the day go by"]
  barricaded: ["{who:player} {who|digs|dig} in", "{who:player} {who|builds|build} barricades"]
  invented: ["bots invented the {battles|result of battle|results of battles} {battles}", "{battles|battle|battles} {battles} {battles|was|were} made up by bots"]
  war_faded: ["{stories:story} {stories|has|have} died down", "nothing more is heard of {stories:story}"]
