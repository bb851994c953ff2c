"""Multiple-choice note types. Their templates are scripts, so they are known by their fields."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from quizzer.formats.anki.notes import Layout, shown
from quizzer.formats.anki.templates import NoteType
from quizzer.formats.html import Media
from quizzer.text.markup import one_line

Reader = Callable[[Mapping[str, str]], dict[str, Any] | None]
"""From a note's fields to a card; none if its key is unclear."""

_QUESTION = r"question|front|prompt|stem"
_OPTION = r"q_\d+|(?:option|choice|opt|answer)[ _-]?(?:\d+|[a-h])(?: ?\([a-h]\))?|[a-h]"
_KEY = r"ans|answers?|correct(?:[ _]?(?:answer|option|choice)s?)?|key"
_EXPLANATION = r"explanation|extra(?: \d)?|back(?: extra)?|notes?|remarks?"


def choice_reader(note_type: NoteType, media: Media) -> Reader | None:
    def named(pattern: str) -> list[str]:
        return [name for name in note_type.fields if re.fullmatch(pattern, name.strip(), re.I)]

    if note_type.is_cloze or len(note_type.templates) != 1 or not named(_QUESTION):
        return None
    parts = {"question": named("title") + named(_QUESTION)[:1], "explanation": named(_EXPLANATION)}
    parts |= {"source": named("sources?")}
    if len(options := named(_OPTION)) > 1 and (keys := named(_KEY)):
        pick = partial(_keyed, options, keys[0], bool(re.match(r"(?i)q_", options[0])))
    elif (lists := named("choices")) and lists[0] not in Layout(note_type, 0, media).asked_fields:
        pick = partial(_first_is_right, lists[0])  # on show, they would be in no particular order
    else:
        return None

    def read(values: Mapping[str, str]) -> dict[str, Any] | None:
        texts = {name: shown(values.get(name, ""), media) for name in note_type.fields}
        card = {key: "\n\n".join(filter(None, map(texts.get, names))) for key, names in parts.items()}
        return _card(card, pick(texts))

    return read


def _card(parts: dict[str, str], options: Sequence[tuple[str, bool]]) -> dict[str, Any] | None:
    question, right = parts.pop("question"), [text for text, correct in options if correct]
    if not question or not options:
        return None
    if right and len(dict(options)) == len(options) > 1:
        choices = [text for text, _ in options]
        return {"question": question, "choices": choices, "answer": right if right[1:] else right[0], **parts}
    listed = "".join(f"\n• {text}" for text, _ in options)
    return {"question": question + listed, "answer": "\n".join(right) or "None of these", **parts}


def _first_is_right(field: str, texts: Mapping[str, str]) -> list[tuple[str, bool]]:
    return [(text, not place) for place, text in enumerate(filter(None, texts[field].split("\n")))]


def _keyed(fields: Sequence[str], key: str, is_mask: bool, texts: Mapping[str, str]) -> list[tuple[str, bool]]:
    options, key = [texts[name] for name in fields], one_line(texts[key])
    right = _masked(key, options) if is_mask else _named(key, options)
    if right is None or not all(place < len(options) and options[place] for place in right):
        return []
    return [(text, place in right) for place, text in enumerate(options) if text]


def _masked(key: str, options: Sequence[str]) -> set[int] | None:
    """Such as `1 0 1 0`."""
    mask = re.sub(r"[\s,]", "", key)
    is_whole = re.fullmatch("[01]+", mask) and not any(options[len(mask) :])
    return {place for place, digit in enumerate(mask) if digit == "1"} if is_whole else None


def _named(key: str, options: Sequence[str]) -> set[int] | None:
    """By letter, number or text, unless two of those readings disagree."""
    readings = [{place for place, text in enumerate(options) if key and one_line(text).casefold() == key.casefold()}]
    if re.fullmatch(r"[A-H](?:[\s,;|]*[A-H])*[.)]?|[a-h](?:[\s,;|]+[a-h])*[.)]?", key):
        readings.append({ord(letter) - ord("A") for letter in re.findall("[A-H]", key.upper())})
    elif re.fullmatch(r"[1-9](?:[\s,;|]+[1-9])*", key):
        readings.append({int(digit) - 1 for digit in re.findall(r"\d", key)})
    possible = {frozenset(each) for each in readings if each and max(each) < len(options) and options[max(each)]}
    return set(possible.pop()) if len(possible) == 1 else None
