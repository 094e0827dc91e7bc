"""`python -m tests.story [campaigns of each game] [game]`: checks every sentence of their chronicles.

With `read GAME PLAYERS SEED ROUNDS LANG`, prints one campaign's.
"""

import sys
from collections import Counter

from sss_pages.kernel.registry import load_ruleset, ruleset_ids
from tests.story.campaigns import plain_text, played, told_campaign
from tests.story.examination import Examination

_ROUNDS = {"warfront": (5, 8), "word-and-sword": (10, 13, 16), "borders": (10,)}


def examine(game, count):
    sizes = [size for size in load_ruleset(game).seats_allowed() if size in (2, 3, 4, 6)]
    checked, repeats, faults = Counter(), Counter(), 0
    for seed in range(count):
        lengths = _ROUNDS.get(game, (10, 15, 20, 30))
        players, rounds = sizes[seed % len(sizes)], lengths[seed // len(sizes) % len(lengths)]
        found = Examination(told_campaign(game, players, seed, rounds)).run()
        played.cache_clear()
        checked += found.checked
        repeats.update(key for _, key in found.repeats)
        faults += len(found.faults)
        for fault in found.faults:
            print(f"{game} {players} {seed} {rounds}: {fault}")
    print(f"{game}: {count} campaigns, {faults} faults; checked {dict(checked)}")
    print(
        f"  wordings used again within two rounds: {repeats.total()} {dict(repeats.most_common(12))}",
        flush=True,
    )
    return faults


def read(game, players, seed, rounds, lang):
    told = told_campaign(game, int(players), int(seed), int(rounds))
    chronicle = told.chronicles[lang]
    print("\n\n".join(map(plain_text, chronicle.stories)), end="\n\n")
    print(chronicle.paragraph(told.weave.catch_up(told.history.last_played.number)).text)
    for thread in told.weave.threads:
        print(f"* {chronicle.name(thread)}. {chronicle.paragraph(thread.summary()).text}")


if __name__ == "__main__":
    if sys.argv[1:2] == ["read"]:
        read(*sys.argv[2:])
    else:
        count = int(sys.argv[1]) if sys.argv[1:] else 50
        sys.exit(bool(sum(examine(game, count) for game in sys.argv[2:] or ruleset_ids())))
