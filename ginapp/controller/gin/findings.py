"""What the coach has found in the current profile's games: their figures, and the drills."""

import sqlite3
from collections.abc import Callable, Sequence
from datetime import UTC, datetime
from functools import partial

from ginapp.coach.gin import COACH_VERSION
from ginapp.coach.gin.drills import Drill, drills_from
from ginapp.coach.gin.grades import is_late, threshold
from ginapp.coach.gin.habits import Habit
from ginapp.coach.gin.review import HandReview
from ginapp.coach.gin.schedule import Progress
from ginapp.coach.gin.summary import ERROR_CAP, Figures, Summary, summarize
from ginapp.engine.gin.game import Record
from ginapp.engine.gin.moves import write_move
from ginapp.engine.problems import InvalidInput
from ginapp.store.gin import drill_box, reviews
from ginapp.store.gin.drill_box import Counts, Slip
from ginapp.store.gin.skill import Graded
from ginapp.store.history import History


def _unaided(record: Record, hands: Sequence[HandReview]) -> Graded:
    errors = [
        each.made.error
        for hand in hands
        for each in hand.decisions
        if each.seat == record.owner and not record.had_help((each.hand, each.index))
    ]
    errors += [each.own_error for each in record.helped if each.own_error is not None]
    return Graded(sum(errors), len(errors), sum(min(error, ERROR_CAP) for error in errors))


def marks_of(summary: Summary, unaided: Graded | None = None) -> reviews.Marks:
    figures, mine = summary.figures, summary.figures.mine
    losses = [
        reviews.Loss(loss.topic.value, loss.late, loss.decisions, loss.faults, loss.cost)
        for loss in mine.losses
    ]
    habits = [
        reviews.HabitMark(
            each.habit.value,
            each.times,
            each.cost,
            max(each.worst.made.error, threshold(each.worst.grade)),
            each.worst.hand,
            each.worst.index,
            write_move(each.worst.best.move),
        )
        for each in summary.habits
    ]
    return reviews.Marks(
        mine.decisions,
        mine.faults,
        figures.luck,
        figures.skill,
        tuple(losses),
        mine.error,
        figures.deals,
        figures.draws,
        tuple(habits),
        mine.capped,
        unaided,
    )


def _now() -> datetime:
    return datetime.now(UTC)


def _slip(drill: Drill, game_id: str | None) -> Slip:
    return Slip(drill.key, drill.topic.value, is_late(drill.view().table), drill.write(), game_id)


class Findings:
    """The current profile's reviewed games and drills. Any method may raise `StoreFault`."""

    def __init__(self, history: History, clock: Callable[[], datetime] = _now) -> None:
        self._history, self._database, self._now = history, history.database, clock

    @property
    def _profile(self) -> str:
        return self._history.profile.id

    def unreviewed(self) -> list[str]:
        """Return the ids of finished games not reviewed by this coach version, newest first."""
        return self._database.read(lambda db: reviews.lacking(db, self._profile, COACH_VERSION))

    def keep(self, record: Record, hands: Sequence[HandReview]) -> Figures:
        """Store a game's review, save the player's mistakes as drills, and return the totals.

        `hands` are the reviews of all its hands from the record owner's seat. Nothing is stored if
        the game is unfinished, or has changed since.
        """
        due = [(number, record.owner) for number in range(len(record.game.hands))]
        if sorted((hand.number, hand.seat) for hand in hands) != due:
            raise ValueError("one review of each hand is needed, from the owner's seat")
        hands = [hand for hand in hands if hand.number >= (record.inherited or 0)] or hands[-1:]
        summary = summarize(hands)
        figures = summary.figures
        marks, now = marks_of(summary, _unaided(record, hands)), self._now()
        own = not record.sitters[record.owner].level
        slips = [_slip(drill, record.id) for drill in drills_from(record.game, hands) if own]

        def store(db: sqlite3.Connection) -> None:
            for profile in reviews.profiles_for(db, record):
                reviews.put(db, record.id, profile, COACH_VERSION, marks)
                for slip in slips:
                    drill_box.file(db, profile, slip, now)

        self._database.keep(store)
        return figures

    def rebuild(self) -> None:
        """Forget the cached reviews, so that every game is reviewed again.

        The drills keep their progress.
        """
        self._history.keep(reviews.forget)

    def next_drill(self, habit: Habit | None = None) -> Drill | None:
        """Return the most overdue drill, or None. The same one is returned until it is answered."""
        profile, now, name = self._profile, self._now(), habit.value if habit else None
        while found := self._database.read(lambda db: drill_box.first_due(db, profile, now, name)):
            key, position = found
            try:
                return Drill.read(position)
            except InvalidInput:  # or it would block the rest; a rebuild files it again
                self._database.keep(partial(drill_box.discard, profile=profile, key=key))
        return None

    def drill_counts(self) -> Counts:
        return self._database.read(lambda db: drill_box.counts(db, self._profile, self._now()))

    def add(self, drills: Sequence[Drill]) -> None:
        """Store drills as due now, even those that were already learnt."""
        slips, now = [_slip(drill, None) for drill in drills], self._now()

        def file(db: sqlite3.Connection, profile: str) -> None:
            for slip in slips:
                drill_box.discard(db, profile, slip.key)
                drill_box.file(db, profile, slip, now)

        self._history.keep(file)

    def answer(self, drill: Drill, right: bool) -> Progress | None:
        """Record an answer to a drill, and return when it is next due.

        Return None for a puzzle that is answered right and is not already a stored drill.
        """
        now = self._now()

        def note(db: sqlite3.Connection, profile: str) -> Progress | None:
            if not right:
                drill_box.file(db, profile, _slip(drill, None), now)
            if (before := drill_box.progress(db, profile, drill.key)) is None:
                return None
            after = Progress(*before).after(right, now)
            drill_box.set_progress(db, profile, drill.key, after.due, after.streak, after.misses)
            return after

        return self._history.keep(note)
