"""What a bot remembers between runs. docs/formats.md has the format.

Chat ids are sealed with the bot's token and not to the host key, which `sss reveal` publishes.
"""

from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError

from ...kernel.problems import refusal
from ...kernel.text import Lang
from ...sealing.tokens import open_with_token, seal_with_token
from ...store.shared_note import SharedNote
from .service import Bot

T = TypeVar("T")
FORMAT = 1
_ATTEMPTS = 4


class _Stored(BaseModel):
    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")


class Received(_Stored):
    """A message that waits for its verdict. Its own words are not kept: they may be a key."""

    identity: str
    chat: int
    number: int
    time: datetime
    language: Lang
    # The files of its envelopes and cards, and its portraits.
    parcels: list[bytes] = []
    pictures: list[bytes] = []
    faults: list[Any] = []
    warnings: list[Any] = []
    # The answer to one that needs no judging.
    reply: Any = None
    # Of its envelopes, the digests of those that a player signed and nobody had sent before.
    fresh: list[str] = []
    # The same of its other signed parcels.
    fresh_signed: list[str] = []


class Outgoing(_Stored):
    identity: str
    chat: int
    lines: list[str]
    expires: datetime
    link: str = ""
    reply_to: int = 0


class Contact(_Stored):
    chat: int
    language: Lang


class Memory(_Stored):
    # All that was sent before this has been read.
    read_until: datetime | None = None
    position: list[int] = []
    # When messages were lost, until the players have been told.
    gap: tuple[datetime, datetime] | None = None
    inbox: list[Received] = []
    outbox: list[Outgoing] = []
    # By the player's public signing key, so that a seat's new holder inherits nothing.
    contacts: dict[str, Contact] = {}
    # Chosen with /ru or /en.
    languages: dict[int, Lang] = {}
    # The deadline of which the silent players have been reminded.
    reminded: datetime | None = None


class _Version(_Stored):
    format: int


class Cover(_Version):
    """The stored file. What is in the clear here outlives a change of token."""

    bot: str = ""
    read_until: datetime | None = None
    # As it was when the inbox was last empty.
    position: list[int] = []
    sealed: bytes = b""


def read_cover(note: SharedNote, service: str) -> Cover:
    """A damaged file is as good as none: the bot must go on."""
    raw = note.read()
    with suppress(ValidationError):
        if _Version.model_validate_json(raw).format > FORMAT:
            raise refusal("chat_newer", service=service)
        return Cover.model_validate_json(raw)
    return Cover(format=FORMAT)


class Keeper:
    def __init__(self, note: SharedNote, bot: Bot, public_name: str) -> None:
        self._note, self._bot, self._name = note, bot, public_name.casefold()
        self._cover = Cover(format=FORMAT)

    def load(self) -> Memory:
        cover = read_cover(self._note, self._bot.name)
        if content := open_with_token(self._bot.token, cover.sealed):
            self._cover = cover
            return Memory.model_validate_json(content)
        self._cover = cover if cover.bot == self._name else Cover(format=FORMAT)
        return Memory(read_until=self._cover.read_until, position=self._cover.position)

    def save(self, memory: Memory) -> bool:
        """False if another run has saved since `load`."""
        self._cover = Cover(
            format=FORMAT,
            bot=self._name,
            read_until=memory.read_until,
            position=self._cover.position if memory.inbox else memory.position,
            sealed=seal_with_token(self._bot.token, memory.model_dump_json().encode()),
        )
        return self._note.replace(self._cover.model_dump_json().encode())

    def change(self, memory: Memory, edit: Callable[[Memory], T]) -> tuple[Memory, T]:
        """Edits and saves it; if another run was quicker, edits what that one saved."""
        for _ in range(_ATTEMPTS):
            edited = memory.model_copy(deep=True)
            result = edit(edited)
            if edited == memory or self.save(edited):
                return edited, result
            memory = self.load()
        raise refusal("chat_unsaved", service=self._bot.name)
