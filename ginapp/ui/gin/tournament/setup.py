"""Setting a tournament up: who plays, in which format, by which rules."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, NamedTuple

from PySide6.QtWidgets import QLayout, QSizePolicy

from ginapp.engine.gin.tournament import FIELD, Format
from ginapp.engine.record import Sitter
from ginapp.players.roster import ROSTER
from ginapp.store.settings import Settings
from ginapp.ui.gin.rules.pickers import RulesPicker
from ginapp.ui.widgets.controls import Button, Choices, LineButton
from ginapp.ui.widgets.dialog import Dialog
from ginapp.ui.widgets.faces import face
from ginapp.ui.widgets.labels import aside, label, picture_label, subheading
from ginapp.ui.widgets.layouts import (
    STRETCH,
    Grow,
    column,
    flow,
    framed,
    row,
    scroll_to,
    side_by_side,
)
from ginapp.ui.widgets.theme import Type, px
from ginapp.wording import later, tr
from ginapp.wording.gin.tournament import entrant_names, format_name, format_summary, level_note
from ginapp.wording.opponents import sitter_name, sitter_title


@dataclass
class Plan:
    """The choices for a tournament being set up, kept while another dialog is open."""

    entrants: list[Sitter]
    settings: Settings  # a copy, so that its rules are not those of the next ordinary game
    format: Format = Format.ROUND_ROBIN

    @property
    def full(self) -> bool:
        return len(self.entrants) == FIELD[-1]


class SetupActions(NamedTuple):
    start: Callable[[], None]
    add_profile: Callable[[], None]
    edit_rules: Callable[[], None]


class SetupDialog(Dialog):
    panel_width = 900

    def __init__(self, plan: Plan, people: Sequence[Sitter], actions: SetupActions) -> None:
        super().__init__()
        self._plan, self._people = plan, people
        self._actions = actions

    def content(self) -> QLayout:
        plan = self._plan
        self._seats: list[Button] = []
        self._offers: dict[Sitter, Button] = {}
        count = tr("Players: {count} of {most}", count=len(plan.entrants), most=FIELD[-1])
        hint = aside(tr("Choose one to take them out"))
        self._summary = aside()
        formats = Choices({each: format_name(each) for each in Format}, plan.format, self._choose)
        self._rules = RulesPicker(plan.settings, self._change_rules, self._actions.edit_rules)
        new_profile = Button(tr("New profile…"), self._actions.add_profile, "quiet")
        computers = [self._offer(Sitter(level=level)) for level in ROSTER]
        parts = column(
            flow(subheading(count), STRETCH, hint),
            self._field(),
            4,
            subheading(tr("Add people and computer players")),
            flow(*map(self._offer, self._people), new_profile, STRETCH, gap=6),
            side_by_side(*computers, gap=6, least=px(130)),
            4,
            subheading(tr("Format")),
            flow(formats, self._summary, STRETCH),
            4,
            subheading(tr("Rules")),
            self._rules,
            gap=5,
        )
        start = Button(tr("Make the draw"), self._actions.start, "primary")
        page = self.page(
            tr("A tournament"), parts, buttons=(Button(tr("Cancel"), self.cancel), start)
        )
        if len(plan.entrants) not in FIELD:
            start.setEnabled(False)
            self.first_focus = None
        page.setSpacing(px(8))
        self._show_choice()
        return page

    def _field(self) -> QLayout:
        entrants, ratio = self._plan.entrants, self.devicePixelRatio()
        for place, (sitter, name) in enumerate(zip(entrants, entrant_names(entrants), strict=True)):
            content = column(
                picture_label(face(sitter, px(48), ratio)),
                3,
                label(name, bold=True, centred=True, elide=True),
                label(level_note(sitter) or tr("In person"), Type.SMALL, "muted", centred=True),
                gap=0,
            )
            spoken = tr("Take out {name}", name=name)
            self._seats.append(LineButton(content, partial(self._remove, place), spoken, "tile"))
        empty = [
            framed(row(label(tr("Empty"), Type.SMALL, "muted", centred=True)), "choices")
            for _ in range(FIELD[-1] - len(entrants))
        ]
        for seat in (*self._seats, *empty):
            seat.setFixedHeight(px(104))
        return side_by_side(*self._seats, *empty, gap=6, least=px(68))

    def _offer(self, sitter: Sitter) -> Button:
        """Build the button that adds an entrant, or takes out a person who is already entered."""
        entered = not sitter.level and sitter in self._plan.entrants
        note = level_note(sitter) or (tr("✓ Playing") if entered else tr("In person"))
        words = column(label(sitter_name(sitter), bold=True, elide=True), aside(note), gap=0)
        picture = picture_label(face(sitter, px(32), self.devicePixelRatio()))
        content = row(picture, Grow(words), gap=7)
        if not entered:
            content.addWidget(label("+", Type.LEAD, "accent", bold=True))
        spoken = tr(
            later("Take out {name}") if entered else later("Add {name}"), name=sitter_title(sitter)
        )
        button = LineButton(content, partial(self._toggle, sitter, entered), spoken, "offer")
        button.setFixedHeight(px(48))
        button.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        self._offers[sitter] = button
        return button

    def _toggle(self, sitter: Sitter, entered: bool) -> None:
        if entered:
            self._plan.entrants.remove(sitter)
        elif self._plan.full:
            self._summary.setText(tr("All {most} seats are taken.", most=FIELD[-1]))
            return
        else:
            self._plan.entrants.append(sitter)
        by_keys = self._offers[sitter].hasFocus()
        self.rebuild()
        scroll_to(self._offers[sitter])
        if by_keys:
            self._offers[sitter].setFocus()

    def _remove(self, place: int) -> None:
        by_keys = self._seats[place].hasFocus()
        del self._plan.entrants[place]
        self.rebuild()
        if by_keys and self._seats:
            self._seats[min(place, len(self._seats) - 1)].setFocus()

    def _choose(self, format: Format) -> None:
        self._plan.format = format
        self._show_choice()

    def _change_rules(self, **values: Any) -> None:
        self._plan.settings = replace(self._plan.settings, **values)
        self._show_choice()

    def _show_choice(self) -> None:
        self._rules.show_choice(self._plan.settings)
        count = len(self._plan.entrants)
        too_few = tr("It takes at least {fewest} players.", fewest=FIELD[0])
        self._summary.setText(
            format_summary(self._plan.format, count) if count in FIELD else too_few
        )
