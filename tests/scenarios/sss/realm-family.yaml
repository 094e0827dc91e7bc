title: A lord is warned, has one dying round without skills, and his eldest son succeeds
rulesets: [sss-1.2, sss-2.1]
rule: v1.2 Продолжительность Жизни
given: {houses: {anna: {lands: [1], life: 2, skills: [agronomist], sons: 2}, boris: {lands: [2]}}}
orders: {anna: [{gather_food: 1}]}
dice: {gather: 1}
expect: {fates: {anna: [done]}, events: [{kind: lord_dying, to: [anna]}], view: {anna: {dying: true}}}
then:
  - orders: {anna: [{gather_food: 1}]}
    dice: {gather: 1}
    expect:
      fates: {anna: [reduced food_failed]}
      events: [{kind: lord_died, cause: age, to: all}, {kind: succession, person: anna-3, to: all}]
      state: {houses.anna.lord: anna-3, people.anna-3.life: 20}
  - set: {people.anna-3.dying: true}
    expect: {state: {houses.anna.lord: anna-4}}
---
title: A lord's own son comes before his brother
rulesets: [sss-1.2, sss-2.1]
rule: v1.2 Продолжительность Жизни
given: {houses: {anna: {lands: [1], dying: true, sons: 3}, boris: {lands: [2]}}}
then:
  - set: {people.anna-3.dying: true, people.anna-5.father: anna-3}
    expect: {state: {houses.anna.lord: anna-5}}
---
title: Healing costs 5, then 10, and then he dies
rulesets: [sss-1.2, sss-2.1]
rule: v1.2 Продолжительность Жизни
given: {houses: {anna: {lands: [1], dying: true, sons: 1, gold: 29}, boris: {lands: [2]}}}
orders: {anna: [heal]}
expect: {state: {houses.anna.gold: 24, houses.anna.lord: anna-1, people.anna-1.dying: true}}
then:
  - orders: {anna: [heal]}
    expect: {state: {houses.anna.gold: 14, houses.anna.lord: anna-1}}
  - orders: {anna: [heal]}
    expect: {fates: {anna: [lapsed cannot_pay]}, state: {houses.anna.lord: anna-3}}
---
title: A lord with no heir is healed without an order
rulesets: [sss-1.2, sss-2.1]
rule: v1.2 Продолжительность Жизни
given: {houses: {anna: {lands: [1], dying: true}, boris: {lands: [2]}}}
expect: {state: {houses.anna.gold: 3, people.anna-1.died: null}}
---
title: A lord who goes raiding cannot be healed
rulesets: [sss-1.2, sss-2.1]
rule: v1.2 Продолжительность Жизни
given:
  houses: {anna: {lands: [1], dying: true, sons: 1}, boris: {lands: [2]}}
  lands: {1: {units: {infantry: 1}}}
orders: {anna: [heal, {raid: {target: 2, troops: {infantry: 1}, lord: true}}]}
expect: {fates: {anna: [lapsed lord_not_home, done]}}
---
title: A 5 brings one child and a 4 none, and a son has a skill and a hidden lifespan
rulesets: [sss-1.2, sss-2.1]
rule: v1.2 Дети
dice: {birth/anna: [5], birth/boris: [4], brood: 6, sex: [4], skill: [1], life: [1, 2, 3, 6]}
expect:
  state: {people.anna-3.gender: m, people.anna-3.skills: {intriguer: 1}, people.anna-3.life: 12, people.boris-3: null}
  events: [{kind: heir_born, person: anna-3, to: all}, {kind: lifespan, person: anna-3, to: nobody}]
---
title: A 6 brings half a die of children, at least one, and 1 to 3 is a girl
rulesets: [sss-1.2, sss-2.1]
rule: v1.2 Дети
dice: {birth: 6, brood/anna: [5], brood/boris: [1], sex/anna: [3, 4], sex/boris: [1]}
expect:
  state:
    people.anna-3.gender: f
    people.anna-4.gender: m
    people.anna-5: null
    people.boris-3.gender: f
    people.anna-2.births: 1
---
title: No child comes to a lord who is away or a widower
rulesets: [sss-1.2, sss-2.1]
rule: v1.2 Дети
given:
  houses: {anna: {lands: [1]}, boris: {lands: [2], wife: false}}
  lands: {1: {units: {infantry: 1}}}
