"""Review logs, in the CSV form that FSRS tools share."""

import re
from collections import defaultdict
from collections.abc import Iterable
from itertools import chain

from quizzer.formats.base import EARLIEST, LATEST, History, InputFile, ParsedFile, Reader, Recognition, Review, Skipped
from quizzer.formats.tabular.named_columns import heading, named_rows
from quizzer.model.progress import Phase
from quizzer.text.amounts import counted

COLUMNS = ("card_id", "review_time", "review_rating", "review_state", "review_duration")


def _read(input_file: InputFile) -> ParsedFile:
    reading, by_card = ParsedFile(), defaultdict[str, dict[int, Review]](dict)
    spaced = [(name, name.replace("_", " ")) for name in COLUMNS]
    for line, row in named_rows(input_file, COLUMNS[:3]):
        card, *cells = ((row.get(name) or row.get(other, "")).strip() for name, other in spaced)
        review = _review(*map(_ungrouped, cells)) if card else "it has no card_id"
        if isinstance(review, tuple) and by_card[card].setdefault(review[0], review) is not review:
            review = "its card already has a review at that moment"
        if isinstance(review, str):
            reading.skipped.append(Skipped(f"line {line}", review))
    # Logs number their cards from 1, so it takes the first review's time to tell one log's card from another's.
    reading.log = [History(f"{card} {min(own)}", list(chain(*sorted(own.values())))) for card, own in by_card.items()]
    reading.how.append(
        f"The log has no text, so its {counted(len(by_card), 'card')} count only in fitting and reports."
    )
    return reading


def _review(time: str, rating: str, state: str, duration: str) -> Review | str:
    """Or why it is none."""
    try:
        at = _milliseconds(time)
        grade, was, millis = (int(float(cell or 0)) for cell in (rating, state, duration))
    except (ValueError, OverflowError):
        return "its time, rating, state or duration is not a number"
    if not 1 <= grade <= 4:
        return "its rating is not 1 to 4, so it is no answer"
    if not EARLIEST < at < LATEST:
        return "its time is not a date in milliseconds since 1970"
    return at, grade, min(max(millis, 0), 2**31), was if state and 0 <= was <= 3 else Phase.REVIEW.value, 0


def _ungrouped(cell: str) -> str:
    """These are whole numbers, so a mark before each three digits separates thousands."""
    return re.sub(r"\D", "", cell) if not cell.isdigit() and re.fullmatch(r"\d{1,3}([.,'\s]\d{3})+", cell) else cell


def _milliseconds(time: str) -> int:
    if not time.replace(".", "", 1).isdigit():
        from dateutil.parser import isoparse

        return round(isoparse(time).timestamp() * 1000)
    return round(float(time) * (1000 if float(time) < EARLIEST else 1))


def write_log(rows: Iterable[tuple[int, int, int, int, int]]) -> bytes:
    """Items are numbered from 1, since a spreadsheet would round their keys."""
    numbers: dict[int, int] = {}
    lines = (
        f"{numbers.setdefault(item, len(numbers) + 1)},{at},{rating},{was},{ms}\n" for item, at, rating, was, ms in rows
    )
    return (",".join(COLUMNS) + "\n" + "".join(lines)).encode()


def _recognise(input_file: InputFile) -> Recognition:
    return Recognition.YES if heading(input_file, COLUMNS[:3]) else Recognition.NO


READER = Reader(name="reviews", title="review log", recognise=_recognise, read=_read, takes_separator=True)
