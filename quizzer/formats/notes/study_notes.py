"""Plain study notes: "Question 1", then a term and its answer or options and their key, with any prose as lessons."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, zip_longest

from quizzer.formats.base import InputFile, ParsedFile, Reader, Recognition
from quizzer.formats.collector import CardFields, Collector, flashcard, paragraphs
from quizzer.formats.exam_text import exams
from quizzer.formats.exam_text.aiken import is_strict_aiken
from quizzer.formats.exam_text.lines import SAMPLE, Tagged, answered_in, plain_lines
from quizzer.formats.markup.detection import plain_text
from quizzer.formats.notes.lessons import add_lesson, link_lessons
from quizzer.model.limits import MAX_DEFINITION_WORDS

_ASKS = re.compile(
    r"(?i)[?？\n]|___|\.$|^(?:what|which|who|when|where|why|how|name|list|define|describe|explain|give|compare) "
)
_SENTENCE_END = re.compile(r"(?<=[a-z)”]{2}[.!?])(?<!\bvs\.)(?<!\betc\.) +(?=[A-Z])|(?<!:)\n\n+")
_BULLET = re.compile(r"\s*[•◦▪‣*-]\s+")


def _recognise(input_file: InputFile) -> Recognition:
    sample = input_file.text[: 4 * SAMPLE]  # the questions may come after long lessons
    if not re.search(r"(?m)^[^\W\d]{1,9}[ .]?[#:]?\s?\d*\W?(?: [^\t\n]*)?$", sample):
        return Recognition.NO
    lines = plain_lines(sample)
    markers = sum(line.kind == "marker" and "\t" not in line.rest for line in lines)
    answers = answered_in(sample, lines)
    is_notes = answers and 2 * markers >= answers and not is_strict_aiken(input_file)
    return Recognition.YES if is_notes else Recognition.NO


def _read(input_file: InputFile) -> ParsedFile:
    collector = Collector(input_file)
    lines = plain_lines(input_file.text)
    first = next((at for at, line in enumerate(lines) if line.kind == "marker"), 0)
    first = 0 if any(line.kind == "answer" and line.rest for line in lines[:first]) else first
    prose, is_spaced = lines[:first], any(line.kind == "blank" for line in lines[:-1])
    title = next((line for line in prose if line.kind != "blank"), None)
    if title and len(title.text) <= 120 and not title.text.rstrip().endswith((".", ":")):
        collector.reading.title, prose = title.text.strip(), prose[prose.index(title) + 1 :]
    _add_lessons(prose, is_spaced, collector)
    questions = exams.questions_in(lines[first:], collector)
    for question, following in zip_longest(questions, questions[1:]):
        if question.is_prose:
            _add_lessons(question.lines, is_spaced, collector)
            continue
        restarts = bool(following and following.lines[0].label == "1")
        _add_lessons(_prose_after(question, restarts, is_spaced), is_spaced, collector)
        collector.add(question.where, _card, question, collector)
    link_lessons(collector)
    return collector.finish()


def _add_lessons(prose: Sequence[Tagged], is_spaced: bool, collector: Collector) -> None:
    for heading, body in _sections(prose, is_spaced):
        if text := _markdown(body):
            add_lesson(collector, heading or "Notes", text)
        elif heading:
            collector.note("A heading with no text of its own is left out", f"'{heading[:40]}'")


def _prose_after(question: exams.ExamQuestion, restarts: bool, is_spaced: bool) -> list[Tagged]:
    """Cut from its end. A glossary's answer may have headings of its own, so it loses only that of the next part."""
    tail = question.tail
    written = [at for at, line in enumerate(tail) if line.kind not in ("blank", "rule")]
    starts = written[1 if question.answer and question.answer.rest else 2 :]
    for at in starts if question.options else starts[-1:] if restarts else ():
        if tail[at].kind in ("text", "number") and _is_heading(tail, at, is_spaced) and tail[at - 1].kind != "why":
            if at == written[-1] and not restarts:
                break
            question.tail = tail[:at]
            return tail[at:]
    return []


