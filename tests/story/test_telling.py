"""Small invented records, each with one thing worth remembering."""

import copy
import re
from datetime import UTC

import pytest

from sss_pages.kernel.registry import load_ruleset, ruleset_ids
from sss_pages.kernel.text import LANGUAGES, text
from sss_pages.pages.history import gather
from sss_pages.pages.sections.home import verdict_on
from sss_pages.pages.voice import Voice
from sss_pages.rulesets.sss.war.closing import with_closing_line
from sss_pages.words.catalogue import folder_entries
from sss_pages.words.narrator import Narrator, claims_of, narrator_for
from tests.story.campaigns import plain_text, played, tell

SSS = load_ruleset("sss-2.1")


def record(*rounds, ladies=False):
    """Three houses as bots founded them, then these rounds of (kind, data)."""
    entries = copy.deepcopy(played("sss-2.1", 3, 1, 0)[0])
    for entry in entries if ladies else ():
        for person in entry["view"]["people"]:
            person["gender"] = "f"
            entry["view"]["names"]["person"][person["id"]] = {"en": "Olga", "ru": "Ольга", "personal": True}
    for number, events in enumerate(rounds, 1):
        told = [{"kind": kind, "round": number, "data": data} for kind, data in events]
        following = {"round": number + 1, "awaiting": {}}
        entries.append(
            {**entries[-1], "number": len(entries), "round": number, "events": told, "next": following}
        )
    return entries


VIEW = record()[-1]["view"]
HOME = {place["owner"]: place["id"] for place in VIEW["board"]["places"] if "owner" in place}
LORD = {row["player"]: row["leader"] for row in VIEW["standings"]}


def raid(house, against):
    who = text("band.house", house=house)
    places = {"origin": HOME[house], "target": HOME[against]}
    return "raid", {"house": house, "against": against, "who": who, "troops": {"infantry": 2}, **places}


def siege(kind):
    return kind, {"house": "p1", "against": "p2", "target": HOME["p2"], "blockade": False}


def prose(entries, number, lang="en", secrets=None):
    return plain_text(tell(SSS, entries, secrets).chronicles[lang].stories[number])


def test_the_third_siege_is_called_the_third():
    entries = record(*[[siege("siege_began")], [siege("siege_lifted")]] * 3)
    assert "third" in prose(entries, 5) and re.search("[Тт]реть?[ия]", prose(entries, 5, "ru"))
    assert not re.search("first|second|again", prose(entries, 1))
    assert [thread.kind for thread in tell(SSS, entries).weave.threads].count("war") == 1


def test_a_raid_that_answers_a_raid_says_so():
    entries = record([raid("p1", "p2")], [], [raid("p2", "p1")])
    assert re.search("answer to|not forgotten|reply to", prose(entries, 3))
    assert "[The feud of " in prose(entries, 3) and "[The raid on " in prose(entries, 1)


def test_a_broken_treaty_is_a_thread():
    treaty = {
        "treaty": "t",
        "parties": ["p1", "p2"],
        "what": text("word.none"),
        "terms": [],
        "until": 0,
        "sworn": 1,
    }
    breach = {**treaty, "breaker": "p2", "wronged": ["p1"], "how": text("word.none")}
    told = tell(SSS, record([("treaty_sworn", treaty)], [], [("treaty_broken", breach)]))
    (oath,) = [thread for thread in told.weave.threads if thread.kind == "oath"]
    breaker = told.chronicles["en"].voice.name("player", "p2")
    assert (oath.began, oath.ended, told.chronicles["en"].name(oath)) == (
        1,
        3,
        f"The broken oath of {breaker}",
    )


def test_a_revealed_thread_gains_its_loot_and_no_round_changes():
    entries = record([raid("p1", "p2")])
    data = {"target": HOME["p2"], "goods": {"food": 3}, "captives": 0, "roll": 1}
    secrets = {len(entries) - 1: {"events": [{"kind": "loot", "round": 1, "data": data, "to": ["p1"]}]}}
    told = tell(SSS, entries, secrets)
    ((_, secret),) = told.weave.revealed["feud-1"]
    assert "carried off 3 " in told.chronicles["en"].paragraph([secret]).text
    assert list(told.weave.revealed) == ["feud-1"] and not tell(SSS, entries).weave.revealed
    assert prose(entries, 1, secrets=secrets) == prose(entries, 1)


def test_a_ruling_lady_has_her_own_title_verbs_and_epithet():
    death = "lord_died", {"house": "p1", "person": LORD["p1"], "cause": "age"}
    entries = record(*[[raid("p1", "p2")]] * 4, [death], ladies=True)
    english, russian = (" ".join(prose(entries, n, lang) for n in range(6)) for lang in LANGUAGES)
    assert "Lady Olga" in english and "Olga the Reaver" in english
    assert not re.search(r"\b(Lord|[Hh]e|[Hh]is|him)\b", english)
    assert "Ольга Разорительница" in russian and "еди Ольга" in russian
    assert not re.search(r"[Лл]орд|\b(умер|скончался|правил|послал|снарядил|[Оо]н)\b", russian)


