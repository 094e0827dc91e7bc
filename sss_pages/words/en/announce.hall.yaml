master: the master
player: player {name}
speech: "In the hall, {speaker}[, answering {answered}]:"
