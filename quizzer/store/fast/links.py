"""What the log says about keys."""

from collections import defaultdict
from collections.abc import Iterable

from quizzer.model.progress import LIBRARY, Action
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


def split_keys(db: Database) -> set[int]:
    """Return the keys that several cards hashed to, and that no card may therefore use."""
    return {key for (key,) in db.rows(f"SELECT target FROM entry WHERE owner = {LIBRARY} AND action = {Action.SPLIT}")}
