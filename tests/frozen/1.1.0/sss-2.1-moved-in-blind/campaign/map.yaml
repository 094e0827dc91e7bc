# Карта. До старта меняйте её свободно, после — только через `sss amend rules`.
format: 1
# The rulebooks' picture of the map is lost. Sizes, terrain and stocks are the author's; borders and
# coasts are rebuilt from his examples; the lands' names and the South Sea are this project's.
crown: [3, 6, 10]

lands:
  1:
    name:
      en: Greenholt
      ru: Зеленолесье
      cases: [Зеленолесья, Зеленолесью, Зеленолесье, Зеленолесьем, Зеленолесье]
    size: medium
    terrain: forest
    people: 1200
    stock: {food: 8, raw: 4, gold: 8}
    borders: [2]
    coasts: [north, bloody]
    at: [-1.0, -1.0]
  2:
    name:
      en: Windgrass
      ru: Ковыльная Степь
      gender: f
      cases: [Ковыльной Степи, Ковыльной Степи, Ковыльную Степь, Ковыльной Степью, Ковыльной Степи]
    size: large
    terrain: steppe
    people: 1400
    stock: {food: 12, raw: 4, gold: 7}
    units: {cavalry: 1}
    borders: [1, 3]
    coasts: [north]
    at: [0.0, -1.1]
  3:
    name:
      en: Ironfell
      ru: Железногорье
      cases: [Железногорья, Железногорью, Железногорье, Железногорьем, Железногорье]
    size: large
    terrain: mountains
    people: 1400
    stock: {food: 10, raw: 3, gold: 6}
    borders: [2, 6, wild]
    coasts: [amber]
    at: [0.8, -0.45]
  4:
    name:
      en: Mistmoor
      ru: Туманная Топь
      gender: f
      cases: [Туманной Топи, Туманной Топи, Туманную Топь, Туманной Топью, Туманной Топи]
    size: small
    terrain: swamp
    island: true
    people: 1000
    stock: {food: 6, raw: 5, gold: 10, iron: 1, pine: 1}
    coasts: [south, bloody]
    at: [-1.5, 2.1]
  5:
    name:
      en: Mastwood
      ru: Корабельный Бор
      gender: m
      cases: [Корабельного Бора, Корабельному Бору, Корабельный Бор, Корабельным Бором, Корабельном Бору]
    size: medium
    terrain: forest
    island: true
    people: 1200
    stock: {food: 8, raw: 4, gold: 8, pine: 1}
    coasts: [north, bloody]
    at: [-2.3, -1.9]
  6:
    name:
      en: Blackfen
      ru: Черноводье
      cases: [Черноводья, Черноводью, Черноводье, Черноводьем, Черноводье]
    size: large
    terrain: swamp
    people: 1400
    stock: {food: 10, raw: 3, gold: 6}
    borders: [3, wild]
    coasts: [amber, south]
    at: [1.15, 0.5]
  7:
    name:
      en: Elderwood
      ru: Старая Пуща
      gender: f
      cases: [Старой Пущи, Старой Пуще, Старую Пущу, Старой Пущей, Старой Пуще]
    size: large
    terrain: forest
    island: true
    people: 1400
    stock: {food: 10, raw: 3, gold: 6, pine: 1}
    coasts: [north, amber]
    at: [1.9, -1.9]
  8:
    name:
      en: Saltmarch
      ru: Солёный Дол
      gender: m
      cases: [Солёного Дола, Солёному Долу, Солёный Дол, Солёным Долом, Солёном Доле]
    size: medium
    terrain: steppe
    island: true
    people: 1200
    stock: {food: 8, raw: 4, gold: 8, pine: 1}
    borders: [9]
    coasts: [amber, south]
    at: [2.7, 1.5]
  9:
    name:
      en: Eaglecrag
      ru: Орлиные Скалы
      gender: pl
      cases: [Орлиных Скал, Орлиным Скалам, Орлиные Скалы, Орлиными Скалами, Орлиных Скалах]
    size: small
    terrain: mountains
    island: true
    people: 1000
    stock: {food: 6, raw: 5, gold: 10, pine: 1}
    borders: [8]
    coasts: [amber]
    at: [3.25, 0.7]
  10:
    name:
      en: Goldsands
      ru: Золотые Пески
      gender: pl
      cases: [Золотых Песков, Золотым Пескам, Золотые Пески, Золотыми Песками, Золотых Песках]
    size: medium
    terrain: desert
    traits: [rich]
    people: 1200
    stock: {food: 8, raw: 4, gold: 15}
    units: {ship: 1}
    borders: [wild]
    coasts: [south, bloody]
    at: [-0.8, 0.7]

# A ring, clockwise.
seas:
  - id: north
    name:
      en: North Sea
      ru: Северное море
      cases: [Северного моря, Северному морю, Северное море, Северным морем, Северном море]
      also: [Северное]
    at: [-0.3, -2.1]
  - id: amber
    name:
      en: Amber Sea
      ru: Янтарное море
      cases: [Янтарного моря, Янтарному морю, Янтарное море, Янтарным морем, Янтарном море]
      also: [Янтарное]
    at: [2.3, -0.5]
  - id: south
    name:
      en: South Sea
      ru: Южное море
      cases: [Южного моря, Южному морю, Южное море, Южным морем, Южном море]
      also: [Южное]
    at: [0.5, 1.8]
  - id: bloody
    name:
      en: Bloody Sea
      ru: Кровавое море
      cases: [Кровавого моря, Кровавому морю, Кровавое море, Кровавым морем, Кровавом море]
      also: [Кровавое]
    at: [-2.1, -0.1]

outer:
  wild:
    name:
      en: Wild Lands
      ru: Дикие Земли
      gender: pl
      cases: [Диких Земель, Диким Землям, Дикие Земли, Дикими Землями, Диких Землях]
      also: [wild mainland, материк Диких Земель]
    kind: mainland
    coasts: [south]
    at: [0.15, 0.35]
  wild_isle:
    name:
      en: Wild Isle
      ru: Дикий Остров
      gender: m
      cases: [Дикого Острова, Дикому Острову, Дикий Остров, Диким Островом, Диком Острове]
      also: [wild island, остров Диких Земель]
    kind: island
    coasts: [south, bloody]
    at: [-2.7, 1.4]
  far:
    name:
      en: Far Lands
      ru: Далёкие Земли
      gender: pl
      cases: [Далёких Земель, Далёким Землям, Далёкие Земли, Далёкими Землями, Далёких Землях]
      also: [Дальние Земли]
    kind: far
    coasts: [north]
    at: [0.7, -3.0]
