"""The actor's reading of a position, and the referee's second look at the moves it likes best."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from ginapp.engine.cards import PACK, Mask
from ginapp.engine.gin.table import Phase
from ginapp.engine.gin.view import View
from ginapp.engine.turns import Take
from ginapp.players.gin.actions import CLOSE, FIRST_DISCARD, FIRST_KNOCK, REFUSE, SHORTLIST, TAKE
from ginapp.players.gin.clues import Candidates, Positions, clues
from ginapp.players.gin.inputs import PLACE, Inputs, encode
from ginapp.players.gin.network import Floats, Network, preferences
from ginapp.players.gin.outlook import Outlook, outlook
from ginapp.players.gin.weights import Weights


class Reading(NamedTuple):
    view: View
    inputs: Inputs
    logits: dict[int, float]  # by action, best first and counted from it; gin is never declined
    holds: Floats
    worth: float


def _actions(view: View) -> list[int]:
    table = view.table
    if table.phase is not Phase.DISCARD:
        return [REFUSE, TAKE] if table.may_take else [REFUSE]
    left = view.discards()
    discards = [FIRST_DISCARD + PLACE[card] for card in left if left[card]]
    return discards + [
        FIRST_KNOCK + PLACE[card] for card in left if left[card] <= table.knock_limit
    ]


def read(actor: Network, views: Sequence[View]) -> list[Reading]:
    inputs = [encode(view) for view in views]
    readings = []
    for view, each, logits, holds, worth in zip(
        views, inputs, *preferences(actor, inputs), strict=True
    ):
        ranked = sorted(_actions(view), key=lambda action: -logits[action])
        below = (logits[ranked] - logits[ranked[0]]).tolist()
        readings.append(
            Reading(view, each, dict(zip(ranked, below, strict=True)), holds, float(worth))
        )
    return readings


def _follow(actor: Network, reading: Reading, action: int) -> tuple[int, float, Mask]:
    """The turn's last action, the worth of the position it is made in, and the cards kept."""
    view = reading.view
    if action == REFUSE:
        return action, reading.worth, view.held
    if action == TAKE:
        held = view.held | view.table.discards[-1].bit
        [taken] = read(actor, [replace(view, table=view.table.after(Take()), held=held)])
        return _follow(actor, taken, next(iter(taken.logits)))
    return action, reading.worth, view.held ^ PACK[(action - FIRST_DISCARD) % len(PACK)].bit


def shortlist_clues(actor: Network, reading: Reading, actions: Sequence[int]) -> Floats:
    view, table = reading.view, reading.view.table
    last, worth, kept = zip(*(_follow(actor, reading, action) for action in actions), strict=True)
    unseen = view.unseen
    outlooks = zip(*(outlook(hand, unseen, table.wrap) for hand in kept), strict=True)
    position = Positions(
        reading.inputs.planes[None],
        reading.inputs.facts[None],
        reading.holds[None],
        np.array([reading.worth], np.float32),
        np.array([table.rules.tie_undercuts]),
    )
    moves = Candidates(
        np.zeros(len(actions), np.int64),
        np.array(actions),
        np.array([reading.logits[action] for action in actions], np.float32),
        np.array(last),
        np.array(worth, np.float32),
        Outlook(*map(np.array, outlooks)),
    )
    return clues(position, moves, table.wrap)


def second_look(weights: Weights, reading: Reading) -> dict[int, float]:
    """Each shortlisted action, with what it gains in stakes on the actor's own choice."""
    actions = [action for action, logit in reading.logits.items() if logit > -CLOSE][:SHORTLIST]
    if len(actions) == 1:
        return {actions[0]: 0.0}
    logits = np.array([reading.logits[action] for action in actions], np.float32)
    values = weights.referee.values(shortlist_clues(weights.actor, reading, actions), logits)
    return dict(zip(actions, (values - values[0]).tolist(), strict=True))
