"""Gin's cut and deal, the same on every platform. `docs/fair-deals.md` specifies them."""

from typing import NamedTuple, Self

from ginapp.engine.cards import PACK, Card
from ginapp.engine.seeds import SEED_BYTES, CodeForm, fingerprint_of, new_seed, seeds_from, shuffled
from ginapp.engine.turns import Seat

__all__ = ["SEED_BYTES", "Cut", "Deal", "new_seed", "seeds_from", "shuffle"]

_CODE = CodeForm("code", extra_bits=1, length=28)


def shuffle(seed: int) -> tuple[Card, ...]:
    return shuffled(PACK, seed, "shuffle")


class Deal(NamedTuple):
    """A seed and the dealer: together they fix every card of a hand."""

    seed: int
    dealer: Seat

    @property
    def fingerprint(self) -> str:
        return fingerprint_of("fingerprint", self.seed, self.dealer)

    @property
    def code(self) -> str:
        return _CODE.write(self.seed, self.dealer)

    @classmethod
    def from_code(cls, text: str) -> Self:
        return cls(*_CODE.read(text))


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
