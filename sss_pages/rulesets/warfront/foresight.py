"""The forecast. Rivals' rosters, treasuries and missions are made up; battles are fought on a table."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import fields

from sss_pages.api import (
    Dice,
    Event,
    Fact,
    Fate,
    Field,
    Foresight,
    Holding,
    Menu,
    Order,
    OrderKind,
    PublicView,
    Text,
    text,
)
from sss_pages.rulesets.shared.offers import one_of
from sss_pages.rulesets.shared.treaties.showing import treaty_loss

from .actions import ACTIONS
from .diplomacy import open_relations
from .forces import report_faults
from .reports import read_report
from .roster import STOCK_HERO, STOCK_UNITS, enlist, roster_faults, unit_from
from .scenario import Mission, Rules
from .state import Command, Report, State, Theatre, View

MOST_POINTS = 100_000
# Nobody wins by it, since a rival's true mission is not to be guessed.
_NO_MISSION = Mission(battles=MOST_POINTS)
_LOSSES = ("eliminated_base", "eliminated_force", "eliminated_characters")


class Staff(Foresight[State, View]):
    needs_others = ("no_handshake", "report_disputed", "report_void")

    def __init__(self, rules: Rules) -> None:
        self.rules = rules

    def imagine(self, view: View, public: PublicView, guesses: Sequence[Order], rng: random.Random) -> State:
        commands = {player: Command(_NO_MISSION) for player in view.armies} | {view.player: view.command}
        common = {member.name: getattr(view, member.name) for member in fields(Theatre)}
        state = State(**common, commands=commands, units=view.roster, diplomacy=view.diplomacy)
        state.battles_declared = max((battle.number for battle in view.battles), default=0)
        for battle in view.battles:
            if battle.result is None:
                state.reports[str(battle.number)] = {one: Report(said) for one, said in battle.claims.items()}
        for player, army in view.armies.items():
            if player != view.player and army.name:
                _raise_stock_army(state, view, public, player)
        if view.phase != "muster":
            self._relations(state, view)
        for guess in guesses:
            if guess.kind == "guess_treasury":
                commands[guess["rival"]].treasury = guess["points"]
            else:
                relation = state.relation(view.player, guess["rival"])
                relation.traitor, relation.believed, relation.stance = (
                    guess["rival"],
                    relation.stance,
                    "enemy",
                )
        return state

    def _relations(self, state: State, view: View) -> None:
        open_relations(self.rules, state)
        for other, stance in view.stances.items():
            relation = state.relation(view.player, other)
            relation.stance, relation.shown, relation.colour = stance, stance, view.colours[other]
            if other in view.secret:
                relation.shown = "neutral" if stance == "enemy" else "enemy"
            if other in view.upgradable:
                relation.battles = dict.fromkeys((view.player, other), self.rules.tables.upgrade_battles)
                relation.wins = dict.fromkeys((view.player, other), self.rules.tables.upgrade_wins)

    def guess_menu(self, view: View) -> Menu:
        def guess(name: str, rivals: Sequence[str], *more: Field) -> list[OrderKind]:
            kind = OrderKind(f"guess_{name}", [one_of("rival", "player", rivals), *more], once_per=["rival"])
            return [kind] if rivals else []

        friends = [other for other, stance in view.stances.items() if stance != "enemy"]
        points = Field("points", "number", most=MOST_POINTS, label="guessed_points")
        return Menu([*guess("treasury", list(view.stances), points), *guess("treachery", friends)])

    def assumptions(self, view: View, orders: Sequence[Order]) -> Iterator[Text]:
        if any(order.kind == "report" for order in orders):
            yield text("tabletop.reports_agree")
        if view.phase != "muster":
            yield text("prospect.no_surprises")

    def refusals(self, view: View, orders: Sequence[Order]) -> Iterator[tuple[Order | None, Text]]:
        if view.phase == "muster" and orders:
            for fault in roster_faults(self.rules, orders):
                yield None, text("prospect.roster_fault", fault=fault)
        battles = {str(battle.number): battle for battle in view.to_report(view.player)}
        for order in (order for order in orders if order.kind == "report"):
            battle = battles[order["battle"]]
            report = read_report(self.rules, view, battle, order)
            is_own_fight = report.result.played and view.player != battle.proxy
            if is_own_fight and (faults := list(report_faults(self.rules, view, battle, report))):
                yield order, text("fate.report_refused", faults=faults)

    def holdings(self, view: View) -> Iterator[Holding]:
        yield Holding(text("prospect.army"), "tally", "treasury", view.command.treasury)
        yield Holding(text("prospect.army"), "tally", "provinces", len(view.held_by(view.player)))
        for key, unit in view.roster.items():
            yield Holding(text("prospect.roster"), "unit", key, unit.count, name=unit.name)

    def loss(self, view: View, event: Event) -> Text | None:
        if oath := treaty_loss(event, view.player):
            return oath
        if event["kind"] == "action_lost":
            return text("prospect.action_lost", reason=event["data"]["reason"])
        is_out = event["kind"] in _LOSSES and event["data"]["player"] == view.player
        return text(f"prospect.{event['kind']}") if is_out else None

    def outcome(
        self, order: Order, fate: Fate, events: Sequence[Event], state: State, dice: Dice
    ) -> tuple[Text, bool | None] | None:
        for event in events if order.kind in ("attack", "move", "sabotage") else ():
            kind, data = event["kind"], event["data"]
            if data.get("province") != order["province"] or order.player != data.get("player"):
                continue
            if kind in ("battle_declared", "sabotage_declared"):
                return text("tabletop.battle_ahead", foes=data.get("defenders") or [data["other"]]), None
            if kind in ("neutrals_attacked", "ambushed"):
                return text("prospect.neutrals_ahead"), None
            if kind in ("conquered", "claimed"):
                return text("prospect.taken"), True
        return None

    def is_certain(self, view: View, fact: Fact) -> bool:
        # A battle that is agreed on, but waits for the rest of its wave, has an outcome that no view holds.
        waiting = (battle for battle in view.battles if battle.result is None and not battle.awaited)
        if fact.event and any(view.player in battle.players for battle in waiting):
            return False
        # An action is first marked as done, and a die on its way may then stop it.
        if fact.order and fact.order.kind in ACTIONS and fact.fate and fact.fate.status != "lapsed":
            return not (fact.rolls or fact.later_rolls or fact.fate.reason == "next_wave")
        return not fact.rolls


def _raise_stock_army(state: State, view: View, public: PublicView, player: str) -> None:
    """The lines that have been seen keep their ids and names, and the stock army makes up the rest."""
    army, names = view.armies[player], public["names"]["unit"]
    seen = [key for key in names if key.rpartition("-")[0] == player]
    for key in dict.fromkeys([army.hero, *seen]):
        line = STOCK_HERO if key == army.hero else STOCK_UNITS[2]
        unit = state.units[key] = unit_from(player, {**line, "name": names[key]["en"]})
        unit.seen = True
    state.units |= {key: unit for key, unit in view.units.items() if unit.owner == player}
    for line in STOCK_UNITS:
        enlist(state, unit_from(player, line))
