"""What each sentence of a chronicle asserts, as a question to the witness."""

import re
from collections import Counter
from itertools import takewhile
from types import SimpleNamespace

from sss_pages.words.narrator import claims_of

_SLOT = re.compile(r"\{\^?(\w+)")
_SIEGE_ENDS = ("siege_lifted", "siege_melted", "siege_bogged", "relief_won", "breakout_won")
_SWEARING = ("allied", "alliance", "alliance_upgraded", "neutrality", "treaty_sworn")
_PARTING = ("alliance_ended", "betrayal", "red_border_crossed", "alliance_broken", "enmity", "treaty_")


class Case:
    """One sentence: its values `a`, and its place in the record."""

    def __init__(self, witness, args, fact, round, thread=None, previous=None, line=None):
        self.w, self.args, self.a, self.f = witness, args, SimpleNamespace(**args), fact
        self.round, self.thread, self.previous, self.line = round, thread, previous, line
        self.past = (
            witness.facts[: fact.index + 1] if fact else [f for f in witness.facts if f.round <= round]
        )

    def here(self, test):
        return [fact for fact in self.past if fact.place == self.f.place and test(fact)]

    def between(self, one, other, test=lambda fact: True):
        return [f for f in self.past if {one, other} <= f.sides | set(f.data.get("parties", ())) and test(f)]

    def now(self, *kinds):
        return [fact for fact in self.past if fact.round == self.round and fact.kind in kinds]

    @property
    def own(self):
        return [fact for line in self.thread.lines if (fact := self.w.of(line.event))]

    def army(self, side):
        data = self.f.data
        units = data[("attacker", "defender")[side]]["args"]["troops"] if "attacker" in data else None
        return self.w.men(units or data[("troops", "foe_troops")[side]])

    @property
    def lasted(self):
        return self.round - self.here(lambda fact: fact.kind == "siege_began")[-1].round

    @property
    def nth(self):
        if self.f.kind == "siege_began":
            return len(self.here(lambda fact: fact.kind == "siege_began"))
        return len(self.here(lambda fact: fact.is_raid if self.f.is_raid else fact.is_pitched))

    def wins(self, side, foe):
        """Of the pitched battles between two sides, the latest first."""
        fought = self.between(
            side, foe, lambda f: f.is_pitched and {side, foe} & f.winners and {side, foe} & f.losers
        )
        return [side in fact.winners for fact in reversed(fought)]


def _fallen(c, units):
    men = c.w.men(units)
    return {key: count for key, count in (("man", men), ("ship", sum(units.values()) - men)) if count}


def _losses(c):
    data, a = c.f.data, c.args
    if "attacker_dead" in data:
        return (a["ours"], a["theirs"]) == (data["attacker_dead"], data["defender_dead"])
    if "province" in data:
        dead = c.w.casualties([fact.event for fact in c.w.facts[c.f.index + 1 :]])
        return (a["victors"], a["beaten"]) == (dead[data["winners"][0]], dead[data["losers"][0]])
    lost = {
        data["house"] or "": _fallen(c, data["lost"]),
        data["against"] or "": _fallen(c, data["foe_lost"]),
    }
    named = all(
        lost[a[side]["args"]["house"]] == a[count] for side, count in (("side", "lost"), ("foe", "foe_lost"))
    )
    victor, beaten = next(iter(c.f.winners), ""), next(iter(c.f.losers), "")
    by_result = "victors" not in a or (a["victors"], a["beaten"]) == (lost[victor], lost[beaten])
    return named and by_result and a["even"] == (a["lost"] == a["foe_lost"])


def _feats(c, person):
    house, facts = c.w.reign(person)
    facts = [fact for fact in facts if fact.round <= c.round]
    return SimpleNamespace(
        won=sum(f.is_pitched and house in f.winners for f in facts),
        beaten=sum(f.is_pitched and house in f.losers for f in facts),
        taken=[f.place for f in facts if f.is_taking and f.actor == house],
        lost=[f.place for f in facts if f.is_taking and f.actor != house],
        withstood=sum(f.kind in _SIEGE_ENDS and _defends(c.w, f, house) for f in facts),
        raids=sum(f.is_raid and f.actor == house for f in facts),
        children=sum(
            person in (one.get("father"), one.get("mother")) and one["born"] <= c.round
            for one in c.w.people.values()
        ),
        kinds=Counter(f.kind for f in facts if f.actor == house),
        fought=any(f.is_battle for f in facts),
        lasted=facts[-1].round - facts[0].round,
    )


