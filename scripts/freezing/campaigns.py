"""Small campaigns that between them hold everything that a release stores.

tests/test_frozen_coverage.py says what is missing.
"""

import os
import shutil
from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from io import BytesIO
from itertools import count
from unittest.mock import patch

from PIL import Image

from sss_pages.client.master import Master
from sss_pages.sealing.command import Request
from sss_pages.sealing.picture import Picture
from sss_pages.store.gaps import note_gap
from sss_pages.store.master import master_file
from sss_pages.store.writing import public_keys
from tests.chats.conftest import ANNA
from tests.chats.telegram import FakeTelegram
from tests.chats.vk import FakeVk
from tests.maps.pictures import drawn
from tests.moving.examples import NAMES
from tests.moving.test_campaign import files as position_files
from tests.thawing import FOLDER, Thawed

from . import browsers
from .table import Table

_TWO = {"anna": "Анна", "boris": "Борис"}
_LANDS = {
    "1": ("Белозерье", [20, 40], ["2", "5"]),
    "2": ("Вороний Брод", [50, 35], ["3", "5"]),
    "3": ("Дикое Поле", [80, 40], ["4"]),
    "4": ("Старая Русса", [70, 75], ["5"]),
    "5": ("Кривые Озёра", [30, 75], []),
}
_HOUSE_RULES = """\
format: 1
names: slavic
own_names: {men: [Рюрик, Игорь / Igor], houses: [Половецкие]}
treaties: {allies_together: yes}
units:
  pikeman:
    like: infantry
    strength: 3
    en: {name: pikemen, count: [pikeman, pikemen]}
    ru: {name: копейщики, count: [копейщик, копейщика, копейщиков]}
skills:
  quartermaster: {effects: {sure_food: 1}, en: Quartermaster, ru: Интендант}
  seer: remove
events:
  rolls: {7: flood}
  kinds:
    flood: {effects: {food_lost: 10}, ru: {name: паводок, chronicle: Реки вышли из берегов.}}
"""
_ANNA_FOUNDS = """\
orders:
  - found_house: {name: Ольга, head: lady, husband: Мал, dynasty: Рюриковичи, lands: [1], skill: long_lived}
"""
_ANNA_DEALS = """\
orders:
  - treaty: {with: boris, terms: peace, rounds: 9, words: Ни шагу через брод}
  - exchange: {with: boris, give: {gold: 1}, get: {raw: 1}}
  - name_children: {sons: "Святослав, Глеб", daughters: Предслава}
  - train: {troops: {pikeman: 1}, if: gold >= 1, else: {gather_raw: 1}}
  - gather_food: {workers: 3, times: 6}
  - gather_raw: {workers: 2, round: 4-5, if: not attacked}
letters: [{to: boris, text: Письмо в приказах}]
to_master: Можно ли подкупить стражу?
"""
_BORIS_DEALS = """\
orders:
  - treaty: {with: anna, terms: peace, rounds: 9, words: Ни шагу через брод}
  - exchange: {with: anna, give: {raw: 1}, get: {gold: 1}}
  - gather_food: {workers: 4, repeat: yes}
away: {rounds: 5, bot: yes}
"""
_ANNA_RAIDS = """\
orders:
  - treaty: {with: boris, terms: [open_borders], payer: boris, tribute: {gold: 1}, rounds: 5, secret: yes}
  - raid: {target: 2, troops: {infantry: 2}}
"""


def _face(kind: str) -> bytes:
    Image.new("RGB", (60, 70), "teal").save(saved := BytesIO(), kind)
    return saved.getvalue()


def _draw_the_map(table: Table) -> None:
    alike = {"size": "large", "terrain": "forest", "people": 1400, "stock": {"food": 20, "raw": 9, "gold": 9}}
    lands = {
        id: {"name": name, "at": at, "borders": borders, **alike}
        for id, (name, at, borders) in _LANDS.items()
    }
    request = Request({"name": "map", "map": {"lands": lands}}, attached=(drawn("JPEG", (400, 300)),))
    table.deliver(Master(table.campaign, table.key("master")).seal(request, datetime.now(UTC)))
    table.resolve()
    assert table.causes() == [], table.outcome()


