import json
import shutil
from contextlib import closing
from datetime import UTC
from hashlib import sha256

import pytest

from quizzer.app.home import Home
from quizzer.app.library import Library
from quizzer.app.plans.saved import plans
from quizzer.app.sync import sync_files
from quizzer.app.sync.shared_folder import share_through, sync
from quizzer.model.progress import LIBRARY, Action
from quizzer.scheduling.memory import DEFAULT_PARAMETERS
from quizzer.store.audit import audit
from quizzer.store.fast import log
from tests.support import cards, study

DECK = "- question: Capital of Peru?\n  answer: Lima, by the sea\n- question: 東京?\n  answer: The capital of Japan\n"


@pytest.fixture
def shared(tmp_path):
    return tmp_path / "shared"


@pytest.fixture
def first(library, write_deck, shared):
    """Has studied the deck, and sent that."""
    write_deck(DECK)
    study(library)
    share_through(library, shared)
    sync(library)
    return library


@pytest.fixture
def second(tmp_path, clock, shared):
    """Has the deck at another path."""
    library = Library(Home(tmp_path / "second"), clock, UTC)
    (tmp_path / "deck.yaml").write_text(DECK, encoding="utf-8")
    library.select([str(tmp_path / "deck.yaml")])
    share_through(library, shared)
    with closing(library.db):
        yield library


def reviews(library):
    return [card["items"][0]["reviews"] for card in cards(library)]


def files(shared):
    return {path: path.read_bytes() for path in shared.rglob("*") if path.is_file()}


def test_files_are_only_added_and_each_computer_has_its_own(first, second, shared, clock):
    before = files(shared)
    assert (sync(second).received, files(shared)) == (2, before)
    clock.advance(days=30)
    study(second)
    assert (sync(second).sent, sync(first).received, sync(first).received) == (2, 2, 0)
    assert reviews(first) == reviews(second) == [2, 2]
    assert before.items() < files(shared).items()
    assert len({path.parent for path in files(shared)}) == 2
    assert all(content.isascii() for content in files(shared).values())


@pytest.mark.parametrize("kept", [0, 0.1, 0.5, 0.99])
def test_a_half_copied_file_waits_until_it_is_whole(first, second, shared, kept):
    ((path, content),) = files(shared).items()
    path.write_bytes(content[: int(len(content) * kept)])
    assert "half copied" in sync(second).notices[0]
    assert reviews(second) == [0, 0]
    path.write_bytes(content)
    assert (sync(second).notices, reviews(second)) == ([], [1, 1])


@pytest.mark.parametrize("mishap", [lambda path: path.unlink(), lambda path: path.write_text("{")])
def test_a_file_that_is_lost_is_written_again(first, shared, mishap):
    before = files(shared)
    mishap(*before)
    sync(first)
    assert files(shared) == before


def test_a_carriers_changes_to_line_endings_and_names_do_no_harm(first, second, shared):
    ((path, content),) = files(shared).items()
    path.write_bytes(content.replace(b"\n", b"\r\n"))
    shutil.copy(path, path.with_stem(f"{path.stem} (conflicted copy)"))
    (path.parent / ".DS_Store").write_bytes(b"\0")
    assert [(synced.notices, synced.sent) for synced in map(sync, (first, second))] == [([], 0)] * 2
    assert reviews(first) == reviews(second) == [1, 1]


def test_a_new_folder_gets_what_other_computers_sent_to_the_old(first, second, tmp_path):
    sync(second)
    share_through(second, tmp_path / "new")
    assert sync(second).sent == 2


def test_a_long_log_is_split_into_files(first, second, shared, monkeypatch):
    monkeypatch.setattr("quizzer.app.sync.shared_folder.ENTRIES_TO_A_FILE", 1)
    next(iter(files(shared))).unlink()
    sync(first)
    assert (len(files(shared)), sync(second).received) == (2, 2)


def test_progress_waits_for_its_deck(first, run, shared, tmp_path, monkeypatch):
    monkeypatch.setenv("QUIZZER_HOME", str(tmp_path / "new home"))
    assert "2 items has no deck here yet" in run("sync", shared).stdout
    found = json.loads(run("cards", first.home.decks, "--json").stdout)
    assert [card["items"][0]["reviews"] for card in found] == [1, 1]


