"""What the player means, whether it was said by a drag, a click or a key."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer, Signal

from ginapp.engine.cards import Card
from ginapp.engine.problems import IllegalMove
from ginapp.engine.turns import Discard
from ginapp.store.settings import Sorting
from ginapp.ui.table.tableau import Tableau
from ginapp.wording import tr
from ginapp.wording.problems import explain

_REFUSAL_SHOWN = 3500  # milliseconds


class Intents(QObject):
    """Turns the player's input into moves. The seat's view says which are legal."""

    changed = Signal()  # the tableau needs showing again
    carry_on = Signal()  # from a finished hand
    sorting_chosen = Signal(Sorting)
    reordered = Signal()

    def __init__(self, parent: QObject, tableau: Tableau) -> None:
        super().__init__(parent)
        self._tableau = tableau
        self.on_move: Callable[[object], None] = lambda _: None  # given each legal move
        self.refusal = ""
        self._refusal_timer = QTimer(self, singleShot=True, interval=_REFUSAL_SHOWN)
        self._refusal_timer.timeout.connect(self._refresh)

    def refuse(self, reason: str) -> None:
        self.refusal = reason
        self._tableau.expect_at(None)
        self._refusal_timer.start()
        self.changed.emit()

    def _refresh(self) -> None:
        self.refusal = ""
        self.changed.emit()

    def allows(self, move: object) -> bool:
        """Return whether a move is legal, and if not, show the player why."""
        try:
            self._tableau.view.check(move)
        except IllegalMove as problem:
            self.refuse(explain(problem))
            return False
        return True

    def play(self, move: object) -> None:
        if self._tableau.in_play and self.allows(move):
            self.refusal = ""
            self.on_move(move)
            self.changed.emit()

    def select(self, card: Card | None) -> None:
        self._tableau.select(card)
        self._refresh()

    def step_selection(self, step: int) -> None:
        tableau = self._tableau
        order = tableau.order
        if tableau.selected:
            self.select(order[(order.index(tableau.selected) + step) % len(order)])
        else:
            self.select(tableau.view.newest or order[0 if step > 0 else -1])

    def move_card(self, card: Card, index: int) -> None:
        """Move a card to this index in the hand, and turn automatic sorting off."""
        tableau = self._tableau
        if tableau.order.index(card) != index:
            others = [each for each in tableau.order if each != card]
            tableau.arrange([*others[:index], card, *others[index:]])
            self.sort(Sorting.MINE)
            self.reordered.emit()
        else:
            self._refresh()

    def nudge(self, step: int) -> None:
        tableau = self._tableau
        if card := tableau.selected:
            index = tableau.order.index(card) + step
            self.move_card(card, min(max(index, 0), len(tableau.order) - 1))

    def sort(self, sorting: Sorting) -> None:
        is_new = sorting is not self._tableau.sorting
        self._tableau.sort(sorting)
        if is_new:
            self.sorting_chosen.emit(sorting)
            self.reordered.emit()
        self._refresh()

    def leave_hand(self) -> None:
        """Note that the pointer has left the hand, so that its cards may be sorted again."""
        if self._tableau.pointer_in_hand or self._tableau.hovered:
            self._tableau.point_away()
            self.changed.emit()

    def go_out(self, card: Card | None = None) -> None:
        """End the hand by throwing this card, or else the best one."""
        raise NotImplementedError

    def back_out(self) -> None:
        self.select(None)

    def put_down(self, card: Card) -> None:
        """Play a card in the default way, which is to discard it."""
        self.play(Discard(card))

    def ask_for_a_card(self) -> None:
        self.refuse(tr("First choose a card from your hand"))
