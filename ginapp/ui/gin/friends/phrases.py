"""The few things that can be said across the table."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QLayout

from ginapp.ui.widgets.controls import Button
from ginapp.ui.widgets.dialog import Dialog
from ginapp.ui.widgets.layouts import grid_layout
from ginapp.wording import tr
from ginapp.wording.gin.friends import PHRASES


class PhraseDialog(Dialog):
    panel_width = 400

    def __init__(self, name: str, say: Callable[[str], object]) -> None:
        super().__init__()
        self._name, self._say = name, say

    def content(self) -> QLayout:
        grid = grid_layout(8, 8)
        for place, (key, text) in enumerate(PHRASES.items()):
            button = Button(tr(text), partial(self._choose, key))
            self.first_focus = self.first_focus or button
            grid.addWidget(button, *divmod(place, 2))
        return self.page(tr("Say to {name}", name=self._name), grid)

    def _choose(self, key: str) -> None:
        self.dismiss()
        self._say(key)
