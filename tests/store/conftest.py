from contextlib import ExitStack, closing

import pytest

from ginapp.store.history import History


@pytest.fixture
def path(tmp_path):
    return tmp_path / "history.sqlite"


@pytest.fixture
def open_history(path):
    with ExitStack() as stack:
        yield lambda at=path: stack.enter_context(closing(History(at)))


@pytest.fixture
def history(open_history):
    return open_history()
