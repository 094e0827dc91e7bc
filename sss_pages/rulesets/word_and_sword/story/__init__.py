"""What the events amount to in the chronicle, and which are routine."""

from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path

from sss_pages.api import Event, Known, Line, Mark, PublicView, text
from sss_pages.rulesets.shared.threads.deeds import Act, Deed, note
from sss_pages.rulesets.shared.threads.fighting import Feud, Frontier, Quarrels, War
from sss_pages.rulesets.shared.threads.fortunes import Fall, Fortunes, Race, Rise
from sss_pages.rulesets.shared.threads.oaths import Oath, Oaths
from sss_pages.rulesets.shared.threads.places import Ground, Grounds, Raids
from sss_pages.rulesets.shared.threads.teller import WORDS, DeedTeller

# Whether the attacker won.
_BATTLES: Mapping[str, bool | None] = {
    **dict.fromkeys(("battle_won", "assault_won"), True),
    **dict.fromkeys(("battle_lost", "assault_lost"), False),
    **dict.fromkeys(("battle_drawn", "assault_drawn", "volley", "hit_and_run"), None),
}
_BLOWS: Mapping[str, Act] = {
    "captured": "attack",
    "lured": "attack",
    "destroyed": "raid",
    "capital_fell": "take",
    "fort_fell": "take",
}
_AFTERMATH = ("routed", "retreated", "scattered", "promoted", "leader_taken", "leader_slain")
_SUMMED_UP = (
    "built",
    "trained",
    "starving",
    "officer_hired",
    "hired",
    "parley_failed",
    "agreed",
    "fort_built",
)
_ONLY_LISTED = (
    "round_opened", "income", "fed", "gate_repaired", "demolished", "marched", "split", "merged", "healed",
    "reinstated", "offered", "offer_lapsed", "offer_withdrawn", "gate_broken", "leader_saved",
)  # fmt: skip


class Chronicler(DeedTeller):
    word_folders = (WORDS, Path(__file__).parent / "words")
    kinds = (Race, War, Ground, Feud, Oath, Rise, Fall, Frontier)

    def __init__(self) -> None:
        super().__init__(Raids(), Oaths(), Quarrels(4), Grounds(battles=True), Fortunes(2))

    def deeds(self, line: Line, lines: Sequence[Line], known: Known) -> list[Deed]:
        kind, args = line.kind, line.args
        side, foe = args.get("player") or "", args.get("enemy") or ""
        line.place = args.get("at") or line.place
        line.routine = kind in _SUMMED_UP or kind in _ONLY_LISTED
        if kind in _SUMMED_UP:
            count = sum(args["troops"].values()) if kind == "trained" else 1
            line.clause = text(f"sum.{kind}", who=[side], n=count)
        if kind in _BATTLES:
            return [self._battle(line, side, foe)]
        earlier = lines[: lines.index(line)] if kind == "reclaimed" else ()
        if kind == "fort_fell" and _is_capital(line, lines):
            line.routine = True
        elif kind in _BLOWS:
            return [Deed(_BLOWS[kind], side, foe, line.place, won=True)]
        elif kind in _AFTERMATH or (kind == "reclaimed" and any(one.place == line.place for one in earlier)):
            return [Deed("follow", place=line.place if kind == "reclaimed" else "")]
        elif kind in ("raiders", "plundered"):
            return [Deed("attack", "", side, line.place, "bands")]
        elif kind in ("allied", "alliance_ended"):
            return [Deed("swear" if kind == "allied" else "betray", side, args["partner"])]
        elif kind == "eliminated":
            return [Deed("out", side)]
        return []

    def _battle(self, line: Line, side: str, foe: str) -> Deed:
        args = line.args
        dead = args["attacker_dead"], args["defender_dead"]
        for name, force in (("men", "attacker"), ("foe_men", "defender")):
            args[name] = sum(args[force]["args"]["troops"].values())
        args |= {
            "outnumbered": 3 * args["men"] <= 2 * args["foe_men"],
            "stronger": args["men"] >= 2 * args["foe_men"],
        }
        fallen = Counter({side: dead[0]}) + Counter({foe: dead[1]})
        line.retold = True
        if any(dead) and line.kind not in ("volley", "hit_and_run"):
            line.notes.append(note("losses", ours=dead[0], theirs=dead[1]))
        return Deed("attack", side, foe, line.place, "bands", True, _BATTLES[line.kind], fallen)

    def rewind(self, view: PublicView, later: Sequence[Event]) -> PublicView:
        """The last turn of a round also opens the next, with its hunger, mutinies and robbers."""
        marks = view["board"]["marks"]
        standings = view["standings"]
        for event in reversed(later):
            kind, data = event["kind"], event["data"]
            if kind == "raiders":
                marks = [mark for mark in marks if not _is_platoon(mark, data["origin"])]
            elif kind in ("starving", "fed", "deserted"):
                marks = [_as_it_was(mark, event) if _is_platoon(mark, data["at"]) else mark for mark in marks]
            elif kind == "eliminated":
                standings = [
                    {**row, "out": False} if row["player"] == data["player"] else row for row in standings
                ]
        return {**view, "board": {**view["board"], "marks": marks}, "standings": standings}


def _is_capital(fort: Line, lines: Sequence[Line]) -> bool:
    """A capital's fall has an event of its own, next to its fort's."""
    index = lines.index(fort)
    return any(
        one.kind == "capital_fell" and one.args["at"] == fort.place
        for one in lines[max(0, index - 1) : index + 2]
    )


def _is_platoon(mark: Mark, place: str) -> bool:
    return mark["place"] == place and "count" in mark


def _as_it_was(mark: Mark, event: Event) -> Mark:
    label = {**mark["text"]["args"], "hungry": event["kind"] != "starving"}
    label.pop("hostile", None)
    return {**mark, "owner": event["data"]["player"], "text": {**mark["text"], "args": label}}
