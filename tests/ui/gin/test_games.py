"""Whole games through the window, and what survives closing it."""

import os
import subprocess
import sys
from random import Random

import pytest
from PySide6.QtCore import QPointF
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from ginapp.engine.gin.moves import Pass
from ginapp.engine.gin.table import Phase
from ginapp.engine.turns import Draw
from ginapp.store.history import History
from ginapp.store.settings import LayOffs, Sorting, Speed
from ginapp.ui.launch.home import HomeScreen
from ginapp.ui.table.geometry import Spot
from ginapp.ui.table.tableau import Pack
from tests.support.window import CONTROL, SHIFT, Key


@pytest.mark.slow
def test_a_whole_game_by_mouse(open_window):
    player = open_window(opponent="baseline", lay_offs=LayOffs.BY_HAND, target=50).new_game()
    player.play_hand()
    while not player.record.game.over:
        player.check_the_cards()
        player.press("Next hand")
        player.play_hand()
    player.press("Final score")
    assert max(player.record.game.sheet.scores) >= 50
    assert str(player.record.game.sheet.scores[0]) in player.texts()
    assert player.window.history.load(player.record.id) == player.record
    assert player.window.history.unfinished() == []


@pytest.mark.slow
def test_a_whole_game_by_keys_alone(open_window):
    player = open_window(seed=3, target=50)
    for _ in range(60):
        player.key(Key.Key_Return)
        player.play_hand(player.play_by_keys)
        if player.record.game.over:
            break
    assert player.record.sitters[1].level == "beginner/gambler"
    finished = player.record
    assert finished.game.over
    player.key(Key.Key_Return)
    player.key(Key.Key_Return)
    assert player.record.id != finished.id


def test_the_cut_and_the_deal_are_shown_and_a_click_skips_them(open_window):
    player = open_window(speed=Speed.FAST)
    player.press("New game")
    player.wait_for(lambda: player.tableau.cut, "the cut")
    assert player.tableau.pack is Pack.SPREAD
    player.wait_for(lambda: player.tableau.dealing, "the deal")
    mine = sum(sprite.pose.y > player.table.height() * 0.7 for sprite in player.table.cards.sprites)
    assert mine < 10
    player.click(Spot.DISCARDS)
    assert not player.tableau.animating
    assert sum(s.pose.y == player.table.places.hand_y for s in player.table.cards.sprites) == 10
    assert player.record.game.hand.held[0] == player.record.game.hand.dealt[0]


def test_a_key_during_the_players_own_animation_is_kept_once(open_window):
    player = open_window(speed=Speed.SLOW)
    mine, theirs = "AS 4S 6S 7S JS KS AD 5C 9C QC", "3C 4C 2H 6D 7D 8D JC JD KH 9H"
    player.stage(mine, theirs, "QS", script=["pass"]).key(Key.Key_P)
    player.wait_for(lambda: player.tableau.to_play(Phase.DRAW), "my draw")
    for key in (Key.Key_D, Key.Key_D, Key.Key_Right, Key.Key_Return, Key.Key_Return):
        player.key(key)
    assert player.window.motion.moving
    assert player.moves[:3] == (Pass(), Pass(), Draw())
    assert len(player.moves) == 4


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(2))
def test_frantic_input_during_animations_loses_no_card_and_sticks_no_turn(open_window, seed):
    lay_offs = list(LayOffs)[seed % 2]
    player = open_window(seed=seed, speed=Speed.FAST, opponent="baseline", lay_offs=lay_offs)
    player.press("New game")
    dice, table = Random(seed), player.table
    keys = [
        Key[f"Key_{name}"]
        for name in ["D", "T", "P", "K", "M", "S", "O", "Left", "Right", "Up", "Escape", "Return"]
    ]

    def anywhere():
        if dice.random() < 0.5:
            return player.point(dice.choice([Spot.STOCK, Spot.DISCARDS, Spot.DISCARDS, Spot.KNOCK]))
        y = table.places.hand_y if dice.random() < 0.7 else dice.uniform(1, table.height() * 0.9)
        return QPointF(dice.uniform(1, table.width() - 1), y)

    def half_a_drag():
        player.carry(anywhere(), anywhere())
        QTest.qWait(20)
        player.key(dice.choice(keys))
        player.let_go(anywhere())

    def sensibly():
        if player.tableau.to_play():
            player.key(Key.Key_Escape)
            player.play_by_keys(player.choose_move())
        table.animator.hurry()

    antics = [
        lambda: player.click(anywhere()),
        lambda: player.double_click(anywhere()),
        lambda: player.drag(anywhere(), anywhere()),
        lambda: player.key(dice.choice(keys)),
        lambda: player.key(dice.choice([Key.Key_Left, Key.Key_Right]), SHIFT),
        half_a_drag,
        *[sensibly] * 3,
    ]
    for _ in range(150):
        dice.choice(antics)()
        QTest.qWait(dice.choice([0, 1, 8]))
    player.window.central.close_dialog()
    player.window.preferences.change(speed=Speed.OFF)
    player.key(Key.Key_Escape)
    player.wait_for_turn()
    player.check_the_cards()
    assert player.tableau.view == player.record.game.hand.view(0)
    player.play_hand()
    assert player.record.game.hand.over
    assert player.window.history.load(player.record.id) == player.record


