"""The orders open to a player, for this turn or for one sent ahead."""

from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from typing import Any

from sss_pages.api import Budget, Choice, Field, Menu, OrderKind, Text, choices, text
from sss_pages.rulesets.shared.offers import one_of, unless
from sss_pages.rulesets.shared.treaties import menus as deals

from .battle import TACTICS
from .hexmap import YIELDS, Grid
from .labels import CUSTOMS
from .state import View
from .tables import SKILLS, Tables
from .theatre import Theatre

PROMISE_LENGTH = 500


def turn_slot(round: int) -> str:
    return f"turn-{round:02}"


def _some(field_id: str, domain: str, ids: Iterable[str]) -> Field:
    return Field(field_id, "list", domain, choices(*ids), optional=True)


def _flag(field_id: str, *, default: bool = False, **more: Any) -> Field:
    return Field(field_id, "flag", default=default, **more)


_unless = partial(unless, prefix="sword.closed")


class MenuMaker(Theatre):
    """Gold is a soft budget, because plunder and income may arrive before it is spent."""

    def __init__(self, tables: Tables, grid: Grid, view: View, land: Sequence[Choice]) -> None:
        super().__init__(tables, grid, view.world)
        self.view = view
        self.me = view.me
        self.land = land
        self.faction = self.world.factions[view.me]
        self.means = self.estate(view.me)
        # What is bought back at the start of the turn takes orders in it.
        lured = {
            number for claim in self.world.claims if claim.player == view.me for number in claim.platoons
        }
        self.platoons = [
            each for each in self.world.platoons.values() if each.owner == view.me or each.id in lured
        ]
        self.platoon = one_of("platoon", "platoon", (platoon.id for platoon in self.platoons))
        self.schools = [place for place in self.holdings(view.me) if self.world.buildings[place].trains]

    def menu(self, slot: str) -> Menu:
        now = self.world.queue[:1] == [self.me] and slot == turn_slot(self.world.round)
        # By a later turn, strangers may stand anywhere.
        strangers = sorted(
            {each.at for each in self.world.platoons.values() if each.owner != self.me}, key=int
        )
        target = Field("target", "choice", "hex", choices(*strangers) if now else self.land)
        orders = [self._build(), *self._movement(target), *self._recruiting(), *self._diplomacy(target)]
        orders += self._treaties()
        return Menu(orders, self._budgets(), self._policies(), self._starter() if now else ())

    def _budgets(self) -> dict[str, Budget]:
        budgets = {
            "gold": Budget(text("sword.budget.gold"), self.faction.gold),
            "materials": Budget(text("sword.budget.materials"), self.means.material_pairs),
            "rations": Budget(
                text("sword.budget.rations"), max(0, self.means.rations - self.mouths(self.me))
            ),
        }
        if self.means.iron:
            budgets["iron"] = Budget(text("sword.budget.iron"), self.means.iron)
        for place in self.schools:
            budgets[f"places@{place}"] = Budget(
                text("sword.budget.places", at=place), self.training_places(place)
            )
        return budgets

    def _build(self) -> OrderKind:
        officers = [platoon.id for platoon in self.platoons if platoon.officer]
        factor = 1 if self.means.material_pairs else self.tables.economy.no_materials_factor
        kinds = [Choice(kind, {"gold": price * factor}) for kind, price in self.tables.buildings.items()]
        fields = [
            Field("building", "choice", "building", kinds),
            one_of("platoon", "platoon", officers, default=officers[0] if len(officers) == 1 else None),
            _flag("buy_materials", cost={"materials": -1}),
        ]
        closed = _unless(officers, "no_officer")
        return OrderKind("build", fields, "building", {"materials": 1}, closed, once_per=["platoon"])

    def _movement(self, target: Field) -> list[OrderKind]:
        to = Field("to", "choice", "hex", self.land)
        bonus = Field("bonus", "number", most=self.tables.movement.bonus_per_detachment, optional=True)
        site = Field("at", "choice", "hex", choices(*sorted(self.world.buildings, key=int)), optional=True)
        fields: dict[str, list[Field]] = {
            "move": [to, _flag("alone"), _flag("join"), bonus],
            "attack": [
                target,
                one_of("tactic", "tactic", TACTICS, default="melee"),
                _flag("advance", default=True),
                Field("retreat_at", "number", most=100, optional=True),
                one_of("aim", "unit", self.tables.units, optional=True),
            ],
            "capture": [site],
            "destroy": [site],
            "split": [
                Field("count", "number", least=1, most=self.tables.squads.platoon_limit),
                Field("to", "choice", "hex", self.land, optional=True),
                *(_flag(flag) for flag in ("with_officer", "with_wizard", "join")),
                bonus,
            ],
            "merge": [],
        }
        closed = _unless(self.platoons, "no_troops")
        return [
            OrderKind(kind, [self.platoon, *more], "movement", closed=closed, repeatable=kind == "move")
            for kind, more in fields.items()
        ]

    def _recruiting(self) -> list[OrderKind]:
        tables = self.tables
        surcharge = 1 if self.means.iron else tables.economy.no_iron_factor
        units = [
            Choice(
                name, {"gold": unit.price * surcharge, "iron": 1} if unit.needs_iron else {"gold": unit.price}
            )
            for name, unit in tables.units.items()
            if unit.trainable
        ]
        most = max(tables.economy.training_places, tables.economy.capital_training_places)
        usual = self.faction.home if self.faction.home in self.schools else next(iter(self.schools), None)
        train = [
            Field(
                "units", "counts", "unit", units, least=1, most=most, cost={"places@{at}": 1, "rations": 1}
            ),
            one_of("at", "hex", self.schools, default=usual),
            _flag("new_platoon"),
        ]
        freed = [key for key, each in self.world.prisoners.items() if each.owner == each.holder == self.me]
        no_school = _unless(self.schools, "no_barracks")
        closed = no_school or _unless(self.platoons, "no_troops")
        officer, wizard = ({"gold": post.price, "rations": 1} for post in (tables.officer, tables.wizard))
        skill = one_of("skill", "skill", SKILLS)
        return [
            OrderKind("train", train, "recruiting", closed=no_school, repeatable=True),
            OrderKind("hire_officer", [self.platoon], "recruiting", officer, closed, once_per=["platoon"]),
            OrderKind(
                "hire_wizard", [self.platoon, skill], "recruiting", wizard, closed, once_per=["platoon"]
            ),
            OrderKind(
                "reinstate",
                [one_of("prisoner", "prisoner", freed), self.platoon],
                "recruiting",
                closed=closed or _unless(freed, "nobody_freed"),
                once_per=["prisoner"],
            ),
        ]

    def _diplomacy(self, target: Field) -> list[OrderKind]:
        world = self.world
        others = [
            player for player, faction in world.factions.items() if player != self.me and not faction.out
        ]
        offers = [
            Choice(key, {"gold": made.ask.gold - made.give.gold})
            for key, made in world.offers.items()
            if made.to == self.me
        ]
        lost = [
            Choice(number, {"gold": claim.price})
            for claim in world.claims
            if claim.player == self.me
            for number in claim.platoons
            if number in world.platoons
        ]
        offer = [
            one_of("player", "player", others),
            self._goods("give", [self.me]),
            self._goods("ask", others),
            _flag("alliance"),
            Field("promise", "text", most=PROMISE_LENGTH, optional=True),
        ]
        allies = self.faction.allies
        kinds: list[tuple[str, list[Field], Text | None, str]] = [
            (
                "parley",
                [self.platoon, target, Field("max_price", "number", cost={"gold": 1})],
                _unless(self.platoons, "no_troops"),
                "target",
            ),
            (
                "reclaim",
                [Field("platoon", "choice", "platoon", lost)],
                _unless(lost, "nothing_lost"),
                "platoon",
            ),
            ("offer", offer, _unless(others, "nobody_left"), "player"),
            ("accept", [Field("offer", "choice", "offer", offers)], _unless(offers, "no_offers"), "offer"),
            ("end_alliance", [one_of("player", "player", allies)], _unless(allies, "no_allies"), "player"),
        ]
        return [
            OrderKind(kind, fields, "diplomacy", closed=closed, once_per=[key])
            for kind, fields, closed, key in kinds
        ]

    def _treaties(self) -> list[OrderKind]:
        others = [
            player for player, each in self.world.factions.items() if player != self.me and not each.out
        ]
        return [
            deals.exchange_kind(others, [self._goods("give", [self.me]), self._goods("get", others)]),
            deals.treaty_kind(CUSTOMS, self.me, others, Field("tribute", "counts", "coin", choices("gold"))),
            *deals.answer_kinds(self.tables.treaties, self.view.diplomacy, self.me),
        ]

    def _goods(self, field_id: str, owners: Sequence[str]) -> Field:
        world = self.world
        buildings = [
            at for at, each in world.buildings.items() if each.owner in owners and each.kind != "capital"
        ]
        fields = [
            Field("gold", "number", optional=True),
            _some("buildings", "hex", sorted(buildings, key=int)),
            _some(
                "platoons", "platoon", (key for key, each in world.platoons.items() if each.owner in owners)
            ),
            _some(
                "prisoners",
                "prisoner",
                (key for key, each in world.prisoners.items() if each.holder in owners),
            ),
        ]
        return Field(field_id, "group", fields=fields, optional=True)

    def _policies(self) -> list[Field]:
        policies = self.view.policies
        mine = [platoon.id for platoon in self.platoons]
        listed = [number for number in policies.starve_first if number in mine]
        return [
            Field("retreat_at", "number", most=100, default=policies.retreat_at),
            _flag("shooters_retreat", default=policies.shooters_retreat),
            Field("starve_first", "list", "platoon", self.platoon.choices, default=listed),
            Field("reclaim_up_to", "number", default=policies.reclaim_up_to),
        ]

    def _starter(self) -> list[Mapping[str, Any]]:
        """The first officer builds or looks for a site, and a capital that he leaves gets a guard."""
        tables, world = self.tables, self.world
        officer = next((each for each in self.army(self.me) if each.officer and not each.hungry), None)
        if officer is None:
            return []
        if officer.at not in world.buildings:
            kind = YIELDS[self.grid.terrain[officer.at]]
            buying = not self.means.material_pairs
            price = tables.buildings[kind] * (tables.economy.no_materials_factor if buying else 1)
            order = {"building": kind, "platoon": officer.id, **({"buy_materials": True} if buying else {})}
            return [{"build": order}] if price <= self.faction.gold else []

        wanted = "sawmill" if self.means.kinds["sawmill"] <= self.means.kinds["mine"] else "mine"
        near = self.grid.steps_from(officer.at, limit=self.speed(officer))
        sites = [place for place in near if place not in world.buildings and not self.at(place)]
        if not sites or self.besieged(officer.at):
            return []
        site = min(sites, key=lambda place: YIELDS[self.grid.terrain[place]] != wanted)
        starter: list[Mapping[str, Any]] = [{"move": {"platoon": officer.id, "to": site}}]
        guards = min(tables.economy.capital_training_places, tables.squads.recon_size)
        affordable = (
            guards * tables.units["levy"].price <= self.faction.gold and tables.units["levy"].trainable
        )
        fed = 0 < guards <= self.means.rations - self.mouths(self.me)
        if officer.at in self.capitals(self.me) and affordable and fed:
            starter.append({"train": {"units": {"levy": guards}, "at": officer.at}})
        return starter
