"""No input costs a reader more than its size warrants. These tests count work; the benchmark times it."""

import cProfile
import random
import unicodedata
from itertools import islice

import pytest

from benchmarks.inputs import READERS, Family, Reader
from benchmarks.readers import MOST_GROWTH
from benchmarks.slowness import search
from sss_pages.kernel.nodes import parse
from sss_pages.kernel.problems import Problem, Refused
from sss_pages.kernel.source import MAX_BYTES, decode
from sss_pages.orders.describing import Describer
from sss_pages.pages.prose import organisers_prose, players_prose
from sss_pages.sealing.card import Card
from sss_pages.sealing.envelope import Envelope
from sss_pages.testing.scenario import read_scenarios
from tests.kernel.menus import MENU, VOCABULARY, check


def calls(reader, raw):
    """Function calls, which see a loop in Python but not one inside a regular expression."""
    profile = cProfile.Profile()
    profile.runcall(reader, raw)
    return sum(entry.callcount for entry in profile.getstats())


def refused(read, raw):
    with pytest.raises(Refused) as refusal:
        read(raw)
    return refusal.value.problems[0].code


@pytest.mark.parametrize("name", READERS)
def test_work_grows_no_faster_than_the_input(name):
    reader = READERS[name]
    reader(reader.ordinary.encode())
    least = calls(reader, reader.ordinary.encode())
    for title, family in reader.families.items():
        if len(family.piece) < 50:  # Longer pieces need inputs too large for the suite.
            room = len((family.head + family.tail).encode()) + 1200
            small, large = (calls(reader, family.make(room, share)) for share in (0.25, 1))
            assert large <= MOST_GROWTH * max(small, least), title


def test_the_search_for_slowness_finds_a_planted_square_and_none_in_the_schedule():
    def pairs(raw):
        for index in range(raw.count(b" ")):
            for other in range(index):
                abs(other)

    def worst(reader):
        return max(ratio for _, ratio in islice(search(reader, random.Random(1), calls, 2000), 25))

    schedule = READERS["schedule"]
    assert worst(Reader(pairs, 1000, schedule.ordinary, {"x": Family("", "x")})) > MOST_GROWTH
    assert worst(Reader(schedule.read, 2000, schedule.ordinary, {"x": Family("", "x")})) <= MOST_GROWTH


def test_long_runs_that_once_took_minutes_are_read_rightly():
    assert decode(b"\r" * (MAX_BYTES - 1) + b"a") == "\n" * (MAX_BYTES - 1) + "a"
    accents = "я" + "\u0301\u0316" * 130_000
    assert sorted(unicodedata.normalize("NFD", char) for char in decode(accents.encode())) == sorted(accents)
    assert parse(f"# {',‚' * 9000}\n" * 14 + "a: ‚b’").plain() == {"a": "b"}
    assert check(f"orders:\n- train: ['1{' ' * 500_000}']").problems[0].code == "unknown_name"


