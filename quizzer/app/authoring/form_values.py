"""Filling a form from a card, and working out the card after the form was changed."""

from collections.abc import Mapping
from textwrap import dedent
from typing import Any

from quizzer.app.authoring.form import FormError, FormValues, YamlText, card_from_form, has_own_input, written_value
from quizzer.decks.yaml.writer import card_yaml
from quizzer.kinds.base import Kind
from quizzer.kinds.fields import Field, Shape
from quizzer.model.cards import Fields, as_texts


def form_values(kind: Kind, card: Fields) -> FormValues:
    """Return what a form shows for a card. A value that its field's input could not hold whole is shown as YAML."""
    return {name: _shown(kind.fields[name], value, is_member=False) for name, value in card.items()}


def edited_card(kind: Kind, card: Fields, before: FormValues, after: FormValues) -> dict[str, Any]:
    """Return a card after its form went from `before` to `after`. What was not touched stays exactly as it was."""
    return _merged(kind.fields, card, before, after, card_from_form(kind, after))


def _merged(
    fields: Mapping[str, Field], old: Fields, before: FormValues, after: FormValues, written: Fields
) -> dict[str, Any]:
    merged = dict(old)
    for name, field in fields.items():
        if before.get(name) == after.get(name):
            continue
        if name not in written:
            merged.pop(name, None)
        elif field.shape is Shape.RECORDS and isinstance(after[name], list) and name in old:
            merged[name] = _merged_entries(field, old[name], before[name], after[name])
        else:
            merged[name] = written[name]
    return merged


def _merged_entries(field: Field, old: list[Fields], before: list[FormValues], after: list[FormValues]) -> list[Any]:
    """Return the entries of a list. A form never reorders them, and one that was cleared is left out."""
    entries = []
    for position, values in enumerate(after):
        for written in written_value(field, [values]):
            if position < len(old):
                entries.append(_merged(field.members, old[position], before[position], values, written))
            else:
                entries.append(written)
    return entries


def _shown(field: Field, value: Any, *, is_member: bool) -> Any:
    if not has_own_input(field, is_member=is_member):
        return _as_yaml(value)
    if field.shape is Shape.FLAG:
        return value if isinstance(value, bool) else _as_yaml(value)
    if field.shape is Shape.RECORDS:
        members = field.members
        return [{name: _shown(members[name], each, is_member=True) for name, each in entry.items()} for entry in value]
    if field.allowed:
        return value
    text = _as_lines(field, value)
    try:
        is_whole = written_value(field, text) == _stripped(as_texts(value))
    except FormError:
        is_whole = False
    return text if is_whole else _as_yaml(value)


def _as_lines(field: Field, value: Any) -> str:
    if isinstance(value, Mapping):
        return "\n".join(f"{name}: {_on_one_line(each)}" for name, each in value.items())
    if isinstance(value, list):
        return ("\n" if field.multiline else ", ").join(str(each).strip() for each in value)
    return str(value).strip()


def _on_one_line(value: Any) -> str:
    return f"[{', '.join(map(str, value))}]" if isinstance(value, list) else str(value).strip()


def _stripped(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _stripped(each) for key, each in value.items()}
    return list(map(_stripped, value)) if isinstance(value, list) else value.strip()


def _as_yaml(value: Any) -> YamlText:
    return YamlText(dedent(card_yaml({"value": value}, "").removeprefix("- value:")).strip())
