"""An amendment's before and after, in words."""

import json
from collections.abc import Callable, Iterator, Mapping
from datetime import datetime
from typing import Any, TypedDict

from ..kernel.paths import get_path
from ..kernel.problems import excerpt
from ..kernel.text import Lang, Text, text
from ..kernel.views import Cell
from ..play.game import Game
from ..words.narrator import capitalised, event_text
from .entries import Entry, act_of
from .gifts import Holdings, Row, holding_rows, narrators_about
from .inputs import Past
from .pinned import ruleset_in_force
from .private import Both, Hidden
from .secret_half import current_game, game_at


class Shown(TypedDict):
    # What the players are told of it.
    says: list[str]
    # What changes, from what, to what.
    rows: list[list[str]]


Preview = dict[Lang, Shown]


def before_and_after(
    past: Past,
    entry: Entry,
    hidden: Hidden,
    local: Callable[[datetime], Text],
    *,
    public_only: bool,
    dry_run: bool = False,
) -> Preview:
    """`entry` follows `past`. A dry run shows no roll, or the master could choose whether to make it."""
    from ..words.markdown import without_markdown  # Slow to load, and most runs preview nothing.

    last = past.timeline.latest
    timeline = past.timeline.followed_by(entry)
    was, now = current_game(past), game_at(ruleset_in_force(timeline), entry, hidden)
    rows = _differing(_facts(last, local), _facts(entry, local))
    for player in last["seats"]:
        before, after = (_holdings(game, player, public_only) for game in (was, now))
        rows += holding_rows(before, after, entry["view"]["board"]["domain"], player)
    if not public_only:
        rows += _secret_rows(was, now, hidden["command"])
    events = [*entry["events"], *(() if public_only else hidden["events"])]
    says = [
        event_text(event["kind"], event["data"])
        for event in map(without_markdown, events)
        if event["kind"] in ("amended", "master_post", "master_secret", "ended")
    ]
    if dry_run and entry["kind"] == "amendment" and act_of(entry) == "roll":
        says = [text("act.will_roll", dice=entry["amendment"]["dice"])]
    return {
        lang: {
            "says": [capitalised(say.say(sentence)) for sentence in says],
            "rows": [[capitalised(say.say(row[0])), say.say(row[1]), say.say(row[2])] for row in rows],
        }
        for lang, say in narrators_about(now, entry, *(() if public_only else entry["seats"])).items()
    }


def in_lines(preview: Preview) -> list[Both]:
    lines = {
        lang: [*shown["says"], *(f"{what}: {before} → {after}" for what, before, after in shown["rows"])]
        for lang, shown in preview.items()
    }
    return [dict(zip(lines, both, strict=True)) for both in zip(*lines.values(), strict=True)]


def _facts(entry: Entry, local: Callable[[datetime], Text]) -> dict[str, tuple[Text, Cell]]:
    step = entry["next"]
    clock = (
        "over" if step is None else "paused" if entry["paused"] else "review" if "review" in step else "open"
    )
    facts: dict[str, tuple[Text, Cell]] = {"clock": (text("act.fact.clock"), text(f"act.clock.{clock}"))}
    if step:
        facts["step"] = (text("act.fact.step"), step["title"])
        facts["deadline"] = (text("act.fact.deadline"), local(datetime.fromisoformat(step["deadline"])))
        facts["void"] = (text("act.fact.void"), len(step.get("void", ())))
    for name, keys in (("host", entry["host"]), ("master", entry.get("master"))):
        if keys:
            facts[name] = (text(f"act.fact.{name}"), _short(keys["age"]))
    for player, seat in entry["seats"].items():
        who = "master" if seat.get("by_master") else "bot" if seat["bot"] else ""
        holder: Cell = text(f"act.holder.{who}", temper=seat["bot"]) if who else seat["name"]
        facts[f"seat {player}"] = (text("act.fact.seat", player=player), holder)
        facts[f"key {player}"] = (text("act.fact.key", player=player), _short(seat["keys"]["age"]))
        facts[f"misses {player}"] = (text("act.fact.misses", player=player), seat["misses"])
    return facts


def _short(key: str) -> str:
    return f"…{key[-8:]}"


def _differing(before: Mapping[str, tuple[Text, Cell]], after: Mapping[str, tuple[Text, Cell]]) -> list[Row]:
    rows: list[Row] = []
    for key, (label, _) in {**before, **after}.items():
        one, other = (facts[key][1] if key in facts else 0 for facts in (before, after))
        if one != other:
            rows.append((label, one if key in before else "—", other if key in after else "—"))
    return rows


def _holdings(game: Game, player: str, public_only: bool) -> Holdings:
    powers = game.ruleset.master_powers()
    held = powers.holdings(game.state, player) if powers else {}
    return {key: amount for key, amount in held.items() if key[0].public or not public_only}


def _secret_rows(was: Game, now: Game, secret: Mapping[str, Any]) -> Iterator[Row]:
    for path in (*secret.get("changes", ()), *secret.get("additions", ())):
        before, after = (
            json.dumps(get_path(game.save_state(), path), ensure_ascii=False) for game in (was, now)
        )
        yield f"`{path}`", excerpt(before), excerpt(after)
    if "event" in secret and (powers := now.ruleset.master_powers()):
        (round, before), (_, after) = powers.coming_event(was.state), powers.coming_event(now.state)
        yield (
            text("act.fact.event", round=round),
            text(f"omen.{before}") if before else "—",
            text(f"omen.{after}"),
        )
