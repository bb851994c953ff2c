"""What a report is laid out from. The terminal, the screen and the page each draw these, and nothing else."""

from collections.abc import Mapping, Sequence
from datetime import date, timedelta
from math import ceil
from typing import Literal, NamedTuple

from quizzer.reports.figures import Advice, Choice

Tone = Literal["", "strong", "heading", "muted", "faint", "accent", "right", "wrong", "warning"]

SHADES = 4


class Words(NamedTuple):
    text: str
    tone: Tone = ""


class Share(NamedTuple):
    """A percentage with a bar."""

    value: float


Cell = str | int | Words | Share


class Facts(NamedTuple):
    pairs: Sequence[tuple[str, str]]  # value and label


class Grid(NamedTuple):
    """The first column names the row, and may be long."""

    headings: Sequence[str]  # none for a grid that fills the width
    rows: Sequence[Sequence[Cell]]

    @property
    def numeric(self) -> list[bool]:
        return [False, *(all(_is_number(row[at]) for row in self.rows) for at in range(1, len(self.rows[0])))]


class Gauge(NamedTuple):
    label: str
    value: float
    caption: str
    mark: float | None = None  # what the value is held against
    span: tuple[float, float] | None = None


class Gauges(NamedTuple):
    """Shares on one scale, which ends at 100%."""

    rows: Sequence[Gauge]
    start: float
    value_is: str
    mark_is: str

    def place(self, share: float) -> float:
        return (share - self.start) / (1 - self.start)


class Columns(NamedTuple):
    """An amount for each of some days in a row."""

    first: date
    values: Sequence[float]
    unit: str

    @property
    def top(self) -> int:
        return max(ceil(max(self.values)), 1)

    def day(self, position: int) -> date:
        return self.first + timedelta(position)


class Calendar(NamedTuple):
    answers: Mapping[date, int]
    last: date

    def weeks(self, at_most: int) -> list[list[tuple[date, int]]]:
        """Each day with its shade, in weeks from Monday. They go back to the first answer, or half a year."""
        count = min(at_most, max((self.last - min(self.answers, default=self.last)).days // 7 + 2, 27))
        length = 7 * (count - 1) + self.last.weekday() + 1
        days = [self.last - timedelta(back) for back in reversed(range(length))]
        most = max(self.answers.get(day, 1) for day in days)
        shaded = [(day, ceil(SHADES * self.answers.get(day, 0) / most)) for day in days]
        return [shaded[start : start + 7] for start in range(0, length, 7)]


class Steps(NamedTuple):
    advice: Sequence[Advice]


class Poll(NamedTuple):
    """A question, and how often each option was chosen."""

    prompt: str
    note: str
    answers: int
    options: Sequence[Choice]

    @property
    def parts(self) -> list[Words | Grid]:
        rows: list[Sequence[Cell]] = [
            (Words(f"✓ {text}", "right") if correct else f"✗ {text}", chosen, Share(chosen / self.answers))
            for text, correct, chosen in self.options
        ]
        return [Words(self.prompt, "strong"), Words(self.note, "muted"), *[Grid((), rows)] * bool(rows)]


Block = Words | Facts | Grid | Gauges | Columns | Calendar | Steps | Poll


class Section(NamedTuple):
    tab: str  # where the screen shows it
    title: str
    blocks: Sequence[Block]


def percent(share: float | None) -> str:
    """Only none is 0%, and only all is 100%."""
    if share is None:
        return "–"
    return f"{min(max(share, 0.01), 0.99) if 0 < round(share, 6) < 1 else share:.0%}"


def day_name(day: date, *, year: bool = False) -> str:
    return f"{day.day} {day:%b}" + f" {day.year}" * year


def words_of(cell: Cell) -> Words:
    if isinstance(cell, Words):
        return cell
    return Words(percent(cell.value) if isinstance(cell, Share) else f"{cell:,}" if isinstance(cell, int) else cell)


def _is_number(cell: Cell) -> bool:
    return isinstance(cell, int | Share) or (isinstance(cell, str) and cell.endswith(("%", "–")))
