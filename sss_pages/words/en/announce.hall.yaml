master: The master
speech: "{name} speaks in the hall[, in reply to {answered}]:"
