"""What one seat knows of a hand: the public table and its own cards, and nothing else."""

from collections import Counter
from dataclasses import dataclass

from ginapp.engine.cards import Card
from ginapp.engine.continental.moves import GoOut, Move
from ginapp.engine.continental.pack import PACKS, face_of
from ginapp.engine.continental.rules import ContinentalProblem
from ginapp.engine.continental.scoring import Score, score
from ginapp.engine.continental.solver import distance
from ginapp.engine.continental.table import Phase, Seen, Table
from ginapp.engine.problems import Illegal, IllegalMove
from ginapp.engine.turns import Discard, Draw, Seat, Take


@dataclass(frozen=True, slots=True)
class View:
    seat: Seat
    table: Table
    held: tuple[Card, ...]  # in the order that they came

    @property
    def my_turn(self) -> bool:
        return self.table.turn == self.seat and self.table.phase is not Phase.OVER

    @property
    def discarding(self) -> bool:
        return self.my_turn and self.table.phase is Phase.DISCARD

    @property
    def newest(self) -> Card | None:
        """The card that this seat has just drawn or taken, until it discards."""
        return self.held[-1] if self.discarding else None

    @property
    def last_round(self) -> tuple[Seen, ...]:
        """The moves since this seat began its last completed turn, or all moves if it had none."""
        history = self.table.history
        for index in reversed(range(len(history))):
            if history[index].seat == self.seat and isinstance(history[index].move, Discard):
                return history[max(index - 1, 0) :]
        return history

    @property
    def just_reshuffled(self) -> bool:
        """Whether the discards were shuffled into a new stock within the last round of turns.

        A reshuffle leaves one discard, and each draw since adds one.
        """
        table = self.table
        draws_since = len(table.discards) - 1 + (table.phase is Phase.DISCARD)
        draws = sum(isinstance(seen.move, Draw) for seen in self.last_round)
        return bool(table.reshuffles) and draws > draws_since

    def unseen(self) -> Counter[Card]:
        """Count the copies of each card that may be in the stock or hidden in another hand."""
        seen = {*self.held, *self.table.discards, *(card for card, _ in self.table.known)}
        return Counter(face_of(card) for card in PACKS if card not in seen)

    def without(self, card: Card | None) -> tuple[Card, ...]:
        return tuple(each for each in self.held if each != card)

    def discards(self) -> dict[Card, int]:
        """Map each legal discard to the number of cards still needed to go out after it."""
        cards = self.without(self.table.just_taken) if self.discarding else ()
        return {card: distance(self.without(card)) for card in cards}

    def score_of(self, move: GoOut) -> Score:
        return score(self.without(move.card), self.table.first_turn, drew=move.card is not None)

    def ways_out(self) -> list[GoOut]:
        """List the ways in which this seat can go out now, the highest score first."""
        if not self.my_turn or distance(self.held):
            return []
        if not self.discarding:
            return [GoOut()] if self.table.first_turn else []
        ways = [GoOut(card) for card, left in self.discards().items() if not left]
        return sorted(ways, key=lambda way: -self.score_of(way).points)

    def legal_moves(self) -> list[Move]:
        if self.discarding:
            return [*map(Discard, self.without(self.table.just_taken)), *self.ways_out()]
        return [Draw(), Take(), *self.ways_out()] if self.my_turn else []

    def check(self, move: Move) -> None:
        """Raise `IllegalMove`, naming the rule, unless this seat may make the move now."""
        if not self.my_turn:
            over = self.table.phase is Phase.OVER
            raise IllegalMove(Illegal.HAND_OVER if over else Illegal.NOT_YOUR_TURN)
        match move:
            case Take() | Draw() if self.discarding:
                raise IllegalMove(Illegal.ALREADY_DREW)
            case GoOut(None) if self.discarding:
                raise IllegalMove(ContinentalProblem.DISCARD_TO_GO_OUT)
            case GoOut(None) if not self.table.first_turn:
                raise IllegalMove(ContinentalProblem.DEALT_HAND_ONLY)
            case Discard(card) | GoOut(Card() as card):
                if not self.discarding:
                    raise IllegalMove(Illegal.DRAW_FIRST)
                if card not in self.held:
                    raise IllegalMove(Illegal.NOT_HELD, card=card)
                if card == self.table.just_taken:
                    raise IllegalMove(Illegal.JUST_TAKEN)
        if isinstance(move, GoOut) and (left := distance(self.without(move.card))):
            raise IllegalMove(ContinentalProblem.NOT_OUT, count=left)
