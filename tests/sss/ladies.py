"""python -m tests.sss.ladies: whole bot campaigns under lords and under ladies must give the same numbers."""

import sys
from collections import Counter

from sss_pages.kernel.registry import load_ruleset
from sss_pages.testing.playout import play_campaign

SEEDS, PLAYERS = 10, 5


def under_ladies(edition, rules=None):
    ruleset = load_ruleset(edition, rules=rules)
    advise = ruleset.bot

    def bot(*asked):
        file = advise(*asked)
        for order in file["orders"]:
            order.get("found_house", {})["head"] = "lady"
        return file

    ruleset.bot = bot
    return ruleset


def numbers(ruleset, players, seed, rounds=None):
    """After each step: lands, purses, troops, families, lifespans, kinds of events and orders' fates."""
    steps, events = [], []

    def watch(game, _step, _orders, played):
        saved = game.save_state()
        houses = []
        for player, house in saved["houses"].items():
            lord, face = saved["people"][house["lord"]], game.view(player).houses.get(player)
            houses.append(
                (
                    {key: value for key, value in house.items() if key not in ("name", "kin", "lord")},
                    [lord[key] for key in ("skills", "life", "guards", "died")],
                    bool(lord["spouse"]),
                    face and (len(face.sons), len(face.daughters)),
                )
            )
        kinds = [event["kind"] for event in played.events]
        fates = [(order.kind, fate.status) for order, fate in played.fates.items()]
        steps.append((saved["lands"], houses, saved["war"], saved["outcome"], kinds, fates))
        events.extend(played.events)

    play_campaign(ruleset, players, seed, check=False, rounds=rounds, watch=watch)
    return steps, events


if __name__ == "__main__":
    seen = Counter()
    for edition in ("sss-1.2", "sss-2.1"):
        for seed in range(SEEDS):
            lords, _ = numbers(load_ruleset(edition), PLAYERS, seed)
            ladies, events = numbers(under_ladies(edition), PLAYERS, seed)
            if parted := [
                step for step, pair in enumerate(zip(lords, ladies, strict=False)) if pair[0] != pair[1]
            ]:
                print(f"{edition}, seed {seed}: they part at step {parted[0]}", flush=True)
            seen.update(campaigns=1, steps=len(lords), different=int(ladies != lords))
            seen["births to ladies"] += sum("mother" in e["data"] and e["data"]["lady"] for e in events)
            seen["consorts lost"] += sum(event["data"].get("cause") == "fever" for event in events)
            seen["ladies remarried"] += sum("companion" in event["data"] for event in events)
    print(dict(seen))
    sys.exit(bool(seen["different"]))
