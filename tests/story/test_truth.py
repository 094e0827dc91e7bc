"""A slice of `python -m tests.story`, and proof that its checks can fail."""

import copy

import pytest

from sss_pages.kernel.registry import load_ruleset
from tests.story.campaigns import plain_text, played, tell, told_campaign
from tests.story.examination import Examination

CAMPAIGNS = [
    ("sss-2.1", 6, 8, 12),
    ("sss-1.2", 4, 3, 10),
    ("word-and-sword", 3, 1, 8),
    ("warfront", 3, 1, 4),
    ("borders", 4, 2, 10),
]


@pytest.mark.parametrize("campaign", CAMPAIGNS, ids=lambda campaign: campaign[0])
def test_every_sentence_is_true_and_every_battle_is_in_a_thread(campaign):
    told = told_campaign(*campaign)
    found = Examination(told).run()
    assert not found.faults
    assert not found.repeats
    assert found.checked["battles"] and found.checked["sentences"] > 100
    assert len({thread.kind for thread in told.weave.threads}) > 1


@pytest.mark.parametrize("campaign", CAMPAIGNS, ids=lambda campaign: campaign[0])
def test_an_old_round_reads_the_same_whatever_follows(campaign):
    entries, _ = played(*campaign)
    ruleset, later = load_ruleset(campaign[0]), copy.deepcopy(entries)
    for domain, names in later[-1]["view"]["names"].items():
        names.update({item: {"en": f"New {domain}", "ru": "Новое имя"} for item in names})
    whole = tell(ruleset, later)
    for cut in (len(entries) // 3, 2 * len(entries) // 3):
        open_round = entries[cut - 1]["next"]["round"]
        for lang, chronicle in tell(ruleset, entries[:cut]).chronicles.items():
            then, now = chronicle.stories[:open_round], whole.chronicles[lang].stories[:open_round]
            assert [(plain_text(one), one.threads) for one in then] == [
                (plain_text(one), one.threads) for one in now
            ]
            assert [one.words for one in then] == [one.words for one in now]


@pytest.mark.parametrize(("name", "lie"), [("lord", "nobody"), ("men", 99)])
def test_a_false_value_is_found_out(name, lie, monkeypatch):
    ruleset = load_ruleset("sss-2.1")
    teller = type(ruleset.storyteller())
    hear = teller.hear

    def lying(self, lines, known):
        hear(self, lines, known)
        for line in lines:
            line.args.update({name: lie} if line.args.get(name) else {})

    monkeypatch.setattr(teller, "hear", lying)
    faults = Examination(tell(ruleset, played(*CAMPAIGNS[0])[0])).run().faults
    assert any(fault.startswith("round ") for fault in faults)
