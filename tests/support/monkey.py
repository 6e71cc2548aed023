"""Random clicks, drags, keys, resizes and changes of screen, with checks after each."""

from random import Random

from PySide6.QtCore import QCoreApplication, QEvent, QPointF
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox, QDialog, QLineEdit

from ginapp.store.settings import Speed, Tutor
from ginapp.ui.table.geometry import Spot
from tests.support.window import CONTROL, SHIFT, Key

PLAIN_KEYS = [Key[f"Key_{name}"] for name in "DTPKMSOHCZYRANWUFBQ"] + [
    *(Key.Key_Left, Key.Key_Right, Key.Key_Up, Key.Key_Down, Key.Key_Home, Key.Key_End),
    *(Key.Key_Escape, Key.Key_Return, Key.Key_Space, Key.Key_Tab),
    *(Key.Key_F1, Key.Key_F2, Key.Key_F8, Key.Key_F9),
]
SCREEN_KEYS = [Key[f"Key_{name}"] for name in "NUDRLTHPZYE"] + [Key.Key_Comma]
SIZES = (1024, 700), (1100, 900), (1366, 768)
OUT_OF_BOUNDS = "Export…", "Open the data folder"  # these leave the window


class Monkey:
    def __init__(self, player, seed):
        self.player, self.dice = player, Random(seed)
        self.antics = [
            *[self.click, self.double_click, self.drag, self.key, self.press_button] * 6,
            *[self.play_sensibly] * 14,
            *[self.leave_the_sheet, self.change_screen] * 2,
            self.half_a_drag,
            self.fill_in,
        ]

    def anywhere(self):
        dice, table = self.dice, self.player.table
        if dice.random() < 0.4:
            return self.player.point(dice.choice([Spot.STOCK, Spot.DISCARDS, Spot.KNOCK]))
        y = table.places.hand_y if dice.random() < 0.5 else dice.uniform(1, table.height() - 1)
        return QPointF(dice.uniform(1, self.player.window.width() - 1), y)

    def click(self):
        self.player.click(self.anywhere())

    def double_click(self):
        self.player.double_click(self.anywhere())

    def drag(self):
        self.player.drag(self.anywhere(), self.anywhere())

    def half_a_drag(self):
        self.player.carry(self.anywhere(), self.anywhere())
        self.dice.choice([self.key, self.change_screen, self.resize])()
        self.player.let_go(self.anywhere())

    def key(self):
        modifier = [SHIFT] * (self.dice.random() < 0.15)
        self.player.key(self.dice.choice(PLAIN_KEYS), *modifier)

    def change_screen(self):
        self.player.key(self.dice.choice(SCREEN_KEYS), CONTROL)

    def resize(self):
        self.player.window.resize(*self.dice.choice(SIZES))

    def press_button(self):
        if buttons := [each for each in self.player.buttons() if each.text() not in OUT_OF_BOUNDS]:
            self.player.click(self.dice.choice(buttons))

    def fill_in(self):
        within = self.player.window.room.sheet or self.player.table
        for box in within.findChildren(QComboBox)[:1]:
            box.setCurrentIndex(self.dice.randrange(box.count()))
        for field in within.findChildren(QLineEdit)[-1:]:
            field.setText(self.dice.choice(["Al", "<i>Bo", "=1+1", "", "7", "x" * 40]))

    def leave_the_sheet(self):
        if self.player.window.room.sheet:
            self.player.key(self.dice.choice([Key.Key_Escape, Key.Key_Return]))

    def play_sensibly(self):
        player = self.player
        if player.window.room.sheet:
            self.dice.choice([self.press_button, self.leave_the_sheet])()
        elif player.table.isVisible() and player.tableau.to_play() and not player.tableau.draft:
            player.table.setFocus()
            player.play_by_keys(player.choose_move())
        else:
            player.key(Key.Key_Return)
            player.table.director.hurry()

    def run(self, events):
        window = self.player.window
        for _ in range(events):
            self.dice.choice(self.antics)()
            QTest.qWait(self.dice.choice([0, 1, 1, 10]))
            QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
            if popup := QApplication.activePopupWidget() or QApplication.activeModalWidget():
                popup.reject() if isinstance(popup, QDialog) else popup.close()
                window.activateWindow()
            assert len(window.table.stage.picture.places) == len(window.table.stage.sprites)
        self.check_that_play_goes_on()

    def check_that_play_goes_on(self):
        """Whatever game is on the table still holds its cards, and can be played to a result."""
        player, window = self.player, self.player.window
        window.preferences.change(speed=Speed.OFF, tutor=Tutor.OFF)
        if window.lobby.in_progress is None:
            window.preferences.change(opponent="baseline")
            window.lobby.new_game()
        elif not window.lobby.at_table:
            window.lobby.come_back()
        window.room.close_sheet()
        player.table.setFocus()
        player.key(Key.Key_Escape)
        player.wait_for_turn()
        assert player.tableau.view == player.record.game.hand.view(window.lobby.sitting.seat)
        player.play_hand(player.play_by_keys)
        assert player.record.game.hand.over
        assert window.history.load(player.record.id).game == player.record.game
