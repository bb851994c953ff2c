"""The path through each course, which is worked out when decks are indexed."""

import json
from collections.abc import Iterable, Mapping, Sequence
from itertools import starmap
from typing import NamedTuple

from quizzer.model.cards import Card, Fields
from quizzer.model.deck_progress import MATURE_DAYS, DeckProgress
from quizzer.model.progress import Item, Phase
from quizzer.model.scope import Scope
from quizzer.store.fast.database import Database
from quizzer.store.fast.items import items_of_cards
from quizzer.store.fast.scope import sql_of
from quizzer.store.fast.sql import in_json_list, to_json_list
from quizzer.store.status import Status
from quizzer.study.queue import QueuedItem

_LIVE_CARDS = f"card JOIN card_text USING (id) WHERE deck = ? AND status = {Status.LIVE}"
_COURSE_ITEMS = """course_deck CROSS JOIN course_card USING (deck) CROSS JOIN item USING (card)
    WHERE +item.deck IS NOT NULL AND NOT suspended"""


class CourseDeck(NamedTuple):
    """A deck that has an order of its own or names others. `tables.CourseDeckRow` explains the fields."""

    deck: int
    names: Sequence[str]
    course: int | None = None


class CourseLesson(NamedTuple):
    """A lesson's place in its course."""

    course: int
    position: int
    deck: int
    name: str


class CourseCard(NamedTuple):
    """A card's place in its course. `tables.CourseCardRow` explains the fields."""

    card: int
    deck: int
    position: int
    lesson: int | None
    prerequisites: str


class LessonItems(NamedTuple):
    """A lesson's items that are not suspended, and those of them that can be studied today."""

    every: Sequence[QueuedItem]
    new: Sequence[QueuedItem]
    due: Sequence[QueuedItem]


def course_decks(db: Database) -> dict[int, CourseDeck]:
    """Return the decks that may be part of a course, by id."""
    rows = db.rows("SELECT deck, names, course FROM course_deck")
    return {deck: CourseDeck(deck=deck, names=json.loads(names), course=course) for deck, names, course in rows}


def courses_by_deck(db: Database) -> dict[int, int]:
    """Return the course of each deck that is in one. A course is known by the id of one of its decks."""
    return dict(db.rows("SELECT deck, course FROM course_deck WHERE course IS NOT NULL"))


def cards_with_references(db: Database, deck: int) -> list[Fields]:
    """Return a deck's cards that have `needs`, or a lesson in another deck, and perhaps a few more."""
    sql = f"""SELECT fields FROM {_LIVE_CARDS} AND (instr(fields, '"needs":') OR fields GLOB '*"lesson":"*/*')"""
    return [json.loads(fields) for (fields,) in db.iter_rows(sql, [deck])]


def terms_if_small(db: Database, deck: int, most_cards: int) -> int | None:
    """Count a deck's terms, or return None if it has more than so many cards."""
    first_cards = f"SELECT kind FROM card WHERE deck = ? AND status = {Status.LIVE} LIMIT ?"
    [(cards, terms)] = db.rows(f"SELECT count(*), total(kind = 'term') FROM ({first_cards})", [deck, most_cards + 1])
    return int(terms) if cards <= most_cards else None


def cards_by_row(db: Database, deck: int, limit: int = -1) -> dict[int, Card]:
    """Return a deck's cards in their written order: all of them, or the first `limit`."""
    rows = db.iter_rows(f"SELECT id, kind, fields FROM {_LIVE_CARDS} ORDER BY line, id LIMIT ?", [deck, limit])
    return {row: Card(kind=kind, fields=json.loads(fields)) for row, kind, fields in rows}


def forget_decks(db: Database, decks: Iterable[int]) -> None:
    """Delete all that is saved here about these decks."""
    chosen = [to_json_list(decks)]
    for table in ("course_deck", "course_lesson", "course_card"):
        db.rows(f"DELETE FROM {table} WHERE deck {in_json_list()}", chosen)


def save_course_decks(db: Database, decks: Iterable[CourseDeck]) -> None:
    """Save which decks each of these names, and the course that it is in."""
    rows = ((each.deck, json.dumps(each.names), each.course) for each in decks)
    db.many("REPLACE INTO course_deck (deck, names, course) VALUES (?, ?, ?)", rows)


