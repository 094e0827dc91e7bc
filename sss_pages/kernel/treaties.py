"""What the host and the players' tools know of any game's treaties: the text, and how it is signed."""

from collections.abc import Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, Any, Literal, NotRequired

from typing_extensions import TypedDict  # Before Python 3.12, pydantic can save no other.

from .text import Text

if TYPE_CHECKING:
    from .orders import Order

SIGNATURE_FORMAT = 1
MOST_SIGNATURES = 20


class TreatyText(TypedDict):
    """All that the parties agree to. Lists are sorted, so that every party writes the same."""

    parties: list[str]
    # Those that the host watches, except tribute: peace, alliance, open_borders.
    terms: list[str]
    # Who pays what to the other party in each round; "" and nothing if there is no tribute.
    payer: str
    tribute: dict[str, int]
    # The round of swearing is the first. 0, for no term, only in one that a game's own orders made.
    rounds: int
    secret: bool
    words: str


class Signature(TypedDict):
    # "host" for a seat that a bot holds, which has no key but the host's. "nobody" if it is missing or false.
    by: Literal["player", "host", "nobody"]
    # The entry that opened the slot, whose seats hold the key.
    entry: int
    slot: str
    # Ed25519, in base64; "" unless by the player.
    signature: str


class Bond(TypedDict):
    """An open treaty in force."""

    # "" for a tie that the game began with.
    treaty: str
    parties: list[str]
    # Named by `clause.<id>`; tribute and words count too.
    terms: list[str]
    what: Text
    sworn: int
    # Its last round, or 0.
    until: int


class Dealing(TypedDict):
    """One of a player's own offers or treaties."""

    id: str
    # asked: it waits for this player. offered: for others.
    status: Literal["asked", "offered", "in_force", "broken", "ended"]
    parties: list[str]
    text: Text
    # Complete orders in canonical form.
    answers: list[dict[str, dict[str, Any]]]
    # What agreeing to it signs.
    treaty: NotRequired[TreatyText]


def treaty_text(order: "Order") -> TreatyText:
    """What an order `treaty` says."""
    tribute = dict(sorted(order.get("tribute", {}).items()))
    return {
        "parties": sorted({order.player, *order["with"]}),
        "terms": sorted(order.get("terms", ())),
        "payer": order.get("payer", order.player) if tribute else "",
        "tribute": tribute,
        "rounds": order["rounds"],
        "secret": order["secret"],
        "words": order.get("words", ""),
    }


def to_be_signed(
    orders: Iterable["Order"], dealings: Iterable[Mapping[str, Any]]
) -> Iterator[tuple["Order", TreatyText]]:
    """The orders that swear to a treaty, those within other orders too, each with its text."""
    offered = {each["id"]: each["treaty"] for each in dealings if "treaty" in each}
    left = list(orders)
    for order in left:
        if order.kind == "treaty" and order.args.keys() >= {"with", "rounds", "secret"}:
            yield order, treaty_text(order)
        elif order.kind == "agree" and order.get("deal") in offered:
            yield order, offered[order["deal"]]
        lists = (value for value in order.args.values() if isinstance(value, list))
        left += [order.otherwise] if order.otherwise else []
        left += [item for items in lists for item in items if isinstance(item, type(order))]


def treaty_message(campaign: str, slot: str, player: str, text: TreatyText) -> bytes:
    """What one party signs. Only the last line is free text, and that has no line break."""
    lines = [
        "sss-pages treaty",
        SIGNATURE_FORMAT,
        campaign,
        slot,
        player,
        ",".join(text["parties"]),
        ",".join(text["terms"]),
        text["payer"],
        ",".join(f"{item}:{count}" for item, count in sorted(text["tribute"].items())),
        text["rounds"],
        "secret" if text["secret"] else "open",
        text["words"],
    ]
    return "\n".join(map(str, lines)).encode()
