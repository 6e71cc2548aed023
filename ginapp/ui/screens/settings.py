"""The settings sheet. Each choice takes effect at once."""

from collections.abc import Mapping
from typing import Any

from PySide6.QtWidgets import QLayout

from ginapp.store.settings import LayOffs, Speed, Tutor
from ginapp.ui.preferences import Preferences
from ginapp.ui.screens.sheet import Sheet
from ginapp.ui.table.sort_bar import sorting_names
from ginapp.ui.theme import Type
from ginapp.ui.widgets import STRETCH, Choices, column, label, row, rule
from ginapp.wording import tr


class SettingsSheet(Sheet):
    panel_width = 760

    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self._preferences = preferences

    def _setting(self, name: str, title: str, about: str, options: Mapping[Any, str]) -> QLayout:
        chosen = getattr(self._preferences.current, name)
        choices = Choices(options, chosen, lambda value: self._preferences.change(**{name: value}))
        choices.setAccessibleName(title)
        words = column(label(title, bold=True), label(about, Type.SMALL, "muted"), gap=1)
        return row(words, STRETCH, choices)

    def content(self) -> QLayout:
        speeds = {
            Speed.OFF: tr("Off"),
            Speed.FAST: tr("Fast"),
            Speed.NORMAL: tr("Normal"),
            Speed.SLOW: tr("Slow"),
        }
        lay_offs = {LayOffs.AUTOMATIC: tr("Automatic"), LayOffs.BY_HAND: tr("By hand")}
        tutor = {
            Tutor.OFF: tr("Off"),
            Tutor.BLUNDER: tr("Blunder"),
            Tutor.MISTAKE: tr("Mistake"),
            Tutor.INACCURACY: tr("Inaccuracy"),
        }
        return self.page(
            tr("Settings"),
            self._setting("speed", tr("Animation"), tr("Also the opponent's pace."), speeds),
            rule(),
            self._setting(
                "sorting",
                tr("Sorting"),
                tr("Moving a card switches to your order."),
                sorting_names(),
            ),
            rule(),
            self._setting(
                "lay_offs",
                tr("Lay-offs"),
                tr("By hand, you keep what you chose and are told of points missed."),
                lay_offs,
            ),
            rule(),
            self._setting(
                "tutor",
                tr("Tutor"),
                tr("Stops a fault this bad or worse. Games count as assisted."),
                tutor,
            ),
        )
