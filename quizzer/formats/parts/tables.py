"""Cards from rows of cells, whether of a text file or of a sheet."""

import json
import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from itertools import islice

from quizzer.formats.parts.collecting import Choice, Collector
from quizzer.formats.parts.keys import by_text
from quizzer.formats.parts.records import YES, Layout, Record, add_records, put
from quizzer.formats.parts.roles import EXTRA, Role, is_header, roles_of
from quizzer.model.errors import QuizzerError

Row = tuple[str, list[str]]  # where it is, and its cells

MAX_COLUMNS = 200

_SAMPLE = 200
_ABOVE_HEADER = 10
_FRONTS, _BACKS = {"question", "term", "cloze"}, {"answer", "definition", "correct", "flag"}
_CHOOSING = {"option", "options", "wrong", "why", "flag", "correct"}
_LABELS = re.compile(r"(?i)(?:option ?)?[a-h0-9](?:[,;| ]+[a-h0-9])*[.)]?")


class NoCardsError(QuizzerError):
    """A table whose columns cannot be told apart."""


def add_table(rows: Sequence[Row], collector: Collector, *, as_terms: bool = False, needs_header: bool = False) -> None:
    rows = [(where, cells) for where, row in rows if any(cells := list(map(str.strip, row)))]
    if max((len(cells) for _, cells in rows), default=0) > MAX_COLUMNS:
        raise NoCardsError(f"{collector.name} is over the limit of {MAX_COLUMNS} columns.")
    header, rows = _split(rows, collector)
    if not rows or (needs_header and not header):
        raise NoCardsError(f"{collector.name} has no rows of cards" + " under a header." * needs_header)
    sample = [cells for _, cells in rows[:_SAMPLE]]
    width = max(len(header), Counter(map(len, sample)).most_common(1)[0][0], len(collector.options.columns))
    width = width if header else max(width, *map(len, sample)) if width > 2 else width
    sample = [cells + [""] * (width - len(cells)) for cells in sample]
    names = [*header, *[""] * (width - len(header))]
    roles = roles_of(names, collector.options.columns)
    if not any(role.label == "given" for role in roles):
        roles = _completed(roles, sample, collector, as_terms=as_terms, has_header=bool(header))
    if not _FRONTS & {role.name for role in roles}:
        raise NoCardsError(f"{collector.name}: no column holds the question. Name one with --columns.")
    shown = [(f"'{name}'" if name else f"column {at}") for at, name in enumerate(names, 1)]
    Layout(shown, roles).describe(collector, "Columns")
    columns = [(at, name, role) for at, (name, role) in enumerate(zip(names, roles, strict=True)) if role.name != "-"]
    is_choosing = any(role.name in _CHOOSING for role in roles)
    records = [_record(row, width, columns, is_choosing) for row in rows if row[1] != header]
    add_records(records, collector, first_label=next((role.label for role in roles if role.name == "option"), ""))


def _split(rows: list[Row], collector: Collector) -> tuple[list[str], list[Row]]:
    """The header, if there is one, and the rows under it. Titles may stand above."""
    filled = [sum(map(bool, cells)) for _, cells in rows[:_SAMPLE]]
    start = next((at for at, count in enumerate(filled[:_ABOVE_HEADER]) if count > 1), 0)
    said, usual = collector.options.header, Counter(filled).most_common(1)[0][0] if rows else 0
    candidates = (
        at for at, count in enumerate(filled[:_ABOVE_HEADER]) if at == start or max(filled[:at] or [0]) < count
    )
    found = next((at for at in candidates if is_header(rows[at][1]) and 2 * filled[at] >= usual), None)
    if said is False or (found is None and not said) or not rows:
        collector.say("The first row is read as a card (--header changes that)." if said is None else "")
        return [], rows
    at = start if found is None else found
    for where, _ in rows[:at]:
        collector.note("Text above the header is left out", where)
    return rows[at][1], rows[at + 1 :]


def _completed(
    roles: list[Role], sample: list[list[str]], collector: Collector, *, as_terms: bool, has_header: bool
) -> list[Role]:
    """Gives roles, by what they hold, to the columns that their names do not explain."""
    columns = [[cells[at] for cells in sample] for at in range(len(roles))]
    spare = [at for at, role in enumerate(roles) if role == EXTRA and any(columns[at])]
    if len(spare) > 2 - has_header and all(cell.rstrip(".").isdigit() for cell in columns[spare[0]]) and not spare[0]:
        roles[spare.pop(0)] = Role("-")
    named = {role.name for role in roles}
    if not named & _FRONTS and spare:
        is_term = "definition" in named or (
            as_terms and sum(c.endswith("?") for c in columns[spare[0]]) * 2 < len(sample)
        )
        roles[spare.pop(0)] = Role("term" if is_term else "question")
    if not named & {"option", "options", "wrong"}:
        known = [at for at, role in enumerate(roles) if role.name in ("answer", "correct")]
        key, options = _key_column(known or [*spare[::-1][:2], *spare[:1]], spare, columns)
        for number, at in enumerate(options):
            roles[at], roles[key] = Role("option", f"#{number}"), Role("answer")
        spare = [at for at in spare if roles[at] == EXTRA]
    named = {role.name for role in roles}
    if not named & (_BACKS | {"cloze"}):
        _find_back(roles, spare, sample, collector, has_header)
    for at in (at for at, role in enumerate(roles) if role == EXTRA):
        values = set(filter(None, columns[at]))
        if not values or (has_header and ("option" in named or all(re.fullmatch(r"[\d.,:/ -]+", v) for v in values))):
            roles[at] = Role("-")
        elif not has_header and 2 * len(values) <= sum(map(bool, columns[at])) and max(map(len, values)) < 40:
            roles[at] = Role("tags")
    return roles


