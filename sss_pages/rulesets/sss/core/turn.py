"""One round in progress: the only way to change stocks, units, owners and lives."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, TypeVar

from sss_pages.api import Dice, Event, Log, Order

from ..model.state import HOUSE_ITEMS, LAND_GOODS, House, Land, Person, Recruit, State, Unit
from . import hooks
from .part import Answer, Args, Hook
from .rules import Rules, tally
from .world import World

T = TypeVar("T")
# Gold and tokens of a land are its owner's. A house holds nothing else.
Holder = Land | House
Amounts = Mapping[Any, int]


class Turn(World):
    """`why` is always a catalogue key, `order.<id>` or `why.<id>`. It is shown in the owner's ledger."""

    def __init__(
        self, rules: Rules, state: State, orders: dict[str, list[Order]], dice: Dice, log: Log
    ) -> None:
        super().__init__(rules, state)
        self.orders = orders
        # Taken out of `orders`, to be carried out later in the round.
        self.deferred: list[Order] = []
        self.dice = dice
        self.log = log
        # Houses whose orders a bot wrote.
        self.bots: set[str] = set()
        # (reader, land or "", why) -> item or kind of unit -> change.
        self.ledger: dict[tuple[str, str, str], dict[str, int]] = {}
        # Unit id -> its one job this round, and those that have left their land until the round's end.
        self.jobs: dict[int, str] = {}
        self.away: set[int] = set()
        # The same for lords.
        self.lord_jobs: dict[str, str] = {}
        self.lords_away: set[str] = set()
        # Unit id -> the kind it was trained as, for those that arrived this round as something better.
        self.trained_as: dict[int, str] = {}
        # Set before upkeep. Unit id -> whether it starves without a double ration; if not, it only
        # joins `underfed`. Lands in `short_rations` halve the bill for the troops inside.
        self.double_rations: dict[int, bool] = {}
        self.short_rations: set[str] = set()
        self.underfed: set[int] = set()
        # The events that each order brought about, from which its outcome is told.
        self.consequences: dict[Order, Sequence[Event]] = {}
        self._notes: dict[type[Any], Any] = {}

    def notes(self, kind: type[T]) -> T:
        """An area's own jottings for this round: one instance of a class that takes no arguments."""
        if kind not in self._notes:
            self._notes[kind] = kind()
        found: T = self._notes[kind]
        return found

    def credit(self, order: Order, since: int) -> None:
        """The order brought about whatever was logged after the first `since` events."""
        self.consequences[order] = (*self.consequences.get(order, ()), *self.log.events[since:])

    def fire(self, hook: Hook[Args, Answer], /, *args: Args.args, **kwargs: Args.kwargs) -> Answer | None:
        """Calls the hook's handlers until one gives an answer other than None."""
        for handler in self.rules.handlers.get(hook, ()):
            answer: Answer | None = handler(self, *args, **kwargs)
            if answer is not None:
                return answer
        return None

    def ordered(self, *kinds: str) -> list[Order]:
        """Everyone's orders of these kinds, by initiative."""
        return [o for player in self.state.initiative for o in self.orders.get(player, ()) if o.kind in kinds]

    # Stocks.

    def have(self, holder: Holder, item: str) -> int:
        """How much can be paid: salted food counts as food, and idle workers do not count as APM."""
        if isinstance(holder, Land):
            if item == "food":
                return holder.food + holder.salted
            if item == "apm":
                return self.workforce(holder)
        return self.held(holder, item)

    def held(self, holder: Holder, item: str) -> int:
        """Exactly how much there is."""
        account = self._purse(holder) if item in HOUSE_ITEMS else holder
        amount: int = getattr(account, item) if account else 0
        return amount

    def affordable(self, holder: Holder, price: Amounts, most: int = 1) -> int:
        """How many times, up to `most`, the price can be paid."""
        for item, amount in price.items():
            if amount:
                most = min(most, self.have(holder, item) // amount)
        return most

    def pay(self, holder: Holder, price: Amounts, why: str, times: int = 1) -> bool:
        """Pays all of it or nothing."""
        if self.affordable(holder, price, times) < times:
            return False
        self.spend(holder, price, why, times)
        return True

    def spend(self, holder: Holder, price: Amounts, why: str, times: int = 1) -> None:
        """Pays what is known to be affordable."""
        for item, amount in price.items():
            short = amount * times - self.take(holder, item, amount * times, why)
            if short:
                self.take(holder, "salted", short, why)

    def charge(self, order: Order, holder: Holder, price: Amounts) -> bool:
        """Pays for an order, or lapses it and says what was lacking."""
        if self.pay(holder, price, f"order.{order.kind}"):
            return True
        self.log.lapsed(order, "cannot_pay", lacking=self.lacking(holder, price))
        return False

    def lacking(self, holder: Holder, price: Amounts) -> dict[str, int]:
        gaps = {item: amount - self.have(holder, item) for item, amount in price.items()}
        return {item: gap for item, gap in gaps.items() if gap > 0}

    def take(self, holder: Holder, item: str, most: int, why: str) -> int:
        """Removes up to `most` of exactly this item, and returns how much that was."""
        amount = min(most, self.held(holder, item))
        self._change(holder, item, -amount, why)
        if item == "people" and isinstance(holder, Land):
            self._change(holder, "apm", min(0, holder.pm - holder.apm), why)
        return amount

    def gain(self, holder: Holder, amounts: Amounts, why: str) -> None:
        """APM never rises above PM, and a neutral land keeps no gold."""
        for item, amount in amounts.items():
            room = holder.pm - holder.apm if item == "apm" and isinstance(holder, Land) else amount
            self._change(holder, item, min(amount, room), why)

    def deliver(self, player: str, amounts: Amounts, why: str, *preferred: str) -> bool:
        """Brings a house goods from outside. If all its lands are besieged, only gold and tokens come."""
        land = self.delivery(player, *preferred)
        if land and not land.besieger:
            self.gain(land, amounts, why)
            return True
        self.gain(self.houses[player], {item: n for item, n in amounts.items() if item in HOUSE_ITEMS}, why)
        if lost := {item: n for item, n in amounts.items() if n and item not in HOUSE_ITEMS}:
            self.log.private(player, "goods_shut_out", goods=lost)
        return False

    def workers_obey(self, order: Order) -> bool:
        """Ask once, just before an order spends or borrows APM. If they do not, the order has lapsed."""
        reason = self.fire(hooks.WORKERS_REFUSE, order)
        if reason:
            self.log.lapsed(order, reason)
        return not reason

    def reputation(self, player: str, faction: str, change: int, why: str) -> None:
        self.fire(hooks.REPUTATION, player, faction, change, why)

    def _purse(self, holder: Holder) -> House | None:
        return self.houses.get(holder.owner) if isinstance(holder, Land) else holder

    def _change(self, holder: Holder, item: str, amount: int, why: str) -> None:
        if amount and (account := self._purse(holder) if item in HOUSE_ITEMS else holder):
            setattr(account, item, getattr(account, item) + amount)
            reader, land = (account.owner, account.id) if isinstance(account, Land) else (account.id, "")
            self._record(reader, land, item, amount, why)

    def _record(self, reader: str, land: str, item: str, amount: int, why: str) -> None:
        changes = self.ledger.setdefault((reader, land, why), {})
        changes[item] = changes.get(item, 0) + amount

    # Units.

    def garrison(self, land: Land) -> list[Unit]:
        """All who are there now, busy or not."""
        return [unit for unit in self.at_home(land) if unit.id not in self.away]

    def free(self, land: Land) -> list[Unit]:
        """Those there who can still take a job."""
        return [u for u in self.garrison(land) if u.id not in self.jobs and "listed" not in u.marks]

    def pick(self, units: Iterable[Unit], wanted: Mapping[str, int]) -> list[Unit]:
        """As many of the wanted kinds as there are. A recruit who turned out elite answers to both."""
        left = dict(wanted)
        picked, others = [], []
        for unit in units:
            if left.get(unit.kind, 0) > 0:
                left[unit.kind] -= 1
                picked.append(unit)
            elif unit.id in self.trained_as:
                others.append(unit)
        for unit in others:
            if left.get(self.trained_as[unit.id], 0) > 0:
                left[self.trained_as[unit.id]] -= 1
                picked.append(unit)
        return picked

    def assign(self, units: Iterable[Unit], job: str, *, away: bool = False) -> None:
        for unit in units:
            self.jobs[unit.id] = job
            if away:
                self.away.add(unit.id)

    def assign_lord(self, player: str, land: Land, job: str) -> bool:
        """Sends the lord out from a land until the round's end, if he is there, alive and has no job."""
        house = self.houses[player]
        if house.seat != land.id or house.lord_post or player in self.lord_jobs:
            return False
        if self.lord(player).died is not None:
            return False
        self.lord_jobs[player] = job
        self.lords_away.add(player)
        self.fire(hooks.LORD_LEAVES, player)
        return True

    def lord_at(self, land: Land) -> bool:
        """Its own lord is there now."""
        house = self.houses.get(land.owner)
        return bool(
            house and house.seat == land.id and not house.lord_post and house.id not in self.lords_away
        )

    def enlist(
        self, land: Land, kind: str, count: int, rounds: int, why: str, *, rushed: bool = False
    ) -> None:
        """Units that arrive in `rounds` rounds, or at this one's end if rushed. In round 1 none wait."""
        if not rushed and (rounds == 0 or self.round == 1):
            self.muster(land, kind, count, why)
        else:
            land.recruits += [
                Recruit(kind, self.round + (0 if rushed else rounds), rushed) for _ in range(count)
            ]

    def muster(self, land: Land, kind: str, count: int, why: str) -> list[Unit]:
        """New units for a land's owner."""
        units = [self.new_unit(land, kind) for _ in range(count)]
        for unit in units:
            self._record(unit.owner, "", kind, 1, why)
            self.fire(hooks.UNIT_JOINED, unit)
        return units

    def kill(self, units: Iterable[Unit], why: str) -> dict[str, int]:
        """Takes units out of the game, however they go, and returns their tally. Strays are only counted."""
        lost = list(units)
        for unit in lost:
            if unit.id:
                self.houses[unit.owner].units.remove(unit)
                self._record(unit.owner, "", unit.kind, -1, why)
                self.fire(hooks.UNIT_LOST, unit, why)
        return tally(lost)

    def convert(self, unit: Unit, kind: str, why: str) -> None:
        self._record(unit.owner, "", unit.kind, -1, why)
        self._record(unit.owner, "", kind, 1, why)
        unit.kind = kind

    def hand_over(self, units: Iterable[Unit], land: Land, why: str) -> None:
        """Moves units into a land, whose owner then owns them. That is their job for the round."""
        for unit in list(units):
            if unit.owner != land.owner:
                self.houses[unit.owner].units.remove(unit)
                self._record(unit.owner, "", unit.kind, -1, why)
                self.houses[land.owner].units.append(unit)
                self._record(land.owner, "", unit.kind, 1, why)
                unit.owner, unit.marks = land.owner, []
            unit.home, unit.post = land.id, ""
            if unit.sea not in self.geo.coasts[land.id]:
                unit.sea = ""
            self.jobs[unit.id] = why
            self.away.discard(unit.id)
            self.fire(hooks.UNIT_JOINED, unit)

    # Lands and lives.

    def transfer(self, land: Land, player: str, why: str) -> None:
        """Gives a land, with its stocks, to a house or to nobody (""), and ends its siege.

        The former owner loses his recruits there and the land units still in it; the rest move their
        home to another of his lands, if he has one. Approval and APM are left to the caller.
        """
        former = land.owner
        self.kill([unit for unit in self.garrison(land) if not unit.sea], why)
        land.owner, land.besieger, land.blockade, land.closed, land.recruits = player, "", False, False, []
        refuge = self.refuge(former) if former else None
        if refuge:
            house = self.houses[former]
            for unit in house.units:
                if unit.home == land.id:
                    unit.home = refuge.id
            if house.seat == land.id:
                house.seat = refuge.id
                self.lords_away.add(former)
        self.fire(hooks.LAND_CHANGED, land, former)

    def reset_land(self, land: Land, why: str) -> None:
        """Back to the map's people and goods, with full APM and approval. Gold is left to the caller."""
        spec = self.geo.lands[land.id]
        start: Amounts = {**spec.stock, "people": spec.people, "apm": spec.people // 100}
        for item in (*LAND_GOODS, "people", "apm"):
            self._change(land, item, start.get(item, 0) - getattr(land, item), why)
        land.approval = self.max_approval(land)

    def grant_skill(self, player: str, skill: str) -> bool:
        """Gives the lord an earned skill or its next level; False if he has all of it already."""
        lord = self.lord(player)
        spec = self.tables.skills.get(skill)  # House rules may have removed it.
        if spec is None or lord.skills.get(skill, 0) >= spec.levels:
            return False
        lord.skills[skill] = lord.skills.get(skill, 0) + 1
        self.log.private(player, "skill_gained", person=lord.id, skill=skill)
        self.fire(hooks.SKILL_GAINED, lord, skill)
        return True

    def die(self, person: Person, cause: str) -> None:
        """Announces a death, told by `death.<cause>`. A lord's heir succeeds at the round's end."""
        person.died, person.cause, person.changed = self.round, cause, self.round
        if person.spouse:
            self.state.people[person.spouse].spouse = ""
            person.spouse = ""
        self.state.betrothals.pop(person.id, None)
        kind = "lord_died" if self.houses[person.court].lord == person.id else "kin_died"
        self.log.public(kind, person=person.id, house=person.court, cause=cause)

    def foresee(self, player: str, count: int) -> list[str]:
        """Puts the events of the next `count` rounds in a house's briefing, and returns them."""
        rolls = self.state.future[:count]
        for ahead, roll in enumerate(rolls, 1):
            if roll:
                self.houses[player].foreseen[str(self.round + ahead)] = [roll]
        return [self.rules.event_kind(roll) for roll in rolls if roll]
