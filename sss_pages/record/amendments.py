"""What each amendment does in public: to the clock, the seats and the rules in force."""

from datetime import datetime, timedelta

from ..kernel.grammar import fold
from ..kernel.problems import refusal
from ..kernel.ruleset import Ending
from ..kernel.text import text
from ..kernel.views import paragraph
from . import commands
from .drafting import Draft
from .entries import Entry, Particulars, PublicKeys, SeatRecord, timestamp
from .facts import ATTENDANCE_EVENTS
from .inputs import awaited, latest_good, replayable
from .pinned import config_holder
from .released import is_later
from .reopening import reopen
from .rolling import roll
from .rule_changes import changed_numbers
from .timeline import Timeline, mark_as_replacing


def amend(draft: Draft, timeline: Timeline, command: commands.Amendment) -> None:
    particulars = _carry_out(draft, timeline, command)
    assert draft.entry["kind"] == "amendment"
    draft.entry["amendment"] = {"act": command.name, "reason": command.reason, **particulars}
    if isinstance(command, commands.Tell):
        draft.tell("master_post", text=commands.tidied(command.text))
        return
    told = draft.tell("amended", act=text(f"act.{command.name}", **particulars), reason=command.reason)
    changes = [text(f"change.{change}") for change in particulars.get("changes", ())]
    if changes:
        told["details"] = [paragraph(change) for change in changes]
    for player in draft.entry["seats"] if command.needs_reason else ():
        for note in [text("event.amended", **told["data"]), *changes]:
            draft.note(player, note)


def _carry_out(draft: Draft, timeline: Timeline, command: commands.Amendment) -> Particulars:
    entry = draft.entry
    match command:
        case commands.Pause():
            if entry["paused"]:
                raise refusal("already_paused")
            entry["paused"] = True
            return {}
        case commands.Resume():
            if not entry["paused"]:
                raise refusal("not_paused")
            entry["paused"] = False
            return _set_deadline(draft, max(draft.occasion.deadline, _deadline(draft)))
        case commands.MoveDeadline():
            return _move_deadline(draft, command)
        case commands.End():
            draft.end(Ending(entry["round"], command.winners, "organiser"))
            draft.tell(
                "ended", winners=command.winners, how=text("ending.organiser", winners=command.winners)
            )
            return {"winners": command.winners}
        case commands.HandToPlayer():
            _give_keys(draft, command.player, command.keys)
            seat = entry["seats"][command.player]
            before = seat["name"]
            seat["name"], seat["login"], seat["bot"], seat["streak"] = command.newcomer, command.login, "", 0
            if entry["format"] > 1:
                seat["misses"] = 0
            told: Particulars = {"player": command.player, "name": command.newcomer, "before": before}
            seat.pop("by_master", None)
            if command.master_deputy:
                seat["bot"], seat["by_master"], told["by_master"] = command.master_deputy, True, True
            return told
        case commands.HandToBot():
            _give_keys(draft, command.player, command.keys)
            seat = entry["seats"][command.player]
            seat["login"], seat["bot"], seat["streak"] = "", command.temper, 0
            seat.pop("by_master", None)
            return {"player": command.player}
        case commands.ReplaceKey():
            _give_keys(draft, command.player, command.keys)
            return {"player": command.player}
        case commands.SetAside():
            item = latest_good(entry, draft.occasion.inbox, command.player)
            draft.void([item.digest] if item else [])
            draft.note(command.player, text("report.order_voided" if item else "report.repeating_voided"))
            return {"player": command.player}
        case commands.ReplaceHostKey():
            _require_new(draft, command.host)
            entry["host"], entry["seed_hash"] = command.host, draft.facts.seed_hash
            if entry["next"]:
                draft.step["commitment"] = draft.facts.commitment(draft.step["step"])
            return {"handover": command.handover}
        case commands.ReplaceMasterKey():
            _require_new(draft, command.keys)
            entry["master"] = {**command.keys, "blind": "master" in entry and entry["master"]["blind"]}
            return {}
        case commands.HideSpeech():
            is_picture = command.speech.startswith(commands.PICTURE_MARK)
            return {"speech": command.speech, **({"picture": True} if is_picture else {})}
        case commands.Correct():
            draft.show_game()
            draft.reopen(draft.step["step"])
            return {}
        case commands.ChangeRules():
            return _change_rules(draft, timeline, command)
        case commands.Replay():
            return _replay(draft, timeline)
        case commands.Upgrade():
            return _upgrade(draft)
        case commands.Reopen():
            return reopen(draft, timeline)
        case commands.Review():
            return _hold_for_review(draft, command)
        case commands.Tell() | commands.TellSecret():
            return {}
        case commands.Gift():
            draft.show_game()
            draft.ask_to_look_again(command.player)
            return {"player": command.player, "publicly": command.publicly, **draft.facts.particulars}
        case commands.Roll():
            return roll(draft, timeline.latest, command.dice)
        case commands.NameEvent():
            return draft.facts.particulars
        case commands.Join() | commands.JoinBot():
            return _join(draft, command)
    raise TypeError(command.name)


