phase:
  oaths: Offers are matched and treaties sworn. A treaty holds from this moment.
  exchanges: Tribute is sent, and exchanges take place, both halves or neither.
why:
  lent: serving with an ally
rule:
  allies_together: allies besiege together and support each other
event:
  ally_joined_siege: "{^house:player} sent {troops:unit} to join {ally:player} in the siege of {target:land}."
  ally_supported: "{^house:player} came to the aid of {ally:player} in {target:land}[ with {troops:unit}]."
  lent_troops_returned: "The troops that {house:player} had lent to {ally:player} went home: {troops:unit}."
  army_turned_back: Your army found sworn friends in {target:land}, and turned back without a fight.
oath:
  no_way: no chain of borders or routes joined the two houses, and no ship served them
  way_closed: the way lay through {land:land}, which was closed, besieged or nobody's
  routes_closed: the sea routes were closed
  how:
    attack: an attack on {land:land}
    raid: a raid on {land:land}
    besiegers: an attack on the besiegers of {land:land}
    siege: the siege of {land:land}
    arson: setting fire to {land:land}
    fleet: an attack on their fleet in {land:land}
    borders: closing the borders of {land:land}
  same_target: "{^partners:player} {partners|does|do} not march on {place:land} too. If you meet there, whoever comes second fights the first, treaty or no treaty; that is no breach."
