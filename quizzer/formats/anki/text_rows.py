"""The rows of a text export. It holds no templates, so each row is given the likeliest of Anki's own."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cache

from quizzer.formats.anki.converting import Converter
from quizzer.formats.anki.notes import DELETION, deck_path
from quizzer.formats.anki.templates import NoteType, as_html, is_blank
from quizzer.formats.base import Draft, ParsedFile, Skipped
from quizzer.model.errors import QuizzerError
from quizzer.text.amounts import counted

_ROLES = ("guid", "notetype", "deck", "tags")
_ALL_IN_ONE = ["Question", "Title", "QType", "Q_1", "Q_2", "Q_3", "Q_4", "Q_5", "Answers", "Sources", "Extra 1"]


def read_rows(
    name: str, rows: Iterable[tuple[int, list[str]]], settings: Mapping[str, str], separator: str
) -> ParsedFile:
    places = [_place(name, role, settings) for role in _ROLES]
    taken = sorted({place for place in places if place >= 0}, reverse=True)
    names = [each for place, each in enumerate(settings.get("columns", "").split(separator)) if place not in taken]
    usual_type, usual_deck, usual_tags = (settings.get(role, "").strip() for role in _ROLES[1:])
    is_html, width = settings["html"].strip().lower() == "true", max(places) + 1
    reading, notes, misplaced = ParsedFile(partial=places[0] >= 0), 0, 0
    converters: dict[tuple[str, int, bool], Converter] = {}
    path_of = cache(lambda deck: deck_path(deck.split("::")))
    for line, row in rows:
        if not "".join(row).strip():
            continue
        row += [""] * (max(width - len(row), 0) + 1)  # the last stands for each role that has no column
        guid, kind, deck, tags = row[places[0]], row[places[1]], path_of(row[places[2]] or usual_deck), row[places[3]]
        for place in (-1, *taken):
            del row[place]
        if "<" in tags and ">" in tags:  # fields were added to the note type, and the header was not corrected
            row, tags, misplaced = [*row, tags], "", misplaced + 1
        fields, notes = (row if is_html else list(map(as_html, row))) or [""], notes + 1
        shape = (kind or usual_type, len(fields), "{{c" in fields[0] and bool(DELETION.search(fields[0])))
        if shape not in converters:
            converters[shape] = Converter(_note_type(*shape, names), reading.media)
        ordinals = _ordinals(converters[shape].type, fields)
        for card, _ in converters[shape].cards(guid.strip(), fields, f"{tags} {usual_tags}".strip(), deck, ordinals):
            if isinstance(card, str):
                reading.skipped.append(Skipped(f"line {line}", card))
            else:
                reading.drafts.append(Draft(card, f"line {line}", deck))
    reading.how.append(f"It has {counted(notes, 'note')}, and no history: only a package (.apkg) holds that.")
    if misplaced:
        reading.how.append(f"In {counted(misplaced, 'row')} the tags column holds HTML, which is shown with the back.")
    reading.how += dict.fromkeys(remark for converter in converters.values() for remark in converter.remarks())
    return reading


def _place(name: str, role: str, settings: Mapping[str, str]) -> int:
    number = settings.get(f"{role} column", "0").strip()
    if not re.fullmatch(r"[0-9]{1,3}", number):
        raise QuizzerError(f"{name}: '#{role} column:' needs a column's number, not '{number}'.")
    return int(number) - 1


def _note_type(name: str, size: int, is_cloze: bool, columns: Sequence[str]) -> NoteType:
    """Fields after the second are shown with the back."""
    if name.startswith("AllInOne") and size >= len(_ALL_IN_ONE):
        return NoteType(name, False, _ALL_IN_ONE, [("{{Question}}", "{{Answers}}")])
    fields, kind = [f"field {number}" for number in range(1, max(size, 2) + 1)], " ".join(name.lower().split())
    extra = ""
    for place in range(3 if "optional reversed" in kind else 2, size):
        label = f"{as_html(columns[place].strip())}: " if columns[place:] and columns[place].strip() else ""
        extra += f"{{{{#{fields[place]}}}}}<div>{label}{{{{{fields[place]}}}}}</div>{{{{/{fields[place]}}}}}"
    if is_cloze:
        return NoteType(name or "Cloze", True, fields, [("{{cloze:field 1}}", "{{FrontSide}}{{field 2}}" + extra)])
    back = "{{FrontSide}}<hr id=answer>"
    if "type in" in kind:
        return NoteType(name, False, fields, [("{{field 1}}{{type:field 2}}", back + extra)])
    templates = [("{{field 1}}", back + "{{field 2}}" + extra)]
    if "reversed" in kind:
        templates.append(("{{field 2}}", back + "{{field 1}}" + extra))
    return NoteType(name or "Basic", False, fields, templates)


def _ordinals(note_type: NoteType, fields: Sequence[str]) -> Sequence[int]:
    if note_type.is_cloze:
        return ()
    if len(note_type.templates) == 1:
        return (0,)
    needed = 3 if "optional" in note_type.name.lower() else 2
    return (0,) if len(fields) < needed or any(map(is_blank, fields[1:needed])) else (0, 1)
