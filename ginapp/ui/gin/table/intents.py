"""What only a gin player can mean: a knock, and the lay-offs after one."""

from dataclasses import replace

from PySide6.QtCore import Signal

from ginapp.controller.gin.match import TakeBack
from ginapp.engine.cards import Card
from ginapp.engine.gin.melds import arrangements_within
from ginapp.engine.gin.moves import BigGin, Knock
from ginapp.engine.gin.table import Phase
from ginapp.ui.gin.table.tableau import GinTableau, KnockDraft
from ginapp.ui.table.intents import Intents
from ginapp.wording import tr
from ginapp.wording.cards import card_name


class GinIntents(Intents):
    drafted = Signal(KnockDraft)  # a knock, which waits for approval
    _tableau: GinTableau

    def _lay_out(self, draft: KnockDraft) -> None:
        self._tableau.lay_out(draft)
        self._refresh()
        self.drafted.emit(draft)

    def go_out(self, card: Card | None = None) -> None:
        """Show a knock for the player to confirm, discarding `card` or else the best card."""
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
            self._lay_out(KnockDraft(card, choices))

    def draft_big_gin(self) -> None:
        tableau = self._tableau
        if self.allows(BigGin(tableau.arranged.melds)):
            self._lay_out(KnockDraft(None, [tableau.arranged]))

    def rearrange(self, step: int = 1) -> None:
        if draft := self._tableau.draft:
            index = (draft.index + step) % len(draft.arrangements)
            self._tableau.lay_out(replace(draft, index=index))
            self._refresh()

    def step_knock_card(self, step: int) -> None:
        draft, cards = self._tableau.draft, list(self._tableau.knock_cards())
        if draft and draft.card:
            self.go_out(cards[(cards.index(draft.card) + step) % len(cards)])

    def back_out(self) -> None:
        tableau = self._tableau
        if tableau.draft:
            tableau.lay_out(None)
        else:
            tableau.select(None)
        self._refresh()

    def put_down(self, card: Card) -> None:
        """Play a card in the default way: discard it, or else lay it off or knock with it."""
        tableau = self._tableau
        if tableau.to_play(Phase.LAY_OFF):
            if fits := tableau.lay_offs(card):
                self.play(fits[0])
            else:
                self.refuse(tr("The {card} fits none of the melds", card=card_name(card)))
        elif tableau.view.table.must_knock:
            self.go_out(card)
        else:
            super().put_down(card)

    def take_back(self, card: Card) -> None:
        self.on_move(TakeBack(card))
        self.changed.emit()

    def toggle_stock(self) -> None:
        self._tableau.toggle_stock()
        self._refresh()
