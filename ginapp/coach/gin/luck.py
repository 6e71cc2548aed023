"""Luck, measured: what the deal and each draw did against the average card."""

from dataclasses import replace
from random import Random
from statistics import fmean
from typing import NamedTuple

from ginapp.coach.gin.pricing import standing_of
from ginapp.engine.cards import Card, Mask, cards_in, mask_of
from ginapp.engine.gin.hand import Hand
from ginapp.engine.gin.melds import melding_cards
from ginapp.engine.gin.table import other
from ginapp.engine.turns import Draw, Seat

DEAL_SPREAD = 0.35  # the standard deviation of one deal's luck, in the network's units of value
_SAMPLED = 4  # of the cards that meld with nothing, which are much alike


class Drawn(NamedTuple):
    move: int  # its place in `Hand.moves`
    seat: Seat
    card: Card
    luck: float


class Luck(NamedTuple):
    """The winning chance that one hand's deal and draws gave to a seat.

    With each gain comes its variance over random cards, to tell how unusual it was.
    """

    deal: float = 0.0
    deal_variance: float = 0.0
    draws: tuple[Drawn, ...] = ()  # both seats'
    draw_variance: float = 0.0


def _deal(first: Hand, seat: Seat) -> float:
    """Return how much better the seat's dealt cards are than its opponent's.

    Both are valued as if held by the first player, so that moving first gives no advantage.
    """
    from ginapp.players.gin.master import Master

    view = first.view(first.turn)

    def worth(dealt: Mask) -> float:
        short = dealt.bit_count() < view.held.bit_count()  # the dealer's, in a deal of eleven
        hands = [dealt | card.bit for card in first.stock[::4]] if short else [dealt]
        return fmean(Master().worths([replace(view, held=held, dealt=held) for held in hands]))

    return worth(first.dealt[seat]) - worth(first.dealt[other(seat)])


def _draw(before: Hand) -> tuple[float, float]:
    """Return the luck of a draw from the stock, and its variance.

    Luck is how much more the drawn card is worth than the stock's average card, in the neural
    network's units of value.
    """
    from ginapp.players.gin.master import Master

    view, stock = before.view(before.turn), mask_of(before.stock)
    melding = stock & melding_cards(view.held, view.table.wrap)
    idle = cards_in(stock ^ melding)
    # Chosen without regard to which card is on top, so that luck averages exactly nothing.
    sampled = Random(stock).sample(idle, min(len(idle), _SAMPLED))
    shares = dict.fromkeys(cards_in(melding), 1.0) | {c: len(idle) / len(sampled) for c in sampled}
    table = view.table.after(Draw())
    cards = before.stock[0], *shares
    drawn, *worths = Master().worths(
        [replace(view, table=table, held=view.held | c.bit) for c in cards]
    )
    weights = list(shares.values())
    mean = fmean(worths, weights)
    return drawn - mean, fmean([(worth - mean) ** 2 for worth in worths], weights)


def luck_in(hand: Hand, seat: Seat, weight: float) -> Luck:
    """Measure a seat's luck in a hand's deal and draws.

    It looks at the hidden cards, so call it only once the players may see them.
    """
    positions = hand.positions()
    stake = weight * standing_of(hand.view(seat)).stake
    draws, variance = [], 0.0
    for index, (before, move) in enumerate(zip(positions, hand.moves, strict=False)):
        if move == Draw():
            gain, spread = _draw(before)
            luck = stake * (gain if before.turn == seat else -gain)
            draws.append(Drawn(index, before.turn, before.stock[0], luck))
            variance += stake**2 * spread
    return Luck(
        stake * _deal(positions[0], seat), (stake * DEAL_SPREAD) ** 2, tuple(draws), variance
    )
