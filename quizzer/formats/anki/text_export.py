"""Anki's text exports: a table of notes or cards, after lines such as `#separator:tab`."""

import csv
import io
import re
from collections.abc import Iterator

from quizzer.formats.base import InputFile, ParsedFile, Reader, Recognition, Skipped, reporting
from quizzer.model.errors import QuizzerError

_HEADER = re.compile(
    r"^#\s*(separator|html|columns|deck|notetype|tags|if matches|(?:guid|notetype|deck|tags) column)\s*:(.*)",
    re.I | re.M,
)
_PADDING = re.compile(r"(?<=[^\t,;])[\t,;]++\Z")  # that a spreadsheet adds to every line
_HTML = re.compile(r"(?i)<(br|div|b|i|u|p|img|span|li)\b[^<>]*>|&(nbsp|amp|lt);")
_COMMENT = re.compile(r"#.*\n|\n")
_LEADING = re.compile(r"(?:#.*\n|\n)*+")
_CERTAIN_KEY = r"#(?:separator|html|columns|(?:guid|notetype|deck|tags) column):"
_TITLE = re.compile(rf'(?:[^#"`\n][^\t\n]*\t*\n|"[^#\t\n]*(?:\t"")*\t*\n|\n){{1,5}}?(?="?{_CERTAIN_KEY})', re.I)
_QUOTED_HEADER = re.compile(rf'"(?:{_CERTAIN_KEY}.*|#(?:deck|notetype|tags|if matches):[^"]*"[\t,;"]*)\n', re.I)
_SEPARATORS = {"tab": "\t", "\\t": "\t", "pipe": "|", "semicolon": ";", "colon": ":", "comma": ",", "space": " "}


def _title(text: str) -> list[str]:
    """Return the lines that someone has put above the header."""
    above = _TITLE.match(text)
    return above[0].split("\n")[:-1] if above else []


def _with_header(text: str) -> str:
    """Return the text with its header as Anki writes it today, and every line where it was.

    A title above it is emptied, and the quotes that a spreadsheet puts around it are dropped.
    """
    if re.match(r"tags:[^\t\n]*\n", text):  # from older versions of Anki
        return f"#{text}"
    above = _TITLE.match(text)
    position = above.end() if above else 0
    lines = ["\n"] * len(_title(text))
    while match := _COMMENT.match(text, position) or _QUOTED_HEADER.match(text, position):
        lines.append(match[0].replace('"', "") if match.re is _QUOTED_HEADER else match[0])
        position = match.end()
    return "".join(lines) + text[position:]


def _settings(text: str) -> dict[str, str]:
    """Return the `#key:value` lines at the top of the file."""
    leading = _LEADING.match(text)
    return {key.lower(): _PADDING.sub("", value) for key, value in _HEADER.findall(leading[0] if leading else "")}


def _recognise(input_file: InputFile) -> Recognition:
    text = _with_header(input_file.text[:20_000])
    lines = [line for line in text.split("\n") if line.strip() and not line.startswith("#")]
    is_tabbed = _most_lines_have("\t", [line.lstrip() for line in lines])  # an indent parts no fields
    if settings := _settings(text):
        if is_tabbed or set(settings) - {"tags", "deck"}:  # Markdown notes may also start with #tags: or #deck:
            return Recognition.YES
        has_separator = not lines or any(_most_lines_have(separator, lines) for separator in "|;,")
        return Recognition.MAYBE if has_separator else Recognition.NO
    starts_with_comment = text.startswith("#") and "\t" not in text.partition("\n")[0]
    has_anki_marks = starts_with_comment or re.search(r"\{\{c\d+::|\[sound:", text)
    has_header = lines and re.search(r"(?im)(^|\t)(question|front|term|cloze|text)(\t|$)", lines[0])
    return Recognition.MAYBE if is_tabbed and has_anki_marks and not has_header else Recognition.NO


def _most_lines_have(separator: str, lines: list[str]) -> bool:
    return sum(separator in line for line in lines) > 0.7 * len(lines)


def _read(input_file: InputFile) -> ParsedFile:
    from quizzer.formats.anki.text_rows import read_rows  # loading Anki's templates would slow every other import

    text = _with_header(input_file.text)
    settings = _settings(text)
    separator = _separator(input_file, settings)
    settings.setdefault("html", "true" if _HTML.search(text) else "false")
    reading = read_rows(input_file.name, _rows(input_file, text, separator), settings, separator)
    name = next((name for name, each in _SEPARATORS.items() if each == separator), separator)
    kind = "HTML" if settings["html"].strip().lower() == "true" else "plain text"
    sides = (
        "They are known by #columns." if "columns" in settings else "The first is the front, and the second the back."
    )
    for number, line in enumerate(_title(input_file.text), 1):
        if line.strip('\t,;" '):
            reading.skipped.append(Skipped(where=f"line {number}", reason="it is above the header"))
    reading.how.insert(0, f"Fields are {kind}, split at each {name}. {sides}")
    return reading


def _separator(input_file: InputFile, settings: dict[str, str]) -> str:
    """Return the separator that the user or the file names, or else the one found in the first row."""
    named = input_file.options.separator or settings.get("separator", "")
    is_padded = named[1:].strip() in ("", named[:1])
    body = _LEADING.sub("", _with_header(input_file.text[:100_000]), 1)
    found = next((each for each in "\t|;," if each in body.partition("\n")[0]), "\t")
    separator = _SEPARATORS.get(named.strip().lower(), named[:1] if is_padded else named) or found
    if separator not in body and any("column" in key for key in settings) and found in body:
        raise QuizzerError(
            f"{input_file.name}: no row has the separator '{named}'. Name the right one with --separator."
        )
    if len(separator) != 1 or separator in '"\n':
        raise QuizzerError(f"{input_file.name}: '{named}' is no separator. Name one with --separator, such as tab.")
    return separator


def _rows(input_file: InputFile, text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    """Yield each row with its line number. A line that starts with # is a comment, unless it is inside quotes."""
    name, number, start = input_file.name, 0, 0

    def lines() -> Iterator[str]:
        nonlocal number, start
        for number, line in enumerate(reporting(io.StringIO(text).readlines(), input_file.report), 1):
            if start or line[0] != "#":
                start = start or number
                yield line
        if start:
            raise QuizzerError(f"{name}:{start}: a quote is never closed. Is the file cut short?")

    try:
        for row in csv.reader(lines(), delimiter=separator):
            yield start, row
            start = 0
    except csv.Error as error:
        raise QuizzerError(f"{name}:{start}: {error}. Is a quote left open?") from error


READER = Reader(name="anki-text", title="Anki text export", recognise=_recognise, read=_read, takes_separator=True)
