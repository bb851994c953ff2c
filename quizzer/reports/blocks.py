"""What a report is laid out from. The terminal, the screen and the page each draw these, and nothing else."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from math import ceil
from typing import Literal

from quizzer.reports.figures import Advice
from quizzer.text.amounts import percent

Tone = Literal["", "strong", "heading", "muted", "faint", "accent", "right", "wrong", "warning"]

SHADES = 4

_FEWEST_WEEKS = 27


@dataclass(frozen=True)
class Words:
    """A paragraph or a table's cell, in one tone."""

    text: str
    tone: Tone = ""


@dataclass(frozen=True)
class Share:
    """A percentage with a bar."""

    value: float


GridCell = str | int | Words | Share


@dataclass(frozen=True)
class Fact:
    """A figure and what it counts, such as "12" and "reviews"."""

    value: str
    label: str


@dataclass(frozen=True)
class Facts:
    """A few figures side by side."""

    facts: Sequence[Fact]


@dataclass(frozen=True)
class Grid:
    """A table. The first column names the row, and may be long. A grid without headings fills the width."""

    headings: Sequence[str]
    rows: Sequence[Sequence[GridCell]]

    @property
    def numeric(self) -> list[bool]:
        """For each column, whether it holds only numbers."""
        _, *columns = zip(*self.rows, strict=True)
        return [False, *(all(map(_is_number, column)) for column in columns)]


@dataclass(frozen=True, kw_only=True)
class Gauge:
    """A share shown as a point on a scale."""

    label: str
    value: float
    caption: str
    mark: float | None = None  # what the value is compared with
    span: tuple[float, float] | None = None  # the range that the value may fall in


@dataclass(frozen=True, kw_only=True)
class Gauges:
    """Shares on one scale, which ends at 100%."""

    rows: Sequence[Gauge]
    start: float
    value_is: str
    mark_is: str

    @property
    def has_marks(self) -> bool:
        """Whether any gauge has a mark on it."""
        return any(row.mark is not None for row in self.rows)

    def place(self, share: float) -> float:
        """Return how far along the scale a share lies, from 0 to 1."""
        return (share - self.start) / (1 - self.start)


@dataclass(frozen=True, kw_only=True)
class BarChart:
    """An amount for each of some days in a row."""

    first: date
    values: Sequence[float]
    unit: str

    @property
    def top(self) -> int:
        """The top of the vertical axis."""
        return max(ceil(max(self.values)), 1)

    @property
    def last(self) -> date:
        """The day of the last bar."""
        return self.day(len(self.values) - 1)

    def day(self, position: int) -> date:
        """Return the day of the bar at this position."""
        return self.first + timedelta(position)


@dataclass(frozen=True, kw_only=True)
class HeatmapDay:
    """One square of a heatmap."""

    day: date
    answers: int
    shade: int  # from 0 for no answers to SHADES for the most


@dataclass(frozen=True, kw_only=True)
class Heatmap:
    """A calendar in which each day is shaded by its number of answers."""

    answers: Mapping[date, int]
    last: date

    def weeks(self, at_most: int) -> list[list[HeatmapDay]]:
        """Return the days in weeks from Monday. They go back to the first answer, or half a year."""
        since_first = (self.last - min(self.answers, default=self.last)).days // 7 + 2
        count = min(at_most, max(since_first, _FEWEST_WEEKS))
        length = 7 * (count - 1) + self.last.weekday() + 1
        days = [self.last - timedelta(back) for back in reversed(range(length))]
        answers = {day: self.answers.get(day, 0) for day in days}
        most = max(*answers.values(), 1)
        squares = [HeatmapDay(day=day, answers=n, shade=ceil(SHADES * n / most)) for day, n in answers.items()]
        return [squares[start : start + 7] for start in range(0, length, 7)]


@dataclass(frozen=True)
class AdviceList:
    """Numbered things to study next."""

    advice: Sequence[Advice]
    start: int = 1


@dataclass(frozen=True, kw_only=True)
class Poll:
    """A question, and how often each option was chosen."""

    prompt: str
    note: str
    options: Grid | None


Block = Words | Facts | Grid | Gauges | BarChart | Heatmap | AdviceList | Poll


@dataclass(frozen=True, kw_only=True)
class ReportSection:
    """Some blocks under a title."""

    tab: str  # where the screen shows it
    title: str
    blocks: Sequence[Block]


def day_name(day: date, *, year: bool = False) -> str:
    """Return a date such as "4 Mar" or "4 Mar 2030"."""
    return f"{day.day} {day:%b} {day.year}" if year else f"{day.day} {day:%b}"


def cell_as_words(cell: GridCell) -> Words:
    """Return a table's cell as text."""
    match cell:
        case Words():
            return cell
        case Share():
            return Words(percent(cell.value))
        case int():
            return Words(f"{cell:,}")
    return Words(cell)


def _is_number(cell: GridCell) -> bool:
    return isinstance(cell, int | Share) or (isinstance(cell, str) and cell.endswith(("%", "–")))
