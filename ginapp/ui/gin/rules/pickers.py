"""The choice of rules for a new game."""

from collections.abc import Callable
from dataclasses import replace
from itertools import pairwise

from PySide6.QtWidgets import QWidget

from ginapp.engine.gin.rules import ONE_HAND
from ginapp.store.settings import Settings
from ginapp.ui.widgets.controls import Button, Choices, drop_down
from ginapp.ui.widgets.labels import label
from ginapp.ui.widgets.layouts import STRETCH, Slot, column, flow
from ginapp.ui.widgets.theme import Type
from ginapp.wording import tr
from ginapp.wording.gin.rules import rule_set_names, rules_summary, rules_twist, target_words

QUICK_TARGETS = (50, 100, 200)
ChangeSettings = Callable[..., None]
"""Takes settings as keywords."""


class RulesPicker(QWidget):
    def __init__(
        self, settings: Settings, change: ChangeSettings, edit: Callable[[], None]
    ) -> None:
        super().__init__()
        names = rule_set_names(settings.house_rules)
        sets = drop_down(names, settings.preset, lambda key: change(preset=key, target=None))
        sets.setAccessibleName(tr("Rules"))
        self._change, self._sets, self._targets = change, sets, Slot()
        self._summary = label(size=Type.SMALL, tone="muted", wrap=True)
        top = flow(sets, self._targets, Button(tr("House rules…"), edit, "quiet"), STRETCH)
        self.setLayout(column(top, self._summary, gap=6))

    def show_choice(self, settings: Settings) -> None:
        own = replace(settings, target=None).rules.target
        targets = {to: target_words(to) for to in sorted({ONE_HAND, *QUICK_TARGETS, own})}
        self._targets.fill(
            settings.preset,
            lambda: Choices(targets, settings.rules.target, lambda to: self._change(target=to)),
        )
        if isinstance(strip := self._targets.content, Choices):  # new buttons are last for Tab
            for pair in pairwise([self._sets, *strip.buttons.values()]):
                QWidget.setTabOrder(*pair)
        self._summary.setText(f"{rules_twist(settings.rules)}\n{rules_summary(settings.rules)}")
