"""Texts, flags and options, in the many shapes that JSON and YAML give them."""

import re
from dataclasses import dataclass
from typing import Any

from quizzer.formats.collector import DraftOption, UnusableError, paragraphs
from quizzer.formats.tabular.records import YES, fenced
from quizzer.formats.tabular.roles import bare

_TEXTS = (
    "text",
    "answer",
    "answertext",
    "option",
    "optiontext",
    "choice",
    "content",
    "body",
    "value",
    "label",
    "title",
    "name",
    "statement",
    "description",
    "question",
    "stem",
)
_FLAGS = ("correct", "iscorrect", "right", "isright", "isanswer", "iscorrectanswer", "istrue", "valid", "isvalid")
_LABELS = ("label", "letter", "key", "id", "value")
_REASONS = ("feedback", "explanation", "rationale", "reason", "why", "comment")
ABSENT = ("null", "~", "Null", "NULL")


@dataclass(frozen=True)
class LabelledOption:
    """An option, with the label by which a key may name it."""

    choice: DraftOption
    label: str = ""  # the file's own, such as "a" or an id


def text_of(value: Any) -> str:
    """Return any value as text, with the members of a list or a mapping on lines of their own."""
    if isinstance(value, str):
        return value.strip("\n").rstrip()
    if isinstance(value, list):
        return "\n".join(filter(None, map(text_of, value)))
    if isinstance(value, dict):
        if len(value) == 1 and bare(name := next(iter(value))) in _TEXTS:
            return text_of(value[name])
        return "\n".join(f"{key}: {text}" for key, each in value.items() if (text := text_of(each)))
    return "" if value is None else str(value).lower()


def is_boolean(value: Any) -> bool:
    """Say whether a value is true or false, as a flag or as text."""
    return text_of(value).lower() in ("true", "false")


def is_yes(value: Any) -> bool:
    """Say whether a value marks an option as right."""
    return text_of(value).lower() in YES


def options_in(value: Any) -> list[LabelledOption]:
    """Return the options in a list, in a mapping, or in text with | or line breaks between them."""
    if isinstance(value, list):
        if all(isinstance(pair, list) and len(pair) == 2 and is_boolean(pair[1]) for pair in value):
            return [_unlabelled(text, correct=is_yes(flag)) for text, flag in value]  # [[Paris, true], ...]
        return [_option(each) for each in value]
    if not isinstance(value, dict):
        return [_unlabelled(text.strip()) for text in re.split(r"[|\n]", text_of(value)) if text]
    if isinstance(value.get("text"), list) and isinstance(value.get("label"), list):  # {label: [A], text: [Paris]}
        pairs = zip(value["label"], value["text"], strict=False)
        return [LabelledOption(DraftOption(text_of(text)), label=text_of(label)) for label, text in pairs]
    if all(map(is_boolean, value.values())) and any(len(name) > 1 for name in value):  # {Paris: true, ...}
        return [_unlabelled(text, correct=is_yes(flag)) for text, flag in value.items()]
    return [LabelledOption(_option(each).choice, label=label) for label, each in value.items()]


def _unlabelled(value: Any, *, correct: bool = False) -> LabelledOption:
    return LabelledOption(DraftOption(text_of(value), correct=correct))


def _option(value: Any) -> LabelledOption:
    if not isinstance(value, dict):
        return _unlabelled(value)
    texts = {bare(name): text_of(each) for name, each in value.items()}
    text_key = next((name for name in _TEXTS if name in texts), "")
    if not text_key and "code" not in texts:
        if len(value) != 1:
            raise UnusableError(f"an option of it has no text, only {', '.join(value)[:60]}")
        [(key, only_value)] = value.items()
        return _one_key_option(key, text_of(only_value))
    choice = DraftOption(
        text=paragraphs(texts.get(text_key, ""), fenced(texts.get("code", ""))),
        correct=any(is_yes(texts.get(flag)) for flag in _FLAGS),
        explanation=next((texts[key] for key in _REASONS if key in texts and texts[key] not in ABSENT), ""),
    )
    return LabelledOption(choice, label=next((texts[key] for key in _LABELS if key in texts and key != text_key), ""))


def _one_key_option(key: str, text: str) -> LabelledOption:
    """Read `correct: Paris`, `A: Paris` or `Paris: true`. Anything else is text that happens to hold a colon."""
    if key in ("x", "o", "correct", "wrong", "incorrect"):
        return _unlabelled(text, correct=key in ("x", "correct"))
    if len(key) == 1:
        return LabelledOption(DraftOption(text), label=key)
    if is_boolean(text):
        return _unlabelled(key, correct=is_yes(text))
    return _unlabelled(f"{key}: {text}")
