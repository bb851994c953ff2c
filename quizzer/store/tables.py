"""The store's tables. `entry` is the truth about progress; the others, but for `note` and `shared_file`, are caches."""

from sqlalchemy import Index, text
from sqlmodel import Field, SQLModel

_IN_STUDY = text("deck IS NOT NULL AND NOT suspended")


class EntryRow(SQLModel, table=True):
    """The log. Columns from `tick` on are those of `model.progress.Entry`, and never change."""

    __tablename__ = "entry"
    __table_args__ = (
        Index("entry_by_owner", "owner", "uid", unique=True),
        Index("entry_with_mistake", "mistake", "day", "owner", "undone", sqlite_where=text("mistake != ''")),
    )

    id: int = Field(primary_key=True)  # order of arrival in this store
    owner: int  # the item that it counts for, after links
    undone: bool = Field(sa_column_kwargs={"server_default": "0"})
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
    """Other keys of an item, from the log's links."""

    __tablename__ = "alias"

    key: int = Field(primary_key=True)
    owner: int = Field(index=True)


class TotalRow(SQLModel, table=True):
    """Sums over the answers that were not undone."""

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
    __tablename__ = "deck"

    id: int = Field(primary_key=True)
    location: str | None = Field(unique=True)  # none once another deck has taken its file
    own_name: str  # its `id:`, else its file's name
    declared: bool
    title: str
    stamp: str  # of the file when it was read; empty when it is gone
    failed: bool
    problems: str  # JSON
    header: str  # JSON


class CardRow(SQLModel, table=True):
    """Kept narrow, since one edit can move the line of every card in a deck."""

    __tablename__ = "card"
    __table_args__ = (Index("card_by_line", "deck", "status", "line"),)

    id: int = Field(primary_key=True)
    deck: int
    status: int  # `store.status.Status`
    line: int
    kind: str
    name: str  # its `id:`
    digest: int | None  # of its text in the file
    content: int = Field(index=True)
    answer: int
    tags: str  # lower case, each between line breaks


class CardTextRow(SQLModel, table=True):
    __tablename__ = "card_text"

    id: int = Field(primary_key=True)
    fields: str  # JSON


class SearchRow(SQLModel, table=True):
    """See `store.search`."""

    __tablename__ = "search"

    block: int = Field(primary_key=True)
    starts: bytes
    text: bytes


class ItemRow(SQLModel, table=True):
    """Columns from `phase` on are those of `model.progress.Schedule`."""

    __tablename__ = "item"
    __table_args__ = (
        Index("item_by_due", "phase", "due_day", "deck", "suspended", sqlite_where=_IN_STUDY),
        Index(
            "item_by_deck", "deck", "phase", "due_day", "family", "buried_day", "last_day", "stability", "suspended",
            sqlite_where=_IN_STUDY,
        ),
        Index("item_by_last_day", "last_day", sqlite_where=text("last_day > 0")),
        Index("item_with_mistakes", "deck", sqlite_where=text("mistakes != ''")),
    )  # fmt: skip

    key: int = Field(primary_key=True)
    card: int | None = Field(index=True)  # none for history that came before its deck
    deck: int | None  # none while it is not in a deck
    family: int  # shared by siblings
    rank: int  # among its card's items
    name: str
    signature: str
    guess: float = Field(sa_column_kwargs={"server_default": "0"})  # the chance of being right by luck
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
    changed: bool = Field(sa_column_kwargs={"server_default": "0"})


class SharedFileRow(SQLModel, table=True):
    """The files in the sync folder that this computer wrote or has read."""

    __tablename__ = "shared_file"

    name: str = Field(primary_key=True)
    size: int
    first: int  # this and the next are the range of `entry.id` that the file is known to hold
    last: int


class NoteRow(SQLModel, table=True):
    """What only this computer needs to remember, such as the paths studied."""

    __tablename__ = "note"

    name: str = Field(primary_key=True)
    value: str  # JSON
