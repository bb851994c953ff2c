"""Rewrites the parts of a YAML value that changed, and keeps the text and the comments of the rest."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from textwrap import indent as indented
from typing import Any

from yaml import events

from quizzer.decks.yaml.tree import yaml_events
from quizzer.decks.yaml.writer import card_yaml, flow_yaml, scalar
from quizzer.kinds.fields import normal_key

_COMMENT = re.compile(r"[ \t]+#.*")
_SIMPLE_WORDS = re.compile(r"[^\W\d][\w ./-]*")


@dataclass(frozen=True, kw_only=True)
class Node:
    """Where a value is written. In block style, `end` is past any comment on its last line."""

    start: int
    end: int
    shape: type = str  # or list, or dict
    in_brackets: bool = False  # of its entries
    comment: str = ""
    entries: Sequence["Entry"] = field(default_factory=list)

    def at(self, path: Sequence[str | int]) -> "Node":
        """Return the node that a path of keys and positions leads to."""
        node = self
        for step in path:
            by_key = {entry.key: entry for entry in node.entries} if isinstance(step, str) else {}
            node = (by_key[step] if isinstance(step, str) else node.entries[step]).value
        return node


@dataclass(frozen=True, kw_only=True)
class Entry:
    """One entry of a list or a mapping. It starts at its dash or its key."""

    start: int
    key: str
    value: Node


@dataclass(frozen=True, kw_only=True)
class _Piece:
    """The new text of an entry, with the position of the old entry that it stands for, if any."""

    text: str
    position: int | None = None


def root_of(text: str) -> Node:
    """Return the node of the first document that has a value. The text must parse."""
    stream = yaml_events(text)
    first = next(event for event in stream if isinstance(event, events.CollectionStartEvent))
    return _read_node(text, stream, first, in_brackets=False)


def rewritten(text: str, node: Node, old: Any, new: Any) -> str | None:
    """Return the text for a list or a mapping that held `old` and is to hold `new`, or None to write it afresh."""
    if not node.entries or not new or not all(isinstance(value, node.shape) for value in (old, new)):
        return None
    if node.shape is dict:
        return _joined(text, node, _mapping_pieces(text, node, old, new))
    return _joined(text, node, list(_list_pieces(text, node, old, new))) if len(old) == len(node.entries) else None


def without_entries(text: str, node: Node, positions: Collection[int]) -> str:
    """Return the text for a list without some of its entries."""
    kept = [position for position in range(len(node.entries)) if position not in positions]
    return _joined(text, node, [_Piece(text=_text_of(text, node.entries[at]), position=at) for at in kept])


def _read_node(text: str, stream: Iterator[Any], first: Any, *, in_brackets: bool) -> Node:
    start, end = first.start_mark.index, first.end_mark.index
    if not isinstance(first, events.CollectionStartEvent):
        end = start + len(text[start:end].rstrip())  # a block of text takes in the blank lines after it
        comment = "" if in_brackets else _comment_at(text, end)
        return Node(start=start, end=end + len(comment), comment=comment)
    is_list, is_flow = isinstance(first, events.SequenceStartEvent), bool(first.flow_style)
    entries = []
    while not isinstance(event := next(stream), events.CollectionEndEvent):
        head = _read_node(text, stream, event, in_brackets=is_flow)
        value = head if is_list else _read_node(text, stream, next(stream), in_brackets=is_flow)
        entry_start = text.rfind("-", 0, head.start) if is_list and not is_flow else head.start
        entries.append(Entry(start=entry_start, key="" if is_list else getattr(event, "value", ""), value=value))
    shape = list if is_list else dict
    if not is_flow:
        return Node(start=entries[0].start, end=entries[-1].value.end, shape=shape, entries=entries)
    closing: Any = event
    end = closing.end_mark.index
    comment = "" if in_brackets else _comment_at(text, end)
    return Node(start=start, end=end + len(comment), shape=shape, in_brackets=True, comment=comment, entries=entries)


def _comment_at(text: str, offset: int) -> str:
    return match[0] if (match := _COMMENT.match(text, offset)) else ""


def _text_of(text: str, entry: Entry) -> str:
    return text[entry.start : entry.value.end]


def _mapping_pieces(text: str, node: Node, old: Mapping[str, Any], new: Mapping[str, Any]) -> list[_Piece]:
    pieces = {}
    for position, entry in enumerate(node.entries):
        name = entry.key if entry.key in old or entry.key in new else normal_key(entry.key)
        if name in new:
            pieces[name] = _Piece(text=_changed(text, node, entry, old.get(name), new[name]), position=position)
        elif name not in old:  # a key that is empty or unknown, which the caller cannot have meant to remove
            pieces[name] = _Piece(text=_text_of(text, entry), position=position)
    order = list(pieces)
    previous = None
    for name, value in new.items():
        if name not in pieces:
            pieces[name] = _Piece(text=_fresh(text, node, name, value))
            order.insert(order.index(previous) + 1 if previous else 0, name)
        previous = name
    return [pieces[name] for name in order]


def _list_pieces(text: str, node: Node, old: list[Any], new: list[Any]) -> Iterator[_Piece]:
    matcher = SequenceMatcher(None, list(map(repr, old)), list(map(repr, new)), autojunk=False)
    for _, old_start, old_end, new_start, new_end in matcher.get_opcodes():
        for position, value in enumerate(new[new_start:new_end], old_start):
            if position < old_end:
                yield _Piece(text=_changed(text, node, node.entries[position], old[position], value), position=position)
            else:
                yield _Piece(text=_fresh(text, node, "", value))


def _changed(text: str, parent: Node, entry: Entry, old: Any, new: Any) -> str:
    """Return an entry's text with its new value."""
    node = entry.value
    if old == new:
        return _text_of(text, entry)
    if (inner := rewritten(text, node, old, new)) is not None:
        return text[entry.start : node.start] + inner
    if node.shape is str and isinstance(old, list) and isinstance(new, list) and len(new) == 1:
        [new] = new  # a list of one that was written without brackets stays so
    first_line, line_end, rest = _fresh(text, parent, entry.key, new).partition("\n")
    return first_line + node.comment + line_end + rest


