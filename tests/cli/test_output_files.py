"""Every command that writes a file follows one rule about a file that exists."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

WRITERS = [
    "export -o cards.csv",
    "export -o cards.apkg",
    "export --reviews -o reviews",
    "report --html index.html",
    "backup mine.zip",
    "generate confusion-matrix -o sheet.json",
    "new biology.yaml",
]


@pytest.fixture(autouse=True)
def _in_a_folder_with_a_deck(tmp_path, monkeypatch, write_deck):
    monkeypatch.chdir(tmp_path)
    write_deck("- question: Capital of Peru?\n  answer: Lima\n")


@pytest.mark.parametrize("command", WRITERS)
def test_a_file_is_kept_unless_forced(run, command):
    path = Path(command.split()[-1])
    path.write_text("mine")
    refused = run(*command.split(), input="y\n")
    assert (refused.exit_code, path.read_text()) == (1, "mine")
    assert "--force" in refused.stderr
    assert run(*command.split(), "--force").exit_code == 0
    assert path.read_bytes() != b"mine"


@pytest.mark.parametrize("command", WRITERS)
def test_only_a_report_page_is_refreshed_by_a_second_run(run, command):
    Path(command.split()[-1]).touch()  # as mktemp leaves it
    assert run(*command.split()).exit_code == 0
    assert run(*command.split()).exit_code == (0 if command.startswith("report") else 1)


def test_an_edited_report_page_and_a_worksheet_are_kept(run):
    run("report", "--html", "report.html")
    page = Path("report.html")
    page.write_bytes(page.read_bytes().replace(b"<main>", b"<main>Well done."))
    run("generate", "confusion-matrix", "-o", "sheet.html")
    assert run("report", "--html", page).exit_code == run("report", "--html", "sheet.html").exit_code == 1
    assert b"Well done." in page.read_bytes()


def test_a_report_page_of_the_first_release_is_refreshed(run):
    head = '<!doctype html>\n<html lang="en">\n' + '<meta name="x">\n' * 3
    Path("old.html").write_text(f"{head}<title>Progress report: Old</title>", newline="\n")
    assert run("report", "--html", "old.html").exit_code == 0


@pytest.mark.parametrize("command", ["export --format csv -o", "report --html", "backup"])
@pytest.mark.parametrize("suffix", ["", "-wal"])
def test_the_store_is_never_replaced(run, home, command, suffix):
    run("due")
    result = run(*command.split(), f"{home.store}{suffix}", "--force")
    assert (result.exit_code, run("check").exit_code) == (1, 0)
    assert "holds your progress" in result.stderr


def test_new_keeps_a_schema_that_is_there(run):
    Path(".deck.schema.json").write_text("mine")
    assert run("new", "biology.yaml").exit_code == 0
    assert Path(".deck.schema.json").read_text() == "mine"


@pytest.mark.skipif(os.name == "nt", reason="needs a pseudo-terminal")
@pytest.mark.parametrize(("reply", "is_kept"), [(b"y\n", False), (b"\n", True)])
def test_a_terminal_is_asked(reply, is_kept):
    Path("cards.csv").write_text("mine")
    keyboard, terminal = os.openpty()
    os.write(keyboard, reply)
    command = [sys.executable, "-m", "quizzer", "export", "-o", "cards.csv"]
    subprocess.run(command, stdin=terminal, stderr=terminal, timeout=60, check=False)
    os.close(keyboard)
    os.close(terminal)
    assert (Path("cards.csv").read_bytes() == b"mine") == is_kept
