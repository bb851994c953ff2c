"""Going back to a backup, keeping all that it replaces."""

import os
import shutil
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from quizzer.app import staging
from quizzer.app.backup.archives import Unpacked, unpack, write_archive
from quizzer.app.backup.backups import Reason, back_up, backups, next_path, rotate
from quizzer.app.backup.restore_plan import RestorePlan, plan_restore
from quizzer.app.config import read_settings
from quizzer.app.files import write_whole
from quizzer.app.gc_control import gc_paused
from quizzer.app.home import Home, bundled_decks, typed_path
from quizzer.app.indexing.item_assignment import receive
from quizzer.app.opening import open_store
from quizzer.model.errors import QuizzerError, StoreError
from quizzer.model.progress import new_entry
from quizzer.scheduling.days import StudyCalendar
from quizzer.store.fast import local_state, log, rescue
from quizzer.store.fast.database import Database
from quizzer.store.fast.decks import stored_decks
from quizzer.store.fast.errors import DamagedStoreError, require_sqlite
from quizzer.text.amounts import counted

_REMARKS_SHOWN = 20
_SIDE_FILES = ("-wal", "-shm")
_SQLITE, _ZIP = b"SQLite format 3\0", b"PK"


def find_backup(home: Home, name: str) -> Path:
    """Return the path of a backup, given its number in the list, its name there, or its path."""
    numbered = [each.path for each in backups(home) if name.lstrip("0") == str(each.number)]
    if len(numbered) > 1:  # made at one moment, by two processes
        raise QuizzerError(f"{' and '.join(path.name for path in numbered)} share that number. Give one's name.")
    for path in (*numbered, typed_path(name), home.backups / name):
        if os.path.isfile(path):
            return path
    raise QuizzerError(f"There is no backup or file called '{name}'. 'quizzer restore' lists the backups.")


def restore(home: Home, source: Path | None, clock: Callable[[], float]) -> list[str]:
    """Go back to a backup, and return an account of what was done. With none, start a damaged store afresh."""
    require_sqlite()
    home.path.mkdir(parents=True, exist_ok=True)
    if not os.access(home.path, os.W_OK):
        raise QuizzerError(f"{home.path} cannot be written to. Make it writable, or set QUIZZER_HOME to one that is.")
    with TemporaryDirectory(".part", ".quizzer-", home.path) as folder, gc_paused():
        backup = _unpacked(source, home, Path(folder))
        try:
            db = open_store(home, clock)
        except DamagedStoreError:
            return _replace_damaged(home, backup, clock)
        try:
            with closing(db):
                db.verify(thorough=True)
                if source is None:
                    raise QuizzerError("The store is not damaged, so there is nothing to salvage.")
                is_undo = source.stem.endswith(Reason.RESTORE)
                return _replace_sound(db, home, backup, datetime.fromtimestamp(clock()), is_undo=is_undo)
        except DamagedStoreError:
            return _replace_damaged(home, backup, clock)


def _unpacked(source: Path | None, home: Home, folder: Path) -> Unpacked:
    """Unpack a backup into a folder. Its store, if it has one, is verified and brought to the latest format."""
    found = Unpacked(store=folder / "progress.db")
    if source is None:
        return found
    with source.open("rb") as file:
        start = file.read(len(_SQLITE))
    if start.startswith(_ZIP):
        found = unpack(source, home, folder)
    elif start == _SQLITE:
        _copy_store(source, found.store)
    else:
        raise QuizzerError(f"{source} is not a quizzer backup, or is damaged. Nothing was changed.")
    try:
        if found.store.exists():
            with closing(Database(found.store)) as db:
                db.verify(thorough=True)
                local_state.save_staged_files(db, [])  # those files were for another time
    except DamagedStoreError as error:
        raise QuizzerError(f"{source} cannot be restored: {error.fault}. Nothing was changed.") from error
    except StoreError as error:
        raise QuizzerError(str(error).replace(str(found.store), str(source))) from error
    return found


def _replace_sound(db: Database, home: Home, backup: Unpacked, now: datetime, *, is_undo: bool) -> list[str]:
    """Restore in one transaction, so that no answer can fall between the copy that is kept and the restore.

    The library keeps the paths that it has gained since the backup, unless this takes an earlier restore back.
    """
    has_store = backup.store.exists()
    with rescue.attached(db, backup.store), _delivering(db, home):
        sources = [] if is_undo and has_store else local_state.sources(db)
        plan = plan_restore(home, backup, sources)
        if plan.changes_files:
            kept = next_path(home, Reason.RESTORE, now, ".zip")
            write_archive(kept, home, db, absent=_added(plan))
        else:
            kept = back_up(db, home, Reason.RESTORE, now)
        stage, folder = staging.Stage(db, home), local_state.sync_folder(db)
        if has_store:
            rescue.take_contents(db)
        copied = _copied_since(db, home, plan)
        local_state.save_sources(db, [*(at for at in local_state.sources(db) if at not in copied), *sources])
        local_state.update_state(db, sync_folder=folder)
        for target, unpacked in plan.writes.items():
            stage.add(target, unpacked.read_bytes())
        for path in plan.removals:
            stage.remove(path)
        stage.seal()
    _remove_emptied_folders(plan, home)
    with suppress(QuizzerError):  # settings that cannot be read have their message at the next launch
        rotate(home, read_settings(home.config).backups_kept)
    account = [*_restored(rescue.answers_in(db), plan), f"What it replaced is kept in {kept}."]
    if folder:
        account.append("The next sync will bring back any later answers that were synced.")
    return account


