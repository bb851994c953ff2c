"""quizzer's own CSV, which holds every key of a card, so that a deck can go to a spreadsheet and back."""

import json
import re
from collections.abc import Mapping
from contextlib import suppress
from string import ascii_uppercase
from typing import Any

from quizzer.formats.answer_keys import by_letter, by_text
from quizzer.formats.base import Draft, InputFile, ParsedFile, Reader, Recognition, Skipped
from quizzer.formats.collector import CardFields, UnusableError
from quizzer.formats.export_bundle import ExportBundle, ExportedCard, Writer
from quizzer.formats.tabular.named_columns import heading, named_rows
from quizzer.kinds import all_kinds, kind_named
from quizzer.kinds.base import Kind
from quizzer.kinds.fields import Field, Shape
from quizzer.model.cards import as_texts
from quizzer.text.amounts import counted
from quizzer.text.spreadsheet import csv_bytes, unguarded

_FIRST = ("question", "answer", "explanation", "tags", "kind")
_NEEDED = ("question", "answer", "kind", "deck")
# Lists that get a column for each entry, such as "choice 2": the card's key, and the entry's main field if it has any.
_NUMBERED = {"choice": ("choices", "text"), "step": ("steps", ""), "wrong": ("mistakes", "number")}
_COLUMN = re.compile(rf"({'|'.join(_NUMBERED)}) (\d{{1,3}})(?: (\w+))?")


def write(bundle: ExportBundle) -> bytes:
    """Return the cards as CSV."""
    rows = list(map(_row, bundle.cards))
    columns = [*_FIRST, *sorted({column for row in rows for column in row} - set(_FIRST), key=_order)]
    if bundle.media:
        bundle.remarks.append(f"CSV names media but cannot hold it: {counted(len(bundle.media), 'file')} left out.")
    return csv_bytes([columns, *([row.get(column, "") for column in columns] for row in rows)], "utf-8")


def _order(column: str) -> tuple[str, int, str]:
    """Return a sort key that puts "choice 2" before "choice 10"."""
    numbered = _COLUMN.fullmatch(column)
    return (numbered[1], int(numbered[2]), numbered[3] or "") if numbered else ("", 0, column)


def _face_keys(kind: Kind) -> dict[str, str]:
    """Return the keys that the 'question' and 'answer' columns hold: the kind's first two required texts."""
    texts = [key for key, field in kind.fields.items() if field.required and field.shape is Shape.TEXT]
    return dict(zip(("question", "answer"), texts, strict=False))


def _row(each: ExportedCard) -> dict[str, str]:
    kind, fields = kind_named(each.card.kind), as_texts(each.card.fields)
    row = dict(zip(_FIRST, kind.faces(each.card.fields), strict=False), kind=kind.name, deck=each.deck)
    row |= {column: fields.pop(key) for column, key in _face_keys(kind).items()}
    if kind.name == "choice":
        options = kind.options(each.card.fields)
        row["correct"] = " ".join(letter for letter, o in zip(ascii_uppercase, options, strict=False) if o.correct)
        fields.pop("answer", None)
    for noun, (key, main) in _NUMBERED.items():
        if key in fields and kind.fields[key].shape is (Shape.RECORDS if main else Shape.TEXTS):
            row |= _numbered_cells(noun, main, fields.pop(key))
    return row | {_column(key): _cell(value, kind.fields[key]) for key, value in fields.items()}


def _numbered_cells(noun: str, main: str, entries: list[Any]) -> dict[str, str]:
    cells = {}
    for number, entry in enumerate(entries, 1):
        for member, text in entry.items() if main else [("", entry)]:
            if member != "correct":
                cells[f"{noun} {number}" if member == main else f"{noun} {number} {member}"] = text
    return cells


def _column(key: str) -> str:
    """Return the column for a key, which must not be one of those that every row has."""
    return f"card {key}" if key in _NEEDED else key


