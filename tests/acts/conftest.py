from datetime import UTC, datetime

import pytest

from sss_pages.host.founding.start import start
from tests.browser import browser  # noqa: F401
from tests.master.table import MasterStage


@pytest.fixture(scope="session")
def with_review(tmp_path_factory):
    """In round 1, with a master's key, and twelve hours for petitions."""
    stage = MasterStage.with_master(tmp_path_factory.mktemp("review"))
    settings = stage.root / "campaign/campaign.yaml"
    settings.write_text(settings.read_text().replace("review: no ", "review: 12 hours "))
    start(stage.campaign, stage.host, datetime.now(UTC), b"a seed for tests".ljust(32))
    stage.as_host("resolve", "--force")
    return stage


@pytest.fixture
def stage(with_review, tmp_path):
    return with_review.copy(tmp_path / "stage")
