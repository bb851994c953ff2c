"""What the store remembers of earlier imports and exports, so that later ones can be matched with them."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TypedDict, cast

from sqlmodel import col, delete, select

from quizzer.store.fast.database import Database
from quizzer.store.local_tables import ExportedNoteRow, ImportRecordRow
from quizzer.store.session import execute, fetch, save, session_on


class ImportRecord(TypedDict, total=False):
    """What the latest import into a deck brought. It is empty for a deck that was not imported."""

    source: str  # the path of the imported file, which release 0.1 did not record
    deck: str  # the sub-deck of that file
    nested: int  # how many folders that the import made are around the deck
    head: int  # a hash of the deck's header, as imported
    options: dict[str, str]  # the options that the file was read with, each as typed
    cards: list[tuple[int, int | None]]  # each card's key, and a hash of the card as imported


@dataclass(frozen=True, kw_only=True)
class ExportedNote:
    """An Anki note as it was last exported."""

    digest: int
    modified: int  # seconds since the epoch
    keys: Mapping[int, int]  # item keys by Anki's ordinal, with those of deletions that have since been removed


def import_record(db: Database, location: str) -> ImportRecord:
    """Return the record of the latest import into the deck at this location."""
    with session_on(db) as session:
        row = session.get(ImportRecordRow, location)
    values = {name: getattr(row, name, None) for name in ImportRecord.__annotations__}
    return cast(ImportRecord, {name: value for name, value in values.items() if value is not None})


def save_import_record(db: Database, location: str, record: ImportRecord) -> None:
    """Replace the record of the deck at this location. An empty record removes it."""
    if record:
        save(db, ImportRecordRow, [{"location": location, **record}])
    else:
        execute(db, delete(ImportRecordRow).where(col(ImportRecordRow.location) == location))


def import_sources(db: Database) -> dict[str, str]:
    """Return the path that each imported deck came from, by the deck's location. It is empty where none is known."""
    rows = fetch(db, select(col(ImportRecordRow.location), col(ImportRecordRow.source)))
    return {location: source or "" for location, source in rows}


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
