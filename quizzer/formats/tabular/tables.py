"""Cards from rows of cells, whether of a text file or of a sheet."""

import json
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import islice, pairwise

from quizzer.formats.answer_keys import LABELS, POSITION, by_label, by_text
from quizzer.formats.base import Draft
from quizzer.formats.collector import Collector, DraftOption
from quizzer.formats.tabular.blackboard import add_coded, is_coded
from quizzer.formats.tabular.columns import NoCardsError, RoleGuesser
from quizzer.formats.tabular.records import YES, Layout, Record, add_records, put, tags_in
from quizzer.formats.tabular.roles import FRONTS, Role, bare, is_header, role_of, roles_of, without_remark

Row = tuple[str, list[str]]  # where it is, and its cells
Column = tuple[int, str, Role]  # with its place and its name

MAX_COLUMNS = 200

_MOST_OPTIONS_AT_COMMAS = 5
_SAMPLE = 200
_ABOVE_HEADER = 25
_CHOOSING = {"option", "options", "wrong", "why", "flag", "correct", "verdict"}
_MARKS = ("<", "&", "\\", "`", "$", "**", "![", "{{", "'=", "'+", "'-", "'@")


def add_table(rows: Sequence[Row], collector: Collector, *, as_terms: bool = False, header_at: str = "") -> None:
    """Cells come stripped. `header_at` is where a row stands out as a header, whatever its words."""
    if max((len(cells) for _, cells in rows), default=0) > MAX_COLUMNS:
        rows = [(where, cells[:MAX_COLUMNS] + list(filter(None, cells[MAX_COLUMNS:]))) for where, cells in rows]
        if any(len(cells) > MAX_COLUMNS for _, cells in rows):
            raise NoCardsError(f"{collector.name} is over the limit of {MAX_COLUMNS} columns.")
    if not collector.options.columns and is_coded([cells for _, cells in rows[:_SAMPLE]]):
        add_coded(rows, collector)
        return
    header, above, rows = _split(rows, collector.options.header, header_at)
    if not rows:
        raise NoCardsError(f"{collector.name} has no rows of cards.")
    names, roles = _layout(header, rows, collector, as_terms)
    for where in above:
        collector.note("Text above the header is left out", where)
    if not header and collector.options.header is None:
        collector.say("The first row is read as a card (--header changes that).")
    shown = [f"'{without_remark(name)[:28]}'" if name else f"column {at}" for at, name in enumerate(names, 1)]
    told = [at for at, name in enumerate(names) if name or any(any(row[at : at + 1]) for _, row in rows[:_SAMPLE])]
    Layout([shown[at] for at in told], [roles[at] for at in told]).describe(collector, "Columns")
    columns = [(at, name, role) for at, (name, role) in enumerate(zip(names, roles, strict=True)) if role.name != "-"]
    is_choosing = any(role.name in _CHOOSING for role in roles)
    as_is = _shortcut(rows, len(names), columns, collector.deck)
    records = [as_is(row) or _record(row, len(names), columns, is_choosing) for row in rows if row[1] != header]
    records = [each for each in records if isinstance(each, Draft) or each.texts or each.fault or each.choices]
    if Role("options") in roles:
        at = roles.index(Role("options"))
        with_commas = {where for where, cells in rows if _is_split_at_commas("".join(cells[at : at + 1]))}
        _doubt_commas([each for each in records if isinstance(each, Record) and each.where in with_commas])
    if Role("verdict") in roles:
        records = list(_gathered([each for each in records if isinstance(each, Record)]))
    labels = sorted(role.label for role in roles if role.name == "option")
    is_index = any(role.name == "correct" and re.search("index|idx", bare(name)) for _, name, role in columns)
    add_records(records, collector, first_label=POSITION if is_index and labels[:1] != ["0"] else "".join(labels[:1]))


