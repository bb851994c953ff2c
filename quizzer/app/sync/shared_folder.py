"""Keeping computers in step through a folder that they share.

A computer only ever adds files there, each in a subfolder of its own and never changed afterwards. It reads every file
that it has not read, then writes every entry that no file holds, so a folder that loses files fills up again.
"""

import os
import platform
from dataclasses import dataclass, field
from pathlib import Path

from quizzer.app.files import sweep, write_whole
from quizzer.app.gc_control import gc_paused
from quizzer.app.home import SYNC_SUBFOLDER, typed_path
from quizzer.app.jobs import ProgressCallback, ignore_progress
from quizzer.app.library import Library
from quizzer.app.sync.sync_files import ENTRIES_TO_A_FILE, SUFFIX, UnreadableError, file_of, read_entries
from quizzer.model.cards import fingerprint
from quizzer.model.errors import QuizzerError
from quizzer.store.fast import log, sync_state
from quizzer.store.fast.sync_state import SharedFile
from quizzer.text.amounts import counted

_NOTICES_SHOWN = 3


@dataclass(kw_only=True)
class Synced:
    """The outcome of one sync."""

    folder: Path
    reached: bool = True
    received: int = 0
    sent: int = 0
    notices: list[str] = field(default_factory=list)  # what went wrong, or may
    account: list[str] = field(default_factory=list)  # what was done, if the user asked for the sync


def share_through(library: Library, folder: Path) -> list[str]:
    """Make this the sync folder, and return any warnings."""
    folder = Path(os.path.abspath(typed_path(folder)))
    folder = folder.parent if folder.name == SYNC_SUBFOLDER else folder
    if folder == library.sync_folder and not folder.exists():
        return []  # it may be on a disk that is not plugged in
    nearest = folder if folder.exists() else folder.parent
    if not nearest.is_dir():
        raise QuizzerError(f"{nearest} is not a folder.")
    (folder / SYNC_SUBFOLDER).mkdir(parents=True, exist_ok=True)
    library.sync_folder = folder
    if library.home.path.is_relative_to(folder.resolve()):
        return [f"{library.home.store} is inside that folder. Keep it from being shared: copying it in use damages it."]
    return []


def sync(library: Library, report: ProgressCallback = ignore_progress, *, refresh: bool = False) -> Synced:
    """Receive, then send. With `refresh`, edits to decks are followed in between."""
    if (folder := library.sync_folder) is None:
        raise QuizzerError("No sync folder is set. Give one that your computers share: quizzer sync FOLDER")
    synced = Synced(folder=folder)
    if not os.path.isdir(folder / SYNC_SUBFOLDER):
        remedy = f"If it is gone for good, make it and run: quizzer sync {folder}"
        return Synced(
            folder=folder, reached=False, notices=[f"Not synced: {folder / SYNC_SUBFOLDER} is missing. {remedy}"]
        )
    try:
        with gc_paused():
            _receive(library, synced, report)
            if refresh:
                library.refresh()
            _send(library, synced, report)
    except OSError as error:
        synced.reached = False
        synced.notices.append(f"Not synced: {folder}: {error.strerror}. Progress is safe on this computer.")
    log.follow_parameters(library.db)
    return synced


def sync_now(library: Library, folder: Path | None, report: ProgressCallback) -> Synced:
    """Sync because the user asked to, through a new folder if one is given."""
    warnings = share_through(library, folder) if folder else []
    synced = sync(library, report, refresh=True)
    synced.notices = warnings + synced.notices
    synced.account = _account(library, synced)
    return synced


def _account(library: Library, synced: Synced) -> list[str]:
    if not synced.reached:
        return []
    account = [f"Synced with {synced.folder}: {counted(synced.received, 'change')} received, {synced.sent:,} sent."]
    if synced.received and (waiting := sync_state.items_without_cards(library.db)):
        account.append(f"Progress on {counted(waiting, 'item')} has no deck here yet. 'quizzer study DECK' adds one.")
    return account


def _receive(library: Library, synced: Synced, report: ProgressCallback) -> None:
    root, db = synced.folder / SYNC_SUBFOLDER, library.db
    known = sync_state.shared_files(db)  # before the listing, which then has any file that another terminal remembered
    sizes = _sizes(root)
    if lost := known.keys() - sizes.keys():
        sync_state.forget(db, lost)
    unread = sorted(
        (name for name in sizes if name not in known or known[name].size != sizes[name]), key=_sort_key_by_age
    )
    notices = []
    for number, name in enumerate(unread):
        report("Receiving", number / len(unread))
        try:
            synced.received += _receive_file(library, root, name, sizes[name], known.get(name))
        except (UnreadableError, OSError) as error:
            notices.append(f"{root / name}: {error.strerror}" if isinstance(error, OSError) else str(error))
            if name in known:
                sync_state.forget(db, [name])
    synced.notices += notices[:_NOTICES_SHOWN]
    if more := notices[_NOTICES_SHOWN:]:
        synced.notices.append(f"{counted(len(more), 'more file')} could not be read.")


def _receive_file(library: Library, root: Path, name: str, size: int, known: SharedFile | None) -> int:
    """Add one file's entries to the log, and return how many were new."""
    from quizzer.app.indexing.item_assignment import receive

    entries = read_entries(root / name)
    with library.db.writing():
        added = receive(library.db, entries, library.entry)
        file = known._replace(size=size) if known else SharedFile(name, size, added.start, added.stop - 1)
        sync_state.remember(library.db, file)
    return len(added)


def _send(library: Library, synced: Synced, report: ProgressCallback) -> None:
    root, own = synced.folder / SYNC_SUBFOLDER, _own_subfolder(library)
    ranges = list(sync_state.unshared(library.db, ENTRIES_TO_A_FILE))
    for number, (first, last) in enumerate(ranges):
        report("Sending", number / len(ranges))
        if rows := log.arrived_between(library.db, first, last):
            name, content = file_of(rows)
            write_whole(root / own / name, content)
            sync_state.remember(library.db, SharedFile(f"{own}/{name}", len(content), first, last))
            synced.sent += len(rows)
    if ranges:
        sweep(root / own)


def _own_subfolder(library: Library) -> str:
    """Return the name of this computer's subfolder. It is not stored, so a copy of a home does not inherit it."""
    return f"{fingerprint(f'{platform.node()} {library.home.path}') & 0xFFFFFFFF:08x}"


def _sizes(root: Path) -> dict[str, int]:
    """Return the size of each sync file, by "subfolder/name"."""
    subfolders = [each for each in os.scandir(root) if each.is_dir() and not each.name.startswith(".")]
    return {
        f"{subfolder.name}/{file.name}": file.stat().st_size
        for subfolder in subfolders
        for file in os.scandir(subfolder)
        if file.name.endswith(SUFFIX) and not file.name.startswith(".") and file.is_file()
    }


def _sort_key_by_age(name: str) -> str:
    """Return the file's own name, which starts with the time of its first entry."""
    return name.partition("/")[2]
