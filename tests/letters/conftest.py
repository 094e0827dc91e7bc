from datetime import UTC, datetime

import pytest

from sss_pages.client.letterbox import Letterbox
from sss_pages.client.player import Player
from sss_pages.sealing.line import line_of
from sss_pages.store.post import id_in, post_paths
from tests.browser import browser  # noqa: F401
from tests.host.stage import Stage


class PostStage(Stage):
    def box(self, player):
        return Letterbox(Player.with_key(self.campaign, self.key(player)))

    def sealed(self, player, to, words, **more):
        return self.box(player).seal(to, words, datetime.now(UTC), **more)

    def deliver(self, *parcels, **options):
        return self.run("submit", "-", stdin="\n".join(map(line_of, parcels)), **options).output

    def letter(self, player, words, *arguments, **options):
        return self.as_player(player, "letter", "-", "--to", *arguments, stdin=words, **options)

    def speak(self, player, words, *arguments, **options):
        return self.as_player(player, "speak", "-", *arguments, stdin=words, **options)

    def texts(self, player):
        return [letter.text for letter in self.box(player).letters()]

    def ids(self, kind):
        return [id_in(path) for path in post_paths(self.root, kind)]

    def replace_key(self, player):
        self.key_file(player).unlink()
        card = self.folder / "card.txt"
        card.write_text(self.as_player(player, "join", player.title(), "--line").stdout)
        self.amend("key", player, card)


@pytest.fixture(scope="session")
def _in_round_one(tmp_path_factory):
    stage = Stage.in_round_one(tmp_path_factory.mktemp("post"))
    stage.amend("master-key", stage.key_file("master"))
    return stage


@pytest.fixture
def stage(_in_round_one, tmp_path):
    return PostStage(_in_round_one.copy(tmp_path / "stage").folder)
