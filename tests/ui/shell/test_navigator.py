"""There is one current game, and every key and menu item follows it."""

import pytest
from PySide6.QtTest import QTest

from tests.support.continental import new_match
from tests.support.window import CONTROL, Key


def tab(player):
    (chosen,) = (each.text() for each in player.buttons() if each.isChecked())
    return chosen


@pytest.mark.parametrize("over_gin", [False, True])
def test_on_continentals_home_screen_the_keys_are_continentals(player, over_gin):
    if over_gin:
        player.new_game().key(Key.Key_N, CONTROL)
    player.press("Continental")
    player.key(Key.Key_F2)
    assert "Continental Rummy" in player.texts()
    player.key(Key.Key_F1)
    assert "Go out" in player.texts()
    player.key(Key.Key_H, CONTROL)
    assert tab(player) == "Continental"


def test_leaving_another_games_home_screen_makes_the_tables_game_current_again(player):
    player.new_game().key(Key.Key_N, CONTROL)
    player.press("Continental")
    player.key(Key.Key_Escape)
    player.key(Key.Key_H, CONTROL)
    assert tab(player) == "Games"
    player.key(Key.Key_F2)
    assert any(text.startswith("Gin Rummy:") for text in player.texts())
    player.key(Key.Key_N, CONTROL)
    assert "Make sets and runs, and knock before they do." in player.texts()


def test_gins_items_say_whose_they_are_while_continental_is_current(player):
    game_menu = player.menus()[0]
    for game, text in ("Continental", "&Tournament… (Gin Rummy)"), ("Gin Rummy", "&Tournament…"):
        player.press(game)
        game_menu.aboutToShow.emit()
        assert text in [item.text() for item in game_menu.actions()]


def test_continentals_computers_and_hints_wait_for_the_worker(open_window):
    player = new_match(open_window, ("club",))
    player.executor.hold()
    player.key(Key.Key_H)
    QTest.qWait(20)
    assert not {"draw", "take"} & set(player.tags.values())
    for key in Key.Key_D, Key.Key_End, Key.Key_Return:
        player.key(key)
    moves = player.moves
    QTest.qWait(20)
    assert player.moves == moves
    assert len(player.executor.release()) == 2
    player.wait_for_turn()
    assert len(player.moves) == len(moves) + 2
