"""What a report says, and in what order."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import date, timedelta
from math import floor

from quizzer.model.deck_progress import MATURE_DAYS
from quizzer.reports.blocks import (
    AdviceList,
    BarChart,
    Block,
    Fact,
    Facts,
    Gauge,
    Gauges,
    Grid,
    GridCell,
    Heatmap,
    Poll,
    ReportSection,
    Share,
    Tone,
    Words,
    day_name,
)
from quizzer.reports.figures import Mastery, OptionTally, Readiness, Report, ReportedItem
from quizzer.reports.mistakes import EARLIER_DAYS, RECENT_DAYS
from quizzer.reports.readiness import CONFIDENCE, ENOUGH_DAYS, ENOUGH_REVIEWS, PAPER
from quizzer.text.amounts import counted, percent, score_range, workload

USUAL_ROWS = 15
TABS = ("Overview", "Mistakes", "Mastery", "Memory", "Activity", "Questions")

_CHART_DAYS = 30
_TRENDS: dict[str, Tone] = {"new": "warning", "rising": "wrong", "steady": "", "falling": "right", "quiet": "muted"}
_EMPTY = "There are no cards here yet. 'quizzer study' starts the bundled course, and 'quizzer import' brings in yours."


def subtitle(report: Report) -> str:
    """Return the period that the report covers, in words."""
    last = day_name(report.until or report.today, year=True)
    return f"{day_name(report.since, year=True)} to {last}" if report.since else f"All time, to {last}"


def outline(report: Report, rows: int | None = USUAL_ROWS) -> list[ReportSection]:
    """Return the sections that have something to say. Long tables are cut after `rows` rows."""
    parts = (
        ("Overview", "What to do next", _next(report)),
        ("Overview", "Readiness", _readiness(report)),
        ("Overview", "Mock exams", _mocks(report, rows)),
        ("Mistakes", "Mistakes", _mistakes(report, rows)),
        ("Mistakes", "Most confused", _confusions(report, rows)),
        ("Mastery", "Mastery", _mastery(report, rows)),
        ("Memory", "Retention", _retention(report)),
        ("Memory", "Predicted and actual recall", _calibration(report)),
        ("Activity", "Activity", _activity(report)),
        ("Activity", "Time spent", _time(report)),
        ("Activity", f"The next {len(report.forecast)} days", _forecast(report)),
        ("Questions", "Leeches", _leeches(report)),
        ("Questions", "Hardest questions", _questions(report)),
    )
    sections = [ReportSection(tab=tab, title=title, blocks=list(blocks)) for tab, title, blocks in parts]
    if not report.decks and not report.activity:
        return sections[:1]
    return [section for section in sections if section.blocks]


def with_headings(sections: Iterable[ReportSection]) -> list[Block]:
    """Return the sections as one run of blocks, each section's title first."""
    return [block for section in sections for block in (Words(section.title, "heading"), *section.blocks)]


def _next(report: Report) -> Iterator[Block]:
    if due := workload(report.waiting.reviews, report.waiting.new):
        yield Words(f"Start with today's session: {due}.")
    if report.next:
        yield AdviceList(report.next)
    elif not due:
        yield Words("No topic is weak and no mistake is open. A mock exam would test that." if report.decks else _EMPTY)


def _readiness(report: Report) -> Iterator[Block]:
    now = report.readiness
    exams = [report.exam, *report.later_exams] if report.exam else []
    facts = [Fact(percent(now.coverage), f"of {counted(now.items, 'item')} seen")]
    if now.score is not None:
        facts.insert(0, Fact(percent(now.score), "expected today"))
    if report.mocks:
        facts.append(Fact(percent(report.mocks[0].score), "in the latest mock exam"))
    yield Facts(facts)
    gauges = list(_score_gauge("Today", now, None))
    for exam in exams:
        gauges += _score_gauge(f"{exam.name}, {day_name(exam.date)}", exam.readiness, exam.target)
    if gauges:
        yield Gauges(rows=gauges, start=0, value_is="expected", mark_is="target")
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


