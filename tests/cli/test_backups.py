import gc
import json
import shutil
import sqlite3
from contextlib import closing
from zipfile import ZipFile

import pytest

from quizzer.app.backup.backups import Reason, backups
from quizzer.app.library import Library
from quizzer.app.study.lifecycle import back_up_daily
from quizzer.store.fast import migrations
from tests.support import study

DECK = "".join(f"- question: Question {n}?\n  answer: Answer {n}\n" for n in range(20))


def answer(run, times, *decks):
    assert run("study", *decks, "--limit", times, input="\n3\n" * times).exit_code == 0


def reviews(run):
    return sum(item["reviews"] for card in json.loads(run("cards", "--json").stdout) for item in card["items"])


def sql(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        return db.execute(statement).fetchall()


@pytest.fixture
def studied(run, write_deck, home):
    """Two answers are in backup 1, and three more came after it."""
    write_deck(DECK)
    answer(run, 2)
    answer(run, 3)
    sql(home.store, "PRAGMA wal_checkpoint(TRUNCATE)")


def test_a_backup_is_made_once_on_each_day_of_study_and_old_ones_go(home, clock, write_deck):
    write_deck(DECK)
    home.config.write_text("backups_kept = 2\nnew_per_day = 1")
    library = Library(home, clock)
    for days in (0, 0, 1, 3000, -3000, 1):  # with a spell under a wrong clock
        clock.advance(days=days)
        study(library, more=True, limit=1)
        back_up_daily(library, pytest.fail)
    clock.advance(days=1)
    back_up_daily(library, pytest.fail)
    assert [backup.number for backup in backups(home)] == [5, 4]
    assert len(list(home.backups.iterdir())) == 2


def test_a_restore_can_itself_be_taken_back(studied, run):
    assert "daily" in run("restore").stdout
    assert run("restore", 1).exit_code == 0
    assert reviews(run) == 2
    assert [each["reason"] for each in json.loads(run("restore", "--json").stdout)] == ["before-restore", "daily"]
    run("restore", 2)
    assert reviews(run) == 5


def test_a_restore_reaches_a_terminal_that_is_open(studied, run, library):
    run("restore", 1)
    study(library, limit=1)
    assert (reviews(run), run("check").exit_code) == (3, 0)


def test_an_archive_carries_everything_to_a_new_computer(studied, run, home, tmp_path):
    notes = tmp_path / "notes"
    notes.mkdir()
    (notes / "maps.yaml").write_text("- question: Where? ![map](map.png)\n  answer: Here\n")
    for name in ("map.png", "private.png"):
        (notes / name).write_bytes(b"picture")
    answer(run, 1, notes / "maps.yaml")
    home.config.write_text("new_per_day = 77")
    archive = run("backup", tmp_path).stdout.strip()
    shutil.rmtree(home.path)
    shutil.rmtree(notes)
    assert run("restore", archive).exit_code == 0
    assert (reviews(run), home.config.read_text()) == (6, "new_per_day = 77")
    assert sorted(path.name for path in home.decks.rglob("*.*")) == ["deck.yaml", "map.png", "maps.yaml"]


def test_an_archive_keeps_the_decks_that_it_replaces(studied, run, home, write_deck):
    archive = run("backup").stdout.strip()
    path, later = write_deck(DECK + "# later\n"), write_deck("[]", "later.yaml")
    run("restore", archive)
    assert (path.read_text(), later.exists()) == (DECK, True)
    run("restore", backups(home)[0].number)
    assert path.read_text().endswith("# later\n")


def test_two_backups_into_a_folder_in_one_second_are_both_kept(studied, run, tmp_path, monkeypatch):
    monkeypatch.setattr("time.time", lambda: 2e9)
    assert [run("backup", tmp_path).exit_code for _ in range(2)] == [0, 0]
    assert len(list(tmp_path.glob("*.zip"))) == 2


def test_a_backup_can_be_made_under_a_clock_that_was_reset(studied, run, monkeypatch):
    monkeypatch.setattr("time.time", lambda: 200_000.0)
    assert run("restore", run("backup").stdout.strip()).exit_code == 0


def test_a_number_that_two_backups_share_restores_neither(studied, run, home):
    shutil.copy(backups(home)[0].path, home.backups / "0001-2030-01-01-0000-before-rebuild.db")
    assert ("share that number" in run("restore", 1).stderr, reviews(run)) == (True, 5)


def _cut_short(path):
    path.write_bytes(path.read_bytes()[:900])


def _with_member(name):
    def add(path):
        with ZipFile(path, "a") as archive:
            archive.writestr(name, "x")

    return add


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (_cut_short, "cut short"),
        (lambda path: path.write_text("a shopping list"), "not a quizzer backup"),
        (lambda path: ZipFile(path, "w").close(), "not a quizzer backup"),
        (lambda path: (path.unlink(), sql(path, "CREATE TABLE other (x)")), "not quizzer's"),
        (_with_member("decks/../../escaped"), "outside the decks folder"),
        (lambda path: path.unlink(), "no backup or file"),
    ],
)
def test_a_bad_backup_changes_nothing(studied, run, home, tmp_path, spoil, message):
    run("backup", archive := tmp_path / "mine.zip")
    spoil(archive)
    result = run("restore", archive)
    assert (result.exit_code, reviews(run), len(backups(home))) == (1, 5, 1)
    assert message in result.stderr


def _page_of(table):
    def spoil(home, data):
        start = 4096 * (sql(home.store, f"SELECT rootpage FROM sqlite_master WHERE name = '{table}'")[0][0] - 1)
        return data[:start] + b"\xee" * 4096 + data[start + 4096 :]

    return spoil


