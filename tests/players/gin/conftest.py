from random import Random

import pytest

from ginapp.engine.gin.rules import PRESETS
from ginapp.engine.gin.table import Phase
from tests.support.positions import random_game, random_rules


@pytest.fixture(scope="session")
def hands():
    """Positions with a move to make, from every preset and from random rules, many near a knock."""
    dice, found = Random(1), []
    for seed, rules in enumerate([*PRESETS.values(), *(random_rules(dice) for _ in range(8))]):
        states = [game.hand for game in random_game(seed, rules)]
        playing = [hand for hand in states if hand.table.phase not in (Phase.LAY_OFF, Phase.OVER)]
        late = [hand for hand in playing if len(hand.view(hand.table.turn).legal_moves()) > 11]
        found += playing[:3] + dice.sample(playing, 10) + late[:3]
    return found


@pytest.fixture(scope="session")
def views(hands):
    return [hand.view(hand.table.turn) for hand in hands]
