ruleset:
  name: Slash, Sell, Sail 1.2
  summary: Nine lands, five factions and mortal lords. Raid, trade and marry until your house holds five lands or stands alone.
skill:
  tactician:
    name: Tactician
    help: Two more dice in battles led in person.
  economist:
    name: Economist
    help: Three more workers for gathering, in one land.
  pirate:
    help: A sea raid led in person slips past a partial ambush on 3 or more; the ruler may sail with hired pirates.
  retinue:
    help: The reign begins with 2 knights or 1 mounted knight; when they are dead, 2 cavalry come.
  beloved:
    name: Beloved
    help: Approval is 1 higher, and militia eat nothing.
  diplomat:
    name: Diplomat
    help: The first three losses of reputation do not count.
  architect:
    name: Architect
    help: Besieged people eat a quarter of PM instead of half.
  tyrant:
    name: Tyrant
    help: Once a round, give up 1 APM or a unit for 1 approval.
  seer:
    name: Seer
    help: The next event is known to be one of two.
  death_lord:
    name: Death Lord
    help: Two more dice in battles led in person; every capture is a genocide.
  unhappy_father:
    name: Unhappy Father
    help: An order that needs APM fails on a roll up to the number of unmarried daughters, at most 3.
  slaver:
    name: Slaver
    help: May hunt slaves. Trade reputation falls by 2 and cannot pass 4; the Brotherhood's rises by 1.
