"""What the guided set-up asks, in order, and how each answer is checked."""

import os
import re
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from urllib.parse import urlsplit

from ..host.founding.create import DEFAULT_RULESET, MAX_TITLE, new_seed
from ..host.founding.forge_check import check_vacant
from ..host.founding.plan import Plan, earlier_address
from ..host.syncing.access import TOKEN_VARIABLE, Access
from ..kernel.grammar import fold, read_flag
from ..kernel.map_files import generate_map, generates_maps
from ..kernel.problems import Refused, excerpt, refusal
from ..kernel.registry import book_of, default_tables, ruleset_class, ruleset_ids
from ..kernel.schema import load
from ..sealing.keys import SECRET_KEY
from ..store import spoken
from ..store.forge_settings import ForgeSettings, forge_at, read_address, remote_address
from ..store.route_settings import read_chat_name
from ..store.schedule import Schedule
from ..store.spoken import span_or_no
from ..store.zones import zone_name
from ..words.narrator import Narrator
from .interview import Interview

LOCAL_SITE = "http://localhost:8000"


def ask_plan(talk: Interview, root: Path) -> Plan:
    game = _game(talk)
    map_for, map_seed = _map(talk, game)
    words = Narrator(talk.context.lang, ruleset_class(game).word_folders)
    title = talk.ask("title", _title, words("ruleset.name"))
    slavic_names = "names" in default_tables(ruleset_class(game)) and talk.confirm(
        "slavic_names", usual=False
    )
    timezone, days, time, every = _schedule(talk)
    open_enrolment = talk.confirm("open_enrolment", usual=False)
    address, place = _forge(talk, root)
    if talk.flags.get("blind") and (not address or talk.flags.get("live_host")):
        raise refusal("found_blind_needs_forge")
    blind = bool(address) and not talk.flags.get("live_host") and talk.confirm("blind", usual=False)
    live_host = "" if blind else talk.ask("live_host", _address, "" if address else LOCAL_SITE)
    has_no_pages = bool(address) and place.kind == "gitea" and not live_host
    return Plan(
        language=talk.context.lang,
        title=title,
        game=game,
        slavic_names=slavic_names,
        map_for=map_for,
        map_seed=map_seed,
        timezone=timezone,
        days=days,
        time=time,
        every=every,
        open_enrolment=open_enrolment,
        forge=address,
        forge_kind=place.kind,
        site=talk.ask("site", _address)
        if has_no_pages
        else _address(talk.flags.get("site") or talk.earlier.get("site", "")),
        issues=not address or talk.confirm("issues", usual=True),
        blind=blind,
        review=_review(talk.flags.get("review") or talk.earlier.get("review", "12h")),
        live_host=live_host,
        telegram=_chat(talk, "telegram", is_stored=bool(address)),
        vk=_chat(talk, "vk", is_stored=bool(address)),
    )


def _review(typed: str) -> str:
    span_or_no(typed)
    return typed


def _game(talk: Interview) -> str:
    ids = sorted(ruleset_ids(), key=lambda game: (game != DEFAULT_RULESET, not game.startswith("sss"), game))
    says = {game: Narrator(talk.context.lang, ruleset_class(game).word_folders) for game in ids}
    rows = []
    for number, (game, say) in enumerate(says.items(), 1):
        seats = book_of(ruleset_class(game)).seats_allowed()
        players = f"{seats[0]}–{seats[-1]}" if len(seats) > 1 else str(seats[0])
        rows.append(
            talk.context.say(
                "found.game_row", number=number, name=say("ruleset.name"), players=players, id=game
            )
        )

    def read(typed: str) -> str:
        for number, (game, say) in enumerate(says.items(), 1):
            if fold(typed).rstrip(".)") in (str(number), fold(game), fold(say("ruleset.name"))):
                return game
        raise refusal("found_no_such_game", typed=excerpt(typed), count=len(ids), ids=ids)

    return talk.ask("game", read, "1", games="\n".join(rows))


def _map(talk: Interview, game: str) -> tuple[str, str]:
    """For how many players to generate a map, and from what seed; both are empty for the game's own."""
    book = book_of(ruleset_class(game))

    def read(typed: str) -> str:
        if _is_none(typed):
            return ""
        number = re.fullmatch(r"(?:\D+ )?([0-9]{1,3})(?: \D+|\.)?", typed)
        generate_map(book, players := int(number[1]) if number else 0, "")
        return str(players)

    is_asked = generates_maps(book) or talk.flags.get("map_for") is not None
    players = talk.ask("map_for", read, least=book.players[0], most=book.players[-1]) if is_asked else ""
    if talk.flags.get("map_seed") and not players:
        raise refusal("map_seed_alone")
    return players, players and (talk.flags.get("map_seed") or talk.earlier.get("map_seed") or new_seed())


