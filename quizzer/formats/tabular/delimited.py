"""CSV, TSV, and text with a card on each line, as Quizlet exports it."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple

from quizzer.formats.base import InputFile, ParsedFile, Reader, Recognition
from quizzer.formats.collector import Collector
from quizzer.formats.tabular.blackboard import is_coded
from quizzer.formats.tabular.roles import is_header
from quizzer.model.errors import QuizzerError

_SAMPLE = 30_000
_NAMES = {"\t": "tab", ",": "comma", ";": "semicolon", "|": "pipe", ":": "colon", " ": "space"}
_RULED = re.compile(r"^(?=.*\|)(?=.*--)[ |:+=-]+$", re.M)


class _Split(NamedTuple):
    separator: str
    once: bool  # at the first separator only, with no quoting


# With how far each is trusted, since commas and colons also occur in the text of cards.
_SPLITS = {_Split("\t", False): 1.0, _Split(";", False): 0.93, _Split("|", False): 0.92, _Split(",", False): 0.9}
_SPLITS |= {_Split(each, True): 0.97 for each in ("\t", "---", " -- ", " :: ", " => ", " -> ", " → ", ";;", "||")}
_SPLITS |= {_Split(each, True): 0.91 for each in (" - ", " – ", " — ", " = ")}
_SPLITS |= {_Split(each, True): 0.8 for each in (";", ",", ": ", "：", "--", "—", "=", ":", " / ", "~")}


def _best(text: str) -> tuple[float, _Split]:
    sample = text if len(text) < _SAMPLE else text[:_SAMPLE].rpartition("\n")[0] or text[:_SAMPLE]
    return max(((trust * _fit(sample, split), split) for split, trust in _SPLITS.items()), key=lambda each: each[0])


def _fit(sample: str, split: _Split) -> float:
    """The share of rows that it cuts alike, and more if it finds a header."""
    if split.separator not in sample:
        return 0.0
    rows = [cells for _, cells in _rows(sample, split) if any(map(str.strip, cells))]
    if split.once and split.separator in ",;" and any(re.fullmatch('"[^"]*"', cells[0]) for cells in rows):
        return 0.0  # it has quoting
    widths = Counter(len(cells) for cells in rows if len(cells) > 1)
    if not widths:
        return 0.0
    if is_coded(rows[:50]):  # whose rows differ in length
        return 2.0
    if any(is_header(cells) and (split.once or 2 * len(cells) >= widths.most_common(1)[0][0]) for cells in rows[:5]):
        return (1.2 if split.once else 1.5) + widths.total() / len(rows) / 2
    if split.separator in (",", ";", ": ", ":"):  # prose has these too
        clauses = sum(len(cells) > 1 and len(cells[0].split()) > 6 and cells[0][-1:] not in "?.:" for cells in rows)
        spaced = (
            split.once
            and split.separator in ",;"
            and 2 * sample.count(split.separator + " ") > sample.count(split.separator) + len(rows)
        )
        if spaced or (clauses > 0.7 * len(rows) and f"{split.separator.strip()} " in sample):
            return 0.0
    return widths.most_common(1)[0][1] / len(rows)


def _rows(text: str, split: _Split) -> Iterable[tuple[int, list[str]]]:
    if split.once:
        return _lines(text, split.separator)
    if split.separator == "|" and _RULED.search(text[:_SAMPLE]):
        return _markdown_rows(text)
    if '"' not in text:
        return enumerate([line.split(split.separator) for line in text.split("\n")], 1)
    with suppress(csv.Error):
        return list(_strictly_quoted(text, split.separator))
    return _loosely_quoted(text, split.separator)


def _strictly_quoted(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    reader, line = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True), 1
    for cells in reader:
        yield line, cells
        line = reader.line_num + 1


def _lines(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    """Where blank lines part the cards, a definition may run over several lines."""
    blocks = re.split(r"(?<=\n\n)", text)
    in_blocks = len(blocks) > 2 and all(separator not in block.strip().partition("\n")[2] for block in blocks)
    is_numbered = re.findall(r"(?m)^(\d{1,4})[.)] ", text[:_SAMPLE])[:3] == ["1", "2", "3"]
    lead, number = re.compile(r"^(?:[-*•]|\d{1,4}[.)]) +(?=\S)" if is_numbered else r"^[-*•] +(?=\S)"), 1
    for piece in blocks if in_blocks else text.split("\n"):
        yield number, lead.sub("", piece).split(separator, 1)
        number += piece.count("\n") if in_blocks else 1


def _markdown_rows(text: str) -> Iterator[tuple[int, list[str]]]:
    for number, line in enumerate(text.split("\n"), 1):
        if not _RULED.fullmatch(line):
            yield number, [cell.replace(r"\|", "|") for cell in re.split(r"(?<!\\)\|", line.strip().removeprefix("|"))]


def _loosely_quoted(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    """Quotes count only around a whole cell, so that a stray one cannot swallow the rows after it."""
    sign, quoted = re.escape(separator), r'(?:\\"(?=[^\n"]*+")|[^"]|"")*+'  # some programs write \" for ""
    cells: list[str] = []
    line = start = 1
    for match in re.finditer(rf'(?: *+"({quoted})" *+|([^{sign}\n]*+))({sign}|\n|\Z)', text):
        cells.append(match[2] if match[1] is None else re.sub(r'[\\"]"', '"', match[1]))
        line += match[0].count("\n")
        if match[3] != separator:
            yield start, cells
            cells, start = [], line


def _prepared(input_file: InputFile) -> tuple[str, str]:
    """The text, and the separator if the user or Excel's sep= line names it."""
    text, named = input_file.text, input_file.options.separator
    if declared := re.match(r'(?i)"?sep=(.)"?[;,\t]*(?=\n)', text):
        text, named = text[declared.end() :], named or declared[1]
    if (
        "\n" not in text.strip()
        and text.count(";") > 1
        and all("," in c or "\t" in c for c in text.strip("; \n").split(";"))
    ):
        text = text.replace(";", "\n")  # Quizlet can put a semicolon between cards
    return text, {name: sign for sign, name in _NAMES.items()}.get(named.lower(), named.replace("\\t", "\t"))


