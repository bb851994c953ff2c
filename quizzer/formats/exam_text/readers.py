"""The readers of Aiken, study notes, Markdown exams and pairs, which share one grammar."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from quizzer.formats.answer_keys import KeyedQuestion, right_options
from quizzer.formats.base import InputFile, ParsedFile, Reader, Recognition
from quizzer.formats.collector import CardFields, Collector, UnusableError, flashcard, paragraphs
from quizzer.formats.exam_text.aiken import card_of_type, plain_with_code
from quizzer.formats.exam_text.cards import card_of, open_answer, stem_text
from quizzer.formats.exam_text.exam import Exam, parse_exam
from quizzer.formats.exam_text.labels import ANSWER_WORDS, TYPES, Role
from quizzer.formats.exam_text.pairs import Pair
from quizzer.formats.exam_text.passages import Passage
from quizzer.formats.markup.detection import Convert, guess_converter, loose_html
from quizzer.formats.markup.lines import asks
from quizzer.formats.markup.markdown import from_markdown, is_markdown
from quizzer.formats.notes.account import DocumentCollector
from quizzer.formats.notes.lessons import add_markdown_lessons, add_plain_lessons, link_lessons, with_plain_links
from quizzer.formats.tabular import delimited
from quizzer.formats.tabular.roles import is_header
from quizzer.model.limits import MAX_DEFINITION_WORDS

_MARKDOWN, _NOTES, _AIKEN, _PAIRS = "markdown-exam", "notes", "aiken", "pairs"
_ANY_LABEL = re.compile(
    r"(?im)^[^\w\n]{0,20}+(?:[b2x] ?[.):．、\]] ?\S|b [^\t,;\n]*$|a\d*[:.] |\d+[-.)].*\?$|"
    rf"(?:front|term|word|question ?\d*)\W{{0,2}}:|(?:the |correct |right )*(?:{ANSWER_WORDS})\b(?![,;\t]))"
)
_MARKDOWN_MARK = re.compile(
    r"(?m)^[ >]{0,9}(?:#{1,6} |(?:(?:[-*+]|\d+\.) +)?\*\*\S|(?:[-*+]|\d\.) +(?:\[[ xX]\]|[A-Da-d][.):] )|```|\[[xX]\] )"
    r"|<details"
)
_SOURCE = re.compile(
    r"(?i)\s*+(?:[-*] |\d\. )?(?:\**(?:references?|sources?)[:* ]{0,5})?"
    r"(?:\[[^\[\]]*\] ?\((?P<link>http\S+)\)|<?(?P<bare>https?://[^\s<>]+)>?)\.?\s*"
)
_SENTENCE_END = re.compile(r"(?<=[a-z)”]{2}[.!?])(?<!\bvs\.)(?<!\betc\.) +(?=[A-Z])|(?<!:)\n\n+")
_NO_TERM = re.compile(r"(?i)\n|\.$|^(?:what|which|who|when|where|why|how) ")
_OPINION = re.compile(
    r"(?i)^\W*(?:(?:other|yes|no)\W+(?:please|describe)|strongly (?:dis)?agree"
    r"|(?:very|somewhat) (?:likely|satisfied|helpful)\W*$)"
)
_QUESTIONS_AN_OPINION = 10
_LONGEST_STEM = 6  # lines
_LONGEST_TERM = 8  # words


def _recognise(name: str, input_file: InputFile) -> Recognition:
    """Say whether the whole file is cards, and in the dialect `name`."""
    if not _may_hold_cards(input_file):
        return Recognition.NO
    markdown = _uses_markdown(input_file)
    exam = _parse(input_file, markdown=markdown)
    if name != _dialect(exam, markdown=markdown):
        return Recognition.NO
    if exam.pairs:  # a separator says more about where a back starts than a line break does
        as_table = delimited.READER.recognise(input_file)
        is_clear = exam.layout.is_marked or (markdown and exam.layout.sides)
        is_table = as_table is Recognition.YES or (as_table is Recognition.MAYBE and not is_clear)
        return Recognition.NO if is_table else Recognition.MAYBE
    questions = exam.questions
    if any(each.options and each.key for each in questions):
        return Recognition.YES
    if _is_form(questions):
        return Recognition.NO
    if _marks_are_keys(exam):
        return Recognition.YES
    answered = [question for question in questions if question.key]
    is_sure = len(answered) > 1 or any(each.head.role is Role.QUESTION and each.asks for each in answered)
    if answered and 2 * len(answered) >= len(questions) and (is_sure or not any(exam.prose)):
        return Recognition.YES
    return Recognition.MAYBE if _lacks_keys(exam) else Recognition.NO


def _is_form(questions: Sequence[Passage]) -> bool:
    """Say whether the ticks are somebody's opinions."""
    marked = [each for each in questions if each.has_marked_option]
    opinions = sum(any(_OPINION.search(option[0].text) for option in each.options) for each in marked)
    return _QUESTIONS_AN_OPINION * opinions >= len(marked) > 0


