"""A face for every entrant: a computer's portrait, or a person's initial."""

from functools import lru_cache
from zlib import crc32

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPixmap

from ginapp.engine.record import Sitter
from ginapp.ui import theme
from ginapp.ui.pictures import blank, painting, portrait
from ginapp.wording.opponents import sitter_name

_COLOURS = ("#2F7F78", "#9E4A3A", "#4A64A0", "#86508C", "#8F6A22", "#56792F", "#A03F62", "#3A7194")


@lru_cache(maxsize=48)
def face(sitter: Sitter, size: int, ratio: float) -> QPixmap:
    if sitter.level:
        return portrait(sitter.level, size, ratio)
    colour = QColor(_COLOURS[crc32((sitter.profile or "").encode()) % len(_COLOURS)])
    name = sitter_name(sitter)
    pixmap, disc, rim = blank(size, size, ratio), QRectF(0, 0, size, size), size * 0.08
    with painting(pixmap) as painter:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colour)
        painter.drawEllipse(disc)
        painter.setBrush(colour.lighter(116))
        painter.drawEllipse(disc.adjusted(rim, rim, -rim, -rim))
        initial = next(filter(str.isalnum, name), name[0]).upper()
        theme.write(
            painter, disc, initial, round(50 * size / theme.letters(100)), theme.TEXT, bold=True
        )
    return pixmap
