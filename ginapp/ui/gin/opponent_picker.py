"""Whom to play: one of the characters, or a friend."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QButtonGroup, QLayout, QSizePolicy, QWidget

from ginapp.players.roster import ROSTER, character_of
from ginapp.store.gin.career import Rivalry
from ginapp.store.profiles import Profile
from ginapp.store.settings import FRIEND, Settings
from ginapp.ui.gin.career.pictures import rival_picture
from ginapp.ui.gin.rules.pickers import ChangeSettings
from ginapp.ui.widgets.controls import Button, LineButton, drop_down
from ginapp.ui.widgets.labels import LatePicture, label
from ginapp.ui.widgets.layouts import STRETCH, Grow, Slot, column, flow, grid_layout, row
from ginapp.ui.widgets.theme import Type, space
from ginapp.wording import tr
from ginapp.wording.history import profile_name, rivalry_words
from ginapp.wording.opponents import character_about, character_name, strength_title

_A_LINE = 6  # characters


class OpponentPicker(QWidget):
    def __init__(
        self,
        settings: Settings,
        change: ChangeSettings,
        rivals: Mapping[str, Rivalry],
        friends: Sequence[Profile],
        show_card: Callable[[str], None],
        add_friend: Callable[[], None],
        meet_elsewhere: Callable[[], None],
    ) -> None:
        super().__init__()
        self._change, self._friends, self._add_friend = change, friends, add_friend
        self._meet_elsewhere = meet_elsewhere
        self._show_card, self._group, self._about = show_card, QButtonGroup(self), Slot()
        tiles = grid_layout(6, 6)
        for place, each in enumerate(ROSTER):
            words = character_name(each), strength_title(each)
            tile = self._tile(each, *words, rivals.get(each, Rivalry()))
            tiles.addWidget(tile, *divmod(place, _A_LINE))
        friend = self._tile(FRIEND, tr("A friend"), tr("Near or far"), Rivalry())
        tiles.addWidget(friend, 0, _A_LINE, -1, 1)
        for place in range(_A_LINE + 1):
            tiles.setColumnStretch(place, 1)
        for button in self._group.buttons():
            button.setChecked(button.objectName() == (character_of(settings.opponent) or FRIEND))
            button.toggled.connect(partial(self._toggled, button.objectName()))
        self.setLayout(column(tiles, self._about, gap=4))

    def _tile(self, key: str, name: str, title: str, rivalry: Rivalry) -> Button:
        size, played = space(46), bool(rivalry.won + rivalry.lost)
        record = label(f"{rivalry.won:,} – {rivalry.lost:,}", Type.SMALL, "accent", centred=True)
        draw = partial(rival_picture, key, bool(rivalry.trophy), size, self.devicePixelRatio())
        content = column(
            *[STRETCH] * (key == FRIEND),  # its tile is two lines tall
            LatePicture(QSize(size, size), draw),
            2,
            label(name, bold=True, centred=True, elide=True),
            label(title, Type.SMALL, "muted", centred=True, elide=True),
            *[record] * played,
            STRETCH,
            gap=0,
        )
        tile = LineButton(content, lambda: None, f"{name}, {title}", "tile")
        tile.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Minimum)
        if played:
            tile.setToolTip(rivalry_words(rivalry.won, rivalry.lost))
        tile.setObjectName(key)
        tile.setCheckable(True)
        self._group.addButton(tile)
        return tile

    def _toggled(self, key: str, checked: bool) -> None:
        if checked:
            self._change(opponent=key)

    def show_choice(self, settings: Settings) -> None:
        self._about.fill(settings.opponent, partial(self._describe, settings))

    def _describe(self, settings: Settings) -> QLayout:
        if character := character_of(settings.opponent):
            words = label(character_about(character), tone="muted", wrap=True)
            title = tr("About {name}", name=character_name(character))
            return row(Grow(words), Button(title, partial(self._show_card, character), "quiet"))
        about = label(tr("At this computer:"), tone="muted")
        line = flow(STRETCH, about)
        if names := {friend.id: profile_name(friend) for friend in self._friends}:
            line.addWidget(drop_down(names, settings.friend, lambda who: self._change(friend=who)))
        line.addWidget(Button(tr("New profile…"), self._add_friend, "quiet"))
        line.addWidget(Button(tr("On another computer…"), self._meet_elsewhere, "quiet"))
        line.addStretch()
        return line
