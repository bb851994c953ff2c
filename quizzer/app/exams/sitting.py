"""Setting, resuming and handing in mock exams. One can be in progress on each computer."""

import os
from collections import Counter
from fractions import Fraction
from pathlib import Path

from quizzer.app.exams.results import deck_ids, save_result
from quizzer.app.exams.setting import set_paper
from quizzer.app.library import Library
from quizzer.app.renamed_decks import current_names
from quizzer.app.study.lessons_read import lessons_read
from quizzer.app.study.sessions import LibrarySessionStore
from quizzer.app.study.teaching import lesson_for, unread_lesson
from quizzer.model.cards import Lesson
from quizzer.model.errors import QuizzerError, StaleAnswerError
from quizzer.model.progress import Action, Item, Rating, Schedule
from quizzer.model.questions import Response
from quizzer.model.scope import Scope
from quizzer.reports.exam_results import MockResult, TopicScore
from quizzer.store.fast import exam_in_progress
from quizzer.store.fast.items import item_by_key
from quizzer.store.fast.write_lock import attempt
from quizzer.study.exam import Exam, ExamOptions, Marked, Paper, Reply, Script
from quizzer.study.exam_definitions import ExamDefinition
from quizzer.study.exam_paper import Task


def unfinished(library: Library) -> tuple[Paper, Script] | None:
    """Return the exam that was started and not handed in, if there is one."""
    return exam_in_progress.load(library.db)


def start_exam(library: Library, scope: Scope, options: ExamOptions, definition: ExamDefinition | None = None) -> Exam:
    """Set a new paper and open it. It takes the place of any unfinished exam."""
    paper = set_paper(library, scope, options, definition)
    with library.db.writing():
        exam_in_progress.start(library.db, paper, Script([Reply()] * len(paper.tasks)))
        return resume_exam(library)


def resume_exam(library: Library) -> Exam:
    """Open the unfinished exam. Only the terminal that opened it last can save, so that no answer is overwritten."""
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


def exam_to_resume(library: Library, scope: Scope | None, options: ExamOptions) -> Exam | None:
    """Open the unfinished exam for someone who asks for an exam, or return None if a new paper should be set.

    `scope` is None if no decks or tags were named. A paper that has answers is never dropped for another.
    """
    saved = unfinished(library)
    if saved is None:
        return None
    paper, script = saved
    decks = sorted(current_names(library, paper.decks, paper.anchors))
    other_decks = scope is not None and (decks != deck_ids(library, scope) or list(paper.tags) != list(scope.tags))
    other_options = options not in (paper.options, ExamOptions())
    has_answers = any(reply.response for reply in script.replies)
    if not has_answers and (other_decks or other_options):
        return None
    if other_decks or options.paper not in ("", paper.options.paper) or options.seed not in (None, paper.options.seed):
        raise QuizzerError(
            f"A mock exam on {paper.title} is unfinished. 'quizzer exam' resumes it; add --restart to discard it."
        )
    return resume_exam(library)


def save_if_free(exam: Exam, response: Response) -> None:
    """Save the time used and a half-given response, unless the store is busy: the next answer saves both anyway."""
    attempt(lambda: exam.write(response) if exam.seconds_left else exam.save())


def hand_in(library: Library, exam: Exam) -> MockResult:
    """Log the answers and the result, all or nothing, and return the result."""
    store = LibrarySessionStore(library)
    with library.db.writing():
        exam.close()
        marked = exam.marked()
        for each in marked:
            if each.reply.shown:  # a question never reached says nothing about memory
                _log_answer(store, each)
        result = _result(library, exam.paper, marked)
        save_result(library, result, exam.paper.anchors)
        exam_in_progress.clear(library.db)
    return result


def deck_file_of(library: Library, task: Task) -> Path | None:
    """Return the file beside which a question's images are kept, or None if its deck has left the library."""
    item = item_by_key(library.db, task.key)  # its deck may have been renamed since the paper was set
    deck = item.deck if item else task.deck
    return library.path_of(deck) if deck in library.decks else None


def lesson_of_task(library: Library, task: Task) -> Lesson | None:
    """Return the lesson that a question's card names, if its deck still has it."""
    return lesson_for(library, Item(task.key, task.part, task.deck, task.card, Schedule()))


def _log_answer(store: LibrarySessionStore, marked: Marked) -> None:
    """Log an answer as a review. Right ones count too, or retention would look worse than it is.

    An item whose lesson is still to come stays new, so that it is taught in its place in the course.
    """
    item = store.item(marked.task.key)
    entry = store.entry(item.key if item else marked.task.key, Action.PRACTICE)._replace(
        rating=Rating.GOOD if marked.right else Rating.AGAIN,
        millis=round(1000 * min(marked.reply.seconds, store.library.settings.max_answer_seconds)),
        answer=marked.verdict.given,
        mistake="" if marked.right else marked.verdict.mistake,
        seed=marked.task.seed,
    )
    if item and not unread_lesson(store.library, item, lessons_read(store.library)):
        entry = store.scheduler.review(entry, item.schedule)
    store.record([entry])


def _result(library: Library, paper: Paper, marked: list[Marked]) -> MockResult:
    marks = sum(each.task.marks * each.share for each in marked)
    out_of = sum(task.marks for task in paper.tasks)
    score = Fraction(marks) / (out_of or 1)
    return MockResult(
        at=library.calendar.moment(library.clock()).isoformat(timespec="seconds"),
        title=paper.title,
        decks=paper.decks,
        tags=paper.tags,
        right=sum(each.right for each in marked),
        questions=len(marked),
        score=float(score),
        pass_mark=paper.options.pass_mark / 100,
        passed=100 * score >= Fraction(str(paper.options.pass_mark)),
        seconds=round(sum(each.reply.seconds for each in marked)),
        topics=_topic_scores(marked),
        marks=float(marks),
        out_of=out_of,
        paper=paper.options.paper,
        seed=paper.options.seed,
    )


def _topic_scores(marked: list[Marked]) -> list[TopicScore]:
    """Return each topic's score, weakest first."""
    asked = Counter(each.task.topic for each in marked)
    right = Counter(each.task.topic for each in marked if each.right)
    scores = [TopicScore(topic=topic, right=right[topic], questions=count) for topic, count in asked.items()]
    return sorted(scores, key=lambda score: (score.right / score.questions, score.topic))
