"""The Compare tab plays chosen moves out, and shows their figures as they come in."""

from functools import partial

from PySide6.QtCore import QLineF, QPointF, QSize
from PySide6.QtGui import QColor, QPaintEvent, QPen
from PySide6.QtWidgets import QFrame, QLayout, QWidget

from ginapp.coach.gin.play_out import Estimate, PlayOut
from ginapp.engine.gin.moves import Move
from ginapp.ui.gin.coach.marks import words_for
from ginapp.ui.gin.coach.ranking import Ranking
from ginapp.ui.gin.study.play_outs import Case, PlayOuts
from ginapp.ui.widgets import theme
from ginapp.ui.widgets.controls import Button, LineButton
from ginapp.ui.widgets.labels import aside, label, subheading
from ginapp.ui.widgets.layouts import STRETCH, Grow, Slot, column, framed, row, scrolling
from ginapp.ui.widgets.theme import Type, painting, px
from ginapp.wording import Plural, tr
from ginapp.wording.gin.coach import cost_words
from ginapp.wording.gin.study import (
    chance_estimate,
    lead_estimate,
    play_out_verdict,
    points_estimate,
)


class ErrorBar(QWidget):
    """An error bar for a move's winning chance, relative to a vertical line for the best move."""

    def __init__(self, lead: Estimate, low: float, high: float) -> None:
        super().__init__()
        self._lead, self._low, self._high = lead, low, high

    def sizeHint(self) -> QSize:
        return QSize(px(120), px(18))

    def paintEvent(self, event: QPaintEvent) -> None:
        def x(value: float) -> float:
            share = (value - self._low) / (self._high - self._low)
            return px(6) + share * (self.width() - px(12))

        lead, middle, tick = self._lead, self.height() / 2, px(4)
        left, right = x(lead.mean - lead.bar), x(lead.mean + lead.bar)
        with painting(self) as painter:
            painter.setPen(QPen(QColor(theme.LINE), px(2)))
            painter.drawLine(QLineF(0, middle, self.width(), middle))
            painter.setPen(QPen(QColor(theme.MARK), px(2)))
            painter.drawLine(QLineF(x(0), 0, x(0), self.height()))
            painter.setPen(QPen(QColor(theme.TEXT), px(2)))
            ends = [QLineF(end, middle - tick, end, middle + tick) for end in (left, right)]
            painter.drawLines([QLineF(left, middle, right, middle), *ends])
            painter.setBrush(QColor(theme.TEXT))
            painter.drawEllipse(QPointF(x(lead.mean), middle), px(3), px(3))


class PlayOutView(QWidget):
    def __init__(self, play_outs: PlayOuts, case: Case, ranking: Ranking) -> None:
        super().__init__()
        self._play_outs, self._case, self._ranking = play_outs, case, ranking
        kept = play_outs.results.get(case)
        best, second, *_ = (each.move for each in ranking.options)
        rivals = {*ranking.tags, ranking.picked.move, *(kept.moves if kept else ())} - {best}
        self._chosen = {best, *(rivals or [second])}
        self._button = Button("", self._start_or_stop, "primary")
        self._count, self._results = aside(), Slot()
        choices = [self._choice(each.move, each.cost) for each in ranking.options]
        body = column(
            self._results, 6, subheading(tr("Moves to compare")), *choices, STRETCH, gap=2
        )
        self.setLayout(column(row(self._button, Grow(self._count)), Grow(scrolling(body)), gap=8))
        play_outs.progressed.connect(self.refresh)
        self.refresh()

    def _choice(self, move: Move, cost: float) -> LineButton:
        words, tick = words_for(move, self._ranking.table), label(tone="accent", bold=True)
        tick.setFixedWidth(px(16))
        content = row(
            tick, Grow(label(words, Type.SMALL, elide=True)), aside(cost_words(cost)), gap=4
        )
        line = LineButton(content, lambda: None, words)
        line.setCheckable(True)
        line.toggled.connect(lambda on: tick.setText("✓" * on))
        line.setChecked(move in self._chosen)
        line.toggled.connect(partial(self._choose, move))
        return line

    def _choose(self, move: Move, on: bool) -> None:
        self._chosen = self._chosen | {move} if on else self._chosen - {move}
        self._play_outs.stop()
        self.refresh()

    @property
    def _moves(self) -> tuple[Move, ...]:
        """The moves chosen for simulation, in a fixed order that doesn't depend on their costs."""
        return tuple(sorted(self._chosen, key=repr))

    def start(self) -> None:
        """Start playing the chosen moves out over random deals, unless that is already done."""
        kept = self._play_outs.results.get(self._case)
        if len(self._chosen) > 1 and not (kept and kept.deals and kept.moves == self._moves):
            self._play_outs.start(self._case, self._moves)

    def _start_or_stop(self) -> None:
        if self._play_outs.running:
            self._play_outs.stop()
        else:
            self._play_outs.start(self._case, self._moves)

    def refresh(self) -> None:
        running, result = bool(self._play_outs.running), self._play_outs.results.get(self._case)
        deals = len(result.deals) if result else 0
        begun = deals and result and result.moves == self._moves
        self._button.setText(tr("Stop") if running else tr("Play more") if begun else tr("Start"))
        self._button.setEnabled(len(self._chosen) > 1)
        if len(self._chosen) < 2:
            self._count.setText(tr("Choose two or more moves."))
        elif deals:
            self._count.setText(
                tr(Plural("{count} deal played", "{count} deals played"), count=deals)
            )
        else:
            self._count.setText(tr("Shuffling…") * running)
        self._results.fill(
            (deals, running, result and result.moves), partial(self._words, result, running)
        )

    def _words(self, result: PlayOut | None, running: bool) -> QLayout:
        if not result or not result.deals:
            about = tr(
                "The Owl plays each move to the end of the hand, for both sides, over the same "
                "guesses at the hidden cards. It stops once the difference is clear."
            )
            return column(label(about, Type.SMALL, "muted", wrap=True))
        top = next(iter(self._ranking.table.discards[-1:]), None)
        verdict = label(play_out_verdict(result, top, running), Type.LEAD, bold=True, wrap=True)
        first, *others = result.ranked
        leads = {move: result.lead(move, first) for move in others}
        low = min(lead.chance.mean - lead.chance.bar for lead in leads.values()) - 1e-4
        high = max(max(lead.chance.mean + lead.chance.bar for lead in leads.values()), -low / 8)
        cards = [self._card(result, first)]
        for move, lead in leads.items():
            behind = label(lead_estimate(lead.chance), Type.SMALL, bold=True)
            behind.setToolTip(points_estimate(lead.points))
            bar = row(Grow(ErrorBar(lead.chance, low, high)), behind)
            cards.append(self._card(result, move, aside(tr("Behind the best by")), bar))
        note = label(
            tr("± is how far the luck of these deals may have moved a figure."),
            Type.SMALL,
            "muted",
            wrap=True,
        )
        guess = [label(self._ranking.status or "", Type.SMALL, "muted", wrap=True)]
        return column(*guess * bool(self._case.they_have), verdict, *cards, note, gap=6)

    def _card(self, result: PlayOut, move: Move, *more: QWidget | QLayout) -> QFrame:
        points, chance = result.figures(move)
        figures = row(
            label(points_estimate(points), Type.SMALL),
            STRETCH,
            label(chance_estimate(chance), Type.SMALL),
            gap=4,
        )
        name = label(words_for(move, self._ranking.table), bold=True, elide=True)
        return framed(column(name, figures, *more, gap=3, margin=9))
