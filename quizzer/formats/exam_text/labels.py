"""The role of each line of a document, going by the label that it starts with."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import Enum, auto

from quizzer.formats.markup.lines import Line
from quizzer.formats.markup.markdown import NAVIGATION


class Role(Enum):
    """The part that a line plays."""

    QUESTION = auto()  # "Question 3", "Q:", "Front:", or a type such as "multichoice"
    NUMBER = auto()  # "3.", which numbers a question
    ITEM = auto()  # "3.", in a list that counts from 1
    LETTER = auto()  # "B)"
    BOX = auto()  # "- [x]"
    ANSWER = auto()
    BACK = auto()  # "Definition:", which is an answer only below a front
    EXPLANATION = auto()
    HEADING = auto()
    RULE = auto()
    FILLER = auto()  # "Options:", which no card shows
    CODE = auto()
    TEXT = auto()


@dataclass(frozen=True, kw_only=True, slots=True)
class LabelledLine(Line):
    """A line with its role. One line of the file may be split into several."""

    role: Role
    label: str = ""  # its number or letter, or what is in its box
    text: str = ""  # what follows the label
    is_starred: bool = False
    is_bold: bool = False  # all of it
    opens_list: bool = False  # it is the first of a list of letters, numbers or boxes

    @property
    def is_marked(self) -> bool:
        """Whether, as an option, it has a cross, a star, a tick or bold."""
        if self.role is Role.BOX:
            return bool(self.label.strip())
        is_bold = self.is_bold or re.fullmatch(r"\*\*[^*]+\*\*", self.text)
        return self.is_starred or bool(TICK.search(self.text) or (is_bold and not self.text.rstrip("*").endswith(":")))


PROSE = (Role.TEXT, Role.CODE, Role.FILLER)
TYPES = ("multichoice", "truefalse", "shortanswer", "numerical", "essay", "description", "matching", "order", "cloze")
ANSWER_WORDS = (
    "answers?|ans|solution|sol|respuesta|resposta|risposta|réponse|antwort|antwoord|odpowiedź|cevap|đáp án|ответ"
    "|(?:正确)?答案|正解|解答|정답"
)
TICK = re.compile(r"(?i)[✅✔✓]\ufe0f?|:\w+_check_mark:|(?:\*\*)?[(\[](?:correct(?: answer)?|ans)[)\]](?:\*\*)?$")
BOOKKEEPING = re.compile(r"\s(?:PTS|DIF|REF|OBJ|TOP|MSC|NAT):\s.*")  # after a key, mostly by ExamView

_QUESTION_WORDS = "question|ques?|pregunta|pergunta|questão|domanda|frage|vraag|pytanie|soru|câu|вопрос|問題?|问题|문제"
_WHY_WORDS = "explanations?|feedback|rationale|reason|explicación|explicação|explication|erklärung|解説|解析|解释"
_LEAD = r"(?:[-*+•◦▪●] ++)?(?:[→\u2600-\u27bf\U0001f300-\U0001faff]\ufe0f? ?)?"  # a bullet, then an emoji
_LABELS = [
    (Role.BOX, r"(?:\d{1,2}[.)] *|[-*+])?\[(?P<label>[ xX+]|(?<=[-*+ ]\[)|(?=\]\s\s))\](?!\()|OPTION:"),
    (
        Role.QUESTION,
        rf"(?:NEW )?(?:(?i:{_QUESTION_WORDS})|Q)[. ]?(?:#|[Nn][Oo]\.?:? ?|: (?=\d+$))?(?P<label>\d{{1,5}})"
        r"(?: of \d+|/\d+| \(\d+ (?:mark|point)s?\))?(?: ?[:.)：](?!\d)| [-–—]|->|-(?= )|$|(?= +[^a-z\d=]))",
    ),
    (
        Role.QUESTION,
        rf"(?:(?i:{_QUESTION_WORDS}|front|term|word)|Q) ?[:：]|Q\)|Q\.(?: |$)|Question(?:\. |(?=$| [A-Z].*\?))",
    ),
    (
        Role.ANSWER,
        rf"(?i:(?:the )?(?:(?:correct|right|model|detailed) )?(?:{ANSWER_WORDS})(?:\(s\)| correcta| correta)?"
        r"|correct(?: options?| choices?)?(?= ?:))(?: (?:to Question )?(?P<label>\d{1,5})(?=[:.]|$))?"
        r"(?: ?[:：=][->]?|\)|\.(?![a-z]\w)| ?[-–—]>? | (?:is|are):?(?= [*(]{0,3}(?:[A-H]\b|\d\. ))|$|(?= [A-H]$))",
    ),
    (Role.ANSWER, r"A(?P<label>\d{1,5})[:.](?= )"),
    (Role.BACK, r"(?i:back|definition|def):|Answer (?=[A-Z\d])"),
    (Role.EXPLANATION, rf"(?i:(?:general |answer |overall )?(?:{_WHY_WORDS})(?:/reference)?(?: ?[:：]|$))|gfeed\."),
    (Role.FILLER, rf"(?i:options|choices|选项|(?:view|show) answer)[:：]?$|{NAVIGATION.pattern}$"),
    (
        Role.LETTER,
        r"(?P<star>\*)?(?:Option |[(\[])?(?P<label>[A-Za-z])(?: ?\)\.?|\] |[.:](?![a-z]\.)|[．、]| [-–] )",
    ),
    (Role.NUMBER, r"(?P<star>\*)?\(?(?P<label>\d{1,4})(?:\)\.?|[\]．、]|(?:\\?\.|[:-])(?!\d)|(?= [A-Z].*\?))"),
]
_PATTERNS = [(role, re.compile(f"{_LEAD}(?:{pattern})")) for role, pattern in _LABELS]
_PART_TITLE = re.compile(
    r"(?i)(?:chapter|section|unit|part|topic|week|lesson|module) (?:\d+|[A-Z]|[IVX]+)\b(?:.{0,70}[\w)])?"
)
_LEADING_BOLD = re.compile(  # or a highlight, or italics around a label or a whole option
    rf"({_LEAD})(\*\*|__|==(?=\w)|<b>|<strong>|\*(?=\w+:\*|\w[.)] [^*]+\*$)) ?(\S.{{0,999}}?) ?(?:\2|</b>|</strong>)"
)
_SECOND_LABEL = re.compile(r"^\s*(\*\*|)Q(?:uestion)?:\1 ")  # as in "3. Q: Why?"


def label_lines(lines: Iterable[Line], *, markdown: bool) -> list[LabelledLine]:
    """Return the lines with the roles that their labels suggest."""
    labelled: list[LabelledLine] = []
    for line in lines:
        is_underlined = not line.written.lstrip().startswith("#")
        unlabelled = LabelledLine(
            number=line.number,
            written=line.written,
            block=line.block,
            after_gap=line.after_gap or bool(labelled and labelled[-1].role is Role.RULE),
            is_code=line.is_code and (markdown or "```" in line.block.lines[0]),  # in plain text, tildes only divide
            level=line.level if markdown or is_underlined else 0,
            role=Role.CODE,
        )
        labelled.append(unlabelled if unlabelled.is_code else with_label(unlabelled, markdown=markdown))
    return labelled


def with_label(line: LabelledLine, *, markdown: bool) -> LabelledLine:
    """Return a line with the role, label and text that it is written with."""
    words = re.sub(r" ?</?br ?/?>$", "", line.words) if markdown else line.written.strip()
    if re.fullmatch(r"[-_*=]{3,}|<hr ?/?>" if markdown else r"[-=~]{3,}", words):
        return replace(line, role=Role.RULE)
    if not markdown and words in TYPES and line.after_gap:
        return replace(line, role=Role.QUESTION, label=words, text="")
    bare, is_bold = _without_leading_bold(words) if markdown else (words, False)
    for role, pattern in _PATTERNS:
        if (match := pattern.match(bare)) and not (line.level and role in (Role.LETTER, Role.BACK)):
            found = match.groupdict("")
            text = BOOKKEEPING.sub("", bare[match.end() :]) if role is Role.ANSWER else bare[match.end() :]
            text = _SECOND_LABEL.sub("", text) if role is Role.NUMBER else text
            label, is_starred = found.get("label", ""), bool(found.get("star"))
            return replace(line, role=role, label=label, text=text.strip(), is_starred=is_starred, is_bold=is_bold)
    is_heading = line.level or (line.after_gap and _PART_TITLE.fullmatch(bare))
    return replace(line, role=Role.HEADING if is_heading else Role.TEXT, label="", text=bare, is_bold=is_bold)


def _without_leading_bold(words: str) -> tuple[str, bool]:
    """Return the words without the bold around their label, and whether the bold covered them all."""
    bold = _LEADING_BOLD.match(words)
    if not bold:
        return words, False
    rest = words[bold.end() :]
    return bold[1] + bold[3] + rest, not rest
