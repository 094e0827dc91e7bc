"""What each edition takes from this area. Within a phase, parts act in the order listed."""

from ..core.part import Part
from .ambush import DEFENCE
from .arson import ARSON
from .attack import ATTACKS
from .bot.advisers import ADVISERS
from .breakout import PLAIN_SIEGES
from .fleets import FLEETS
from .given import POSITIONS
from .hunger import HUNGER
from .manual import MANUAL
from .pirates import BROTHERHOOD_FLEET, PIRATE_RAIDS
from .plans import STANDING_PLANS
from .raid import RAIDS
from .show import SHOWING
from .siege import SIEGES
from .siege_orders import SIEGE_OPTIONS
from .storm import WRECKS
from .voyages import MARCH_RATIONS, VOYAGES

_SHARED = (DEFENCE, ARSON, ATTACKS, RAIDS, SIEGES, HUNGER, WRECKS, SHOWING, MANUAL, ADVISERS, POSITIONS)
V1_2: tuple[Part, ...] = (*VOYAGES, *_SHARED, MARCH_RATIONS, PLAIN_SIEGES, PIRATE_RAIDS)
V2_1: tuple[Part, ...] = (*FLEETS, *_SHARED, SIEGE_OPTIONS, BROTHERHOOD_FLEET, STANDING_PLANS)
