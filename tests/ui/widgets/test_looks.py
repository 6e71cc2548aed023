"""Themes, sizes, reduced motion and screen readers."""

import gc
import os
import weakref
from itertools import combinations
from pathlib import Path

import pytest
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QAccessible, QDesktopServices
from PySide6.QtWidgets import QApplication, QLabel, QWidget

from ginapp.engine.typed_cards import parse_card as card
from ginapp.store.looks import Looks, TextSize
from ginapp.store.settings import Speed
from ginapp.store.settings_file import SettingsFile
from ginapp.ui.play.panel import HandHeading
from ginapp.ui.widgets import theme
from tests.support.window import CONTROL, Key

DEAL = "AS 4S 6S 7S JS KS AD 5C 9C QC", "3C 4C 2H 6D 7D 8D JC JD KH 9H", "QS"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("page", "choice"),
    [
        ("Looks", "Light"),
        *(("Looks", choice) for choice in ("Royal", "Midnight", "Four colours", "Large index")),
        ("Comfort", "Largest"),
    ],
)
def test_a_look_shows_on_the_table_at_once_and_is_kept(player, tmp_path, page, choice):
    player.stage(*DEAL).key(Key.Key_Comma, CONTROL)
    player.press(page)
    before = player.table.viewport().grab().toImage()
    next(
        each for each in player.buttons() if choice in (each.text(), each.accessibleName())
    ).click()
    assert player.table.viewport().grab().toImage() != before
    focused = player.window.focusWidget()
    assert (focused.accessibleName() or focused.text()) == choice
    assert SettingsFile(tmp_path / "settings.json").current.looks == theme.looks() != Looks()


def test_a_picture_far_down_the_page_stays_in_sight_once_chosen(open_window):
    player = open_window(looks=Looks(text_size=TextSize.LARGEST))
    player.menu("Settings")
    player.press("Looks")
    player.choose("Large index")
    QApplication.processEvents()
    chosen = player.window.focusWidget()
    assert chosen.accessibleName() == "Large index"
    assert chosen.visibleRegion().contains(chosen.rect().center())


def test_large_cards_are_larger_and_clear_of_the_buttons(player):
    normal = player.stage(*DEAL).table.places.hand_height
    player.window.preferences.change(looks=Looks(large_cards=True))
    places = player.table.places
    assert places.hand_height > normal * 1.1
    top = places.hand_y - places.hand_height / 2 - places.rise
    assert all(button.geometry().bottom() < top for button in player.table.actions_bar.buttons)


def test_with_reduced_motion_nothing_moves_but_the_opponent_takes_its_time(open_window):
    player = open_window(speed=Speed.SLOW, reduced_motion=True).stage(*DEAL)
    player.key(Key.Key_T)
    player.select_by_keys(card("QC"))
    player.key(Key.Key_Return)
    player.check_the_cards()
    assert (player.window.motion.moving, player.table.animator.busy) == (False, True)


def names_within(thing):
    """As a screen reader finds them, which is not as the widgets are nested."""
    if not thing.state().invisible:
        yield thing.text(QAccessible.Text.Name)
        for number in range(thing.childCount()):
            yield from names_within(thing.child(number))


def test_a_screen_reader_gets_the_cards_the_piles_and_the_moves(player, monkeypatch):
    said = []
    monkeypatch.setattr(QAccessible, "isActive", lambda: True)
    monkeypatch.setattr(QAccessible, "updateAccessibility", lambda e: said.append(e.message()))
    monkeypatch.setattr(player.table, "setAccessibleDescription", said.append)
    player.stage(*DEAL, script=["take", "discard KH"]).key(Key.Key_P)
    player.wait_for_turn()
    player.key(Key.Key_Right)
    names = set(names_within(QAccessible.queryAccessibleInterface(player.window)))
    assert names > {
        "Your ace of spades",
        "Stock, cards left: 31",
        "Discards, king of hearts on top",
        "Take king of hearts",
        "Deadwood, 63",
        "Tin, 0 points",
        "You 0, Tin 0",
    }
    assert not any("3 of clubs" in name for name in names)
    assert any("Tin took the queen of spades and threw the king of hearts" in text for text in said)
    assert said[-1] == "ace of spades"
    player.key(Key.Key_T)
    assert "king of hearts, new" in said[-1]


