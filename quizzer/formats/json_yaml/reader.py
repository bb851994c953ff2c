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
from quizzer.formats.json_yaml.documents import documents_in, fault_of, line_of, looks_like_json, repeated_key_in
from quizzer.formats.json_yaml.entries import ANSWERING, record_of, roles_in
from quizzer.formats.json_yaml.own_deck import add_own_deck, is_own_deck
from quizzer.formats.json_yaml.values import text_of
from quizzer.formats.markup.detection import plain_text
from quizzer.formats.tabular.records import Record, add_records, describe_roles
from quizzer.formats.tabular.roles import EXTRA, FRONTS, UNUSED, ColumnRole, bare, role_of
from quizzer.model.errors import QuizzerError

_SAMPLE = 50_000
_TRIVIA_KEYS = {"correct_answer", "incorrect_answers", "difficulty", "type"}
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
    finder = _CardFinder(collector)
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
        describe_roles(collector, "Keys", finder.layout.items())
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


class _CardFinder:
    """Walks a document and makes a record of each card in it."""

    def __init__(self, collector: Collector) -> None:
        self.collector = collector
        self.records: list[Record] = []
        self.layout: dict[str, ColumnRole] = {}  # the role of each key of the cards
        self.unknown: dict[str, None] = {}  # the keys of mappings that are not cards, in order
        self.is_trivia = False
        self.first_label = ""

    def roles(self, entry: dict[str, Any]) -> Sequence[ColumnRole]:
        return roles_in(tuple(entry), self.collector.options.columns)

    def is_card(self, value: Any) -> bool:
        """Say whether a value is a mapping with both a front and an answer."""
        if not isinstance(value, dict):
            return False
        found = {role.name: each for role, each in zip(self.roles(value), value.values(), strict=False)}
        fronts = [found[role] for role in FRONTS if role in found]
        return not found.keys().isdisjoint(ANSWERING) and any(
            not isinstance(front, list) or all(map(_is_flat, front)) for front in fronts
        )

    def where(self, value: Any) -> str:
        return f"line {line_of(value)}" if line_of(value) else f"entry {len(self.records) + 1}"

    def search(self, value: Any, group: str, *, is_root: bool = False) -> None:
        """Add the cards in a value, tagged with `group`. Only at the root do bare pairs of texts count as cards."""
        value = _flattened(value)
        if self.is_card(value):
            self.add_card(value, group)
        elif isinstance(value, list):
            self.search_list([_flattened(each) for each in value], group, is_root=is_root)
        elif isinstance(value, dict):
            self.search_mapping(value, group, is_root=is_root)

    def search_mapping(self, mapping: dict[str, Any], group: str, *, is_root: bool) -> None:
        is_flat = all(map(_is_flat, mapping.values()))
        if is_root and is_flat and len(mapping) > 1:
            if fault := fault_of(mapping):
                raise QuizzerError(f"{self.collector.name}: {fault}.")
            self.add_pairs(list(mapping.items()), group)
            return
        self.unknown |= dict.fromkeys(mapping)
        if not is_flat and (repeated := repeated_key_in(mapping)):
            self.collector.note(f"Only the last is read, where {repeated}", self.where(mapping))
        name = "" if is_root else _name_of(mapping)
        card_lists = sum(isinstance(each, list) and any(map(self.is_card, each[:3])) for each in mapping.values())
        for key, value in mapping.items():
            inner_group = name or (key if card_lists > 1 else group)
            self.search(value, inner_group, is_root=is_root and key in ("cards", "flashcards"))

    def search_list(self, values: list[Any], group: str, *, is_root: bool) -> None:
        """Search each entry. In a list of cards, an entry that gives none is reported."""
        has_cards = any(map(self.is_card, values))
        if is_root and not has_cards and (pairs := _pairs_in(values)):
            self.add_pairs(pairs, group)
            return
        for value in values:
            found = len(self.records)
            self.search(value, group)
            if has_cards and len(self.records) == found:
                fault = fault_of(value) or "it lacks a question or an answer"
                self.records.append(Record(self.where(value), fault=fault))

    def add_pairs(self, pairs: Sequence[Sequence[Any]], group: str) -> None:
        self.collector.say("Of each pair, the first is the question and the second the answer.")
        for front, back in pairs:
            texts = {"question": text_of(front), "answer": text_of(back)} | ({"tags": group} if group else {})
            self.records.append(Record(f"entry {len(self.records) + 1}", texts))

    def role_of_unknown(self, key: str, value: Any) -> ColumnRole:
        """Keep an unknown key if it holds words for a learner, and not a setting, a date or an id."""
        is_prose = not isinstance(value, dict) and re.search(r"[^\W\d] [^\W\d]|[^\x00-\x7f]", text_of(value))
        return EXTRA if is_prose or bare(key) in _SHOWN or self.layout.get(key) == EXTRA else UNUSED

    def add_card(self, entry: dict[str, Any], group: str) -> None:
        if entry.keys() >= _TRIVIA_KEYS:
            self.is_trivia = True
            try:
                entry.update(_decoded_trivia(entry))
            except ValueError:
                self.records.append(Record(self.where(entry), fault="its Base64 is damaged"))
                return
        named = zip(entry, self.roles(entry), strict=False)
        roles = [self.role_of_unknown(key, entry[key]) if role == EXTRA else role for key, role in named]
        record = record_of(entry, roles, self.where(entry))
        for key, role in zip(entry, roles, strict=True):
            if self.layout.get(key, UNUSED).name == "-":
                self.layout[key] = ColumnRole("options") if record.choices and bare(key) == "answers" else role
        if self.is_trivia and "tags" in record.texts:
            record.texts["tags"] = unescape(record.texts["tags"])
        if group:
            record.add_text("tags", "", group)
        self.first_label = self.first_label or _first_label(entry, roles)
        self.records.append(record)


