"""The ruleset that both editions are: it hands each of the host's questions to the edition's parts.

Whatever playing a step does not need is imported when it is asked for.
"""

import random
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, ClassVar

from sss_pages.api import (
    Block,
    Briefing,
    Dice,
    Ending,
    Event,
    Field,
    Foresight,
    Gauge,
    Lang,
    Lesson,
    Log,
    MasterPowers,
    Menu,
    Name,
    News,
    Order,
    Orders,
    Positions,
    PublicView,
    Ruleset,
    Seat,
    Sheet,
    Step,
    Storyteller,
    Text,
    house_names,
    text,
)
from sss_pages.rulesets.shared import treaties
from sss_pages.rulesets.shared.offers import own_copy
from sss_pages.rulesets.shared.treaties.offers import FAILED_ATTEMPTS

from .bots import TEMPERS
from .core.council import Council
from .core.gauges import HOUSEKEEPING, alarms_of, gauges
from .core.geography import Map, map_faults
from .core.ledger import ledger_faults, state_faults
from .core.naming import completed
from .core.offers import Home, shared
from .core.part import Part
from .core.phases import Calendar
from .core.round import play
from .core.rules import Rules
from .core.turn import Turn
from .core.world import World
from .events.news import judge_orders, news_of
from .manual.hints import hints
from .model import house_rules
from .model.state import State
from .model.tables import Tables
from .model.view import View
from .realm.effects import omen_effects, skill_effects
from .realm.founding import empty_realm
from .realm.latecomers import as_at_creation, found_late_houses
from .realm.position import position
from .realm.public import public_view
from .realm.sight import lords_view
from .war.closing import with_closing_line
from .war.obstacle_checks import obstacle_faults

HERE = Path(__file__).parent
AREAS = ("realm", "war", "intrigue")
CREATION_SLOT = "creation"
# The rulebook's form for orders opens with the feeding priority, so that is understood from the start.
CREATION_POLICIES = ("losses",)


def _at_present(policy: Field, value: Any) -> Field:
    """A choice that has gone, such as a lost land, cannot stand as a default."""
    is_gone = policy.type == "choice" and all(choice.id != value for choice in policy.choices)
    return policy if is_gone or value == policy.default else replace(policy, default=value)


@shared
def _policies(home: Home) -> list[tuple[Field, Field]]:
    """Each as it is offered, and as it stands for a lord who has not changed it."""
    offers = [policy.offer(home) for policy in home.rules.policies.values()]
    return [(offer, _at_present(offer, home.rules.policy({}, offer.id))) for offer in offers]


