no_master: This campaign has no master's key. Give it one with `sss amend master-key FILE`.
wrong_master_key: This is not the master's key. A player's key and the host key sign no commands; for the host key, write --host-key.
no_such_card: 'No card of "{typed}" is waiting, and there is no such file.[ There are: {cards}.]'
which_card: 'Several cards answer to "{typed}": {cards}. Name one by the last six letters of its key.'
command_forged: It was not signed with the present master's key.
command_stale: The game has moved on since this command was sealed, so nothing was done. Look at how things stand now, and give it again if it is still wanted.
command_unreadable: The command could not be opened. The host key may have changed since it was sealed. Reload the desk, and give it again.
command_unknown: The campaign's engine knows no act "{act}".
command_fields: "These parts of the command are missing, unknown or of the wrong kind: {fields}."
command_repeated: The latest entry is this very act, so it was not made twice.
command_needs_card: This needs one player's card, whole and unchanged.
command_needs_host_key: The master's key can neither show the secret state nor replace the host key. Use --host-key. In a blind campaign the players replace it, with `sss recover`.
command_no_preview: This act has no preview.
command_failed: The engine failed on this command, and nothing was changed.
command_refused_blindly: The game as it stands does not allow this. The campaign is blind, and the cause could give away a secret.
card_not_taken: "{why}"
roster_changed: "The players are no longer those you saw, so the campaign was not started. Now enrolled: {players}."
rules_not_pushed: The repository's map.yaml and rules.yaml are not those that the command names. Push them, and give it again.
step_not_played: No step was played. The campaign has not started, is paused or over, or the engine failed; `sss status` says which.
master_key_as_player: This is the master's key. A master who plays needs another for their seat.
not_public_keys: Here the master's key is given as its two public parts. `sss amend master-key FILE`, run on your own machine, prints them.
master_key_by_workflow: "To replace the master's key, give the old one as --key. If it is lost, start the repository's Amend workflow with the act master-key and these arguments, which are public: {age} {sign}"
host_engine_differs: The repository holds sss-pages {engine}, but the machine with the host key runs {ours}. Install the same there, and upgrade again.
blind_no_host_key: This campaign is blind, so only its CI has the host key. Give the master's key as --key. If CI has lost the secret {variable}, the players restore it with `sss share` and `sss recover`.
not_blind: This campaign has no shares of its host key. Only a blind one deals them, at its start.
no_share: This key has no share. Give your present player's key; if the seat is new, run `git pull` first.
no_shares: "There is no whole share here. A share is 33 English words, as `sss share` or the desk gives them.{damaged? Some words look like one, with a word missing, mistyped or out of place.|}"
too_few_shares: "Good shares here: {count}. It takes {needed}.{damaged? Another has a word missing, mistyped or out of place.|}{mixed? Some were dealt before a seat or a key changed, and do not fit the rest; let everyone fetch theirs anew.|}"
shares_outdated: These shares do not give the present host key. They are of an earlier one, or of another campaign. Let everyone fetch theirs anew.
shares_as_arguments: Put the shares in a file and name that, so that they stay out of the terminal's history.
