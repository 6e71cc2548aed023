"""A screen that stays open shows what the history holds now."""

from contextlib import closing
from dataclasses import replace

import pytest
from PySide6.QtTest import QTest

from ginapp.engine.record import Sitter
from ginapp.store.history import History
from ginapp.store.notation.files import write_into
from ginapp.ui.launch.home import HomeScreen
from tests.support.histories import at, played, short


def shows(player, start):
    return any(text.startswith(start) for text in player.texts())


def win_against_pip():
    return replace(played(71), sitters=(Sitter(), Sitter(level="beginner")))


@pytest.mark.slow
def test_home_tells_the_skill_anew_when_a_review_finishes(open_window, tmp_path):
    with closing(History(tmp_path / "history.sqlite")) as history:
        history.save(short(0))
    player = open_window()
    player.press("Not now")
    player.wait_for(lambda: shows(player, "It is too early"), "the career")
    assert shows(
        player, "It is too early to tell which opponent you play like. The coach is still looking"
    )
    player.window.navigator.launcher().catch_up()
    reviewed = "It is too early to tell which opponent you play like. It takes more games."
    player.wait_for(lambda: shows(player, reviewed), "the review")


@pytest.mark.slow
def test_home_says_who_is_next_after_a_long_import(player, tmp_path, monkeypatch):
    monkeypatch.setattr("ginapp.ui.records.transfer._FEW", 0)
    player.new_game().press("Home")
    player.wait_for(lambda: shows(player, "0 of 12 matches won"), "the career")
    player.drop(write_into(tmp_path, win_against_pip()))
    player.wait_for(lambda: shows(player, "1 of 12 matches won"), "the next opponent")
    assert isinstance(player.window.central.dialog, HomeScreen)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("item", "before", "after"),
    [
        ("The tour", "0 of 12 matches won", "1 of 12 matches won"),
        ("Achievements", "0 of 32", "10 of 32"),
        ("New game", "Opponent", "1 – 0"),
        ("Statistics", "Your story starts", "You won\xa01, lost\xa00"),
        ("Unfinished", "No game is waiting", "You 0, "),
    ],
)
def test_a_screen_follows_games_from_another_window(player, tmp_path, item, before, after):
    player.menu(item)
    assert shows(player, before)
    assert not shows(player, after)
    with closing(History(tmp_path / "history.sqlite")) as other:
        other.save(win_against_pip())
        other.save(at(short(0), 0, 2))
    player.wait_for(lambda: shows(player, after), after)


def test_a_name_half_typed_outlasts_a_change(player, tmp_path):
    field = player.window.central.dialog.first_focus
    QTest.keyClicks(field, "An")
    with closing(History(tmp_path / "history.sqlite")) as other:
        other.save(win_against_pip())
    player.wait_for(lambda: "Play Rosa" in [b.text() for b in player.buttons()], "the career")
    assert (field.hasFocus(), field.text(), player.window.history.profile.name) == (True, "An", "")
