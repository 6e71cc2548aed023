"""A seeded monkey: no exception, no lost card, no stuck turn."""

import pytest

from ginapp.store.settings import Speed
from tests.support.monkey import Monkey


@pytest.mark.qt_log_ignore("This plugin does not support")  # offscreen, for any pop-up
@pytest.mark.parametrize("speed", [Speed.OFF, Speed.FAST])
@pytest.mark.parametrize("gin", [True, False], ids=["gin", "continental"])
def test_a_monkey_breaks_nothing(open_window, gin, speed):
    monkey = Monkey(open_window(speed=speed), f"{gin} {speed}")
    monkey.sit_down(gin)
    monkey.run(200)