def _title(typed: str) -> str:
    if not 1 <= len(typed) <= MAX_TITLE or SECRET_KEY.search(typed):
        raise refusal("found_title", limit=MAX_TITLE)
    return typed


def _schedule(talk: Interview) -> tuple[str, str, str, str]:
    say = talk.context.say
    timezone = talk.ask("timezone", zone_name, say("found.usual.timezone"))
    pace, is_span = talk.ask("pace", _pace, say("found.usual.pace"))
    time = "" if is_span else talk.ask("time", _time, "20:00")
    if is_span and talk.flags.get("time"):
        raise refusal("schedule_both")
    if not talk.is_silent and "pace" not in talk.earlier:
        given = {"every": pace} if is_span else {"days": pace, "time": time}
        schedule = load({"timezone": timezone, **given}, Schedule)
        talk.context.tell(
            "found.first_deadline", deadline=schedule.local(schedule.deadline(talk.context.now()))
        )
    return (timezone, "", "", pace) if is_span else (timezone, pace, time, "")


def _pace(typed: str) -> tuple[str, bool]:
    """With whether it is a step's length, and not days of the week."""
    with suppress(Refused):
        if spoken.weekdays(typed):
            return typed, False
    with suppress(Refused):
        if spoken.span(typed):
            return typed, True
    raise refusal("found_pace", typed=excerpt(typed))


def _time(typed: str) -> str:
    if (time := spoken.time_of_day(typed)) is None:
        raise refusal("found_time")
    return f"{time:%H:%M}"


def _is_none(typed: str) -> bool:
    return fold(typed) in ("", "-", "none") or read_flag(typed) is False


def _address(typed: str) -> str:
    address = "" if _is_none(typed) else read_address(typed)
    host = urlsplit(address).hostname or ""
    if address and not ("." in host or ":" in host or host == "localhost" or "://" in typed):
        raise refusal("found_site_address")
    return address


def _forge(talk: Interview, root: Path) -> tuple[str, ForgeSettings]:
    known, has_pushed = earlier_address(root)

    def read(typed: str) -> tuple[str, ForgeSettings]:
        address = "" if _is_none(typed) else remote_address(typed).removesuffix(".git")
        if has_pushed and address != known:
            raise refusal("remote_exists")
        if not address:
            return "", ForgeSettings()
        place = forge_at(address)
        is_page = place.kind and urlsplit(place.url).path
        if (
            not place.repository
            or is_page
            or "@" in address
            or not address.startswith(("https://", "http://"))
        ):
            raise refusal("found_forge_address")
        place = replace(place, kind=place.kind or talk.ask("forge_kind", _kind, "gitea"), branch="main")
        _try_token(talk, place, is_ours=address == known)
        return address, place

    # Until a push has worked, an earlier address may be what went wrong.
    usual = talk.earlier.get("forge", "")
    if usual and not has_pushed and not talk.is_silent:
        talk.earlier = {
            name: value for name, value in talk.earlier.items() if name not in ("forge", "forge_kind")
        }
    return talk.ask("forge", read, usual)


def _kind(typed: str) -> str:
    kind: str = (
        load({"kind": typed}, ForgeSettings).kind if fold(typed) in ("github", "gitea", "forgejo") else ""
    )
    if not kind:
        raise refusal("found_forge_kind")
    return kind


def _try_token(talk: Interview, place: ForgeSettings, *, is_ours: bool) -> None:
    """Enter, in place of a token, goes back to the address."""
    page = (
        "settings/tokens/new?scopes=repo,workflow" if place.kind == "github" else "user/settings/applications"
    )
    while True:
        try:
            if not Access(place, in_ci=False).token and not talk.is_silent:
                talk.explain("token", link=f"{place.url}/{page}", github=place.kind == "github")
                os.environ[TOKEN_VARIABLE] = talk.secret("token")
            talk.context.tell("found.signed_in", login=check_vacant(place, is_ours=is_ours), url=place.url)
            return
        except Refused as failure:
            if talk.is_silent or failure.problems[0].code not in ("forge_token", "forge_forbidden"):
                raise
            talk.complain(refusal("found_token", link=f"{place.url}/{page}"))
            os.environ[TOKEN_VARIABLE] = talk.secret("token")
            if not os.environ[TOKEN_VARIABLE]:
                raise refusal("forge_no_token", url=place.url) from None


def _chat(talk: Interview, service: str, *, is_stored: bool) -> str:
    """The token is tried, and stored with the forge, together with the other settings."""
    name = talk.ask(service, read_chat_name)
    variable = f"SSS_{service.upper()}_TOKEN"
    if (
        name
        and is_stored
        and not os.environ.get(variable)
        and (token := talk.secret("chat_token", name=name))
    ):
        os.environ[variable] = token
    return name
