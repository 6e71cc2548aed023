"""How a feature gets anywhere else. The shell implements it, so no feature imports another."""

from collections.abc import Callable
from typing import Protocol

from ginapp.engine.games import GameName
from ginapp.engine.logged import G
from ginapp.engine.record import Recorded
from ginapp.ui.widgets.dialog import WayBack


class Navigator(Protocol):
    def show_home(self, for_new_game: bool = False, game: GameName | None = None) -> None:
        """The home screen, or the dialog that sets up a new game."""

    def show_unfinished(self) -> None: ...
    def show_rules(self, back: WayBack = None) -> None: ...
    def ask_for_code(self) -> None: ...
    def show_statistics(self, game: GameName | None = None) -> None: ...
    def show_history(self) -> None: ...
    def show_profiles(self) -> None: ...
    def edit_profile(self) -> None: ...

    def start(self, record: Recorded[G]) -> None:
        """Deal a new game. One that was on the table is already saved, and can be resumed."""

    def resume(self, record: Recorded[G], way_back: WayBack = None) -> None:
        """`way_back` leads to the review that the game is taken up from."""

    def resume_saved(self, game_id: str) -> None: ...
    def review_saved(self, game_id: str, back: Callable[[], None]) -> None: ...

    def return_to_game(self) -> None:
        """From a review, a drill or the tutorial."""

    def come_back_to(self, screen: Callable[[], None]) -> None:
        """Have the next `return_to_game` lead there instead."""

    def reopen(self) -> None:
        """As the window opens: the home screen, over the last unfinished game."""
