"""The home screen, the dialog for a new game, and the way back home from what they open."""

from collections.abc import Callable
from functools import partial
from typing import Any

from ginapp.engine.games import GameName
from ginapp.ui.launch.home import HomeScreen, Offer
from ginapp.ui.launch.launcher import Launcher
from ginapp.ui.play.context import Context
from ginapp.ui.play.navigator import Navigator
from ginapp.ui.widgets.layouts import discard_widget
from ginapp.ui.widgets.screen import Backdrop


class HomeFlow:
    """Until the player goes to the table, bare felt hides it, and closing a dialog leads home."""

    def __init__(
        self,
        context: Context,
        navigator: Navigator,
        launcher: Callable[[GameName], Launcher[Any, Any]],
        waiting: Callable[[GameName | None], Offer | None],
    ) -> None:
        self._context, self._central, self._navigator = context, context.central, navigator
        self._launcher, self._waiting = launcher, waiting
        self._backdrop: Backdrop | None = None
        self._central.handed_over.connect(self._leave)
        self._central.uncovered.connect(self._uncovered)

    def show(self, game: GameName, closable: bool) -> None:
        launcher = self._launcher(game)
        highlights = next(filter(None, (self._launcher(each).highlights for each in GameName)))
        new = Offer(launcher.next_game(self._context), launcher.new_game)
        home = HomeScreen(self._context, self._navigator, highlights, new, self._waiting(None))
        home.closable, home.back = closable, self._leave
        home.installEventFilter(self._central)  # which waits for the first paint
        self._central.open_dialog(home)
        self.stay()

    def set_up(self, game: GameName) -> None:
        launcher = self._launcher(game)
        dialog = launcher.new_game_dialog()
        dialog.game_chosen.connect(partial(self._navigator.show_home, True))
        dialog.new_game.connect(lambda: launcher.new_game())
        if waiting := self._waiting(game):
            dialog.waiting = waiting.summary
            dialog.continued.connect(waiting.do)
        self._central.open_dialog(dialog)

    def stay(self) -> None:
        if (dialog := self._central.dialog) and (floor := dialog.parentWidget()):
            self._backdrop = self._backdrop or Backdrop(floor)
            self._backdrop.show()
            self._backdrop.raise_()
            dialog.raise_()

    def _leave(self) -> None:
        if backdrop := self._backdrop:
            self._backdrop = None
            discard_widget(backdrop)

    def _uncovered(self) -> None:
        if self._backdrop or self._central.activity is None:
            self._navigator.show_home()
