"""The real program: killed, side by side with itself, and with its terminal or its disk taken away."""

import os
import shutil
import signal
import subprocess
import sys
from random import Random

import pytest

from quizzer.app.backup.backups import backups
from quizzer.app.library import Library
from quizzer.model.errors import StaleAnswerError, StoreError
from quizzer.model.progress import Rating
from quizzer.store.audit import audit
from quizzer.store.fast.rescue import answers_in
from tests.support import answer, cards, session_on

termios = pytest.importorskip("termios")
import resource  # noqa: E402

import pexpect  # noqa: E402

from benchmarks import crashes  # noqa: E402
from benchmarks.crashes import QUIZZER, deck_text  # noqa: E402


def start(*arguments, before=(), **options):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    return subprocess.Popen([*before, *QUIZZER, *map(str, arguments)], text=True, **pipes, **options)


@pytest.mark.parametrize("scenario", [each for each in crashes.SCENARIOS if each is not crashes.AppStudy])
def test_a_kill_loses_nothing(scenario, tmp_path):
    assert crashes.kill_repeatedly(scenario, tmp_path, kills=1, rng=Random(1), cards=20)


def test_sessions_a_report_and_an_import_start_together_on_an_empty_home(home, tmp_path):
    (tmp_path / "deck.yaml").write_text(deck_text(30))
    (tmp_path / "words.txt").write_text("#separator:tab\nuno\tone\ndos\ttwo\n")
    commands = [("study", "deck.yaml", "--limit", 8)] * 2 + [("report",), ("import", "words.txt")]
    processes = [start(*command, cwd=tmp_path) for command in commands]
    for process in processes[:2]:
        process.stdin.write("\n4\n" * 40)
        process.stdin.flush()
    results = [(process.communicate()[1], process.returncode) for process in processes]
    assert [status for _, status in results] == [0] * 4, results
    library = Library(home)
    assert sorted(card["items"][0]["reviews"] for card in cards(library)) == [0] * 16 + [1] * 16
    assert not audit(library.db).faults


def test_an_item_answered_in_one_terminal_is_not_answered_again_in_another(library, write_deck, clock):
    write_deck(deck_text(3))
    one, two = session_on(library), session_on(Library(library.home, clock, library.calendar.zone))
    one.grade(Rating.EASY)
    one.grade(Rating.EASY)
    with pytest.raises(StaleAnswerError):
        two.grade(Rating.AGAIN)
    assert two.turn.item.card.fields["question"] == "Question 2?"
    two.grade(Rating.EASY)
    one.undo()
    assert [card["items"][0]["reviews"] for card in cards(library)] == [1, 0, 1]
    assert (two.undo() is None, two.undo() is None) == (False, True)
    assert [card["items"][0]["reviews"] for card in cards(library)] == [1, 0, 0]


def test_an_answer_follows_a_card_that_another_terminal_reworded(library, write_deck, clock):
    write_deck(deck_text(1))
    session = session_on(library)
    write_deck(deck_text(1, "Reworded"))
    Library(library.home, clock).refresh()
    answer(session)
    assert cards(library)[0]["items"][0]["reviews"] == 1


def test_an_answer_that_cannot_be_saved_stays_on_show(library, write_deck):
    write_deck(deck_text(20))
    session = session_on(library)
    library.db.rows("PRAGMA max_page_count = 1")
    with pytest.raises(StoreError, match="the disk is full"):
        for _ in range(1000):
            shown = session.turn
            session.grade(Rating.AGAIN)
    assert (session.turn, answers_in(library.db)) == (shown, len(session.answers))
    library.db.rows("PRAGMA max_page_count = 100000")
    session.grade(Rating.GOOD)
    assert answers_in(library.db) == len(session.answers)


def test_a_disk_that_refuses_writes_gives_a_message_and_loses_nothing(library, write_deck):
    write_deck(deck_text(20))
    library.refresh()
    library.db.close()
    process = start("study", preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (300_000, 300_000)))
    output, errors = process.communicate("\n1\n" * 99)
    assert (process.returncode, "Traceback" in errors, "What was saved before is safe" in errors) == (1, False, True)
    assert answers_in(Library(library.home).db) == output.count("Question") - 1 > 0


@pytest.fixture
def as_anyone():
    prefix = ["setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override"] * (os.geteuid() == 0)
    if prefix and not (shutil.which("setpriv") and subprocess.run([*prefix, "true"]).returncode == 0):
        pytest.skip("nothing is read-only for root")
    return prefix


def test_progress_can_be_backed_up_from_a_read_only_home(library, write_deck, as_anyone, run, tmp_path):
    write_deck(deck_text(2))
    answer(session_on(library))
    library.db.close()
    library.home.path.chmod(0o555)
    process = start("backup", tmp_path / "rescued.zip", before=as_anyone)
    _, errors = process.communicate()
    library.home.path.chmod(0o755)
    assert "Restored 1 answer." in run("restore", tmp_path / "rescued.zip").stdout, errors


@pytest.mark.parametrize(("has_store", "locked"), [(True, ""), (False, ""), (True, "progress.db")])
def test_a_read_only_home_gives_a_message_before_any_question(home, write_deck, as_anyone, has_store, locked):
    write_deck(deck_text(2))
    if has_store:
        Library(home).db.close()
    (home.path / locked).chmod(0o555)
    process = start("study", before=as_anyone)
    output, errors = process.communicate("\n3\n")
    home.path.chmod(0o755)
    assert (process.returncode, output, "Traceback" in errors) == (1, "", False)
    assert f"{locked or 'the folder'} cannot be written to" in errors


@pytest.mark.parametrize("ending", ["SIGTERM", "SIGHUP", "closed", "closed under nohup"])
def test_the_app_ends_tidily_however_it_is_stopped(library, write_deck, ending):
    write_deck(deck_text(3))
    child = pexpect.spawn(
        sys.executable, [*QUIZZER[1:], "study"], env=os.environ | {"TERM": "xterm"}, ignore_sighup="nohup" in ending
    )
    for shown, key in (("Question 0", " "), ("The answer", "3"), ("Question 1", "")):
        child.expect(shown)
        child.send(key)
    if ending.startswith("SIG"):
        child.kill(getattr(signal, ending))
        child.expect_exact(["\x1b[?1049l"])  # back to the ordinary screen
        child.expect_exact(["\x1b[?25h"])  # with its cursor
        assert termios.tcgetattr(child.child_fd)[3] & termios.ECHO
        child.expect(pexpect.EOF)
    else:
        child.ptyproc.fileobj.close()
    assert child.wait() == (143 if ending == "SIGTERM" else 129)
    assert (answers_in(library.db), len(backups(library.home))) == (1, 1)


def test_the_app_explains_a_garbled_card_without_a_traceback(library, write_deck):
    write_deck(deck_text(3))
    library.refresh()
    library.db.rows("UPDATE card_text SET fields = '{' WHERE id = 2")
    child = pexpect.spawn(sys.executable, [*QUIZZER[1:], "study"], env=os.environ | {"TERM": "xterm"})
    for shown, key in (("Question 0", " "), ("The answer", "3")):
        child.expect(shown)
        child.send(key)
    said = child.read()
    assert b"is damaged" in said and b"Traceback" not in said
    assert (child.wait(), answers_in(library.db)) == (1, 1)
