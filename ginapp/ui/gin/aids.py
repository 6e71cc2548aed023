"""The adviser in the player's own game, where each aid that is used goes on the record."""

from enum import Enum, auto

from PySide6.QtCore import Signal

from ginapp.controller.gin.match import GinSession
from ginapp.engine.record import Aid
from ginapp.ui.gin.coach.adviser import Adviser
from ginapp.ui.gin.table.view import GinTableView
from ginapp.ui.play.context import Context


class Tab(Enum):
    SCORE = auto()
    COACH = auto()
    CARDS = auto()


class Aids(Adviser):
    panel_wanted = Signal()

    def __init__(self, context: Context, table: GinTableView, session: GinSession) -> None:
        super().__init__(context, table)
        self.session, self.tab = session, Tab.SCORE
        self.hint_wanted.connect(self.show_hint)

    def put_away(self) -> None:
        """Before another person looks."""
        self.forget()
        self.tab, self.tracked = Tab.SCORE, None

    def show_hint(self) -> None:
        if self.tableau.to_play():
            self.session.use(Aid.HINT)
            self.show_tab(Tab.COACH)
            self.hint()

    @property
    def tracking(self) -> bool:
        on_tab = self.tableau.snapshot is not None and self.tab is Tab.CARDS
        return on_tab and Aid.TRACKER in self.session.snapshot.aids

    def show_tab(self, tab: Tab) -> None:
        """An unassisted game asks before it shows the tracker."""
        self.tab, snapshot = tab, self.session.snapshot
        self.panel_wanted.emit()
        if tab is Tab.CARDS and (snapshot.aids or snapshot.practice):
            self.track()
        self.changed.emit()

    def track(self) -> None:
        if self.tableau.snapshot:
            self.session.use(Aid.TRACKER)
            self.tab = Tab.CARDS
            self.follow(self.tableau.view, tracking=True)
            self.changed.emit()

    def toggle_tracker(self) -> None:
        if self.tab is Tab.CARDS and not self.tracking:
            self.track()
        else:
            self.show_tab(Tab.SCORE if self.tracking else Tab.CARDS)
