"""The analysis board's screen, which covers the table, and its keys."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QPaintEvent
from PySide6.QtWidgets import QApplication, QLayout, QLineEdit

from ginapp.controller.gin.board import Board
from ginapp.controller.gin.set_up import Row
from ginapp.engine.gin.lines import Lines, Path
from ginapp.engine.gin.rules import Rules
from ginapp.store.gin.position_text import LONGEST_TEXT
from ginapp.ui.gin.board.felt import BoardFelt
from ginapp.ui.gin.board.model import BoardModel, Tab
from ginapp.ui.gin.board.panel import BoardPanel
from ginapp.ui.gin.board.play_outs import PlayOuts
from ginapp.ui.gin.board.prompts import BoardPrompt, prompt_for
from ginapp.ui.widgets.announcing import announce
from ginapp.ui.widgets.controls import Button, Choices, Look
from ginapp.ui.widgets.dialog import Dialog
from ginapp.ui.widgets.labels import label
from ginapp.ui.widgets.layouts import STRETCH, Grow, Slot, column, restyle, row, rule
from ginapp.ui.widgets.theme import Type, cramped, px
from ginapp.wording import tr
from ginapp.wording.cards import aloud

_Standard = QKeySequence.StandardKey


class Keeping(NamedTuple):
    """The ways to keep a position."""

    copy: Callable[[], None]
    picture: Callable[[], None]
    bookmarks: Callable[[], None]
    drill: Callable[[list[Path] | None], None]  # at these places, or else the position shown


class BoardScreen(Dialog):
    """The text field keeps the focus. While it is empty, its keys work the board."""

    slides = False

    def __init__(
        self,
        model: BoardModel,
        play_outs: PlayOuts,
        house_rules: Mapping[str, Rules],
        keeping: Keeping,
    ) -> None:
        super().__init__()
        self.model, self._play_outs = model, play_outs
        self._house_rules, self._keeping = house_rules, keeping
        self._typed = ""
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)  # or the table is painted too
        model.changed.connect(self._refresh)
        model.advised.connect(self._show_advice)

    def content(self) -> QLayout:
        self.first_focus = self.field = QLineEdit(self._typed, maxLength=LONGEST_TEXT + 1)
        self.field.setProperty("compact", True)
        self.field.setAccessibleName(tr("Cards, moves or a position"))
        self.field.textChanged.connect(self._keep_typed)
        self.field.installEventFilter(self)
        self.setFocusProxy(self.field)
        self.line = label(size=Type.LEAD, bold=True, elide=True)
        self.detail = label(size=Type.SMALL, wrap=True)
        self.detail.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.detail.setFixedHeight(px(33))
        self._actions = Slot()
        self._actions.setFixedHeight(px(38))
        between = column(row(Grow(self.line), self._actions), self.detail, gap=0)
        self.felt = BoardFelt(self.model, between, self.field)
        self.side = BoardPanel(
            self.model, self._play_outs, self._house_rules, self.felt.light_up, self._keeping.drill
        )
        return column(self._tools(), rule(), Grow(row(Grow(self.felt), self.side, gap=0)), gap=0)

    def rebuild(self) -> None:
        super().rebuild()
        self._refresh()

    def _tools(self) -> QLayout:
        keeping, model = self._keeping, self.model
        self._modes = Choices({False: tr("Set up"), True: tr("Play on")}, False, self._switch)
        self._undo = Button(tr("Undo"), model.undo, "quiet")
        self._drill = Button(tr("Add to drills"), partial(keeping.drill, None), "quiet")
        tools = {
            Button(tr("Enter a hand"), model.enter_a_hand, "quiet"): "",
            self._undo: "Ctrl+Z",
            Button(tr("Copy"), keeping.copy, "quiet"): "Ctrl+C",
            Button(tr("Paste"), self._paste, "quiet"): "Ctrl+V",
            Button(tr("Picture…"), keeping.picture, "quiet"): "Ctrl+S",
            Button(tr("Bookmarks…"), keeping.bookmarks, "quiet"): "Ctrl+K",
            self._drill: "",
            Button(tr("Close"), self.cancel, "quiet"): "Esc",
        }
        for button, keys in tools.items():
            button.setToolTip(QKeySequence(keys).toString(QKeySequence.SequenceFormat.NativeText))
        self._title = label(size=Type.LEAD, bold=True, elide=True)
        *rest, close = tools
        heading = 8, self._title, 12, self._modes, STRETCH
        if cramped():
            return column(row(*heading, close, gap=0), row(*rest, STRETCH, gap=0), gap=0, margin=2)
        return row(*heading, *tools, gap=0, margin=4)

    def fit(self) -> None:
        if self.panel:
            restyle(self.panel, "whole", True)
            self.panel.setGeometry(self.rect())

    def paintEvent(self, event: QPaintEvent) -> None:
        """The panel covers it all."""

    def _keep_typed(self, text: str) -> None:
        self._typed = text

    def _switch(self, playing: bool) -> None:
        self.model.change(Board.playing if playing else Board.setting_up)

    def _paste(self) -> None:
        text = QApplication.clipboard().text()
        self.model.change(lambda board: board.pasted(text))

    def _prompt(self) -> BoardPrompt:
        return prompt_for(self.model, self._review)

    def _review(self) -> None:
        self.side.show_tab(Tab.REVIEW)
        self.model.go_to_the_dearest_fault()

    def _refresh(self) -> None:
        board, prompt = self.model.board, self._prompt()
        if (prompt.line, prompt.detail) != (self.line.text(), self.detail.text()):
            announce(self.field, aloud(f"{prompt.line}. {prompt.detail}"))
        self._title.setText(tr("A real hand") if board.entering else tr("Analysis board"))
        self.line.setText(prompt.line)
        self.detail.setText(prompt.detail)
        restyle(self.detail, "tone", "fault" if prompt.wrong else "muted")
        restyle(self.detail, "bold", prompt.wrong)
        look = [(each.text, each.enabled) for each in prompt.actions], board.lines or board.row
        self._actions.fill(look, partial(self._buttons, prompt))
        self._modes.show_chosen(bool(board.lines))
        self._undo.setEnabled(self.model.can_undo)
        self._drill.setEnabled(bool(self.model.view))
        self.field.setPlaceholderText(_typing_hint(board))
        self.felt.refresh()
        self.side.refresh()
        self._keep_the_focus()

    def _show_advice(self) -> None:
        self.side.refresh()
        self._keep_the_focus()

    def _keep_the_focus(self) -> None:
        """It would go astray with a button that has gone."""
        focus = self.focusWidget()
        if self.isVisible() and (focus is None or not focus.isVisible()):
            self.field.setFocus()

    def _buttons(self, prompt: BoardPrompt) -> QLayout:
        buttons = []
        for number, action in enumerate(prompt.actions):
            look: Look = "primary" if action.primary else "plain"
            key = action.key * (not cramped())
            buttons.append(button := Button(action.text, partial(self._act, number), look, key))
            button.setProperty("tight", cramped() and len(prompt.actions) > 1)
            button.setEnabled(action.enabled)
        return row(*buttons, gap=6)

    def _act(self, number: int) -> None:
        self.field.setFocus()
        self._prompt().actions[number].do()

    def _enter(self) -> None:
        if text := self.field.text().strip():
            if self.model.change(lambda board: board.typed(text)):
                self.field.clear()
            else:
                self.field.selectAll()
        elif primary := [each for each in self._prompt().actions if each.primary]:
            primary[0].do()

    def _step_row(self, by: int) -> None:
        rows, board = list(Row), self.model.board
        if board.lines:
            self.model.move_in_lines(lambda lines: lines.sideways(by))
        else:
            self.model.load(replace(board, row=rows[(rows.index(board.row) + by) % len(rows)]))

    def _for_key(self, event: QKeyEvent, typing: bool) -> Callable[[], object] | None:
        """While there is text, the keys that edit it are the field's."""
        move, key = self.model.move_in_lines, Qt.Key
        always: dict[int, Callable[[], object]] = {
            key.Key_Return: self._enter,
            key.Key_Enter: self._enter,
            key.Key_Up: partial(self._step_row, -1),
            key.Key_Down: partial(self._step_row, 1),
        }
        if event.matches(_Standard.Save):
            return self._keeping.picture
        if event.modifiers() == Qt.KeyboardModifier.ControlModifier and event.key() == key.Key_K:
            return self._keeping.bookmarks
        if typing:
            return (always | {key.Key_Escape: self.field.clear}).get(event.key())
        for standard, do in (
            (_Standard.Copy, self._keeping.copy),
            (_Standard.Paste, self._paste),
            (_Standard.Undo, self.model.undo),
        ):
            if event.matches(standard):
                return do
        in_lines: dict[int, Callable[[], object]] = {
            key.Key_Left: partial(move, Lines.back),
            key.Key_Right: partial(move, Lines.forward),
            key.Key_Home: partial(move, lambda lines: lines.go_to(())),
            key.Key_End: partial(move, lambda lines: lines.go_to(lines.end_of(lines.at))),
            key.Key_Delete: partial(move, Lines.cut),
        }
        return (always | in_lines).get(event.key())

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and (do := self._for_key(event, bool(self._typed))):
            event.accept()  # ahead of the menus' shortcuts too
            if event.type() is QEvent.Type.KeyPress:
                do()
            return True
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """From a button or a box, which leaves the keys that it has no use for."""
        if do := self._for_key(event, typing=False):
            do()
        elif event.text().isalnum():
            self.field.setFocus()
            self.field.insert(event.text())
        else:
            super().keyPressEvent(event)


def _typing_hint(board: Board) -> str:
    if board.lines:
        return tr("Type a card, or moves such as: take, throw KD, draw 7H, knock 9S")
    return {
        Row.HAND: tr(
            "Type your cards, such as 7S 8S 9S KD, or paste a position. ↑ ↓ choose the row"
        ),
        Row.DISCARDS: tr("Type the discards, the top one last. ↑ ↓ choose the row"),
        Row.THEIRS: tr("Type what they took and still hold. ↑ ↓ choose the row"),
    }[board.row]
