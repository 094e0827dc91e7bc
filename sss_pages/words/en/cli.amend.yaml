amend:
  arguments: These are not the arguments that `{act}` takes. See `sss amend --help`.
  no_reason: Say why with --reason; the chronicle will publish it.
  done: The amendment is entry {number} of the record.
  done_before: This amendment is already the latest entry, so nothing more was done.
  next: "Next: `sss build`, unless CI publishes the site."
  next_host_key: "Next: give CI the new key with `sss setup --host-key {file}`. Keep a copy of it; the old key is no longer needed."
verify:
  working: Checking the record
  public: The record is whole. Checked {entries} {entries|entry|entries}, {rolls} open {rolls|roll|rolls} and {envelopes} {envelopes|envelope|envelopes}.
  no_key: The secret part was not checked; that takes --host-key, or `sss reveal` at the end.
  replayed: Played {count} {count|entry|entries} again, with the same results.
  other_rules: "{numbers|Entry|Entries} {numbers} {numbers|was|were} played under other rules. To replay {numbers|it|them}, use sss-pages {engine}: the campaign's git history holds it in engine/."
reveal:
  warning: |-
    This publishes the host key, and cannot be undone. Anyone will be able to read every order ever sent,
    revised ones too, every private report, and all hidden dice and lifespans. Letters stay private.
    If another campaign uses this key, its secrets are exposed as well.
  question: "Publish it? (yes/no) "
  done: "The key and the secret history are published. Next: `sss build`, and `sss verify` for anyone who doubts."
  done_before: The campaign was revealed already.
upgrade:
  same: "{^step}: the same result."
  differs: "{^step}: differs at {where}."
  dry_run: Nothing was changed. Run it without --dry-run to upgrade.
  done: "The campaign now runs sss-pages {version}. Next: players who use the command line install it again from engine/."
  nothing: The campaign already runs this engine, sss-pages {version}.
