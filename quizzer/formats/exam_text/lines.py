"""The part that each line of a typed exam may play, in plain text or Markdown."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from quizzer.formats.answer_keys import by_text
from quizzer.formats.markup.markdown import SourceLine
from quizzer.formats.tabular.roles import is_header

SAMPLE = 100_000  # characters that a recogniser looks at
TYPES = "multichoice|truefalse|shortanswer|numerical|essay|description|matching|order|cloze|category"

_QUESTION = "question|pregunta|pergunta|questão|domanda|frage|vraag|pytanie|soru|câu|вопрос|問題?|问题"
_ANSWER = "answers?|ans|solution|respuesta|resposta|risposta|réponse|antwort|antwoord|odpowiedź|cevap|đáp án|ответ"
_WHY = "explanations?|feedback|rationale|reason|explicación|explicação|explication|erklärung|解説|解析"
_BULLET = r"(?:[-*+•◦▪] ++)?"
_KINDS = {
    "box": re.compile(r"(?:(?:[-*+]|\d{1,2}[.)]) *+\[(?P<label>[ xX]?)\](?!\()|\[(?P<bare>[ xX])\](?= ))(?P<rest>.*)"),
    "marker": re.compile(
        rf"(?:(?:NEW )?(?i:{_QUESTION}) ?(?:#|[Nn][Oo]\.?:? ?|: (?=\d+$))?(?P<label>\d{{1,5}})(?: of \d+|/\d+)?"
        r"(?: ?[:.)：](?!\d)| [-–—]|$|(?= [A-Z(]))|Q[. ]?(?P<bare>\d{1,5})(?:[.:)](?!\d)| [-–—]|$)"
        rf"|(?:(?i:{_QUESTION})|Q) ?[:：])(?P<rest>.*)"
    ),
    "answer": re.compile(
        rf"{_BULLET}(?:[✅✔➡👉]\ufe0f? ?)?(?:(?i:(?:the )?(?:(?:correct|right) )?(?:{_ANSWER}|答案|正解|解答|정답)"
        r"(?:\(s\)| correcta| correta)?|correct(?: options?| choices?)?(?= ?:))"
        r"(?: (?P<label>\d{1,5})(?=[:.]|$))?(?: ?[:：=]-?|\.| [-–—]| (?:is|are):?(?= [*(]{0,3}[A-H]\b)|$|(?= [A-H]$))"
        r"|A(?P<bare>\d{1,5})[:.](?= ))(?P<rest>.*)"
    ),
    "why": re.compile(
        rf"{_BULLET}(?i:(?:general |answer |overall )?(?:{_WHY})(?:/reference)?(?: ?[:：]|$)|gfeed\.)(?P<rest>.*)"
    ),
    "options": re.compile(r"(?i:options|choices):?(?P<rest>)$"),
    "letter": re.compile(
        rf"{_BULLET}(?P<star>\*)?\(?(?P<label>[A-Za-z])(?:\)\.?|[.:](?![a-z]\.)|．| [-–] )(?P<rest>.*)"
    ),
    "number": re.compile(rf"{_BULLET}(?P<star>\*)?\(?(?P<label>\d{{1,4}})(?:\)|\\?\.(?!\d)|．)(?P<rest>.*)"),
}
TICK = re.compile(r"(?i)[✅✔✓]\ufe0f?|(?:\*\*)?[(\[]correct(?: answer)?[)\]](?:\*\*)?$")
BOOKKEEPING = re.compile(r"\s(?:PTS|DIF|REF|OBJ|TOP|MSC|NAT):\s.*")  # that ExamView puts after a key
_HEADING = re.compile(r"(#{1,6})(?: +|$)")
_LEADING_BOLD = re.compile(r"^((?:[-*+] +)?(?:[✅✔➡👉]\ufe0f? ?)?)(\*\*|__)(\S.{0,999}?)\2")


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


def tagged(lines: Iterable[SourceLine], *, markdown: bool = False) -> list[Tagged]:
    found = list(_side_by_side(list(_off_the_stem([_tag(line, markdown) for line in lines]))))
    if markdown and not any(line.opens_options for line in found):
        _letter_bullets(found)
    parts = [(at, line) for at, line in enumerate(found) if line.kind in ("marker", "letter", "answer")]
    for (_, before), (at, line), (_, after) in zip(parts, parts[1:], [*parts[2:], *parts[:1]], strict=False):
        if before.kind == "marker" == after.kind and line.text.lstrip("*").startswith("A:"):  # with no B, so no option
            found[at] = line._replace(kind="answer", label="")
    for at in _stems_in_disguise(found):
        found[at] = found[at]._replace(kind="text", label="", rest=found[at].text.strip())
    return found


def _letter_bullets(lines: list[Tagged]) -> None:
    """Plain bullets are options if the answer below is one of them, or if they follow a question and one is marked."""
    written = [at for at, line in enumerate(lines) if line.kind != "blank"]
    start = 0
    for is_list, group in groupby(written, lambda at: lines[at].kind == "text" and lines[at].rest[:2] in ("- ", "* ")):
        run = list(group)
        above, start = lines[written[start - 1]], start + len(run)
        if not is_list or not 1 < len(run) < 9:
            continue
        below = next((lines[at] for at in written[start : start + 2] if lines[at].rest), above)
        texts = [lines[at].rest[2:].strip() for at in run]
        marked = sum(bool(lines[at].mark or TICK.search(lines[at].rest)) for at in run)
        is_keyed = below.kind == "answer" and by_text(texts, below.rest.strip("* "))
        if is_keyed or (marked == 1 and below.kind != "answer" != above.kind and above.rest.endswith("?")):
            for label, at, text in zip("ABCDEFGH", run, texts, strict=False):
                lines[at] = lines[at]._replace(kind="letter", label=label, rest=text)


def _stems_in_disguise(lines: Sequence[Tagged]) -> Iterator[int]:
    """Such as "Reason: ...", straight above options that have an answer of their own."""
    written = [at for at, line in enumerate(lines) if line.kind != "blank"]
    events = [at for at in written if lines[at].opens_options or lines[at].kind == "answer"]
    answered = {at for at, following in pairwise(events) if lines[following].kind == "answer" != lines[at].kind}
    for before, at, after in zip([None, *written], written, written[1:], strict=False):
        line, is_first = lines[at], before is None or (lines[before].kind == "answer" and lines[before].rest)
        if after in answered and (
            line.kind == "type" or (line.rest and (line.kind == "why" or (line.kind == "answer" and is_first)))
        ):
            yield at


def _off_the_stem(lines: Sequence[Tagged]) -> Iterator[Tagged]:
    """Options that run on from their question, straight above a key, start a line."""
    below = dict(pairwise(at for at, line in enumerate(lines) if line.kind != "blank"))
    for at, line in enumerate(lines):
        answer = lines[below.get(at, at)]
        key = answer.kind == "answer" and re.match(r"\(?[A-Ha-h]\b\W*(.*)", answer.rest)
        is_keyed = key and line.kind in ("text", "number", "marker") and key[1] in line.rest
        if is_keyed and (first := re.search(r"\s\(?([Aa])\) (?=.{1,500}?\s\(?[Bb]\) )", line.rest[:3000])):
            yield line._replace(text=line.text.partition(first[0])[0], rest=line.rest[: first.start()].rstrip())
            line = Tagged(line.number, line.rest[first.start() + 1 :], "letter", first[1], line.rest[first.end() :])
        yield line


def _in_columns(lines: Sequence[Tagged], following: dict[int, int]) -> Iterator[int]:
    """The rows of options that read down two columns. Capitals need a wide gap, since "vitamin C. It" is prose."""
    for start in (at for at in following if lines[at].kind == "letter" and lines[at].opens_options):
        rows = [start]
        while len(rows) < 4 and (at := following.get(rows[-1])) and lines[at].label.lower() == "abcd"[len(rows)]:
            rows.append(at)
        gap = r"\s" if lines[start].label == "a" else r"(?:\s\s|\t)"
        beside = [rf"{gap}\(?{chr(ord(lines[at].label) + len(rows))}[.)]\s" for at in rows[:2]]
        if 1 < len(rows) < 4 and all(re.search(each, lines[at].rest) for each, at in zip(beside, rows, strict=False)):
            yield from rows


def _side_by_side(lines: Sequence[Tagged]) -> Iterator[Tagged]:
    """Options that share a line each get their own."""
    following = dict(pairwise(at for at, line in enumerate(lines) if line.kind in ("letter", "answer")))
    in_columns = set(_in_columns(lines, following))
    for at, line in enumerate(lines):
        below = lines[following[at]].label if at in following else ""
        gap = r"\s" if at in in_columns or (line.label in "Aa" and ")" in line.text[:6]) else r"(?:\s\s|\t)"
        while line.kind == "letter" and line.label in "ABCDEFGabcdefg":
            label, second, third = (chr(ord(line.label) + step) for step in (1, 2, 3))
            label = f"[{second}{third}]" if at in in_columns else label
            if label == below or not (match := re.search(rf"{gap}\(?({label})[.)]\s", line.rest)):
                break
            yield line._replace(
                text=f"{line.label}) {line.rest[: match.start()]}", rest=line.rest[: match.start()].strip()
            )
            line = Tagged(
                line.number, line.rest[match.start() :].strip(), "letter", match[1], line.rest[match.end() :].strip()
            )
        yield line


def plain_lines(text: str) -> list[Tagged]:
    return tagged(SourceLine(number, line) for number, line in enumerate(text.split("\n"), 1))


def _tag(line: SourceLine, markdown: bool) -> Tagged:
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
            rest = BOOKKEEPING.sub("", found["rest"]) if kind == "answer" else found["rest"]
            return Tagged(number, text, kind, label, rest.strip(), level, found.get("star") or mark)
    return Tagged(number, text, "heading" if level else "text", "", words, level, mark)


def answered_in(sample: str, lines: Sequence[Tagged]) -> int:
    """How many lines give an answer, unless they are in the cells of a table or in a list of words."""
    first = sample.lstrip().partition("\n")[0]
    if any(is_header(first[:2000].replace('"', "").split(sign)) for sign in ",;\t"):
        return 0
    answers = [line for line in lines if line.kind == "answer"]
    in_cells = sum(line.rest.count('"') % 2 or "\t" in line.rest for line in answers)
    pairs = sum(line.kind == "text" and bool(re.match(r"[\w ]{1,30}(?:: | - | = )", line.text)) for line in lines)
    is_word_list = pairs > 2 * len(answers) + 1 and 2 * pairs > sum(line.kind != "blank" for line in lines)
    return len(answers) if 2 * in_cells < len(answers) and not is_word_list else 0
