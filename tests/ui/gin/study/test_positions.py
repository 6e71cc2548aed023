"""Positions that are set up and played on, through the real window."""

import multiprocessing
import subprocess
import sys

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QComboBox, QWidget

from ginapp.controller.gin.entry import read_study, study_text
from ginapp.controller.gin.findings import Findings
from ginapp.controller.gin.set_up import Row
from ginapp.engine.cards import write_cards
from ginapp.engine.record import Aid
from ginapp.engine.typed_cards import parse_card as card
from ginapp.store.archive import back_up, restore
from ginapp.store.gin.studies import RECENT, StudyBox
from ginapp.store.looks import Looks, TextSize
from ginapp.ui.gin.study.activity import StudyActivity
from ginapp.ui.table.geometry import Spot
from tests.support.clipping import clipped
from tests.support.docs import code_blocks
from tests.support.student import Student, place_of
from tests.support.window import CONTROL, Key

pytestmark = pytest.mark.qt_log_ignore("does not support")  # offscreen, for any pop-up or dialog

LINE = code_blocks("studying.md", "text")[0].strip()
KNOCKING, THEIRS = "7C 8C 9C JD QD KD 4C 4D 5H KH", "AS AH AD 6H 7H 8H TS JS QS 9D"


@pytest.fixture
def student(player):
    player.menu("Study")
    return Student(player)


def test_a_right_click_takes_a_card_out_of_a_position(student, player):
    student.click("7C 8C 9C")
    at = player.table.mapTo(player.window, student.point("8C").toPoint())
    QTest.mouseClick(player.window.windowHandle(), Qt.MouseButton.RightButton, pos=at)
    assert student.copy() == "hand 7C 9C"


@pytest.mark.slow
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
    assert student.copy() == (
        "hand 4C 7C 8C 9C 4D JD QD KD 5H KH | discards 2S 9S 4S | they threw 4S | they hold AS"
    )

    player.press("Play on")
    student.drag("4S", Row.HAND, in_pack=False)
    player.double_click(card("KH"))
    student.drag("6H", Row.THEIRS)
    student.click("3S")
    student.click_move(0, 1)
    player.drag(card("KH"), Spot.KNOCK)
    player.press("Knock with")
    student.click("AH AD 7H 8H TS JS QS 9D")
    student.sees("9 of 10 so far")
    student.click("6H")
    student.sees("You win 4 points")
    assert student.lines[0] == "take, discard KH, draw 6H, discard 3S"
    assert student.lines[1].startswith("take, knock KH, show")
    player.press("Back to the main line")
    assert place_of(student.study) == "take"


@pytest.mark.slow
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
    while not student.study.state.over:
        before = student.study
        player.key(Key.Key_Return)
        player.wait_for(lambda: student.study != before, "the next move")  # noqa: B023
        assert not player.table.intents.refusal
    assert len(player.table.cards.picture.places) == 52
    player.key(Key.Key_Escape)
    assert not isinstance(player.window.central.activity, StudyActivity)


@pytest.mark.slow
@pytest.mark.parametrize(
    "text",
    [
        "Dealt: K♦, Q♠, 9♥, 9♣, 8♠, 6♦, 5♥, 4♣, 3♠, 2♥, A♦",
        f"hand {KNOCKING} {THEIRS} | discards 7C 2S | they hold KH 2S | score 900-0",
        f"hand {KNOCKING} | rules oklahoma | stock 99",
        f"hand {KNOCKING} 4S | discards 2S | stock 3",
    ],
)
def test_any_position_that_is_pasted_shows_each_card_once(student, player, text):
    student.paste(text)
    faces = [place.face for place in player.table.cards.picture.places]
    cards = [face for face in faces if isinstance(face, tuple)]
    assert (len(faces), len(cards)) == (52, len(set(cards)))
    assert card("KD") in player.hand


@pytest.mark.slow
def test_changing_the_score_keeps_the_lines_and_a_lost_move_is_told(student, player):
    student.paste(f"{LINE} | moves discard 7D, draw, discard 8S")
    player.press("Set up")
    student.panel.facts.scores[0].setFocus()
    student.panel.facts.scores[0].selectAll()
    student.type("1")
    player.table.setFocus()
    student.click("3D 6C")
    player.press("Play on")
    assert student.lines == ["discard 7D, draw, discard 8S"]
    assert (student.study.draft, student.study.state.table.scores) == (None, (1, 62))
    student.type("discards QS 8S KH")
    assert "1 move no longer fits" in player.window.central.toast.text()


def test_a_hand_entered_from_one_side_gets_its_review(player):
    student = Student(player)
    player.menu("Enter a hand")
    student.type(KNOCKING, "4S", "", "pass, pass, 2S, 7C, QS, 3D, KH, draw, knock")
    student.sees("What did they hold?")
    player.wait_for(lambda: sum("Blunder" in row for row in student.rows) == 2, "the grades")
    player.press("Next slip")
    student.sees("Instead")
    assert student.place == (0, 0)
    student.more("Add my slips")
    findings = Findings(player.window.history)
    assert findings.drill_counts().due == 2
    assert findings.next_drill().view().table.history == ()


