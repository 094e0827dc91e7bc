"""Sealing the good lines of a faulty file, on purpose."""

import json


def test_the_sound_lines_are_sealed_only_when_asked(stage):
    file = stage.write("orders: [conjure, tax, {gather_food: {land: nowhere}}]")
    assert "--drop-faulty" in stage.as_player("anna", "seal", file, code=1).stderr
    stage.as_player("anna", "seal", stage.write("orders: [conjure]"), "--drop-faulty", code=1)
    assert not list((stage.root / "orders").glob("round-001/*"))

    file = stage.write("orders: [conjure, tax, {gather_food: {land: nowhere}}]")
    assert "✓ Collect taxes" in stage.as_player("anna", "seal", file, "--drop-faulty").stderr
    stage.as_host("resolve", "--force")
    report = json.loads(stage.as_player("anna", "report", "--json").stdout)
    assert report["last_orders"] == [{"tax": {}}]
