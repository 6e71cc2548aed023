"""The way between the features, and the one place that knows the current game."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property, partial
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QTimer

from ginapp.controller.session import Session
from ginapp.engine.games import GameName
from ginapp.engine.logged import G
from ginapp.engine.problems import InvalidInput
from ginapp.engine.record import Recorded, revealed
from ginapp.store.faults import BadRecord
from ginapp.store.looks import Cloth
from ginapp.ui.launch.home import Highlights, HomeScreen, Offer
from ginapp.ui.launch.launcher import Launcher
from ginapp.ui.launch.summary import Elsewhere
from ginapp.ui.play.context import Context
from ginapp.ui.play.navigator import Navigator, Route
from ginapp.ui.shell.back_stack import BackStack
from ginapp.ui.shell.history_watch import HistoryWatch
from ginapp.ui.widgets.dialog import Dialog, Question
from ginapp.ui.widgets.screen import Backdrop
from ginapp.wording import tr

if TYPE_CHECKING:  # imported late, to keep start-up fast
    from ginapp.ui.play.activity import Activity
    from ginapp.ui.play.game_activity import GameActivity
    from ginapp.ui.records.flow import RecordsFlow

_SETTLING_IN = 3000  # milliseconds before work in the background begins


class WindowNavigator(Navigator):
    """The main window's `Navigator`. It also holds the player's game while other screens show."""

    def __init__(self, context: Context) -> None:
        self._context, self._central = context, context.central
        self._launchers: dict[GameName, Launcher[Any, Any]] = {}
        self._session: Session[Any, Any] | None = None
        self._playing: GameActivity[Any, Any] | None = None
        self._laid_out = False
        self._trial: GameActivity[Any, Any] | None = None
        self._stack = BackStack(context, self._game_activity)
        self._backdrop = Backdrop(self._central.floor)
        self._watch = HistoryWatch(context)
        self.moved = self._stack.moved
        self.moved.connect(self._moved)
        self._settling_in = QTimer(context.central, singleShot=True, interval=_SETTLING_IN)
        self._settling_in.timeout.connect(self._catch_up)
        self._central.first_painted.connect(self._lay_out)
        self._central.handed_over.connect(self._follow_the_table)
        self._central.uncovered.connect(self._follow_the_table)

    def go(self, place: "Route | Activity", replacing: bool = False) -> None:
        self._stack.go(place, replacing)

    def back(self) -> None:
        self._stack.back()

    def refresh(self) -> None:
        self._stack.refresh()

    @property
    def cloth(self) -> Cloth | None:
        """The felt that the activity on show asks for, or None to use the player's own choice."""
        activity = self._central.activity
        return (
            activity.cloth if activity and not self._stack.covers_table_with(HomeScreen) else None
        )

    def _moved(self) -> None:
        """After a change of screen, hide the table if the home screen is open, or else uncover it.

        If no screen is left, show the home screen.
        """
        self._backdrop.setVisible(self._stack.covers_table_with(HomeScreen))
        if self._stack.route and self._central.dialog:
            self._backdrop.raise_()
            self._central.dialog.raise_()
        elif not self._central.activity:
            self.show_home()

    @property
    def _played(self) -> "GameActivity[Any, Any] | None":
        return self._trial if self._trial in self._stack.activities else self._playing

    @property
    def session(self) -> Session[Any, Any] | None:
        """The practice game started from a review, if any, or else the player's own game."""
        return self._played.session if self._played else self._session

    @property
    def game(self) -> GameName:
        """Return the card game that the menus are for: the table's, or the one being set up."""
        return self._context.preferences.current.game

    def _follow_the_table(self) -> None:
        if (activity := self._central.activity) and not self._central.dialog:
            self._context.preferences.change(game=activity.table.game)

    def launcher(self, game: GameName | None = None) -> Launcher[Any, Any]:
        if (game := game or self.game) not in self._launchers:
            self._launchers[game] = game.part("ui.{}.launcher").LAUNCHER(self._context, self)
        return self._launchers[game]

    def _catch_up(self) -> None:
        for game in GameName:
            self.launcher(game).catch_up()

    @cached_property
    def records(self) -> "RecordsFlow":
        from ginapp.ui.records.flow import RecordsFlow

        flow = RecordsFlow(self._context, self, lambda g, to: self.launcher(g).records(to))
        flow.transfer.ended.connect(self._catch_up)  # the new games want reviews
        return flow

    def _load(self, game_id: str) -> Recorded[Any] | None:
        with self._context.explaining():
            return self._context.history.load(game_id)
        return None

    def _unfinished(self, game: GameName | None) -> Iterator[Session[Any, Any]]:
        records = filter(None, map(self._load, self._context.history.unfinished(game)))
        return (self.launcher(record.game.name).session(record) for record in records)

    def _last_left(self, game: GameName | None) -> Session[Any, Any] | None:
        """Return the unfinished game played last, ignoring practice games started from a review."""
        return next((each for each in self._unfinished(game) if not each.from_review), None)

    def _take_up(self, session: Session[Any, Any] | None) -> None:
        if self._session:
            self._session.screen = None
        self._session, self._playing, self._trial = session, None, None
        self._stack.clear()

    def _game_activity(self) -> "GameActivity[Any, Any] | None":
        """Return the activity for the player's game, or None before the window's first frame."""
        if self._session and not self._playing and self._laid_out:
            self._playing = self.launcher(self._session.game).activity(self._session)
        return self._playing

    def reopen(self, stay: bool = False) -> None:
        route = self._stack.route
        self._context.show_portraits()
        self._take_up(self._last_left(None))
        game = self._session.game if self._session else self.game
        self._context.preferences.change(game=game)
        if self._central.painted:
            self._central.hand_over(None, self.launcher().table)
            self._central.redraw()  # bare, so that no old portrait stays
        self.show_home()
        if stay and route:
            self.go(route)
        self._settling_in.start()

    def _lay_out(self) -> None:
        """Build the card table behind the home screen, once the window has first been painted."""
        self._laid_out = True
        if self._central.activity is None:
            self._central.hand_over(self._game_activity(), self.launcher().table)
            self._moved()
            self._central.redraw()

    def close(self) -> None:
        self._settling_in.stop()
        self._watch.stop()
        self._central.hand_over(None)
        self._central.blockSignals(True)  # or a question that closes now would lead somewhere

    def _highlights(self) -> Highlights:
        return next(filter(None, (self.launcher(each).highlights for each in GameName)))

    def _elsewhere(self, game: GameName | None) -> Sequence[Elsewhere]:
        highlights = self.launcher(game).highlights if game else self._highlights()
        return highlights.elsewhere() if highlights else ()

    def _waiting(self, game: GameName | None) -> Offer | None:
        """Return an offer to continue an unfinished game of this kind, or of any if None."""
        current = self._session
        passed_over = not current or current.over or current.from_review or current.snapshot.apart
        if passed_over or (current and game not in (None, current.game)):
            current = self._last_left(game)
        for last in self._elsewhere(game)[:1]:
            if not (current and self._context.history.played_since(current.id, last.played)):
                return Offer(last.summary, last.resume)
        if current is None:
            return None
        own = current is self._session
        resume = self.return_to_game if own else partial(self.resume_saved, current.id)
        return Offer(self.launcher(current.game).summary_of(current), resume)

    def show_home(self) -> None:
        self._stack.clear(keep_activities=True)
        self.go(self._home)

    def _home(self) -> Dialog:
        launcher = self.launcher()
        new = Offer(launcher.next_game(self._context), launcher.new_game)
        home = HomeScreen(self._context, self, self._highlights(), new, self._waiting(None))
        home.closable = bool(self._session or self._stack.activities)
        home.installEventFilter(self._central)  # which waits for the first paint
        return home

    def set_up_game(self, game: GameName | None = None) -> None:
        self.go(partial(self._new_game, game or self.game))

    def _new_game(self, game: GameName) -> Dialog:
        self._context.preferences.change(game=game)
        launcher = self.launcher()
        dialog = launcher.new_game_dialog()
        dialog.game_chosen.connect(lambda other: self.go(partial(self._new_game, other), True))
        dialog.new_game.connect(lambda: launcher.new_game())
        if waiting := self._waiting(game):
            dialog.waiting = waiting.summary
            dialog.continued.connect(waiting.do)
        return dialog

    def show_unfinished(self) -> None:
        self.go(self._unfinished_games)

    def _unfinished_games(self) -> Dialog:
        from ginapp.ui.launch.unfinished import Unfinished, UnfinishedGames

        games = [
            Unfinished(
                self.launcher(game).summary_of(session),
                partial(self.resume_saved, session.id),
                partial(self.records.ask_to_remove, session.id),
            )
            for game in GameName
            for session in self._unfinished(game)
        ]
        apart = [Unfinished(e.summary, e.resume, e.remove) for e in self._elsewhere(None)]
        dialog = UnfinishedGames([*apart, *games])
        dialog.follow_history(self._context.history.unfinished, self.refresh)
        return dialog

    def show_rules(self) -> None:
        activity = self._central.activity
        on_table = activity.snapshot if activity and activity.table.game is self.game else None
        self._central.open_dialog(self.launcher().rules(on_table))

    def ask_for_code(self) -> None:
        from ginapp.ui.shell.deal_code import DealCodeDialog

        others = [self.launcher(game) for game in GameName if game is not self.game]
        self._central.open_dialog(DealCodeDialog(self.launcher(), others))

    def show_statistics(self, game: GameName | None = None) -> None:
        self.records.show_statistics(game or self.game)

    def show_history(self) -> None:
        self.records.show_history(self.game)

    def show_profiles(self) -> None:
        self.records.show_profiles()

    def start(self, record: Recorded[G]) -> None:
        self._context.preferences.change(name_asked=True)
        if self._session and not (self._session.over or self._session.snapshot.apart):
            self._central.toast.say(tr("Your other game is kept, under Game ▸ Unfinished games."))
        self._play(replace(record, rated=self._context.preferences.current.rating))
        activity = self._game_activity()
        assert activity
        self._central.hand_over(activity)
        activity.deal()
        self.refresh()

    def resume(self, record: Recorded[G]) -> None:
        self._play(record)
        self.refresh()

    def _play(self, record: Recorded[G]) -> None:
        self._laid_out = True
        self._take_up(self.launcher(record.game.name).session(record))

    def try_out(self, record: Recorded[G]) -> None:
        launcher = self.launcher(record.game.name)
        self._trial = launcher.activity(launcher.session(record))
        self._trial.tried_out = True
        self.go(self._trial)

    def open_file(self, path: Path) -> None:
        """Open a game record for review without storing it, or import a file of several."""
        from ginapp.store.notation.files import read_file

        with self._context.explaining():
            try:
                record = revealed(read_file(path))
            except InvalidInput as problem:
                if problem.kind is not BadRecord.SEVERAL:
                    raise
                self.records.transfer.import_files([path])
                return
            if record is None:
                raise InvalidInput(BadRecord.NO_HAND_ENDED, path=path)
            self.launcher(record.game.name).review(record, None)

    @property
    def importing(self) -> bool:
        return "records" in vars(self) and self.records.transfer.importing

    def session_of(self, game_id: str) -> Session[Any, Any] | None:
        sessions = chain(filter(None, (self.session, self._session)), self._unfinished(None))
        return next((each for each in sessions if each.id == game_id), None)

    def resume_saved(self, game_id: str) -> None:
        """Reload a saved game and resume it, since another window may have played on in it."""
        if record := self._load(game_id):
            self.resume(record)

    def review_saved(self, game_id: str) -> None:
        if (saved := self._load(game_id)) and (record := revealed(saved)):
            self.launcher(record.game.name).review(record, None)

    def return_to_game(self) -> None:
        self._stack.clear()
        self.refresh()

    @property
    def can_resign(self) -> bool:
        return bool(self._played and self._played.active and not self._played.session.over)

    def ask_to_resign(self) -> None:
        assert self._played
        session = self._played.session
        words = self.launcher(session.game).resign_words(session.snapshot)
        question = Question(*words, tr("Resign"), tr("Play on"))
        question.agreed.connect(self._played.resign)
        self._central.open_dialog(question)
