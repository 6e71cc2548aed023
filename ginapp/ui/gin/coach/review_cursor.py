"""Where the player stands in a reviewed game, and what may be shown there."""

from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from ginapp.coach.gin.grades import Grade
from ginapp.coach.gin.review import Decision
from ginapp.controller.gin.snapshot import snapshot_of
from ginapp.engine.cards import Card
from ginapp.engine.gin.moves import Move
from ginapp.engine.gin.table import SEATS, Phase
from ginapp.ui.gin.coach.analysis import Analysis, Position
from ginapp.ui.gin.coach.ranking import Ranking
from ginapp.ui.table.geometry import Spot
from ginapp.wording import tr
from ginapp.wording.gin.play import opponent_name


class ReviewCursor(QObject):
    """A position is the one before its move is made."""

    moved = Signal()
    hidden_changed = Signal(bool)
    picked = Signal()  # another of its moves, or the ranking of them has come

    def __init__(self, analysis: Analysis, position: Position, hidden: bool) -> None:
        super().__init__()
        self.analysis, self.hidden = analysis, hidden  # the opponent's cards
        analysis.advised.connect(self._rank)
        self.go_to(position)

    def go_to(self, position: Position) -> None:
        self.position, record = position, self.analysis.record
        self.game = record.game.rewound(*position)
        self.snapshot = snapshot_of(replace(record, game=self.game), record.owner, not self.hidden)
        self.ranking: Ranking | None = None
        if (decision := self.analysis.decision_at(position)) and not self.secret:
            played = decision.made, tr("played")
            self.ranking = Ranking(self.game.hand.table, decision.best, played)
            self._rank()
            self.ranking.changed.connect(self.picked)
        self.analysis.ask_for_advice(position)
        self.moved.emit()

    def _rank(self) -> None:
        advice = self.analysis.advice.get(self.position)
        if advice and self.ranking and not self.ranking.options:
            self.ranking.complete(advice.options)

    def toggle_hidden(self) -> None:
        self.hidden ^= True
        self.hidden_changed.emit(self.hidden)
        self.go_to(self.position)

    def step(self, steps: int) -> None:
        positions = self.analysis.positions
        place = min(max(positions.index(self.position) + steps, 0), len(positions) - 1)
        self.go_to(positions[place])

    def step_hand(self, steps: int) -> None:
        self.go_to((min(max(self.position[0] + steps, 0), self.analysis.total - 1), 0))

    @property
    def next_move(self) -> Move | None:
        number, index = self.position
        return next(iter(self.analysis.record.game.hands[number].moves[index:]), None)

    @property
    def mine(self) -> bool:
        return self.snapshot.view.my_turn

    @property
    def mover(self) -> str:
        return tr("You") if self.mine else opponent_name(self.snapshot)

    @property
    def secret(self) -> bool:
        """Whether the next move comes from cards that are hidden."""
        return self.snapshot.their_cards is None and not self.mine

    @property
    def fault(self) -> Decision | None:
        """The reviewed player's, if the next move is one."""
        decision = self.analysis.decision_at(self.position)
        return decision if self.mine and decision and decision.grade >= Grade.INACCURACY else None

    def where_to_play(self, target: Card | Spot) -> Position | None:
        """The nearest choice about a card in sight or a pile, where this position has none.

        For a pile it is this turn's draw. For a card in a hand, it is its holder's next discard,
        or else the last.
        """
        (number, index), hand = self.position, self.game.hand
        if not isinstance(target, Card) or not target.bit & sum(hand.held):
            drew = hand.table.phase is Phase.DISCARD and not self.secret
            offered = drew and target in (Spot.STOCK, hand.table.history[-1].face_up)
            return (number, index - 1) if offered else None
        holder = next(seat for seat in SEATS if hand.held[seat] & target.bit)
        if self.hidden and holder != self.snapshot.view.seat:
            return None
        states = self.analysis.record.game.hands[number].positions()[:-1]
        places = [
            place for place, state in enumerate(states) if target in state.view(holder).discards()
        ]
        place = next((place for place in places if place >= index), max(places, default=None))
        return None if place is None else (number, place)
