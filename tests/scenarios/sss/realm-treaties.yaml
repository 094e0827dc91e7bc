title: A peace for two rounds holds from the round of its swearing, and is then told as kept
rulesets: [sss-1.2, sss-2.1]
rule: "ruling: Treaties"
orders:
  anna: [treaty: {with: boris, terms: peace, rounds: 2}]
  boris: [договор: {с кем: anna, условия: мир, раундов: 2}]
expect:
  events: [{kind: treaty_sworn, to: all, parties: [anna, boris], terms: [peace], sworn: 2, until: 3}]
  public: {bonds.0.parties: [anna, boris]}
  no_events: [{kind: treaty_expired}]
then:
  - expect: {events: [{kind: treaty_expired, to: all, fallen: []}], state: {diplomacy.treaties: []}}
---
title: A breach is allowed, and is told once however many blows fall
rulesets: [sss-1.2, sss-2.1]
rule: "v1.2 Маневры, Набег; ruling: Treaties"
given: {lands: {1: {food: 30, units: {infantry: 4}}}}
orders:
  anna: [treaty: {with: boris, terms: peace}, raid: {target: 2, troops: {infantry: 2}}, attack: {target: 2, troops: {infantry: 2}}]
  boris: [treaty: {with: anna, terms: peace}]
expect:
  events: [{kind: raid}, {kind: treaty_broken, to: all, breaker: anna, wronged: [boris], how.key: oath.how.raid}]
  no_events: [{kind: treaty_broken, how.key: oath.how.attack}, {kind: treaty_expired}]
  state: {diplomacy.treaties: [], lands.2.besieger: anna}
---
title: Two who strike each other in one round have both broken their word
rulesets: [sss-1.2, sss-2.1]
rule: "ruling: Treaties"
given: {lands: {1: {units: {infantry: 2}}, 2: {units: {infantry: 2}}}}
orders:
  anna: [treaty: {with: boris, terms: peace}, raid: {target: 2, troops: {infantry: 2}}]
  boris: [treaty: {with: anna, terms: peace}, raid: {target: 1, troops: {infantry: 2}}]
expect: {events: [{kind: treaty_broken, breaker: anna}, {kind: treaty_broken, breaker: boris}]}
---
title: A secret treaty and its breach stay secret until the wronged party, and only he, publishes it
rulesets: [sss-1.2, sss-2.1]
rule: "ruling: Treaties"
given: {houses: {anna: {lands: [1]}, boris: {lands: [2]}, vera: {lands: [3]}}, lands: {1: {food: 30, units: {infantry: 2}}}}
orders:
  anna: [treaty: {with: boris, terms: peace, secret: yes}]
  boris: [treaty: {with: anna, terms: peace, secret: yes}]
expect: {events: [{kind: treaty_sworn, to: [anna, boris]}], view: {vera: {diplomacy.treaties: []}}}
then:
  - orders: {anna: [raid: {target: 2, troops: {infantry: 2}}], boris: [publish_treaty: anna-boris-2s]}
    expect: {problems: {boris: [order_closed]}, events: [{kind: treaty_broken, to: [anna, boris]}]}
  - orders: {anna: [publish_treaty: anna-boris-2s]}
    expect: {problems: {anna: [order_closed]}, no_events: [{kind: treaty_published}]}
  - orders: {boris: [publish_treaty: anna-boris-2s]}
    expect:
      events: [{kind: treaty_published, to: all, player: boris, breakers: [anna], sworn: 2, broken: 3}]
      no_events: [{kind: treaty_broken}]
      state: {diplomacy.treaties: []}
---
title: Any party may publish a secret treaty of words, and it then goes on as an open one
rulesets: [sss-1.2, sss-2.1]
rule: "ruling: Treaties"
orders:
  anna: [treaty: {with: boris, words: Half of Ironfell, secret: yes}]
  boris: [treaty: {with: anna, words: Half of Ironfell, secret: yes}]
then:
  - orders: {anna: [publish_treaty: boris]}
    expect: {events: [{kind: treaty_published, words: Half of Ironfell, breakers: []}], public: {bonds.0.terms: [words]}}
---
title: A treaty of three waits for the last signature
rulesets: [sss-1.2, sss-2.1]
rule: "ruling: Treaties"
given: {houses: {anna: {lands: [1]}, boris: {lands: [2]}, vera: {lands: [3]}}}
orders:
  anna: [treaty: {with: [boris, vera], terms: alliance}]
  boris: [treaty: {with: [vera, anna], terms: alliance}]
expect: {state: {diplomacy.treaties: []}, events: [{kind: offer_received, to: [vera]}]}
then:
  - orders: {vera: [agree: anna]}
    expect: {events: [{kind: treaty_sworn, parties: [anna, boris, vera], sworn: 3, until: 5}]}
