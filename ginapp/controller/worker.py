"""A second process for thinking. A busy Python thread would starve the window's painting."""

import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import Executor, Future
from typing import TypeVar

T = TypeVar("T")


def _follow_parent() -> None:
    """Make this worker process exit when the window's process ends, and ignore Ctrl+C."""
    from multiprocessing import parent_process

    def wait() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=wait, daemon=True).start()


def _start() -> Executor:
    # Imported late, so that they don't delay the first window.
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import get_context

    return ProcessPoolExecutor(1, get_context("spawn"), _follow_parent)


class Worker:
    """Runs jobs in a second process, started at the first job and again if it has died."""

    def __init__(self, start: Callable[[], Executor] = _start) -> None:
        self._start = start
        self._executor: Executor | None = None

    def submit(self, job: Callable[[], T]) -> Future[T]:
        if self._executor:
            try:
                return self._executor.submit(job)
            except RuntimeError:  # the process has died
                self.close()
        self._executor = self._start()
        return self._executor.submit(job)

    def close(self) -> None:
        if self._executor:
            self._executor.shutdown(cancel_futures=True)
            self._executor = None
