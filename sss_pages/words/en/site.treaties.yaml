treaties:
  title: Treaties
  intro: Only open treaties are here, and secret ones that have been published.
  none: No open treaty is in force.
  rounds: Rounds {first}–{last}
  line: {alliance: alliance, peace: peace, other: other terms, broken: broken}
  bond: "{parties:player}: {what}[, until the end of round {until}]."
  expired: "{parties:player}: {what}. The treaty {fallen?ended when a party fell|was kept to its end}."
  breach: "{parties:player}: {what}. Broken by {breakers:player}[ in round {broken}, while it was secret]."
  oaths: Oaths kept and broken
  kept: Kept
  broken: Broken
  in_force: In force
  texts: Texts and signatures
  checking: Anyone can check these signatures with the command “sss verify”, which needs no key.
  text: "{parties:player}, from round {sworn}[ to round {until}]: {what}"
  witnessed: It was made by the game's own orders, and has no signatures.
  signed_by_player: "{player:player}, with the player's own key:"
  signed_by_host: "{player:player}: a bot, for which the host signed."
