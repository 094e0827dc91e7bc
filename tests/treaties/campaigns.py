"""python -m tests.treaties.campaigns [COUNT]: short bot campaigns, each step held to what diplomacy promises.

The checks read the states before and after a step. They use the events only as the claim to be checked.
"""

import sys
from collections import Counter
from functools import cache

from sss_pages.kernel.registry import load_ruleset
from sss_pages.testing.playout import play_campaign, step_faults

ROUNDS = 10
HOUSE_RULES = {"treaties": {"binding": True, "allies_together": True}}
# Game, players, tempers and whether the house rules are on. Campaigns take these in turn.
TABLES = [
    ("sss-1.2", 5, ["raider", "trader"], False),
    ("sss-2.1", 5, ["raider", "trader", "dynast"], False),
    ("warfront", 3, ["diplomat", "warlike"], False),
    ("sss-2.1", 5, ["trader", "raider"], True),
    ("word-and-sword", 3, ["envoy", "warlord"], False),
]
# Without these the run would prove nothing.
MUST_OCCUR = (
    "exchanged",
    "exchange_failed",
    "tribute_sent",
    "treaty_broken",
    "treaty_published",
    "treaty_expired",
)
# In Slash, Sell, Sail the side named `house` has struck the one named `against`.
BLOWS = (
    "raid",
    "sea_raid",
    "deep_raid",
    "slave_hunt",
    "ambush_held",
    "battle_won",
    "battle_lost",
    "battle_fled",
)


@cache
def rules_of(game, house_rules):
    return load_ruleset(game, rules=HOUSE_RULES if house_rules else None)


def of_kind(events, *kinds):
    return [event["data"] for event in events if event["kind"] in kinds]


def flat(lot):
    return Counter({item: n for part in lot.values() for item, n in part.items() if isinstance(n, int)})


def ledger_faults(events):
    """The game's own invariant has tied these ledgers to the state."""
    for why, kind in (("order.exchange", "exchanged"), ("clause.tribute", "tribute_sent")):
        moved, claimed = Counter(), Counter()
        for ledger in of_kind(events, "ledger"):
            for _, reason, changes in ledger["lines"]:
                moved.update({(ledger["house"], item): n for item, n in changes.items() if reason == why})
        for deal in of_kind(events, kind):
            for giver, lot in deal.get("lots", {deal["player"]: deal.get("lot")}).items():
                taker = deal["partner"] if giver == deal["player"] else deal["player"]
                for item, amount in flat(lot).items():
                    claimed[giver, item] -= amount
                    claimed[taker, item] += amount
        if any(moved[key] != claimed[key] for key in {*moved, *claimed}):
            yield f"{kind}: {dict(claimed)} was told, but {dict(moved)} moved"


def board_faults(before, after, events):
    """By Word and Sword. Its own invariant conserves gold."""
    # A building may be sold on within the step.
    last_takers = {
        place: deal["partner"] if giver == deal["player"] else deal["player"]
        for deal in of_kind(events, "exchanged")
        for giver, lot in deal["lots"].items()
        for place in lot["goods"].get("buildings", ())
    }
    for place, taker in last_takers.items():
        if after.world.buildings[place].owner != taker:
            yield f"the building on {place} was not delivered"
    for deal in of_kind(events, "exchanged"):
        if not any(event["data"].get("gold") for event in events) and not of_kind(
            events, "tribute_sent", "agreed"
        ):
            for player in deal["lots"]:
                deals = [one["lots"] for one in of_kind(events, "exchanged") if player in one["lots"]]
                due = sum(
                    (-1 if giver == player else 1) * flat(lot)["gold"]
                    for one in deals
                    for giver, lot in one.items()
                )
                if after.world.factions[player].gold - before.world.factions[player].gold != due:
                    yield f"the gold of {player} did not change by {due}"


def blows(game, before, events):
    """(striker, victim) of the step's hostile acts, read from the game's own events."""
    if game == "warfront":
        return [
            (one["player"], one["other"])
            for one in of_kind(events, "enmity", "betrayal", "red_border_crossed")
        ]
    if game == "word-and-sword":
        kinds = ("battle_won", "battle_lost", "battle_drawn", "volley", "captured", "destroyed", "lured")
        return [(one.get("player"), one.get("enemy")) for one in of_kind(events, *kinds)]
    return [
        (one["house"], one["against"])
        for one in of_kind(events, *BLOWS)
        # Not a land that he took in this very round, and not castaways, who strike unbidden.
        if one["target"] in before.lands and before.lands[one["target"]].owner == one["against"]
        if one["origin"] in before.lands or not of_kind(events, "castaways")
    ]


class Watch:
    def __init__(self, game, house_rules, is_audited=False):
        """With `is_audited`, the playout itself holds the game to its invariants."""
        self.name, self.house_rules, self.is_audited = game, house_rules, is_audited
        self.before = None
        self.told = set()

    def __call__(self, game, step, orders, played):
        before, self.before = self.before, game.copy().state
        if before is not None and (faults := list(self.faults(game, before, played.events))):
            raise AssertionError(f"round {step.round}: {faults}")

    def faults(self, game, before, events):
        if not self.is_audited:
            yield from step_faults(game, before, events)
        if self.name.startswith("sss"):
            yield from ledger_faults(events)
        elif self.name == "word-and-sword":
            yield from board_faults(before, game.state, events)
        breaches = [(one["treaty"], one["breaker"]) for one in of_kind(events, "treaty_broken")]
        for breach in breaches:
            if breach in self.told:
                yield f"{breach} is told twice"
            self.told.add(breach)
        in_force = {treaty.id for treaty in game.state.diplomacy.in_force()}
        if still := in_force & {treaty for treaty, _ in self.told}:
            yield f"{still} was broken, yet holds"
        for striker, victim in blows(self.name, before, events):
            for treaty in before.diplomacy.in_force(striker, victim, terms=["peace", "alliance"]):
                if striker != victim and treaty.until and (treaty.id, striker) not in breaches:
                    yield f"{striker} struck {victim}, but no breach of {treaty.id} was told"
        if self.house_rules and any(
            one["how"]["key"] != "oath.how.unpaid" for one in of_kind(events, "treaty_broken")
        ):
            yield "a binding treaty was broken"


def play(seed):
    """The kinds of event that came about. Raises `AssertionError` at the first fault."""
    game, players, tempers, house_rules = TABLES[seed % len(TABLES)]
    watch = Watch(game, house_rules)
    try:
        played = play_campaign(rules_of(game, house_rules), players, seed, tempers, False, ROUNDS, watch)
    except AssertionError as fault:
        raise AssertionError(f"{game}, seed {seed}, {fault}") from None
    return game, played.events


def main(count):
    seen = {game: Counter() for game, *_ in TABLES}
    for seed in range(count):
        game, events = play(seed)
        seen[game].update(events, campaigns=1)
    for game, events in seen.items():
        print(game, {kind: events[kind] for kind in ("campaigns", "treaty_sworn", *MUST_OCCUR)})
    missing = [kind for kind in MUST_OCCUR if not any(events[kind] for events in seen.values())]
    missing += [f"treaty_broken in {game}" for game, events in seen.items() if not events["treaty_broken"]]
    return f"These never came about: {', '.join(missing)}" if missing else 0


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 500))
