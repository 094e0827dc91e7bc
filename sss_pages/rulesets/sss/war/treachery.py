"""The acts of war that break a peace. Spies, assassins and hired pirates have no face, and break none."""

from sss_pages.api import Text, text

from ..core.oaths import oaths_of
from ..core.turn import Turn
from ..model.state import Land
from ..realm.treaties import Dawn
from .siege import lift


def defender(land: Land | None, attacker: str) -> str:
    """The lord whom an army would strike there. Driving a besieger from one's own land is defence."""
    if land is None or land.owner == attacker:
        return ""
    return land.owner if land.besieger in ("", attacker) else land.besieger


def blow(land: Land, victim: str, aim: str) -> Text:
    kind = "besiegers" if victim == land.besieger else "attack" if aim == "attack" else "raid"
    return text(f"oath.how.{kind}", land=land.id)


def is_forbidden(turn: Turn, attacker: str, victim: str) -> bool:
    return bool(victim) and oaths_of(turn).forbids(attacker, victim)


def strike(turn: Turn, attacker: str, victim: str, how: Text) -> None:
    if victim:
        oaths_of(turn).offend(attacker, victim, how)


def came_first(turn: Turn, player: str, land: Land) -> bool:
    """He has come there in this very round, so nobody who marched on it could have known."""
    return player not in turn.notes(Dawn).holders[land.id]


def strike_land(turn: Turn, attacker: str, land: Land, aim: str) -> None:
    victim = defender(land, attacker)
    if victim and not came_first(turn, victim, land):
        strike(turn, attacker, victim, blow(land, victim, aim))


def watch_sieges(turn: Turn) -> None:
    """A siege that is not lifted at once goes against a peace."""
    lifted = {(order.player, order["target"]) for order in turn.ordered("lift_siege")}
    for land in turn.lands.values():
        if land.besieger and (land.besieger, land.id) not in lifted:
            if is_forbidden(turn, land.besieger, land.owner):
                lift(turn, land)
            else:
                strike(turn, land.besieger, land.owner, text("oath.how.siege", land=land.id))
