"""What one seat knows of a hand: the public table and its own cards, and nothing else."""

from dataclasses import dataclass, replace
from typing import Self

from ginapp.engine.cards import ALL_CARDS, Card, Mask, cards_in
from ginapp.engine.gin.melds import (
    Arrangement,
    arrange,
    best_arrangement,
    deadwood_after_discard,
    least_deadwood,
)
from ginapp.engine.gin.moves import BigGin, Knock, LayOff, Move, Pass, Settle
from ginapp.engine.gin.rules import HAND_SIZE
from ginapp.engine.gin.showdown import open_lay_offs, show
from ginapp.engine.gin.table import BadLastTurn, Phase, Table, other
from ginapp.engine.problems import Illegal, IllegalMove
from ginapp.engine.turns import Discard, Draw, Seat, Take


@dataclass(frozen=True, slots=True)
class View:
    seat: Seat
    table: Table
    held: Mask
    dealt: Mask
    drawn: tuple[Card, ...] = ()  # this seat's cards from the stock, in order

    @property
    def my_turn(self) -> bool:
        return self.table.turn == self.seat and self.table.phase is not Phase.OVER

    @property
    def unseen(self) -> Mask:
        """The cards that may be in the stock or hidden in the other hand."""
        table = self.table
        return ALL_CARDS & ~(self.held | table.face_up | table.known[other(self.seat)])

    @property
    def forgotten(self) -> int:
        """How many discards are unknown. Only a position entered by the user can have any."""
        table = self.table
        theirs = HAND_SIZE + (table.phase is Phase.DISCARD and table.turn != self.seat)
        hidden = theirs - table.known[other(self.seat)].bit_count()
        return self.unseen.bit_count() - table.stock_size - hidden

    @property
    def newest(self) -> Card | None:
        """The card that this seat has just drawn or taken, until it discards."""
        if not self.my_turn or self.table.phase is not Phase.DISCARD:
            return None
        return self.table.just_taken or next(reversed(self.drawn), None)

    @property
    def may_take(self) -> bool:
        table = self.table
        if not self.my_turn or not table.may_take:
            return False
        return not table.last_offer or bool(self.after_taking().discards())

    def after_taking(self) -> Self:
        held = self.held | self.table.discards[-1].bit
        return replace(self, table=self.table.after(Take()), held=held)

    def discards(self) -> dict[Card, int]:
        """Map each card that may be discarded or knocked with to the least deadwood left."""
        table = self.table
        if not self.my_turn or table.phase is not Phase.DISCARD:
            return {}
        barred = table.just_taken.bit if table.just_taken else 0
        left = deadwood_after_discard(self.held, self.held & ~barred, table.wrap)
        if table.must_knock:
            return {card: count for card, count in left.items() if count <= table.knock_limit}
        return left

    def knock_with(self, card: Card) -> Knock:
        """Return the knock with this card that shows the least deadwood, legal or not."""
        return Knock(card, best_arrangement(self.held & ~card.bit, self.table.wrap).melds)

    def shown_by(self, knock: Knock) -> Arrangement:
        return arrange(self.held ^ knock.card.bit, knock.melds, self.table.wrap)

    def legal_moves(self) -> list[Move]:
        """List the legal moves, with one knock for each card rather than for each arrangement."""
        table = self.table
        if not self.my_turn:
            return []
        if table.showdown:
            return [*open_lay_offs(self.held, table.showdown.melds, table.wrap), Settle()]
        if table.phase is Phase.OFFER:
            return [Pass(), Take()] if self.may_take else [Pass()]
        if table.phase is Phase.DRAW:
            return [Draw(), Take()] if table.may_take else [Draw()]
        left = self.discards()
        moves: list[Move] = [] if table.must_knock else [Discard(card) for card in left]
        moves += [self.knock_with(card) for card in left if left[card] <= table.knock_limit]
        if table.rules.big_gin_bonus is not None and not least_deadwood(self.held, table.wrap):
            moves.append(BigGin(best_arrangement(self.held, table.wrap).melds))
        return moves

    def check(self, move: Move) -> None:
        """Raise `IllegalMove`, naming the rule, unless this seat may make the move now."""
        table = self.table
        if table.turn != self.seat and table.phase is not Phase.OVER:
            raise IllegalMove(Illegal.NOT_YOUR_TURN)
        table.check(move)
        if isinstance(move, Discard | Knock | LayOff) and move.card not in cards_in(self.held):
            raise IllegalMove(Illegal.NOT_HELD, card=move.card)
        match move:
            case Take() if not self.may_take:
                raise IllegalMove(BadLastTurn.ONLY_TO_KNOCK)
            case Knock(card, melds):
                show(self.held ^ card.bit, melds, table.knock_limit, table.rules)
            case BigGin(melds):
                show(self.held, melds, table.knock_limit, table.rules)
            case LayOff(card) if move not in self.legal_moves():
                raise IllegalMove(Illegal.DOES_NOT_FIT, card=card)
