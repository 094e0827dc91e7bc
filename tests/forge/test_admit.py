"""What `sss admit` takes, refuses and says. The fixtures also search all of it for secrets."""

from dataclasses import replace
from datetime import timedelta
from hashlib import sha256

import pytest

from sss_pages.sealing.keys import Key
from tests.forge.github import BOT
from tests.forge.table import MARKER, SECRET_ORDERS, path_of, sealed

PICTURE = b"\x89PNG\r\n\x1a\n" + bytes(40)


def test_an_envelope_is_committed_byte_for_byte_under_its_proper_name(table, github):
    spoilers = {
        "orders/my orders (1).txt": lambda sent: sent.replace("\n", "\r\n") + "\r\n\r\n",
        "приказы": lambda sent: "\ufeff" + sent,
        "orders/round-001/anna-1.yaml/1": lambda sent: "\n" + sent.rstrip(),
    }
    expected, pulls = {}, []
    for (name, spoil), player in zip(spoilers.items(), table.keys, strict=True):
        envelope = table.envelope(player)
        expected[path_of(envelope)] = spoil(envelope.text()).encode()
        pulls.append(github.pull_request("a-friend", {name: expected[path_of(envelope)]}))
    table.admit()
    assert {path: (table.root / path).read_bytes() for path in table.held()} == expected
    assert all(pull.state == "closed" and pull.said.startswith("Accepted") for pull in pulls)
    assert not table.campaign.status(github.now()).missing


def test_each_refusal_says_why_and_takes_nothing(table, github):
    good = table.envelope("anna")
    path, key = path_of(good), Key.generate().secret
    fine = {path: good.text()}

    def sent(files, **more):
        return github.pull_request("anna", files, **more)

    cases = [
        ("signature does not match", table.send(replace(good, final=True))),
        ("signature does not match", table.send(sealed(table.campaign, table.keys["boris"], "anna"))),
        ("has no seat", table.send(sealed(table.campaign, Key.generate(), "dora"))),
        ("another campaign", table.send(table.envelope("anna", campaign="other-war"))),
        ("not open to Anna", table.send(table.envelope("anna", slot="round-099"))),
        ("last edited on", table.send(good, table.deadline + timedelta(seconds=1))),
        ("symbolic link", sent({path: "../../campaign/host.yaml"}, mode="120000")),
        ("larger than 512 KiB", sent({path: good.text() + "#" * 600_000})),
        ("at most 64 files", sent({f"orders/{number}": good.text() for number in range(65)})),
        ("something other than envelopes", sent(fine | {"campaign/campaign.yaml": "id: mine"})),
        ("something other than envelopes", sent(fine | {"campaign/host.yaml": None})),
        ("something other than envelopes", sent(fine | {".github/workflows/more.yml": "on: push"})),
        ("part of it is missing", sent({path: good.text()[:900]})),
        ("now public", sent({path: SECRET_ORDERS})),
        ("now public", sent({f"{MARKER}.yaml": f"приказы:\n  - [{MARKER}: {{\n"})),
        ("now public", sent({"orders/post.txt": f"1. Набег на {MARKER}".encode("cp1251")})),
        ("now public", sent({path: good.text() + f"# orders: {MARKER}\n"})),
        ("secret key", sent({"my.key": key})),
        ("secret key", sent({path: f"{good.text()}# {key}\n"})),
        ("secret key", sent(fine, body=f"My key is {key}")),
    ]
    printed = table.admit()
    for reason, pull in cases:
        assert (reason in pull.said, pull.state) == (True, "closed"), (pull.number, pull.said)
    assert table.held() == []
    assert key not in printed + github.posted()


def test_other_pull_requests_are_left_alone(table, github):
    envelope = table.envelope("anna")
    pulls = [
        github.pull_request("dev", {"README.md": "Better words"}),
        github.pull_request("dev", {"campaign/pages/lore.md": "Orders: the knightly kind"}),
        github.pull_request("dev", {".github/example.yaml": SECRET_ORDERS}),
        github.pull_request("host", {"campaign/players/anna.yaml": None}),
        table.send(envelope),
    ]
    pulls[-1].base = "experiment"
    table.admit()
    assert [(pull.state, pull.comments) for pull in pulls] == [("open", [])] * 5


def test_the_deadline_itself_is_on_time_however_late_the_intake(table, github):
    pull = table.send(table.envelope("anna"), table.deadline)
    table.pass_deadline(timedelta(hours=19))
    table.admit()
    assert pull.said.startswith("Accepted")


def test_revisions_are_limited_and_a_repeat_is_not_one(table):
    table.configure(max_revisions="2")
    old, first, third = (table.envelope("anna") for _ in range(3))
    twin = table.envelope("anna", serial=first.serial)
    pulls = [table.send(envelope) for envelope in (first, first, twin, old, third)]
    table.admit()
    for words, pull in zip(
        ("Accepted", "Accepted", "serial number", "newer envelope", "the limit"), pulls, strict=True
    ):
        assert words in pull.said
    assert table.held() == [path_of(old), path_of(first)]


