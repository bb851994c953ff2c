"""A beginner follows the bundled course for three weeks, and is never asked what has not been taught."""

import re
from dataclasses import dataclass
from random import Random

import pytest

from quizzer.app.home import bundled_decks
from quizzer.app.overview import overview
from quizzer.app.study.prerequisites import lesson_of
from quizzer.app.study.today import todays_queue
from quizzer.decks.reader import read_deck
from quizzer.model.progress import Item
from quizzer.study.pages import PageKind
from tests.app.plans.test_plans import set_exam
from tests.support import answer, session_on

DAYS = 21
BASICS = {"Training set", "Overfitting", "Confusion matrix", "Accuracy", "Precision", "Recall", "Cross-validation"}


@dataclass(frozen=True, kw_only=True)
class FirstQuestion:
    day: int
    item: Item
    terms_met: frozenset
    lessons_read: frozenset


def first_questions(library):
    """Studies each day with one answer in ten wrong, and yields the first question on each item."""
    rng = Random(0)
    terms, lessons, asked = set(), set(), set()
    for day in range(DAYS):
        session = session_on(library, seed=day)
        while turn := session.turn:
            if page := turn.page:
                if page.kind is PageKind.TERM:
                    terms.add(turn.item.card.fields["term"])
                elif page.kind is PageKind.LESSON:
                    lessons.add((page.deck, page.title))
                session.next_page()
                continue
            if turn.item.key not in asked:
                asked.add(turn.item.key)
                yield FirstQuestion(
                    day=day, item=turn.item, terms_met=frozenset(terms), lessons_read=frozenset(lessons)
                )
            library.clock.advance(seconds=15)
            answer(session, right=rng.random() > 0.1)
        library.clock.advance(days=1, seconds=-15 * len(session.answers))


def term_finder():
    """Looks for terms in a plainer way than quizzer does, so that the two check each other."""
    cards = read_deck(bundled_decks()["ml-glossary"]).cards
    terms = [card.fields["term"] for card in cards if card.kind == "term"]
    aliases = [alias for card in cards for alias in card.fields.get("aliases", ()) if re.search("[ -]", alias)]
    names = dict.fromkeys(map(spelt, aliases)) | {spelt(term.split(" (")[0]): term for term in reversed(terms)}
    pattern = re.compile(rf"\b({'|'.join(map(re.escape, sorted(names, key=len, reverse=True)))})s?\b")
    return lambda text: {names[name] for name in pattern.findall(spelt(text))} - {None}


def spelt(text):
    return " ".join(text.lower().replace("-", " ").split())


@pytest.mark.parametrize("has_exam", [False, True], ids=["by due dates", "under an exam plan"])
def test_nothing_is_asked_before_its_terms_and_lesson(library, has_exam):
    library.select(list(bundled_decks()))
    if has_exam:
        set_exam(library, days=DAYS, minutes=15)
    terms_in = term_finder()
    questions = list(first_questions(library))
    named = 0
    for first in questions:
        fields = first.item.card.fields
        taught = lesson_of(library, first.item)
        assert (taught.deck, taught.lesson.title) in first.lessons_read, fields
        terms = terms_in(fields.get("question") or fields.get("definition") or fields.get("cloze", ""))
        assert terms <= first.terms_met, fields
        named += len(terms)
    assert named > 100
    assert questions[-1].terms_met >= BASICS
    early = questions[:120]  # counted in items, since a plan chooses its own pace
    assert len({first.item.deck for first in early}) == len(bundled_decks())
    assert sum(first.item.card.kind == "choice" for first in questions if first.day == 0) >= 5
    assert max(days_until_explained(questions)) <= 3


def days_until_explained(questions):
    """Yields, for each term met before the last days, how long it took to be asked what it means."""
    days = {(first.item.card.fields.get("term"), first.item.name): first.day for first in questions}
    for first in questions:
        fields = first.item.card.fields
        if first.item.name == "term" and "ask" not in fields and first.day < DAYS - 4:
            yield days.get((fields["term"], "definition"), DAYS) - first.day


@pytest.mark.parametrize("limit", [0, 3])
def test_the_terms_that_an_exam_needs_keep_to_their_decks_own_limit(library, limit):
    scope = library.select(list(bundled_decks()))
    [glossary] = library.select(["ml-glossary"]).decks
    set_exam(library, "model-evaluation", days=DAYS, minutes=15)
    assert sum(item.deck == glossary for item in todays_queue(library, scope).new) > library.settings.new_per_day
    library.settings = library.settings._replace(decks={"ml-glossary": {"new_per_day": limit}})
    assert sum(item.deck == glossary for item in todays_queue(library, scope).new) == limit


def test_a_lesson_takes_time_until_it_is_read(library):
    library.select(list(bundled_decks()))
    at_first = overview(library).reading_seconds
    session = session_on(library)
    while session.turn.page:
        session.next_page()
    assert 120 < overview(library).reading_seconds < at_first < 600
