share:
  title: Your share of the host key
  what: This campaign is blind. Nobody keeps the key that opens all orders, not even the master. If it is ever lost, {needed} of the {holders} players can restore it together. Until then you need do nothing, and your share stays here.
  care: Enough shares open every secret of the game, yours too. Give yours only after the players have agreed to it, to one person, in a private message. Never post it in the group.
  show: Show my share
  save: Save as a file
  close: Close
