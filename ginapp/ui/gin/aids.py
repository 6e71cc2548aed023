"""The adviser in the player's own game, where each aid that is used goes on the record."""

from enum import Enum, auto

from PySide6.QtCore import Signal

from ginapp.controller.gin.match import GinSession
from ginapp.engine.gin.view import View
from ginapp.engine.record import Aid
from ginapp.ui.gin.coach.adviser import Adviser
from ginapp.ui.gin.table.view import GinTableView
from ginapp.ui.play.consent import with_aid
from ginapp.ui.play.context import Context
from ginapp.wording import tr


class Tab(Enum):
    SCORE = auto()
    TURNS = auto()
    COACH = auto()


class Aids(Adviser):
    panel_wanted = Signal()

    def __init__(self, context: Context, table: GinTableView, session: GinSession) -> None:
        super().__init__(context, table)
        self.session, self.tab = session, Tab.SCORE
        self._tracker_wanted = False
        self.hint_wanted.connect(self.show_hint)
        self.warned.connect(session.warned)

    def put_away(self) -> None:
        """Clear all advice from the screen, before another person looks."""
        self.forget()
        self.tab, self.tracked, self._tracker_wanted = Tab.SCORE, None, False

    def show_hint(self) -> None:
        if self.tableau.to_play():
            with_aid(self._context, self.session, Aid.HINT, self._give_hint)

    def _give_hint(self) -> None:
        self.show_tab(Tab.COACH)
        self.hint()

    def toggle_open_hands(self) -> None:
        with_aid(self._context, self.session, Aid.OPEN_HANDS, self.session.toggle_open_hands)

    @property
    def tracking(self) -> bool:
        return self._tracker_wanted and self.tab is Tab.COACH and self.tableau.snapshot is not None

    def follow(self, view: View, tracking: bool) -> None:
        """Update the hint and card tracker for a new view, and record any use of the tracker."""
        super().follow(view, tracking)
        if tracking or (self.tab is Tab.TURNS and Aid.TRACKER in self.session.snapshot.aids):
            self.session.use(Aid.TRACKER)

    def show_tab(self, tab: Tab) -> None:
        self.tab = tab
        self.panel_wanted.emit()
        if self.tableau.snapshot:
            self.follow(self.tableau.view, self.tracking)
        self.changed.emit()

    def _start_tracking(self) -> None:
        self._tracker_wanted = True
        self.show_tab(Tab.COACH)

    @property
    def buried_shown(self) -> bool:
        """Whether the list of turns shows cards buried in the discards.

        Showing them counts as using the card tracker.
        """
        snapshot = self.session.snapshot
        return self.session.over or self.tableau.ended or Aid.TRACKER in snapshot.aids

    def show_buried(self) -> None:
        agree = tr("Show buried cards")
        with_aid(self._context, self.session, Aid.TRACKER, self.changed.emit, agree=agree)

    def toggle_turns(self) -> None:
        self.show_tab(Tab.SCORE if self.tab is Tab.TURNS else Tab.TURNS)

    def toggle_tracker(self) -> None:
        if self.tracking:
            self._tracker_wanted = False
            self.show_tab(Tab.COACH if self.advice else Tab.SCORE)
        elif self.tableau.snapshot:
            with_aid(self._context, self.session, Aid.TRACKER, self._start_tracking)
