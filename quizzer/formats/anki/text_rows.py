"""The rows of a text export. It holds no templates, so each row is given the likeliest of Anki's own."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

from quizzer.formats.anki.converting import NoteConverter
from quizzer.formats.anki.deletions import DELETION
from quizzer.formats.anki.notes import deck_path
from quizzer.formats.anki.templates import NoteType, as_html, is_blank
from quizzer.formats.base import Draft, ParsedFile, Skipped
from quizzer.model.errors import QuizzerError
from quizzer.text.amounts import counted

_ROLES = ("guid", "notetype", "deck", "tags")
_PLACE_OF_FIELD = {"front": 0, "text": 0, "back": 1, "back extra": 1}  # in Anki's own note types
_ALL_IN_ONE = ["Question", "Title", "QType", "Q_1", "Q_2", "Q_3", "Q_4", "Q_5", "Answers", "Sources", "Extra 1"]


def read_rows(
    name: str, rows: Iterable[tuple[int, list[str]]], settings: Mapping[str, str], separator: str
) -> ParsedFile:
    """Return the cards of rows that come with their line numbers. `settings` has the file's `#key:value` lines."""
    reader = _RowReader(name, settings, separator)
    for line, cells in rows:
        if "".join(cells).strip():
            reader.add(f"line {line}", cells)
    return reader.finish()


class _RowReader:
    def __init__(self, name: str, settings: Mapping[str, str], separator: str) -> None:
        positions = {role: _place(name, role, settings) for role in _ROLES}
        columns = [column.strip() for column in settings.get("columns", "").split(separator)]
        if positions["tags"] < 0:
            positions["tags"] = next((place for place, column in enumerate(columns) if column.lower() == "tags"), -1)
        self._positions = {role: position for role, position in positions.items() if position >= 0}
        self._fewest_cells = max(positions.values()) + 1
        self._defaults = {role: settings.get(role, "").strip() for role in ("notetype", "deck", "tags")}
        self._order = _field_order(columns, set(positions.values()))
        self._field_names = [columns[position] for position in self._order]
        self._named_columns = len(columns)
        self._is_html = settings["html"].strip().lower() == "true"
        self._converters: dict[tuple[str, int, bool], NoteConverter] = {}
        self._reading = ParsedFile(partial="guid" in self._positions)
        self._notes = 0
        self._misplaced = 0

    def add(self, where: str, cells: list[str]) -> None:
        self._notes += 1
        cells = cells + [""] * (self._fewest_cells - len(cells))
        special = {role: cells[position] for role, position in self._positions.items()}
        fields = self._fields_in(cells)
        tags = special.get("tags", "")
        if "<" in tags and ">" in tags:  # fields were added to the note type, and the header was not corrected
            fields.append(tags)
            tags = ""
            self._misplaced += 1
        fields = [field if self._is_html else as_html(field) for field in fields] or [""]
        deck = _deck_named(special.get("deck") or self._defaults["deck"])
        converter = self._converter(special.get("notetype") or self._defaults["notetype"], fields)
        tags = f"{tags} {self._defaults['tags']}".strip()
        note = converter.convert(special.get("guid", "").strip(), fields, tags, deck, _ordinals(converter.type, fields))
        for card in note.cards:
            self._reading.drafts.append(Draft(fields=card.fields, where=where, deck=deck))
        for reason in note.skipped.values():
            self._reading.skipped.append(Skipped(where=where, reason=reason))

    def finish(self) -> ParsedFile:
        how = self._reading.how
        how.append(f"It has {counted(self._notes, 'note')}, and no history: only a package (.apkg) holds that.")
        if self._misplaced:
            how.append(
                f"In {counted(self._misplaced, 'row')} the tags column holds HTML, which is shown with the back."
            )
        how.extend(dict.fromkeys(remark for converter in self._converters.values() for remark in converter.remarks()))
        return self._reading

    def _fields_in(self, cells: list[str]) -> list[str]:
        taken = self._positions.values()
        named = [cells[position] if position < len(cells) else "" for position in self._order]
        return named + [cells[position] for position in range(self._named_columns, len(cells)) if position not in taken]

    def _converter(self, type_name: str, fields: list[str]) -> NoteConverter:
        is_cloze = bool(DELETION.search(fields[0]))
        shape = (type_name, len(fields), is_cloze)
        if shape not in self._converters:
            note_type = _note_type(type_name, len(fields), is_cloze, self._field_names)
            self._converters[shape] = NoteConverter(note_type, self._reading.media)
        return self._converters[shape]


def _field_order(columns: Sequence[str], taken: set[int]) -> list[int]:
    """Return the positions of the columns that hold fields, with any named as a front or a back in its place."""
    places = {position: _PLACE_OF_FIELD.get(name.lower()) for position, name in enumerate(columns)}
    order = [position for position in places if position not in taken]
    for place in (0, 1):
        named = next((position for position in order if places[position] == place), None)
        if named is not None:
            order.remove(named)
            order.insert(place, named)
    return order


@lru_cache(maxsize=1024)
def _deck_named(name: str) -> str:
    return deck_path(name.split("::"))


def _place(name: str, role: str, settings: Mapping[str, str]) -> int:
    """Return the position of the column that has this role, or -1 if there is none."""
    number = settings.get(f"{role} column", "0").strip()
    if not re.fullmatch(r"[0-9]{1,3}", number):
        raise QuizzerError(f"{name}: '#{role} column:' needs a column's number, not '{number}'.")
    return int(number) - 1


def _note_type(name: str, size: int, is_cloze: bool, columns: Sequence[str]) -> NoteType:
    """Return the note type that a name most likely stands for. Fields after the second are shown with the back."""
    if name.startswith("AllInOne") and size >= len(_ALL_IN_ONE):
        return NoteType(name=name, fields=_ALL_IN_ONE, templates=[("{{Question}}", "{{Answers}}")])
    fields = [f"field {number}" for number in range(1, max(size, 2) + 1)]
    kind = " ".join(name.lower().split())
    extra = ""
    for position in range(3 if "optional reversed" in kind else 2, size):
        heading = columns[position].strip() if position < len(columns) else ""
        label = f"{as_html(heading)}: " if heading else ""
        tag = fields[position] + "}}"
        extra += "{{#" + tag + "<div>" + label + "{{" + tag + "</div>{{/" + tag
    back = "{{FrontSide}}<hr id=answer>"
    if is_cloze:
        templates = [("{{cloze:field 1}}", "{{FrontSide}}{{field 2}}" + extra)]
    elif "type in" in kind:
        templates = [("{{field 1}}{{type:field 2}}", back + extra)]
    else:
        templates = [("{{field 1}}", back + "{{field 2}}" + extra)]
        if "reversed" in kind:
            templates.append(("{{field 2}}", back + "{{field 1}}" + extra))
    usual_name = "Cloze" if is_cloze else "Basic"
    return NoteType(name=name or usual_name, is_cloze=is_cloze, fields=fields, templates=templates)


def _ordinals(note_type: NoteType, fields: Sequence[str]) -> Sequence[int]:
    """Return the ordinals of the cards that Anki would make of a note."""
    if note_type.is_cloze:
        return ()
    if len(note_type.templates) == 1:
        return (0,)
    needed = 3 if "optional" in note_type.name.lower() else 2
    return (0,) if len(fields) < needed or any(map(is_blank, fields[1:needed])) else (0, 1)
