"""Puts any session on the table."""

from typing import Generic

from ginapp.controller.events import Event, S, Snapshot
from ginapp.controller.session import Session
from ginapp.engine.cards import Card
from ginapp.engine.logged import G
from ginapp.ui.play.activity import Activity
from ginapp.ui.table.view import TableView
from ginapp.wording import tr
from ginapp.wording.opponents import sitter_name


class SessionActivity(Activity, Generic[G, S]):
    """An activity that shows a game session's positions and events on the table."""

    def __init__(self, table: TableView, session: Session[G, S]) -> None:
        super().__init__(table)
        self.session, session.screen = session, self

    @property
    def ready(self) -> bool:
        return self.active and not self.paused and not self.table.animator.busy

    def show_event(self, event: Event) -> None:
        self.table.animator.play(event)

    def show_position(self, snapshot: Snapshot, order: list[Card]) -> None:
        self.tableau.arrange(order or self.tableau.order)
        self.table.animator.jump_to(snapshot)

    def lower_curtain(self, dealing: bool) -> None:
        snapshot = self.session.snapshot
        name = sitter_name(snapshot.sitters[self.session.seat])
        news = tr("Hand {number}", number=snapshot.hand_number) if dealing else self.news()
        self.table.animator.jump_to(None)
        self.table.curtain.lower_for(name, news, self.session.lift_curtain)
        self.changed.emit()

    def news(self) -> str:
        """Describe what has happened since the next person to play last saw the table."""
        return ""

    def redraw(self) -> None:
        self.session.show()

    def play(self, move: object) -> None:
        self.session.play(move)

    def carry_on(self) -> None:
        self.table.animator.hurry()
        self.session.next_hand()

    def on_shown(self) -> None:
        self.session.keep_order(self.tableau.order)

    def on_idle(self) -> None:
        self.session.advance()
