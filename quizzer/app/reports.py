"""Gathering a report's figures, and acting on its advice."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Any

from quizzer.app.exams.results import mock_results, scope_title
from quizzer.app.library import Library
from quizzer.app.output_files import is_report_page, unused_path, write_report_page
from quizzer.app.plans.saved import calibration_of, plans, scope_of
from quizzer.app.study.sessions import SessionOptions
from quizzer.app.study.today import todays_queue
from quizzer.model.errors import QuizzerError
from quizzer.model.progress import Rating
from quizzer.model.scope import Scope
from quizzer.reports import history, mastery, mistakes
from quizzer.reports.figures import Advice, DayLoad, ExamOutlook, Leech, Period, QuestionRecord, Report, Waiting
from quizzer.reports.history import Sums
from quizzer.reports.questions import leech, question_record
from quizzer.reports.readiness import evidence_for, readiness
from quizzer.reports.sections import outline, subtitle
from quizzer.reports.streaks import streak
from quizzer.scheduling.calibration import Calibration
from quizzer.store.fast import log
from quizzer.store.fast.items import tags_in
from quizzer.text.dates import read_date, spelled

if TYPE_CHECKING:
    from quizzer.store.report_queries import ReportQueries

ALL_TIME = Period()
FORECAST_DAYS = 30
SHORTLIST = 10
PRACTICE_QUESTIONS = 20

_EARLIEST_YEAR = 1970


@dataclass(frozen=True, kw_only=True)
class ReportFilter:
    """A part of the library that a report can be narrowed to."""

    kind: str
    title: str
    scope: Scope


def build_report(
    library: Library, scope: Scope, period: Period = ALL_TIME, *, named: bool = False, in_full: bool = False
) -> Report:
    """Return the figures of a progress report.

    `named` means these decks and no others, even if they are all that the library has now.
    `in_full` lists every leech and every question answered, rather than the worst few.
    """
    today = library.today
    everything = not named and _is_everything(library, scope)
    limit = None if in_full else SHORTLIST
    queries = _queries(library, scope, period, everything=everything)
    queue = todays_queue(library, scope)  # first, since it may save a plan's work
    with library.db.reading():
        days, bands = queries.totals()
        calibration = calibration_of(library, scope)
        exams = _exams(library, scope, days if everything else None, calibration)
        leeches = queries.leeches(library.settings.leech_lapses)
        overrides = queries.overrides()
        return Report(
            title="All decks" if everything and len(scope.decks) > 1 else scope_title(library, scope),
            today=date.fromordinal(today),
            since=date.fromordinal(period.first) if period.first != ALL_TIME.first else None,
            until=date.fromordinal(period.last) if period.last != ALL_TIME.last else None,
            waiting=Waiting(new=len(queue.new), reviews=len(queue.learning) + len(queue.reviews)),
            exam=exams[0] if exams else None,
            later_exams=exams[1:],
            mocks=mock_results(library, None if everything else scope, period),
            calibration=history.calibration(bands),
            overrides=overrides.total(),
            overrides_to_right=overrides[Rating.AGAIN],
            leech_count=len(leeches),
            leeches=_leeches(library, queries, leeches[:limit]),
            questions=_questions(library, queries, limit),
            **_standing(library, queries, days, min(today, period.last), calibration),
            **_history(library, days, period),
            **_load(queries, today),
        )


def period_of(library: Library, days: int | None = None, since: str | None = None, until: str | None = None) -> Period:
    """Return the period between two typed dates. `days` counts back from its end."""
    today = date.fromordinal(library.today)
    first = None if since is None else read_date(since, today, ahead=False)
    last = None if until is None else read_date(until, today, ahead=False)
    if first and first > (end := min(last or today, today)):
        raise QuizzerError(f"The period starts on {spelled(first)}, which is after its end on {spelled(end)}.")
    if last and last.year < _EARLIEST_YEAR:
        raise QuizzerError(f"{spelled(last)} is too long ago. Check the year.")
    start = first.toordinal() if first else ALL_TIME.first
    if days:
        start = (last or today).toordinal() - days + 1
    return Period(first=start, last=last.toordinal() if last else ALL_TIME.last)


def session_for(library: Library, scope: Scope, advice: Advice) -> SessionOptions:
    """Return the session that follows a piece of advice."""
    if advice.about == "mistake":
        return SessionOptions(scope, mistakes=True, mistake=advice.name)
    if advice.about == "topic":
        scope = Scope(scope.decks, tags=[advice.name])
    else:
        scope = Scope([deck for deck in scope.decks if library.decks[deck].name == advice.name])
    if advice.practice:
        return SessionOptions(scope, limit=PRACTICE_QUESTIONS, practice=True)
    return SessionOptions(scope, more=True)


def filters_for(library: Library, scope: Scope) -> list[ReportFilter]:
    """Return the whole library, each of its decks, and each topic of the decks in scope."""
    everything = library.whole_scope
    decks = [
        ReportFilter(kind="Deck", title=library.decks[deck].title, scope=Scope([deck])) for deck in everything.decks
    ]
    decks.sort(key=lambda each: each.title.casefold())
    tags = sorted(tags_in(library.db, Scope(scope.decks)))
    topics = [ReportFilter(kind="Topic", title=tag, scope=Scope(scope.decks, tags=[tag])) for tag in tags]
    return [ReportFilter(kind="", title="All decks", scope=everything), *decks, *topics]


def save_page(report: Report, folder: Path) -> Path:
    """Write the report as a web page in the folder, and return its path. Only an earlier report is replaced."""
    from quizzer.reports.render.html import page  # Jinja2 is slow to import

    path = unused_path(folder / f"quizzer-report-{report.today}.html", reusable=is_report_page)
    write_report_page(path, page(report.title, subtitle(report), outline(report)))
    return path


def _queries(library: Library, scope: Scope, period: Period, *, everything: bool) -> "ReportQueries":
    # This loads SQLModel, which the report's screen leaves to its worker so that it can open at once.
    from quizzer.store.report_queries import ReportQueries

    return ReportQueries(library.db, scope, period, everything=everything)


def _is_everything(library: Library, scope: Scope) -> bool:
    return not scope.tags and library.has_every_deck(scope)


def _standing(
    library: Library, queries: "ReportQueries", days: Sequence[Sums], last: int, calibration: Calibration
) -> dict[str, Any]:
    """Return the report's fields on what is known today, and what to study next."""
    standing = queries.standing(log.memory_of(library.db), calibration, library.today)
    names = {deck.id: deck.name for deck in library.decks.values()}
    titles = {deck.id: deck.title for deck in library.decks.values()}
    decks = mastery.by_deck(standing, names, titles)
    topics = mastery.by_topic(standing)
    tagged = {names[deck] for deck in standing.decks_with_tags}
    untagged = [deck for deck in decks if deck.name not in tagged]
    weakest = mastery.weakest(topics, untagged, library.settings.desired_retention)
    still_open = queries.open_mistakes()
    ranked = mistakes.ranked(queries.mistakes(last), still_open, days, last)
    return {
        "next": weakest + mistakes.most_open(still_open, ranked),
        "readiness": readiness(mastery.knowledge(decks), days, calibration),
        "mistakes": ranked,
        "confusions": mistakes.confusions(ranked),
        "decks": decks,
        "topics": topics,
    }