def _marks_are_keys(exam: Exam) -> bool:
    """Say whether ticks or bold show right options. Most lists of tasks ask nothing."""
    lists = len(exam.questions) + sum(line.role is Role.BOX and line.opens_list for run in exam.prose for line in run)
    marked = [each for each in exam.questions if each.has_marked_option and (each.asks or each.head.label)]
    return 2 * sum(not each.is_checklist for each in marked) >= lists > 0


def _lacks_keys(exam: Exam) -> bool:
    """Say whether a file is a list of questions, to be reported as unanswered, and not notes that ask a few."""
    asked = [question for question in exam.questions if question.asks or question.head.role is Role.QUESTION]
    choices = [each for each in exam.questions if each.options and len(each.stem) < _LONGEST_STEM]
    choices = [each for each in choices if each.asks or not each.options[0][0].label.islower()]  # or a list in notes
    shown = sum(len(each.lines) if each.options or each.head.role is Role.QUESTION else 1 for each in asked)
    lines = [line for run in (*exam.prose, *(each.lines for each in exam.questions)) for line in run if not line.level]
    return len(choices) > 2 or (len(asked) > 2 and 2 * shown > len(lines))


def _parse(input_file: InputFile, *, markdown: bool) -> Exam:
    top = " ".join([input_file.name.rpartition("/")[2], input_file.text[:1000].lstrip().partition("\n")[0]])
    is_glossary = bool(re.search(r"(?i)glossary|flash.?cards|vocab|key.terms|\bdefinitions\.", top))
    return parse_exam(input_file.text, markdown=markdown, is_glossary=is_glossary)


def _dialect(exam: Exam, *, markdown: bool) -> str:
    if exam.pairs:
        return _PAIRS
    if markdown:
        return _MARKDOWN
    heads = [question.head for question in exam.questions if question.key]
    labelled = sum(head.role is Role.QUESTION and head.label not in TYPES for head in heads)
    return _NOTES if 2 * labelled >= max(len(heads), 1) else _AIKEN


def _uses_markdown(input_file: InputFile) -> bool:
    """Say whether a file is in Markdown. Aiken as Moodle requires it is plain, whatever marks its text has."""
    text = input_file.text
    if input_file.options.markup == "markdown":
        return True
    if not (is_markdown(input_file) or _MARKDOWN_MARK.search(text)):
        return False
    keys = len(re.findall(r"(?m)^ANSWER: ?[A-Z] *$", text))
    return not 0 < len(re.findall(r"(?m)^A[.)] ", text)) <= keys


def _may_hold_cards(input_file: InputFile) -> bool:
    """Rule out tables and programs, whose strings may hold an exam's labels, and spare them the time of a parse."""
    text = input_file.text
    first = text.lstrip().partition("\n")[0][:2000]
    if any(is_header(first.replace('"', "").split(sign)) for sign in ",;\t"):
        return False
    if not (_ANY_LABEL.search(text) or _MARKDOWN_MARK.search(text)):
        has_layout = "\n\n" in text or "?\n" in text or "\n " in text
        return has_layout and delimited.READER.recognise(input_file) is Recognition.NO
    keys = re.findall(r"(?im)^ *(?:ans|answer|correct):(.*)", text)
    in_cells = sum(key.count('"') % 2 or bool(re.search(r'^ *"[^"]*",?\s*$|\S\t+\S', key)) for key in keys)
    return 2 * in_cells <= len(keys)


