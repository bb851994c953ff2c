"""Screens and commands while another process holds the write lock."""

import signal
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager

import pytest

from quizzer.app.exams.sitting import start_exam
from quizzer.store.fast.write_lock import attempt
from quizzer.study.exam import ExamOptions
from quizzer.tui.screens.exam_sitting import ExamScreen
from quizzer.tui.screens.home import HomeScreen
from quizzer.tui.screens.study import first_screen
from tests.support import cards, running, screen_text, session_on

DECK = "".join(f"- {{question: Q{n}, choices: [x, y], answer: x, shuffle: false}}\n" for n in range(3))
WAITING = "Waiting for another quizzer"


@contextmanager
def locked(home):
    with closing(sqlite3.connect(home.store, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield


async def shown(pilot, text):
    for _ in range(100):
        if text in screen_text(pilot):
            return True
        await pilot.pause(0.05)
    return False


def reviews(library):
    return [item["reviews"] for card in cards(library) for item in card["items"]]


async def test_an_answer_waits_its_turn_and_keys_pressed_meanwhile_do_nothing(library, write_deck):
    write_deck(DECK)
    async with running(library, lambda: first_screen(session_on(library), library.select())) as pilot:
        with locked(library.home):
            await pilot.press("1")
            assert await shown(pilot, WAITING)
            await pilot.press("2", "enter", "2")
        assert await shown(pilot, "✓ Right")
        await pilot.pause()
        assert WAITING not in screen_text(pilot)
        assert reviews(library) == [1, 0, 0]


async def test_ctrl_c_quits_a_waiting_exam(library, write_deck):
    write_deck(DECK)
    exam = start_exam(library, library.select(), ExamOptions())
    with locked(library.home):
        async with running(library, lambda: ExamScreen(exam)) as pilot:
            await pilot.press("1")
            assert await shown(pilot, WAITING)
            await pilot.press("ctrl+c")
    assert pilot.app.return_code == 130


async def test_a_wait_costs_no_exam_time(library, write_deck, clock):
    write_deck(DECK)
    exam = start_exam(library, library.select(), ExamOptions())
    allowed = exam.seconds_left
    async with running(library, lambda: ExamScreen(exam)) as pilot:
        with locked(library.home):
            await pilot.press("1")
            assert await shown(pilot, WAITING)
            clock.advance(minutes=10)
        assert await shown(pilot, "1 of 3 answered")
        assert exam.seconds_left == allowed


async def test_home_waits_to_read_an_edited_deck(library, write_deck):
    write_deck("title: Edited\ncards:\n" + DECK)
    other = locked(library.home)
    other.__enter__()
    async with running(library, HomeScreen) as pilot:
        assert await shown(pilot, WAITING)
        other.__exit__(None, None, None)
        assert await shown(pilot, "Edited")


def test_a_stopped_attempt_saves_nothing_and_can_be_repeated(library):
    def save():
        library.sync_folder = library.home.path

    with locked(library.home):
        assert (attempt(save), library.db.is_free(), library.sync_folder) == (False, False, None)
    assert (library.db.is_free(), attempt(save), library.sync_folder) == (True, True, library.home.path)


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl-C cannot be sent to one process")
def test_plain_mode_says_why_it_waits_and_stops_at_one_ctrl_c(library, write_deck):
    write_deck(DECK)
    session_on(library).respond([0])  # so that a daily backup is due
    program = "import signal; signal.signal(2, signal.default_int_handler); from quizzer.cli.main import main; main()"
    command = [sys.executable, "-c", program, "study", "--plain"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE}
    with locked(library.home), subprocess.Popen(command, text=True, **pipes) as process:
        try:
            process.stdin.write("1\n")
            process.stdin.flush()
            assert any(WAITING in line for line in process.stderr)
            process.send_signal(signal.SIGINT)
            assert process.wait(20) in (0, 130)
        finally:
            process.kill()
