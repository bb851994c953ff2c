"""Checking the store against its log, and rebuilding its caches."""

from contextlib import closing
from pathlib import Path

from quizzer.app.backup.backups import Reason, back_up, rotate
from quizzer.app.home import Home
from quizzer.app.library import Library
from quizzer.store.audit import Audit, audit, mark_decks_unread
from quizzer.store.fast import log
from quizzer.store.fast.errors import DamagedStoreError
from quizzer.text.amounts import counted

REBUILD_HINT = "'quizzer check --rebuild' makes them again from the log, and loses nothing."


def check(library: Library) -> Audit:
    """Replay the log, and return how the cached schedules and totals differ from the result."""
    found = audit(library.db)
    if found.faults:  # perhaps only because new parameters were being applied when a process was stopped
        log.follow_parameters(library.db)
        return audit(library.db)
    return found


def rebuild(library: Library) -> Path:
    """Make every cache again from the log and the decks, and return the backup that was made first."""
    with library.db.writing():
        backup = back_up(library.db, library.home, Reason.REBUILD, library.now)
        log.replay_all(library.db)
        mark_decks_unread(library.db)
        library.refresh()
    rotate(library.home, library.settings.backups_kept)
    return backup


def blame_the_store() -> str:
    """Return what is wrong with the store, or nothing. This explains an error that no code expected."""
    try:
        if Home.default().store.exists():
            with closing((library := Library()).db):
                if (found := check(library)).faults:
                    return f"{verdict(found)}\n{REBUILD_HINT}"
    except DamagedStoreError as error:
        return str(error)
    except Exception:  # the first error is the one to show
        pass
    return ""


def verdict(found: Audit) -> str:
    """Return the result of a check as a sentence."""
    replayed = f"{counted(found.entries, 'log entry', 'log entries')} for {counted(found.items, 'item')}"
    if not found.faults:
        return f"The store is sound. Replaying {replayed} gives the cached schedules and totals."
    wrong = ", ".join(counted(count, thing) for thing, count in found.faults.items())
    return f"The log is whole, but replaying {replayed} disagrees with the caches: {wrong}."
