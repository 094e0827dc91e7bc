"""What happened, read from the stored entries with none of the chronicle's code or tables."""

import re
from dataclasses import dataclass

_ATTACKER_WON = re.compile(r".*_(won|forced|broken|run|stormed)|fire_put_out")
_NOBODY_WON = re.compile(r".*_(drawn|broken_off|gave_way)|volley|hit_and_run")
_RAID = re.compile(
    r"(|sea_|deep_|pirate_|wild_)raid|slave_hunt|(ambush|barbarians)_held|raid_met_at_sea|destroyed|sabotage_(won|foiled)"
)
_ON_THE_WAY = ("ambush_broken", "barbarians_broken", "ships_gave_way")
_TAKING = (
    *(
        "conquest",
        "annexation",
        "land_yielded",
        "fort_fell",
        "capital_fell",
        "conquered",
        "conquered_jointly",
    ),
    *("seized", "home_captured", "won_plot"),
)
_LEAVING = re.compile(r"line_ended|house_landless|eliminated.*")


@dataclass
class Fact:
    """An event, with its sides as the chronicle names them: teams, where there are teams."""

    index: int
    event: dict
    place: str
    actor: str
    others: set
    winners: set
    losers: set
    is_battle: bool
    dead: int
    # The fall of a fort that is a capital, which another event tells too.
    is_echo: bool = False

    @property
    def kind(self):
        return self.event["kind"]

    @property
    def data(self):
        return self.event["data"]

    @property
    def round(self):
        return self.event["round"]

    @property
    def sides(self):
        return ({self.actor} | self.others) - {""}

    @property
    def is_raid(self):
        return bool(_RAID.fullmatch(self.kind))

    @property
    def is_pitched(self):
        return self.is_battle and not self.is_raid and self.kind not in _ON_THE_WAY

    @property
    def is_taking(self):
        return self.kind in _TAKING and not self.is_echo

    @property
    def is_leaving(self):
        return bool(_LEAVING.fullmatch(self.kind))


