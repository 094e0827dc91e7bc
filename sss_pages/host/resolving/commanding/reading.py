"""Between an amendment and the master's request for it, which leaves out all that the host must draw."""

import secrets
from dataclasses import fields
from datetime import datetime
from typing import Any

from pydantic import ValidationError

from ....kernel.problems import excerpt, refusal
from ....kernel.schema import load, save
from ....kernel.source import clean
from ....record import commands
from ....record.commands import Amendment
from ....routes.contents import read_message
from ....sealing.card import Card
from ....sealing.command import Request
from ....sealing.keys import Key, is_recipient
from ....store.edited import rules_inputs
from ....store.writing import public_keys

# A master who chose the seed would know the dice.
DRAWN = ("seed",)


def request_for(amendment: Amendment, card: Card | None = None) -> Request:
    said = {name: value for name, value in save(amendment, type(amendment)).items() if name not in DRAWN}
    return Request({"name": amendment.name, **said}, card.text() if card else "")


def card_in(request: Request) -> Card:
    match read_message(request.card, is_public=False).cards:
        case [(card, _)]:
            return card
    raise refusal("command_needs_card")


def amendment_in(request: Request) -> Amendment:
    """Raises `Refused`. Keys come from the card or are drawn here, whatever the request says of them."""
    said = dict(request.command)
    kind = commands.kind_named(name := said.pop("name"))
    if kind is None or not issubclass(kind, Amendment):
        raise refusal("command_unknown", act=excerpt(name))
    if kind is commands.ReplaceHostKey:
        raise refusal("command_needs_host_key")
    known = {item.name: item for item in fields(kind)}
    said |= {drawn: secrets.token_hex(32) for drawn in DRAWN if drawn in known}
    if "keys" in known and kind is not commands.ReplaceMasterKey:
        said |= _from_card(request, known) if known["keys"].compare else {"keys": public_keys(Key.generate())}
    if isinstance(said.get("reason"), str):
        said["reason"] = " ".join(clean(said["reason"]).split())
    try:
        if kind is commands.ChangeRules:
            said["inputs"] = rules_inputs(load(said.get("written"), commands.WrittenRules))
        amendment: Amendment = load(said, kind)
    except ValidationError as failure:
        faulty = [".".join(map(str, error["loc"])) for error in failure.errors()]
    else:
        faulty = [*(name for name in said if name not in known), *_unusable(amendment)]
        if not faulty:
            return amendment
    raise refusal("command_fields", fields=[excerpt(name) for name in faulty[:5]])


def _from_card(request: Request, known: dict[str, Any]) -> dict[str, Any]:
    card = card_in(request)
    given = {"keys": public_keys(card), "newcomer": card.name, "login": card.login}
    return {name: value for name, value in given.items() if name in known}


def _unusable(amendment: Amendment) -> list[str]:
    if isinstance(amendment, commands.ReplaceMasterKey) and not is_recipient(amendment.keys["age"]):
        return ["keys"]
    if isinstance(amendment, commands.MoveDeadline) and amendment.to:
        try:
            return [] if datetime.fromisoformat(amendment.to).tzinfo else ["to"]
        except ValueError:
            return ["to"]
    return []
