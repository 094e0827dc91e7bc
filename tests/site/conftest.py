from io import BytesIO

import pytest
from PIL import Image

from sss_pages.sealing.picture import OWN_PORTRAIT, Picture
from sss_pages.store.pictures import Shown
from tests.browser import browser  # noqa: F401
from tests.site import saga


@pytest.fixture(scope="package")
def site(tmp_path_factory):
    """The invented saga's site, in a sub-folder of the folder that is served."""
    folder = tmp_path_factory.mktemp("saga")
    (folder / "pages").mkdir()
    (folder / "pages/world.md").write_text(
        "# The world\n\n## Play\n\n"
        "It is flat. Ютта, Топь, Орёл, Heron’s.\n\n| a | b |\n|---|---|\n| 1 | 2 |\n"
    )
    portrait = BytesIO()
    Image.new("RGB", (900, 1200), "tan").save(portrait, "JPEG", comment=b"home address")
    portraits = {"p00": portrait.getvalue(), "p02": b"not a picture"}
    pictures = [
        Shown(player, player, Picture(OWN_PORTRAIT, (), image)) for player, image in portraits.items()
    ]
    return saga.build(folder / "under/a path", lore=folder / "pages", pictures=pictures)
