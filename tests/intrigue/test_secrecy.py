"""One lord's dealings with the factions show nowhere else."""

from typing import Any

import pytest

from sss_pages.kernel.registry import load_ruleset

BOTH = [
    {"spies": {1: 2}},
    {"reputation": {"shadow": 1}},
    {"origin": "assassin"},
    {"watches": {1: ["combat"]}},
    {"scouted": [1]},
    {"guards": 2},
]
SECRETS = [
    *(("sss-1.2", secret) for secret in BOTH),
    *(
        ("sss-2.1", secret)
        for secret in [*BOTH, {"traitors": {"anna": 1}}, {"antidote": 5}, {"spare_dice": 1}]
    ),
]


@pytest.mark.parametrize(("edition", "secret"), SECRETS)
def test_a_secret_changes_only_its_owners_view(edition: str, secret: dict[str, Any]) -> None:
    ruleset = load_ruleset(edition)
    plain, changed = (
        ruleset.position({"houses": {"anna": {"lands": [1]}, "boris": {"lands": [2], **facts}}})
        for facts in ({}, secret)
    )
    assert ruleset.view(plain, "boris") != ruleset.view(changed, "boris")
    assert ruleset.view(plain, "anna") == ruleset.view(changed, "anna")
    assert ruleset.public(plain) == ruleset.public(changed)
