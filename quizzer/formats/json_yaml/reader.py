"""Other tools' YAML and JSON, wherever in the file the cards are."""

import binascii
import re
from collections.abc import Callable, Sequence
from html import unescape
from typing import Any
from urllib.parse import unquote

from quizzer.formats.answer_keys import POSITION
from quizzer.formats.base import InputFile, ParsedFile, Reader, Recognition
from quizzer.formats.collector import Collector
from quizzer.formats.json_yaml.documents import ParsedMapping, documents_in, looks_like_json
from quizzer.formats.json_yaml.entries import ANSWERING, record_of, roles_in, text_of
from quizzer.formats.json_yaml.own_deck import add_own_deck, is_own_deck
from quizzer.formats.markup.detection import plain_text
from quizzer.formats.tabular.records import Layout, Record, add_records, put
from quizzer.formats.tabular.roles import EXTRA, FRONTS, Role, bare, role_of
from quizzer.model.errors import QuizzerError

_SAMPLE = 50_000
_OPENING = re.compile(r"(?:[ \t]*+(?:#.*|%YAML.*|---.*)?\n)*+ *+(?:-\s|[\[{]|[^\s:][^:\n\t]{0,200}:\s)")
_NESTED_KEY = re.compile(r"""(?m)(?:^ *+- ++|^ ++|^ *+(?:- ++)?\[?\{ *+|^---\n)["']?([^\W\d][\w -]{0,30})["']? ?:\s""")
_SHOWN = ("hint", "hints", "example", "examples", "reading", "pinyin", "romaji", "term", "word", "solution", "gender")
_NAMES = ("title", "name", "deck", "deckname", "quiztitle", "category", "topic", "subject", "section", "chapter")


def _recognise(input_file: InputFile) -> Recognition:
    sample = input_file.text[:_SAMPLE]
    return Recognition.YES if looks_like_json(sample) or _looks_like_yaml(sample, input_file) else Recognition.NO


def _looks_like_yaml(sample: str, input_file: InputFile) -> bool:
    """Say whether text is meant as YAML. If it is broken, its keys must be written as YAML's usually are."""
    if not _OPENING.match(sample):
        return False
    if input_file.name.lower().endswith((".yaml", ".yml", ".json")):
        return True
    front_keys = [name for name in _NESTED_KEY.findall(sample) if role_of(name).name in FRONTS]
    has_card_list = bool(re.search(r"(?m)^(?:cards|flashcards|questions):\s*\n\s*-", sample))
    if not (has_card_list or front_keys):
        return False
    if (has_card_list or any(map(str.islower, front_keys))) and not input_file.name.endswith(".md"):
        return True
    whole_lines = sample if len(sample) < _SAMPLE else sample.rpartition("\n")[0]
    try:
        documents_in(whole_lines, Collector(input_file))
    except QuizzerError:
        return False
    return True


def _read(input_file: InputFile) -> ParsedFile:
    collector = Collector(input_file)
    documents = [each for each in documents_in(input_file.text, collector) if each]
    root = documents[0] if len(documents) == 1 else documents
    options = input_file.options
    if not (options.columns or options.key or options.markup) and is_own_deck(root):
        add_own_deck(root, collector)
        collector.reading.written = input_file.text
        return collector.finish()
    finder = _Finder(collector)
    if isinstance(root, dict) and not finder.is_card(root):
        collector.reading.title = _name_of(root)
        if isinstance(description := root.get("description"), str):
            collector.reading.header["description"] = description.strip()
    finder.search(root, "", is_root=True)
    if not finder.records:
        keys = f" Its keys include {', '.join(list(finder.unknown)[:8])}." if finder.unknown else ""
        raise QuizzerError(
            f"{input_file.name} holds no cards that quizzer can tell.{keys} "
            "Name the two sides with --columns KEY=question,KEY=answer."
        )
    if finder.layout:
        Layout(list(finder.layout), list(finder.layout.values())).describe(collector, "Keys")
    if finder.is_trivia:
        collector.say("It is from Open Trivia DB, so entities such as &quot; are decoded.")
    convert = (lambda text: plain_text(unescape(text))) if finder.is_trivia and not options.markup else None
    add_records(finder.records, collector, first_label=finder.first_label, convert=convert)
    return collector.finish()


def _name_of(group: dict[str, Any]) -> str:
    texts = {bare(key): value for key, value in group.items() if isinstance(value, str)}
    return next((texts[key].strip() for key in _NAMES if key in texts), "")


def _is_flat(value: Any) -> bool:
    return not isinstance(value, dict | list)


