"""Names of files and decks that the commands cannot use."""

import sys

import pytest

from tests.support import plain_deck


@pytest.mark.parametrize("command", ["study", "cards", "lint", "import", "restore", "sync"])
def test_a_tilde_before_no_users_name_is_a_missing_file(run, command):
    result = run(command, "~no-such-user/deck")
    assert result.exit_code == 1
    assert "no-such-user" in result.stderr


@pytest.mark.parametrize("name", ["notes.txt", ".draft.yaml", ".old/deck.yaml"])
def test_a_file_that_its_folder_passes_over_is_explained(run, write_deck, name):
    result = run("study", write_deck(plain_deck("a", 1)), write_deck(plain_deck("b", 1), name))
    assert result.exit_code == 1
    assert "is passed over" in result.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such names")
@pytest.mark.parametrize("command", ["due", "backup"])
def test_a_name_that_is_not_utf8_is_pointed_out(run, write_deck, command):
    write_deck(plain_deck("a", 1), "caf\udce9.yaml")
    result = run(command)
    assert result.exit_code == 1
    assert "caf\ufffd.yaml' is not valid UTF-8" in result.stderr
