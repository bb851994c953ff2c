"""How a reader is chosen for a file."""

import pytest

from quizzer.formats import registry
from quizzer.formats.base import InputFile, ParsedFile, Reader, ReadOptions, Recognition
from quizzer.formats.registry import READERS, WRITERS, reader_for

NO, MAYBE, YES = Recognition.NO, Recognition.MAYBE, Recognition.YES


def answering(name, answer):
    return Reader(name=name, title=name, recognise=lambda _: answer, read=lambda _: ParsedFile())


@pytest.mark.parametrize(
    ("answers", "chosen"), [([NO, YES, YES], "1"), ([MAYBE, NO, YES], "2"), ([NO, MAYBE, MAYBE], "1")]
)
def test_the_first_yes_wins_or_else_the_first_maybe(monkeypatch, answers, chosen):
    monkeypatch.setattr(registry, "READERS", [answering(str(at), answer) for at, answer in enumerate(answers)])
    assert reader_for(InputFile("file", b"text")).name == chosen


@pytest.mark.parametrize("listed", [READERS, WRITERS])
def test_each_format_is_listed_under_its_own_name(listed):
    assert [listed.get(name).name for name in listed.built_in] == list(listed.built_in)


@pytest.mark.parametrize(
    ("text", "separator", "name"),
    [
        ("Q: Peru?\nA: Lima\n", "", "hashcards"),
        ("Q: Peru?\nA: Lima\n", ":", "table"),
        ("What does this print?\n```\nprint(1)\n```\nA. 1\nB. 2\nANSWER: A\n", "", "aiken"),
        ("Front: oak\nBack: roble\n\nFront: elm\nBack: olmo\n", "", "notes"),
        ("#deck:Trees\noak;roble\nelm;olmo\n", "", "anki-text"),
        ("#tags: trees\n\noak::roble\n\nelm::olmo\n", "", "obsidian"),
    ],
)
def test_text_that_two_formats_could_claim(text, separator, name):
    assert reader_for(InputFile("file", text.encode(), ReadOptions(separator=separator))).name == name
