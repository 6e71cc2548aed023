"""Starting a game from a deal code."""

from collections.abc import Callable, Mapping
from contextlib import suppress

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLayout, QLineEdit

from ginapp.engine.logged import AnyDeal
from ginapp.engine.problems import InvalidInput
from ginapp.store.settings import GameName
from ginapp.ui.controls import Button
from ginapp.ui.labels import label
from ginapp.ui.layouts import restyle
from ginapp.ui.screens.sheet import Sheet
from ginapp.wording import tr
from ginapp.wording.problems import explain


class DealCodeSheet(Sheet):
    """It takes either game's code, though it expects that of `game`."""

    entered = Signal(object, object)  # the game and the deal
    panel_width = 560

    def __init__(
        self, game: GameName, readers: Mapping[GameName, Callable[[str], AnyDeal]]
    ) -> None:
        super().__init__()
        self._game, self._readers = game, readers
        self._typed = ""

    def content(self) -> QLayout:
        groups = 7 if self._game is GameName.GIN else 8
        self.field = QLineEdit(self._typed, placeholderText="-".join(["XXXX"] * groups))
        self.field.setAccessibleName(tr("Deal code"))
        self.field.textChanged.connect(lambda: self._read())
        self.field.returnPressed.connect(self._deal)
        self.verdict = label(" ", tone="muted", wrap=True)
        self.first_focus = self.field
        about = tr(
            "Every hand shows a fingerprint before play and its deal code afterwards. "
            "The code deals the same cards with the same fingerprint, "
            "which proves that nothing was changed while you played."
        )
        buttons = Button(tr("Cancel"), self.dismiss), Button(tr("Deal"), self._deal, "primary")
        parts = label(about, tone="muted", wrap=True), self.field, self.verdict
        return self.page(tr("Play a deal from its code"), *parts, buttons=buttons)

    def _parse(self, text: str) -> tuple[GameName, AnyDeal]:
        for game, read in self._readers.items():
            if game is not self._game:
                with suppress(InvalidInput):
                    return game, read(text)
        return self._game, self._readers[self._game](text)

    def _read(self, insist: bool = False) -> tuple[GameName, AnyDeal] | None:
        self._typed = self.field.text()
        try:
            game, deal = self._parse(self._typed)
        except InvalidInput as problem:
            self.verdict.setText(explain(problem))
            restyle(self.verdict, "tone", "alert" if insist else "muted")
            return None
        verdict = tr("Fingerprint {fingerprint}", fingerprint=deal.fingerprint)
        if game is not self._game:
            kind = tr("A gin deal") if game is GameName.GIN else tr("A Continental deal")
            verdict = f"{kind} · {verdict}"
        self.verdict.setText(verdict)
        restyle(self.verdict, "tone", "accent")
        return game, deal

    def _deal(self) -> None:
        if found := self._read(insist=True):
            self.entered.emit(*found)
