"""Whatever goes wrong, the player is told and the game goes on."""

import gc
import os
import signal
import sqlite3
import subprocess
import sys
import weakref
from multiprocessing import active_children

import pytest
from PySide6.QtCore import QCoreApplication, QEvent

from ginapp.controller.worker import Worker
from ginapp.players.faults import BadWeights, WeightsUnusable
from ginapp.players.gin.baseline import Baseline
from ginapp.store.settings import Sorting, Tutor
from ginapp.ui.gin.table.intents import GinIntents
from ginapp.ui.shell import app
from tests.support.window import Key


def test_damaged_settings_are_set_aside_and_the_player_is_told(open_window, tmp_path):
    (tmp_path / "settings.json").write_text('{"sorting": "su')
    window = open_window().window
    (warning,) = window.central.notices.texts
    assert "settings file was damaged" in warning
    assert (tmp_path / "settings.damaged-1.json").read_text() == '{"sorting": "su'
    assert window.preferences.current.sorting is Sorting.MELDS


@pytest.mark.parametrize("movable", [True, False])
def test_a_long_log_starts_over_if_it_can_and_takes_the_report_either_way(tmp_path, movable):
    (log := tmp_path / "errors.log").write_text("x" * 2_000_000)
    if not movable:
        (tmp_path / "errors.old.log").mkdir()
    app._log(log, "the newest report")
    assert log.read_text().endswith("the newest report\n")
    assert log.read_text().startswith("x") != movable


@pytest.mark.slow
def test_an_unexpected_exception_is_logged_and_shown_with_the_game_intact(
    player, monkeypatch, tmp_path
):
    before = player.new_game().record
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    app.guard(player.window)
    with monkeypatch.context() as broken:
        broken.setattr(GinIntents, "allows", lambda *_: 1 / 0)
        player.click(player.table.actions_bar.buttons[0])
    (warning,) = player.window.central.notices.texts
    assert "ZeroDivisionError" in warning
    assert "ZeroDivisionError" in (tmp_path / "errors.log").read_text()
    assert player.record == before
    player.press("Dismiss")
    player.play_hand()
    assert player.record.game.hand.over


def test_play_goes_on_while_saving_fails_and_catches_up_afterwards(
    open_window, tmp_path, monkeypatch
):
    monkeypatch.setattr("ginapp.store.db.database._LOCK_WAIT", 0)
    player = open_window(opponent="baseline").new_game()
    rival = sqlite3.connect(tmp_path / "history.sqlite")
    rival.execute("BEGIN IMMEDIATE")
    for _ in range(3):
        player.play_by_keys(player.choose_move())
        player.wait_for_turn()
    (warning,) = player.window.central.notices.texts
    assert "couldn't be saved" in warning
    rival.close()
    player.play_hand()
    assert player.window.history.load(player.record.id) == player.record


def test_the_baseline_stands_in_when_the_weights_are_missing(player, monkeypatch):
    def no_weights(level, seed=0):
        if level == "baseline":
            return Baseline(seed)
        raise WeightsUnusable(BadWeights.MISSING, path="master.npz")

    monkeypatch.setattr("ginapp.controller.gin.computers._player_for", no_weights)
    player.new_game().play_hand()
    assert player.record.game.hand.over
    (warning,) = player.window.central.notices.texts
    assert "master.npz" in warning


@pytest.mark.slow
def test_a_worker_that_dies_is_replaced(open_window):
    player = open_window(worker=Worker(), opponent="baseline").new_game()
    while not active_children():
        player.play_by_keys(player.choose_move())
        player.wait_for_turn()
    os.kill(active_children()[0].pid, signal.SIGTERM)
    player.key(Key.Key_Escape)
    player.play_hand()
    assert player.record.game.hand.over


def test_the_window_never_loads_numpy():
    script = "import sys, ginapp.cli.main, ginapp.ui.shell.app; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0


@pytest.mark.slow
@pytest.mark.parametrize("asker", ["coach", "opponent"])
def test_an_answer_may_come_after_its_game_has_gone(player, asker):
    mine, theirs = "AS 4S 6S 7S JS KS AD 5C 9C QC", "3C 4C 2H 6D 7D 8D JC JD KH 9H"
    player.stage(mine, theirs, "QS")
    gone = weakref.ref(player.window.central.activity)
    player.executor.hold()
    player.key(Key.Key_H if asker == "coach" else Key.Key_P)
    player.deal()
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    gc.collect()
    assert gone() is None
    assert player.executor.release()
    player.wait_for_turn()  # an exception in a slot would fail the test


@pytest.mark.slow
def test_the_sorting_may_change_while_the_table_is_bare(player):
    assert player.tableau.snapshot is None
    player.window.preferences.change(sorting=Sorting.RANK)
    player.menu("Learn")
    player.press("Solve")
    player.wait_for(lambda: player.hand, "the puzzle")
    assert [card.rank for card in player.hand] == sorted(card.rank for card in player.hand)


def test_a_move_that_the_tutor_lets_stand_under_the_list_of_games_is_kept(open_window):
    player = open_window(tutor=Tutor.BLUNDER)
    player.new_game().executor.hold()
    player.play_by_keys(move := player.choose_move())
    player.menu("Unfinished")
    player.executor.release()
    player.wait_for(lambda: move in player.moves[-1:], "the tutor")
    before = player.moves
    player.press("Continue")
    assert player.moves[: len(before)] == before
