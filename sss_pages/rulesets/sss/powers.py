"""The master's gifts, events and latecomers."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from sss_pages.api import Asset, Dice, Log, MasterPowers, Seat, Stream, Text, refusal, text

from .core.rules import Rules
from .core.turn import Turn
from .core.world import World
from .model.state import HOUSE_ITEMS, LAND_GOODS, Land, Latecomer, State
from .realm.founding import free_lands
from .realm.names import players_house_name
from .realm.omens import HIGHEST_ROLL, LOWEST_ROLL

_WHY = "why.master"
_APPROVAL = Asset("boon", "approval", placed=True, public=True)
_MOST_UNITS = 500
# The chances of two dice fall away from seven.
_LIKELIEST_FIRST = sorted(range(LOWEST_ROLL, HIGHEST_ROLL + 1), key=lambda roll: abs(roll - 7))


class Powers(MasterPowers[State]):
    def __init__(self, rules: Rules) -> None:
        self.rules = rules

    def assets(self, state: State, player: str) -> Sequence[Asset]:
        if player not in state.initiative:
            return []
        purse = [Asset("good", item) for item in ("gold", *self.rules.tables.tokens)]
        if not self.places(state, player):
            return purse
        goods = [Asset("good", item, placed=True) for item in (*LAND_GOODS, "people")]
        units = [Asset("unit", kind, placed=True) for kind in (*self.rules.soldiers, *self.rules.ships)]
        return [purse[0], *goods, *purse[1:], _APPROVAL, *units]

    def places(self, state: State, player: str) -> Sequence[str]:
        return [land.id for land in state.lands.values() if land.owner == player]

    def holdings(self, state: State, player: str) -> Mapping[tuple[Asset, str], int]:
        held: dict[tuple[Asset, str], int] = {}
        for asset in self.assets(state, player):
            if not asset.placed:
                held[asset, ""] = getattr(state.houses[player], asset.id)
            elif asset.domain == "unit":
                units = state.houses[player].units
                held |= Counter((asset, unit.home) for unit in units if unit.kind == asset.id)
            else:
                for place in self.places(state, player):
                    held[asset, place] = getattr(state.lands[place], asset.id)
        return held

    def give(self, state: State, player: str, asset: Asset, amount: int, place: str) -> None:
        turn = self._turn(state)
        if not asset.placed:
            turn.gain(state.houses[player], {asset.id: amount}, _WHY)
            return
        lands = self._lands(turn, player, place)
        if asset == _APPROVAL:
            land = self._named_land(lands)
            land.approval = max(land.approval, min(land.approval + amount, turn.max_approval(land)))
        elif asset.domain == "good":
            turn.gain(lands[0], {asset.id: amount}, _WHY)
        elif amount > _MOST_UNITS:
            raise refusal("too_many_units", most=_MOST_UNITS)
        elif homes := [
            land for land in lands if asset.id not in self.rules.ships or turn.geo.coasts[land.id]
        ]:
            turn.muster(homes[0], asset.id, amount, _WHY)
        else:
            raise refusal("no_harbour")

    def take(self, state: State, player: str, asset: Asset, most: int, place: str) -> None:
        turn = self._turn(state)
        lands = self._lands(turn, player, place)
        if asset.id in HOUSE_ITEMS:
            turn.take(state.houses[player], asset.id, most, _WHY)
        elif asset == _APPROVAL:
            land = self._named_land(lands)
            # At nothing a besieged land gives in, and that is the siege's to bring about.
            land.approval = min(land.approval, max(1, land.approval - most))
        elif asset.domain == "good":
            for land in lands:
                most -= turn.take(land, asset.id, most, _WHY)
        else:
            units = [unit for land in lands for unit in turn.free(land) if unit.kind == asset.id]
            turn.kill(sorted(units, key=lambda unit: bool(unit.marks))[:most], _WHY)

    def _turn(self, state: State) -> Turn:
        """For its ledger and hooks, none of which rolls."""
        return Turn(self.rules, state, {}, Dice(Stream(b""), Stream(b"")), Log(state.round))

    def _lands(self, world: World, player: str, place: str) -> list[Land]:
        """The lord's seat first."""
        lands = [world.lands[place]] if place else world.lands_of(player)
        return sorted(lands, key=lambda land: land.id != world.houses[player].seat)

    def _named_land(self, lands: Sequence[Land]) -> Land:
        """Approval is public, so a change to it in the lord's seat would show where he is."""
        if len(lands) > 1:
            raise refusal("which_land")
        return lands[0]

    def events(self) -> Sequence[str]:
        return list(dict.fromkeys(self.rules.tables.events.rolls))

    def coming_event(self, state: State) -> tuple[int, str]:
        # Round 1 has none.
        return max(state.round, 1) + 1, self.rules.event_kind(state.future[0]) if state.future else ""

    def name_event(self, state: State, event: str) -> None:
        roll, when = self._roll_of(event), str(self.coming_event(state)[0])
        state.future[:1] = [roll]
        for house in state.houses.values():
            # What a seer has foretold must stay true.
            if (foreseen := house.foreseen.get(when)) and roll not in foreseen:
                start = max(LOWEST_ROLL, roll - len(foreseen) + 1) if roll > foreseen[-1] else roll
                house.foreseen[when] = list(range(start, start + len(foreseen)))

    def stored_event(self, path: str, event: str) -> int | None:
        return self._roll_of(event) if path.partition(".")[0] in ("event", "last_event", "future") else None

    def _roll_of(self, event: str) -> int:
        return next(roll for roll in _LIKELIEST_FIRST if self.rules.event_kind(roll) == event)

    def free_places(self, state: State) -> Sequence[str]:
        lands = free_lands(state)
        landless = sum(not house.first_land for house in state.houses.values())
        landless += sum(not late.land for late in state.latecomers.values())
        return lands if len(lands) > landless else []

    def seat(self, state: State, seat: Seat, place: str) -> None:
        state.latecomers[seat.id] = Latecomer(players_house_name(seat.name), place)

    def objections(self, state: State) -> Iterator[Text]:
        units = [unit for house in state.houses.values() for unit in house.units]
        for number, count in Counter(unit.id for unit in units).items():
            if count > 1 or not 0 < number <= state.last_unit:
                yield text("objection.unit_id", id=number, last=state.last_unit)
        for unit in units:
            if unit.kind not in self.rules.units:
                yield text("objection.unit_kind", kind=unit.kind)
        for land in state.lands.values():
            for house in {land.owner, land.besieger} - {"", *state.initiative}:
                yield text("objection.no_house", house=house, known=state.initiative)
            if bool(land.besieger) != (land.id in state.war.sieges):
                yield text("objection.siege", land=land.id)
