"""The shared diplomacy, as Warfront's rules reach it. `diplomacy` keeps the stances in step with it."""

from sss_pages.api import Text, text
from sss_pages.rulesets.shared.treaties.model import Customs, Lot
from sss_pages.rulesets.shared.treaties.oaths import Oaths

from .state import Turn


def _name_lot(lot: Lot) -> Text:
    return text("oath.points", points=lot["goods"]["points"])


CUSTOMS = Customs(("peace", "alliance"), _name_lot)


def oaths_of(turn: Turn) -> Oaths:
    return Oaths(CUSTOMS, turn.rules.tables.treaties, turn.state.diplomacy, turn.log, turn.state.round)