def _find_back(
    roles: list[Role], spare: list[int], sample: list[list[str]], collector: Collector, headed: bool
) -> None:
    named = {role.name for role in roles}
    if named & {"option", "options"}:
        if not any("*" in cell[:1] for cells in sample for cell in cells):
            raise NoCardsError(
                f"{collector.name} has options, but no column says which is right. Name it with --columns, such as "
                "question,option,option,answer or, if the first is always right, question,answer,wrong,wrong."
            )
    elif len(spare) > 2 and not headed:
        raise NoCardsError(
            f"{collector.name} has {len(roles)} columns and no header. Say what each holds with --columns, such as "
            "question,answer,wrong,wrong or term,definition,explanation,tags."
        )
    elif others := spare or [at for at, role in enumerate(roles) if role.name == "explanation"]:
        roles[others[0]] = Role("answer" if "question" in named else "definition")


def _key_column(candidates: list[int], spare: list[int], columns: list[list[str]]) -> tuple[int, list[int]]:
    """A column of letters, numbers or repeats of the cells beside it, and those cells."""
    for key in candidates:
        before, after = [at for at in spare if at < key], [at for at in spare if at > key]
        options = before if len(before) > 1 else after
        rows = list(zip(columns[key], *(columns[at] for at in options), strict=True))
        fitting = sum(bool(_LABELS.fullmatch(cell) or (cell and by_text(others, cell))) for cell, *others in rows)
        is_numeric = all(cell.isdigit() for cell in columns[key])  # a level or a score, unless there is more to go by
        if len(options) > 1 + is_numeric and fitting >= 0.7 * len(rows):
            return key, options
    return 0, []


def _record(row: Row, width: int, columns: Sequence[tuple[int, str, Role]], is_choosing: bool) -> Record:
    where, cells = row
    texts: dict[str, str] = {}
    record = Record(where, texts)
    if len(cells) != width:
        if any(cells[width:]):
            record.fault = "it has more cells than there are columns; a separator may need quotes around it"
        cells = cells + [""] * (width - len(cells))
    for at, name, role in columns:
        if cell := cells[at]:
            if cell[0] == "'" and re.match(r"'+[=+\-@]", cell) and cell[-1] != "'":  # kept from running as a formula
                cell = cells[at] = cell[1:]
            put(texts, role.name, name, cell)
    if is_choosing:
        _add_options(record, [(role, cells[at]) for at, _, role in columns])
    return record


def _add_options(record: Record, cells: Sequence[tuple[Role, str]]) -> None:
    def of(name: str) -> list[str]:
        return [cell for role, cell in cells if role.name == name and cell]

    labelled = dict(cells)
    choices = [
        Choice(cell, labelled.get(Role("flag", label), "").lower() in YES, labelled.get(Role("why", label), ""))
        for (name, label), cell in cells
        if name == "option"
    ]
    choices = choices or [Choice(text) for cell in of("options") for text in _listed(cell)]
    wrong = of("wrong") if sum(role.name == "wrong" for role, _ in cells) > 1 else _listed("".join(of("wrong")))
    keys = of("correct") or of("answer")
    record.texts.pop("correct", None)
    if wrong or any(choice.text for choice in choices):
        record.offer(choices, keys, wrong)
    elif len(keys) == 1 and keys[0].lower() in ("true", "false"):
        record.texts["correct"] = keys[0]
    elif keys and _LABELS.fullmatch(keys[0]) and choices and not keys[0].isdigit():
        record.fault = "it has no options"
    elif keys:
        record.texts["answer"] = "\n".join(keys)


def _listed(cell: str) -> list[str]:
    """Several options in one cell."""
    if cell.startswith("[") and cell.endswith("]"):
        with suppress(ValueError, RecursionError):
            return [str(each).strip() for each in json.loads(cell)]
        quoted = re.findall(r"""'((?:\\.|[^'\\])*+)'|"([^"]*+)\"""", cell)
        return ["".join(each).replace("\\'", "'") for each in islice(quoted, MAX_COLUMNS)]
    sign = next((sign for sign in ("\n", "|", ";") if sign in cell), ",")
    return list(filter(None, map(str.strip, cell.split(sign))))
