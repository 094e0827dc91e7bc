petition_needs_upgrade: This campaign's engine does not read `to_master`. Remove it and write to the organiser directly, or ask them to run `sss upgrade`.
closed_for_review: The orders for this step are closed, and the master is reading petitions. Whatever you sent earlier counts.
no_master_powers: This game does not say what a master may give or take. `sss amend correct` changes its state.
not_in_play: "{player} has no house in play just now, and so can neither get nor lose anything."
bad_amounts: '"{typed}" is not a list of amounts. Write whole numbers from 1 to {most}, as in "5 gold, 2 infantry".'
unknown_thing: '"{typed}" is not something that can be named here.[ Did you mean {hint}?] You can name: {known}.'
ambiguous_thing: '"{typed}" could be any of these: {known}. Give its full name or its id.'
not_kept_in_a_place: None of that is kept in a place, so name none.
which_land: Say which of the house's lands is meant (in a terminal, with --land).
too_many_units: At most {most} of one kind can be given at once.
no_harbour: Ships need a land by the sea.
no_room_for_gift: There is no room for so many warriors on that hex and those beside it.
no_random_events: This game has no random events to choose from.
no_latecomers: This game has no way to add a seat once it has begun. `sss amend seat` hands over one that exists.
no_free_land: No land is free for another house. `sss amend seat` hands over a seat that exists.
seat_taken: "{name} has the name or the id of someone who is playing. Make a card with another; for a lost key, use `sss amend key`."
join_in_review: The orders for this step are closed. Seat the latecomer once it has been played.
bad_dice: '"{typed}" is not a roll. Write it like 2d6 or d20+3, with at most {dice} dice of 2 to {sides} sides.'
bad_telling: There must be 1 to {limit} characters to tell.
key_in_telling: That text holds a secret key, so it was not told.
reopen_would_undo: The game cannot go back past amendment {number}, which changed who is playing.
replay_after_reopen: The last step was taken back, and is played by `sss resolve` like any other.
blind_correction: A blind campaign's state cannot be corrected by path, since every refusal would give away some of it. Use `give`, `take` and `reopen`.
ambiguous_change: "`{path}=+{value}` could mean either. Write `{path}+={value}` to add, or `{path}={value}` to set."
changed_twice: '"{path}" is changed twice.'
not_a_number: '"{path}" is not a number, so nothing can be added to it.'
approve_after_start: "The card in {number} is in order, but the campaign has started, so approving is not enough. Seat its owner with `sss amend join CARD`, or hand over a seat with `sss amend seat` or `key`."
schedule_date_or_day: "“{value}” is not a deadline. Write, for example, “Friday 20:00”, “20 January”, “2027-01-05 20:00” or “+2 days”."
cause:
  unknown_id: 'nothing has the id "{id}".'
  invariant: "{fault}."
