"""Shuffles from a 128-bit seed, the same on every platform. `docs/fair-deals.md` specifies them."""

import re
import secrets
from collections.abc import Iterator
from hashlib import sha256
from itertools import count
from typing import NamedTuple, Self

from ginapp.engine.cards import PACK, Card
from ginapp.engine.problems import Invalid, InvalidInput
from ginapp.engine.table import Seat

SEED_BYTES = 16
_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's base 32
_LOOK_ALIKES = str.maketrans("OIL", "011")
_CHECK_BITS, _CODE_LENGTH, _FINGERPRINT_LENGTH = 11, 28, 16


def new_seed() -> int:
    return secrets.randbits(8 * SEED_BYTES)


def _digest(purpose: str, seed: int, number: int) -> bytes:
    message = f"ginapp {purpose}".encode() + seed.to_bytes(SEED_BYTES) + number.to_bytes(4)
    return sha256(message).digest()


def _leading_bits(digest: bytes, bits: int) -> int:
    return int.from_bytes(digest) >> 8 * len(digest) - bits


def seeds_from(seed: int) -> Iterator[int]:
    """A repeatable run of seeds, for games that must be played again."""
    return (int.from_bytes(_digest("seeds", seed, n)[:SEED_BYTES]) for n in count())


def shuffle(seed: int) -> tuple[Card, ...]:
    """Fisher-Yates over a SHA-256 byte stream."""
    stream = (byte for block in count() for byte in _digest("shuffle", seed, block))
    pack = list(PACK)
    for last in range(len(pack) - 1, 0, -1):
        choices = last + 1
        fair_below = 256 - 256 % choices  # higher bytes would favour the low places
        place = next(byte for byte in stream if byte < fair_below) % choices
        pack[last], pack[place] = pack[place], pack[last]
    return tuple(pack)


def _base32(value: int, length: int) -> str:
    text = "".join(_ALPHABET[value >> 5 * place & 31] for place in reversed(range(length)))
    return "-".join(text[start : start + 4] for start in range(0, length, 4))


class Deal(NamedTuple):
    """A seed and the dealer: together they fix every card of a hand."""

    seed: int
    dealer: Seat

    @property
    def fingerprint(self) -> str:
        """Commits to the deal without giving it away."""
        digest = _digest("fingerprint", self.seed, self.dealer)
        return _base32(_leading_bits(digest, 5 * _FINGERPRINT_LENGTH), _FINGERPRINT_LENGTH)

    @property
    def code(self) -> str:
        check = _leading_bits(_digest("code", self.seed, self.dealer), _CHECK_BITS)
        return _base32((self.seed << 1 | self.dealer) << _CHECK_BITS | check, _CODE_LENGTH)

    @classmethod
    def from_code(cls, text: str) -> Self:
        """Case, spaces and dashes don't matter, and O, I and L are read as digits."""
        letters = re.sub(r"[\s\-‐-―]", "", text).upper().translate(_LOOK_ALIKES)
        if len(letters) != _CODE_LENGTH or not set(letters) <= set(_ALPHABET):
            raise InvalidInput(Invalid.DEAL_CODE, length=_CODE_LENGTH)
        value = 0
        for letter in letters:
            value = value << 5 | _ALPHABET.index(letter)
        deal = cls(*divmod(value >> _CHECK_BITS, 2))
        if deal.code.replace("-", "") != letters:
            raise InvalidInput(Invalid.DEAL_CODE_CHECK)
        return deal


class Cut(NamedTuple):
    """Each seat's card, round by round. Every round but the last was a tie."""

    rounds: tuple[tuple[Card, Card], ...]

    @classmethod
    def from_seed(cls, seed: int) -> Self:
        rounds: list[tuple[Card, Card]] = []
        seeds = seeds_from(seed)
        while not rounds or rounds[-1][0].rank == rounds[-1][1].rank:
            first, second, *_ = shuffle(next(seeds))
            rounds.append((first, second))
        return cls(tuple(rounds))

    @property
    def dealer(self) -> Seat:
        first, second = self.rounds[-1]
        return 0 if first.rank < second.rank else 1
