"""Exams in Markdown, with options in checkboxes or with letters and an answer line."""

import re
from collections.abc import Iterable, Iterator
from functools import partial

from quizzer.formats.base import InputFile, ParsedFile, Reader, Recognition
from quizzer.formats.collector import CardFields, Collector
from quizzer.formats.exam_text import exams
from quizzer.formats.exam_text.aiken import is_strict_aiken
from quizzer.formats.exam_text.key_sheets import key_sheet
from quizzer.formats.exam_text.lines import SAMPLE, Tagged, answered_in, tagged
from quizzer.formats.markup.markdown import NAVIGATION, SourceLine, body_of, from_markdown, is_markdown, title_in
from quizzer.formats.notes.lessons import add_lesson, link_lessons

_SUMMARY = re.compile(r"(?i)<summary\b[^<>]*>((?:(?!</?summary).){0,300})</summary>")
_FOLDING = re.compile(r"(?i)^<br><b>$|^</b>(?=</details)|</?(?:details|summary)\b[^<>]*>|^\s*</?p>|</p>\s*$")
_SOURCE = re.compile(
    r"(?i)\s*+(?:[-*] |\d\. )?(?:\**(?:references?|sources?)[:* ]{0,5})?"
    r"(?:\[[^\[\]]*\] ?\((?P<link>http\S+)\)|<?(?P<bare>https?://[^\s<>]+)>?)\.?\s*"
)
_SHORTEST_LESSON = 200


def _recognise(input_file: InputFile) -> Recognition:
    sample = input_file.text[:SAMPLE]
    if not (is_markdown(input_file) or re.search(r"(?m)^ {0,9}(?:#{1,6} |[-*+] |\*\*|\[[xX]\] |<details|```)", sample)):
        return Recognition.NO
    lines = tagged(_unfolded(body_of(sample)[1]), markdown=True)
    boxes = [line.label.lower() for line in lines if line.kind == "box"]
    if "x" in boxes and len(boxes) > 1 and not re.search("#flashcards|<!--SR:|^[QC]:(?!.*\n+- \\[)", sample, re.M):
        return Recognition.YES
    if is_strict_aiken(input_file):
        return Recognition.NO
    parts = [line for line in lines if line.kind in ("marker", "answer", "letter", "number")]
    is_styled = is_markdown(input_file) or bool(re.search(r"(?m)^ *(?:<details|```)", sample))
    is_styled = is_styled or any(x.level or "**" in x.text[:6] or x.text.lstrip()[:2] == "- " for x in parts[:20])
    has_options = any(line.kind == "letter" and line.label in "Bb" for line in parts) or len(boxes) > 1
    if answered_in(sample, lines) and (has_options or "<details" in sample or any(x.kind == "marker" for x in parts)):
        return Recognition.YES if is_styled else Recognition.NO
    is_marked = any(line.mark or re.search(r"[✅✔✓]|^\*\*", line.rest) for line in parts if line.kind == "letter")
    return Recognition.YES if is_styled and ((has_options and is_marked) or key_sheet(lines)[1]) else Recognition.NO


def _unfolded(lines: Iterable[SourceLine]) -> Iterator[SourceLine]:
    """A <details> opens with an answer line, whatever its summary says. Summaries that all differ are questions."""
    lines = list(lines)
    summaries = [text for line in lines if not line.is_code for text in _SUMMARY.findall(line.text)]
    asks = len(summaries) > 1 and len(set(summaries)) > 0.8 * len(summaries)
    asks = asks and not any(re.match(r"\W{0,9}(?:[Bb][.)]|[xX]\]) ", line.text) for line in lines)
    for line in lines:
        if line.is_code or "<" not in line.text or re.search(r"`[^`]*</?(?:details|summary|p)\b", line.text):
            yield line
            continue
        before, *others = _SUMMARY.split(line.text, 1)
        if others:
            yield from [SourceLine(line.number, _FOLDING.sub("", before))] * bool(_FOLDING.sub("", before).strip())
            is_other = re.search(r"(?i)hint|translat|contents|code", others[0])
            said = re.search(r"(?i:answer) ?: *([A-H]\b.*)", re.sub(r"<[^<>]*>", "", others[0]))
            if asks and not re.search(r"(?i)answer|solution|reveal|click", others[0]) and (" " in others[0].strip()):
                yield SourceLine(line.number, f"Question: {re.sub('</?(?:b|strong)>', '', others[0])}")
                is_other = None
            yield SourceLine(line.number, "Explanation:" if is_other else f"Answer: {said[1] if said else ''}")
        text = _FOLDING.sub("", others[1] if others else before)
        yield SourceLine(line.number, text if text.strip() else "")
        yield from [SourceLine(line.number, ""), SourceLine(line.number, "---")] * ("</details" in line.text)


def _read(input_file: InputFile) -> ParsedFile:
    collector = Collector(input_file)
    matter, body = body_of(input_file.text)
    lines = tagged(_unfolded(x for x in body if x.is_code or not NAVIGATION.fullmatch(x.text)), markdown=True)
    collector.reading.title = title_in(matter)
    questions = exams.questions_in(lines, collector)
    start = next((at for at, each in enumerate(questions) if each.options and each.options[0][0].kind != "number"), 0)
    for at, question in enumerate(questions):
        head = question.lines[0]
        is_section = head.level and not re.match(r"#+ \W*[^\W\d]", head.text) and not question.answer and at < start
        if question.is_prose or is_section:
            _prose(question.lines, collector, is_first=not at)
        else:
            collector.add(question.where, _card, question, collector)
    link_lessons(collector)
    return collector.finish()


def _prose(lines: list[Tagged], collector: Collector, *, is_first: bool) -> None:
    head, reading = lines[0], collector.reading
    heading = head.text.strip("# ") if head.level else ""
    text = exams.text_of(lines[bool(heading) :])
    reading.title = reading.title or heading * is_first
    if heading and len(text) >= _SHORTEST_LESSON and not re.search(r"</?[a-z]+[ >]|\]\((?!http)", text):
        add_lesson(collector, heading, text)
    elif head.kind == "number":
        collector.skip(f"line {head.number}", "it has no options and no answer")
    elif text or heading != reading.title:
        collector.note("Text that is no question is left out", f"line {head.number}")


def _card(question: exams.ExamQuestion, collector: Collector) -> CardFields:
    links = {line: match for line in question.tail if line.kind != "code" and (match := _SOURCE.fullmatch(line.text))}
    question.tail = [line for line in question.tail if line not in links]
    card = exams.card_of(question, partial(from_markdown, collector=collector), collector)
    return card | {"source": " ".join(dict.fromkeys(match["link"] or match["bare"] for match in links.values()))}


READER = Reader(name="markdown-exam", title="Markdown exam", recognise=_recognise, read=_read)
