"""What a player has to show for it all: skill, progress on the tour, and achievements."""

from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from functools import lru_cache, partial
from typing import NamedTuple

from ginapp.players.roster import FACE_OF_LEVEL, ROSTER, level_of
from ginapp.store.faults import StoreFault
from ginapp.store.gin.achievements import (
    Achievement,
    Standing,
    standings,
    won_in_full,
    worst_deficit,
)
from ginapp.store.gin.coaching import coaching_of
from ginapp.store.gin.daily import Attempt, DailyLog
from ginapp.store.gin.kind import KIND
from ginapp.store.gin.ledger import Ledger, Row
from ginapp.store.gin.skill import Skill
from ginapp.store.gin.tour import Tour, tour_of
from ginapp.store.history import History


class Rivalry(NamedTuple):
    won: int = 0
    lost: int = 0
    trophy: str = ""  # the id of the game that won this level's trophy
    unaided: bool = False  # whether a game without help has won it too


@dataclass(frozen=True)
class Outline:
    """A player's rivalries, daily deals, skill and tour progress, which are quick to load."""

    rivals: Mapping[str, Rivalry]  # by character
    days: Mapping[date, Attempt]
    skill: Skill
    tour: Tour

    @property
    def trophies(self) -> list[str]:
        """The computer levels against which the player has won a trophy, the weakest first."""
        beaten = {level_of(name) for name, rivalry in self.rivals.items() if rivalry.trophy}
        return [level for level in FACE_OF_LEVEL if level in beaten]


@dataclass(frozen=True)
class Career(Outline):
    """A player's whole career: everything in `Outline`, plus the achievements."""

    achievements: Mapping[Achievement, Standing]

    @property
    def earned(self) -> list[Achievement]:
        return [each for each, standing in self.achievements.items() if standing.earned]

    def earned_by(self, source: str) -> list[Achievement]:
        return [each for each, standing in self.achievements.items() if standing.source == source]


def _rivals(rows: Sequence[Row]) -> dict[str, Rivalry]:
    games = [row.facts for row in rows]
    results = Counter((game.rival.level, game.won) for game in games)
    wins = list(filter(won_in_full, games))
    first_wins = {game.rival.level: game.id for game in reversed(wins)}
    unaided = {game.rival.level for game in wins if game.unaided}
    return {
        level: Rivalry(
            results[level, True], results[level, False], first_wins.get(level, ""), level in unaided
        )
        for level in ROSTER
    }


@lru_cache(maxsize=256)
def _deficit(history: History, profile: str, game_id: str) -> int:
    """Return a profile's worst deficit in a finished game, cached since a replay is slow."""
    with suppress(StoreFault):  # it is reported where the player tries to open it
        return worst_deficit(history.load_as(KIND, game_id))
    return 0


def _earning(ledger: Ledger) -> list[Row]:
    return [row for row in ledger.rows if row.facts.won is not None and row.facts.earns]


def outline_in(ledger: Ledger, history: History) -> Outline:
    rows = _earning(ledger)
    return Outline(
        rivals=_rivals(rows),
        tour=tour_of(row.facts for row in rows),
        days=DailyLog(history).attempts(),
        skill=coaching_of(ledger.rows).skill,
    )


def career_in(ledger: Ledger, history: History) -> Career:
    outline, deficit = outline_in(ledger, history), partial(_deficit, history, history.profile.id)
    achievements = standings(_earning(ledger), list(outline.days.values()), deficit)
    return Career(**vars(outline), achievements=achievements)


def career_stamp(history: History) -> object:
    """Return a cheap value that changes whenever the player's career may have changed."""
    query = """SELECT :profile, :recounts,
        (SELECT count(*) || ' ' || total(revision % 1000003) FROM games WHERE finished),
        (SELECT count(*) FROM entries WHERE profile = :profile AND game NOT IN
            (SELECT id FROM games WHERE finished = 0)),
        (SELECT count(*) || ' ' || total(coach) FROM reviews),
        (SELECT count(*) || ' ' || total(finished) FROM daily)"""
    values = {"profile": history.profile.id, "recounts": history.recount.finished}
    return history.database.read(lambda db: db.execute(query, values).fetchone())