def test_no_wording_of_a_raid_claims_loot_which_is_secret():
    folders = (*SSS.word_folders, *SSS.storyteller().word_folders)
    for lang, loot in (
        ("en", "laden|carr|chains|sacked|plundered"),
        ("ru", "с добычей|унесли|увез|разграб|увели"),
    ):
        for key, entry in folder_entries(folders, lang).items():
            if re.fullmatch(r"(event|told|head|headline)\.(\w*raid|slave_hunt)", key):
                assert not re.search(loot, str(entry)), key


def test_a_revolt_that_fails_does_not_hand_the_town_over():
    rounds = [[siege("siege_began")], [siege("revolt"), siege("siege_lifted")]] * 5
    entries = record(*rounds)
    assert not re.search(
        "went over|opened a gate|drew the bolts", " ".join(prose(entries, n) for n in range(2, 11, 2))
    )


@pytest.mark.parametrize(("lang", "words"), [("en", "no goods"), ("ru", "не унесли")])
def test_a_raid_that_took_nothing_is_reported_in_a_sentence(lang, words):
    say = narrator_for(SSS, lang, VIEW["names"])
    assert words in say("event.plundered", target=HOME["p1"], goods={}, people=0)
    assert words not in say("event.plundered", target=HOME["p1"], goods={"food": 1}, people=0)


def test_the_dice_of_a_fleet_that_won_and_sank_end_by_saying_so():
    data = {"troops": {"ship": 1, "infantry": 4}, "foe_troops": {"ship": 3}, "foe_lost": {"ship": 2}}
    event = {"kind": "landing_repelled", "round": 1, "data": {**data, "lost": data["troops"]}, "details": []}
    lines = [block["text"]["key"] for block in with_closing_line(event)["details"]]
    assert lines == ["closing.sunk", "closing.not_landed"]
    assert type(SSS).migrate_event(event, 1) == with_closing_line(event) != type(SSS).migrate_event(event, 2)


@pytest.mark.parametrize(
    ("rows", "players", "words"),
    [
        # More capitals, but fewer buildings.
        ([("a", 5, 2, ""), ("b", 9, 1, ""), ("c", 5, 1, "")], ["a"], "A"),
        ([("a", 5, 1, ""), ("b", 5, 1, ""), ("c", 4, 1, "")], ["a", "b"], "A and B"),
        ([("a", 5, 0, "nordgard"), ("b", 4, 0, "nordgard"), ("c", 5, 0, "wildland")], ["a", "b"], "Nordgard"),
        ([("a", 5, 0, "nordgard"), ("c", 5, 0, "wildland")], [], ""),
    ],
)
def test_the_leaders_are_the_top_of_the_table(rows, players, words):
    standings = [
        {"player": player, "score": score, "progress": (reached, 3), **({"team": team} if team else {})}
        for player, score, reached, team in rows
    ]
    names = {"player": {player: {"en": player.upper(), "ru": ""} for player in "abc"}}
    voice = Voice(narrator_for(load_ruleset("borders"), "en", names), {}, UTC, ())
    leaders, verdict = verdict_on({"ending": None}, voice, standings)
    assert leaders == players and verdict.startswith(words)


def test_a_map_does_not_show_the_next_rounds_mutiny():
    start = copy.deepcopy(played("word-and-sword", 2, 1, 0)[0][0])
    step = copy.deepcopy(start) | {"number": 1, "kind": "step", "round": 8}
    step["view"]["board"]["marks"] = [
        {"place": "605", "icon": "army", "count": 3, "text": text("sword.platoon")}
    ]
    step["events"] = [{"kind": "deserted", "round": 9, "data": {"player": "p1", "at": "605", "troops": {}}}]
    history = gather([start, step], load_ruleset("word-and-sword").storyteller())
    assert [history.round(number).board["marks"][0].get("owner") for number in (8, 9)] == ["p1", None]


def test_a_variant_is_used_only_where_its_claims_are_known_to_hold(tmp_path):
    (tmp_path / "en").mkdir()
    (tmp_path / "en/w.yaml").write_text('fight: ["{if won} Won.", "{if !won} Lost.", "Fought."]')
    say = Narrator("en", [tmp_path])
    said = [{say.say(text("fight", **args), n) for n in range(6)} for args in ({"won": 1}, {"won": 0}, {})]
    assert said == [{"Won.", "Fought."}, {"Lost.", "Fought."}, {"Fought."}]


@pytest.mark.parametrize("game", ruleset_ids())
def test_both_languages_can_assert_the_same_things(game):
    ruleset = load_ruleset(game)
    english, russian = (folder_entries(tuple(ruleset.storyteller().word_folders), lang) for lang in LANGUAGES)
    for key in english:
        if key.startswith(("told.", "note.")):
            claims = [
                sorted(map(claims_of, [one] if isinstance(one, str) else one))
                for one in (english[key], russian[key])
            ]
            assert claims[0] == claims[1], key
