"""Review logs, in the CSV form that FSRS tools share."""

import re
from collections import defaultdict
from collections.abc import Iterable
from itertools import chain

from quizzer.formats.base import EARLIEST, LATEST, History, InputFile, ParsedFile, Reader, Recognition, Review, Skipped
from quizzer.formats.collector import UnusableError
from quizzer.formats.tabular.named_columns import heading, named_rows
from quizzer.model.progress import Phase
from quizzer.text.amounts import counted

COLUMNS = ("card_id", "review_time", "review_rating", "review_state", "review_duration")


def _read(input_file: InputFile) -> ParsedFile:
    reading = ParsedFile()
    by_card: dict[str, dict[int, Review]] = defaultdict(dict)  # and then by time
    for line, row in named_rows(input_file, COLUMNS[:3]):
        try:
            _add_review(row, by_card)
        except UnusableError as error:
            reading.skipped.append(Skipped(where=f"line {line}", reason=str(error)))
    for card, reviews in by_card.items():
        # Logs number their cards from 1, so it takes the first review's time to tell one log's card from another's.
        source = f"{card} {min(reviews)}"
        reading.log.append(History(source=source, reviews=list(chain.from_iterable(sorted(reviews.values())))))
    reading.how.append(
        f"The log has no text, so its {counted(len(by_card), 'card')} count only in fitting and reports."
    )
    return reading


def _add_review(row: dict[str, str], by_card: dict[str, dict[int, Review]]) -> None:
    """Add a row's review to those of its card, or raise UnusableError."""
    card = _cell(row, "card_id")
    if not card:
        raise UnusableError("it has no card_id")
    try:
        time = _milliseconds(_ungrouped(_cell(row, "review_time")))
        rating = _whole_number(row, "review_rating")
        phase = _whole_number(row, "review_state", default=Phase.REVIEW.value)
        duration = _whole_number(row, "review_duration")
    except (ValueError, OverflowError):
        raise UnusableError("its time, rating, state or duration is not a number") from None
    if not 1 <= rating <= 4:
        raise UnusableError("its rating is not 1 to 4, so it is no answer")
    if not EARLIEST < time < LATEST:
        raise UnusableError("its time is not a date in milliseconds since 1970")
    if time in by_card[card]:
        raise UnusableError("its card already has a review at that moment")
    if not 0 <= phase <= 3:
        phase = Phase.REVIEW.value
    by_card[card][time] = (time, rating, min(max(duration, 0), 2**31), phase, 0)


def _cell(row: dict[str, str], column: str) -> str:
    return (row.get(column) or row.get(column.replace("_", " "), "")).strip()


def _whole_number(row: dict[str, str], column: str, default: int = 0) -> int:
    return int(float(_ungrouped(_cell(row, column)) or default))


def _ungrouped(cell: str) -> str:
    """Remove thousands separators. The cells are whole numbers, so a mark before three digits is always one."""
    return re.sub(r"\D", "", cell) if not cell.isdigit() and re.fullmatch(r"\d{1,3}([.,'\s]\d{3})+", cell) else cell


def _milliseconds(time: str) -> int:
    """Return a time in milliseconds since the epoch, from that, from seconds or from an ISO date."""
    if not time.replace(".", "", 1).isdigit():
        from dateutil.parser import isoparse

        return round(isoparse(time).timestamp() * 1000)
    return round(float(time) * (1000 if float(time) < EARLIEST else 1))


def write_log(rows: Iterable[tuple[int, int, int, int, int]]) -> bytes:
    """Return rows of the five COLUMNS as CSV. Items are numbered from 1, since a spreadsheet would round their keys."""
    numbers: dict[int, int] = {}
    lines = [",".join(COLUMNS) + "\n"]
    for item, time, rating, phase, duration in rows:
        number = numbers.setdefault(item, len(numbers) + 1)
        lines.append(f"{number},{time},{rating},{phase},{duration}\n")
    return "".join(lines).encode()


def _recognise(input_file: InputFile) -> Recognition:
    return Recognition.YES if heading(input_file, COLUMNS[:3]) else Recognition.NO


READER = Reader(name="reviews", title="review log", recognise=_recognise, read=_read, takes_separator=True)
