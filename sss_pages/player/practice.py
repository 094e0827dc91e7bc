"""A practice game: a campaign kept in memory, in which one person plays against bots. It needs no key."""

import base64
import json
import random
import zlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import cache, partial
from typing import Any

from .. import __version__
from ..kernel.events import Event
from ..kernel.nodes import node_of
from ..kernel.orders import order_file
from ..kernel.problems import Refused, refusal
from ..kernel.ruleset import AnyRuleset
from ..kernel.text import LANGUAGES, Lang, Names
from ..play.game import Game
from ..record.abridging import in_full
from ..record.applying import Applied, apply
from ..record.commands import Command, Play, Start, WrittenRules
from ..record.entries import Config, Entry, PublicKeys, SeatRecord, as_stored, canonical_json, sha256
from ..record.facts import ATTENDANCE_EVENTS
from ..record.inputs import Arrival, Occasion, Past
from ..record.pinned import pin
from ..record.private import Hidden, Report
from ..record.secret_half import game_at
from ..record.timeline import Timeline
from ..words.narrator import Narrator
from .practice_seats import PLAYER, seat_ids

SAVED_FORMAT = 1
_NO_KEYS: PublicKeys = {"age": "", "sign": ""}
# Nothing is ever due in practice.
_NO_TIME = datetime(2000, 1, 1, tzinfo=UTC)


@dataclass
class Practice:
    """Of the record it keeps only the latest entry, and the public events of the others."""

    ruleset: AnyRuleset
    entry: Entry
    hidden: Hidden
    # The player's reports since their last orders, oldest first. Only the last has more than its pages.
    reports: list[Report] = field(default_factory=list)
    # The stocks in the report that those orders answered, by language.
    stocks_before: dict[Lang, Any] = field(default_factory=dict)
    events: list[Event] = field(default_factory=list)
    # The last that was seen of each, since a view may drop old ones.
    names: Names = field(default_factory=dict)
    # By round, for the chronicle: the standings and owners that it left, and its people.
    rounds: dict[str, dict[str, Any]] = field(default_factory=dict)

    @classmethod
    def begin(cls, ruleset: AnyRuleset, seed: str, lang: Lang) -> "Practice":
        """The seats are named in `lang`."""
        start = Start(
            campaign="practice",
            ruleset=ruleset.id,
            seats=_seats(ruleset, Narrator(lang, ruleset.word_folders)),
            host=_NO_KEYS,
            written=WrittenRules(map=None, rules={}),
            inputs={},
            seed=sha256(seed.encode()),
        )
        first = _apply(ruleset, None, start)
        practice = cls(ruleset, first.entry, first.hidden)
        practice._take(first)
        practice._play_bots()
        return practice

    @classmethod
    def restore(cls, ruleset: AnyRuleset, saved: str) -> "Practice":
        """Raises `Refused` for a game that is damaged, or was played by another engine or other rules."""
        try:
            outer = json.loads(saved)
            if any(outer.get(key) != value for key, value in _engine(ruleset).items()):
                raise refusal("practice_other_engine")
            if outer["rules"] != _digest(ruleset):
                raise refusal("practice_other_rules")
            return cls(ruleset, **json.loads(zlib.decompress(base64.b64decode(outer["game"]))))
        except Refused:
            raise
        except (ValueError, LookupError, TypeError, AttributeError, zlib.error):
            raise refusal("practice_damaged") from None

    def save(self) -> str:
        kept = {name: value for name, value in vars(self).items() if name != "ruleset"}
        packed = base64.b64encode(zlib.compress(json.dumps(kept, ensure_ascii=False).encode())).decode()
        return json.dumps({**_engine(self.ruleset), "rules": _digest(self.ruleset), "game": packed})

    @property
    def slot(self) -> str | None:
        """The one in which the player is awaited."""
        return self._awaiting.get(PLAYER)

    @property
    def _awaiting(self) -> dict[str, str]:
        return self.entry["next"]["awaiting"] if self.entry["next"] else {}

    def game(self) -> Game:
        return game_at(self.ruleset, self.entry, self.hidden)

    def play(self, file: Mapping[str, Any]) -> None:
        """Plays the open step with this order file, and the bots' steps that follow it."""
        files = {PLAYER: file, **self._truce()}
        inbox = [
            Arrival(f"{slot}/{player}", slot, player, "", "", partial(node_of, files[player]))
            for player, slot in self._awaiting.items()
            if player in files
        ]
        played = _apply(self.ruleset, self, Play(), *inbox)
        pages = self.reports[-1]["pages"]
        self.stocks_before = {lang: page.get("stocks", []) for lang, page in pages.items()}
        self.reports = []
        self._take(played)
        self._play_bots()

    def advice(self) -> dict[str, Any]:
        """The order file that a bot would write in the player's place, knowing no more than they do."""
        return self._bot_file(self.game(), PLAYER)

    def lessons(self) -> list[dict[str, Any]]:
        """The game's, in words, without any whose order the house rules or the position find fault with."""
        if self.slot is None:
            return []
        game = self.game()
        view = game.view(PLAYER)
        narrators = game.narrators(self.names)
        taught: list[dict[str, Any]] = []
        orders: list[Any] = []
        for lesson in self.ruleset.lessons(view, self.slot):
            if order := lesson.get("order"):
                if game.check(PLAYER, self.slot, {"orders": [*orders, order]}).problems:
                    continue
                orders.append(order)
            taught.append(
                {**lesson, "text": {lang: narrators[lang].say(lesson["text"]) for lang in LANGUAGES}}
            )
        return taught

    def _bot_file(self, game: Game, player: str) -> dict[str, Any]:
        slot, temper = self._awaiting[player], self.entry["seats"][player]["bot"] or self.ruleset.tempers[0]
        luck = random.Random(f"{self.hidden['seed']}/{slot}/{player}")
        return order_file(game.bot_orders(player, slot, temper, luck).allowed)

    def _truce(self) -> dict[str, Mapping[str, Any]]:
        """The bots' orders without attacks on a player who is being taught, and could fall by round two."""
        game = self.game()
        lessons = self.ruleset.lessons(game.view(PLAYER), self.slot) if self.slot else []
        if not any("order" in lesson for lesson in lessons):
            return {}
        spared = [
            place["id"] for place in self.entry["view"]["board"]["places"] if place.get("owner") == PLAYER
        ]
        aims = self.reports[-1]["pages"]["en"].get("aims", {})
        attacks = {kind: aim["field"] for kind, aim in aims.items() if aim["arrow"] == "attack"}

        def is_peaceful(order: Mapping[str, Any]) -> bool:
            return all(order[kind].get(attacks[kind]) not in spared for kind in order if kind in attacks)

        files = {bot: self._bot_file(game, bot) for bot in self._awaiting if bot != PLAYER}
        return {
            bot: {**file, "orders": list(filter(is_peaceful, file.get("orders", ())))}
            for bot, file in files.items()
        }

    def _play_bots(self) -> None:
        """Until the player has something to decide. One who is out of the game watches a round at a time."""
        last_round = self.entry["round"]
        while (step := self.entry["next"]) and not self._has_a_choice():
            if step["round"] > last_round and self._is_out():
                break
            self._take(_apply(self.ruleset, self, Play()))

    def _has_a_choice(self) -> bool:
        step = self.entry["next"]
        if not (step and self.slot):
            return False
        kinds = self.reports[-1]["menus"][self.slot].get("orders", ())
        return not step["optional"] or any(not kind.get("closed") for kind in kinds)

    def _is_out(self) -> bool:
        return any(row.get("out") for row in self.entry["view"]["standings"] if row["player"] == PLAYER)

    def _take(self, applied: Applied) -> None:
        self.entry, self.hidden = applied.entry, applied.hidden
        self.entry.pop("config", None)
        report = in_full(as_stored(applied.reports[PLAYER]), json.loads(applied.shared_words))
        for earlier in self.reports[-1:]:
            earlier.update({"view": {}, "menus": {}, "words": {}})
        self.reports.append(report)
        self.events += [
            {"kind": event["kind"], "round": event["round"], "data": event["data"]}
            for event in self.entry["events"]
            if event["kind"] not in ATTENDANCE_EVENTS
        ]
        for domain, names in self.entry["view"]["names"].items():
            self.names.setdefault(domain, {}).update(names)
        view, number = self.entry["view"], 0 if self.entry["kind"] == "start" else self.entry["round"]
        self.rounds[str(number)] = {
            "standings": view["standings"],
            "owners": {place["id"]: place.get("owner", "") for place in view["board"]["places"]},
            "people": {person["id"]: person for person in view["people"]},
        }


