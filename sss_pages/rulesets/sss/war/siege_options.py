"""Sieges in v2.1: each side picks one option in secret, and both are played in the besieger's turn."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from sss_pages.api import Order, paragraph, text

from ..core.council import Council
from ..core.offers import Home
from ..core.rules import tally
from ..core.turn import Turn
from ..intrigue.api import lose_all_dice, present
from ..model.state import Land, Unit
from ..model.war_state import Deed
from ..model.war_tables import SiegeOptions
from .breakout import break_out
from .chance import Term
from .clash import Clash, amend_sighting, losses_text
from .encounters import ARCHER, MILITIA, encounters_of
from .fleets import fight_at_sea
from .force import Force, capacity, garrison_force, ships_of, soldiers_of, troops_of
from .glory import defeat, lose_glory, victory
from .hunger import lose_approval
from .siege import besiegers, camp, capture, is_fortified, lift, sieges_of, storm_walls

MOST_COLLAPSE = 6


@dataclass(slots=True)
class _Choices:
    """By land."""

    within: dict[str, Order] = field(default_factory=dict)
    without: dict[str, Order] = field(default_factory=dict)


def options_of(holder: Turn | Council | Home) -> SiegeOptions:
    return present(holder.tables.war.siege.options)


def choose_within(turn: Turn, order: Order) -> None:
    # Until the option is played, its fate is that the siege ended first.
    turn.log.lapsed(order, "siege_over")
    turn.notes(_Choices).within[order["land"]] = order


def choose_without(turn: Turn, order: Order) -> None:
    turn.log.lapsed(order, "siege_over")
    if turn.lands[order["target"]].besieger == order.player:
        turn.notes(_Choices).without[order["target"]] = order


def cut_rations(turn: Turn, order: Order) -> None:
    land = turn.lands[order["land"]]
    if not land.besieger:
        turn.log.lapsed(order, "siege_over")
        return
    turn.short_rations.add(land.id)
    lose_approval(turn, land)
    turn.log.public("short_rations", against=land.owner, target=land.id)


def deploy(turn: Turn, order: Order) -> None:
    land = turn.lands[order["target"]]
    units = besiegers(turn, land).units if land.besieger == order.player else []
    ships, troops = ships_of(turn, units), troops_of(turn, units)
    if not ships:
        turn.log.lapsed(order, "no_siege_ships" if units else "siege_over")
        return
    ships = [ship for ship in ships if ship.sea == ships[0].sea]
    aboard = turn.pick(troops, order.get("aboard", {}))[: capacity(turn, ships)]
    for unit in troops:
        unit.sea = ships[0].sea if unit in aboard else ""
    turn.log.done(order, "deployed", troops=tally(aboard))


def play_sieges(turn: Turn, player: str) -> None:
    for land in sieges_of(turn, player):
        siege = turn.state.war.sieges[land.id]
        if siege.began == turn.round:
            continue
        choices = turn.notes(_Choices)
        _Round(turn, land, choices.within.get(land.id), choices.without.get(land.id)).play()
        longest = turn.tables.war.siege.longest.get(land.terrain)
        if land.besieger and longest and turn.round - siege.began >= longest:
            turn.state.war.bogged[land.id] = Deed(player, turn.round)
            lift(turn, land, "siege_bogged")


def forget_bogs(turn: Turn) -> None:
    war = turn.state.war
    war.bogged = {land: deed for land, deed in war.bogged.items() if deed.round == turn.round}


class _Round:
    """One round of one siege."""

    def __init__(self, turn: Turn, land: Land, within: Order | None, without: Order | None) -> None:
        self.turn, self.land = turn, land
        self.siege = turn.state.war.sieges[land.id]
        self.rule = options_of(turn)
        self.encounters = encounters_of(turn.rules)
        self.orders = {order.kind: order for order in (within, without) if order}
        self.pitched = False

    def play(self) -> None:
        options: dict[str, Callable[[Order], None]] = {
            "surrender": self._surrender,
            "breakout": self._sally,
            "sea_sally": self._sea_sally,
            "pitch": self._pitch,
            # Before the lifting, so that it is paid for even if the enemy leaves.
            "collapse_tunnel": self._collapse,
            "lift_siege": lambda order: lift(self.turn, self.land),
            "assault": self._assault,
            "tunnel_assault": self._tunnel_assault,
            "sap": self._sap,
        }
        for kind, option in options.items():
            if kind in self.orders and self.land.besieger:
                order = self.orders.pop(kind)
                self.turn.log.done(order)
                logged = len(self.turn.log.events)
                option(order)
                self.turn.credit(order, logged)

    def _surrender(self, order: Order) -> None:
        turn, land = self.turn, self.land
        besieger = land.besieger
        if not turn.policy(besieger, "accept_surrender"):
            self._massacre()
            turn.log.reduced(order, "surrender_refused")
            return
        if (garrison := garrison_force(turn, land)).units:
            defeat(turn, garrison)
        troops = soldiers_of(turn, turn.garrison(land))
        if refuge := self._refuge(order):
            turn.hand_over(troops, refuge, "order.surrender")
            turn.log.done(order, "garrison_left", target=refuge.id)
        elif troops:
            turn.log.reduced(order, "garrison_disbanded")
        turn.log.public("surrender", house=besieger, against=land.owner, target=land.id)
        capture(turn, land)

    def _refuge(self, order: Order) -> Land | None:
        turn = self.turn
        named = [turn.lands[order["target"]]] if "target" in order.args else []
        for land in (*named, *turn.lands_of(order.player)):
            welcome = land.owner == order.player or (
                land.owner and turn.policy(land.owner, "admit_garrisons")
            )
            if welcome and not land.besieger:
                return land
        return None

    def _massacre(self) -> None:
        turn, land = self.turn, self.land
        turn.log.public("surrender_refused", house=land.besieger, against=land.owner, target=land.id)
        lose_all_dice(turn, land.besieger, "why.dishonour")
        lose_glory(turn, land.besieger)
        fortified = is_fortified(turn, land.besieger, land)
        setup = partial(self.encounters.to_the_end, terrain=land.terrain, fortified=fortified)
        storm_walls(turn, land, setup, opening=(self.encounters.surprise(),))

    def _sally(self, order: Order) -> None:
        lifting = self.orders.get("lift_siege")
        if lifting:
            self.turn.log.done(lifting)
        break_out(self.turn, order, self.land, (Term("lifting", self.rule.lifting_dice),) if lifting else ())

    def _sea_sally(self, order: Order) -> None:
        turn, land = self.turn, self.land
        enemy = besiegers(turn, land)
        sea = next((unit.sea for unit in enemy.units if unit.sea), "")
        if not sea or turn.omen.storm:
            turn.log.lapsed(order, "storm" if sea else "no_blockade")
            return
        troops = turn.pick(soldiers_of(turn, turn.garrison(land)), order.get("troops", {}))
        afloat = [unit for unit in turn.houses[order.player].units if unit.sea == sea and not unit.post]
        free = [ship for ship in afloat if ship.id not in turn.jobs]
        named = any(kind in turn.rules.ships for kind in order.get("troops", {}))
        ships = turn.pick(free, order["troops"]) if named else free
        if not ships:
            turn.log.lapsed(order, "no_ships_in_reach")
            return
        turn.assign(ships, order.kind)
        force = Force(order.player, [*troops, *ships], turn.lord_at(land), plan=order.get("plan", {}))
        blockade = Force(enemy.owner, [unit for unit in enemy.units if unit.sea == sea])
        fight_at_sea(Clash(turn, force, blockade, sea, at_sea=True))

    def _pitch(self, order: Order) -> None:
        self.pitched = self.turn.charge(order, self.land, {"raw": self.rule.pitch_raw})

    def _collapse(self, order: Order) -> None:
        turn, land, effort = self.turn, self.land, order["effort"]
        if not turn.charge(order, land, {"raw": self.rule.collapse_raw * effort}):
            return
        if not self.siege.tunnel:
            turn.log.done(order, "no_tunnel_found")
        elif turn.dice.closed.roll(f"collapse/{land.id}") + effort <= MOST_COLLAPSE:
            turn.log.done(order, "tunnel_stands")
        else:
            self.siege.tunnel, self.siege.sap_bonus = False, 0
            buried: list[Unit] = []
            if inside := self.orders.pop("tunnel_assault", None):
                buried = self._party(inside)
                turn.log.done(inside, "buried")
            lost = turn.kill(buried, "why.tunnel")
            turn.log.public("tunnel_collapsed", house=land.besieger, target=land.id, lost=lost)
            self._mourn_besiegers()

    def _mourn_besiegers(self) -> None:
        if not troops_of(self.turn, (force := besiegers(self.turn, self.land)).units):
            defeat(self.turn, force)

    def _party(self, order: Order) -> list[Unit]:
        ashore = camp(self.turn, self.land).units
        return self.turn.pick(ashore, order["troops"]) if order.get("troops") else ashore

    def _assault(self, order: Order) -> None:
        turn, land, rule = self.turn, self.land, self.rule
        party = self._party(order) if order.get("troops") else []
        due, odd = divmod(len(party), rule.assault_units_per_loss)
        if not due and soldiers_of(turn, turn.garrison(land)):
            turn.log.lapsed(order, "nobody_to_assault", n=rule.assault_units_per_loss)
            return
        # Archers survive, so they are the last to be left out.
        party = sorted(turn.casualties(land.besieger, party), key=lambda unit: unit.kind != ARCHER)
        party = party[: len(party) - odd]
        garrison = garrison_force(turn, land)
        lost = turn.kill([unit for unit in party if unit.kind != ARCHER], "order.assault")
        foe_lost = turn.kill(
            self._defenders_lost(due // rule.pitch_divisor if self.pitched else due), "order.assault"
        )
        if len(party) < sum(order.get("troops", {}).values()):
            turn.log.reduced(order, "only_these_went", troops=tally(party))
        taken = not soldiers_of(turn, turn.garrison(land))
        amend_sighting(turn, turn.state.war.garrisons_seen, land.id, foe_lost, -1)
        amend_sighting(turn, turn.state.war.besiegers_seen, land.id, lost, -1)
        turn.log.public(
            "assault_won" if taken else "assault_failed",
            house=land.besieger,
            against=land.owner,
            origin=self.siege.mission.origin,
            target=land.id,
            lost=lost,
            foe_lost=foe_lost,
            losses=losses_text((besiegers(turn, land), lost), (garrison_force(turn, land), foe_lost)),
            pitch=self.pitched,
        )["details"] = [
            paragraph(
                text(
                    "exchange.assault",
                    n=len(party),
                    each=rule.assault_units_per_loss,
                    due=due,
                    pitch=self.pitched and rule.pitch_divisor,
                    militia=rule.militia_per_loss,
                )
            )
        ]
        if not taken:
            self._mourn_besiegers()
            return
        if garrison.units:
            defeat(turn, garrison)
            ranks = tuple(unit.kind for unit in garrison.units)
            victory(turn, camp(turn, land), self.encounters.printed_strength(ranks, at_sea=False))
        capture(turn, land)

    def _defenders_lost(self, losses: int) -> list[Unit]:
        left = self.turn.casualties(self.land.owner, garrison_force(self.turn, self.land).units)
        lost: list[Unit] = []
        while left and losses:
            price = self.rule.militia_per_loss if left[0].kind == MILITIA else 1
            group = [unit for unit in left if unit.kind == left[0].kind][:price]
            left = [unit for unit in left if unit not in group]
            # Too few militia to pay for a loss do not fall for nothing.
            if len(group) == price:
                lost += group
                losses -= 1
        return lost

    def _tunnel_assault(self, order: Order) -> None:
        turn, land = self.turn, self.land
        party = self._party(order)
        if not self.siege.tunnel or not party:
            turn.log.lapsed(order, "no_troops" if self.siege.tunnel else "no_tunnel")
            return
        force = Force(order.player, party, camp(turn, land).lord, plan=order.get("plan", {}))
        clash = Clash(turn, force, garrison_force(turn, land), land.id)
        result = clash.fight(partial(self.encounters.to_the_end, terrain=land.terrain), defender_stays=True)
        taken = result.outcome == "defender_destroyed"
        clash.tell("tunnel_won" if taken else "tunnel_failed")
        if taken:
            capture(turn, land)

    def _sap(self, order: Order) -> None:
        turn, siege = self.turn, self.siege
        home = turn.lands[siege.mission.origin]
        payer = home if home.owner == order.player else turn.delivery(order.player)
        if siege.tunnel or payer is None:
            turn.log.lapsed(order, "tunnel_ready" if siege.tunnel else "landless")
            return
        if not turn.charge(order, payer, {"raw": self.rule.sap_raw}):
            return
        total = turn.dice.closed.roll(f"sap/{self.land.id}") + siege.sap_bonus
        row = next((row for row in self.rule.sap if total <= row.up_to), None)
        if row is None:
            siege.tunnel, siege.sap_bonus = True, 0
            turn.log.done(order, "tunnel_opened", roll=total)
            return
        siege.sap_bonus += row.bonus
        buried = turn.casualties(order.player, camp(turn, self.land).units)[: row.losses]
        turn.log.done(
            order, "sapped", roll=total, bonus=siege.sap_bonus, lost=turn.kill(buried, "why.tunnel")
        )
