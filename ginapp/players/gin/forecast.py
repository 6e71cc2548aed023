"""What a move leads to. Free of NumPy, as the window shows it."""

from typing import NamedTuple

from ginapp.engine.gin.showdown import Ending

_KNOCKER_OUTCOMES = {
    Ending.BIG_GIN: "gin",
    Ending.GIN: "gin",
    Ending.KNOCK: "knock",
    Ending.UNDERCUT: "undercut_by_them",
}


class Outcomes(NamedTuple):
    """The chance of each way that the hand can end, from my side.

    Reversing the fields gives the same chances from the opponent's side.
    """

    gin: float = 0.0  # big gin too
    knock: float = 0.0  # I knock and score
    undercut: float = 0.0
    no_score: float = 0.0
    undercut_by_them: float = 0.0
    their_knock: float = 0.0
    their_gin: float = 0.0

    @property
    def win(self) -> float:
        return self.gin + self.knock + self.undercut

    @property
    def loss(self) -> float:
        return self.undercut_by_them + self.their_knock + self.their_gin


class Forecast(NamedTuple):
    points: float  # expected from this hand; negative for a loss
    outcomes: Outcomes
    taken: float | None = None  # of a discard: the chance that the opponent picks it up


class Estimate(NamedTuple):
    chance: float  # of winning the game
    forecast: Forecast

    @property
    def rank(self) -> tuple[float, float]:
        """Return a sort key for moves: the winning chance, and then the expected points."""
        return self.chance, self.forecast.points


class Nearness(NamedTuple):
    """Estimates of how near the opponent is to knocking and to gin."""

    can_knock: float  # its deadwood is within the limit already
    to_knock: float  # some card would let it knock
    to_gin: float  # some card would give it gin


def outcome_of(ending: Ending, i_knock: bool) -> str:
    """Return the name of the `Outcomes` field for a hand with this ending."""
    mine = _KNOCKER_OUTCOMES.get(ending, "no_score")
    return mine if i_knock else Outcomes._fields[-1 - Outcomes._fields.index(mine)]
