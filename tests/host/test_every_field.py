"""A cheating host changes each field of each stored file in turn, and signs it again. `verify` must fail.

The suite tries a seeded slice; FORGE_EVERY=1 tries every field.
"""

import copy
import json
import os
import random
import re
from datetime import datetime, timedelta

import pytest

from sss_pages.host.audit.verify import verify
from sss_pages.host.resolving.receipts import issue_receipts
from sss_pages.kernel.problems import Refused
from sss_pages.record.entries import canonical_json, sha256, signed_bytes, timestamp
from sss_pages.record.secret_half import current_game
from sss_pages.sealing.boxes import open_box, pack, seal_box
from sss_pages.store import layout
from tests.host.stage import Stage

EVERY = int(os.environ.get("FORGE_EVERY", 20))
# Below this depth, and in a table with more keys than this, one field stands for its neighbours.
DEPTH, WIDE = 3, 40
# These never change the game or the open step, and nothing but the host's clock dates them.
UNDATED = {"pause", "resume", "deadline", "seat", "bot", "key", "host-key", "set-aside", "end", "upgrade"}
UNDATED |= {"hide", "tell", "secret", "give", "take", "roll", "event", "join-bot"}


def card(stage):
    stage.as_player("vera", "join", "Vera", "--id", "vera")
    return stage.folder / "vera-card.yaml"


def play(stage):
    stage.seal("anna", "orders: [census]")
    stage.seal(
        "anna", "speech: Hear me\norders: [{taxes: {repeat: yes}}]\nletters: [{to: boris, text: Peace}]"
    )
    stage.as_host("resolve", "--force")


def new_host_key(stage):
    stage.amend("host-key", stage.folder / "second.key")
    stage.host_file = stage.folder / "second.key"


def change_rules(stage):
    (stage.root / "campaign/rules.yaml").write_text("round_limit: 7\n")
    stage.amend("rules")


def reveal(stage):
    stage.amend("end", "anna")
    stage.as_host("reveal", "--yes")


def hide_a_speech(stage):
    stage.as_player("anna", "speak", "-", stdin="Hear me")
    stage.amend("hide", next(stage.root.glob("campaign/hall/*/*")).stem.partition("-")[2])


ACTS = {
    "pause": lambda stage: stage.amend("pause"),
    "resume": lambda stage: (stage.amend("pause"), stage.amend("resume")),
    "deadline": lambda stage: stage.amend("deadline", "+2", "days"),
    "seat": lambda stage: stage.amend("seat", "boris", card(stage)),
    "bot": lambda stage: stage.amend("bot", "boris"),
    "key": lambda stage: stage.amend("key", "boris", card(stage)),
    "host-key": new_host_key,
    "set-aside": lambda stage: stage.amend("set-aside", "boris"),
    "correct": lambda stage: stage.amend("correct", "helps.anna=true"),
    "rules": change_rules,
    "replay": lambda stage: (stage.as_host("resolve", "--force"), stage.amend("replay")),
    "tell": lambda stage: stage.amend("tell", "A comet"),
    "secret": lambda stage: stage.amend("tell", "A plot", "--to", "boris"),
    "give": lambda stage: stage.amend("give", "boris", "2 points"),
    "roll": lambda stage: stage.amend("roll", "2d6"),
    "reopen": lambda stage: (stage.as_host("resolve", "--force"), stage.amend("reopen")),
    "upgrade": lambda stage: stage.as_host("upgrade"),
    "hide": hide_a_speech,
    "end": lambda stage: stage.amend("end", "anna"),
}


def fields(data, rng, path=()):
    """A path to a plain value, or an empty one, for each field."""
    keys = list(data) if isinstance(data, dict) else range(len(data)) if isinstance(data, list) else ()
    if not keys:
        yield path
        return
    is_uniform = isinstance(data, list) or len(keys) > WIDE or sum(isinstance(p, str) for p in path) >= DEPTH
    for key in [rng.choice(keys)] if is_uniform else keys:
        yield from fields(data[key], rng, (*path, key))


def another(value):
    """As near to the value as will pass for one."""
    if isinstance(value, bool):
        return not value
    if isinstance(value, int):
        return value + 1
    if isinstance(value, str) and re.fullmatch(r"\d{4}-\d\d-\d\dT[\d:]+Z", value):
        return timestamp(datetime.fromisoformat(value) + timedelta(minutes=1))
    if isinstance(value, str):
        middle = len(value) // 2
        return value[:middle] + ("b" if value[middle : middle + 1] == "a" else "a") + value[middle + 1 :]
    return {list: ["a"], dict: {"a": 1}}.get(type(value), "a")


def changed(data, path):
    data = holder = copy.deepcopy(data)
    for key in path[:-1]:
        holder = holder[key]
    holder[path[-1]] = another(holder[path[-1]])
    return data


