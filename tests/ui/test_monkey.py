"""A seeded monkey: no exception, no lost card, no stuck turn."""

import pytest

from ginapp.store.settings import Speed
from tests.support.monkey import Monkey


@pytest.mark.qt_log_ignore("This plugin does not support")  # offscreen, for any pop-up
@pytest.mark.parametrize(("seed", "speed"), [(0, Speed.OFF), (1, Speed.FAST)])
def test_a_monkey_breaks_nothing(open_window, seed, speed):
    Monkey(open_window(seed=seed, speed=speed, target=25), seed).run(300)
