"""A report, as plain data. Field names are those of `report --json`. Shares and scores are out of 1."""

from collections.abc import Sequence
from datetime import date
from typing import Any, Literal, NamedTuple

from quizzer.reports.exam_results import MockResult

Trend = Literal["new", "rising", "steady", "falling", "quiet"]


class Period(NamedTuple):
    """Study days, both ends included."""

    first: int = 1
    last: int = date.max.toordinal()


class Waiting(NamedTuple):
    """What a session started now would hold."""

    new: int
    reviews: int


class Advice(NamedTuple):
    about: Literal["topic", "deck", "mistake"]
    name: str
    reason: str
    practice: bool  # rather than a scheduled session


class Readiness(NamedTuple):
    items: int
    coverage: float
    reviews: int  # this and the study days that they were made on are the evidence
    days: int
    score: float | None = None  # like the range, none with too little evidence
    low: float | None = None
    high: float | None = None


class ExamOutlook(NamedTuple):
    name: str
    date: date
    days_left: int
    minutes: float
    target: float
    readiness: Readiness  # on the day, if the plan is kept


class Mistake(NamedTuple):
    mistake: str
    count: int  # type: ignore[assignment]
    open: int  # the items on which it is still open
    recent: int
    earlier: int
    trend: Trend
    last_made: date


class Confusion(NamedTuple):
    terms: Sequence[str]
    count: int  # type: ignore[assignment]


class Mastery(NamedTuple):
    name: str
    title: str
    items: int
    seen: int
    mature: int
    answers: int
    right: int
    recall: float | None  # today, of the items seen
    score: float  # expected today, over all of them


class Day(NamedTuple):
    date: date
    answers: int
    seconds: float


class Week(NamedTuple):
    ending: date
    reviews: int
    retention: float | None


class Band(NamedTuple):
    """Reviews with a like prediction."""

    low: float
    high: float
    reviews: int
    predicted: float
    actual: float


class Load(NamedTuple):
    date: date
    reviews: int


class Choice(NamedTuple):
    text: str
    correct: bool
    chosen: int


class QuestionRecord(NamedTuple):
    deck: str
    line: int
    item: str
    prompt: str
    answers: int
    difficulty: float  # the share missed
    options: Sequence[Choice]


class Leech(NamedTuple):
    deck: str
    line: int
    item: str
    prompt: str
    lapses: int
    suspended: bool


class Report(NamedTuple):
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
    mistakes: Sequence[Mistake]
    confusions: Sequence[Confusion]
    decks: Sequence[Mastery]
    topics: Sequence[Mastery]
    reviews: int
    practice: int
    seconds: float
    streak_days: int
    longest_streak_days: int
    activity: Sequence[Day]
    retention: float | None
    retention_reviews: int
    target_retention: float
    retention_by_week: Sequence[Week]
    calibration: Sequence[Band]
    forecast: Sequence[Load]
    overdue: int
    leech_count: int
    leeches: Sequence[Leech]
    questions: Sequence[QuestionRecord]

    @property
    def last_day(self) -> date:
        return min(self.today, self.until or self.today)


def json_data(value: Any) -> Any:
    if hasattr(value, "_fields"):
        return dict(zip(value._fields, map(json_data, value), strict=True))
    if isinstance(value, list | tuple):
        return list(map(json_data, value))
    if isinstance(value, float):
        return round(value, 6)
    return value.isoformat() if isinstance(value, date) else value
