"""The adviser in the player's own game, where each aid that is used goes on the record."""

from enum import Enum, auto

from PySide6.QtCore import Signal

from ginapp.controller.gin.match import GinSession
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
            with_aid(self._context, self.session, Aid.HINT, self._give_hint)

    def _give_hint(self) -> None:
        self.show_tab(Tab.COACH)
        self.hint()

    def toggle_open_hands(self) -> None:
        with_aid(self._context, self.session, Aid.OPEN_HANDS, self.session.toggle_open_hands)

    @property
    def tracking(self) -> bool:
        on_tab = self.tableau.snapshot is not None and self.tab is Tab.CARDS
        return on_tab and (self.session.over or Aid.TRACKER in self.session.snapshot.aids)

    def show_tab(self, tab: Tab) -> None:
        """Before the tracker shows, its page asks; or in a rated game, a dialog does."""
        self.tab, snapshot = tab, self.session.snapshot
        self.panel_wanted.emit()
        if tab is Tab.CARDS and (
            snapshot.aids or snapshot.practice or self.session.rated or self.session.over
        ):
            self.track()
        self.changed.emit()

    def track(self) -> None:
        if self.tableau.snapshot:
            with_aid(self._context, self.session, Aid.TRACKER, self._start_tracking)

    def _start_tracking(self) -> None:
        self.tab = Tab.CARDS
        self.follow(self.tableau.view, tracking=True)
        self.changed.emit()

    @property
    def buried_shown(self) -> bool:
        """Remembering them is the tracker's job, so the two are one aid."""
        snapshot = self.session.snapshot
        return self.session.over or self.tableau.ended or Aid.TRACKER in snapshot.aids

    def show_buried(self) -> None:
        agree = tr("Show buried cards")
        with_aid(self._context, self.session, Aid.TRACKER, self.changed.emit, agree=agree)

    def toggle_turns(self) -> None:
        self.show_tab(Tab.SCORE if self.tab is Tab.TURNS else Tab.TURNS)

    def toggle_tracker(self) -> None:
        if self.tab is Tab.CARDS and not self.tracking:
            self.track()
        else:
            self.show_tab(Tab.SCORE if self.tracking else Tab.CARDS)
