"""The evidence in a review, through the real window, on a game from a real table."""

import re
from functools import cache
from pathlib import Path

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QApplication, QLabel, QWidget

from ginapp.coach.gin.advice import advise
from ginapp.coach.gin.grades import Grade
from ginapp.coach.gin.review import review_hand
from ginapp.controller.gin.analyst import faults_in
from ginapp.controller.gin.set_up import Row
from ginapp.engine.cards import Card, mask_of
from ginapp.engine.gin.moves import Knock
from ginapp.engine.turns import Discard
from ginapp.engine.typed_cards import parse_card as card
from ginapp.store.notation.files import read_file
from ginapp.ui.gin.coach.marks import words_for
from ginapp.ui.table.geometry import Spot
from ginapp.ui.table.picture import Zone
from ginapp.wording.gin.coach import price_words
from tests.support.student import Student
from tests.support.window import CONTROL, Key

REAL = Path(__file__).parents[3] / "store" / "kept" / "record-2.gin"
# In its first hand: my first draw and discard, their next discard, and their knock.
MY_DRAW, MY_DISCARD, THEIR_DISCARD, THEIR_KNOCK = 3, 4, 6, 34
# Both of my discards break up a meld.
BLUNDER = """Gin record 2
Game: gin rummy
Rules: classic
Seat A: player Zoë
Seat B: player Grandpa
Owner: A
Hand 1
Dealer: B
Cards A: 8D 9D TD 2C 2H 2S QC QH KS 4H
Cards B: 7D 6D AC AH AS 7C 8C 9C JH 5S
Upcard: 5D
A: pass
B: pass
A: draw 6H, discard 9D
B: draw 4C, discard JH
A: draw 7S, discard 2C
B: draw 3D, discard 5S
Result: A resigns
"""


advised = cache(advise)
COACH = {
    "ginapp.controller.gin.analyst.advise": advised,
    "ginapp.ui.gin.coach.analysis.review_hand": cache(review_hand),
}


@pytest.fixture(autouse=True)
def remembering_coach(monkeypatch):
    """Every test here looks at the same few positions."""
    for name, remembered in COACH.items():
        monkeypatch.setattr(name, remembered)


@pytest.fixture
def student(player):
    return Student(player)


def opened(player, path):
    player.window.navigator.open_file(path)
    player.wait_for(lambda: any("Next time" in text for text in player.texts()), "the summary")
    return player


@pytest.fixture
def reviewing(player):
    opened(player, REAL).press("Go through the moves")
    return player


@pytest.fixture
def faulty(player, tmp_path):
    (path := tmp_path / "blunder.gin").write_text(BLUNDER, encoding="utf-8")
    return opened(player, path)


def go_to(player, index):
    session = Student(player).session
    session.change(session.study.go_to_move(0, index))
    player.wait_for(lambda: not player.table.animator.busy, "the table")


def options(player):
    hand = Student(player).study.state
    return {each.move: each for each in advised(hand.view(hand.turn), check=True).options}


@pytest.mark.slow
def test_the_list_has_every_move_and_a_click_or_the_wheel_goes_to_it(reviewing, student):
    moves = student.panel.moves
    assert sum(len(row.cells) for row in moves.rows) == len(student.study.played[0])
    assert student.rows[2] == "You drew 9 of diamonds, threw jack of clubs"
    student.click_move(2, 1)
    assert student.place == (0, MY_DISCARD)
    plain = Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier, Qt.ScrollPhase.NoScrollPhase
    for notch in -120, -60, -60, 120:
        turn = QWheelEvent(QPointF(9, 9), QPointF(9, 9), QPoint(), QPoint(0, notch), *plain, False)
        QApplication.sendEvent(moves.viewport(), turn)
    assert student.place == (0, MY_DISCARD + 1)
    go_to(reviewing, THEIR_KNOCK)
    assert moves.viewport().rect().contains(moves.row_box(17).toRect())


def test_a_laptops_window_lists_a_dozen_turns_at_once(open_window):
    player = opened(open_window(size=(1366, 768)), REAL)
    player.press("Go through the moves")
    moves = Student(player).panel.moves
    assert moves.viewport().height() >= 12 * moves.row_height(0)