def _split(rows: Sequence[Row], said: bool | None, header_at: str) -> tuple[list[str], list[str], list[Row]]:
    """The header, if there is one, the places of the titles above it, and the rows under it."""
    blank_before = {where for (_, above), (where, _) in pairwise(rows[: 2 * _ABOVE_HEADER]) if not any(above)}
    rows = [row for row in rows if any(row[1])]
    if said is False or not rows:
        return [], [], rows
    filled = [sum(map(bool, cells)) for _, cells in rows[:_SAMPLE]]
    start = next((at for at, count in enumerate(filled[:_ABOVE_HEADER]) if count > 1), 0)
    fallback = start if said else None
    usual = Counter(filled).most_common(1)[0][0]
    for at, (where, cells) in enumerate(rows[:_ABOVE_HEADER]):
        is_setting = filled[at] == 2 and cells[0].endswith(":") and not cells[-1].endswith(":")
        is_first = max(filled[:at] or [0]) < filled[at] and 2 * filled[at] >= usual and not is_setting
        is_set_off = where in blank_before or rows[at - 1][1][0].endswith(":")
        names_both = is_set_off and len({role_of(cell).name for cell in cells} & {*FRONTS, "answer", "definition"}) > 1
        if (is_first or names_both) and is_header(cells):
            return cells, [where for where, _ in rows[:at]], rows[at + 1 :]
        fallback = at if where == header_at else fallback
    if fallback is None:
        return [], [], rows
    return rows[fallback][1], [where for where, _ in rows[:fallback]], rows[fallback + 1 :]


