"""The tables for what only this computer needs to remember. None of it is synced."""

from sqlalchemy import JSON
from sqlmodel import Field, SQLModel


class LocalStateRow(SQLModel, table=True):
    """The single values, in one row. The columns after `id` are those of `LocalState`."""

    __tablename__ = "local_state"

    id: int = Field(primary_key=True)
    sync_folder: str | None
    followed_parameters: str | None
    backup_day: int
    backup_entry: int
    reviews_at_last_fit: int


class SourceRow(SQLModel, table=True):
    """A file or folder that is studied, besides the home's own decks."""

    __tablename__ = "source"

    position: int = Field(primary_key=True)
    location: str


class StagedFileRow(SQLModel, table=True):
    """A file that a committed transaction has yet to move into place."""

    __tablename__ = "staged_file"

    position: int = Field(primary_key=True)
    target: str
    state: str


class SharedFileRow(SQLModel, table=True):
    """A file in the sync folder that this computer wrote or has read."""

    __tablename__ = "shared_file"

    name: str = Field(primary_key=True)
    size: int
    first: int  # this and the next are the range of `entry.id` that the file is known to hold
    last: int


class PlanRankingRow(SQLModel, table=True):
    """The items that an exam plan chose for today or for tomorrow."""

    __tablename__ = "plan_ranking"

    plan: str = Field(primary_key=True)
    day_parity: int = Field(primary_key=True)  # so that each day's row replaces that of two days before
    basis: int
    wanted: list[tuple[int, float]] = Field(sa_type=JSON)
    spare: list[tuple[int, float]] = Field(sa_type=JSON)


class ExamInProgressRow(SQLModel, table=True):
    """The mock exam that has been started and not handed in. There is at most one."""

    __tablename__ = "exam_in_progress"

    id: int = Field(primary_key=True)
    paper: str  # a `Paper`, as JSON
    script: str  # a `Script`, as JSON
    holder: str  # a random name for the terminal that opened it last


class ImportRecordRow(SQLModel, table=True):
    """What the latest import into a deck brought. The columns after `location` are those of `ImportRecord`."""

    __tablename__ = "import_record"

    location: str = Field(primary_key=True)
    source: str | None = None
    deck: str | None = None
    nested: int | None = None
    head: int | None = None
    options: dict[str, str] | None = Field(default=None, sa_type=JSON)
    cards: list[tuple[int, int | None]] | None = Field(default=None, sa_type=JSON)
    versions: dict[str, list[int]] | None = Field(default=None, sa_type=JSON)


class ExportedNoteRow(SQLModel, table=True):
    """An Anki note as it was last exported."""

    __tablename__ = "exported_note"

    guid: str = Field(primary_key=True)
    digest: int
    modified: int
    item_keys: list[tuple[int, int]] = Field(sa_type=JSON)  # pairs of Anki's ordinal and an item's key


class AbsentHistoryRow(SQLModel, table=True):
    """A studied card that a deck had when its file went missing."""

    __tablename__ = "absent_history"

    id: int | None = Field(default=None, primary_key=True)  # the order in which they left
    deck: int
    content: int
    key: int  # of one of the card's items
