elsewhere: Meanwhile
little: News of the round
quiet: [A lull, Nothing for the heralds to cry]
