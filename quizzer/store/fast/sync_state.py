"""Which entries the sync folder is known to hold."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from quizzer.store.fast import log
from quizzer.store.fast.database import Database
from quizzer.store.fast.sql import in_json_list, to_json_list


class SharedFile(NamedTuple):
    """A file in the sync folder, and the range of `entry.id` that it is known to hold."""

    name: str
    size: int
    first: int
    last: int


def shared_files(db: Database) -> dict[str, SharedFile]:
    """Return the files that this computer wrote or has read, by name."""
    return {row[0]: SharedFile(*row) for row in db.rows("SELECT name, size, first, last FROM shared_file")}


def remember(db: Database, file: SharedFile) -> None:
    """Record that a file was written or read."""
    with db.writing():
        db.rows("REPLACE INTO shared_file VALUES (?, ?, ?, ?)", file)


def forget(db: Database, names: Iterable[str]) -> None:
    """Forget files, so that their entries count as not yet shared."""
    with db.writing():
        db.rows(f"DELETE FROM shared_file WHERE name {in_json_list()}", [to_json_list(names)])


def unshared(db: Database, at_most: int) -> Iterator[tuple[int, int]]:
    """Yield the ranges of `entry.id` that no file holds, each as its first and last id and no longer than `at_most`."""
    end, start = log.last_id(db) + 1, 1
    for first, last in [*db.rows("SELECT first, last FROM shared_file WHERE first <= last ORDER BY 1"), (end, end)]:
        gap_end = min(first, end)
        yield from ((low, min(low + at_most, gap_end) - 1) for low in range(start, gap_end, at_most))
        start = max(start, last + 1)


def items_without_cards(db: Database) -> int:
    """Count the items that have answers but no card, as when progress arrives before its deck."""
    return int(db.value("SELECT count(*) FROM item WHERE card IS NULL AND answers > 0"))
