"""The first screen: continue a game, or choose an opponent and deal."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QIcon, QPixmap
from PySide6.QtWidgets import QButtonGroup, QFrame, QLabel, QLayout, QSizePolicy, QToolButton

from ginapp.engine.cards import parse_card
from ginapp.engine.record import Record
from ginapp.engine.rules import PRESETS
from ginapp.engine.table import other
from ginapp.store.settings import Settings
from ginapp.ui.deck import paint_face
from ginapp.ui.pictures import blank, painting, portrait
from ginapp.ui.screens.sheet import Sheet
from ginapp.ui.table.geometry import card_box
from ginapp.ui.theme import Type, px
from ginapp.ui.widgets import STRETCH, Button, Choices, column, framed, label, row, scrolling
from ginapp.wording import tr
from ginapp.wording.opponents import CHARACTERS, sitter_name
from ginapp.wording.rules import rules_summary, rules_title

OFFERED_PRESETS = ("classic", "family", "modern", "challenge")


def _fan(ratio: float) -> QPixmap:
    pixmap = blank(px(176), px(120), ratio)
    with painting(pixmap) as painter:
        for name, angle in (("JS", -17), ("QH", 0), ("KC", 17)):
            painter.resetTransform()
            painter.translate(px(88), px(170))
            painter.rotate(angle)
            paint_face(painter, parse_card(name), card_box(0, -px(114), px(98)))
    return pixmap


def picture_label(pixmap: QPixmap) -> QLabel:
    holder = QLabel(alignment=Qt.AlignmentFlag.AlignCenter)
    holder.setPixmap(pixmap)
    return holder


def game_row(record: Record, button: Button, ratio: float) -> QFrame:
    """An unfinished game, with the button that takes it up again."""
    game, rival = record.game, other(record.owner)
    sitter, scores = record.sitters[rival], game.sheet.scores
    standing = tr(
        "You {mine}, {name} {theirs}",
        mine=scores[record.owner],
        name=sitter_name(sitter),
        theirs=scores[rival],
    )
    detail = tr(
        "{rules} · hand {number} · started {date}",
        rules=rules_title(game.rules),
        number=len(game.hands),
        date=f"{record.started.astimezone():%Y-%m-%d %H:%M}",
    )
    words = column(label(standing, bold=True), label(detail, Type.SMALL, "muted"), gap=1)
    face = [picture_label(portrait(sitter.level, px(40), ratio))] if sitter.level else []
    return framed(row(*face, words, STRETCH, button, gap=12, margin=10))


class Home(Sheet):
    new_game = Signal(object)  # the settings, with the opponent and the rules chosen
    code_wanted = Signal(object)
    list_wanted = Signal()
    panel_width = 700

    def __init__(self, settings: Settings, current: Record | None, others: int) -> None:
        super().__init__()
        self._settings, self._current, self._others = settings, current, others
        self.closable = current is not None

    def content(self) -> QLayout:
        ratio = self.devicePixelRatio()
        self._style = label(tone="muted", centred=True)
        self._summary = label(size=Type.SMALL, tone="muted")
        presets = {name: rules_title(PRESETS[name]) for name in OFFERED_PRESETS}
        rules = Choices(presets, self._settings.preset, lambda name: self._choose(preset=name))
        tiles = self._tiles(ratio)
        start = Button(
            tr("New game"),
            lambda: self.new_game.emit(self._settings),
            "plain" if self._current else "primary",
        )
        self.first_focus = start
        title = column(
            STRETCH,
            label(tr("Gin Rummy"), Type.TITLE, bold=True),
            label(tr("Make sets and runs, and knock before they do."), tone="muted"),
            STRETCH,
            gap=2,
        )
        page = column(row(STRETCH, picture_label(_fan(ratio)), title, STRETCH, gap=16), margin=24)
        if self._current:
            self.first_focus = resume = Button(tr("Continue"), self.dismiss, "primary")
            page.addWidget(game_row(self._current, resume, ratio))
        links = [
            Button(tr("Enter a deal code…"), lambda: self.code_wanted.emit(self._settings), "quiet")
        ]
        if self._others:
            text = tr("Other unfinished games ({count})…", count=self._others)
            links.append(Button(text, self.list_wanted.emit, "quiet"))
        page.addLayout(
            column(
                4,
                label(tr("Opponent"), Type.SMALL, "muted", bold=True),
                tiles,
                self._style,
                label(tr("Rules"), Type.SMALL, "muted", bold=True),
                row(rules, STRETCH),
                self._summary,
                6,
                row(*links, STRETCH, start),
                gap=8,
            )
        )
        self._choose()
        return page

    def _tiles(self, ratio: float) -> QLayout:
        tiles = row(gap=8)
        group = QButtonGroup(tiles)
        for level, character in CHARACTERS.items():
            tile = QToolButton()
            tile.setText(f"{tr(character.name)}\n{tr(character.title)}")
            tile.setCheckable(True)
            tile.setIcon(QIcon(portrait(level, px(68), ratio)))
            tile.setIconSize(QSize(px(68), px(68)))
            tile.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
            tile.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
            tile.setCursor(Qt.CursorShape.PointingHandCursor)
            tile.setChecked(level == self._settings.opponent)
            tile.toggled.connect(lambda on, level=level: self._choose(opponent=level * on))
            group.addButton(tile)
            tiles.addWidget(tile)
        return tiles

    def _choose(self, opponent: str = "", preset: str = "") -> None:
        old = self._settings
        self._settings = replace(
            old, opponent=opponent or old.opponent, preset=preset or old.preset
        )
        self._style.setText(tr(CHARACTERS[self._settings.opponent].style))
        self._summary.setText(rules_summary(PRESETS[self._settings.preset]))


class UnfinishedGames(Sheet):
    panel_width = 600

    def __init__(self, records: Sequence[Record], resume: Callable[[Record], None]) -> None:
        super().__init__()
        self._records, self._resume = records, resume

    def content(self) -> QLayout:
        buttons = [Button(tr("Continue"), partial(self._resume, each)) for each in self._records]
        rows = [
            game_row(record, button, self.devicePixelRatio())
            for record, button in zip(self._records, buttons, strict=True)
        ]
        if not rows:
            return self.page(tr("Unfinished games"), label(tr("There are none."), tone="muted"))
        self.first_focus = buttons[0]
        games = scrolling(column(*rows, STRETCH, gap=8))
        games.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        games.setFixedHeight(px(70 * min(len(rows), 5.5)))
        return self.page(tr("Unfinished games"), games)
