bad_reason: An amendment needs a reason of 1 to {limit} characters, with no key in it. It will be public.
already_revealed: The host key is public, so the record can no longer be amended.
already_paused: The campaign is paused already.
not_paused: The campaign is not paused.
deadline_in_past: That deadline has passed. To resolve now, run `sss resolve --force`.
no_such_seat: 'Nobody here is called "{typed}". The seats are: {seats}.'
no_such_temper: 'There is no bot "{typed}". Choose from: {tempers}.'
key_not_new: This key is or was in use in this campaign. Make a new one.
host_key_in_ci: The new host key would be lost with this run. Replace it from your own machine.
nothing_to_set_aside: "{player} has no envelope waiting and no repeating order."
bad_change: '"{typed}" is not a change. Write PATH=VALUE, PATH+=NUMBER or PATH-=NUMBER; `sss amend show` lists the paths.'
no_such_path: The state has no "{path}". `sss amend show` prints it.
nothing_changed: This would change nothing.
unplayable_state: "The game cannot be played on from there, so nothing was changed.[ The cause: {cause}] `sss amend show` prints the state."
replay_failed: The step failed when played again, so nothing was changed.
replay_would_undo: Playing the step again would undo amendment {number}. To play it from a corrected state, run `sss amend reopen`, make the correction, and then `sss resolve --force`.
nothing_to_replay: No step has been played yet.
not_over: The campaign is not over, and its key would give away every secret. End it first with `sss amend end`.
not_confirmed: Nothing was published. Answer yes, or add --yes.
upgrade_differs: This engine plays those steps otherwise. Published rounds stay as they are; to play on under the new rules, add --yes.
entry_differs: "Entry {number} (round {round}) fails: {what}"
record_differs: "The record fails: {what}"
needs_upgrade: This campaign runs sss-pages {engine}, and this is {ours} or a later version of its game, which might play it otherwise. Nothing was written. To move the campaign, run `sss upgrade`; to stay, install the engine from its engine/ folder.
edited_entry: This file is no longer as the host signed it. Restore it with `git checkout`; to change a deadline or anything else, use `sss amend`.
engine_not_released: The campaign's history does not hold sss-pages {engine} exactly as it was released, so that code was not run. Use a full clone; if this is one, those entries were written by a changed engine.
old_engine_failed: sss-pages {engine} could not replay its entries. Either they are damaged, or it lacks a package. Release 1.0.0 needs rapidfuzz, which the extra old-engines installs (pip install "./engine[old-engines]"). A game that is not built in needs that game's package of the time.
