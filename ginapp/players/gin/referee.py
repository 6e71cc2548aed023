"""A small network that values the actor's shortlisted moves from exact counts."""

from typing import NamedTuple

import numpy as np

from ginapp.players.gin.network import Floats

LOGIT_WORTH = 0.0055  # the stakes that a move loses, on average, for each logit below the best
VERDICT_SCALE = 0.1
HIDDEN = 64


class Referee(NamedTuple):
    """It corrects the actor: with a `verdict` of zeros it would always agree."""

    hidden: tuple[Floats, Floats]  # weight and bias
    verdict: tuple[Floats, Floats]

    def values(self, clues: Floats, logits: Floats) -> Floats:
        """In stakes. Only the differences between the moves of one position mean anything."""
        sums = clues @ self.hidden[0] + self.hidden[1]
        activations = sums * (1 + np.tanh(sums / 2)) / 2  # SiLU, in a form that can't overflow
        verdicts = (activations @ self.verdict[0] + self.verdict[1])[:, 0]
        values: Floats = LOGIT_WORTH * logits + VERDICT_SCALE * verdicts
        return values
