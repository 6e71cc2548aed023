"""How a feature gets anywhere else. The shell implements it, so no feature imports another."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Protocol

from ginapp.engine.games import GameName
from ginapp.engine.logged import G
from ginapp.engine.record import Recorded
from ginapp.ui.widgets.dialog import Dialog

if TYPE_CHECKING:  # imported late, to keep start-up fast
    from ginapp.controller.session import Session
    from ginapp.ui.play.activity import Activity

Route = Callable[[], Dialog | None]
"""Builds a dialog from things as they stand now: on the way there, and on each return to it.

If it gives None, or raises a `Problem` (which the player is told), there is nothing to show.
"""


class Navigator(Protocol):
    """Opens the app's screens, and goes back when a dialog closes or an activity is left.

    A dialog that Back never returns to, such as a question, can go straight to
    `central.open_dialog`. When it closes, the screen that it replaced is built again.
    """

    def go(self, place: "Route | Activity", replacing: bool = False) -> None:
        """Open a dialog, or give the table to an activity, on top of the back stack.

        `replacing` takes the present screen off the stack. Any screen of the same class is taken
        off too.
        """

    def back(self) -> None: ...

    def refresh(self) -> None:
        """Rebuild the dialog on show."""

    def show_home(self) -> None: ...

    def set_up_game(self, game: GameName | None = None) -> None:
        """Show the dialog for a new game."""

    def show_unfinished(self) -> None: ...
    def show_rules(self) -> None: ...
    def ask_for_code(self) -> None: ...
    def show_statistics(self, game: GameName | None = None) -> None: ...
    def show_history(self) -> None: ...
    def show_profiles(self) -> None: ...

    def start(self, record: Recorded[G]) -> None:
        """Start a new game. Any game that was on the table stays saved, and can be resumed."""

    def resume(self, record: Recorded[G]) -> None: ...

    def try_out(self, record: Recorded[G]) -> None:
        """Start a practice game from a reviewed position. Leaving it returns to the review."""

    def session_of(self, game_id: str) -> "Session[Any, Any] | None":
        """Return the session of an unfinished game, reusing the table's if it is that game."""

    def resume_saved(self, game_id: str) -> None: ...
    def review_saved(self, game_id: str) -> None: ...

    def return_to_game(self) -> None:
        """Close every dialog and activity, and show the player's game or else the home screen."""

    def reopen(self, stay: bool = False) -> None:
        """Load the last unfinished game and show the home screen, as at start-up.

        With `stay`, the dialog that was open is opened again over the home screen.
        """
