ruleset:
  name: Slash, Sell, Sail 2.1
  summary: Ten lands around four seas, secret tactics and mortal lords. Unite the Wild Lands, or outlast every other house.
skill:
  general:
    name: General
    help: Two more dice in his land battles.
  admiral:
    name: Admiral
    help: One more die in his sea battles.
  economist:
    name: Economist
    help: 3 food or raw materials every round.
  beloved:
    name: Beloved
    help: Approval is 2 higher.
  diplomat:
    name: Diplomat
    help: A burnt reputation die comes back on a 6.
  architect:
    name: Architect
    help: One besieged land a round can draw up to 5 food from his others.
  tyrant:
    name: Tyrant
    help: He can lose a unit or 100 people instead of approval.
  seer:
    name: Seer
    help: He knows the next event.
  death_lord:
    name: Death Lord
    help: One more die in his battles; every capture is a genocide.
  slaver:
    name: Slaver
    help: May hunt slaves. All his Trade Guild dice go to the Brotherhood.
