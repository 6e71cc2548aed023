from collections import Counter
from dataclasses import replace

import pytest
from PySide6.QtCore import QRect, QSize
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QScrollArea, QWidget

from ginapp.engine.record import Sitter
from ginapp.store.looks import Looks, TextSize
from ginapp.ui.widgets import theme
from ginapp.ui.widgets.controls import Button
from ginapp.ui.widgets.dialog import Dialog
from ginapp.ui.widgets.labels import label
from ginapp.ui.widgets.layouts import STRETCH, Grow, flow, framed, side_by_side
from tests.support.clipping import clipped
from tests.support.histories import fill, played
from tests.support.monkey import in_bounds
from tests.support.window import Key


class Crowded(Dialog):
    panel_width = 1800

    def __init__(self, across, down):
        super().__init__()
        self.across, self.down = across, down

    def content(self):
        self.buttons = [Button(f"Button {n}", print) for n in range(self.across)]
        self.last = Button("Close", self.cancel)
        lines = [label(f"Line {n}") for n in range(self.down)]
        return self.page("Crowded", flow(*self.buttons, STRETCH), *lines, buttons=[self.last])


def opened(player, dialog):
    player.window.central.open_dialog(dialog)
    QTest.qWait(5)
    return dialog


@pytest.mark.parametrize("window", [(1024, 700), (1366, 768), (1920, 1080)])
def test_the_largest_text_is_half_as_large_again(player, window):
    heights = {}
    for size in TextSize.LARGEST, TextSize.NORMAL:
        theme.choose(QSize(*window), Looks(text_size=size))
        heights[size] = [theme.font(each).pixelSize() for each in theme.Type]
    theme.choose(player.window.size(), Looks())
    for largest, normal in zip(*heights.values(), strict=True):
        assert largest >= 1.5 * normal


def test_a_row_that_is_too_wide_breaks_and_mends_in_a_wider_window(player):
    dialog = opened(player, Crowded(12, 0))
    assert len({each.y() for each in dialog.buttons}) == 2
    assert all(each.width() >= each.sizeHint().width() for each in dialog.buttons)
    player.window.resize(1900, 700)
    QTest.qWait(5)
    assert len({each.y() for each in dialog.buttons}) == 1


def test_a_dialog_that_is_too_tall_scrolls_under_its_buttons(player):
    dialog = opened(player, Crowded(1, 40))
    area = dialog.findChild(QScrollArea)
    assert area.verticalScrollBar().maximum() > 0
    assert not area.isAncestorOf(dialog.last)
    assert dialog.last.visibleRegion().boundingRect() == dialog.last.rect()
    assert dialog.last.hasFocus()


def spans(layout, parts, width):
    holder = framed(layout, "")
    layout.setGeometry(QRect(0, 0, width, layout.heightForWidth(width)))
    return holder and [(each.x(), each.y(), each.width()) for each in parts]


def blocks(count, width=100):
    return [QWidget(minimumWidth=width, minimumHeight=20, maximumHeight=20) for _ in range(count)]


def test_each_line_of_a_flow_keeps_to_its_side(player):
    a, b, c = parts = blocks(3)
    assert spans(flow(a, STRETCH, b, c), parts, 250) == [(0, 0, 100), (150, 0, 100), (150, 30, 100)]
    a, b, c = parts = blocks(3)
    assert spans(flow(a, Grow(b), c, STRETCH), parts, 250) == [
        (0, 0, 100),
        (110, 0, 140),
        (0, 30, 100),
    ]


def test_what_can_never_fit_has_a_line_of_its_own(player):
    parts = blocks(2, 500)
    assert spans(flow(STRETCH, *parts, STRETCH), parts, 300) == [(0, 0, 500), (0, 30, 500)]


@pytest.mark.parametrize(("width", "lines"), [(600, 1), (599, 2), (299, 3), (50, 6)])
def test_tiles_share_their_lines_evenly(player, width, lines):
    parts = blocks(6, 1)
    found = spans(side_by_side(*parts, gap=0, least=100), parts, width)
    assert Counter(y for _, y, _ in found) == {20 * line: 6 // lines for line in range(lines)}


@pytest.mark.slow
def test_no_screen_of_the_menus_is_clipped_in_the_largest_text(open_window):
    player = open_window(looks=Looks(text_size=TextSize.LARGEST)).new_game()
    found = {}
    for item in in_bounds(item for menu in player.menus() for item in menu.actions()):
        item.trigger()
        QTest.qWait(20)
        found[item.text()] = clipped(player.window)
        player.window.central.close_dialog()
    assert len(found) > 30
    assert {name: texts for name, texts in found.items() if texts} == {}


def test_clipped_words_are_noticed(player):
    dialog = opened(player, Crowded(1, 0))
    dialog.last.setFixedWidth(20)
    assert clipped(player.window) == ["Close"]


@pytest.mark.slow
def test_no_page_of_figures_is_clipped_by_long_names_in_a_wide_font(
    open_window, tmp_path, monkeypatch
):
    monkeypatch.setattr(theme, "_FAMILIES", ["DejaVu Sans"])
    fill(tmp_path, 30, distinct=4)
    player = open_window(looks=Looks(text_size=TextSize.LARGEST))
    history, found = player.window.history, {}
    history.profiles.rename(history.profile.id, "Wolfgang Maximilia")

    def check(name):
        QTest.qWait(20)
        found[name] = clipped(player.window)

    for item in "Home", "The tour", "Achievements", "Tournament":
        player.menu(item)
        check(item)
    player.press("Make the draw")
    check("the draw")
    player.menu("Statistics")
    for page in "Details", "What to work on", "My games", "Continental Rummy", "How am I doing":
        player.press(page)
        check(page)
    record = replace(
        played(71), sitters=(Sitter("Wolfgang Maximilia"), Sitter("Wilhelmina Marlowe"))
    )
    player.sit_at(record).key(Key.Key_Return)
    assert "Rematch" in [each.text() for each in player.buttons()]
    check("the result")
    assert {name: texts for name, texts in found.items() if texts} == {}
