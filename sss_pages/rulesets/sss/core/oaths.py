"""The shared diplomacy, as this game's rules reach it."""

from sss_pages.api import Text, text
from sss_pages.rulesets.shared.treaties.model import Customs, Lot
from sss_pages.rulesets.shared.treaties.oaths import Oaths

from .turn import Turn


def _name_lot(lot: Lot) -> Text:
    held = [text(f"name.{part}", **{part: dict(lot[part])}) for part in ("goods", "troops") if part in lot]
    return text("oath.terms", parts=held)


CUSTOMS = Customs(("peace", "alliance", "open_borders"), _name_lot)


def oaths_of(turn: Turn) -> Oaths:
    return Oaths(CUSTOMS, turn.tables.treaties, turn.state.diplomacy, turn.log, turn.round)
