"""Tells a player who is looking elsewhere that the friend is waiting, or has gone."""

from PySide6.QtWidgets import QApplication

from ginapp.link.faults import Foul, LinkFault
from ginapp.ui.gin.friends.status import awaits_me
from ginapp.ui.gin.friends.visit import Visit
from ginapp.ui.play.context import Context
from ginapp.ui.widgets.sounds import Cue
from ginapp.wording import tr
from ginapp.wording.problems import explain


class Attention:
    def __init__(self, context: Context) -> None:
        self._context, self._window = context, context.central.window()
        self._title = self._window.windowTitle()
        self.forget()

    def forget(self) -> None:
        self._awaited = self._present = self._invited = False
        self._foul: Foul | None = None
        self._window.setWindowTitle(self._title)

    def follow(self, visit: Visit, at_table: bool, in_dialog: bool) -> None:
        """The meeting's own dialog says all this itself."""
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
        if self._present and not (visit.present or in_dialog):
            if visit.trouble:
                self._context.explain(visit.trouble)
            else:
                central.toast.say(tr("{name} has gone. Nothing is lost.", name=visit.name))
        elif visit.present and not (self._present or in_dialog):
            central.toast.say(tr("{name} is here.", name=visit.name))
        if (foul := game.foul if game else None) and not self._foul and not in_dialog:
            central.notices.tell(
                tr("The hand is void. {cause}", cause=explain(LinkFault(foul))), once=Foul
            )
        elif not foul:
            central.notices.withdraw(Foul)
        if self._invited and not invited:
            central.toast.hide()
        self._invited = invited
        self._awaited, self._present, self._foul = awaited, visit.present, foul
