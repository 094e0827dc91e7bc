import pytest

from tests.browser import browser  # noqa: F401
from tests.master.table import MasterStage


@pytest.fixture(scope="session")
def with_review(tmp_path_factory):
    """In round 1, with a master's key, and twelve hours for petitions."""
    stage = MasterStage.with_master(tmp_path_factory.mktemp("review"))
    settings = stage.root / "campaign/campaign.yaml"
    settings.write_text(settings.read_text().replace("review: no ", "review: 12 hours "))
    stage.as_host("start")
    stage.as_host("resolve", "--force")
    return stage


@pytest.fixture
def stage(with_review, tmp_path):
    return with_review.copy(tmp_path / "stage")
