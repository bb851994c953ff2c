"""Describes the deck format as a JSON Schema for editors, from the fields that the kinds declare."""

from collections.abc import Mapping
from typing import Any

from quizzer.decks.header import FORMAT, HEADER_FIELDS
from quizzer.kinds import all_kinds
from quizzer.kinds.fields import FLAGS, Field, Role, Shape

Schema = dict[str, Any]

# An editor reads 0.80, true and null as other types. quizzer keeps them as text, so the editor must allow them.
_TEXT: Schema = {"type": ["string", "number", "boolean", "null"]}


def deck_schema() -> Schema:
    """Return the schema of a deck, with every installed kind of card."""
    cards = {"type": "array", "items": {"$ref": "#/definitions/card"}}
    deck: Schema = _record(HEADER_FIELDS) | {"required": ["cards"]}
    deck["properties"]["cards"] = {"description": HEADER_FIELDS["cards"].help, **cards}
    deck["properties"]["format"]["maximum"] = FORMAT
    kinds = {
        kind.name: {"title": kind.name, "description": kind.__doc__, **_record(kind.fields)} for kind in all_kinds()
    }
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "quizzer deck",
        "description": "A mapping with 'cards', or a bare list of cards.",
        "anyOf": [deck, cards],
        "definitions": {"card": {"anyOf": [{"$ref": f"#/definitions/{name}"} for name in kinds]}, **kinds},
    }


def _record(fields: Mapping[str, Field]) -> Schema:
    """Return the schema of a mapping that has these fields."""
    return {
        "type": "object",
        "properties": {name: {"description": field.help, **_value(field)} for name, field in fields.items()},
        "required": [name for name, field in fields.items() if field.required],
        "additionalProperties": False,
    }


def _value(field: Field) -> Schema:
    """Return the schema of one field's value."""
    text = {"enum": list(field.allowed)} if field.allowed else _TEXT
    texts = {"anyOf": [{"type": "array", "items": text}, text]}
    flag_as_text = {"type": "string", "pattern": "^(" + "|".join(_any_case(word) for word in FLAGS) + ")$"}
    entry = {"anyOf": [_record(field.members), text]} if field.shorthand else _record(field.members)
    if field.may_be_single:
        return {"anyOf": [entry, {"type": "array", "items": entry}]}
    if field.role is Role.CONDITION:
        return text
    if field.role is Role.VARIABLES:
        rows = {"type": "array", "items": {"type": "object", "additionalProperties": text}}
        return {"type": "object", "additionalProperties": {"anyOf": [*texts["anyOf"], rows]}}
    shapes: dict[Shape, Schema] = {
        Shape.TEXT: text,
        Shape.FLAG: {"anyOf": [{"type": "boolean"}, flag_as_text]},
        Shape.INTEGER: {"type": "integer", "minimum": 0},
        Shape.TEXTS: texts,
        Shape.RECORDS: {"type": "array", "items": entry},
        Shape.MAPPING: {"type": "object", "additionalProperties": texts},
    }
    return shapes[field.shape]


def _any_case(word: str) -> str:
    return f"{word}|{word.title()}|{word.upper()}"
