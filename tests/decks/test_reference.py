import re
from pathlib import Path

from quizzer.decks.header import HEADER_FIELDS, WARNINGS, card_keys


def test_the_reference_names_every_key_and_warning():
    page = (Path(__file__).parents[2] / "docs" / "deck-format.md").read_text(encoding="utf-8")
    names = (*HEADER_FIELDS, *card_keys(), *WARNINGS)
    assert [name for name in names if not re.search(rf"(?m)`{name}`|(^| ){name}:\s", page)] == []