def _hold_for_review(draft: Draft, command: commands.Review) -> Particulars:
    occasion, step = draft.occasion, draft.step
    if not occasion.review or "review" in step or draft.entry["paused"]:
        raise refusal("nothing_changed")
    came = sorted(item.digest for item in awaited(draft.entry, occasion.inbox) if not item.fault)
    step["review"] = {"envelopes": came, "outage": command.outage}
    return _set_deadline(draft, occasion.time + occasion.review)


def require_room_for(entry: Entry, command: commands.Latecomer) -> None:
    if entry["next"] and "review" in entry["next"]:
        raise refusal("join_in_review")
    taken = {fold(word) for player, seat in entry["seats"].items() for word in (player, seat["name"])}
    if taken & {fold(command.player), fold(command.newcomer)}:
        raise refusal("seat_taken", name=command.newcomer)


def _join(draft: Draft, command: commands.Join | commands.JoinBot) -> Particulars:
    require_room_for(draft.entry, command)
    _require_new(draft, command.keys)
    login, portrait = (command.login, command.portrait) if isinstance(command, commands.Join) else ("", "")
    seat: SeatRecord = {
        "name": command.newcomer,
        "keys": command.keys,
        "login": login,
        "portrait": portrait,
        "bot": command.bot,
        "misses": 0,
        "streak": 0,
    }
    draft.entry["seats"][command.player] = seat
    told: Particulars = {"player": command.player, "name": command.newcomer, **draft.facts.particulars}
    if isinstance(command, commands.Join) and command.master_deputy:
        seat["by_master"] = told["by_master"] = True
    deadline = draft.step["deadline"]
    draft.show_game()
    draft.open_step(draft.step["step"])
    # A person needs a whole period to create a lord.
    is_awaited = isinstance(command, commands.Join)
    draft.step["deadline"] = max(deadline, draft.step["deadline"]) if is_awaited else deadline
    return told


def _deadline(draft: Draft) -> datetime:
    return datetime.fromisoformat(draft.step["deadline"])


def _set_deadline(draft: Draft, moment: datetime) -> Particulars:
    draft.step["deadline"] = timestamp(moment)
    return {"deadline": draft.occasion.local(moment)}


def _move_deadline(draft: Draft, command: commands.MoveDeadline) -> Particulars:
    now = draft.occasion.time
    later = max(_deadline(draft), now) + timedelta(seconds=command.by)
    moment = datetime.fromisoformat(command.to) if command.to else later
    if moment <= now:
        raise refusal("deadline_in_past")
    return _set_deadline(draft, moment)


def _require_new(draft: Draft, keys: PublicKeys) -> None:
    in_use = [draft.entry["host"], *(seat["keys"] for seat in draft.entry["seats"].values())]
    in_use += [draft.entry["master"]] if "master" in draft.entry else []
    if any(keys["age"] == other["age"] for other in in_use):
        raise refusal("key_not_new")


def _give_keys(draft: Draft, player: str, keys: PublicKeys) -> None:
    _require_new(draft, keys)
    draft.void(draft.waiting(player))
    draft.entry["seats"][player]["keys"] = keys


def _change_rules(draft: Draft, timeline: Timeline, command: commands.ChangeRules) -> Particulars:
    changed = [path for path, digest in command.inputs.items() if digest != draft.entry["inputs"][path]]
    if not changed:
        raise refusal("nothing_changed")
    draft.entry["inputs"] |= command.inputs
    draft.pin_rules()
    draft.show_game()
    draft.reopen(draft.step["step"])
    if draft.entry["format"] == 1:
        return {"files": changed}
    return {
        "files": changed,
        "numbers": changed_numbers(config_holder(timeline)["config"], draft.entry["config"]),
    }


def _replay(draft: Draft, timeline: Timeline) -> Particulars:
    last = replayable(timeline)
    step = timeline.played_from(last)["next"]
    assert step and draft.entry["kind"] == "amendment"
    mark_as_replacing(draft.entry, last)
    draft.entry["round"], draft.entry["title"] = last["round"], last["title"]
    draft.enter_play()
    draft.entry["events"] += [event for event in last["events"] if event["kind"] in ATTENDANCE_EVENTS]
    draft.reopen(step["step"] + 1)
    return {"step": last["title"]}


def _upgrade(draft: Draft) -> Particulars:
    entry, facts = draft.entry, draft.facts
    before, rules_before = entry["engine"], entry["rules_version"]
    if is_later(before, facts.engine) or rules_before > facts.rules_version or entry["format"] > facts.format:
        raise refusal("newer_record", engine=before)
    entry["format"], entry["engine"], entry["rules_version"] = facts.format, facts.engine, facts.rules_version
    if entry["format"] > 1:
        draft.pin_rules()
    draft.show_game()
    if rules_before == facts.rules_version:
        return {"before": before, "after": facts.engine}
    if entry["next"]:
        draft.reopen(draft.step["step"])
    return {"before": before, "after": facts.engine, "changes": facts.changes}
