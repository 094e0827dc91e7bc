title: Three food for one iron, ordered by both in one round
rulesets: [sss-1.2, sss-2.1]
rule: "v1.2 Общая Информация; ruling: Exchanges"
given: {lands: {1: {food: 8}, 2: {food: 0, iron: 1}}}
orders:
  anna: [exchange: {with: boris, give: {food: 3}, get: {iron: 1}}]
  boris: [обмен: {с кем: anna, отдаю: {железо: 1}, получаю: {еда: 3}}]
expect:
  state: {lands.1.food: 5, lands.1.iron: 1, lands.2.food: 3, lands.2.iron: 0, diplomacy.offers: []}
  fates: {anna: [done exchanged], boris: [done exchanged]}
  events: [{kind: exchanged, to: all, player: anna, partner: boris}]
  no_events: [{kind: offer_received}]
---
title: If one side cannot pay in full, nothing moves, and the offer is gone
rulesets: [sss-1.2, sss-2.1]
rule: "ruling: Exchanges"
given: {lands: {1: {food: 8}, 2: {food: 0, iron: 1}}}
orders:
  anna: [exchange: {with: boris, give: {food: 3}, get: {iron: 2}}]
  boris: [exchange: {with: anna, give: {iron: 2}, get: {food: 3}}]
expect:
  state: {lands.1.food: 8, lands.1.iron: 0, lands.2.food: 0, lands.2.iron: 1, diplomacy.offers: []}
  fates: {anna: [lapsed exchange_failed], boris: [lapsed exchange_failed]}
  events: [{kind: exchange_failed, to: [anna], why.key: oath.short, why.args.player: boris}]
  no_events: [{kind: exchanged}]
---
title: An order that nobody matched is an offer, which can be accepted in the next round
rulesets: [sss-1.2, sss-2.1]
rule: "ruling: Exchanges"
given:
  houses: {anna: {lands: [1], gold: 0}, boris: {lands: [2], gold: 5}, vera: {lands: [3]}}
  lands: {1: {food: 9, units: {infantry: 2}}}
orders: {anna: [exchange: {with: boris, give_troops: {infantry: 2}, get: {gold: 4}}]}
expect:
  fates: {anna: [pending]}
  events: [{kind: offer_received, to: [boris], until: 3}]
  view: {vera: {diplomacy.offers: []}}
then:
  - orders: {boris: [agree: anna]}
    expect: {state: {houses.anna.gold: 4, houses.boris.gold: 1, houses.anna.units.#: 0, houses.boris.units.#: 2}}
---
title: Different terms make no deal, and both offers lapse after the next round
rulesets: [sss-1.2, sss-2.1]
rule: "ruling: Exchanges"
orders:
  anna: [exchange: {with: boris, give: {food: 3}, get: {raw: 2}}]
  boris: [exchange: {with: anna, give: {raw: 1}, get: {food: 3}}]
expect: {state: {diplomacy.offers.#: 2, lands.1.food: 8, lands.2.raw: 4}}
then:
  - expect: {state: {diplomacy.offers: []}, events: [{kind: offer_ended, to: [anna]}]}
---
title: An offer that is taken back cannot be accepted, whoever has the initiative
rulesets: [sss-1.2, sss-2.1]
rule: "ruling: Exchanges"
orders: {anna: [exchange: {with: boris, give: {food: 3}, get: {raw: 2}}]}
then:
  - orders: {anna: [retract: anna-boris-2x], boris: [agree: anna-boris-2x]}
    expect: {fates: {anna: [done], boris: [lapsed offer_gone]}, state: {lands.1.food: 8}}
---
title: A closed border on the way keeps both halves at home, and nothing is seized
rulesets: [sss-1.2, sss-2.1]
rule: "v1.2 Торговля и Торговые Маршруты; ruling: Exchanges"
given: {houses: {anna: {lands: [1]}, boris: {lands: [3]}, vera: {lands: [2], policies: {keep_cargo: true}}}}
orders:
  anna: [exchange: {with: boris, give: {food: 3}, get: {raw: 2}}]
  boris: [exchange: {with: anna, give: {raw: 2}, get: {food: 3}}]
  vera: [close_borders]
expect:
  state: {lands.1.food: 8, lands.1.raw: 4, lands.2.food: 12}
  events: [{kind: exchange_failed, why.key: oath.way_closed, why.args.land: 2}]
  no_events: [{kind: cargo_seized}]
---
title: An island needs a ship, and one ship serves both halves
rulesets: [sss-1.2, sss-2.1]
rule: v1.2 Торговля и Торговые Маршруты
given: {houses: {anna: {lands: [1]}, boris: {lands: [4]}}, lands: {1: {food: 20, raw: 0, units: {ship: 1}}}}
orders:
  anna: [&ours {exchange: {with: boris, give: {food: 3}, get: {raw: 2}}}]
  boris: [&theirs {exchange: {with: anna, give: {raw: 2}, get: {food: 3}}}]
expect: {events: [{kind: exchange_failed, why.key: oath.no_way}], state: {lands.1.raw: 0}}
then:
  - orders: {anna: [*ours, sea_trade: 4], boris: [*theirs]}
    expect: {state: {lands.1.raw: 2, lands.4.raw: 3, lands.4.food: 9}}
---
title: Each half leaves from a land that holds it all
rulesets: [sss-1.2, sss-2.1]
rule: "ruling: Exchanges"
given: {houses: {anna: {lands: [1, 2]}, boris: {lands: [3]}}, lands: {1: {iron: 1}, 2: {iron: 2}}}
orders:
  anna: [exchange: {with: boris, give: {iron: 2}, get: {raw: 1}}]
  boris: [exchange: {with: anna, give: {raw: 1}, get: {iron: 2}}]
expect: {state: {lands.1.iron: 1, lands.2.iron: 0, lands.3.iron: 2, lands.1.raw: 5}}
---
title: A gift is no exchange, and a treaty must say something
rulesets: [sss-1.2, sss-2.1]
rule: "ruling: Exchanges; ruling: Treaties"
given: {houses: {anna: {lands: [1]}, boris: {lands: [2]}, vera: {lands: [3]}}}
orders:
  anna:
    - exchange: {with: boris, give: {food: 1}}
    - treaty: boris
    - treaty: {with: [boris, vera], tribute: {gold: 1}}
    - treaty: {with: boris, tribute: {gold: 1}, payer: vera}
expect:
  fates: {anna: [lapsed one_sided, lapsed no_terms, lapsed tribute_between_two, lapsed tribute_between_two]}
  state: {diplomacy.offers: []}
