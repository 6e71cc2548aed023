"""An import in the background, a few games at a time, so that play goes on beside it."""

from collections import deque
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from ginapp.engine.games import GameName
from ginapp.engine.problems import Problem
from ginapp.store.exchange import Arrival, Imported, add_games, read_a_little
from ginapp.store.faults import StoreFault
from ginapp.store.notation.lines import Excerpt
from ginapp.ui.play.context import Context
from ginapp.ui.play.notices import Progress
from ginapp.ui.widgets.layouts import discard_widget
from ginapp.wording import tr
from ginapp.wording.history import import_words
from ginapp.wording.problems import explain

_READ_AT_A_TIME, _STORED_AT_A_TIME = 4, 25


class Import(QObject):
    """A background import. It reads every file before storing any, so one bad file stops all."""

    ended = Signal(int, GameName)  # how many were stored, and the first card game among them

    def __init__(self, context: Context, files: Sequence[Path]) -> None:
        super().__init__(context.central)
        self._context, self._profile = context, context.history.profile
        self._unread: deque[Path | Excerpt] = deque(files)
        self._read: list[Arrival] = []
        self._stored, self._done = 0, Imported([], [])
        self._progress = Progress(self.cancel)
        self.running = True
        context.central.notices.show_strip(self._progress)
        self._read_on(([], []))

    def _read_on(self, found: tuple[list[Arrival], list[Excerpt]]) -> None:
        if not self.running:
            return
        self._read += found[0]
        self._unread.extendleft(reversed(found[1]))
        count, total = len(self._read), len(self._read) + len(self._unread)
        text = tr("Reading games: {count:,} of {total:,}", count=count, total=total)
        self._progress.show_share(text, count / total)
        if self._unread:
            some = [self._unread.popleft() for _ in range(min(_READ_AT_A_TIME, len(self._unread)))]
            self._context.jobs.run(partial(read_a_little, some), self._read_on, self._refuse)
        else:
            self._store_on()

    def _store_on(self) -> None:
        if not self.running:
            return
        some = self._read[self._stored : self._stored + _STORED_AT_A_TIME]
        try:
            added, skipped = add_games(self._context.history, some, self._profile)
        except StoreFault as fault:
            self._context.explain(fault)
            self._end()
            return
        self._done = Imported(self._done.added + added, self._done.skipped + skipped)
        self._stored += len(some)
        if self._stored < len(self._read):
            text = tr(
                "Storing games: {count:,} of {total:,}", count=self._stored, total=len(self._read)
            )
            self._progress.show_share(text, self._stored / len(self._read))
            QTimer.singleShot(10, self, self._store_on)
        else:
            self._end()

    def _refuse(self, problem: Problem) -> None:
        if self.running:
            why = tr("Nothing was imported. {why}", why=explain(problem))
            self._context.central.notices.tell(why)
            self._end()

    def cancel(self) -> None:
        if self.running:
            self._context.central.toast.say(tr("Nothing was imported."))
            self._end()

    def _end(self) -> None:
        self.running = False
        discard_widget(self._progress)
        if self._stored:
            self._context.central.toast.say(import_words(self._done))
        stored, self._read = self._read[: self._stored], []
        kinds = {each.heading.kind for each in stored}
        self.ended.emit(len(stored), max(GameName, key=lambda game: game in kinds))
