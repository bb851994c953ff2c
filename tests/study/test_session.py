import pytest

from quizzer.app.study.today import counts_of, todays_queue
from quizzer.model.errors import StaleAnswerError, StoreError
from quizzer.model.progress import Action, Rating
from quizzer.model.questions import Mode, Outcome
from quizzer.store.fast.database import Database
from quizzer.study.summary import summarise
from tests.support import answer, cards, response_to, session_on, study

BASICS = "".join(f"- question: Q{number}\n  answer: A{number}\n" for number in range(3))
TYPED = "- question: Average by class\n  answer: macro\n  typed: true\n"
CHOICE = """
- question: Precision with no predicted positives?
  choices:
    - {text: Undefined, correct: true}
    - {text: Zero, explanation: Only a convention., mistake: Reads undefined as zero}
"""
TERMS = """
- {term: Recall, definition: Found among actual positives., ask: term}
- {term: Precision, definition: Right among predicted positives., ask: term}
"""


def items(library):
    return [item for card in cards(library) for item in card["items"]]


def test_an_answer_is_on_disk_before_the_next_question(library, write_deck, home):
    write_deck(CHOICE)
    session = session_on(library)
    library.clock.advance(minutes=5)
    session.respond(response_to(session.turn.question, right=False))
    other = Database(home.store)
    stored = other.rows("SELECT rating, answer, mistake, millis, seed FROM entry")
    other.close()
    assert stored == [(Rating.AGAIN, "Zero", "Reads undefined as zero", 60_000, session.turn.question.seed)]


def test_only_a_missed_item_comes_back_until_it_is_right_once(library, write_deck):
    write_deck(BASICS)
    missed = iter([False, True, True, False])
    session = study(library, right=lambda turn: next(missed, True))
    assert [answer.turn.question.prompt for answer in session.answers] == ["Q0", "Q1", "Q2", "Q0", "Q0"]


def test_learning_steps_come_back_until_passed(library, write_deck):
    library.settings = library.settings._replace(learning_steps=(1, 10))
    write_deck(BASICS)
    missed = iter([False])
    session = study(library, right=lambda turn: next(missed, True))
    assert [answer.turn.question.prompt for answer in session.answers] == ["Q0", "Q1", "Q2", "Q0", "Q1", "Q2", "Q0"]
    assert {item["phase"] for item in items(library)} == {"review"}


def test_a_step_further_off_than_learn_ahead_waits(library, write_deck):
    library.settings = library.settings._replace(learning_steps=(1, 30))
    write_deck(BASICS)
    assert len(study(library).answers) == 3
    library.clock.advance(minutes=11)
    assert len(study(library).answers) == 3


def test_undo_takes_back_many_steps_and_the_days_counts(library, write_deck):
    library.settings = library.settings._replace(learning_steps=(1, 10))
    write_deck(BASICS)
    before, session = items(library), session_on(library)
    first = session.turn.question
    answer(session)
    session.toggle_flag()
    session.set_aside(Action.SUSPEND)
    session.set_aside(Action.BURY)
    answer(session)
    assert session.turn is None
    undone = [session.undo() for _ in range(6)]
    assert undone == [Action.REVIEW, Action.BURY, Action.SUSPEND, Action.FLAG, Action.REVIEW, None]
    assert (session.turn.question, session.turn.revealed, session.remaining, session.answers) == (first, False, 3, [])
    assert items(library) == before
    library.settings = library.settings._replace(new_per_day=3)
    assert counts_of(todays_queue(library, library.select())).new == 3


def test_buried_is_back_tomorrow_and_suspended_is_not(library, write_deck):
    write_deck(BASICS)
    session = session_on(library)
    session.set_aside(Action.BURY)
    session.set_aside(Action.SUSPEND)
    assert session_on(library).remaining == 1
    library.clock.advance(days=1)
    assert {answer.turn.question.prompt for answer in study(library).answers} == {"Q0", "Q2"}


@pytest.mark.parametrize(
    ("typed", "rating"), [("macro", Rating.AGAIN), ("macro", Rating.EASY), ("micro", Rating.GOOD), ("x", Rating.HARD)]
)
def test_the_learners_grade_replaces_that_of_a_typed_answer(library, write_deck, typed, rating):
    write_deck(TYPED)
    session = session_on(library)
    session.respond(typed)
    session.overrule(rating)
    assert library.db.rows("SELECT rating FROM entry WHERE rating AND NOT undone") == [(rating,)]
    assert rating not in session.overrulings()
    session.undo()
    assert items(library)[0]["reviews"] == 0


def test_an_unclear_response_costs_nothing(library, write_deck):
    write_deck(CHOICE)
    session = session_on(library)
    assert [session.respond(text).outcome for text in ("7", "", "1 2", "maybe")] == [Outcome.UNCLEAR] * 4
    assert session.answers == []
    assert session.respond("undefined").outcome is Outcome.RIGHT


