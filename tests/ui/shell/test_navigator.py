"""There is one current game, and every key and menu item follows it."""

import pytest
from PySide6.QtTest import QTest

from tests.support.continental import new_match
from tests.support.window import CONTROL, Key


def tab(player):
    return [each.text() for each in player.buttons() if each.isChecked()]


@pytest.mark.slow
@pytest.mark.parametrize("over_gin", [False, True])
def test_on_continentals_home_screen_the_keys_are_continentals(player, over_gin):
    if over_gin:
        player.new_game()
    player.key(Key.Key_N, CONTROL)
    player.press("Continental Rummy")
    player.key(Key.Key_F2)
    assert "Continental Rummy" in player.texts()
    player.key(Key.Key_F1)
    assert "Go out" in player.texts()
    player.key(Key.Key_H, CONTROL)
    assert tab(player) == ["My games", "Continental Rummy"]


def test_leaving_another_games_home_screen_makes_the_tables_game_current_again(player):
    player.new_game().key(Key.Key_N, CONTROL)
    player.press("Continental Rummy")
    player.key(Key.Key_Escape)
    player.key(Key.Key_H, CONTROL)
    assert tab(player) == ["My games", "Gin Rummy"]
    player.key(Key.Key_F2)
    assert any(text.startswith("Gin Rummy:") for text in player.texts())
    player.key(Key.Key_N, CONTROL)
    assert "Make sets and runs, and knock before they do." in player.texts()


def test_gins_items_say_whose_they_are_while_continental_is_current(player):
    game_menu = player.menus()[0]
    player.menu("New game")
    for game, text in (
        ("Continental Rummy", "&Tournament… (Gin Rummy)"),
        ("Gin Rummy", "&Tournament…"),
    ):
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


def way_back(player):
    """The screens that Escape leads through, as far as it goes."""
    central, met = player.window.central, []
    while central.dialog and type(central.dialog).__name__ not in met:
        met.append(type(central.dialog).__name__)
        player.key(Key.Key_Escape)
    return met


@pytest.mark.slow
def test_escape_retraces_the_way_and_no_circle_makes_it_longer(player):
    player.new_game().press("Home")
    player.choose("Records")
    for _ in range(3):
        player.menu("The tour")
        player.menu("Achievements")
    player.menu("Settings")
    assert way_back(player) == [
        "SettingsDialog",
        "ShelfScreen",
        "TourScreen",
        "RecordsDialog",
        "HomeScreen",
    ]
    assert player.tableau.to_play()


def test_an_activity_leads_back_to_the_screen_and_the_game_that_it_came_from(player):
    player.new_game().key(Key.Key_N, CONTROL)
    player.press("Continental Rummy")
    player.press("Tutorial")
    player.wait_for_turn()
    player.key(Key.Key_Q)
    assert "Another rummy game: fifteen cards, all in runs." in player.texts()
    assert way_back(player) == ["ContinentalNewGame"]
    assert player.tableau.view == player.record.game.hand.view(0)


def test_the_statistics_come_back_on_the_page_that_was_left(player):
    player.choose("Records")
    player.press("What to work on")
    player.menu("About")
    player.key(Key.Key_Escape)
    assert tab(player) == ["What to work on", "Gin Rummy"]
