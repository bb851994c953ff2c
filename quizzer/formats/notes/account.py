"""The account of a document's lines: each is part of a card, a lesson or the title, or is reported as left out."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from quizzer.formats.base import InputFile, ParsedFile
from quizzer.formats.collector import CardFields, Collector
from quizzer.formats.markup.blocks import parse_document
from quizzer.formats.markup.lines import Line, line_ranges, lines_of
from quizzer.formats.markup.markdown import title_in

_LONGEST_ID = 80


class DocumentCollector(Collector):
    """A collector that reports every line that the reader did not use, so that no reader can drop one silently."""

    def __init__(self, input_file: InputFile) -> None:
        super().__init__(input_file)
        self._document = parse_document(input_file.text)
        self._lines = [line for line in lines_of(input_file.text, with_comments=True) if _has_words(line)]
        self._unused = {line.number for line in self._lines}
        self._lesson_names: Counter[str] = Counter()
        self.reading.title = title_in(self._document.front_matter)
        self.reading.is_inferred = True

    def use(self, lines: Iterable[Line]) -> None:
        """Record that these lines are accounted for."""
        self._unused.difference_update(line.number for line in lines)

    def add_lines(
        self, lines: Sequence[Line], build: Callable[..., CardFields | list[CardFields]], *arguments: Any
    ) -> None:
        """Add the cards that these lines make, or report them as a skipped entry."""
        self.use(lines)
        self.add(f"line {lines[0].number}", build, *arguments)

    def add_lesson(self, name: str, title: str, text: str) -> None:
        """Add a lesson whose id is the words of `name`, with a number after them if they were used before."""
        words = "-".join(re.findall(r"[^\s!-/:-@\[-`{-~]+", name.casefold()))[:_LONGEST_ID] or "notes"
        self._lesson_names[words] += 1
        uses = self._lesson_names[words]
        self.reading.lessons.append({"id": f"{words}.{uses}" if uses > 1 else words, "title": title, "text": text})

    def take_title(self, line: Line) -> None:
        """Use a line as the title, unless there is one already."""
        if self.reading.title in ("", line.words):
            self.reading.title = line.words
            self.use([line])

    def report_unused_lines(self) -> None:
        """Report the lines that are part of nothing, and any code whose end had to be guessed."""
        for block in self._document.blocks:
            if block.is_unclosed:
                self.note("Code whose fence is never closed ends at the next blank line", f"line {block.line}")
        for place in line_ranges(self._lines, self._unused):
            self.note("Text that is no card is left out", place)

    def finish(self) -> ParsedFile:
        """Return what was collected. Raise QuizzerError if that is nothing at all."""
        self.report_unused_lines()
        return super().finish()


def _has_words(line: Line) -> bool:
    """Say whether a line is more than a rule or the tags that fold an answer away."""
    return bool(re.search(r"[^\W_]", re.sub(r"</?(?:details|summary|p|b|br|div)\b[^<>]*>", "", line.written)))