def test_practice_keeps_the_schedule(library, write_deck):
    write_deck(BASICS)
    study(library)
    before = items(library)
    assert len(study(library, practice=True, right=lambda turn: False).answers) == 3
    assert items(library) == before


def test_limits_of_questions_and_time_end_the_session(library, write_deck):
    library.settings = library.settings._replace(learning_steps=(1, 10))
    write_deck(BASICS)
    assert len(study(library, limit=2).answers) == 2
    assert len(study(library, minutes=0.5).answers) == 3


def test_a_failed_write_leaves_the_question_unanswered(library, write_deck):
    write_deck(BASICS)
    session = session_on(library)
    library.db.rows("PRAGMA query_only = ON")
    with pytest.raises(StoreError):
        answer(session)
    library.db.rows("PRAGMA query_only = OFF")
    assert (session.turn.question.prompt, session.answers, session.remaining) == ("Q0", [], 3)


def test_an_item_answered_elsewhere_is_not_answered_again(library, write_deck):
    write_deck(BASICS)
    stale = session_on(library)
    session = session_on(library)
    answer(session)
    answer(session)
    with pytest.raises(StaleAnswerError):
        answer(stale)
    assert stale.turn.question.prompt == "Q2"
    assert [item["reviews"] for item in items(library)] == [1, 1, 0]


def test_eight_lapses_make_a_leech(library, write_deck):
    write_deck(TYPED)
    study(library)
    for _ in range(8):
        assert not items(library)[0]["leech"]
        library.clock.advance(days=30)
        study(library, right=lambda turn: turn.item.schedule.due_at)
    assert items(library)[0]["leech"]


def test_a_mistake_is_offered_again_and_closes_on_separate_days(library, write_deck):
    write_deck(TERMS)
    study(library)
    session = session_on(library, practice=True)
    asked = session.turn.question
    assert asked.mode is Mode.TYPE
    session.respond("precision" if asked.answer == "Recall" else "recall")
    assert summarise(session.answers).mistakes == [("Confuses “Precision” with “Recall”", 1)]
    for _ in range(3):
        first, second = (answer.turn.question for answer in study(library, mistakes=True).answers)
        assert (first.answer, first.mode, len(first.contrast)) == (asked.answer, Mode.PICK_ONE, 2)
        assert second.answer != first.answer
        library.clock.advance(days=1)
    assert session_on(library, mistakes=True).turn is None


def test_a_guess_owned_up_to_later_leaves_the_question_on_show(library, write_deck):
    write_deck(TYPED + BASICS)
    session = session_on(library)
    assert session.overrulings() == []
    answer(session)
    shown = session.turn
    session.overrule(Rating.AGAIN)
    assert session.turn == shown
    assert [each.missed for each in session.answers] == [True]


def test_a_guess_at_the_last_question_brings_it_back(library, write_deck):
    library.settings = library.settings._replace(learning_steps=(1,))
    write_deck(TYPED)
    session = study(library)
    assert session.remaining == 0
    session.overrule(Rating.AGAIN)
    assert (session.turn.question.answer, session.remaining) == ("macro", 1)


@pytest.mark.parametrize(("key", "stays"), [("Undefined", True), ("Zero", False)])
def test_feedback_stays_through_an_edit_unless_the_key_changes(library, write_deck, key, stays):
    card = "- {{question: Precision?, choices: [Undefined, Zero], answer: {}, explanation: {}}}\n"
    write_deck(card.format("Undefined", "Before") + BASICS)
    session = session_on(library)
    session.respond("Undefined")
    write_deck(card.format(key, "After") + BASICS)
    library.refresh()
    session.reload()
    assert (session.turn.verdict is not None, session.turn.question.explanation == "After") == (stays, stays)


def test_a_guess_at_the_item_on_show_again_leaves_it_answerable(library, write_deck):
    write_deck(TYPED)
    session = session_on(library)
    answer(session)
    session.overrule(Rating.AGAIN)
    answer(session)
    assert [each.missed for each in session.answers] == [True, False]


def test_the_learners_own_grade_cannot_be_overruled(library, write_deck):
    write_deck(BASICS)
    session = session_on(library)
    answer(session, right=False)
    assert session.overrulings() == []


def test_an_item_buried_in_another_terminal_is_skipped(library, write_deck):
    write_deck(BASICS)
    here, there = session_on(library), session_on(library)
    there.advance()
    there.set_aside(Action.BURY)
    answer(here)
    assert here.turn.question.prompt == "Q2"


def test_a_missed_item_is_not_asked_twice_running_while_another_waits(library, write_deck):
    library.settings = library.settings._replace(learning_steps=(1, 10))
    write_deck(BASICS)
    session = session_on(library)
    for right in (True, True, False):
        answer(session, right=right)
    assert session.turn.question.prompt == "Q0"
