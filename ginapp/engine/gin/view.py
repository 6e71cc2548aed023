"""What one seat knows of a hand: the public table and its own cards, and nothing else."""

from dataclasses import dataclass

from ginapp.engine.cards import ALL_CARDS, Card, Mask, cards_in, mask_of
from ginapp.engine.gin.melds import (
    Arrangement,
    arrange,
    best_arrangement,
    deadwood_after_discard,
    least_deadwood,
)
from ginapp.engine.gin.moves import BigGin, Knock, LayOff, Move, Pass, Settle
from ginapp.engine.gin.showdown import open_lay_offs, show
from ginapp.engine.gin.table import Phase, Table, other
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
        return ALL_CARDS & ~(self.held | mask_of(table.discards) | table.known[other(self.seat)])

    @property
    def newest(self) -> Card | None:
        """The card that this seat has just drawn or taken, until it discards."""
        if not self.my_turn or self.table.phase is not Phase.DISCARD:
            return None
        return self.table.just_taken or self.drawn[-1]

    def discards(self) -> dict[Card, int]:
        """Each card that may be discarded now, with the least deadwood that it leaves."""
        if not self.my_turn or self.table.phase is not Phase.DISCARD:
            return {}
        barred = self.table.just_taken.bit if self.table.just_taken else 0
        return deadwood_after_discard(self.held, self.held & ~barred, self.table.wrap)

    def knock_with(self, card: Card) -> Knock:
        """A knock that shows the least deadwood. It may not be legal."""
        return Knock(card, best_arrangement(self.held & ~card.bit, self.table.wrap).melds)

    def shown_by(self, knock: Knock) -> Arrangement:
        return arrange(self.held ^ knock.card.bit, knock.melds, self.table.wrap)

    def legal_moves(self) -> list[Move]:
        """A knock is listed once for each card, not for each arrangement."""
        table = self.table
        if not self.my_turn:
            return []
        if table.showdown:
            return [*open_lay_offs(self.held, table.showdown.melds, table.wrap), Settle()]
        if table.phase is Phase.OFFER:
            return [Pass(), Take()]
        if table.phase is Phase.DRAW:
            return [Draw(), Take()] if table.may_take else [Draw()]
        left = self.discards()
        moves: list[Move] = [Discard(card) for card in left]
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
            case Knock(card, melds):
                show(self.held ^ card.bit, melds, table.knock_limit, table.rules)
            case BigGin(melds):
                show(self.held, melds, table.knock_limit, table.rules)
            case LayOff(card) if move not in self.legal_moves():
                raise IllegalMove(Illegal.DOES_NOT_FIT, card=card)
