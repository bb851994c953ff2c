import pytest

from quizzer.app.plans.saved import save_plan
from quizzer.app.reports import build_report
from quizzer.model.progress import Rating
from quizzer.model.questions import Outcome
from quizzer.scheduling.plans import Plan
from quizzer.study.pages import PageKind, closest_part, lesson_parts
from tests.support import answer, plain_deck, response_to, session_on, study

LONG = "word " * 150
LESSON = f"""
lessons:
  - id: rivers
    title: Rivers
    text: |
      A **delta** forms at the mouth. {LONG}

      A **source** is where it starts. {LONG}
cards:
  - {{question: Where is a delta?, answer: At the mouth, lesson: rivers}}
  - {{question: What is the source?, answer: Where it starts, lesson: rivers}}
"""
TERMS = "".join(f"- {{term: Word{n}, definition: The meaning of number {n}., ask: term}}\n" for n in range(6))
DEFINITIONS = """
- term: Recall
  definition: Found among actual positives.
  points: [Counts found positives, Divides by actual positives, Ignores false alarms]
  confused_with: [Precision]
  ask: definition
- {term: Precision, definition: Right among predicted positives., ask: definition}
"""
TYPED = "- {question: Capital of the USA?, answer: Washington, typed: true, hint: A president.}\n"
SUM = "- {question: 'Add {a} and {b}.', variables: {a: 100..999, b: 100..999}, number: a + b, solution: '{a} + {b}'}\n"


def walk(session):
    """Reads every page and answers every question rightly, and gives what was shown."""
    shown = []
    while turn := session.turn:
        if turn.page:
            shown.append(f"{turn.page.kind.value} {turn.page.title}")
            session.next_page()
        else:
            shown.append(f"ask {turn.question.answer}")
            answer(session)
    return shown


def logged(library):
    return library.db.rows("SELECT rating, answer, mistake FROM entry WHERE rating AND NOT undone ORDER BY id")


def test_a_lesson_comes_once_before_its_first_card(library, write_deck):
    write_deck(LESSON)
    assert walk(session_on(library, limit=1)) == ["lesson Rivers", "lesson Rivers", "ask At the mouth"]
    assert walk(session_on(library)) == ["ask Where it starts"]


def test_a_skipped_lesson_stays_skipped_and_a_half_read_one_comes_again(library, write_deck):
    write_deck(LESSON)
    session_on(library).next_page()
    session = session_on(library)
    assert session.turn.page.label == "Lesson, page 1 of 2"
    session.skip_pages()
    assert (session.turn.page, session_on(library).turn.page) == (None, None)


def test_reading_is_not_counted_as_time_to_answer(library, write_deck):
    write_deck(LESSON)
    session = session_on(library)
    library.clock.advance(seconds=40)
    session.skip_pages()
    library.clock.advance(seconds=3)
    answer(session)
    assert session.answers[0].entry.millis == 3000


def test_a_term_is_asked_a_few_turns_after_its_introduction(library, write_deck):
    write_deck(TERMS + plain_deck("a", 3))
    shown = walk(session_on(library))
    for number in range(6):
        assert shown.index(f"ask Word{number}") - shown.index(f"term Word{number}") == 4
    assert len(shown) == 15


def test_no_more_terms_are_introduced_than_the_limit_can_ask(library, write_deck):
    write_deck(TERMS)
    assert walk(session_on(library, limit=2)) == ["term Word0", "term Word1", "ask Word0", "ask Word1"]


def test_a_known_term_is_asked_at_once_and_undo_does_not_lose_the_others(library, write_deck):
    write_deck(TERMS)
    session = session_on(library)
    session.next_page()
    session.skip_pages()
    assert (session.turn.page, session.turn.question.answer) == (None, "Word1")
    answer(session)
    session.next_page()
    session.undo()
    assert sorted(each for each in walk(session) if each.startswith("ask")) == [f"ask Word{n}" for n in range(6)]


def test_a_term_is_not_introduced_again_for_its_definition(library, write_deck):
    write_deck("- {term: Delta, definition: Land at a river's mouth.}")
    study(library)
    library.clock.advance(days=1)
    turn = session_on(library).turn
    assert (turn.item.name, turn.page, turn.question.in_own_words) == ("definition", None, True)


def test_under_an_exam_plan_a_glossarys_definitions_follow_the_next_day(library, write_deck):
    write_deck("".join(f"- {{term: Word{n}, definition: The meaning of number {n}.}}\n" for n in range(60)))
    save_plan(library, Plan(name="exam", day=library.today + 21, decks=("deck",), minutes=5))
    met = {each.turn.item.card.line for each in study(library).answers}
    library.clock.advance(days=1)
    defined = {each.turn.item.card.line for each in study(library).answers if each.turn.item.name == "definition"}
    assert met
    assert defined == met


def test_flashcards_have_no_pages_however_often_they_are_missed(library, write_deck):
    write_deck(plain_deck("a", 2))
    session = session_on(library)
    for _ in range(10):
        assert session.turn.page is None
        answer(session, right=False)


def test_not_knowing_records_no_mistake_and_shows_the_part_of_the_lesson(library, write_deck):
    write_deck(LESSON)
    session = session_on(library)
    session.skip_pages()
    answer(session)
    session.give_up()
    assert (logged(library)[-1], session.overrulings()) == ((Rating.AGAIN, "", ""), [])
    session.advance()
    assert session.turn.page.markdown.startswith("A **source**")


