"""Converting a store from format 1 to format 2.

Format 1 kept what only this computer needs as JSON values in one table, `note`, under names such as "sync folder".
"""

import json
from typing import Any

from quizzer.model.cards import Card
from quizzer.store.exported_notes import ExportedNote, save_exported_notes
from quizzer.store.fast import local_state, plans
from quizzer.store.fast.database import Database
from quizzer.store.fast.imports import save_import_record
from quizzer.store.fast.search import save_texts
from quizzer.store.schema import create_missing_tables


def convert(db: Database) -> None:
    """Give a store the tables of format 2, and carry over all that it holds."""
    notes = _notes(db)
    db.rows("DROP TABLE note")
    db.rows("DROP TABLE search")
    db.rows("DROP INDEX ix_item_card")
    db.rows("ALTER TABLE item ADD COLUMN changed BOOLEAN DEFAULT '0' NOT NULL")
    create_missing_tables(db)
    _carry_over_state(db, notes)
    _carry_over_exam(db, notes)
    _carry_over_named_notes(db, notes)
    cards = db.iter_rows("SELECT id, kind, fields FROM card JOIN card_text USING (id)")
    save_texts(db, ((row, Card(kind=kind, fields=json.loads(fields))) for row, kind, fields in cards))
    _mark_courses_changed(db)
    _mark_doubtful_decks_unread(db)
    remember_cloze_numbers(db)


def remember_cloze_numbers(db: Database) -> None:
    """Record each cloze as it would have been exported to Anki, where its deletions must keep their numbers.

    Format 1 kept no record of exports. A cloze whose deletions are numbered in the deck needs none.
    """
    sql = """SELECT card.id, item.key, item.name FROM card JOIN card_text USING (id) JOIN item ON item.card = card.id
        WHERE kind = 'cloze' AND item.deck IS NOT NULL AND fields NOT GLOB '*{{c[0-9]*' ORDER BY card.id, rank"""
    guids: dict[int, str] = {}
    keys: dict[str, dict[int, int]] = {}
    for card, key, name in db.rows(sql):
        guid = guids.setdefault(card, f"q{key:x}")
        ordinal = int(name.removeprefix("c")) - 1
        keys.setdefault(guid, {})[ordinal] = key
    save_exported_notes(db, {guid: ExportedNote(digest=0, modified=0, keys=keys[guid]) for guid in keys})


def _notes(db: Database) -> dict[str, Any]:
    """Return the notes that hold anything, by name."""
    values = {name: json.loads(value) for name, value in db.rows("SELECT name, value FROM note")}
    return {name: value for name, value in values.items() if value}


def _carry_over_state(db: Database, notes: dict[str, Any]) -> None:
    """Carry over the single values and the lists. The replay that follows sets the followed parameters."""
    backup_day, backup_entry = notes.get("backed up", (0, 0))
    local_state.update_state(
        db,
        sync_folder=notes.get("sync folder"),
        backup_day=backup_day,
        backup_entry=backup_entry,
        reviews_at_last_fit=notes.get("reviews when last fitted", 0),
    )
    local_state.save_sources(db, notes.get("sources", []))
    local_state.save_staged_files(db, map(local_state.StagedFile._make, notes.get("staged", [])))


def _carry_over_exam(db: Database, notes: dict[str, Any]) -> None:
    if "exam paper" in notes and "exam script" in notes:
        db.rows(
            "INSERT INTO exam_in_progress (id, paper, script, holder) VALUES (1, ?, ?, ?)",
            [json.dumps(notes["exam paper"]), json.dumps(notes["exam script"]), notes.get("exam holder", "")],
        )


def _carry_over_named_notes(db: Database, notes: dict[str, Any]) -> None:
    """Carry over the notes whose names end in a deck's location or a plan's name.

    Those named "stretches of deck N" were a cache for the deck reader, which no longer has one.
    """
    for name, value in notes.items():
        kind, _, subject = name.partition(" ")
        if kind == "imported":
            save_import_record(db, subject, value)
        elif kind == "ranking":
            day_parity, _, plan = subject.partition(" ")
            basis, (wanted, spare) = value
            plans.save_ranking(db, plan, int(day_parity), plans.Ranking(basis=basis, wanted=wanted, spare=spare))


def _mark_courses_changed(db: Database) -> None:
    """Have the path worked out for decks that may have one. The stamp's first word stays, so no card is read again."""
    db.rows(
        """UPDATE deck SET stamp = stamp || ' changed' WHERE stamp != '' AND (
            instr(header, '"lessons":') OR instr(header, '"requires":')
            OR EXISTS (SELECT 1 FROM card WHERE card.deck = deck.id AND kind = 'term')
        )"""
    )


def _mark_doubtful_decks_unread(db: Database) -> None:
    """Have the decks read again that may be second copies, or not decks at all. No file has the stamp 'unread'."""
    db.rows(
        """UPDATE deck SET stamp = 'unread' WHERE stamp != '' AND (problems != '[]' OR declared AND EXISTS (
            SELECT 1 FROM deck AS other WHERE other.declared AND other.own_name = deck.own_name AND other.id < deck.id
        ))"""
    )
