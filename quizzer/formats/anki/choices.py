"""Multiple-choice note types. Their templates are scripts, so they are known by their fields."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import Any

from quizzer.formats.anki.notes import CardTemplate, shown
from quizzer.formats.anki.templates import NoteType
from quizzer.formats.answer_keys import without_labels
from quizzer.formats.markup.html import Media
from quizzer.text.markup import one_line

Reader = Callable[[Mapping[str, str]], dict[str, Any] | None]
"""From a note's fields to a card; none if its key is unclear."""

_QUESTION = r"question|front|prompt|stem"
_OPTION = r"q_\d+|(?:option|choice|opt|answer)[ _-]?(?:\d+|[a-h])(?: ?\([a-h]\))?|[a-h]"
_KEY = r"ans|answers?|correct(?:[ _]?(?:answer|option|choice)s?)?|key"
_EXPLANATION = r"explanation|extra(?: \d)?|back(?: extra)?|notes?|remarks?"


def choice_reader(note_type: NoteType, media: Media, notes: Iterable[Sequence[str]]) -> Reader | None:
    """`notes` are the fields of each note of the type, which show where its numbered keys count from."""

    def named(pattern: str) -> list[str]:
        return [name for name in note_type.fields if re.fullmatch(pattern, name.strip(), re.I)]

    if note_type.is_cloze or len(note_type.templates) != 1 or not named(_QUESTION):
        return None
    parts = {"question": named("title") + named(_QUESTION)[:1], "explanation": named(_EXPLANATION)}
    parts |= {"source": named("sources?")}
    options, keys, lists = named(_OPTION), named(_KEY), named("choices|options")
    if keys and (len(options) > 1 or lists):
        options = options if len(options) > 1 else lists[:1]
        rows = (dict(zip(note_type.fields, fields, strict=False)) for fields in notes)
        firsts = [] if re.match(r"(?i)q_", options[0]) else _counted_from(options, keys[0], rows)
        pick = partial(_keyed, options, keys[0], firsts)
    elif (lists := named("choices")) and lists[0] not in CardTemplate(note_type, 0, media).asked_fields:
        pick = partial(_first_is_right, lists[0], named("back"))  # on show, they would be in no particular order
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


def _options(fields: Sequence[str], texts: Mapping[str, str]) -> Sequence[str]:
    """From a field each, or from the lines of one."""
    if len(fields) > 1:
        return [texts[name] for name in fields]
    return without_labels([line.removeprefix("• ") for line in texts[fields[0]].split("\n") if line])


def _counted_from(fields: Sequence[str], key: str, notes: Iterable[Mapping[str, str]]) -> list[int]:
    """Both 0 and 1, where the notes point both ways."""
    firsts = set()
    for values in notes:
        if (number := shown(values.get(key, ""), {})).isdigit():
            options = list(filter(None, _options(fields, {name: shown(values.get(name, ""), {}) for name in fields})))
            if number not in options and number in ("0", str(len(options))):
                firsts.add(int(number != "0"))
    return sorted(firsts) or [1]


def _first_is_right(field: str, backs: Sequence[str], texts: Mapping[str, str]) -> list[tuple[str, bool]]:
    """Unless the back names another."""
    options = _options([field], texts)
    right = _named(one_line("".join(texts[name] for name in backs)), options, ()) or {0}
    return [(text, place in right) for place, text in enumerate(options)]


def _keyed(fields: Sequence[str], key: str, firsts: Sequence[int], texts: Mapping[str, str]) -> list[tuple[str, bool]]:
    """With no `firsts`, the key is a mask."""
    options, key = _options(fields, texts), one_line(texts[key])
    right = _named(key, options, firsts) if firsts else _masked(key, options)
    if right is None or len(options) < 2 or not all(place < len(options) and options[place] for place in right):
        return []
    return [(text, place in right) for place, text in enumerate(options) if text]


def _masked(key: str, options: Sequence[str]) -> set[int] | None:
    """Such as `1 0 1 0`."""
    mask = re.sub(r"[\s,]", "", key)
    is_whole = re.fullmatch("[01]+", mask) and not any(options[len(mask) :])
    return {place for place, digit in enumerate(mask) if digit == "1"} if is_whole else None


def _named(key: str, options: Sequence[str], firsts: Sequence[int]) -> set[int] | None:
    """By letter, number or text, unless two of those readings disagree."""
    readings = [{place for place, text in enumerate(options) if key and one_line(text).casefold() == key.casefold()}]
    if re.fullmatch(r"[A-H](?:[\s,;|]*[A-H])*[.)]?|[a-h](?:[\s,;|]+[a-h])*[.)]?", key):
        readings.append({ord(letter) - ord("A") for letter in re.findall("[A-H]", key.upper())})
    elif re.fullmatch(r"[0-9](?:[\s,;|]+[0-9])*", key):
        readings += ({int(digit) - first for digit in re.findall(r"\d", key)} for first in firsts)
    filled = {place for place, text in enumerate(options) if text}
    possible = {frozenset(each) for each in readings if each and each <= filled}
    return set(possible.pop()) if len(possible) == 1 else None
