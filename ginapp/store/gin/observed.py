"""What the current profile has seen a character do, read from their latest games together."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from ginapp.engine.gin.hand import Hand
from ginapp.engine.gin.table import other
from ginapp.engine.turns import Seat
from ginapp.store.faults import StoreFault
from ginapp.store.gin.kind import KIND
from ginapp.store.gin.tells import Tell, tally, tells_in
from ginapp.store.history import History
from ginapp.store.stats.measures import Rate

FEWEST_HANDS, MOST_HANDS = 20, 50  # a game to 100 has about eight


class Observed(NamedTuple):
    hands: int
    tells: Mapping[Tell, Rate]

    @property
    def enough(self) -> bool:
        return self.hands >= FEWEST_HANDS


def _finished_hands(history: History, character: str) -> Iterator[tuple[Hand, Seat]]:
    """Yield each finished hand against a computer character, with that character's seat.

    The latest hand comes first.
    """
    query = (
        "SELECT id FROM games JOIN entries ON entries.game = id"
        " JOIN seats ON seats.game = id AND seats.seat != entries.seat"
        " WHERE entries.profile = ? AND kind = ? AND level = ? AND NOT imported"
        " ORDER BY last_change DESC"
    )
    values = history.profile.id, KIND.name, character
    for (game_id,) in history.database.read(lambda db: db.execute(query, values).fetchall()):
        with suppress(StoreFault):  # it is reported where the player tries to open it
            record = history.load_as(KIND, game_id)
            yield from ((h, other(record.owner)) for h in reversed(record.game.hands) if h.over)


def observed(history: History, character: str) -> Observed:
    """Count a computer character's habits, such as knocking early, over its latest hands."""
    hands = list(islice(_finished_hands(history, character), MOST_HANDS))
    return Observed(len(hands), tally(each for hand in hands for each in tells_in(*hand)))
