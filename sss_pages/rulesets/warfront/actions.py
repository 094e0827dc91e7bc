"""One wave of actions: everyone fortifies, then moves, then attacks."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from sss_pages.api import Order, text

from .battles import declare_battles, declare_encounter
from .diplomacy import expose, known_stances, set_stance, stance
from .ground import ATTACK_WAYS, Ground, claim_if_alone, place
from .roster import has_troops, officers
from .state import Action, Turn
from .treaties import oaths_of

ACTIONS = ("move", "attack", "fortify")


@dataclass
class Wave:
    turn: Turn
    # Player -> the order behind this wave's action, if it was given in the step being resolved.
    orders: Mapping[str, Order]
    # Player -> the province attacked.
    attacks: dict[str, str] = field(default_factory=dict)
    # Player -> where the hero stood before the wave.
    origins: dict[str, str] = field(default_factory=dict)
    # Those whom a neutral army stopped.
    ambushed: list[str] = field(default_factory=list)

    def play(self) -> None:
        state = self.turn.state
        self.origins = {player: state.armies[player].at for player in state.living}
        actions = {
            player: declared[state.wave - 1]
            for player in state.living
            if len(declared := state.commands[player].actions) >= state.wave
        }
        for player, action in actions.items():
            if player in self.orders:
                self.turn.log.done(self.orders[player])
            if action.kind == "fortify":
                self._fortify(player)
        moves = {player: action for player, action in actions.items() if action.kind == "move"}
        self._move_all(moves)
        for player, action in actions.items():
            if action.kind == "attack":
                self._attack(player, action.province)
        self._merge_mutual_attacks()
        for player in self.ambushed:
            declare_encounter(self.turn, player, self.origins[player])
        declare_battles(self.turn, self.attacks, self.origins)
        contested = {battle.province for battle in state.battles if battle.result is None}
        for player in moves:
            if state.armies[player].at not in contested and state.armies[player].at != self.origins[player]:
                claim_if_alone(self.turn, state.armies[player].at)

    def _fail(self, player: str, reason: str, province: str) -> None:
        if player in self.orders:
            self.turn.log.lapsed(self.orders[player], reason, province=province)
        else:
            self.turn.log.private(player, "action_lost", reason=text(f"fate.{reason}", province=province))

    def _ground(self, player: str) -> Ground:
        return Ground(self.turn.rules, self.turn.state, player, known_stances(self.turn.state, player))

    def _exposes(self, player: str, provinces: Sequence[str]) -> bool:
        """Makes the stances of these provinces' owners public. True if one had betrayed the player."""
        state = self.turn.state
        owners = [
            owner for province in provinces if (owner := state.provinces[province].owner) not in ("", player)
        ]
        betrayed = any(state.relation(player, owner).traitor == owner for owner in owners)
        for owner in owners:
            expose(self.turn, player, owner)
        return betrayed

    def _fortify(self, player: str) -> None:
        province = self.turn.state.armies[player].at
        holding = self.turn.state.provinces[province]
        # A guest's works must not replace the owner's.
        if not holding.owner or holding.fortified_by != holding.owner:
            holding.fortified_by = player
        self.turn.log.public("fortified", player=player, province=province)

    def _move_all(self, moves: Mapping[str, Action]) -> None:
        """Moves everyone at once."""
        ways = {
            player: way for player, action in moves.items() if (way := self._way(player, action.province))
        }
        # A hero who stays blocks his enemies, who then stay and may block others.
        while blocked := [
            player
            for player, way in ways.items()
            if set(self._ground(player).enemies_in(way[-1])) - set(ways)
        ]:
            for player in blocked:
                self._fail(player, "enemy_ahead", ways.pop(player)[-1])
        for player, way in ways.items():
            if not self._stopped_on(player, way, way[-1]):
                self._march(player, way[-1])

    def _march(self, player: str, province: str) -> None:
        place(self.turn.state, player, province)
        self.turn.log.public("marched", player=player, origin=self.origins[player], province=province)

    def _stopped_on(self, player: str, way: Sequence[str], goal: str) -> bool:
        """Rolls for the grey provinces on the way, and leaves the hero in the first that has an enemy."""
        stop = next((province for province in way if self._meets_neutrals(player, province)), None)
        if stop:
            self.ambushed.append(player)
            if stop != goal and player in self.orders:
                self.turn.log.reduced(self.orders[player], "stopped", province=stop)
            self._march(player, stop)
        return bool(stop)

    def _way(self, player: str, target: str) -> list[str] | None:
        state = self.turn.state
        if not officers(state.roster(player)):
            self._fail(player, "demoralised", target)
            return None
        while True:
            ground = self._ground(player)
            way = ground.routes(state.armies[player].at).get(target)
            if way is None:
                self._fail(player, "no_way", target)
            elif ground.footing(target) == "red":
                self._attack(player, target, approach=way[:-1])
            elif ground.is_guarded(target):
                self._fail(player, "enemy_ahead", target)
            elif self._exposes(player, way):
                continue
            else:
                return way
            return None

    def _meets_neutrals(self, player: str, province: str) -> bool:
        rules = self.turn.rules
        grey = rules.map.provinces[province].grey
        return grey and self.turn.dice.open.roll(f"grey/{player}") <= rules.tables.grey_danger

    def _attack(self, player: str, target: str, approach: list[str] | None = None) -> None:
        """`approach` is the way to where the attack starts, if it is a move into a red ally's land."""
        state = self.turn.state
        army, roster, ground = state.armies[player], state.roster(player), self._ground(player)
        if approach is None:
            launch = ground.fronts(army.at, army.began_at).get(target, "")
            approach = [] if launch == army.began_at else ground.routes(army.at, ATTACK_WAYS).get(launch, [])
        else:
            launch = [army.at, *approach][-1]
        if not state.has_hero(player):
            self._fail(player, "no_hero" if officers(roster) else "demoralised", target)
        elif not has_troops(self.turn.rules, roster):
            self._fail(player, "no_force", target)
        elif ground.lacks_rear(launch or army.at):
            self._fail(player, "no_rear", target)
        elif not launch:
            self._fail(player, "no_front", target)
        elif not ground.is_hostile(target):
            self._fail(player, "no_enemy", target)
        elif self._is_bound(player, state.provinces[target].owner):
            self._fail(player, "oath_binds", target)
        elif self._exposes(player, [*approach, launch]):
            self._attack(player, target)
        elif not self._stopped_on(player, approach, target):
            owner = state.provinces[target].owner
            if owner and stance(state, player, owner) == "red":
                set_stance(self.turn, player, owner, "enemy", "red_border_crossed", secret=False)
            self.attacks[player] = target
            army.stirred = True

    def _is_bound(self, player: str, owner: str) -> bool:
        """Of those with whom he is at peace, only a red ally can be attacked at all."""
        is_red = bool(owner) and stance(self.turn.state, player, owner) == "red"
        return is_red and oaths_of(self.turn).forbids(player, owner)

    def _merge_mutual_attacks(self) -> None:
        """Two heroes who attack each other's provinces fight once, where a die says."""
        state = self.turn.state
        for player in list(self.attacks):
            if player not in self.attacks:
                continue
            other = state.provinces[self.attacks[player]].owner
            if (
                other != player
                and other in self.attacks
                and state.provinces[self.attacks[other]].owner == player
            ):
                attacker, defender = self.turn.dice.open.shuffled(f"site/{player}", [player, other])
                del self.attacks[defender]
                site = self.attacks[attacker]
                place(state, defender, site)
                self.turn.log.public("attacks_met", attacker=attacker, defender=defender, province=site)
                if defender in self.orders:
                    self.turn.log.reduced(self.orders[defender], "forestalled", province=site)
