"""The players' pages, their people's, and the tree of all the houses."""

from dataclasses import dataclass
from functools import partial

from markupsafe import Markup

from ...kernel.text import text
from ...kernel.views import Cell, Person, Standing
from ...words.narrator import capitalised
from ..addresses import address
from ..blocks import render_facts, render_table
from ..bloodlines import draw_bloodlines
from ..chronicle import Annals
from ..edition import Edition
from ..prose import players_prose
from ..trees import draw_tree
from .plots import Series
from .standings import standing_rows
from .stories import Entry, entries_of, entry

# What is lighter than this is no deed to remember a house by.
_DEED_WEIGHT = 20


@dataclass(slots=True)
class Profile:
    id: str
    dates: list[str]
    portrait: str
    rumours: Markup | None
    # A ruler's: what they came to be called, and their reign in a paragraph.
    epithet: str = ""
    reign: Entry | None = None


def write_houses(edition: Edition) -> None:
    voice, shop, history = edition.voice, edition.shop, edition.history
    view = history.current["view"]
    edition.page(
        "houses.html",
        "houses.html",
        edition.houses_title,
        standings=standing_rows(edition),
        score=capitalised(voice.say(view["score"])),
        dynasties=shop.bloodlines is not None,
    )
    standings = {standing["player"]: standing for standing in view["standings"]}
    for player in history.seats:
        _write_house(edition, player, standings.get(player))
    for person in history.people.values():
        who, kin = person["id"], shop.kin
        kinsfolk = {
            "parents": kin.parents(person),
            "spouses": kin.spouses[who],
            "children": kin.children[who],
        }
        given = person, _profile(edition, person), kinsfolk
        inputs = given, len(edition.chronicle.mentions([("person", who)]))
        edition.once(f"person {who}", inputs, partial(_write_person, edition, *given))
    if shop.bloodlines:
        title = voice.word("tree.all")
        tree = draw_bloodlines(shop.bloodlines, shop.arms, edition.lives, title, voice)
        edition.page(
            "dynasties.html",
            "dynasties.html",
            title,
            "houses.html",
            searched="",
            tree=tree,
            houses=list(shop.kin.houses),
            marriages=_marriages(edition),
        )


def _write_house(edition: Edition, player: str, standing: Standing | None) -> None:
    voice, shop, history = edition.voice, edition.shop, edition.history
    family = shop.kin.houses.get(player, [])
    rulers = sorted((person for person in family if "crowned" in person), key=lambda one: -one["crowned"])
    title = voice.name("player", player)
    description = _introduction(edition, player, standing)
    edition.page(
        address("house", player),
        "house.html",
        title,
        "houses.html",
        description,
        searched=description,
        player=player,
        portrait=""
        if any(person.get("portrait") for person in rulers)
        else shop.gallery.portraits.get(player, ""),
        facts=render_facts(_house_facts(edition, standing), voice) if standing else "",
        sheets=[
            (address("sheet", sheet["id"]), voice.say(sheet["title"]))
            for sheet in history.sheets.values()
            if sheet.get("player") == player
        ],
        rulers=[_profile(edition, person) for person in rulers],
        tree=family_tree(edition, player),
        family=_family_table(edition, family),
        threads=entries_of(edition, player),
        annals=edition.annals([("player", player)], _DEED_WEIGHT),
        first_round=history.rounds[0].number,
        **_lands_over_time(edition, player),
    )


def family_tree(edition: Edition, player: str) -> str:
    """Empty for a house with no people."""
    shop, voice = edition.shop, edition.voice
    if not shop.kin.houses.get(player):
        return ""
    tree, title = shop.trees[player], f"{voice.word('tree.title')}: {voice.name('player', player)}"
    lives = {card.person["id"]: edition.lives[card.person["id"]] for card in tree.cards}
    draw = partial(draw_tree, tree, lives, title, voice, shop.gallery.faces)
    return edition.once(f"tree {player}", draw.args, draw)


