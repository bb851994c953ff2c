"""Reviews that reach a log twice: by sync as they were made, and by way of Anki as a copy with another id."""

from collections import defaultdict
from collections.abc import Iterable

from quizzer.model.progress import Action, LogEntry

LONGEST_SHIFT = 60_000  # milliseconds by which an export may have moved a review

_REVIEW = int(Action.REVIEW)


def copied_reviews(entries: Iterable[LogEntry]) -> set[int]:
    """Return the uids of one item's imported reviews whose originals are among the entries too.

    Only an original has the seed of its question. A copy has its rating, and its duration to the millisecond.
    """
    reviews = {entry.uid: entry for entry in entries if entry.action == _REVIEW}
    imported = sorted(entry for entry in reviews.values() if not entry.seed)
    if not imported:
        return set()
    originals = defaultdict(list)
    for entry in sorted(entry for entry in reviews.values() if entry.seed):
        originals[entry.rating, entry.millis].append(entry.at)
    copies = set()
    for entry in imported:
        times = originals[entry.rating, entry.millis]
        if earlier := [at for at in times if 0 <= entry.at - at <= LONGEST_SHIFT]:
            times.remove(max(earlier))
            copies.add(entry.uid)
    return copies
