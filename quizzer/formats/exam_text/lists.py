"""Settling the labels that only their neighbours explain: "B." is an option in a list from A, and otherwise text."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby, pairwise
from string import ascii_lowercase

from quizzer.formats.exam_text.bare_options import label_bare_options
from quizzer.formats.exam_text.labels import PROSE, LabelledLine, Role, with_label
from quizzer.formats.markup.lines import asks

_LATER_LETTER = re.compile(r"(?<=\s)\(?[A-Ha-h][.)]\s")
_NEXT_COLUMN = re.compile(r"(?<=\s)\(?(?:[b-h]\.|[B-Hb-h]\)|(?:(?<=\s\s)|(?<=\t))[B-H]\.)\s")  # not "vitamin C. It"
_LATER_ANSWER = re.compile(r"(?<=\S)(?:::|\s++)(?=\**(?:(?:Correct )?Answer|ANSWER|Ans) ?:\** ?\S)")
_VERDICT_AFTER = re.compile(r"(?i)(?<=\S) ?\((true|false)\)$")
_UNPUNCTUATED = re.compile(r"(?:[-*+] +)?([A-H]) +(\S.*)")


def settle_lists(labelled: Sequence[LabelledLine], *, all_numbers_ask: bool) -> list[LabelledLine]:
    """Return the lines with their final roles. With `all_numbers_ask`, no number is an item of a list."""
    lines = list(_one_option_a_line([piece for line in labelled for piece in _split_at_answer(line)]))
    _letter_unpunctuated_options(lines)
    _settle_letters(lines)
    _settle_by_line_above(lines)
    label_bare_options(lines)
    if not all_numbers_ask:
        _settle_numbers(lines)
    return lines


def _as_text(line: LabelledLine) -> LabelledLine:
    return replace(line, role=Role.TEXT, label="", text=line.written.strip())


def _pieces(line: LabelledLine, cuts: Sequence[int]) -> list[LabelledLine]:
    """Cut a line's text at these places, and give each later piece its own role."""
    first = line.text[: cuts[0]].removesuffix("::").strip()
    pieces = [replace(line, text=first, written=line.written.replace(line.text, first))]
    for start, stop in pairwise([*cuts, len(line.text)]):
        piece = replace(line, written=line.text[start:stop].strip(), level=0, after_gap=False)
        pieces.append(with_label(piece, markdown=True))
    return pieces


def _split_at_answer(line: LabelledLine) -> list[LabelledLine]:
    """Start a line at an answer that runs on from its question or its last option. "(True)" also ends its card."""
    if line.role is Role.NUMBER and _VERDICT_AFTER.search(line.text):
        line = replace(line, text=_VERDICT_AFTER.sub(r" Answer: \1", line.text))
        return [*_split_at_answer(line), replace(line, role=Role.RULE, label="", text="", after_gap=False)]
    answer = _LATER_ANSWER.search(line.text) if line.role in (Role.QUESTION, Role.NUMBER, Role.LETTER) else None
    return _pieces(line, [answer.end()]) if answer else [line]


def _one_option_a_line(lines: Sequence[LabelledLine]) -> Iterator[LabelledLine]:
    """Split options that share a line with each other or their question, if that gives each letter from A once."""
    for role, group in groupby(lines, lambda line: line.role):
        rows = list(group)
        if role is Role.LETTER:
            yield from _split_at_letters(rows, fewest=2)
            continue
        for row in rows:
            is_question = role in (Role.QUESTION, Role.NUMBER) or (role is Role.TEXT and "?" in row.text)
            yield from _split_at_letters([row], fewest=4) if is_question else [row]  # fewer are a question's parts


def _split_at_letters(rows: list[LabelledLine], *, fewest: int) -> list[LabelledLine]:
    pieces = []
    for row in rows:
        cuts = [match.start() for match in (_NEXT_COLUMN if len(rows) > 1 else _LATER_LETTER).finditer(row.text)]
        pieces += _pieces(row, cuts) if cuts else [row]
    if len(pieces) == len(rows):
        return rows
    pieces.sort(key=lambda piece: piece.label if piece.role is Role.LETTER else "")  # they may stand in columns
    letters = "".join(piece.label.lower() for piece in pieces if piece.role is Role.LETTER)
    return pieces if len(letters) >= fewest and ascii_lowercase.startswith(letters) else rows


def _letter_unpunctuated_options(lines: list[LabelledLine]) -> None:
    """Take lines such as "A ash" and "B elm" for options where the letters run on from A."""
    matches = [_UNPUNCTUATED.fullmatch(line.text) if line.role is Role.TEXT else None for line in lines]
    letters = "".join(match[1] if match else " " for match in matches)
    for run in re.finditer("AB(?:C(?:D(?:E(?:F(?:GH?)?)?)?)?)?", letters):
        for position in range(*run.span()):
            if match := matches[position]:
                lines[position] = replace(lines[position], role=Role.LETTER, label=match[1], text=match[2])


