"""The tour's places and matches, and how far a player's games have taken them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from ginapp.engine.gin.game import Record
from ginapp.engine.gin.rules import PRESETS, Rules
from ginapp.engine.gin.table import other
from ginapp.store.gin.achievements import won_in_full
from ginapp.store.gin.facts import Facts
from ginapp.store.history import History
from ginapp.store.looks import Cloth

_STEPS_AHEAD, _STEPS = 4, 5  # each loss offers a fifth of the target more, up to four fifths


class Place(NamedTuple):
    cloth: Cloth
    rules: Rules
    opponents: tuple[str, ...]  # in the order in which they are met


# A game stores its place's key, so the keys must stay.
PLACES: Mapping[str, Place] = {
    "kitchen": Place(Cloth.GINGHAM, Rules(target=50), ("beginner/gambler", "casual/hunter")),
    "roadhouse": Place(
        Cloth.WINE, PRESETS["oklahoma"].with_target(100), ("club/gambler", "beginner/knocker")
    ),
    "studio": Place(Cloth.BLUE, PRESETS["hollywood"], ("casual/blocker", "expert/gambler")),
    "riverboat": Place(Cloth.LAGOON, PRESETS["straight"], ("club/hunter", "expert/blocker")),
    "observatory": Place(
        Cloth.SLATE, PRESETS["tedesco"].with_target(100), ("baseline", "club/knocker")
    ),
    "championship": Place(Cloth.ROYAL, PRESETS["challenge"], ("master/hunter", "master")),
}


class TourMatch(NamedTuple):
    place: str
    opponent: str

    @property
    def rules(self) -> Rules:
        return PLACES[self.place].rules


MATCHES = tuple(TourMatch(key, each) for key, place in PLACES.items() for each in place.opponents)
FINAL = MATCHES[-1]


def _match(place: str, opponent: str | None, rules: Rules) -> TourMatch | None:
    match = TourMatch(place, opponent or "")
    return match if match in MATCHES and match.rules == rules else None


def match_of(record: Record) -> TourMatch | None:
    """Return the tour match that this game was played for, or None if it is not a tour game."""
    return _match(record.place, record.sitters[other(record.owner)].level, record.game.rules)


def unfinished_game(history: History, match: TourMatch) -> str | None:
    """Return the id of the game of this match that waits to be continued, if any."""
    query = (
        "SELECT id FROM games CROSS JOIN seats ON game = id"
        " WHERE finished = 0 AND place = ? AND level = ?"
    )
    found = history.database.read(lambda db: db.execute(query, match).fetchall())
    return next((each for each in history.unfinished() if (each,) in found), None)


class Attempts(NamedTuple):
    """A player's results so far in one match of the tour, which may be retried until won."""

    losses: int = 0
    first_win: str = ""  # the game's id
    won_level: bool = False  # without a head start
    carried_over: bool = False  # a trophy from before the tour stands for a win

    @property
    def won(self) -> bool:
        return bool(self.first_win) or self.carried_over


@dataclass(frozen=True)
class Tour:
    """A player's progress on the tour."""

    attempts: Mapping[TourMatch, Attempts]

    @property
    def next_match(self) -> TourMatch | None:
        """The first match that is still to be won, or None if all have been won."""
        return next((match for match in MATCHES if not self.attempts[match].won), None)

    @property
    def matches_won(self) -> int:
        return sum(each.won for each in self.attempts.values())

    def is_open(self, match: TourMatch) -> bool:
        return self.attempts[match].won or match == self.next_match

    def has_played_at(self, place: str) -> bool:
        there = (each for match, each in self.attempts.items() if match.place == place)
        return any(each.losses or each.first_win for each in there)

    def head_start(self, match: TourMatch) -> int:
        """Return the head start offered for a tour match. It grows with each loss, until a win."""
        attempts = self.attempts[match]
        steps = 0 if attempts.won else min(attempts.losses, _STEPS_AHEAD)
        return steps * match.rules.target // _STEPS


def tour_of(games: Iterable[Facts]) -> Tour:
    """Work out a player's progress on the tour from finished games, given the oldest first.

    Beating an opponent before starting the tour counts as winning that opponent's match, except at
    the championship.
    """
    attempts, set_out, beaten = dict.fromkeys(MATCHES, Attempts()), False, set()
    for game in games:
        if game.place and (match := _match(game.place, game.opponent.level, game.rules)):
            set_out, so_far = True, attempts[match]
            if not game.won:
                attempts[match] = so_far._replace(losses=so_far.losses + 1)
            elif not game.resigned:
                attempts[match] = so_far._replace(
                    first_win=so_far.first_win or game.id,
                    won_level=so_far.won_level or not game.head_start,
                )
        elif not set_out and won_in_full(game):
            beaten.add(game.rival.level)
    for match in MATCHES:
        if match.opponent in beaten and match.place != FINAL.place:
            attempts[match] = attempts[match]._replace(carried_over=True)
    return Tour(attempts)
