"""What the events amount to in the chronicle, and which are routine."""

from collections.abc import Sequence
from itertools import takewhile
from pathlib import Path

from sss_pages.api import Event, Known, Line, Text, Thread, text
from sss_pages.rulesets.shared.threads.deeds import Deed, note
from sss_pages.rulesets.shared.threads.fighting import Feud, Frontier, Quarrels, War
from sss_pages.rulesets.shared.threads.fortunes import Fall, Fortunes, Race, Rise
from sss_pages.rulesets.shared.threads.oaths import Oath, Oaths
from sss_pages.rulesets.shared.threads.places import Ground, Grounds, Raids
from sss_pages.rulesets.shared.threads.teller import WORDS, DeedTeller

_DECLARED = ("battle_declared", "neutrals_attacked", "ambushed")
_RESULTS = (
    "battle_won", "battle_held", "battle_drawn", "battle_conceded", "wipeout", "duel_won", "neutrals_won",
    "neutrals_beaten", "sabotage_won", "sabotage_foiled", "battle_unplayed",
)  # fmt: skip
_AFTERMATH = ("character_killed", "hero_captured", "depot_burnt", "hangar_wrecked")
# Kind -> the clause that sums it up, and the field that the clause lists.
_SUMMED_UP = {
    **dict.fromkeys(("character_wounded", "character_maimed"), ("wounded", "unit")),
    "claimed": ("claimed", "player"),
    "fortified": ("fortified", "player"),
    "plundered": ("plundered", "province"),
    "squad_named": ("named", "unit"),
    "medal": ("medal", "unit"),
    "took_command": ("command", "unit"),
}
_ONLY_LISTED = (
    "marched", "attacks_met", "retreated", "province_damaged", "casualties", "no_casualties",
    "character_unhurt", "character_scarred", "injury_cancelled", "trained", "learned", "squad_honoured",
    "story_told", "summary", "report_lone", "report_refused",
)  # fmt: skip
_REVEALED = ("alliance", "neutrality", "alliance_upgraded", "secret_enmity", "lent", "gift", "handed_over")


class Chronicler(DeedTeller):
    word_folders = (WORDS, Path(__file__).parent / "words")
    kinds = (Race, War, Ground, Feud, Oath, Rise, Fall, Frontier)

    def __init__(self) -> None:
        super().__init__(Raids(), Oaths(), Quarrels(3), Grounds(battles=True), Fortunes(3))
        self.armies: list[str] = []

    def hear(self, lines: Sequence[Line], known: Known) -> None:
        super().hear(lines, known)
        for index, line in enumerate(lines):
            here = [one for one in lines if one.place == line.place and one.home and not one.routine]
            if line.kind == "conquered" and (
                battles := [one for one in here if one in lines[:index] and one.kind in _RESULTS]
            ):
                line.home = battles[-1].home
            elif line.kind == "no_garrison":
                line.home = next((one.home for one in here if one in lines[index:]), None)
            elif line.kind in (*_DECLARED, "sabotage_declared") and (result := _result_of(line, lines)):
                for thread in result.threads:
                    thread.add(line)

    def deeds(self, line: Line, lines: Sequence[Line], known: Known) -> list[Deed]:
        kind, args = line.kind, line.args
        side, foe = args.get("player", ""), args.get("other") or ""
        line.place = args.get("province", "")
        line.routine = kind in _SUMMED_UP or kind in _ONLY_LISTED or kind == "report_invented"
        if kind in _SUMMED_UP:
            clause, field = _SUMMED_UP[kind]
            line.clause = text(f"sum.{clause}", who=[args[field]])
            return [Deed("take", side, place=line.place)] if kind == "claimed" else []
        if kind == "report_invented":
            line.clause = text("sum.invented", battles=list(args["battles"]))
        elif kind == "army_landed":
            self.armies.append(side)
        elif kind in (*_DECLARED, "sabotage_declared"):
            line.routine = _result_of(line, lines) is not None
            if kind == "battle_declared" and not line.routine:
                return [Deed("attack", side, args["defenders"][0], line.place)]
        elif kind in _RESULTS:
            return _battle(line, lines, known.owners.get(line.place, ""))
        elif kind == "conquered":
            return [Deed("follow", place=line.place), Deed("take", side, foe, line.place)]
        elif kind == "conquered_jointly":  # Its owner loses it, though nobody gains it.
            return [
                Deed("follow", place=line.place),
                Deed("take", "", known.owners.get(line.place, ""), line.place),
            ]
        elif kind in _AFTERMATH:
            return [Deed("follow")]
        elif kind in ("alliance", "neutrality", "alliance_upgraded"):
            sworn = (set(one.args["parties"]) for one in lines if one.kind == "treaty_sworn")
            line.routine = kind == "neutrality" and {side, foe} in sworn
            return [Deed("swear", side, foe)]
        elif kind in ("betrayal", "red_border_crossed"):
            return [Deed("betray", side, foe)]
        elif kind == "alliance_broken":
            return [Deed("part", side, foe)]
        elif kind == "enmity":
            return [Deed("part", side, foe), Deed("attack", side, foe)]
        elif kind.startswith("eliminated_"):
            return [Deed("out", side)]
        return []

    def footnote(self, lines: Sequence[Line], known: Known) -> Text | None:
        armies = [text("cast.army", player=player) for player in self.armies]
        return text("cast.all", armies=armies) if armies else None

    def reveal(self, secret: Event, known: Known) -> tuple[Text, list[Thread]] | None:
        if secret["kind"] not in _REVEALED:
            return super().reveal(secret, known)
        data, readers = secret["data"], secret.get("to", [])
        threads = self.between(known, *readers, data["player"], data.get("other", ""))
        return text(f"revealed.{secret['kind']}", **data, reader=next(iter(readers), "")), threads


