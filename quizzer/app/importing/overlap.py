"""Running Python on one thread while SQLite, which needs no interpreter lock, works on another."""

import sys
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import TypeVar

Result = TypeVar("Result")

_SWITCH_SECONDS = 0.0001  # with Python's 5 ms, SQLite would wait for the lock longer than a statement takes


@contextmanager
def worked_ahead(jobs: Iterable[Callable[[], Result]]) -> Iterator[Iterator[Result]]:
    """Give the jobs' results in order. Each job runs on another thread while the caller uses the one before."""

    def results() -> Iterator[Result]:
        previous = None
        for job in jobs:
            started = worker.submit(job)
            if previous:
                yield previous.result()
            previous = started
        if previous:
            yield previous.result()

    usual = sys.getswitchinterval()
    sys.setswitchinterval(_SWITCH_SECONDS)
    try:
        with ThreadPoolExecutor(max_workers=1) as worker:
            yield results()
    finally:
        sys.setswitchinterval(usual)
