"""Files that take their places only if a transaction commits, and then do so even after a crash."""

import errno
import os
import shutil
from collections.abc import Iterable
from pathlib import Path

from quizzer.app.files import replacing
from quizzer.app.home import Home
from quizzer.model.errors import QuizzerError
from quizzer.store.fast import local_state
from quizzer.store.fast.database import Database
from quizzer.store.fast.local_state import StagedFile


class Stage:
    """Files waiting for a transaction to commit. Make it inside one, and call `clear` after it, however it ends."""

    def __init__(self, db: Database, home: Home) -> None:
        deliver(db, home)
        self._db, self._folder = db, _folder(home)
        self._moves: list[StagedFile] = []
        shutil.rmtree(self._folder, ignore_errors=True)  # left by a process that was killed before it committed
        self._folder.mkdir(parents=True)

    def add(self, target: Path, data: bytes | Iterable[bytes], *, flushed: bool = True) -> None:
        """Have a file written. If `flushed`, its data reaches the disk before the transaction commits."""
        parent = next(folder for folder in target.parents if folder.exists())
        if target.is_dir() or not parent.is_dir() or not os.access(parent, os.W_OK):
            raise QuizzerError(f"{target} cannot be written.")
        with (self._folder / str(len(self._moves))).open("wb") as file:
            file.writelines([data] if isinstance(data, bytes) else data)
            if flushed:
                file.flush()
                os.fsync(file.fileno())
        self._moves.append(StagedFile(target=str(target.resolve()), state=_state(target)))

    def remove(self, target: Path) -> None:
        """Have a file deleted when the others are moved into place. A link is deleted, not what it points to."""
        _removal_marker(self._folder / str(len(self._moves))).touch()
        self._moves.append(StagedFile(target=str(target), state=_state(target)))

    def seal(self) -> None:
        """Record the list of files in the transaction, once they have all been added."""
        local_state.save_staged_files(self._db, self._moves)


def deliver(db: Database, home: Home) -> None:
    """Move the files of a committed stage into place, unless a place was written to in the meantime."""
    if not local_state.staged_files(db):
        return
    failures = []
    with db.writing():
        for number, file in enumerate(local_state.staged_files(db)):
            staged, target = _folder(home) / str(number), Path(file.target)
            try:
                if _state(target) != file.state:
                    continue
                if staged.exists():
                    _move(staged, target)
                elif _removal_marker(staged).exists():
                    target.unlink(missing_ok=True)
            except OSError as error:
                failures.append(f"{target} could not be written: {error.strerror}. Import its file again.")
        local_state.save_staged_files(db, [])
    if failures:
        raise QuizzerError(failures[0])


def clear(db: Database, home: Home) -> None:
    """Deliver a stage that was committed, and delete one that was not."""
    with db.writing():
        deliver(db, home)
        shutil.rmtree(_folder(home), ignore_errors=True)


def _folder(home: Home) -> Path:
    return home.path / ".staged"


def _removal_marker(staged: Path) -> Path:
    return staged.with_suffix(".remove")


def _state(path: Path) -> str:
    """Return a text that changes whenever the file does."""
    return f"{path.stat().st_mtime_ns} {path.stat().st_size}" if path.exists() else ""


def _move(staged: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    if target.exists():
        shutil.copymode(target, staged)
    try:
        os.replace(staged, target)
    except OSError as error:
        if error.errno != errno.EXDEV:  # another disk
            raise
        with replacing(target) as draft:
            shutil.copyfile(staged, draft)
