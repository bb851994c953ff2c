"""New items come after what they need."""

import pytest

import quizzer
from quizzer.app.study.prerequisites import lesson_of, prerequisites_of
from quizzer.app.study.today import todays_queue
from quizzer.store.fast.items import item_by_key
from tests.app.plans.test_plans import set_exam
from tests.support import plain_deck, session_on, study

GLOSSARY = """
lessons:
  - {id: one, text: First}
  - {id: two, text: Second}
cards:
  - {term: Delta, definition: Land that a river lays down at its mouth., lesson: two}
  - {term: River, definition: A large natural stream of water., lesson: one}
"""


def term(name, definition="Something that is explained here.", extra=""):
    return f"- {{term: '{name}', definition: '{definition}', {extra}}}\n"


def question(text, extra=""):
    return f"- {{question: '{text}', answer: 'yes', {extra}}}\n"


def new_items(library, *decks):
    return [item_by_key(library.db, new.key) for new in todays_queue(library, library.select(decks)).new]


def prompt(item):
    return item.card.fields.get("term") or item.card.fields["question"]


def order(library, *decks):
    return [prompt(item) for item in new_items(library, *decks)]


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("What is the FALSE-POSITIVE rate?", ["False positive rate"]),
        ("Count the false positives", ["False positive"]),
        ("Is the **MAE** large?", ["Mean absolute error (MAE)"]),
        ("Is it a type I error?", ["False positive"]),
        ("Is it false, positive or an alarm?", []),
        ("Is a gato here?", []),
    ],
)
def test_a_question_comes_after_the_terms_that_it_names(library, write_deck, text, named):
    terms = term("False positive", extra="aliases: [Type I error, alarm]") + term("False positive rate")
    write_deck(question(text) + terms + term("Mean absolute error (MAE)") + term("gato", "cat"))
    assert order(library)[: len(named) + 1] == [*named, text]


def test_needs_outranks_a_named_term_and_a_cycle_locks_nothing(library, write_deck):
    terms = term("Alpha", extra="needs: [Beta]") + term("Beta", "What comes after the alpha.")
    write_deck(terms + question("a", "id: a, needs: [b]") + question("b", "id: b, needs: [a, unknown]"))
    assert order(library) == ["Beta", "Alpha", "a", "b"]


def test_a_card_waits_for_a_term_of_a_later_lesson(library, write_deck):
    write_deck(GLOSSARY + "  " + question("A delta?", "lesson: one") + "  " + question("Wet?", "lesson: one"))
    assert order(library) == ["River", "Wet?", "Delta", "A delta?"]


def test_a_lesson_comes_right_after_the_one_that_it_needs_in_another_deck(library, write_deck):
    write_deck(GLOSSARY, "words.yaml")
    write_deck("lessons: [{id: x, text: X, needs: [words/one]}]\ncards:\n" + question("Wet?", "lesson: x"), "a.yaml")
    assert order(library) == ["River", "Wet?", "Delta"]


def test_a_card_can_use_another_decks_lesson_and_terms(library, write_deck):
    write_deck(GLOSSARY, "words.yaml")
    write_deck(question("By a river?", "lesson: words/two, needs: [Words/delta]"), "a.yaml")
    [item] = new_items(library, "a")
    assert lesson_of(library, item).lesson.text == "Second"
    assert list(dict.fromkeys(map(prompt, prerequisites_of(library, item)))) == ["Delta", "River"]


def test_the_path_follows_a_deck_that_arrives_changes_and_goes(library, write_deck):
    write_deck("requires: [words]\ncards:\n" + question("A delta?") + question("Wet?"), "a.yaml")
    assert order(library, "a") == ["A delta?", "Wet?"]
    write_deck(GLOSSARY, "words.yaml")
    assert order(library) == ["River", "Delta", "A delta?", "Wet?"]
    words = write_deck(GLOSSARY.replace("Delta", "Estuary"), "words.yaml")
    assert order(library) == ["River", "A delta?", "Estuary", "Wet?"]
    words.unlink()
    assert order(library) == ["A delta?", "Wet?"]


def test_a_plain_deck_keeps_its_order_and_its_turn_beside_a_course(library, write_deck):
    write_deck(question("A delta?") + plain_deck("a", 2), "a.yaml")
    write_deck(GLOSSARY, "words.yaml")
    assert order(library) == ["A delta?", "River", "a0", "Delta", "a1"]


def test_a_deck_with_very_many_new_items_has_the_same_order(library, write_deck, monkeypatch):
    monkeypatch.setattr("quizzer.store.fast.queued_items._FEW_NEW", 1)
    write_deck(GLOSSARY)
    assert order(library) == ["River", "Delta"]


def test_an_exam_on_one_deck_brings_the_terms_that_it_needs_from_another(library, write_deck, home):
    home.config.write_text("new_per_day = 0")
    library.reopen()
    write_deck(GLOSSARY + "  " + term("Lake", extra="lesson: two"), "words.yaml")
    write_deck("requires: [words]\ncards:\n" + question("A delta?"), "a.yaml")
    set_exam(library, "a", days=3)
    assert order(library) == ["River", "Delta", "A delta?"]
    assert order(library, "a") == ["A delta?"]
    study(library)
    assert order(library) == []


@pytest.mark.parametrize(("reference", "offered"), [("words/delta", "Delta"), ("words/d", "Delta"), ("far", "T99")])
def test_a_term_is_confused_with_one_named_by_id_or_in_another_deck(library, write_deck, reference, offered):
    write_deck(GLOSSARY.replace("{term: Delta", "{id: d, term: Delta"), "words.yaml")
    others = "".join(term(f"T{n}", f"Meaning number {n}.", "id: far" if n == 99 else "") for n in range(100))
    path = write_deck(term("Lake", extra=f"confused_with: [{reference}]") + others, "a.yaml")
    assert offered in [option.text for option in session_on(library, "a").turn.question.options]
    assert not quizzer.read_deck(path).diagnostics


def test_a_deck_that_keeps_naming_the_terms_beside_it_needs_no_requires(library, write_deck):
    write_deck(question("A delta?") + question("Wet?") + question("A river?"), "a.yaml")
    write_deck(question("One delta") + plain_deck("b", 5), "b.yaml")
    assert order(library, "a") == ["A delta?", "Wet?", "A river?"]
    write_deck(term("River") + term("Lake") + term("Delta"), "words.yaml")
    assert order(library, "a", "words") == ["River", "Delta", "A delta?", "Lake", "Wet?", "A river?"]
    assert order(library, "b", "words")[:2] == ["One delta", "River"]


def test_a_deck_with_a_limit_of_its_own_still_follows_the_path(library, write_deck, home):
    home.config.write_text("[decks.a]\nnew_per_day = 5")
    library.reopen()
    write_deck(GLOSSARY, "words.yaml")
    write_deck("requires: [words]\ncards:\n" + question("A delta?"), "a.yaml")
    assert order(library) == ["River", "Delta", "A delta?"]
