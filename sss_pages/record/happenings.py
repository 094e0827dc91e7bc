"""Picks the events that concern a player, and puts them in the order in which a report tells them."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from ..kernel.event_fields import ids_in
from ..kernel.events import Event, EventStyle
from ..kernel.news import News, Outcome, Tone
from ..kernel.ruleset import AnyRuleset
from ..play.game import HOST_STYLES
from .entries import Entry, act_of

TONES: dict[Outcome, Tone] = {
    "won": "good",
    "lost": "bad",
    "failed": "bad",
    "drawn": "plain",
    "pending": "plain",
}
_FOR_EVERYONE = ("ended", "amended", "master_post")
_FROM_THE_MASTER: dict[str, Tone] = {"master_secret": "plain", "master_gave": "good", "master_took": "bad"}
_NO_NEWS = ("review", "secret")
_ROUTINE_BELOW_WEIGHT = 10


@dataclass(frozen=True, slots=True)
class Happening:
    event: Event
    news: News
    # The other players whom it names.
    others: list[str]
    routine: bool

    @property
    def is_battle(self) -> bool:
        return "outcome" in self.news or "summary" in self.news

    @property
    def tone(self) -> Tone:
        return self.news.get("tone") or TONES[self.news.get("outcome", "pending")]


def happenings(ruleset: AnyRuleset, entry: Entry, events: Iterable[Event], player: str) -> list[Happening]:
    """Battles, then other news, then routine; each in the order in which it happened."""
    found = _concerning(ruleset, entry, events, player)
    return sorted(found, key=lambda each: (each.routine, not each.is_battle))


def _concerning(
    ruleset: AnyRuleset, entry: Entry, events: Iterable[Event], player: str
) -> Iterator[Happening]:
    board = entry["view"]["board"]
    mine = {(board["domain"], place["id"]) for place in board["places"] if place.get("owner") == player}
    mine.add(("player", player))
    events = list(events)
    # The player's own word of a gift says more than the chronicle's.
    hears_more = any(event["kind"] in _FROM_THE_MASTER and player in event["to"] for event in events)
    for event in events:
        kind, is_public = event["kind"], "to" not in event
        if kind == "amended" and (act_of(entry) in _NO_NEWS or (hears_more and not event["data"]["reason"])):
            continue
        if kind in _FOR_EVERYONE:
            yield Happening(event, {}, [], routine=False)
        if kind in _FROM_THE_MASTER and player in event["to"]:
            yield Happening(event, {"tone": _FROM_THE_MASTER[kind]}, [], routine=False)
        if kind in HOST_STYLES:
            continue
        style = ruleset.event_styles.get(kind, EventStyle(""))
        named = _named(event, style, entry)
        if not (mine.intersection(named) if is_public else player in event["to"]):
            continue
        news = ruleset.news(event, player)
        others = [item for domain, item in named if domain == "player" and item != player]
        is_light = is_public and style.weight < _ROUTINE_BELOW_WEIGHT and not others
        yield Happening(event, news, others, news.get("routine", is_light))


def _named(event: Event, style: EventStyle, entry: Entry) -> list[tuple[str, str]]:
    if style.fields is not None:
        return list(dict.fromkeys(ids_in(event, style.fields)))
    return [("player", seat) for seat in entry["seats"] if seat in event["data"].values()]
