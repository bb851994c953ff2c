"""What an author wrote besides the cards comes through an import."""

import json
import re

import pytest

from tests.formats.reading import cards_in

LESSONS = """\
lessons:  # in teaching order
  # Week one
  - id: bends  # rename later
    title: Bends
    text: |
      # Why rivers bend
      Water runs fastest on the outside.
"""
CARDS = "cards:  # checked\n  # Easy ones\n  - question: Which bank erodes?\n    answer: The outer\n    lesson: bends\n"


@pytest.mark.parametrize(
    "text",
    [
        "title: Rivers  # for now\n" + LESSONS + CARDS,
        "# No title\n" + LESSONS + CARDS,
        "---\nformat: 1  # the first\ntitle: Rivers\n" + CARDS + LESSONS.rstrip(),
    ],
)
def test_comments_among_lessons_are_kept(run, home, tmp_path, text):
    (source := tmp_path / "rivers.yaml").write_text(text)
    run("import", source)
    written = (home.decks / "rivers.yaml").read_text()
    assert LESSONS in written
    assert sorted(re.findall("#.*", written)) == sorted(re.findall("#.*", text))
    assert run("lint", "--strict").exit_code == 0

    source.write_text(text.replace("fastest", "quickest"))
    assert json.loads(run("import", source, "--json").stdout)["conflicts"] == []
    assert (home.decks / "rivers.yaml").read_text() == written.replace("fastest", "quickest")


def test_the_address_of_an_anki_link_shows_only_after_the_answer():
    row = "<a class=x href='https://example.org/Lima?a=1&amp;b=2'>This city</a>\tLima"
    (card,) = cards_in(f"#separator:tab\n#html:true\n{row}\n")
    assert card == {"question": "This city", "answer": "Lima", "source": "https://example.org/Lima?a=1&b=2"}
