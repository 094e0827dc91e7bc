"""One line of text, an age identity, gives both of a person's keys."""

import base64
import binascii
import re
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any

import pyrage

from ..kernel.problems import refusal

if TYPE_CHECKING:
    from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

SECRET_KEY = re.compile(r"AGE-SECRET-KEY-1[0-9A-Z]+", re.IGNORECASE)
_SIGNING_INFO = b"sss-pages signing key v1"
# pyrage adds a filler of up to 190 bytes to each header. A line has room for this much.
_LONGEST_FILLER = 32
_PLAIN_HEADER, _READER_STANZA = 21, 98


class Undecryptable(Exception):
    """The data is damaged, or sealed to someone else."""


class Key:
    def __init__(self, identity: Any) -> None:
        self._identity = identity
        self.secret = str(identity)
        self.age = str(identity.to_public())

    def __repr__(self) -> str:
        return f"Key({self.age})"

    @classmethod
    def generate(cls) -> "Key":
        return cls(pyrage.x25519.Identity.generate())

    @classmethod
    def from_text(cls, typed: str) -> "Key":
        """Finds the key among comments and stray characters. A refusal never repeats the text."""
        found = {secret.upper() for secret in SECRET_KEY.findall(re.sub("[‐-―−]", "-", typed))}
        if not found:
            raise refusal("public_key" if re.search(r"\bage1", typed) else "not_a_key")
        if len(found) > 1:
            raise refusal("two_keys")
        try:
            return cls(pyrage.x25519.Identity.from_str(found.pop()))
        except pyrage.IdentityError:
            raise refusal("damaged_key") from None

    def file_text(self) -> str:
        warning = "# sss-pages key, format 1. Keep it secret, and keep a copy."
        return f"{warning}\n# public key: {self.age}\n{self.secret}\n"

    @cached_property
    def _signer(self) -> "Ed25519PrivateKey":
        from cryptography.hazmat.primitives import hashes
        from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
        from cryptography.hazmat.primitives.kdf.hkdf import HKDF

        seed = HKDF(hashes.SHA256(), 32, salt=None, info=_SIGNING_INFO).derive(self.secret.encode("ascii"))
        return Ed25519PrivateKey.from_private_bytes(seed)

    @property
    def sign(self) -> str:
        """The public signing key."""
        return base64.b64encode(self._signer.public_key().public_bytes_raw()).decode()

    def signature(self, message: bytes) -> str:
        return base64.b64encode(self._signer.sign(message)).decode()

    def decrypt(self, sealed: bytes) -> bytes:
        try:
            return bytes(pyrage.decrypt(sealed, [self._identity]))
        except (pyrage.DecryptError, OSError):
            raise Undecryptable from None


def decrypt_with_any(sealed: bytes, keys: Iterable[Key]) -> bytes:
    for key in keys:
        try:
            return key.decrypt(sealed)
        except Undecryptable:
            continue
    raise Undecryptable


def encrypt(plaintext: bytes, recipients: Iterable[str], *, armoured: bool = False) -> bytes:
    keys = [pyrage.x25519.Recipient.from_str(recipient) for recipient in dict.fromkeys(recipients)]
    return bytes(pyrage.encrypt(plaintext, keys, armored=armoured))


def encrypt_compactly(plaintext: bytes, readers: Sequence[str]) -> bytes:
    """The filler's length is random and cannot be chosen, so this seals again until it is short."""
    while True:
        sealed = encrypt(plaintext, readers)
        header = sealed.partition(b"\n--- ")[0]
        if len(header) <= _PLAIN_HEADER + _READER_STANZA * len(set(readers)) + _LONGEST_FILLER:
            return sealed


def is_recipient(typed: str) -> bool:
    """Whether things can be sealed to it. Some well-formed keys, such as all zeros, make age give up."""
    from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PrivateKey, X25519PublicKey

    try:
        pyrage.x25519.Recipient.from_str(typed)
        digits = ["qpzry9x8gf2tvdw0s3jn54khce6mua7l".index(char) for char in typed[4:-6]]
        point = int("".join(f"{digit:05b}" for digit in digits)[:256], 2).to_bytes(32, "big")
        X25519PrivateKey.generate().exchange(X25519PublicKey.from_public_bytes(point))
    except (pyrage.RecipientError, ValueError):
        return False
    return True


def is_signed(public_key: str, signature: str, message: bytes) -> bool:
    from cryptography.exceptions import InvalidSignature
    from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey

    try:
        key = Ed25519PublicKey.from_public_bytes(base64.b64decode(public_key, validate=True))
        key.verify(base64.b64decode(signature, validate=True), message)
    except (InvalidSignature, ValueError, binascii.Error):
        return False
    return True