def test_plans_and_fitted_parameters_travel(first, second):
    plan = {"name": "Finals", "day": first.today + 9, "minutes": 20, "decks": ["deck"]}
    log.record(first.db, [first.entry(LIBRARY, Action.PLAN)._replace(data=json.dumps(plan))])
    sync(second)
    fitted = json.dumps([1.5 * w for w in DEFAULT_PARAMETERS[:4]] + list(DEFAULT_PARAMETERS[4:]))
    log.record(first.db, [first.entry(LIBRARY, Action.PARAMETERS)._replace(data=fitted)])
    sync(first)
    sync(second)
    assert [each.name for each in plans(second)] == ["Finals"]
    assert log.memory_of(second.db).parameters == tuple(json.loads(fitted))
    assert not audit(second.db).faults


def test_one_review_imported_on_both_sides_ends_up_the_same(first, second):
    """Computers in different zones give it different days."""
    key = log.arrived_between(first.db, 1, 1)[0][2]
    review = first.entry(key, Action.REVIEW)._replace(rating=3, phase=2, due_day=first.today + 9)
    log.append(first.db, [review])
    log.append(second.db, [review._replace(day=review.day + 1, due_day=review.due_day + 1)])
    for library in (first, second, first, second):
        sync(library)
    assert [card["items"] for card in cards(first)] == [card["items"] for card in cards(second)]
    assert sum(reviews(first)) == 3
    assert audit(first.db).faults == audit(second.db).faults == {}


@pytest.mark.parametrize(
    ("line", "version", "notice"),
    [
        ("[1, 2]", 1, ":2: not an entry"),
        ('[1,1,1,1,1,1,9,0,0,0,0,0,0,null,"","",0,0,""]', 1, "rating"),
        ('[1,1,1,1,1,99999999,3,0,0,0,0,0,0,null,"","",0,0,""]', 1, "date"),
        ('[1,99999999999999999999,1,4,1,1,0,0,0,0,0,0,0,null,"","",0,0,""]', 1, "number"),
        ('[1,1,0,12,1,1,0,0,0,0,0,0,0,null,"","",0,0,"[1]"]', 1, "data"),
        ("[" * 5000, 1, ":2: not an entry"),
        ("[]", 3, "newer quizzer"),
    ],
    ids=range(7),
)
def test_a_file_that_makes_no_sense_is_named_and_left_out(first, second, shared, line, version, notice):
    header = json.dumps({"quizzer_sync": version, "sha256": sha256(f"{line}\n".encode()).hexdigest()})
    next(iter(files(shared))).with_name("odd.jsonl").write_text(f"{header}\n{line}\n")
    (told,) = sync(second).notices
    assert "odd.jsonl" in told
    assert notice in told
    assert reviews(second) == [1, 1]


def test_an_oversized_file_is_refused_unread(first, second, monkeypatch):
    monkeypatch.setattr(sync_files, "MAX_BYTES", 10)
    assert "which no sync file is" in sync(second).notices[0]


def test_a_session_syncs_at_its_start_and_end(run, write_deck, shared, second):
    write_deck(DECK)
    run("sync", shared)
    study(second, limit=1)
    sync(second)
    run("study", "--practice", "--limit", "1", input="\n3\n")
    assert sync(second).received == 1
    assert sum(card["items"][0]["reviews"] for card in json.loads(run("cards", "--json").stdout)) == 1


def test_a_missing_folder_is_one_notice(run, write_deck, shared):
    write_deck(DECK)
    run("sync", shared)
    shutil.rmtree(shared)
    for result in (run("study", input="\n3\n"), run("sync"), run("sync", shared)):
        assert (result.exit_code, result.stderr.count("is missing")) == (0, 1)
    assert not shared.exists()
    run("sync", "--off")
    assert "missing" not in run("study").stderr


def test_a_missing_folder_of_decks_is_not_an_empty_library(run, shared, tmp_path):
    run("sync", shared)
    (shared / "deck.yaml").write_text(DECK, encoding="utf-8")
    run("study", shared)
    shared.rename(tmp_path / "unplugged")
    result = run("study")
    assert (result.exit_code, f"while {shared} is missing" in result.stderr) == (0, True)
    (tmp_path / "unplugged").rename(shared)
    assert [deck["id"] for deck in json.loads(run("decks", "--json").stdout)] == ["deck"]


def test_a_wrong_call_says_what_to_do(run, tmp_path):
    (tmp_path / "file").touch()
    assert "quizzer sync FOLDER" in run("sync").stderr
    assert [run("sync", tmp_path / name).exit_code for name in ("file", "no/such/place")] == [1, 1]
    assert "Keep it from being shared" in run("sync", tmp_path).stderr