def _hang_pictures(table: Table) -> None:
    serials = count(int(datetime.now(UTC).timestamp() * 1000))
    for player, picture in (
        ("anna", Picture("arms", (9, 1, 3, 12))),
        ("anna", Picture("anna-1", image=_face("WEBP"))),
        ("boris", Picture("arms", image=_face("PNG"))),
        ("boris", Picture("portrait", image=_face("JPEG"))),
        ("boris", Picture("portrait")),
    ):
        table.deliver(picture.signed(table.key(player), table.campaign.settings.id, player, next(serials)))


def enrolling(table: Table) -> None:
    """Not started: one card is in, one was refused and one waits."""
    table.found("sss-2.1", "--map-for", "3", "--map-seed", "frozen", "--slavic-names", players={})
    (table.folder / "face.png").write_bytes(_face("PNG"))
    table.as_player("anna", "join", "Анна", "--id", "anna", "--portrait", table.folder / "face.png")
    browsers.draw_a_map(table, [table.card(player, NAMES[player]) for player in ("boris", "clara", "dmitri")])
    table.commanded("master", "approve", "boris")
    table.commanded("master", "refuse", "dmitri")


def own_world(table: Table) -> None:
    """A map over a picture, house rules and lore; a lady, deals, plans, post, a petition and latecomers."""
    table.found("sss-2.1", "--review", "12 hours", players=_TWO)
    table.commit(
        {
            "campaign/rules.yaml": _HOUSE_RULES,
            "campaign/pages/Боги/Перун.md": "---\ntitle: Перун\n---\n[b]Громовержец[/b] ![Лик](лик.png)\n",
            "campaign/pages/Боги/лик.png": _face("PNG"),
            "campaign/requirements.txt": "# No plug-in.\n",
            "templates/styles/custom.css": "h1 { color: darkred; }\n",
        }
    )
    _draw_the_map(table)
    table.commanded("start")
    table.play(
        anna=_ANNA_FOUNDS,
        boris="orders: [found_house: {name: Лев, rumours: Рыж, lands: [2], skill: long_lived}]",
    )
    _hang_pictures(table)
    offer = {"kind": "treaty", "terms": {"with": ["boris"], "terms": ["peace"], "rounds": 9}}
    asked = table.post("anna", ["boris"], "Мир до весны?", attachment=offer)
    table.post("boris", ["anna"], "Согласен.", reply_to=asked)
    table.proclaim("master", "Да будет так.", "--reply", table.proclaim("anna", "Слушайте все!"))
    table.play(anna=_ANNA_DEALS, boris=_BORIS_DEALS)
    table.act("tell", "Стража неподкупна.", "--to", "anna")
    table.commanded("master", "play")
    table.act("event", "flood", "--public")
    table.act("give", "anna", "5 золота, 2 пехоты")
    (table.folder / "card.txt").write_text(table.card("clara", "Клара"))
    table.act("join", table.folder / "card.txt", "--land", "4", "--mine")
    table.play(anna=_ANNA_RAIDS)
    table.act("join-bot", "Орда", "raider")
    table.leave_waiting("orders: [census]\naway: 2\nletters: [{to: boris, text: Письмо ждёт}]")
    browsers.leave_drafts(table)


def moved_in_blind(table: Table) -> None:
    """A position in round 12 with its earlier rounds, and two dealings of shares."""
    table.found("sss-2.1", players=NAMES)
    table.commit(master_file({**public_keys(table.key("master")), "blind": True}))
    table.commanded("start", *position_files(table.folder))
    shares = "".join(table.as_player(player, "share").stdout for player in list(NAMES)[:3])
    table.run("recover", "-", "--keep", table.folder / "kept.key", stdin=shares)
    (table.folder / "kept.key").replace(table.host_file)
    table.bots_play(1)
    table.post("anna", ["boris", "clara"], "Втроём против Дмитрия?")
    table.leave_waiting()
    # It waits for the host.
    table.as_master("amend", "roll", "2d6")


def upgraded(table: Table) -> None:
    """A campaign of 1.0.0, moved to this release in the middle of a siege."""
    thawed = Thawed(FOLDER / "1.0.0-games" / "sss-1.2-mid-siege", table.folder)
    for key in thawed.keys.iterdir():
        shutil.copy(key, table.key_file(key.stem))
    table.as_host("upgrade", "--yes")
    table.amend("master-key", table.key_file("master"))
    table.play()
    table.post("alder", ["birch"], "Сдавайтесь.")
    table.leave_waiting()