def _layout(header: list[str], rows: list[Row], collector: Collector, as_terms: bool) -> tuple[list[str], list[Role]]:
    sample = [cells for _, cells in rows[:: len(rows) // _SAMPLE + 1]]
    usual, count = Counter(map(len, sample)).most_common(1)[0]
    if header:
        usual *= count > 0.7 * len(sample)
    elif usual > 2:
        usual = max(map(len, sample))
    width = max(len(header), usual, len(collector.options.columns), 2)
    names = [*header, *[""] * (width - len(header))]
    roles = roles_of(names, collector.options.columns)
    if not any(role.label == "given" for role in roles):
        padded = [cells + [""] * (width - len(cells)) for cells in sample]
        RoleGuesser(collector.name, roles, padded, has_header=bool(header)).complete(as_terms=as_terms)
    for at, name in enumerate(names if any(role.name == "option" for role in roles) else ()):
        if roles[at] == Role("-") and bare(name) == "questiontype":
            roles[at] = Role("type")
    if not any(role.name in FRONTS for role in roles):
        raise NoCardsError(f"{collector.name}: no column holds the question. Name one with --columns.")
    return names, roles


def _shortcut(rows: list[Row], width: int, columns: Sequence[Column], deck: str) -> Callable[[Row], Draft | None]:
    """Most rows of a large table are two sides and a tag, with nothing to convert: these make cards at once."""
    places = {role.name: at for at, _, role in columns}
    sides = next((pair for pair in (("question", "answer"), ("term", "definition")) if places.keys() >= {*pair}), None)
    if not sides or len(places) < len(columns) or places.keys() - {*sides, "tags"}:
        return lambda row: None
    (front_key, back_key), (front_at, back_at), tags_at = sides, (places[side] for side in sides), places.get("tags")
    whole = "".join([cell for _, cells in rows for cell in cells])
    marks = [mark for mark in _MARKS if mark[-1] in whole and mark in whole]
    tags_name = next((name for at, name, _ in columns if at == tags_at), "")

    @lru_cache(maxsize=4096)
    def tags(cell: str) -> list[str]:
        put(texts := dict[str, str](), "tags", tags_name, cell)
        return tags_in(texts["tags"])

    def draft(row: Row) -> Draft | None:
        where, cells = row
        if len(cells) != width or not (front := cells[front_at]) or not (back := cells[back_at]):
            return None
        if marks and any(map("".join(cells).__contains__, marks)):
            return None
        if tags_at is not None and (named := tags(cells[tags_at])):
            return Draft({front_key: front, back_key: back, "tags": named[:]}, where, deck)
        return Draft({front_key: front, back_key: back}, where, deck)

    return draft


def _record(row: Row, width: int, columns: Sequence[Column], is_choosing: bool) -> Record:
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

    choices = _choices(cells) or [DraftOption(text) for cell in of("options") for text in _listed(cell)]
    options = [choice.text for choice in choices]
    is_list = [role.label for role, _ in cells if role.name == "wrong"] == [""]
    wrong, keys = _listed("".join(of("wrong"))) if is_list else of("wrong"), of("correct") or of("answer")
    record.texts.pop("correct", None)
    seconds = (by_text(options, cell) | by_label("letter", options, cell) for cell in of("check"))
    if (first := by_text(options, "".join(keys))) and any(second and not second & first for second in seconds):
        record.fault = "its two answer columns disagree"
    elif any(options) and not keys and re.search("(?i)fill|short", "".join(of("type"))):  # as Quizizz has them
        record.typed = list(filter(None, options))
    elif wrong or any(options):
        record.offer(choices, keys, wrong)
    elif len(keys) == 1 and keys[0].lower() in ("true", "false"):
        record.texts["correct"] = keys[0]
    elif keys and LABELS.fullmatch(keys[0]) and choices:
        record.fault = "it has no options"
    elif keys:
        record.texts["answer"] = "\n".join(keys)


def _choices(cells: Sequence[tuple[Role, str]]) -> list[DraftOption]:
    """Each in the place that its column's letter or number gives it, since that is what a key means."""
    labelled = dict(cells)
    options = [(label, cell) for (name, label), cell in cells if name == "option"]
    named = ((label, cell) for label, cell in options if label.isalnum())
    by_place = {int(label) if label.isdigit() else ord(label[0]) - ord("a") + 1: (label, cell) for label, cell in named}
    if by_place and len(by_place) == len(options):
        options = [by_place.get(place, ("", "")) for place in range(min(1, *by_place), max(by_place) + 1)]
    return [
        DraftOption(cell, labelled.get(Role("flag", label), "").lower() in YES, labelled.get(Role("why", label), ""))
        for label, cell in options
    ]


def _gathered(records: Sequence[Record]) -> Iterator[Record]:
    """From a row for each option, under a question that is repeated or left blank."""
    groups: list[list[Record]] = []
    for record in records:
        asked = groups[-1][0].texts.get("question") if groups else None
        if not asked or record.texts.get("question", asked) != asked:
            groups.append([])
        groups[-1].append(record)
    for group in groups:
        first = group[0]
        first.fault = next((each.fault for each in group if each.fault), "")
        reasons = [each.texts.get("explanation", "") for each in group]
        is_shared = len(set(reasons)) == 1
        choices = [
            DraftOption(
                each.texts.get("answer", ""), each.texts.get("verdict", "").lower() in YES, "" if is_shared else why
            )
            for each, why in zip(group, reasons, strict=True)
        ]
        if len(group) > 1 or not choices[0].correct:
            first.texts.pop("correct", None)
            first.texts["explanation"] = reasons[0] if is_shared else ""
            first.offer(choices, (), ())
        yield first


def _is_split_at_commas(cell: str) -> bool:
    options = _listed(cell)
    return cell in (", ".join(options), ",".join(options))


def _doubt_commas(records: Sequence[Record]) -> None:
    """A comma inside one option moves those after it, and a key by position would then name another."""
    counts = Counter(len(record.choices) for record in records)
    usual = min(max(sorted(counts), key=counts.__getitem__, default=0), _MOST_OPTIONS_AT_COMMAS)
    for record in records:
        options = [choice.text for choice in record.choices]
        if len(options) > usual and not all(by_text(options, key) for key in record.keys):
            record.fault = "its options may have commas of their own; put | between them"


def _listed(cell: str) -> list[str]:
    """Several options in one cell."""
    if cell.startswith("[") and cell.endswith("]"):
        with suppress(ValueError, RecursionError):
            return [str(each).strip() for each in json.loads(cell, parse_float=str)]
        if quoted := re.findall(r"""'((?:\\.|[^'\\])*+)'|"([^"]*+)\"""", cell):
            return ["".join(each).replace("\\'", "'") for each in islice(quoted, MAX_COLUMNS)]
        cell = cell[1:-1]
    first, *labelled = re.split(r"(?:^|(?<=[\s,;|]))\(?([A-Ha-h])[.)] ", cell)
    if not first and len(labelled) > 2 and "abcdefgh".startswith("".join(labelled[::2]).lower()):
        return [text.strip(" \n,;|") for text in labelled[1::2]]
    sign = next((sign for sign in ("\n", "|", ";", ", ") if sign in cell), ",")
    return list(filter(None, map(str.strip, cell.split(sign))))
