"""Declared fields, and the checking and converting of plain data against them."""

import re
from collections.abc import Collection, Iterable, Mapping
from enum import Enum
from functools import lru_cache
from typing import Any, NamedTuple

from quizzer.model.errors import Fault, KeyPath, did_you_mean

MAX_TEXT_LENGTH = 100_000
FLAGS = {"true": True, "yes": True, "on": True, "y": True, "1": True}
FLAGS |= {"false": False, "no": False, "off": False, "n": False, "0": False}

_OTHER_NAMES = {"q": "question", "front": "question", "prompt": "question", "a": "answer", "back": "answer"}
_OTHER_NAMES |= {"options": "choices", "questions": "cards", "name": "title", "meaning": "definition"}
_OTHER_NAMES |= {"subject": "tags", "topic": "tags", "category": "tags", "why": "explanation", "synonyms": "aliases"}
_OTHER_NAMES |= {"def": "definition", "correct": "answer"}
_COUNTERPARTS = {"answer": "definition", "definition": "answer"}  # of a term and of a question
# In these, a comma is more likely to separate two entries than to belong to one.
_LISTS_OF_NAMES = {"tags", "aliases", "accept", "confused_with", "needs"}


class Shape(Enum):
    """The type of value that a field takes."""

    TEXT = "text"
    FLAG = "true or false"
    INTEGER = "a whole number"
    TEXTS = "a list"  # one text alone is a list of one
    RECORDS = "a list of entries"
    MAPPING = "names with values"  # each value is a text or a list of texts


class Role(Enum):
    """What a field's text is on a card with variables."""

    TEXT = "text"  # formulas in braces show their values
    CLOZE = "cloze"  # the same, but double braces are a deletion
    LITERAL = "literal"  # the same on every draw
    FORMULA = "formula"  # of one number
    LIST = "list"  # a formula of a list
    CONDITION = "condition"  # a flag, or a formula that sets it
    VARIABLES = "variables"  # their definitions, among which are lists of rows


_TEXT = Shape.TEXT  # looking up an enum's member is slow, and this one is wanted for every value of every card


class Field(NamedTuple):
    """One key that a card or a deck's header may have. Checks, the schema and forms all follow from it."""

    name: str
    help: str
    shape: Shape = Shape.TEXT
    required: bool = False
    allowed: Collection[str] = ()  # the only texts that it takes
    members: Mapping[str, "Field"] = {}  # of a record
    shorthand: str = ""  # the member that a record written as bare text sets
    may_be_single: bool = False  # one record alone is a list of one
    other_names: Mapping[str, str] = {}  # for texts that are `allowed`, to suggest before one that only looks alike
    role: Role = Role.TEXT
    # The rest say how a form shows the field.
    label: str = ""  # where the name does not serve
    hint: str = ""  # shown while it is empty, where `help` does not serve
    titles: Mapping[str, str] = {}  # for texts that are `allowed`
    multiline: bool = False  # a list then has an entry on each line, and otherwise commas between entries
    advanced: bool = False  # folded away until it is asked for
    on_by_default: bool = False  # of a flag


def declare(*fields: Field) -> dict[str, Field]:
    """Return the fields by name."""
    return {field.name: field for field in fields}


@lru_cache(maxsize=256)
def normal_key(key: str) -> str:
    """Return a key as quizzer spells it: in lower case, with underscores."""
    return re.sub(r"[ -]+", "_", key.strip().lower())


def convert(raw: Mapping[str, Any], declared: Mapping[str, Field], at: KeyPath, faults: list[Fault]) -> dict[str, Any]:
    """Return the values that fit their declared fields, and add a fault for each one that does not."""
    fields: dict[str, Any] = {}
    for key, value in raw.items():
        field = declared.get(key) or declared.get(normal_key(key))
        if field is None:
            message, fix = f"'{key}' is not a key here, so it is ignored", _key_hint(key, tuple(declared))
            faults.append(Fault((*at, key), message, fix, "warning", "unknown-key"))
        elif field.name in fields:
            faults.append(Fault((*at, key), f"'{field.name}' is given twice", "Keep one of them."))
        elif type(value) is not str:
            if value or (field.required and field.shape is _TEXT and value is not None):
                fields[field.name] = _value(value, field, (*at, key), faults)
        elif value.strip():
            is_plain = field.shape is _TEXT and not field.allowed and len(value) <= MAX_TEXT_LENGTH
            fields[field.name] = value if is_plain else _value(value, field, (*at, key), faults)
    for field in declared.values():
        if field.required and field.name not in fields:
            faults.append(Fault((*at, field.name), *_absence(field, raw, declared, is_entry=bool(at))))
    return fields


def _absence(field: Field, raw: Mapping[str, Any], declared: Mapping[str, Field], *, is_entry: bool) -> tuple[str, str]:
    """Return the message and the fix for a required value that is not there."""
    name, keys = field.name, {normal_key(key): key for key in raw}
    if name in keys:
        return f"'{name}' is empty", f"Write it after the colon. {field.help}"
    strays = (key for key in keys if key not in declared)
    if stray := next((key for key in strays if f"'{name}'?" in _key_hint(key, tuple(declared))), None):
        fix = f"Write '{name}:' in place of '{keys[stray]}:'."
    elif name == "answer" and re.search(r"\{\{.*\}\}", str(raw.get(keys.get("question", ""), ""))[:1000]):
        fix = "Add 'answer:' or, to hide the words in double braces, write 'cloze:' in place of 'question:'."
    elif is_entry:
        fix = f"Add '{name}:'. If this belongs to the entry above, put two spaces in place of its '- '."
    else:
        fix = f"Add '{name}:'. {field.help}"
    return f"'{name}' is missing", fix


