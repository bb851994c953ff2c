"""Start-up time is mostly imports, so the quick paths must not gain a slow one."""

import subprocess
import sys

import pytest

SLOW = {"sqlmodel", "sqlalchemy", "pydantic", "numpy", "yaml", "PIL", "openpyxl", "chardet", "rapidfuzz"}
LISTING = """
import atexit, sys
atexit.register(lambda: print("\\n", *sys.modules))
from quizzer.cli.main import main
{}
main()
"""


def packages_loaded(*arguments, also=""):
    command = [sys.executable, "-c", LISTING.format(also), *arguments]
    output = subprocess.run(command, input="", capture_output=True, encoding="utf-8", check=True).stdout
    return {name.partition(".")[0] for name in output.splitlines()[-1].split()}


@pytest.fixture(autouse=True)
def deck_already_read(run, write_deck):
    write_deck("[{term: Mean, definition: The average.}, {term: Mode, definition: The commonest value.}]")
    run("study", input="")


@pytest.mark.parametrize("arguments", [["--help"], ["due"]])
def test_instant_commands_load_no_interface_or_parser(arguments):
    assert not packages_loaded(*arguments) & (SLOW | {"textual", "rich"})


def test_the_first_question_needs_no_slow_library():
    loaded = packages_loaded("study", also="import quizzer.tui.app, quizzer.tui.screens.study")
    assert "textual" in loaded
    assert not loaded & SLOW


def test_following_an_edit_needs_no_sqlmodel(run, write_deck):
    run("study", "--limit", 1, input="1\n")
    write_deck("- {term: Mean, definition: The arithmetic average.}\n- {question: Peru, answer: Lima}")
    loaded = packages_loaded("due")
    assert "yaml" in loaded
    assert not loaded & {"sqlmodel", "sqlalchemy"}


def test_importing_a_file_needs_no_sqlmodel(tmp_path):
    path = tmp_path / "capitals.csv"
    path.write_text("question,answer\nPeru,Lima\n", encoding="utf-8")
    assert not packages_loaded("import", str(path)) & {"sqlmodel", "sqlalchemy", "numpy"}
