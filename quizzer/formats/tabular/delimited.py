"""CSV, TSV, and text with a card on each line, as Quizlet exports it."""

import re
from collections import Counter

from quizzer.formats.base import InputFile, ParsedFile, Reader, Recognition
from quizzer.formats.collector import Collector
from quizzer.formats.markup.lines import lines_of
from quizzer.formats.markup.markdown import MATHS, is_markdown
from quizzer.formats.tabular.blackboard import is_coded
from quizzer.formats.tabular.markdown_tables import markdown_tables, read_markdown_tables, recognise_tables
from quizzer.formats.tabular.roles import is_header
from quizzer.formats.tabular.rows import SAMPLE_LENGTH, Splitting, TableRow
from quizzer.formats.tabular.tables import add_table, refuse_answer_key
from quizzer.model.errors import QuizzerError

_NAMES = {"\t": "tab", ",": "comma", ";": "semicolon", "|": "pipe", ":": "colon", " ": "space"}
_BY_NAME = {name: separator for separator, name in _NAMES.items()}
_IN_PROSE = (",", ";", ": ", ":", "-", "*")

# A splitting's fit is multiplied by its weight, which is lower for signs that also occur in the text of cards.
_WEIGHTS = {
    Splitting("\t"): 1.0,
    Splitting(";"): 0.93,
    Splitting("|"): 0.92,
    Splitting(","): 0.9,
    **{Splitting(sign, once=True): 0.97 for sign in ("\t", "---", " -- ", " :: ", ";;", "||")},
    **{Splitting(sign, once=True): 0.97 for sign in (" => ", " -> ", " --> ", " → ")},
    **{Splitting(sign, once=True): 0.91 for sign in (" - ", " – ", " — ", " = ")},
    **{Splitting(sign, once=True): 0.8 for sign in (";", ",", ": ", "：", "--", "—", "=", ":", " / ", "~")},
    **{Splitting(sign, once=True): 0.6 for sign in "-*"},
}
_PERFECT_FIT = 2.0
_CERTAIN_FIT = 1.65  # which takes a header or codes
_POSSIBLE_FIT = 0.55
_UNUSUAL_WEIGHT = 0.95
_FEWEST_ROWS_IN_MARKDOWN = 3
_FEWEST_EVEN_ROWS = 5
_MOSTLY = 0.7
_NEARLY_ALL = 0.8
_LINK_OR_MATHS = re.compile(rf"\[\[[^\[\]]*\]\]|https?://\S+|{MATHS}")
_SIGNS = re.compile(r"""(?<=\S) ?([^\w\s"'`()\[\]{}]{1,12}) ?(?=\S)""")


def _recognise(input_file: InputFile) -> Recognition:
    if input_file.options.separator:
        return Recognition.YES
    text, _ = _text_and_separator(input_file)
    if markdown_tables(text):
        return recognise_tables(text)
    fits = _weighted_fits(text)
    best = max(fits, key=lambda splitting: fits[splitting])
    if fits[best] > _CERTAIN_FIT:
        return Recognition.YES
    return Recognition.MAYBE if fits[best] >= _POSSIBLE_FIT and not _is_notes(input_file, best) else Recognition.NO


def _is_notes(input_file: InputFile, splitting: Splitting) -> bool:
    """Say whether a file is Markdown in which the separator is punctuation, and does not part nearly every line."""
    sample = input_file.text[:SAMPLE_LENGTH]
    has_headings = bool(re.search(r"(?m)^#{1,6} ", sample))
    is_document = input_file.options.markup == "markdown" and (
        has_headings or splitting.once or splitting.separator == "|"
    )
    if not (is_markdown(input_file) or is_document):
        return False
    if has_headings and splitting.separator in ",;:":
        return True
    lines = [line for line in lines_of(sample) if not line.level]
    in_bold = sum(bool(re.match(r"(?:[-*] +)?\*\*", line.words)) for line in lines)
    if 2 * in_bold > len(lines) or any(line.block.depth > 1 for line in lines):
        return True  # a glossary or an outline, which has a reader of its own
    rows = sum(splitting.separator in _LINK_OR_MATHS.sub("x", line.words)[:-1] for line in lines if not line.is_code)
    return rows < max(_FEWEST_ROWS_IN_MARKDOWN, _NEARLY_ALL * len(lines))


