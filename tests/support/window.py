"""Windows on staged positions, with an opponent that follows a script."""

from collections import Counter
from concurrent.futures import Executor, Future
from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

from ginapp.controller.match import new_record
from ginapp.controller.worker import Worker, choose_move
from ginapp.engine.cards import PACK, Card, mask_of, parse_card
from ginapp.engine.deals import seeds_from
from ginapp.engine.hand import Hand
from ginapp.engine.moves import Discard, Draw, Knock, LayOff, Pass, Settle, Take, parse_move
from ginapp.engine.record import Sitter
from ginapp.engine.rules import PRESETS
from ginapp.engine.showdown import Ending
from ginapp.store.folders import Folders
from ginapp.store.settings import Speed
from ginapp.ui.app import application
from ginapp.ui.robot import Robot
from ginapp.ui.table.picture import Zone
from ginapp.ui.window import Window

Key = Qt.Key
SHIFT, CONTROL = Qt.KeyboardModifier.ShiftModifier, Qt.KeyboardModifier.ControlModifier


def cards(text):
    return [parse_card(name) for name in text.split()]


class InlineExecutor(Executor):
    """Runs jobs at once. While `script` lasts, it supplies the opponent's moves."""

    def __init__(self):
        self.script = []

    def submit(self, job):
        future = Future()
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
        window.preferences.change(speed=speed, **{"muted": True} | settings)
        if size:
            window.resize(*size)
        window.show()
        window.activateWindow()
        assert QTest.qWaitForWindowActive(window)
        super().__init__(window)
        self.wait_for(lambda: window.room.painted, "the first paint")

    @property
    def table(self):
        """Whichever game's is on show."""
        return self.window.room.table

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
        self.window.lobby.resume(replace(record, game=game))
        self.wait_for_turn()
        return self

    def wait_for_turn(self):
        """Lifting the curtain, where two people play."""
        self.wait_for(lambda: not self.table.director.busy, "the table")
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
        return self.window.lobby.sitting.record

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
        poses = self.table.stage.picture.hand()
        return sorted(poses, key=lambda card: poses[card].x)

    @property
    def tags(self):
        return {place.face: place.tag for place in self.table.stage.picture.places if place.tag}

    def written(self):
        """Every fact on the felt."""
        return [fact for decal in self.table.stage.picture.decals for fact in decal.facts]

    def texts(self):
        """What the labels within reach say."""
        QTest.qWait(0)
        within = self.window.room.sheet or self.window
        return [label.text() for label in within.findChildren(QLabel) if label.isVisible()]

    def close(self):
        self.window.close()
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
        hand, sprites = self.record.game.hand, self.table.stage.sprites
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
