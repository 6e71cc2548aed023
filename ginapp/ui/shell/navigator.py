"""The way between the features, and the one place that knows the current game."""

from collections.abc import Callable, Iterator
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QTimer

from ginapp.controller.session import Session
from ginapp.engine.games import GameName
from ginapp.engine.logged import G
from ginapp.engine.problems import InvalidInput
from ginapp.engine.record import Recorded, revealed
from ginapp.store.faults import BadRecord
from ginapp.ui.launch.home import Offer
from ginapp.ui.launch.launcher import Launcher
from ginapp.ui.play.context import Context
from ginapp.ui.play.navigator import Navigator
from ginapp.ui.shell.home_flow import HomeFlow
from ginapp.ui.widgets.dialog import Question, WayBack
from ginapp.wording import tr

if TYPE_CHECKING:  # the first window does without them
    from ginapp.ui.play.game_activity import GameActivity
    from ginapp.ui.records.flow import RecordsFlow

_SETTLING_IN = 3000  # milliseconds before work in the background begins


class WindowNavigator(Navigator):
    """`session` is the player's game. It is kept while a review or a drill has the table."""

    def __init__(self, context: Context) -> None:
        self._context, self._central = context, context.central
        self._launchers: dict[GameName, Launcher[Any, Any]] = {}
        self.session: Session[Any, Any] | None = None
        self._playing: GameActivity[Any, Any] | None = None
        self._come_back: WayBack = None
        self._settling_in = QTimer(context.central, singleShot=True, interval=_SETTLING_IN)
        self._settling_in.timeout.connect(self._catch_up)
        self._central.first_painted.connect(self._lay_out)
        self._central.handed_over.connect(self._follow_the_table)
        self._central.uncovered.connect(self._follow_the_table)
        self._home = HomeFlow(context, self, self.launcher, self._waiting)

    @property
    def game(self) -> GameName:
        """That on the table, but for as long as the dialog for a new game has chosen another."""
        return self._context.preferences.current.game

    def _follow_the_table(self) -> None:
        if activity := self._central.activity:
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

        return RecordsFlow(
            self._context, self, lambda g, actions: self.launcher(g).records(actions)
        )

    def _load(self, game_id: str) -> Recorded[Any] | None:
        with self._context.explaining():
            return self._context.history.load(game_id)
        return None

    def _unfinished(self, game: GameName | None) -> Iterator[Session[Any, Any]]:
        records = filter(None, map(self._load, self._context.history.unfinished(game)))
        return (self.launcher(record.game.name).session(record) for record in records)

    def _last_left(self, game: GameName | None) -> Session[Any, Any] | None:
        """A line tried out from a review is never the game to continue."""
        return next((each for each in self._unfinished(game) if not each.from_review), None)

    def _take_up(self, session: Session[Any, Any] | None) -> None:
        if self.session:
            self.session.screen = None
        self.session, self._playing, self._come_back = session, None, None

    def _activity(self) -> "GameActivity[Any, Any]":
        assert self.session
        self._playing = self._playing or self.launcher(self.session.game).activity(self.session)
        return self._playing

    def reopen(self) -> None:
        self._context.show_portraits()
        self._take_up(self._last_left(None))
        game = self.session.game if self.session else self.game
        self._central.hand_over(None, self.launcher(game).table if self._central.painted else None)
        self.show_home(game=game)
        if self._central.painted:  # the first frame doesn't wait for a game that it hides
            self._central.redraw()  # bare, so that no old portrait stays
            self._lay_out()
        self._settling_in.start()

    def _lay_out(self) -> None:
        if self._central.activity is None:
            if self.session:
                self._central.hand_over(self._activity())
            elif not self._central.tables:
                self._central.hand_over(None, self.launcher().table)
            self._home.stay()
            self._central.redraw()

    def close(self) -> None:
        self._settling_in.stop()
        self._central.hand_over(None)

    def _waiting(self, game: GameName | None) -> Offer | None:
        """The game to continue. None is any game."""
        current = self.session
        if not current or current.over or current.from_review or game not in (None, current.game):
            current = self._last_left(game)
        if current is None:
            return None
        resume = (
            self._continue if current is self.session else partial(self.resume_saved, current.id)
        )
        return Offer(self.launcher(current.game).summary_of(current), resume)

    def _continue(self) -> None:
        self._come_back = None
        self.return_to_game()

    def show_home(self, for_new_game: bool = False, game: GameName | None = None) -> None:
        self._context.preferences.change(game=game or self.game)
        if for_new_game:
            self._home.set_up(self.game)
        else:
            self._come_back = None
            self._home.show(self.game, closable=bool(self.session or self._central.activity))

    def show_unfinished(self) -> None:
        from ginapp.ui.launch.unfinished import Unfinished, UnfinishedGames

        games = [
            Unfinished(
                self.launcher(game).summary_of(session),
                partial(self.resume_saved, session.id),
                partial(self.records.ask_to_remove, session.id, self.show_unfinished),
            )
            for game in GameName
            for session in self._unfinished(game)
        ]
        self._central.open_dialog(UnfinishedGames(games))

    def show_rules(self, back: WayBack = None) -> None:
        activity = self._central.activity
        on_table = activity.snapshot if activity and activity.table.game is self.game else None
        dialog = self.launcher().rules(on_table)
        dialog.back = back
        self._central.open_dialog(dialog)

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

    def edit_profile(self) -> None:
        self.records.edit_profile(self._context.history.profile, self.show_home)

    def start(self, record: Recorded[G]) -> None:
        self._context.preferences.change(name_asked=True)
        self._take_up(self.launcher(record.game.name).session(record))
        self._central.hand_over(self._activity())
        self._activity().deal()
        self._central.close_dialog()

    def resume(self, record: Recorded[G], way_back: WayBack = None) -> None:
        before = self.session
        self._take_up(self.launcher(record.game.name).session(record))
        self._activity().way_back = way_back and partial(self._go_back, before, way_back)
        self.return_to_game()

    def _go_back(self, session: Session[Any, Any] | None, way_back: Callable[[], None]) -> None:
        self._take_up(session)
        way_back()

    def open_file(self, path: Path) -> None:
        """A record opens in its review, and stays out of the history. Several are imported."""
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

    def resume_saved(self, game_id: str) -> None:
        """Read afresh, for the tutor may have let a move stand since the game was listed."""
        if record := self._load(game_id):
            self.resume(record)

    def review_saved(self, game_id: str, back: Callable[[], None]) -> None:
        if (saved := self._load(game_id)) and (record := revealed(saved)):
            self.launcher(record.game.name).review(record, None, back)

    def come_back_to(self, screen: Callable[[], None]) -> None:
        self._come_back = screen

    def return_to_game(self) -> None:
        if screen := self._come_back:
            self.reopen()
            screen()
        elif self.session:
            self._central.begin(self._activity())
        else:
            self.reopen()

    @property
    def can_resign(self) -> bool:
        return bool(self._playing and self._playing.active and not self._playing.session.over)

    def ask_to_resign(self) -> None:
        session = self._activity().session
        words = self.launcher(session.game).resign_words(session.snapshot)
        question = Question(*words, tr("Resign"), tr("Play on"))
        question.agreed.connect(self._activity().resign)
        self._central.open_dialog(question)