def _read(input_file: InputFile) -> ParsedFile:
    text, named = _text_and_separator(input_file)
    if named in ("", "|") and markdown_tables(text):
        return read_markdown_tables(input_file)
    collector = Collector(input_file)
    collector.reading.is_inferred = not named
    splitting = _named_splitting(text, named, input_file) if named else _best_splitting(text, input_file)
    separator = splitting.separator
    name = _NAMES.get(separator, f"'{separator}'")
    collector.say(f"Rows are split at {'the first' if splitting.once else 'each'} {name} (--separator changes that).")
    if separator in (",", ";") and not splitting.once:
        _refuse_open_quote(text, separator, input_file.name)
    rows = splitting.rows(text)
    for row in rows:
        row.cells = [cell.strip() for cell in row.cells]
    if separator == "\t":
        rows = _join_continued_lines(rows, collector)
    elif splitting.once and separator.startswith(" ") and separator.endswith(" "):
        _split_at_lookalikes(rows, separator.strip())
    add_table(rows, collector, as_terms=separator not in "\t,;|")
    if not named:
        refuse_answer_key(collector)
    return collector.finish()


def _text_and_separator(input_file: InputFile) -> tuple[str, str]:
    """Return the table's text, and its separator if the user or Excel's sep= line names one."""
    text, named = input_file.text.replace("\xa0", " "), input_file.options.separator
    if declared := re.match(r'(?i)"?sep=(.)"?[;,\t]*(?=\n)', text):
        text = text[declared.end() :]
        named = named or declared[1]
    is_one_line = "\n" not in text.strip() and text.count(";") > 1
    if is_one_line and all("," in card or "\t" in card for card in text.strip("; \n").split(";")):
        text = text.replace(";", "\n")  # Quizlet can put a semicolon between cards
    return text, _BY_NAME.get(named.lower(), named.replace("\\t", "\t"))


def _named_splitting(text: str, separator: str, input_file: InputFile) -> Splitting:
    """Choose between splitting at each separator and only at the first."""
    at_each, at_first = Splitting(separator), Splitting(separator, once=True)
    if len(separator) > 1 or separator in '"\n\r':
        return at_first
    sample = text[:SAMPLE_LENGTH]
    may_be_two_columns = len(input_file.options.columns) <= 2
    return at_first if may_be_two_columns and 0.9 * _fit(sample, at_first) > _fit(sample, at_each) else at_each


def _best_splitting(text: str, input_file: InputFile) -> Splitting:
    fits = _weighted_fits(text)
    best = max(fits, key=lambda splitting: fits[splitting])
    if not fits[best]:
        raise QuizzerError(f"{input_file.name} has no separator that quizzer knows. Name it with --separator.")
    return best


def _weighted_fits(text: str) -> dict[Splitting, float]:
    sample = text[:SAMPLE_LENGTH]
    if len(text) >= SAMPLE_LENGTH:
        sample = sample.rpartition("\n")[0] or sample
    fits = {splitting: weight * _fit(sample, splitting) for splitting, weight in _WEIGHTS.items()}
    unusual = _unusual_splitting(sample)
    if unusual and max(fits.values()) < _WEIGHTS[Splitting(",")]:
        fits[unusual] = _UNUSUAL_WEIGHT * _fit(sample, unusual)
    return {splitting: fit if fit and _lasts(splitting, sample, text) else 0.0 for splitting, fit in fits.items()}


def _unusual_splitting(sample: str) -> Splitting | None:
    """Return the longest run of signs that is inside every line once. Quizlet lets its user choose any separator."""
    lines = [line.strip() for line in sample.split("\n") if line.strip()]
    runs = _SIGNS.findall(lines[0][:1000]) if len(lines) > 2 else []
    pieces = {run[start:end] for run in runs for end in range(len(run) + 1) for start in range(end)}
    for piece in sorted(pieces, key=lambda piece: (-len(piece), piece)):
        is_punctuation = not piece.strip(".,;:!?’-") or piece in ("/", "//", ":/", "://", "*", "**")
        if not is_punctuation and all(line[1:-1].count(piece) == 1 for line in lines):
            return Splitting(piece, once=True)
    return None


def _lasts(splitting: Splitting, sample: str, text: str) -> bool:
    """Say whether a separator that fits the sample is at least half as common in the whole text."""
    per_line = sample.count(splitting.separator) / (sample.count("\n") + 1)
    return len(text) < SAMPLE_LENGTH or 2 * text.count(splitting.separator) >= min(per_line, 1) * text.count("\n")


def _fit(sample: str, splitting: Splitting) -> float:
    """Return the share of rows that get the same number of cells, or between 1 and 2 if there is a header."""
    if splitting.separator not in sample:
        return 0.0
    rows = [row.cells for row in splitting.rows(sample) if any(map(str.strip, row.cells))]
    widths = Counter(len(cells) for cells in rows if len(cells) > 1)
    if 2 * sum(any(map(str.strip, cells[1:])) for cells in rows) < widths.total():
        return 0.0  # it only ends lines
    if not widths or (splitting.once and not _are_fronts_and_backs(rows, splitting.separator)):
        return 0.0
    if is_coded(rows[:50]):  # such rows differ in length
        return _PERFECT_FIT
    usual_width, rows_of_usual_width = widths.most_common(1)[0]
    for position, cells in enumerate(rows[:5]):
        if (
            is_header(cells)
            and (splitting.once or 2 * len(cells) >= usual_width)
            and _are_mostly_split(rows[position:])
        ):
            return (1.2 if splitting.once else 1.5) + widths.total() / len(rows) / 2
    if splitting.separator in _IN_PROSE and _is_prose(sample, rows, splitting):
        return 0.0
    return rows_of_usual_width / len(rows)


