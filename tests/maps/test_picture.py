"""The master's picture: what is refused, what is pinned, and where it is shown."""

import json
import re
from datetime import UTC, datetime
from io import BytesIO

import pytest
from PIL import Image, ImageFile

from sss_pages.client.master import Master
from sss_pages.kernel.nodes import parse
from sss_pages.kernel.problems import Refused
from sss_pages.kernel.registry import load_ruleset
from sss_pages.pages.build import build_site
from sss_pages.pages.bulletin import bulletin
from sss_pages.sealing.command import Request
from sss_pages.store.map_picture import bare_pixels
from tests.maps.pictures import LAND, SCRIPT, bomb, drawn, polyglot, svg

MAP = """\
картинка: Мой мир.jpg
земли:
  1: {название: Дикое Поле, размер: малая, местность: степь, население: 900, место: [20, 40], соседи: [2]}
  2: {название: Белозерье, размер: малая, местность: лес, население: 900, место: [50, 45], соседи: [3]}
  3: {название: Вороний Брод, размер: малая, местность: лес, население: 900, место: [80, 40]}
"""


def causes(read, *given):
    with pytest.raises(Refused) as failure:
        read(*given)
    return [
        (problem.line, problem.args.get("cause", {}).get("key", problem.code))
        for problem in failure.value.problems
    ]


@pytest.mark.parametrize(
    ("make", "code"),
    [
        (lambda: bomb(6000), "picture_too_big"),
        (lambda: bomb(15_000), "picture_too_big"),
        (lambda: drawn() + bytes(10 << 20), "picture_too_big"),
        (lambda: drawn("JPEG", progressive=True)[:-2] + b"\xff\xda" * 500, "picture_unreadable"),
        (svg, "picture_unreadable"),
        (lambda: SCRIPT + drawn(), "picture_unreadable"),
        (lambda: drawn("GIF"), "picture_unreadable"),
        (bytes, "picture_unreadable"),
        (lambda: drawn(size=(3000, 300)), "picture_shape"),
    ],
)
def test_a_hostile_picture_is_refused_before_a_pixel_is_decoded(make, code, monkeypatch):
    content, decoded = make(), []
    monkeypatch.setattr(ImageFile.ImageFile, "load", decoded.append)
    assert (causes(bare_pixels, content), decoded) == ([(0, code)], [])


def test_a_picture_is_shown_as_a_viewer_shows_it():
    assert causes(bare_pixels, drawn()[:2000]) == [(0, "picture_unreadable")]
    (turned := Image.Exif())[0x0112] = 6
    assert bare_pixels(drawn("JPEG", exif=turned))[1:] == (900, 1200)
    for mode, colour, grey in (("RGBA", (0, 0, 0, 0), 255), ("I;16", 0x8000, 128), ("P", "black", 0)):
        Image.new(mode, (300, 300), colour).save(saved := BytesIO(), "PNG")
        shown = Image.open(BytesIO(bare_pixels(saved.getvalue()).webp))
        assert shown.getpixel((9, 9)) == pytest.approx((grey,) * 3, abs=3)


def test_every_place_needs_a_pin_of_its_own():
    typed = MAP.replace("[20, 40]", "[240, 360]").replace("[80, 40]", "[51, 46]")
    assert causes(load_ruleset, "sss-1.2", parse(typed)) == [(3, "map.not_pinned"), (5, "map.crowded")]
    hexes = "picture: a.png\n" + load_ruleset("word-and-sword").map_file.read_text("utf-8")
    assert causes(load_ruleset, "word-and-sword", parse(hexes)) == [(1, "map.no_regions")]


def test_it_is_pinned_at_the_start_and_shown_as_bare_pixels(stage, monkeypatch):
    monkeypatch.setattr("sss_pages.pages.settled.write_engine", lambda *_: None)
    chart, file = stage.root / "campaign/map.yaml", stage.root / "campaign/Мой мир.jpg"
    (stage.folder / "outside.png").write_bytes(drawn())
    for name in ("../../outside.png", "мир.png"):
        chart.write_text(MAP.replace("Мой мир.jpg", name), "utf-8")
        assert "map.yaml:1" in stage.as_host("start", code=1).output
    chart.write_text(MAP, "utf-8")
    file.write_bytes(svg())
    assert "not a PNG" in stage.as_host("start", code=1).output
    file.write_bytes(polyglot())
    stage.as_host("start")
    stage.as_host("resolve", "--force")
    assert not stage.campaign.git.ask("status", "--porcelain")
    stage.as_host("verify")

    site = build_site(stage.campaign)
    [shown] = site.glob("assets/maps/*")
    assert b"script" not in shown.read_bytes()
    for page in ("ru/map.html", "en/place-2.html", "desk/map-ru.svg"):
        assert f"../assets/maps/{shown.name}" in (site / page).read_text("utf-8")
    assert json.loads((site / "practice/survey.json").read_bytes())["ground"].endswith(shown.name)
    drawing = (site / "desk/map-ru.svg").read_text("utf-8")
    assert re.findall(r'class="number"[^>]*>(\d+)<', drawing) == ["1", "2", "3"]
    assert drawing.count("area owned") == 3
    for_chats = Image.open(BytesIO(bulletin(stage.campaign, 0, datetime.now(UTC)).picture)).convert("RGB")
    assert for_chats.getpixel((for_chats.width * 2 // 3, for_chats.height * 2 // 3)) == pytest.approx(
        LAND, abs=8
    )

    file.write_bytes(drawn())
    assert "picture" in stage.run("verify", code=1).output
    warnings = []
    assert [
        path.suffix for path in build_site(stage.campaign, warn=warnings.extend).glob("assets/maps/*")
    ] == [".svg"]
    assert [problem.code for problem in warnings] == ["picture_changed"]
    stage.amend("rules")
    stage.as_host("verify")
    assert [path.suffix for path in build_site(stage.campaign).glob("assets/maps/*")] == [".webp"]


def test_the_masters_command_replaces_the_map_or_changes_nothing(stage):
    def send(chart, *attached, **fields):
        request = Request({"name": "map", "map": chart, **fields}, attached=attached)
        stage.deliver(parcel := Master(stage.campaign, stage.key("master")).seal(request, datetime.now(UTC)))
        stage.resolve()
        return stage.causes(parcel)

    land = {"size": "small", "terrain": "forest", "people": 900}
    lands = {str(n): {**land, "name": {"ru": f"Бор #{n}: «да»"}, "at": [n * 20, 50]} for n in (1, 2, 3)}
    before = (stage.root / "campaign/map.yaml").read_bytes()
    assert send({"lands": lands}, bomb(6000)) == ["picture_too_big"]
    assert send({"lands": lands}, keep_picture=True) == ["picture_missing"]
    assert send({"lands": lands, "picture": "host.yaml"}) == ["command_fields"]
    assert send({"lands": lands, "crown": ["9"]}) == ["bad_map"]
    assert send({"lands": {"1": land, "2": land}}) == ["map_too_small"]
    assert (stage.root / "campaign/map.yaml").read_bytes() == before

    assert send({"lands": lands}, polyglot()) == []
    assert b"script" not in (stage.root / "campaign/map.webp").read_bytes()
    assert send({"lands": lands, "crown": ["2"]}, keep_picture=True) == []
    assert stage.command("start")["verdict"] == "done"
    assert stage.latest["command"]["written"]["map"]["picture"]["file"] == "map.webp"
    assert stage.campaign.ruleset().place_names()["2"]["ru"] == "Бор #2: «да»"
    assert send({"lands": lands}) == ["already_started"]
    stage.as_host("verify")
