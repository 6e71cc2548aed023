"""What the player means, whether it was said by a drag, a click or a key."""

from PySide6.QtCore import QObject, QTimer, Signal

from ginapp.engine.cards import Card
from ginapp.engine.melds import arrangements_within
from ginapp.engine.moves import BigGin, Discard, Knock, Move
from ginapp.engine.problems import IllegalMove
from ginapp.engine.table import Phase
from ginapp.store.settings import Sorting
from ginapp.ui.table.tableau import KnockDraft, Tableau
from ginapp.wording import tr
from ginapp.wording.cards import card_name
from ginapp.wording.problems import explain

_REFUSAL_SHOWN = 3500  # milliseconds


class Intents(QObject):
    """It decides no rule: the seat's view says what is legal, and why not."""

    changed = Signal()  # the tableau needs showing again
    played = Signal(object)
    carry_on = Signal()  # from a finished hand
    sorting_chosen = Signal(object)
    reordered = Signal()

    def __init__(self, parent: QObject, tableau: Tableau) -> None:
        super().__init__(parent)
        self._tableau = tableau
        self.refusal = ""
        self._refusal_timer = QTimer(self, singleShot=True, interval=_REFUSAL_SHOWN)
        self._refusal_timer.timeout.connect(self._refresh)

    def refuse(self, reason: str) -> None:
        self.refusal = reason
        self._tableau.landing = None
        self._refusal_timer.start()
        self.changed.emit()

    def _refresh(self) -> None:
        self.refusal = ""
        self.changed.emit()

    def allows(self, move: Move) -> bool:
        """Says why not, where it doesn't."""
        try:
            self._tableau.view.check(move)
        except IllegalMove as problem:
            self.refuse(explain(problem))
            return False
        return True

    def play(self, move: Move) -> None:
        if self._tableau.in_play and self.allows(move):
            self.refusal = ""
            self.played.emit(move)
            self.changed.emit()

    def select(self, card: Card | None) -> None:
        self._tableau.selected = card
        self._refresh()

    def step_selection(self, step: int) -> None:
        tableau = self._tableau
        order = tableau.order
        if tableau.selected:
            self.select(order[(order.index(tableau.selected) + step) % len(order)])
        else:
            self.select(tableau.view.newest or order[0 if step > 0 else -1])

    def move_card(self, card: Card, index: int) -> None:
        """Placing a card by hand means that the player wants their own order."""
        tableau = self._tableau
        if tableau.order.index(card) != index:
            tableau.order.remove(card)
            tableau.order.insert(index, card)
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
        tableau = self._tableau
        is_new, tableau.sorting = sorting is not tableau.sorting, sorting
        tableau.tidy()
        if is_new:
            self.sorting_chosen.emit(sorting)
            self.reordered.emit()
        self._refresh()

    def leave_hand(self) -> None:
        """The pointer has gone, so the cards may move again."""
        if self._tableau.pointer_in_hand:
            self._tableau.pointer_in_hand = False
            self._tableau.tidy()
            self.changed.emit()

    def draft_knock(self, card: Card | None = None) -> None:
        """Lay out a knock with this card, or else with the one that leaves least."""
        tableau = self._tableau
        view, hinted = tableau.view, tableau.preferred
        if card is None and isinstance(hinted, Knock):
            card = hinted.card
        if card is None:
            left = view.discards()
            card = min(left or tableau.order, key=lambda c: (left.get(c), c != tableau.selected))
            if left.get(card, 0) > view.table.knock_limit:
                text = tr("No knock yet: your best discard leaves {count}", count=left[card])
                self.refuse(text)
                return
        if self.allows(view.knock_with(card)):
            table = view.table
            choices = arrangements_within(view.held ^ card.bit, table.knock_limit, table.wrap)
            if isinstance(hinted, Knock):
                choices.sort(key=lambda shown: set(shown.melds) != set(hinted.melds))
            tableau.draft = KnockDraft(card, choices)
            self._refresh()

    def draft_big_gin(self) -> None:
        tableau = self._tableau
        if self.allows(BigGin(tableau.arranged.melds)):
            tableau.draft = KnockDraft(None, [tableau.arranged])
            self._refresh()

    def rearrange(self, step: int = 1) -> None:
        if draft := self._tableau.draft:
            draft.index = (draft.index + step) % len(draft.arrangements)
            self._refresh()

    def step_knock_card(self, step: int) -> None:
        draft, cards = self._tableau.draft, list(self._tableau.knock_cards())
        if draft and draft.card:
            self.draft_knock(cards[(cards.index(draft.card) + step) % len(cards)])

    def back_out(self) -> None:
        tableau = self._tableau
        if tableau.draft:
            tableau.draft = None
        else:
            tableau.selected = None
        self._refresh()

    def put_down(self, card: Card) -> None:
        """The obvious thing to do with a card: lay it off after a knock, or else discard it."""
        tableau = self._tableau
        if tableau.to_play(Phase.LAY_OFF):
            if fits := tableau.lay_offs(card):
                self.play(fits[0])
            else:
                self.refuse(tr("The {card} fits none of the melds", card=card_name(card)))
        else:
            self.play(Discard(card))

    def ask_for_a_card(self) -> None:
        self.refuse(tr("First choose a card from your hand"))

    def toggle_stock(self) -> None:
        self._tableau.stock_shown ^= True
        self._refresh()
