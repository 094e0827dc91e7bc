title: A peace is neutrality, and declaring enmity within its term breaks it
rulesets: [warfront]
rule: "Дипломатия, 2; Дипломатия, 3; ruling: Treaties"
given: {armies: {anna: , boris: }}
orders: {anna: [treaty: {with: boris, terms: peace}], boris: [treaty: {with: anna, terms: peace}]}
expect: {state: {relations.anna+boris.stance: neutral}, public: {bonds.#: 1, bonds.0.until: 3}}
then:
  - {}
  - {}
  - orders: {boris: [enmity: anna]}
    expect: {events: [{kind: treaty_broken, to: all, breaker: boris}], state: {relations.anna+boris.stance: enemy}}
---
title: The stance outlasts the treaty
rulesets: [warfront]
rule: "ruling: Treaties"
given: {armies: {anna: , boris: }}
orders: {anna: [treaty: {with: boris, terms: peace, rounds: 1}], boris: [treaty: {with: anna, terms: peace, rounds: 1}]}
then:
  - {}
  - expect: {events: [{kind: treaty_expired}], state: {relations.anna+boris.stance: neutral}}
  - orders: {boris: [enmity: anna]}
    expect: {no_events: [{kind: treaty_broken}]}
---
title: A handshake is a treaty with no term, which open enmity ends without dishonour
rulesets: [warfront]
rule: "Дипломатия, 3; ruling: Treaties"
given: {armies: {anna: , boris: }}
orders: {anna: [neutrality: boris], boris: [neutrality: anna]}
expect: {state: {diplomacy.treaties.0.text.terms: [peace]}, no_events: [{kind: treaty_sworn}]}
then:
  - {}
  - {}
  - orders: {boris: [enmity: anna]}
    expect: {state: {diplomacy.treaties: []}, no_events: [{kind: treaty_broken}]}
---
title: Secret enmity breaks a treaty only when it comes to light
rulesets: [warfront]
rule: "Дипломатия, 3; ruling: Treaties"
given: {armies: {anna: {at: 9}, boris: {holds: [10]}}}
orders: {anna: [treaty: {with: boris, terms: peace}], boris: [treaty: {with: anna, terms: peace}]}
then:
  - {}
  - {}
  - orders: {anna: [enmity: {with: boris, secret: yes}]}
    expect: {no_events: [{kind: treaty_broken}], view: {boris: {diplomacy.treaties.0.breaches: []}}}
  - {}
  - {}
  - orders: {anna: [attack: 10]}
    expect: {events: [{kind: betrayal}, {kind: treaty_broken, breaker: anna, how.key: oath.how.betrayal}]}
---
title: Only allies can pay tribute
rulesets: [warfront]
rule: Дипломатия, 5
given: {armies: {anna: {treasury: 100}, boris: {treasury: 0}, vera: {treasury: 0}}, relations: {anna+boris: yellow}}
orders:
  anna: [treaty: {with: boris, tribute: {points: 30}}, treaty: {with: vera, tribute: {points: 30}}]
  boris: [treaty: {with: anna, tribute: {points: 30}, payer: anna}]
  vera: [treaty: {with: anna, tribute: {points: 30}, payer: anna}]
expect:
  state: {commands.anna.treasury: 70, commands.boris.treasury: 30, commands.vera.treasury: 0}
  events: [{kind: tribute_missed, partner: vera}]
---
title: By the house rule, enmity cannot be declared within a treaty's term
rulesets: [warfront]
rule: "ruling: Treaties"
rules: {treaties: {binding: true}}
given: {armies: {anna: , boris: }}
orders: {anna: [treaty: {with: boris, terms: peace}], boris: [treaty: {with: anna, terms: peace}]}
then:
  - {}
  - {}
  - orders: {boris: [enmity: anna]}
    expect: {fates: {boris: [lapsed oath_binds]}, state: {relations.anna+boris.stance: neutral}}
