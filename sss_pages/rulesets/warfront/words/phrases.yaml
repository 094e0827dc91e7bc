# How players word this game's orders, besides the catalogues' names. The format is in docs/rulesets.md.
inflected:
  mark.province: провинция, территория, сектор, регион, номер, province, territory, sector, region, number
terms:
  take: захватывать, захватить, штурмовать, штурм, assault, capture, storm
  fortify: укрепляться, укрепиться, укреплять, укрепить, укрепление, окапываться, окопаться, закрепляться, закрепиться, оборона, рыть окопы, fortify, dig in, entrench, fortifications
  here: на месте, здесь, тут, позиции, занимать, занять, here, position, in place
  alliance: союз, альянс, alliance, ally
  neutrality: нейтралитет, ненападение, пакт о ненападении, neutrality, non aggression{| pact}
  enmity: война, вражда, враждовать, war, enmity
  raze: разорять, разорить, разорение, raze
orders:
  attack: take
  fortify: fortify, ~here, ~build
  alliance: alliance, ~offer
  neutrality: neutrality, ~offer
  enmity: enmity
  raze: raze
  buy: buy
  give: give =points
  hand_over: give =units
lists:
  pointed_only: minimum, cap, ally, owner, warlord