orders: {anna: [{raid: {target: 2, troops: {infantry: 1}, lord: true}}]}
dice: {birth: 5}
expect: {state: {people.anna-3: null, people.boris-3: null}}
---
title: Strong Seed makes a boy on 2
rulesets: [sss-1.2, sss-2.1]
rule: {sss-1.2: "v1.2 Навыки Лорда, Сильное Семя", sss-2.1: "v2.1 §4, Сильное Семя"}
given: {houses: {anna: {lands: [1], skills: [strong_seed]}, boris: {lands: [2]}}}
dice: {birth/anna: [6], brood: [4], sex: [2, 1]}
expect: {state: {people.anna-3.gender: m, people.anna-4.gender: f}}
---
title: A wife dies on a roll up to her earlier births, so never at the first
rulesets: [sss-1.2, sss-2.1]
rule: v1.2 Дети
given: {houses: {anna: {lands: [1], births: 2}, boris: {lands: [2], births: 2}, vera: {lands: [5]}}}
dice: {birth: 5, childbirth/anna: [2], childbirth/boris: [3], childbirth/vera: 1}
expect:
  state:
    people.anna-2.cause: childbirth
    people.anna-1.spouse: ""
    people.anna-3.died: null
    people.boris-2.died: null
    people.vera-2.died: null
---
title: With two daughters, work fails on 1 or 2 and costs nothing
rulesets: [sss-1.2]
rule: v1.2 Навыки Лорда, Несчастный Отец; v1.2 Дети
given: {houses: {anna: {lands: [1], daughters: 2}, boris: {lands: [2]}}}
orders: {anna: [{train: {infantry: 1}}, {gather_food: 4}, {gather_raw: 4}]}
dice: {daughters/anna: [1, 2, 3]}
expect:
  fates: {anna: [lapsed daughters_meddled, lapsed daughters_meddled, done]}
  state: {lands.1.raw: 8, lands.1.apm: 12, people.anna-1.skills: {unhappy_father: 1}}
---
title: Five daughters are no worse than three, and a Patriarch is never troubled
rulesets: [sss-1.2]
rule: v1.2 Навыки Лорда, Несчастный Отец; v1.2 Навыки Лорда, Патриарх
given: {houses: {anna: {lands: [1], daughters: 5}, boris: {lands: [2], daughters: 3, skills: [patriarch]}}}
orders: {anna: [{gather_food: 4}, {gather_raw: 4}], boris: [{gather_food: 4}]}
dice: {daughters/anna: [4, 3], daughters/boris: 1}
expect: {fates: {anna: [done, lapsed daughters_meddled], boris: [done]}, state: {people.boris-1.skills: {patriarch: 1}}}
---
title: Each daughter up to three idles a worker, unless her father is a Patriarch
rulesets: [sss-2.1]
rule: v1.2 Дети; v2.1 §4, Патриарх
given:
  houses:
    anna: {lands: [1], daughters: 2}
    boris: {lands: [2], daughters: 3, skills: [patriarch]}
    vera: {lands: [5], daughters: 5}
orders: {anna: [gather_food], boris: [gather_food], vera: [gather_food]}
expect: {state: {lands.1.food: 18, lands.2.food: 26, lands.5.food: 17}}
---
title: A wedding costs 3 food and 1 raw, and brings the bride, her dowry and people
rulesets: [sss-1.2, sss-2.1]
rule: v1.2 Маневры, Свадьба; v1.2 Маневры, Выдать замуж
given: {houses: {anna: {lands: [1], daughters: 1}, boris: {lands: [2], sons: 1}}}
orders: {anna: [{offer_daughter: {goods: {gold: 2}}}]}
expect: {state: {houses.anna.gold: 8}, events: [{kind: daughter_offered, to: all}]}
then:
  - orders: {boris: [{wedding: anna-3}, {gather_food: 1}]}
    expect:
      problems: {boris: [orders_clash]}
      state:
        people.boris-3.spouse: anna-3
        people.anna-3.court: boris
        lands.2.food: 9
        lands.2.raw: 3
        lands.2.people: 1540
        houses.boris.gold: 9
        houses.anna.gold: 6
        betrothals: {}
---
title: Only a listed suitor may marry her, and nobody once the offer is withdrawn
rulesets: [sss-1.2, sss-2.1]
rule: v1.2 Маневры, Выдать замуж
given: {houses: {anna: {lands: [1], daughters: 1}, boris: {lands: [2], sons: 1}, vera: {lands: [5]}}}
orders: {anna: [{offer_daughter: {suitors: [vera]}}], boris: [{wedding: anna-3}]}
expect: {fates: {boris: [lapsed not_offered]}, state: {lands.2.food: 12}, view: {boris: {betrothals: {}}}}
then:
  - orders: {anna: [offer_daughter]}
  - orders: {anna: [withdraw_offer], boris: [{wedding: anna-3}]}
    expect: {fates: {boris: [lapsed not_offered]}}
