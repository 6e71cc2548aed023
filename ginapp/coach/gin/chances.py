"""A seat's chance of winning through a hand, for the review's graph."""

from collections.abc import Sequence

from ginapp.coach.gin.pricing import Appraisal, standing_at, standing_of
from ginapp.engine.gin.score_sheet import ScoreSheet
from ginapp.engine.gin.showdown import Ending
from ginapp.engine.gin.table import other
from ginapp.engine.turns import Seat
from ginapp.players.gin.series import chance_on

SWING_POINTS = 25
LEAST_SWING = 0.05  # Master prices a hand as if at least this much rode on it
# Each seat's edge rests partly on what both can see, so their sum counts some of it twice.
BOTH_EDGES = 0.8


def chance_after(sheet: ScoreSheet, seat: Seat, points: int) -> float:
    """Return the seat's chance of winning the game after scoring `points` in a hand.

    Negative points go to the other seat.
    """
    winner = seat if points > 0 else other(seat) if points else None
    return chance_on(sheet.add(winner, abs(points), Ending.KNOCK), seat)


def weight_of(sheet: ScoreSheet) -> float:
    """Return how much winning the current game counts towards winning overall.

    It is 1, except in Hollywood scoring, where three games are scored at once.
    """
    if not sheet.rules.hollywood:
        return 1.0
    standing = standing_at(sheet.rules, *sheet.scores)
    in_game = standing.after(SWING_POINTS) - standing.after(-SWING_POINTS)
    in_series = chance_after(sheet, 0, SWING_POINTS) - chance_after(sheet, 0, -SWING_POINTS)
    return max(in_series, 0.0) / max(in_game, LEAST_SWING)


def chances_in_play(
    sheet: ScoreSheet, seat: Seat, turns: Sequence[tuple[Appraisal | None, float]]
) -> list[float]:
    """Return the seat's winning chance at each position of a hand, up to the knock.

    Each of `turns` holds the coach's appraisal for the player to move (None if that player's cards
    are hidden), and the winning chance that the move gave up.
    """
    level, weight = chance_on(sheet, seat), weight_of(sheet)
    edges: dict[Seat, float] = {}
    chances = []
    for appraisal, cost in turns:
        if appraisal:
            edges[appraisal.view.seat] = appraisal.win_chance - standing_of(appraisal.view).after(0)
        edge = edges.get(seat, 0.0) - edges.get(other(seat), 0.0)
        edge *= BOTH_EDGES if len(edges) > 1 else 1.0
        chances.append(min(max(level + weight * edge, 0.0), 1.0))
        if appraisal:
            edges[appraisal.view.seat] -= cost
    return chances
