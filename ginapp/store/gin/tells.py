"""What a player was seen to do in finished hands, counted once all the cards are face up."""

from collections import Counter
from collections.abc import Iterable, Iterator
from enum import Enum, auto

from ginapp.engine.cards import cards_in
from ginapp.engine.gin.hand import Hand
from ginapp.engine.gin.melds import best_arrangement, can_meld, card_value, partners
from ginapp.engine.gin.moves import Knock
from ginapp.engine.gin.showdown import Ending
from ginapp.engine.gin.table import other
from ginapp.engine.turns import Discard, Seat, Take
from ginapp.players.gin.player import FIRST_TURNS
from ginapp.store.stats.measures import Rate

EARLY_TURN = 5
_LOW = 4  # points; such a card is worth taking just to cut the deadwood


class Tell(Enum):
    """A playing habit that can be counted, such as knocking early or feeding the opponent."""

    SHED = auto()  # threw its highest unmelded card, of its discards in the `FIRST_TURNS`
    KNOCKED_EARLY = auto()  # knocked or went gin by `EARLY_TURN`, of its hands
    WAITED = auto()  # played on, of the hands in which it could knock short of gin
    WENT_GIN = auto()  # of the hands that it won
    UNDERCUT = auto()  # of the other player's knocks short of gin
    FED = auto()  # threw a card that melds in the other hand, of its discards
    RISKED = auto()  # threw a partner of a card that the other player took, of its chances to
    GAMBLED = auto()  # took a discard above four that made no meld, of those that it took


def tells_in(hand: Hand, seat: Seat) -> Iterator[tuple[Tell, bool]]:
    """Yield a habit and whether the seat showed it, for each opportunity in a finished hand."""
    wrap, limit, turn, could_knock = hand.table.wrap, hand.table.knock_limit, 0, False
    for before, move in zip(hand.positions(), hand.moves, strict=False):
        held = before.held[seat]
        if before.turn != seat:
            continue
        if isinstance(move, Take):
            card = before.table.discards[-1]
            yield Tell.GAMBLED, card_value(card, wrap) > _LOW and not can_meld(card, held, wrap)
        if not isinstance(move, Discard | Knock):
            continue
        left, turn = before.view(seat).discards(), turn + 1
        if not could_knock and 0 < min(left.values()) <= limit:
            could_knock = True
            yield Tell.WAITED, isinstance(move, Discard)
        if isinstance(move, Discard):
            yield Tell.FED, can_meld(move.card, before.held[other(seat)], wrap)
            loose = [c for c in cards_in(best_arrangement(held, wrap).unmelded) if c in left]
            taken = before.table.known[other(seat)]
            if risky := [card for card in loose if partners(card, taken, wrap)]:
                yield Tell.RISKED, move.card in risky
            if turn <= FIRST_TURNS and limit:
                highest = max((card_value(card, wrap) for card in loose), default=0)
                yield Tell.SHED, card_value(move.card, wrap) >= highest
    outcome, showdown = hand.outcome, hand.table.showdown
    yield Tell.KNOCKED_EARLY, bool(showdown and showdown.knocker == seat and turn <= EARLY_TURN)
    if outcome and showdown:
        gin = outcome.score.ending in (Ending.GIN, Ending.BIG_GIN)
        if outcome.winner == seat and limit:
            yield Tell.WENT_GIN, gin
        if showdown.knocker != seat and not gin:
            yield Tell.UNDERCUT, outcome.score.ending is Ending.UNDERCUT


def tally(tells: Iterable[tuple[Tell, bool]]) -> dict[Tell, Rate]:
    """Return, for each habit, how many times it was shown out of how many opportunities."""
    seen = Counter(tells)
    return {tell: Rate(seen[tell, True], seen[tell, True] + seen[tell, False]) for tell in Tell}
