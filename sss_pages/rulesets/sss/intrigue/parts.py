"""What each edition takes from this area."""

from .advice import PLOTS_1_2, PLOTS_2_1
from .assassins import ASSASSINS
from .buildings import BUILDINGS
from .display import DISPLAY
from .far import MARKET, SHIPS_AT_MARKET, SHIPS_BY_LEVEL
from .guarantee import GUARANTEE
from .guild import FAIR, GUILD
from .levels import LEVELS
from .manual import MANUAL_1_2, MANUAL_2_1
from .mercenaries import HIRING, POACHING_BY_DIE, POACHING_BY_LEVEL
from .pools import POOLS
from .powers import POWERS
from .shopping import SHOPPING_1_2, SHOPPING_2_1
from .spies import SPIES
from .wares import WARES
from .watches import WATCHES
from .wild import WILD

_SHARED = (SPIES, WATCHES, ASSASSINS, HIRING, GUILD, MARKET, DISPLAY)

V1_2 = (
    LEVELS,
    *_SHARED,
    POACHING_BY_LEVEL,
    SHIPS_BY_LEVEL,
    WILD,
    GUARANTEE,
    MANUAL_1_2,
    PLOTS_1_2,
    SHOPPING_1_2,
)
V2_1 = (
    POOLS,
    *_SHARED,
    POACHING_BY_DIE,
    SHIPS_AT_MARKET,
    WARES,
    POWERS,
    BUILDINGS,
    FAIR,
    MANUAL_2_1,
    PLOTS_2_1,
    SHOPPING_2_1,
)
