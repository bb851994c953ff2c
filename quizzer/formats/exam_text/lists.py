"""Settling the labels that only their neighbours explain: "B." is an option in a list from A, and otherwise text."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby, pairwise
from string import ascii_lowercase

from quizzer.formats.exam_text.labels import PLACEHOLDER, ExamLine, LineRole, with_role
from quizzer.formats.markup.lines import asks

PROSE = (LineRole.TEXT, LineRole.CODE)
_STARTS = (LineRole.QUESTION, LineRole.HEADING, LineRole.TYPE)
_BULLETED = re.compile(r"\s*[-*+] +(?:\*\*(?P<bold>[^*]*[^*:])\*\* *|(?P<plain>\S.*))")
_UNPUNCTUATED = re.compile(r"(?:[-*+] +)?([A-H]) +(\S.*)")


def settle_lists(labelled: Sequence[ExamLine], *, all_numbers_ask: bool = False) -> list[ExamLine]:
    """Return the lines with their final roles. With `all_numbers_ask`, every number from the margin is a question's."""
    lines = list(_one_option_a_line(list(_options_off_the_stem(labelled))))
    _letter_unpunctuated_options(lines)
    _letter_bulleted_options(lines)
    _settle_letters(lines)
    _open_box_lists(lines)
    if not all_numbers_ask:
        _settle_numbers(lines)
    _settle_labels_above_options(lines)
    return lines


def next_labelled(lines: Sequence[ExamLine]) -> list[ExamLine | None]:
    """Return, for each line, the next that is more than prose."""
    following: list[ExamLine | None] = []
    coming = None
    for line in reversed(lines):
        following.append(coming)
        coming = coming if line.role in PROSE else line
    return following[::-1]


def has_own_key(lines: Sequence[ExamLine], opening: int) -> bool:
    """Say whether the list that opens here is followed by a key, before any other list or question."""
    for position in range(opening + 1, len(lines)):
        line = lines[position]
        if line.role in (LineRole.ANSWER, LineRole.NUMBER, *_STARTS) or line.opens_list:
            return line.role is LineRole.ANSWER
    return False


def _as_text(line: ExamLine) -> ExamLine:
    return with_role(line, LineRole.TEXT, text=line.written.strip())


def _option(line: ExamLine, label: str, text: str) -> ExamLine:
    return replace(
        with_role(line, LineRole.LETTER, label=label, text=text.strip()), written=f"{label}) {text}", level=0
    )


def _options_off_the_stem(lines: Sequence[ExamLine]) -> Iterator[ExamLine]:
    """Start a line at options that run on from their question, as in "Which? (a) ash (b) elm"."""
    for line, below in zip(lines, [*lines[1:], None], strict=False):
        first = re.search(r"\s\(?([Aa])\) (?=.{1,500}?\s\(?[Bb]\) )", line.text[:3000])
        if first and below and line.role in (LineRole.TEXT, LineRole.NUMBER, LineRole.QUESTION):
            key = below.role is LineRole.ANSWER and re.match(r"\(?[A-Ha-h]\b\W*(.*)", below.text)
            if key and key[1] in line.text:
                yield replace(line, written=line.written.partition(first[0])[0], text=line.text[: first.start()])
                line = _option(line, first[1], line.text[first.end() :])
        yield line


def _one_option_a_line(lines: Sequence[ExamLine]) -> Iterator[ExamLine]:
    """Split options that share lines, across or in columns, if that gives each letter from A exactly once."""
    for is_lettered, group in groupby(lines, lambda line: line.role is LineRole.LETTER):
        rows = list(group)
        options = [option for row in rows for option in _split_row(row)] if is_lettered else rows
        if len(options) > len(rows):
            options.sort(key=lambda option: option.label)
            if ascii_lowercase.startswith("".join(option.label.lower() for option in options)):
                rows = options
        yield from rows


