"""Setting, resuming and handing in mock exams. One can be in progress on each computer."""

import os
from fractions import Fraction
from random import Random

from quizzer.app.exams.results import deck_ids, scope_title
from quizzer.app.gc_control import gc_paused
from quizzer.app.library import Library
from quizzer.app.study.sessions import LibrarySessionStore, lesson_for
from quizzer.model.cards import Lesson
from quizzer.model.errors import QuizzerError, StaleAnswerError
from quizzer.model.progress import LIBRARY, Action, Item, Rating, Schedule
from quizzer.model.scope import Scope
from quizzer.reports.exam_results import MockResult, TopicScore
from quizzer.store.fast import exam_in_progress
from quizzer.study.exam import Exam, ExamOptions, Marked, Paper, Reply, Script, by_topic
from quizzer.study.exam_paper import Task, choose


def unfinished(library: Library) -> tuple[Paper, Script] | None:
    return exam_in_progress.load(library.db)


def start_exam(library: Library, scope: Scope, terms: ExamOptions) -> Exam:
    """Takes the place of an unfinished one."""
    from quizzer.store.exams import candidates  # which loads SQLModel

    store, rng = LibrarySessionStore(library), Random(terms.seed)
    titles = {deck: library.decks[deck].title for deck in scope.decks}
    with gc_paused():
        chosen = choose(candidates(library.db, scope), titles, terms.questions, rng)
    tasks = []
    for key, topic in chosen:
        if item := store.item(key):
            # Asked as if new, whatever has been learned, so that one paper compares with another.
            asked = store.ask(item._replace(schedule=Schedule()), seed := rng.getrandbits(31))
            tasks.append(Task(key, item.deck, topic, item.card, item.name, seed, asked.mode.value, asked.options))
    if not tasks:
        raise QuizzerError("There is nothing to ask. Name a deck that has cards, as in: quizzer exam ml-glossary")
    paper = Paper(scope_title(library, scope), deck_ids(library, scope), scope.tags, terms, tasks)
    with library.db.writing():
        exam_in_progress.start(library.db, paper, Script([Reply()] * len(tasks)))
        return resume_exam(library)


def resume_exam(library: Library) -> Exam:
    """The terminal that opened the exam last holds it, so that two cannot overwrite each other's answers."""
    db, holder = library.db, os.urandom(8).hex()
    with db.writing():
        saved = unfinished(library)
        if saved is None:
            raise StaleAnswerError("That exam has been handed in.")
        exam_in_progress.set_holder(db, holder)

    def save(script: Script) -> None:
        with db.writing():
            if exam_in_progress.holder(db) != holder:
                raise StaleAnswerError("This exam was taken up in another terminal, so carry on there.")
            exam_in_progress.save_script(db, script)

    return Exam(*saved, library.clock, save)


def hand_in(library: Library, exam: Exam) -> MockResult:
    """Logs the answers and the result, all or nothing."""
    store = LibrarySessionStore(library)
    with library.db.writing():
        exam.close()
        marked = exam.marked()
        for each in marked:
            if each.reply.shown:  # a question never reached says nothing about memory
                _log_answer(store, each)
        result = _result(library, exam.paper, marked)
        store.record([library.entry(LIBRARY, Action.EXAM)._replace(data=result.to_json())])
        exam_in_progress.clear(library.db)
    return result


def lesson_of(library: Library, task: Task) -> Lesson | None:
    return lesson_for(library, Item(task.key, task.part, task.deck, task.card, Schedule()))


def _log_answer(store: LibrarySessionStore, marked: Marked) -> None:
    """Right answers are reviews too: misses alone would make retention, and the fitted model, look worse than true."""
    item = store.item(marked.task.key)
    entry = store.entry(item.key if item else marked.task.key, Action.PRACTICE)._replace(
        rating=Rating.GOOD if marked.right else Rating.AGAIN,
        millis=round(1000 * min(marked.reply.seconds, store.library.settings.max_answer_seconds)),
        answer=marked.verdict.given,
        mistake="" if marked.right else marked.verdict.mistake,
        seed=marked.task.seed,
    )
    store.record([store.scheduler.review(entry, item.schedule) if item else entry])


def _result(library: Library, paper: Paper, marked: list[Marked]) -> MockResult:
    right = sum(each.right for each in marked)
    return MockResult(
        at=library.calendar.moment(library.clock()).isoformat(timespec="seconds"),
        title=paper.title,
        decks=paper.decks,
        tags=paper.tags,
        right=right,
        questions=len(marked),
        score=right / len(marked),
        pass_mark=paper.terms.pass_mark / 100,
        passed=Fraction(100 * right, len(marked)) >= Fraction(str(paper.terms.pass_mark)),
        seconds=round(sum(each.reply.seconds for each in marked)),
        topics=[TopicScore(*row) for row in by_topic(marked)],
    )
