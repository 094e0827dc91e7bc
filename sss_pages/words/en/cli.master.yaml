amend:
  dry_run: Nothing was changed. Run it without --dry-run to make it so.
  petition: "{step}. {name} ({player}):"
  answered: "  Your answer: {answer}"
  no_petitions: There are no petitions. One reaches you when the orders of its step have closed.
  next_petitions: "Next: answer with `sss amend tell TEXT --to PLAYER`; `roll`, `give` and `take` carry out a ruling."
resolve:
  held: The step has petitions, so its orders are closed and it waits for the master.
  would_hold: The step has petitions, so it would wait for the master. Nothing was written.
status:
  review: "{step}. The orders are closed, and the master is reading petitions until {deadline}."
  next:
    review: "Next: the master reads them with `sss amend petitions`, and plays the step with `sss resolve --force`. When the time is up it is played anyway."