def unnoticed(stage, documents):
    """The fields whose change `verify` lets pass. A document is its content, and what writes it."""
    assert not verify(stage.campaign, stage.host).fault
    rng = random.Random(str(list(documents)) + str(stage.latest.get("amendment", {}).get("act")))
    every = [(name, path) for name, (content, _) in documents.items() for path in fields(content, rng)]
    key, passed = stage.host, []
    for name, path in rng.sample(every, -(-len(every) // EVERY)):
        content, files_for = documents[name]
        files = {stage.root / file: raw for file, raw in files_for(changed(content, path), path).items()}
        honest = {file: file.read_bytes() if file.exists() else None for file in files}
        for file, raw in files.items():
            file.write_bytes(raw)
        try:
            if not verify(stage.campaign, key).fault:
                passed.append(".".join(map(str, (name, *path))))
        except Refused as failure:
            assert failure.problems[0].code == "newer_record"
        for file, raw in honest.items():
            file.unlink() if raw is None else file.write_bytes(raw)
    print(f"tried {-(-len(every) // EVERY)} of {len(every)} fields")
    return passed


def boxed(stage, content):
    return seal_box(pack(content), 0, [stage.host.age])


def entry_documents(stage):
    entry, key, record = stage.latest, stage.host, stage.record
    folder = layout.entry_folder(entry["number"])

    def signed(forged, path=()):
        signature = forged["signature"] if path == ("signature",) else key.signature(signed_bytes(forged))
        return {f"{folder}/public.json": json.dumps({**forged, "signature": signature}).encode()}

    def sealed_as(name):
        def files(content, path):
            raw = boxed(stage, content)
            return {f"{folder}/{name}": raw} | signed(
                {**entry, "files": entry["files"] | {name: sha256(raw)}}
            )

        return files

    def with_words(content, path):
        raw = canonical_json(content)
        return {layout.words_path(sha256(raw)): raw} | signed({**entry, "shared_words": sha256(raw)})

    words = json.loads((stage.root / layout.words_path(entry["shared_words"])).read_bytes())
    boxes = [
        "state.age",
        "reports/boris.age",
        *(name for name in entry["files"] if name.endswith(("/0000.age", "master.age"))),
    ]
    return {"public": (entry, signed), "words": (words, with_words)} | {
        name: (record.opened(entry, name), sealed_as(name)) for name in boxes
    }


@pytest.fixture(scope="module")
def begun(tmp_path_factory):
    """Amendments are the same in every game, and this one is the quickest to audit."""
    stage = Stage.enrolling(tmp_path_factory.mktemp("begun"), "borders")
    stage.as_host("start")
    return stage


def test_the_start(begun, tmp_path):
    stage = begun.copy(tmp_path / "stage")
    assert unnoticed(stage, entry_documents(stage)) == []


def test_a_step(stage):
    play(stage)
    assert unnoticed(stage, entry_documents(stage)) == []


@pytest.mark.parametrize("act", ACTS)
def test_an_amendment(begun, act, tmp_path, monkeypatch):
    stage = begun.copy(tmp_path / "stage")
    monkeypatch.setattr("sss_pages.store.engine.engine_copy", lambda: {"engine/README.md": b"Newer"})
    stage.seal("boris", "orders: []", "--final")
    ACTS[act](stage)
    # docs/security.md lists what may pass.
    assert set(unnoticed(stage, entry_documents(stage))) <= ({"public.time"} if act in UNDATED else set())


@pytest.mark.parametrize("act", ["join", "review"])
def test_an_act_that_needs_a_realm_and_the_masters_report(stage, act):
    stage.amend("master-key", stage.key_file("master"))
    if act == "join":
        stage.amend(
            "join",
            card(stage),
            "--land",
            stage.campaign.ruleset().master_powers().free_places(current_game(stage.record.past).state)[0],
        )
    else:
        settings = stage.root / "campaign/campaign.yaml"
        settings.write_text(settings.read_text().replace("review: no ", "review: 1 hour "))
        stage.seal("anna", "to_master: I poison the well")
        stage.as_host("resolve", "--force")
    documents = entry_documents(stage)
    assert unnoticed(stage, {name: documents[name] for name in ("public", "master.age")}) == []


def test_a_receipt(stage):
    stage.seal_unchecked("anna", "orders: [census, no_such_order]\n")
    (path,) = issue_receipts(stage.campaign, stage.host)
    receipt = open_box((stage.root / path).read_bytes(), [stage.host])
    assert unnoticed(stage, {"receipt": (receipt, lambda content, _: {path: boxed(stage, content)})}) == []


def test_the_secret_history(stage):
    play(stage)
    reveal(stage)
    path = layout.secrets_path(2)
    published = json.loads((stage.root / path).read_bytes())
    assert (
        unnoticed(stage, {"secrets": (published, lambda content, _: {path: json.dumps(content).encode()})})
        == []
    )


@pytest.mark.parametrize(
    "pattern", ["campaign/host.yaml", "campaign/players/anna.yaml", "orders/*/anna-*.yaml"]
)
def test_a_file_that_others_signed_or_published(stage, pattern):
    play(stage)
    file = max(stage.root.glob(pattern))
    honest = file.read_text()
    values = list(re.finditer(r"(?m)^(?:\w+: |  (?=[\w+/]{64}$))([^|\n]+)$", honest))[:9]
    assert len(values) >= 3
    for value in values:
        file.write_text(honest[: value.start(1)] + another(value[1]) + honest[value.end(1) :])
        stage.as_host("verify", code=1)
