"""A match of Continental on the table, with hints at hand."""

from functools import partial

from ginapp.controller.continental.match import ContinentalSession
from ginapp.controller.continental.snapshot import ContinentalSnapshot
from ginapp.engine.continental.game import Game
from ginapp.engine.continental.moves import GoOut
from ginapp.engine.record import Aid
from ginapp.engine.turns import Discard
from ginapp.ui.continental.hints import Hints, marks_for
from ginapp.ui.continental.panel import MatchPanel
from ginapp.ui.continental.table.tableau import ContinentalTableau
from ginapp.ui.play.activity import Command, Commands
from ginapp.ui.play.consent import with_aid
from ginapp.ui.play.context import Context
from ginapp.ui.play.game_activity import GameActivity
from ginapp.ui.play.panel import Panel
from ginapp.ui.table.view import TableView
from ginapp.wording import later
from ginapp.wording.continental.play import news


class ContinentalActivity(GameActivity[Game, ContinentalSnapshot]):
    tableau: ContinentalTableau
    review_words = later("Watch this hand again")

    def __init__(self, context: Context, table: TableView, session: ContinentalSession) -> None:
        super().__init__(context, table, session)
        self._hints = Hints(context, self.tableau)
        self._hints.arrived.connect(self._show_hint)

    def news(self) -> str:
        return news(self.session.snapshot)

    def panel(self) -> Panel:
        return MatchPanel(self.session, self.tableau, self._hints, self.review_wanted.emit)

    def hint(self) -> None:
        with_aid(self._context, self.session, Aid.HINT, self._hints.ask)

    def _show_hint(self) -> None:
        if self.active and (advice := self._hints.current):
            move = advice.move
            self.tableau.mark(marks_for(move, self.tableau.view))
            self.tableau.select(move.card if isinstance(move, Discard | GoOut) else None)
            self.panel_wanted.emit()
            self.changed.emit()

    def commands(self) -> Commands:
        commands = super().commands()
        if ended := self.session.hands_ended:  # a replay shows one hand at a time
            commands[Command.REVIEW] = partial(self.review_wanted.emit, ended - 1)
        return commands