@pytest.mark.slow
@pytest.mark.parametrize("index", [MY_DRAW, THEIR_KNOCK])
def test_every_legal_move_is_ranked_with_its_cost(reviewing, student, index):
    go_to(reviewing, index)
    shown, moves = student.ranked().options, student.panel.advice.moves
    assert {each.move for each in shown} >= options(reviewing).keys()
    assert [each.cost for each in shown] == sorted(each.cost for each in shown)
    names = moves.texts.stringList()
    assert all(price_words(each) in name for each, name in zip(shown, names, strict=True))
    student.click_in(moves.viewport(), moves.row_box(1).center())
    assert student.ranked().picked == shown[1]
    reviewing.key(Key.Key_M)
    assert student.ranked().picked == shown[2 % len(shown)]


@pytest.mark.slow
def test_any_card_clicked_shows_its_cost(reviewing, student):
    go_to(reviewing, MY_DISCARD)
    student.ranked()
    costs = options(reviewing)
    for each in reviewing.hand:
        reviewing.click(each)
        assert reviewing.tags[each] == price_words(costs[Discard(each)])
    reviewing.wait_for(lambda: not student.session.analyst._asked, "the rest of the hand")
    student.click("AH", in_pack=False)
    assert student.place == (0, THEIR_DISCARD)
    student.ranked()
    assert reviewing.tags[card("AH")] == price_words(options(reviewing)[Discard(card("AH"))])
    assert len(student.lines) == 1


def test_a_second_click_turns_from_knocking_with_a_card_to_throwing_it(reviewing, student):
    go_to(reviewing, THEIR_KNOCK)
    picked = set()
    for _ in range(2):
        student.ranked()
        student.click("6S", in_pack=False)
        picked.add(type(student.ranked().picked.move))
    assert picked == {Knock, Discard}


@pytest.mark.slow
def test_another_move_by_either_side_starts_a_line_and_one_click_comes_back(reviewing, student):
    go_to(reviewing, MY_DRAW)
    reviewing.click(Spot.STOCK)
    assert (student.place, len(student.lines)) == ((0, MY_DISCARD), 1)
    reviewing.drag(card("9D"), Spot.DISCARDS)
    student.sees("Your last move")
    reviewing.click(Spot.STOCK)
    student.drag("AH", Row.DISCARDS, in_pack=False)
    assert student.lines[1].endswith("draw 9D, discard 9D, draw JD, discard AH")
    assert [row.depth for row in student.panel.moves.rows[2:6]] == [0, 1, 1, 0]
    reviewing.press("Back to the game")
    assert (student.place, student.study.fork) == ((0, MY_DISCARD), None)
    reviewing.key(Key.Key_Delete)
    assert len(student.lines) == 2
    reviewing.key(Key.Key_Down)
    reviewing.key(Key.Key_Delete)
    assert len(student.lines) == 1
    reviewing.menu("Undo")
    assert len(student.lines) == 2


def test_with_their_cards_hidden_nothing_shows_that_i_could_not_see(reviewing, student):
    reviewing.press("Hide cards")
    hand = student.study.record.game.hands[0]
    for index in (*range(THEIR_DISCARD + 1), THEIR_KNOCK - 1, THEIR_KNOCK):
        go_to(reviewing, index)
        state = hand.positions()[index]
        faces = (place.face for place in reviewing.table.cards.picture.places)
        assert not mask_of(f for f in faces if isinstance(f, Card)) & state.view(0).unseen
        assert student.panel.advice.isHidden() >= (state.turn == 1)
    assert reviewing.line == "Otto played: Knock"
    assert student.rows[17] == "Otto drew, knock"
    reviewing.key(Key.Key_O)
    assert student.rows[17].startswith("Otto drew 3 of hearts, knock 6 of spades")
    theirs = [p.face for p in reviewing.table.cards.picture.places if p.zone is Zone.THEIRS]
    assert card("6S") in theirs


@pytest.mark.slow
def test_a_fault_keeps_its_answer_until_a_right_move_is_found(faulty, student):
    faulty.press("Go through the moves")
    go_to(faulty, 3)
    best, *_, worst = options(faulty).values()

    def answer_shows():
        words = words_for(best.move, faulty.tableau.view.table)
        told = words in faulty.texts() or student.panel.advice.isVisible()
        return told or best.move.card in faulty.tableau.marks

    faulty.key(Key.Key_M)
    assert not answer_shows()
    assert faulty.tableau.snapshot.their_cards is None
    assert not any(re.match(r"Grandpa drew \w", row) for row in student.rows)
    faulty.press("Try again")
    assert faulty.tableau.snapshot.their_cards is None
    assert len(student.rows) == 3
    faulty.play_by_keys(worst.move)
    faulty.wait_for(lambda: faulty.line.startswith("✗"), "the verdict")
    assert not answer_shows()
    faulty.play_by_mouse(best.move)
    faulty.wait_for(lambda: faulty.line == "✓ Right", "the verdict")
    assert faulty.tags[best.move.card] == "yours"
    assert len(student.ranked().options) == 11
    assert answer_shows()
    faulty.key(Key.Key_Escape)
    assert (student.place, student.session.exercise) == ((0, 3), None)
    assert student.lines[1].endswith(f"discard {best.move.card}")
    assert faulty.window.history.ids() == []
    faulty.key(Key.Key_R)
    assert not answer_shows()


