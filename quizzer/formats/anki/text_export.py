"""Anki's text exports: a table of notes or cards, after lines such as `#separator:tab`."""

import csv
import io
import re
from collections.abc import Iterator

from quizzer.formats.base import Format, InputFile, ParsedFile
from quizzer.model.errors import QuizzerError

_HEADER = re.compile(
    r"^#\s*(separator|html|columns|deck|notetype|tags|if matches|(?:guid|notetype|deck|tags) column)\s*:(.*)",
    re.I | re.M,
)
_PADDING = re.compile(r"(?<=[^\t,;])[\t,;]++\Z")  # that a spreadsheet adds to every line
_LEADING = re.compile(r"(?:#.*\n|\n)*+")
_SEPARATORS = {"tab": "\t", "\\t": "\t", "pipe": "|", "semicolon": ";", "colon": ":", "comma": ",", "space": " "}


def _unfenced(text: str) -> str:
    """As copied from a chat or a page. The lines keep their numbers."""
    if opening := re.match(r"(\n*)```\w*(?=\n#)", text):
        return opening[1] + text[opening.end() :].rstrip("\n").removesuffix("```")
    return text


def _settings(text: str) -> dict[str, str]:
    leading = _LEADING.match(text)
    return {key.lower(): _PADDING.sub("", value) for key, value in _HEADER.findall(leading[0] if leading else "")}


def _recognise(input_file: InputFile) -> float:
    text = _unfenced(input_file.text[:20_000])
    lines = [line for line in text.split("\n") if line.strip() and not line.startswith("#")]
    is_tabbed = sum("\t" in line for line in lines) > len(lines) * 0.7
    if settings := _settings(text):
        return 1.0 if is_tabbed or set(settings) - {"tags", "deck"} else 0.3
    has_marks = re.search(r"\{\{c\d+::|\[sound:", text) or (text.startswith("#") and "\t" not in text.split("\n")[0])
    is_headed = lines and re.search(r"(?im)(^|\t)(question|front|term|cloze|text)(\t|$)", lines[0])
    return 0.8 if is_tabbed and has_marks and not is_headed else 0.0


def _read(input_file: InputFile) -> ParsedFile:
    from quizzer.formats.anki.text_rows import read_rows

    settings = _settings(text := _unfenced(input_file.text))
    named = input_file.options.separator or settings.get("separator", "")
    separator = _SEPARATORS.get(named.strip().lower(), named[:1] if named[1:].strip() in ("", named[:1]) else named)
    body = _LEADING.sub("", text[:100_000], 1)
    likeliest = next((each for each in "\t|;," if each in body.partition("\n")[0]), "\t")
    separator = separator or likeliest
    if separator not in body and any(key.endswith("column") for key in settings) and likeliest in body:
        raise QuizzerError(
            f"{input_file.name}: no row has the separator '{named}'. Name the right one with --separator."
        )
    if len(separator) != 1 or separator in '"\n':
        raise QuizzerError(f"{input_file.name}: '{named}' is no separator. Name one with --separator, such as tab.")
    if "html" not in settings:
        settings["html"] = str(bool(re.search(r"(?i)<(br|div|b|i|u|p|img|span|li)\b[^<>]*>|&(nbsp|amp|lt);", text)))
    reading = read_rows(input_file.name, _rows(input_file.name, text, separator), settings, separator)
    name = next((name for name, each in _SEPARATORS.items() if each == separator), separator)
    kind = "HTML" if settings["html"].strip().lower() == "true" else "plain text"
    reading.how.insert(0, f"Fields are {kind}, split at each {name}. The first is the front, and the second the back.")
    return reading


def _rows(name: str, text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    """Each with its line. A line that starts with # is a comment, unless it is inside quotes."""
    number, start = 0, 0

    def lines() -> Iterator[str]:
        nonlocal number, start
        for number, line in enumerate(io.StringIO(text), 1):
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


FORMAT = Format("anki-text", "Anki text export", _recognise, _read)
