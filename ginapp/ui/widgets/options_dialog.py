"""A question with several answers."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtWidgets import QLayout

from ginapp.ui.widgets.controls import Button
from ginapp.ui.widgets.dialog import Dialog
from ginapp.ui.widgets.labels import label


class OptionsDialog(Dialog):
    """A dialog with a button for each option, and one that cancels.

    The `default` option comes last and has the focus; without one, cancelling does.
    """

    panel_width = 600

    def __init__(
        self,
        title: str,
        text: str,
        options: Mapping[str, Callable[[], object]],
        decline: str,
        default: str = "",
    ) -> None:
        super().__init__()
        self._title, self._text, self._default = title, text, default or decline
        self._options, self._decline = options, decline

    def content(self) -> QLayout:
        answers: dict[str, Callable[[], object]] = {
            text: partial(self._choose, do) for text, do in self._options.items()
        }
        answers[self._decline] = self.cancel
        default = Button(self._default, answers.pop(self._default), "primary")
        buttons = [*(Button(text, do) for text, do in answers.items()), default]
        return self.page(self._title, label(self._text, wrap=True), buttons=buttons)

    def _choose(self, do: Callable[[], object]) -> None:
        do()
        self.dismiss()
