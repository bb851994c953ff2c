"""The role of each line of an exam, going by the label that it starts with."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto

from quizzer.formats.markup.lines import Line, asks
from quizzer.formats.markup.markdown import NAVIGATION


class LineRole(Enum):
    """The part that a line plays in an exam."""

    TYPE = auto()  # "multichoice", above a question
    QUESTION = auto()  # "Question 3", "Q:"
    NUMBER = auto()  # "3.", which numbers a question
    ITEM = auto()  # "3.", in a list that counts from 1
    LETTER = auto()  # "B)"
    BOX = auto()  # "- [x]"
    OPTIONS = auto()  # "Options:"
    ANSWER = auto()
    EXPLANATION = auto()
    HEADING = auto()
    RULE = auto()
    CODE = auto()
    TEXT = auto()


@dataclass(frozen=True, kw_only=True, slots=True)
class ExamLine(Line):
    """A line with its role. One line of the file may be split into several."""

    role: LineRole
    label: str = ""  # its number or letter, or what is in its box
    text: str = ""  # what follows the label
    is_starred: bool = False
    is_bold: bool = False  # all of it
    opens_list: bool = False  # it is the first of a list of letters, numbers or boxes


QUESTION_WORDS = "question|pregunta|pergunta|questão|domanda|frage|vraag|pytanie|soru|câu|вопрос|問題?|问题"
ANSWER_WORDS = (
    "answers?|ans|solution|respuesta|resposta|risposta|réponse|antwort|antwoord|odpowiedź|cevap|đáp án|ответ"
    "|答案|正解|解答|정답"
)
TICK = re.compile(r"(?i)[✅✔✓]\ufe0f?|(?:\*\*)?[(\[]correct(?: answer)?[)\]](?:\*\*)?$")
PLACEHOLDER = re.compile(r"(?i)(?:(?:option )?[A-H][.:)]?|:|&shy;|&nbsp;|\u200b)?")  # for an option that is below it
BOOKKEEPING = re.compile(r"\s(?:PTS|DIF|REF|OBJ|TOP|MSC|NAT):\s.*|<br ?/?>$")  # after a key, mostly by ExamView

_WHY_WORDS = "explanations?|feedback|rationale|reason|explicación|explicação|explication|erklärung|解説|解析"
_TYPES = re.compile("multichoice|truefalse|shortanswer|numerical|essay|description|matching|order|cloze|category")
_BULLET = r"(?:[-*+•◦▪] ++)?"
_POINTER = r"(?:[✅✔➡👉]\ufe0f? ?)?"
_LABELS = [
    (LineRole.BOX, r"(?:[-*+]|\d{1,2}[.)]) *+\[(?P<label>[ xX]?)\](?!\()"),
    (LineRole.BOX, r"\[(?P<label>[ xX])\](?= )|OPTION:"),
    (
        LineRole.QUESTION,
        rf"(?:NEW )?(?i:{QUESTION_WORDS}) ?(?:#|[Nn][Oo]\.?:? ?|: (?=\d+$))?(?P<label>\d{{1,5}})(?: of \d+|/\d+)?"
        r"(?: ?[:.)：](?!\d)| [-–—]|$|(?= [A-Z(]))",
    ),
    (LineRole.QUESTION, r"Q[. ]?(?P<label>\d{1,5})(?:[.:)](?!\d)| [-–—]|$|(?= [^a-z\d=]))"),
    (LineRole.QUESTION, rf"(?:(?i:{QUESTION_WORDS})|Q) ?[:：]|Q\.(?: |$)"),
    (
        LineRole.ANSWER,
        rf"{_BULLET}{_POINTER}(?i:(?:the )?(?:(?:correct|right) )?(?:{ANSWER_WORDS})(?:\(s\)| correcta| correta)?"
        r"|correct(?: options?| choices?)?(?= ?:))(?: (?P<label>\d{1,5})(?=[:.]|$))?"
        r"(?: ?[:：=]-?|\.(?!\w\w)| [-–—]| (?:is|are):?(?= [*(]{0,3}[A-H]\b)|$|(?= [A-H]$))",
    ),
    (LineRole.ANSWER, r"A(?P<label>\d{1,5})[:.](?= )"),
    (
        LineRole.EXPLANATION,
        rf"{_BULLET}(?i:(?:general |answer |overall )?(?:{_WHY_WORDS})(?:/reference)?(?: ?[:：]|$))",
    ),
    (LineRole.EXPLANATION, r"gfeed\."),
    (LineRole.OPTIONS, r"(?i:options|choices):?$"),
    (
        LineRole.LETTER,
        rf"{_BULLET}(?P<star>\*)?(?:Option |[(\[])?(?P<label>[A-Za-z])(?:\)\.?|\] |[.:](?![a-z]\.)|[．、]| [-–] )",
    ),
    (LineRole.NUMBER, rf"{_BULLET}(?P<star>\*)?\(?(?P<label>\d{{1,4}})(?:\)|\\?\.(?!\d)|[．、])"),
]
_PATTERNS = [(role, re.compile(pattern)) for role, pattern in _LABELS]
_PART_TITLE = re.compile(
    r"(?i)(?:chapter|section|unit|part|topic|week|lesson|module) (?:\d+|[A-Z]|[IVX]+)\b(?:.{0,70}[\w)])?"
)
_LEADING_BOLD = re.compile(rf"((?:[-*+] +)?{_POINTER})(\*\*|__) ?(\S.{{0,999}}?) ?\2")
_LINES_OF_A_CARD = 8
_FOLD = re.compile(r"(?i)(</?(?:details|summary)\b[^<>]*>)")
_TAG_IN_CODE = re.compile(r"`[^`]*</?(?:details|summary|p)\b")
_WRAPPING = re.compile(r"(?i)^\s*(?:<br ?/?>)+(?:<b>)?\s*$|^</b>$|^\s*</?p>|</p>\s*$")


def label_lines(lines: Sequence[Line], *, markdown: bool) -> list[ExamLine]:
    """Return the lines with the roles that their labels suggest."""
    if markdown:
        lines = list(_unfolded([line for line in lines if line.is_code or not NAVIGATION.fullmatch(line.written)]))
    return [label_line(line, markdown=markdown) for line in lines]


def label_line(line: Line, *, markdown: bool) -> ExamLine:
    """Return one line with the role that its label suggests."""
    if not markdown:
        is_underlined = line.level and not line.written.lstrip().startswith("#")
        is_code = line.is_code and "```" in line.block.lines[0]  # a row of tildes is only a divider
        if line.level or line.is_code:
            line = replace(line, level=line.level if is_underlined else 0, is_code=is_code)
    words = line.words if markdown else line.written.strip()
    if line.is_code:
        return with_role(line, LineRole.CODE)
    if re.fullmatch(r"[-_*=]{3,}" if markdown else r"[-=~]{3,}", words):
        return with_role(line, LineRole.RULE)
    if not markdown and _TYPES.fullmatch(words):
        return with_role(line, LineRole.TYPE, label=words)
    bare, is_bold = _without_leading_bold(words) if markdown else (words, False)
    for role, pattern in _PATTERNS:
        if (match := pattern.match(bare)) and not (line.level and role is LineRole.LETTER):
            found = match.groupdict("")
            text = bare[match.end() :]
            text = BOOKKEEPING.sub("", text) if role is LineRole.ANSWER else text
            labelled = with_role(line, role, label=found.get("label", ""), text=text.strip())
            return replace(labelled, is_starred=True) if found.get("star") else _bolded(labelled, is_bold)
    is_heading = line.level or (line.after_gap and _PART_TITLE.fullmatch(bare))
    return _bolded(with_role(line, LineRole.HEADING if is_heading else LineRole.TEXT, text=bare), is_bold)


def with_role(line: Line, role: LineRole, *, label: str = "", text: str = "") -> ExamLine:
    """Return a line in another role."""
    return ExamLine(
        number=line.number,
        written=line.written,
        block=line.block,
        after_gap=line.after_gap,
        is_code=line.is_code,
        level=line.level,
        role=role,
        label=label,
        text=text,
    )


def _bolded(line: ExamLine, is_bold: bool) -> ExamLine:
    return replace(line, is_bold=True) if is_bold else line


def _without_leading_bold(words: str) -> tuple[str, bool]:
    """Return the words without the bold around their label, and whether the bold covered them all."""
    bold = _LEADING_BOLD.match(words)
    if not bold:
        return words, False
    rest = words[bold.end() :]
    if re.fullmatch(r"(?:.*: ?)?[A-H]", bold[3]) and re.match(r" +(?!and |or |is )\w", rest):
        rest = f" -{rest}"  # nothing but the bold set the letter off from the words after it
    return bold[1] + bold[3] + rest, not rest


def _unfolded(lines: Sequence[Line]) -> Iterator[Line]:
    """Rewrite each <details> as the labelled lines that it stands for, with a rule at its end."""
    summaries = re.findall(r"(?is)<summary\b[^<>]*>(.{0,600}?)</summary", "\n".join(line.written for line in lines))
    has_options = any(re.match(r"\W{0,9}(?:[Bb][.)]|[xX]\]) ", line.written) for line in lines)
    all_differ = len(set(summaries)) > max(1, 0.8 * len(summaries))
    mostly_ask = 2 * sum("?" in each or asks(each.strip()) for each in summaries) >= len(summaries)
    fill_the_file = len(lines) < _LINES_OF_A_CARD * len(summaries)  # in notes, they only fold parts away
    are_questions = all_differ and (mostly_ask or fill_the_file)
    summary: str | None = None  # its text so far, while inside one
    for line in lines:
        has_tags = "<" in line.written and not (line.is_code or _TAG_IN_CODE.search(line.written))
        if summary is None and not has_tags:
            yield line
            continue
        texts = []
        for piece in _FOLD.split(line.written):
            tag = piece.lower() if _FOLD.fullmatch(piece) else ""
            if tag.startswith("<summary"):
                summary = ""
            elif tag.startswith("</") and summary is not None:
                texts += _summary_lines(summary, may_ask=are_questions, has_options=has_options)
                summary = None
            elif tag.startswith("</details"):
                texts.append("---")
            elif summary is not None:
                summary += f" {piece}"
            elif not tag and (text := _WRAPPING.sub("", piece)).strip(" \t>*-"):
                texts.append(text)
        for position, text in enumerate(texts):
            is_whole = text == line.written or (line.level and not position)
            yield line if is_whole else replace(line, written=text, level=0)


def _summary_lines(summary: str, *, may_ask: bool, has_options: bool) -> list[str]:
    """Return the labelled lines that a <summary> stands for."""
    words = re.sub(r"</?(?:b|strong|i|em|h\d|span)\b[^<>]*>", "", summary).strip()
    if key := re.search(r"(?i:answer) ?: *([A-H]\b.*)", words):
        return [f"Answer: {key[1]}"]
    is_button = len(words.split()) < 7 and re.search(rf"(?i)\b(?:{ANSWER_WORDS}|reveal|click|show)\b", words)
    if may_ask and not is_button and (words.endswith("?") or (" " in words and not has_options)):
        question = re.sub(r"^(?:Q(?:uestion)? ?\d*|\d+)[.:)] ", "", words)
        return [f"Question: {question}", "Answer:"]
    if re.search(r"(?i)hint|translat|contents|code", words) and not re.search(rf"(?i)\b(?:{ANSWER_WORDS})\b", words):
        return ["Explanation:"]
    return ["Answer:" if re.search("(?i)answer", words) else "Solution:"]
