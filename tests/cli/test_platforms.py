"""What differs from one computer or shell to the next: SQLite, arguments, editors and closed streams."""

import os
import sqlite3
import subprocess
import sys
from pathlib import Path

import pytest

from quizzer.app.authoring.editor import edit_file
from quizzer.cli import main


@pytest.mark.parametrize("command", ["due", "study ml-glossary", "backup", "restore --salvage"])
def test_an_old_sqlite_is_refused_before_anything_is_written(run, home, monkeypatch, command):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 31, 1))
    result = run(*command.split())
    assert (result.exit_code, home.store.exists()) == (1, False)
    assert "SQLite 3.34 or later" in result.stderr


def test_click_is_told_to_leave_arguments_as_typed(monkeypatch):
    settings = {}
    monkeypatch.setattr(main.quizzer, "main", settings.update)
    main.main()
    assert settings["windows_expand_args"] is False


@pytest.mark.parametrize(
    ("editor", "arguments"),
    [
        ("code", "--wait --goto deck.yaml:7"),
        ("code-insiders --wait", "--wait --goto deck.yaml:7"),
        ("/opt/bin/subl -n", "-n --wait deck.yaml:7"),
        ("Zed.exe", "--wait deck.yaml:7"),
        ("kate", "--block --line 7 deck.yaml"),
        ("xed", "--wait --line 7 deck.yaml" if sys.platform == "darwin" else "--wait +7 deck.yaml"),
        ("pycharm", "--wait --line 7 deck.yaml"),
        ("notepad++.exe", "-multiInst -nosession -n7 deck.yaml"),
        ("gvim", "-f +7 deck.yaml"),
        ("open -t", "-t -W deck.yaml"),
        ("hx", "deck.yaml:7"),
        ("nano", "+7 deck.yaml"),
    ],
)
def test_an_editor_with_its_own_window_is_told_to_wait(monkeypatch, editor, arguments):
    calls = []
    monkeypatch.setenv("VISUAL", editor)
    monkeypatch.setattr(subprocess, "run", lambda command, check: calls.append(command[1:]))
    edit_file(Path("deck.yaml"), 7)
    assert calls == [arguments.split()]


@pytest.mark.skipif(os.name == "nt", reason="needs a POSIX shell")
@pytest.mark.parametrize("command", ["study --plain <&-", "cards >&-", "export <&- >&- 2>&-"])
def test_a_closed_stream_is_an_empty_one(write_deck, command):
    write_deck("- question: Capital of Peru?\n  answer: Lima\n")
    result = subprocess.run(["sh", "-c", f'"$0" -m quizzer {command}', sys.executable], capture_output=True, text=True)
    assert (result.returncode, "Traceback" in result.stderr) == (0, False)


@pytest.mark.parametrize("command", ["cards ml-glossary", "cards ml-glossary --json", "export ml-glossary"])
def test_a_reader_that_stops_early_gets_no_traceback(command):
    reading, writing = os.pipe()
    os.close(reading)
    result = subprocess.run([sys.executable, "-m", "quizzer", *command.split()], stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert b"Traceback" not in result.stderr
