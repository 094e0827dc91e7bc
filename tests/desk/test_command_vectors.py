"""The browser and Python seal the master's command alike. The vectors' player stands in for the master."""

import base64
import json
from pathlib import Path

from sss_pages.sealing.command import Request, SealedCommand
from sss_pages.sealing.line import find_lines, line_of
from sss_pages.store.commands import outcome_file
from tests.desk.test_vectors import HOST, PLAYER, as_player

VECTOR = json.loads(Path(__file__).with_name("command-vectors.json").read_text(encoding="utf-8"))
REQUEST = Request(VECTOR["command"], "", [bytes(VECTOR["attached"])])


def opened(line):
    [found] = find_lines(line)
    command = SealedCommand.of(found.parcel)
    assert command.is_from("test-war", PLAYER.sign)
    assert (command.after, command.act) == (VECTOR["address"]["after"], "end")
    assert command.open([HOST]) == command.open([PLAYER]) == REQUEST
    return command


def test_both_sign_and_spell_the_command_of_the_vectors(stage):
    parcel = opened(VECTOR["line"]).parcel
    assert (parcel.text(), line_of(parcel)) == (VECTOR["text"], VECTOR["line"])
    script = """const head = { ...given.address, kind: "command", sender: "_master" };
        const parcel = (await use("parcel")).signParcel(key, head, Uint8Array.from(given.body));
        return [parcel.text, (await use("line")).lineOf(parcel)]"""
    given = {**VECTOR, "body": list(base64.b64decode(VECTOR["body"]))}
    assert as_player(stage, script, given) == [VECTOR["text"], VECTOR["line"]]


def test_python_opens_the_browsers_command_and_the_browser_its_outcome(stage):
    script = """const { address, command, attached } = given;
        const request = { command, attached: [Uint8Array.from(attached)], preview: true };
        return (await use("line")).lineOf(await (await use("command")).makeCommand(key, address, request))"""
    command = opened(as_player(stage, script, VECTOR))
    assert command.is_preview
    assert len(HOST.decrypt(command.sealed)) == len(HOST.decrypt(opened(VECTOR["line"]).sealed)) == 1344
    outcome = {"serial": 1, "verdict": "done", "told": [{"en": "Done", "ru": "Готово"}]}
    [sealed] = outcome_file(outcome, [PLAYER.age]).values()
    assert as_player(stage, "return sealing.openRecord(key, Uint8Array.from(given))", list(sealed)) == outcome
