"""Files that take their places only if a transaction commits, and then do so even after a crash."""

import errno
import os
import shutil
from collections.abc import Iterable
from pathlib import Path

from quizzer.app.files import replacing
from quizzer.app.home import Home
from quizzer.model.errors import QuizzerError
from quizzer.store.database import Database
from quizzer.store.notes import STAGED


class Stage:
    """Use inside a transaction, and call `deliver` after it, however it ends."""

    def __init__(self, db: Database, home: Home) -> None:
        deliver(db, home)
        self._db, self._folder = db, _folder(home)
        self._moves: list[tuple[str, str]] = []
        shutil.rmtree(self._folder, ignore_errors=True)  # left by a process that was killed before it committed
        self._folder.mkdir(parents=True)

    def add(self, target: Path, data: bytes | Iterable[bytes], *, flushed: bool = True) -> None:
        parent = next(folder for folder in target.parents if folder.exists())
        if target.is_dir() or not parent.is_dir() or not os.access(parent, os.W_OK):
            raise QuizzerError(f"{target} cannot be written.")
        with (self._folder / str(len(self._moves))).open("wb") as file:
            file.writelines([data] if isinstance(data, bytes) else data)
            if flushed:
                file.flush()
                os.fsync(file.fileno())
        self._moves.append((str(target.resolve()), _state(target)))

    def remove(self, target: Path) -> None:
        """Have a file deleted when the others are moved into place. A link is deleted, not what it points to."""
        _removal_marker(self._folder / str(len(self._moves))).touch()
        self._moves.append((str(target), _state(target)))

    def seal(self) -> None:
        self._db.set_note(STAGED, self._moves)


def deliver(db: Database, home: Home) -> None:
    """Moves the files of a committed stage into place, unless a place was written to in the meantime."""
    if not db.note(STAGED):
        return
    failures = []
    with db.writing():
        for number, (target, state) in enumerate(db.note(STAGED)):
            staged = _folder(home) / str(number)
            try:
                if _state(Path(target)) != state:
                    continue
                if staged.exists():
                    _move(staged, Path(target))
                elif _removal_marker(staged).exists():
                    Path(target).unlink(missing_ok=True)
            except OSError as error:
                failures.append(f"{target} could not be written: {error.strerror}. Import its file again.")
        db.set_note(STAGED, [])
    if failures:
        raise QuizzerError(failures[0])


def clear(db: Database, home: Home) -> None:
    with db.writing():
        deliver(db, home)
        shutil.rmtree(_folder(home), ignore_errors=True)


def _folder(home: Home) -> Path:
    return home.path / ".staged"


def _removal_marker(staged: Path) -> Path:
    return staged.with_suffix(".remove")


def _state(path: Path) -> str:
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
