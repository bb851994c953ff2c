from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from quizzer.app.exporting import export_cards
from quizzer.app.importing.importer import Import
from quizzer.app.importing.reading import read_path
from quizzer.app.media import media_in, media_path
from quizzer.decks.reader import parse_deck, read_deck
from quizzer.decks.source import Source
from quizzer.decks.yaml.writer import card_yaml
from quizzer.kinds import kind_named
from quizzer.kinds.base import AskContext
from quizzer.kinds.cards import make_card
from quizzer.model.progress import Phase
from quizzer.model.questions import Outcome
from quizzer.store.items import items_in
from quizzer.study.grading import judge, judge_picks
from quizzer.text.markup import media_files
from tests.formats.anki.packages import REVERSED, note, package
from tests.support import study

DOG = "- {question: el perro, answer: the dog}\n"
MASKS = """
    - question: Name the part.
      image: heart.png
      masks:
        - {box: [0, 0, 0.5, 0.5], answer: Aorta}
        - {box: [50%, 50%, 50%, 50%], answer: Apex}
"""


def ask(raw, part="", seed=0):
    card, faults = make_card(raw)
    assert not faults
    return kind_named(card.kind).ask(card.fields, part, AskContext(seed))


def begun(library):
    """Return the question and the name of each item that has been studied."""
    library.refresh()
    items = items_in(library.db, library.select())
    return {(item.card.fields["question"], item.name) for item in items if item.schedule.phase != Phase.NEW}


def asked_today(library):
    library.refresh()
    return len({answer.turn.item.key for answer in study(library).answers})


@pytest.fixture
def heart(home):
    home.decks.mkdir(parents=True, exist_ok=True)
    Image.new("RGB", (100, 100), "blue").save(home.decks / "heart.png")


def test_the_reverse_leaves_out_what_belongs_to_the_answer():
    raw = {"question": "el perro", "answer": "the dog", "accept": ["hound"], "hint": "It barks.", "reverse": "true"}
    question = ask(raw, "reverse")
    assert (question.prompt, question.hint) == ("the dog", "")
    assert [judge(question, typed).outcome for typed in ("el perro", "hound")] == [Outcome.RIGHT, Outcome.WRONG]


def test_adding_reverse_keeps_the_history_and_waits_a_day(library, write_deck):
    write_deck(DOG)
    assert asked_today(library) == 1
    write_deck(DOG.replace("}", ", reverse: true}"))
    assert asked_today(library) == 0
    assert begun(library) == {("el perro", "")}
    library.clock.advance(days=30)
    assert asked_today(library) == 1


@pytest.mark.parametrize(
    "text",
    [
        DOG + "- {question: the dog, answer: el perro}\n",
        "- {question: a, answer: b and more, id: anki-0f}\n- {question: b, answer: a and more, id: anki-0f.2}\n",
    ],
)
def test_two_cards_for_the_two_directions_are_siblings(library, write_deck, text):
    write_deck(text + "- {question: el gato, answer: the cat}\n")
    assert asked_today(library) == 2


def test_reverse_takes_over_the_history_of_the_card_that_it_replaces(library, write_deck, run):
    write_deck(DOG + "- {question: the dog, answer: el perro}\n")
    asked_today(library)
    library.clock.advance(days=1)
    asked_today(library)
    write_deck(DOG.replace("}", ", reverse: true}"))
    assert begun(library) == {("el perro", ""), ("el perro", "reverse")}
    assert run("check", "--rebuild").exit_code == 0
    assert begun(library) == {("el perro", ""), ("el perro", "reverse")}


def test_importing_again_keeps_two_cards_that_an_earlier_import_made(library, tmp_path, monkeypatch):
    path = package(tmp_path / "a.apkg", [note("uno", "one", type=REVERSED, cards=[{}, {}])])
    with monkeypatch.context() as earlier_release:
        earlier_release.setattr("quizzer.formats.anki.converting._join_directions", lambda note: None)
        Import(library, [read_path(path)]).apply()
    asked_today(library)
    library.clock.advance(days=1)
    asked_today(library)
    assert begun(library) == {("uno", ""), ("one", "")}
    again = Import(library, [read_path(path)])
    again.apply()
    assert +again.plans[0].counts == {"unchanged": 2}
    assert begun(library) == {("uno", ""), ("one", "")}


def test_a_text_export_finds_the_deck_that_has_its_notes_as_two_cards(library, tmp_path, monkeypatch):
    (path := tmp_path / "a.txt").write_text("#separator:tab\n#notetype:Basic (and reversed card)\ndos\ttwo\n")
    with monkeypatch.context() as earlier_release:
        earlier_release.setattr("quizzer.formats.anki.converting._join_directions", lambda note: None)
        Import(library, [read_path(path)]).apply()
    assert +Import(library, [read_path(path)]).plans[0].counts == {"unchanged": 2}


