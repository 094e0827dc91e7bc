"""A parcel as one line: its size, what it survives, and what is said when it does not."""

import random
import re
import textwrap
import tracemalloc
from dataclasses import replace

import pytest

from sss_pages.kernel.problems import Refused
from sss_pages.sealing.card import make_card
from sss_pages.sealing.envelope import Envelope, armoured, open_letter, seal, seal_letter
from sss_pages.sealing.keys import Key, encrypt
from sss_pages.sealing.line import LONGEST_MESSAGE, find_lines, line_of, spell
from sss_pages.sealing.packing import join_fields, pack_age, squeeze, unpack_age, unsqueeze

HOST, ANNA, BORIS = (Key.generate() for _ in range(3))
SPEECH = (
    "Соседи! Третью зиму мы терпим набеги с севера, и третью зиму никто не приходит на помощь. "
    "Отныне всякий, кто переступит Вороний Брод с оружием, будет считаться врагом нашего дома. "
    "Купцам же дорога открыта, и пошлины с них мы не возьмём до самого урожая."
)
LETTERS = (
    "Борис, предлагаю мир на четыре хода. Я отведу конницу от границы, а ты пришлёшь десять мер зерна.",
    "Густав, он поверил. Весной бей через перевал, я поддержу с моря. Добычу делим поровну, как условились.",
)
BUSY = "orders:\n" + "".join(
    f"- attack:\n    from: land-{n}\n    to: land-{n * 7}\n    troops:\n      infantry: {n}\n"
    for n in range(20)
)


def sealed(body="orders: []\n", letters=(), names=("war-3f9a1c", "round-001", "anna"), **options):
    attached = [("boris", seal_letter(text, BORIS.age, format=2)) for text in letters]
    return seal(ANNA, HOST.age, *names, 1798171200000, body, final=False, letters=attached, **options)


ENVELOPE = sealed(f"{BUSY}speech: {SPEECH}\n", LETTERS)
LINE = line_of(ENVELOPE)


def outcomes(text):
    return [found.parcel or found.fault for found in find_lines(text)]


def rows(width, lead=""):
    return "\n".join(lead + row for row in textwrap.wrap(LINE, width))


def test_every_ordinary_line_has_one_length_and_only_letters_and_digits():
    longest_names = ("c" * 31, "s" * 34, "p" * 24)
    lines = [LINE, *(line_of(sealed(names=longest_names)) for _ in range(10)), line_of(sealed())]
    assert len({len(line) for line in lines}) == 1
    assert len(LINE) <= 2400
    assert re.fullmatch("[A-Za-z0-9]+", LINE)


def test_the_next_size_still_fits_a_message():
    body = f"speech: x{random.Random(1).randbytes(1700).hex()}\n"
    envelope = sealed(body, names=("c" * 31, "s" * 34, "p" * 24))
    assert len(envelope.padded(HOST)) == 2304
    assert len(line_of(envelope)) <= LONGEST_MESSAGE


def test_the_host_reads_the_orders_and_only_the_recipient_the_letters():
    [envelope] = outcomes(LINE)
    assert envelope.is_signed_by(ANNA.sign)
    said = envelope.open(HOST).plain()
    assert (said["speech"], len(said["orders"])) == (SPEECH, 20)
    assert tuple(open_letter(letter["sealed"], BORIS) for letter in said["letters"]) == LETTERS
    assert open_letter(said["letters"][0]["sealed"], HOST) is None


@pytest.mark.parametrize(
    "text",
    [
        f"Here you are:{LINE}thanks",
        f"Вот мой ход: «{LINE}». Строка начинается с sss1E и кончается на sssend",
        rows(72, "> > ").replace("\n", "\r\n"),
        rows(3),
        rows(60, "&gt; ").replace("\n", "<br>"),
        f"```\n{rows(80)}\n```",
        f"**_{LINE}_** ||x||",
        "\u200b".join(textwrap.wrap(LINE, 30)),
        "-\n".join(textwrap.wrap(LINE, 30)),
        "S" + LINE[1:],
        f"yesss {LINE}",
    ],
    ids=range(11),
)
def test_a_line_survives_its_journey(text):
    assert outcomes(text) == [ENVELOPE]


def test_a_broken_line_is_named_and_spares_its_neighbours():
    swapped = LINE[:900] + ("A" if LINE[900] != "A" else "B") + LINE[901:]
    pile = [LINE[:2000] + "… read more", LINE, LINE[400:], swapped, LINE[:500] + LINE[527:], LINE[:-1]]
    assert [(found.row, found.parcel or found.fault) for found in find_lines("\n".join(pile))] == [
        (1, "cut_short"),
        (2, ENVELOPE),
        (3, "no_beginning"),
        (4, "damaged"),
        (5, "damaged"),
        (6, "cut_short"),
    ]


def test_a_later_version_or_kind_is_named_as_newer():
    later = [
        LINE.replace("sss1", "sss2"),
        spell("Z", b"a new kind" * 9),
        line_of(replace(ENVELOPE, format=3)),
    ]
    assert outcomes(" ".join(later)) == ["newer"] * 3
    assert outcomes(LINE.replace("sss1E", "sss1C")) == ["damaged"]


def test_a_card_travels_with_its_portrait_and_cannot_be_altered():
    card = make_card(ANNA, "war", 'Анна: "Ёж" #1 \\ 🦔', login="anna-k")
    [found] = find_lines(line_of(card, b"\xff\xd8\xffpicture\0"))
    assert (found.parcel, found.portrait) == (card, b"\xff\xd8\xffpicture\0")
    assert outcomes(line_of(card) + line_of(replace(card, name="Boris"))) == [card, "forged_card"]


def test_the_format_is_signed_and_a_released_envelope_travels_too():
    old = sealed("speech: Hello\n", format=1)
    assert outcomes(line_of(old)) == [old]
    assert old.open(HOST).plain()["speech"] == "Hello"
    assert not Envelope.parse(old.text().replace("format: 1", "format: 2").encode()).is_signed_by(ANNA.sign)


def test_any_content_under_a_good_checksum_is_damaged_and_never_an_exception():
    rng = random.Random(1)
    for _ in range(200):
        fields = [rng.randbytes(rng.randrange(1, 90)) for _ in range(rng.randrange(1, 5))]
        content = join_fields(*fields) if rng.random() < 0.8 else fields[0]
        assert set(outcomes(spell(rng.choice("EC"), content, 100))) == {"damaged"}


def test_packing_loses_nothing():
    rng = random.Random(2)
    for _ in range(100):
        text = "".join(rng.choices("aя А\nЁёѐЏ€🦔\x80¿", k=30))
        assert unsqueeze(squeeze(text), 999) == text
        for file in (encrypt(text.encode(), [HOST.age, ANNA.age]), rng.randbytes(40)):
            assert unpack_age(pack_age(file)) == file


def test_a_compression_bomb_is_unreadable_and_takes_little_memory():
    bomb = armoured(encrypt(join_fields(squeeze("a" * 8_000_000)), [HOST.age]))
    assert ENVELOPE.open(HOST)
    tracemalloc.start()
    with pytest.raises(Refused) as refused:
        replace(ENVELOPE, sealed=bomb).open(HOST)
    assert open_letter(bomb, HOST) is None
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert refused.value.problems[0].code == "unreadable"
    assert peak < 2_000_000