def _read(name: str, input_file: InputFile) -> ParsedFile:
    collector = DocumentCollector(input_file)
    markdown = _uses_markdown(input_file) if name == _PAIRS else name == _MARKDOWN
    exam = _parse(input_file, markdown=markdown)
    if name == _PAIRS and not exam.pairs:  # the user has said what the file is
        exam = parse_exam(input_file.text, markdown=markdown, is_glossary=True, must_pair=True)
    convert = _converter(name, input_file, collector, markdown=markdown)
    if exam.has_key_sheet:
        collector.say("Answers are from the list at the end.")
    if exam.pairs:
        collector.say(f"A card starts at {exam.layout.described}, and what follows is its back.")
    _resolve_numbered_keys(exam.questions, collector)
    for card in exam.cards:
        if isinstance(card, Passage):
            collector.add_lines(card.lines, _card, card, name, convert, collector)
        elif card.has_back or card.is_question:
            collector.add_lines(card.lines, _pair_card, card, convert)
    _add_prose(exam, name, collector, markdown=markdown)
    link_lessons(collector)
    return collector.finish()


def _converter(name: str, input_file: InputFile, collector: Collector, *, markdown: bool) -> Convert:
    markup = input_file.options.markup
    if name == _MARKDOWN or markup == "markdown" or (markdown and not markup):
        return lambda text: from_markdown(with_plain_links(text), collector)
    if name == _PAIRS:
        return guess_converter(input_file.text.split("\n"), collector)
    return partial(loose_html, collector=collector) if markup == "html" else plain_with_code


def _resolve_numbered_keys(questions: Sequence[Passage], collector: Collector) -> None:
    """Decide for the whole file whether a key such as "2" is an option's number or its text."""
    numbered = []
    keyed = []
    for question in questions:
        key = question.key
        if key and question.options and question.options[0][0].role is Role.ITEM and re.fullmatch(r"[\d, ]+", key.text):
            options = [option[0].text for option in question.options]
            numbered.append(question)
            keyed.append(KeyedQuestion(where=f"line {question.head.number}", options=options, keys=[key.text]))
    for question, right in zip(numbered, right_options(keyed, collector, first_label="1"), strict=True):
        question.numbered_key = {str(position + 1) for position in right}


def _add_prose(exam: Exam, name: str, collector: DocumentCollector, *, markdown: bool) -> None:
    """Take the title and the lessons from the prose. Aiken has neither."""
    top, *later = exam.prose
    if markdown:
        if top and top[0].level:
            collector.take_title(top[0])
        is_mostly_cards = sum(len(card.lines) for card in exam.cards) > sum(map(len, exam.prose)) / 2
        for lines in exam.prose:
            add_markdown_lessons(lines, collector, among_cards=is_mostly_cards)
    elif name == _NOTES:
        if top and re.fullmatch(r".{0,119}[^.:]", top[0].words):
            collector.take_title(top[0])
            top = top[1:]
        is_spaced = any(line.after_gap for card in exam.cards for line in card.lines[1:])
        for lines in (top, *later):
            add_plain_lessons(lines, collector, is_spaced=is_spaced or any(line.after_gap for line in lines[1:]))


def _pair_card(pair: Pair, convert: Convert) -> CardFields:
    if not pair.has_back:
        raise UnusableError("it has no answer")
    if pair.has_options:
        raise UnusableError("it has options, but no answer")
    return flashcard(convert(pair.front), convert(pair.back), both_ways=pair.is_term)


def _card(question: Passage, name: str, convert: Convert, collector: Collector) -> CardFields | list[CardFields]:
    if question.head.label in TYPES:
        return card_of_type(question, convert, collector)
    is_labelled_term = re.match(r"(?i)\W*(?:front|term|word)\W*:", question.head.written)
    if (name == _NOTES or is_labelled_term) and not question.options and (term := _term(question, convert, collector)):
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
PAIRS_READER = _reader(_PAIRS, "fronts and backs")
