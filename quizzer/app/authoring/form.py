"""Turning what was entered in a form, or in the options of `add`, into a card as a deck would hold it."""

import re
from collections.abc import Mapping
from typing import Any

import yaml

from quizzer.app.authoring.adding import described
from quizzer.decks.source import DeckError, Source
from quizzer.decks.yaml.tree import Anchors, build_tree
from quizzer.kinds.base import Kind
from quizzer.kinds.fields import Field, Role, Shape
from quizzer.model.errors import Fault, QuizzerError

FormValues = Mapping[str, Any]
"""What was entered, by field name: a text, a flag, a list of texts, or a list of such values for entries."""

_COMMA = re.compile("[,、，]")
_YAML_NOTATION = re.compile(r"'\w+:|'- '")


class YamlText(str):
    """A value that is entered as a deck would have it, since no plainer input can hold it."""


class FormError(QuizzerError):
    """A field of a form is empty or cannot be read."""

    def __init__(self, field: Field, message: str) -> None:
        super().__init__(message)
        self.field = field


def label_of(field: Field) -> str:
    """Return what a form calls a field."""
    return field.label or field.name.replace("_", " ").capitalize()


def has_own_input(field: Field, *, is_member: bool) -> bool:
    """Return whether a form has an input made for this field's shape. Any other field is entered as YAML."""
    if field.shape is Shape.RECORDS:
        shapes = [member.shape for member in field.members.values()]
        is_nested = Shape.RECORDS in shapes or shapes.count(Shape.TEXTS) > 1  # a mask's one list, its box, fits a line
        return not (is_member or is_nested)
    return field.shape in (Shape.TEXT, Shape.FLAG, Shape.INTEGER, Shape.TEXTS, Shape.MAPPING)


def split_at_commas(text: str) -> list[str]:
    """Return the entries of a list that is typed on one line."""
    return [entry.strip() for entry in _COMMA.split(text) if entry.strip()]


def described_for_form(fault: Fault) -> str:
    """Return a fault as sentences, without a fix that tells how to write YAML."""
    return described(fault._replace(fix="") if _YAML_NOTATION.search(fault.fix) else fault)


def card_from_form(kind: Kind, values: FormValues) -> dict[str, Any]:
    """Return the card as nested dicts, lists and strings, without the fields that were left empty."""
    return _written_fields(kind.fields, values)


def _written_fields(fields: Mapping[str, Field], values: FormValues) -> dict[str, Any]:
    written = {}
    for name, field in fields.items():
        value = written_value(field, values[name]) if name in values else None
        if value:
            written[name] = value
        elif field.required:
            raise FormError(field, f"Fill in the {label_of(field).lower()} first.")
    return written


def written_value(field: Field, value: Any) -> Any:
    """Return what a deck holds for one field of a form."""
    if isinstance(value, YamlText):
        return _read_yaml(field, value)
    if field.shape is Shape.FLAG:
        return None if value == field.on_by_default else str(value).lower()
    if field.shape is Shape.RECORDS:
        return _written_entries(field, value)
    if not isinstance(value, str):
        return list(value)
    if field.shape is Shape.MAPPING:
        is_nested = re.search(r"(?m)^ *- ", value)  # as a variable's rows are
        return _read_yaml(field, value) if is_nested else _written_mapping(field, value)
    if field.shape is Shape.TEXTS:
        lines = [text.strip() for text in value.splitlines() if text.strip()]
        return lines if field.multiline else split_at_commas(value)
    return value.strip()


def _read_yaml(field: Field, text: str) -> Any:
    try:
        document = build_tree(Source(f"{text}\n"), Anchors())
    except (yaml.YAMLError, DeckError) as error:
        message = f"{label_of(field)} is written as in a deck, and cannot be read. Check its indents and quotes."
        raise FormError(field, message) from error
    if document.problems:
        raise FormError(field, f"{label_of(field)}, line {document.problems[0].line}: {document.problems[0].message}.")
    return document.value


def _written_entries(field: Field, entries: list[FormValues | str]) -> list[Any]:
    written: list[Any] = []
    for number, entry in enumerate(entries, 1):
        if isinstance(entry, str):
            written.append(entry)
        elif any(written_value(field.members[name], value) for name, value in entry.items()):
            try:
                written.append(_written_fields(field.members, entry))
            except FormError as error:
                message = f"{label_of(field)} {number} is empty. Fill it in, or clear the rest of it."
                raise FormError(field, message) from error
    return written


def _written_mapping(field: Field, text: str) -> dict[str, Any]:
    written = {}
    for line in filter(str.strip, text.splitlines()):
        name, value = _name_and_value(field, line)
        if name in written:
            raise FormError(field, f"'{name}' is given twice. Keep one of them.")
        written[name] = value
    return written


def _name_and_value(field: Field, line: str) -> tuple[str, Any]:
    """Read a line such as `n: 3..10` or `n = 3..10`. A value in square brackets is a list, as it is in a deck."""
    if field.role is Role.TEXT:  # both sides are text, which may hold = or square brackets
        pair = re.fullmatch(r"(.+?):\s(.+)", line.strip()) or re.fullmatch(r"(.+?)[:=→](.+)", line.strip())
        if pair is None:
            raise FormError(field, f"Write '{line.strip()}' as two things with a colon between them.")
        return pair[1].strip(), pair[2].strip()
    match = re.fullmatch(r"([^:=]+)[:=](.+)", line.strip())
    if match is None:
        raise FormError(field, f"Write '{line.strip()}' as a name, a colon and a value, such as n: 3..10.")
    name, value = match[1].strip(), match[2].strip()
    if not re.fullmatch(r"\[[^\[\]]*\]", value):
        return name, value
    try:
        return name, yaml.load(value, yaml.BaseLoader)
    except yaml.YAMLError as error:
        raise FormError(field, f"The list for '{name}' cannot be read. Put quotes around its entries.") from error
