import pytest

from ginapp.coach.gin.trained import is_rough
from ginapp.engine.gin.rules import PRESETS, Rules


def test_of_the_presets_only_those_with_three_games_are_rough():
    assert {name for name in PRESETS if is_rough(PRESETS[name])} == {"hollywood", "tedesco"}


@pytest.mark.parametrize(
    "option",
    [{"gin_bonus": 100}, {"undercut_bonus": 26}, {"target": 500}, {"big_gin_bonus": 60}],
)
def test_rules_beyond_the_training_are_rough(option):
    assert is_rough(Rules(**option))
