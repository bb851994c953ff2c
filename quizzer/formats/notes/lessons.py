"""Sections of prose as lessons, and the cards that open them."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import groupby

from quizzer.formats.collector import Collector
from quizzer.formats.markup.lines import Line, joined
from quizzer.formats.markup.markdown import image_path
from quizzer.formats.notes.account import DocumentCollector
from quizzer.formats.notes.obsidian_marks import as_usual_markdown
from quizzer.kinds.fields import MAX_TEXT_LENGTH
from quizzer.text.markdown_tables import table_text

_SHORTEST_LESSON = 200  # characters, among the questions of a Markdown exam
_MOST_SHARING = 20  # a word in more lessons tells nothing, and would make the work grow as the square
_LONGEST_HEADING = 80
# A section that is too long for one lesson is cut at the end of a line, if it has lines.
_LONGEST_PART = re.compile(rf"(?s).{{1,{MAX_TEXT_LENGTH - 1}}}(?:\n|\Z)|.{{1,{MAX_TEXT_LENGTH - 1}}}")
_BULLET = re.compile(r"\s*[•◦▪‣*-]\s+")
_NUMBERED = re.compile(r"\s*\d{1,4}[.)] ")
_SECTION_NUMBER = re.compile(r"^\W*\d+(?:(?:\.\d+)+\.?|\\?[.)]) +")
_LINK = re.compile(r"\[[^\[\]]*\]\([^()]*\)|\[\[[^\[\]]*\]\]|https?://\S+|</?a\b[^<>]*>|&\w+;")
_IMAGE = re.compile(r'!\[(?P<alt>[^\[\]]*)\]\((?:<(?P<bracketed>[^<>\n]+)>|(?P<path>[^\s():]+))(?: "[^"]*")?\)')
_ABOUT_THE_DOCUMENT = re.compile(
    r"(?i)[\W\d]*(?:(?:table of )?contents|toc|(?:exam |test |quiz )?instructions|references|see also|navigation"
    r"|(?:marking|grading|scoring|score) (?:scheme|guide|rubric|scale|criteria|interpretation|yourself)|mark scheme"
    r"|scoring|grading|your score|answer key|licen[cs]e|contributing|contributors|acknowledge?ments"
    r"|(?:about|how to use|tips for using) (?:this|these) .*)\W*"
)


def is_about_the_document(heading: str, body: Sequence[Line]) -> bool:
    """Say whether a section teaches nothing, as a list of contents or links, or a marking scheme, does not."""
    text = "".join(line.written for line in body)
    unlinked = _LINK.sub("", text)
    is_links = 3 * _count_letters(unlinked) < _count_letters(text) and _count_letters(unlinked) < 40 * len(body)
    return is_links or bool(_ABOUT_THE_DOCUMENT.fullmatch(heading[:200]))


def _count_letters(text: str) -> int:
    return sum(map(str.isalpha, text))


def add_markdown_lessons(lines: Sequence[Line], collector: DocumentCollector, *, among_cards: bool) -> None:
    """Add a lesson for each section. Among cards, only a long one under a heading that can stand alone counts."""
    path: list[Line] = []  # the section's heading, after those that it is under
    for heading, body in _sections(lines, {line.number for line in lines if line.level}):
        if heading:
            path = [above for above in path if above.level < heading.level and above.words != collector.reading.title]
            path.append(heading)
        text = with_plain_links(joined(body))
        stands_alone = heading and len(text) >= _SHORTEST_LESSON and not re.search(r"</?[a-z]+[ >]|\]\((?!http)", text)
        if stands_alone or not among_cards:
            _add_lesson(path[-2:], body, text, collector)


def with_plain_links(markdown: str) -> str:
    """Return Markdown with Obsidian's links as their words, and each image's path written as a deck has it."""
    text = as_usual_markdown(markdown) if "[[" in markdown else markdown
    return _IMAGE.sub(lambda image: f"![{image['alt']}]({image_path(image['bracketed'] or image['path'])})", text)


def add_plain_lessons(lines: Sequence[Line], collector: DocumentCollector, *, is_spaced: bool) -> None:
    """Add a lesson for each short line that stands as a heading. `is_spaced` says that the file has blank lines."""
    headings: set[int] = set()
    for position, line in enumerate(lines):
        is_under_heading = position and lines[position - 1].number in headings and not _NUMBERED.match(line.written)
        if is_plain_heading(lines, position, is_spaced=is_spaced) and not is_under_heading:
            headings.add(line.number)
    for heading, body in _sections(lines, headings):
        _add_lesson([heading] if heading else [], body, _as_markdown(body), collector)


def is_plain_heading(lines: Sequence[Line], position: int, *, is_spaced: bool) -> bool:
    """Say whether a line of plain text is short, no sentence, and no part of a list or a table."""
    words = lines[position].written.strip()
    if len(words) > _LONGEST_HEADING or (is_spaced and not lines[position].after_gap):
        return False
    if _BULLET.match(words) or re.search(r"[\t=]|[.:;,!。][”\")]?$|^\w{1,9}: |^https?:|^\W*$", words):
        return False
    if not _NUMBERED.match(words):
        return not words[0].islower()
    in_list = [
        line for line in lines[position + 1 : position + 2] if not line.after_gap and _NUMBERED.match(line.written)
    ]
    return not in_list and (is_spaced or not position or not _NUMBERED.match(lines[position - 1].written))


def _sections(lines: Sequence[Line], headings: set[int]) -> list[tuple[Line | None, list[Line]]]:
    """Return each heading with the lines below it. `headings` has their line numbers."""
    body: list[Line] = []
    sections: list[tuple[Line | None, list[Line]]] = [(None, body)]
    for line in lines:
        if line.number in headings:
            body = []
            sections.append((line, body))
        else:
            body.append(line)
    return sections


def _add_lesson(headings: list[Line], body: list[Line], text: str, collector: DocumentCollector) -> None:
    """Add a lesson under the last of these headings. Its id comes from them all, so it outlasts a change of order."""
    title = as_usual_markdown(headings[-1].words).removeprefix("- ") if headings else "Notes"
    if not _count_letters(text) or is_about_the_document(title, body):
        return
    collector.use([*headings[-1:], *body])
    name = " ".join(_SECTION_NUMBER.sub("", heading.words) for heading in headings)
    for number, part in enumerate(_LONGEST_PART.findall(text), 1):
        collector.add_lesson(name, title if number == 1 else f"{title}, part {number}", part)


def _as_markdown(lines: Sequence[Line]) -> str:
    """Return Markdown that shows as the plain lines do, with rows split by tabs as a table."""
    pieces = []
    for shape, run in groupby(lines, _shape):
        group = list(run)
        if shape == "table" and len(group) > 1:
            pieces.append(_table([_escaped(line).split("\t") for line in group]))
        elif shape != "rule":
            line_break = "\n" if shape == "list" else "\\\n"
            later = (("\n\n" if line.after_gap else line_break) + _escaped(line) for line in group[1:])
            pieces.append(_escaped(group[0]) + "".join(later))
    return "\n\n".join(pieces)


def _shape(line: Line) -> str:
    if re.fullmatch(r"\s*[-=]{3,}\s*", line.written):
        return "rule"
    if _BULLET.match(line.written) or _NUMBERED.match(line.written):
        return "list"
    return "table" if "\t" in line.written.strip() else "text"


def _escaped(line: Line) -> str:
    bullet = _BULLET.match(line.written)
    words = line.written[bullet.end() if bullet else 0 :].strip()
    escaped = re.sub(r"[\\`*_\[<&$|~]|^[#>+=]", r"\\\g<0>", words)
    return f"- {escaped}" if bullet else escaped


def _table(rows: list[list[str]]) -> str:
    width = max(map(len, rows))
    header = [""] * (width - len(rows[0])) + rows[0]  # the corner cell is often missing
    return table_text(header, rows[1:])


def link_lessons(collector: Collector) -> None:
    """Give each card the lesson that shares the most of its rarer words."""
    holding: dict[str, list[str]] = defaultdict(list)
    for lesson in collector.reading.lessons:
        for word in _words(f"{lesson['title']} {lesson['text']}"):
            holding[word].append(lesson["id"])
    for draft in collector.reading.drafts if holding else ():
        scores: Counter[str] = Counter()
        for word in _words(str(list(draft.fields.values()))):
            if 0 < len(names := holding.get(word, ())) <= _MOST_SHARING:
                scores.update(dict.fromkeys(names, _MOST_SHARING // len(names)))
        if scores:
            draft.fields["lesson"] = min(scores, key=lambda name: (-scores[name], name))
            collector.say("Each card opens the lesson whose words are nearest to its own.")


def _words(text: str) -> set[str]:
    return set(re.findall(r"[^\W\d]{4,}", text.casefold())) - {"text", "correct", "incorrect", "true", "explanation"}
