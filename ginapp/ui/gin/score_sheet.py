"""The running score sheet: the race to the target, and a line for each hand."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from ginapp.controller.gin.snapshot import GinSnapshot
from ginapp.engine.gin.table import SEATS, other
from ginapp.engine.turns import Seat
from ginapp.ui.play.panel import FairDeal
from ginapp.ui.widgets import theme
from ginapp.ui.widgets.faces import face_of
from ginapp.ui.widgets.layouts import STRETCH, Grow, column, scrolling
from ginapp.ui.widgets.names import write_who
from ginapp.ui.widgets.theme import LEFT, RIGHT, Type, painting, px, write
from ginapp.wording import tr
from ginapp.wording.gin.play import ending_name, my_name, opponent_name, points_of

_LINE = 25


def sides(snapshot: GinSnapshot) -> list[tuple[Seat, str]]:
    """Return each seat with its name, the player's first.

    When two people share the computer, seat 0 is always first.
    """
    seat, sitters = snapshot.view.seat, snapshot.sitters
    named = [(seat, my_name(sitters, seat)), (other(seat), opponent_name(snapshot))]
    return sorted(named) if all(sitters[each].profile for each in SEATS) else named


class _Painted(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._snapshot: GinSnapshot | None = None
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def show_snapshot(self, snapshot: GinSnapshot) -> None:
        shown = self._snapshot
        if not shown or shown.sheet is not snapshot.sheet or shown.sitters != snapshot.sitters:
            self._snapshot = snapshot
            self.setAccessibleName(self.in_words(snapshot))
            self.updateGeometry()
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._snapshot:
            with painting(self) as painter:
                self.paint(painter, self._snapshot)

    def paint(self, painter: QPainter, snapshot: GinSnapshot) -> None:
        raise NotImplementedError

    def in_words(self, snapshot: GinSnapshot) -> str:
        raise NotImplementedError


class Race(_Painted):
    """Shows each player's total, with a bar that fills toward the target score.

    Hollywood scoring has three bars a player, one for each of its games.
    """

    def sizeHint(self) -> QSize:
        return QSize(px(200), px(90))

    def in_words(self, snapshot: GinSnapshot) -> str:
        sheet = snapshot.sheet
        return ", ".join(f"{name} {points_of(sheet, seat)}" for seat, name in sides(snapshot))

    def paint(self, painter: QPainter, snapshot: GinSnapshot) -> None:
        sheet, games = snapshot.sheet, len(snapshot.sheet.columns)
        start, gap, size = (px(66), px(6), Type.LEAD) if games > 1 else (0, 0, Type.HEADING)
        width = (self.width() - start + gap) / games - gap
        for place, (seat, name) in enumerate(sides(snapshot)):
            line = QRectF(0, place * px(46), start or self.width() - px(50), px(30))
            write_who(painter, line, snapshot.sitters[seat], name, Type.BODY, theme.TEXT)
            for game in sheet.columns:
                points = sheet.points(game)[seat]
                cell = QRectF(start + game * (width + gap), line.y(), width, line.height())
                won = "✓" * (games > 1 and sheet.column_winner(game) == seat)
                write(painter, cell, f"{won}{points}", size, theme.TEXT, True, RIGHT)
                painter.setPen(Qt.PenStyle.NoPen)
                filled = (
                    (theme.MUTED if place else theme.MARK),
                    min(points / sheet.rules.target, 1),
                )
                for colour, share in ((theme.RAISED, 1.0), filled):
                    painter.setBrush(QColor(colour))
                    bar = QRectF(cell.x(), cell.bottom() + px(1), width * share, px(6))
                    painter.drawRoundedRect(bar, px(3), px(3))


class HandLines(_Painted):
    """The score sheet's rows, one for each hand. A click on a row opens that hand's review.

    With Hollywood scoring, the rows show running totals.
    """

    def __init__(self, review: Callable[[int], None]) -> None:
        super().__init__()
        self._review = review
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setToolTip(tr("Click a hand to review it"))

    @property
    def _heading_lines(self) -> int:
        """The number of rows above the first hand's: the headings, and any head start."""
        sheet = self._snapshot and self._snapshot.sheet
        return 1 + sheet.rules.hollywood + any(sheet.head_start) if sheet else 1

    def mousePressEvent(self, event: QMouseEvent) -> None:
        number = int(event.position().y()) // px(_LINE) - self._heading_lines
        if self._snapshot and 0 <= number < len(self._snapshot.sheet.entries):
            self._review(number)

    def sizeHint(self) -> QSize:
        lines = len(self._snapshot.sheet.entries) if self._snapshot else 0
        return QSize(px(180), px(_LINE) * (max(lines, 1) + self._heading_lines))

    def in_words(self, snapshot: GinSnapshot) -> str:
        names: dict[Seat | None, str] = dict(sides(snapshot))
        return "; ".join(
            f"{number}: {ending_name(ending)}" + f", {names.get(winner)} {points}" * bool(points)
            for number, (winner, points, ending, *_) in enumerate(snapshot.sheet.entries, 1)
        )

    def _cell(self, line: int, left: float, width: float) -> QRectF:
        return QRectF(left, (line + self._heading_lines) * px(_LINE), width, px(_LINE))

    def paint(self, painter: QPainter, snapshot: GinSnapshot) -> None:
        sheet, width = snapshot.sheet, self.width()
        for line in range(head := -1 - any(sheet.head_start), len(sheet.entries)):
            colour = QColor(theme.RAISED if line >= 0 else theme.LINE)
            painter.fillRect(QRectF(0, self._cell(line, 0, 0).bottom() - 1, width, 1), colour)
            titled = line == head and not sheet.rules.hollywood
            number = str(line + 1) if line >= 0 else tr("Hand") * titled
            write(
                painter, self._cell(line, 0, width), number, Type.SMALL, theme.MUTED, line < 0, LEFT
            )
        if any(sheet.head_start) and not sheet.rules.hollywood:
            cell = self._cell(-1, 0, px(112))
            write(painter, cell, tr("Head start"), Type.SMALL, theme.ACCENT, False, LEFT)
        if not sheet.entries and not sheet.rules.hollywood:
            note = tr("None scored yet")
            write(painter, self._cell(0, 0, width), note, Type.SMALL, theme.MUTED, False, LEFT)
        (self._paint_three if sheet.rules.hollywood else self._paint_one)(painter, snapshot)

    def _paint_one(self, painter: QPainter, snapshot: GinSnapshot) -> None:
        entries, width = snapshot.sheet.entries, (self.width() - px(92)) / 2
        for line, entry in enumerate(entries):
            cell = self._cell(line, px(22), px(90))
            ending = ending_name(entry.ending) + " ×2" * (entry.doubled and entry.points > 0)
            write(painter, cell, ending, Type.SMALL, theme.TEXT, False, LEFT)
        for place, (seat, name) in enumerate(sides(snapshot)):
            left = self.width() - (2 - place) * (width + px(2))
            head = self._cell(-self._heading_lines, left + px(6), width - px(6))
            if ahead := snapshot.sheet.head_start[seat]:
                cell = self._cell(-1, left, width)
                write(painter, cell, str(ahead), Type.BODY, theme.ACCENT, True, RIGHT)
            write_who(painter, head, snapshot.sitters[seat], name, Type.SMALL, theme.MUTED, RIGHT)
            for line, entry in enumerate(entries):
                won = seat == entry.winner
                text, ink = (str(entry.points), theme.TEXT) if won else ("–", theme.LINE)
                write(painter, self._cell(line, left, width), text, Type.BODY, ink, won, RIGHT)

    def _paint_three(self, painter: QPainter, snapshot: GinSnapshot) -> None:
        sheet, start, top = snapshot.sheet, px(20), -self._heading_lines
        width = (self.width() - start) / 6
        for game in sheet.columns:
            left = start + 2 * game * width
            painter.fillRect(QRectF(left, 0, 1, self.height()), QColor(theme.LINE))
            title = tr("Game {number}", number=game + 1)
            if sheet.counts_twice(game):
                title = tr("Third ×2")
            write(painter, self._cell(top, left, 2 * width), title, Type.SMALL, theme.MUTED, True)
            for place, (seat, name) in enumerate(sides(snapshot)):
                x, size = left + place * width, px(_LINE - 5)
                face = face_of(snapshot.sitters[seat].level, name, size, self.devicePixelRatio())
                corner = self._cell(top + 1, x, width).center() - QPointF(size, size + px(2)) / 2
                painter.drawPixmap(corner.toPoint(), face)
                if ahead := sheet.head_start[seat]:
                    cell = self._cell(-1, x, width)
                    write(painter, cell, str(ahead), Type.SMALL, theme.ACCENT, True)
                for line, entry in enumerate(sheet.entries):
                    if entry.winner == seat and game in entry.columns:
                        total = sheet.after(line + 1).points(game)[seat]
                        ink = theme.ACCENT if total >= sheet.rules.target else theme.TEXT
                        write(
                            painter, self._cell(line, x, width), str(total), Type.SMALL, ink, True
                        )


class ScorePage(QWidget):
    def __init__(self, review: Callable[[int], None]) -> None:
        super().__init__()
        self._lines, self._fair = HandLines(review), FairDeal()
        sheet = scrolling(column(self._lines, STRETCH))
        bar = sheet.verticalScrollBar()
        bar.rangeChanged.connect(lambda _, end: bar.setValue(end))
        self.setLayout(column(Grow(sheet), self._fair))

    def show_snapshot(self, snapshot: GinSnapshot) -> None:
        self._lines.show_snapshot(snapshot)
        self._fair.show_deal(snapshot.fingerprint, snapshot.deal_code)
        if snapshot.apart:  # a network game's panel has its own proof of a fair deal
            self._fair.hide()