class _Finder:
    def __init__(self, collector: Collector) -> None:
        self.collector = collector
        self.records: list[Record] = []
        self.layout: dict[str, Role] = {}
        self.unknown: dict[str, None] = {}
        self.is_trivia, self.first_label = False, ""

    def roles(self, entry: ParsedMapping) -> Sequence[Role]:
        return roles_in(tuple(entry), self.collector.options.columns)

    def is_card(self, value: Any) -> bool:
        if not isinstance(value, ParsedMapping):
            return False
        found = {role.name: each for role, each in zip(self.roles(value), value.values(), strict=False)}
        fronts = [found[role] for role in FRONTS if role in found]
        return not found.keys().isdisjoint(ANSWERING) and any(
            not isinstance(front, list) or all(map(_is_flat, front)) for front in fronts
        )

    def where(self, value: Any) -> str:
        return f"line {value.line}" if getattr(value, "line", 0) else f"entry {len(self.records) + 1}"

    def search(self, value: Any, group: str, *, is_root: bool = False) -> None:
        if self.is_card(value := _flattened(value)):
            self.take(value, self.roles(value), group)
        elif isinstance(value, list):
            self.listed(list(map(_flattened, value)), group, is_root)
        elif isinstance(value, ParsedMapping) and is_root and len(value) > 1 and all(map(_is_flat, value.values())):
            if value.fault:
                raise QuizzerError(f"{self.collector.name}: {value.fault}.")
            self.pairs(list(value.items()), group)
        elif isinstance(value, ParsedMapping):
            self.unknown |= dict.fromkeys(value)
            if value.fault.endswith("twice") and not all(map(_is_flat, value.values())):
                self.collector.note(f"Only the last is read, where {value.fault}", self.where(value))
            name = "" if is_root else _name_of(value)
            lists = sum(isinstance(each, list) and any(map(self.is_card, each[:3])) for each in value.values())
            for key, each in value.items():
                self.search(
                    each, name or (key if lists > 1 else group), is_root=is_root and key in ("cards", "flashcards")
                )

    def listed(self, values: list[Any], group: str, is_root: bool) -> None:
        """Among cards, whatever is not one is reported."""
        if any(map(self.is_card, values)):
            for value in values:
                found = len(self.records)
                self.search(value, group)
                if len(self.records) == found:
                    self.records.append(Record(self.where(value), {}))
                    self.records[-1].fault = getattr(value, "fault", "") or "it lacks a question or an answer"
        elif is_root and (pairs := _pairs_in(values)):
            self.pairs(pairs, group)
        else:
            for value in values:
                self.search(value, group)

    def pairs(self, pairs: Sequence[Sequence[Any]], group: str) -> None:
        self.collector.say("Of each pair, the first is the question and the second the answer.")
        for front, back in pairs:
            texts = {"question": text_of(front), "answer": text_of(back)} | ({"tags": group} if group else {})
            self.records.append(Record(f"entry {len(self.records) + 1}", texts))

    def shown(self, key: str, value: Any) -> Role:
        """An unknown key is kept if it holds words for a learner, and not a setting, a date or an id."""
        is_prose = not isinstance(value, dict) and re.search(r"[^\W\d] [^\W\d]|[^\x00-\x7f]", text_of(value))
        return EXTRA if is_prose or bare(key) in _SHOWN or self.layout.get(key) == EXTRA else Role("-")

    def take(self, entry: ParsedMapping, roles: Sequence[Role], group: str) -> None:
        if {"correct_answer", "incorrect_answers", "difficulty", "type"} <= entry.keys():
            self.is_trivia, entry = True, _decoded(entry)
        roles = [
            self.shown(key, entry[key]) if role == EXTRA else role for key, role in zip(entry, roles, strict=False)
        ]
        record = record_of(entry, roles, self.where(entry))
        for key, role in zip(entry, roles, strict=True):
            if self.layout.get(key, Role("-")).name == "-":
                self.layout[key] = Role("options") if record.choices and bare(key) == "answers" else role
        if self.is_trivia and "tags" in record.texts:
            record.texts["tags"] = unescape(record.texts["tags"])
        if group:
            put(record.texts, "tags", "", group)
        self.first_label = self.first_label or _first_label(entry, roles)
        self.records.append(record)


def _first_label(entry: ParsedMapping, roles: Sequence[Role]) -> str:
    """What the file calls its first option, if it numbers them."""
    labels = [role.label for role in roles if role.name == "option"]
    for role, value in zip(roles, entry.values(), strict=False):
        labels += value if role.name in ("options", "answer") and isinstance(value, dict) else ()
    is_index = any(
        role.name == "correct" and re.search("(?i)ind[ei]|idx", key) for key, role in zip(entry, roles, strict=False)
    )
    return min(labels, default=POSITION * is_index)


def _flattened(value: Any) -> Any:
    """Some tools keep a card's sides, or its stem and options, one level down."""
    if isinstance(value, ParsedMapping):
        for key in ("fields", "question"):
            inner = value.get(key)
            if (
                isinstance(inner, ParsedMapping)
                and len(inner) > 1
                and any(role_of(name).name in ANSWERING for name in inner)
            ):
                del value[key]
                value.update(inner)
    return value


def _pairs_in(values: list[Any]) -> list[Any]:
    """If every entry is two texts, or a key and its text."""
    if all(isinstance(each, dict) and not getattr(each, "fault", "") for each in values):
        if all(len(each) == 1 for each in values) and len({key for each in values for key in each}) > 1:
            values = [list(*each.items()) for each in values]
        elif len({tuple(each) for each in values}) == 1 and all(role_of(key).name == "extra" for key in values[0]):
            values = [list(each.values()) for each in values]
    return (
        values if all(isinstance(each, list) and len(each) == 2 and all(map(_is_flat, each)) for each in values) else []
    )


def _decoded(entry: ParsedMapping) -> ParsedMapping:
    """Open Trivia DB can be asked for Base64 or percent escapes in place of entities."""
    question = text_of(entry.get("question"))
    decode: Callable[[str], str] = unquote
    if entry["type"] in ("bXVsdGlwbGU=", "Ym9vbGVhbg=="):
        decode = lambda text: binascii.a2b_base64(text).decode()  # noqa: E731
    elif " " in question or "%20" not in question:
        return entry
    try:
        for key, value in entry.items():
            entry[key] = (
                [decode(text_of(each)) for each in value] if isinstance(value, list) else decode(text_of(value))
            )
    except ValueError:
        entry.fault = "its Base64 is damaged"
    return entry


READER = Reader(name="data", title="YAML or JSON", recognise=_recognise, read=_read)
