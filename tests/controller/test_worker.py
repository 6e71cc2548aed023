import os
from concurrent.futures import BrokenExecutor
from contextlib import closing
from functools import partial

import pytest

from ginapp.controller.gin.computers import choose_move
from ginapp.controller.worker import Worker
from ginapp.engine.turns import Take
from tests.support.positions import stacked


def test_the_worker_thinks_in_another_process_and_comes_back_from_a_crash():
    view = stacked("7C 8C 9C JD QD KD 4C 4D 5H KH", "5C 6C 2H 3H 9H QH 2S 6S 8S KS", "4S").view(0)
    with closing(Worker()) as worker:
        assert worker.submit(os.getpid).result() != os.getpid()
        with pytest.raises(BrokenExecutor):
            worker.submit(partial(os._exit, 1)).result()
        assert worker.submit(partial(choose_move, "baseline", 0, view)).result() == Take()
