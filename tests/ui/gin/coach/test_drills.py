"""Drills, through the real window."""

from ginapp.coach.gin.advice import advise
from ginapp.controller.gin.study import Study
from ginapp.engine.turns import Discard
from tests.support.window import CONTROL, Key


def answer(player, pick):
    player.wait_for(player.tableau.to_play, "a drill")
    player.play_by_keys(advise(player.tableau.view).options[pick].move)
    player.wait_for(lambda: player.offered == ["Next drill"], "the verdict")


def test_with_no_history_drills_are_generated_and_a_missed_one_is_kept(player):
    player.press("Drills")
    player.press("Discard")
    player.press("Start")
    answer(player, 0)
    assert player.line == "✓ Right"
    player.press("Next drill")
    answer(player, -1)
    assert player.line == "✗ There was a better move"
    assert "better" in player.tags.values()
    assert "A fresh position · 1 of 2 right" in player.texts()
    player.press("Stop")
    assert Study(player.window.history).drill_counts().waiting == 1


def test_a_mistake_in_a_finished_game_comes_back_as_a_drill(player):
    player.window.preferences.change(opponent="baseline", target=75)
    player.press("New game")
    player.wait_for_turn()
    faced = []
    while not player.record.game.over:
        if not player.tableau.in_play:
            player.press("Next hand")
            player.wait_for_turn()
        view, left = player.tableau.view, player.tableau.view.discards()
        faced.append(view.held)
        player.play_by_keys(Discard(max(left, key=left.get)) if left else player.choose_move())
        player.wait_for_turn()
    player.press("Final score")
    study = Study(player.window.history)
    player.wait_for(lambda: not study.unreviewed(), "the background review")
    due = study.drill_counts().due

    player.key(Key.Key_L, CONTROL)
    player.press("Start")
    assert "One that you missed" in player.texts()
    assert player.tableau.view.held in faced
    answer(player, 0)
    assert "It will come back later." in player.texts()
    assert study.drill_counts().due == due - 1
