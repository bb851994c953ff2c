"""A report, as plain data. Field names are those of `report --json`. Shares and scores are out of 1."""

from collections.abc import Sequence
from dataclasses import dataclass, fields, is_dataclass
from datetime import date
from typing import Any, Literal, NamedTuple

from quizzer.reports.exam_results import MockResult

Trend = Literal["new", "rising", "steady", "falling", "quiet"]


class Period(NamedTuple):
    """A range of study days, with both ends included."""

    first: int = 1
    last: int = date.max.toordinal()


@dataclass(frozen=True, kw_only=True)
class Waiting:
    """What a session started now would hold."""

    new: int
    reviews: int


@dataclass(frozen=True, kw_only=True)
class Advice:
    """A topic, deck or mistake to study next, and why."""

    about: Literal["topic", "deck", "mistake"]
    name: str  # what a command calls it
    title: str  # what is shown
    reason: str
    practice: bool  # whether to practise it, rather than study it on schedule


@dataclass(frozen=True, kw_only=True)
class Readiness:
    """The expected score and its range, which are None while there are too few reviews or days of study."""

    items: int
    coverage: float
    reviews: int
    days: int
    score: float | None = None
    low: float | None = None
    high: float | None = None


@dataclass(frozen=True, kw_only=True)
class ExamOutlook:
    """A coming exam, and the readiness on its day if the plan is kept."""

    name: str
    date: date
    days_left: int
    minutes: float
    target: float
    readiness: Readiness


@dataclass(frozen=True, kw_only=True)
class MistakeTrend:
    """How often a named mistake was made, and whether it is becoming rarer."""

    mistake: str
    count: int
    open: int  # the items on which it is still open
    recent: int
    earlier: int
    trend: Trend
    last_made: date


@dataclass(frozen=True, kw_only=True)
class ConfusedTerms:
    """Two terms, and how often one was given for the other."""

    terms: Sequence[str]
    count: int


@dataclass(frozen=True, kw_only=True)
class Mastery:
    """How well a deck or a topic is known today."""

    name: str
    title: str
    items: int
    seen: int
    mature: int
    answers: int
    right: int
    recall: float | None  # of the items seen
    score: float  # expected over all the items


@dataclass(frozen=True, kw_only=True)
class DayActivity:
    """The work done on one study day."""

    date: date
    answers: int
    seconds: float


@dataclass(frozen=True, kw_only=True)
class WeekRetention:
    """The share of one week's reviews that were passed."""

    ending: date
    reviews: int
    retention: float | None


@dataclass(frozen=True, kw_only=True)
class RecallBand:
    """The reviews whose predicted recall was between `low` and `high`, and how they went."""

    low: float
    high: float
    reviews: int
    predicted: float
    actual: float


@dataclass(frozen=True, kw_only=True)
class DayLoad:
    """The reviews that are due on one day."""

    date: date
    reviews: int


@dataclass(frozen=True, kw_only=True)
class OptionTally:
    """How often an option was chosen, or a wrong answer typed."""

    text: str
    correct: bool
    chosen: int


@dataclass(frozen=True, kw_only=True)
class ReportedItem:
    """An item, named so that its author can find it."""

    deck: str
    line: int
    item: str
    prompt: str
    title: str  # the prompt and the item together, as they are shown


@dataclass(frozen=True, kw_only=True)
class QuestionRecord(ReportedItem):
    """How an item has been answered."""

    answers: int
    difficulty: float  # the share missed
    options: Sequence[OptionTally]


@dataclass(frozen=True, kw_only=True)
class Leech(ReportedItem):
    """An item that keeps being forgotten."""

    lapses: int
    suspended: bool


@dataclass(frozen=True, kw_only=True)
class Report:
    """Every figure of a progress report."""

    title: str
    today: date
    since: date | None
    until: date | None
    waiting: Waiting
    next: Sequence[Advice]
    readiness: Readiness
    exam: ExamOutlook | None  # the soonest
    later_exams: Sequence[ExamOutlook]
    mocks: Sequence[MockResult]
    mistakes: Sequence[MistakeTrend]
    confusions: Sequence[ConfusedTerms]
    decks: Sequence[Mastery]
    topics: Sequence[Mastery]
    reviews: int
    practice: int
    overrides: int  # answers whose grade the learner changed
    overrides_to_right: int  # those of them that were judged wrong
    seconds: float
    streak_days: int
    longest_streak_days: int
    activity: Sequence[DayActivity]
    retention: float | None
    retention_reviews: int
    target_retention: float
    retention_by_week: Sequence[WeekRetention]
    calibration: Sequence[RecallBand]
    forecast: Sequence[DayLoad]
    overdue: int
    leech_count: int
    leeches: Sequence[Leech]
    questions: Sequence[QuestionRecord]

    @property
    def last_day(self) -> date:
        """The last day that the report covers."""
        return min(self.today, self.until or self.today)


def json_data(value: Any) -> Any:
    """Return a report, or any part of one, as the lists, dicts and plain values of JSON."""
    if is_dataclass(value):
        return {field.name: json_data(getattr(value, field.name)) for field in fields(value)}
    if isinstance(value, list | tuple):
        return [json_data(each) for each in value]
    if isinstance(value, float):
        return round(value, 6)
    return value.isoformat() if isinstance(value, date) else value
