"""Multiple-choice note types. Their templates are scripts, so they are known by the names of their fields."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from quizzer.formats.anki.notes import CardTemplate, shown
from quizzer.formats.anki.templates import NoteType
from quizzer.formats.answer_keys import Positions, by_mask, by_only_reading, without_labels
from quizzer.formats.collector import CardFields
from quizzer.formats.markup.html import Media
from quizzer.text.markup import one_line

_QUESTION = r"question|front|prompt|stem"
_OPTION = r"q_\d+|(?:option|choice|opt|answer)[ _-]?(?:\d+|[a-h])(?: ?\([a-h]\))?|[a-h]"
_KEY = r"ans|answers?|correct(?:[ _]?(?:answer|option|choice)s?)?|key"
_EXPLANATION = r"explanation|extra(?: \d)?|back(?: extra)?|notes?|remarks?"


@dataclass(frozen=True, kw_only=True)
class ChoiceFields:
    """The fields in which a note type keeps its options and its key."""

    note_type: NoteType
    options: Sequence[str]  # a field for each option, or one field with a line for each
    key: str = ""  # with no key field the first option is right, unless the Back field names another
    is_mask: bool = False  # the key is like "1 0 1 0"
    numbering: Sequence[str] = ()  # what a key such as "2" may be: "number", "index" or either

    def card(self, values: Mapping[str, str], media: Media) -> CardFields | None:
        """Return a note's card, or None if its question or its key is unclear."""
        texts = {name: shown(values.get(name, ""), media) for name in self.note_type.fields}

        def joined(names: list[str]) -> str:
            return "\n\n".join(texts[name] for name in names if texts[name])

        question = joined(_named(self.note_type, "title") + _named(self.note_type, _QUESTION)[:1])
        options = _option_texts(self.options, texts)
        right = self._right(options, texts)
        if not question or not any(options) or right is None:
            return None
        choices = [text for text in options if text]
        answers = [options[position] for position in sorted(right)]
        card: CardFields
        if answers and len(set(choices)) == len(choices) > 1:
            card = {"question": question, "choices": choices, "answer": answers if len(answers) > 1 else answers[0]}
        else:
            listed = "".join(f"\n• {text}" for text in choices)
            card = {"question": question + listed, "answer": "\n".join(answers) or "None of these"}
        card["explanation"] = joined(_named(self.note_type, _EXPLANATION))
        card["source"] = joined(_named(self.note_type, "sources?"))
        return card

    def _right(self, options: Sequence[str], texts: Mapping[str, str]) -> Positions | None:
        plain = [one_line(text) or text for text in options]
        if not self.key:
            back = one_line("".join(texts[name] for name in _named(self.note_type, "back")))
            return by_only_reading(plain, back, ("text", "letter")) or frozenset({0})
        if len(options) < 2:
            return None
        key = one_line(texts[self.key])
        if not self.is_mask:
            return by_only_reading(plain, key, ("text", "letter", *self.numbering)) or None
        right = by_mask(options, list(re.sub(r"[\s,]", "", key)))
        marks_empty_option = right and not all(position < len(options) and options[position] for position in right)
        return None if marks_empty_option else right


def choice_fields(note_type: NoteType, media: Media, notes: Iterable[Sequence[str]]) -> ChoiceFields | None:
    """Return where a note type keeps its options, if it has any. `notes` has the fields of each of its notes."""
    if note_type.is_cloze or len(note_type.templates) != 1 or not _named(note_type, _QUESTION):
        return None
    options = _named(note_type, _OPTION)
    if len(options) < 2:
        options = _named(note_type, "choices|options")[:1]
    keys = _named(note_type, _KEY)
    if keys and options and options[0].lower().startswith("q_"):
        return ChoiceFields(note_type=note_type, options=options, key=keys[0], is_mask=True)
    if keys and options:
        values = (dict(zip(note_type.fields, fields, strict=False)) for fields in notes)
        numbering = _numbering(options, keys[0], values)
        return ChoiceFields(note_type=note_type, options=options, key=keys[0], numbering=numbering)
    # The right option can be listed first only if the list is hidden, for a script to shuffle.
    lists = _named(note_type, "choices")
    if lists and lists[0] not in CardTemplate(note_type, 0, media).asked_fields:
        return ChoiceFields(note_type=note_type, options=lists[:1])
    return None


def _named(note_type: NoteType, pattern: str) -> list[str]:
    return [name for name in note_type.fields if re.fullmatch(pattern, name.strip(), re.I)]


def _option_texts(fields: Sequence[str], texts: Mapping[str, str]) -> Sequence[str]:
    if len(fields) > 1:
        return [texts[name] for name in fields]
    return without_labels([line.removeprefix("• ") for line in texts[fields[0]].split("\n") if line])


def _numbering(fields: Sequence[str], key_field: str, notes: Iterable[Mapping[str, str]]) -> list[str]:
    """Return the ways of counting that the notes prove: a key of 0 is an index, and the count of options a number."""
    ways = set()
    for values in notes:
        key = shown(values.get(key_field, ""), {})
        if key.isdigit():
            texts = {name: shown(values.get(name, ""), {}) for name in fields}
            options = [text for text in _option_texts(fields, texts) if text]
            if key not in options and key in ("0", str(len(options))):
                ways.add("index" if key == "0" else "number")
    return sorted(ways) or ["number"]
