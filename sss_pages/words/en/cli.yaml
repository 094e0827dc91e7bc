scenario:
  total: "{passed} passed, {failed} failed"
init:
  new_key: The host key is in {file}. Keep it secret and keep a copy, because the campaign cannot go on without it.
  old_key: Using the host key in {file}.
  done: |-
    Created the campaign in {folder}. Next:
      1. Set the title and schedule in campaign/campaign.yaml.
      2. In that folder, run `sss setup https://github.com/YOU/NAME --host-key {key}`. It makes the repository and the site. (Skip this to play without a forge.)
      3. Players join on the site, or with `sss join NAME --key FILE`.
      4. Run `sss start --host-key {key}`.
join:
  new_key: Your key is in {file}. Keep it secret and keep a copy, because it is your seat.
  done: |-
    {name} is enrolled as "{player}". The card {card} is committed.
    Next: push it, or if you cannot, send it with `sss submit {card} --key {key}`. Once the campaign starts, run `sss draft --key {key}`.
  late: The campaign has already started. Give your card, {card}, to the organiser, who can hand you a seat or replace your key with `sss amend`.
start:
  done: The campaign has started with {count} {count|player|players}.
  next: "Next: players run `sss draft`, or open the desk on the site."
status:
  enrolling: "The campaign is enrolling. Players so far: {players}."
  open: "{step}. Orders are due by {deadline}."
  overdue: "{step}. The deadline, {deadline}, has passed."
  stalled: "{step}. The step could not be resolved; the deadline was {deadline}."
  paused: "{step}. The campaign is paused."
  over: The campaign is over. {how}
  no_failure: No failure is recorded for the open step.
  seat:
    line: "  {name} ({player}): {state}[; {misses} missed]"
    final: sent, final
    sent: sent
    bot: played by a bot
    missing: nothing sent
    away: away
  next:
    enrolling: "Next: players run `sss join`, then the organiser runs `sss start`."
    open: "Next: players run `sss draft`, then `sss submit` or `sss seal`."
    due: "Next: everyone has answered, so `sss resolve` will play the step."
    overdue: "Next: `sss resolve`. If CI should have done it, `sss doctor` says why it has not."
    stalled: "Next: the organiser reads the details with `sss status --failure --host-key FILE`."
    paused: "Next: the organiser runs `sss amend resume`."
    over: "Next: `sss reveal` adds the secret history to the site."
resolve:
  done: "Resolved: {step}."
  would: "Would resolve: {step}. Nothing was written."
  not_due: The step is not due yet. `sss resolve --force` plays it now.
  next: "Next: `sss build` for the site; players run `sss report`."
check:
  policy: Standing order — {policy}
  speech: Speech — {start}
  letter: Letter — to {to}
  cancel: Stops repeating — {numbers}
  nothing: There are no orders here, so only standing orders will apply.
  faulty: Mend the errors and check again.
  sound: "The orders are sound. Next: `sss submit {file} --key {key}`, or `sss seal` if you commit directly."
seal:
  faulty: Nothing was sent or sealed. Mend the errors and try again.
  may_drop: To seal only the sound lines, add --drop-faulty.
  dropped: "The lines with errors are dropped. Only this is sealed:{kept}"
  long: These orders are long, so they are padded to {size} KiB instead of {usual}. Others can see that, and nothing more.
  next: "Sealed and committed. Next: push, if the campaign has a remote. Seal again to revise."
draft:
  title: "{^step}: the orders of {name}, due by {deadline}."
  ahead: The orders of {name} for {slot}, sent ahead of their turn.
  next: "Next: save this outside the repository, edit it, and run `sss check FILE --key {key}`."
demo:
  playing: The bots are playing
  building: Building the site
  done: |-
    The campaign is in {folder}, and its site in site/ there.
    To see it as a player: sss report -C {folder} --key {key}
