import codecs
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from quizzer.app.authoring import rewrite
from quizzer.app.authoring.rewrite import revising
from quizzer.decks import splices
from quizzer.decks.edits import Revision
from quizzer.model.errors import QuizzerError
from tests.decks.texts import card_text

NEW = {"question": "new", "answer": "card"}
LAYOUTS = [
    "- question: q\n  answer: a",
    '# top\ncards:\n  - question: "q"   # why\n    answer: |\n      a\n\n# about tags\ntags: [x]\n',
    "cards:\n-   question: q\n    answer: |+\n      a\n\n\n# the end\n...\n",
    "cards:\n  -\n    # first\n    Question: q\n    answer: >\n      a",
    "cards:\n  - {question: q, answer: a}\n  - &x\n    question: r\n    answer: b\n  - <<: *x\n    answer: c\n",
    "  cards:\n  - question: q\n    answer: a\n  title: T\n",
    " cards:\n  - question: q\n    answer: a",
    "%YAML 1.1\n---\n  - question: q\n    answer: a",
    '{"cards": [{"question": "q", "answer": "a"},\n {"question": "r", "answer": "a"}], "title": "T"}',
    "[{question: q, answer: a},]",
]
EMPTY = ["", "# nothing yet", "title: T\ncards:", "cards:  # soon\ntitle: T\n", "cards: []\ntitle: T", '{"cards": []}']


def keeps(old, new):
    """Whether the new text is the old with more put in."""
    rest = iter(new)
    return all(character in rest for character in old)


@pytest.mark.parametrize("text", LAYOUTS + EMPTY)
@pytest.mark.parametrize("end", ["\n", "\r\n"])
def test_a_card_is_added_to_any_layout_and_nothing_else_changes(text, end):
    revision = Revision(text.replace("\n", end), "deck")
    count = len(revision.deck.cards)
    assert revision.append(NEW, NEW).fields == NEW
    assert (len(revision.deck.cards), revision.deck.problems) == (count + 1, [])
    assert keeps(text.replace(": []", ":").replace("\n", end), revision.text)
    assert "\n" not in text or set(re.findall(r"\r?\n", revision.text)) == {end}


@given(st.sampled_from(LAYOUTS + EMPTY), card_text, card_text)
def test_any_text_survives_being_added(layout, first, second):
    card = {"question": first, "answer": second, "tags": [second]}
    revision = Revision(layout, "deck")
    revision.append(card, card)
    assert Revision(revision.text.encode().decode(), "deck").deck.cards[-1].fields == card


def test_a_new_card_goes_above_the_comment_on_what_follows():
    revision = Revision("cards:\n- question: q\n  answer: a\n\n# about tags\ntags: [x]\n", "deck")
    revision.append(NEW, NEW)
    assert revision.text.endswith("a\n\n- question: new\n  answer: card\n\n# about tags\ntags: [x]\n")


@pytest.mark.parametrize("text", [*LAYOUTS, "- id:\n  cloze: '{{同じ}}'\n- cloze: '{{同じ}}'\n- cloze: '{{同じ}}'\n"])
def test_ids_are_added_once_and_always_the_same(text):
    revision, again = Revision(text, "deck"), Revision(text, "other")
    assert revision.add_ids() == again.add_ids() == len({card.id for card in revision.deck.cards} - {""})
    assert (revision.add_ids(), revision.text, revision.deck.problems) == (0, again.text, [])
    assert keeps(text, revision.text)


def test_a_deck_whose_places_are_in_doubt_is_not_added_to():
    with pytest.raises(QuizzerError, match="lint --fix"):
        Revision(" cards:\n  - question: `q`\n    answer: `a`", "deck").append(NEW, NEW)


def test_cards_that_start_alike_never_get_one_id_even_at_different_times():
    first, second = (Revision(f"- question: Which is true?\n  answer: {answer}", "deck") for answer in "ab")
    first.add_ids()
    second.add_ids()
    assert first.deck.cards[0].id.startswith("which-is-true-")
    assert first.deck.cards[0].id != second.deck.cards[0].id


def test_repairs_change_only_their_lines_and_keep_mixed_line_ends():
    revision = Revision("# c\r\n- question: a: b  # keep\r\n  answer: >5\n- question: the # of\r  answer: !=", "deck")
    assert revision.repair() == 3
    assert revision.text == "# c\r\n- question: 'a: b'  # keep\r\n  answer: '>5'\n- question: the # of\r  answer: '!='"


def test_a_deck_copied_with_no_break_spaces_is_repaired_but_for_those_in_its_text():
    text = "title: T\ncards:\n  - question: 5_km\n    steps:\n      - a\n      - b\n"
    revision = Revision(text.replace(" ", "\xa0").replace("_", "\xa0"), "deck")
    revision.repair()
    assert (revision.text, revision.deck.problems) == (text.replace("_", "\xa0"), [])


@pytest.mark.parametrize("text", ["services:\n  key: !secret x\n", "- name: task\n  key: !vault x\n"])
def test_another_programs_yaml_is_not_repaired(text):
    revision = Revision(text, "deck")
    assert (revision.repair(), revision.text) == (0, text)


@pytest.mark.parametrize(
    "text",
    [
        "- question: &x q\n  answer: a\n- question: *x\n   answer: 'b\n",
        "- &x\n   question: q\n  answer: a\n",
        "- &x\n  question: q\n  answer: a\n- <<: *x\n  id: y\n answer: b\n",
    ],
)
def test_anchors_are_not_quoted_for_a_slip_elsewhere(text):
    assert Revision(text + "- cloze: a {{b}}", "deck").repair() == 0


@pytest.mark.parametrize(
    ("mark", "encoding"),
    [
        (b"", "utf-8"),
        (codecs.BOM_UTF8, "utf-8"),
        (codecs.BOM_UTF16_LE, "utf-16-le"),
        (codecs.BOM_UTF16_BE, "utf-16-be"),
    ],
)
def test_a_file_keeps_its_encoding(tmp_path, home, mark, encoding):
    path, text = tmp_path / "deck.yaml", "- question: é😀\r\n  answer: a\r\n"
    path.write_bytes(mark + text.encode(encoding))
    with revising(path, home) as revision:
        revision.append(NEW, NEW)
    assert path.read_bytes() == mark + f"{text}\r\n- question: new\r\n  answer: card\r\n".encode(encoding)


def test_a_file_that_changed_meanwhile_is_left_alone(write_deck, home):
    path = write_deck(LAYOUTS[0])
    with pytest.raises(QuizzerError, match="changed by another program"), revising(path, home) as revision:
        revision.append(NEW, NEW)
        path.write_text("# theirs")
    assert (path.read_text(), list(path.parent.iterdir())) == ("# theirs", [path])


def test_a_write_that_reads_back_otherwise_is_refused(write_deck, home, monkeypatch):
    path = write_deck(LAYOUTS[0])
    monkeypatch.setattr(splices, "card_yaml", lambda card, indent: "- question: new\n  answer: damaged\n")
    with pytest.raises(QuizzerError, match="left as it is"), revising(path, home) as revision:
        revision.append(NEW, NEW)
    assert path.read_text() == LAYOUTS[0]


def test_a_write_that_fails_leaves_the_deck_whole(write_deck, home, monkeypatch):
    def fail(_):
        raise OSError("disk full")

    path = write_deck(LAYOUTS[0])
    monkeypatch.setattr(rewrite.os, "fsync", fail)
    with pytest.raises(OSError, match="disk full"), revising(path, home) as revision:
        revision.append(NEW, NEW)
    assert (path.read_text(), list(path.parent.iterdir())) == (LAYOUTS[0], [path])
