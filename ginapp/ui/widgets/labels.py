"""Themed words, pictures and figures."""

from collections.abc import Callable
from typing import Literal

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QFontMetrics, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QFrame, QLabel, QProgressBar

from ginapp.ui.widgets.layouts import column, framed
from ginapp.ui.widgets.theme import Type, enlarged, px, space
from ginapp.wording.cards import SUIT_SIGNS

Tone = Literal["plain", "muted", "accent", "fault", "alert"]


class _Eliding(QLabel):
    """A label that shrinks and then elides long text, keeping a card's name at its end visible."""

    def minimumSizeHint(self) -> QSize:
        return QSize(1, super().minimumSizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        metrics, rect = self.fontMetrics(), self.contentsRect()
        if metrics.horizontalAdvance(self.text()) <= rect.width():
            super().paintEvent(event)
            return
        ends_in_a_card = self.text()[-1:] in SUIT_SIGNS
        mode = Qt.TextElideMode.ElideMiddle if ends_in_a_card else Qt.TextElideMode.ElideRight
        font = self.font()
        least = max(space(Type.SMALL - 1), round(font.pixelSize() * 0.8 / enlarged()))
        while font.pixelSize() > least and metrics.horizontalAdvance(self.text()) >= rect.width():
            font.setPixelSize(font.pixelSize() - 1)
            metrics = QFontMetrics(font)
        fitting = metrics.elidedText(self.text(), mode, rect.width())
        with QPainter(self) as painter:
            painter.setFont(font)
            painter.drawText(rect, self.alignment(), fitting)


def label(
    text: str = "",
    size: Type = Type.BODY,
    tone: Tone = "plain",
    *,
    bold: bool = False,
    centred: bool = False,
    wrap: bool = False,
    elide: bool = False,
) -> QLabel:
    """Return a label in the theme's style.

    It is always plain text, so that a player's name such as `<b>` isn't read as HTML.
    """
    made = (_Eliding if elide else QLabel)(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    made.setProperty("size_", size.name)
    made.setProperty("tone", tone)
    made.setProperty("bold", bold)
    if centred:
        made.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return made


def aside(text: str = "") -> QLabel:
    return label(text, Type.SMALL, "muted")


def subheading(text: str) -> QLabel:
    return label(text, Type.SMALL, "muted", bold=True)


def picture_label(pixmap: QPixmap) -> QLabel:
    holder = QLabel(alignment=Qt.AlignmentFlag.AlignCenter)
    holder.setPixmap(pixmap)
    return holder


class LatePicture(QLabel):
    """A label whose picture is drawn after the first paint, so that its panel opens quickly."""

    def __init__(self, size: QSize, draw: Callable[[], QPixmap]) -> None:
        super().__init__(alignment=Qt.AlignmentFlag.AlignCenter)
        self._size = size
        self._draw: Callable[[], QPixmap] | None = draw
        self.setMinimumSize(size)

    def sizeHint(self) -> QSize:
        return self._size

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if draw := self._draw:
            self._draw = None
            QTimer.singleShot(0, self, lambda: self.setPixmap(draw()))


def figure(value: str, title: str, note: str = "", tone: Tone = "plain") -> QFrame:
    """Build a tile that shows one number above its title."""
    lines = [
        label(value, Type.SUM, tone, bold=True, centred=True),
        label(title, Type.SMALL, bold=True, centred=True),
    ]
    if note:
        muted: Tone = "fault" if tone == "fault" else "muted"
        lines.append(label(note, Type.SMALL, muted, centred=True, wrap=True))
    return framed(column(*lines, gap=1, margin=8))


def share_bar(share: float, height: int) -> QProgressBar:
    bar = QProgressBar(maximum=1000, textVisible=False)
    bar.setValue(round(1000 * share))
    bar.setFixedHeight(px(height))
    return bar
