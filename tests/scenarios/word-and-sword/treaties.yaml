title: A private exchange takes place in the turn of whoever agrees last
rulesets: [word-and-sword]
rule: "§1.4; ruling: Signed treaties"
given: {buildings: {1206: boris farm}}
orders: {anna: [exchange: {with: boris, give: {gold: 300}, get: {buildings: [1206]}}]}
expect: {events: [{kind: offer_received, to: [boris]}], no_events: [{kind: offered}], state: {world.factions.anna.gold: 1000}}
then:
  - orders: {boris: [exchange: {with: anna, give: {buildings: [1206]}, get: {gold: 300}}]}
    expect: {events: [{kind: exchanged, to: all}], state: {world.buildings.1206.owner: anna}}
---
title: An exchange that one side cannot pay moves nothing
rulesets: [word-and-sword]
rule: "ruling: Signed treaties"
given: {buildings: {1206: boris farm}}
orders: {anna: [exchange: {with: boris, give: {gold: 5000}, get: {buildings: [1206]}}]}
then:
  - orders: {boris: [agree: anna]}
    expect: {fates: {boris: [lapsed exchange_failed]}, state: {world.buildings.1206.owner: boris}}
---
title: A peace does not stop a capture, which breaks it, but an order that lapses breaks nothing
rulesets: [word-and-sword]
rule: "§1.4; ruling: Signed treaties"
given: {buildings: {706: boris farm}, platoons: [anna 706 5 cavalry officer]}
orders: {anna: [treaty: {with: boris, terms: peace}]}
then:
  - orders: {boris: [agree: anna]}
  - orders: {anna: [capture: {platoon: 1, at: 1207}]}
    expect: {fates: {anna: [lapsed not_there]}, no_events: [{kind: treaty_broken}]}
  - {}
  - orders: {anna: [capture: 1]}
    expect: {events: [{kind: treaty_broken, breaker: anna, how.key: oath.how.capture}], state: {world.buildings.706.owner: anna}}
---
title: An open alliance is the book's, and ends with its treaty
rulesets: [word-and-sword]
rule: "ruling: Signed treaties"
orders: {anna: [treaty: {with: boris, terms: alliance, rounds: 2}]}
then:
  - orders: {boris: [agree: anna]}
    expect: {state: {world.factions.anna.allies: [boris]}}
  - {}
  - expect: {events: [{kind: treaty_expired}], state: {world.factions.anna.allies: [], world.factions.boris.allies: []}}
---
title: Ending an alliance within its term is a breach
rulesets: [word-and-sword]
rule: "ruling: Signed treaties"
orders: {anna: [treaty: {with: boris, terms: alliance}]}
then:
  - orders: {boris: [agree: anna]}
  - orders: {anna: [end_alliance: boris]}
    expect: {events: [{kind: treaty_broken, breaker: anna}], state: {world.factions.boris.allies: []}}
---
title: A public offer's alliance has no term and may be ended, while its promise is remembered
rulesets: [word-and-sword]
rule: "ruling: Treaties and trade"
orders: {anna: [offer: {player: boris, alliance: true, promise: Peace until spring}]}
then:
  - orders: {boris: [accept: 1]}
    expect: {public: {bonds.#: 2}}
  - orders: {anna: [end_alliance: boris]}
    expect: {no_events: [{kind: treaty_broken}], public: {bonds.#: 1, bonds.0.terms: [words]}}
---
title: By the house rule, a peace stops a capture
rulesets: [word-and-sword]
rule: "ruling: Signed treaties"
rules: {treaties: {binding: true}}
given: {buildings: {706: boris farm}, platoons: [anna 706 5 cavalry officer]}
orders: {anna: [treaty: {with: boris, terms: peace}]}
then:
  - orders: {boris: [agree: anna]}
  - orders: {anna: [capture: 1]}
    expect: {fates: {anna: [lapsed oath_binds]}}
