"""What the master's key opens in each entry: the petitions, and all that the master's desk offers."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from ..kernel.powers import MasterPowers
from ..kernel.problems import Refused
from ..kernel.text import Text, text
from ..play.game import Game
from ..words.narrator import capitalised
from ..words.vocabulary import Narrators
from .entries import Entry, is_blind
from .gifts import assets_for_master, narrators_about
from .inputs import replayable
from .private import REPORT_FORMAT, Both, Hidden, MasterReport
from .reopening import taken_back
from .timeline import Timeline


def write_master_report(before: Timeline, entry: Entry, hidden: Hidden, game: Game) -> MasterReport:
    """A blind master's holds no secret but the petitions and their answers."""
    say, powers = narrators_about(game, entry), game.ruleset.master_powers()
    timeline = before.followed_by(entry)
    domain = entry["view"]["board"]["domain"]
    free = powers.free_places(game.state) if powers else None
    report: MasterReport = {
        "format": REPORT_FORMAT,
        "campaign": entry["campaign"],
        "number": entry["number"],
        "petitions": [{**one, "step": _both(say, one["step"])} for one in hidden.get("petitions", ())],
        "houses": {player: _house(game, entry, powers, player) for player in entry["seats"]},
        "tempers": [_named(say, "temper", temper) for temper in game.ruleset.tempers],
        "free_places": None if free is None else [_named(say, domain, place) for place in free],
        "events": [_named(say, "omen", event) for event in (powers.events() if powers else ())],
        "coming_event": None,
        "reopen": None,
        "replay": False,
    }
    if powers and powers.events():
        round, event = powers.coming_event(game.state)
        report["coming_event"] = {"round": round, "id": "" if is_blind(entry) else event}
    with suppress(Refused):
        last, *undone = taken_back(timeline)
        report["reopen"] = {"step": _both(say, last["title"]), "undone": len(undone)}
        report["replay"] = bool(replayable(timeline))
    return report


def _house(game: Game, entry: Entry, powers: MasterPowers[Any] | None, player: str) -> dict[str, Any]:
    assets = assets_for_master(game, entry, player) if powers else []
    say = narrators_about(game, entry, *([player] if any(asset.secret_name for asset in assets) else []))
    held = powers.holdings(game.state, player) if powers else {}
    places = powers.places(game.state, player) if powers else ()
    return {
        "name": _both(say, text(f"player.{player}")),
        "places": [_named(say, entry["view"]["board"]["domain"], place) for place in places],
        "assets": [
            {
                **_named(say, asset.domain, asset.id),
                "placed": asset.placed,
                "public": asset.public,
                "held": (
                    {place: amount for (each, place), amount in held.items() if each == asset and amount}
                    if asset.public or not is_blind(entry)
                    else None
                ),
            }
            for asset in assets
        ],
    }


def _both(narrators: Narrators, words: Text) -> Both:
    return {lang: capitalised(say.say(words)) for lang, say in narrators.items()}


def _named(narrators: Narrators, domain: str, item: str) -> Mapping[str, Any]:
    return {
        "id": item,
        "name": {lang: capitalised(say.noun(domain, item)) for lang, say in narrators.items()},
    }
