"""Questions about a position."""

from collections.abc import Iterable
from typing import Any

from ..model.state import House, Land, Person, State, Unit
from ..model.tables import OmenEffects
from .rules import Rules


class World:
    def __init__(self, rules: Rules, state: State) -> None:
        self.rules = rules
        self.state = state
        self.tables = rules.tables
        self.geo = rules.geo
        self.lands = state.lands
        self.houses = state.houses
        # Lords whose skills do not work for the rest of this round.
        self.disabled: set[str] = set()

    @property
    def round(self) -> int:
        return self.state.round

    @property
    def event(self) -> str:
        """The open round's event, or ""."""
        return self.rules.event_kind(self.state.event)

    @property
    def omen(self) -> OmenEffects:
        """What it does."""
        return self.rules.omen(self.event)

    def policy(self, player: str, policy: str) -> Any:
        return self.rules.policy(self.houses[player].policies, policy)

    def lands_of(self, player: str) -> list[Land]:
        return [land for land in self.lands.values() if land.owner == player]

    def refuge(self, player: str, *preferred: str) -> Land | None:
        """The first of `preferred`, or else of a house's lands; a besieged one only for want of others."""
        own = self.lands_of(player)
        ranked = [*(land for place in preferred for land in own if land.id == place), *own]
        return min(ranked, key=lambda land: bool(land.besieger), default=None)

    def delivery(self, player: str, *preferred: str) -> Land | None:
        """Where anything won or bought goes; None for a house with no land."""
        return self.refuge(player, *preferred, self.policy(player, "delivery"), self.houses[player].seat)

    def is_closed(self, land: Land) -> bool:
        """No overland trade starts, ends or passes here."""
        return land.closed or not land.owner or bool(land.besieger)

    def max_approval(self, land: Land) -> int:
        lord = self.lord(land.owner) if land.owner else None
        return self.rules.size(land.id).approval + (self.rules.effect(lord.skills, "approval") if lord else 0)

    def workforce(self, land: Land) -> int:
        """The APM that orders can use."""
        most = self.tables.family.idle_daughters
        if not most or not land.owner or self.houses[land.owner].seat != land.id:
            return land.apm
        return max(0, land.apm - min(most, self.burden(land.owner)))

    def at_home(self, land: Land) -> list[Unit]:
        """Its owner's units that start the round there, with ships in its seas."""
        if not land.owner:
            return []
        coasts = self.geo.coasts[land.id]
        return [
            unit
            for unit in self.houses[land.owner].units
            if unit.home == land.id and not unit.post and (not unit.sea or unit.sea in coasts)
        ]

    def posted(self, player: str, post: str) -> list[Unit]:
        return [unit for unit in self.houses[player].units if unit.post == post]

    def casualties(self, player: str, units: Iterable[Unit]) -> list[Unit]:
        """The units in the order in which their lord gives them up; `player` may be ""."""
        return self.rules.weakest_first(units, self.policy(player, "losses") if player in self.houses else ())

    def new_unit(self, land: Land, kind: str) -> Unit:
        """Puts a unit in a land with no ledger entry: for positions. In play, use `Turn.muster`."""
        self.state.last_unit += 1
        unit = Unit(kind, self.state.last_unit, land.owner, land.id)
        self.houses[land.owner].units.append(unit)
        return unit

    def lord(self, player: str) -> Person:
        """One who is killed stays the lord, with `died` set, until the round's end."""
        return self.state.people[self.houses[player].lord]

    def court(self, player: str) -> list[Person]:
        """The living members of a house, eldest first."""
        people = map(self.state.people.__getitem__, self.houses[player].kin)
        return [person for person in people if person.died is None and person.court == player]

    def sons(self, player: str) -> list[Person]:
        """Every living man of the house but its lord, or its lady's consort."""
        lord = self.houses[player].lord
        return [person for person in self.court(player) if person.can_rule and person.id != lord]

    def daughters(self, player: str) -> list[Person]:
        """Those who have never married."""
        return [person for person in self.court(player) if person.is_maiden]

    def burden(self, player: str) -> int:
        """How many daughters count against the house."""
        ignored = self.rules.effect(self.lord(player).skills, "daughters_ignored")
        return 0 if ignored else len(self.daughters(player))

    def skills(self, player: str) -> dict[str, int]:
        """The lord's skills that work now; none for anyone who is not a player."""
        house: House | None = self.houses.get(player)
        if house is None or not house.lord or player in self.disabled:
            return {}
        lord = self.state.people[house.lord]
        return {} if lord.dying or lord.died is not None else lord.skills

    def bonus(self, player: str, effect: str) -> int:
        """What the lord's working skills add to an effect. Whether he must be present is the caller's."""
        return self.rules.effect(self.skills(player), effect)
