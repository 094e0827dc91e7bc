"""A rebuild keeps what has not changed, and gives the bytes of a build from nothing."""

import shutil
from datetime import UTC, datetime

from sss_pages.pages.build import build_site
from sss_pages.store.campaign import Campaign
from tests.site.test_overrides import write
from tests.test_frozen import FOLDER, Thawed

NOW = datetime(2026, 1, 1, tzinfo=UTC)


def test_a_rebuild_is_the_same_as_a_build_from_nothing(tmp_path):
    thawed = Thawed(FOLDER / "1.0.0/sss-2.1", tmp_path)
    site = tmp_path / "site"

    def rebuilt():
        """Whether a round's page was kept."""
        (tmp_path / "before").unlink(missing_ok=True)
        (tmp_path / "before").hardlink_to(site / "ru/round-1.html")
        shutil.rmtree(tmp_path / "fresh", ignore_errors=True)
        again, fresh = (
            {file.relative_to(built): file.read_bytes() for file in built.rglob("*") if file.is_file()}
            for built in (
                build_site(Campaign(thawed.root), out, now=NOW) for out in (site, tmp_path / "fresh")
            )
        )
        assert [path for path in again.keys() | fresh.keys() if again.get(path) != fresh.get(path)] == []
        return (site / "ru/round-1.html").samefile(tmp_path / "before")

    waiting = thawed.root / thawed.campaign.status(NOW).sent.popitem()[1].path
    waiting.unlink()
    home = (build_site(thawed.campaign, site, now=NOW) / "ru/index.html").read_text()
    (tmp_path / "orders.yaml").write_text("speech: Hear me")
    thawed.run("seal", tmp_path / "orders.yaml", key=thawed.campaign.status(NOW).missing[0])
    assert rebuilt() and (site / "ru/index.html").read_text() != home
    write(thawed.root, {"campaign/pages/world.md": "# The world"})
    assert not rebuilt()
    (site / "en/map.html").unlink()
    assert not rebuilt()
