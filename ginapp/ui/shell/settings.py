"""The settings dialog. Each choice takes effect at once, and its looks are previewed."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from enum import Enum, auto
from functools import partial
from typing import Any

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPaintEvent, QPixmap
from PySide6.QtWidgets import QLayout, QWidget

from ginapp.engine.typed_cards import parse_card
from ginapp.store.looks import Back, Cloth, Looks, Scheme, TextSize
from ginapp.store.settings import LayOffs, Speed, Tutor
from ginapp.ui.play.preferences import Preferences
from ginapp.ui.shell.samples import PictureChoices, cards_sample, felt_sample
from ginapp.ui.table.sort_bar import sorting_names
from ginapp.ui.widgets import theme
from ginapp.ui.widgets.controls import Choices
from ginapp.ui.widgets.dialog import Dialog
from ginapp.ui.widgets.labels import label
from ginapp.ui.widgets.layouts import (
    STRETCH,
    Grow,
    Part,
    column,
    flow,
    framed,
    row,
    rule,
    scroll_to,
    side_by_side,
)
from ginapp.ui.widgets.pictures import ASPECT, Face, Side, card_pixmap, card_rect
from ginapp.ui.widgets.sounds import Cue, Sounds
from ginapp.ui.widgets.theme import Type, painting, px
from ginapp.wording import tr


class Page(Enum):
    PLAY = auto()
    LOOKS = auto()
    COMFORT = auto()


class Preview(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setFixedHeight(px(150))
        self.setAccessibleName(tr("Preview"))

    def paintEvent(self, event: QPaintEvent) -> None:
        faces: list[Face] = [Side.BACK, *map(parse_card, ("7C", "TD", "QH", "4S"))]
        height = px(126 if theme.looks().large_cards else 112)
        step = height * ASPECT * 1.12
        with painting(self) as painter:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(theme.tint(theme.FELT, 1))
            painter.drawRoundedRect(QRectF(self.rect()), px(10), px(10))
            for place, face in enumerate(faces, -2):
                centre = QPointF(self.rect().center()) + QPointF(place * step, 0)
                corner = (centre - card_rect(height).center()).toPoint()
                painter.drawPixmap(corner, card_pixmap(face, height, self.devicePixelRatio()))


class SettingsDialog(Dialog):
    panel_width = 860
    panel_height = 660  # enough for the longest page, so that the tabs stay still

    def __init__(self, preferences: Preferences, sounds: Sounds) -> None:
        super().__init__()
        self._preferences, self._sounds = preferences, sounds
        self._page = Page.PLAY
        self._last_changed = ""  # it keeps the focus when a new look has the dialog built again

    def _line(
        self,
        title: str,
        about: str,
        options: Mapping[Any, str],
        chosen: object,
        choose: Callable[[Any], None],
    ) -> QLayout:
        def change(value: object) -> None:
            self._last_changed = title
            choose(value)

        choices = Choices(options, chosen, change)
        choices.setAccessibleName(title)
        if title == self._last_changed:
            self.first_focus = choices.buttons[chosen]
        words = column(label(title, bold=True), gap=1)
        if about:
            words.addWidget(label(about, Type.SMALL, "muted", wrap=True))
        return flow(Grow(words), choices)

    def _setting(self, name: str, title: str, about: str, options: Mapping[Any, str]) -> QLayout:
        chosen, change = getattr(self._preferences.current, name), self._preferences.change
        return self._line(title, about, options, chosen, lambda value: change(**{name: value}))

    def _change_looks(self, name: str, value: Any) -> None:
        self._preferences.change(looks=replace(self._preferences.current.looks, **{name: value}))

    def _look(self, name: str, title: str, about: str, options: Mapping[Any, str]) -> QLayout:
        chosen = getattr(self._preferences.current.looks, name)
        return self._line(title, about, options, chosen, partial(self._change_looks, name))

    def _pictures(
        self,
        name: str,
        title: str,
        options: Mapping[Any, str],
        draw: Callable[[Looks, float], QPixmap],
    ) -> QWidget:
        """Build the picker for one appearance setting, with a preview of each option."""
        looks = self._preferences.current.looks

        def change(value: object) -> None:
            self._last_changed = title
            self._change_looks(name, value)

        def picture(value: Any) -> QPixmap:
            return draw(replace(looks, **{name: value}), self.devicePixelRatio())

        choices = PictureChoices(options, getattr(looks, name), change, picture)
        choices.setAccessibleName(title)
        if title == self._last_changed:
            self.first_focus = choices.buttons[getattr(looks, name)]
        return framed(column(label(title, bold=True), choices, STRETCH, gap=5), "")

    def _play(self) -> list[Part]:
        speeds = dict(zip(Speed, (tr("Off"), tr("Fast"), tr("Normal"), tr("Slow")), strict=True))
        lay_offs = {LayOffs.AUTOMATIC: tr("Automatic"), LayOffs.BY_HAND: tr("By hand")}
        tutor = {
            Tutor.OFF: tr("Off"),
            Tutor.BLUNDER: tr("Very bad moves"),
            Tutor.MISTAKE: tr("Bad moves"),
            Tutor.INACCURACY: tr("Any slip"),
        }
        volumes = {25: tr("Faint"), 50: tr("Soft"), 75: tr("Normal"), 100: tr("Full")}
        volume = min(volumes, key=lambda each: abs(each - self._preferences.current.volume))
        remarks = {True: tr("Now and then"), False: tr("Never")}
        sorting = tr("Moving a card switches to your order.")
        by_hand = tr("After a knock, your cards can join their melds. By hand, you may miss some.")
        knocking = {True: tr("Confirm"), False: tr("At once")}
        at_once = tr("Confirm lets you check your melds before you knock.")
        stops = tr("The coach stops you before a bad move. That counts as help.")
        return [
            self._setting("speed", tr("Animation"), tr("Also the opponent's pace."), speeds),
            self._setting("sorting", tr("Sorting"), sorting, sorting_names()),
            self._setting("lay_offs", tr("Lay-offs"), by_hand, lay_offs),
            self._setting("confirm_knocks", tr("Knocking"), at_once, knocking),
            self._setting("tutor", tr("Coach's warnings"), stops, tutor),
            self._rating(),
            self._setting("remarks", tr("Opponents' remarks"), "", remarks),
            self._setting("muted", tr("Sound"), "", {False: tr("On"), True: tr("Muted")}),
            self._line(tr("Volume"), "", volumes, volume, self._try_volume),
        ]

    def _rating(self) -> QLayout:
        def choose(asking: bool | None) -> None:
            self._preferences.change(rating=asking is not None, ask_before_aids=asking is not False)

        settings = self._preferences.current
        options = {True: tr("Ask before help"), False: tr("Don't ask"), None: tr("Off")}
        about = tr("Wins raise it, and losses lower it. Play after a hint isn't rated.")
        chosen = settings.ask_before_aids if settings.rating else None
        return self._line(tr("Rating"), about, options, chosen, choose)

    def _try_volume(self, volume: int) -> None:
        self._preferences.change(volume=volume)
        self._sounds.play(Cue.KNOCK)

    def _looks(self) -> list[Part]:
        schemes = dict(zip(Scheme, (tr("As the desktop"), tr("Light"), tr("Dark")), strict=True))
        cloths = {
            Cloth.GREEN: tr("Green"),
            Cloth.BLUE: tr("Blue"),
            Cloth.WINE: tr("Wine"),
            Cloth.SLATE: tr("Slate"),
            Cloth.GINGHAM: tr("Gingham"),
            Cloth.LAGOON: tr("Lagoon"),
            Cloth.ROYAL: tr("Royal"),
            Cloth.HIGH_CONTRAST: tr("High contrast"),
        }
        inks = tr("Crimson"), tr("Midnight"), tr("Forest"), tr("Ink")
        backs = dict(zip(Back, inks, strict=True))
        suits = {False: tr("Two colours"), True: tr("Four colours")}
        faces = {False: tr("Traditional"), True: tr("Large index")}
        four_suits = partial(cards_sample, names="7C 7D 7S 7H")
        two_faces = partial(cards_sample, names="4S QH")
        fronts = side_by_side(
            self._pictures("four_colours", tr("Suits"), suits, four_suits),
            self._pictures("large_indices", tr("Faces"), faces, two_faces),
            gap=20,
            least=px(290),
        )
        pictures = (
            self._pictures("cloth", tr("Felt"), cloths, felt_sample),
            self._pictures("back", tr("Card back"), backs, cards_sample),
        )
        return [self._look("scheme", tr("Theme"), "", schemes), column(*pictures, fronts, gap=8)]

    def _comfort(self) -> list[Part]:
        sizes = dict(zip(TextSize, (tr("Normal"), tr("Large"), tr("Largest")), strict=True))
        motion = {False: tr("Full"), True: tr("Reduced")}
        still = tr("Reduced: nothing flies, but the game keeps its pace.")
        return [
            Preview(),
            self._look("text_size", tr("Text size"), tr("It grows with the window too."), sizes),
            self._look(
                "large_cards", tr("Your cards"), "", {False: tr("Normal"), True: tr("Large")}
            ),
            self._setting("reduced_motion", tr("Motion"), still, motion),
        ]

    def rebuild(self) -> None:
        super().rebuild()
        if self._last_changed and self.first_focus:
            scroll_to(self.first_focus)

    def _turn_to(self, page: Page) -> None:
        self._page, self._last_changed = page, ""
        self.rebuild()

    def content(self) -> QLayout:
        names = {Page.PLAY: tr("Play"), Page.LOOKS: tr("Looks"), Page.COMFORT: tr("Comfort")}
        tabs = Choices(names, self._page, self._turn_to)
        self.first_focus = tabs.buttons[self._page]
        build = {Page.PLAY: self._play, Page.LOOKS: self._looks, Page.COMFORT: self._comfort}
        first, *rest = build[self._page]()
        lines = column(first, *(part for line in rest for part in (rule(), line)), gap=8)
        return self.page(tr("Settings"), row(tabs, STRETCH), lines, STRETCH)
