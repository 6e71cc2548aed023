"""The screens that the player came through, so that closing one leads to the one before."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QObject, Signal

from ginapp.ui.play.context import Context
from ginapp.ui.play.navigator import Route
from ginapp.ui.widgets.dialog import Dialog

if TYPE_CHECKING:  # imported late, to keep start-up fast
    from ginapp.ui.play.activity import Activity


class _Entry(NamedTuple):
    place: "Route | Activity"
    kind: type  # of the screen that it showed


class BackStack(QObject):
    """The history of screens that Back returns through, the last of which is on show.

    The table shows the stack's last activity, or else `game()`. Each kind of screen is on the stack
    once at most.
    """

    moved = Signal()

    def __init__(self, context: Context, game: Callable[[], "Activity | None"]) -> None:
        super().__init__(context.central)
        self._context, self._central, self._game = context, context.central, game
        self._entries: list[_Entry] = []
        self._dialog: Dialog | None = None  # the last entry's
        self._central.left.connect(self._leave)

    @property
    def activities(self) -> "list[Activity]":
        return [place for place, _ in self._entries if not callable(place)]

    @property
    def route(self) -> Route | None:
        """Return the function that builds the dialog on show, or None if an activity is on show."""
        return next((place for place, _ in self._entries[-1:] if callable(place)), None)

    def covers_table_with(self, kind: type[Dialog]) -> bool:
        """Whether a dialog of this class is on the stack, above every activity."""
        found = (
            each.kind
            for each in reversed(self._entries)
            if each.kind is kind or not callable(each.place)
        )
        return next(found, None) is kind

    def go(self, place: "Route | Activity", replacing: bool = False) -> None:
        if screen := self._build(place):
            earlier = self._entries[:-1] if replacing else self._entries
            self._entries = [each for each in earlier if each.kind is not type(screen)]
            self._entries.append(_Entry(place, type(screen)))
            self._show(screen if isinstance(screen, Dialog) else None)

    def back(self) -> None:
        del self._entries[-1:]
        self.refresh()

    def refresh(self) -> None:
        """Show the last screen afresh, going further back if its dialog has nothing to show."""
        if not (route := self.route):
            self._show(None)
        elif isinstance(dialog := self._build(route), Dialog):
            self._entries[-1] = _Entry(route, type(dialog))
            self._show(dialog)
        else:
            self.back()

    def clear(self, keep_activities: bool = False) -> None:
        """Empty the stack, or remove only its dialogs if `keep_activities`.

        The screen on show doesn't change.
        """
        self._dialog = None
        self._entries = [e for e in self._entries if keep_activities and not callable(e.place)]

    def _build(self, place: "Route | Activity") -> "Dialog | Activity | None":
        with self._context.explaining():
            return place() if callable(place) else place
        return None

    def _show(self, dialog: Dialog | None) -> None:
        central, self._dialog = self._central, dialog
        if dialog:
            central.open_dialog(dialog)
        activity = next(reversed(self.activities), None) or self._game()
        if activity is not central.activity:
            central.hand_over(activity)
            central.redraw()
        if not dialog:
            central.close_dialog()
        self.moved.emit()

    def _leave(self, screen: QObject) -> None:
        if screen is self._dialog or screen in self.activities[-1:]:
            self.back()
        else:  # a question, which was never on the stack
            self.refresh()
