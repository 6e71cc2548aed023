import subprocess
import sys
from dataclasses import replace

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

from ginapp.engine.record import Sitter
from ginapp.ui.launch.home import HomeScreen
from ginapp.ui.shell.settings import SettingsDialog
from ginapp.ui.table.bubble import Bubble
from ginapp.ui.widgets.faces import face_of, know_portraits
from ginapp.ui.widgets.pictures import portrait
from tests.support.histories import at, played
from tests.support.window import Key

ASKING = "Welcome! Who is playing?"
GIN = "7C 8C 9C JD QD KD 4C 4D 4H KH", "AS 3S 6S 2H 6H 9H TH 2D 8D JC", "4S"


def face(name):
    return face_of(None, name, 40, 1).toImage()


def test_the_first_run_asks_a_name_which_then_shows_everywhere(open_window):
    first = open_window()
    assert ASKING in first.texts()
    QTest.keyClicks(first.window.central.dialog.first_focus, "Ana")
    first.new_game()  # without a word of thanks
    assert "Ana" in first.written()
    first.window.close()

    player = open_window()
    assert "Ana" in player.texts()
    assert face("Ana") == face("You")
    player.press("Change player")
    player.press("Edit")
    player.window.central.dialog.field.setText(" ")
    player.key(Key.Key_Return)
    assert any("1 to 40" in text for text in player.texts())
    player.window.central.dialog.field.setText("Anna")
    player.choose("A cat")
    player.press("Save")
    player.press("Close")
    player.press("Continue")
    assert "Anna" in player.written()
    assert face("Anna") == portrait("cat", 40, 1).toImage()


def test_a_name_without_a_portrait_gives_its_initial_to_you_too(open_window):
    player = open_window()
    nameless = face("You")
    QTest.keyClicks(player.window.central.dialog.first_focus, "Ana")
    player.key(Key.Key_Return)
    assert face("You") == face("Ana") != nameless


def test_whoever_declines_is_not_asked_again(open_window):
    open_window().press("Not now")
    assert ASKING not in open_window().texts()


def test_the_table_leads_home_and_to_the_settings_and_dialogs_close_to_where_they_began(player):
    central = player.new_game().window.central
    player.press("Settings")
    assert isinstance(central.dialog, SettingsDialog)
    player.key(Key.Key_Escape)
    player.press("Home")
    player.choose("Records")
    player.key(Key.Key_Escape)
    assert isinstance(central.dialog, HomeScreen)
    player.key(Key.Key_Escape)
    assert central.dialog is None
    player.play_by_mouse(player.choose_move())
    assert player.moves


def test_home_has_a_dozen_controls_at_most_and_works_out_no_achievement(open_window, monkeypatch):
    player = open_window(name_asked=True).new_game()
    monkeypatch.delattr("ginapp.store.gin.career.standings")
    player.window.history.save(played(71))
    player.press("Home")
    player.wait_for(lambda: "Practise" in [each.text() for each in player.buttons()], "the boxes")
    assert len(player.buttons()) == 10


@pytest.mark.slow
@pytest.mark.parametrize(
    ("way", "button", "screen"),
    [
        ("Play", "Continental Rummy", "ContinentalNewGame"),
        ("Play", "Tournament", "SetupDialog"),
        ("Play", "A friend online", "Lobby"),
        ("Play", "Replay a deal", "DealCodeDialog"),
        ("Play", "Unfinished (1)", "UnfinishedGames"),
        ("Learn", "Rules", "RulesDialog"),
        ("Learn", "Study", "TrainerActivity"),
        ("Learn", "Tutorial", "GinTutorial"),
        ("Records", "What to work on", "RecordsDialog"),
        ("Records", "Achievements", "ShelfScreen"),
    ],
)
def test_the_rest_is_two_clicks_from_home(player, way, button, screen):
    central = player.new_game().window.central
    player.press("Home")
    player.choose(way)
    player.press(button)
    assert type(central.dialog or central.activity).__name__ == screen


def test_nobody_is_offered_a_review_for_you(player):
    player.sit_at(replace(played(71), sitters=(Sitter(), Sitter("Ben"))))
    player.press("Final score")
    assert {"Review your play", "Review for Ben"} <= {each.text() for each in player.buttons()}


def test_an_unfinished_game_is_removed_from_its_list_after_a_question(player):
    first = player.new_game().record
    player.deal()
    player.menu("Unfinished")
    player.press("Remove")
    player.press("Keep")
    assert len(player.window.history.unfinished()) == 2
    player.press("Remove")
    player.press("Remove")
    assert player.window.history.ids() == [first.id]
    player.press("Continue")
    assert player.record.id == first.id