def test_the_file_manager_does_not_inherit_the_bundles_libraries(player, monkeypatch):
    opened = []
    monkeypatch.setattr("sys._MEIPASS", "bundle", raising=False)
    monkeypatch.setenv("LD_LIBRARY_PATH", "bundle")
    monkeypatch.setattr(
        QDesktopServices,
        "openUrl",
        lambda url: opened.append((Path(url.toLocalFile()), os.getenv("LD_LIBRARY_PATH"))),
    )
    player.menu("About")
    player.press("Open the data folder")
    assert opened == [(player.window.folders.data, None)]
    assert os.environ["LD_LIBRARY_PATH"] == "bundle"


def test_a_sheet_grows_with_its_words(player):
    player.key(Key.Key_D, CONTROL)
    panel = player.window.central.dialog.panel
    before = panel.height()
    player.press("Deal")
    player.wait_for(lambda: panel.height() > before, "the room for the objection")


def test_the_longest_sum_fits_the_result_in_the_largest_letters(open_window):
    player = open_window(looks=Looks(text_size=TextSize.LARGEST))
    mine, theirs = "7C 8C 9C 4D 5D 6D 8H 9H 5S KS", "AH 2H 3H JC JD JH QC QD QH AD"
    player.stage(mine, theirs, "TS", "7H", rules="oklahoma", script=["pass"])
    for key in (Key.Key_P, Key.Key_D, Key.Key_K, Key.Key_Return):
        player.key(key)
        player.wait_for_turn()
    assert player.table.banner.sum.text().startswith("(undercut")
    assert player.table.banner.note.text() in player.texts()
    for line in player.table.banner.findChildren(QLabel):
        assert line.wordWrap() or line.sizeHint().width() <= line.width()


def test_no_two_buttons_overlap_in_the_largest_letters(open_window):
    player = open_window(looks=Looks(text_size=TextSize.LARGEST)).new_game()
    for _ in range(4):
        player.play_by_keys(player.choose_move())
        player.wait_for_turn()
    player.key(Key.Key_Z)
    player.key(Key.Key_Right)
    buttons = [each for each in player.buttons() if player.table.isAncestorOf(each)]
    assert {"Undo", "Redo", "Move the card right"} <= {b.accessibleName() for b in buttons}
    boxes = [QRect(each.mapTo(player.window, QPoint()), each.size()) for each in buttons]
    assert [pair for pair in combinations(boxes, 2) if pair[0].intersects(pair[1])] == []


def test_the_kind_of_game_is_shown_whole_in_the_largest_letters(open_window):
    player = open_window(looks=Looks(text_size=TextSize.LARGEST)).new_game()
    player.key(Key.Key_H)
    badge = player.window.central.side.findChild(HandHeading).badge
    player.wait_for(lambda: badge.text() == "With help", "the badge")
    QApplication.processEvents()
    needed = badge.fontMetrics().boundingRect(badge.rect(), Qt.TextFlag.TextWordWrap, badge.text())
    assert badge.wordWrap()
    assert badge.rect().contains(needed)


@pytest.mark.slow
def test_no_widget_is_collected_while_qt_restyles_them_all(player):
    class Collecting(QWidget):
        def changeEvent(self, event):
            gc.collect()
            seen.append(orphan() is not None)

    seen, lost = [], QWidget()
    lost.circle, orphan = lost, weakref.ref(lost)
    Collecting(player.window).ensurePolished()
    gc.collect()  # so that the next collection is not due too early
    seen.clear()
    del lost
    player.window.preferences.change(looks=Looks(text_size=TextSize.LARGE))
    assert seen
    assert all(seen)


@pytest.mark.parametrize("size", [(1024, 700), (1366, 768)])
def test_the_tabs_of_the_settings_stay_still(player, size):
    player.window.resize(*size)
    player.menu("Settings")
    places = set()
    for page in "Looks", "Comfort", "Play":
        player.press(page)
        places.add(player.window.central.dialog.panel.geometry().getRect())
    assert len(places) == 1
