"""From the answer that makes a mistake to the days that close it, for each way of making one."""

import json
import time

import pytest

from quizzer.model.questions import Mode
from quizzer.store.fast import log
from quizzer.study.summary import summarise
from tests.support import answer, cards, session_on, study

WRITTEN = """
    - question: A model never predicts positive. What is its precision?
      choices:
        - {text: Undefined, correct: true}
        - {text: Zero, mistake: Reads undefined as zero}
    """
GENERATED = "- {generator: confusion-matrix, metrics: [recall], forms: [value]}"
NUMBER = """
    - question: What is twice {a}?
      variables: {a: 11..99}
      number: 2 * a
      mistakes: [{number: a, mistake: Forgets to double}]
    """
TERMS = """
    - {term: Recall, definition: The share of actual positives found., ask: term}
    - {term: Precision, definition: The share of positive calls that are right., ask: term}
    - {term: Bias, definition: A steady error., ask: term}
    - {term: Fold, definition: One part of the rows., ask: term}
    - {term: Epoch, definition: One pass over the data., ask: term}
    """


def open_mistakes(library):
    return {mistake for card in cards(library) for item in card["items"] for mistake in item["mistakes"]}


def slip(session):
    """Gives a wrong answer that has a name, and returns the name."""
    question = session.turn.question
    if question.mode is Mode.TYPE:
        return session.respond(str(int(question.answer) // 2)).mistake
    return session.respond([next(at for at, option in enumerate(question.options) if option.mistake)]).mistake


@pytest.mark.parametrize("deck", [WRITTEN, GENERATED, NUMBER, TERMS], ids=["written", "generated", "typed", "term"])
def test_a_mistake_is_named_offered_again_and_closed_on_separate_days(library, write_deck, deck):
    write_deck(deck)
    session = session_on(library, limit=1)
    key, mistake = session.turn.item.key, slip(session)
    assert open_mistakes(library) == {mistake}
    assert summarise(session.answers).mistakes == [(mistake, 1)]

    for days_later in (0, 0, 1, 0, 1):  # the same day never counts twice, nor does the day of the mistake
        assert open_mistakes(library) == {mistake}
        library.clock.advance(days=days_later, minutes=1)
        drill = session_on(library, mistakes=True, seed=round(library.clock()))
        assert drill.turn.item.key == key
        assert mistake in [option.mistake for option in drill.turn.question.options]
        answer(drill)
    assert open_mistakes(library) == set()
    assert session_on(library, mistakes=True).turn is None


def test_making_it_again_starts_the_count_again_and_undo_forgets_it(library, write_deck):
    write_deck(WRITTEN)
    for right in (False, True, False, True):
        study(library, practice=True, right=lambda turn, right=right: right)
        library.clock.advance(days=1)
    assert open_mistakes(library) == {"Reads undefined as zero"}
    study(library, practice=True)
    session = session_on(library, practice=True)
    slip(session)
    session.undo()
    assert open_mistakes(library) == set()


def test_a_skill_is_picked_then_typed_and_a_typed_mistake_brings_the_options_back(library, write_deck):
    library.settings = library.settings._replace(learning_steps=(1, 10))
    write_deck(GENERATED)
    learning = study(library).answers
    assert {each.turn.question.mode for each in learning} == {Mode.PICK_ONE}
    assert len({each.entry.seed for each in learning}) == len({each.turn.question.table for each in learning}) > 1

    library.clock.advance(days=60)
    session = session_on(library)
    question = session.turn.question
    assert (question.mode, question.instruction) == (Mode.TYPE, "Type a percentage to 2 decimals.")
    assert session.respond(f"100 - {question.answer.rstrip('%')}").mistake == "Gives the complement"
    session.advance()
    assert "Gives the complement" in [option.mistake for option in session.turn.question.options]


def test_confused_terms_are_drilled_together_and_set_side_by_side(library, write_deck):
    write_deck(TERMS)
    study(library)
    library.clock.advance(days=60)
    study_all = session_on(library)
    while study_all.turn.question.answer != "Recall":
        answer(study_all)
    assert study_all.respond("precision").mistake == "Confuses “Precision” with “Recall”"

    first, second = (each.turn.question for each in study(library, mistakes=True).answers)
    assert (first.answer, second.answer) == ("Recall", "Precision")
    assert [term for term, _ in first.contrast] == ["Recall", "Precision"]


def test_skills_keep_their_progress_when_the_lists_are_edited(library, write_deck):
    write_deck(GENERATED)
    study(library)
    for edited in ("[precision, recall], forms: [value]", "[precision, recall], forms: [value, story]"):
        write_deck(f"- {{generator: confusion-matrix, metrics: {edited}}}")
        assert [item["name"] for item in cards(library)[0]["items"] if item["reviews"]] == ["recall value"]


def test_labels_that_differ_in_case_are_one_mistake(library, write_deck, clock, run):
    clock.now = time.time()  # the report command reads the real clock
    write_deck("""
        - {question: One, choices: [{text: a, mistake: Élides a step}, {text: b, correct: true}]}
        - {question: Two, choices: [{text: c, mistake: Guesses}, {text: d, correct: true}]}
        - {question: Three, choices: [{text: e, mistake: élides a STEP}, {text: f, correct: true}]}
        """)
    session = session_on(library, limit=3)
    while session.turn:
        slip(session)
        session.advance()
    assert summarise(session.answers).mistakes == [("Élides a step", 2), ("Guesses", 1)]

    reported = json.loads(run("report", "--json").stdout)["mistakes"]
    assert [(m["mistake"], m["count"], m["open"]) for m in reported] == [("Élides a step", 2, 2), ("Guesses", 1, 1)]

    def drilled(**request):
        return [each.turn.question.prompt for each in study(library, mistakes=True, **request).answers]

    assert sorted(drilled(mistake="Élides a step")) == ["One", "Three"]
    assert drilled()[2:] == ["Two"]


def test_every_mistake_in_a_problem_in_parts_is_remembered(library, write_deck, clock, run):
    clock.now = time.time()  # the report command reads the real clock
    write_deck("""
        - question: A box is 3 by 4.
          parts:
            - {question: Area, number: 12, mistakes: [{number: 7, mistake: Adds the sides}]}
            - {question: Perimeter, number: 14, mistakes: [{number: 7, mistake: Goes halfway round}]}
            - {question: Diagonal, number: 5, mistakes: [{number: 7, mistake: Adds the sides}]}
        """)
    session = session_on(library)
    session.respond("7\n7\n7")
    assert open_mistakes(library) == {"Adds the sides", "Goes halfway round"}
    assert dict(summarise(session.answers).mistakes) == {"Adds the sides": 1, "Goes halfway round": 1}
    reported = json.loads(run("report", "--json").stdout)["mistakes"]
    assert [(m["mistake"], m["count"]) for m in reported] == [("Adds the sides", 1), ("Goes halfway round", 1)]
    assert "A box" in run("cards", "--search", 'mistake:"goes halfway round"').stdout

    assert not log.is_repeated(library.db, "Goes halfway round")
    session_on(library, practice=True).respond("12\n7\n5")
    assert log.is_repeated(library.db, "Goes halfway round")
    assert not log.is_repeated(library.db, "Adds the sides")
