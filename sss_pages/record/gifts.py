"""The master's acts upon the game, read in the game's own words: gifts, takings, events and latecomers."""

from collections.abc import Mapping
from typing import Any

from ..kernel.events import Event
from ..kernel.powers import Asset, MasterPowers
from ..kernel.problems import refusal
from ..kernel.ruleset import Seat
from ..kernel.text import Text, text
from ..kernel.views import Cell, table
from ..play.game import Game
from ..words.amounts import read_amounts, read_name, worded
from ..words.vocabulary import Narrators
from . import commands
from .entries import Entry, Particulars, is_blind

Holdings = Mapping[tuple[Asset, str], int]
# What changed, from what, to what.
Row = tuple[Cell, Cell, Cell]


def powers_of(game: Game) -> MasterPowers[Any]:
    powers = game.ruleset.master_powers()
    if powers is None:
        raise refusal("no_master_powers")
    return powers


def narrators_about(game: Game, entry: Entry, *players: str) -> Narrators:
    """With those players' secret names too."""
    own = (game.ruleset.briefing(game.view(player))["names"] for player in players)
    return game.narrators(entry["view"]["names"], *own)


def assets_for_master(game: Game, entry: Entry, player: str) -> list[Asset]:
    assets = powers_of(game).assets(game.state, player)
    return [asset for asset in assets if not (asset.secret_name and is_blind(entry))]


def hand_over(game: Game, entry: Entry, gift: commands.Gift) -> tuple[Particulars, Event]:
    """What everyone is told, and what the player is. A shortfall is no fault: a refusal would tell."""
    powers, player, is_taking = powers_of(game), gift.player, isinstance(gift, commands.Take)
    assets = {(asset.domain, asset.id): asset for asset in assets_for_master(game, entry, player)}
    if not assets:
        raise refusal("not_in_play", player=entry["seats"][player]["name"])
    narrators = narrators_about(game, entry, player)
    known = [thing for thing, asset in assets.items() if not asset.secret_name]
    asked = read_amounts(gift.what, list(assets), narrators, known)
    domain, place = entry["view"]["board"]["domain"], gift.place
    if place:
        if not any(assets[thing].placed for thing in asked):
            raise refusal("not_kept_in_a_place")
        place = read_name(place, domain, powers.places(game.state, player), narrators)
    before = dict(powers.holdings(game.state, player))
    for thing, amount in asked.items():
        (powers.take if is_taking else powers.give)(game.state, player, assets[thing], amount, place)
    after = powers.holdings(game.state, player)
    moved = {thing: abs(_total(after, assets[thing]) - _total(before, assets[thing])) for thing in asked}
    seen = {thing: moved[thing] for thing in asked if assets[thing].public}
    unseen = {thing: amount for thing, amount in asked.items() if thing not in seen}
    if not unseen and not any(seen.values()):
        raise refusal("nothing_changed")
    announced = {thing: n for thing, n in unseen.items() if gift.publicly and thing in known}
    told: Particulars = {"what": worded({thing: n for thing, n in (seen | announced).items() if n})}
    if announced != unseen:
        told["more"] = text("act.partly_secret" if told["what"] else "act.secret_gift")
    elif is_taking and announced:
        told["more"] = text("act.at_most")
    what = worded({thing: amount for thing, amount in moved.items() if amount})
    event: Event = {
        "kind": "master_took" if is_taking else "master_gave",
        "round": entry["next"]["round"] if entry["next"] else entry["round"],
        "data": {"player": player, "what": what},
        "to": [player] if what else [],
        "details": [table(["", text("act.before"), text("act.after")], holding_rows(before, after, domain))],
    }
    return told, event


def holding_rows(before: Holdings, after: Holdings, domain: str, player: str = "") -> list[Row]:
    return [
        (_label(asset, place, domain, player), before.get((asset, place), 0), after.get((asset, place), 0))
        for asset, place in {**before, **after}
        if before.get((asset, place), 0) != after.get((asset, place), 0)
    ]


def _label(asset: Asset, place: str, domain: str, player: str) -> Text:
    where = text(f"{domain}.{place}") if place else ""
    return text("act.holding", player=player, thing=text(f"{asset.domain}.{asset.id}"), place=where)


def _total(holdings: Holdings, asset: Asset) -> int:
    return sum(amount for (held, _), amount in holdings.items() if held == asset)


def name_event(game: Game, entry: Entry, command: commands.NameEvent) -> Particulars:
    """To name the event that was coming anyway is no fault: that would tell."""
    powers = powers_of(game)
    if not powers.events():
        raise refusal("no_random_events")
    event = read_name(command.event, "omen", powers.events(), narrators_about(game, entry))
    powers.name_event(game.state, event)
    return {"round": powers.coming_event(game.state)[0], "omen": event if command.publicly else ""}


def seat_latecomer(game: Game, entry: Entry, command: commands.Latecomer) -> Particulars:
    powers, domain = powers_of(game), entry["view"]["board"]["domain"]
    free = powers.free_places(game.state)
    if not free:
        raise refusal("no_latecomers" if free is None else "no_free_land")
    place = command.land and read_name(command.land, domain, free, narrators_about(game, entry))
    seat = Seat(command.player, command.newcomer)
    powers.seat(game.state, seat, place)
    game.seats = sorted([*game.seats, seat], key=lambda each: each.id)
    return {"place": text(f"{domain}.{place}")} if place else {}
