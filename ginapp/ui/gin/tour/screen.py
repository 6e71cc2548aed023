"""The tour's screen: the map, over the chosen place with its matches."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPaintEvent, QPixmap, QResizeEvent
from PySide6.QtWidgets import QFrame, QLayout, QWidget

from ginapp.store.gin.career import Outline
from ginapp.store.gin.tour import MATCHES, PLACES, TourMatch
from ginapp.store.looks import Cloth
from ginapp.ui.gin.career.pictures import rival_picture
from ginapp.ui.gin.tour.map import TourMap
from ginapp.ui.widgets import theme
from ginapp.ui.widgets.cloth import felt_pixmap
from ginapp.ui.widgets.controls import Button, LineButton
from ginapp.ui.widgets.labels import Tone, label, picture_label
from ginapp.ui.widgets.layouts import STRETCH, Grow, Slot, column, flow, row, side_by_side
from ginapp.ui.widgets.screen import Screen, box
from ginapp.ui.widgets.theme import Type, painting, px, space
from ginapp.wording import tr
from ginapp.wording.gin.rules import rules_and_length, rules_twist
from ginapp.wording.gin.tour import PLACE_WORDS, place_name, standing_words
from ginapp.wording.opponents import character_about, character_name


class TourActions(NamedTuple):
    play: Callable[[TourMatch], None]
    waits: Callable[[TourMatch], object]  # whether a game of it is unfinished
    show_card: Callable[[str], None]


class _Tabletop(QFrame):
    """A rounded panel with card-table felt as its background."""

    def __init__(self, cloth: Cloth, layout: QLayout) -> None:
        super().__init__()
        plain = theme.looks().cloth is Cloth.HIGH_CONTRAST
        self._cloth, self._felt = None if plain else cloth, QPixmap()
        self.setLayout(layout)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._felt = felt_pixmap(self.size(), self.devicePixelRatio(), self._cloth, 0.6)

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            painter.setPen(theme.tint(theme.TEXT, 0.25))
            painter.setBrush(self._felt)
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), px(16), px(16))


class TourScreen(Screen):
    place_chosen = Signal(str)

    def __init__(self, career: Outline, place: str, actions: TourActions) -> None:
        super().__init__()
        self._career, self._tour, self._place, self._actions = career, career.tour, place, actions

    def body(self) -> QLayout:
        title = tr("The tour") if self._tour.next_match else tr("You are the champion!")
        won = tr("{count} of {all} matches won", count=self._tour.matches_won, all=len(MATCHES))
        self.first_focus = self._close = Button(tr("Close"), self.cancel)
        top = flow(label(title, Type.SUM, bold=True), Grow(label(won)), self._close, gap=16)
        self._matches = Slot()
        self._choose(self._place)
        return column(top, TourMap(self._tour, self._place, self._choose), self._matches, gap=8)

    def _choose(self, place: str) -> None:
        self._place = place
        self.place_chosen.emit(place)
        self._matches.fill(place, self._tabletop)

    def _tabletop(self) -> QWidget:
        place, self.first_focus = PLACES[self._place], self._close
        words = column(
            label(place_name(self._place), Type.HEADING, bold=True, wrap=True),
            label(tr(PLACE_WORDS[self._place].scene), wrap=True),
            STRETCH,
            label(rules_and_length(place.rules), bold=True, wrap=True),
            label(rules_twist(place.rules), wrap=True),
            gap=2,
            margin=4,
        )
        tiles = [self._tile(match) for match in MATCHES if match.place == self._place]
        matches = side_by_side(*tiles, gap=8, least=px(150))
        table = _Tabletop(place.cloth, row(Grow(words, 3), Grow(matches, 4), margin=12, gap=16))
        table.setMinimumHeight(space(184))
        return table

    def _tile(self, match: TourMatch) -> QFrame:
        tour, name = self._tour, character_name(match.opponent)
        trophy = bool(self._career.rivals[match.opponent].trophy)
        face = rival_picture(match.opponent, trophy, space(60), self.devicePixelRatio())
        standing = standing_words(tour, match)
        tone: Tone = "accent" if tour.is_open(match) else "muted"
        who = column(
            picture_label(face),
            label(name, bold=True, centred=True),
            label(standing, Type.SMALL, tone, centred=True, wrap=True),
            gap=0,
        )
        about = tr("About {name}: {standing}", name=name, standing=standing)
        card = LineButton(who, partial(self._actions.show_card, match.opponent), about)
        card.setToolTip(character_about(match.opponent))
        text = tr("Play again") if tour.attempts[match].won else tr("Play {name}", name=name)
        text = tr("Continue") if self._actions.waits(match) else text
        coming = match == tour.next_match
        play = Button(text, partial(self._actions.play, match), "primary" if coming else "plain")
        play.setEnabled(tour.is_open(match))
        self.first_focus = play if coming else self.first_focus
        return box(card, STRETCH, play, gap=2, margin=8)
