"""Bookmark the board with a note, or go back to a bookmark."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPaintEvent, QPixmap
from PySide6.QtWidgets import QFrame, QLayout, QLineEdit

from ginapp.controller.gin.board import Board
from ginapp.engine.cards import Mask
from ginapp.engine.gin.melds import best_arrangement
from ginapp.engine.gin.rules import HAND_SIZE
from ginapp.engine.problems import Problem
from ginapp.store.gin.bookmarks import LONGEST_NOTE, Bookmark, Bookmarks
from ginapp.ui.gin.board.layout import shown_on
from ginapp.ui.gin.board.painting import paint_tile
from ginapp.ui.gin.table.sorting import meld_groups
from ginapp.ui.play.context import Context
from ginapp.ui.widgets.controls import Button
from ginapp.ui.widgets.dialog import Dialog
from ginapp.ui.widgets.labels import aside, label, picture_label
from ginapp.ui.widgets.layouts import STRETCH, Grow, column, framed, row, scrolling
from ginapp.ui.widgets.pictures import blank
from ginapp.ui.widgets.theme import painting, px
from ginapp.wording import tr
from ginapp.wording.history import day_words


def _board_of(bookmark: Bookmark) -> Board:
    position, lines = bookmark.read()
    return Board.on(lines) if lines else Board(position)


def _hand_picture(hand: Mask, ratio: float) -> QPixmap:
    step, gap, height = px(36), px(6), px(24)
    pixmap, x = blank((HAND_SIZE + 1) * step + 3 * gap, height, ratio), 0
    melds, loose, _ = best_arrangement(hand)
    with painting(pixmap) as painter:
        for group in meld_groups(melds, loose):
            for card in group.cards:
                paint_tile(painter, card, QRectF(x, 0, step - px(2), height), False, False)
                x += step
            x += gap
    return pixmap


class BookmarksDialog(Dialog):
    panel_width = 720

    def __init__(self, context: Context, board: Board, show: Callable[[Board], None]) -> None:
        super().__init__()
        self._context, self._board, self._show = context, board, show
        self._bookmarks = Bookmarks(context.history)
        self._note = ""
        self._backdrop = (context.central.dialog or context.central).grab()
        self._doomed: Bookmark | None = None

    def paintEvent(self, event: QPaintEvent) -> None:
        """It stands in for the board, so that is what lies behind it."""
        with painting(self) as painter:
            painter.drawPixmap(self.rect(), self._backdrop)
        super().paintEvent(event)

    def content(self) -> QLayout:
        self.first_focus = self.note = QLineEdit(self._note, maxLength=LONGEST_NOTE)
        self.note.setPlaceholderText(tr("A note on this position"))
        self.note.setAccessibleName(self.note.placeholderText())
        self.note.setProperty("compact", True)
        self.note.textChanged.connect(partial(setattr, self, "_note"))
        self.note.returnPressed.connect(self._add)
        parts: list[QLayout] = []
        if shown_on(self._board).placed:
            parts.append(row(Grow(self.note), Button(tr("Bookmark it"), self._add, "primary")))
        else:
            self.first_focus = None
        kept: list[Bookmark] = []
        with self._context.explaining():
            kept = self._bookmarks.all()
        if kept:
            listed = scrolling(column(*map(self._entry, kept), STRETCH, gap=6))
            listed.setFixedHeight(px(86 * min(len(kept), 4.5)))
            parts.append(column(listed))
        else:
            parts.append(row(label(tr("You have no bookmarks yet."), tone="muted")))
        return self.page(tr("Bookmarks"), *parts)

    def _entry(self, bookmark: Bookmark) -> QFrame:
        hand = 0
        with suppress(Problem):  # opening it says what is wrong
            hand = shown_on(_board_of(bookmark)).position.hand
        note = QLineEdit(bookmark.note, maxLength=LONGEST_NOTE, placeholderText=tr("No note"))
        note.setProperty("compact", True)
        note.setAccessibleName(tr("Note"))
        note.setToolTip(bookmark.note)
        note.setCursorPosition(0)
        note.editingFinished.connect(lambda: self._set_note(bookmark, note))
        delete = tr("Delete it for good") if bookmark == self._doomed else tr("Delete")
        top = row(
            picture_label(_hand_picture(hand, self.devicePixelRatio())),
            STRETCH,
            aside(day_words(bookmark.saved)),
        )
        bottom = row(
            Grow(note),
            Button(delete, partial(self._delete, bookmark), "quiet"),
            Button(tr("Open"), partial(self._open, bookmark)),
            gap=6,
        )
        return framed(column(top, bottom, gap=4, margin=8))

    def _add(self) -> None:
        with self._context.explaining():
            self._bookmarks.add(self._note, self._board.position, self._board.lines)
            self._context.central.toast.say(tr("Bookmarked."))
            self.cancel()

    def _set_note(self, bookmark: Bookmark, field: QLineEdit) -> None:
        if field.isModified():
            field.setModified(False)
            with self._context.explaining():
                self._bookmarks.set_note(bookmark, field.text())

    def _delete(self, bookmark: Bookmark) -> None:
        """It asks once more, in the same place."""
        if bookmark == self._doomed:
            with self._context.explaining():
                self._bookmarks.delete(bookmark)
        self._doomed = None if bookmark == self._doomed else bookmark
        self.rebuild()

    def _open(self, bookmark: Bookmark) -> None:
        with self._context.explaining():
            self._show(_board_of(bookmark))