def nearest(word: str, known: Iterable[str]) -> str:
    """Return a 'Did you mean' hint. Long texts are skipped, since comparing them takes quadratic time."""
    return did_you_mean(word, (each for each in known if len(each) <= 200)) if len(word) <= 200 else ""


@lru_cache(maxsize=256)
def _key_hint(key: str, declared: tuple[str, ...]) -> str:
    key = normal_key(key)
    hints = (nearest(name, declared) for name in (key, usual_name(key), _COUNTERPARTS.get(usual_name(key), key)))
    return next(filter(None, hints), f"The keys here are: {', '.join(declared)}.")


def usual_name(key: str) -> str:
    """Return quizzer's key for what other tools call by this one."""
    return _OTHER_NAMES.get(key, key)


def _value(value: Any, field: Field, at: KeyPath, faults: list[Fault]) -> Any:
    """Return a value converted to its field's shape, or add a fault and return None."""
    if field.shape is Shape.TEXT:
        return _text(value, field, at, faults)
    if field.name in _LISTS_OF_NAMES and isinstance(value, str) and re.search(r"\D,|,\D", value):
        fix = f"For several, write [{value.strip()[:200]}]. For one, put it in quotes inside the brackets."
        faults.append(Fault(at, f"'{field.name}' is read as one entry, comma and all", fix, "warning", "comma"))
    if field.shape is Shape.TEXTS:
        return _texts(value, field, at, faults) if isinstance(value, list) else [_text(value, field, at, faults)]
    if field.shape is Shape.RECORDS and isinstance(value, list | dict if field.may_be_single else list):
        return _records(value, field, at, faults)
    if field.shape is Shape.MAPPING and isinstance(value, dict):
        return {name: _mapped(entry, field, (*at, name), faults) for name, entry in value.items()}
    word = value.strip().lower() if isinstance(value, str) else ""
    if field.shape is Shape.FLAG and word in FLAGS:
        return FLAGS[word]
    if field.role is Role.CONDITION and word:
        return _text(value, field, at, faults)
    if field.shape is Shape.INTEGER and re.fullmatch(r"\d{1,9}", word):
        return int(word)
    fix = field.help
    if field.shape is Shape.RECORDS:
        fix = f"Put each on a line of its own that starts with '- '. {fix}"
    faults.append(Fault(at, f"'{field.name}' must be {field.shape.value}", fix))
    return None


def _mapped(value: Any, field: Field, at: KeyPath, faults: list[Fault]) -> Any:
    """Return one value of a mapping: a text, or a list of texts or of rows."""
    if not isinstance(value, list):
        return _text(value, field, at, faults)
    entries: list[Any] = []
    for index, entry in enumerate(value):
        if isinstance(entry, dict) and field.role is Role.VARIABLES:
            entries.append({name: _text(text, field, (*at, index, name), faults) for name, text in entry.items()})
        else:
            entries.append(_text(entry, field, (*at, index), faults))
    return entries


def _texts(values: Any, field: Field, at: KeyPath, faults: list[Fault]) -> list[str]:
    return [_text(value, field, (*at, index), faults) for index, value in enumerate(values)]


def _text(value: Any, field: Field, at: KeyPath, faults: list[Fault]) -> str:
    if not isinstance(value, str):
        found = "a list" if isinstance(value, list) else "a key with a value"
        faults.append(Fault(at, f"'{field.name}' needs text here, but this is read as {found}", code="not-text"))
        return ""
    if len(value) > MAX_TEXT_LENGTH:
        faults.append(Fault(at, f"'{field.name}' is over the limit of {MAX_TEXT_LENGTH:,} characters", "Split it."))
    elif not value.strip():
        faults.append(Fault(at, f"'{field.name}' has an empty entry", "Fill it in or remove it."))
    elif field.allowed:
        value = value.strip().lower()
        if value not in field.allowed:
            meant = field.other_names.get("-".join(value.split()), value)
            fix = nearest(meant, field.allowed) or f"Use one of: {', '.join(field.allowed)}."
            faults.append(Fault(at, f"'{field.name}' cannot be '{value}'", fix))
    return str(value)


def _records(value: Any, field: Field, at: KeyPath, faults: list[Fault]) -> list[dict[str, Any]]:
    if isinstance(value, dict):
        return [_record(value, field, at, faults)]
    return [_record(entry, field, (*at, index), faults) for index, entry in enumerate(value)]


def _record(entry: Any, field: Field, at: KeyPath, faults: list[Fault]) -> dict[str, Any]:
    is_record = isinstance(entry, dict) and (len(entry) > 1 or any(normal_key(key) in field.members for key in entry))
    if field.shorthand and not is_record:
        return {field.shorthand: _text(entry, field, at, faults)}
    if isinstance(entry, dict):
        return convert(entry, field.members, at, faults)
    faults.append(Fault(at, f"each of '{field.name}' needs the keys {', '.join(field.members)}", field.help))
    return {}
