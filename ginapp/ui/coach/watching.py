"""Master plays the player's cards from a position, with both hands open."""

from collections.abc import Iterator
from dataclasses import replace

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QLayout

from ginapp.engine.game import Game
from ginapp.engine.hand import Hand
from ginapp.engine.record import Record, Sitter
from ginapp.engine.table import Seat
from ginapp.players.levels import LEVELS, STRONGEST
from ginapp.ui.activity import Panel
from ginapp.ui.coach.advice_view import choice_card
from ginapp.ui.coach.adviser import Adviser
from ginapp.ui.coach.marks import words_for
from ginapp.ui.coach.talk import TalkPanel
from ginapp.ui.jobs import Jobs
from ginapp.ui.labels import figure, label
from ginapp.ui.layouts import STRETCH, column
from ginapp.ui.showing import Showing
from ginapp.ui.table.action_bar import Action, Prompt
from ginapp.ui.table.prompts import ENTER, ESCAPE
from ginapp.ui.table.table import Table
from ginapp.ui.theme import Type
from ginapp.wording import tr

_TO_READ = 2200  # milliseconds, at any speed


def stand_in_for(sitter: Sitter) -> str:
    """The same computer player. Master takes the place of a person or an outside program."""
    return sitter.level if sitter.level and sitter.level in LEVELS else STRONGEST


class Watching(Showing):
    """Each of Master's moves is lit and explained before it is made."""

    def __init__(
        self, table: Table, jobs: Jobs, record: Record, position: Game, seeds: Iterator[int]
    ) -> None:
        super().__init__(table, jobs, replace(record, game=position), seeds)
        self._as_played = record.game.hands[len(position.hands) - 1]
        self._moves: list[str] = []
        self.match.hands_open = True
        self.held = False
        self._adviser = Adviser(jobs, table)
        self._adviser.changed.connect(self._advised)
        self._adviser.trouble.connect(self.trouble)
        self._reading = QTimer(self, singleShot=True, interval=_TO_READ)
        self._reading.timeout.connect(self._time_is_up)

    def level_at(self, seat: Seat) -> str | None:
        return None if seat == self.seat else stand_in_for(self.record.sitters[seat])

    def redraw(self) -> None:
        self.tableau.spectating, self.table.director.lay_offs_by_hand = True, False
        super().redraw()
        self.match.lay_off_by_hand(self.seat, False)

    def on_shown(self) -> None:
        view = self.tableau.view
        self._reading.stop()
        self._adviser.follow(view, tracking=False)
        if view.my_turn and not view.table.showdown:
            self._adviser.hint()

    def _advised(self) -> None:
        if self.active:
            self._reading.start()
            self.changed.emit()

    def _time_is_up(self) -> None:
        if self.active and (self.held or self.paused):
            self._reading.start()
        else:
            self._step()

    def _step(self) -> None:
        if self.active and (advice := self._adviser.advice):
            self.table.director.hurry()
            self._moves.append(words_for(advice.best.move, self.tableau.view.table))
            self._adviser.forget()
            self.match.play(self.seat, advice.best.move)

    def _hold(self) -> None:
        self.held = not self.held
        self.changed.emit()

    def prompt(self) -> Prompt:
        back = Action(tr("Back to the review"), ESCAPE, self.left.emit)
        if self.tableau.performing:
            return Prompt(left=[back])
        if self.record.game.hand.over:
            return Prompt(tr("That is how Master played your cards"), [replace(back, primary=True)])
        actions = [
            Action(tr("Go on") if self.held else tr("Pause"), "P", self._hold, repeats=True),
            Action(tr("Next move"), ENTER, self._step, repeats=True),
        ]
        return Prompt(tr("Master is playing your cards"), actions, [back])

    def panel(self) -> Panel:
        return TalkPanel(
            lambda: tr("Watching Master"),
            lambda: (self._adviser.advice, self.record.game.hand.over),
            self._words,
        )

    def _words(self) -> QLayout:
        advice, view = self._adviser.advice, self._adviser.view
        note = label(tr("It sees only your cards, as you did."), tone="muted", wrap=True)
        cards = [choice_card(advice.best, view.table)] if advice and view else []
        if self.record.game.hand.over:
            results = (tr("Master"), self.record.game.hand), (tr("You"), self._as_played)
            cards = [figure(self._points(hand), who) for who, hand in results]
        heading = label(tr("Its moves so far") * bool(self._moves), Type.SMALL, "muted", bold=True)
        moves = column(heading, label("\n".join(self._moves), Type.SMALL), gap=2)
        return column(note, *cards, moves, STRETCH)

    def _points(self, hand: Hand) -> str:
        if (outcome := hand.outcome) is None or outcome.winner is None:
            return "0"
        return f"{'+' if outcome.winner == self.seat else '−'}{outcome.score.points}"
