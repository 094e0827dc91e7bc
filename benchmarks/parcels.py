"""How much room is left in a one-line parcel: `python -m benchmarks.parcels`.

Bots play each game to its end, also in twos so that realms grow large. Their sheets are sealed with
a speech and two letters, each half as long as the speech, all cut from the Russian guide for players.
"""

import re
from pathlib import Path
from typing import Any

from sss_pages.kernel.nodes import dump
from sss_pages.kernel.orders import Orders, order_file
from sss_pages.kernel.registry import load_ruleset
from sss_pages.sealing.envelope import PADDED_SIZES, seal, seal_letter
from sss_pages.sealing.keys import Key
from sss_pages.sealing.packing import squeeze
from sss_pages.testing.playout import play_campaign

GAMES = {"sss-2.1": (2, 6), "sss-1.2": (2, 6), "word-and-sword": (2, 4), "warfront": (2,), "borders": (3,)}
_GUIDE = Path(__file__).parent.parent / "docs/ru/player.md"
_PROSE = " ".join(re.findall("[А-яё][А-яё,.]*", _GUIDE.read_text(encoding="utf-8")))
_KEY, _HOST = Key.generate(), Key.generate()


def sheets(game: str) -> list[dict[str, Any]]:
    """The shortest first."""
    found: list[Orders] = []
    for players in GAMES[game]:
        play_campaign(
            load_ruleset(game),
            players,
            1,
            check=False,
            watch=lambda _game, _step, orders, _played: found.extend(item.read for item in orders.values()),
        )
    return sorted(map(order_file, found), key=lambda sheet: len(squeeze(dump(sheet, block=True))))


def room(sheet: dict[str, Any], size: int) -> int:
    """The characters of speech and letters, together, that fit beside the sheet."""
    for quarter in range(10, 1000, 10):
        letters = [
            ("boris", seal_letter(_PROSE[start : start + quarter], _HOST.age, _KEY.age, format=2))
            for start in (2000, 3000)
        ]
        body = dump({**sheet, "speech": _PROSE[: 2 * quarter]}, block=True)
        address = ("winter-war-3f9a1c", "round-027", "anna", 1798171200000)
        if len(seal(_KEY, _HOST.age, *address, body, final=True, letters=letters).padded(_KEY)) > size:
            break
    return 4 * (quarter - 10)


def main() -> None:
    print("game, sheets; then for the median and the longest: orders, room in the usual size, in the next")
    for game in GAMES:
        found = sheets(game)
        picked = (found[len(found) // 2], found[-1])
        print(
            game,
            len(found),
            *(
                [len(sheet["orders"]), *(room(sheet, size) for size in PADDED_SIZES[2][:2])]
                for sheet in picked
            ),
        )


if __name__ == "__main__":
    main()