@pytest.mark.parametrize(
    ("name", "raw", "code"),
    [
        ("settings", b"#\n" * 30_001 + b"a: 1", "too_many_lines"),
        ("settings", b"%TAG !a! b\n---\na: 1", "yaml_tag"),
        ("settings", b"a: &a\n  ? " + b"k" * 400_000 + b"\n  : 1\nb: [*a, *a, *a, *a]", "too_many_values"),
        ("schedule", b"quiet: 8 March" + b", 2027" * 50_000, "schedule_long"),
        ("schedule", b"timezone: Europe" + b"/Aa" * 5000, "schedule_long"),
        ("schedule", b"quiet:\n" + b"- 2027-01-01\n" * 501, "too_many_items"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_what_is_past_a_limit_is_named(name, raw, code):
    assert refused(READERS[name].read, raw) == code


def test_a_list_of_unknown_names_costs_its_order_and_a_few_messages():
    names = ", ".join(f"x{number}" for number in range(500))
    checked = check(f"orders:\n- train: '{names}'\n- tax")
    assert [problem.code for problem in checked.problems] == ["unknown_name"] * 5
    assert [order.kind for order in checked.allowed.orders] == ["tax"]


def test_reading_stops_at_the_cap_on_problems_and_says_where():
    checked = check("speech: Hail\norders:\n- tax\n" + "- fly\n" * 150 + "- plan: [hold]")
    assert len(checked.problems) == 100
    assert (checked.problems[-1].code, checked.problems[-1].line) == ("too_many_problems", 104)
    assert [order.kind for order in checked.allowed.orders] == ["tax"] and checked.allowed.speech == "Hail"


def test_aliases_cannot_multiply_the_items_that_are_read():
    checked = check(f"orders:\n- &a {{plan: [{'hold,' * 100}]}}\n" + "- *a\n" * 96)
    assert len(checked.read.orders) == 51 and checked.problems[-1].code == "too_many_listed"


def test_the_ruleset_is_loaded_once_to_word_all_of_its_problems():
    loads = []
    words = Describer(MENU, VOCABULARY, "en", lambda: loads.append(1) or ())
    for _ in range(3):
        words.problem(Problem("roster_empty"))
    assert loads == [1]


SAVED = {
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "utf-32 and crlf": lambda text: text.replace("\n", "\r\n").encode("utf-32"),
    "double spaced, in a fence": lambda text: f"```\n{text}```".replace("\n", "\n\n").encode(),
    "with a comment": lambda text: f"# Мой ход, отправлен с телефона\n{text}".encode(),
}
PADDING = ["\r", "\n", " ", "#", "\u200b", "\0"]


@pytest.mark.parametrize(("name", "kind"), [("envelope", Envelope), ("card", Card)])
def test_a_signed_file_may_be_saved_any_way_but_not_padded(name, kind):
    text = READERS[name].ordinary
    for how, save in SAVED.items():
        assert kind.parse(save(text)).message() == kind.parse(text.encode()).message(), how
    for padding in PADDING:
        raw = (text + padding * (8 * len(text) // len(padding.encode()))).encode()
        assert refused(kind.parse, raw) in ("not_an_envelope", "not_a_card"), repr(padding)


def test_an_envelope_may_be_wrapped_again_but_not_blown_up_inside_its_armour():
    text = READERS["envelope"].ordinary
    head, _, armour = text.partition("FILE-----\n")
    body, _, end = armour.partition("  -----END")
    letters = "".join(body.split())

    def wrapped(width, indent):
        rows = (f"{' ' * indent}{letters[at : at + width]}\r\n" for at in range(0, len(letters), width))
        return f"{head}FILE-----\n{''.join(rows)}  -----END{end}".encode()

    assert READERS["envelope"].read(wrapped(20, 4)).value["player"].value == "anna"
    assert refused(Envelope.parse, wrapped(1, 20)) == "not_an_envelope"


def test_a_reference_used_over_and_over_does_not_swell_the_page():
    speech = f"[a]: https://example.org/{'a' * 5000}\n\n" + "[a]" * 1600
    assert 'href="https://example.org/aaa' in players_prose(speech)
    assert len(players_prose(speech)) < 15 * len(speech)
    assert len(organisers_prose(speech)) < 15 * len(speech)


def test_short_rows_do_not_swell_a_page_of_tables():
    table = "|a" * 40 + "\n" + "|-" * 40 + "\n" + "a\n" * 40 + "\n"
    assert len(organisers_prose(table * 100)) < 10 * len(table * 100)


def test_a_late_scenario_keeps_its_line():
    scenario = READERS["scenario"].ordinary
    with pytest.raises(Refused) as refusal:
        read_scenarios(f"{scenario}---\n{scenario}---\ntitle: [")
    assert refusal.value.problems[0].line == 11
    assert [found.line for found in read_scenarios(f"{scenario}---\n{scenario}")] == [1, 6]
