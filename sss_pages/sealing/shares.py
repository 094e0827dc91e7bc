"""A key's 32 bytes as SLIP-39 shares, of which so many together give it back."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import groupby

from bech32 import bech32_decode, bech32_encode, convertbits
from shamir_mnemonic import MnemonicError, Share, combine_mnemonics, generate_mnemonics
from shamir_mnemonic.wordlist import WORD_INDEX_MAP

from .keys import Key

SHARE_WORDS = 33
_PREFIX = "age-secret-key-"


@dataclass(frozen=True, slots=True)
class Gathered:
    """The different shares of one dealing that a text holds."""

    count: int
    needed: int
    # None if they are too few, or do not fit together.
    key: Key | None


def split_key(key: Key, needed: int, count: int) -> list[str]:
    secret = bytes(convertbits(bech32_decode(key.secret)[1] or [], 5, 8, pad=False) or [])
    shares: list[str] = generate_mnemonics(1, [(needed, count)], secret)[0]
    return shares


def gather(typed: str) -> tuple[list[Gathered], int]:
    """Finds shares among other words, the fullest dealing first; and counts those that are damaged."""
    dealings: dict[object, dict[int, Share]] = {}
    damaged = 0
    for run in _runs(typed):
        found = list(_shares_in(run))
        damaged += not found and len(run) > SHARE_WORDS // 2
        for share in found:
            dealings.setdefault(share.group_parameters(), {})[share.index] = share
    gathered = [_combined(list(shares.values())) for shares in dealings.values()]
    return sorted(gathered, key=lambda item: -item.count), damaged


def _runs(typed: str) -> Iterator[list[str]]:
    """Of words from the standard's list, whatever numbers and marks stand between them."""
    for is_listed, run in groupby(re.findall("[a-z]+", typed.lower()), WORD_INDEX_MAP.__contains__):
        if is_listed:
            yield list(run)


def _shares_in(run: list[str]) -> Iterator[Share]:
    for start in range(len(run) - SHARE_WORDS + 1):
        with suppress(MnemonicError):
            yield Share.from_mnemonic(" ".join(run[start : start + SHARE_WORDS]))


def _combined(shares: list[Share]) -> Gathered:
    needed = shares[0].member_threshold
    try:
        secret = combine_mnemonics(share.mnemonic() for share in shares[:needed])
    except MnemonicError:
        return Gathered(len(shares), needed, None)
    return Gathered(
        len(shares), needed, Key.from_text(bech32_encode(_PREFIX, convertbits(secret, 8, 5) or []))
    )
