"""Review logs, in the CSV form that FSRS tools share."""

import csv
import io
from collections import defaultdict
from collections.abc import Iterable
from itertools import chain

from quizzer.formats.draft import EARLIEST, LATEST, Format, History, Incoming, Reading, Review, Skipped
from quizzer.model.errors import QuizzerError
from quizzer.model.progress import Phase
from quizzer.text.amounts import counted

COLUMNS = ("card_id", "review_time", "review_rating", "review_state", "review_duration")


def _heading(incoming: Incoming) -> tuple[int, str, list[str]] | None:
    """The line that names the columns, the separator, and the names."""
    for number, line in enumerate(incoming.text[:4096].lower().split("\n")[:10], 1):
        for separator in ",;\t":
            names = [name.strip(' "').replace(" ", "_") for name in line.split(separator)]
            if set(COLUMNS[:3]) <= set(names):
                return number, separator, names
    return None


def _read(incoming: Incoming) -> Reading:
    if not (heading := _heading(incoming)):
        raise QuizzerError(f"{incoming.name} is no review log: it needs the columns {', '.join(COLUMNS[:3])}.")
    first, separator, names = heading
    places = [names.index(name) if name in names else len(names) for name in COLUMNS]
    reading, by_card = Reading(), defaultdict[str, dict[int, Review]](dict)
    rows = csv.reader(
        io.StringIO(incoming.text.split("\n", first)[-1] if "\n" in incoming.text else ""), delimiter=separator
    )
    try:
        for row in rows:
            card, *cells = (row[place].strip() if place < len(row) else "" for place in places)
            review = _review(*cells) if card else "it has no card_id"
            if isinstance(review, tuple) and by_card[card].setdefault(review[0], review) is not review:
                review = "its card already has a review at that moment"
            if isinstance(review, str) and "".join(row).strip():
                reading.skipped.append(Skipped(f"line {first + rows.line_num}", review))
    except csv.Error as error:
        raise QuizzerError(f"{incoming.name}:{first + rows.line_num}: {error}") from error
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


FORMAT = Format("reviews", "review log", lambda incoming: float(bool(_heading(incoming))), _read)