def test_it_reopens_at_the_same_position_with_my_order_and_settings(open_window):
    first = open_window(size=(1030, 720)).new_game()
    first.play_by_mouse(first.choose_move())
    first.wait_for_turn()
    first.drag(first.hand[0], first.hand[6])
    first.key(Key.Key_F9)
    record, hand = first.record, first.hand
    first.window.close()

    second = open_window(size=None)
    assert isinstance(second.window.central.dialog, HomeScreen)
    assert second.window.height() == 720
    second.press("Continue")
    assert (second.record, second.hand) == (record, hand)
    assert second.window.preferences.current.sorting is Sorting.MINE
    assert not second.window.central.side.isVisible()


@pytest.mark.slow
def test_a_killed_program_has_saved_every_move(tmp_path):
    script = """
import os, sys
from pathlib import Path
from tests.support.window import Player
player = Player(Path(sys.argv[1]), opponent="baseline").new_game()
for _ in range(3):
    player.play_by_mouse(player.choose_move())
    player.wait_for_turn()
print(player.record.game.hand.moves, flush=True)
os._exit(9)
"""
    run = subprocess.run([sys.executable, "-c", script, tmp_path], capture_output=True, text=True)
    assert run.returncode == 9, run.stderr
    history = History(tmp_path / "history.sqlite")
    assert str(history.load(history.unfinished()[0]).game.hand.moves) == run.stdout.strip()
    history.close()


def test_a_new_game_keeps_the_unfinished_one_and_only_resigning_ends_it(player):
    first = player.new_game().record
    player.key(Key.Key_N, CONTROL)
    second = player.new_game().record
    assert player.window.history.unfinished() == [second.id, first.id]

    player.menu("Resign")
    player.key(Key.Key_Return)  # the safe answer has the focus
    assert not player.record.game.over
    player.menu("Resign")
    player.press("Resign")
    assert "Pip wins" in player.texts()
    assert player.window.history.unfinished() == [first.id]

    player.key(Key.Key_U, CONTROL)
    player.press("Continue")
    assert player.record == first


def test_a_deal_code_deals_the_same_cards_with_the_same_fingerprint(open_window):
    player = open_window(opponent="baseline").new_game()
    deal, dealt = player.record.game.deals[0], player.record.game.hand.dealt
    assert not any("fingerprint" in text or deal.fingerprint in text for text in player.texts())
    player.press("Fair deal")
    assert deal.fingerprint in player.texts()
    assert not any(deal.code[:9] in text for text in player.texts())
    player.play_hand()
    player.press("Copy")
    code = QApplication.clipboard().text()

    player.key(Key.Key_D, CONTROL)
    sheet = player.window.central.dialog
    QTest.keyClicks(sheet.field, code.lower()[:-1] + ("0" if code[-1] != "0" else "1"))
    player.key(Key.Key_Return)
    assert "That deal code has a typing mistake in it" in player.texts()
    sheet.field.setText(code.lower())
    player.key(Key.Key_Return)
    assert len(player.record.game.hands) == 1
    assert player.record.game.hand.dealt == dealt
    player.press("Fair deal")
    assert {deal.fingerprint, "Replayed"} <= set(player.texts())
    assert not player.record.game.hand.over


@pytest.mark.slow
def test_selftest_passes(tmp_path):
    environment = os.environ | {"QT_QPA_PLATFORM": "offscreen"}
    command = [sys.executable, "-m", "ginapp", "selftest"]
    run = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert (run.returncode, run.stdout, run.stderr) == (0, "selftest passed\n", "")
