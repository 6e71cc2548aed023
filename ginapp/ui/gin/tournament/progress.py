"""The tournament as it stands, and the way into its next game."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from PySide6.QtWidgets import QFrame, QLayout

from ginapp.engine.gin.game import Record
from ginapp.engine.gin.standings import champions
from ginapp.engine.gin.tournament import Fixture, Format, Tournament
from ginapp.ui.gin.tournament.bracket import Bracket
from ginapp.ui.gin.tournament.cross_table import CrossTable
from ginapp.ui.widgets.controls import Button, drop_down
from ginapp.ui.widgets.dialog import Dialog
from ginapp.ui.widgets.faces import face
from ginapp.ui.widgets.labels import aside, label, picture_label
from ginapp.ui.widgets.layouts import STRETCH, Grow, Slot, column, flow, framed, row
from ginapp.ui.widgets.theme import Type, px
from ginapp.wording import tr
from ginapp.wording.gin.rules import rules_title
from ginapp.wording.gin.tournament import champion_words, format_name, pairing, progress, round_name

Waiting = Mapping[int, Record | None]
"""The fixtures that people can play now, by number, each with its game if that has begun."""


class ProgressActions(NamedTuple):
    play: Callable[[int], None]
    abandon: Callable[[], None]
    set_up: Callable[[], None]


class ProgressDialog(Dialog):
    def __init__(self, tournament: Tournament, waiting: Waiting, actions: ProgressActions) -> None:
        super().__init__()
        self.tournament, self._waiting, self._actions = tournament, waiting, actions
        self._chosen = next(iter(waiting), None)
        self._knockout = tournament.format is Format.KNOCKOUT
        count = len(tournament.entrants)
        self.panel_width = 1000 if count > (4 if self._knockout else 5) else 900

    def show_state(self, tournament: Tournament, waiting: Waiting) -> None:
        """Show the latest results, rebuilding the screen only if different games are now due."""
        same = list(waiting) == list(self._waiting)
        self.tournament, self._waiting = tournament, waiting
        if self._chosen not in waiting:
            self._chosen = next(iter(waiting), None)
        if same:
            self._refresh()
        else:
            self.rebuild()

    def content(self) -> QLayout:
        tournament = self.tournament
        self._chart = (Bracket if self._knockout else CrossTable)(tournament, self._chosen)
        self._progress, self._coming = label(tone="muted", wrap=True), Slot()
        title = label(format_name(tournament.format), Type.HEADING, bold=True)
        top = row(title, 6, Grow(self._progress), gap=6)
        if not tournament.over:
            top.addWidget(Button(tr("Abandon…"), self._actions.abandon, "quiet"))
        top.addWidget(Button(tr("Close"), self.cancel, "quiet"))
        page = column(top, Grow(self._chart), gap=8, margin=22)
        if not self._knockout:
            ties = tr("Level on wins? Their games with each other decide, and then the points.")
            page.addWidget(label(ties, Type.SMALL, "muted", centred=True, wrap=True))
        page.addSpacing(px(2))
        page.addWidget(self._footer())
        self._refresh()
        return page

    def _footer(self) -> QFrame:
        line = flow(self._coming, STRETCH, gap=12, margin=10)
        if len(self._waiting) > 1:
            fixtures = self.tournament.fixtures
            games = {n: pairing(self.tournament, fixtures[n], 12) for n in self._waiting}
            others = drop_down(games, self._chosen or 0, self._choose)
            others.setAccessibleName(tr("The game to play next"))
            others.setMaximumWidth(px(250))
            line.addWidget(aside(tr("Up next")))
            line.addWidget(others)
        if self.tournament.over:
            self.first_focus = Button(tr("New tournament…"), self._actions.set_up, "primary")
        elif self._waiting:
            self.first_focus = Button("", self._play, "primary")
        if self.first_focus:
            line.addWidget(self.first_focus)
        footer = framed(line)
        footer.setMinimumHeight(px(64))
        return footer

    def _choose(self, number: int) -> None:
        self._chosen = number
        self._refresh()

    def _play(self) -> None:
        assert self._chosen is not None
        self._actions.play(self._chosen)

    def _refresh(self) -> None:
        tournament, chosen = self.tournament, self._chosen
        self._progress.setText(f"{rules_title(tournament.rules)} · {progress(tournament)}")
        self._chart.show_state(tournament, chosen)
        if tournament.over:
            words = label(champion_words(tournament, champions(tournament)), Type.LEAD, "accent")
            words.setMinimumWidth(1)
            self._coming.fill(None, lambda: row(6, words))
            return
        fixture = tournament.ready[0] if chosen is None else tournament.fixtures[chosen]
        self._coming.fill(fixture, lambda: self._describe(fixture))
        if isinstance(self.first_focus, Button):
            begun = self._waiting.get(fixture.number)
            self.first_focus.setText(tr("Continue the game") if begun else tr("Play next game"))

    def _describe(self, fixture: Fixture) -> QLayout:
        tournament, ratio = self.tournament, self.devicePixelRatio()
        notes = [round_name(tournament, fixture.round)]
        if fixture.number not in self._waiting:
            notes.append(tr("the computers are playing it out…"))
        elif record := self._waiting[fixture.number]:
            notes.append(tr("in hand {number}", number=len(record.game.hands)))
        sitters = sorted(tournament.sitters(fixture), key=lambda sitter: bool(sitter.level))
        faces = row(*(picture_label(face(sitter, px(40), ratio)) for sitter in sitters), gap=4)
        words = column(
            label(pairing(tournament, fixture, 14), bold=True), aside(" · ".join(notes)), gap=1
        )
        return row(faces, words, gap=12)
