"""Whatever has the table: a game, a review, a drill or the tutorial."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QFrame

from ginapp.engine.moves import Move
from ginapp.ui.table.action_bar import Prompt
from ginapp.ui.table.prompts import prompt_for
from ginapp.ui.table.table import Table


class Panel(QFrame):
    """What an activity shows beside the table."""

    def refresh(self) -> None:
        raise NotImplementedError


class Activity(QObject):
    """The room calls these only while the activity has the table."""

    changed = Signal()  # the table and the panel need showing again
    panel_wanted = Signal()  # it has something to say there, even if the panel is folded
    trouble = Signal(object)  # a `Problem` that the player should hear of
    left = Signal()  # the player is done with it

    def __init__(self, table: Table) -> None:
        super().__init__()
        self.table, self.tableau = table, table.tableau
        self.active = False
        self.paused = False  # a sheet covers the table

    def redraw(self) -> None:
        """Show things as they truly stand, whatever state the table is in."""
        raise NotImplementedError

    def panel(self) -> Panel:
        raise NotImplementedError

    def prompt(self) -> Prompt:
        return prompt_for(self.tableau, self.table.intents)

    def play(self, move: Move) -> None:
        """The player has made a legal move."""

    def carry_on(self) -> None:
        """The player has seen the end of a hand."""

    def on_shown(self) -> None:
        """A new position, or a new order of the cards, is on the table."""

    def on_idle(self) -> None:
        """The table has shown all it was given, or a sheet has uncovered it."""
