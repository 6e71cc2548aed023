"""A good move that was not the obvious one."""

from collections.abc import Iterable
from typing import NamedTuple

from ginapp.coach.gin.advice import Choice, verdict_on
from ginapp.coach.gin.grades import CLOSE
from ginapp.coach.gin.pricing import Appraisal
from ginapp.engine.gin.melds import best_arrangement
from ginapp.engine.gin.moves import BigGin, Knock, Move
from ginapp.engine.gin.view import View
from ginapp.engine.turns import Discard, Take

_WORTH_PRAISE = 2 * CLOSE


class Find(NamedTuple):
    move: int  # its place in `Hand.moves`
    made: Choice  # the best move there
    plain: Choice  # the obvious move, with what it would have cost and why


def obvious_moves(view: View) -> list[Move]:
    """List a beginner's moves: go out, shed the most deadwood, or take a discard that melds."""
    moves, left = view.legal_moves(), view.discards()
    if not left:
        top = view.table.discards[-1].bit if Take() in moves else 0
        melds = top & sum(best_arrangement(view.held | top, view.table.wrap).melds)
        return [move for move in moves if (move == Take()) == bool(melds)]
    highest = [card for card in left if left[card] == min(left.values())]
    going_out: list[Move] = [move for move in moves if isinstance(move, BigGin)]
    going_out += [move for move in moves if isinstance(move, Knock) and move.card in highest]
    return going_out or [Discard(card) for card in highest]


def best_find(played_best: Iterable[tuple[int, Appraisal]]) -> Find | None:
    """Find the player's cleverest move: the one that beat the obvious move by the most.

    `played_best` holds the positions in which the player made the best move.
    """
    errors = {}
    for index, appraisal in played_best:
        if not appraisal.view.table.showdown:
            plain = min(obvious_moves(appraisal.view), key=appraisal.error, default=appraisal.best)
            errors[appraisal.error(plain), index] = appraisal, plain
    if not errors or max(errors)[0] < _WORTH_PRAISE:
        return None
    (_, index), (appraisal, move) = max(errors), errors[max(errors)]
    obvious, best, _ = verdict_on(appraisal, move)
    return Find(index, best, obvious) if obvious.error >= _WORTH_PRAISE else None
