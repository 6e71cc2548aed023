"""Nothing unrates a game unasked, changes how it counted, or shows a hidden card."""

import sys
from dataclasses import replace

import pytest
from PySide6.QtCore import QCoreApplication, QEvent, QPointF
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QComboBox

from ginapp.coach.gin import COACH_VERSION
from ginapp.engine.record import Aid
from ginapp.engine.turns import Take
from ginapp.store.gin.ledger import Ledger
from ginapp.store.settings import Tutor
from ginapp.store.stats.category import Category
from ginapp.ui.gin.study.pack_grid import PackGrid
from ginapp.ui.play.activity import Command
from ginapp.ui.table.geometry import Spot
from tests.support.histories import short
from tests.support.window import PLAIN, Key

DEAL = "AS 4S 6S 7S JS KS AD 5C 9C QC", "3C 4C 2H 6D 7D 8D JC JD KH 9H", "QS"
FORFEIT = "Play on just for practice?"
ASKED = "Take help in a rated game?"


def move(player):
    player.play_by_keys(player.choose_move())
    player.wait_for_turn()


def resign(player):
    player.menu("Resign")
    player.press("Resign")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("item", "aids", "agree"),
    [
        ("Hint", {Aid.HINT}, "Show the hint"),
        ("Where are the cards", {Aid.TRACKER}, "Show where the cards are"),
        ("Undo", {Aid.UNDO}, "Take it back"),
        ("Replay this deal", {Aid.UNDO, Aid.OPEN_HANDS}, "Replay this deal"),
        ("Open hands", {Aid.OPEN_HANDS}, "Open hands"),
    ],
)
def test_every_aid_asks_first_in_a_rated_game(open_window, item, aids, agree):
    player = open_window(ask_before_aids=True).new_game()
    move(player)
    before = player.record
    player.menu(item)
    assert (FORFEIT if Aid.OPEN_HANDS in aids else ASKED) in player.texts()
    player.key(Key.Key_Return if Aid.OPEN_HANDS in aids else Key.Key_Escape)  # Enter never forfeits
    assert player.record == before
    player.menu(item)
    player.press(agree)
    assert player.window.history.load(before.id).aids == aids
    player.wait_for_turn()
    player.key(Key.Key_H)
    assert ASKED not in player.texts()


@pytest.mark.slow
@pytest.mark.parametrize(
    "item", ["Hint", "Where are the cards", "Undo", "Replay this deal", "Open hands"]
)
def test_with_the_rating_off_nothing_is_asked_and_nothing_is_rated(open_window, item):
    player = open_window(ask_before_aids=True).new_game()
    player.key(Key.Key_H)
    player.press("Never rate my games")
    player.deal()
    player.wait_for_turn()
    move(player)
    player.menu(item)
    stored = player.window.history.load(player.record.id)
    assert (bool(stored.aids), stored.rated, player.window.central.dialog) == (True, False, None)


@pytest.mark.slow
def test_a_tracker_left_on_helps_with_the_next_hand_and_a_hint_does_not(open_window):
    for key, helps in (Key.Key_H, False), (Key.Key_C, True):
        player = open_window(opponent="beginner", target=200)
        player.deal()
        player.wait_for_turn()
        player.key(key)
        player.play_hand(player.play_by_keys)
        player.key(Key.Key_Return)
        player.wait_for_turn()
        stored = player.window.history.load(player.record.id)
        assert stored.had_help((1, len(player.moves))) is helps


def test_enter_gives_the_help_that_was_asked_for_but_not_a_warning_that_was_not(open_window):
    player = open_window(ask_before_aids=True, tutor=Tutor.BLUNDER).stage(*DEAL)
    player.key(Key.Key_T)
    assert player.window.central.dialog.first_focus.text() == "No help, thanks"
    player.press("No help, thanks")
    player.wait_for_turn()
    player.key(Key.Key_H)
    assert ASKED in player.texts()
    player.key(Key.Key_Return)
    assert player.record.aids == {Aid.HINT}


def test_the_tutor_asks_once_and_a_refusal_lets_the_move_stand(open_window):
    player = open_window(ask_before_aids=True, tutor=Tutor.BLUNDER).stage(*DEAL)
    player.key(Key.Key_T)
    assert (ASKED in player.texts(), player.moves) == (True, ())
    player.press("No help, thanks")
    move(player)
    assert (len(player.moves) > 2, player.record.aids) == (True, set())


