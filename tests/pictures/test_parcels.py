"""Arms and portraits: what is let in, what is shown, and what the master takes down."""

import struct
import zlib
from datetime import UTC, datetime
from io import BytesIO
from itertools import count

from PIL import Image

from sss_pages.pages.gallery import hang_gallery
from sss_pages.pages.heraldry import CHARGES, METALS, ORDINARIES, TINCTURES
from sss_pages.pages.output import Output
from sss_pages.pages.source import read_source
from sss_pages.sealing.picture import BLAZON_CHOICES, Picture
from sss_pages.store.pictures import PICTURES_IN_A_DAY
from sss_pages.store.post import post_paths
from sss_pages.words.narrator import Narrator
from tests.master.table import MasterStage

SERIALS = count(1000)
SCRIPT = b"<script>alert(1)</script>"


def image(size=(60, 70), kind="PNG"):
    Image.new("RGB", size, "teal").save(saved := BytesIO(), kind)
    return saved.getvalue()


def claiming(side):
    """A small PNG whose header names another size."""
    png = image()
    header = b"IHDR" + struct.pack(">II", side, side) + png[24:29]
    return png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:]


def signed(stage, picture, player="anna", key=None):
    return picture.signed(stage.key(key or player), stage.campaign.settings.id, player, next(SERIALS))


def gallery(stage):
    return hang_gallery(read_source(stage.campaign, datetime.now(UTC)), Output(stage.folder / "site"))


def test_every_choice_has_its_drawing_and_its_name():
    assert tuple(map(len, (TINCTURES, METALS, ORDINARIES, CHARGES))) == BLAZON_CHOICES
    for say in map(Narrator, ("en", "ru")):
        parts = ("tinctures", "metals", "divisions", "charges")
        assert tuple(len(say(f"desk.gallery.options.{part}").split(", ")) for part in parts) == BLAZON_CHOICES


def test_pictures_are_shown_until_taken_back_or_down(stage):
    granted = gallery(stage).arms
    face = signed(stage, Picture("anna-2", image=image() + SCRIPT))
    stage.deliver(
        signed(stage, Picture("arms", (9, 1, 3, 12))),
        signed(stage, Picture("arms", (9, 0, 0, 0)), "boris"),
        face,
        signed(stage, Picture("portrait", image=image(kind="JPEG"))),
    )
    shown = gallery(stage)
    assert (shown.arms["anna"].blazon, shown.arms["anna"].colour) == ((9, 1, 3, 12), 9)
    assert (shown.arms["boris"].blazon[0], shown.arms["boris"].colour) == (9, granted["boris"].colour)
    assert set(shown.faces) == {"anna-1", "anna-2"}
    assert SCRIPT not in (stage.folder / "site" / shown.faces["anna-2"].removeprefix("../")).read_bytes()

    assert f"picture/{face.id} (anna-2)" in stage.amend("hide", "picture/", code=1).stderr
    assert stage.command("hide", speech=f"picture/{face.id}", reason="Unfit")["problems"] == []
    stage.deliver(face, signed(stage, Picture("arms")))
    shown = gallery(stage)
    assert (set(shown.faces), shown.arms["anna"]) == ({"anna-1"}, granted["anna"])
    stage.run("verify")


def test_what_is_refused(stage):
    svg = b'<svg xmlns="http://www.w3.org/2000/svg">' + SCRIPT + b"</svg>"
    unfit = (svg, image(kind="GIF"), image((641, 10)), claiming(12_000), claiming(60_000), image()[:60])
    for said, parcels in {
        "JPEG, PNG or WebP": [Picture("arms", image=one) for one in (*unfit, image() + bytes(50_000))],
        "your own family": [Picture("boris-1", image=image())],
        "as the desk sends": [
            Picture("arms", (12, 0, 0, 0)),
            Picture("anna-1", (0, 0, 0, 0)),
            Picture("../x"),
        ],
    }.items():
        assert stage.deliver(*(signed(stage, one) for one in parcels), code=1).output.count(said) == len(
            parcels
        )
    assert "no player's" in stage.deliver(signed(stage, Picture("arms"), key="boris"), code=1).output
    assert post_paths(stage.root, "picture") == []
    many = [signed(stage, Picture("arms", (0, 0, 0, 0))) for _ in range(PICTURES_IN_A_DAY + 1)]
    assert "tomorrow" in stage.deliver(*many, code=1).output
    assert len(post_paths(stage.root, "picture")) == PICTURES_IN_A_DAY


def test_arms_chosen_while_joining_last_into_the_game(tmp_path):
    stage = MasterStage.enrolling(tmp_path)
    stage.deliver(signed(stage, Picture("arms", (5, 1, 2, 3))))
    assert gallery(stage).arms["anna"].blazon == (5, 1, 2, 3)
    stage.as_host("start")
    assert gallery(stage).arms["anna"].blazon == (5, 1, 2, 3)
    stage.run("verify")