def _split_row(row: ExamLine) -> list[ExamLine]:
    """Split a line at later letters. A capital and a full stop need a wide gap, since "vitamin C. It" is prose."""
    label = r"\s\(?([b-h])[.)]\s" if row.label.islower() else r"(?:\s\s|\t|\s(?=\(?[B-H]\)))\(?([B-H])[.)]\s"
    first, *pieces = re.split(label, row.text)
    if not pieces:
        return [row]
    later = [_option(row, letter, text) for letter, text in zip(pieces[::2], pieces[1::2], strict=True)]
    return [replace(row, text=first.strip(), written=f"{row.label}) {first}"), *later]


def _letter_unpunctuated_options(lines: list[ExamLine]) -> None:
    """Take lines such as "A ash" and "B elm" for options where the letters run on from A."""
    matches = [_UNPUNCTUATED.fullmatch(line.text) if line.role is LineRole.TEXT else None for line in lines]
    letters = "".join(match[1] if match else " " for match in matches)
    for run in re.finditer("AB(?:C(?:D(?:E(?:F(?:GH?)?)?)?)?)?", letters):
        for position in range(*run.span()):
            if match := matches[position]:
                lines[position] = with_role(lines[position], LineRole.LETTER, label=match[1], text=match[2])


def _letter_bulleted_options(lines: list[ExamLine]) -> None:
    """Take the bullets below numbered lines for options, if most such lists have just one in bold."""
    bullets = [_BULLETED.fullmatch(line.written) if line.role is LineRole.TEXT else None for line in lines]
    shapes = "".join(
        "b" if bullet else "n" if line.role is LineRole.NUMBER else " "
        for line, bullet in zip(lines, bullets, strict=True)
    )
    runs = [range(*run.span()) for run in re.finditer("(?<=n)b{2,8}(?!b)", shapes)]
    keyed = sum(sum(bool(bullet and bullet["bold"]) for bullet in bullets[run.start : run.stop]) == 1 for run in runs)
    if keyed < 3 or keyed < 0.8 * len(runs):
        return
    for run in runs:
        for letter, position in zip(ascii_lowercase, run, strict=False):
            if bullet := bullets[position]:
                option = _option(lines[position], letter, bullet["bold"] or bullet["plain"])
                lines[position] = replace(option, is_bold=bool(bullet["bold"]))


def _settle_letters(lines: list[ExamLine]) -> None:
    """Keep the letters that are in a list from A. A lone "A:" below a question is its answer."""
    listed: set[int] = set()
    for run in _letter_runs(lines):
        if len(run) > 1:
            listed.update(run)
            lines[run[0]] = replace(lines[run[0]], opens_list=True)
    previous = None  # the role of the last labelled line
    for position, line in enumerate(lines):
        if line.role is LineRole.LETTER and position not in listed:
            is_answer = previous in (LineRole.QUESTION, LineRole.NUMBER) and re.match(
                r"\W{0,6}A\W{0,2}:", line.written.strip()
            )
            lines[position] = with_role(line, LineRole.ANSWER, text=line.text) if is_answer else _as_text(line)
        if lines[position].role not in PROSE:
            previous = lines[position].role


def _letter_runs(lines: Sequence[ExamLine]) -> Iterator[list[int]]:
    """Yield the positions of each list of letters. A repeated or missed letter stays in it, to be reported."""
    runs: dict[bool, list[int]] = {}  # by whether they are in lower case, since one kind may nest in the other
    is_explained = False
    for position, line in enumerate(lines):
        if line.role is LineRole.ANSWER or line.role in _STARTS:
            yield from runs.values()
            runs = {}
        elif line.role is LineRole.LETTER:
            place = ascii_lowercase.index(line.label.lower())
            run = runs.get(line.label.islower(), [])
            if place == 0:
                yield run
                runs[line.label.islower()] = [position]
                is_explained = False
            elif run and (place == len(run) or (place <= len(run) + 2 and not is_explained)):
                run.append(position)
        is_explained = is_explained or line.role in (LineRole.EXPLANATION, LineRole.RULE)
    yield from runs.values()


def _open_box_lists(lines: list[ExamLine]) -> None:
    """Mark the first box of each list."""
    boxes = [position for position, line in enumerate(lines) if line.role is LineRole.BOX]
    for above, position in pairwise([-1, *boxes]):
        if above < 0 or _has_stem_between(lines, above, position):
            lines[position] = replace(lines[position], opens_list=True)


