import pytest

from tests.host.stage import Stage


@pytest.fixture(scope="session")
def round_one(tmp_path_factory):
    """Shared by all tests: read it, never change it."""
    return Stage.in_round_one(tmp_path_factory.mktemp("round-one"))


@pytest.fixture
def stage(round_one, tmp_path):
    return round_one.copy(tmp_path / "stage")


@pytest.fixture(scope="session")
def round_three(round_one, tmp_path_factory):
    """Two rounds played, with a revised envelope in the first. Shared, like `round_one`."""
    stage = round_one.copy(tmp_path_factory.mktemp("round-three") / "stage")
    stage.seal("anna", "orders: [census]")
    for _ in range(2):
        stage.seal("anna", "speech: Hear me\norders: [gather_food: 3]")
        stage.seal("boris", "orders: [taxes]")
        stage.as_host("resolve", "--force")
    return stage
