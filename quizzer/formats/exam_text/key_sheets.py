"""The answers that an exam keeps for its end, as a list or a table."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence

from quizzer.formats.exam_text.answer_lines import unstyled
from quizzer.formats.exam_text.lines import BOOKKEEPING, Tagged
from quizzer.formats.tabular.roles import role_of

KeySheet = dict[str, list[list[Tagged]]]
"""By a question's number, which may start again in each part: its answer line, and what is said below that."""

_TITLE = re.compile(
    r"(?i)\W*(?:(?:correct |quiz )?answers|(?:answers? )?key|answer (?:sheet|section)|solutions)"
    r"(?: (?:and|&|with) (?:explanations|rationales?))?\W*"
)
_NUMBER = r"(?:q|question )?(\d{1,4})"
_LISTED = re.compile(rf"(?i)(?:^|(?<=[\s,;|])){_NUMBER}[.:)\s|-]++([A-H](?:, ?[A-H])*)\b[.)]?")
_ENTRY = re.compile(rf"(?i){_NUMBER}(?:[.:)](?!\d)| [-–—]|$) *+(?:(?:correct )?ans(?:wer)?: *+)?(.*)")


def key_sheet(lines: list[Tagged]) -> tuple[list[Tagged], KeySheet]:
    """The lines without it, and its answers. Each part of an exam may have its own."""
    kept: list[Tagged] = []
    sheet: KeySheet = defaultdict(list)
    first = 0
    while start := _start(lines, first):
        asked = Counter(line.label for line in lines[first:start] if line.kind in ("number", "marker"))
        entries, end = _read(lines, start, asked)
        if len(dict(entries)) < 2:
            break
        for label, (key, *said) in entries:
            own = next((at for at, line in enumerate(said) if line.kind == "answer"), None)  # the question is repeated
            sheet[label].append([key, *said] if own is None else said[own:])
        kept += lines[first:start]
        first = end
    return kept + lines[first:], sheet


def _start(lines: Sequence[Tagged], first: int) -> int:
    """Of its title, after two questions and before any answer."""
    numbered = lists = 0
    for at in range(first, len(lines)):
        line = lines[at]
        if numbered > 1 and len(line.text) < 80 and line.kind != "code" and _TITLE.fullmatch(unstyled(line.text)):
            return at * bool(lists or unstyled(line.text).strip("#: ").lower() != "key")
        if line.kind == "answer" or (line.kind == "box" and line.label.strip()):
            return at * (lists > 1 and (not line.rest or len(_LISTED.findall(line.rest)) > 1))
        numbered, lists = numbered + (line.kind in ("number", "marker")), lists + line.opens_options
    return 0


def _read(lines: Sequence[Tagged], start: int, asked: Counter[str]) -> tuple[list[tuple[str, list[Tagged]]], int]:
    """Its entries, and its end: a heading like its own, or a number that no question above is left to take."""
    title, column = lines[start], 1
    entries = _entries(title, unstyled(title.rest), [], column) if title.kind == "answer" else []
    for at in range(start + 1, len(lines)):
        line = lines[at]
        words = unstyled(line.text).lstrip("#-*| ") if line.kind != "code" else ""
        cells = [cell.strip() for cell in re.split(r"(?<!\\)\|", line.text.strip().strip("|"))]
        if found := _entries(line, words, cells, column):
            if line.kind in ("number", "marker") and asked[found[0][0]] < 1:
                return entries, at
            asked.subtract(label for label, _ in found)
            entries += found
        elif line.text.startswith("|") and not (entries and entries[-1][1][0].text):
            column = next((n for n, cell in enumerate(cells) if role_of(cell).name in ("answer", "correct")), column)
        elif entries and 0 < line.level <= title.level:
            return entries, at
        elif entries and not line.level and not re.fullmatch("[A-Z/ ]{8,}", words):
            entries[-1][1].append(line)
    return entries, len(lines)


def _entries(line: Tagged, words: str, cells: list[str], column: int) -> list[tuple[str, list[Tagged]]]:
    def key(text: str, written: str = "") -> Tagged:
        return Tagged(line.number, written, "answer", rest=text)

    if not _LISTED.sub("", words).strip(" ,;|\t"):
        return [(label, [key(text)]) for label, text in _LISTED.findall(words)]
    if len(cells) > column and (number := re.fullmatch(rf"(?i){_NUMBER}\.?", unstyled(cells[0]))):
        return [(number[1], [key(cells[column]), *(Tagged(line.number, x, "text") for x in cells[column + 1 :])])]
    if (entry := _ENTRY.fullmatch(words)) and not (line.text.startswith(("  ", "\t")) and "ANS:" not in words):
        return [(entry[1], [key(BOOKKEEPING.sub("", entry[2]), line.text)])]
    return []
