"""Bots play on generated maps: `python -m tests.maps.fairness [GAME:PLAYERS:SEED...]`.

Every seat has the game's first temper, and every campaign is played to its end. A winner at the round limit
counts like any other, and joint winners share the win. A start's share is 1/N of the campaigns in which
somebody had it. Exits 1 if a start wins over twice or under half its share.
"""

import sys
from collections import Counter

from sss_pages.kernel.map_files import generate_map
from sss_pages.kernel.registry import load_ruleset
from sss_pages.testing.playout import play_campaign

CAMPAIGNS = 300
MAPS = ("warfront:4:1", "word-and-sword:3:1", "borders:4:1")
STARTS = ("land", "province", "hex", "team")


def wins_to_shares(game, players, seed, campaigns=CAMPAIGNS):
    """Start -> (campaigns in which it was played, its wins over its share); and how campaigns ended."""
    ruleset = load_ruleset(game, generate_map(load_ruleset(game), players, seed))
    seats, wins, endings = Counter(), Counter(), Counter()
    for number in range(campaigns):
        played = play_campaign(ruleset, players, number, ruleset.tempers[:1], check=False)
        endings[played.ending.reason] += 1
        for player, traits in played.traits.items():
            start = next(traits[domain] for domain in STARTS if domain in traits)
            seats[start] += 1
            wins[start] += 1 / len(played.ending.winners) if player in played.ending.winners else 0
    return {start: (count, wins[start] * players / count) for start, count in sorted(seats.items())}, endings


def main(maps):
    is_fair = True
    for name in maps:
        game, players, seed = name.split(":")
        starts, endings = wins_to_shares(game, int(players), seed)
        print(name, dict(endings))
        for start, (count, ratio) in starts.items():
            print(f"  {start}: played {count} times, won {ratio:.2f} of its share", flush=True)
            is_fair &= 0.5 <= ratio <= 2
    return int(not is_fair)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:] or MAPS))