def _result_of(declared: Line, lines: Sequence[Line]) -> Line | None:
    results = (line for line in lines[lines.index(declared) :] if line.kind in _RESULTS)
    if declared.kind == "sabotage_declared":  # It has no number.
        side = declared.args["player"]
        raids = (
            line for line in results if line.kind.startswith("sabotage") and line.place == declared.place
        )
        return next((line for line in raids if side in (*line.args["winners"], *line.args["losers"])), None)
    return next((line for line in results if line.args["battle"] == declared.args["battle"]), None)


def _battle(line: Line, lines: Sequence[Line], owner: str) -> list[Deed]:
    """Between the first who attacked and the owner, or else the first of their enemies."""
    kind, args, index = line.kind, line.args, lines.index(line)
    if kind == "battle_unplayed":
        return []
    declared = next(
        (one for one in lines[:index] if one.kind in _DECLARED and one.args["battle"] == args["battle"]), None
    )
    winners, losers = args.get("winners", []), args.get("losers", [])
    everyone = args.get("players") or [*winners, *losers]
    side = declared.args["player"] if declared else (losers if kind == "sabotage_foiled" else everyone)[0]
    side = side if side in everyone else everyone[0]
    friends = winners if side in winners else declared.args.get("attackers", [side]) if declared else [side]
    foes = winners if side in losers else [player for player in everyone if player not in friends]
    foe = owner if owner in foes else next(iter(foes), "")
    args["rivals"] = bool(foe)
    sequel = takewhile(lambda one: one.kind not in _RESULTS, lines[index + 1 :])
    dead = {one.args["player"]: one.args["dead"] for one in sequel if one.kind == "casualties"}
    if len(winners) == len(losers) == 1 and dead.keys() == {*winners, *losers}:
        line.notes.append(note("losses", victors=dead[winners[0]], beaten=dead[losers[0]]))
    elif dead:
        line.notes.append(note("dead", dead=[text("cast.dead", player=one, n=n) for one, n in dead.items()]))
    args["ambush"] = declared is not None and declared.kind == "ambushed"
    is_raid = kind.startswith("sabotage")
    deed = Deed("raid" if is_raid else "attack", side, foe, line.place, "neutrals")
    deed.fought = not is_raid and kind != "battle_conceded"
    deed.won = None if kind == "battle_drawn" else side in winners
    deed.dead = dead
    return [deed]
