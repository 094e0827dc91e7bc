"""The events of diplomacy."""

from sss_pages.api import EventStyle

THEME = "oaths"
_TREATY = {
    "treaty": "words",
    "parties": "player[]",
    "terms": "clause[]",
    "what": "sentence",
    "sworn": "number",
    "until": "number",
    "secret": "flag",
}
# With these, anyone can check the signatures.
_EVIDENCE = {"words": "words?", "text": "other", "signatures": "other"}
_CARGO = {"player": "player", "partner": "player", "gave": "sentence"}
_BREACHES = {"breakers": "player[]?", "wronged": "player[]?", "how": "sentence[]?", "broken": "number"}


def _style(weight: int, **fields: str) -> EventStyle:
    return EventStyle(THEME, weight, fields=fields)


TREATY_STYLES = {
    "treaty_sworn": _style(47, **_TREATY, **_EVIDENCE, dowry="flag?"),
    "treaty_broken": _style(76, **_TREATY, breaker="player", wronged="player[]", how="sentence"),
    "treaty_published": _style(78, **_TREATY, **_EVIDENCE, **_BREACHES, player="player"),
    "treaty_expired": _style(14, **_TREATY, fallen="player[]?"),
    "exchanged": _style(12, **_CARGO, got="sentence", lots="other"),
    "tribute_sent": _style(5, **_CARGO, treaty="words", lot="other"),
    "tribute_missed": _style(0, **_CARGO, treaty="words", why="sentence"),
    "exchange_failed": _style(0, deal="sentence", why="sentence"),
    "offer_received": _style(0, player="player", deal="sentence", until="number"),
    "offer_ended": _style(0, deal="sentence", player="player?"),
    "offer_spoiled": _style(0, player="player", deal="sentence", how="sentence"),
}
