"""One move in a ranked list."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from ginapp.coach.gin.advice import Choice
from ginapp.coach.gin.grades import Grade
from ginapp.engine.gin.table import Table
from ginapp.ui.gin.coach.marks import words_for
from ginapp.ui.gin.coach.outcomes import OutcomeBar, outcome_figures, outcome_words
from ginapp.ui.widgets.controls import LineButton
from ginapp.ui.widgets.labels import Tone, label
from ginapp.ui.widgets.layouts import STRETCH, column, discard_widget, framed, row, scroll_to
from ginapp.ui.widgets.theme import Type, px
from ginapp.wording import tr
from ginapp.wording.gin.coach import cost_words


def tone_of(grade: Grade) -> Tone:
    return "fault" if grade >= Grade.INACCURACY else "accent" if grade is Grade.BEST else "muted"


def price_words(choice: Choice) -> str:
    return tr("best") if choice.grade is Grade.BEST else cost_words(choice.cost)


class MoveLine(QWidget):
    """Its price over a bar of its outcomes. A click opens their figures, below any `why`."""

    def __init__(
        self,
        choice: Choice,
        table: Table,
        pick: Callable[[], object] = lambda: None,
        tag: str = "",
        why: Callable[[], Sequence[QWidget]] = tuple,
    ) -> None:
        super().__init__()
        self._forecast, self._why = choice.forecast, why
        self._figures: QWidget | None = None
        words, price = words_for(choice.move, table), price_words(choice)
        top = row(
            label(words, Type.SMALL, elide=True),
            label(tag, Type.SMALL, "accent"),
            STRETCH,
            label(price, Type.SMALL, tone_of(choice.grade)),
            gap=5,
        )
        content = column(top, OutcomeBar(choice.forecast.outcomes), 1, gap=2)
        self.button = LineButton(content, pick, f"{words}, {price}")
        self.button.setCheckable(True)
        self.button.setToolTip(outcome_words(choice.forecast))
        self.button.setAccessibleDescription(self.button.toolTip())
        self.button.clicked.connect(lambda: self._show_figures(not self._figures))
        self.button.toggled.connect(lambda: self._show_figures(False))
        self._lines = column(self.button, gap=0)
        self.setLayout(self._lines)

    def _show_figures(self, shown: bool) -> None:
        if self._figures:
            discard_widget(self._figures)
            self._figures = None
        if shown:
            figures = column(*self._why(), outcome_figures(self._forecast), gap=5)
            figures.setContentsMargins(px(8), px(4), px(8), px(8))
            self._figures = framed(figures, "")
            self._lines.addWidget(self._figures)
            self._figures.show()
            QTimer.singleShot(0, self, partial(scroll_to, self))