class Witness:
    def __init__(self, ruleset, entries):
        self.ruleset, self.entries = ruleset, entries
        self.ships = set(ruleset.rules.ships) if ruleset.id.startswith("sss") else set()
        self.people = {one["id"]: one for entry in entries for one in entry["view"]["people"]}
        self.teams = {row["player"]: row["team"] for row in entries[-1]["view"]["standings"] if "team" in row}
        self.cards = {sheet["id"]: sheet for entry in entries for sheet in entry["view"]["sheets"]}
        # Round -> the view of the last entry that played in it.
        self.views = {0 if entry["kind"] == "start" else entry["round"]: entry["view"] for entry in entries}
        self.facts = []
        for before, entry in zip([entries[0], *entries], entries, strict=False):
            owners = {place["id"]: place.get("owner", "") for place in before["view"]["board"]["places"]}
            for at, event in enumerate(entry["events"]):
                fact = self._fact(event, entry["events"][at + 1 :], owners)
                fact.is_echo = fact.kind == "fort_fell" and any(
                    (near["kind"], near["data"].get("at")) == ("capital_fell", fact.place)
                    for near in entry["events"][max(0, at - 1) : at + 2]
                )
                self.facts.append(fact)
                if fact.kind == "joint_province_lost":
                    owners[fact.place] = ""
                if fact.is_taking:
                    owners[fact.place] = event["data"].get("house") or event["data"].get("player", "")
        self._by_event = {id(fact.event): fact for fact in self.facts}

    def _fact(self, event, following, owners):
        kind, data = event["kind"], event["data"]
        place = next((data[key] for key in ("target", "province", "plot", "at", "land") if data.get(key)), "")
        place = data.get("at", place) if kind != "raiders" else place
        actor = next((data[key] for key in ("house", "player", "winner") if data.get(key)), "")
        actor = data["attacker"] if isinstance(data.get("attacker"), str) else actor
        keys = ("against", "enemy", "other", "loser", "partner", "defender")
        others = {data[key] for key in keys if isinstance(data.get(key), str)}
        others |= {one for key in ("defenders", "winners", "losers", "players") for one in data.get(key, ())}
        others = set() if kind == "conquered_jointly" else others
        if kind in (
            *_TAKING,
            "unopposed",
            "arson_started",
            "walls_burnt",
            "siege_reinforced",
            "tunnel_collapsed",
        ):
            others.add(owners.get(place, ""))
        style = self.ruleset.event_styles.get(kind)
        is_battle = bool(style and style.battle) and kind != "ships_gave_way"
        if kind.startswith("sabotage") and "winners" in data:
            actor = data["winners" if kind == "sabotage_won" else "losers"][0]
        winners, losers = set(data.get("winners", ())), set(data.get("losers", ()))
        if "winners" not in data and is_battle and not _NOBODY_WON.fullmatch(kind):
            winners, losers = {actor}, others - {actor}
            if not (_ATTACKER_WON.fullmatch(kind) or kind == "battle_conceded"):
                winners, losers = losers, winners
        dead = sum(self.men(data.get(key, {})) for key in ("lost", "foe_lost") if is_battle)
        dead += data.get("attacker_dead", 0) + data.get("defender_dead", 0)
        if "province" in data and "battle" in data and ("winners" in data or "players" in data):
            dead = sum(self.casualties(following).values())

        def sides(players):
            return {self.teams.get(player, player) for player in players if player}

        side = self.teams.get(actor, actor)
        return Fact(
            len(self.facts),
            event,
            place,
            side,
            sides(others) - {side},
            sides(winners),
            sides(losers),
            is_battle,
            dead,
        )

    @staticmethod
    def casualties(following):
        dead = {}
        for event in following:
            if "battle" in event["data"] and ("winners" in event["data"] or "players" in event["data"]):
                break
            if event["kind"] == "casualties":
                dead[event["data"]["player"]] = event["data"]["dead"]
        return dead

    def of(self, event):
        return self._by_event.get(id(event))

    def men(self, units):
        return sum(count for unit, count in units.items() if unit not in self.ships)

    def view(self, round):
        return self.views[max(number for number in self.views if number <= round)]

    def row(self, player, round):
        return next(row for row in self.view(round)["standings"] if row["player"] == player)

    def owner(self, place, round):
        owner = next(
            one.get("owner", "") for one in self.view(round)["board"]["places"] if one["id"] == place
        )
        return self.teams.get(owner, owner)

    def ahead(self, round):
        """The sides that the table does not show behind its first; none if that is all of them."""
        shown = {}
        for row in self.view(round)["standings"]:
            if not row.get("out"):
                figures = shown.setdefault(row.get("team", row["player"]), [0, row.get("progress", [0])[0]])
                figures[0] += row["score"]
        sides = list(shown)
        behind = [index for index, side in enumerate(sides) if shown[side] != shown[sides[0]]]
        return sides[: behind[0]] if behind else []

    def leads(self, round):
        """(round, side) for each new sole leader."""
        leads = []
        for number in range(1, round + 1):
            if len(ahead := self.ahead(number)) == 1 and ahead != [side for _, side in leads[-1:]]:
                leads.append((number, ahead[0]))
        return leads

    def fell(self, side):
        return next((fact.round for fact in self.facts if fact.is_leaving and fact.actor == side), None)

    def ruler(self, house, index):
        """Just before that event."""
        ruler = None
        for fact in self.facts[:index]:
            if fact.actor == house and fact.kind in ("founded", "succession", "lord_died", "house_landless"):
                ruler = fact.data["person"] if fact.kind in ("founded", "succession") else None
        return ruler

    def reign(self, person):
        """(the house, its facts while they ruled)"""
        start = next(
            f for f in self.facts if f.kind in ("founded", "succession") and f.data["person"] == person
        )
        facts = []
        for fact in self.facts[start.index :]:
            if start.actor in fact.sides:
                facts.append(fact)
                if fact.actor == start.actor and fact.kind in ("lord_died", "house_landless"):
                    break
        return start.actor, facts

    def heirs(self, house, round):
        return sum(
            one["house"] == house
            and one["gender"] == "m"
            and one.get("born", 0) <= round < one.get("died", round + 1)
            and one["id"] != self.row(house, round).get("leader")
            for one in self.people.values()
        )
