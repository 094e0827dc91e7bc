in_step: "step {number}: {failure}"
differs: "{where}: expected {wanted}, found {found}"
bad_die: the next scripted value for {label} does not fit a die of {sides}
out_of_dice: "{label} rolls more dice than the script gives"
unused_dice: "{count} scripted {count|die|dice} for {label} {count|was|were} not rolled[; rolled: {rolled}]"
game_over: the game is already over
not_awaited: "{player} is not awaited; the step waits for {awaiting}"
no_fate: the order {order} of {player} has no fate
no_such_event: there is no event {kind}, so expecting none checks nothing
invariant: "an invariant is broken: {fault}"
no_words: the catalogue lacks {missing}
