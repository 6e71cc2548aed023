"""A pack that two sides shuffle and lock, so that a card can be seen only with both their keys."""

import hmac
from collections.abc import Iterable, Sequence
from functools import cached_property
from hashlib import sha256

from nacl import bindings as sodium
from nacl.exceptions import CryptoError

from ginapp.engine.cards import PACK, Card
from ginapp.engine.seeds import SEED_BYTES, shuffled
from ginapp.link.faults import Breach, LinkFault

Points = tuple[bytes, ...]

_CARDS = {
    sodium.crypto_core_ed25519_from_uniform(sha256(f"ginapp card {card}".encode()).digest()): card
    for card in PACK
}
OPEN: Points = tuple(_CARDS)


def derived(secret: bytes, purpose: str, length: int = SEED_BYTES) -> bytes:
    return hmac.digest(secret, purpose.encode(), "sha512")[:length]


def _times(scalars: Iterable[bytes], points: Iterable[bytes], breach: Breach) -> Points:
    try:
        pairs = zip(scalars, points, strict=True)
        return tuple(sodium.crypto_scalarmult_ed25519_noclamp(*pair) for pair in pairs)
    except (CryptoError, ValueError) as error:  # no point of the group, or too few
        raise LinkFault(breach) from error


class Locks:
    """One side's secret keys and card order for a shuffle shared between two computers.

    All of it follows from the seed, so it can be checked later. The first side calls `begin`, the
    second `shuffle`, and the first `finish`.
    """

    def __init__(self, seed: bytes) -> None:
        self.seed = seed

    def _scalar(self, name: object) -> bytes:
        return sodium.crypto_core_ed25519_scalar_reduce(derived(self.seed, f"lock {name}", 64))

    @cached_property
    def order(self) -> list[int]:
        """Return this side's shuffle, as the old position of the card at each new position."""
        return [PACK.index(card) for card in shuffled(PACK, int.from_bytes(self.seed), "link")]

    @cached_property
    def _by_place(self) -> list[bytes]:
        return [self._scalar(place) for place in range(len(PACK))]

    def begin(self) -> Points:
        """Return the pack shuffled, with every card encrypted under one key."""
        points = (OPEN[place] for place in self.order)
        return _times([self._scalar("pack")] * len(PACK), points, Breach.SHUFFLE)

    def shuffle(self, points: Points) -> Points:
        """Shuffle the other side's encrypted pack again, and add a key for each position."""
        if len(points) != len(PACK):
            raise LinkFault(Breach.SHUFFLE)
        return _times(self._by_place, (points[place] for place in self.order), Breach.SHUFFLE)

    def finish(self, points: Points) -> Points:
        """Return the pack with the single key from `begin` replaced by one for each position."""
        undo = sodium.crypto_core_ed25519_scalar_invert(self._scalar("pack"))
        swaps = (sodium.crypto_core_ed25519_scalar_mul(undo, lock) for lock in self._by_place)
        return _times(swaps, points, Breach.SHUFFLE)

    def keys(self, places: Iterable[int]) -> Points:
        return tuple(sodium.crypto_core_ed25519_scalar_invert(self._by_place[p]) for p in places)

    def unlock(self, pack: Points, places: Sequence[int], theirs: Points) -> list[Card]:
        if len(theirs) != len(places):
            raise LinkFault(Breach.KEY)
        both = map(sodium.crypto_core_ed25519_scalar_mul, self.keys(places), theirs)
        points = _times(both, (pack[place] for place in places), Breach.KEY)
        if not set(points) <= _CARDS.keys():
            raise LinkFault(Breach.KEY)
        return [_CARDS[point] for point in points]


def in_order(first: Locks, second: Locks) -> tuple[Card, ...]:
    return tuple(PACK[first.order[place]] for place in second.order)


def check_shuffle(first: Locks, second: Locks, stages: Sequence[Points]) -> None:
    """Redo a shared shuffle from both sides' seeds, and raise `LinkFault` if any stage differs."""
    if list(stages) != [first.begin(), second.shuffle(stages[0]), first.finish(stages[1])]:
        raise LinkFault(Breach.SHUFFLE)
