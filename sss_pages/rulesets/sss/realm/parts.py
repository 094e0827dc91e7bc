"""What each edition takes from this area."""

from .auctions import AUCTIONS
from .briefing import BRIEFING
from .economy import ECONOMY, STIPEND
from .envoy import ENVOY
from .family import FAMILY, UNHAPPY_FATHER
from .founding import FOUNDING, RUMOURS
from .manual import MANUAL
from .omens import OMENS
from .steward import STEWARD
from .trade import TRADE
from .training import TRAINING
from .upkeep import UPKEEP
from .victory import VICTORY
from .weddings import WEDDINGS

_SHARED = (FOUNDING, OMENS, UPKEEP, ECONOMY, TRAINING, TRADE, AUCTIONS, FAMILY, WEDDINGS, VICTORY)
_AROUND_PLAY = (BRIEFING, MANUAL, STEWARD, ENVOY)

V1_2 = (*_SHARED, UNHAPPY_FATHER, *_AROUND_PLAY)
V2_1 = (*_SHARED, STIPEND, RUMOURS, *_AROUND_PLAY)
