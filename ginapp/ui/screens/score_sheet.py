"""The running score sheet: the race to the target, and a line for each hand."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from ginapp.controller.events import Snapshot
from ginapp.engine.table import other
from ginapp.ui import theme
from ginapp.ui.theme import LEFT, RIGHT, Type, px, write
from ginapp.wording import tr
from ginapp.wording.play import ending_name, opponent_name

_LINE = 25


class _Painted(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._snapshot: Snapshot | None = None
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def show_snapshot(self, snapshot: Snapshot) -> None:
        if self._snapshot is None or self._snapshot.sheet is not snapshot.sheet:
            self._snapshot = snapshot
            self.updateGeometry()
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._snapshot:
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                self.paint(painter, self._snapshot)

    def paint(self, painter: QPainter, snapshot: Snapshot) -> None:
        raise NotImplementedError


class Race(_Painted):
    """Both totals, each with a bar that fills toward the target."""

    def sizeHint(self) -> QSize:
        return QSize(px(200), px(96))

    def paint(self, painter: QPainter, snapshot: Snapshot) -> None:
        seat, sheet = snapshot.view.seat, snapshot.sheet
        players = (
            (seat, tr("You"), theme.ACCENT),
            (other(seat), opponent_name(snapshot), theme.MUTED),
        )
        for place, (who, name, colour) in enumerate(players):
            points = sheet.scores[who]
            line = QRectF(0, place * px(48), self.width(), px(30))
            write(painter, line, name, Type.BODY, theme.TEXT, True, LEFT)
            write(painter, line, str(points), Type.HEADING, theme.TEXT, True, RIGHT)
            painter.setPen(Qt.PenStyle.NoPen)
            for fill, share in ((theme.RAISED, 1.0), (colour, min(points / sheet.rules.target, 1))):
                painter.setBrush(QColor(fill))
                bar = QRectF(0, line.bottom() + px(1), self.width() * share, px(6))
                painter.drawRoundedRect(bar, px(3), px(3))


class HandLines(_Painted):
    """A click on a line opens that hand."""

    def __init__(self, review: Callable[[int], None]) -> None:
        super().__init__()
        self._review = review
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setToolTip(tr("Click a hand for its review and its deal code"))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        number = int(event.position().y()) // px(_LINE) - 1
        if self._snapshot and 0 <= number < len(self._snapshot.sheet.entries):
            self._review(number)

    def sizeHint(self) -> QSize:
        lines = len(self._snapshot.sheet.entries) if self._snapshot else 0
        return QSize(px(180), px(_LINE) * (max(lines, 1) + 1))

    def paint(self, painter: QPainter, snapshot: Snapshot) -> None:
        seat, width, height = snapshot.view.seat, self.width(), px(_LINE)

        def cell(line: int, indent: float = 0, inset: float = 0) -> QRectF:
            return QRectF(px(indent), line * height, width - px(indent + inset), height)

        insets = {seat: 60, other(seat): 2}
        write(painter, cell(0), tr("Hand"), Type.SMALL, theme.MUTED, True, LEFT)
        for who, name in ((seat, tr("You")), (other(seat), opponent_name(snapshot))):
            write(painter, cell(0, 0, insets[who]), name, Type.SMALL, theme.MUTED, True, RIGHT)
        painter.fillRect(0, height - 1, width, 1, QColor(theme.LINE))
        if not snapshot.sheet.entries:
            write(painter, cell(1), tr("None scored yet"), Type.SMALL, theme.MUTED, False, LEFT)
        for line, entry in enumerate(snapshot.sheet.entries, 1):
            painter.fillRect(0, (line + 1) * height - 1, width, 1, QColor(theme.RAISED))
            write(painter, cell(line), str(line), Type.SMALL, theme.MUTED, False, LEFT)
            name = ending_name(entry.ending)
            write(painter, cell(line, 22), name, Type.SMALL, theme.TEXT, False, LEFT)
            for who, inset in insets.items():
                won = who == entry.winner
                text, ink = (str(entry.points), theme.TEXT) if won else ("–", theme.LINE)
                write(painter, cell(line, 0, inset), text, Type.BODY, ink, won, RIGHT)
