"""The analysis board, through the real window."""

import multiprocessing
import subprocess
import sys

import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox, QLineEdit

from ginapp.controller.gin.board import Board
from ginapp.controller.gin.set_up import Row
from ginapp.controller.gin.study import Study
from ginapp.store.archive import back_up, restore
from ginapp.store.gin.bookmarks import Bookmarks
from ginapp.store.gin.position_text import write_steps
from ginapp.store.looks import Looks, TextSize
from ginapp.ui.gin.board.screen import BoardScreen
from tests.support.docs import code_blocks
from tests.support.window import CONTROL, PLAIN, Key, cards

(LINE,) = (block.strip() for block in code_blocks("board.md", "text"))
KNOCKING = "7C 8C 9C JD QD KD 4C 4D 5H KH"
LEFT = Qt.MouseButton.LeftButton


class Student:
    def __init__(self, player):
        self.player = player

    @property
    def screen(self):
        QTest.qWait(0)
        return self.player.window.central.dialog

    @property
    def board(self):
        return self.screen.model.board

    @property
    def lines(self):
        return list(map(write_steps, self.board.lines.ends()))

    def _point(self, target, in_pack):
        """A row, or a card by its index, which no other covers."""
        felt = self.screen.felt
        if isinstance(target, Row):
            point = felt.laid.bands[target].center() + QPointF(felt.width() / 3, 0)
        elif in_pack:
            point = felt.laid.tiles[cards(target)[0]].center()
        else:
            (rect,) = (each.rect for each in felt.laid.cards if each.face == cards(target)[0])
            point = rect.topLeft() + QPointF(6, 20)
        return felt.mapTo(self.player.window, point.toPoint())

    def click(self, names, in_pack=True):
        for name in names.split():
            point = self._point(name, in_pack)
            QTest.mouseClick(self.player.window.windowHandle(), LEFT, PLAIN, point)

    def drag(self, name, row, in_pack=True):
        """With no row, back to the pack."""
        window, start = self.player.window.windowHandle(), self._point(name, in_pack)
        end = self._point(row or name, True)
        QTest.mousePress(window, LEFT, PLAIN, start)
        QTest.mouseMove(window, (start + end) / 2)
        QTest.mouseMove(window, end)
        QTest.mouseRelease(window, LEFT, PLAIN, end)

    def type(self, *texts):
        for text in texts:
            QTest.keyClicks(QApplication.focusWidget(), text)
            self.player.key(Key.Key_Return)

    def paste(self, text):
        QApplication.clipboard().setText(text)
        self.player.key(Key.Key_V, CONTROL)

    def copy(self):
        self.player.key(Key.Key_C, CONTROL)
        return QApplication.clipboard().text()

    def sees(self, words):
        self.player.wait_for(lambda: any(words in each for each in self.player.texts()), words)


@pytest.fixture
def student(player):
    player.press("Analysis")
    return Student(player)


def test_a_position_is_built_and_played_by_mouse(student, player):
    student.click("7C 8C 9C JD QD KD 4C 4D 5H AH")
    student.sees("Now the discards")
    student.click("2S 9S 4S")
    student.sees("Assumed: you and they threw by turns")
    student.drag("AH", None, in_pack=False)
    student.drag("KH", Row.HAND)
    student.drag("AS", Row.THEIRS)
    student.click("4S", in_pack=False)
    student.sees("the opponent must have thrown the top discard, the 4♠")
    student.click("4S 2S", in_pack=False)
    student.sees("Take the 4♠")
    player.press("Copy")
    assert QApplication.clipboard().text() == (
        "hand 4C 7C 8C 9C 4D JD QD KD 5H KH | discards 2S 9S 4S | they threw 4S | they hold AS"
    )

    player.press("Play on")
    student.drag("4S", Row.HAND, in_pack=False)
    student.click("KH", in_pack=False)
    student.drag("6H", Row.THEIRS)
    student.click("3S")
    for _ in range(3):
        player.press("‹ Back")
    player.press("Knock")
    student.click("KH", in_pack=False)
    student.click("AH AD 7H 8H TS JS QS 9D")
    student.sees("9 of 10 so far")
    student.click("6H")
    student.sees("You win 4 points")
    assert student.lines[0] == "take, discard KH, draw 6H, discard 3S"
    assert student.lines[1].startswith("take, knock KH, show")
    moves = student.screen.side.moves
    moves.anchorClicked.emit("2")
    assert write_steps(student.board.lines.at) == "take, discard KH"


def test_a_position_is_built_played_and_pasted_by_keys(student, player):
    student.type("2s 2h 4h 7h 9h 10h jh 4c 5c 7d 3d", "QS TD KH")
    player.key(Key.Key_Up)
    student.type("TC", "they threw QS KH score 40-62")
    assert student.copy() == LINE
    student.type("stock 30")
    student.sees("the hands and the discards leave only 28")
    player.key(Key.Key_Z, CONTROL)

    student.type("", "7D, 8S, AC")
    player.key(Key.Key_Home)
    student.type("throw 3D")
    assert student.lines == ["discard 7D, draw, discard 8S, draw AC", "discard 3D"]
    theirs_to_move = student.copy()
    player.key(Key.Key_Up)
    player.key(Key.Key_Delete)
    assert student.lines == ["discard 3D"]

    student.paste("a shopping list")
    student.sees("is not a card")
    student.paste(theirs_to_move)
    assert theirs_to_move == f"{LINE} | moves discard 3D"
    while not student.board.lines.moment.over:
        before = student.board
        player.key(Key.Key_Return)
        player.wait_for(lambda: student.board != before, "the next step")  # noqa: B023
        assert not student.screen.model.refusal
    player.key(Key.Key_Escape)
    assert not isinstance(student.screen, BoardScreen)


