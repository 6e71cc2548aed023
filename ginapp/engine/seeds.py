"""Shuffles, fingerprints and codes from a 128-bit seed. `docs/fair-deals.md` specifies them."""

import re
import secrets
from collections.abc import Iterable, Iterator
from hashlib import sha256
from itertools import count
from typing import NamedTuple

from ginapp.engine.cards import Card
from ginapp.engine.problems import Invalid, InvalidInput

SEED_BYTES = 16
_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's base 32
_LOOK_ALIKES = str.maketrans("OIL", "011")
_FINGERPRINT_LENGTH = 16


def new_seed() -> int:
    return secrets.randbits(8 * SEED_BYTES)


def _digest(purpose: str, seed: int, number: int) -> bytes:
    message = f"ginapp {purpose}".encode() + seed.to_bytes(SEED_BYTES) + number.to_bytes(4)
    return sha256(message).digest()


def _leading_bits(digest: bytes, bits: int) -> int:
    return int.from_bytes(digest) >> 8 * len(digest) - bits


def seeds_from(seed: int) -> Iterator[int]:
    """Return an endless series of seeds derived from one, so that games can be reproduced."""
    return (int.from_bytes(_digest("seeds", seed, n)[:SEED_BYTES]) for n in count())


def shuffled(cards: Iterable[Card], seed: int, purpose: str) -> tuple[Card, ...]:
    """Shuffle cards repeatably from a seed: Fisher-Yates over a SHA-256 byte stream."""
    stream = (byte for block in count() for byte in _digest(purpose, seed, block))
    pack = list(cards)
    for last in range(len(pack) - 1, 0, -1):
        choices = last + 1
        fair_below = 256 - 256 % choices  # higher bytes would favour the low places
        place = next(byte for byte in stream if byte < fair_below) % choices
        pack[last], pack[place] = pack[place], pack[last]
    return tuple(pack)


def _base32(value: int, length: int) -> str:
    text = "".join(_ALPHABET[value >> 5 * place & 31] for place in reversed(range(length)))
    return "-".join(text[start : start + 4] for start in range(0, length, 4))


def fingerprint_of(purpose: str, seed: int, extra: int) -> str:
    """Return a short hash of a deal's seed, which proves later that the deal was not changed."""
    digest = _digest(purpose, seed, extra)
    return _base32(_leading_bits(digest, 5 * _FINGERPRINT_LENGTH), _FINGERPRINT_LENGTH)


class CodeForm(NamedTuple):
    """The format of a deal code, which packs a seed, a small extra number and a checksum."""

    purpose: str
    extra_bits: int
    length: int

    @property
    def _check_bits(self) -> int:
        return 5 * self.length - 8 * SEED_BYTES - self.extra_bits

    def write(self, seed: int, extra: int) -> str:
        check = _leading_bits(_digest(self.purpose, seed, extra), self._check_bits)
        return _base32((seed << self.extra_bits | extra) << self._check_bits | check, self.length)

    def read(self, text: str) -> tuple[int, int]:
        """Return the seed and the extra number in a code, or raise `InvalidInput`.

        Case, spaces and dashes don't matter, and O, I and L are read as digits.
        """
        letters = re.sub(r"[\s\-‐-―]", "", text).upper().translate(_LOOK_ALIKES)
        if len(letters) != self.length or not set(letters) <= set(_ALPHABET):
            raise InvalidInput(Invalid.DEAL_CODE, length=self.length)
        value = 0
        for letter in letters:
            value = value << 5 | _ALPHABET.index(letter)
        seed, extra = divmod(value >> self._check_bits, 1 << self.extra_bits)
        if self.write(seed, extra).replace("-", "") != letters:
            raise InvalidInput(Invalid.DEAL_CODE_CHECK)
        return seed, extra


def fresh_seeds() -> Iterator[int]:
    """Yield independent random seeds, so that one hand's code tells nothing of the next."""
    while True:
        yield new_seed()
