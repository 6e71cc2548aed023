"""Tells a player who is looking elsewhere that the friend is waiting, or has gone."""

from PySide6.QtWidgets import QApplication

from ginapp.engine.problems import Problem
from ginapp.link.faults import Breach
from ginapp.ui.gin.friends.status import awaits_me, void_cause
from ginapp.ui.gin.friends.visit import Visit
from ginapp.ui.play.context import Context
from ginapp.ui.widgets.sounds import Cue
from ginapp.wording import tr


class Attention:
    def __init__(self, context: Context) -> None:
        self._context, self._window = context, context.central.window()
        self._title = self._window.windowTitle()
        self.forget()

    def forget(self) -> None:
        self._awaited = self._present = self._invited = False
        self._void = ""
        self._fault: Problem | None = None
        self._window.setWindowTitle(self._title)

    def follow(self, visit: Visit, at_table: bool, in_dialog: bool) -> None:
        """Alert the player to their turn, an invitation, or the friend's arrival or departure.

        With `in_dialog`, most messages are left to the dialog that is open.
        """
        central, game = self._context.central, visit.meeting and visit.meeting.game
        awaited, invited = awaits_me(visit), bool(game and game.offer)
        news = tr("{name} invites you", name=visit.name) if invited else tr("Your turn")
        self._window.setWindowTitle(f"● {news} · {self._title}" if awaited else self._title)
        if awaited and not self._awaited:
            if not self._window.isActiveWindow():
                QApplication.alert(self._window)
                self._context.sounds.play(Cue.KNOCK)
            if invited and not in_dialog:
                central.toast.say(tr("{name} invites you to another game.", name=visit.name))
            elif visit.present and not (at_table or in_dialog):
                central.toast.say(tr("{name} is waiting for you.", name=visit.name))
        fault = visit.meeting.fault if visit.meeting else None
        if (self._present or fault is not self._fault) and not (visit.present or in_dialog):
            if visit.trouble:
                self._context.explain(visit.trouble)
            else:
                central.toast.say(tr("{name} has gone. Nothing is lost.", name=visit.name))
        elif visit.present and not (self._present or in_dialog):
            central.toast.say(tr("{name} is here.", name=visit.name))
        if (void := void_cause(visit)) != self._void:
            central.notices.withdraw(Breach)
            if void and game and game.void and game.void.seat is not None and not in_dialog:
                central.notices.tell(tr("The hand is void. {cause}", cause=void), once=Breach)
        if self._invited and not invited:
            central.toast.hide()
        self._invited, self._void, self._fault = invited, void, fault
        self._awaited, self._present = awaited, visit.present