def test_a_reversed_card_is_one_anki_note(library, write_deck, tmp_path):
    deck = write_deck(DOG.replace("}", ", reverse: true, typed: true}"))
    with (path := tmp_path / "a.apkg").open("wb") as file:
        export_cards(library, library.select(), "apkg", 1, Random(0), file, progress=True)
    [(block, draft)] = read_path(path).blocks.items()
    assert (block.card.fields, set(draft.history)) == (read_deck(deck).cards[0].fields, {"", "reverse"})


@pytest.mark.parametrize(
    ("text", "typed", "is_right"),
    [
        ("It is {{red}}.", "Red", True),
        ("It is {{red}}.", "blue", False),
        ("{{c1::salt}} and {{c1::pepper}}", "salt, pepper", True),
        ("{{c1::salt}} and {{c1::pepper}}", "salt pepper", True),
        ("{{c1::salt}} and {{c1::pepper}}", "salt", False),
        ("{{c1::salt}} is {{c1::salt}}", "salt", True),
    ],
)
def test_a_typed_cloze(text, typed, is_right):
    assert (judge(ask({"cloze": text, "typed": "true"}, "c1"), typed).outcome is Outcome.RIGHT) == is_right


@pytest.mark.parametrize("seed", range(5))
def test_either_of_two_equal_partners_is_right(seed):
    question = ask({"question": "q", "pairs": {"oak": "tree", "rose": "shrub", "elm": "tree"}}, seed=seed)
    first, second, third = question.order
    assert [question.options[position].text for position in question.order] == ["tree", "shrub", "tree"]
    assert judge_picks(question, [third, second, first]).outcome is Outcome.RIGHT
    assert judge_picks(question, [second, first, third]).outcome is Outcome.WRONG


@given(st.text("ab:#-?'\"[{*&\n 1", min_size=1, max_size=6).filter(str.strip))
def test_any_side_of_a_pair_is_written_so_that_it_reads_back(left):
    fields = {"question": "q", "pairs": {left: "x", "typed": "yes"}}
    assert parse_deck(Source(card_yaml(fields))).cards[0].fields == fields


@pytest.mark.parametrize(
    ("raw", "message"),
    [
        ({"pairs": {"a": "b"}}, "needs 2 to 20 pairs"),
        ({"pairs": {"a": "b", "c": ["0", "1"]}}, "read as a list"),
        ({"image": "a.svg", "masks": [{"box": "0, 0, 1, 1", "answer": "a"}]}, "not the name of an image"),
        ({"image": "a.png", "masks": [{"box": "10, 20, 30, 40", "answer": "a"}]}, "four numbers from 0 to 1"),
        ({"image": "a.png", "masks": [{"box": "0.8, 0, 0.5, 0.5", "answer": "a"}]}, "past the edge"),
        ({"image": "a.png", "masks": [{"box": "0, 0, 0, 0.5", "answer": "a"}]}, "covers nothing"),
    ],
)
def test_a_faulty_card_is_refused_with_the_reason(raw, message):
    card, faults = make_card({"question": "q", **raw})
    assert card is None and message in faults[0].message


def test_every_mask_is_drawn_and_only_the_asked_one_lifts(write_deck, heart):
    deck = write_deck(MASKS)
    fields = read_deck(deck).cards[0].fields
    question = kind_named("masks").ask(fields, "mask 1", AskContext(0))

    def shown(text):
        with Image.open(media_path(deck, *media_files(text))) as image:
            return [image.getpixel(point) == (0, 0, 255) for point in ((25, 25), (75, 75), (75, 25))]

    assert shown(question.prompt) == [False, False, True]
    assert shown(question.answered_prompt) == [True, False, True]
    assert media_in(fields) == ["heart.png"]


@pytest.mark.parametrize(("old", "new"), [("0, 0, 0.5", "0.1, 0, 0.4"), ("Aorta", "The aorta")])
def test_a_mask_keeps_its_history_when_its_box_or_its_answer_is_edited(library, write_deck, old, new):
    write_deck(MASKS)
    assert asked_today(library) == 1
    write_deck(MASKS.replace(old, new))
    assert begun(library) == {("Name the part.", "mask 1")}


def test_lint_misses_the_image(run, write_deck):
    assert "'heart.png' is not in" in run("lint", write_deck(MASKS)).output


def test_a_course_archive_has_the_image(run, write_deck, heart, tmp_path):
    write_deck(MASKS)
    run("export", "deck", "--output", tmp_path / "course.zip")
    assert b"heart.png" in (tmp_path / "course.zip").read_bytes()[-1000:]


def test_pairs_in_a_plain_exam(run, write_deck):
    write_deck("- {question: Match., pairs: {oak: tree, rose: shrub}}")
    marks = {"100%" in run("exam", "deck", "--plain", "--seed", 1, input=f"{keys}\n\n").output for keys in ("12", "21")}
    assert marks == {True, False}
