"""The copies of the store that are kept in the home."""

import os
import re
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from pathlib import Path

from quizzer.app.files import replacing, sweep
from quizzer.app.home import Home
from quizzer.model.errors import StoreError
from quizzer.store.fast.database import Database


class Reason(StrEnum):
    """Why a backup was made. It is part of the backup's file name."""

    DAILY = "daily"
    MANUAL = "manual"
    MIGRATION = "before-upgrade"
    REBUILD = "before-rebuild"
    RESTORE = "before-restore"
    DAMAGED = "damaged"  # not a backup, but a damaged store that was set aside


_NAME = re.compile(
    r"(?P<number>\d+)-(?P<date>\d{4}-\d\d-\d\d)-(?P<hour>\d\d)(?P<minute>\d\d)-"
    rf"(?P<reason>{'|'.join(Reason)})(?:\.db|\.zip)?"
)
_NEVER_ROTATED = (Reason.MANUAL, Reason.DAMAGED)


@dataclass(frozen=True, kw_only=True)
class Backup:
    """A backup that is kept in the home."""

    number: int  # orders them, which their dates could not after a clock was wrong
    made: str
    reason: Reason
    path: Path

    @property
    def holds(self) -> str:
        """What it holds, in the user's words."""
        return "everything" if self.path.suffix == ".zip" else "progress"

    @property
    def size(self) -> str:
        """Its size, in the user's words."""
        return f"{max(self.path.stat().st_size / 1e6, 0.1):,.1f} MB"


def backups(home: Home) -> list[Backup]:
    """Return the home's backups, newest first."""
    return [backup for backup in _kept(home) if backup.reason != Reason.DAMAGED]


def next_path(home: Home, reason: Reason, now: datetime, suffix: str = ".db") -> Path:
    """Return the path for a new backup, numbered after all the others."""
    number = max((backup.number for backup in _kept(home)), default=0) + 1
    home.backups.mkdir(parents=True, exist_ok=True)
    return home.backups / f"{number:04}-{now:%Y-%m-%d-%H%M}-{reason}{suffix}"


def back_up(db: Database, home: Home, reason: Reason, now: datetime) -> Path:
    """Copy what is committed, and return the copy's path.

    A damaged store raises an error instead, so that it never pushes a good backup out.
    """
    path = next_path(home, reason, now)
    sweep(home.backups)
    sweep(home.path)
    with snapshot(db, home.backups) as copy, replacing(path) as draft:
        os.replace(copy, draft)
    return path


@contextmanager
def snapshot(db: Database, parent: Path | None = None) -> Iterator[Path]:
    """Yield the path of a temporary, verified copy of the store in one file."""
    with db.copy(parent) as copy:
        copy.verify()
        copy.rows("PRAGMA journal_mode = DELETE")
        copy.close()
        yield copy.path


def rotate(home: Home, kept: int) -> None:
    """Delete all but the newest backups made for each reason, so that restores cannot push the daily ones out."""
    found = _kept(home)
    for reason in set(Reason).difference(_NEVER_ROTATED):
        for backup in [backup for backup in found if backup.reason == reason][kept:]:
            backup.path.unlink(missing_ok=True)


def last_good(home: Home) -> Backup | None:
    """Return the newest undamaged copy of the store, other than those of a state given up for a restore."""
    copies = (backup for backup in backups(home) if backup.path.suffix == ".db" and backup.reason != Reason.RESTORE)
    return next((backup for backup in copies if _is_sound(backup.path)), None)


def remedy(home: Home) -> str:
    """Return advice on what to do about a store that is damaged or missing."""
    backup = last_good(home)
    if not home.store.exists():
        number = f" {backup.number}' goes back to the backup from {backup.made}" if backup else "' lists the backups"
        return f"'quizzer restore{number}. To start again with no progress, run 'quizzer restore --salvage'."
    rescue = "keeps the damaged file, and rescues every answer that can still be read from it."
    if backup:
        return (
            f"The last good backup is from {backup.made}. 'quizzer restore {backup.number}' goes back to it, {rescue}"
        )
    return f"With no archive to restore, 'quizzer restore --salvage' starts a new store, {rescue}"


def _kept(home: Home) -> list[Backup]:
    """Return the backups and the damaged stores that were set aside, newest first."""
    kept = []
    for path in home.backups.glob("*"):
        if name := _NAME.fullmatch(path.name):
            made = f"{name['date']} {name['hour']}:{name['minute']}"
            kept.append(Backup(number=int(name["number"]), made=made, reason=Reason(name["reason"]), path=path))
    return sorted(kept, key=lambda backup: (backup.number, backup.path.name), reverse=True)


def _is_sound(path: Path) -> bool:
    try:
        with closing(Database(path, upgrade=False)) as db:
            db.verify()
            return db.format > 0
    except StoreError:
        return False