def _settle_letters(lines: list[LabelledLine]) -> None:
    """Keep the letters that are in a list from A. A lone "A" may be an answer, and any other letter is text."""
    runs = [run for run in _letter_runs(lines) if len(run) > 1]
    for run in runs:
        lines[run[0]] = replace(lines[run[0]], opens_list=True)
    listed = {position for run in runs for position in run}
    for position, line in enumerate(lines):
        if line.role is Role.LETTER and position not in listed:
            is_below_q = position and re.match(r"\W*Q[.)]", lines[position - 1].written)
            may_answer = re.match(r"\W{0,6}A[.)]" if is_below_q else r"\W{0,6}A\W{0,2}:", line.written.strip())
            lines[position] = replace(line, role=Role.BACK) if may_answer else _as_text(line)


def _letter_runs(lines: Sequence[LabelledLine]) -> Iterator[list[int]]:
    """Yield the positions of each list of letters. A repeated or missed letter stays in it, to be reported."""
    runs: dict[bool, list[int]] = {}  # by whether they are in lower case, since one kind may nest in the other
    for position, line in enumerate(lines):
        if line.role in (Role.ANSWER, Role.QUESTION, Role.HEADING, Role.RULE):
            yield from runs.values()
            runs = {}
        elif line.role is Role.LETTER:
            place = ascii_lowercase.index(line.label.lower())
            run = runs.get(line.label.islower(), [])
            if place == 0:
                yield run
                runs[line.label.islower()] = [position]
            elif run and (place == 1 or 1 < len(run) >= place - 2):
                run.append(position)
    yield from runs.values()


def _settle_by_line_above(lines: list[LabelledLine]) -> None:
    """Open a list at each box below another kind of line, and take a back for an answer only below a front."""
    previous = None  # the role of the last labelled line
    for position, line in enumerate(lines):
        above = lines[position - 1]
        if line.role is Role.BOX and (not position or above.role is not Role.BOX):
            lines[position] = replace(line, opens_list=True)
        elif line.role is Role.BACK:
            is_answer = previous in (Role.QUESTION, Role.BACK) or (line.label and asks(above.text))
            if not is_answer:
                lines[position] = _as_text(line)
                continue
            lines[position] = replace(line, role=Role.ANSWER, label="")
        if line.role not in PROSE:
            previous = line.role


def _settle_numbers(lines: list[LabelledLine]) -> None:
    """Turn the numbers that count from 1, with no options or key among them and few questions, into items."""
    question = 0  # the number of the latest question
    is_complete = False  # it has options or a key
    for position, line in enumerate(lines):
        if line.role is Role.NUMBER and line.label == "1" and not line.level:
            run = _number_run(lines, position)
            below = next((lines[at] for at in range(run[-1] + 1, len(lines)) if lines[at].role not in PROSE), None)
            if _is_question(lines[run[-1]], below, expected=question + 1 if is_complete else 0):
                run.pop()
            texts = [lines[at].text.rstrip("*_ ") for at in run]
            asking = sum("?" in text or (asks(text) and not question) for text in texts)  # steps may set tasks
            for at in run if 2 * asking < len(run) > 1 else ():
                lines[at] = replace(lines[at], role=Role.ITEM, opens_list=at == position)
        if lines[position].role in (Role.NUMBER, Role.QUESTION):
            question, is_complete = int(line.label) if line.label.isdigit() else 0, False
        is_complete = is_complete or lines[position].opens_list or line.role is Role.ANSWER


def _is_question(line: LabelledLine, below: LabelledLine | None, *, expected: int) -> bool:
    """Say whether the last number of a run is a question's. `below` is the next line with a label."""
    if below and (below.opens_list or below.label == "1"):
        return asks(line.text) or int(line.label) == expected
    return line.text.endswith("?") or (int(line.label) == expected and line.after_gap)


def _number_run(lines: Sequence[LabelledLine], start: int) -> list[int]:
    """Return the positions of the numbers that count on from `start`, with only prose and deeper lists between."""
    run = [start]
    for position in range(start + 1, len(lines)):
        line = lines[position]
        depth = line.indent - lines[start].indent
        if line.role in PROSE or (line.role is Role.NUMBER and depth > 1):
            continue
        if line.role is not Role.NUMBER or line.level or depth < -1 or int(line.label) != len(run) + 1:
            break
        run.append(position)
    return run