def _apply(ruleset: AnyRuleset, practice: Practice | None, command: Command, *inbox: Arrival) -> Applied:
    def entry(number: int) -> Entry:
        assert practice
        latest = practice.entry.copy()
        if number == latest["config_from"]:
            latest["config"] = _config(ruleset)
        return latest

    def hidden(number: int) -> Hidden:
        assert practice
        return practice.hidden

    past = Past(Timeline(entry, practice.entry["number"] + 1 if practice else 0), hidden, lambda entry: ())
    return apply(past, command, Occasion(_NO_TIME, _NO_TIME, str, 0, {}, inbox, ruleset))


def _seats(ruleset: AnyRuleset, say: Narrator) -> dict[str, SeatRecord]:
    seats: dict[str, SeatRecord] = {}
    for index, player in enumerate(seat_ids(ruleset)):
        key = "practice.you" if player == PLAYER else f"demo.bot.{player}"
        seats[player] = {
            "name": say(key) if say.has(key) else player,
            "keys": _NO_KEYS,
            "login": "",
            "portrait": "",
            "bot": "" if player == PLAYER else ruleset.tempers[(index - 1) % len(ruleset.tempers)],
            "misses": 0,
            "streak": 0,
        }
    return seats


def _engine(ruleset: AnyRuleset) -> dict[str, Any]:
    return {"format": SAVED_FORMAT, "engine": __version__, "rules_version": ruleset.version}


@cache
def _config(ruleset: AnyRuleset) -> Config:
    return pin(ruleset, {})


def _digest(ruleset: AnyRuleset) -> str:
    return sha256(canonical_json([ruleset.id, _config(ruleset)]))
