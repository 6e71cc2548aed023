"""A question with several answers."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtWidgets import QLayout

from ginapp.ui.widgets.controls import Button
from ginapp.ui.widgets.dialog import Dialog
from ginapp.ui.widgets.labels import label


class OptionsDialog(Dialog):
    """A dialog with a button for each option. The last button cancels, and has the focus."""

    panel_width = 600

    def __init__(
        self, title: str, text: str, options: Mapping[str, Callable[[], object]], decline: str
    ) -> None:
        super().__init__()
        self._title, self._text, self._options, self._decline = title, text, options, decline

    def content(self) -> QLayout:
        buttons = [Button(text, partial(self._choose, do)) for text, do in self._options.items()]
        buttons.append(Button(self._decline, self.cancel, "primary"))
        return self.page(self._title, label(self._text, wrap=True), buttons=buttons)

    def _choose(self, do: Callable[[], object]) -> None:
        do()
        self.dismiss()
