"""What the practice page calls. It runs in the browser, with the parts of the site that draw a map."""

from collections.abc import Iterator, Mapping
from datetime import UTC
from functools import lru_cache
from typing import Any

from markupsafe import Markup

from ..kernel.events import Event
from ..kernel.text import LANGUAGES, Lang
from ..kernel.views import Board
from ..player.browser.calls import ruleset
from ..player.practice import Practice
from ..player.practice_seats import PLAYER
from ..story.telling import Telling, ToldRound
from ..story.weaving import UNSTYLED, RoundRecord, Weave
from .addresses import arms_address, practice_arms_file
from .heraldry import grant_arms
from .maps.overlay import Cartographer
from .maps.portable import PackedAtlas
from .sentences import Sentence
from .voice import Voice

_atlas = lru_cache(maxsize=1)(PackedAtlas)


def begin(seed: str, lang: Lang, survey: str) -> dict[str, Any]:
    return screen(Practice.begin(ruleset(), seed, lang), survey)


def resume(saved: str, survey: str) -> dict[str, Any]:
    return screen(Practice.restore(ruleset(), saved), survey)


def play(saved: str, file: Mapping[str, Any], survey: str) -> dict[str, Any]:
    practice = Practice.restore(ruleset(), saved)
    practice.play(file)
    return screen(practice, survey)


def advice(saved: str) -> dict[str, Any]:
    return Practice.restore(ruleset(), saved).advice()


def screen(practice: Practice, survey: str) -> dict[str, Any]:
    """`PracticeScreen` of templates/practice/practice.d.ts. `survey` is the site's practice/survey.json."""
    entry, atlas = practice.entry, _atlas(survey)
    board = entry["view"]["board"]
    if not atlas.covers(board):  # A game may deal itself a new map, which the site's build could not foresee.
        board = {**board, "places": []}
    arms = grant_arms(sorted(entry["seats"]), entry["view"]["standings"])
    narrators = practice.game().narrators(practice.names)
    nicknames = [seat["name"] for seat in entry["seats"].values()]
    voices = [Voice(narrators[lang], {}, UTC, nicknames) for lang in LANGUAGES]
    weave = _weave(practice)
    return {
        "saved": practice.save(),
        "turn": f"{entry['seed_hash']}/{entry['number']}",
        "player": PLAYER,
        "slot": practice.slot,
        "over": entry["next"] is None,
        "entry": {"rules_version": entry["rules_version"], "view": entry["view"], "seats": entry["seats"]},
        "arms": {player: f"../{practice_arms_file(player, own.colour)}" for player, own in arms.items()},
        "reports": practice.reports,
        "stocks_before": practice.stocks_before,
        "lessons": practice.lessons(),
        "told": {
            voice.lang: _told(practice, weave, board, Cartographer(atlas, arms, voice)) for voice in voices
        },
    }


def _weave(practice: Practice) -> Weave:
    weave, entry = Weave(practice.ruleset), practice.entry
    events: dict[int, list[Event]] = {}
    for event in practice.events:
        events.setdefault(event["round"], []).append(event)
    kept = practice.rounds["0"]
    for number in range(max([entry["round"], *events]) + 1):
        kept = practice.rounds.get(str(number), kept)
        whole = entry["next"] is None or entry["next"]["round"] > number
        domain = entry["view"]["board"]["domain"]
        weave.add(RoundRecord(number, events.get(number, []), domain=domain, whole=whole, **kept))
    return weave


def _paragraphs(told: ToldRound) -> Iterator[str]:
    """With no page to unfold it on, routine that no clause sums up is told only if nothing else is."""
    for part in told.parts:
        for index, run in enumerate(part.paragraphs):
            title = f"{part.title}. " if part.thread and not index else ""
            yield title + " ".join(sentence.text for one in run for sentence in one.sentences)
        if part.summing_up:
            yield "".join(span.text for span in part.summing_up)
        elif not any(other.paragraphs for other in told.parts):
            yield from (one.alone[0].text for one in part.folded)
    yield from (" ".join(sentence.text for sentence in run) for run in told.epilogue)
    if told.footnote:
        yield told.footnote.text


def _told(practice: Practice, weave: Weave, board: Board, cartographer: Cartographer) -> dict[str, Any]:
    entry, voice = practice.entry, cartographer.voice
    view, step = entry["view"], entry["next"]
    telling = Telling(weave, voice.lang, voice.narrator.names, voice.nicknames)
    rounds = [telling.tell(plan) for plan in weave.outlines]
    latest = [
        Sentence(one.line.event, weave.styles.get(one.line.kind, UNSTYLED), one.alone[0].text, Markup())
        for one in rounds[entry["round"]].told
    ]
    return {
        "step": voice.opening(voice.say(step["title"])) if step else "",
        "goal": voice.say(view["goal"]),
        "score": voice.opening(voice.say(view["score"])),
        "standings": [
            {"player": row["player"], "name": voice.name("player", row["player"]), "score": row["score"]}
            for row in view["standings"]
        ],
        "places": {place["id"]: voice.name(board["domain"], place["id"]) for place in board["places"]},
        "chronicle": [
            {"title": voice.round_name(told.number), "sentences": list(_paragraphs(told))}
            for told in reversed(rounds)
        ],
        **_maps(cartographer, board, latest),
    }


def _maps(cartographer: Cartographer, board: Board, latest: list[Sentence]) -> dict[str, str]:
    """One to give orders on, and one with the arrows of the latest round."""
    drawing = cartographer.draw(board, latest, cartographer.voice.word("nav.map"))
    maps = {"desk_map": cartographer.for_desk(board) or "", "round_map": str(drawing.svg) if drawing else ""}
    for player, own in cartographer.arms.items():
        site, here = f'href="{arms_address(player)}"', f'href="../{practice_arms_file(player, own.colour)}"'
        maps = {name: svg.replace(site, here) for name, svg in maps.items()}
    return maps
