"""The verdict on one move, over the list of all the moves that were legal."""

from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QButtonGroup, QLayout, QWidget

from ginapp.ui.gin.coach.advice_view import LightUp, choice_card, verdict_cards
from ginapp.ui.gin.coach.move_line import MoveLine
from ginapp.ui.gin.coach.ranking import Ranking
from ginapp.ui.widgets.labels import subheading
from ginapp.ui.widgets.layouts import STRETCH, Grow, Slot, column, row, scrolling
from ginapp.ui.widgets.theme import Type, px
from ginapp.wording import tr

_LINE, _LINES_IN_SIGHT = 32, 4


class RankingView(QWidget):
    """`who` made the first move shown. The reasons say "you", so `why` can leave them out."""

    def __init__(self, ranking: Ranking, light_up: LightUp, who: str, why: bool = True) -> None:
        super().__init__()
        self._ranking, self._light_up, self._who, self._why = ranking, light_up, who, why
        self._cards, self._lines = Slot(), Slot()
        self._verdict = scrolling(column(self._cards, STRETCH, gap=0))
        self._list = scrolling(column(self._lines, STRETCH, gap=0))
        self._verdict.setFixedHeight(0)
        self._group = QButtonGroup(self)
        title = subheading(tr("Every move"))
        title.setToolTip(
            tr("The winning chance that each gives up. Click one or its card, or press M.")
        )
        self.heading = row(title, STRETCH, gap=0)
        self.setLayout(column(self._verdict, 4, self.heading, Grow(self._list), gap=2))
        ranking.changed.connect(self._show)
        self._show()

    def _show(self) -> None:
        ranking = self._ranking
        self._lines.fill(len(ranking.options), self._ranked)
        if ranking.options:
            line = self._group.button(ranking.options.index(ranking.picked))
            line.setChecked(True)
            if ranking.priced:
                QTimer.singleShot(0, self, lambda: self._list.ensureWidgetVisible(line, 0, 0))
        if self.isVisible():
            self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        """The better move is explained too, where there is room."""
        ranking = self._ranking
        listed = px(_LINE * min(len(ranking.options) or _LINES_IN_SIGHT, _LINES_IN_SIGHT))
        room = self.height() - self.heading.sizeHint().height() - listed - px(10)
        for both in (ranking.picked == ranking.first, False):
            self._cards.fill((ranking.picked, both), partial(self._judgement, both))
            assert self._cards.content
            self._cards.content.ensurePolished()
            if (needed := self._cards.content.heightForWidth(self.width())) <= room:
                break
        # It never shrinks while the position stands, so that the list stays under the pointer.
        held = self._verdict.maximumHeight() * ranking.priced
        self._verdict.setFixedHeight(max(min(max(held, needed), room + listed // 3), 0))

    def _judgement(self, both: bool) -> QLayout:
        ranking, light_up, why = self._ranking, self._light_up, self._why
        picked, table = ranking.picked, ranking.table
        title = self._who if picked == ranking.first else tr("Instead")
        if both:
            return column(
                *verdict_cards(picked, ranking.best, table, light_up, title, why, Type.SMALL), gap=6
            )
        return column(choice_card(picked, table, light_up, title, why, Type.SMALL))

    def _ranked(self) -> QLayout:
        ranking, lines = self._ranking, column(gap=0)
        for place, choice in enumerate(ranking.options):
            tag = ranking.tags.get(choice.move, "")
            line = MoveLine(choice, ranking.table, partial(ranking.pick, choice), tag)
            self._group.addButton(line.button, place)
            lines.addWidget(line)
        return lines
