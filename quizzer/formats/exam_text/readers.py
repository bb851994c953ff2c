"""The readers of Aiken, study notes and Markdown exams, which share one grammar."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from quizzer.formats.answer_keys import KeyedQuestion, right_options
from quizzer.formats.base import InputFile, ParsedFile, Reader, Recognition
from quizzer.formats.collector import CardFields, Collector, flashcard, paragraphs
from quizzer.formats.exam_text.aiken import card_of_type, plain_with_code
from quizzer.formats.exam_text.cards import card_of, open_answer, stem_text
from quizzer.formats.exam_text.exam import ExamDocument, parse_exam
from quizzer.formats.exam_text.grammar import Passage
from quizzer.formats.exam_text.labels import ANSWER_WORDS, LineRole
from quizzer.formats.markup.detection import Convert, loose_html
from quizzer.formats.markup.lines import asks
from quizzer.formats.markup.markdown import from_markdown, is_markdown
from quizzer.formats.notes.account import DocumentCollector
from quizzer.formats.notes.lessons import add_markdown_lessons, add_plain_lessons, link_lessons
from quizzer.formats.tabular.roles import is_header
from quizzer.model.limits import MAX_DEFINITION_WORDS

_MARKDOWN, _NOTES, _AIKEN = "markdown-exam", "notes", "aiken"
_ANY_LABEL = re.compile(
    r"(?im)^[^\w\n]{0,20}+(?:[b2x] ?[.):．、\]] ?\S|b [^\t,;\n]*$|a\d*[:.] |"
    rf"(?:the |correct |right )*(?:{ANSWER_WORDS})\b(?![,;\t]))"
)
_MARKDOWN_MARK = re.compile(
    r"(?m)^[ >]{0,9}(?:#{1,6} |\*\*\S|(?:[-*+]|\d\.) +(?:\[[ xX]\]|\*\*|[A-Da-d][.):] )|```|\[[xX]\] )|<details"
)
_SOURCE = re.compile(
    r"(?i)\s*+(?:[-*] |\d\. )?(?:\**(?:references?|sources?)[:* ]{0,5})?"
    r"(?:\[[^\[\]]*\] ?\((?P<link>http\S+)\)|<?(?P<bare>https?://[^\s<>]+)>?)\.?\s*"
)
_SENTENCE_END = re.compile(r"(?<=[a-z)”]{2}[.!?])(?<!\bvs\.)(?<!\betc\.) +(?=[A-Z])|(?<!:)\n\n+")
_NO_TERM = re.compile(r"(?i)\n|\.$|^(?:what|which|who|when|where|why|how) ")
_LONGEST_TERM = 8  # words


def _recognise(name: str, input_file: InputFile) -> Recognition:
    """Say whether the whole file is an exam, and in the dialect `name`."""
    if (name == _MARKDOWN) != _uses_markdown(input_file) or not _may_be_exam(input_file.text, name):
        return Recognition.NO
    exam = parse_exam(input_file.text, markdown=name == _MARKDOWN)
    with_options = [question for question in exam.questions if question.options]
    answered = [question for question in exam.questions if question.key]
    labelled = [question for question in answered if question.head.role is LineRole.QUESTION]
    if name == _NOTES and 2 * len(labelled) < max(len(answered), 1):
        return Recognition.NO
    headings = sum(bool(each.head.level and not each.key and not each.options) for each in exam.questions)
    if 3 * headings > 2 * len(exam.questions):
        return Recognition.NO  # each has its answer below it, with no label
    if any(question.key or _has_marked_option(question) for question in with_options):
        return Recognition.YES
    if _is_word_list(input_file.text, len(answered)):
        return Recognition.NO
    if 2 * len(answered) >= len(exam.questions) and (labelled or len(answered) > 1):
        return Recognition.YES
    is_lone_question = answered and not any(exam.prose)
    fill_the_file = sum(len(question.lines) for question in exam.questions) > sum(map(len, exam.prose))
    return Recognition.MAYBE if (len(with_options) > 1 and fill_the_file) or is_lone_question else Recognition.NO


def _uses_markdown(input_file: InputFile) -> bool:
    """Say whether an exam is in Markdown. Aiken as Moodle requires it is plain, whatever marks its text has."""
    text = input_file.text
    if input_file.options.markup == "markdown":
        return True
    if not (is_markdown(input_file) or _MARKDOWN_MARK.search(text)):
        return False
    keys = len(re.findall(r"(?m)^ANSWER: ?[A-Z] *$", text))
    return not 0 < len(re.findall(r"(?m)^A[.)] ", text)) <= keys


def _may_be_exam(text: str, name: str) -> bool:
    """Rule out tables, whose cells may hold an exam's labels, and spare other text the time of a parse."""
    first = text.lstrip().partition("\n")[0][:2000]
    if any(is_header(first.replace('"', "").split(sign)) for sign in ",;\t"):
        return False
    keys = re.findall(r"(?im)^answer:(.*)", text)
    in_cells = sum(key.count('"') % 2 or "\t" in key.strip() for key in keys)
    return 2 * in_cells <= len(keys) and (name == _MARKDOWN or bool(_ANY_LABEL.search(text)))