def test_a_hint_makes_a_right_answer_hard(library, write_deck):
    write_deck(TYPED + "- {question: Q, answer: A, hint: First letter.}")
    session = session_on(library)
    assert session.take_hint() == "A president."
    session.respond("Washington")
    assert session.overrulings() == [Rating.AGAIN]
    session.advance()
    session.take_hint()
    session.grade(Rating.EASY)
    assert [rating for rating, _, _ in logged(library)] == [Rating.HARD, Rating.HARD]


def test_a_confusion_that_returns_shows_both_terms(library, write_deck):
    write_deck(DEFINITIONS)
    session = session_on(library)
    session.reveal("the right ones among those it flagged")
    session.described(0)
    session.advance()
    assert session.turn.page.kind is PageKind.TERM
    answer(session)
    session.reveal()
    session.described(0)
    session.advance()
    assert [term for term, _ in session.turn.page.contrast] == ["Precision", "Recall"]
    assert logged(library)[0] == (Rating.AGAIN, "Precision", "Confuses “Precision” with “Recall”")


def test_a_calculation_that_keeps_slipping_gets_an_example_and_then_fresh_numbers(library, write_deck):
    write_deck(SUM + plain_deck("a", 30))
    session = session_on(library)
    prompts = []
    while not session.turn.page:
        library.clock.advance(minutes=4)
        is_sum = session.turn.question.prompt.startswith("Add")
        if is_sum:
            prompts.append(session.turn.question.prompt)
            session.respond("1")
            session.advance()
        else:
            answer(session)

    turn = session.turn
    assert (len(prompts), turn.page.kind, turn.question.prompt[:3]) == (3, PageKind.EXAMPLE, "Add")
    assert len({prompts[-1], turn.page.example.prompt, turn.question.prompt}) == 3


def test_a_weak_prerequisite_is_taught_again(library, write_deck):
    write_deck("""
    - {id: base, question: What is a mean?, answer: The sum over the count}
    - {question: What is a variance?, answer: The mean squared deviation, needs: [base]}
    """)
    session = session_on(library)
    while not session.turn.page:
        answer(session, right=False)
    assert (session.turn.page.title, len(session.answers)) == ("What is a mean?", 6)


@pytest.mark.parametrize(
    ("written", "ticked", "rating"),
    [
        ("", 0, Rating.GOOD),
        ("x", 0, Rating.AGAIN),
        ("", 1, Rating.AGAIN),
        ("", 2, Rating.HARD),
        ("x", 3, Rating.GOOD),
    ],
)
def test_ticked_points_suggest_the_grade(library, write_deck, written, ticked, rating):
    write_deck(DEFINITIONS)
    session = session_on(library)
    session.reveal(written)
    assert session.turn.suggested_rating(ticked) == rating
    session.grade(rating)
    assert logged(library) == [(rating, written, "")]


def accept(library, wording):
    session = session_on(library)
    session.respond(wording)
    assert not session.can_accept_wording
    session.overrule(Rating.GOOD)
    session.accept_wording()
    return session


def outcome_of(library, typed):
    return session_on(library, practice=True).respond(typed).outcome


def test_an_accepted_wording_holds_until_the_answer_is_edited(library, write_deck):
    deck = write_deck(TYPED)
    accept(library, "D.C.")
    assert (outcome_of(library, "d.c."), outcome_of(library, "Boston")) == (Outcome.RIGHT, Outcome.WRONG)
    assert deck.read_text(encoding="utf-8") == TYPED
    write_deck(TYPED.replace("Washington", "Philadelphia"))
    library.refresh()
    assert outcome_of(library, "D.C.") is Outcome.WRONG


def test_undo_takes_an_accepted_wording_back(library, write_deck):
    write_deck(TYPED)
    accept(library, "D.C.").undo()
    assert outcome_of(library, "D.C.") is Outcome.WRONG


def test_the_report_counts_the_overrides_that_stand(library, write_deck):
    write_deck(TYPED)
    for typed, ratings in [("DC", [Rating.GOOD, Rating.EASY]), ("Washington", [Rating.HARD]), ("x", [3, 1])]:
        session = session_on(library, practice=True)
        session.respond(typed)
        for rating in ratings:
            session.overrule(Rating(rating))
    report = build_report(library, library.select())
    assert (report.practice, report.overrides, report.overrides_to_right) == (3, 2, 1)


def test_a_fresh_number_cannot_be_accepted_for_good(library, write_deck):
    write_deck(SUM)
    session = session_on(library)
    session.respond("1")
    session.overrule(Rating.GOOD)
    assert (session.answers[0].missed, session.can_accept_wording) == (False, False)


def test_being_right_after_all_clears_the_mistake(library, write_deck):
    write_deck(TERMS)
    study(library)
    library.clock.advance(days=10)
    session = session_on(library)
    other = "Word1" if response_to(session.turn.question) == "Word0" else "Word0"
    assert session.respond(other).mistake
    session.overrule(Rating.GOOD)
    assert logged(library)[-1] == (Rating.GOOD, other, "")


def test_a_lesson_is_cut_between_blocks_and_nothing_is_lost():
    code = "```\n" + "x = 1\n\n" * 12 + "```"
    blocks = ["## One", LONG.strip(), "## Two", "For example:", code, "- a\n\n  more of a", "End."]
    parts = lesson_parts("\n\n".join(blocks))
    assert parts == ["\n\n".join(blocks[:2]), "\n\n".join(blocks[2:5]), "\n\n".join(blocks[5:])]


def test_the_closest_part_is_the_one_that_defines_the_word():
    parts = ["The recall of a model is often low.", "The **recall** of a model counts what it finds.", "The model."]
    assert closest_part(parts, "What is the recall of this model?") == parts[1]