def _score_gauge(label: str, ready: Readiness, target: float | None) -> Iterator[Gauge]:
    if ready.score is not None and ready.low is not None and ready.high is not None:
        caption = f"{percent(ready.score)} ({score_range(ready.low, ready.high)})"
        yield Gauge(label=label, value=ready.score, caption=caption, mark=target, span=(ready.low, ready.high))


def _mocks(report: Report, limit: int | None) -> Iterator[Block]:
    rows: list[Sequence[GridCell]] = []
    for mock in report.mocks:
        day = day_name(date.fromisoformat(mock.at[:10]), year=True)
        result = Words(mock.verdict, "right" if mock.passed else "wrong")
        rows.append((mock.title, day, f"{mock.right} of {mock.questions}", mock.percentage, result))
    return _table(("Paper", "Date", "Right", "Score", "Result"), rows, limit)


def _mistakes(report: Report, limit: int | None) -> Iterator[Block]:
    if not report.mistakes:
        yield Words("No named mistake was made. One is noted when a wrong answer shows why it was given.", "muted")
        return
    rows = [
        (each.mistake, each.count, each.recent, each.open, Words(each.trend, _TRENDS[each.trend]))
        for each in report.mistakes
    ]
    yield from _table(("Mistake", "Times", "Recent", "Open", "Trend"), rows, limit)
    trend = f"the trend compares their rate with the {EARLIER_DAYS} before"
    yield Words(f"Recent is the last {RECENT_DAYS} days, and {trend}. Open counts items not yet put right.", "muted")


def _confusions(report: Report, limit: int | None) -> Iterator[Block]:
    rows = [(" ↔ ".join(each.terms), each.count) for each in report.confusions]
    return _table(("Terms", "Times"), rows, limit)


def _mastery(report: Report, limit: int | None) -> Iterator[Block]:
    has_scores = report.readiness.score is not None

    def row(each: Mastery) -> Sequence[GridCell]:
        right = percent(each.right / each.answers if each.answers else None)
        seen = each.seen / each.items
        if has_scores:
            return each.title, each.items, each.mature, right, percent(seen), Share(each.score)
        return each.title, each.items, each.mature, right, Share(seen)

    headings = ["Items", "Mature", "Right", "Seen"]
    if has_scores:
        headings.append("Expected")
    yield from _table(("Deck", *headings), [row(deck) for deck in report.decks], limit)
    yield from _table(("Topic", *headings), [row(topic) for topic in report.topics], limit)
    if report.decks:
        yield Words(f"As of today, least known first. A mature item should last {MATURE_DAYS} days or more.", "muted")


def _retention(report: Report) -> Iterator[Block]:
    if report.retention is None:
        yield Words("Retention is measured once an item comes back after a day or more.", "muted")
        return
    measured = Fact(f"{report.retention:.1%}", f"true retention, in {counted(report.retention_reviews, 'review')}")
    yield Facts([measured, Fact(percent(report.target_retention), "target")])
    weeks = [
        _recall_gauge(f"Week to {day_name(week.ending)}", week.retention, week.reviews, report.target_retention)
        for week in report.retention_by_week
        if week.retention is not None
    ]
    yield from _recall_gauges(weeks, mark_is="target")


def _calibration(report: Report) -> Iterator[Block]:
    bands = [
        _recall_gauge(f"Predicted {percent(band.predicted)}", band.actual, band.reviews, band.predicted)
        for band in report.calibration
    ]
    return _recall_gauges(bands, mark_is="predicted")


def _recall_gauge(label: str, recalled: float, reviews: int, mark: float) -> Gauge:
    return Gauge(label=label, value=recalled, caption=f"{percent(recalled)} of {reviews:,}", mark=mark)


def _recall_gauges(rows: Sequence[Gauge], *, mark_is: str) -> Iterator[Block]:
    """Put the gauges on a scale that starts just below the lowest, so that small differences show."""
    if rows:
        lowest = min(min(row.value, row.mark or 0) for row in rows)
        yield Gauges(rows=rows, start=min(floor(lowest * 10) / 10, 0.7), value_is="recalled", mark_is=mark_is)


