amend:
  arguments: These are not the arguments that `{act}` takes. See `sss amend --help`.
  no_reason: Say why with --reason; the chronicle will publish it.
  done: The amendment is entry {number} of the record.
  done_before: "This amendment is already the latest entry, so nothing more was done.{again? To make it a second time, give another --reason.|}"
  next: "Next: `sss build`, unless CI publishes the site."
  next_host_key: "Next: give CI the new key with `sss setup --host-key {file}`. Keep a copy of it; the old key is no longer needed."
verify:
  working: Checking the record
  public: The public record holds together. Checked {entries} {entries|entry|entries}, {rolls} open {rolls|roll|rolls} and {envelopes} {envelopes|envelope|envelopes}.
  no_history: This copy lacks the git history, so a step that was taken back would not show. Use a full clone.
  no_key: The secret part was not checked; that takes --host-key, or `sss reveal` at the end.
  replayed: Played {count} {count|entry|entries} again, with the same results and reports.
  not_replayed: "Not replayed, and so not vouched for: {count} {count|entry|entries} written by sss-pages {engine}.{advise? Add --old-engines to replay them with the engine in the campaign's history.|}"
  results_replayed: "Of those, {count} {count|step gives|steps give} the same results under this engine; what players were told was not compared."
  unchecked_receipts: "{count} {count|receipt|receipts} of an earlier engine could not be checked."
  whole: The record is whole.
reveal:
  warning: |-
    This publishes the host key, and cannot be undone. Anyone will be able to read every order ever sent,
    revised ones too, every private report, and all hidden dice and lifespans. Letters stay private.
    If another campaign uses this key, its secrets are exposed as well.
  question: "Publish it? (yes/no) "
  done: "The key and the secret history are published. Next: `sss build`, and `sss verify` for anyone who doubts."
  done_before: The campaign was revealed already.
upgrade:
  changes: "From the next step on, the game plays differently:"
  same: "{^step}: the same result."
  differs: "{^step}: differs at {where}."
  dry_run: Nothing was changed. Run it without --dry-run to upgrade.
  done: "The campaign now runs sss-pages {version}. Next: players who use the command line install it again from engine/."
  nothing: The campaign already runs this engine, sss-pages {version}.
