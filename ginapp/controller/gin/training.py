"""A trainer as the source of an exercise. Its next task is found while this one is answered."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from random import Random

from ginapp.coach.gin.trainers.finding import Found, find_task
from ginapp.coach.gin.trainers.knocking import Knocking
from ginapp.coach.gin.trainers.levels import Answered, Mark, Trained, Trainer
from ginapp.coach.gin.trainers.task import Answer, Task
from ginapp.controller.gin.course import Course
from ginapp.controller.gin.exercise import Question, Source
from ginapp.controller.gin.sources import study_of
from ginapp.controller.gin.study import Study
from ginapp.controller.seats import Runner
from ginapp.engine.cards import Card, Mask
from ginapp.engine.gin.game import Record
from ginapp.engine.gin.hand import Hand
from ginapp.engine.gin.table import other
from ginapp.engine.problems import Problem
from ginapp.store.faults import StoreFault
from ginapp.store.gin.kind import KIND
from ginapp.store.history import History

_OWN_SHARE, _OWN_GAMES = 0.4, 20  # the share of tasks sought in the player's last 20 games


class Training(Source):
    """Supplies a trainer's tasks, and holds the `answer` that the player is building.

    The opponent's hand is looked up only once the answer is marked.
    """

    def __init__(
        self,
        history: History,
        trainer: Trainer,
        runner: Runner,
        seed: int,
        warn: Callable[[Problem], None],
    ) -> None:
        self._history, self._course, self._runner = history, Course(history), runner
        self.trainer, self._dice, self._warn = trainer, Random(seed), warn
        self.trained = Trained()
        try:
            self.trained = self._course.trained()[trainer]
        except StoreFault as fault:
            warn(fault)
        self.answer, self.asked, self.right = Answer(), 0, 0
        self.mark: Mark | None = None
        self.theirs: Mask | None = None
        self.game: str | None = None  # the id of the player's own game that the task is from
        self._found: Found | None = None
        self._coming: tuple[Found, str | None] | None = None
        self._waiting: Callable[[], object] | None = None
        self._looking = False
        self._look()

    @property
    def task(self) -> Task:
        assert self._found
        return self._found.task

    def _own_game(self) -> Record | None:
        with suppress(StoreFault):  # such as a game of Continental; a fresh hand will do
            if (ids := self._history.ids()[-_OWN_GAMES:]) and self._dice.random() < _OWN_SHARE:
                record = self._history.load(self._dice.choice(ids))
                return record if record.game.name is KIND.name and record.game.over else None
        return None

    def _look(self) -> None:
        awaited = self._found is None  # so there is no time to search the player's games
        record = None if awaited else self._own_game()
        game = record.id if record else None
        own = [(hand, record.owner) for hand in record.game.hands] if record else []
        met = {each.key for each in self.trained.answers}
        met |= {self.task.drill.key} if self._found else set()
        seed, self._looking = self._dice.getrandbits(64), True
        job = partial(find_task, self.trainer, self.trained.level, seed, own, met, awaited)
        self._runner.run(job, partial(self._arrived, game), self._failed)

    def _arrived(self, game: str | None, found: Found) -> None:
        self._coming = found, game if isinstance(found.origin, int) else None
        waiting, self._waiting, self._looking = self._waiting, None, False
        if waiting:
            waiting()

    def _failed(self, problem: Problem) -> None:
        self._waiting, self._looking = None, False
        self._warn(problem)

    def when_ready(self, then: Callable[[], object]) -> None:
        if self._coming:
            then()
        else:
            self._waiting = then
            if not self._looking:
                self._look()

    def next(self, study: Study | None) -> Question:
        assert self._coming
        (self._found, self.game), self._coming = self._coming, None
        self.answer, self.mark, self.theirs = Answer(), None, None
        self._look()
        return Question(study_of(self.task.drill), self.task.judge)

    def pick(self, card: Card) -> None:
        """Add a card to the answer, or take it out. A card over the limit replaces the last."""
        cards, most = self.answer.cards, self.task.picks
        if card in cards:
            cards = tuple(each for each in cards if each != card)
        elif card in self.task.choices:
            cards = (*cards[: most and most - 1], card)
        self.answer = self.answer._replace(cards=cards)

    def note(self, right: bool) -> None:
        task, self.mark = self.task, self.task.judge(self.answer)
        self.asked, self.right, self.theirs = self.asked + 1, self.right + right, self._turn_over()
        chance = task.undercut if isinstance(task, Knocking) else None
        level = self.trained.level_after(self.mark)
        answered = Answered(task.drill.key, self.mark, level, self.answer.undercut, chance)
        self.trained = Trained([*self.trained.answers, answered])
        self._course.train(self.trainer, answered)

    def _turn_over(self) -> Mask | None:
        """Return the opponent's real hand for this task, or None if its game has been deleted."""
        assert self._found
        (task, seat, origin), table = self._found, self.task.drill.view().table
        if isinstance(origin, int):
            try:
                hand = self._history.load_as(KIND, self.game or "").game.hands[origin]
            except StoreFault:
                return None
            return hand.positions()[len(table.history)].held[other(seat)]
        hand = Hand.deal(task.drill.rules, origin.pack, origin.dealer)
        for seen in table.history:
            hand = hand.play(seen.move)
        return hand.held[other(seat)]
