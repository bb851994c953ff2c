"""Gathering a report's figures, and acting on its advice."""

from collections.abc import Sequence
from datetime import date
from typing import Any

from quizzer.app.exams.results import mock_results, scope_title
from quizzer.app.library import Library
from quizzer.app.plans.saved import calibration_of, plans, scope_of
from quizzer.app.study.sessions import SessionOptions
from quizzer.app.study.today import todays_queue
from quizzer.model.errors import QuizzerError
from quizzer.model.scope import Scope
from quizzer.reports import history, mastery, mistakes
from quizzer.reports.figures import Advice, ExamOutlook, Leech, Load, Period, QuestionRecord, Report, Waiting
from quizzer.reports.history import Sums
from quizzer.reports.questions import leech, question_record
from quizzer.reports.readiness import Knowledge, readiness
from quizzer.store.fast import log
from quizzer.store.report_queries import Figures
from quizzer.text.dates import read_date, spelled

ALL_TIME = Period()
FORECAST_DAYS = 30
SHORTLIST = 10
PRACTICE_QUESTIONS = 20

_EARLIEST_YEAR = 1970


def build_report(
    library: Library, scope: Scope, period: Period = ALL_TIME, *, named: bool = False, in_full: bool = False
) -> Report:
    """`named` means these decks and no others, even if they are all that the library has now.

    `in_full` lists every leech and every question answered, rather than the worst few.
    """
    today, everything = library.today, not named and _is_everything(library, scope)
    figures, limit = Figures(library.db, scope, period, everything=everything), None if in_full else SHORTLIST
    queue = todays_queue(library, scope)  # first, since it may save a plan's work
    with library.db.reading():
        days, bands = figures.totals()
        exams = _exams(library, scope, days if everything else None)
        leeches = figures.leeches(library.settings.leech_lapses)
        return Report(
            title=scope_title(library, scope),
            today=date.fromordinal(today),
            since=date.fromordinal(period.first) if period.first != ALL_TIME.first else None,
            until=date.fromordinal(period.last) if period.last != ALL_TIME.last else None,
            waiting=Waiting(len(queue.new), len(queue.learning) + len(queue.reviews)),
            exam=exams[0] if exams else None,
            later_exams=exams[1:],
            mocks=mock_results(library, None if everything else scope, period),
            calibration=history.calibration(bands),
            leech_count=len(leeches),
            leeches=_leeches(library, figures, leeches[:limit]),
            questions=_questions(library, figures, limit),
            **_standing(library, scope, figures, days, min(today, period.last)),
            **_history(library, days, period),
            **_load(figures, today),
        )


def period_of(library: Library, days: int | None = None, since: str | None = None, until: str | None = None) -> Period:
    """`days` count back from the period's end."""
    today = date.fromordinal(library.today)
    first, last = (None if typed is None else read_date(typed, today, ahead=False) for typed in (since, until))
    if first and first > (end := min(last or today, today)):
        raise QuizzerError(f"The period starts on {spelled(first)}, which is after its end on {spelled(end)}.")
    if last and last.year < _EARLIEST_YEAR:
        raise QuizzerError(f"{spelled(last)} is too long ago. Check the year.")
    start = (last or today).toordinal() - days + 1 if days else first.toordinal() if first else ALL_TIME.first
    return Period(start, last.toordinal() if last else ALL_TIME.last)


def request_for(library: Library, scope: Scope, advice: Advice) -> SessionOptions:
    if advice.about == "mistake":
        return SessionOptions(scope, mistakes=True, mistake=advice.name)
    if advice.about == "topic":
        scope = scope._replace(tags=[advice.name])
    else:
        scope = Scope([deck for deck in scope.decks if library.decks[deck].name == advice.name])
    return (
        SessionOptions(scope, PRACTICE_QUESTIONS, practice=True)
        if advice.practice
        else SessionOptions(scope, more=True)
    )


def _is_everything(library: Library, scope: Scope) -> bool:
    return not scope.tags and set(scope.decks).issuperset(d.id for d in library.decks.values() if not d.failed)


def _standing(library: Library, scope: Scope, figures: Figures, days: Sequence[Sums], last: int) -> dict[str, Any]:
    calibration = calibration_of(library, scope)
    groups = figures.groups(log.memory_of(library.db), calibration, library.today)
    names = {deck.id: (deck.name, deck.title) for deck in library.decks.values()}
    decks, topics = mastery.by_deck(groups, names), mastery.by_topic(groups)
    tagged = {names[group.deck][0] for group in groups if group.tags}
    weakest = mastery.weakest(topics, [d for d in decks if d.name not in tagged], library.settings.desired_retention)
    still_open = figures.open_mistakes()
    ranked = mistakes.ranked(figures.mistakes(last), still_open, days, last)
    return {
        "next": weakest + mistakes.most_open(still_open, ranked),
        "readiness": readiness(mastery.knowledge(decks), days, calibration),
        "mistakes": ranked,
        "confusions": mistakes.confusions(ranked),
        "decks": decks,
        "topics": topics,
    }


def _history(library: Library, all_days: Sequence[Sums], period: Period) -> dict[str, Any]:
    days = history.within(all_days, period)
    sums, (streak, longest) = history.summed(days), history.streaks(all_days, library.today)
    return {
        "reviews": sums.reviews,
        "practice": sums.answers - sums.reviews,
        "seconds": sums.millis / 1000,
        "streak_days": streak,
        "longest_streak_days": longest,
        "activity": history.activity(days),
        "retention": history.retention(sums),
        "retention_reviews": sums.tests,
        "target_retention": library.settings.desired_retention,
        "retention_by_week": history.weeks(days, min(library.today, period.last)),
    }


def _load(figures: Figures, today: int) -> dict[str, Any]:
    due = figures.due_by_day(today + FORECAST_DAYS)
    overdue = sum(count for day, count in due.items() if day < today)
    days = range(today, today + FORECAST_DAYS)
    forecast = [Load(date.fromordinal(day), due.get(day, 0) + overdue * (day == today)) for day in days]
    return {"forecast": forecast, "overdue": overdue}


def _exams(library: Library, scope: Scope, all_days: Sequence[Sums] | None) -> list[ExamOutlook]:
    """Each that has any of the decks. Its readiness is for all of its own."""
    exams = []
    for plan in plans(library):
        own = scope_of(library, plan)
        if set(own.decks).isdisjoint(scope.decks):
            continue
        from quizzer.app.plans.outlook import outlook  # loads numpy

        figures = Figures(library.db, own, ALL_TIME, everything=_is_everything(library, own))
        days = all_days if all_days and _is_everything(library, own) else figures.totals()[0]
        then = outlook(library, plan)
        ready = readiness(Knowledge(then.items, then.seen, then.recall, then.score), days, calibration_of(library, own))
        day, left = date.fromordinal(plan.day), plan.day - library.today
        exams.append(ExamOutlook(plan.name, day, left, plan.minutes, plan.target, ready))
    return exams


def _leeches(library: Library, figures: Figures, worst: Sequence[tuple[int, int, int]]) -> list[Leech]:
    subjects = figures.subjects(key for key, _, _ in worst) if worst else {}
    return [leech(subjects[key], library.decks[subjects[key].deck].name, *rest) for key, *rest in worst]


def _questions(library: Library, figures: Figures, limit: int | None) -> list[QuestionRecord]:
    keys = figures.hardest(limit)
    subjects, given = figures.subjects(keys), figures.answers_to(keys)
    return [question_record(subjects[key], library.decks[subjects[key].deck].name, given[key]) for key in keys]
