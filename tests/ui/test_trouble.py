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
from ginapp.engine.moves import Pass
from ginapp.players.faults import BadWeights, WeightsUnusable
from ginapp.store.settings import Sorting, Tutor
from ginapp.ui import app, opponents
from ginapp.ui.table.intents import Intents
from tests.support.window import Key


def test_damaged_settings_are_set_aside_and_the_player_is_told(open_window, tmp_path):
    (tmp_path / "settings.json").write_text('{"sorting": "su')
    window = open_window().window
    (warning,) = window.room.notices.texts
    assert "settings file was damaged" in warning
    assert (tmp_path / "settings.damaged-1.json").read_text() == '{"sorting": "su'
    assert window.preferences.current.sorting is Sorting.MELDS


def test_an_unexpected_exception_is_logged_and_shown_with_the_game_intact(
    player, monkeypatch, tmp_path
):
    before = player.new_game().record
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    app.guard(player.window)
    with monkeypatch.context() as broken:
        broken.setattr(Intents, "allows", lambda *_: 1 / 0)
        player.click(player.table.actions_bar.buttons[0])
    (warning,) = player.window.room.notices.texts
    assert "ZeroDivisionError" in warning
    assert "ZeroDivisionError" in (tmp_path / "errors.log").read_text()
    assert player.record == before
    player.press("Dismiss")
    player.play_hand()
    assert player.record.game.hand.over


def test_play_goes_on_while_saving_fails_and_catches_up_afterwards(
    open_window, tmp_path, monkeypatch
):
    monkeypatch.setattr("ginapp.store.database._LOCK_WAIT", 0)
    player = open_window(opponent="baseline").new_game()
    rival = sqlite3.connect(tmp_path / "history.sqlite")
    rival.execute("BEGIN IMMEDIATE")
    for _ in range(3):
        player.play_by_keys(player.choose_move())
        player.wait_for_turn()
    (warning,) = player.window.room.notices.texts
    assert "couldn't be saved" in warning
    rival.close()
    player.play_hand()
    assert player.window.history.load(player.record.id) == player.record


def test_the_baseline_stands_in_when_the_weights_are_missing(player, monkeypatch):
    def no_weights(*_):
        raise WeightsUnusable(BadWeights.MISSING, path="master.npz")

    monkeypatch.setattr(opponents, "choose_move", no_weights)
    player.new_game().play_hand()
    assert player.record.game.hand.over
    (warning,) = player.window.room.notices.texts
    assert "master.npz" in warning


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
    script = "import sys, ginapp.cli.main, ginapp.ui.app; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0


@pytest.mark.parametrize("asker", ["coach", "opponent"])
def test_an_answer_may_come_after_its_game_has_gone(player, asker):
    mine, theirs = "AS 4S 6S 7S JS KS AD 5C 9C QC", "3C 4C 2H 6D 7D 8D JC JD KH 9H"
    player.stage(mine, theirs, "QS")
    lobby, gone = player.window.lobby, weakref.ref(player.window.lobby.sitting)
    lobby.sitting.hint() if asker == "coach" else lobby.sitting.play(Pass())
    lobby.new_game()
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    gc.collect()
    assert gone() is None
    player.wait_for_turn()  # an exception in a slot would fail the test


def test_the_sorting_may_change_while_the_table_is_bare(player):
    player.window.lobby.classroom.drill(None)
    assert player.tableau.snapshot is None
    player.window.preferences.change(sorting=Sorting.RANK)
    player.wait_for(lambda: player.hand, "the drill")
    assert [card.rank for card in player.hand] == sorted(card.rank for card in player.hand)


def test_a_move_that_the_tutor_lets_stand_under_the_list_of_games_is_kept(open_window):
    player = open_window(tutor=Tutor.BLUNDER)
    player.new_game().window.lobby.sitting.play(move := player.choose_move())
    player.window.lobby.reception.show_unfinished()
    player.wait_for(lambda: move in player.moves[-1:], "the tutor")
    before = player.moves
    player.press("Continue")
    assert player.moves[: len(before)] == before
