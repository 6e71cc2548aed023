"""A few words beside a player's portrait, which may change its face while they last."""

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, QRectF, Qt, QTimer
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainterPath, QPaintEvent, QPolygonF
from PySide6.QtWidgets import QWidget

from ginapp.ui.table import decals
from ginapp.ui.table.felt import Felt
from ginapp.ui.widgets import theme
from ginapp.ui.widgets.motion import SHIFT, ease
from ginapp.ui.widgets.pictures import portrait
from ginapp.ui.widgets.theme import painting, px, space

TO_READ = 5000  # milliseconds, at any speed
_WRAPPED = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap


def _font() -> QFont:
    return theme.font(11 if theme.cramped() else 13, bold=True)


class Bubble(QWidget):
    """A speech bubble beside a player's name plate. It takes no clicks.

    `plate` counts the plates in the order in which the table lays them: in gin, 0 is the opponent's
    and 1 the player's.
    """

    def __init__(self, table: Felt, plate: int = 0) -> None:
        super().__init__(table.viewport())
        self._table, self._plate = table, plate
        self.text, self.face, self._grown = "", "", 1.0
        self._portrait, self._words = QRect(), QRect()
        self._reading = QTimer(self, singleShot=True, interval=TO_READ)
        self._reading.timeout.connect(self.hush)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def say(self, text: str, face: str = "") -> None:
        """Show these words for a few seconds, with the portrait `face` if one is named."""
        self.text, self.face = text, face
        self.setAccessibleName(text)
        self._table.viewport().installEventFilter(self)
        self._reading.start()
        self.show()
        self._follow()
        self._table.motion.run(self, SHIFT, self._grow)

    def hush(self) -> None:
        self.text = self.face = ""
        self._table.viewport().removeEventFilter(self)
        self.hide()

    def _grow(self, progress: float) -> None:
        self._grown = ease(progress)
        self.update()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.Paint:
            self._follow()
        return False

    def _follow(self) -> None:
        plates = [d.rect for d in self._table.cards.picture.decals if d.paint is decals.plate]
        if self._plate >= len(plates):
            self.hush()
            return
        plate = plates[self._plate]
        corner, face = plate.topLeft().toPoint(), decals.face_on(plate).toRect()
        room = QRect(0, 0, space(126), 0)  # it keeps clear of the hand's result
        words = QFontMetrics(_font()).boundingRect(room, _WRAPPED, self.text)
        words = words.adjusted(0, 0, space(22), space(16))
        words.moveTopLeft(QPoint(corner.x(), face.bottom() + px(14)))
        if face.center().y() > self._table.height() / 2:  # the player's cards lie under it
            words.moveBottom(face.top() - px(14))
        words.setWidth(max(words.width(), face.width() + px(8)))
        whole = face.united(words)
        self._portrait, self._words = (each.translated(-whole.topLeft()) for each in (face, words))
        self.setGeometry(whole)

    def paintEvent(self, event: QPaintEvent) -> None:
        face, words = self._portrait, QRectF(self._words)
        down = 1 if words.top() > face.top() else -1
        x, y = face.center().x(), round(words.top() if down > 0 else words.bottom()) + down
        outline, tail = QPainterPath(), QPainterPath()
        outline.addRoundedRect(words, px(12), px(12))
        corners = QPoint(x - px(7), y), QPoint(x, y - down * px(10)), QPoint(x + px(7), y)
        tail.addPolygon(QPolygonF([corner.toPointF() for corner in corners]))
        with painting(self) as painter:
            painter.setOpacity(self._grown)
            if self.face:
                picture = portrait(self.face, face.width(), self.devicePixelRatio())
                painter.drawPixmap(face.topLeft(), picture)
            if self.text:
                painter.fillPath(outline.united(tail), QColor(theme.IVORY))
            painter.setFont(_font())
            painter.setPen(QColor(theme.ON_GOLD))
            painter.drawText(words.adjusted(space(10), 0, -space(10), 0), _WRAPPED, self.text)
