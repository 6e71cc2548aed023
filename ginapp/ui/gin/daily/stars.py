"""A day's stars, filled or only outlined, and the goals that earn them."""

from collections.abc import Sequence
from math import cos, pi, sin

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF
from PySide6.QtWidgets import QLabel, QLayout

from ginapp.ui.widgets import theme
from ginapp.ui.widgets.labels import label, picture_label
from ginapp.ui.widgets.layouts import Grow, column, row
from ginapp.ui.widgets.pictures import blank
from ginapp.ui.widgets.theme import Type, painting, px
from ginapp.wording import tr
from ginapp.wording.gin.daily import stars_words

_CORNERS = [QPointF(sin(n * pi / 5), -cos(n * pi / 5)) * (0.48 if n % 2 else 1) for n in range(10)]


def paint_stars(
    painter: QPainter, rect: QRectF, stars: Sequence[bool], on_gold: bool = False
) -> None:
    """Paint a row of stars in the middle of `rect`, as large as fits."""
    rim, fill = (theme.ON_GOLD,) * 2 if on_gold else (theme.MARK, theme.GOLD)
    step = min(rect.width() / len(stars), rect.height())
    for place, filled in enumerate(stars):
        centre = rect.center() + QPointF(place - (len(stars) - 1) / 2, 0.04) * step
        pen = QPen(theme.tint(rim, 1 if filled else 0.6), max(step / 22, 0.8))
        pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
        painter.setPen(pen)
        painter.setBrush(QColor(fill) if filled else Qt.BrushStyle.NoBrush)
        painter.drawPolygon(QPolygonF([centre + each * step * 0.45 for each in _CORNERS]))


def star_label(stars: Sequence[bool], size: int, ratio: float) -> QLabel:
    pixmap = blank(size * len(stars), size, ratio)
    with painting(pixmap) as painter:
        paint_stars(painter, QRectF(0, 0, size * len(stars), size), stars)
    picture = picture_label(pixmap)
    picture.setAccessibleName(stars_words(stars))
    return picture


def goal_line(
    goal: str, reached: bool, ratio: float, margin: int = 0, missed: bool = False
) -> QLayout:
    """Build a row with a daily goal's star and text, marked if it was reached or missed."""
    star = star_label([reached], px(26), ratio)
    star.setAccessibleName(tr("Reached") if reached else tr("Not reached"))
    words = label(goal, Type.BODY, "accent" if reached else "plain", bold=reached, wrap=True)
    verdict = [label(tr("Missed"), Type.SMALL, "fault")] if missed else []
    return row(star, Grow(column(words, *verdict, gap=0)), gap=8, margin=margin)
