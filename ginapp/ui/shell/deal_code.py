"""Starting a game from a deal code."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from PySide6.QtWidgets import QLayout, QLineEdit

from ginapp.engine.logged import AnyDeal
from ginapp.engine.problems import InvalidInput
from ginapp.ui.launch.launcher import Launcher
from ginapp.ui.widgets.controls import Button
from ginapp.ui.widgets.dialog import Dialog
from ginapp.ui.widgets.labels import label
from ginapp.ui.widgets.layouts import restyle
from ginapp.wording import tr
from ginapp.wording.problems import explain

AnyLauncher = Launcher[Any, Any]


class DealCodeDialog(Dialog):
    panel_width = 560

    def __init__(self, expected: AnyLauncher, others: Sequence[AnyLauncher]) -> None:
        """Ask for a deal code for the `expected` card game, but accept one for the `others` too."""
        super().__init__()
        self._expected, self._others = expected, others
        self._typed = ""

    def content(self) -> QLayout:
        groups = self._expected.code_groups
        self.field = QLineEdit(self._typed, placeholderText="-".join(["XXXX"] * groups))
        self.field.setAccessibleName(tr("Deal code"))
        self.field.textChanged.connect(lambda: self._read())
        self.field.returnPressed.connect(self._deal)
        self.verdict = label(" ", tone="muted", wrap=True)
        self.first_focus = self.field
        about = tr(
            "After each hand, Fair deal shows its code. Enter one here, yours or a friend's, to "
            "play those cards. The fingerprint is the one shown before play, "
            "so nothing was changed."
        )
        buttons = Button(tr("Cancel"), self.dismiss), Button(tr("Deal"), self._deal, "primary")
        parts = label(about, tone="muted", wrap=True), self.field, self.verdict
        return self.page(tr("Play a deal from its code"), *parts, buttons=buttons)

    def _parse(self, text: str) -> tuple[AnyLauncher, AnyDeal]:
        for game in self._others:
            with suppress(InvalidInput):
                return game, game.read_code(text)
        return self._expected, self._expected.read_code(text)

    def _read(self, insist: bool = False) -> tuple[AnyLauncher, AnyDeal] | None:
        self._typed = self.field.text()
        try:
            game, deal = self._parse(self._typed)
        except InvalidInput as problem:
            self.verdict.setText(explain(problem))
            restyle(self.verdict, "tone", "alert" if insist else "muted")
            return None
        verdict = tr("Fingerprint {fingerprint}", fingerprint=deal.fingerprint)
        if game is not self._expected:
            verdict = f"{tr(game.deal_words)} · {verdict}"
        self.verdict.setText(verdict)
        restyle(self.verdict, "tone", "accent")
        return game, deal

    def _deal(self) -> None:
        if found := self._read(insist=True):
            game, deal = found
            game.new_game(deal)
