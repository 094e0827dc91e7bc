"""The chronicle and the map: a page of each for every round."""

from dataclasses import replace
from functools import partial
from typing import Any

from markupsafe import Markup

from ...kernel.events import Event
from ...kernel.views import Board
from ...story.weaving import Weave
from ...words.markdown import without_markdown
from ..addresses import address
from ..bbcode import as_bbcode
from ..blocks import render_facts
from ..chronicle import Chapter, Chronicle, Story, paragraphs
from ..edition import Edition
from ..history import Round
from ..maps.overlay import marks_by_place
from ..sentences import Sentence, tell
from ..voice import Voice
from .earlier import write_earlier_rounds


def write_rounds(edition: Edition) -> None:
    voice, rounds = edition.voice, edition.history.rounds
    latest = edition.history.latest
    open_round = latest["next"]["round"] if latest and latest["next"] else None
    for played, story in zip(rounds, edition.stories, strict=True):
        is_open, is_last = played.number == open_round, played is rounds[-1]
        inputs = is_open, is_last, edition.hall.speeches(played.number)
        edition.once(f"round {played.number}", inputs, partial(_write_round, edition, played, story, is_open))
    # The maps' slider reads it, so that a new round changes no earlier map.
    edition.shop.output.write(f"{edition.lang}/last-round.js", f"window.lastRound = {rounds[-1].number};\n")
    earlier = write_earlier_rounds(edition)
    edition.page(
        "chronicle.html", "rounds.html", voice.word("nav.chronicle"), stories=edition.stories, earlier=earlier
    )


def _write_round(edition: Edition, played: Round, story: Story, unfinished: bool) -> None:
    voice, number = edition.voice, played.number
    first, last = edition.history.rounds[0].number, edition.history.rounds[-1].number
    map_title = voice.word("map.title", round=story.name)
    shared: dict[str, Any] = {
        "story": story,
        "description": story.summary,
        "drawing": edition.cartographer.draw(played.board, story.sentences, map_title),
        "before": number - 1 if number > first else None,
        "after": number + 1 if number < last else None,
    }
    _write_story(edition, played, story, unfinished, shared)
    if shared["drawing"]:
        shared["table"] = _map_table(played.board, voice)
        shared["movements"] = [sentence.html for sentence in story.sentences if sentence.style.arrow]
        for file in [address("map", number), *(["map.html"] if number == last else [])]:
            edition.page(file, "map.html", map_title, "map.html", first=first, last=last, **shared)


def _write_story(
    edition: Edition, played: Round, story: Story, unfinished: bool, shared: dict[str, Any]
) -> None:
    file = address("round", played.number)
    site = edition.source.site_url
    secrets, orders = secret_history(edition, played)
    edition.page(
        file,
        "round.html",
        f"{story.name}. {story.headlines[0]}",
        "chronicle.html",
        searched=" ".join([story.words, *(one.text for chapter in secrets for one in chapter.passages)]),
        bbcode=as_bbcode(story, edition.voice, site and f"{site}/{edition.lang}/{file}"),
        replayed=played.replayed,
        void=[_void_attempt(edition, played, events) for events in played.void],
        unfinished=unfinished,
        entries=list(played.parts),
        secrets=secrets,
        orders=orders,
        **shared,
    )


def _void_attempt(edition: Edition, played: Round, events: list[Event]) -> list[Chapter]:
    """It is no part of any thread."""
    attempt, weave = replace(played, parts={0: events}), Weave(edition.source.ruleset, memory=False)
    weave.add(attempt.record(whole=False))
    return Chronicle(weave, [attempt], edition.voice.narrator.names, edition.voice).stories[0].chapters


def secret_history(edition: Edition, played: Round) -> tuple[list[Chapter], list[tuple[str, Markup]]]:
    """The round's hidden events, and (player, a table of their orders and what came of each)."""
    secrets = edition.source.secrets
    events = [
        without_markdown(event)
        for number in played.parts
        if number in secrets
        for event in secrets[number]["events"]
        if event["round"] == played.number
    ]
    voice = edition.voice
    sentences = tell(events, edition.styles, voice)
    # A private event speaks to its reader as "you", so it has to say whose it was.
    by_reader: dict[tuple[str, ...], list[Sentence]] = {}
    for sentence in sentences:
        by_reader.setdefault(tuple(sentence.event.get("to", ())), []).append(sentence)
    chapters = [
        Chapter(
            voice.word("secret.told", players=list(readers)) if readers else voice.word("secret.untold"),
            paragraphs(group, voice),
        )
        for readers, group in sorted(by_reader.items())
    ]
    orders = [
        (
            player,
            render_facts(((fate["order"], f"{fate['verdict']}. {fate['note']}") for fate in fates), voice),
        )
        for number in played.steps
        if number in secrets
        for player, fates in secrets[number]["fates"].get(edition.lang, {}).items()
        if fates
    ]
    return chapters, orders


def _map_table(board: Board, voice: Voice) -> Markup:
    """The map's facts in words. Of a hex board, only the tiles with something to tell."""
    marks = marks_by_place(board)
    rows = "".join(
        f'<tr><th scope="row">{voice.link(board["domain"], place["id"])}</th>'
        f"<td>{voice.house(place['owner']) if 'owner' in place else ''}</td>"
        f"<td>{'<br>'.join([voice.html(mark['text']) for mark in marks.get(place['id'], ())])}</td></tr>"
        for place in board["places"]
        if board["layout"] == "regions" or "owner" in place or place["id"] in marks
    )
    head = "".join(f"<th>{voice.phrase(f'place.{key}')}</th>" for key in ("name", "owner", "marks"))
    ways = "".join(
        f"<li>{voice.phrase('line.route')}: {voice.link(board['domain'], link['a'])} —"
        f" {voice.link(board['domain'], link['b'])}</li>"
        for link in board["links"]
        if link["kind"] == "route"
    )
    return Markup(
        f'<table class="gazetteer"><thead><tr>{head}</tr></thead><tbody>{rows}</tbody></table>'
        + (ways and f"<ul>{ways}</ul>")
    )
