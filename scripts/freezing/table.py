"""A campaign that is played in order to be frozen."""

import json
import shutil
from collections import defaultdict
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from sss_pages.client.demo import Demo
from sss_pages.client.player import Player
from sss_pages.host.resolving.receipts import issue_receipts
from sss_pages.store.layout import ORDERS, TEMPLATES
from tests.letters.conftest import PostStage
from tests.master.table import MasterStage
from tests.support import git, sss
from tests.thawing import KEYS, OUTSIDE, PRIVATE_FILES

_WARNING = "# TEST KEY. It is public, and guards nothing but a frozen test campaign.\n"


class Table(MasterStage, PostStage):
    def __init__(self, folder: Path) -> None:
        super().__init__(folder)
        self.host_file = self.key_file("host")
        # What people typed, for the tests to find again.
        self.typed: dict[str, Any] = {"letters": defaultdict(list), "speeches": [], "waiting": {}}
        # An item of a browser's localStorage -> its value.
        self.browser: dict[str, str] = {}

    def key_file(self, player: str) -> Path:
        """As `sss found` names the host's and the master's."""
        return self.folder / f"repo-{player}.key"

    def found(self, game: str, *answers: str, players: dict[str, str]) -> None:
        sss("found", self.root, "--yes", "--game", game, "--lang", "ru", "--pace", "3 days", *answers)
        for player, name in players.items():
            self.as_player(player, "join", name, "--id", player)

    def commit(self, files: dict[str, str | bytes]) -> None:
        raw = {path: file.encode() if isinstance(file, str) else file for path, file in files.items()}
        self.campaign.git.commit(raw, "Edit the campaign")

    def card(self, player: str, name: str, *options: str | Path) -> str:
        """As a line."""
        return self.as_player(player, "join", name, "--id", player, "--line", *options).stdout

    def commanded(self, *arguments: str | Path, **options: Any) -> None:
        """With the master's key; the host then carries it out."""
        self.as_master(*arguments, **options)
        self.resolve()
        assert self.causes() == [], (arguments, self.outcome())

    def act(self, *arguments: str | Path) -> None:
        self.commanded("amend", *arguments, "--reason", "Так надо")

    def send(self, player: str, orders: str, *options: str) -> None:
        """As a line, and so compressed."""
        line = self.as_player(player, "seal", self.write(orders), "--line", *options).stdout
        self.run("submit", "-", stdin=line)

    def bots_send(self, but: str = "") -> None:
        keys = {seat: self.key(seat) for seat in self.latest["seats"] if self.key_file(seat).exists()}
        demo = Demo(self.campaign, self.host, keys, "frozen", lambda: datetime.now(UTC))
        if senders := self.latest["next"]["awaiting"].keys() & keys.keys() - {but}:
            demo.send_orders(self.campaign.ruleset(), senders)

    def play(self, **orders: str) -> None:
        for player, written in orders.items():
            self.send(player, written)
        self.as_host("resolve", "--force")

    def bots_play(self, steps: int) -> None:
        for _ in range(steps):
            self.bots_send()
            self.play()

    def bots_play_until(self, player: str, may_order: str) -> None:
        while not (
            (slot := self.latest["next"]["awaiting"].get(player))
            and Player.with_key(self.campaign, self.key(player)).briefed.menu(slot).kind(may_order)
        ):
            self.bots_play(1)

    def post(self, sender: str, to: list[str], words: str, **more: Any) -> str:
        """Gives the letter's id."""
        self.deliver(letter := self.sealed_letter(sender, to, words, **more))
        for reader in (sender, *to):
            self.typed["letters"][reader].append(words)
        return letter.id

    sealed_letter = PostStage.sealed

    def proclaim(self, sender: str, words: str, *options: str) -> str:
        """Gives the speech's id."""
        before = set(self.ids("speech"))
        self.run("submit", "-", stdin=self.speak(sender, words, "--line", *options).stdout)
        self.typed["speeches"].append(words)
        return (set(self.ids("speech")) - before).pop()

    def leave_waiting(self, more: str = "") -> None:
        """One player's own compressed orders and the bots' plain ones wait, with their receipts."""
        player = next(seat for seat in self.latest["next"]["awaiting"] if self.key_file(seat).exists())
        self.bots_send(but=player)
        speech = self.typed["waiting"][player] = "Эти приказы ждали нового выпуска."
        self.send(player, f"speech: {speech}\n{more}")
        self.issue_receipts()

    def issue_receipts(self) -> None:
        """`sss resolve` would also play a step that waits for nobody else."""
        issue_receipts(self.campaign, self.host)

    def freeze(self, target: Path) -> None:
        for folder in ("campaign", ORDERS, TEMPLATES):
            if (self.root / folder).exists():
                shutil.copytree(self.root / folder, target / folder)
        files = {
            f"{KEYS}/{name}.txt": f"{_WARNING}{self.key(name).secret}\n"
            for name in (file.stem.removeprefix("repo-") for file in self.folder.glob("repo-*.key"))
        }
        for reference in git(self.root, "for-each-ref", "--format=%(refname)", "refs/sss").split():
            files[f"{OUTSIDE}/{reference}.json"] = git(self.root, "show", f"{reference}:note.json")
        for pattern in PRIVATE_FILES:
            for file in (self.root / ".git").glob(pattern):
                files[f"{OUTSIDE}/git/{file.relative_to(self.root / '.git')}"] = file.read_text("utf-8")
        for name, content in {"typed": self.typed, "browser": self.browser}.items():
            if content:
                files[f"{OUTSIDE}/{name}.json"] = json.dumps(content, ensure_ascii=False, indent=1) + "\n"
        for path, text in files.items():
            (target / path).parent.mkdir(parents=True, exist_ok=True)
            (target / path).write_text(text, encoding="utf-8")