def _copied_since(db: Database, home: Home, plan: RestorePlan) -> set[str]:
    """Return the locations of the bundled decks that have given way to the user's own copies since `db` was saved.

    Such a copy stays, so its original must not return beside it and take the progress.
    """
    known = {deck.location for deck in stored_decks(db) if deck.stamp}
    copied = set()
    for location in map(home.location, bundled_decks().values()):
        own_copy = home.decks / location.removeprefix("bundled:")
        if own_copy.is_file() and own_copy not in plan.removals and home.location(own_copy) not in known:
            copied.add(location)
    return copied


def _replace_damaged(home: Home, backup: Unpacked, clock: Callable[[], float]) -> list[str]:
    """Restore over a damaged store, which stays in place until its successor is complete."""
    kept = next_path(home, Reason.DAMAGED, datetime.fromtimestamp(clock()), "")
    with closing(Database(backup.store)) as db:
        answers = rescue.answers_in(db)
        rescued = _salvage(home, db, clock) if home.store.exists() else None
        plan = plan_restore(home, backup, local_state.sources(db))
    account = _restored(answers, plan)
    if rescued is not None:
        account.append(f"Rescued {counted(rescued, 'more answer')} from the damaged store.")
    if plan.changes_files or any(os.path.exists(f"{home.store}{suffix}") for suffix in ("", "-wal")):
        kept.mkdir()
        _copy_store(home.store, kept / home.store.name)
        account.append(f"What it replaced is kept in {kept}.")
    if plan.changes_files:
        write_archive(kept / "decks-and-settings.zip", home, None, absent=_added(plan))
    for target, unpacked in plan.writes.items():
        write_whole(target, unpacked.read_bytes())
    for path in plan.removals:
        path.unlink()
    _remove_emptied_folders(plan, home)
    for suffix in _SIDE_FILES:
        Path(f"{home.store}{suffix}").unlink(missing_ok=True)
    os.replace(backup.store, home.store)
    return account


def _salvage(home: Home, db: Database, clock: Callable[[], float]) -> int:
    """Add to `db` what can be read of the damaged store, and return how many answers that gained.

    It reads a copy, since even reading the original could fold its journal into it.
    """
    before, copy = rescue.answers_in(db), db.path.with_name("damaged.db")
    _copy_store(home.store, copy)
    salvaged = rescue.salvage(copy, db)
    with db.writing():
        receive(db, salvaged.entries, lambda key, action: new_entry(key, action, clock(), StudyCalendar().day(clock())))
        local_state.save_sources(db, salvaged.sources or local_state.sources(db))
        local_state.update_state(db, sync_folder=salvaged.sync_folder or local_state.sync_folder(db))
    log.follow_parameters(db)
    return rescue.answers_in(db) - before


def _restored(answers: int, plan: RestorePlan) -> list[str]:
    """Return the lines that tell what was restored."""
    files = f" and {counted(len(plan.writes), 'file')}" if plan.writes else ""
    lines = [f"Restored {counted(answers, 'answer')}{files}.", *plan.remarks[:_REMARKS_SHOWN]]
    if len(plan.remarks) > _REMARKS_SHOWN:
        lines.append(f"{counted(len(plan.remarks) - _REMARKS_SHOWN, 'more line')} like these are not shown.")
    return lines


def _added(plan: RestorePlan) -> list[Path]:
    return [path for path in plan.writes if not path.exists()]


def _remove_emptied_folders(plan: RestorePlan, home: Home) -> None:
    for path in plan.removals:
        with suppress(OSError):  # the first folder that still holds something ends the climb
            for folder in path.parents:
                if home.decks not in folder.parents:
                    break
                folder.rmdir()


def _copy_store(source: Path, target: Path) -> None:
    for suffix in ("", "-wal"):
        if os.path.exists(f"{source}{suffix}"):
            shutil.copyfile(f"{source}{suffix}", f"{target}{suffix}")


@contextmanager
def _delivering(db: Database, home: Home) -> Iterator[None]:
    try:
        with db.writing():
            yield
    finally:
        staging.clear(db, home)