def save_path(db: Database, lessons: Iterable[CourseLesson], cards: Iterable[CourseCard]) -> None:
    """Save the places of a course's lessons and cards."""
    db.many(f"REPLACE INTO course_lesson ({', '.join(CourseLesson._fields)}) VALUES (?, ?, ?, ?)", lessons)
    db.many(f"REPLACE INTO course_card ({', '.join(CourseCard._fields)}) VALUES (?, ?, ?, ?, ?)", cards)


def lessons_of_items(db: Database, keys: Iterable[int]) -> list[CourseLesson]:
    """Return the lessons that teach these items, which may be in other decks."""
    sql = f"""SELECT DISTINCT course, course_lesson.position, course_lesson.deck, course_lesson.name
        FROM item CROSS JOIN course_card USING (card, deck) JOIN course_deck USING (deck)
        JOIN course_lesson USING (course) WHERE key {in_json_list()} AND course_lesson.position = lesson"""
    return list(map(CourseLesson._make, db.rows(sql, [to_json_list(keys)])))


def lessons_for(db: Database, scope: Scope) -> list[CourseLesson]:
    """Return the lessons that the scope's decks hold or that their cards use, course by course and in order."""
    decks = in_json_list(":decks")
    used = f"SELECT course, lesson FROM course_deck JOIN course_card USING (deck) WHERE deck {decks}"
    sql = f"""SELECT {", ".join(CourseLesson._fields)} FROM course_lesson
        WHERE deck {decks} OR (course, position) IN ({used}) ORDER BY course, position"""
    return list(map(CourseLesson._make, db.rows(sql, sql_of(scope).parameters)))


def progress_by_lesson(db: Database, courses: Iterable[int]) -> dict[tuple[int, int], DeckProgress]:
    """Return how many of each lesson's items are seen and mature, by its course and position."""
    sql = f"""SELECT course, lesson, count(*), sum(phase != {Phase.NEW}), sum(stability >= {MATURE_DAYS})
        FROM {_COURSE_ITEMS} AND course {in_json_list()} GROUP BY course, lesson"""
    return {
        (course, lesson): DeckProgress(items=items, seen=seen, mature=mature)
        for course, lesson, items, seen, mature in db.rows(sql, [to_json_list(courses)])
    }


def items_of_lesson(db: Database, lesson: CourseLesson, today: int) -> LessonItems:
    """Return a lesson's items in the order of the path."""

    def where(condition: str) -> list[QueuedItem]:
        sql = f"""SELECT key, item.deck, family FROM {_COURSE_ITEMS}
            AND course = :course AND lesson = :position AND {condition} ORDER BY position, rank"""
        return list(starmap(QueuedItem, db.rows(sql, {"today": today, **lesson._asdict()})))

    return LessonItems(
        every=where("1"),
        new=where(f"+phase = {Phase.NEW} AND buried_day != :today"),
        due=where(f"+phase = {Phase.REVIEW} AND due_day <= :today AND buried_day != :today"),
    )


def prerequisite_items(db: Database, key: int) -> list[Item]:
    """Return the items of the cards that an item's card needs, starting with those that its author listed."""
    rows = db.value("SELECT prerequisites FROM item JOIN course_card USING (card, deck) WHERE key = ?", [key])
    return list(items_of_cards(db, json.loads(rows or "[]")))


def positions_of(db: Database, keys: Iterable[int]) -> Mapping[int, int]:
    """Return the position in its course of each of the items that is in one."""
    sql = f"SELECT key, position FROM item CROSS JOIN course_card USING (card) WHERE key {in_json_list()}"
    return dict(db.rows(sql, [to_json_list(keys)]))


def unseen_prerequisites(db: Database, keys: Iterable[int], scope: Scope, today: int) -> list[QueuedItem]:
    """Return the first item of each card in scope that these items need, however indirectly, and that is all new."""
    sql = f"""WITH RECURSIVE needed(id) AS (
            SELECT card FROM item CROSS JOIN course_card USING (card) WHERE key {in_json_list(":keys")}
            UNION SELECT value FROM needed CROSS JOIN course_card ON card = needed.id, json_each(prerequisites)
            WHERE NOT EXISTS (SELECT 1 FROM item WHERE item.card = value AND +phase != {Phase.NEW})
        )
        SELECT key, item.deck, family FROM needed CROSS JOIN item ON item.card = needed.id
        WHERE rank = 0 AND +phase = {Phase.NEW} AND NOT suspended AND buried_day != :today AND {sql_of(scope).items}"""
    rows = db.rows(sql, {"keys": to_json_list(keys), "today": today, **sql_of(scope).parameters})
    return [QueuedItem(key=key, deck=deck, family=family) for key, deck, family in rows]