def _card(question: exams.ExamQuestion, collector: Collector) -> CardFields:
    front = exams.stem_of(question)
    if question.options or _ASKS.search(front) or len(front.split()) > 8:
        return exams.card_of(question, plain_text, collector)
    answer, explanation = exams.answer_of(question)
    if re.fullmatch(r"(?i)(?:true|false|yes|no|[\W\d]*)\.?", answer):
        return exams.card_of(question, plain_text, collector)
    definition, more = _opening(answer)
    if more:
        collector.say("A long definition keeps its opening sentences, and the rest is its explanation.")
    card = flashcard(plain_text(front), plain_text(definition), both_ways=True)
    return card | {"explanation": plain_text(paragraphs(more, explanation))}


def _opening(text: str) -> tuple[str, str]:
    """As many whole sentences as can be recalled, and the rest."""
    cut = None
    for end in _SENTENCE_END.finditer(text[:3000]) if len(text.split()) > MAX_DEFINITION_WORDS else ():
        if cut and ("\n" in cut[0] or len(text[: end.start()].split()) > MAX_DEFINITION_WORDS):
            break
        cut = end
    return (text[: cut.start()], text[cut.end() :]) if cut else (text, "")


def _is_heading(lines: Sequence[Tagged], at: int, is_spaced: bool) -> bool:
    """A short line that is no sentence, and no part of a list or a table."""
    words = lines[at].text.strip()
    around = [lines[near].kind if 0 <= near < len(lines) else "blank" for near in (at - 1, at + 1)]
    if not words or len(words) > 80 or re.search(r"[\t=]|[.:;,!。][”\")]?$", words) or _BULLET.match(words):
        return False
    if (
        lines[at].kind == "rule"
        or re.match(r"\w{1,9}: |https?:", words)
        or (is_spaced and around[0] not in ("blank", "rule"))
    ):
        return False
    return "number" not in around if lines[at].kind == "number" else not words[0].islower()


def _sections(lines: Sequence[Tagged], is_spaced: bool) -> Iterator[tuple[str, Sequence[Tagged]]]:
    heading, start = "", 0
    for at, line in enumerate(lines):
        is_first = heading and all(each.kind in ("blank", "rule") for each in lines[start : min(at, start + 4)])
        if _is_heading(lines, at, is_spaced) and not (is_first and at - start < 4 and line.kind != "number"):
            yield heading, lines[start:at]
            heading, start = line.text.strip(), at + 1
    yield heading, lines[start:]


def _shape(line: Tagged) -> str:
    if line.kind in ("blank", "rule"):
        return ""
    if _BULLET.match(line.text) or line.kind == "number":
        return "list"
    return "table" if "\t" in line.text.strip() else "text"


def _escaped(text: str) -> str:
    bullet = _BULLET.match(text)
    words = text[bullet.end() if bullet else 0 :].strip()
    return "- " * bool(bullet) + re.sub(r"[\\`*_\[<&$|~]|^[#>+=]", r"\\\g<0>", words)


def _markdown(lines: Sequence[Tagged]) -> str:
    """That shows as the plain lines do, with rows split by tabs as a table."""
    pieces = []
    for shape, run in groupby(lines, _shape):
        texts = [_escaped(line.text) for line in run]
        if shape == "table" and len(texts) > 1:
            rows = [text.split("\t") for text in texts]
            width = max(map(len, rows))
            rows[:1] = [[""] * (width - len(rows[0])) + rows[0], ["---"] * width]
            pieces.append("\n".join(f"| {' | '.join(row)} |" for row in rows))
        elif shape:
            pieces.append(("\n" if shape == "list" else "\\\n").join(texts))
    return "\n\n".join(pieces)


READER = Reader(name="notes", title="study notes", recognise=_recognise, read=_read)
