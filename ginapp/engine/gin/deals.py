"""Gin's deal, the same on every platform. `docs/fair-deals.md` specifies it."""

from typing import NamedTuple, Self

from ginapp.engine.cards import PACK, Card, Mask, cards_in, mask_of
from ginapp.engine.gin.rules import HAND_SIZE
from ginapp.engine.gin.table import with_seat
from ginapp.engine.problems import Invalid, InvalidInput
from ginapp.engine.seeds import CodeForm, fingerprint_of, shuffled
from ginapp.engine.turns import Seat

_CODE = CodeForm("code", extra_bits=1, length=28)
_IN_HANDS = 2 * HAND_SIZE


def shuffle(seed: int) -> tuple[Card, ...]:
    return shuffled(PACK, seed, "shuffle")


class Deal(NamedTuple):
    """A seed and the dealer: together they fix every card of a hand."""

    seed: int
    dealer: Seat

    @property
    def pack(self) -> tuple[Card, ...]:
        return shuffle(self.seed)

    @property
    def fingerprint(self) -> str:
        return fingerprint_of("fingerprint", self.seed, self.dealer)

    @property
    def code(self) -> str:
        return _CODE.write(self.seed, self.dealer)

    @classmethod
    def from_code(cls, text: str) -> Self:
        return cls(*_CODE.read(text))


class ListedDeal(NamedTuple):
    """A deal given as a list of cards instead of a shuffle's seed, so it has no deal code."""

    cards: tuple[Card, ...]  # from the top of the pack, as far as anyone saw
    dealer: Seat

    @classmethod
    def of(cls, dealer: Seat, dealt: tuple[Mask, Mask], upcard: Card | None, *drawn: Card) -> Self:
        """Build a deal from the cards that were seen.

        `dealt` is each seat's hand, and `drawn` is every card drawn from the stock, in order.
        A non-dealer's eleventh card comes before any upcard in the pack.
        """
        rest = (upcard, *drawn) if upcard else drawn
        if upcard is None or dealt[1 - dealer].bit_count() > HAND_SIZE:
            rest = (eleventh := cards_in(dealt[1 - dealer])[-1], *rest)
            dealt = with_seat(dealt, 1 - dealer, dealt[1 - dealer] ^ eleventh.bit)
        for cards in dealt:
            if (count := cards.bit_count()) != HAND_SIZE:
                raise InvalidInput(Invalid.CARD_COUNT, name="dealt", count=count, due=HAND_SIZE)
        pairs = zip(cards_in(dealt[1 - dealer]), cards_in(dealt[dealer]), strict=True)
        return cls((*(card for pair in pairs for card in pair), *rest), dealer).checked()

    def checked(self) -> Self:
        if len(self.cards) <= _IN_HANDS:
            count = len(self.cards) // 2
            raise InvalidInput(Invalid.CARD_COUNT, name="dealt", count=count, due=HAND_SIZE)
        if len(set(self.cards)) < len(self.cards):
            twice = next(card for card in self.cards if self.cards.count(card) > 1)
            raise InvalidInput(Invalid.CARD_TWICE, card=twice)
        return self

    @property
    def pack(self) -> tuple[Card, ...]:
        """The whole pack: the listed cards, then the unseen ones in a repeatable shuffled order."""
        first, second = (mask_of(self.cards[start:_IN_HANDS:2]) for start in (0, 1))
        seen = set(self.cards)
        return (*self.cards, *(card for card in shuffle(first << 64 | second) if card not in seen))

    @property
    def seed(self) -> None:
        return None

    @property
    def fingerprint(self) -> None:
        return None

    @property
    def code(self) -> None:
        return None
