"""Letters between rounds, at the terminal."""

import json
import random
import re
import string
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest

from sss_pages.cli.common import Context
from sss_pages.pages.desk_post import settled_post, write_letters
from sss_pages.pages.output import Output
from sss_pages.pages.source import read_source
from sss_pages.sealing.keys import Key, Undecryptable
from sss_pages.sealing.letter import Writing, open_writing, seal_writing
from sss_pages.sealing.line import LONGEST_MESSAGE, line_of
from sss_pages.sealing.packing import split_fields, unpack_age
from sss_pages.store.post import post_paths
from tests.forge.table import change_settings
from tests.support import git

NOON = datetime.now(UTC).replace(hour=12) + timedelta(days=1)


def age_file(parcel):
    return unpack_age(list(split_fields(parcel.body))[1])


def test_a_letter_is_read_at_once_by_its_addressees_and_nobody_else(stage):
    before = stage.latest["number"]
    stage.letter("anna", "Выступаем на рассвете", "Густав")
    stage.letter("boris", "Both of you", "anna", "gustav")
    report = stage.as_player("gustav", "report").output
    assert "A letter from Anna ·" in report
    assert "Выступаем на рассвете" in report
    assert "A letter from Boris, also to Anna" in report
    assert "Your letter to Густав" in stage.as_player("anna", "report").output
    assert stage.texts("boris") == ["Both of you"]
    assert stage.latest["number"] == before
    assert not re.search("рассвет|gustav|Густав", git(stage.root, "log", "-p", "-2"))
    with pytest.raises(Undecryptable):
        stage.host.decrypt(age_file(stage.sealed("anna", ["boris"], "Not for the host")))


def test_public_files_are_alike_whoever_a_short_letter_is_for(stage, tmp_path, monkeypatch):
    monkeypatch.setattr(Context, "now", lambda context: NOON)
    shapes = []
    for to, words in ((["boris"], "Yes"), (["gustav"], "Нет. " * 150), (["boris", "gustav"], "Perhaps")):
        copy = type(stage)(stage.copy(tmp_path / "-".join(to)).folder)
        copy.letter("anna", words, *to)
        desk, output = copy.folder / "desk", Output(copy.folder)
        settled = settled_post(copy.campaign, read_source(copy.campaign, NOON), output)
        write_letters(copy.campaign, NOON, settled, output)
        files = git(copy.root, "ls-tree", "-r", "-l", "HEAD").splitlines()
        shapes.append(
            (
                [row.split()[3:] for row in files],
                git(copy.root, "log", "-1", "--format=%B"),
                # The site's are named by their content, which is random.
                sorted(file.stat().st_size for file in desk.glob("post/*")),
            )
        )
    assert shapes[0] == shapes[1] == shapes[2]


def test_no_length_of_text_lets_the_addressees_show_in_the_size_or_the_header():
    sender, rng = Key.generate(), random.Random(1)
    keys = {letter * 24: Key.generate().age for letter in "abcdefg"} | {"x": Key.generate().age}
    many = Writing(tuple(keys)[:7], "", None, f"{'a' * 24}-{'9' * 15}", f"{'s' * 24}-{'9' * 15}")
    noise, sizes = "".join(rng.choices(string.ascii_letters, k=2000)), set()
    for length in [*range(900, 1200, 12), 1900]:
        one, seven = (
            seal_writing(replace(writing, text=noise[:length]), sender, "c" * 64, "s" * 24, 10**14, 3, keys)
            for writing in (Writing(("x",), ""), many)
        )
        assert len(line_of(one)) == len(line_of(seven)) <= LONGEST_MESSAGE
        assert age_file(one).count(b"-> X25519 ") == age_file(seven).count(b"-> X25519 ") == 8
        sizes.add(len(one.body))
    assert len(sizes) == 2


def test_a_letter_cannot_be_passed_on_as_if_written_to_another_or_by_another(stage):
    true = stage.sealed("anna", ["boris"], "I yield")
    keys = {player: seat["keys"]["age"] for player, seat in stage.latest["seats"].items()}
    address = (true.campaign, "anna", true.serial, stage.latest["number"], keys)
    resealed = seal_writing(Writing(("gustav",), "I yield"), stage.key("boris"), *address)
    for forged in (resealed, replace(resealed, signature=true.signature)):
        assert "not signed" in stage.deliver(forged, code=1)
    # The host cannot tell that this one is a copy, but its reader can.
    stage.deliver(replace(true, sender="gustav").signed(stage.key("gustav")))
    assert stage.texts("boris") == stage.texts("gustav") == []
    unnamed = seal_writing(
        Writing(("boris",), "Psst"), stage.key("anna"), *address[:4], {"boris": keys["gustav"]}
    )
    assert open_writing(unnamed, stage.key("gustav"), "gustav") is None