@pytest.mark.slow
def test_a_position_is_kept_as_a_study_a_picture_and_a_drill(student, player, tmp_path):
    student.paste(LINE)
    player.key(Key.Key_S, CONTROL)
    player.choose_file(tmp_path / "hand.png")
    assert QImage(tmp_path / "hand.png").width() == 1600
    view = student.study.state.mine
    student.more("Add to my drills")
    student.type("", "7D, 8S")
    player.key(Key.Key_Home)
    student.type("3D")
    student.write_note("Kitchen table <b>")
    kept, window = student.study, player.window

    back_up(tmp_path / "all.ginbackup", window.folders, window.history, window.preferences.current)
    student.more("Enter a hand")
    player.press("Kept")
    assert not any("<b>" in each.toolTip() for each in window.findChildren(QWidget))
    player.press("Delete")
    player.press("Delete it for good")
    assert StudyBox(window.history).all() == []
    player.press("Close")
    restore(tmp_path / "all.ginbackup", window.folders, window.history, window.preferences.current)
    player.key(Key.Key_K, CONTROL)
    player.choose("Kitchen table <b>")
    assert (student.study.trees, student.study.cursor) == (kept.trees, kept.cursor)

    player.key(Key.Key_L, CONTROL)
    player.wait_for(player.tableau.to_play, "the drill")
    assert (student.study.state.mine, student.copy()) == (view, LINE)


@pytest.mark.slow
def test_the_study_that_was_left_is_there_after_a_restart(student, player, open_window):
    for points in range(RECENT + 2):
        student.paste(LINE.replace("40", str(points)))
        if not points:
            player.key(Key.Key_K, CONTROL)
            player.press("Keep this one")
    student.type("", "7D")
    player.press("Set up")
    student.click("2S")
    left = student.study
    player.window.close()
    again = Student(open_window())
    again.player.menu("Study")
    assert again.study == left
    assert [each.kept for each in StudyBox(again.player.window.history).all()] == [
        *[False] * RECENT,
        True,
    ]


@pytest.mark.slow
def test_moves_are_played_out_in_other_processes_until_the_difference_is_clear(student, player):
    student.paste(f"{KNOCKING} 4S | discards 2S")
    student.sees("Chance to win the game")
    before = set(multiprocessing.active_children())
    player.press("Compare")
    assert set(multiprocessing.active_children()) - before
    student.sees("deals played")
    student.sees("± ")
    student.type("score 10-0")
    student.sees("The Owl plays each move")
    assert "Stop" not in [each.text() for each in player.buttons()]


@pytest.mark.slow
def test_one_key_leads_from_a_finished_hand_to_its_study_and_another_back(player):
    student = Student(player)
    player.stage(KNOCKING, THEIRS, "4S")
    player.key(Key.Key_A)
    assert not isinstance(player.window.central.activity, StudyActivity)
    player.play_hand(player.play_by_keys)
    player.key(Key.Key_A)
    assert player.tableau.view == player.record.game.hand.positions()[1].view(0)
    player.key(Key.Key_A)
    student.type("5H")
    assert student.lines[1] == "take, discard 5H"
    player.key(Key.Key_Escape)
    player.key(Key.Key_B)
    player.key(Key.Key_End)
    student.sees("You win 4 points")
    player.key(Key.Key_F1)
    player.press("Close")
    student.sees("You win 4 points")
    player.key(Key.Key_Escape)
    assert player.offered[-1] == "Next hand"


def paste_my_hand(player):
    """With one card changed, as someone who wanted to hide it might."""
    student, view = Student(player), player.tableau.view
    other = next(
        each for each in map(card, THEIRS.split() + KNOCKING.split()) if each.bit & view.unseen
    )
    text = f"hand {write_cards([other, *player.hand[1:10]])} | discards {view.table.discards[-1]}"
    player.menu("Study")
    student.paste(text)
    for _ in range(2):
        player.key(Key.Key_Return)
    student.sees("These are your cards")
    assert student.panel.advice.isHidden()
    assert (player.tableau.marks, student.study.tree.children) == ({}, ())
    return student


def test_advice_on_a_hand_in_play_is_a_hint(open_window):
    player = open_window(ask_before_aids=True, opponent="club").new_game()
    student = paste_my_hand(player)
    player.press("Show the hint")
    player.press("No help, thanks")
    assert (player.record.aids, student.session.advice) == (set(), None)
    player.press("Show the hint")
    player.press("Show the hint")
    assert student.ranked()
    assert player.record.aids == player.window.history.load(player.record.id).aids == {Aid.HINT}


def test_there_is_no_advice_on_a_daily_deal_in_play(player):
    player.menu("Today's deal")
    player.wait_for_turn()
    paste_my_hand(player).sees("allows no hints")
    assert "Show the hint" not in [each.text() for each in player.buttons()]


def test_the_documented_line_is_written_as_it_is_read():
    assert study_text(read_study(LINE)) == LINE


def test_the_first_window_does_without_the_study():
    script = (
        "import sys, ginapp.cli.main, ginapp.ui.shell.app, ginapp.ui.gin.launcher;"
        "sys.exit(any('study' in name for name in sys.modules if name.startswith('ginapp')))"
    )
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0


@pytest.mark.parametrize("text", [TextSize.NORMAL, TextSize.LARGEST])
def test_setting_up_shows_whole_in_a_small_window(open_window, text):
    player = open_window(size=(1024, 700), looks=Looks(text_size=text))
    player.menu("Study")
    student = Student(player)
    student.paste(LINE)
    student.ranked()
    boxes = {box.accessibleName(): box for box in student.panel.findChildren(QComboBox)}
    for name in ("Dealer", "Upcard"):
        assert boxes[name].width() >= boxes[name].sizeHint().width()
    assert clipped(player.window) == []
