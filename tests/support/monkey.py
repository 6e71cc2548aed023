"""Random clicks, drags, keys, resizes and changes of screen, with checks after each."""

from collections import Counter
from random import Random

from PySide6.QtCore import QCoreApplication, QEvent, QPointF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox, QDialog, QLineEdit

from ginapp.engine.cards import Card, cards_in
from ginapp.engine.games import GameName
from ginapp.engine.gin.rules import PRESETS
from ginapp.players.continental.levels import move_of
from ginapp.players.gin.levels import LEVELS
from ginapp.store.settings import LayOffs, Speed, Tutor
from ginapp.ui.gin.study.activity import StudyActivity
from ginapp.ui.table.geometry import Spot
from ginapp.ui.table.picture import Zone
from ginapp.wording.history import game_title
from tests.support import continental
from tests.support.window import CONTROL, PLAIN, SHIFT, Key

PLAIN_KEYS = [Key[f"Key_{name}"] for name in "DTPKMSOHCZYRANWUFBQGVX"] + [
    *(Key.Key_Left, Key.Key_Right, Key.Key_Up, Key.Key_Down, Key.Key_Home, Key.Key_End),
    *(Key.Key_Escape, Key.Key_Return, Key.Key_Space, Key.Key_Tab),
    *(Key.Key_F1, Key.Key_F2, Key.Key_F8, Key.Key_F9),
]
SCREEN_KEYS = [Key[f"Key_{name}"] for name in "NUDRLTHPZYEMBJ0"] + [Key.Key_Comma]
SIZES = (1024, 700), (1100, 900), (1366, 768), (1600, 1000)
# These leave the window.
OUT_OF_BOUNDS = (
    "Export",
    "Import",
    "Back up",
    "From a file",
    "Open the data folder",
    "Picture",
    "Quit",
    "Full screen",
)


def in_bounds(things):
    return [each for each in things if not each.text().replace("&", "").startswith(OUT_OF_BOUNDS)]


