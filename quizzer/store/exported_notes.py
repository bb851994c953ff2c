"""What the store remembers of earlier exports to Anki, so that later ones can be matched with them."""

from collections.abc import Mapping
from dataclasses import dataclass

from sqlmodel import select

from quizzer.store.fast.database import Database
from quizzer.store.local_tables import ExportedNoteRow
from quizzer.store.session import fetch, save


@dataclass(frozen=True, kw_only=True)
class ExportedNote:
    """An Anki note as it was last exported."""

    digest: int
    modified: int  # seconds since the epoch
    keys: Mapping[int, int]  # item keys by Anki's ordinal, with those of deletions that have since been removed


def exported_notes(db: Database) -> dict[str, ExportedNote]:
    """Return every note that was exported from this store, by its guid."""
    row = ExportedNoteRow
    return {
        guid: ExportedNote(digest=digest, modified=modified, keys=dict(keys))
        for guid, digest, modified, keys in fetch(db, select(row.guid, row.digest, row.modified, row.item_keys))
    }


def save_exported_notes(db: Database, notes: Mapping[str, ExportedNote]) -> None:
    """Add notes, or replace those that have the same guids."""
    rows = [
        {"guid": guid, "digest": note.digest, "modified": note.modified, "item_keys": list(note.keys.items())}
        for guid, note in notes.items()
    ]
    save(db, ExportedNoteRow, rows)