@pytest.mark.parametrize(
    ("spoil", "recovered"),
    [
        (lambda home, data: b"\xee" * 500 + data[500:], 5),
        (_page_of("item"), 5),
        (_page_of("entry"), 2),
        (lambda home, data: data[:-4096], 5),
        (lambda home, data: b"not a database" * 99, 2),
        (lambda home, data: b"", 2),
    ],
)
def test_a_damaged_store_is_kept_and_the_last_good_backup_offered(studied, run, home, tmp_path, spoil, recovered):
    shutil.copytree(home.path, tmp_path / "copy")  # where no earlier command's connection lingers
    damaged = spoil(home, home.store.read_bytes())
    shutil.rmtree(home.path)
    shutil.copytree(tmp_path / "copy", home.path, ignore=shutil.ignore_patterns("*-wal", "*-shm"))
    home.store.write_bytes(damaged)
    (home.backups / "0002-2030-01-01-0000-daily.db").write_text("damaged too")
    for command in ("check", "backup"):
        result = run(command)
        assert (result.exit_code, home.store.read_bytes()) == (1, damaged)
        assert "is damaged" in result.stderr
        assert "'quizzer restore 1'" in result.stderr
    assert run("restore", 1).exit_code == run("check").exit_code == 0
    assert reviews(run) == recovered
    assert [path.read_bytes() for path in home.backups.glob("*-damaged/progress.db")] == [damaged]


@pytest.mark.parametrize(
    "statement",
    [
        "UPDATE card_text SET fields = substr(fields, 2)",
        "UPDATE card_text SET fields = replace(fields, 'Q', CAST(x'ff' AS TEXT))",
        "UPDATE sqlite_master SET sql = 'CREATE ' || CAST(x'ff' AS TEXT) WHERE name = 'alias'",
    ],
)
def test_garbled_text_on_sound_pages_is_damage_too(studied, run, home, statement):
    gc.collect()  # closes earlier commands' connections
    with closing(sqlite3.connect(home.store)) as db:
        db.executescript(f"PRAGMA writable_schema = ON; {statement}")
    for command in ("cards", "check", "backup"):
        assert "'quizzer restore 1'" in run(command).stderr
    assert "Rescued 3" in run("restore", 1).stdout


def test_with_no_backup_a_damaged_store_is_salvaged(studied, run, home):
    assert "not damaged" in run("restore", "--salvage").stderr
    shutil.rmtree(home.backups)
    sql(home.store, "DROP TABLE card")
    assert "--salvage" in run("cards").stderr
    assert "Rescued 5" in run("restore", "--salvage").stdout
    assert reviews(run) == 5


@pytest.mark.parametrize(("remedy", "recovered"), [("1", 2), ("--salvage", 0)])
def test_a_missing_store_is_not_quietly_started_again(studied, run, home, remedy, recovered):
    for path in home.path.glob("progress.db*"):
        path.unlink()
    result = run("study")
    assert (result.exit_code, "is missing" in result.stderr, home.store.exists()) == (1, True, False)
    assert f"'quizzer restore {remedy}'" in result.stderr
    assert "damaged" not in run("restore", remedy).stdout
    assert reviews(run) == recovered


@pytest.mark.parametrize("command", ["study", "due", "check --rebuild", "backup", "sync --off", "restore 1"])
def test_a_newer_store_is_refused_untouched(studied, run, home, command):
    sql(home.store, "PRAGMA user_version = 99")
    sql(home.store, "PRAGMA wal_checkpoint(TRUNCATE)")
    before = home.store.read_bytes()
    result = run(*command.split())
    assert (result.exit_code, home.store.read_bytes()) == (1, before)
    assert "newer quizzer" in result.stderr


def test_a_migration_comes_after_a_backup_and_rolls_back_if_it_fails(studied, run, home, monkeypatch):
    statements = ["CREATE TABLE added (x)", "nonsense"]
    latest = migrations.latest_format()
    monkeypatch.setattr(migrations, "STEPS", [*migrations.STEPS, lambda db: list(map(db.rows, statements))])
    assert run("due").exit_code == 1
    assert sql(home.store, "PRAGMA user_version") == [(latest,)]
    statements.pop()
    assert (reviews(run), sql(home.store, "PRAGMA user_version")) == (5, [(latest + 1,)])
    assert (backups(home)[0].reason, sql(backups(home)[0].path, "PRAGMA user_version")) == (
        Reason.MIGRATION,
        [(latest,)],
    )
    run("restore", 1)
    assert (reviews(run), sql(home.store, "SELECT * FROM added")) == (2, [])


@pytest.mark.parametrize(
    ("statement", "fault"),
    [
        ("UPDATE item SET due_day = due_day + 9 WHERE reviews", "5 schedules"),
        ("UPDATE item SET stability = stability * 1.01", "5 schedules"),
        ("UPDATE item SET reviews = 1 WHERE NOT reviews", "15 schedules"),
        ("DELETE FROM item", "20 indexed cards"),
        ("DELETE FROM card_text", "20 indexed cards"),
        ("DELETE FROM card", "20 indexed cards"),
        ("UPDATE total SET millis = millis + 1", "1 daily total"),
        ("UPDATE entry SET undone = 1 WHERE id = 1", "1 undo mark"),
        ("UPDATE entry SET owner = 5 WHERE id = 1", "1 link"),
    ],
)
def test_check_finds_a_wrong_cache_and_rebuilds_it(studied, run, home, statement, fault):
    before = run("cards", "--json").stdout
    assert "sound" in run("check").stdout
    sql(home.store, statement)
    result = run("check")
    assert result.exit_code == 1
    assert fault in result.stdout
    assert json.loads(run("check", "--rebuild", "--json").stdout)["faults"] == {}
    assert run("cards", "--json").stdout == before