def _defends(witness, fact, house):
    begun = [f for f in witness.facts[: fact.index] if f.kind == "siege_began" and f.place == fact.place]
    return begun[-1].data["against"] == house


def _deeds_are_true(c):
    did = _feats(c, c.a.person)
    places = {"taken": set(did.taken) - set(did.lost), "lost": set(did.lost) - set(did.taken)}
    places["both"] = set(did.taken) & set(did.lost)
    feats = [(deed["key"].removeprefix("feat."), deed["args"]) for deed in c.a.deeds]
    return all(
        set(a["places"]) == places[key] if key in places else a["n"] == getattr(did, key) for key, a in feats
    )


def _epithet(c):
    did = _feats(c, c.a.person)
    return {
        "bloody": did.kinds["genocide"],
        "conqueror": len(did.taken) >= 3,
        "landless": did.kinds["house_landless"],
        "steadfast": did.withstood >= 2,
        "victorious": did.won >= 4,
        "reaver": did.raids >= 4,
        "builder": did.kinds["built"] >= 2,
        "luckless": did.beaten >= 3,
        "bold": did.taken,
        "fruitful": did.children >= 5,
        "open_handed": did.kinds["traded"] >= 6,
        "brief": did.lasted <= 2,
        "peaceful": not (did.fought or did.raids or did.taken),
        "old": did.lasted >= 15,
    }[c.a.called["args"]["byname"]["key"].removeprefix("epithet.")]


def _married(c, one, other):
    return other in c.w.people[one].get("spouses", ()) and c.w.people[other].get("died", c.round) >= c.round


def _is_child(c, child, parent):
    return parent in (c.w.people[child].get("father"), c.w.people[child].get("mother"))


def _run(c, side, is_rise):
    """The places that it has taken, or lost, since it last did the opposite."""
    changes = [f for f in c.past if f.is_taking and side in f.sides and (f.others or f.kind == "annexation")]
    return list(takewhile(lambda fact: (fact.actor == side) == is_rise, reversed(changes)))


def _run_is_true(c, is_rise):
    a = c.a
    facts = [f for f in c.own if f.is_taking and (f.actor == a.side) == is_rise and a.side in f.sides]
    c.past = c.past[: facts[-1].index + 1]
    return {f.place for f in _run(c, a.side, is_rise)} == set(a.places) and facts[0].round == a.round


def _gap(c, player, round):
    reached, needed = c.w.row(player, round)["progress"]
    return needed - reached


def _is_quiet(c, thread, since):
    hostile = c.between(
        thread.side, thread.foe, lambda f: f.is_raid or f.is_taking or (f.is_battle and len(f.sides) == 2)
    )
    return all(fact.round <= since or fact.round > since + 2 for fact in hostile)


def _thread(c, name):
    return next(thread for thread in c.weave.threads if thread.id == name)


def _began(c):
    first = c.own[0]
    sides = {c.a.side, c.a.foe} - {""}
    is_there = any(f.round == first.round and f.place == c.a.place for f in c.own) or not c.a.place
    raids = not c.a.raids or c.a.raids == sum(f.is_raid for f in c.own)
    return first.round == c.a.round and is_there and raids and any(sides <= f.sides for f in c.own)


def _cost(c):
    """A feud's page ends with the battle that turned it into a war, which is the war's."""
    own = [fact for fact in c.own if c.thread.kind != "feud" or not fact.is_pitched]
    true = sum(fact.is_battle for fact in own), sum(fact.dead for fact in own)
    return (c.a.battles, c.a.dead) == true and c.a.one == (c.a.battles == 1)


def _wars(c):
    return [thread for thread in c.weave.threads if thread.kind == "war"]


def _dead_in(c, thread):
    return sum(fact.dead for line in thread.lines if (fact := c.w.of(line.event)))


def _winners(c):
    return {c.w.teams.get(one, one) for one in c.w.entries[-1]["ending"]["winners"] if c.w.fell(one) is None}


def _lead_taken(c):
    leads = c.w.leads(c.round)
    earlier = [side for _, side in leads[:-1]]
    return (
        leads[-1] == (c.round, c.a.side)
        and [c.a.former] == ["", *earlier][-1:]
        and c.a.back == (c.a.side in earlier)
    )


