no_odds: The ruleset {ruleset} has no odds to work out. Name another with --ruleset.
unknown_question: "There is no question “{typed}”. Ask one of: {known}. `sss odds` alone lists their fields."
