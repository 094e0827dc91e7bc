"""The parts that both editions have."""

from .intrigue import assassins, display, far, guild, mercenaries, spies, watches
from .realm import auctions, economy, family, founding, omens, trade, training, treaties, upkeep, weddings
from .war import ambush, arson, attack, given, hunger, raid, show, siege, storm

REALM = (
    founding.FOUNDING,
    omens.OMENS,
    upkeep.UPKEEP,
    economy.ECONOMY,
    training.TRAINING,
    trade.TRADE,
    auctions.AUCTIONS,
    family.FAMILY,
    weddings.WEDDINGS,
    treaties.TREATIES,
)
WAR = (
    ambush.DEFENCE,
    arson.ARSON,
    attack.ATTACKS,
    raid.RAIDS,
    siege.SIEGES,
    hunger.HUNGER,
    storm.WRECKS,
    show.SHOWING,
    given.POSITIONS,
)
INTRIGUE = (
    spies.SPIES,
    watches.WATCHES,
    assassins.ASSASSINS,
    mercenaries.HIRING,
    guild.GUILD,
    far.MARKET,
    display.DISPLAY,
)