def _has_stem_between(lines: Sequence[ExamLine], above: int, below: int) -> bool:
    """Say whether a question starts between two boxes. Any other text there belongs to the upper one."""
    between = lines[above + 1 : below]
    if any(line.role in (*_STARTS, LineRole.ANSWER, LineRole.RULE) or line.level for line in between):
        return True
    if PLACEHOLDER.fullmatch(lines[above].text):
        return False
    if any(line.role is LineRole.NUMBER and line.indent <= lines[below].indent for line in between):
        return True
    texts = [line for line in between if line.role is LineRole.TEXT and not line.indent]
    neighbours = [*lines[above - 1 : above], *lines[below + 1 : below + 2]]
    are_tight_lists = [line.role for line in neighbours] == [LineRole.BOX, LineRole.BOX]
    return any(line.text.endswith(("?", "？")) or (are_tight_lists and line.after_gap) for line in texts)


def _settle_numbers(lines: list[ExamLine]) -> None:
    """Turn the numbers that count from 1, with no options or key among them and few questions, into items."""
    following = next_labelled(lines)
    question = 0  # the number of the latest question
    is_complete = False  # it has options or a key
    for position, line in enumerate(lines):
        if line.role is LineRole.NUMBER and line.label == "1" and not line.level:
            run = _number_run(lines, position)
            if _is_question(lines, run[-1], following[run[-1]], expected=question + 1 if is_complete else 0):
                run.pop()
            texts = [lines[at].text.rstrip("*_ ") for at in run]
            asking = sum(text.endswith("?") if question else asks(text) for text in texts)  # steps may set tasks
            for at in run if 2 * asking < len(run) > 1 else ():
                lines[at] = replace(lines[at], role=LineRole.ITEM, opens_list=at == position)
        if lines[position].role in (LineRole.NUMBER, LineRole.QUESTION):
            question, is_complete = int(line.label or 0), False
        is_complete = is_complete or lines[position].opens_list or line.role is LineRole.ANSWER


def _is_question(lines: Sequence[ExamLine], last: int, below: ExamLine | None, *, expected: int) -> bool:
    """Say whether the last number of a run is a question's, with `below` as its own options or key."""
    line = lines[last]
    if below and below.role is LineRole.ANSWER:
        return line.text.endswith("?") or (int(line.label) == expected and line.after_gap)
    if not below or not (below.opens_list or below.label == "1"):
        return False
    goes_with_what_follows = line.after_gap and not lines[last + 1].after_gap
    return asks(line.text) or int(line.label) == expected or goes_with_what_follows


def _number_run(lines: Sequence[ExamLine], start: int) -> list[int]:
    """Return the positions of the numbers that count on from `start`, with only prose and deeper lists between."""
    run = [start]
    for position in range(start + 1, len(lines)):
        line = lines[position]
        is_deeper = line.role is LineRole.NUMBER and line.indent > lines[start].indent + 1
        if line.role in PROSE or is_deeper:
            continue
        is_outer = line.indent < lines[start].indent - 1
        if line.role is not LineRole.NUMBER or line.level or is_outer or int(line.label) != len(run) + 1:
            break
        run.append(position)
    return run


def _settle_labels_above_options(lines: list[ExamLine]) -> None:
    """Take a line straight above options with a key of their own for their stem, whatever its label."""
    for position, line in enumerate(lines[:-1]):
        if not (lines[position + 1].opens_list and has_own_key(lines, position + 1)):
            continue
        is_first = not position or (lines[position - 1].role is LineRole.ANSWER and lines[position - 1].text)
        is_labelled_stem = line.text and (
            line.role is LineRole.EXPLANATION or (line.role is LineRole.ANSWER and is_first)
        )
        if line.role is LineRole.TYPE or is_labelled_stem:
            lines[position] = _as_text(line)
        elif line.role is LineRole.ANSWER and not (line.text or line.label) and re.search("(?i)answers", line.written):
            lines[position] = with_role(line, LineRole.OPTIONS)
