"""Whatever has the table: a game, a review, a drill or the tutorial."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from enum import Enum, auto
from typing import Any

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QFrame

from ginapp.store.faults import StoreFault
from ginapp.ui.table.action_bar import Prompt
from ginapp.ui.table.base.table import BaseTable
from ginapp.ui.table.prompts import prompt_for
from ginapp.ui.table.table import Table
from ginapp.ui.table.tableau import Tableau


class Panel(QFrame):
    """What an activity shows beside the table."""

    def refresh(self) -> None:
        raise NotImplementedError


class Command(Enum):
    """Menu items that whatever has the table may answer in its own way."""

    HINT = auto()
    UNDO = auto()
    REDO = auto()
    REPLAY_DEAL = auto()
    REVIEW = auto()
    RESIGN = auto()
    RULES = auto()
    DEAL_CODE = auto()


class Occupant(QObject):
    """The room calls these only while it has the table."""

    changed = Signal()  # the table and the panel need showing again
    panel_wanted = Signal()  # it has something to say there, even if the panel is folded
    trouble = Signal(object)  # a `Problem` that the player should hear of
    left = Signal()  # the player is done with it

    def __init__(self, table: BaseTable) -> None:
        super().__init__()
        self.table, self.tableau = table, table.tableau
        self.active = False
        self.paused = False  # a sheet covers the table

    @contextmanager
    def reporting(self) -> Iterator[None]:
        try:
            yield
        except StoreFault as fault:
            self.trouble.emit(fault)

    def commands(self) -> Mapping[Command, Callable[[], object]]:
        """Those that it can answer now."""
        return {}

    def redraw(self) -> None:
        """Show things as they truly stand, whatever state the table is in."""
        raise NotImplementedError

    def panel(self) -> Panel:
        raise NotImplementedError

    def prompt(self) -> Prompt:
        raise NotImplementedError

    def play(self, move: Any) -> None:
        """The player has made a legal move."""

    def carry_on(self) -> None:
        """The player has seen the end of a hand."""

    def on_shown(self) -> None:
        """A new position, or a new order of the cards, is on the table."""

    def on_idle(self) -> None:
        """The table has shown all it was given, or a sheet has uncovered it."""


class Activity(Occupant):
    """One at gin's table."""

    table: Table
    tableau: Tableau

    def prompt(self) -> Prompt:
        return prompt_for(self.tableau, self.table.intents)
