"""Each reader, an ordinary input for it, and the worst inputs known within its limits."""

import base64
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from functools import cache, partial
from typing import Any

from sss_pages.cli.common import MAX_PILE_BYTES
from sss_pages.kernel.nodes import parse
from sss_pages.kernel.problems import Refused
from sss_pages.kernel.registry import load_ruleset
from sss_pages.kernel.schema import read_model
from sss_pages.kernel.source import MAX_BYTES, decode
from sss_pages.kernel.text import LANGUAGES
from sss_pages.orders.reading import MAX_SPEECH
from sss_pages.orders.validator import check_orders
from sss_pages.pages import prose
from sss_pages.pages.lore.dialects import parse_page
from sss_pages.routes.contents import Contents, find_parcels, words_in
from sss_pages.sealing.card import MAX_CARD_BYTES, Card, make_card
from sss_pages.sealing.envelope import Envelope, seal
from sss_pages.sealing.keys import Key
from sss_pages.sealing.line import line_of
from sss_pages.store.schedule import Schedule
from sss_pages.store.settings import Settings
from sss_pages.testing.playout import play_campaign
from sss_pages.testing.scenario import read_scenarios
from sss_pages.words.narrator import Narrator
from sss_pages.words.vocabulary import Vocabulary, menu_words


@dataclass(frozen=True)
class Family:
    """Inputs of any size: a head, a piece over and over, and a tail."""

    head: str
    # `@n` stands for the number of the repeat, and `@w` for a word that no other repeat has.
    piece: str
    tail: str = ""
    # The most repeats that a limit other than the size allows.
    most: int | None = None
    # What is done to the text before it is read.
    wrap: Callable[[str], str] = str

    def make(self, limit: int, share: float = 1) -> bytes:
        room = limit - len((self.head + self.tail).encode())
        times = min(room // len(self._piece(99_999).encode()), self.most or limit)
        count = int(times * share)
        pieces = "".join(map(self._piece, range(count))) if "@" in self.piece else self.piece * count
        return self.wrap(self.head + pieces + self.tail).encode()

    def _piece(self, number: int) -> str:
        word = f"{number:05}".translate(str.maketrans("0123456789", "бвгджзклмн"))
        return self.piece.replace("@n", str(number)).replace("@w", word)


@dataclass(frozen=True)
class Reader:
    read: Callable[[bytes], object]
    limit: int
    ordinary: str
    families: dict[str, Family]

    def __call__(self, raw: bytes) -> None:
        with suppress(Refused):
            self.read(raw)


@cache
def _seat(ruleset_id: str, rounds: int) -> Callable[[str], Any]:
    game = play_campaign(load_ruleset(ruleset_id), 4, 1, check=False, rounds=rounds).game
    player, slot = next(iter(game.step().awaiting.items()))
    view = game.view(player)
    menu = game.menu(player, slot, view)
    return partial(game.check_against, player, menu, game.vocabulary(view, menu))


def _orders(raw: bytes) -> object:
    return _seat("sss-2.1", 2)(decode(raw))


def _roster(raw: bytes) -> object:
    return _seat("warfront", -1)(decode(raw))


@cache
def _odds_desk() -> tuple[Any, Any, Vocabulary]:
    ruleset = load_ruleset("sss-2.1")
    menu = ruleset.odds_menu()
    assert menu
    narrators = {lang: Narrator(lang, ruleset.word_folders) for lang in LANGUAGES}
    return ruleset, menu, Vocabulary(menu_words([menu], narrators))


def _odds(raw: bytes) -> object:
    """Reads the question; the answer's cost depends on the armies, not on the text."""
    _, menu, vocabulary = _odds_desk()
    facts = dict(line.partition("=")[::2] for line in decode(raw).split("\n") if line)
    return check_orders({"orders": [{"battle": facts}]}, menu, vocabulary, "")


def _envelope(raw: bytes) -> object:
    return Envelope.parse(raw).open(_KEY)


def _with_readers(header: str) -> str:
    armour = base64.b64encode(header.encode()).decode()
    sealed = f"-----BEGIN AGE ENCRYPTED FILE-----\n{armour}\n-----END AGE ENCRYPTED FILE-----"
    return replace(_ENVELOPE, sealed=sealed).text()


def _schedule(raw: bytes) -> object:
    return read_model(parse(decode(raw)), Schedule).deadline(datetime(2100, 1, 2, tzinfo=UTC))


def _speech(raw: bytes) -> object:
    prose.players_tokens.cache_clear()
    return prose.players_article.__wrapped__(decode(raw))


def _pile(raw: bytes) -> object:
    words = words_in(raw)
    Contents().warn_of_secrets(words, is_public=False)
    return sum(1 for _ in find_parcels(words))


_KEY = Key.generate()
_ORDERS = "speech: Слава!\norders:\n  - gather_food: 3\n  - raid: {target: 2, troops: 1 infantry}\n"
_POST = "Лорд: Мир вам.\nПриват:\nСбор еды - 3 АМН\nНабег - 1 пехота на землю №2\n"
_ROSTER = "name,slot,price,count,kind\nTank,Heavy support,160,4,vehicle\n"
_ENVELOPE = seal(_KEY, _KEY.age, "war", "round-001", "anna", 1, _ORDERS, final=True)
_LINE = line_of(_ENVELOPE)
_CARD = make_card(_KEY, "war", "Анна").text()
_SETTINGS = "id: war\ntitle: Война\nruleset: sss-2.1\nforge: {url: git.example, repository: a/b}\n"
_SCENARIO = "title: A\nrule: '1'\nrulesets: [borders]\nexpect: {state: {round: 1}}\n"
_PROSE = (
    "# Слава\n\n**Hear** me, [lords][a] &amp; `x`!\n\n> - one\n\n|a|b|\n|-|-|\n|1|2|\n\n[a]: http://a.b\n"
)
_LAND = "{size: small, terrain: forest, people: 1, borders: [0]}"
_NAMES = ", ".join(f"x{number}" for number in range(500))
_TACTICS = ",".join(["ram"] * 500)


def _any_text(head: str) -> dict[str, Family]:
    return {
        "carriage returns": Family(head, "\r"),
        "accents": Family(head + "# a", "\u0301\u0316"),
        "low quotes": Family(head, "# " + ",‚" * 4000 + "\n"),
        "spaces": Family(head + "# я", " ", "я"),
        "comment lines": Family(head, "#я\n", most=29_000),
    }


def _any_yaml(head: str) -> dict[str, Family]:
    return _any_text(head) | {
        "unknown keys": Family(head, "@w: 1\n", most=14_000),
        "one key again": Family(head, "a: 1\n", most=14_000),
        "tabs and a late fault": Family(head + "a:\n", "\t- я\n", "]", most=29_000),
        "deep lists": Family(head + "a: [", "[" * 20 + "]" * 20 + ",", "]", most=1400),
        "tag directives": Family("", "%TAG !@n! a\n", "---\n" + head, most=29_000),
        "a long key, aliased": Family(head + "a: &a\n  ? ", "ﷺ", f"\n  : 1\nb: [{'*a,' * 99}]"),
    }


def _markdown(*runs: str) -> dict[str, Family]:
    return {repr(run[:8]): Family("", run) for run in runs} | {
        "one reference again": Family(f"[a]: http://a.b/{'a' * 5000}\n\n", "[a]" * 100 + "\n\n"),
        "an endless title": Family('[a]: b "', "c\n"),
        "short rows": Family("", "|a" * 200 + "\n" + "|-" * 200 + "\n" + "a\n" * 200 + "\n"),
    }


_RUNS = (
    "[",
    "![",
    "[a](",
    "*a ",
    "_*",
    "> ",
    "- ",
    "- a\n",
    "`a``",
    "&",
    "&a",
    "<",
    "<a:",
    "\\",
    "a!",
    "a\n",
)
READERS = {
    "orders": Reader(
        _orders,
        MAX_BYTES,
        _ORDERS,
        _any_yaml("orders: []\n")
        | {
            "unknown names, aliased": Family(
                f"orders:\n- &a {{raid: {{target: 2, troops: '{_NAMES}'}}}}\n", "- *a\n", most=96
            ),
            "unknown names": Family("orders:\n", f"- train: '{_NAMES}'\n"),
            "long lists": Family(
                "orders:\n",
                f"- raid: {{target: 2, troops: 1 infantry, plan: {{sea_tactics: '{_TACTICS}'}}}}\n",
            ),
            "unknown fields": Family("orders:\n- raid:\n", "    @w: 1\n", most=14_000),
            "unknown policies": Family("orders: []\npolicies:\n", "  @w: 1\n", most=14_000),
            "a count and spaces": Family("orders:\n- train: ['1", " ", "']"),
            "commas": Family("orders:\n- train: ", "a,"),
        },
    ),
    "forum post": Reader(
        _orders,
        MAX_BYTES,
        _POST,
        _any_text(_POST)
        | {
            "tags": Family(_POST, "[b]"),
            "misspelt words": Family(_POST, "Набег @wами @wого @wыми @wах @wов\n", most=1000),
            "slips": Family(_POST, "Набег 1 пехота на 2 лорду @wами @wого @wыми @wах @wов\n", most=1000),
            "long lines": Family(_POST, "@w " * 590 + "\n"),
            "long orders": Family(_POST, "Набег " + "1 на 2, " * 140 + "\n"),
            "open brackets": Family(_POST, " (" + "a " * 100 + "\n"),
            "many orders": Family(_POST, "Набег - 1 пехота и 2 конницы на землю №@n\n", most=1000),
            "open quotes": Family(_POST + "Набег ", "«"),
            "sentences": Family("Лорд: ", "Набег 1. "),
            "labels": Family("Лорд: ", "@w: "),
            "several orders a line": Family(_POST, "Иду в набег на 2 пехотой, собираю @w и 5 амн на еду\n"),
            "many commas": Family(_POST, "налоги, " * 14 + "@w\n"),
            "conditions": Family(_POST, "если " + "золото 3 и " * 12 + "налоги, иначе @w\n"),
            "deals": Family(_POST, "меняю у гильдии 1 еду 2 сырья на 3 золота 4 железа за все @w\n"),
            "emphasis": Family(_POST, "**~_`"),
        },
    ),
    "roster": Reader(
        _roster,
        MAX_BYTES,
        _ROSTER,
        _any_text(_ROSTER)
        | {
            "rows": Family(_ROSTER, "@w,Troops,1,1,\n", most=990),
            "notes": Family(_ROSTER, "note\n", most=990),
            "empty rows": Family(_ROSTER, ",,,,\n", "a,HQ,1", most=29_000),
            "spaces in a price": Family(_ROSTER + "a,HQ,1", " ", "1", most=130_000),
            "no header": Family("", "".join(f"@w{n}{',;|'[n % 3]}" for n in range(300)) + "\n", most=30),
            "a wide header": Family("name,slot,price", ",", "\n" + "a,HQ,1\n" * 900),
        },
    ),
    "envelope": Reader(
        _envelope,
        MAX_BYTES,
        _ENVELOPE.text(),
        _any_yaml(_ENVELOPE.text())
        | {
            "readers": Family("age-encryption.org/v1\n", "-> a\n\n", most=50_000, wrap=_with_readers),
        },
    ),
    "pile of messages": Reader(
        _pile,
        MAX_PILE_BYTES,
        f"Анна: вот мой ход {_LINE}\n",
        {
            "lines": Family("", f"> {_LINE}\n"),
            "one long line": Family("sss1E", "A" * 27, "sssend"),
            "starts": Family("", "sss1E" + "A" * 200),
            "ends": Family("", "A" * 19 + " sssend"),
            "gaps": Family("", "s" + " " * 39),
            "empty rows": Family("", "\n"),
            "pasted heads": Family("", "format: 1\n"),
            "talk": Family("", "Приказы: пока нет\n"),
        },
    ),
    "card": Reader(
        Card.parse,
        MAX_CARD_BYTES,
        _CARD,
        {"carriage returns": Family(_CARD, "\r"), "accents": Family(_CARD + "# a", "\u0301\u0316")},
    ),
    "key": Reader(
        lambda raw: Key.from_text(decode(raw)),
        16 * 1024,
        _KEY.file_text(),
        {
            "carriage returns": Family(_KEY.file_text(), "\r"),
            "beginnings": Family("", "AGE-SECRET-KEY-1"),
            "a long key": Family("AGE-SECRET-KEY-1", "Q"),
        },
    ),
    "settings": Reader(
        lambda raw: read_model(parse(decode(raw)), Settings), MAX_BYTES, _SETTINGS, _any_yaml(_SETTINGS)
    ),
    "schedule": Reader(
        _schedule,
        MAX_BYTES,
        "timezone: Europe/Moscow\ndays: с пн по пт\ntime: 8 вечера\nminimum: 1 day\nquiet: 8 March 2027\n",
        {
            "years": Family("quiet: 8 March", ", 2027"),
            "quiet years": Family("quiet:\n", "- 2100-01-01..2100-12-31\n", most=500),
            "a deep zone": Family("timezone: Europe", "/Aa"),
            "days": Family("days:\n", "- с пн по пт\n", most=29_000),
            "a long span": Family("every: ", "1 m "),
        },
    ),
    "map.yaml of borders": Reader(
        lambda raw: load_ruleset("borders", parse(decode(raw))),
        MAX_BYTES,
        "homes: {nordgard: 1}\nplots:\n  1: {en: A, ru: А, terrain: forest, at: [0, 0], borders: [2]}\n",
        _any_yaml("homes: {}\n")
        | {
            "empty plots": Family("homes: {}\nplots:\n", "  @n:\n", most=14_000),
            "plots": Family(
                "homes: {nordgard: 1}\nplots:\n",
                "  @n: {en: A@n, ru: @w, terrain: forest, at: [@n, 0], borders: [1]}\n",
                most=1900,
            ),
        },
    ),
    "map.yaml of sss-2.1": Reader(
        lambda raw: load_ruleset("sss-2.1", parse(decode(raw))),
        MAX_BYTES,
        f"lands:\n  a: {_LAND}\n  b: {_LAND}\nseas: [{{id: north}}]\n",
        {
            "lands": Family("lands:\n", f"  @n: {_LAND}\n", most=2700),
            "seas": Family("lands: {}\nseas:\n", "- id: s@n\n", most=9900),
        },
    ),
    "rules.yaml": Reader(
        lambda raw: load_ruleset("sss-2.1", None, parse(decode(raw))),
        MAX_BYTES,
        "round_limit: 20\nfamily: {child_from: 4}\n",
        _any_yaml("round_limit: 20\n"),
    ),
    "scenario": Reader(
        lambda raw: read_scenarios(decode(raw)),
        MAX_BYTES,
        _SCENARIO,
        _any_yaml(_SCENARIO)
        | {"documents": Family("", _SCENARIO + "---\n"), "empty documents": Family("", "---\n")},
    ),
    "speech": Reader(_speech, MAX_SPEECH, _PROSE, _markdown(*_RUNS)),
    "lore": Reader(
        lambda raw: prose.organisers_html(parse_page(text := decode(raw)).tokens, len(text)),
        MAX_BYTES,
        _PROSE,
        _markdown(
            "![" * 14_000 + "\n\n", "&" * 28_000 + "\n\n", "&", "- a\n", "[quote][b]a[/i]", "[url=a]", "<!--"
        ),
    ),
    "odds question": Reader(
        _odds,
        128 * 1024,  # The longest argument that Linux passes to a program.
        "attacker=8 infantry, 2 cavalry\ndefender=5 infantry\nterrain=forest\n",
        {
            "unknown names": Family("attacker=", "@w,", most=500),
            "unknown fields": Family("", "@w=1\n"),
            "a count and spaces": Family("attacker=1", " ", "x"),
            "accents": Family("terrain=a", "\u0301\u0316"),
        },
    ),
}