def test_nothing_done_after_the_end_changes_how_a_game_counts(open_window):
    player = open_window().new_game()
    move(player)
    resign(player)
    player.key(Key.Key_Escape)
    ended = player.record
    for item in "Where are the cards", "Undo", "Replay this deal", "Open hands", "Hint":
        player.menu(item)
    assert player.window.findChild(PackGrid)
    assert player.window.history.load(ended.id) == player.record == ended
    (row,) = Ledger(player.window.history, COACH_VERSION).rows
    assert (row.facts.category, row.facts.won) == (Category.COUNTED, False)


def test_lifting_the_top_discard_shows_no_card_beneath(player):
    player.stage(*DEAL, "2D", script=["pass", "draw", "discard KH"]).key(Key.Key_P)
    for _ in range(2):
        player.wait_for_turn()
        move(player)
    assert len(discards := player.tableau.view.table.discards) > 2
    player.carry(Spot.DISCARDS, QPointF(100, 200))
    showing = {each.face for each in player.table.cards.sprites}
    assert showing & set(discards) == {discards[-1]}


@pytest.mark.slow
@pytest.mark.parametrize("act", [resign, move])
def test_a_stale_copy_of_a_game_catches_up_instead_of_showing_cards(open_window, act):
    first = open_window(opponent="baseline").new_game()
    stale = open_window()
    stale.press("Continue")
    stale.wait_for_turn()
    first.window.activateWindow()
    for _ in range(3):
        move(first)
    stale.window.activateWindow()
    act(stale)
    assert (stale.record, stale.window.central.dialog) == (first.record, None)
    assert stale.tableau.snapshot.deal_code is None
    assert "another window" in stale.window.central.notices.texts[0]
    stale.check_the_cards()


@pytest.mark.slow
def test_a_line_from_a_review_is_not_the_game_to_continue(open_window):
    player = open_window(opponent="baseline").new_game()
    player.play_hand()
    real = player.record
    player.press("Review this hand")
    player.wait_for(lambda: any("Next time" in text for text in player.texts()), "the summary")
    player.press("Go through the moves")
    player.key(Key.Key_P)
    player.wait_for_turn()
    move(player)
    assert player.window.history.unfinished() == [player.record.id, real.id]
    assert open_window().record == real
    player.window.activateWindow()
    player.press("To the review")
    player.key(Key.Key_Escape)
    assert player.record == real


@pytest.mark.slow
def test_the_statistics_filter_never_changes_by_itself(open_window, tmp_path):
    won = next(each for each in map(short, range(9)) if each.game.winner == 0)
    lost = next(each for each in map(short, range(9)) if each.game.winner == 1)
    player = open_window()
    for record, sample in (replace(won, aids=frozenset({Aid.HINT})), "1 of 1"), (lost, "1 of 2"):
        player.window.history.save(record)
        player.menu("Statistics")
        player.wait_for(lambda: not player.window.navigator.launcher()._coach.queue.left, "reviews")
        player.texts()
        player.press("Details")
        player.wait_for(lambda: "Games won" in player.texts(), "the figures")
        texts = player.texts()
        assert texts[texts.index("Games won") + 2] == sample
    kinds = lambda: [b for b in player.window.findChildren(QComboBox) if b.isVisible()][-1]  # noqa: E731
    kinds().setCurrentText("Without help")
    player.press("Back")
    player.texts()
    player.press("Details")
    player.texts()
    assert kinds().currentText() == "Without help"


def test_letter_keys_work_under_a_cyrillic_layout(player):
    player.stage(*DEAL)
    virtual = 17 if sys.platform == "darwin" else ord("T")
    event = QKeyEvent(QEvent.Type.KeyPress, ord("Е"), PLAIN, 28, virtual, 0, "е")
    QCoreApplication.sendEvent(player.table, event)
    assert player.moves == (Take(),)


def test_open_hands_ask_even_after_a_hint_and_only_then_get_a_button(open_window):
    player = open_window(ask_before_aids=True).new_game()
    player.key(Key.Key_H)
    player.press("Show the hint")
    assert "Open hands" not in [each.text() for each in player.buttons()]
    player.menu("Open hands")
    assert FORFEIT in player.texts()
    player.press("Open hands")
    player.press("Close hands")
    player.press("Open hands")
    assert player.window.central.dialog is None


def test_the_tour_has_no_open_hands(open_window):
    player = open_window(name_asked=True)
    player.wait_for(lambda: "Play Pip" in [each.text() for each in player.buttons()], "the tour")
    player.press("Play Pip")
    player.wait_for_turn()
    offered = player.window.central.activity.commands()
    assert Command.HINT in offered
    assert not {Command.OPEN_HANDS, Command.REPLAY_DEAL} & set(offered)
