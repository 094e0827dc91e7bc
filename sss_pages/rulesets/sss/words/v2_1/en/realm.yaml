ruleset:
  name: Slash, Sell, Sail 2.1
  summary: Ten lands around four seas, secret tactics and mortal lords. Unite the Wild Lands, or outlast every other house.
skill:
  general:
    name: General
    help: Two more dice in land battles led in person.
  admiral:
    name: Admiral
    help: One more die in sea battles led in person.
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
    help: One besieged land a round can draw up to 5 food from the house's others.
  tyrant:
    name: Tyrant
    help: A unit or 100 people can be lost instead of approval.
  seer:
    name: Seer
    help: The next event is known.
  death_lord:
    name: Death Lord
    help: One more die in battles led in person; every capture is a genocide.
  slaver:
    name: Slaver
    help: May hunt slaves. All Trade Guild dice go to the Brotherhood.