def _same(c):
    if c.args.get("often") and c.nth < 3:
        return False
    return c.a.n == c.nth and (
        not c.a.same
        or c.nth
        == len(
            c.here(lambda f: f.actor == c.f.actor and (f.is_raid if c.f.is_raid else f.kind == "siege_began"))
        )
    )


def _oath_event(c, kinds, round):
    pair = c.thread.players if c.thread else (c.a.side, c.a.foe)
    return c.between(*pair, lambda fact: fact.round == round and fact.kind.startswith(kinds))


def _oath_broken(c):
    """A secret breach is dated from when it happened, not from when it was published."""
    return any(
        (f.data.get("broken") or f.round) == c.a.round
        and c.a.side in (f.actor, f.data.get("breaker"), *(f.data.get("breakers") or ()))
        for f in c.between(c.a.side, c.a.foe, lambda fact: fact.kind.startswith(_PARTING))
    )


def _oath_lasted(c):
    sworn = [f for f in c.past if f.round == c.a.round and f.kind in _SWEARING]
    return sworn and c.a.lasted == c.round - c.a.round


# What each sentence that is not an event's own asserts, its `{if}`s included.
SENTENCES = {
    "note.losses": _losses,
    "note.dead": lambda c: sum(one["args"]["n"] for one in c.a.dead) == c.f.dead,
    "note.siege_again": _same,
    "note.raid_again": _same,
    "note.battle_again": lambda c: c.a.n == c.nth,
    "note.revenge": lambda c: (
        c.a.side in c.f.sides
        and c.between(
            c.a.side,
            c.a.foe,
            lambda f: (
                (f.round, f.place, f.actor) == (c.a.round, c.a.place, c.a.foe)
                and (f.is_raid if c.a.raid else f.is_taking)
            ),
        )
    ),
    "note.streak": lambda c: c.wins(c.a.side, c.a.foe)[: c.a.n] == [True] * c.a.n,
    "note.turned": lambda c: c.wins(c.a.side, c.a.foe)[: c.a.n + 1] == [True] + [False] * c.a.n,
    "note.bloodiest": lambda c: (
        c.a.dead == c.f.dead and all(f.dead < c.f.dead for f in c.past[:-1] if f.is_battle)
    ),
    "note.retaken": lambda c: (
        c.f.actor == c.a.side
        and c.here(lambda f: f.is_taking and f.round == c.a.round and c.a.side in f.others)
    ),
    "note.hands": lambda c: c.a.n == len(c.here(lambda f: f.is_taking and f.others)),
    "note.rising": lambda c: c.a.n == len(_run(c, c.a.side, True)),
    "note.second_try": lambda c: (
        c.a.side in c.f.winners and c.here(lambda f: f.round == c.a.round and c.a.side in f.losers)
    ),
    "note.failed_again": lambda c: (
        c.a.side in c.f.losers
        and c.here(lambda f: f is not c.f and f.round == c.a.round and c.a.side in f.losers)
    ),
    "note.last_land": lambda c: (
        c.w.row(c.a.side, c.round - 1)["score"]
        + sum(
            (f.actor == c.a.side) - (c.a.side in f.others)
            for f in c.past
            if f.is_taking and f.round == c.round
        )
        == 1
    ),
    "note.war_again": lambda c: (
        c.a.n == sum({war.side, war.foe} == {c.a.side, c.a.foe} and war.began <= c.round for war in _wars(c))
        and c.between(c.a.side, c.a.foe, lambda f: f.round < c.round)
    ),
    "note.feud_to_war": lambda c: c.between(
        c.a.side, c.a.foe, lambda f: f.is_raid or f.kind == "ambush_broken"
    ),
    "note.peace": lambda c: c.f.kind in _SWEARING and _thread(c, c.a.story).ended == c.round,
    "note.oath_lasted": _oath_lasted,
    "note.old_friends": lambda c: _oath_event(c, _PARTING, c.a.round),
    "note.ruled": lambda c: c.a.lasted == _feats(c, c.a.person).lasted and _deeds_are_true(c),
    "note.epithet": _epithet,
    "note.heirless_since": lambda c: all(not c.w.heirs(c.f.actor, n) for n in range(c.a.round, c.round)),
    "note.heir_at_last": lambda c: c.w.heirs(c.a.house, c.round) and not c.w.heirs(c.a.house, c.a.round),
    "note.wedding_again": lambda c: (
        c.a.n
        <= sum(
            f.kind == "wedding" and {f.data["house"], f.data["kin"]} == {c.f.data["house"], c.f.data["kin"]}
            for f in c.past
        )
    ),
    "note.against_in_law": lambda c: (
        c.a.lord == c.w.ruler(c.f.actor, c.f.index)
        and _married(c, c.a.lord, c.a.spouse)
        and _is_child(c, c.a.spouse, c.a.foe)
    ),
    "note.against_child_in_law": lambda c: (
        c.a.lord == c.w.ruler(c.f.actor, c.f.index)
        and _married(c, c.a.foe, c.a.child)
        and _is_child(c, c.a.child, c.a.lord)
    ),
    "note.against_kin": lambda c: (
        _married(c, c.a.groom, c.a.bride)
        and {c.w.people[c.a.groom]["house"], c.w.people[c.a.bride]["house"]} == c.f.sides
    ),
    "lead_taken": _lead_taken,
    "victory_near": lambda c: _gap(c, c.a.side, c.round) == c.a.gap == 1,
    "victory_slipped": lambda c: _gap(c, c.a.side, c.round - 1) == 1 and _gap(c, c.a.side, c.round) == c.a.n,
    "heirless": lambda c: (
        not c.w.heirs(c.a.house, c.round) and c.a.lord == c.w.row(c.a.house, c.round)["leader"]
    ),
    "war_faded": lambda c: _is_quiet(c, _thread(c, c.a.story), c.round - c.a.n),
    "thread.war.began": _began,
    "thread.feud.began": _began,
    "thread.frontier.began": lambda c: c.own[0].round == c.a.round,
    "thread.cost": _cost,
    "thread.gains": lambda c: all(
        any(f.is_taking and (f.place, f.actor) == (place, c.a.side) for f in c.past) for place in c.a.places
    ),
    "thread.end.fallen": lambda c: c.w.fell(c.a.side) == c.a.round,
    "thread.end.peace": lambda c: _oath_event(c, _SWEARING, c.a.round),
    "thread.end.faded": lambda c: _is_quiet(c, c.thread, c.a.round),
    "thread.end.once": lambda c: (
        _is_quiet(c, c.thread, c.a.round) and {f.round for f in c.own} == {c.a.round}
    ),
    "thread.end.war": lambda c: any(
        war.began == c.a.round and set(war.players) == set(c.thread.players) for war in _wars(c)
    ),
    "thread.siege.began": lambda c: (
        (c.own[0].kind, c.own[0].round, c.own[0].place, c.own[0].actor, c.own[0].others)
        == ("siege_began", c.a.round, c.a.place, c.a.side, {c.a.foe})
    ),
    "thread.siege.fell": lambda c: (
        c.w.owner(c.a.place, c.thread.began + c.a.lasted) != c.a.foe
        and (c.own[-1].is_taking, c.own[-1].actor) == (True, c.a.side)
    ),
    "thread.siege.held": lambda c: not any(f.is_taking and f.actor == c.a.side for f in c.own),
    "thread.ground.began": lambda c: (
        lambda fought: (len(fought), fought[0].round) == (c.a.battles, c.a.round)
    )([f for f in c.past if f.place == c.a.place and f.is_pitched]),
    "thread.ground.hands": lambda c: (
        c.a.n == sum(bool(f.is_taking and f.others) for f in c.past if f.place == c.thread.place)
    ),
    "thread.ground.holder": lambda c: (
        c.a.side == [f.actor for f in c.past if f.place == c.thread.place and f.is_taking and f.others][-1]
    ),
    "thread.rise.began": lambda c: _run_is_true(c, True),
    "thread.fall.began": lambda c: _run_is_true(c, False),
    "thread.rise.ended": lambda c: (
        c.w.fell(c.a.side) == c.a.round
        or any(f.is_taking and f.round == c.a.round and c.a.side in f.others for f in c.past)
    ),
    "thread.fall.ended": lambda c: any(
        f.is_taking and (f.round, f.actor) == (c.a.round, c.a.side) for f in c.past
    ),
    "thread.fall.out": lambda c: c.w.fell(c.a.side) == c.a.round,
    "thread.race.first": lambda c: c.w.leads(c.round)[0] == (c.a.round, c.a.side),
    "thread.race.changes": lambda c: (
        (len(c.w.leads(c.round)) - 1, c.w.leads(c.round)[-1]) == (c.a.n, (c.a.round, c.a.side))
    ),
    "thread.oath.began": lambda c: _oath_event(c, _SWEARING, c.a.round),
    "thread.oath.broken": _oath_broken,
    "thread.oath.ended": lambda c: _oath_event(c, _PARTING, c.a.round),
    "thread.reign.began": lambda c: (
        max(1, c.w.people[c.a.person]["crowned"]) == c.a.round and c.w.reign(c.a.person)[0] == c.a.house
    ),
    "thread.reign.so_far": _deeds_are_true,
    "thread.reign.ended": lambda c: (
        c.a.round == (c.w.people[c.a.person].get("died") if c.a.cause else c.w.fell(c.a.house))
    ),
    "thread.crisis.began": lambda c: not c.w.heirs(c.a.house, c.a.round),
    "thread.crisis.ended": lambda c: (
        c.w.heirs(c.a.house, c.a.round) if c.a.saved else c.w.fell(c.a.house) == c.a.round
    ),
    "thread.match.began": lambda c: (
        c.own[0].round == c.a.round and c.a.bride in c.w.people[c.a.groom]["spouses"]
    ),
    "thread.match.more": lambda c: c.a.n + 1 == sum(f.kind == "wedding" for f in c.own),
    "thread.match.widowed": lambda c: c.w.people[c.a.person]["died"] == c.a.round,
    "thread.match.broken": lambda c: c.between(
        c.a.side, c.a.foe, lambda f: f.round == c.a.round and f.kind != "traded"
    ),
    "overview.so_far": lambda c: (
        set(c.a.fallen) == {f.actor for f in c.past if f.is_leaving} and c.a.wars == len(_wars(c))
    ),
    "overview.leader": lambda c: (
        c.w.ahead(c.round) == [c.a.side]
        and c.a.since in (0, c.w.leads(c.round)[-1][0])
        and (not c.a.gap or c.a.gap == _gap(c, c.a.side, c.round))
    ),
    "overview.level": lambda c: c.w.ahead(c.round) == c.a.sides,
    "overview.open": lambda c: len(c.w.ahead(c.round)) != 1,
    "overview.war": lambda c: (
        _thread(c, c.a.story).ended is None and _thread(c, c.a.story).began == c.a.round
    ),
    "overview.peace": lambda c: max(war.ended for war in _wars(c)) == c.a.round,
    "overview.length": lambda c: (
        (c.a.round, c.a.battles, c.a.dead)
        == (c.w.entries[-1]["round"], sum(f.is_battle for f in c.past), sum(f.dead for f in c.past))
    ),
    "overview.greatest": lambda c: (
        c.a.dead == max(_dead_in(c, war) for war in _wars(c)) == _dead_in(c, _thread(c, c.a.story))
    ),
    "overview.fell": lambda c: (
        c.w.fell(c.a.side) == c.a.round
        and (not c.a.first or c.a.round == min(f.round for f in c.past if f.is_leaving))
    ),
    "overview.outlived": lambda c: all(
        c.w.fell(side) is None and side not in _winners(c) for side in c.a.sides
    ),
    "overview.won": lambda c: set(c.a.sides) == _winners(c),
    "cast.all": lambda c: len(c.a.armies) == sum(f.kind == "army_landed" for f in c.past),
}

