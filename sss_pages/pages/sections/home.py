"""The home page, the page on how to join, and the site's root."""

from markupsafe import Markup, escape

from ...kernel.threads import leaders as leading_rows
from ...kernel.views import Standing
from ...record.entries import Entry
from ...words.narrator import capitalised
from ..addresses import address
from ..blocks import render_blocks
from ..edition import Edition
from ..news import RollWords, roll_call
from ..prose import organisers_prose, text_of
from ..voice import Voice
from .standings import standing_rows

_EARLIER_ROUNDS = 5
# With more level than this, nobody can be said to lead.
_MOST_LEADERS = 3


def write_home(edition: Edition) -> None:
    source, voice = edition.source, edition.voice
    latest = edition.history.latest
    description = voice.narrator("ruleset.summary")
    if latest is None:
        seats = source.ruleset.seats_allowed()
        edition.page(
            "index.html",
            "enrolling.html",
            source.title,
            players=source.players,
            seats=seats,
            introduction=_introduction(edition),
        )
    else:
        description = _write_front_page(edition, latest)

    steps = voice.word("join.enrolling" if latest is None else "join.started")
    guide = organisers_prose(f"{steps}\n\n{voice.word('join.playing')}")
    edition.article("join.html", voice.word("join.title"), guide, searched=text_of(guide))
    if edition.lang == source.language:
        root = edition.render("entrance.html", file="index.html", title=source.title, description=description)
        edition.shop.output.write_page("index.html", root)


def roll_words(edition: Edition) -> RollWords:
    voice = edition.voice
    return {
        "sent": escape(voice.word("home.sent")),
        "awaited": escape(voice.word("home.awaited")),
        "away": escape(voice.word("home.away")),
        "houses": {player: voice.house(player) for player in edition.history.seats},
    }


def _introduction(edition: Edition) -> Markup:
    return edition.lore.prose(edition.source.introduction, edition.source.lore.parent / "campaign.yaml")


def _write_front_page(edition: Edition, latest: Entry) -> str:
    """Returns the page's description."""
    source, voice, history = edition.source, edition.voice, edition.history
    view, step = latest["view"], latest["next"]
    told = [story for story in edition.stories if story.number <= history.last_played.number]
    story = told[-1]
    rows = standing_rows(edition)
    leaders, verdict = verdict_on(latest, voice, history.rounds[-1].standings)
    description = f"{story.name}. {'. '.join(line.rstrip('.') for line in story.headlines)}."
    edition.page(
        "index.html",
        "home.html",
        source.title,
        description=description,
        story=story,
        earlier=told[-2 : -2 - _EARLIER_ROUNDS : -1],
        drawing=edition.cartographer.draw(view["board"], story.sentences, voice.word("nav.map")),
        standings=rows,
        score=capitalised(voice.say(view["score"])),
        goal=voice.html(view["goal"]),
        leaders=leaders,
        verdict=verdict,
        catch_up=edition.catch_up,
        step=step,
        phase=source.status.phase,
        introduction=_introduction(edition),
        revealed=bool(source.secrets),
        notices=view["notices"],
        sent=list(source.status.sent),
        awaited=source.status.missing,
        roll_call=Markup(roll_call(source.status, roll_words(edition))),
        featured=[
            (
                address("sheet", sheet["id"]),
                voice.say(sheet["title"]),
                render_blocks(sheet["blocks"], voice, 3),
            )
            for sheet in view["sheets"]
            if sheet.get("featured")
        ],
    )
    return description


def verdict_on(latest: Entry, voice: Voice, standings: list[Standing]) -> tuple[list[str], Markup]:
    """Who has won or is ahead, and the words for that; none if it is anyone's game."""
    ending = latest["ending"]
    rows = (
        [row for row in standings if row["player"] in ending["winners"]]
        if ending
        else leading_rows(standings)
    )
    sides = list(
        dict.fromkeys(("team", row["team"]) if "team" in row else ("player", row["player"]) for row in rows)
    )
    if not sides or (len(sides) > _MOST_LEADERS and not ending):
        return [], Markup()
    key = f"home.{'winners' if ending else 'leaders'}{'_team' if sides[0][0] == 'team' else ''}"
    named = [item for _, item in sides]
    return [row["player"] for row in rows], voice.phrase(key, players=named, others=len(sides) - 1)
