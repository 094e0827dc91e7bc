"""Taking the last step back: which entries that voids, and what becomes of the orders that were sent."""

from ..kernel.problems import refusal
from ..kernel.text import text
from .drafting import Draft
from .entries import Entry, Particulars, act_of
from .inputs import CHANGE_THE_GAME, CHANGE_WHO_PLAYS
from .timeline import Timeline, mark_as_voiding, plays_a_step


def taken_back(timeline: Timeline) -> list[Entry]:
    """The last entry that played a step, then those that have changed the game since. Raises `Refused`."""
    later: list[Entry] = []
    for entry in timeline.counting():
        if plays_a_step(entry):
            return [entry, *reversed(later)]
        if act_of(entry) in CHANGE_WHO_PLAYS:
            raise refusal("reopen_would_undo", number=entry["number"])
        if act_of(entry) in CHANGE_THE_GAME:
            later.append(entry)
    raise refusal("nothing_to_replay")


def reopen(draft: Draft, timeline: Timeline) -> Particulars:
    entry, (last, *undone) = draft.entry, taken_back(timeline)
    base = timeline.played_from(last)
    assert entry["kind"] == "amendment" and base["next"]
    mark_as_voiding(entry, [last, *undone])
    steps = [step for step in (base["next"], entry["next"]) if step]
    # Orders for the step after it wait too, until that step opens again.
    standing = {use["sha256"] for use in last["envelopes"]} | {*draft.waiting(*entry["seats"])}
    standing.update(digest for step in steps for digest in step.get("taken_back", ()))
    void = [digest for step in steps for digest in step.get("void", ())]
    # A number that no step has had selects dice that nobody has seen.
    numbers = (earlier["next"]["step"] for earlier in timeline.backwards() if earlier["next"])
    entry["next"] = None
    draft.show_game()
    draft.open_step(next(numbers) + 1)
    draft.step["taken_back"] = sorted(standing)
    draft.void(void)
    entry["round"], entry["title"] = draft.step["round"], draft.step["title"]
    for player, before in base["seats"].items():
        seat = entry["seats"][player]
        seat["misses"] = min(seat["misses"], before["misses"])
        if seat["keys"] == before["keys"]:
            seat["streak"] = before["streak"]
    for use in last["envelopes"]:
        if use["status"] == "used":
            draft.note(use["player"], text("report.taken_back"))
    return {"step": last["title"], "undone": len(undone)}
