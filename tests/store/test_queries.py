"""Typed queries share the store's transactions, and SQL strings stay in `store/fast`."""

import json
import re
from pathlib import Path

import pytest

import quizzer
from quizzer.app.search import find
from quizzer.app.sync.sync_files import file_of
from quizzer.model.errors import StoreError
from quizzer.model.progress import Action
from quizzer.store.fast import local_state
from quizzer.store.fast.errors import DamagedStoreError
from quizzer.store.fast.imports import import_record, save_import_record
from quizzer.store.fast.items import items_of_cards

QUESTIONS = ["Is 2*3 six?", "What is a[i]?", "Café au lait", "100% sure", "A last café", "川の名前"]


def test_typed_and_plain_writes_commit_and_roll_back_together(library):
    def write(location):
        local_state.save_sources(library.db, [location])
        save_import_record(library.db, location, {"source": "a.csv"})
        assert import_record(library.db, location)

    with library.db.writing():
        write("kept")
    with pytest.raises(KeyError), library.db.writing():
        write("dropped")
        raise KeyError
    assert local_state.sources(library.db) == ["kept"]
    assert (import_record(library.db, "kept"), import_record(library.db, "dropped")) == ({"source": "a.csv"}, {})


def test_errors_of_typed_queries_are_explained(library):
    library.db.rows("PRAGMA query_only = ON")
    with pytest.raises(StoreError, match="cannot be saved"):
        save_import_record(library.db, "deck", {"source": "a.csv"})
    library.db.rows("PRAGMA query_only = OFF")
    library.db.rows("DROP TABLE import_record")
    with pytest.raises(DamagedStoreError):
        import_record(library.db, "deck")


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        (["*"], ["Is 2*3 six?"]),
        (["[i]"], ["What is a[i]?"]),
        (["x?"], ["Is 2*3 six?"]),
        (["%"], ["100% sure"]),
        (["CAFE"], ["Café au lait", "A last café"]),
        (["last", "café"], ["A last café"]),
        (["名"], ["川の名前"]),
        (["x" * 60_000], []),
        (["\0"], []),
        (["\udcff"], []),
    ],
)
def test_a_search_takes_its_words_literally(library, write_deck, words, expected):
    write_deck(json.dumps([{"question": question, "answer": "Yes"} for question in QUESTIONS], ensure_ascii=False))
    rows = find(library, library.select(), " ".join(f'"{word}"' for word in words))
    assert [item.card.fields["question"] for item in items_of_cards(library.db, rows)] == expected


def test_a_view_of_an_outside_deck_leaves_the_library_alone(library, tmp_path):
    deck = tmp_path / "outside.yaml"
    deck.write_text("- {question: Why?, answer: Because}")
    with library.view([str(deck)]) as (viewed, scope):
        assert [viewed.decks[number].name for number in scope.decks] == ["outside"]
        library.sync_folder = tmp_path
    assert (library.decks, local_state.sources(library.db), library.sync_folder) == ({}, [], tmp_path)


@pytest.mark.parametrize("action", Action)
def test_a_sync_file_is_marked_as_newer_only_if_the_first_release_lacks_one_of_its_actions(library, action):
    _, content = file_of([library.entry(1, Action.FLAG), library.entry(1, action)])
    assert json.loads(content.splitlines()[0])["quizzer_sync"] == (1 if action <= 15 else 2)


def test_only_the_fast_paths_run_sql_strings():
    package = Path(quizzer.__file__).parent
    running = [
        path
        for path in package.rglob("*.py")
        if re.search(r"db\.(rows|iter_rows|value|many)\(", path.read_text("utf-8"))
    ]
    assert {path.parent.relative_to(package).as_posix() for path in running} == {"store/fast"}