def _lands_over_time(edition: Edition, player: str) -> dict[str, Series | Annals]:
    voice, counts, changes = edition.voice, [], []
    before: list[str] = []
    for played in edition.history.rounds:
        held = [place["id"] for place in played.board["places"] if place.get("owner") == player]
        moved = {
            "gained": [one for one in held if one not in before],
            "lost": [one for one in before if one not in held],
        }
        told = [
            Markup("{} {}.").format(voice.word(f"house.{key}"), voice.listed(played.board["domain"], places))
            for key, places in moved.items()
            if places
        ]
        changes += [(played.number, Markup(" ").join(told))] if told else []
        counts += [len(held)] if played.played else []
        before = held
    return {"lands": Series(counts, player, edition.shop.arms[player].colour), "tenure": changes[::-1]}


def _introduction(edition: Edition, player: str, standing: Standing | None) -> str:
    voice, latest = edition.voice, edition.history.current
    seat = latest["seats"].get(player)
    parts = []
    if latest["ending"] and player in latest["ending"]["winners"]:
        parts.append(voice.word("house.won"))
    elif standing is None or standing.get("out"):
        parts.append(voice.word("house.out"))
    else:
        standings = latest["view"]["standings"]
        parts.append(voice.word("house.rank", rank=standings.index(standing) + 1, total=len(standings)))
    if seat and seat["bot"]:
        parts.append(voice.word("house.bot"))
    elif seat and seat["name"] != voice.name("player", player):
        parts.append(voice.word("house.played_by", name=seat["name"]))
    return " ".join(parts)


def _house_facts(edition: Edition, standing: Standing) -> list[tuple[Cell, Cell]]:
    voice, latest = edition.voice, edition.history.current
    board = latest["view"]["board"]
    held = [place["id"] for place in board["places"] if place.get("owner") == standing["player"]]
    facts: list[tuple[Cell, Cell]] = []
    if "leader" in standing:
        label = "last_leader" if standing.get("out") else "leader"
        facts.append((text(f"site.house.{label}"), voice.link("person", standing["leader"])))
    if "team" in standing:
        facts.append((text("site.house.team"), voice.link("team", standing["team"])))
    facts.append((latest["view"]["score"], standing["score"]))
    if held:
        facts.append((text("site.house.holdings"), voice.listed(board["domain"], held)))
    return [*facts, *standing.get("facts", ())]


def _profile(edition: Edition, person: Person) -> Profile:
    reign = edition.shop.weave.life_of(person["id"])
    epithet = reign and reign.epithet()
    return Profile(
        person["id"],
        edition.lives[person["id"]].dates,
        edition.shop.gallery.faces.get(person["id"], ""),
        players_prose(person["rumours"]) if person.get("rumours") else None,
        edition.chronicle.telling.title(epithet) if epithet else "",
        entry(edition, reign) if reign else None,
    )


def _write_person(
    edition: Edition, person: Person, profile: Profile, relatives: dict[str, list[str]]
) -> None:
    voice, who = edition.voice, person["id"]
    facts: list[tuple[Cell, Cell]] = [
        (text(f"site.person.{relation}", who=who, n=len(people)), voice.listed("person", people))
        for relation, people in relatives.items()
        if people
    ]
    if "cause" in person:
        facts.append((text("site.person.cause"), person["cause"]))
    description = "; ".join([voice.name("player", person["house"]), *profile.dates])
    edition.page(
        address("person", who),
        "person.html",
        profile.epithet or voice.name("person", who),
        "houses.html",
        description,
        searched=f"{description}. {person.get('rumours', '')}",
        house=person["house"],
        person=profile,
        facts=render_facts([*facts, *person.get("facts", ())], voice),
        annals=edition.annals([("person", who)]),
    )


def _family_table(edition: Edition, family: list[Person]) -> Markup:
    voice, kin = edition.voice, edition.shop.kin
    rows = [
        [
            voice.link("person", person["id"]),
            voice.listed("person", kin.parents(person)),
            voice.listed("person", kin.spouses[person["id"]]),
            "; ".join(edition.lives[person["id"]].notes),
        ]
        for person in family
    ]
    head = [text(f"site.tree.{column}") for column in ("name", "parents", "spouses", "life")]
    return render_table(head, rows, voice)


def _marriages(edition: Edition) -> list[list[Person]]:
    """Those that join two houses, the husband first."""
    kin = edition.shop.kin
    return [
        sorted((kin.people[one] for one in couple), key=lambda person: person["gender"] == "f")
        for couple in kin.alliances()
    ]
