"""Rows that start with a code for their type of question, as Blackboard and Respondus have them."""

import re
from collections.abc import Sequence

from quizzer.formats.collector import Collector, DraftOption
from quizzer.formats.tabular.columns import NoCardsError
from quizzer.formats.tabular.records import Record, add_records
from quizzer.formats.tabular.roles import is_header

_CHOICES = ("MC", "MA", "MR")
_CODES = {*_CHOICES, "TF", "FIB", "FB", "ESS", "ES", "SR", "NUM", "MAT", "ORD", "FIB_PLUS", "FIL", "OP"}


def is_coded(rows: Sequence[list[str]]) -> bool:
    """A table with a header says what its columns hold, whatever the first is."""
    others = [cells for cells in rows if any(cells[2:]) and cells[0].upper() not in _CODES]
    coded = [cells for cells in rows if cells[2:] and cells[0].upper() in _CODES]
    return len(coded) >= len(others) and any(any(cells[4:]) for cells in coded) and not any(map(is_header, others))


def add_coded(rows: Sequence[tuple[str, list[str]]], collector: Collector) -> None:
    filled = [(where, cells + [""] * 5) for where, cells in rows if any(cells)]
    has_points = not any(cells[3].lower() in ("correct", "incorrect") for _, cells in filled)
    if has_points and 2 * sum(not re.fullmatch(r"[\d.,]*", cells[2]) for _, cells in filled) > len(filled):
        raise NoCardsError(f"{collector.name} has no header. Give --columns, such as -,question,option,option,answer.")
    layout = "a title, points, the question, its key and its options" if has_points else "the question and its answers"
    collector.say(f"Each row is a type, {layout} (--columns changes that).")
    add_records([_record(where, cells, has_points) for where, cells in filled], collector, first_label="1")


def _record(where: str, cells: list[str], has_points: bool) -> Record:
    code, (question, *answers) = cells[0].upper(), cells[3 if has_points else 1 :]
    record = Record(where, {"question": question})
    if code == "TF" and answers[0].lower() in ("true", "false"):
        record.texts["correct"] = answers[0]
    elif code in (*_CHOICES, "TF") and has_points:
        record.offer([DraftOption(text) for text in answers[1:11]], answers[:1], ())
        record.texts["explanation"] = "".join(answers[11:12])
    elif code in _CHOICES and {mark.lower() for mark in answers[1::2]} <= {"correct", "incorrect", ""}:
        record.choices = [
            DraftOption(x, mark.lower() == "correct") for x, mark in zip(answers[::2], answers[1::2], strict=False)
        ]
    elif code == "FIB" and not has_points:
        record.typed = list(filter(None, answers))
    elif code in ("ESS", "SR") and not has_points:
        record.texts["answer"] = answers[0]
    else:
        record.fault = f"'{cells[0][:20]}' is no type of question that is read in this layout"
    return record