def _first_label(entry: dict[str, Any], roles: Sequence[ColumnRole]) -> str:
    """Return what the entry calls its first option, or POSITION if it only says that its key is an index."""
    labels = []
    is_index = False
    for (key, value), role in zip(entry.items(), roles, strict=False):
        if role.name == "option":
            labels.append(role.label)
        elif role.name in ("options", "answer") and isinstance(value, dict):
            labels.extend(value)
        elif role.name == "correct" and re.search("(?i)ind[ei]|idx", key):
            is_index = True
    return min(labels, default=POSITION if is_index else "")


def _flattened(value: Any) -> Any:
    """Move a card's sides up to its own level, where a tool keeps them under `fields` or `question`."""
    if isinstance(value, dict):
        for key in ("fields", "question"):
            inner = value.get(key)
            if isinstance(inner, dict) and len(inner) > 1 and any(role_of(name).name in ANSWERING for name in inner):
                del value[key]
                value.update(inner)
    return value


def _pairs_in(values: list[Any]) -> list[Any]:
    """Return the entries as pairs if each is two texts, or a key and its text. Otherwise return none."""
    if all(isinstance(each, dict) and not fault_of(each) for each in values):
        if all(len(each) == 1 for each in values) and len({key for each in values for key in each}) > 1:
            values = [list(*each.items()) for each in values]
        elif len({tuple(each) for each in values}) == 1 and all(role_of(key).name == "extra" for key in values[0]):
            values = [list(each.values()) for each in values]
    return (
        values if all(isinstance(each, list) and len(each) == 2 and all(map(_is_flat, each)) for each in values) else []
    )


def _decoded_trivia(entry: dict[str, Any]) -> dict[str, Any]:
    """Return an entry decoded, if Open Trivia DB was asked for Base64 or percent escapes."""
    question = text_of(entry.get("question"))
    decode: Callable[[str], str]
    if entry["type"] in ("bXVsdGlwbGU=", "Ym9vbGVhbg=="):  # "multiple" and "boolean"
        decode = _from_base64
    elif "%20" in question and " " not in question:
        decode = unquote
    else:
        return entry
    return {
        key: [decode(text_of(each)) for each in value] if isinstance(value, list) else decode(text_of(value))
        for key, value in entry.items()
    }


def _from_base64(text: str) -> str:
    return binascii.a2b_base64(text).decode()


READER = Reader(name="data", title="YAML or JSON", recognise=_recognise, read=_read)
