"""The tables that hold progress and the index of cards.

`entry` is the truth about progress. The other tables here follow from it and from the deck files. What only this
computer needs to remember is in `local_tables`.
"""

from sqlalchemy import Index, text
from sqlmodel import Field, SQLModel

_IN_STUDY = text("deck IS NOT NULL AND NOT suspended")
_ZERO_BY_DEFAULT = {"server_default": "0"}


class EntryRow(SQLModel, table=True):
    """One entry of the log. The columns from `tick` on are those of `LogEntry`, and never change."""

    __tablename__ = "entry"
    __table_args__ = (
        Index("entry_by_owner", "owner", "uid", unique=True),
        Index("entry_with_mistake", "mistake", "day", "owner", "undone", sqlite_where=text("mistake != ''")),
        Index("entry_with_data", "action", "day", sqlite_where=text("data != ''")),
    )

    id: int = Field(primary_key=True)  # the order of arrival in this store
    owner: int  # the item that it counts for, after links
    undone: bool = Field(sa_column_kwargs=_ZERO_BY_DEFAULT)
    tick: int
    uid: int
    item: int
    action: int
    at: int
    day: int
    rating: int
    millis: int
    was: int
    phase: int
    step: int
    due_day: int
    due_at: int
    recall: float | None
    answer: str
    mistake: str
    seed: int
    target: int
    data: str


class AliasRow(SQLModel, table=True):
    """Another key of an item, which a link in the log gave it."""

    __tablename__ = "alias"

    key: int = Field(primary_key=True)
    owner: int = Field(index=True)


class TotalRow(SQLModel, table=True):
    """The sums over one day's answers of one sort, leaving out those that were undone."""

    __tablename__ = "total"

    day: int = Field(primary_key=True)
    action: int = Field(primary_key=True)
    was: int = Field(primary_key=True)
    band: int = Field(primary_key=True)  # predicted recall in twentieths, or -1 where there is none
    answers: int
    passed: int
    millis: int
    recall: int  # in ten-thousandths, so that the sum is exact in any order


class DeckRow(SQLModel, table=True):
    """A deck file as it was when it was last read."""

    __tablename__ = "deck"

    id: int = Field(primary_key=True)
    location: str | None = Field(unique=True)  # None once another deck has taken its file
    own_name: str  # its `id:`, or else its file's name
    declared: bool  # whether it has an `id:`
    title: str
    stamp: str  # the file's times and size when it was read; empty when the file is gone
    failed: bool
    problems: str  # JSON
    header: str  # JSON


class CardRow(SQLModel, table=True):
    """Where a card is. The row is kept narrow, since one edit can move the line of every card in a deck."""

    __tablename__ = "card"
    __table_args__ = (Index("card_by_line", "deck", "status", "line"),)

    id: int = Field(primary_key=True)
    deck: int
    status: int  # a `Status`
    line: int
    kind: str
    name: str  # its `id:`
    digest: int | None  # a hash of its text in the file
    content: int = Field(index=True)  # a hash of what it asks
    answer: int  # a hash of what it expects
    tags: str  # in lower case, each between line breaks


class CardTextRow(SQLModel, table=True):
    """What a card says."""

    __tablename__ = "card_text"

    id: int = Field(primary_key=True)
    fields: str  # JSON


class SearchTextRow(SQLModel, table=True):
    """A card's words in the form in which they are searched."""

    __tablename__ = "search_text"

    id: int = Field(primary_key=True)
    text: str


class ItemRow(SQLModel, table=True):
    """One thing to be remembered. The columns from `phase` on are those of `Schedule`."""

    __tablename__ = "item"
    __table_args__ = (
        Index("item_by_due", "phase", "due_day", "deck", "suspended", sqlite_where=_IN_STUDY),
        Index(
            "item_by_deck", "deck", "phase", "due_day", "family", "buried_day", "last_day", "stability", "suspended",
            sqlite_where=_IN_STUDY,
        ),
        # The columns after the first let a report read the items in their cards' order: 55 ms less at 100,000 cards.
        Index("item_of_card", "card", "deck", "suspended", "stability", "last_day", "answers", "misses", "guess"),
        Index("item_by_last_day", "last_day", sqlite_where=text("last_day > 0")),
        Index("item_with_mistakes", "deck", sqlite_where=text("mistakes != ''")),
    )  # fmt: skip

    key: int = Field(primary_key=True)
    card: int | None  # None for history that came before its deck
    deck: int | None  # None while it is not in study
    family: int  # shared by siblings
    rank: int  # its place among its card's items
    name: str
    signature: str
    guess: float = Field(sa_column_kwargs=_ZERO_BY_DEFAULT)  # the chance of being right by luck
    phase: int
    step: int
    due_day: int
    due_at: int
    stability: float
    difficulty: float
    last_day: int
    reviews: int
    lapses: int
    suspended: bool
    flagged: bool
    buried_day: int
    mistakes: str
    tick: int
    answers: int
    misses: int
    changed: bool = Field(sa_column_kwargs=_ZERO_BY_DEFAULT)


class CourseDeckRow(SQLModel, table=True):
    """A deck that has lessons, terms or `needs`, or that such a deck names."""

    __tablename__ = "course_deck"

    deck: int = Field(primary_key=True)
    names: str  # JSON: what it calls the decks that it builds on
    course: int | None  # the id of one deck of its course; None if nothing in it has to be put in order


class CourseLessonRow(SQLModel, table=True):
    """A lesson's place on the path through its course."""

    __tablename__ = "course_lesson"

    course: int = Field(primary_key=True)
    position: int = Field(primary_key=True)
    deck: int
    name: str  # its `id:`


class CourseCardRow(SQLModel, table=True):
    """A card's place on the path through its course."""

    __tablename__ = "course_card"
    __table_args__ = (Index("course_card_by_position", "deck", "position", unique=True),)

    card: int = Field(primary_key=True)
    deck: int
    position: int
    lesson: int | None  # the position of its lesson
    prerequisites: str  # JSON: the ids of the cards that it needs
