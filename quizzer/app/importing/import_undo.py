"""Keeping decks as they were before an import, and putting them back.

Each import that changes a deck has a numbered folder, with copies of the decks and a list of the changes.
"""

import json
import shutil
from collections.abc import Mapping
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path

from quizzer.app import staging
from quizzer.app.files import write_whole
from quizzer.app.home import Home
from quizzer.app.library import Library
from quizzer.model.errors import QuizzerError
from quizzer.store.fast.imports import ImportRecord, import_record, save_import_record
from quizzer.text.amounts import first_few

_IMPORTS_KEPT = 50
_CHANGES = "changes.json"


@dataclass(frozen=True, kw_only=True)
class _Change:
    """What an import did to one deck."""

    location: str
    copy: str  # the name of the deck's copy, or empty if the import made the deck
    record: ImportRecord  # the deck's import record beforehand
    written: str  # the digest of what the import wrote


def keep_earlier_versions(library: Library, stage: staging.Stage, coming: Mapping[Path, bytes]) -> None:
    """Stage what is needed to undo writing these decks. Call it before their import records change."""
    if not coming:
        return
    number = max((int(folder.name) for folder in _folders(library.home)), default=0) + 1
    folder = library.home.backups / "imports" / f"{number:04}"
    changes = []
    for place, (path, data) in enumerate(coming.items(), 1):
        copy = f"{place}-{path.name}" if path.exists() else ""
        if copy:
            stage.add(folder / copy, path.read_bytes())
        record = import_record(library.db, library.home.location(path))
        changes.append(_Change(location=library.home.location(path), copy=copy, record=record, written=_digest(data)))
    stage.add(folder / _CHANGES, json.dumps([vars(change) for change in changes]).encode())


def drop_old_versions(home: Home) -> None:
    """Delete the copies kept for all but the latest imports."""
    for folder in _folders(home)[:-_IMPORTS_KEPT]:
        shutil.rmtree(folder, ignore_errors=True)


def undo_question(home: Home) -> str:
    """Return a question that says what undoing the latest import would change, with any edits that it would lose."""
    changes = {home.locate(change.location): change for change in _read_changes(_latest_folder(home))}
    effects = {
        "Put back as before": [path.name for path, change in changes.items() if change.copy],
        "Removed": [path.name for path, change in changes.items() if not change.copy],
        "Your later edits are undone too, in": [
            path.name for path, change in changes.items() if _was_edited(path, change)
        ],
    }
    lines = [f"{effect}: {first_few(names)}" for effect, names in effects.items() if names]
    return "\n".join(["Undo the last import that changed a deck? All progress is kept.", "", *lines])


def undo_import(library: Library, *, force: bool = False) -> list[str]:
    """Put the decks back as they were before the latest import that is not yet undone, and say what was done."""
    library.refresh()
    folder = _latest_folder(library.home)
    changes = {library.home.locate(change.location): change for change in _read_changes(folder)}
    edited = [path for path, change in changes.items() if _was_edited(path, change)]
    if edited and not force:
        raise QuizzerError(f"{edited[0]} was edited after the import. To undo those edits too, add --force.")
    try:
        with library.db.writing():
            stage = staging.Stage(library.db, library.home)
            for place, (path, change) in enumerate(changes.items(), 1):
                if path.exists():
                    write_whole(folder / "undone" / f"{place}-{path.name}", path.read_bytes())
                if change.copy:
                    stage.add(path, (folder / change.copy).read_bytes())
                else:
                    stage.remove(path)
                save_import_record(library.db, change.location, change.record)
            stage.remove(folder / _CHANGES)
            stage.seal()
    finally:
        staging.clear(library.db, library.home)
    library.refresh()
    account = [f"{'Put back' if change.copy else 'Removed'} {path}" for path, change in changes.items()]
    return [*account, f"All progress is kept. The decks as they were just now are in {folder / 'undone'}"]


def _latest_folder(home: Home) -> Path:
    """Return the folder of the latest import that is not yet undone."""
    for folder in reversed(_folders(home)):
        if (folder / _CHANGES).exists():
            return folder
    raise QuizzerError("There is no import to undo.")


def _read_changes(folder: Path) -> list[_Change]:
    try:
        return [_Change(**fields) for fields in json.loads((folder / _CHANGES).read_bytes())]
    except (ValueError, TypeError) as error:
        raise QuizzerError(f"{folder / _CHANGES} is damaged. Copies of the earlier decks are beside it.") from error


def _was_edited(path: Path, change: _Change) -> bool:
    return path.exists() and _digest(path.read_bytes()) != change.written


def _folders(home: Home) -> list[Path]:
    """Return the folders of past imports, oldest first."""
    numbered = [folder for folder in (home.backups / "imports").glob("*") if folder.name.isdecimal()]
    return sorted(numbered, key=lambda folder: int(folder.name))


def _digest(data: bytes) -> str:
    return sha256(data).hexdigest()
