"""What a report says, and in what order."""

from collections.abc import Iterator, Sequence
from datetime import date, timedelta
from math import floor

from quizzer.reports.blocks import (
    Block,
    Calendar,
    Cell,
    Columns,
    Facts,
    Gauge,
    Gauges,
    Grid,
    Poll,
    Section,
    Share,
    Steps,
    Tone,
    Words,
    day_name,
    percent,
)
from quizzer.reports.figures import Leech, Mastery, QuestionRecord, Readiness, Report
from quizzer.reports.mastery import MATURE_DAYS
from quizzer.reports.mistakes import EARLIER_DAYS, RECENT_DAYS
from quizzer.reports.readiness import CONFIDENCE, ENOUGH_DAYS, ENOUGH_REVIEWS, PAPER
from quizzer.text.amounts import counted, workload

USUAL_ROWS = 15

_CHART_DAYS = 30
_TRENDS: dict[str, Tone] = {"new": "warning", "rising": "wrong", "steady": "", "falling": "right", "quiet": "muted"}
_EMPTY = "There are no cards here yet. 'quizzer study' starts the bundled course, and 'quizzer import' brings in yours."


def subtitle(report: Report) -> str:
    last = day_name(report.until or report.today, year=True)
    return f"{day_name(report.since, year=True)} to {last}" if report.since else f"All time, to {last}"


def outline(report: Report, rows: int | None = USUAL_ROWS) -> list[Section]:
    """`rows` is where long tables are cut. A section with nothing to say is left out."""
    parts = (
        ("Overview", "What to do next", _next(report)),
        ("Overview", "Readiness", _readiness(report)),
        ("Overview", "Mock exams", _mocks(report, rows)),
        ("Mistakes", "Mistakes", _mistakes(report, rows)),
        ("Mistakes", "Most confused", _table(("Terms", "Times"), _pairs(report), rows)),
        ("Mastery", "Mastery", _mastery(report, rows)),
        ("Memory", "Retention", _retention(report)),
        ("Memory", "Predicted and actual recall", _calibration(report)),
        ("Activity", "Activity", _activity(report)),
        ("Activity", "Time spent", _time(report)),
        ("Activity", f"The next {len(report.forecast)} days", _forecast(report)),
        ("Questions", "Leeches", _leeches(report)),
        ("Questions", "Hardest questions", _questions(report)),
    )
    sections = [Section(tab, title, list(blocks)) for tab, title, blocks in parts]
    return [section for section in sections if section.blocks] if report.decks or report.activity else sections[:1]


def _next(report: Report) -> Iterator[Block]:
    if due := workload(report.waiting.reviews, report.waiting.new):
        yield Words(f"Start with today's session: {due}.")
    if report.next:
        yield Steps(report.next)
    elif not due:
        yield Words("No topic is weak and no mistake is open. A mock exam would test that." if report.decks else _EMPTY)


def _readiness(report: Report) -> Iterator[Block]:
    now, exams = report.readiness, [report.exam, *report.later_exams] if report.exam else []
    mock = [(report.mocks[0].percent, "in the latest mock exam")] if report.mocks else []
    score = [(percent(now.score), "expected today")] if now.score is not None else []
    yield Facts([*score, (percent(now.coverage), f"of {counted(now.items, 'item')} seen"), *mock])
    gauges = _gauge("Today", now, None)
    for exam in exams:
        gauges += _gauge(f"{exam.name}, {day_name(exam.date)}", exam.readiness, exam.target)
    if gauges:
        yield Gauges(gauges, 0, "expected", "target")
        paper = f"A paper of {counted(min(PAPER, now.items) or PAPER, 'question')} drawn at random"
        odds = f"should score in the range {CONFIDENCE * 10:g} times in 10"
        yield Words(f"{paper} {odds}. Lucky guesses and unseen items are counted.", "muted")
    if now.score is None:
        needed = f"It takes {ENOUGH_REVIEWS} reviews over {ENOUGH_DAYS} days; so far, {now.reviews:,} over {now.days}."
        yield Words(f"There is too little evidence for an expected score. {needed}")
    for exam in exams:
        when = f"in {counted(exam.days_left, 'day')}" if exam.days_left else "today"
        seen = f"{percent(exam.readiness.coverage)} of its {counted(exam.readiness.items, 'item')} will have been seen"
        yield Words(f"{exam.name}: exam {when}. At {exam.minutes:g} minutes a day, {seen}.", "muted")
    if not exams:
        yield Words("No exam date is set. 'quizzer plan' sets one.", "muted")


def _gauge(label: str, ready: Readiness, target: float | None) -> list[Gauge]:
    if ready.score is None or ready.low is None or ready.high is None:
        return []
    caption = f"{percent(ready.score)} ({ready.low * 100:.0f} to {ready.high:.0%})"
    return [Gauge(label, ready.score, caption, target, (ready.low, ready.high))]


def _mocks(report: Report, limit: int | None) -> Iterator[Block]:
    rows: list[Sequence[Cell]] = [
        (
            each.title, day_name(date.fromisoformat(each.at[:10]), year=True), f"{each.right} of {each.questions}",
            each.percent, Words(each.verdict, "right" if each.passed else "wrong"),
        )
        for each in report.mocks
    ]  # fmt: skip
    return _table(("Paper", "Date", "Right", "Score", "Result"), rows, limit)


def _mistakes(report: Report, limit: int | None) -> Iterator[Block]:
    if not report.mistakes:
        yield Words("No named mistake was made. One is noted when a wrong answer shows why it was given.", "muted")
        return
    rows = [(m.mistake, m.count, m.recent, m.open, Words(m.trend, _TRENDS[m.trend])) for m in report.mistakes]
    yield from _table(("Mistake", "Times", "Recent", "Open", "Trend"), rows, limit)
    trend = f"the trend compares their rate with the {EARLIER_DAYS} before"
    yield Words(f"Recent is the last {RECENT_DAYS} days, and {trend}. Open counts items not yet put right.", "muted")


