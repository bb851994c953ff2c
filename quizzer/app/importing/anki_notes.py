"""Remembers the Anki note that each card was exported as, so that a later export fits what Anki already has.

Anki knows a note by its guid and a card by its number in the note, and keeps the version that was modified last.
"""

import json
from collections.abc import Mapping, Sequence
from contextlib import closing
from pathlib import Path

from quizzer.formats.anki.exported_notes import is_one_note
from quizzer.formats.anki.original import ordinals
from quizzer.model.cards import Card, fingerprint
from quizzer.model.progress import Item
from quizzer.store.exported_notes import ExportedNote, exported_notes, save_exported_notes
from quizzer.store.fast import log
from quizzer.store.fast.database import Database


def note_name(key: int) -> str:
    """Return the guid of a note that is named after this item."""
    return f"q{key:x}"


class AnkiNotes:
    """The notes exported from one store."""

    def __init__(self, db: Database) -> None:
        saved = exported_notes(db)
        owners = log.owners(db, (key for note in saved.values() for key in note.keys.values()))
        self._notes: dict[str, ExportedNote] = {}
        for guid, note in saved.items():
            keys = {ordinal: owners[key] for ordinal, key in note.keys.items()}
            self._notes[guid] = ExportedNote(digest=note.digest, modified=note.modified, keys=keys)
        self._guids = {key: guid for guid, note in self._notes.items() for key in note.keys.values()}
        self._changed: dict[str, ExportedNote] = {}

    def keys_of(self, guid: str) -> Mapping[int, int]:
        """Return a note's item keys by ordinal, or nothing if it was not exported from this store."""
        return self._notes[guid].keys if guid in self._notes else {}

    def place(self, items: Sequence[Item]) -> tuple[str, dict[int, Item]]:
        """Return the guid for one card's items, and the items by ordinal. An item keeps the ordinal that it had."""
        by_name = {item.name: item for item in items}
        usual = {ordinal: by_name[name] for ordinal, name in ordinals(list(by_name)).items()}
        guid = next((self._guids[item.key] for item in items if item.key in self._guids), None)
        if guid is None:
            return note_name(items[0].key), usual
        earlier = {key: ordinal for ordinal, key in self.keys_of(guid).items()}
        taken = set(self.keys_of(guid))
        placed = {}
        for ordinal, item in usual.items():
            if item.key not in earlier:
                earlier[item.key] = max(taken) + 1 if ordinal in taken else ordinal
                taken.add(earlier[item.key])
            placed[earlier[item.key]] = item
        if is_one_note(items[0].card) or placed.keys() == usual.keys():
            return guid, placed
        return note_name(items[0].key), usual  # any other note has a single card, which must be the first

    def modified(self, guid: str, card: Card, keys: Mapping[int, int], deck_saved: int) -> int:
        """Return the time to give a note, which moves on only when its card has changed."""
        digest = fingerprint(json.dumps([card.fields, sorted(keys)], sort_keys=True))
        earlier = self._notes.get(guid)
        if earlier and earlier.digest == digest:
            return earlier.modified
        modified = max(deck_saved, earlier.modified + 1) if earlier else deck_saved
        self._changed[guid] = ExportedNote(digest=digest, modified=modified, keys={**self.keys_of(guid), **keys})
        return modified

    def save(self, store: Path) -> None:
        """Write to the store itself, since a deck outside the library is exported from a temporary copy."""
        if not self._changed:
            return
        with closing(Database(store)) as db:
            save_exported_notes(db, self._changed)
