"""What happens around a sitting, out of the way of the answers."""

import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from functools import cache, partial

from quizzer.app.library import Library
from quizzer.model.errors import QuizzerError, StoreError
from quizzer.store.fast import local_state, log
from quizzer.store.fast.database import attempt

Notify = Callable[[str], None]
Busy = Callable[[str], AbstractContextManager[object]]

_PATIENCE_AT_THE_END = 2.0  # seconds


@contextmanager
def studying(notify: Notify, busy: Busy = nullcontext) -> Iterator[Library]:
    """The library, for a command in which the learner answers questions. Syncs before, and syncs and backs up after.

    `busy` is entered, with a label, around work that can take seconds.
    """
    library, notify = Library(), cache(notify)  # each notice once
    try:
        library.db.require_writable()
        sync_if_enabled(library, notify, busy)
        try:
            yield library
        finally:
            if not isinstance(sys.exception(), StoreError):  # which would only be told twice more
                _finish(library, notify, busy)
        # This can take seconds, which a process that is being stopped may not have.
        attempt(partial(_prepare_tomorrow, library, notify))
    finally:
        library.db.close()


def _finish(library: Library, notify: Notify, busy: Busy) -> None:
    """Sync and back up, unless that would keep a learner who has quit waiting behind a long import."""

    def sync_and_back_up() -> None:
        sync_if_enabled(library, notify, busy)
        back_up_daily(library, notify, busy)

    if not attempt(sync_and_back_up, _PATIENCE_AT_THE_END):
        notify("Another quizzer is saving, so any sync or daily backup is left for the next session.")


def sync_if_enabled(library: Library, notify: Notify, busy: Busy = nullcontext) -> None:
    """Syncs, if a folder is set. No failure of it stops the studying."""
    if library.sync_folder is None:
        return
    from quizzer.app.sync.shared_folder import sync

    with _as_notice("Not synced", notify):
        with busy("Syncing"):
            synced = sync(library)
        for notice in synced.notices:
            notify(notice)


def back_up_daily(library: Library, notify: Notify, busy: Busy = nullcontext) -> None:
    """After the first sitting of a study day in which the log has grown."""
    with _as_notice("Not backed up", notify), busy("Backing up"):
        state, last_entry = local_state.read_state(library.db), log.last_id(library.db)
        if state.backup_day != library.today and state.backup_entry != last_entry:
            from quizzer.app.backup.backups import Reason, back_up, rotate

            back_up(library.db, library.home, Reason.DAILY, library.now)
            local_state.update_state(library.db, backup_day=library.today, backup_entry=last_entry)
            rotate(library.home, library.settings.backups_kept)


def _prepare_tomorrow(library: Library, notify: Notify) -> None:
    from quizzer.app.study.refit import fit_if_due
    from quizzer.app.study.today import plan_tomorrow

    with _as_notice("Not prepared for tomorrow", notify):
        log.follow_parameters(library.db)  # in case a kill cut that short
        fit_if_due(library, notify)
        plan_tomorrow(library)


@contextmanager
def _as_notice(what: str, notify: Notify) -> Iterator[None]:
    try:
        yield
    except (QuizzerError, OSError) as error:
        notify(f"{what}: {error}")
