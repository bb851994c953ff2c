"""Long jobs: how they tell of their progress, and how they run beside a screen."""

import time
from collections.abc import Callable
from typing import TypeVar

from quizzer.app.gc_control import gc_paused
from quizzer.app.library import Library
from quizzer.store.fast.write_lock import WAITING_MESSAGE

Result = TypeVar("Result")
ProgressCallback = Callable[[str, float | None], None]
"""Is told the stage that a job has reached, and the share that is done if that is known. It may raise, to stop it."""

_POLL_SECONDS = 0.1


def ignore_progress(stage: str, done: float | None) -> None:
    """Take a report of progress that nobody is watching."""


def with_own_library(
    library: Library, job: Callable[[Library, ProgressCallback], Result]
) -> Callable[[ProgressCallback], Result]:
    """Return a job that can run on another thread, since it opens the library again for itself.

    If another process is writing, it waits first, and keeps reporting so that the wait can be stopped.
    """

    def run(report: ProgressCallback) -> Result:
        with library.for_thread() as own, gc_paused():
            while not own.db.is_free():
                report(WAITING_MESSAGE, None)
                time.sleep(_POLL_SECONDS)
            return job(own, report)

    return run
