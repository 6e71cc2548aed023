"""The map of the tour: the country, the road, and a button for each place."""

from collections.abc import Callable
from importlib.resources import files
from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import (
    QColor,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPen,
    QPixmap,
    QResizeEvent,
)
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QButtonGroup, QSizePolicy, QWidget

from ginapp.store.gin.tour import FINAL, MATCHES, PLACES, Tour
from ginapp.ui.gin.tour.box import place_picture
from ginapp.ui.table.decals import text_width
from ginapp.ui.widgets import theme
from ginapp.ui.widgets.controls import Button
from ginapp.ui.widgets.faces import face_of
from ginapp.ui.widgets.pictures import blank
from ginapp.ui.widgets.theme import Type, painting, px, space
from ginapp.wording import tr
from ginapp.wording.gin.tour import place_name

# Lengths here are in the units of `map.svg`.
_WIDTH, _HEIGHT = 960, 390
_DOORS = (100, 312), (250, 140), (378, 318), (540, 184), (748, 128), (818, 312)
_BENDS = (  # the two control points of the road from each door to the next
    ((270, 300), (110, 170)),
    ((440, 150), (230, 310)),
    ((520, 310), (390, 220)),
    ((680, 200), (620, 125)),
    ((900, 170), (630, 270)),
)
_PICTURE, _MARKER_WIDTH = 124, 190
_INK, _PAPER, _ROAD = "#1B1D2A", "#FBF7EC", "#B5402F"


class _Marker(Button):
    """A venue on the tour's map: its picture, its name, and a dot for each of its matches."""

    def __init__(self, place: str, tour: Tour) -> None:
        super().__init__("", lambda: None)
        self._place, self._here = place, (tour.next_match or FINAL).place == place
        self._won = [tour.attempts[match].won for match in MATCHES if match.place == place]
        self.setCheckable(True)
        self.setAccessibleName(
            tr(
                "{place}: {won} of {all} won",
                place=place_name(place),
                won=sum(self._won),
                all=len(self._won),
            )
        )

    def paintEvent(self, event: QPaintEvent) -> None:
        unit, ratio = self.width() / _MARKER_WIDTH, self.devicePixelRatio()
        size = round(_PICTURE * unit)
        corner = QPointF((self.width() - size) / 2, 0)
        with painting(self) as painter:
            painter.drawPixmap(corner.toPoint(), place_picture(self._place, size, ratio))
            self._paint_sign(painter, size - 5 * unit)
            if self._here:
                self._paint_player(painter, corner + QPointF(-6, 34) * unit, 19 * unit)

    def _paint_sign(self, painter: QPainter, top: float) -> None:
        name = place_name(self._place)
        width = min(text_width(name, Type.SMALL, True) + space(22), self.width() - 4)
        sign = QRectF((self.width() - width) / 2, top, width, px(17) + space(8))
        fill = theme.GOLD if self.isChecked() else theme.PALE_GOLD if self.underMouse() else _PAPER
        painter.setPen(QPen(QColor(_INK), space(3) if self.hasFocus() else 1.3))
        painter.setBrush(QColor(fill))
        painter.drawRoundedRect(sign, space(7), space(7))
        theme.write(painter, sign.adjusted(3, 0, -3, -space(2)), name, Type.SMALL, _INK, True)
        for number, won in enumerate(self._won):
            x = sign.center().x() + (number - (len(self._won) - 1) / 2) * space(17)
            dot = QPointF(x, sign.bottom() + space(4))
            painter.setPen(QPen(QColor(_INK), 1.2))
            painter.setBrush(QColor("#2F7F4E" if won else _PAPER))
            painter.drawEllipse(dot, space(7), space(7))
            if won:
                painter.setPen(QPen(QColor(_PAPER), space(2)))
                tick = (-3, 0), (-1, 2.5), (3, -2.5)
                painter.drawPolyline([dot + QPointF(*each) * space(10) / 10 for each in tick])

    def _paint_player(self, painter: QPainter, centre: QPointF, radius: float) -> None:
        """Paint a map pin with the player's portrait."""
        pin, tip = QPainterPath(), QPainterPath(centre + QPointF(0, 1.75 * radius))
        pin.addEllipse(centre, radius, radius)
        for side in -0.7, 0.7:
            tip.lineTo(centre + QPointF(side, 0.6) * radius)
        painter.setPen(QPen(QColor(_INK), 1.3))
        painter.setBrush(QColor(_ROAD))
        painter.drawPath(pin.united(tip))
        size = round(1.68 * radius)
        face = face_of(None, tr("You"), size, self.devicePixelRatio())
        painter.drawPixmap(centre - QPointF(size, size) / 2, face)


class TourMap(QWidget):
    def __init__(self, tour: Tour, chosen: str, choose: Callable[[str], None]) -> None:
        super().__init__()
        self._reached = list(PLACES).index((tour.next_match or FINAL).place)
        self._country, self._group = QPixmap(), QButtonGroup(self)
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)
        for place in PLACES:
            marker = _Marker(place, tour)
            marker.setParent(self)
            marker.setChecked(place == chosen)
            marker.toggled.connect(lambda on, key=place: choose(key) if on else None)
            self._group.addButton(marker)

    def sizeHint(self) -> QSize:
        return QSize(space(_WIDTH), space(_HEIGHT))

    def heightForWidth(self, width: int) -> int:
        return width * _HEIGHT // _WIDTH

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._country, unit = QPixmap(), self.width() / _WIDTH
        for marker, (x, y) in zip(self._group.buttons(), _DOORS, strict=True):
            left, top = (x - _MARKER_WIDTH / 2) * unit, y * self.height() / _HEIGHT
            top -= 0.88 * _PICTURE * unit
            height = _PICTURE * unit + px(17) + space(18)
            marker.setGeometry(QRectF(left, top, _MARKER_WIDTH * unit, height).toRect())

    def _paint_country(self) -> QPixmap:
        pixmap = blank(self.width(), self.height(), self.devicePixelRatio())
        art = QSvgRenderer(files("ginapp.resources").joinpath("tour/map.svg").read_bytes())
        with painting(pixmap) as painter:
            painter.scale(self.width() / _WIDTH, self.height() / _HEIGHT)
            art.render(painter, QRectF(0, 0, _WIDTH, _HEIGHT))
            self._paint_road(painter)
        return pixmap

    def _paint_road(self, painter: QPainter) -> None:
        """Paint the road: solid as far as the player has come, and dotted from there on."""
        for number, ((start, end), bends) in enumerate(zip(pairwise(_DOORS), _BENDS, strict=True)):
            road = QPainterPath(QPointF(*start))
            road.cubicTo(*bends[0], *bends[1], *end)
            ahead = Qt.PenStyle.SolidLine if number < self._reached else Qt.PenStyle.DotLine
            for colour, width, style in (
                ("#B79B66", 13, Qt.PenStyle.SolidLine),
                ("#FBF0D6", 10.5, Qt.PenStyle.SolidLine),
                (_ROAD, 4.5 if number < self._reached else 2.5, ahead),
            ):
                painter.strokePath(
                    road, QPen(QColor(colour), width, style, Qt.PenCapStyle.RoundCap)
                )

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._country.isNull():
            self._country = self._paint_country()
        with painting(self) as painter:
            painter.setBrush(self._country)
            painter.setPen(QPen(QColor(theme.PANEL), 2))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), px(16), px(16))
