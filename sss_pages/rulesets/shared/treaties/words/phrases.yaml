# How players word offers and treaties, besides the catalogues' names. The format is in docs/rulesets.md.
inflected:
  cue.rounds: ход, раунд, turn, round
terms:
  trade: торговля, торговать, сделка, trade, deal
  treaty: договор, договориться, соглашение, пакт, treaty, agreement, pact
  accept: принимать, принять, соглашаться, согласиться, согласен, согласна, accept, agree
  proposal: предложение, сделка, обмен, договор, offer, proposal, deal, exchange, treaty
orders:
  exchange: swap =with, offer =with =get, sell =with =get, buy =with =give, trade =with =get, give =with =get
  treaty: offer =with =terms, treaty
  agree: accept proposal