def _cell(value: Any, field: Field) -> str:
    if field.shape in (Shape.RECORDS, Shape.MAPPING):
        return json.dumps(value, ensure_ascii=False)
    return "\n".join(value) if field.shape is Shape.TEXTS else str(value)


def _value(cell: str, field: Field) -> Any:
    if field.shape in (Shape.RECORDS, Shape.MAPPING):
        with suppress(ValueError, RecursionError):  # left as text, it is reported when the card is checked
            return json.loads(cell, parse_int=str, parse_float=str)
    return cell.split("\n") if field.shape is Shape.TEXTS else cell


def _read(input_file: InputFile) -> ParsedFile:
    reading = ParsedFile(how=["Cells are card text, in the columns that 'quizzer export' writes."])
    unknown: set[str] = set()
    for line, cells in named_rows(input_file, _NEEDED):
        row = {column: unguarded(cell) for column, cell in cells.items()}
        deck = row.pop("deck", "")
        try:
            reading.drafts.append(Draft(fields=_card(row), where=f"line {line}", deck=deck))
        except UnusableError as error:
            reading.skipped.append(Skipped(where=f"line {line}", reason=str(error)))
        else:
            unknown.update(row)
    if unknown:
        reading.how.append(f"Left out, as no key of their row's kind: cells under {', '.join(sorted(unknown))}.")
    return reading


def _card(row: dict[str, str]) -> CardFields:
    """Return a row's card, or raise UnusableError. The cells that it uses are removed from the row."""
    name = row.pop("kind", "choice" if "choice 1" in row else "basic").strip().lower()
    kinds = {kind.name: kind for kind in all_kinds()}
    if name not in kinds:
        raise UnusableError(f"its kind is not one of {', '.join(kinds)}")
    faces = {column: row.pop(column, "") for column in ("question", "answer")}
    card: dict[str, Any] = {key: faces[column] for column, key in _face_keys(kinds[name]).items()}
    numbered = _numbered(row)
    if name == "choice":
        _mark_correct(numbered.get("choice", {}), row.pop("correct", ""), faces["answer"])
    for noun, entries in numbered.items():
        card[_NUMBERED[noun][0]] = [entry.get("", entry) for entry in entries.values()]
    for key, field in kinds[name].fields.items():
        if _column(key) in row:
            card[key] = _value(row.pop(_column(key)), field)
    return card


def _numbered(row: dict[str, str]) -> dict[str, dict[int, dict[str, str]]]:
    """Remove cells such as "choice 2 explanation" from the row, and return them by list, number and field."""
    found: dict[str, dict[int, dict[str, str]]] = {}
    for column in sorted(row, key=_order):
        if match := _COLUMN.fullmatch(column):
            entry = found.setdefault(match[1], {}).setdefault(int(match[2]), {})
            entry[match[3] or _NUMBERED[match[1]][1]] = row.pop(column)
    return found


def _mark_correct(choices: Mapping[int, dict[str, str]], letters: str, answer: str) -> None:
    """Mark the options that the 'correct' cell names or, if it is empty, the one that the 'answer' cell repeats."""
    options = [choices.get(number, {}).get("text", "") for number in range(1, max(choices, default=0) + 1)]
    key = " ".join(sorted(set(re.findall(r"\w", letters.upper()))))
    right = sorted(by_letter(options, key) if key else by_text(options, answer))
    if key and not right:
        raise UnusableError(f"'correct' is '{letters}', which is not the letter of an option")
    is_repeated = answer.split() == " ".join(options[position] for position in right).split()
    if answer and not is_repeated and (key or not right):
        raise UnusableError("'answer' and 'correct' name different options; empty one of them")
    for position in right:
        choices[position + 1]["correct"] = "true"


def _recognise(input_file: InputFile) -> Recognition:
    return Recognition.YES if heading(input_file, _NEEDED) else Recognition.NO


READER = Reader(name="quizzer-csv", title="quizzer's CSV", recognise=_recognise, read=_read, takes_separator=True)
WRITER = Writer(name="csv", write=write)