# What a wording of an event may assert, or use, beyond the event's own data: name -> its true value.
VALUES = {
    "lord": lambda c: c.w.ruler(c.f.actor, c.f.index),
    "foe_lord": lambda c: c.w.ruler(next(iter(c.f.others)), c.f.index),
    "men": lambda c: c.army(0),
    "foe_men": lambda c: c.army(1),
    "stronger": lambda c: c.army(0) >= 2 * c.army(1),
    "outnumbered": lambda c: c.army(0) < c.army(1),
    "free": lambda c: not c.f.others,
    "lasted": lambda c: c.lasted,
    "long": lambda c: c.lasted >= 3,
    "again": lambda c: c.nth > 1,
    "nth": lambda c: c.nth,
    "spent": lambda c: c.f.data["approval"] == 0,
    "brink": lambda c: c.f.data["approval"] == 1,
    "taken": lambda c: c.w.owner(c.f.place, c.round) != c.f.data["against"],
    "retaken": lambda c: bool(c.here(lambda f: f.is_taking and c.f.actor in f.others)),
    "ambush": lambda c: any(f.kind == "ambushed" and f.data["battle"] == c.f.data["battle"] for f in c.past),
    "sides": lambda c: c.a.sides if set(c.a.sides) == _winners(c) else None,
    "lands": lambda c: c.a.lands if not any(c.w.owner(land, c.round) for land in c.a.lands) else None,
    "kinship": lambda c: c.a.kinship if _kinship(c) else None,
    "there": lambda c: any(line.place == c.line.place for line in c.previous[-1:]),
    "he": lambda c: any(line.args.get("lord") == c.a.lord for line in c.previous[-1:]),
    "losses": lambda c: "",
    "sequel": lambda c: c.previous[-1].event["data"].get("house") == c.f.data["house"],
    "landed": lambda c: c.previous[-1].kind == "landing_forced",
    "returned": lambda c: len(c.here(lambda f: f.is_raid and f.actor == c.f.actor)) > 1,
    "rivals": lambda c: len(c.f.data["players"]) > 1,
    "fallen": lambda c: [],
}


