"""The first screen: continue a game, or choose an opponent and deal."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QButtonGroup, QFrame, QLayout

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
from ginapp.ui.widgets import (
    STRETCH,
    Button,
    Choices,
    LineButton,
    column,
    framed,
    label,
    picture_label,
    row,
    scrolling,
)
from ginapp.wording import tr
from ginapp.wording.opponents import CHARACTERS, sitter_name
from ginapp.wording.play import game_kind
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
        rules=" · ".join(filter(None, [rules_title(game.rules), game_kind(record)])),
        number=len(game.hands),
        date=f"{record.started.astimezone():%Y-%m-%d %H:%M}",
    )
    words = column(label(standing, bold=True), label(detail, Type.SMALL, "muted"), gap=1)
    face = [picture_label(portrait(sitter.level, px(40), ratio))] if sitter.level else []
    return framed(row(*face, words, STRETCH, button, gap=12, margin=10))


class Home(Sheet):
    new_game = Signal(object)  # the settings, with the opponent and the rules chosen
    code_wanted = Signal(object)
    continued = Signal()
    list_wanted = Signal()
    tutorial_wanted = Signal()
    tutorial_skipped = Signal()
    drills_wanted = Signal()
    statistics_wanted = Signal()
    profiles_wanted = Signal()
    panel_width = 700

    def __init__(
        self, settings: Settings, current: Record | None, others: int, for_new_game: bool, name: str
    ) -> None:
        super().__init__()
        self._settings, self._current, self._others = settings, current, others
        self._name = name
        self._continuing = current is not None and not for_new_game

    def content(self) -> QLayout:
        ratio = self.devicePixelRatio()
        self._style = label(tone="muted", centred=True)
        self._summary = label(size=Type.SMALL, tone="muted")
        presets = {name: rules_title(PRESETS[name]) for name in OFFERED_PRESETS}
        rules = Choices(presets, self._settings.preset, lambda name: self._choose(preset=name))
        self._mode_note = label(size=Type.SMALL, tone="muted")
        modes = {False: tr("Game"), True: tr("Practice")}
        mode = Choices(modes, self._settings.practice, lambda on: self._choose(practice=on))
        tiles = self._tiles(ratio)
        start = Button(
            tr("New game"),
            lambda: self.new_game.emit(self._settings),
            "plain" if self._continuing else "primary",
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
            resume = Button(
                tr("Continue"), self.continued.emit, "primary" if self._continuing else "plain"
            )
            self.first_focus = resume if self._continuing else start
            page.addWidget(game_row(self._current, resume, ratio))
        elif not self._settings.tutorial_offered:
            page.addWidget(self._tutorial_offer())
        links = [
            Button(self._name[:16] or tr("Profiles"), self.profiles_wanted.emit, "quiet"),
            Button(tr("Statistics"), self.statistics_wanted.emit, "quiet"),
            Button(tr("Drills"), self.drills_wanted.emit, "quiet"),
            Button(tr("Deal code"), lambda: self.code_wanted.emit(self._settings), "quiet"),
        ]
        if self._others:
            text = tr("Unfinished games ({count})", count=self._others)
            links.append(Button(text, self.list_wanted.emit, "quiet"))
        page.addLayout(
            column(
                4,
                label(tr("Opponent"), Type.SMALL, "muted", bold=True),
                tiles,
                self._style,
                label(tr("Rules"), Type.SMALL, "muted", bold=True),
                row(rules, STRETCH, mode),
                row(self._summary, STRETCH, self._mode_note),
                6,
                row(row(*links, gap=0), STRETCH, start),
                gap=8,
            )
        )
        self._choose()
        return page

    def _tutorial_offer(self) -> QFrame:
        words = column(
            label(tr("New to Gin Rummy?"), bold=True),
            label(tr("Learn it at the table in five minutes."), Type.SMALL, "muted"),
            gap=1,
        )
        skip = Button(tr("Skip"), self._skip_tutorial, "quiet")
        return framed(
            row(
                6,
                words,
                STRETCH,
                skip,
                Button(tr("Start the tutorial"), self.tutorial_wanted.emit),
                margin=10,
            )
        )

    def _skip_tutorial(self) -> None:
        self.tutorial_skipped.emit()
        self._choose(tutorial_offered=True)
        self.rebuild()

    def _tiles(self, ratio: float) -> QLayout:
        tiles = row(gap=8)
        group = QButtonGroup(tiles)
        for level, character in CHARACTERS.items():
            name, title = tr(character.name), tr(character.title)
            content = column(
                picture_label(portrait(level, px(62), ratio)),
                4,
                label(name, bold=True, centred=True),
                label(title, Type.SMALL, "muted", centred=True),
                gap=0,
            )
            tile = LineButton(content, lambda: None, f"{name}, {title}", "tile")
            tile.setCheckable(True)
            tile.setChecked(level == self._settings.opponent)
            tile.toggled.connect(partial(self._tile_toggled, level))
            group.addButton(tile)
            tiles.addWidget(tile, 1)
        return tiles

    def _tile_toggled(self, level: str, checked: bool) -> None:
        if checked:
            self._choose(opponent=level)

    def _choose(self, **values: Any) -> None:
        self._settings = replace(self._settings, **values)
        practice = self._settings.practice
        self._mode_note.setText(tr("With undo and open hands") if practice else tr("No take-backs"))
        self._style.setText(tr(CHARACTERS[self._settings.opponent].style))
        self._summary.setText(rules_summary(PRESETS[self._settings.preset]))


class UnfinishedGames(Sheet):
    panel_width = 600

    def __init__(self, records: Sequence[Record], resume: Callable[[Record], None]) -> None:
        super().__init__()
        self._records, self._resume = records, resume

    def content(self) -> QLayout:
        buttons = [
            Button(tr("Continue"), partial(self._resume, each), "primary") for each in self._records
        ]
        rows = [
            game_row(record, button, self.devicePixelRatio())
            for record, button in zip(self._records, buttons, strict=True)
        ]
        if not rows:
            return self.page(tr("Unfinished games"), label(tr("There are none."), tone="muted"))
        self.first_focus = buttons[0]
        games = scrolling(column(*rows, STRETCH, gap=8))
        games.setFixedHeight(px(70 * min(len(rows), 5.5)))
        return self.page(tr("Unfinished games"), games)
