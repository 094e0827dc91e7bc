ruleset: {name: Saga, summary: A game invented for the site's tests., credit: Nobody wrote it.}
theme: {war: War, court: At court}
terrain: {forest: forest, mountains: mountains, swamp: swamp}
event:
  raid:
    - "{player:player} raided {target:land}."
    - "Riders of {player:player} fell upon {target:land}."
  birth: "{child:person} was born."
  harvest: "{player:player} reaped {n} {n|sheaf|sheaves}."
  plot: "{player:player} plotted in secret."
headline: {raid: "{target:land} burns", birth: "A child for {player:player}"}
saga: {score: lands, goal: Hold five lands., title: "Round {n}", fever: of a fever, pact: a pact, army: "An army of {player:player}", sheet: Alliances}
order: {rest: {name: rest, help: Do nothing.}}
