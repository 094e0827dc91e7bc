sent: "The {preview?question|command} is sealed and sent. The next run of `sss resolve` answers it; on a forge that takes a minute or two. See the answer with `sss master --key FILE`."
line: Send this line as you would send orders. It is good until the game moves on.
cannot_push: You may not push to this repository. Add --line, and send the line as you would send orders.
applicant: "Waits for your word: {name} ({id}, key …{mark}[, @{login}])."
verdict:
  waiting: "{act}: not answered yet."
  done: "{act}: done."
  previewed: "{act}: a preview; nothing was changed."
  refused: "{act}: refused."
answered: "Answered {count} {count|command|commands} of the master's."
entry_made: It is entry {number} of the record.
would_work: As things stand, this would be accepted.
blind_preview: Nothing public stands in its way. The campaign is blind, so a preview says no more.
rehearsed: "Played the last {count} {count|step|steps} again on the new engine.[ Came out otherwise: {differing}. Published rounds stay as they are.]"
approved: "{player} is enrolled.{portrait? The portrait will be added if the card came by pull request or issue, or is sent again.|}"
refused_card: The card of {player} is turned away.
revealed: The host key and the secret history are published.
new_key: Wrote the master's key to {file}. Keep it secret, and keep a copy.
key_set: The campaign has its master's key. Give it as --key, or sign in with it at the master's desk.
verified: "The master's signature is good on {count} {count|entry|entries}."
upgrade_sent: Pushed sss-pages {version}. In a running game the next `sss resolve` moves the record to it; `sss master` shows the answer.
share: "Any {needed} of the {holders} {holders|share|shares} open every secret of the campaign. Yours:"
recovered: "The host key is replaced, {file?and the new one is in the file you named|and only the forge has the new one}. The players have new shares. Delete the old ones: they still open the past."
recovered_reason: "The players recovered the host key from their shares. {kept?A person now holds the new one.|The new one went straight to the forge.}"
code:
  none: The engine and the workflows were never changed outside an upgrade.
  outside: "Changed outside an upgrade, in commit {commit} of {date}: {paths}[ and {more} more]. Code that was changed so could have read the host key or the players' keys."
  same: "{upgrade?The upgrade|The founding} of {date} brought in sss-pages {version}, exactly as this sss has it."
  differs: "{upgrade?The upgrade|The founding} of {date} (commit {commit}) brought in sss-pages {version}, but not as this sss has it: {paths}[ and {more} more]."
  other: "{upgrade?The upgrade|The founding} of {date} (commit {commit}) brought in sss-pages {version}, which was not compared with its release."
