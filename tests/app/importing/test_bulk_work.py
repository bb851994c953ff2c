"""What is done in bulk for speed gives the same result as doing it one item at a time."""

import sys
from datetime import UTC
from random import Random

import pytest

from quizzer.app.home import Home
from quizzer.app.importing import histories, review_entries
from quizzer.app.importing.folders import read_files
from quizzer.app.importing.importer import Import
from quizzer.app.importing.known_reviews import ComparedHistories
from quizzer.app.importing.reading import read_path
from quizzer.app.library import Library
from quizzer.store.audit import audit
from quizzer.store.fast import log
from tests.formats.anki.packages import note, package, profile, review


def random_card(rng, days):
    """A card as it stood after so many days. The same seed gives the same earlier reviews."""
    reviews, day = [], rng.random()
    for number in range(rng.randrange(9)):
        kind = rng.choice([0, 0, 0, 1]) if number == 0 else rng.choice([1] * 9 + [0, 2, 3, 4])
        wait = rng.choice([-600, 1, 3, 8])
        reviews.append(review(day, 0 if kind == 4 else rng.randint(1, 4), wait, kind, 0 if kind > 2 else 2500))
        day += rng.choice([0.01, 1, 3, 8])
    state = rng.choice([{"type": 2, "queue": 2}] * 5 + [{"type": 2, "queue": -1}, {"type": 3, "left": 1}, {}])
    due = int(day) + rng.choice([0, 0, 1])
    return state | {"due": due, "ivl": 5, "reviews": [each for each in reviews if each[0] < review(days, 1, 1)[0]]}


def notes_after(days, seed):
    return [note(f"front {n}", "back", cards=[random_card(Random(1000 * seed + n), days)]) for n in range(120)]


def logs_after_each_import(folder, clock, seed):
    logs = []
    with Library(Home(folder), clock, UTC) as library:
        for days in (12, 12, 60):
            Import(library, [read_path(package(folder / "a.apkg", notes_after(days, seed)))]).apply()
            assert not audit(library.db).faults
            logs.append(dict(log.histories_of(library.db)))
    return logs


@pytest.mark.parametrize("seed", range(3))
def test_histories_give_the_same_log_in_bulk_as_one_by_one(tmp_path, clock, monkeypatch, seed):
    monkeypatch.setattr(histories, "_ITEMS_AT_ONCE", 50)
    first, again, later = logs_after_each_import(tmp_path / "bulk", clock, seed)
    assert first == again != later

    def in_full(db, pasts):
        return ComparedHistories(histories=pasts, logged=dict(log.histories_of(db, pasts)))

    monkeypatch.setattr(review_entries, "_is_simply_learned", lambda past: False)
    monkeypatch.setattr(histories, "without_known_reviews", in_full)
    assert logs_after_each_import(tmp_path / "single", clock, seed) == [first, again, later]


def test_a_failure_on_the_second_thread_leaves_nothing(tmp_path, library, monkeypatch):
    convert, calls = review_entries.ReviewConverter.convert, []

    def fail_later(*arguments, **options):
        calls.append(arguments)
        if len(calls) == 3:
            raise MemoryError
        return convert(*arguments, **options)

    monkeypatch.setattr(histories, "_ITEMS_AT_ONCE", 30)
    monkeypatch.setattr(review_entries.ReviewConverter, "convert", fail_later)
    switch_interval = sys.getswitchinterval()
    with pytest.raises(MemoryError):
        Import(library, [read_path(package(tmp_path / "a.apkg", notes_after(60, 0)))]).apply()
    assert log.last_id(library.db) == 0
    assert not list(library.home.decks.glob("*.yaml"))
    assert sys.getswitchinterval() == switch_interval


def test_reading_reports_its_progress(tmp_path):
    path = tmp_path / "cards.txt"
    path.write_text("#separator:tab\n" + "".join(f"front {n}\tback\n" for n in range(2500)), encoding="utf-8")
    shares = []
    read_files(path, report=shares.append)
    assert shares == sorted(set(shares))
    assert shares[1] < 0.5 < shares[-1] < 1


def test_a_profile_is_called_a_collection(tmp_path):
    assert read_path(profile(tmp_path / "User 1", [note("a", "b")])).format == "Anki collection"
