"""The answers that an exam keeps for its end, or for the end of each part, as a list or a table."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from quizzer.formats.exam_text.keys import unstyled
from quizzer.formats.exam_text.labels import BOOKKEEPING, LabelledLine, Role
from quizzer.formats.tabular.roles import role_of

_TITLE = re.compile(
    r"(?i)[\W\d]*(?:(?:correct |quiz )?answers|(?:answers? )?key|answer (?:sheet|section)|solutions"
    r"|soluciones|respuestas)(?: (?:and|&|with) (?:explanations|rationales?)| ?[(:—–-]|, |\W*$).*"
)
_MOST_LINES_OF_INTRODUCTION = 5
_NUMBER = r"(?:q|question )?(\d{1,4})"
_LISTED = re.compile(rf"(?i)(?:^|(?<=[\s,;|])){_NUMBER}[.:)\s|→-]++([A-H](?:, ?[A-H])*)\b[.)]?")
_ENTRY = re.compile(
    rf"(?i)[-*\s]*+{_NUMBER}\**(?:[.:)](?!\d)| [-–—→]|$)(?:\*\*(?= ))? *+"
    r"(?:\**(?:correct )?ans(?:wer)?:(?:\*\*)? *+)?(.*)"
)

SheetEntry = list[LabelledLine]
"""One question's answer in a key sheet: the key, whose label is the question's number, and what is said below it."""


def split_key_sheets(lines: list[LabelledLine]) -> tuple[list[LabelledLine], list[SheetEntry]]:
    """Return the lines without their key sheets, and the entries of those."""
    kept: list[LabelledLine] = []
    entries: list[SheetEntry] = []
    asked: Counter[str] = Counter()  # the numbers since the last sheet
    is_answered = False  # a question since the last sheet has its own key
    latest = ""  # the latest question's number
    is_below_label = False  # so a number is that of an option
    position = 0
    while position < len(lines):
        line = lines[position]
        if asked.total() > 1 and _may_start_sheet(line, latest, is_answered=is_answered):
            found, end = _read_sheet(lines, position, asked)
            if len({entry[0].label for entry in found}) > 1:
                entries += found
                asked, is_answered, position = Counter(), False, end
                continue
        is_below_label = line.role is Role.QUESTION or (is_below_label and line.role is not Role.HEADING)
        if line.role is Role.QUESTION or (line.role is Role.NUMBER and not is_below_label):
            latest = line.label
            asked[latest] += 1
        is_answered = is_answered or line.role is Role.ANSWER
        kept.append(line)
        position += 1
    return kept, [_from_its_own_key(entry) for entry in entries]


def _may_start_sheet(line: LabelledLine, latest: str, *, is_answered: bool) -> bool:
    """Say whether a line is a sheet's title, or the first answer of the exam and not the latest question's."""
    is_title = not line.is_code and len(line.written) < 90 and bool(_TITLE.fullmatch(unstyled(line.words)))
    if line.role is not Role.ANSWER:
        return is_title and not (is_answered and line.text == "Solutions:")  # a part of an open answer
    is_general = is_title and not (line.text or line.label) and latest != "1"
    is_for_earlier = line.label not in ("", latest) or len(_LISTED.findall(line.text)) > 1
    return not is_answered and (is_general or is_for_earlier)


def _read_sheet(lines: Sequence[LabelledLine], start: int, asked: Counter[str]) -> tuple[list[SheetEntry], int]:
    """Return a sheet's entries, and its end: a heading like its own, or a number that no question above has."""
    title = lines[start]
    taken: Counter[str] = Counter()
    entries: list[SheetEntry] = []
    is_in_entry = False
    for position in range(start, len(lines)):
        line = lines[position]
        found = _entries_in(line) if line.role is Role.ANSWER or not title.label else []  # as the first is written
        if found and line.role in (Role.NUMBER, Role.QUESTION) and taken[found[0][0].label] >= asked[found[0][0].label]:
            return entries, position
        is_next_section = line is not title and 0 < line.level <= title.level
        if not found and (is_next_section or (not entries and position > start + _MOST_LINES_OF_INTRODUCTION)):
            return entries, position
        if found and entries and len(entries[-1]) > 1 and entries[-1][-1].is_bold and entries[-1][-1].text[-1:] == ":":
            entries[-1].pop()  # the title of the next part
        if found:
            taken.update(entry[0].label for entry in found)
            entries += found
        elif is_in_entry and not (line.level or line.block.rows or re.fullmatch("[A-Z/ ]{8,}", line.text)):
            entries[-1].append(line)
        is_in_entry = bool(found) or (is_in_entry and not line.level)
    return entries, len(lines)


def _entries_in(line: LabelledLine) -> list[SheetEntry]:
    """Return the entries that start on a line, which may list several, as in "1-b, 2-a"."""
    if line.is_code:
        return []
    if line.role is Role.ANSWER and line.label:
        return [[line]]
    words = line.text if line.role is Role.ANSWER else line.words
    listed = unstyled(words).lstrip("-*| ")
    if not _LISTED.sub("", listed).strip(" ,;|·\t"):
        return [_entry(line, number, key) for number, key in _LISTED.findall(listed)]
    if line.block.rows:
        return _entries_in_row(line)
    match = _ENTRY.fullmatch(words)
    is_nested = line.indent > 1 and "ANS:" not in words
    if not match or is_nested or line.role is Role.ANSWER:
        return []
    key = BOOKKEEPING.sub("", match[2])
    return [_entry(line, match[1], key.replace("**", "", 1) if key.count("**") % 2 else key)]


def _entries_in_row(line: LabelledLine) -> list[SheetEntry]:
    header, *rows = line.block.rows
    index = line.number - line.block.line - 2  # below the header and its rule
    cells = rows[index] if 0 <= index < len(rows) else ()
    column = next((at for at, name in enumerate(header) if role_of(unstyled(name)).name in ("answer", "correct")), 1)
    number = re.fullmatch(rf"(?i){_NUMBER}\.?", unstyled(cells[0])) if len(cells) > column else None
    if not number:
        return []
    remarks = [replace(line, role=Role.TEXT, text=cell, written=cell) for cell in cells[column + 1 :]]
    return [_entry(line, number[1], cells[column]) + remarks]


def _entry(line: LabelledLine, number: str, key: str) -> SheetEntry:
    return [replace(line, role=Role.ANSWER, label=number, text=key)]


def _from_its_own_key(entry: SheetEntry) -> SheetEntry:
    """Drop the start of an entry that repeats its question above a labelled answer."""
    own = next((at for at, line in enumerate(entry) if at and line.role is Role.ANSWER), 0)
    return [replace(entry[own], label=entry[0].label), *entry[own + 1 :]]
