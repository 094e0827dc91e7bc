import pytest

from tests.browser import browser  # noqa: F401
from tests.host.stage import Stage
from tests.master.table import MasterStage


@pytest.fixture(scope="session")
def _in_round_one(tmp_path_factory):
    stage = Stage.in_round_one(tmp_path_factory.mktemp("pictures"))
    stage.amend("master-key", stage.key_file("master"))
    return stage


@pytest.fixture
def stage(_in_round_one, tmp_path):
    return MasterStage(_in_round_one.copy(tmp_path / "stage").folder)