---
title: Striking him to whom you have offered peace voids the offer
rulesets: [sss-1.2, sss-2.1]
rule: "ruling: Treaties"
given: {lands: {1: {units: {infantry: 2}}}}
orders: {anna: [treaty: {with: boris, terms: peace}, raid: {target: 2, troops: {infantry: 2}}]}
expect: {state: {diplomacy.offers: []}, events: [{kind: offer_spoiled, to: [boris]}]}
---
title: Tribute goes by itself, and a payer who runs out breaks the treaty
rulesets: [sss-1.2, sss-2.1]
rule: "ruling: Treaties"
given: {houses: {anna: {lands: [1], gold: 3}, boris: {lands: [2], gold: 0}}}
orders:
  anna: [treaty: {with: boris, tribute: {gold: 2}}]
  boris: [treaty: {with: anna, tribute: {gold: 2}, payer: anna}]
expect: {state: {houses.anna.gold: 1, houses.boris.gold: 2}, events: [{kind: tribute_sent, to: all}]}
then:
  - expect: {state: {houses.anna.gold: 1}, events: [{kind: treaty_broken, breaker: anna, how.key: oath.how.unpaid}]}
---
title: Tribute that its payee shuts out is forgiven, but withholding it is a breach
rulesets: [sss-1.2, sss-2.1]
rule: "v1.2 Маневры, Закрыть Границы; ruling: Treaties"
given: {houses: {anna: {lands: [1], gold: 9}, boris: {lands: [2]}}}
orders:
  anna: [treaty: {with: boris, tribute: {gold: 2}}]
  boris: [treaty: {with: anna, tribute: {gold: 2}, payer: anna}, close_borders]
expect: {state: {houses.anna.gold: 9}, events: [{kind: tribute_missed}], no_events: [{kind: treaty_broken}]}
then:
  - orders: {anna: [withhold_tribute: boris]}
    expect: {state: {houses.anna.gold: 9}, events: [{kind: treaty_broken, how.key: oath.how.withheld}]}
---
title: A payer cannot hide behind his own closed borders
rulesets: [sss-1.2, sss-2.1]
rule: "ruling: Treaties"
orders:
  anna: [treaty: {with: boris, tribute: {gold: 2}}, close_borders]
  boris: [treaty: {with: anna, tribute: {gold: 2}, payer: anna}]
expect: {events: [{kind: treaty_broken, breaker: anna, how.key: oath.how.unpaid}]}
---
title: Closing a border breaks a treaty of open borders, and a raid does not
rulesets: [sss-1.2, sss-2.1]
rule: "v1.2 Маневры, Закрыть Границы; ruling: Treaties"
given: {lands: {1: {units: {infantry: 2}}}}
orders:
  anna: [treaty: {with: boris, terms: open_borders}, raid: {target: 2, troops: {infantry: 2}}]
  boris: [treaty: {with: anna, terms: open_borders}, close_borders]
expect:
  events: [{kind: treaty_broken, breaker: boris, wronged: [anna]}]
  no_events: [{kind: treaty_broken, breaker: anna}]
---
title: A siege that is kept up breaks a peace, and one that is lifted at once does not
rulesets: [sss-1.2, sss-2.1]
rule: "ruling: Treaties"
given:
  houses: {anna: {lands: [1]}, boris: {lands: [2, 6]}, vera: {lands: [3]}}
  lands: {2: {food: 40, siege: {by: anna}}, 6: {food: 40, siege: {by: vera}}}
orders:
  anna: [treaty: {with: boris, terms: peace}]
  vera: [treaty: {with: boris, terms: peace}, lift_siege: 6]
  boris: [treaty: {with: anna, terms: peace}, treaty: {with: vera, terms: peace}]
expect:
  events: [{kind: treaty_broken, breaker: anna, how.key: oath.how.siege}]
  no_events: [{kind: treaty_broken, breaker: vera}]
---
title: Allies who march on one land in one round fight, but neither has broken his word
rulesets: [sss-1.2, sss-2.1]
rule: "ruling: Treaties"
given:
  houses: {anna: {lands: [1]}, boris: {lands: [3]}, vera: {lands: [2]}}
  lands: {1: {food: 30, units: {infantry: 3}}, 3: {food: 30, terrain: steppe, units: {infantry: 3}}}
orders:
  anna: [treaty: {with: boris, terms: alliance}, attack: {target: 2, troops: {infantry: 3}}]
  boris: [treaty: {with: anna, terms: alliance}, attack: {target: 2, troops: {infantry: 3}}]
expect: {events: [{kind: relief_failed, house: boris, against: anna}], no_events: [{kind: treaty_broken}]}
---
title: Attacking the land that an ally is known to besiege is a breach
rulesets: [sss-1.2, sss-2.1]
rule: "ruling: Treaties"
given:
  houses: {anna: {lands: [1]}, boris: {lands: [3]}, vera: {lands: [2]}}
  lands: {1: {food: 30, units: {infantry: 3}}, 2: {food: 40, siege: {by: boris}}}
orders:
  anna: [treaty: {with: boris, terms: alliance}, attack: {target: 2, troops: {infantry: 3}}]
  boris: [treaty: {with: anna, terms: alliance}]
