"""The unfinished mock exam, which is looked for at launch and saved at every answer."""

import json

from quizzer.store.fast.database import Database
from quizzer.study.exam import Paper, Script


def load(db: Database) -> tuple[Paper, Script] | None:
    """Return the unfinished exam's questions and the replies so far, if there is such an exam."""
    for paper, script in db.rows("SELECT paper, script FROM exam_in_progress"):
        return Paper.from_json(json.loads(paper)), Script.from_json(json.loads(script))
    return None


def start(db: Database, paper: Paper, script: Script) -> None:
    """Save a new exam in place of any unfinished one."""
    sql = "REPLACE INTO exam_in_progress (id, paper, script, holder) VALUES (1, ?, ?, '')"
    with db.writing():
        db.rows(sql, [json.dumps(paper), json.dumps(script)])


def holder(db: Database) -> str | None:
    """Return the name of the terminal that opened the exam last, or None if there is no exam."""
    name: str | None = db.value("SELECT holder FROM exam_in_progress")
    return name


def set_holder(db: Database, name: str) -> None:
    """Record which terminal has opened the exam."""
    with db.writing():
        db.rows("UPDATE exam_in_progress SET holder = ?", [name])


def save_script(db: Database, script: Script) -> None:
    """Save the replies so far."""
    with db.writing():
        db.rows("UPDATE exam_in_progress SET script = ?", [json.dumps(script)])


def clear(db: Database) -> None:
    """Forget the exam."""
    with db.writing():
        db.rows("DELETE FROM exam_in_progress")