def _recognise(input_file: InputFile) -> Recognition:
    if input_file.options.separator:
        return Recognition.YES
    fit = _best(_prepared(input_file)[0])[0]
    if fit > 1.65:
        return Recognition.YES
    return Recognition.MAYBE if fit >= 0.55 else Recognition.NO


def _read(input_file: InputFile) -> ParsedFile:
    from quizzer.formats.tabular.tables import add_table

    collector = Collector(input_file)
    text, named = _prepared(input_file)
    if named:
        splits = [_Split(named, False)] * (len(named) == 1 and named not in '"\n\r') + [_Split(named, True)]
        once = len(input_file.options.columns) <= 2
        split = max(splits, key=lambda each: _fit(text[:_SAMPLE], each) * (0.9 * once if each.once else 1))
    else:
        fit, split = _best(text)
        if not fit:
            raise QuizzerError(f"{input_file.name} has no separator that quizzer knows. Name it with --separator.")
    name = _NAMES.get(split.separator, f"'{split.separator}'")
    collector.say(f"Rows are split at {'the first' if split.once else 'each'} {name} (--separator changes that).")
    rows = [(f"line {line}", [cell.strip() for cell in cells]) for line, cells in _rows(text, split)]
    if split.separator in (",", ";") and text.count('"') % 2 and (last := text.rindex('"')):
        line = text.count("\n", 0, last) + 1
        if text[max(last - 9, 0) : last].rstrip(" ").endswith((split.separator, "\n")) and not split.once:
            raise QuizzerError(f"{input_file.name}:{line}: a quote is never closed. Is the file cut short?")
    if split.separator == "\t":
        rows = _continued(rows, collector)
    elif split.once and split.separator[0] == split.separator[-1] == " ":
        rows = [(where, _split_alike(cells, split.separator.strip())) for where, cells in rows]
    add_table(rows, collector, as_terms=split.separator not in "\t,;|")
    return collector.finish()


def _split_alike(cells: list[str], sign: str) -> list[str]:
    """A word processor lengthens some dashes and not others, and a web page has no-break spaces."""
    pattern = "[-–—]" if sign in ("-", "–", "—") else re.escape(sign)
    return cells if cells[1:] else [cell.strip() for cell in re.split(rf"\s{pattern}\s", cells[0], maxsplit=1)]


def _continued(rows: list[tuple[str, list[str]]], collector: Collector) -> list[tuple[str, list[str]]]:
    """Quizlet has no quoting, so the later lines of a definition are rows of one cell."""
    if is_header(rows[0][1]) or max(len(cells) for _, cells in rows) != 2:
        return rows
    kept: list[tuple[str, list[str]]] = []
    tails: dict[int, list[str]] = {}
    for row in rows:
        if len(row[1]) == 1 and row[1][0] and kept and len(kept[-1][1]) == 2 and not is_header(kept[-1][1]):
            collector.note("A line with no tab continues the answer above it", row[0])
            tails.setdefault(len(kept) - 1, [kept[-1][1][1]]).append(row[1][0])
        else:
            kept.append(row)
    for at, lines in tails.items():
        kept[at][1][1] = "\n".join(lines).strip()
    return kept


READER = Reader(name="table", title="table", recognise=_recognise, read=_read, takes_separator=True)
