"""Options with no label: bullets or plain lines, which only a mark or their key shows to be options."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from quizzer.formats.answer_keys import by_text
from quizzer.formats.exam_text.labels import LabelledLine, Role
from quizzer.formats.markup.lines import asks

_SIGN = re.compile(r"\s*+(?:(?P<star>\*(?=[^\s*][^*]*$)|>|\+ |-- )|[-*•] )?\s*")
_BULLET = re.compile("[-*+•]+ ")
_LETTERS, _DIGITS = "ABCDEFGH", "12345678"
_MOSTLY = 0.7
_NEARLY_ALL = 0.9


def label_bare_options(lines: list[LabelledLine]) -> None:
    """Label each list whose key repeats one of its lines, and the others too if most of them show their answer."""
    doubtful = {}
    shown = 0
    for run in _runs_of_text(lines):
        below = lines[run.stop : run.stop + 2]
        is_keyed = below and below[0].role is Role.ANSWER
        key = next((line.text.strip("* ") for line in below if line.text), "") if is_keyed else ""
        labels = _DIGITS if key.isdigit() else _LETTERS
        options = [_as_option(lines[at], label) for at, label in zip(run, labels, strict=False)]
        is_asked = _is_below_question(lines, run.start)
        if key and (is_asked or lines[run.start].block.marker) and by_text([each.text for each in options], key):
            lines[run.start : run.stop] = options
        elif is_asked:
            doubtful[run] = options
            is_marked = 0 < 2 * sum(option.is_marked for option in options) <= len(options) + 1
            shown += key in [option.label for option in options] if key else is_marked
    if shown >= max(2, _MOSTLY * len(doubtful)) and not _are_titled_paragraphs(list(doubtful.values())):
        for run, options in doubtful.items():
            lines[run.start : run.stop] = options


def _are_titled_paragraphs(lists: Sequence[list[LabelledLine]]) -> bool:
    """Say whether the marks are mostly first lines in bold, which are titles and not right options."""
    marked = [option for options in lists for option in options if option.is_marked]
    titles = [option for option in marked if option.opens_list and option.written.lstrip().startswith("**")]
    return len(titles) > _MOSTLY * len(marked)


def _runs_of_text(lines: Sequence[LabelledLine]) -> list[range]:
    """Return the positions of each list of bullets, and of each paragraph's lines, that could be options."""
    runs: list[list[int]] = [[]]
    is_spaced = sum(line.after_gap for line in lines) > _NEARLY_ALL * len(lines)  # so a blank line parts nothing
    for position, (above, line) in enumerate(pairwise(lines), 1):
        is_item = bool(_BULLET.match(line.text))
        if line.role is not Role.TEXT or line.text.endswith("?"):
            runs.append([])
        elif is_item != bool(_BULLET.match(above.text)) or (line.after_gap and not (is_item or is_spaced)):
            runs.append([position])
        else:
            runs[-1].append(position)
    return [range(run[0], run[-1] + 1) for run in runs if 1 < len(run) <= len(_LETTERS)]


def _is_below_question(lines: Sequence[LabelledLine], start: int) -> bool:
    above = next((lines[at] for at in reversed(range(start)) if not lines[at].is_code), lines[0])
    if above.indent > lines[start].indent + 3:  # the outline goes on at an outer level
        return False
    return above.role in (Role.NUMBER, Role.QUESTION) or (above.role in (Role.TEXT, Role.HEADING) and asks(above.text))


def _as_option(line: LabelledLine, label: str) -> LabelledLine:
    sign = _SIGN.match(line.written)
    return replace(
        line,
        role=Role.ITEM if label.isdigit() else Role.LETTER,
        label=label,
        text=_SIGN.sub("", line.written, count=1).strip(),
        is_starred=bool(sign and sign["star"]),
        opens_list=label in "A1",
    )
