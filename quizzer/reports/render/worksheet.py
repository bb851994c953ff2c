"""Questions on paper: a worksheet or an exam and its answer key, as text or as a web page that needs no other file."""

import textwrap
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from string import ascii_uppercase

from quizzer.model.plots import Plot
from quizzer.model.questions import Mode, Question, Table, part_label
from quizzer.text.amounts import counted
from quizzer.text.markup import plain
from quizzer.text.plot_text import plot_lines
from quizzer.text.tables import table_lines

_WIDTH = 78
_NUMBER_WIDTH = 5
_BLANK = "_" * 24
_SHORT_BLANK = "_" * 5
_CHARACTERS_A_LINE = 50  # of handwriting
_MOST_LINES = 10
_SHORT_OPTION = 28  # characters; options no longer than this stand side by side


def _no_image(name: str) -> str | None:
    return None


@dataclass(frozen=True, kw_only=True)
class PrintedQuestion:
    """A question to print. `image_source` gives the data URL of an image in its text, if it can be shown."""

    question: Question
    marks: int | None = None
    image_source: Callable[[str], str | None] = _no_image


@dataclass(frozen=True, kw_only=True)
class WorksheetEntry:
    """One numbered question, or its answer. Its texts are card text."""

    lead: str
    table: Table | None = None
    plot: Plot | None = None
    parts: Sequence[tuple[str, "WorksheetEntry"]] = ()  # each with its label
    to_match: Sequence[str] = ()  # each with a blank for its partner's letter
    options: Sequence[tuple[str, str]] = ()  # the letter and the text of each
    answer: str = ""  # on a key
    lines: Sequence[str] = ()
    ruled_lines: int = 0  # to write an answer on
    marks: str = ""
    image_source: Callable[[str], str | None] = _no_image

    @property
    def has_short_options(self) -> bool:
        """Whether the options are short enough to be printed side by side."""
        return all(len(plain(text)) <= _SHORT_OPTION for _, text in self.options)


@dataclass(frozen=True, kw_only=True)
class Worksheet:
    """A page of questions, or of their answers."""

    title: str
    note: str
    entries: Sequence[WorksheetEntry]
    is_key: bool = False


def worksheet_and_key(
    title: str, note: str, questions: Iterable[PrintedQuestion], key_note: str = ""
) -> tuple[Worksheet, Worksheet]:
    """Return the page of questions and the page of their answers. `key_note` is only for the second."""
    problems, answers = [], []
    for printed in questions:
        marks = "" if printed.marks is None else counted(printed.marks, "mark")
        problems.append(
            replace(_problem(printed.question, printed.marks or 1), marks=marks, image_source=printed.image_source)
        )
        answers.append(replace(_answer(printed.question), marks=marks, image_source=printed.image_source))
    worksheet = Worksheet(title=title, note=note, entries=problems)
    key = Worksheet(title=f"{title}: answer key", note=f"{note} {key_note}".strip(), entries=answers, is_key=True)
    return worksheet, key


def as_text(*papers: Worksheet) -> Iterator[str]:
    """Yield the papers as lines of plain text, with a rule between them."""
    for position, paper in enumerate(papers):
        if position:
            yield from ("", "-" * _WIDTH, "")
        yield from (paper.title, paper.note if paper.is_key else f"{paper.note}   Name: {_BLANK}")
        for number, entry in enumerate(paper.entries, 1):
            yield ""
            yield from _labelled(f"{number}. ".ljust(_NUMBER_WIDTH), _entry_lines(entry, marked=paper.is_key))


def as_page(*papers: Worksheet) -> Iterator[str]:
    """Yield the papers as one web page, on which each starts a new sheet when printed."""
    from quizzer.reports.render.card_html import card_html
    from quizzer.reports.render.html import render_template  # Jinja2 is slow to import
    from quizzer.text.plot_svg import plot_svg

    yield render_template("worksheet.html", papers=papers, card_html=card_html, plot_svg=plot_svg).rstrip()


