"""What a move leads to: at a glance as a bar, and in figures."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QLayout, QWidget

from ginapp.players.gin.forecast import Forecast, Outcomes
from ginapp.ui.widgets.labels import aside, label
from ginapp.ui.widgets.layouts import STRETCH, column, grid_layout, row
from ginapp.ui.widgets.theme import Type, painting, px
from ginapp.wording import tr
from ginapp.wording.gin.coach import signed_tenths

_MINE, _NOBODY, _THEIRS = "#3FB389", "#7C8583", "#D4695C"


def paint_outcomes(painter: QPainter, bar: QRectF, outcomes: Outcomes) -> None:
    """Paint a bar of a hand's outcomes: my wins from the left, my losses from the right.

    A notch marks the middle.
    """
    outline, left = QPainterPath(), 0.0
    outline.addRoundedRect(bar, bar.height() / 2, bar.height() / 2)
    painter.save()
    painter.setClipPath(outline, Qt.ClipOperation.IntersectClip)
    shares = {_MINE: outcomes.win, _NOBODY: outcomes.no_score, _THEIRS: outcomes.loss}
    for colour, chance in shares.items():
        painter.fillRect(bar.adjusted(round(left), 0, 0, 0), QColor(colour))
        left += chance * bar.width()
    painter.fillRect(
        QRectF(round(bar.center().x()), bar.top(), 1, bar.height()), QColor(0, 0, 0, 170)
    )
    painter.restore()


class _Swatch(QWidget):
    def __init__(self, colour: str) -> None:
        super().__init__()
        self._colour = QColor(colour)
        self.setFixedSize(px(7), px(7))

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(self._colour)
            painter.drawEllipse(self.rect())


def bar_key() -> QLayout:
    """Build the legend that says which end of a bar of outcomes is which player's."""
    mine, theirs = _Swatch(_MINE), _Swatch(_THEIRS)
    you, they = (
        label(text, Type.SMALL, "muted", elide=True)
        for text in (tr("You win the hand"), tr("They do"))
    )
    return row(8, mine, you, STRETCH, they, theirs, 8, gap=4)


def outcome_words(forecast: Forecast) -> str:
    return tr(
        "Wins the hand {win:.0%}, loses it {loss:.0%}, {points} points on average",
        win=forecast.outcomes.win,
        loss=forecast.outcomes.loss,
        points=signed_tenths(forecast.points),
    )


def outcome_figures(forecast: Forecast) -> QLayout:
    """Build the table of each player's chances of winning the hand in each way."""
    grid, outcomes = grid_layout(6, 1), forecast.outcomes
    grid.addWidget(aside(tr("You")), 0, 1)
    grid.addWidget(aside(tr("They")), 0, 2)
    lines = {
        tr("Gin"): ("gin", "their_gin"),
        tr("Knock"): ("knock", "their_knock"),
        tr("Undercut"): ("undercut", "undercut_by_them"),
        tr("No score"): ("no_score",),
    }
    for line, (title, names) in enumerate(lines.items(), 1):
        grid.addWidget(aside(title), line, 0)
        for place, name in enumerate(names, 1):
            grid.addWidget(label(f"{getattr(outcomes, name):.0%}", Type.SMALL), line, place)
    notes = [tr("{points} points on average", points=signed_tenths(forecast.points))]
    if forecast.taken is not None:
        notes.append(tr("Picked up {chance:.0%} of the time", chance=forecast.taken))
    return column(grid, 2, *(label(note, Type.SMALL, wrap=True) for note in notes), gap=1)
