"""Where the questions of a typed exam start and end, in plain text or Markdown."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from quizzer.formats.parts.markdown import Line
from quizzer.formats.parts.roles import is_header

SAMPLE = 100_000  # characters that a recogniser looks at
TYPES = "multichoice|truefalse|shortanswer|numerical|essay|description|matching|order|cloze|category"

_QUESTION = "question|pregunta|pergunta|questão|domanda|frage|vraag|pytanie|soru|câu|вопрос|問題?|问题"
_ANSWER = "answers?|ans|solution|respuesta|resposta|risposta|réponse|antwort|antwoord|odpowiedź|cevap|đáp án|ответ"
_WHY = "explanations?|feedback|rationale|reason|explicación|explicação|explication|erklärung|解説|解析"
_BULLET = r"(?:[-*+•◦▪] ++)?"
_KINDS = {
    "box": re.compile(r"(?:(?:[-*+]|\d{1,2}[.)]) *+\[(?P<label>[ xX]?)\](?!\()|\[(?P<bare>[ xX])\](?= ))(?P<rest>.*)"),
    "marker": re.compile(
        rf"(?:(?i:{_QUESTION}) ?(?:#|[Nn][Oo]\.?:? ?|: (?=\d+$))?(?P<label>\d{{1,5}})(?: of \d+|/\d+)?"
        r"(?: ?[:.)：](?!\d)| [-–—]|$|(?= [A-Z(]))|Q[. ]?(?P<bare>\d{1,5})(?:[.:)](?!\d)| [-–—]|$)"
        rf"|(?:(?i:{_QUESTION})|Q) ?[:：])(?P<rest>.*)"
    ),
    "answer": re.compile(
        rf"{_BULLET}(?:[✅✔➡👉]\ufe0f? ?)?(?:(?i:(?:the )?(?:(?:correct|right) )?(?:{_ANSWER}|答案|正解|解答|정답)"
        r"(?:\(s\)| correcta| correta)?|correct(?: options?| choices?)?(?= ?:))"
        r"(?: (?P<label>\d{1,5})(?=[:.]|$))?(?: ?[:：=]-?|\.| [-–—]| (?:is|are):?(?= \(?[A-H]\b)|$|(?= [A-H]$))"
        r"|A(?P<bare>\d{1,5})[:.](?= ))(?P<rest>.*)"
    ),
    "why": re.compile(rf"{_BULLET}(?i:(?:general )?(?:{_WHY})(?: ?[:：]|$)|gfeed\.)(?P<rest>.*)"),
    "options": re.compile(r"(?i:options|choices):?(?P<rest>)$"),
    "letter": re.compile(
        rf"{_BULLET}(?P<star>\*)?\(?(?P<label>[A-Za-z])(?:\)\.?|[.:](?![a-z]\.)|．| [-–] )(?P<rest>.*)"
    ),
    "number": re.compile(rf"{_BULLET}(?P<star>\*)?\(?(?P<label>\d{{1,4}})(?:\)|\\?\.(?!\d)|．)(?P<rest>.*)"),
}
_SECTION = re.compile(r"(?i)(?:chapter|section|unit|part|topic|week|lesson|module) \w{1,4}\b")
_HEADING = re.compile(r"(#{1,6})(?: +|$)")
_LEADING_BOLD = re.compile(r"^((?:[-*+] +)?)(\*\*|__)(\S.{0,999}?)\2")


class Tagged(NamedTuple):
    """A line, with the part that it may play."""

    number: int
    text: str
    kind: str  # a key of _KINDS, or blank, code, type, heading, rule or text
    label: str = ""
    rest: str = ""  # after the label
    level: int = 0  # of a heading
    mark: str = ""  # "*" before its label, or "bold" if all of it is

    @property
    def opens_options(self) -> bool:
        return self.kind == "box" or (self.kind == "letter" and self.label in "Aa")


def tagged(lines: Iterable[Line], *, markdown: bool = False) -> list[Tagged]:
    return [_tag(line, markdown) for line in lines]


def plain_lines(text: str) -> list[Tagged]:
    return tagged(Line(number, line) for number, line in enumerate(text.split("\n"), 1))


def _tag(line: Line, markdown: bool) -> Tagged:
    number, text, is_code = line
    words, level, mark = text.replace("\xa0", " ").strip(), 0, ""
    if is_code or not words:
        return Tagged(number, text, "code" if is_code else "blank")
    if re.fullmatch(r"[-_*=]{3,}", words) and (markdown or words[0] in "-="):
        return Tagged(number, text, "rule")
    if re.fullmatch(TYPES, text.rstrip()) and not markdown:
        return Tagged(number, text, "type", words)
    if markdown and (heading := _HEADING.match(words := words.lstrip("> "))):
        words, level = words[heading.end() :], len(heading[1])
    if markdown and (bold := _LEADING_BOLD.match(words)):
        words, mark = bold[1] + bold[3] + words[bold.end() :], "bold" * (bold.end() == len(words))
    for kind, pattern in _KINDS.items():
        if (match := pattern.match(words)) and not (level and kind == "letter"):
            found = match.groupdict("")
            label = found.get("label") or found.get("bare", "")
            kind = "marker" if level and kind == "number" else kind
            return Tagged(number, text, kind, label, found["rest"].strip(), level, found.get("star") or mark)
    return Tagged(number, text, "heading" if level else "text", "", words, level)


def answered_in(sample: str, lines: Sequence[Tagged]) -> int:
    """How many lines give an answer, unless they are inside the cells of a table."""
    first = sample.lstrip().partition("\n")[0]
    if any(is_header(first[:2000].replace('"', "").split(sign)) for sign in ",;\t"):
        return 0
    answers = [line for line in lines if line.kind == "answer"]
    in_cells = sum(line.rest.count('"') % 2 or "\t" in line.rest for line in answers)
    return len(answers) if 2 * in_cells < len(answers) else 0


@dataclass
class _Block:
    lines: list[Tagged] = field(default_factory=list)
    is_complete: bool = False  # it has options or an answer
    inner: int = 0  # how far a numbered list inside it has counted

    def ends_before(self, line: Tagged, coming: Tagged) -> bool:
        """`coming` is the next line that is more than text."""
        head = self.lines[0]
        if line.kind == "type":
            return self.lines[-1].kind == "blank"
        if line.kind == "marker":  # "Question 3" may stand above "Question: ..."
            return bool(line.label) or self.is_complete or not (head.kind == "marker" and head.label)
        if line.kind == "heading":
            is_deeper = 0 < head.level < line.level
            leads_on = coming.opens_options or coming.kind in ("number", "marker")
            return not (is_deeper and (not leads_on if self.is_complete else head.kind == "marker"))
        return line.kind == "number" and line.text[0] in "0123456789*_" and self._is_question(int(line.label), coming)

    def _is_question(self, number: int, coming: Tagged) -> bool:
        head = self.lines[0]
        if head.kind == "marker" or (head.kind == "type" and not self.is_complete):
            return False
        is_next = head.kind == "number" and number == int(head.label) + 1
        opens = coming.opens_options or coming.kind in ("answer", "options") or coming[2:4] == ("number", "1")
        if number != self.inner + 1:
            return is_next or (opens and (self.is_complete or head.kind != "number"))
        if head.kind == "number":
            return (
                opens and self.is_complete and (is_next or number == 1) and (coming.kind != "answer" or not self.inner)
            )
        return opens and number == 1

    def take(self, line: Tagged) -> None:
        if line.kind == "number" and self.lines and int(line.label) in (1, self.inner + 1):
            self.inner = int(line.label)
        elif line.kind == "answer" or line.opens_options:
            self.is_complete, self.inner = True, 0
        self.lines.append(line)


def blocks_of(lines: Sequence[Tagged]) -> Iterator[list[Tagged]]:
    """Each question, and each stretch of prose between questions."""
    coming, ahead = Tagged(0, "", "blank"), []
    for line in reversed(lines):
        ahead.append(coming)
        coming = coming if line.kind in ("blank", "code", "text", "rule") else line
    block, is_first = _Block(), True
    for line, coming in zip(lines, reversed(ahead), strict=True):
        if block.lines and block.ends_before(line, coming):
            yield from _untitled(list(_unmarked(block.lines)), is_first)
            is_first = False
            block = _Block()
        if block.lines or line.kind not in ("blank", "rule"):
            block.take(line)
    yield from _untitled(list(_unmarked(block.lines)), is_first)


def _untitled(blocks: list[list[Tagged]], is_first: bool) -> Iterator[list[Tagged]]:
    """A title above a question with no number is no part of it."""
    for at, lines in enumerate(blocks):
        head, below = lines[0], next((at for at, line in enumerate(lines) if at and line.kind != "blank"), 0)
        is_top = (is_first and not at and head.level < 3) or (head.level and len(blocks) > 1)
        is_title = (is_top or _SECTION.match(head.rest)) and re.fullmatch(r".{0,80}[\w)]", head.rest)
        if is_title and head.kind in ("text", "heading") and (below > 1 or head.level) and _has_words(lines[below:]):
            yield from (lines[:below], lines[below:])
        else:
            yield lines


def _has_words(lines: Sequence[Tagged]) -> bool:
    return lines[0].kind == "text" and any(line.kind in ("answer", "box") for line in lines)


def _unmarked(lines: list[Tagged]) -> Iterator[list[Tagged]]:
    """Questions with no number or heading, of which each shows only by its options or its answer."""
    last_answer = max((at for at, line in enumerate(lines) if line.kind == "answer" and line.rest), default=-1)
    is_marked = bool(lines) and lines[0].kind in ("marker", "number")
    start, end, state = 0, 0, ""  # `end` is the line of the latest option or answer
    for at, line in enumerate(lines):
        if line.kind == "box":
            is_new = state == "box" and _has_stem(lines[end + 1 : at])
        elif line.opens_options or line[2:4] == ("number", "1"):
            is_new = at < last_answer and (state == "answer" or (state == "letter" == line.kind))
        else:
            is_new = line.kind == "answer" == state and bool(line.rest and lines[end].rest)
            is_new = is_new and not (is_marked or lines[0].level)
        cut = _stem_start(lines, end, at) if is_new else at
        if is_new and (cut < at or (not is_marked and lines[at - 1].kind == "blank")):
            yield lines[start:cut]
            start, state = cut, ""
        if line.kind == "answer" and (line.rest or state):
            state, end = "answer", at
        elif state != "answer" and (line.kind == "box" or (line.kind == "letter" and line.label in "Bb")):
            state, end = line.kind, at
        elif state == line.kind == "letter":
            end = at
        elif is_new:
            state = state if line.kind == "box" else ""
    if lines:
        yield lines[start:]


def _has_stem(between: Sequence[Tagged]) -> bool:
    return len(between) > 1 and between[0].kind == "blank" and any(_asks(line) for line in between)


def _asks(line: Tagged) -> bool:
    return line.kind == "text" and line.text.rstrip(" *_").endswith(("?", "？")) and line.text[0] != " "


def _stem_start(lines: Sequence[Tagged], end: int, options: int) -> int:
    """After what still belongs to the question that reached `end`."""
    while options > end + 1 and lines[options - 1].kind == "blank":
        options -= 1
    closings = [at for at in range(end + 1, options) if lines[at].kind == "rule"]
    start = closings[-1] + 1 if closings else end + 1
    while start < options:
        blank = next((at for at in range(start, options) if lines[at].kind == "blank"), None)
        if lines[start].kind in ("why", "blank"):
            start = start + 1 if blank is None else blank + 1
            start += lines[start - 1].kind == "why" and not lines[start - 1].rest and start + 1 < options
        elif start == end + 1 and blank and not _asks(lines[start]) and lines[blank + 1].kind != "code":
            start = blank + 1  # a remark straight under the answer
        else:
            return start
    return next(at for at in range(options, len(lines)) if lines[at].kind != "blank")
