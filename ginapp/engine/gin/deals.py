"""Gin's deal, the same on every platform. `docs/fair-deals.md` specifies it."""

from typing import NamedTuple, Self

from ginapp.engine.cards import PACK, Card
from ginapp.engine.seeds import CodeForm, fingerprint_of, shuffled
from ginapp.engine.turns import Seat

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
