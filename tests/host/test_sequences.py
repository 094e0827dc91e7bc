"""Random sequences of commands, killed between their writes, always leave a record that verifies.

The suite runs a few; SEQUENCES=N runs more.
"""

import json
import os
import random
import re
from functools import partial

import pytest

from sss_pages.store.post import id_in, post_paths
from tests.crash import run_interrupted
from tests.host.stage import PLAYERS
from tests.support import git, sss

LENGTH = 14
ORDERS = [
    "orders: [census]",
    "orders: [{taxes: {repeat: yes}}]",
    "speech: Hear me\nletters: [{to: anna, text: Hi}]",
]
# What only the host, the master or one player may read is marked with SECRET, or is this amount.
SECRET, AMOUNT = "okapi", "731946"
ORDERS.append(f"orders: [census]\nto_master: I poison the {SECRET}")
ACTS = {
    "tell": ["tell", "A comet"],
    "secret": ["tell", f"Beware the {SECRET}", "--to", "{player}"],
    "give": ["give", "{player}", f"{AMOUNT} gold, 2 infantry"],
    "take": ["take", "{player}", f"{AMOUNT} gold, 1 infantry"],
    "roll": ["roll", "2d6"],
    "event": ["event", "free_lance"],
    "reopen": ["reopen"],
    "join": ["join", "CARD"],
    "join-bot": ["join-bot", "{fresh}"],
}


class Sequence:
    """Each method gives a command's arguments, having prepared whatever it needs."""

    def __init__(self, stage, rng):
        self.stage, self.rng = stage, rng
        self.count = 0

    def fresh(self):
        self.count += 1
        return f"new-{self.count}"

    def host_file(self):
        """Whichever key the campaign has now, since a killed change of key may or may not have happened."""
        return next(
            path
            for path in self.stage.folder.glob("*.key")
            if self.age(path) == self.stage.latest["host"]["age"]
        )

    def age(self, path):
        return self.stage.key(path.stem).age

    def as_host(self, *arguments):
        return [*arguments, "--host-key", self.host_file()]

    def amend(self, *arguments):
        return self.as_host("amend", *arguments, "--reason", f"Reason {self.fresh()}")

    def card(self):
        name = self.fresh()
        self.stage.as_player(name, "join", name, "--id", name)
        return self.stage.folder / f"{name}-card.yaml"

    def hide(self):
        self.stage.run("speak", "-", "--key", self.stage.folder / "master.secret", stdin="Hush", code=None)
        spoken = [id_in(path) for path in post_paths(self.stage.root, "speech")]
        return self.amend("hide", max(spoken, default="none"))

    def seal(self):
        seated = {seat["keys"]["age"] for seat in self.stage.latest["seats"].values()}
        keys = [path for path in sorted(self.stage.folder.glob("*.key")) if self.age(path) in seated]
        final = ["--final"] * self.rng.randrange(2)
        return [
            "seal",
            self.stage.write(self.rng.choice(ORDERS)),
            "--key",
            self.rng.choice(keys or ["none"]),
            *final,
        ]

    def rules(self):
        (self.stage.root / "campaign/rules.yaml").write_text(f"round_limit: {50 + self.rng.randrange(99)}\n")
        return self.amend("rules")

    def new_settings(self):
        path = self.stage.root / "campaign/campaign.yaml"
        before, after = self.rng.sample(range(2), 2)
        path.write_text(path.read_text().replace(f"bot_after_misses: {before}", f"bot_after_misses: {after}"))
        return self.as_host("resolve", "--force")

    def act(self, name, player):
        return self.amend(
            *(
                self.card() if word == "CARD" else word.format(player=player, fresh=self.fresh())
                for word in ACTS[name]
            )
        )

    def next(self):
        player = self.rng.choice(list(PLAYERS))
        return self.rng.choice(
            [
                *[self.seal] * 5,
                *[lambda: self.as_host("resolve", "--force")] * 3,
                lambda: self.as_host("resolve"),
                lambda: self.as_host("resolve", "--force", "--outage"),
                lambda: self.as_host("upgrade", "--yes"),
                self.new_settings,
                self.rules,
                lambda: self.amend("resume" if self.stage.latest["paused"] else "pause"),
                lambda: self.amend("deadline", "+1", "day"),
                lambda: self.amend(self.rng.choice(["seat", "key"]), player, self.card()),
                lambda: self.amend("bot", player),
                lambda: self.amend("host-key", self.stage.folder / f"{self.fresh()}.key"),
                lambda: self.amend("set-aside", player),
                lambda: self.amend("correct", f"houses.{player}.gold={self.rng.randrange(99)}"),
                lambda: self.amend("replay"),
                lambda: self.amend("join", self.card(), "--mine"),
                self.hide,
                *(partial(self.act, name, player) for name in ACTS),
            ]
        )()