def _are_fronts_and_backs(rows: list[list[str]], separator: str) -> bool:
    """Say whether rows that were split at their first separator can be cards."""
    split = [cells for cells in rows if len(cells) > 1]
    fronts = [cells[0].strip() for cells in split]
    if separator in _IN_PROSE and len(set(fronts)) < len(fronts) / 2 - 2:
        return False  # labels and speakers repeat
    if separator in ",;" and any(re.fullmatch('"[^"]*"', cells[0]) for cells in rows):
        return False  # its quotes would be ignored
    sign = separator.strip(" ")
    split_cleanly = {cells[0].strip() for cells in split if sign not in cells[1].strip()}
    if sign == "=" and len(split_cleanly) < _MOSTLY * len(rows):
        return False  # worked sums have chains of equals signs, the same letter again, and words between the steps
    if sign == "\t" and 2 * sum(sign in cells[1].strip() for cells in split) > len(split):
        return False  # it has more columns
    return 4 * sum(map(_is_list_item, rows)) <= len(rows)


def _is_list_item(cells: list[str]) -> bool:
    """Say whether a row was split at its bullet, or after the number of its question."""
    return not cells[0].strip() or (cells[0].strip().isdigit() and "?" in cells[-1])


def _are_mostly_split(rows: list[list[str]]) -> bool:
    return sum(len(cells) > 1 for cells in rows) >= _POSSIBLE_FIT * len(rows)


def _is_prose(sample: str, rows: list[list[str]], splitting: Splitting) -> bool:
    """Say whether the separator is only punctuation: it mostly has a space after it, or a long clause before it."""
    sign = splitting.separator
    is_spaced = sign in ",;" and 2 * sample.count(sign + " ") > sample.count(sign) + len(rows)
    are_sentences = all(cells[-1].rstrip().endswith(".") and not cells[0].endswith("?") for cells in rows)
    if is_spaced and (splitting.once or (are_sentences and len({len(cells) for cells in rows}) > 1)):
        return True
    if len(rows) >= _FEWEST_EVEN_ROWS and len({len(cells) for cells in rows}) == 1 and len(rows[0]) > 3:
        return False  # sentences do not all have the same number of commas
    first_cells = [cells[0] for cells in rows if len(cells) > 1]
    clauses = sum(len(cell.split()) > 6 and not cell.endswith(("?", ".", ":")) for cell in first_cells)
    return clauses > 0.7 * len(rows) and (sign in "-*" or f"{sign.strip()} " in sample)


def _refuse_open_quote(text: str, separator: str, file: str) -> None:
    if text.count('"') % 2 == 0:
        return
    last = text.rindex('"')
    if text[max(last - 9, 0) : last].rstrip(" ").endswith((separator, "\n")):
        line = text.count("\n", 0, last) + 1
        raise QuizzerError(f"{file}:{line}: a quote is never closed. Is the file cut short?")


def _split_at_lookalikes(rows: list[TableRow], sign: str) -> None:
    """Split the rows that a longer dash or a no-break space left whole, as word processors and web pages do."""
    pattern = "[-–—]" if sign in ("-", "–", "—") else re.escape(sign)
    for row in rows:
        if len(row.cells) == 1:
            row.cells = [cell.strip() for cell in re.split(rf"\s{pattern}\s", row.cells[0], maxsplit=1)]


def _join_continued_lines(rows: list[TableRow], collector: Collector) -> list[TableRow]:
    """Join each row of one cell to the answer above it. Quizlet has no quoting for an answer of several lines."""
    if not rows or is_header(rows[0].cells) or max(len(row.cells) for row in rows) != 2:
        return rows
    kept: list[TableRow] = []
    later_lines: dict[int, list[str]] = {}  # by position in `kept`
    for row in rows:
        is_lone_cell = len(row.cells) == 1 and row.cells[0]
        if is_lone_cell and kept and len(kept[-1].cells) == 2 and not is_header(kept[-1].cells):
            collector.note("A line with no tab continues the answer above it", row.where)
            later_lines.setdefault(len(kept) - 1, []).append(row.cells[0])
        else:
            kept.append(row)
    for position, lines in later_lines.items():
        front, back = kept[position].cells
        kept[position].cells = [front, "\n".join([back, *lines]).strip()]
    return kept


READER = Reader(name="table", title="table", recognise=_recognise, read=_read, takes_separator=True)
