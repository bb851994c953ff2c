"""What the log says about keys."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence

from quizzer.model.progress import LIBRARY, Action, LogEntry
from quizzer.store.fast import log
from quizzer.store.fast.database import Database
from quizzer.store.fast.sql import in_json_list, to_json_list


def targets(db: Database, items: Iterable[int]) -> dict[int, list[int]]:
    """Return, for those of the items that were ever linked, the keys that they were linked to, oldest first."""
    sql = f"""SELECT owner, target FROM entry WHERE owner IN (SELECT owner FROM alias WHERE owner {in_json_list()})
        AND action = {Action.LINK} ORDER BY tick, uid"""
    found = defaultdict(list)
    for owner, target in db.iter_rows(sql, [to_json_list(items)]):
        found[owner].append(target)
    return dict(found)


def latest_keys(db: Database, items: Iterable[int]) -> dict[int, int]:
    """Return, for those of the items that were ever linked, the key that each goes by now."""
    return {item: keys[-1] for item, keys in targets(db, items).items()}


def pass_histories(db: Database, pairs: Sequence[tuple[int, int]], entry: Callable[[int, Action], LogEntry]) -> None:
    """Give the history of the first item of each pair to the second.

    The link names the key that the second goes by now. Its first key may lead another computer to another card.
    """
    keys = latest_keys(db, (heir for _, heir in pairs))
    entries = [entry(item, Action.LINK)._replace(target=keys.get(heir, heir)) for item, heir in pairs]
    log.add_new(db, entries)


def split_keys(db: Database) -> set[int]:
    """Return the keys that several cards hashed to, and that no card may therefore use."""
    return {key for (key,) in db.rows(f"SELECT target FROM entry WHERE owner = {LIBRARY} AND action = {Action.SPLIT}")}