def test_the_daily_cap_and_the_switch_leave_letters_in_orders_alone(stage, monkeypatch):
    monkeypatch.setattr(Context, "now", lambda context: NOON)
    change_settings(stage.root, letters_per_day="2")
    letters = [stage.box("anna").seal(["boris"], f"No. {n}", NOON + timedelta(seconds=n)) for n in range(3)]
    assert "2 letters a day" in stage.deliver(*letters, code=1)
    stage.deliver(letters[0])
    stage.letter("boris", "Mine is another cap", "anna")
    assert sorted(stage.texts("boris")) == ["Mine is another cap", "No. 0", "No. 1"]
    monkeypatch.setattr(Context, "now", lambda context: NOON + timedelta(days=1))
    stage.deliver(letters[2])
    change_settings(stage.root, letters_per_day="0")
    assert "no letters between rounds" in stage.letter("anna", "More", "boris", "--line", code=1).output
    stage.seal("anna", "letters: [{to: boris, text: With my orders}]")
    stage.as_host("resolve", "--force")
    report = stage.as_player("boris", "report").output
    assert ("With my orders" in report, "No. 2" in report, "More" in report) == (True, True, False)


def test_a_replaced_key_is_noticed_before_and_after_a_letter_arrives(stage):
    stage.letter("anna", "Arrived", "boris")
    on_its_way = stage.sealed("anna", ["gustav"], "For another")
    stolen = stage.sealed("boris", ["anna"], "By the old key")
    stage.replace_key("boris")
    assert "sealed before a key was replaced (Boris)" in stage.deliver(on_its_way, code=1)
    assert "not signed" in stage.deliver(stolen, code=1)
    assert "send it again if it still matters: Boris" in stage.as_player("anna", "report").output
    stage.letter("anna", "Again", "boris")
    assert stage.texts("boris") == ["Again"]
    assert "2 letters and 0 speeches" in stage.as_host("verify").output


@pytest.mark.parametrize(
    ("words", "arguments", "code"),
    [
        ("Hello", ["anna"], "letter_addressees"),
        ("Hello", ["borsi"], "no_such_seat"),
        (" \n", ["boris"], "post_length"),
        ("я" * 4001, ["boris"], "post_length"),
        ("Hello", ["boris", "--reply", "7"], "no_such_letter"),
        ("[1]", ["boris", "--attach", __file__], "letter_attachment"),
    ],
    ids=range(6),
)
def test_a_mistake_is_named_and_nothing_is_sent(stage, words, arguments, code):
    assert f"error[{code}]" in stage.letter("anna", words, *arguments, code=1).output
    assert stage.ids("letter") == []


def test_a_line_carries_a_reply_and_an_attachment(stage):
    stage.letter("boris", "Well?".encode("utf-16"), "anna")
    [asked] = stage.ids("letter")
    offer = stage.write('{"kind": "riddle", "answer": [1, "два"]}')
    line = stage.letter("anna", "", "boris,gustav", "--reply", asked, "--attach", offer, "--line").stdout
    assert len(stage.ids("letter")) == 1
    stage.run("submit", "-", stdin=f"Анна: {line}")
    [letter] = json.loads(stage.as_player("gustav", "report", "--letters", "--json").stdout)["post"]
    assert (letter["reply_to"], letter["attachment"]["answer"]) == (asked, [1, "два"])


@pytest.mark.parametrize("harm", ["forge", "damage", "remove"])
def test_verify_finds_a_letter_that_was_tampered_with_and_the_game_goes_on(stage, harm):
    stage.letter("anna", "Hello", "boris")
    [path] = post_paths(stage.root, "letter")
    forged = (stage.root / path).read_bytes().replace(b'"anna"', b'"gustav"')
    other = path.replace("anna", "gustav")
    files = {"forge": {other: forged}, "damage": {other: b"{"}, "remove": {path: None}}[harm]
    stage.campaign.git.commit(files, "Tamper")
    assert "campaign/letters/" in stage.run("verify", code=1).output
    assert stage.texts("boris") == ([] if harm == "remove" else ["Hello"])