@pytest.mark.slow
def test_play_it_makes_my_own_right_answer_and_master_can_go_on_from_there(player, tmp_path):
    two_kings = BLUNDER.replace("QC QH KS", "3C KH KS")
    (path := tmp_path / "kings.gin").write_text(two_kings, encoding="utf-8")
    faulty, student = opened(player, path), Student(player)
    faulty.press("Go through the moves")
    go_to(faulty, 3)
    faulty.press("Try again")
    mine = list(options(faulty).values())[1]
    assert mine.grade < Grade.INACCURACY
    faulty.play_by_keys(mine.move)
    faulty.wait_for(lambda: faulty.line == "✓ Right", "the verdict")
    faulty.press("Play it")
    assert student.study.node.move == mine.move
    assert len(student.lines) == 2
    faulty.press("Watch The Owl")
    assert faulty.line == "The Owl is playing your cards"


def test_enter_and_the_gold_button_never_play_a_fault(faulty, student):
    faulty.press("Go through the moves")
    go_to(faulty, 3)
    faulty.press("Show the answer")
    best, *_, worst = (each for each in student.ranked().options if each.move.card != card("9D"))
    faulty.click(worst.move.card)
    assert not any(action.primary for action in faulty.table.prompt.actions)
    faulty.key(Key.Key_Return)
    assert (student.place, len(student.lines)) == ((0, 3), 1)
    faulty.press(words_for(worst.move, faulty.tableau.view.table))
    assert student.lines[1].endswith(f"discard {worst.move.card}")
    faulty.menu("Undo")
    faulty.press("Play the best")
    assert student.lines[1].endswith(f"discard {best.move.card}")


def test_a_name_or_a_note_is_never_rich_text(player, tmp_path):
    text = BLUNDER.replace("Grandpa", "<b>Pa</b>").replace("B: pass", "B: pass\n# <b>Why?</b>")
    (path := tmp_path / "marked.gin").write_text(text, encoding="utf-8")
    opened(player, path).press("Go through the moves")
    go_to(player, 2)
    assert Student(player).panel.note.text() == "<b>Why?</b>"
    go_to(player, 4)
    Student(player).ranked()
    player.key(Key.Key_K, CONTROL)
    marked = [each for each in player.window.findChildren(QLabel) if "<b>" in each.text()]
    assert {"<b>Pa</b>", "<b>Why?</b>"} <= {each.text() for each in marked}
    assert {each.textFormat() for each in marked} == {Qt.TextFormat.PlainText}
    assert not any("<b>" in each.toolTip() for each in player.window.findChildren(QWidget))


def test_the_summary_names_no_better_move_and_leads_through_every_fault(faulty, student):
    told = faulty.texts()
    faulty.press("Find better moves")
    faults = faults_in(student.study)
    assert len(faults) >= 2
    for cursor, verdict in faults:
        assert student.study.cursor == cursor
        assert faulty.tableau.to_play()
        assert student.session.veiled
        better = words_for(verdict.best.move, faulty.tableau.view.table)
        assert not any(better in text for text in told)
        faulty.key(Key.Key_N)
    faulty.press("Show the answer")
    assert student.ranked().options[0] == faults[-1][1].best


@pytest.mark.slow
def test_a_real_hand_is_played_on_and_claims_no_deal_code(reviewing):
    go_to(reviewing, MY_DRAW)
    reviewing.key(Key.Key_P)
    reviewing.key(Key.Key_D)
    assert reviewing.tableau.view.newest == card("9D")
    reviewing.menu("Replay this deal")
    reviewing.wait_for_turn()
    assert reviewing.record.game.hand.dealt == read_file(REAL).game.hands[0].dealt
    assert len(reviewing.moves) == 0
    reviewing.play_hand(reviewing.play_by_keys)
    reviewing.press("Fair deal")
    assert "Dealt at another table" in reviewing.texts()
    assert not any("fingerprint" in text for text in reviewing.texts())
    assert reviewing.window.history.load(reviewing.record.id) == reviewing.record