def with_chats(table: Table) -> None:
    """Bots in Telegram and VK remember a player and the hall; messages were once lost."""
    with FakeTelegram().serving() as telegram, FakeVk().serving() as vk:
        bots = ("--telegram", telegram.name, "--vk", vk.name)
        with patch.dict(os.environ, telegram.environ(group=True) | vk.environ(group=True)):
            table.found("word-and-sword", "--map-for", "2", "--map-seed", "frozen", *bots, players=_TWO)
            table.commanded("start")
            _swear(table)
            now = datetime.now(UTC)
            note_gap(table.campaign, "Telegram", now - timedelta(days=2), now + timedelta(seconds=1), now)
            table.resolve()
            table.proclaim("boris", "К оружию!")
            for bot in (telegram, vk):
                player = next(iter(table.latest["next"]["awaiting"]))
                bot.write(ANNA, table.as_player(player, "seal", table.write("orders: []"), "--line").stdout)
                table.resolve()
            table.leave_waiting()


def _swear(table: Table) -> None:
    table.bots_play_until("anna", "treaty")
    table.bots_send(but="anna")
    table.play(anna="orders: [treaty: {with: boris, terms: peace, rounds: 5}]")
    table.bots_play_until("boris", "agree")
    table.bots_send(but="boris")
    table.play(boris="orders: [agree: anna]")


def stalled(table: Table) -> None:
    """The engine failed once, and the orders were set aside."""
    table.found("warfront", players=_TWO)
    table.commanded("start")
    _swear(table)
    player = next(iter(table.latest["next"]["awaiting"]))
    table.send(player, "orders: []")
    table.issue_receipts()
    with patch.object(type(table.campaign.ruleset()), "resolve", side_effect=RuntimeError("Staged")):
        table.as_host("resolve", "--force", code=1)
    table.act("set-aside", player)
    table.leave_waiting()


def reopened(table: Table) -> None:
    """A step has been taken back, and waits to be played again."""
    table.found("borders", players=_TWO)
    table.commanded("start")
    table.bots_play(3)
    table.bots_send()
    table.act("reopen")
    table.leave_waiting()


def revealed(table: Table) -> None:
    """The master's remaining acts, a preview and a refusal, the end and the secret history."""
    table.found("borders", players=_TWO)
    table.commanded("start")
    table.bots_play(2)
    table.act("replay")
    table.commit({"campaign/rules.yaml": "format: 1\nunequal_teams: yes\n"})
    for act in ("rules", "pause", "resume", "deadline +2 days", "roll 2d6+1", "tell **Комета**"):
        table.act(*act.split())
    table.act("give", "anna", "3 points", "--dry-run")
    table.act("correct", "players.anna.points+=2")
    table.act("take", "anna", "1 point")
    assert table.command("resume", reason="Ещё раз")["problems"]
    table.act("hide", table.proclaim("boris", "Брань"))
    table.typed["speeches"].pop()
    table.deliver(
        Picture("arms", (9, 0, 0, 0)).signed(table.key("boris"), table.campaign.settings.id, "boris", 1)
    )
    table.act("hide", "picture/boris-1")
    for act, player, name in (("key", "anna", "Анна"), ("seat", "boris", "Вера")):
        table.key_file(player).unlink()
        (table.folder / "card.txt").write_text(table.card(player, name))
        table.act(act, player, table.folder / "card.txt")
    table.act("bot", "boris")
    table.key_file("boris").unlink()
    table.amend("host-key", table.folder / "new.key")
    (table.folder / "new.key").replace(table.host_file)
    table.act("end", "anna")
    table.commanded("reveal", "--yes")


CAMPAIGNS: dict[str, Callable[[Table], None]] = {
    "sss-2.1-enrolling": enrolling,
    "sss-2.1-own-world": own_world,
    "sss-2.1-moved-in-blind": moved_in_blind,
    "sss-1.2-upgraded": upgraded,
    "word-and-sword-chats": with_chats,
    "warfront-stalled": stalled,
    "borders-reopened": reopened,
    "borders-revealed": revealed,
}