class Monkey:
    def __init__(self, player, seed):
        self.player, self.window, self.dice = player, player.window, Random(seed)
        self.visited = set()  # the kinds of dialog and of activity
        self.antics = [
            *[self.click, self.double_click, self.drag, self.key, self.press_button] * 6,
            *[self.play_sensibly] * 24,
            *[self.leave_the_sheet, self.change_screen] * 2,
            *(self.half_a_drag, self.fill_in, self.resize, self.pick_from_a_menu),
        ]

    @property
    def at_gin(self):
        return self.player.table.game is GameName.GIN

    def sit_down(self, gin):
        """To a new game, with anyone and by any rules."""
        dice = self.dice
        self.window.preferences.change(
            opponent=dice.choice([*LEVELS, "friend"]),
            preset=dice.choice(list(PRESETS)),
            target=25,
            lay_offs=dice.choice(list(LayOffs)),
            continental_seats=("club",) * dice.randint(1, 4),
            continental_hands=1,
        )
        self.player.deal("Gin Rummy" if gin else "Continental Rummy")

    def anywhere(self):
        dice, table = self.dice, self.player.table
        if dice.random() < 0.4:
            return self.player.point(dice.choice([Spot.STOCK, Spot.DISCARDS, Spot.OUT]))
        y = table.places.hand_y if dice.random() < 0.5 else dice.uniform(1, table.height() - 1)
        return QPointF(dice.uniform(1, self.window.width() - 1), y)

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

    def pick_from_a_menu(self):
        menus = self.player.menus()
        self.dice.choice(in_bounds(item for menu in menus for item in menu.actions())).trigger()

    def resize(self):
        self.window.resize(*self.dice.choice(SIZES))
        QTest.qWait(1)

    def press_button(self):
        in_view = [
            each
            for each in in_bounds(self.player.buttons())
            if each.visibleRegion().contains(each.rect().center())
        ]
        if in_view:
            button, handle = self.dice.choice(in_view), self.window.windowHandle()
            at = button.mapTo(self.window, button.rect().center())  # any event may delete it
            QTest.mouseMove(handle, at)
            QTest.mouseClick(handle, Qt.MouseButton.LeftButton, PLAIN, at)

    def fill_in(self):
        within = self.window.central.dialog or self.player.table
        if boxes := [box for box in within.findChildren(QComboBox) if box.isVisible()]:
            box = self.dice.choice(boxes)
            box.setCurrentIndex(self.dice.randrange(box.count()))
        if fields := within.findChildren(QLineEdit):
            texts = "Al", "<i>Bo", "=1+1", "", "7", "{x}", "x" * 40
            self.dice.choice(fields).setText(self.dice.choice(texts))

    def leave_the_sheet(self):
        if self.window.central.dialog:
            self.player.key(self.dice.choice([Key.Key_Escape, Key.Key_Return]))

    def play_sensibly(self):
        player = self.player
        if self.window.central.dialog:
            self.dice.choice([self.press_button, self.leave_the_sheet])()
        elif not player.tableau.to_play() or (self.at_gin and player.tableau.draft):
            player.key(Key.Key_Return)
            player.table.animator.hurry()
        else:
            player.table.setFocus()
            if self.at_gin and isinstance(self.window.central.activity, StudyActivity):
                # A position that was set up may lack the past that a computer player reads.
                player.play_by_keys(self.dice.choice(player.tableau.view.legal_moves()))
            elif self.at_gin:
                player.play_by_keys(player.choose_move())
            else:
                continental.by_keys(player, move_of("expert", player.tableau.view))

    def run(self, events):
        self.fool_about(events)
        self.check_that_play_goes_on()

    def fool_about(self, events):
        central = self.window.central
        for _ in range(events):
            self.visited |= {type(central.dialog), type(central.activity)}
            self.dice.choice(self.antics)()
            QTest.qWait(self.dice.choice([0, 1, 1, 10]))
            QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
            if popup := QApplication.activePopupWidget() or QApplication.activeModalWidget():
                popup.reject() if isinstance(popup, QDialog) else popup.close()
            if not self.window.isActiveWindow():  # offscreen, nothing hands the keys back to it
                self.window.activateWindow()
                QTest.qWait(1)
            self.check_the_cards()
            assert self.window.central.notices.texts == []

    def check_the_cards(self):
        """No card shows twice, and the hand and the piles are what the seat's view says."""
        tableau, sprites = self.player.tableau, self.player.table.cards.sprites
        places = [sprite.place for sprite in sprites]
        faces = [place.face for place in places if isinstance(place.face, Card)]
        assert len(faces) == len(set(faces))
        if tableau.in_play:
            view, zones = tableau.view, Counter(place.zone for place in places)
            mine = {place.face for place in places if place.zone is Zone.MINE}
            if self.at_gin and tableau.draft and tableau.draft.card:
                mine.add(tableau.draft.card)
            assert mine == set(cards_in(view.held) if self.at_gin else view.held)
            assert zones[Zone.STOCK] == view.table.stock_size
            assert zones[Zone.DISCARDS] == len(view.table.discards)

    def check_that_play_goes_on(self):
        """The game last sat at can be played to the end of its hand, and is saved whole."""
        player, window = self.player, self.window
        window.preferences.change(speed=Speed.OFF, tutor=Tutor.OFF)
        if player.record is None or player.record.game.over:
            window.preferences.change(opponent="baseline")
            player.deal()
        else:
            player.key(Key.Key_N, CONTROL)
            player.press(game_title(player.record.game.name))
            player.press("Continue")
        player.table.setFocus()
        player.key(Key.Key_Escape)
        while not player.record.game.hand.over:  # people may be taking turns
            player.wait_for_turn()
            assert player.tableau.view == player.record.game.hand.view(player.tableau.view.seat)
            if self.at_gin:
                player.play_hand(player.play_by_keys)
            else:
                continental.play_hand(player, continental.by_keys)
        saved = window.history.load(player.record.id)
        assert saved.game == player.record.game, (
            saved,
            player.record,
            window.central.notices.texts,
        )
