"""Counts how hands score under each style of rules, which is all that match equity needs."""

import numpy as np

from ginapp.engine.gin.rules import PRESETS
from ginapp.players.gin.equity import MOST_POINTS, Style, style_of
from ginapp.training.model import first_choices
from ginapp.training.stage import Stage

_TYPICAL = [PRESETS[name] for name in ("classic", "challenge", "oklahoma", "straight", "tedesco")]
_PRIOR_HANDS = 100  # the old figures count as this many hands, so that no score is impossible
_SETTLING_MOVES = 60  # the first hands to end are the short ones


class Scores(Stage):
    """The training stage that measures how many points a won hand scores.

    The network plays itself under each family of rules, and every won hand is counted.
    """

    unit = "hands"

    def prepare(self) -> None:
        assert {style_of(rules) for rules in _TYPICAL} == set(Style)
        self._room = self.new_room(_TYPICAL)
        self._counts = self.pupil.hand_scores * (_PRIOR_HANDS + self.done / len(Style))
        self._moves = 0

    def step(self) -> None:
        styles = self._room.styles.cpu().numpy()
        actions = first_choices(self.pupil.networks.player, self._room.look())
        points = self._room.step(actions).results.points.abs().cpu().numpy()
        self._moves += 1
        if self._moves > _SETTLING_MOVES:
            np.add.at(self._counts, (styles, points.clip(max=MOST_POINTS)), points > 0)
            self.pupil.hand_scores = self._counts / self._counts.sum(1, keepdims=True)
            self.done += int(np.count_nonzero(points))
