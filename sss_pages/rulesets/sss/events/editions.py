"""Each edition's kinds of event."""

from sss_pages.api import EventStyle
from sss_pages.rulesets.shared.treaties.styles import TREATY_STYLES

from . import intrigue, realm, war

# The chronicle's sections, in order.
THEMES = ("founding", "omens", "oaths", "war", "siege", "sea", "intrigue", "dynasty", "trade", "realm")


def _by_theme(styles: dict[str, EventStyle]) -> dict[str, EventStyle]:
    return dict(sorted(styles.items(), key=lambda item: THEMES.index(item[1].theme)))


_BOTH = realm.BOTH | war.BOTH | intrigue.BOTH | TREATY_STYLES
V1_2 = _by_theme(_BOTH | intrigue.ONLY_1_2)
V2_1 = _by_theme(_BOTH | war.ONLY_2_1 | intrigue.ONLY_2_1)
