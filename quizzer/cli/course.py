"""The `course` command."""

from collections.abc import Sequence
from typing import Any

import click

from quizzer.app.course import NO_LESSONS, LessonProgress, course_lessons, lesson_called, next_lesson, start_lesson
from quizzer.app.library import Library
from quizzer.app.study.lessons_read import mark_lesson_read
from quizzer.app.study.lifecycle import studying
from quizzer.cli.options import decks_argument, json_option, plain_option
from quizzer.cli.output import has_terminal, progress, say, show, show_json_list, show_table
from quizzer.cli.study import run_session
from quizzer.model.scope import Scope
from quizzer.text import markup


@click.command("course")
@decks_argument
@click.option("--read", metavar="LESSON", help="Print one lesson. LESSON is its number, id or title.")
@click.option("--study", metavar="LESSON", help="Study one lesson's cards, whatever the daily limits.")
@plain_option
@json_option
def command(decks: Sequence[str], read: str | None, study: str | None, plain: bool, as_json: bool) -> None:
    """List the lessons in the order in which they are taught, with your progress on each.

    Example: quizzer course --study 3
    """
    if sum([read is not None, study is not None, as_json]) > 1:
        raise click.UsageError("Give only one of --read, --study and --json.")
    if study is None and (read is not None or plain or as_json or not has_terminal()):
        with Library() as library:
            _print(library, decks, read, as_json=as_json)
        return
    with studying(say, progress) as library:
        with progress("Reading the decks"):
            scope = library.select(decks)
        if not (lessons := course_lessons(library, scope)):
            say(NO_LESSONS)
        elif study is None:
            _open_screen(library, scope)
        else:
            session, scope = start_lesson(library, lesson_called(study, lessons))
            run_session(library, session, scope, plain=plain)


def _open_screen(library: Library, scope: Scope) -> None:
    from quizzer.tui.app import run_app
    from quizzer.tui.screens.course import CourseScreen

    run_app(library, lambda: CourseScreen(scope))


def _print(library: Library, decks: Sequence[str], read: str | None, *, as_json: bool) -> None:
    with library.view(decks) as (viewed, scope):
        lessons = course_lessons(viewed, scope)
        if read is not None and not as_json:
            chosen = lesson_called(read, lessons)
            show(f"{chosen.lesson.title}\n\n{markup.plain(chosen.lesson.text).rstrip()}")
            mark_lesson_read(library, chosen.place.deck, chosen.lesson.id, viewed)
            return
    if as_json:
        show_json_list(map(_record, lessons))
    elif lessons:
        show_table([["No.", "Lesson", "Deck", "Read", "Seen", "Items"], *map(_row, lessons)])
        if coming := next_lesson(lessons):
            say(f"Next is lesson {coming.number}. Use --read {coming.number} or --study {coming.number}.")
    else:
        say(NO_LESSONS)


def _row(each: LessonProgress) -> list[object]:
    read = "yes" if each.is_read else ""
    title = " ".join(each.lesson.title.split())
    return [each.number, title, each.deck_name, read, each.progress.seen, each.progress.items]


def _record(each: LessonProgress) -> dict[str, Any]:
    return {
        "number": each.number,
        "deck": each.deck_name,
        "id": each.lesson.id,
        "title": each.lesson.title,
        "read": each.is_read,
        "items": each.progress.items,
        "seen": each.progress.seen,
        "mature": each.progress.mature,
    }
