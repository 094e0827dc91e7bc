"""An entry in the making, and the changes to it that several commands share."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from ..kernel.events import Event
from ..kernel.ruleset import Ending
from ..kernel.text import Text, text
from .entries import Entry, NextStep, open_slots, timestamp
from .facts import Facts
from .inputs import Occasion


@dataclass(slots=True)
class Draft:
    entry: Entry
    facts: Facts
    occasion: Occasion
    # What each player's report opens with.
    notes: dict[str, list[Text]] = field(default_factory=dict)

    @property
    def step(self) -> NextStep:
        """The open step, of a campaign that is not over."""
        assert self.entry["next"]
        return self.entry["next"]

    def note(self, player: str, note: Text) -> None:
        self.notes.setdefault(player, []).append(note)

    def tell(self, kind: str, /, **data: Any) -> Event:
        event: Event = {"kind": kind, "round": self.entry["round"], "data": data}
        self.entry["events"].append(event)
        return event

    def show_game(self) -> None:
        self.entry["view"], self.entry["shared_words"] = self.facts.view, self.facts.shared_words

    def pin_rules(self) -> None:
        assert self.facts.config
        self.entry["config"], self.entry["config_from"] = self.facts.config, self.entry["number"]

    def enter_play(self) -> None:
        """The dice, events and envelopes of a step that was played."""
        facts, entry = self.facts, self.entry
        entry["open_key"], entry["rolls"], entry["envelopes"] = facts.open_key, facts.rolls, facts.envelopes
        entry["events"] += facts.events
        for use in facts.envelopes:
            if use["player"] and use["status"] not in ("used", "superseded"):
                why = text(f"aside.{use['status']}")
                self.note(use["player"], text("report.set_aside", path=use["path"], why=why))
        self.show_game()

    def open_step(self, number: int) -> None:
        """Opens what the game now waits for, with a whole period to answer; or records that it is over."""
        step, before = self.facts.waits_for, self.entry["next"]
        if isinstance(step, Ending):
            self.end(step)
            return
        is_same = before is not None and before["step"] == number
        self.entry["ending"] = None
        self.entry["next"] = {
            "round": step.round,
            "title": step.title,
            "awaiting": dict(step.awaiting),
            "early": {player: list(slots) for player, slots in step.early.items()},
            "optional": step.optional,
            "step": number,
            "opened": timestamp(self.occasion.time),
            "deadline": timestamp(self.occasion.deadline),
            "commitment": before["commitment"] if before and is_same else self.facts.commitment(number),
        }
        played = {use["sha256"] for use in self.entry["envelopes"]}
        if standing := [one for one in (before.get("taken_back", ()) if before else ()) if one not in played]:
            self.step["taken_back"] = standing
        if before and is_same and "review" in before and before["awaiting"] == self.step["awaiting"]:
            self.step["review"], self.step["deadline"] = before["review"], before["deadline"]
        if before and (before.get("void") or before.get("reopened")):
            # These marks must outlast the step while an envelope sent ahead still waits.
            waiting = [*self.waiting(*self.entry["seats"]), *standing]
            self.step["void"] = [digest for digest in before.get("void", ()) if digest in waiting]
            self.step["reopened"] = [digest for digest in before.get("reopened", ()) if digest in waiting]

    def name_the_absent(self) -> None:
        """For the open step alone: how long they will be away stays in the hidden state."""
        if step := self.entry["next"]:
            step.pop("away", None)
            if away := sorted(self.entry["seats"].keys() & self.facts.away):
                step["away"] = away

    def reopen(self, number: int) -> None:
        """The ground has moved: waiting orders stay but are no longer final, and the deadline starts anew."""
        self.open_step(number)
        if self.entry["next"]:
            self.ask_to_look_again(*self.entry["seats"])

    def ask_to_look_again(self, *players: str) -> None:
        """Their waiting orders are no longer final. Under review it is too late to change them."""
        if "review" not in self.step:
            kept = [] if {*players} == {*self.entry["seats"]} else self.step.get("reopened", [])
            self.step["reopened"] = list(dict.fromkeys([*kept, *self.waiting(*players)]))
            for player in filter(self.waiting, players):
                self.note(player, text("report.reopened"))

    def end(self, ending: Ending) -> None:
        self.entry["next"], self.entry["paused"] = None, False
        self.entry["ending"] = {
            "round": ending.round,
            "winners": list(ending.winners),
            "reason": ending.reason,
        }

    def waiting(self, *players: str) -> list[str]:
        """The digests of the players' envelopes in the slots that are open to them."""
        return [
            item.digest
            for player in players
            for slot in open_slots(self.entry, player)
            for item in self.occasion.inbox
            if (item.slot, item.player) == (slot, player) and item.open
        ]

    def void(self, digests: Sequence[str]) -> None:
        if digests:
            self.step["void"] = sorted({*self.step.get("void", ()), *digests})
