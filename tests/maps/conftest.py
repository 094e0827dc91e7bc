import pytest

from tests.browser import browser  # noqa: F401 (a fixture)
from tests.master.table import MasterStage


@pytest.fixture(scope="session")
def enrolling(tmp_path_factory):
    return MasterStage.with_master(tmp_path_factory.mktemp("enrolling"))


@pytest.fixture
def stage(enrolling, tmp_path):
    return enrolling.copy(tmp_path / "stage")
