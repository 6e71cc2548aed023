"""Windows on staged positions, with an opponent that follows a script."""

from collections import Counter
from concurrent.futures import Executor, Future
from dataclasses import replace

from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog, QLabel, QMenu

from ginapp.controller.gin.computers import choose_move
from ginapp.controller.gin.match import new_record
from ginapp.controller.worker import Worker
from ginapp.engine.cards import PACK, Card, mask_of
from ginapp.engine.gin.hand import Hand
from ginapp.engine.gin.moves import Knock, LayOff, Pass, Settle, parse_move
from ginapp.engine.gin.rules import PRESETS
from ginapp.engine.gin.showdown import Ending
from ginapp.engine.record import Sitter
from ginapp.engine.seeds import seeds_from
from ginapp.engine.turns import Discard, Draw, Take
from ginapp.engine.typed_cards import parse_card
from ginapp.store.folders import Folders
from ginapp.store.settings import Speed
from ginapp.ui.gin.friends import visit
from ginapp.ui.selftest.robot import Robot
from ginapp.ui.shell.app import application
from ginapp.ui.shell.window import Window
from ginapp.ui.table.picture import Zone
from tests.support.lines import FakeLine

visit.Line = FakeLine  # or a stray click could dial a real server
Key = Qt.Key
PLAIN = Qt.KeyboardModifier.NoModifier
SHIFT, CONTROL = Qt.KeyboardModifier.ShiftModifier, Qt.KeyboardModifier.ControlModifier


def cards(text):
    return [parse_card(name) for name in text.split()]


def record_of(session):
    return session._match.record


class InlineExecutor(Executor):
    """Runs jobs at once. While `script` lasts, it supplies the opponent's moves."""

    def __init__(self):
        self.script = []
        self._held = None

    def hold(self):
        """As a slow worker would, until `release`."""
        self._held = []

    def release(self):
        held, self._held = self._held, None
        return [self._run(*each) for each in held]

    def submit(self, job):
        future = Future()
        if self._held is None:
            return self._run(job, future)
        self._held.append((job, future))
        return future

    def _run(self, job, future):
        try:
            scripted = self.script and getattr(job, "func", None) is choose_move
            future.set_result(parse_move(self.script.pop(0)) if scripted else job())
        except Exception as error:
            future.set_exception(error)
        return future


