"""What happens before and after a learner studies: syncing, backing up and preparing the next day."""

import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from functools import cache, partial

from quizzer.app.library import Library
from quizzer.model.errors import QuizzerError, StoreError
from quizzer.store.fast import local_state, log
from quizzer.store.fast.write_lock import attempt

Notify = Callable[[str], None]
Busy = Callable[[str], AbstractContextManager[object]]

_PATIENCE_AT_THE_END = 2.0  # seconds


@contextmanager
def studying(notify: Notify, busy: Busy = nullcontext) -> Iterator[Library]:
    """Open the library for a command that asks questions. Sync before it, and sync and back up after it.

    `busy` is entered, with a label, around work that can take seconds.
    """
    notify = cache(notify)  # each notice is given once
    with Library() as library:
        library.db.require_writable()
        sync_if_enabled(library, notify, busy)
        try:
            yield library
        finally:
            if not isinstance(sys.exception(), StoreError):  # syncing and backing up would fail in the same way
                _finish(library, notify, busy)
        # This can take seconds, which a process that is being stopped may not have.
        attempt(partial(_prepare_tomorrow, library, notify))


def _finish(library: Library, notify: Notify, busy: Busy) -> None:
    """Sync and back up, unless that would keep a learner who has quit waiting behind a long import."""

    def sync_and_back_up() -> None:
        sync_if_enabled(library, notify, busy)
        back_up_daily(library, notify, busy)

    if not attempt(sync_and_back_up, _PATIENCE_AT_THE_END):
        notify("Another quizzer is saving, so any sync or daily backup is left for the next session.")


def sync_if_enabled(library: Library, notify: Notify, busy: Busy = nullcontext) -> None:
    """Sync, if a folder is set. A failure becomes a notice, and never stops the studying."""
    if library.sync_folder is None:
        return
    from quizzer.app.sync.shared_folder import sync

    with _as_notice("Not synced", notify):
        with busy("Syncing"):
            synced = sync(library)
        for notice in synced.notices:
            notify(notice)


def back_up_daily(library: Library, notify: Notify, busy: Busy = nullcontext) -> None:
    """Make the day's backup, unless it has been made or nothing has been logged since the last."""
    with _as_notice("Not backed up", notify), busy("Backing up"):
        state = local_state.read_state(library.db)
        last_entry = log.last_id(library.db)
        if state.backup_day != library.today and state.backup_entry != last_entry:
            from quizzer.app.backup.backups import Reason, back_up, rotate

            back_up(library.db, library.home, Reason.DAILY, library.now)
            local_state.update_state(library.db, backup_day=library.today, backup_entry=last_entry)
            rotate(library.home, library.settings.backups_kept)


def _prepare_tomorrow(library: Library, notify: Notify) -> None:
    from quizzer.app.study.refit import fit_if_due
    from quizzer.app.study.today import plan_tomorrow

    with _as_notice("Not prepared for tomorrow", notify):
        log.follow_parameters(library.db)  # in case the process was killed while doing this last time
        fit_if_due(library, notify)
        plan_tomorrow(library)


@contextmanager
def _as_notice(what: str, notify: Notify) -> Iterator[None]:
    try:
        yield
    except (QuizzerError, OSError) as error:
        notify(f"{what}: {error}")
