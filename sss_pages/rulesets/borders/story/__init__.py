"""What the events amount to in the chronicle, and which are routine. The sides are the factions."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from sss_pages.api import Known, Line, text
from sss_pages.rulesets.shared.threads.deeds import Deed
from sss_pages.rulesets.shared.threads.fighting import Quarrels, War
from sss_pages.rulesets.shared.threads.fortunes import Fall, Fortunes, Race, Rise
from sss_pages.rulesets.shared.threads.places import Ground, Grounds
from sss_pages.rulesets.shared.threads.teller import WORDS, DeedTeller

# Whether the attacker won.
_BATTLES: Mapping[str, bool | None] = {"battle_won": True, "battle_held": False, "battle_drawn": None}
_AFTERMATH = ("helping_hand", "rapid_advance", "no_pursuit", "pushed_back", "stood_fast", "battle_unplayed")
_SUMMED_UP = ("barricaded", "passed", "moved")
_ONLY_LISTED = ("initiative", "advanced", "report_lone")


class Chronicler(DeedTeller):
    word_folders = (WORDS, Path(__file__).parent / "words")
    kinds = (Race, War, Ground, Rise, Fall)

    def __init__(self) -> None:
        super().__init__(Quarrels(3), Grounds(battles=True), Fortunes(3))
        self.teams: dict[str, str] = {}
        self.dusk: list[Line] = []

    def hear(self, lines: Sequence[Line], known: Known) -> None:
        self.teams.update((row["player"], row["team"]) for row in known.standings if "team" in row)
        self.dusk = [line for line in lines if line.kind == "dusk"]
        super().hear(lines, known)

    def close_round(self, known: Known) -> list[Line]:
        remarks = super().close_round(known)
        for line in self.dusk:
            line.routine = any(remark.kind == "lead_taken" for remark in remarks)
        return remarks

    def deeds(self, line: Line, lines: Sequence[Line], known: Known) -> list[Deed]:
        kind, args = line.kind, line.args
        line.place = place = args.get("plot", "")
        line.routine = kind in (*_SUMMED_UP, *_ONLY_LISTED, "report_invented")
        if kind == "faction_formed":
            self.teams.update(dict.fromkeys(args["players"], args["faction"]))
        elif kind in _SUMMED_UP:
            line.clause = text(f"sum.{kind}", who=[args["player"]])
        elif kind == "report_invented":
            line.clause = text("sum.invented", battles=list(args["battles"]))
        elif kind in (*_BATTLES, "battle_declared", "overrun"):
            sides = self.teams[args["attacker"]], self.teams[args["defender"]]
            return [Deed("attack", *sides, place, fought=kind in _BATTLES, won=_BATTLES.get(kind))]
        elif kind == "battle_conceded":
            return [
                Deed(
                    "attack",
                    self.teams[args["winner"]],
                    self.teams[args["loser"]],
                    place,
                    fought=True,
                    won=True,
                )
            ]
        elif kind in _AFTERMATH:
            return [Deed("follow")]
        elif kind in ("captured", "won_plot", "seized", "home_captured"):
            former = self.teams.get(known.owners.get(place, ""), "")
            if kind == "captured":
                line.routine = True
                line.clause = text("sum.captured", who=[text("sum.claim", player=args["player"], plot=place)])
            follows = [Deed("follow", place=place)] if kind == "won_plot" else []
            return [*follows, Deed("take", args["faction"], former, place)]
        return []
