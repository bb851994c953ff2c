"""What format 1 kept in its `note` table reaches the typed tables, and schedules are replayed."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from quizzer.app.library import Library
from quizzer.store.audit import audit
from quizzer.store.fast import exam_in_progress, local_state, plans
from quizzer.store.fast.database import Database
from quizzer.store.fast.imports import import_record

RECORD = {"deck": "Lakes", "nested": False, "head": -(2**62), "options": {"format": "--format csv"}, "cards": [[7, 8]]}
TASK = [5, 1, "Rivers", ["basic", {"question": "Longest?", "answer": "Volga"}, 3], "", 9, "reveal", []]
NOTES = {
    "sources": ["/courses/b.yaml", "bundled:", "/courses/a"],
    "sync folder": "/shared",
    "backed up": [739_000, 42],
    "reviews when last fitted": 500,
    "staged": [["/courses/new.yaml", "12 34"]],
    "imported home:my lakes.yaml": RECORD,
    "imported home:undone.yaml": {},
    "ranking 1 Final exam": [77, [[[5, 0.5]], [[6, 0.9]]]],
    "exam paper": ["Rivers", ["rivers"], [], [1, None, 60, 1], [TASK]],
    "exam script": [[["Volga", True, True, 4.5, None]], 0, False],
    "exam holder": "0a1b",
    "stretches of deck 1": ["1 2 3", []],
}


@pytest.fixture
def old_store(home):
    shutil.copytree(Path(__file__).with_name("format-1") / "home", home.path)
    with closing(sqlite3.connect(home.store)) as connection, connection:
        connection.executemany("REPLACE INTO note VALUES (?, ?)", [(name, json.dumps(NOTES[name])) for name in NOTES])
    return home.store


def test_every_note_is_carried_over(old_store):
    with closing(Database(old_store)) as db:
        state = local_state.read_state(db)
        assert (state.sync_folder, state.backup_day, state.backup_entry) == ("/shared", 739_000, 42)
        assert state.reviews_at_last_fit == 500
        assert local_state.sources(db) == NOTES["sources"]
        assert local_state.staged_files(db) == [("/courses/new.yaml", "12 34")]
        assert import_record(db, "home:my lakes.yaml") == RECORD
        assert import_record(db, "home:undone.yaml") == {}
        assert plans.saved_ranking(db, "Final exam", 739_001) == (77, [[5, 0.5]], [[6, 0.9]])
        paper, script = exam_in_progress.load(db)
        assert (paper.title, script.replies[0].response, exam_in_progress.holder(db)) == ("Rivers", "Volga", "0a1b")


def test_schedules_are_replayed(old_store):
    with closing(sqlite3.connect(old_store)) as connection, connection:
        connection.execute("UPDATE item SET stability = stability * 3")
    with closing(Database(old_store)) as db:
        assert audit(db).faults == {}


def test_the_paths_of_an_old_store_are_read_without_upgrading_it(old_store):
    with closing(Database(old_store, upgrade=False)) as db:
        assert (local_state.sources(db), local_state.sync_folder(db), db.format) == (NOTES["sources"], "/shared", 1)


def test_the_log_starts_on_the_page_where_format_1_put_it(library):
    """A rescue relies on this when a store has lost its list of tables."""
    assert library.db.value("SELECT rootpage FROM sqlite_master WHERE name = 'entry'") == 10


def test_a_closed_library_releases_its_store(old_store, home):
    with Library(home):
        assert Path(f"{old_store}-wal").exists()
    assert not Path(f"{old_store}-wal").exists()
