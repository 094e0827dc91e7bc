import pytest

from tests.master.table import MasterStage


@pytest.fixture(scope="session")
def commanded_round_one(tmp_path_factory):
    """Started and brought to its first round by the master's key alone."""
    stage = MasterStage.with_master(tmp_path_factory.mktemp("commanded"))
    stage.as_master("start")
    stage.resolve()
    stage.as_master("master", "play")
    stage.resolve()
    return stage


@pytest.fixture
def stage(commanded_round_one, tmp_path):
    return commanded_round_one.copy(tmp_path / "stage")
