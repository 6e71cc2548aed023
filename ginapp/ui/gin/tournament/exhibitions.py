"""Has the worker play out the games between computers."""

from collections.abc import Callable
from functools import partial

from ginapp.controller.gin.exhibition import open_exhibition, play_spell
from ginapp.engine.gin.game import Record
from ginapp.engine.gin.tournament import Result, Tournament
from ginapp.engine.problems import Problem
from ginapp.ui.play.context import Context

_STAND_INS = "baseline", "baseline"


class Exhibitions:
    """Plays a tournament's computer-against-computer games in the background.

    The work is split into short jobs, so that no move or hint has to wait long.
    """

    def __init__(
        self, context: Context, decided: Callable[[Tournament, int, Result], None]
    ) -> None:
        self._context, self._decided = context, decided
        self._playing: tuple[str, int] | None = None

    def follow(self, tournament: Tournament | None) -> None:
        """Start playing the tournament's next game between computers, and drop any other."""
        due = tournament and [f for f in tournament.ready if not tournament.needs_people(f)]
        if not tournament or not due:
            self._playing = None
        elif self._playing not in [(tournament.id, fixture.number) for fixture in due]:
            self._playing = tournament.id, due[0].number
            record, seed = open_exhibition(tournament, due[0])
            levels = tuple(sitter.level or "" for sitter in record.sitters)
            self._play_on(tournament, due[0].number, seed, levels, record)

    def _play_on(
        self,
        tournament: Tournament,
        number: int,
        seed: int,
        levels: tuple[str, ...],
        record: Record,
    ) -> None:
        def stand_in(problem: Problem) -> None:
            """Warn that a computer player has failed, and finish the game with the simplest one."""
            self._context.warn(problem)
            if levels != _STAND_INS:
                self._play_on(tournament, number, seed, _STAND_INS, record)

        if self._playing != (tournament.id, number):
            return
        if record.game.over:
            self._decided(tournament, number, Result.of(record.game))
        else:
            again = partial(self._play_on, tournament, number, seed, levels)
            self._context.jobs.run(partial(play_spell, record, levels, seed), again, stand_in)