def _fresh(text: str, parent: Node, key: str, value: Any) -> str:
    """Return a new entry in its parent's style. Its lines after the first are indented."""
    if parent.in_brackets:
        is_json = text.startswith('"', parent.entries[0].start)
        written = _in_brackets(value, is_json=is_json)
        return written if parent.shape is list else f"{_in_brackets(key, is_json=is_json)}: {written}"
    margin = _margin(text, parent)
    if parent.shape is dict:
        lines = re.sub(r"(?m)^[- ] ", "", card_yaml({key: value}, ""))
    elif isinstance(value, Mapping):
        lines = card_yaml(value, "")
    else:
        lines = "- " + (flow_yaml(value) if isinstance(value, list) else scalar(value, "  "))
    return indented(lines, margin, lambda line: line != "\n").removeprefix(margin).removesuffix("\n")


def _in_brackets(value: Any, *, is_json: bool) -> str:
    if not is_json and isinstance(value, list):
        return f"[{', '.join(_in_brackets(each, is_json=False) for each in value)}]"
    is_plain = isinstance(value, str) and _SIMPLE_WORDS.fullmatch(value) and scalar(value, "") == value
    return value if is_plain and not is_json else flow_yaml(value)


def _margin(text: str, node: Node) -> str:
    return " " * (node.start - text.rfind("\n", 0, node.start) - 1)


def _joined(text: str, node: Node, pieces: Sequence[_Piece]) -> str:
    """Return a node's text with these entries. The comment lines between its old entries all stay."""
    entries = node.entries
    ends = [entry.value.end for entry in entries]
    gaps = ["", *(text[end : entry.start] for end, entry in zip(ends, entries[1:], strict=False))]
    if node.in_brackets:
        usual = gaps[-1] if gaps[-1] and "#" not in gaps[-1] else ", "
        parts = [(gaps[piece.position or 0] or usual) + piece.text for piece in pieces[1:]]
        body = "".join([*(piece.text for piece in pieces[:1]), *parts])
        return text[node.start : entries[0].start] + body + text[ends[-1] : node.end]
    line_start = "\n" + _margin(text, node)
    result = ""
    passed = 0
    for piece in pieces:
        if piece.position is None:
            result += line_start + piece.text
            continue
        result += _comment_lines(gaps[passed : piece.position]) + (gaps[piece.position] or line_start) + piece.text
        passed = piece.position + 1
    return (result + _comment_lines(gaps[passed:])).lstrip()


def _comment_lines(gaps: Sequence[str]) -> str:
    return "".join(gap.rstrip() for gap in gaps)
