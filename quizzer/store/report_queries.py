"""The sums that a report is made from. Over the whole library, none of them reads through the log."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import Any

from quizzer.model.cards import Card
from quizzer.model.labels import count_labels
from quizzer.model.progress import Action, Phase, Rating
from quizzer.model.scope import Scope
from quizzer.reports.figures import Period
from quizzer.reports.history import Sums
from quizzer.reports.mastery import MATURE_DAYS, Group
from quizzer.reports.mistakes import Made, merged, windows
from quizzer.reports.questions import Given, Subject
from quizzer.scheduling.calibration import Calibration
from quizzer.scheduling.memory import MemoryModel
from quizzer.store.fast.database import Database, in_json_list, to_json_list
from quizzer.store.fast.log import TOTALS
from quizzer.store.fast.scope import sql_of
from quizzer.store.status import Status

_DIGITS = 8
_ALL_CARDS = "SELECT count(*) FROM card"
_IN_PERIOD = "day BETWEEN :first AND :last"
_ANSWERED = f"action IN ({Action.REVIEW}, {Action.PRACTICE}) AND NOT undone AND {_IN_PERIOD}"
_TEST = f"FILTER (WHERE band >= 0 AND action = {Action.REVIEW})"
_SUMS = f"""coalesce(sum(answers) FILTER (WHERE action = {Action.REVIEW}), 0), sum(answers), sum(millis),
    coalesce(sum(answers) {_TEST}, 0), coalesce(sum(passed) {_TEST}, 0), total(recall) {_TEST} / 10000"""


class Figures:
    def __init__(self, db: Database, scope: Scope, period: Period, *, everything: bool) -> None:
        """With `everything`, history also has the answers to decks that have left the library."""
        self._db, self._period, self._everything, self._tagged = db, period, everything, bool(scope.tags)
        self._parameters: dict[str, Any] = sql_of(scope).parameters | period._asdict()
        # Cards that have gone dormant are among them: the work was still done.
        self._cards = f"SELECT id FROM card WHERE card.deck {in_json_list(':decks')} AND {sql_of(scope).card_tags}"
        self._most = everything or self._rows(f"SELECT 2 * count(*) > ({_ALL_CARDS}) FROM ({self._cards})")[0][0]
        if not self._most:  # listed once, rather than searched for by each query
            self._parameters["cards"] = self._rows(f"SELECT json_group_array(id) FROM ({self._cards})")[0][0]
            self._cards = "SELECT value FROM json_each(:cards)"
        self._keys = f"SELECT key FROM item WHERE card IN ({self._cards})"
        others = f"SELECT id FROM deck WHERE id NOT {in_json_list(':decks')}"
        narrowed = self._rows(f"SELECT 1 FROM card WHERE deck IN ({others}) AND status = {Status.LIVE} LIMIT 1")
        self._items = sql_of(Scope(scope.decks)).items if narrowed else "item.deck IS NOT NULL"  # far quicker to test
        self._items += f" AND +item.card IN ({self._cards})" if scope.tags else ""

    def totals(self) -> tuple[list[Sums], list[Sums]]:
        """By day, for all time; and by band of predicted recall, for the period."""
        sql = f"""{self._totals_in_scope()}
            SELECT day, {_SUMS} FROM total GROUP BY day HAVING sum(answers) UNION ALL
            SELECT -1 - band, 0, 0, 0, sum(answers), sum(passed), sum(recall) / 10000.0 FROM total
            WHERE band >= 0 AND action = {Action.REVIEW} AND {_IN_PERIOD} GROUP BY band"""
        rows = sorted(map(Sums._make, self._rows(sql)))
        return [row for row in rows if row.key > 0], [row._replace(key=-1 - row.key) for row in rows if row.key < 0]

    def groups(self, memory: MemoryModel, calibration: Calibration, today: int) -> list[Group]:
        """`MemoryModel.recall`, `Calibration.recall` and `chance_right` again, in SQL, which is quicker.

        An unseen item's recall is null. The limit keeps SQLite from working the power out once for each use.
        """
        tag_sets, numbers = self._tag_sets()
        sql = f"""SELECT place, count(*), count(recall), sum(mature), sum(answers), sum(misses), total(recall),
                total(guess) + total(recall * (1 - guess))
            FROM (SELECT deck * :sets + CAST(substr(:numbers, card * {_DIGITS} + 1, {_DIGITS}) AS INT) AS place,
                    stability >= {MATURE_DAYS} AS mature, answers, misses, guess,
                    CASE WHEN stability > 0 AND last_day IS NOT NULL  -- Python's pow, for an old SQLite, takes no null
                        THEN :care * pow(1 + :factor * max(:today - last_day, 0) / stability, -:decay) END AS recall
                FROM item NOT INDEXED WHERE {self._items} AND NOT suspended LIMIT -1)
            GROUP BY place"""
        curve = {"factor": memory.factor, "decay": memory.decay * calibration.power, "care": calibration.care}
        rows = self._rows(sql, sets=len(tag_sets), numbers=numbers, today=today, **curve)
        return [Group(place // len(tag_sets), tag_sets[place % len(tag_sets)], *sums) for place, *sums in rows]

    def mistakes(self, last: int) -> list[Made]:
        recent, earlier = windows(last)
        sql = f"""SELECT mistake, sum({_IN_PERIOD}) AS times, sum(day BETWEEN {recent.first} AND {recent.last}),
                sum(day BETWEEN {earlier.first} AND {earlier.last}), min(day), max(day)
            FROM entry INDEXED BY entry_with_mistake
            WHERE mistake != '' AND NOT undone AND day <= :last AND {self._everything or f"owner IN ({self._keys})"}
            GROUP BY mistake"""
        return [each for each in merged(map(Made._make, self._rows(sql))) if each.times]

    def open_mistakes(self) -> Counter[str]:
        """On how many items each is open."""
        sql = f"SELECT mistakes FROM item WHERE mistakes != '' AND NOT suspended AND {self._items}"
        return count_labels(labels.split("\n") for (labels,) in self._rows(sql))

    def due_by_day(self, until: int) -> dict[int, int]:
        counts: Counter[int] = Counter()
        sql = f"""SELECT due_day, count(*) FROM item {"NOT INDEXED" if self._tagged else ""}
            WHERE phase > {Phase.NEW} AND due_day < :until AND NOT suspended AND {self._items}
            GROUP BY phase, due_day"""
        for day, count in self._rows(sql, until=until):
            counts[day] += count
        return counts

    def leeches(self, lapses: int) -> list[tuple[int, int, int]]:
        """Key, lapses and whether it is suspended; worst first."""
        sql = f"""SELECT key, lapses, suspended FROM item NOT INDEXED WHERE lapses >= :lapses AND {self._items}
            ORDER BY lapses DESC, key"""
        return self._rows(sql, lapses=lapses)

    def hardest(self, limit: int | None) -> list[int]:
        """Of those answered. Two right answers are assumed, so that one miss does not outrank nine in ten."""
        sql = f"""SELECT key FROM item NOT INDEXED WHERE answers AND {self._items}
            ORDER BY misses / (answers + 2.0) DESC"""
        if self._period != Period():
            sql = f"""SELECT owner FROM entry {"NOT INDEXED" if self._most else ""}
                WHERE {_ANSWERED} AND owner IN (SELECT key FROM item WHERE {self._items})
                GROUP BY owner ORDER BY sum(rating = {Rating.AGAIN}) / (count(*) + 2.0) DESC, owner"""
        return [key for (key,) in self._rows(f"{sql} LIMIT :limit", limit=limit or -1)]

    def answers_to(self, keys: Iterable[int]) -> dict[int, list[Given]]:
        sql = f"""SELECT owner, answer, count(*), sum(rating = {Rating.AGAIN}) FROM entry
            WHERE owner {in_json_list(":keys")} AND {_ANSWERED} GROUP BY owner, answer"""
        given = defaultdict(list)
        for key, *rest in self._rows(sql, keys=to_json_list(keys)):
            given[key].append(Given(*rest))
        return given

    def subjects(self, keys: Iterable[int]) -> dict[int, Subject]:
        sql = f"""SELECT key, item.deck, item.name, kind, fields, line FROM item JOIN card ON card.id = item.card
            JOIN card_text USING (id) WHERE key {in_json_list(":keys")}"""
        return {
            key: Subject(key, deck, name, Card(kind, json.loads(fields), line))
            for key, deck, name, kind, fields, line in self._rows(sql, keys=to_json_list(keys))
        }

    def _tag_sets(self) -> tuple[list[str], bytes]:
        """Each set of tags in use, the empty one first; and the number of each card's set, laid out by card id.

        Looking an item's card up in these bytes is much quicker than a join, which would be most of a report's time.
        """
        within = "1" if self._most else f"id IN ({self._cards})"
        sql = f"SELECT json_group_array(id), json_group_array(tags) FROM card WHERE tags != '' AND {within}"
        cards, tags = map(json.loads, self._rows(sql)[0])
        number_of = {marks: b"%0*d" % (_DIGITS, number) for number, marks in enumerate(dict.fromkeys(["", *tags]))}
        numbers = [number_of[""]] * (max(cards, default=0) + 1)  # past its end, SQLite reads 0 too
        for card, marks in zip(cards, tags, strict=True):
            numbers[card] = number_of[marks]
        return list(number_of), b"".join(numbers)

    def _totals_in_scope(self) -> str:
        """SQL that stands in for the `total` table, from the answers inside the scope or, if fewer, those outside."""
        if self._everything:
            return ""
        sums = TOTALS.format(sign="", where=f"owner IN ({self._keys})")
        if self._most:
            outside = f"owner IN (SELECT key FROM item WHERE card IS NULL OR card NOT IN ({self._cards}))"
            sums = f"SELECT * FROM main.total UNION ALL {TOTALS.format(sign='-', where=outside)}"
        return f"WITH total (day, action, was, band, answers, passed, millis, recall) AS ({sums})"

    def _rows(self, sql: str, **more: Any) -> list[Any]:
        return self._db.rows(sql, self._parameters | more)
