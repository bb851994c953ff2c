"""Opening a home's store."""

import os
from collections.abc import Callable
from datetime import datetime
from functools import partial

from quizzer.app.home import Home
from quizzer.store.fast.database import Database
from quizzer.store.fast.errors import MISSING, DamagedStoreError, require_sqlite


def open_store(home: Home, clock: Callable[[], float]) -> Database:
    """Open a home's store. Make it if there is none, and back up one of an older format before upgrading it."""
    require_sqlite()
    size = os.path.getsize(home.store) if os.path.exists(home.store) else None
    if (size or 0) <= 1 and _has_backups(home):  # a new store's backups would push out those of the lost one
        raise DamagedStoreError(home.store, MISSING if size is None else "it is empty", _remedy(home))
    db = Database(home.store, upgrade=False, remedy=partial(_remedy, home))
    try:
        if db.is_behind():
            _upgrade(db, home, datetime.fromtimestamp(clock()))
    except BaseException:
        db.close()
        raise
    return db


def _upgrade(db: Database, home: Home, now: datetime) -> None:
    if not db.format:
        db.upgrade()
        return
    from quizzer.app.backup.backups import Reason, back_up

    with db.writing():
        if db.is_behind():  # another process may have got there first
            back_up(db, home, Reason.MIGRATION, now)
            db.upgrade()


def _has_backups(home: Home) -> bool:
    from quizzer.app.backup.backups import backups

    return bool(backups(home))


def _remedy(home: Home) -> str:
    from quizzer.app.backup.backups import remedy

    return remedy(home)
