"""The options of multiple-choice questions in a table: a column each, all in one cell, or a row each."""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from contextlib import suppress

from quizzer.formats.answer_keys import LABELS, by_letter, by_text
from quizzer.formats.collector import DraftOption
from quizzer.formats.tabular.records import YES, Record
from quizzer.formats.tabular.roles import ColumnRole
from quizzer.formats.tabular.rows import MAX_COLUMNS

_MOST_OPTIONS_AT_COMMAS = 5
_PYTHON_STRING = re.compile(r"""'((?:\\.|[^'\\])*+)'|"([^"]*+)\"""")


def add_options(record: Record, cells: Sequence[tuple[ColumnRole, str]]) -> None:
    """Give a record the options and keys among its row's cells, or else the plain answer that they hold."""
    filled: dict[str, list[str]] = defaultdict(list)  # by role
    for role, cell in cells:
        if cell:
            filled[role.name].append(cell)
    choices = _option_columns(cells) or [DraftOption(text) for cell in filled["options"] for text in _listed(cell)]
    options = [choice.text for choice in choices]
    wrong_is_one_cell = [role for role, _ in cells if role.name == "wrong"] == [ColumnRole("wrong")]
    wrong = _listed("".join(filled["wrong"])) if wrong_is_one_cell else filled["wrong"]
    keys = filled["correct"] or filled["answer"]
    record.texts.pop("correct", None)
    if _keys_disagree(options, "".join(keys), filled["check"]):
        record.fault = "its two answer columns disagree"
    elif any(options) and not keys and re.search("(?i)fill|short", "".join(filled["type"])):  # as Quizizz has them
        record.typed = [option for option in options if option]
    elif wrong and not choices:
        record.set_right_and_wrong(keys, wrong)
    elif wrong or any(options):
        record.set_options(choices, keys)
    elif len(keys) == 1 and keys[0].lower() in ("true", "false"):
        record.texts["correct"] = keys[0]
    elif keys and LABELS.fullmatch(keys[0]) and choices:
        record.fault = "it has no options"
    elif keys:
        record.texts["answer"] = "\n".join(keys)


def _keys_disagree(options: Sequence[str], key: str, other_keys: Sequence[str]) -> bool:
    first = by_text(options, key)
    others = [by_text(options, other) | by_letter(options, other) for other in other_keys]
    return bool(first) and any(other and not other & first for other in others)


def _option_columns(cells: Sequence[tuple[ColumnRole, str]]) -> list[DraftOption]:
    """Return each option in the position that its column's letter or number gives, since that is what a key means."""
    by_role = dict(cells)
    labelled = [(role.label, cell) for role, cell in cells if role.name == "option"]
    options = [
        DraftOption(
            text=cell,
            correct=by_role.get(ColumnRole("flag", label), "").lower() in YES,
            explanation=by_role.get(ColumnRole("why", label), ""),
        )
        for label, cell in labelled
    ]
    numbers = [_label_number(label) for label, _ in labelled if label.isalnum()]
    if not numbers or len(set(numbers)) < len(options):
        return options
    by_number = dict(zip(numbers, options, strict=True))
    return [by_number.get(number, DraftOption("")) for number in range(min(1, *numbers), max(numbers) + 1)]


def _label_number(label: str) -> int:
    return int(label) if label.isdigit() else ord(label[0]) - ord("a") + 1


def merge_option_rows(records: Sequence[Record]) -> list[Record]:
    """Return a record for each question of a table that has a row for each option."""
    groups: list[list[Record]] = []
    question = ""
    for record in records:
        if not question or record.texts.get("question", question) != question:  # it is repeated or left blank
            question = record.texts.get("question", "")
            groups.append([])
        groups[-1].append(record)
    return [_merged(group) for group in groups]


def _merged(group: list[Record]) -> Record:
    first = group[0]
    first.fault = next((record.fault for record in group if record.fault), "")
    has_one_explanation = len({record.texts.get("explanation", "") for record in group}) == 1
    choices = [
        DraftOption(
            text=record.texts.get("answer", ""),
            correct=record.texts.get("verdict", "").lower() in YES,
            explanation="" if has_one_explanation else record.texts.get("explanation", ""),
        )
        for record in group
    ]
    if len(group) > 1 or not choices[0].correct:
        first.texts.pop("correct", None)
        if not has_one_explanation:
            first.texts.pop("explanation", None)
        first.set_options(choices)
    return first


def is_split_at_commas(cell: str) -> bool:
    """Say whether nothing but commas separates the options in a cell."""
    options = _listed(cell)
    return cell in (", ".join(options), ",".join(options))


def doubt_commas(records: Sequence[Record]) -> None:
    """Mark the records with more options than usual, since a comma inside an option shifts what a key names."""
    counts = Counter(len(record.choices) for record in records)
    commonest = max(sorted(counts), key=lambda count: counts[count], default=0)
    usual = min(commonest, _MOST_OPTIONS_AT_COMMAS)
    for record in records:
        options = [choice.text for choice in record.choices]
        if len(options) > usual and not all(by_text(options, key) for key in record.keys):
            record.fault = "its options may have commas of their own; put | between them"


def _listed(cell: str) -> list[str]:
    """Split a cell that holds several options: a JSON or Python list, "A) one B) two", or texts between separators."""
    if cell.startswith("[") and cell.endswith("]"):
        with suppress(ValueError, RecursionError):
            return [str(each).strip() for each in json.loads(cell, parse_float=str)]
        if strings := _PYTHON_STRING.findall(cell):
            return [(single or double).replace("\\'", "'") for single, double in strings[:MAX_COLUMNS]]
        cell = cell[1:-1]
    before, *pieces = re.split(r"(?:^|(?<=[\s,;|]))\(?([A-Ha-h])[.)] ", cell)
    letters, texts = pieces[::2], pieces[1::2]
    if not before and len(letters) > 1 and "abcdefgh".startswith("".join(letters).lower()):
        return [text.strip(" \n,;|") for text in texts]
    separator = next((sign for sign in ("\n", "|", ";", ", ") if sign in cell), ",")
    return [text.strip() for text in cell.split(separator) if text.strip()]
