"""What tests of several layers share."""

from contextlib import asynccontextmanager
from random import Random

from quizzer.app.records import card_records
from quizzer.app.study.sessions import SessionOptions, start_session
from quizzer.model.progress import Rating
from quizzer.model.questions import Mode
from quizzer.store.items import items_in
from quizzer.text.markup import plain


class Clock:
    def __init__(self, now):
        self.now = now

    def __call__(self):
        return self.now

    def advance(self, *, days=0, minutes=0, seconds=0):
        self.now += days * 86_400 + minutes * 60 + seconds


def plain_deck(prefix, count):
    """Questions and answers, with prompts such as a0 and a1."""
    return "".join(f"- {{question: {prefix}{n}, answer: about {prefix}{n}}}\n" for n in range(count))


def session_on(library, *decks, seed=0, **request):
    return start_session(library, SessionOptions(library.select(decks), **request), Random(seed))


def response_to(question, *, right=True):
    if question.mode is Mode.TYPE:
        return plain(question.answer) if right else ""
    if question.mode is Mode.ORDER:
        return question.order if right else question.order[::-1]
    picks = [position for position, option in enumerate(question.options) if option.correct == right]
    return picks if right else picks[:1]


def answer(session, *, right=True):
    """Answers the question on show, of whatever mode, and moves on."""
    if session.turn.question.mode is Mode.REVEAL:
        session.reveal()
        session.grade(Rating.GOOD if right else Rating.AGAIN)
    else:
        session.respond(response_to(session.turn.question, right=right))
        assert session.turn.verdict, session.turn.question
        session.advance()


def study(library, *decks, right=lambda turn: True, **request):
    """A whole session, at ten seconds an answer."""
    session = session_on(library, *decks, **request)
    while session.turn:
        library.clock.advance(seconds=10)
        answer(session, right=right(session.turn))
    return session


def cards(library, *decks):
    """As `cards --json` gives them."""
    return list(card_records(library, items_in(library.db, library.select(decks))))


@asynccontextmanager
async def running(library, first_screen, size=(80, 24)):
    """The app on a screen, as a Textual pilot."""
    from quizzer.tui.app import QuizzerApp

    async with QuizzerApp(library, first_screen).run_test(size=size, notifications=True) as pilot:
        await pilot.pause()
        yield pilot


def screen_text(pilot):
    return "\n".join(strip.text.rstrip() for strip in pilot.app.screen._compositor.render_strips())