@pytest.mark.parametrize("seed", range(int(os.environ.get("SEQUENCES", 3))))
def test_every_result_verifies(stage, seed, monkeypatch):
    rng = random.Random(seed)
    sequence = Sequence(stage, rng)
    monkeypatch.setattr("sss_pages.store.engine.engine_copy", lambda: {"engine/README.md": b"Newer"})
    stage.amend("master-key", stage.folder / "master.secret")
    settings = stage.root / "campaign/campaign.yaml"
    settings.write_text(settings.read_text().replace("review: no ", "review: 1 hour "))
    for _ in range(LENGTH):
        arguments = [*sequence.next(), "-C", stage.root]
        if rng.random() < 0.5:
            run_interrupted(rng.randrange(1, 40), "kill", stage.folder, arguments)
            with stage.campaign.git.exclusive():  # As the next command of any kind would.
                pass
        else:
            sss(*arguments, code=None)
        # An edit that a refused or killed amendment left behind is rightly a finding until it is adopted.
        if "rules" in arguments:
            stage.run(*sequence.amend("rules"), code=None)
        stage.run("verify")
    stage.run(*sequence.amend("end"))
    assert "The record is whole" in stage.run(*sequence.as_host("verify")).stdout
    assert stage.latest["number"] > 3
    assert not git(stage.root, "status", "--porcelain", "campaign/record")
    assert not public_mentions(stage, SECRET, AMOUNT)


def public_mentions(stage, *words):
    files = [path for path in stage.root.rglob("*") if path.is_file() and ".git" not in path.parts]
    texts = {path: path.read_bytes() for path in files} | {"git": git(stage.root, "log").encode()}
    # A hash may hold any six digits.
    found = re.compile(rf"\b({'|'.join(words)})\b".encode())
    return [where for where, content in texts.items() if found.search(content)]


def test_each_act_verifies_and_keeps_its_secret_from_files_and_logs(stage, monkeypatch):
    sequence = Sequence(stage, random.Random(0))
    stage.amend("master-key", stage.folder / "master.secret")
    settings = stage.root / "campaign/campaign.yaml"
    settings.write_text(settings.read_text().replace("review: no ", "review: 1 hour "))
    stage.seal("anna", ORDERS[-1])
    play, correct = sequence.as_host("resolve", "--force"), ["correct", "houses.boris.gold+=1"]
    commands = [
        play,
        play,
        *(sequence.act(name, "boris") for name in list(ACTS)[:3]),
        sequence.amend(*correct),
    ]
    commands += [sequence.act(name, "boris") for name in list(ACTS)[3:]]
    commands += [sequence.hide(), sequence.amend("join", sequence.card(), "--mine")]
    monkeypatch.setenv("GITHUB_ACTIONS", "true")
    log = ""
    for arguments in commands:
        log += stage.run(*arguments, "--dry-run").output + stage.run(*arguments).output
        assert "free_lance" not in json.dumps(stage.latest.get("command"))
    assert "secret_in_ci" in stage.as_host("amend", "petitions", code=1).stderr
    monkeypatch.delenv("GITHUB_ACTIONS")
    made = [entry["command"]["name"] for entry in stage.campaign.entries()]
    assert {*ACTS, "review", "hide"} <= set(made)
    assert not re.search(f"{SECRET}|{AMOUNT}|(?i:gold|infantry|free.lance)", log)
    assert "The record is whole" in stage.as_host("verify").stdout
    stage.run("build")
    assert not public_mentions(stage, SECRET, AMOUNT)