expect: {events: [{kind: treaty_broken, breaker: anna, how.key: oath.how.besiegers}]}
---
title: A dowry's promise becomes a treaty at the wedding
rulesets: [sss-1.2, sss-2.1]
rule: v1.2 Маневры, Выдать замуж
given: {houses: {anna: {lands: [1], daughters: 1}, boris: {lands: [2], sons: 1}}}
orders: {anna: [offer_daughter: {promise: My sword is yours}], boris: [wedding: anna-3]}
expect:
  events: [{kind: treaty_sworn, to: all, dowry: true, words: My sword is yours, until: 0}]
  public: {bonds.0.parties: [anna, boris]}
---
title: A treaty ends when a party falls, and counts as neither kept nor broken
rulesets: [sss-1.2, sss-2.1]
rule: "ruling: Treaties"
given: {houses: {anna: {lands: [1]}, boris: {lands: [2], dying: true, gold: 0}, vera: {lands: [3]}}}
orders: {anna: [treaty: {with: boris, terms: peace}], boris: [treaty: {with: anna, terms: peace}]}
expect: {events: [{kind: treaty_expired, fallen: [boris]}], state: {diplomacy.treaties: []}}
---
title: By the house rule, a treaty stops a raid and a closing of borders, and lifts a siege
rulesets: [sss-1.2, sss-2.1]
rule: "ruling: Treaties"
rules: {treaties: {binding: true}}
given:
  houses: {anna: {lands: [1]}, boris: {lands: [2, 3]}}
  lands: {1: {food: 30, units: {infantry: 2}}, 3: {food: 40, siege: {by: anna}}}
orders:
  anna: [treaty: {with: boris, terms: [peace, open_borders]}, raid: {target: 2, troops: {infantry: 2}}, close_borders]
  boris: [treaty: {with: anna, terms: [open_borders, peace]}]
expect:
  fates: {anna: [done, lapsed oath_binds, lapsed oath_binds]}
  state: {lands.3.besieger: "", lands.1.closed: false}
  no_events: [{kind: treaty_broken}]
---
title: By the house rule, allies besiege together, and the troops go home when the siege ends
rulesets: [sss-1.2, sss-2.1]
rule: "ruling: Treaties"
rules: {treaties: {allies_together: true}}
given:
  houses: {anna: {lands: [1]}, boris: {lands: [3]}, vera: {lands: [2]}}
  lands: {1: {food: 30, units: {infantry: 3}}, 2: {food: 90, siege: {by: boris}}, 3: {food: 30}}
orders:
  anna: [treaty: {with: boris, terms: alliance}, attack: {target: 2, troops: {infantry: 3}}]
  boris: [treaty: {with: anna, terms: alliance}]
expect:
  events: [{kind: ally_joined_siege, house: anna, ally: boris, troops: {infantry: 3}}]
  state: {houses.anna.units.#: 0, houses.boris.units.#: 4, houses.boris.units.3.post: "siege:2"}
  no_events: [{kind: treaty_broken}]
then:
  - orders: {boris: [lift_siege: 2]}
    expect: {state: {houses.anna.units.#: 3, houses.boris.units.#: 1, houses.anna.units.0.marks: []}}
---
title: By the house rule, support may go to an ally, who has the troops through the next round
rulesets: [sss-1.2, sss-2.1]
rule: "v1.2 Маневры, Поддержка; ruling: Treaties"
rules: {treaties: {allies_together: true}}
given: {lands: {1: {food: 30, raw: 4, units: {infantry: 2}}, 2: {raw: 0}}}
orders:
  anna: [treaty: {with: boris, terms: alliance}, support: {target: 2, troops: {infantry: 2}, goods: {raw: 3}}]
  boris: [treaty: {with: anna, terms: alliance}]
expect: {state: {houses.boris.units.#: 2, lands.2.raw: 3, lands.1.raw: 1}}
then:
  - expect: {state: {houses.anna.units.#: 2, houses.boris.units.#: 0}, events: [{kind: lent_troops_returned}]}
---
title: Without the house rule, an ally's land takes no support
rulesets: [sss-1.2, sss-2.1]
rule: v1.2 Маневры, Поддержка
given: {lands: {1: {units: {infantry: 2}}}}
orders:
  anna: [treaty: {with: boris, terms: alliance}, support: {target: 2, troops: {infantry: 2}}]
  boris: [treaty: {with: anna, terms: alliance}]
expect: {fates: {anna: [done, lapsed support_not_yours]}}
---
title: By the house rule, an army that breaks the siege of an ally's land goes home
rulesets: [sss-1.2, sss-2.1]
rule: "ruling: Treaties"
rules: {treaties: {allies_together: true}}
given:
  houses: {anna: {lands: [1], policies: {fight_on: true}}, boris: {lands: [2]}, vera: {lands: [3]}}
  lands: {1: {food: 40, units: {knight: 6}}, 2: {food: 90, siege: {by: vera}}}
orders:
  anna: [treaty: {with: boris, terms: alliance}, attack: {target: 2, troops: {knight: 6}}]
  boris: [treaty: {with: anna, terms: alliance}]
expect: {events: [{kind: relief_won}], state: {lands.2.besieger: ""}, no_events: [{kind: treaty_broken}]}
