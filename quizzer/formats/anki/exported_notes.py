"""Cards as Anki notes."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from html import escape
from string import ascii_uppercase

from quizzer.formats.anki import original
from quizzer.formats.anki.templates import NoteType
from quizzer.formats.markup.html_writer import card_html, image
from quizzer.kinds import cloze, kind_named
from quizzer.kinds.base import AskContext
from quizzer.model.cards import Card, as_texts, fingerprint
from quizzer.model.media import SOUNDS
from quizzer.model.questions import Mode, Question

_CSS = """.card { font: 20px/1.4 sans-serif; text-align: left; max-width: 36em; margin: auto; padding: 1em; }
.extra { font-size: 85%; margin-top: 1em; } .cloze { font-weight: bold; color: #2f80ed; } pre { overflow-x: auto; }"""
_EXTRA = '{{#Extra}}<div class="extra">{{Extra}}</div>{{/Extra}}'
_RULE = "<hr id=answer>"
_FIELDS = ("Front", "Back", "Extra", "Reverse", original.FIELD)

PLAIN = NoteType(
    name="quizzer card",
    fields=_FIELDS,
    templates=[
        ("{{Front}}", "{{FrontSide}}" + _RULE + "{{Back}}" + _EXTRA),
        ("{{Reverse}}", "{{FrontSide}}" + _RULE + "{{Front}}" + _EXTRA),
    ],
    css=_CSS,
)
TYPED = replace(
    PLAIN,
    name="quizzer typed",
    templates=[("{{Front}}<br>{{type:Back}}", "{{Front}}" + _RULE + "{{type:Back}}" + _EXTRA)],
)
CLOZE = replace(PLAIN, name="quizzer cloze", is_cloze=True, templates=[("{{cloze:Front}}", "{{cloze:Front}}" + _EXTRA)])
NOTE_TYPES = (PLAIN, TYPED, CLOZE)

_START, _DIVIDER, _END = "\0", "\1", "\2"  # a deletion's own marks, until the text around them is escaped
_COLONS, _BRACES = "\ufdd8", "\ufdd9"  # noncharacters, for what Anki must not take as part of a deletion


def is_two_way(card: Card) -> bool:
    """Return whether a card is exported as a note with a card for each direction."""
    return card.kind == "term" or (card.kind == "basic" and bool(card.fields.get("reverse")))


def is_one_note(card: Card) -> bool:
    """Return whether Anki can show the card's several items from a single note."""
    return card.kind == "cloze" or is_two_way(card)


def note_of(card: Card, items: Mapping[int, str]) -> tuple[NoteType, list[str]]:
    """Return the note's type and fields. `items` has the card's item names by ordinal."""
    kind, fields = kind_named(card.kind), card.fields
    context = AskContext(fingerprint(kind.faces(fields)[0]) % 2**32, learned=True)
    names = [items[ordinal] for ordinal in sorted(items)]
    if card.kind == "term" and 0 not in items:  # the reverse card is answered by the front of the one no longer asked
        names.insert(0, "definition" if names == ["term"] else "term")
    question, *others = (kind.ask(fields, name, context) for name in names[: 2 if is_two_way(card) else 1])
    if card.kind == "cloze":
        numbers = {name: ordinal + 1 for ordinal, name in items.items()}
        note_type, front, back = CLOZE, _numbered(cloze.parse(fields["cloze"]), numbers), ""
    else:
        note_type = TYPED if card.kind == "basic" and question.mode is Mode.TYPE and not others else PLAIN
        front, back = _sides(question)
    extra = "\n\n".join(filter(None, [*_reasons(question), question.solution, question.explanation, question.source]))
    texts = (front, back, extra, others[0].prompt if others else "")
    visible = [card_html(text, _embedded).replace(_COLONS, ":&#58;").replace(_BRACES, "{&#123;") for text in texts]
    return note_type, [*visible, original.packed(as_texts(fields), visible, items)]


def _sides(question: Question) -> tuple[str, str]:
    """Return the front and the back, with any options as a lettered list."""
    if not question.options:
        return question.prompt, question.answer
    lines = [
        f"{letter}. {_block(option.text)}" for letter, option in zip(ascii_uppercase, question.options, strict=False)
    ]
    if question.to_match:
        to_match = "\n".join(f"• {left}" for left in question.to_match)
        return f"{question.prompt.rstrip()}\n\n{to_match}\n\n" + "\n".join(lines), question.answer
    right = question.order or [place for place, option in enumerate(question.options) if option.correct]
    advice = {Mode.PICK_MANY: "(Select all that apply.)\n", Mode.ORDER: "(Put these in order.)\n"}.get(
        question.mode, ""
    )
    return f"{question.prompt.rstrip()}\n{advice}\n" + "\n".join(lines), "\n".join(lines[place] for place in right)


def _reasons(question: Question) -> list[str]:
    """Return a line for each option that has an explanation."""
    lettered = zip(ascii_uppercase, question.options, strict=False)
    return [
        f"**{letter}** {'✓' if o.correct else '✗'} {_block(o.explanation)}" for letter, o in lettered if o.explanation
    ]


def _block(text: str) -> str:
    """Return text to follow a label. A code fence goes on the next line, since it counts only at the start of one."""
    return f"\n{text.strip()}" if text.startswith("```") else text.strip()


def _numbered(pieces: Sequence[str | cloze.Deletion], numbers: Mapping[str, int], *, inside: bool = False) -> str:
    """Return a cloze in Anki's syntax, which numbers every deletion and ends one at the first two braces."""
    text = ""
    for piece in pieces:
        if isinstance(piece, str):
            text += piece
            continue
        label = ",".join(str(numbers[name]) for name in piece.names)
        hint = _DIVIDER + piece.hint if piece.hint else ""
        text += f"{_START}c{label}{_DIVIDER}{_numbered(piece.pieces, numbers, inside=True)}{hint}{_END}"
    if inside:
        return re.sub(r"\}(?=\}|\Z)", "} ", text).replace("::", _COLONS)
    text = re.sub(r"\{\{(?=c\d)", _BRACES, text)
    return text.replace(_START, "{{").replace(_DIVIDER, "::").replace(_END, "}}")


def _embedded(name: str, alt: str) -> str:
    return f"[sound:{escape(name, quote=False)}]" if name.lower().endswith(tuple(SOUNDS)) else image(name, alt)
