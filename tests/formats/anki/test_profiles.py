import sqlite3
import struct
from contextlib import closing

import pytest

from quizzer.app.importing.importer import Import
from quizzer.app.importing.reading import read_path
from quizzer.formats.anki import profiles
from quizzer.formats.anki.options import options_from_protobuf, options_to_set
from quizzer.model.errors import QuizzerError
from quizzer.store.items import items_in
from quizzer.store.review_history import review_histories
from tests.formats.anki.packages import note, profile, review
from tests.support import cards

PRESET = {"new": {"perDay": 7}, "rev": {"perDay": 200}, "desiredRetention": 0.85}


def bring(library, path):
    Import(library, [read_path(path)]).apply()


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_a_profile_that_is_open_gives_its_latest_changes_and_stays_as_it_is(library, tmp_path):
    folder = profile(tmp_path / "User 1", [note("wren", "small")])
    with closing(sqlite3.connect(folder / "collection.anki2", isolation_level=None)) as anki:
        anki.executescript("PRAGMA locking_mode = exclusive; PRAGMA journal_mode = wal")
        anki.execute("UPDATE notes SET flds = 'wren\x1ftiny'")
        before = contents(folder)
        bring(library, folder)
        assert contents(folder) == before
    assert [(card["deck"], card["answer"]) for card in cards(library)] == [("user-1", "tiny")]


def test_a_collection_that_keeps_changing_is_refused(tmp_path, monkeypatch):
    folder = profile(tmp_path / "p", [note("wren", "small")])
    times = iter(range(100))
    monkeypatch.setattr(profiles, "_versions", lambda path: {path: (0, next(times))})
    monkeypatch.setattr(profiles, "_PAUSE_SECONDS", 0)
    with pytest.raises(QuizzerError, match="keeps changing"):
        read_path(folder)


def test_another_database_is_named_as_one(library):
    with pytest.raises(QuizzerError, match="not an Anki collection"):
        read_path(library.db.path)


def test_media_whose_safe_names_are_the_same_stay_apart(library, tmp_path):
    media = {"e(1).png": b"round", "e_1_.png": b"flat", "e[1].png": b"square"}
    notes = [note(f'<img src="{name}">', data.decode()) for name, data in media.items()]
    bring(library, profile(tmp_path / "p", notes, media))
    shown = {card["answer"]: card["prompt"].removeprefix("![image](")[:-1] for card in cards(library)}
    assert {answer: (library.home.decks / name).read_text() for answer, name in shown.items()} == {
        each: each for each in ("round", "flat", "square")
    }


def test_limits_retention_and_the_start_of_the_day_are_carried_over(library, tmp_path):
    notes = [note("wren", "small", deck="Birds::Small"), note("swan", "large", deck="Birds")]
    bring(library, profile(tmp_path / "p", notes, config={"rollover": 2}, preset=PRESET))
    assert library.settings.decks == {"p": {"new_per_day": 7, "desired_retention": 0.85}}
    assert library.calendar.starts_at == 2


def test_the_users_own_settings_stand(library, tmp_path):
    library.home.config.write_text("day_starts_at = 4\nnew_per_day = 20\n")
    library.reload_settings()
    folder = profile(tmp_path / "p", [note("wren", "small")], config={"rollover": 2}, preset=PRESET)
    bring(library, folder)
    assert (library.settings.day_starts_at, library.settings.decks) == (4, {"p": {"desired_retention": 0.85}})
    library.home.config.write_text("day_starts_at = 4\n")
    library.reload_settings()
    bring(library, folder)
    assert not library.settings.decks


def test_a_deck_overrides_its_preset_and_an_absent_limit_is_zero():
    preset = b"\x50\x64" + b"\xad\x02" + struct.pack("<f", 0.93)
    found = options_from_protobuf(b"\x08\x01\x30\x09", {1: preset})
    assert found == {"new_per_day": 0, "reviews_per_day": 9, "desired_retention": 0.93}


@pytest.mark.parametrize(
    ("limits", "expected"),
    [
        ({"A": 20, "A/x": 9999, "A/y": 5}, {"A/y": 5}),
        ({"A": 30, "A/x": 20, "A/y": 20, "A/z": 0}, {"A": 30, "A/z": 0}),
        ({"A": 20, "B": 20}, {"A": 20, "B": 20}),
    ],
)
def test_sub_decks_keep_only_limits_that_fit_within_their_parents(limits, expected):
    found = options_to_set({deck: {"new_per_day": limit} for deck, limit in limits.items()}, set(limits))
    assert {deck: own["new_per_day"] for deck, own in found.items()} == expected


LEARNED_TWICE = [review(0, 4, 4, 0), review(4, 3, 20), review(24, 3, 90), review(397, 3, -600, 0)]
LEARNED_TWICE += [review(397.01, 3, 1, 0), review(398, 3, 3)]


@pytest.mark.parametrize(
    ("reviews", "state", "fitted"),
    [
        ([review(0, 3, 480)], (480, 3.21), []),
        ([review(0, 0, 60, 4), review(60, 3, 150)], (150, 4.58), []),
        ([review(0, 3, 30, factor=600)], (30, 5.5), []),
        ([], (60, 5.49), []),
        (LEARNED_TWICE, (7.3, 2.10), [3]),
    ],
)
def test_an_incomplete_history_gives_the_memory_state_that_anki_has(library, tmp_path, reviews, state, fitted):
    card = {"type": 2, "queue": 2, "due": 500, "ivl": 60, "reviews": reviews}
    folder = profile(tmp_path / "p", [note("a", "b", cards=[card])])
    for _ in range(2):
        bring(library, folder)
        (item,) = items_in(library.db, library.select())
        assert (item.schedule.stability, item.schedule.difficulty) == pytest.approx(state, abs=0.03)
    assert [len(history.ratings) for history in review_histories(library.db, 100)] == fitted


@pytest.mark.parametrize(
    ("reviews", "data", "state", "waits"),
    [
        ([], '{"s":12.5,"d":8.25}', (12.5, 8.25), 60),
        ([], f'{{"s":12.5,"d":8.25,"lrt":{review(490, 3, 10)[0] // 1000}}}', (12.5, 8.25), 10),
        ([review(400, 3, 70), review(470, 2, 30)], '{"s":12.5,"d":8.25}', (12.5, 8.25), 30),
        ([], '{"s":1e99,"d":8.25}', (60, 5.49), 60),
        ([], "[]", (60, 5.49), 60),
    ],
)
def test_the_state_that_anki_stored_stands_in_for_lost_reviews(library, tmp_path, reviews, data, state, waits):
    card = {"type": 2, "queue": 2, "due": 500, "ivl": 60, "reviews": reviews, "data": data}
    folder = profile(tmp_path / "p", [note("a", "b", cards=[card])])
    for _ in range(2):
        bring(library, folder)
        (item,) = items_in(library.db, library.select())
        assert (item.schedule.stability, item.schedule.difficulty) == pytest.approx(state, abs=0.03)
        assert item.schedule.due_day - item.schedule.last_day == waits
