"""The lines as a list of turns to click through. Another line is set in, under its rival."""

from collections.abc import Iterator
from html import escape

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QTextBrowser

from ginapp.coach.gin.grades import Grade
from ginapp.engine.gin.lines import Lines, Path
from ginapp.engine.gin.table import Phase
from ginapp.ui.gin.board.model import BoardModel
from ginapp.ui.widgets import theme
from ginapp.ui.widgets.theme import px
from ginapp.wording import tr
from ginapp.wording.gin.board import ending_words, step_words

_SIGNS = {Grade.INACCURACY: " ?!", Grade.MISTAKE: " ?", Grade.BLUNDER: " ??"}
_DEEPEST = 4


def _rows(lines: Lines, first: Path, depth: int) -> Iterator[tuple[int, list[Path]]]:
    """Each is a turn, or what is left of one. The rivals of a turn's steps follow it."""
    row: list[Path] = []
    rivals: list[Path] = []
    end = lines.end_of(first)
    for length in range(len(first), len(end) + 1):
        row.append(path := end[:length])
        if length > len(first) or not depth:
            rivals += lines.branches(path[:-1])[1:]
        moment = lines.moments[path]
        if path == end or moment.knocked or moment.view.table.phase is not Phase.DISCARD:
            yield depth, row
            for rival in rivals:
                yield from _rows(lines, rival, depth + 1)
            row, rivals = [], []


class MoveList(QTextBrowser):
    def __init__(self, model: BoardModel) -> None:
        super().__init__(openLinks=False)
        self._model, self._html = model, ""
        self.paths: list[Path] = []
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setObjectName("well")
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.setTextInteractionFlags(Qt.TextInteractionFlag.LinksAccessibleByMouse)
        self.setAccessibleName(tr("Moves"))
        self.document().setDocumentMargin(px(7))
        self.anchorClicked.connect(self._go)

    def _go(self, link: QUrl) -> None:
        self._model.move_in_lines(lambda lines: lines.go_to(self.paths[int(link.path())]))

    def _link(self, lines: Lines, path: Path, first: bool) -> str:
        words, ink = tr("Start"), theme.MUTED
        if path:
            before, moment = lines.moments[path[:-1]], lines.moments[path]
            words = ending_words(moment) if before.knocked else step_words(path[-1], before, first)
            ink = theme.TEXT if before.my_turn else theme.MUTED
            if (verdict := self._model.verdict(path)) and verdict[0].grade in _SIGNS:
                words, ink = words + _SIGNS[verdict[0].grade], theme.FAULT
        look = f"color: {ink}"
        if path == lines.at:
            look = f"color: {theme.ON_ACCENT}; background: {theme.ACCENT}; font-weight: 600"
        self.paths.append(path)
        number = len(self.paths) - 1
        return (
            f'<a name="{number}" href="{number}" style="text-decoration: none; {look}">'
            f"&nbsp;{escape(words)}&nbsp;</a>"
        )

    def refresh(self) -> None:
        if not (lines := self._model.board.lines):
            return
        self.paths = []
        rows: list[tuple[int, list[Path]]] = [(0, [()])]
        rows += [row for first in lines.branches(())[:1] for row in _rows(lines, first, 0)]
        html = ""
        for depth, paths in rows:
            begins = depth and paths[0] != lines.branches(paths[0][:-1])[0]
            sign = f'<span style="color: {theme.ACCENT}">↳</span>' if begins else ""
            indent = px(14) * min(depth, _DEEPEST) + px(11) * bool(depth and not begins)
            html += (
                f'<p style="margin: {px(2)}px 0 0 {indent}px; font-size: {px(13)}px">'
                f"{sign}{''.join(self._link(lines, path, path == paths[0]) for path in paths)}</p>"
            )
        if html != self._html:
            self._html = html
            self.setHtml(html)
        self._show_the_place()

    def _show_the_place(self) -> None:
        """With the turns before it."""
        if (lines := self._model.board.lines) and lines.at in self.paths:
            self.scrollToAnchor(str(self.paths.index(lines.at)))
            bar = self.verticalScrollBar()
            if bar.value() < bar.maximum():
                bar.setValue(bar.value() - self.height() // 2)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._show_the_place()
