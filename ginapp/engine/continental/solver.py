"""How many cards a hand is from going out, exactly.

A wild card fills any place, so only the natural cards need placing: as many as possible, in runs
of one of the shapes. Suits share nothing but the shape, so each gets a profile, the best that it
can do with each part of a shape, and the four profiles are joined.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple, Self, TypeAlias

from ginapp.engine.cards import PACK, Card, Rank, Suit
from ginapp.engine.continental.pack import is_wild
from ginapp.engine.continental.rules import HAND_SIZE, SHAPES

HIGH_ACE = 14  # places in a run go from 1, the low ace, to here

Lengths: TypeAlias = tuple[int, ...]
Ranks: TypeAlias = int
"""One suit's natural cards: a bit for each rank, and 16 places higher for a second copy."""
Profile: TypeAlias = tuple[int, ...]
"""The best worth that some cards reach in each part of a shape, in the order of `_PARTS`."""

# A placed card outweighs all the bonuses, which only choose the fullest runs among equals.
_CARD = 64
_BONUS_BY_GAPS = (7, 3, 1, 0, 0)
_NATURALS = tuple(card for card in PACK if not is_wild(card))


def _without(lengths: Lengths, part: Lengths) -> Lengths:
    rest = list(lengths)
    for length in part:
        rest.remove(length)
    return tuple(rest)


def _parts_of(lengths: Lengths) -> list[Lengths]:
    return sorted({part for n in range(len(lengths) + 1) for part in combinations(lengths, n)})


_PARTS = sorted({part for shape in SHAPES for part in _parts_of(shape)})
_INDEX = {part: index for index, part in enumerate(_PARTS)}
_SPLITS = [[(_INDEX[p], _INDEX[_without(whole, p)]) for p in _parts_of(whole)] for whole in _PARTS]
_SHAPE_SPLITS = [split for shape in SHAPES for split in _SPLITS[_INDEX[shape]]]
_SHORTER = {  # for each length: the parts that have it, and what is left of them without it
    length: [(_INDEX[p], _INDEX[_without(p, (length,))]) for p in _PARTS if length in p]
    for length in (3, 4, 5)
}
_NOTHING: Profile = (0,) * len(_PARTS)


class Span(NamedTuple):
    """The position of one run: its suit, its lowest rank and its length."""

    suit: Suit
    start: int
    length: int


def _added(ranks: Ranks, rank: int) -> Ranks:
    bit = 1 << rank - 1
    return ranks | (bit << 16 if ranks & bit else bit)


def _less(ranks: Ranks, bits: int) -> Ranks:
    """Return the suit's cards less one copy of each rank in `bits`."""
    seconds = ranks >> 16 & bits
    return ranks & ~(seconds << 16 | bits & ~seconds)


def _openings(ranks: Ranks) -> Iterator[tuple[int, int, int, Ranks]]:
    """Yield the runs that use a suit's lowest card, as (start, length, value, cards left).

    It is enough to try runs that start as high as they can and use every card that fits.
    """
    lowest = (ranks & -ranks).bit_length()
    for length in _SHORTER:
        highest_start = HIGH_ACE + 1 - length
        for start in (1, highest_start) if lowest == Rank.ACE else (min(lowest, highest_start),):
            places = (1 << length) - 1 << start - 1
            bits = (places | places >> 13) & 0x1FFF
            count = (ranks & bits).bit_count()
            yield start, length, count * _CARD + _BONUS_BY_GAPS[length - count], _less(ranks, bits)


@lru_cache(maxsize=1 << 14)
def _profile(ranks: Ranks) -> Profile:
    if not ranks:
        return _NOTHING
    best = list(_profile(_less(ranks, ranks & -ranks)))
    for _, length, worth, rest in _openings(ranks):
        after = _profile(rest)
        for part, shorter in _SHORTER[length]:
            if worth + after[shorter] > best[part]:
                best[part] = worth + after[shorter]
    return tuple(best)


@lru_cache(maxsize=1 << 10)
def _joined(*suits: Ranks) -> Profile:
    if len(suits) == 1:
        return _profile(suits[0])
    first, rest = _profile(suits[0]), _joined(*suits[1:])
    return tuple(max([first[a] + rest[b] for a, b in splits]) for splits in _SPLITS)


def _placed(first: Profile, rest: Profile) -> int:
    return max([first[a] + rest[b] for a, b in _SHAPE_SPLITS]) // _CARD


def _spans(suit: Suit, ranks: Ranks, lengths: Lengths) -> list[Span]:
    """Return the runs of these lengths that make the best use of one suit's cards."""
    worth = _profile(ranks)[_INDEX[lengths]]
    if not worth:
        return [Span(suit, Rank.THREE, length) for length in lengths]
    for start, length, opening, rest in _openings(ranks):
        if length in lengths:
            shorter = _without(lengths, (length,))
            if opening + _profile(rest)[_INDEX[shorter]] == worth:
                return [Span(suit, start, length), *_spans(suit, rest, shorter)]
    return _spans(suit, _less(ranks, ranks & -ranks), lengths)


class Holding(NamedTuple):
    """A hand in the solver's form: each suit's ranks, and a count of wild cards."""

    suits: tuple[Ranks, ...]
    wilds: int

    @classmethod
    def of(cls, cards: Iterable[Card]) -> Self:
        suits, wilds = [0] * len(Suit), 0
        for card in cards:
            if is_wild(card):
                wilds += 1
            else:
                suits[card.suit] = _added(suits[card.suit], card.rank)
        return cls(tuple(suits), wilds)

    def _others(self, suit: int) -> Profile:
        return _joined(*self.suits[:suit], *self.suits[suit + 1 :])

    @property
    def distance(self) -> int:
        """The fewest cards that the hand must gain before it can go out."""
        return max(0, HAND_SIZE - self.wilds - _placed(_profile(self.suits[0]), self._others(0)))

    def helpers(self) -> set[Card]:
        """Return the natural cards, of either pack, that would bring the hand nearer to going out.

        Any wild card would too.
        """
        if not (distance := self.distance):
            return set()
        placed, others = HAND_SIZE - self.wilds - distance, [self._others(suit) for suit in Suit]
        return {
            face
            for face in _NATURALS
            if not self.suits[face.suit] >> 16 + face.rank - 1 & 1
            and _placed(_profile(_added(self.suits[face.suit], face.rank)), others[face.suit])
            > placed
        }

    def spans(self) -> list[Span]:
        """Return the runs that use the most cards held, in lengths that a hand may go out with."""
        whole = _joined(*self.suits)
        left = max((_INDEX[shape] for shape in SHAPES), key=whole.__getitem__)
        spans = []
        for suit, ranks in zip(Suit, self.suits, strict=True):
            if later := self.suits[suit + 1 :]:
                here, rest = _profile(ranks), _joined(*later)
                part, left = max(_SPLITS[left], key=lambda split: here[split[0]] + rest[split[1]])
            else:
                part = left
            spans += _spans(suit, ranks, _PARTS[part])
        return spans


def distance(cards: Iterable[Card]) -> int:
    return Holding.of(cards).distance
