"""Rows that start with a code for their type of question, as Blackboard and Respondus have them."""

import re
from collections.abc import Sequence
from itertools import groupby

from quizzer.formats.collector import Collector, DraftOption
from quizzer.formats.moodle.banks import WeightedAnswer
from quizzer.formats.tabular.columns import NoCardsError
from quizzer.formats.tabular.records import Record, add_records
from quizzer.formats.tabular.roles import is_header
from quizzer.formats.tabular.rows import TableRow

_UNKNOWN_CODE = "'{}' is no type of question that is read in this layout"
_OPTION_COLUMNS = 10  # in Respondus, whose next column is the feedback
_CHOICES = ("MC", "MA", "MR")
_CODES = {*_CHOICES, "TF", "FIB", "FB", "ESS", "ES", "SR", "NUM", "MAT", "ORD", "FIB_PLUS", "FIL", "OP"}


def is_coded(rows: Sequence[list[str]]) -> bool:
    """Say whether most rows start with a code, and no header says what the columns hold."""
    coded = [cells for cells in rows if len(cells) > 2 and cells[0].upper() in _CODES]
    others = [cells for cells in rows if any(cells[2:]) and cells[0].upper() not in _CODES]
    has_answers = any(any(cells[4:]) or _is_blackboard(cells) for cells in coded)
    return len(coded) >= len(others) and has_answers and not any(map(is_header, others))


def _is_blackboard(cells: Sequence[str]) -> bool:
    """Say whether a row can only be Blackboard's: it has a verdict where Respondus has points or a question."""
    code = cells[0].upper()
    is_true_or_false = code == "TF" and cells[2].lower() in ("true", "false")
    is_marked = len(cells) > 3 and cells[3].lower() in ("correct", "incorrect")
    return is_true_or_false or is_marked or code in ("NUM", "MAT", "ORD", "FIB", "FIB_PLUS")


def add_coded(rows: Sequence[TableRow], collector: Collector) -> None:
    """Add the cards of coded rows. Blackboard marks each option as correct or incorrect, and Respondus gives a key."""
    rows = [TableRow(where=row.where, cells=row.cells + [""] * 5) for row in rows if any(row.cells)]
    if any(_is_blackboard(row.cells) for row in rows):
        collector.say("Each row is a type, the question and its answers (--columns changes that).")
        records = [_blackboard_record(row) for row in rows]
    elif 2 * sum(not re.fullmatch(r"[\d.,]*", row.cells[2]) for row in rows) > len(rows):  # these are not points
        raise NoCardsError(f"{collector.name} has no header. Give --columns, such as -,question,option,option,answer.")
    else:
        collector.say(
            "Each row is a type, a title, points, the question, its key and its options (--columns changes that)."
        )
        records = [_respondus_record(row) for row in rows]
    add_records(records, collector, first_label="1")


def _blackboard_record(row: TableRow) -> Record:
    written_code, question, *answers = row.cells
    code = written_code.upper()
    texts, marks = answers[::2], [mark.lower() for mark in answers[1::2]]
    record = Record(row.where, texts={"question": question})
    if code == "TF" and answers[0].lower() in ("true", "false"):
        record.texts["correct"] = answers[0]
    elif code in _CHOICES and set(marks) <= {"correct", "incorrect", ""}:
        record.choices = [
            DraftOption(text, correct=mark == "correct") for text, mark in zip(texts, marks, strict=False)
        ]
    elif code == "FIB":
        record.typed = [answer for answer in answers if answer]
    elif code == "FIB_PLUS":
        record.texts = {"cloze": _with_blanks_filled(question, answers)}
    elif code == "NUM":
        record.numbers = [WeightedAnswer(answers[0], credit=100, tolerance=answers[1])]
    elif code == "MAT":
        record.pairs = [pair for pair in zip(texts, answers[1::2], strict=False) if any(pair)]
    elif code == "ORD":
        record.steps = [answer for answer in answers if answer]
    elif code in ("ESS", "SR"):
        record.texts["answer"] = answers[0]
    else:
        record.fault = _UNKNOWN_CODE.format(written_code[:20])
    return record


def _with_blanks_filled(question: str, cells: Sequence[str]) -> str:
    """Return a cloze from a text with [names]. Each name is followed by its answers, and then by an empty cell."""
    groups = [list(group) for is_filled, group in groupby(cells, bool) if is_filled]
    for number, (name, *answers) in enumerate(groups, 1):
        question = question.replace(f"[{name}]", f"{{{{c{number}::{' / '.join(answers)}}}}}")
    return question


def _respondus_record(row: TableRow) -> Record:
    written_code, _title, _points, question, key, *rest = row.cells
    code = written_code.upper()
    record = Record(row.where, texts={"question": question})
    if code == "TF" and key.lower() in ("true", "false"):
        record.texts["correct"] = key
    elif code in (*_CHOICES, "TF"):
        record.set_options([DraftOption(text) for text in rest[:_OPTION_COLUMNS]], [key])
        record.texts["explanation"] = rest[_OPTION_COLUMNS] if len(rest) > _OPTION_COLUMNS else ""
    else:
        record.fault = _UNKNOWN_CODE.format(written_code[:20])
    return record
