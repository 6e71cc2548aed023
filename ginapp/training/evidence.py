"""Trials as the referee learns from them: the clues to each move, and how it turned out."""

import numpy as np

from ginapp.engine.cards import PACK
from ginapp.players.gin.actions import FIRST_DISCARD, SHORTLIST, TAKE
from ginapp.players.gin.clues import CLUES, Candidates, Positions, clues
from ginapp.players.gin.equity import Chances
from ginapp.players.gin.inputs import Plane
from ginapp.players.gin.network import Floats
from ginapp.training.outlook import outlooks
from ginapp.training.room import Rows, look, play_all
from ginapp.training.table import CARDS, NONE
from ginapp.training.trials import Frozen

_BITS = np.array([card.bit for card in PACK])
_CHUNK = 128  # the threats of this many positions fit the cache


def clues_to(trials: Rows, frozen: Frozen, equity: Chances) -> Floats:
    """By trial, then by place on the shortlist; zeros where that is short."""
    found = np.zeros((len(trials), SHORTLIST, CLUES), np.float32)
    for wrap in (False, True):
        alike = np.flatnonzero(trials["table"]["rules"]["wrap"] == wrap)
        for start in range(0, len(alike), _CHUNK):
            chunk = alike[start : start + _CHUNK]
            positions, moves = _shortlists(trials[chunk], frozen, equity, wrap)
            rows, places = np.nonzero(trials["actions"][chunk] != NONE)
            found[chunk[rows], places] = clues(positions, moves, wrap)
    return found


def _shortlists(
    trials: Rows, frozen: Frozen, equity: Chances, wrap: bool
) -> tuple[Positions, Candidates]:
    tables = trials["table"].copy()
    planes, facts, _ = look(tables)
    holds, ties = trials["holds"].astype(np.float32), tables["rules"]["tie_undercuts"]
    rows, places = np.nonzero(trials["actions"] != NONE)
    actions = trials["actions"][rows, places].astype(np.int64)
    last, worth = actions.copy(), trials["worth"][rows]
    held = tables["held"][rows, tables["turn"][rows]]
    if (takes := actions == TAKE).any():
        taken = tables[rows[takes]]
        held[takes] |= 1 << taken["top"].astype(np.int64)
        play_all(taken, actions[takes], equity)
        logits, _, worth[takes] = frozen.policy(look(taken))
        last[takes] = logits.argmax(1)
    kept = held ^ _BITS[(last - FIRST_DISCARD) % CARDS] * (last >= FIRST_DISCARD)
    outlook = outlooks(kept, planes[rows, Plane.UNSEEN], wrap)
    moves = Candidates(rows, actions, trials["logits"][rows, places], last, worth, outlook)
    return Positions(planes, facts, holds, trials["worth"], ties), moves
