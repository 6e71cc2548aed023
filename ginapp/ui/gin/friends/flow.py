"""From the lobby to dialling a friend."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from ginapp.controller.gin.friend.game_script import Offer
from ginapp.engine.problems import Problem
from ginapp.engine.record import Sitter
from ginapp.link.calls import GUEST, HOST, Call
from ginapp.store.friends import Friend, Friends
from ginapp.store.gin.ledger import Ledger
from ginapp.ui.gin.friends.forms import InviteDialog, JoinDialog, ServerDialog
from ginapp.ui.gin.friends.lobby import Known, Lobby
from ginapp.ui.gin.friends.parts import chosen_server
from ginapp.ui.gin.friends.visit import forget
from ginapp.ui.gin.friends.visit_flow import EditRules, VisitFlow
from ginapp.ui.gin.table.view import GinTableView
from ginapp.ui.play.context import Context
from ginapp.ui.play.navigator import Navigator
from ginapp.ui.widgets.dialog import Dialog, Question
from ginapp.ui.widgets.name_dialog import NameDialog
from ginapp.wording import tr
from ginapp.wording.gin.friends import friend_name


class FriendsFlow:
    def __init__(
        self, context: Context, navigator: Navigator, table: GinTableView, edit_rules: EditRules
    ) -> None:
        self._context, self._central, self._edit_rules = context, context.central, edit_rules
        self._preferences, self._history = context.preferences, context.history
        self.visits = VisitFlow(context, navigator, table, edit_rules)
        self.visits.lobby_wanted.connect(self._show_lobby)
        self.visits.join_failed.connect(self._ask_for_code)

    def show(self) -> None:
        if not self.visits.return_to_friend():
            self._show_lobby()

    def _show_lobby(self) -> None:
        with self._context.explaining():
            lobby = Lobby(self._preferences, self._known())
            lobby.invite_wanted.connect(partial(self._named, self._choose_rules))
            lobby.join_wanted.connect(partial(self._named, self._ask_for_code))
            lobby.server_wanted.connect(lambda: self._open(ServerDialog(self._preferences)))
            lobby.friend_wanted.connect(self.visits.meet)
            lobby.forget_wanted.connect(self._ask_to_forget)
            self._central.open_dialog(lobby)

    def _known(self) -> list[Known]:
        if not (friends := Friends(self._history).all()):
            return []
        games = Counter((r.facts.opponent, r.facts.won) for r in Ledger(self._history, 0).rows)
        return [
            Known(f, games[Sitter(f.name), True], games[Sitter(f.name), False]) for f in friends
        ]

    def _open(self, dialog: Dialog) -> None:
        dialog.back = self._show_lobby
        self._central.open_dialog(dialog)

    def _named(self, then: Callable[[], None]) -> None:
        def rename(name: str) -> None:
            self._history.profiles.rename(self._history.profile.id, name)
            dialog.back = then

        if self._history.profile.name:
            then()
        else:
            dialog = NameDialog(tr("Your name, for your friend"), "", rename, self._show_lobby)
            self._central.open_dialog(dialog)

    def _choose_rules(self) -> None:
        edit = partial(self._edit_rules, self._choose_rules)
        self._open(InviteDialog(self._preferences, edit, self._invite))

    def _invite(self, offer: Offer) -> None:
        with self._context.explaining():
            self.visits.call(
                Call(seat=HOST, server=chosen_server(self._preferences.current)), offer
            )

    def _ask_for_code(self, last: Call | None = None, problem: Problem | None = None) -> None:
        def join(code: str, address: str) -> None:
            self.visits.call(Call(seat=GUEST, server=server, code=code, address=address))

        with self._context.explaining():
            server = chosen_server(self._preferences.current)
            dialog = JoinDialog(
                server, last.code if last else "", last.address if last else "", join
            )
            dialog.problem = problem
            self._open(dialog)

    def _ask_to_forget(self, friend: Friend) -> None:
        text = tr("To play again you will need a new code. Your finished games stay.")
        if friend.standing:
            text += " " + tr("The unfinished one can't be played on, but its ended hands stay too.")
        title = tr("Forget {name}?", name=friend_name(friend, 18))
        question = Question(title, text, tr("Forget"), tr("Keep"))
        question.agreed.connect(partial(self._forget, friend))
        self._open(question)

    def _forget(self, friend: Friend) -> None:
        with self._context.explaining():
            forget(self._history, friend)
        self._show_lobby()