class SlashSellSail(Ruleset[State, View]):
    # Names the edition's map, tables and words, its bots' advisers and its rules pages.
    edition: ClassVar[str]
    calendar: ClassVar[Calendar]
    parts: ClassVar[Sequence[Part]]

    version = 2
    failed_attempts = (
        "spy_turned_back",
        "no_word",
        "scouts_too_weak",
        "scouts_besieged",
        "assassin_failed",
        "mercenaries_loyal",
        "daughters_meddled",
        "partner_failed",
        "cargo_returned",
        "people_refused",
        "cargo_seized",
        "cargo_plundered",
        "ambush_hungry",
        "rations_eaten",
        *FAILED_ATTEMPTS,
    )

    alarms = ("attacked", "raided")
    alarms_of = staticmethod(alarms_of)
    tested_in_turn = HOUSEKEEPING

    state_type = State
    view_type = View
    map_type = Map
    tables_type = Tables
    tempers = TEMPERS
    moved_rules = house_rules.MOVED_RULES

    def __init_subclass__(cls) -> None:
        cls.map_file = HERE / "maps" / f"{cls.edition}.yaml"
        folders = (HERE / "tables", HERE / "tables" / cls.edition)
        cls.table_files = [folder / f"{area}.yaml" for folder in folders for area in AREAS]
        cls.word_folders = (treaties.WORDS, HERE / "words", HERE / "words" / cls.edition)
        cls.quiet_dice = {label: face for part in cls.parts for label, face in part.quiet_dice.items()}

    def __init__(self, map: Map, tables: Tables) -> None:
        super().__init__(map, tables)
        self.rules = Rules(self.calendar, self.parts, map, tables)

    @classmethod
    def completed_map(cls, map: Map) -> Map:
        return completed(map)

    def place_names(self) -> dict[str, Name]:
        return self.rules.geo.names()

    def map_faults(self) -> Iterable[tuple[Sequence[str | int], Text]]:
        return map_faults(self.map)

    @classmethod
    def rule_faults(cls, tables: Tables, book: Tables) -> Iterable[tuple[Sequence[str | int], Text]]:
        return house_rules.rule_faults(tables, book)

    def describe(self, domain: str, item: str) -> Text | None:
        if domain == "skill":
            return skill_effects(self.tables.skills[item])
        return omen_effects(self.tables, item) if domain == "omen" else None

    def in_play(self, state: State) -> Iterable[tuple[str, str]]:
        return house_rules.things_in_play(state)

    @classmethod
    def migrate_event(cls, event: Event, version: int) -> Event:
        if version < 2 and event["kind"] in ("born", "heir_born", "twins", "wedding"):
            return {**event, "data": {**event["data"], "lady": False}}
        return with_closing_line(event) if version < 2 else event

    @classmethod
    def migrate_tables(cls, tables: dict[str, Any], version: int) -> dict[str, Any]:
        return house_rules.with_events_as_effects(tables)

    def seats_allowed(self) -> range:
        return range(2, len(self.map.lands) + 1)

    def generated_map(self, players: int, rng: random.Random) -> Mapping[str, Any]:
        from .generating import generated_map

        return generated_map(players, rng, crown=not self.tables.lands_to_win)

    def setup(self, seats: Sequence[Seat], dice: Dice, log: Log) -> State:
        state = empty_realm(self.rules, seats)
        state.initiative = dice.open.shuffled("initiative", state.initiative)
        log.public("initiative", houses=list(state.initiative))
        return state

    def step(self, state: State) -> Step | Ending:
        if state.outcome:
            return Ending(state.round, state.outcome.winners, state.outcome.reason)
        title = text("step.round", round=state.round) if state.round else text("step.creation")
        slot = f"round-{state.round:03}" if state.round else CREATION_SLOT
        awaiting = {house.id: slot for house in state.houses.values() if house.out is None}
        late = dict.fromkeys(state.latecomers, f"{CREATION_SLOT}-{state.round:03}")
        return Step(state.round, title, awaiting | late)

    def resolve(self, state: State, orders: Mapping[str, Orders], dice: Dice, log: Log) -> None:
        for player in state.initiative:
            state.houses[player].policies.update(orders[player].policies)
        turn = Turn(self.rules, state, {p: list(orders[p].orders) for p in state.initiative}, dice, log)
        turn.bots = {player for player, given in orders.items() if given.by_bot}
        play(turn, lambda: found_late_houses(turn, orders))
        for given in orders.values():
            for order in given.orders:
                if order not in log.fates:
                    log.lapsed(order, "landless")
        judge_orders(log, turn.consequences)

    def public(self, state: State) -> PublicView:
        world = World(self.rules, state)
        view = public_view(world)
        view["names"] |= house_names(self)
        for part in self.parts:
            if part.publish:
                part.publish(world, view)
        return view

    def view(self, state: State, player: str) -> View:
        if player in state.latecomers:
            shown, open_lands = as_at_creation(state, player)
            return replace(self.view(shown, player), joining_in=state.round, open_lands=open_lands)
        world = World(self.rules, state)
        view = lords_view(world, player)
        for part in self.parts:
            if part.show:
                part.show(world, view)
        return view

    def briefing(self, view: View) -> Briefing:
        council = Council(self.rules, view)
        briefing: Briefing = {"blocks": [], "marks": [], "names": {}, "alerts": [], "help": hints(council)}
        for part in self.parts:
            if part.brief:
                part.brief(council, briefing)
        return briefing

    def news(self, event: Event, player: str) -> News:
        return news_of(event, player)

    def gauges(self, view: View) -> Mapping[str, Gauge]:
        return gauges(self.rules, view)

    def menu(self, view: View, slot: str) -> Menu:
        council = Council(self.rules, view)
        is_creation = slot.startswith(CREATION_SLOT)
        rules = self.rules.orders.values() if is_creation else self.rules.round_orders
        kinds = {rule.id: rule.offer(council) for rule in rules}
        # A round's orders are listed, so that one sent too early is understood and answered.
        for kind in kinds.values() if is_creation else ():
            if self.calendar.phase_of(kind.id):
                kinds[kind.id] = replace(kind, closed=text("closed.not_founded"))
        budgets = council.budgets() if view.round else {}
        offered = {kind.id for kind in kinds.values() if not kind.closed}
        starter: list[Mapping[str, Any]] = []
        for part in self.parts:
            for order_id, extra in part.extra_fields.items():
                if plain := kinds.get(order_id):
                    kinds[order_id] = replace(plain, fields=[*plain.fields, *extra(council)])
            if part.budgets:
                budgets |= part.budgets(council)
            if part.starter:
                starter += [order for order in part.starter(council) if order.keys() <= offered]
        policies = [
            usual if view.policies[usual.id] == usual.default else _at_present(offer, view.policies[usual.id])
            for offer, usual in _policies(council.home)
            if view.round or usual.id in CREATION_POLICIES
        ]
        return own_copy(Menu(list(kinds.values()), budgets, policies, starter))

    def bot(self, view: View, slot: str, menu: Menu, temper: str, rng: random.Random) -> Mapping[str, Any]:
        from .bots.advisers import ADVISERS
        from .bots.plan import Plan

        plan, advisers = Plan(Council(self.rules, view), menu, temper, rng), ADVISERS[self.edition]
        for advise in advisers.creation if slot.startswith(CREATION_SLOT) else advisers.round:
            advise(plan)
        return plan.as_file()

    def manual(self) -> list[Sheet]:
        from .manual.contents import CHAPTERS

        return [sheet for chapter in CHAPTERS[self.edition] for sheet in chapter(self.rules)]

    def sample_menus(self) -> list[Menu]:
        first, second = list(self.map.lands)[:2]
        family = {"sons": 1, "daughters": 1}
        houses = {"anna": {"lands": [first], **family}, "boris": {"lands": [second], **family}}
        creation = self.menu(self.view(self.position({"round": 0}), "anna"), CREATION_SLOT)
        creation.orders = [kind for kind in creation.orders if not kind.closed]
        return [
            creation,
            self.menu(self.view(self.position({"houses": houses}), "anna"), "round-002"),
        ]

    def rulings(self, lang: Lang) -> str:
        return "\n".join(
            (HERE / "rulings" / f"{area}.{lang}.md").read_text(encoding="utf-8") for area in AREAS
        )

    def lessons(self, view: View, slot: str) -> list[Lesson]:
        from .manual.lessons import lessons

        return lessons(Council(self.rules, view))

    def odds_menu(self) -> Menu:
        from .war.odds import Odds

        return Odds(self.rules).menu()

    def odds(self, question: Order) -> list[Block]:
        from .war.odds import Odds

        return Odds(self.rules).answer(question)

    def master_powers(self) -> MasterPowers[State]:
        from .powers import Powers

        return Powers(self.rules)

    def storyteller(self) -> Storyteller:
        from .story.teller import Chronicler

        return Chronicler(self.rules.ships)

    def foresight(self) -> Foresight[State, View]:
        from .foresight.seer import Seer

        return Seer(self.rules)

    def position(self, given: Mapping[str, Any]) -> State:
        return position(self.rules, given)

    def positions(self) -> Positions[State]:
        from .moving import Moving

        return Moving(self.rules, self.sample_menus()[1].policies)

    def faults(self, before: State, after: State, events: Sequence[Event]) -> Iterable[str]:
        yield from ledger_faults(before, after, events)
        yield from state_faults(after)
        earlier, world = World(self.rules, before), World(self.rules, after)
        yield from obstacle_faults(earlier, world, events)
        for part in self.parts:
            if part.faults:
                yield from part.faults(world)
            if part.step_faults:
                yield from part.step_faults(earlier, world)

    def is_overheard(self, state: State, player: str) -> bool:
        watched = (land for ties in state.intrigue.ties.values() for land in ties.watches)
        return any(state.lands[land].owner == player for land in watched)

    def traits(self, state: State, player: str) -> Mapping[str, str]:
        world = World(self.rules, state)
        return {k: v for part in self.parts if part.traits for k, v in part.traits(world, player).items()}
