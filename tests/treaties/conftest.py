import pytest

from tests.browser import browser  # noqa: F401
from tests.letters.conftest import PostStage

# Anna's land borders on Boris's, and his on Gustav's.
POSITION = """
round: 2
houses: {anna: {lands: [1]}, boris: {lands: [2]}, gustav: {lands: [3]}}
lands:
  1: {food: 40, units: {infantry: 3}}
  2: {food: 20, iron: 1}
"""


@pytest.fixture(scope="session")
def _neighbours(tmp_path_factory):
    stage = PostStage.enrolling(tmp_path_factory.mktemp("treaties"))
    stage.as_host("start", "--position", stage.write(POSITION))
    return stage


@pytest.fixture
def stage(_neighbours, tmp_path):
    return PostStage(_neighbours.copy(tmp_path / "stage").folder)