---
title: A opens a route to B and offers a daughter with a knight, and B is first
rulesets: [sss-1.2, sss-2.1]
rule: v1.2 Маневры, Свадьба
given:
  routes: [[7, 5]]
  houses: {anna: {lands: [7], daughters: 1}, boris: {lands: [2], wife: false}, vera: {lands: [5], wife: false}}
  lands: {7: {units: {ship: 1, knight: 1}}}
orders:
  anna: [{open_route: 2}, {offer_daughter: {troops: {knight: 1}}}]
  boris: [{wedding: anna-3}]
  vera: [{wedding: anna-3}]
expect:
  fates: {boris: [done], vera: [lapsed bride_gone]}
  view: {boris: {army.2: {knight: 1}}}
---
title: B has no path, and C opens one and marries
rulesets: [sss-1.2, sss-2.1]
rule: v1.2 Маневры, Свадьба
given:
  houses: {anna: {lands: [7], daughters: 1}, boris: {lands: [2], wife: false}, vera: {lands: [5], wife: false}}
  lands: {7: {units: {knight: 1}}, 5: {units: {ship: 1}}}
orders:
  anna: [{offer_daughter: {troops: {knight: 1}}}]
  boris: [{wedding: anna-3}]
  vera: [{open_route: 7}, {wedding: anna-3}]
expect:
  fates: {boris: [lapsed no_trade_path], vera: [done, done]}
  view: {vera: {army.5: {knight: 1}}}
---
title: A dowry can be seized on the way, and the marriage stands
rulesets: [sss-1.2, sss-2.1]
rule: v1.2 Маневры, Свадьба
given: {houses: {anna: {lands: [1], daughters: 1}, boris: {lands: [2]}, vera: {lands: [3], sons: 1}}}
orders:
  anna: [{offer_daughter: {goods: {gold: 5}}}]
  boris: {orders: [close_borders], policies: {keep_cargo: true}}
  vera: [{wedding: anna-3}]
expect:
  fates: {vera: [reduced dowry_stopped]}
  state: {people.vera-3.spouse: anna-3, houses.boris.gold: 12, houses.vera.gold: 6}
---
title: A dowry that cannot be paid stops the wedding
rulesets: [sss-1.2, sss-2.1]
rule: v1.2 Маневры, Свадьба
given: {houses: {anna: {lands: [1], daughters: 1}, boris: {lands: [2], sons: 1}}}
orders: {anna: [{offer_daughter: {goods: {gold: 50}}}], boris: [{wedding: anna-3}]}
expect: {fates: {boris: [lapsed no_dowry]}, state: {lands.2.food: 12}}
---
title: A player may name a child
rulesets: [sss-1.2, sss-2.1]
rule: v1.2 Дети
given: {houses: {anna: {lands: [1], sons: 1}, boris: {lands: [2]}}}
orders: {anna: [{rename: {person: anna-3, name: Ярослав}}]}
expect: {public: {names.person.anna-3.ru: Ярослав, names.person.anna-3.en: Yaroslav, names.person.anna-3.forms.dat: Ярославу}}
---
title: A player may correct a name's cases, and the house's name with it
rulesets: [sss-1.2, sss-2.1]
rule: v1.2 Дети
given: {houses: {anna: {lands: [1], sons: 1}, boris: {lands: [2], sons: 1}}}
orders:
  anna: [{rename: {person: anna-3, name: Волчок, cases: "Волчка, Волчку, Волчка, Волчком, Волчке", dynasty: Половецкие}}]
  boris: [{rename: {person: boris-3, name: Волчок, cases: "Волчка, Волчку"}}]
expect:
  public: {names.person.anna-3.forms.ins: Волчком, names.player.anna.ru: дом Половецких}
  fates: {boris: [lapsed five_cases]}
---
title: A neutral land on the way stops the dowry but not the bride, and a closed end stops the wedding
rulesets: [sss-1.2, sss-2.1]
rule: v1.2 Маневры, Свадьба
given: {houses: {anna: {lands: [1], daughters: 1}, vera: {lands: [3], sons: 1}}}
orders: {anna: [{offer_daughter: {goods: {gold: 5}}}, close_borders], vera: [{wedding: anna-3}]}
expect: {fates: {vera: [lapsed end_closed]}}
then:
  - orders: {vera: [{wedding: anna-3}]}
    expect:
      fates: {vera: [reduced dowry_stopped]}
      state: {people.vera-3.spouse: anna-3, houses.anna.gold: 8}
