"""The Python API, and the examples on its page."""

import doctest
import json
from pathlib import Path

import pytest

import quizzer

PAGE = Path(__file__).parent.parent / "docs" / "python-api.md"


def test_the_examples_run_as_shown(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    result = doctest.testfile(str(PAGE), module_relative=False, encoding="utf-8")
    assert result.attempted > 10
    assert not result.failed


def test_generate_gives_what_the_command_gives(run):
    printed = json.loads(run("generate", "confusion-matrix", "--count", 12, "--seed", 4, "--json").stdout)
    assert json.loads(json.dumps(quizzer.generate("confusion-matrix", count=12, seed=4))) == printed


def test_an_unknown_generator_gets_a_hint():
    with pytest.raises(quizzer.QuizzerError, match="Did you mean 'confusion-matrix'"):
        quizzer.generate("confusion_matrix")


def test_a_missing_deck_is_a_diagnostic(tmp_path):
    deck = quizzer.read_deck(tmp_path / "absent.yaml")
    assert deck.cards == []
    assert "cannot be read" in deck.diagnostics[0].message


def test_answers_stay_in_the_home_that_was_named(tmp_path):
    deck = tmp_path / "capitals.yaml"
    deck.write_text("- {question: Peru, answer: Lima, tags: [andes]}\n- {question: Cuba, answer: Havana}")
    with quizzer.open_library(tmp_path / "other") as library:
        session = library.study(deck, tags="andes")
        assert session.remaining == 1
        session.grade(quizzer.Rating.EASY)
    with quizzer.open_library(tmp_path / "other") as library:
        assert library.report("capitals", days=1).reviews == 1
    with quizzer.open_library() as library:
        assert library.report().reviews == 0