def _pairs(report: Report) -> list[Sequence[Cell]]:
    return [(" ↔ ".join(each.terms), each.count) for each in report.confusions]


def _mastery(report: Report, limit: int | None) -> Iterator[Block]:
    def row(each: Mastery) -> Sequence[Cell]:
        right = percent(each.right / each.answers if each.answers else None)
        score = [] if report.readiness.score is None else [Share(each.score)]
        seen = each.seen / each.items
        return each.title, each.items, each.mature, right, percent(seen) if score else Share(seen), *score

    headings = ("Items", "Mature", "Right", "Seen", *["Expected"] * (report.readiness.score is not None))
    yield from _table(("Deck", *headings), list(map(row, report.decks)), limit)
    yield from _table(("Topic", *headings), list(map(row, report.topics)), limit)
    if report.decks:
        yield Words(f"As of today, least known first. A mature item should last {MATURE_DAYS} days or more.", "muted")


def _retention(report: Report) -> Iterator[Block]:
    target = report.target_retention
    if report.retention is None:
        yield Words("Retention is measured once an item comes back after a day or more.", "muted")
        return
    measured = (f"{report.retention:.1%}", f"true retention, in {counted(report.retention_reviews, 'review')}")
    yield Facts([measured, (percent(target), "target")])
    weeks = [
        Gauge(f"Week to {day_name(w.ending)}", w.retention, f"{percent(w.retention)} of {w.reviews:,}", target)
        for w in report.retention_by_week
        if w.retention is not None
    ]
    yield from _close_up(weeks, "recalled", "target")


def _calibration(report: Report) -> Iterator[Block]:
    bands = [
        Gauge(f"Predicted {percent(b.predicted)}", b.actual, f"{percent(b.actual)} of {b.reviews:,}", b.predicted)
        for b in report.calibration
    ]
    return _close_up(bands, "recalled", "predicted")


def _close_up(rows: Sequence[Gauge], value_is: str, mark_is: str) -> Iterator[Block]:
    if rows:
        lowest = min(min(row.value, row.mark or 0) for row in rows)
        yield Gauges(rows, min(floor(lowest * 10) / 10, 0.7), value_is, mark_is)


def _activity(report: Report) -> Iterator[Block]:
    if not report.activity:
        yield Words("Nothing was answered" + (" in this period." if report.since or report.until else " yet."), "muted")
        return
    streak = (f"{report.streak_days:,}", f"day streak (longest {report.longest_streak_days:,})")
    practice = [(f"{report.practice:,}", "practised")] * bool(report.practice)
    yield Facts([streak, (f"{report.reviews:,}", "review" + "s" * (report.reviews != 1)), *practice])
    yield Calendar({day.date: day.answers for day in report.activity}, report.last_day)


def _time(report: Report) -> Iterator[Block]:
    if not report.seconds:
        return
    a_day, an_answer = (report.seconds / count for count in (len(report.activity), report.reviews + report.practice))
    yield Facts([(_span(report.seconds), "in all"), (_span(a_day), "a day studied"), (_span(an_answer), "an answer")])
    first, minutes = report.last_day - timedelta(_CHART_DAYS - 1), {d.date: d.seconds / 60 for d in report.activity}
    if any(values := [minutes.get(first + timedelta(day), 0) for day in range(_CHART_DAYS)]):
        yield Columns(first, values, "minutes")


def _span(seconds: float) -> str:
    hours, minutes = divmod(round(seconds / 60), 60)
    return f"{hours:,} h {minutes} min" if hours else f"{minutes} min" if seconds >= 90 else f"{seconds:.0f} s"


def _forecast(report: Report) -> Iterator[Block]:
    loads = [day.reviews for day in report.forecast]
    if not any(loads):
        yield Words("No review is scheduled.", "muted")
        return
    today = (f"{loads[0]:,}", "due today" + f" ({report.overdue:,} overdue)" * bool(report.overdue))
    yield Facts([today, (f"{loads[1]:,}", "tomorrow"), (f"{sum(loads):,}", "in all")])
    yield Columns(report.today, loads, "reviews")
    if report.exam or loads[0] != report.waiting.reviews:
        yield Words("These are due dates. Daily limits and exam plans decide what a session holds.", "muted")


def _leeches(report: Report) -> Iterator[Block]:
    rows = [(_prompt(each) + " (suspended)" * each.suspended, _place(each), each.lapses) for each in report.leeches]
    if rows:
        yield Words(f"Forgotten again and again: {counted(report.leech_count, 'item')}. Reword or split each card.")
        yield Grid(("Question", "Where", "Lapses"), rows)
    elif report.reviews:
        yield Words("No item keeps being forgotten.", "muted")


def _questions(report: Report) -> Iterator[Block]:
    for each in report.questions:
        note = f"{percent(each.difficulty)} missed, in {counted(each.answers, 'answer')} · {_place(each).text}"
        yield Poll(_prompt(each), note, each.answers, each.options)


def _prompt(each: Leech | QuestionRecord) -> str:
    return each.prompt + f" [{each.item}]" * bool(each.item)


def _place(each: Leech | QuestionRecord) -> Words:
    return Words(f"{each.deck}:{each.line}", "muted")


def _table(headings: Sequence[str], rows: Sequence[Sequence[Cell]], limit: int | None) -> Iterator[Block]:
    if rows:
        yield Grid(headings, rows[:limit])
    if limit and len(rows) > limit:
        yield Words(f"And {len(rows) - limit:,} more, which 'quizzer report --all' lists.", "muted")