def _history(library: Library, all_days: Sequence[Sums], period: Period) -> dict[str, Any]:
    """Return the report's fields on the work that was done."""
    days = history.within(all_days, period)
    sums = history.summed(days)
    streaks = streak((day.key for day in all_days), library.today)
    return {
        "reviews": sums.reviews,
        "practice": sums.answers - sums.reviews,
        "seconds": sums.millis / 1000,
        "streak_days": streaks.current,
        "longest_streak_days": streaks.longest,
        "activity": history.activity(days),
        "retention": history.retention(sums),
        "retention_reviews": sums.tests,
        "target_retention": library.settings.desired_retention,
        "retention_by_week": history.weeks(days, min(library.today, period.last)),
    }


def _load(queries: "ReportQueries", today: int) -> dict[str, Any]:
    """Return the report's fields on the reviews to come. Those that are overdue count for today."""
    due = Counter(queries.due_by_day(today + FORECAST_DAYS))
    overdue = sum(count for day, count in due.items() if day < today)
    due[today] += overdue
    forecast = [DayLoad(date=date.fromordinal(day), reviews=due[day]) for day in range(today, today + FORECAST_DAYS)]
    return {"forecast": forecast, "overdue": overdue}


def _exams(
    library: Library, scope: Scope, all_days: Sequence[Sums] | None, calibration: Calibration
) -> list[ExamOutlook]:
    """Return each exam that covers any of these decks, with the readiness for all of that exam's own decks."""
    exams = []
    for plan in plans(library):
        own = scope_of(library, plan)
        if set(own.decks).isdisjoint(scope.decks):
            continue
        from quizzer.app.plans.outlook import outlook  # loads NumPy

        everything = _is_everything(library, own)
        if all_days and everything:
            days = all_days
        else:
            days, _ = _queries(library, own, ALL_TIME, everything=everything).totals()
        own_calibration = calibration if set(own.decks) == set(scope.decks) else calibration_of(library, own)
        then = outlook(library, plan, own_calibration)
        ready = evidence_for(then.items, then.seen, days)
        if then.items:
            ready = replace(ready, score=then.score, low=then.low, high=then.high)
        exam = ExamOutlook(
            name=plan.name,
            date=date.fromordinal(plan.day),
            days_left=plan.day - library.today,
            minutes=plan.minutes,
            target=plan.target,
            readiness=ready,
        )
        exams.append(exam)
    return exams


def _leeches(library: Library, queries: "ReportQueries", worst: Sequence[tuple[int, int, int]]) -> list[Leech]:
    subjects = queries.subjects(key for key, _, _ in worst) if worst else {}
    return [
        leech(subjects[key], library.decks[subjects[key].deck].name, lapses=lapses, suspended=bool(suspended))
        for key, lapses, suspended in worst
    ]


def _questions(library: Library, queries: "ReportQueries", limit: int | None) -> list[QuestionRecord]:
    keys = queries.hardest(limit)
    subjects = queries.subjects(keys)
    given = queries.answers_to(keys)
    return [question_record(subjects[key], library.decks[subjects[key].deck].name, given[key]) for key in keys]
