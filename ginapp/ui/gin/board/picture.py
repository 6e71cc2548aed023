"""The board as a picture to post. It gives no answer away."""

from pathlib import Path

from PySide6.QtCore import QBuffer, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPixmap

from ginapp.controller.gin.board import Board
from ginapp.store.faults import Fault, StoreFault
from ginapp.store.folders import write_atomically
from ginapp.ui.gin.board.layout import Layout, shown_on
from ginapp.ui.gin.board.painting import paint_rows
from ginapp.ui.widgets import theme
from ginapp.ui.widgets.pictures import felt_pixmap
from ginapp.ui.widgets.theme import LEFT, RIGHT, Type, painting, px, write
from ginapp.wording import tr
from ginapp.wording.gin.board import next_step_words
from ginapp.wording.gin.rules import rules_summary, rules_title

_WIDTH, _HEIGHT, _PIXELS_WIDE = 800, 540, 1600


def _question(board: Board) -> str:
    if board.lines and not board.view:
        return next_step_words(board.lines.moment, False, 0)[0]
    return tr("What would you do?")


def picture_of(board: Board) -> QPixmap:
    width, height, edge = px(_WIDTH), px(_HEIGHT), px(16)
    pixmap, shown = felt_pixmap(QSize(width, height), _PIXELS_WIDE / width), shown_on(board)
    heading = QRectF(edge, px(8), width - 2 * edge, px(44))
    rows = QRectF(edge, heading.bottom(), heading.width(), px(424))
    footing = QRectF(edge, rows.bottom() + px(6), heading.width(), height - rows.bottom() - px(10))
    rules = shown.position.rules
    with painting(pixmap) as painter:
        write(painter, heading, _question(board), Type.HEADING, theme.TEXT, True, LEFT)
        about = tr("Gin Rummy: {rules}", rules=rules_title(rules))
        write(painter, heading.translated(0, -px(9)), about, Type.SMALL, theme.TEXT, True, RIGHT)
        write(
            painter,
            heading.translated(0, px(8)),
            rules_summary(rules),
            10,
            theme.MUTED,
            align=RIGHT,
        )
        paint_rows(painter, Layout(shown, rows, QRectF()))
        painter.setFont(theme.font(10))
        painter.setPen(QColor(theme.MUTED))
        painter.drawText(footing, LEFT | Qt.TextFlag.TextWordWrap, board.text)
    return pixmap


def save_picture(board: Board, path: Path) -> None:
    content = QBuffer()
    picture_of(board).save(content, "PNG")
    try:
        write_atomically(path, bytes(content.data().data()))
    except OSError as error:
        raise StoreFault(Fault.NOT_WRITTEN, path=path, detail=error.strerror) from error