def _activity(report: Report) -> Iterator[Block]:
    if not report.activity:
        when = "in this period" if report.since or report.until else "yet"
        yield Words(f"Nothing was answered {when}.", "muted")
        return
    facts = [
        Fact(f"{report.streak_days:,}", f"day streak (longest {report.longest_streak_days:,})"),
        Fact(f"{report.reviews:,}", "review" if report.reviews == 1 else "reviews"),
    ]
    if report.practice:
        facts.append(Fact(f"{report.practice:,}", "practised"))
    yield Facts(facts)
    yield Heatmap(answers={day.date: day.answers for day in report.activity}, last=report.last_day)
    if report.overrides:
        changed = f"You changed the grade of {counted(report.overrides, 'answer')}"
        yield Words(f"{changed}, {report.overrides_to_right:,} of them from wrong to right.", "muted")


def _time(report: Report) -> Iterator[Block]:
    if not report.seconds:
        return
    a_day = Fact(_duration(report.seconds / len(report.activity)), "a day studied")
    an_answer = Fact(_duration(report.seconds / (report.reviews + report.practice)), "an answer")
    yield Facts([Fact(_duration(report.seconds), "in all"), a_day, an_answer])
    first = report.last_day - timedelta(_CHART_DAYS - 1)
    minutes = {day.date: day.seconds / 60 for day in report.activity}
    values = [minutes.get(first + timedelta(day), 0) for day in range(_CHART_DAYS)]
    if any(values):
        yield BarChart(first=first, values=values, unit="minutes")


def _duration(seconds: float) -> str:
    hours, minutes = divmod(round(seconds / 60), 60)
    if hours:
        return f"{hours:,} h {minutes} min"
    return f"{minutes} min" if seconds >= 90 else f"{seconds:.0f} s"


def _forecast(report: Report) -> Iterator[Block]:
    loads = [day.reviews for day in report.forecast]
    if not any(loads):
        yield Words("No review is scheduled.", "muted")
        return
    today = Fact(f"{loads[0]:,}", f"due today ({report.overdue:,} overdue)" if report.overdue else "due today")
    yield Facts([today, Fact(f"{loads[1]:,}", "tomorrow"), Fact(f"{sum(loads):,}", "in all")])
    yield BarChart(first=report.today, values=loads, unit="reviews")
    if report.exam or loads[0] != report.waiting.reviews:
        yield Words("These are due dates. Daily limits and exam plans decide what a session holds.", "muted")


def _leeches(report: Report) -> Iterator[Block]:
    titles = _deck_titles(report)
    rows = [
        (
            f"{each.title} (suspended)" if each.suspended else each.title,
            Words(_place(each, titles), "muted"),
            each.lapses,
        )
        for each in report.leeches
    ]
    if rows:
        yield Words(f"Forgotten again and again: {counted(report.leech_count, 'item')}. Reword or split each card.")
        yield Grid(("Question", "Where", "Lapses"), rows)
    elif report.reviews:
        yield Words("No item keeps being forgotten.", "muted")


def _questions(report: Report) -> Iterator[Block]:
    titles = _deck_titles(report)
    for each in report.questions:
        note = f"{percent(each.difficulty)} missed, in {counted(each.answers, 'answer')} · {_place(each, titles)}"
        yield Poll(prompt=each.title, note=note, options=option_rows(each.options, each.answers))


def option_rows(options: Sequence[OptionTally], answers: int) -> Grid | None:
    """Return a table of how often each option was chosen, or None if there are no options."""
    rows = [(_marked(option), option.chosen, Share(option.chosen / answers)) for option in options]
    return Grid((), rows) if rows else None


def _marked(option: OptionTally) -> Words:
    return Words(f"✓ {option.text}", "right") if option.correct else Words(f"✗ {option.text}")


def _deck_titles(report: Report) -> dict[str, str]:
    return {deck.name: deck.title for deck in report.decks}


def _place(item: ReportedItem, deck_titles: dict[str, str]) -> str:
    return f"{deck_titles.get(item.deck, item.deck)}, line {item.line}"


def _table(headings: Sequence[str], rows: Sequence[Sequence[GridCell]], limit: int | None) -> Iterator[Block]:
    if rows:
        yield Grid(headings, rows[:limit])
    if limit and len(rows) > limit:
        yield Words(f"And {len(rows) - limit:,} more, which 'quizzer report --all' lists.", "muted")