def test_a_hand_leads_with_its_points_and_the_opponent_may_remark_on_it(open_window):
    for remarks, said in (True, {"Whirr! A perfect fit.", "My springs salute you."}), (False, {""}):
        player = open_window(remarks=remarks).stage(*GIN)
        for key in Key.Key_T, Key.Key_K, Key.Key_Return:
            player.key(key)
            player.wait_for_turn()
        banner, bubble = player.table.banner, player.table.findChild(Bubble)
        assert (banner.points.text(), banner.sum.text()) == ("+82", "gin 25 + 57 = 82")
        assert banner.points.y() < banner.sum.y()
        assert bubble.text in said
        assert bubble.face == "baseline surprised" * remarks


@pytest.mark.slow
def test_a_first_win_tells_its_story_and_carries_over_to_the_tour(open_window):
    player = open_window(name_asked=True)
    record = replace(played(71), sitters=(Sitter(), Sitter(level="beginner")))
    player.sit_at(at(record, 2, len(record.game.hand.moves) - 1))
    player.play_hand(player.play_by_keys)
    player.press("Final score")
    texts = player.texts()
    assert {"You win!", "Your play", "The trophy is yours!\xa0✦", "First undercut"} <= set(texts)
    assert any(text.startswith("Best moment, in hand") for text in texts)
    player.choose("Earned: First gin")
    assert "Meld all ten cards." in player.texts()
    player.key(Key.Key_Escape)
    player.press("Home")
    player.wait_for(lambda: "Play Rosa" in [b.text() for b in player.buttons()], "the tour")
    assert any("ou play like" in each.text() for each in player.window.findChildren(QLabel))


def test_the_first_frame_waits_for_no_history_and_no_network(tmp_path):
    script = """
import sys
from pathlib import Path
from ginapp.store.folders import Folders
from ginapp.ui.shell.app import Window, Worker, application, fresh_seeds
application()
window = Window(Folders.at(Path(sys.argv[1])), fresh_seeds(), Worker())
window.grab()
waiting = {"numpy", "ginapp.store.gin.ledger", "ginapp.ui.table"}
print(*{*waiting, "ginapp.ui.launch.home"} & set(sys.modules))
import linecache
assert not any(name.endswith("home.py") for name in linecache.cache), "PySide keeps the sources"
"""
    command = [sys.executable, "-c", script, tmp_path]
    loaded = subprocess.run(command, check=True, capture_output=True, text=True).stdout
    assert loaded.split() == ["ginapp.ui.launch.home"]


def test_the_first_run_has_a_dozen_controls_and_giving_a_name_moves_none(open_window):
    def places():
        player.wait_for(lambda: "Practise" in [b.text() for b in player.buttons()], "the boxes")
        QTest.qWait(20)
        return {b.text(): b.mapTo(player.window, b.rect().center()) for b in player.buttons()}

    player = open_window()
    before = places()
    assert len(player.buttons()) == 11  # and the field for the name
    QTest.keyClicks(player.window.central.dialog.first_focus, "Ana")
    player.key(Key.Key_Return)
    after = places()
    assert [after[text] for text in ("New game", "Practise")] == [
        before["New game"],
        before["Practise"],
    ]
    assert "Welcome to the table." in player.texts()


def test_a_first_game_is_offered_only_to_an_empty_history(open_window):
    player = open_window(name_asked=True)
    assert "Your first game" in player.texts()
    player.window.history.save(played(71))
    player.window.close()
    assert "Your next game" in open_window().texts()


def test_a_new_game_says_where_the_unfinished_one_is_kept(player):
    toast = player.new_game().window.central.toast
    assert not toast.isVisible()
    player.deal()
    assert toast.isVisible()
    assert "Unfinished games" in toast.text()


def test_a_paused_games_panel_stays_behind_home_when_the_text_size_changes(player):
    player.new_game().window.navigator.show_home()
    central = player.window.central
    central.unfold(True)
    central.rescale()
    QTest.qWait(1)
    assert not central.side.isAncestorOf(
        on_top := central.floor.childAt(central.side.geometry().center())
    )
    assert on_top is not central.side


def test_nobody_else_has_the_players_own_disc(player):
    know_portraits({}, "Christopher")
    names = (f"C{letter}" for letter in "abcdefghijklmnopqrstuvwxyz")
    assert all(face(name) != face("Christopher") for name in names)
