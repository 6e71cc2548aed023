"""One hand with all its cards, hidden ones too. Players get a `View` of it instead."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from ginapp.engine.cards import Card, Mask, mask_of
from ginapp.engine.gin.melds import least_deadwood
from ginapp.engine.gin.moves import BigGin, Knock, LayOff, Move, Pass, Settle
from ginapp.engine.gin.rules import HAND_SIZE, Rules
from ginapp.engine.gin.showdown import Ending, Score, score, settle, show
from ginapp.engine.gin.table import Phase, Showdown, Table, other, with_seat
from ginapp.engine.gin.view import View
from ginapp.engine.turns import Discard, Draw, Seat, Take


class Outcome(NamedTuple):
    winner: Seat | None
    score: Score
    missed: int = 0  # points that better lay-offs would have saved or won the defender


@dataclass(frozen=True, slots=True)
class Hand:
    table: Table
    held: tuple[Mask, Mask]
    stock: tuple[Card, ...]  # the top one first
    dealt: tuple[Mask, Mask]
    drawn: tuple[tuple[Card, ...], ...] = ((), ())
    moves: tuple[Move, ...] = ()

    @classmethod
    def deal(
        cls, rules: Rules, pack: Sequence[Card], dealer: Seat, scores: tuple[int, int] = (0, 0)
    ) -> Self:
        """Deal a new hand from `pack`, one card at a time, starting with the non-dealer.

        Where the rules call for them, the non-dealer's eleventh card and the upcard come next.
        """
        count = 2 * HAND_SIZE
        first, second = mask_of(pack[0:count:2]), mask_of(pack[1:count:2])
        rest = iter(pack[count:])
        if rules.eleven_card_deal:
            first |= next(rest).bit
        upcard = next(rest) if rules.turns_up_a_card else None
        held = (first, second) if dealer else (second, first)
        table = Table.start(rules, scores, dealer, upcard)
        return cls(table, held, tuple(rest), held)

    @property
    def over(self) -> bool:
        return self.table.phase is Phase.OVER

    @property
    def turn(self) -> Seat:
        return self.table.turn

    def view(self, seat: Seat) -> View:
        return View(seat, self.table, self.held[seat], self.dealt[seat], self.drawn[seat])

    def play(self, move: Move) -> Self:
        """Return the hand after the seat on turn makes this move, or raise `IllegalMove`."""
        table, seat = self.table, self.table.turn
        self.view(seat).check(move)
        held, stock, drawn = self.held[seat], self.stock, self.drawn
        match move:
            case Pass():
                table = table.after(move)
            case Take():
                held |= table.discards[-1].bit
                table = table.after(move)
            case Draw():
                card, stock = stock[0], stock[1:]
                held |= card.bit
                drawn = tuple((*own, card) if s == seat else own for s, own in enumerate(drawn))
                table = table.after(move)
            case Discard(card):
                held ^= card.bit
                table = table.after(move)
            case Knock(card, melds):
                held ^= card.bit
                table = _opened(table, held, melds)
            case BigGin(melds):
                table = _opened(table, held, melds)
            case LayOff(card):
                assert table.showdown
                held ^= card.bit
                lay_offs = (*table.showdown.lay_offs, move)
                table = replace(table, showdown=replace(table.showdown, lay_offs=lay_offs))
            case Settle():
                table = replace(table, phase=Phase.OVER)
        held_by_seat = with_seat(self.held, seat, held)
        return type(self)(table, held_by_seat, stock, self.dealt, drawn, (*self.moves, move))

    def positions(self) -> list[Self]:
        """Return the hand's state before each of its moves, and after the last."""
        table = self.table
        draws = [iter(cards) for cards in self.drawn]
        gone = [next(draws[seen.seat]) for seen in table.history if seen.move == Draw()]
        start = Table.start(table.rules, table.scores, table.dealer, table.upcard)
        states = [type(self)(start, self.dealt, (*gone, *self.stock), self.dealt)]
        for move in self.moves:
            states.append(states[-1].play(move))
        return states

    @property
    def outcome(self) -> Outcome | None:
        table, showdown = self.table, self.table.showdown
        if not self.over:
            return None
        if showdown is None:
            return Outcome(None, Score(Ending.VOID))
        defender = other(showdown.knocker)
        kept = self.held[defender]
        paid = score(table.rules, showdown.shown, least_deadwood(kept, table.wrap), table.doubled)
        before = kept | mask_of(lay_off.card for lay_off in showdown.lay_offs)
        best, _ = settle(table.rules, showdown.shown, before, table.doubled)
        winner = {Ending.TIE: None, Ending.UNDERCUT: defender}.get(paid.ending, showdown.knocker)
        return Outcome(winner, paid, paid.for_knocker - best.for_knocker)


def _opened(table: Table, cards: Mask, melds: tuple[Mask, ...]) -> Table:
    shown = show(cards, melds, table.knock_limit, table.rules)
    return replace(
        table,
        phase=Phase.LAY_OFF if shown.unmelded else Phase.OVER,
        turn=other(table.turn),
        just_taken=None,
        showdown=Showdown(table.turn, shown),
    )