def test_old_files_left_in_a_fork_do_not_spoil_new_orders(table, github):
    stale, fresh = table.envelope("anna", slot="round-099"), table.envelope("anna")
    card = (table.root / "campaign/players/anna.yaml").read_text()
    github.pull_request(
        "anna", {path_of(stale): stale.text(), path_of(fresh): fresh.text(), "card.yaml": card}
    )
    table.admit()
    assert table.held() == [path_of(fresh)]


def test_an_early_pull_request_cannot_be_reopened_with_late_orders(table, github):
    first, second = table.envelope("anna"), table.envelope("anna")
    pull = table.send(first)
    table.admit()
    table.pass_deadline()
    github.push_to(pull, {path_of(second): second.text()})
    pull.state = "open"
    table.admit()
    assert ("answered already" in pull.said, pull.state, table.held()) == (True, "closed", [path_of(first)])


def test_a_rival_cannot_pass_off_a_comment_as_the_verdict(table):
    pull = table.send(table.envelope("anna"))
    pull.comments.append(("boris", f"<!-- sss judged {pull.head} -->"))
    table.admit()
    assert (pull.comments[1][0], len(table.held())) == (BOT, 1)


def test_the_answer_is_in_the_campaigns_language(table):
    table.configure(language="ru")
    pull = table.send(table.envelope("anna"))
    table.admit("--lang", "en")
    assert pull.said.startswith("Приказы игрока Anna приняты")


def test_a_card_waits_for_the_organiser_and_is_answered_once(lobby, github):
    card = lobby.card("Dora", portrait=sha256(PICTURE).hexdigest())
    pull = github.pull_request("dora", {"campaign/players/Card (1).yml": card, "me.png": PICTURE})
    lobby.admit()
    lobby.admit()
    assert (pull.state, len(pull.comments), lobby.held("campaign/players")) == ("open", 1, [])
    lobby.admit("--approve", pull.number)
    assert lobby.held("campaign/players") == ["campaign/players/dora.png", "campaign/players/dora.yaml"]
    assert (pull.state, "Welcome, Dora" in pull.said) == ("closed", True)
    assert "pull_not_waiting" in lobby.admit("--approve", pull.number, expect=1)


def test_open_enrolment_takes_only_sound_cards(lobby, github):
    lobby.configure(enrolment="open")

    def sent(content):
        return github.pull_request("dora", {"campaign/players/new.yaml": content})

    cases = [
        (
            "did not come with it",
            "closed",
            sent(lobby.card("Dora", login="Dora", portrait=sha256(PICTURE).hexdigest())),
        ),
        ("portrait of Dora is accepted", "closed", sent(PICTURE)),
        ("not the portrait", "closed", sent(PICTURE + b"!")),
        ("already has this id", "closed", sent(lobby.card("DORA", player="other"))),
        ("signature does not match", "closed", sent(lobby.card("Emma").replace("Emma", "Emmy"))),
        ("not the sender's", "open", sent(lobby.card("Fred", login="a-stranger"))),
        ("has not started", "closed", lobby.send(sealed(lobby.campaign, Key.generate(), "dora"))),
    ]
    lobby.admit()
    for words, state, pull in cases:
        assert (words in pull.said, pull.state) == (True, state), pull.said
    assert lobby.held("campaign/players") == ["campaign/players/dora.png", "campaign/players/dora.yaml"]


@pytest.mark.parametrize("name", ["@everyone", "[x](http://a.example) @boris", "<!-- sss judged x -->"])
def test_a_name_cannot_mention_link_or_mark(lobby, github, name):
    pull = github.pull_request("dora", {"campaign/players/dora.yaml": lobby.card(name, player="dora")})
    lobby.admit()
    lobby.admit("--approve", pull.number)
    assert "Welcome" in pull.said
    assert not any(live in pull.said for live in ("@e", "@b", "://", " [x]", " <!--"))


def test_a_card_after_the_start_is_left_for_an_amendment(table, github):
    table.configure(enrolment="open")
    pull = github.pull_request("dora", {"campaign/players/dora.yaml": table.card("Dora")})
    table.admit()
    assert (pull.state, "sss amend" in pull.said, len(table.held("campaign/players"))) == ("open", True, 3)
    assert "sss amend join" in table.admit("--approve", pull.number, expect=1)


def test_files_made_to_be_slow_do_not_hold_up_the_others(table, github, monkeypatch):
    monkeypatch.setattr("sss_pages.store.pull_files._LONGEST_LISTING", 100_000)
    tree = github.git(
        "mktree", data=f"100644 blob {github.git('rev-parse', 'main:campaign/host.yaml')}\ta\n".encode()
    )
    for names in ["abcdefghij"] * 4 + [["orders"]]:
        tree = github.git("mktree", data="".join(f"040000 tree {tree}\t{name}\n" for name in names).encode())
    nested = github.pull_request("mallory", {"a": "a"})
    author = ["-c", "user.name=M", "-c", "user.email=m@example.invalid"]
    nested.head = github.git(*author, "commit-tree", "-p", "main", "-m", "Many", tree)
    github.git("update-ref", f"refs/pull/{nested.number}/head", nested.head)
    blank = github.pull_request("mallory", {"orders/blank": "\n" * 500_000})
    table.send(table.envelope("anna"))
    table.admit()
    assert (nested.comments, blank.state, len(table.held())) == ([], "closed", 1)
