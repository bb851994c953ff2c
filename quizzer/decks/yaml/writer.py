"""Writes plain data as the YAML that a person would write."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from quizzer.decks.header import textless_keys
from quizzer.decks.source import quoted

_ESCAPED = r"\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufeff\ufffe\uffff"
_NEEDS_ESCAPES = re.compile(f"[{_ESCAPED}]")
_TO_ESCAPE = re.compile(rf'[{_ESCAPED}\n\t\\"]')
# quizzer reads these as text, but editors and other programs would see numbers, dates and flags.
_RETYPED = r"[-+]?\.?\d[\d_.:+\-a-fA-FoxtTZ ]*+|(?i:[-+]?\.inf|\.nan|null|true|false|yes|no|on|off)|~|=|<<"
_RUN = rf"[^:#\n\t{_ESCAPED}]*+"
_FITS_PLAIN = re.compile(
    rf"""(?![\s\[\]{{}},#&*!|>'"%@`]|[-?](?:\s|\Z)|(?:{_RETYPED})?\Z){_RUN}(?:(?::(?=\S)|(?<=\S)#){_RUN})*+(?<!\s)"""
)
_FITS_BRACKETS = re.compile(rf"(?!(?:{_RETYPED})\Z)[^\W\d][\w ./-]{{0,30}}(?<! )")
_FITS_BLOCK = re.compile(r"\S.*\S\n?|\S\n", re.DOTALL)


def deck_yaml(header: Mapping[str, Any], cards: Iterable[Mapping[str, Any]]) -> str:
    """Return the text of a whole deck."""
    return _entries(header, "") + "cards:\n" + "\n".join(map(card_yaml, cards))


def card_yaml(card: Mapping[str, Any], indent: str = "  ") -> str:
    """Return one entry of a list, with its dash at `indent`. Values are strings, flags, numbers, lists and dicts."""
    inner = indent + "  "
    entries = _entries(card, inner).removeprefix(inner) or "{}\n"
    return f"{indent}- {entries}"


def flow_yaml(value: Any) -> str:
    """Return a value on one line, in brackets and double quotes, for a deck that is written that way."""
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{flow_yaml(key)}: {flow_yaml(each)}" for key, each in value.items()) + "}"
    if isinstance(value, (list, tuple)):
        return f"[{', '.join(map(flow_yaml, value))}]"
    if isinstance(value, str):
        return '"' + _TO_ESCAPE.sub(_escape, value) + '"'
    return scalar(value, "")


def scalar(value: Any, indent: str) -> str:
    """Return the text to put after a key or a dash. The lines of a text of several are put at `indent`."""
    if not isinstance(value, str):
        return "" if value is None else str(value).lower()
    if _FITS_PLAIN.fullmatch(value):
        return value
    if _NEEDS_ESCAPES.search(value) or ("\n" in value and not _FITS_BLOCK.fullmatch(value)):
        return flow_yaml(value)
    if "\n" in value:
        lines = "".join(f"\n{indent}{line}" if line else "\n" for line in value.removesuffix("\n").split("\n"))
        return ("|" if value.endswith("\n") else "|-") + lines
    return quoted(value)


def _entries(mapping: Mapping[str, Any], indent: str, *, are_fields: bool = True) -> str:
    """Return a mapping's keys and values, a line or more each. Unless they are fields, the keys are users' text."""
    inner = indent + "  "
    text = ""
    for name, value in mapping.items():
        key = _key(name)
        if isinstance(value, str):
            is_flag = are_fields and value.isalnum() and key in textless_keys()
            text += f"{indent}{key}: {value if is_flag else scalar(value, inner)}\n"
        elif isinstance(value, (list, tuple)):
            text += f"{indent}{key}:{_list(value, inner)}"
        elif isinstance(value, Mapping):
            text += f"{indent}{key}:\n{_entries(value, inner, are_fields=False)}"
        else:
            text += f"{indent}{key}: {scalar(value, inner)}\n"
    return text


def _key(text: str) -> str:
    if text.isidentifier() or (_FITS_PLAIN.fullmatch(text) and not text.endswith(":")):
        return text
    return flow_yaml(text) if "\n" in text else scalar(text, "")


def _list(values: list[Any] | tuple[Any, ...], indent: str) -> str:
    """Return what follows a list's key: a few short words in brackets, or else an entry a line."""
    if len(values) <= 6 and all(isinstance(each, str) and _FITS_BRACKETS.fullmatch(each) for each in values):
        return f" [{', '.join(values)}]\n"
    if len(values) <= 6 and all(isinstance(each, str) and re.fullmatch(r"0\.\d+", each) for each in values):
        return f" [{', '.join(map(quoted, values))}]\n"  # shares, such as a mask's box
    return "\n" + "".join(
        card_yaml(each, indent) if isinstance(each, Mapping) else f"{indent}- {scalar(each, indent + '  ')}\n"
        for each in values
    )


def _escape(match: re.Match[str]) -> str:
    """Return the escape for one character inside double quotes."""
    character = match[0]
    if character in '\\"':
        return "\\" + character
    # \n and \t are spelt by number, since before some letters they would be taken for LaTeX that lost its backslash.
    code = 0xFFFD if "\ud800" <= character <= "\udfff" else ord(character)  # half a character cannot be saved
    return f"\\x{code:02x}" if code < 256 else f"\\u{code:04x}"
