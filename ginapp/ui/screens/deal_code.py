"""Starting a game from a deal code."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLayout, QLineEdit

from ginapp.engine.deals import Deal
from ginapp.engine.logged import AnyDeal
from ginapp.engine.problems import InvalidInput
from ginapp.ui.screens.sheet import Sheet
from ginapp.ui.widgets import Button, label, restyle
from ginapp.wording import tr
from ginapp.wording.problems import explain


class DealCodeSheet(Sheet):
    entered = Signal(object)
    panel_width = 560

    def __init__(self, parse: Callable[[str], AnyDeal] = Deal.from_code, groups: int = 7) -> None:
        super().__init__()
        self._parse, self._groups = parse, groups
        self._typed = ""

    def content(self) -> QLayout:
        self.field = QLineEdit(self._typed, placeholderText="-".join(["XXXX"] * self._groups))
        self.field.setAccessibleName(tr("Deal code"))
        self.field.textChanged.connect(lambda: self._read())
        self.field.returnPressed.connect(self._deal)
        self.verdict = label(" ", tone="muted")
        self.first_focus = self.field
        about = tr(
            "Every hand shows a fingerprint before play and its deal code afterwards. "
            "The code deals the same cards with the same fingerprint, "
            "which proves that nothing was changed while you played."
        )
        buttons = Button(tr("Cancel"), self.dismiss), Button(tr("Deal"), self._deal, "primary")
        parts = label(about, tone="muted", wrap=True), self.field, self.verdict
        return self.page(tr("Play a deal from its code"), *parts, buttons=buttons)

    def _read(self, insist: bool = False) -> AnyDeal | None:
        self._typed = self.field.text()
        try:
            deal = self._parse(self._typed)
        except InvalidInput as problem:
            self.verdict.setText(explain(problem))
            restyle(self.verdict, "tone", "alert" if insist else "muted")
            return None
        self.verdict.setText(tr("Fingerprint {fingerprint}", fingerprint=deal.fingerprint))
        restyle(self.verdict, "tone", "accent")
        return deal

    def _deal(self) -> None:
        if deal := self._read(insist=True):
            self.entered.emit(deal)
