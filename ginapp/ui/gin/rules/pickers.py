"""The home screen's two choices: whom to play, and by which rules."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import pairwise

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QButtonGroup, QLayout, QWidget

from ginapp.engine.gin.rules import ONE_HAND
from ginapp.store.profiles import Profile
from ginapp.store.settings import FRIEND, Settings
from ginapp.ui.widgets.controls import Button, Choices, LineButton, drop_down
from ginapp.ui.widgets.labels import LatePicture, aside, label
from ginapp.ui.widgets.layouts import STRETCH, Grow, Slot, column, row
from ginapp.ui.widgets.pictures import portrait
from ginapp.ui.widgets.theme import Type, px
from ginapp.wording import tr
from ginapp.wording.gin.rules import rule_set_names, rules_summary, rules_twist, target_words
from ginapp.wording.history import profile_name
from ginapp.wording.opponents import CHARACTERS

QUICK_TARGETS = (50, 100, 200)
ChangeSettings = Callable[..., None]
"""Takes settings as keywords."""


class OpponentPicker(QWidget):
    def __init__(
        self,
        settings: Settings,
        change: ChangeSettings,
        friends: Sequence[Profile],
        add_friend: Callable[[], None],
    ) -> None:
        super().__init__()
        self._change, self._friends, self._add_friend = change, friends, add_friend
        self._group, self._tiles = QButtonGroup(self), row(gap=6)
        self._about = Slot()
        self._about.setFixedHeight(px(34))
        for level, character in CHARACTERS.items():
            self._add(level, tr(character.name), tr(character.title))
        self._add(FRIEND, tr("A friend"), tr("In person"))
        for tile in self._group.buttons():
            tile.setChecked(tile.objectName() == settings.opponent)
            tile.toggled.connect(partial(self._toggled, tile.objectName()))
        self.setLayout(column(self._tiles, self._about, gap=4))

    def _add(self, key: str, name: str, title: str) -> None:
        words = (
            label(name, bold=True, centred=True),
            label(title, Type.SMALL, "muted", centred=True),
        )
        face = LatePicture(
            QSize(px(58), px(58)), partial(portrait, key, px(58), self.devicePixelRatio())
        )
        content = column(face, 4, *words, gap=0)
        tile = LineButton(content, lambda: None, f"{name}, {title}", "tile")
        tile.setObjectName(key)
        tile.setCheckable(True)
        self._group.addButton(tile)
        self._tiles.addWidget(tile, 1)

    def _toggled(self, key: str, checked: bool) -> None:
        if checked:
            self._change(opponent=key)

    def show_choice(self, settings: Settings) -> None:
        self._about.fill(settings.opponent, partial(self._describe, settings))

    def _describe(self, settings: Settings) -> QLayout:
        if settings.opponent != FRIEND:
            return row(label(tr(CHARACTERS[settings.opponent].style), tone="muted", centred=True))
        about = label(tr("Take turns at this computer, behind a curtain."), tone="muted")
        line = row(STRETCH, about)
        if names := {friend.id: profile_name(friend) for friend in self._friends}:
            line.addWidget(drop_down(names, settings.friend, lambda who: self._change(friend=who)))
        line.addLayout(row(Button(tr("New profile…"), self._add_friend, "quiet"), STRETCH))
        line.addStretch()
        return line


class RulesPicker(QWidget):
    def __init__(
        self, settings: Settings, change: ChangeSettings, edit: Callable[[], None]
    ) -> None:
        super().__init__()
        names = rule_set_names(settings.house_rules)
        sets = drop_down(names, settings.preset, lambda key: change(preset=key, target=None))
        sets.setAccessibleName(tr("Rules"))
        self._change, self._sets, self._targets = change, sets, Slot()
        modes = {False: tr("Game"), True: tr("Practice")}
        self._mode = Choices(modes, settings.practice, lambda on: change(practice=on))
        self._summary = aside()
        self._summary.setMinimumWidth(1)
        self._mode_note = aside()
        self._mode_note.setAlignment(Qt.AlignmentFlag.AlignTop)
        top = row(
            sets, self._targets, Button(tr("House rules…"), edit, "quiet"), STRETCH, self._mode
        )
        self.setLayout(column(top, row(Grow(self._summary), self._mode_note), gap=6))

    def show_choice(self, settings: Settings) -> None:
        alone = settings.opponent != FRIEND
        own = replace(settings, target=None).rules.target
        targets = {to: target_words(to) for to in sorted({ONE_HAND, *QUICK_TARGETS, own})}
        self._targets.fill(
            settings.preset,
            lambda: Choices(targets, settings.rules.target, lambda to: self._change(target=to)),
        )
        if isinstance(strip := self._targets.content, Choices):  # new ones would come last
            for pair in pairwise([self._sets, *strip.buttons.values()]):
                QWidget.setTabOrder(*pair)
        self._summary.setText(f"{rules_twist(settings.rules)}\n{rules_summary(settings.rules)}")
        self._mode.setVisible(alone)
        note = tr("With undo and open hands") if settings.practice else tr("No take-backs")
        self._mode_note.setText(note * alone)