def _problem(question: Question, marks: int = 1) -> WorksheetEntry:
    entry = WorksheetEntry(
        lead=question.prompt,
        table=question.table,
        plot=question.plot,
        parts=[(part_label(position), _problem(part)) for position, part in enumerate(question.parts)],
        options=[(_letter(position), option.text) for position, option in enumerate(question.options)],
    )
    if question.parts:
        return entry
    if question.to_match:
        to_match = [f"{_SHORT_BLANK}  {text}" for text in question.to_match]
        return replace(entry, to_match=to_match, lines=["Write the letter of its partner in each blank."])
    if question.mode is Mode.ORDER:
        blanks = "  ".join(_SHORT_BLANK for _ in question.options)
        return replace(entry, lines=[f"Write the letters in order, from first to last.  {blanks}"])
    if question.mode is Mode.PICK_MANY:
        return replace(entry, lines=["Circle every letter that applies."])
    asked = f"{question.prompt.rstrip()}\n{question.instruction}"
    if question.mode is Mode.PICK_ONE:
        return replace(entry, lead=asked)
    if question.mode is Mode.TYPE:
        instruction = question.instruction.replace("Type", "Write", 1)
        return replace(entry, lines=[f"{instruction or 'Answer:'}  {_BLANK}"])
    ruled_lines = min(len(plain(question.answer)) // _CHARACTERS_A_LINE + marks, _MOST_LINES)
    return replace(entry, lead=asked, ruled_lines=ruled_lines)


def _answer(question: Question) -> WorksheetEntry:
    lines = [f"• {point}" for point in question.points]
    lines += (line for line in (question.solution, question.explanation) if line)
    for position, option in enumerate(question.options):
        label = _letter(position) if option.correct else f"Not {_letter(position)}"
        reasons = [f"{option.mistake}." if option.mistake and not option.correct else "", option.explanation]
        if any(reasons) and option.explanation not in lines:
            lines.append(" ".join(filter(None, [f"{label}.", *reasons])))
    return WorksheetEntry(
        lead=question.answered_prompt or question.prompt,
        table=question.solution_table or question.table,
        plot=question.plot,
        parts=[(part_label(position), _answer(part)) for position, part in enumerate(question.parts)],
        answer="" if question.parts else _right_answer(question),
        lines=lines,
    )


def _right_answer(question: Question) -> str:
    """Return the answer as a marker wants it: by letter, where the question has letters."""
    lettered = [f"{_letter(position)}. {option.text}" for position, option in enumerate(question.options)]
    if question.to_match:
        pairs = zip(question.to_match, question.order, strict=True)
        return "\n".join(f"{text} → {lettered[position]}" for text, position in pairs)
    if question.mode is Mode.ORDER:
        return "\n".join(lettered[position] for position in question.order)
    right = [text for text, option in zip(lettered, question.options, strict=True) if option.correct]
    return "\n".join(right) or question.answer


def _letter(position: int) -> str:
    """Return an option's label: A to Z, then AA, AB and so on."""
    rounds, last = divmod(position, len(ascii_uppercase))
    return (_letter(rounds - 1) if rounds else "") + ascii_uppercase[last]


def _entry_lines(entry: WorksheetEntry, *, marked: bool) -> Iterator[str]:
    yield from _wrapped(entry.lead)
    if entry.table:
        yield from ("", *table_lines(entry.table, marked=marked), "")
    if entry.plot:
        yield from ("", *plot_lines(entry.plot), "")
    for label, part in entry.parts:
        yield from _labelled(f"{label} ", _entry_lines(part, marked=marked))
    options = (f"{letter}. {text}" for letter, text in entry.options)
    answer = [f"Answer: {entry.answer}"] if entry.answer else []
    for text in (*entry.to_match, *options, *answer, *entry.lines):
        yield from _wrapped(text)
    for _ in range(entry.ruled_lines):
        yield from ("", "_" * (_WIDTH - _NUMBER_WIDTH))
    if entry.marks:
        yield f"[{entry.marks}]"


def _labelled(label: str, lines: Iterable[str]) -> Iterator[str]:
    """Yield lines with a label before the first, and the others lined up with it."""
    first, *rest = lines
    yield label + first
    yield from (" " * len(label) + line if line else "" for line in rest)


def _wrapped(card_text: str) -> Iterator[str]:
    for line in plain(card_text).split("\n"):
        yield from textwrap.wrap(line, _WIDTH - _NUMBER_WIDTH, break_long_words=False, break_on_hyphens=False) or [""]