class Player(Robot):
    """A robot with its own window."""

    def __init__(self, folder, seed=0, speed=Speed.OFF, size=(1024, 700), worker=None, **settings):
        application()
        self.executor = InlineExecutor()
        window = Window(
            Folders.at(folder), seeds_from(seed), worker or Worker(lambda: self.executor)
        )
        window.preferences.change(
            speed=speed, **{"muted": True, "ask_before_aids": False} | settings
        )
        if size:
            window.resize(*size)
        window.show()
        window.activateWindow()
        assert QTest.qWaitForWindowActive(window)
        super().__init__(window)
        self.wait_for(lambda: window.central.painted, "the first paint")

    def double_click(self, target):
        self.hover(target)
        at = self._on_window(target)
        QTest.mouseDClick(self.window.windowHandle(), Qt.MouseButton.LeftButton, PLAIN, at)

    def key(self, key, modifier=PLAIN):
        QTest.keyClick(self.window.windowHandle(), key, modifier)

    def menus(self):
        """Not by `QAction.menu`, after which an older PySide takes the menu for deleted."""
        return [menu for menu in self.window.menuBar().findChildren(QMenu) if menu.title()]

    def menu(self, text):
        """Choose the menu item whose text starts so."""
        items = [item for menu in self.menus() for item in menu.actions()]
        next(each for each in items if each.text().replace("&", "").startswith(text)).trigger()

    def deal(self, game="Gin Rummy"):
        """A new game, from wherever the window is. It doesn't wait for the deal."""
        self.menu("New game")
        self.press(game)
        self.press("New game")

    def choose(self, name):
        """Click the picture or the tile whose name for a screen reader starts so."""
        QTest.qWait(1)
        self.click(next(each for each in self.buttons() if each.accessibleName().startswith(name)))

    def choose_file(self, path):
        """Answer the file dialog that has just opened."""
        dialog = self.window.findChildren(QFileDialog)[-1]
        dialog.fileSelected.emit(str(path))
        dialog.reject()
        self.window.activateWindow()

    def drop(self, *paths):
        data = QMimeData()
        data.setUrls([QUrl.fromLocalFile(path) for path in paths])
        plain = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
        self.window.dropEvent(QDropEvent(QPointF(9, 9), Qt.DropAction.CopyAction, data, *plain))

    def sit_at(self, record):
        """The one short cut: no player can stack a pack."""
        self.window.navigator.resume(record)
        self.wait_for_turn()
        return self

    def stage(self, mine, theirs, upcard, stock="", *, script=(), rules="classic", scores=(0, 0)):
        """Sit down to these cards as the non-dealer. The stock starts with `stock`."""
        dealt = [card for pair in zip(cards(mine), cards(theirs), strict=True) for card in pair]
        named = dealt + cards(upcard) + cards(stock)
        pack = named + [card for card in PACK if card not in named]
        assert len(pack) == len(PACK)
        rules = PRESETS[rules] if isinstance(rules, str) else rules
        record = new_record(rules, (Sitter(), Sitter(level="baseline")), seeds_from(1))
        sheet = record.game.sheet
        for seat, points in enumerate(scores):
            sheet = sheet.add(seat, points, Ending.KNOCK) if points else sheet
        game = replace(record.game, hands=(Hand.deal(rules, pack, 1, scores),), sheet=sheet)
        self.executor.script = list(script)
        return self.sit_at(replace(record, game=game))

    def wait_for_turn(self):
        """Lifting the curtain, where two people play."""
        self.wait_for(lambda: not self.table.animator.busy, "the table")
        if self.table.curtain.down:
            self.wait_for(lambda: self.table.curtain.armed, "the curtain")
            self.key(Key.Key_Return)
        super().wait_for_turn()

    def play_game(self):
        self.play_hand(self.play_by_keys)
        while not self.record.game.over:
            self.key(Key.Key_Return)
            self.play_hand(self.play_by_keys)

    def new_game(self):
        self.press("New game")
        self.wait_for_turn()
        return self

    @property
    def record(self):
        """Of the player's game, with every hidden card. None if there is no game."""
        session = self.window.navigator.session
        return session and record_of(session)

    @property
    def moves(self):
        return self.record.game.hand.moves

    @property
    def line(self):
        return self.table.actions_bar.line.text()

    @property
    def offered(self):
        return [button.text() for button in self.table.actions_bar.buttons]

    @property
    def hand(self):
        """The cards from left to right, as they are on the screen."""
        poses = self.table.cards.picture.hand()
        return sorted(poses, key=lambda card: poses[card].x)

    @property
    def tags(self):
        return {place.face: place.tag for place in self.table.cards.picture.places if place.tag}

    def written(self):
        """Every fact on the felt."""
        return [fact for decal in self.table.cards.picture.decals for fact in decal.facts]

    def texts(self):
        """What the labels within reach say."""
        QTest.qWait(0)
        within = self.window.central.dialog or self.window
        return [label.text() for label in within.findChildren(QLabel) if label.isVisible()]

    def close(self):
        self.window.close_anyway()
        self.window.deleteLater()

    def select_by_keys(self, card):
        for _ in range(12):
            if self.tableau.selected != card:
                self.key(Key.Key_Right)

    def play_by_keys(self, move):
        match move:
            case Discard(card) | LayOff(card):
                self.select_by_keys(card)
                self.key(Key.Key_Return)
            case Knock():
                self.key(Key.Key_K)
                self.key(Key.Key_Return)
            case _:
                keys = {Draw(): "D", Take(): "T", Pass(): "P", Settle(): "F"}
                self.key(Key[f"Key_{keys[move]}"])

    def check_the_cards(self):
        """All 52 lie where the game has them, and none that is hidden from me is face up."""
        hand, sprites = self.record.game.hand, self.table.cards.sprites
        zones = Counter(sprite.place.zone for sprite in sprites)
        assert len(sprites) == 52
        assert all(sprite.pose == sprite.place.pose for sprite in sprites)
        assert zones[Zone.STOCK] == len(hand.stock)
        assert zones[Zone.DISCARDS] == len(hand.table.discards)
        if hand.table.showdown is None and not hand.over:
            draft = self.tableau.draft
            assert mask_of([*self.hand, *filter(None, [draft and draft.card])]) == hand.held[0]
            assert zones[Zone.THEIRS] == hand.held[1].bit_count()
            faces = mask_of(s.place.face for s in sprites if isinstance(s.place.face, Card))
            assert not faces & hand.view(0).unseen