def test_a_hand_entered_from_one_side_gets_its_review(player):
    student = Student(player)
    player.menu("Enter a hand")
    student.type(KNOCKING, "4S", "", "pass, pass, 2S, 7C, QS, 3D, KH, draw, knock")
    student.sees("What did they hold?")
    student.sees("2 of 4 decisions right")
    player.press("Review my play")
    student.sees("Instead")
    assert len(student.board.lines.at) in (0, 3)
    player.press("Add the faults")
    study = Study(player.window.history)
    assert study.drill_counts().due == 2
    assert study.next_drill().view().table.history == ()


@pytest.mark.qt_log_ignore("does not support propagateSizeHints")  # offscreen, for any dialog
def test_a_position_is_kept_as_a_bookmark_a_picture_and_a_drill(student, player, tmp_path):
    student.paste(LINE)
    player.key(Key.Key_S, CONTROL)
    player.choose_file(tmp_path / "hand.png")
    assert QImage(tmp_path / "hand.png").width() == 1600
    view = student.screen.model.view
    student.type("", "7D, 8S")
    player.key(Key.Key_Home)
    student.type("3D")
    player.press("Set up")
    player.press("Add to drills")
    player.press("Play on")
    kept = student.board.lines
    player.key(Key.Key_K, CONTROL)
    student.type("Kitchen table <b>")
    window = player.window
    back_up(tmp_path / "all", window.history, window.preferences.current)
    player.press("Enter a hand")
    player.press("Bookmarks")
    player.press("Delete")
    player.press("Delete it for good")
    assert Bookmarks(window.history).all() == []
    player.press("Close")
    restore(tmp_path / "all", window.folders, window.history, window.preferences.current)
    player.press("Bookmarks")
    assert "Kitchen table <b>" in [each.text() for each in student.screen.findChildren(QLineEdit)]
    player.press("Open")
    assert student.board.lines == kept

    player.key(Key.Key_L, CONTROL)
    player.press("Start")
    player.wait_for(player.tableau.to_play, "the drill")
    assert player.tableau.view == view
    player.key(Key.Key_A)
    assert student.board.text == LINE


def test_moves_are_played_out_in_other_processes_until_the_difference_is_clear(student, player):
    student.paste(f"{KNOCKING} 4S | discards 2S")
    student.sees("Chance to win the game")
    player.press("Play it out")
    before = set(multiprocessing.active_children())
    player.press("Start")
    assert set(multiprocessing.active_children()) - before
    student.sees("deals played")
    student.sees("± ")
    student.type("score 10-0")
    student.sees("Master plays each move")
    assert "Stop" not in [each.text() for each in player.buttons()]


def test_one_key_leads_from_a_finished_hand_or_its_review_and_another_back(player):
    student = Student(player)
    player.stage(KNOCKING, "AS AH AD 6H 7H 8H TS JS QS 9D", "4S")
    player.key(Key.Key_A)
    assert student.screen is None
    player.play_hand(player.play_by_keys)
    player.key(Key.Key_A)
    assert student.screen.model.view == player.record.game.hand.positions()[1].view(0)
    player.key(Key.Key_End)
    student.sees("You win 4 points")
    player.key(Key.Key_F1)
    player.press("Close")
    student.sees("You win 4 points")
    player.key(Key.Key_Escape)
    assert (student.screen, player.offered[-1]) == (None, "Next hand")

    player.press("Review this hand")
    student.sees("Your error rate")
    player.press("Step through")
    player.key(Key.Key_A)
    assert student.screen.model.view == player.tableau.view
    assert student.lines[0].startswith("take, knock KH, show")


def test_the_documented_line_is_written_as_it_is_read():
    assert Board.read(LINE).text == LINE


def test_the_first_window_does_without_the_board():
    script = (
        "import sys, ginapp.cli.main, ginapp.ui.shell.app, ginapp.ui.gin.launcher;"
        "sys.exit(any('board' in name for name in sys.modules if name.startswith('ginapp')))"
    )
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0


@pytest.mark.parametrize("text", [TextSize.NORMAL, TextSize.LARGEST])
def test_the_dealer_and_the_upcard_show_whole_in_a_small_window(open_window, text):
    player = open_window(size=(1024, 700), looks=Looks(text_size=text))
    player.press("Analysis")
    boxes = {box.accessibleName(): box for box in Student(player).screen.findChildren(QComboBox)}
    for name in ("Dealer", "Upcard"):
        assert boxes[name].width() >= boxes[name].sizeHint().width()