def _is_word_list(text: str, answers: int) -> bool:
    """Say whether lines such as "Answer: respuesta" are a few among many of the same shape."""
    pairs = len(re.findall(r"(?m)^[\w ]{1,30}(?:: | - | = |\t)", text))
    return pairs > 4 * answers + 1 and 4 * pairs > 3 * len(re.findall(r"(?m)^\S", text))


def _has_marked_option(question: Passage) -> bool:
    heads = [option[0] for option in question.options]
    is_crossed = heads[0].role is LineRole.BOX and len(heads) > 1 and any(head.label.strip() for head in heads)
    is_ticked = any(re.search(r"[✅✔✓]|^\*\*.*\*\*$", head.text) for head in heads)
    return is_crossed or is_ticked or any(head.is_starred or head.is_bold for head in heads)


def _read(name: str, input_file: InputFile) -> ParsedFile:
    collector = DocumentCollector(input_file)
    exam = parse_exam(input_file.text, markdown=name == _MARKDOWN)
    markup = "markdown" if name == _MARKDOWN else input_file.options.markup
    convert: Convert = plain_with_code
    if markup in ("markdown", "html"):
        convert = partial(from_markdown if markup == "markdown" else loose_html, collector=collector)
    if exam.has_key_sheet:
        collector.say("Answers are from the list at the end.")
    _resolve_numbered_keys(exam.questions, collector)
    for question in exam.questions:
        collector.add_lines(question.lines, _card, question, name, convert, collector)
    _add_prose(exam, name, collector)
    link_lessons(collector)
    return collector.finish()


def _resolve_numbered_keys(questions: Sequence[Passage], collector: Collector) -> None:
    """Decide for the whole file whether a key such as "2" is an option's number or its text."""
    numbered = []
    keyed = []
    for question in questions:
        key = question.key
        if (
            key
            and question.options
            and question.options[0][0].role is LineRole.ITEM
            and re.fullmatch(r"[\d, ]+", key.text)
        ):
            options = [option[0].text for option in question.options]
            numbered.append(question)
            keyed.append(KeyedQuestion(where=f"line {question.head.number}", options=options, keys=[key.text]))
    for question, right in zip(numbered, right_options(keyed, collector, first_label="1"), strict=True):
        question.numbered_key = {str(position + 1) for position in right}


def _add_prose(exam: ExamDocument, name: str, collector: DocumentCollector) -> None:
    """Take the title and the lessons from the prose. Aiken has neither."""
    top, *later = exam.prose
    if name == _MARKDOWN:
        if top and top[0].level:
            collector.take_title(top[0])
        for lines in exam.prose:
            add_markdown_lessons(lines, collector, among_cards=True)
    elif name == _NOTES:
        if top and re.fullmatch(r".{0,119}[^.:]", top[0].words):
            collector.take_title(top[0])
            top = top[1:]
        for lines in (top, *later):
            add_plain_lessons(lines, collector, is_spaced=exam.is_spaced)


def _card(question: Passage, name: str, convert: Convert, collector: Collector) -> CardFields | list[CardFields]:
    if question.head.role is LineRole.TYPE:
        return card_of_type(question, convert, collector)
    if name == _NOTES and not question.options and (term := _term(question, convert, collector)):
        return term
    if name != _MARKDOWN:
        return card_of(question, convert, collector)
    links = [None if line.is_code else _SOURCE.fullmatch(line.written) for line in question.tail]
    tail = [line for line, link in zip(question.tail, links, strict=True) if not link]
    sources = dict.fromkeys(link["link"] or link["bare"] for link in links if link)
    return card_of(replace(question, tail=tail), convert, collector) | {"source": " ".join(sources)}


def _term(question: Passage, convert: Convert, collector: Collector) -> CardFields | None:
    """Return a term if the stem is a short phrase that asks nothing, and the answer is words."""
    front = stem_text(question.stem)
    if asks(front) or "?" in front or _NO_TERM.search(front) or len(front.split()) > _LONGEST_TERM:
        return None
    answer, explanation = open_answer(question)
    if re.fullmatch(r"(?i)(?:true|false|yes|no|[\W\d]*)\.?", answer):
        return None
    definition, more = _opening_sentences(answer)
    if more:
        collector.say("A long definition keeps its opening sentences, and the rest is its explanation.")
    card = flashcard(convert(front), convert(definition), both_ways=True)
    return card | {"explanation": convert(paragraphs(more, explanation))}


def _opening_sentences(text: str) -> tuple[str, str]:
    """Return as many whole sentences as can be recalled, and the rest."""
    if len(text.split()) <= MAX_DEFINITION_WORDS:
        return text, ""
    cut = None
    for end in _SENTENCE_END.finditer(text[:3000]):
        if cut and ("\n" in cut[0] or len(text[: end.start()].split()) > MAX_DEFINITION_WORDS):
            break
        cut = end
    return (text[: cut.start()], text[cut.end() :]) if cut else (text, "")


def _reader(name: str, title: str) -> Reader:
    return Reader(name=name, title=title, recognise=partial(_recognise, name), read=partial(_read, name))


MARKDOWN_READER = _reader(_MARKDOWN, "Markdown exam")
NOTES_READER = _reader(_NOTES, "study notes")
AIKEN_READER = _reader(_AIKEN, "Aiken")