def _kinship(c):
    args, who = c.a.kinship["args"], c.f.data["person"]
    is_kin = (
        _is_child(c, who, args["lord"])
        if c.a.kinship["key"] == "kin.child"
        else _married(c, args["lord"], who)
    )
    return is_kin and args["lord"] == c.w.ruler(c.f.actor, c.f.index)


# Clause -> the kinds of event that it sums up, and the field that it lists.
CLAUSES = {
    "born": ("born", "house"),
    "suitors": ("daughter_offered", "house"),
    "traded": ("traded", "house"),
    "far": ("far_deal ships_bought ships_sold", "house"),
    "closed": ("borders_closed", "land"),
    "auction": ("auction_won", "house"),
    "listed": ("units_listed", "house"),
    "fleets": ("fleet_sailed", "house"),
    "wounded": ("character_wounded character_maimed", "unit"),
    "named": ("squad_named", "unit"),
    "plundered": ("plundered", "province"),
    "medal": ("medal", "unit"),
    "command": ("took_command", "unit"),
}


def clause_is_true(c, name):
    if name == "war_faded":
        return all(_is_quiet(c, _thread(c, story), _thread(c, story).ended) for story in c.a.stories)
    if name == "invented":
        return c.a.battles == sorted({n for fact in c.now("report_invented") for n in fact.data["battles"]})
    kinds, field = CLAUSES.get(name, (name, "player"))
    facts = c.now(*kinds.split())
    if name in ("wild_raid", "barbarians_held"):
        counts = [
            (
                f.actor,
                sum(g.is_raid and (g.actor, g.place) == (f.actor, f.place) for g in c.past[: f.index + 1]),
            )
            for f in facts
        ]
        return {(one["args"]["house"], one["args"]["n"] or 1) for one in c.a.who} == set(counts)
    if name == "captured":
        return {(one["args"]["player"], one["args"]["plot"]) for one in c.a.who} == {
            (f.data["player"], f.place) for f in facts
        }
    count = sum(sum(fact.data["troops"].values()) if name == "trained" else 1 for fact in facts)
    return set(c.a.who) == {fact.data[field] for fact in facts} and c.args.get("n", count) == count


def event_is_true(c, template):
    claims = claims_of(template)
    for name in {*_SLOT.findall(template), *(claim.lstrip("!") for claim in claims)} - {"if"}:
        is_own = name in c.f.data and name != "losses"
        true = c.f.data[name] if is_own else VALUES[name](c) if name in VALUES else c.args.get(name)
        if not is_own and name not in VALUES and true is not None:
            return False
        if (name in claims and not true) or (f"!{name}" in claims and true):
            return False
        if name in _SLOT.findall(template) and name != "losses" and c.args.get(name) != true:
            return False
    return _attacker_is_the_cards(c)


def _attacker_is_the_cards(c):
    """Warfront's wordings of these two kinds say who attacked."""
    if "province" not in c.f.data or c.f.kind not in ("battle_won", "battle_held"):
        return True
    rows = next(
        block["rows"]
        for block in c.w.cards[f"battle-{c.f.data['battle']}"]["blocks"]
        if block["type"] == "table"
    )
    role = "attackers" if c.f.kind == "battle_won" else "defenders"
    listed = repr(next(row[1] for row in rows if row[0]["key"].endswith(role)))
    return all(repr(player) in listed for player in c.f.data["winners"])
