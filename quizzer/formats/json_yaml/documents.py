"""YAML and JSON as dicts, lists and text exactly as written. YAML goes through the builder that reads decks."""

import json
import re
from collections.abc import Iterator
from typing import Any

import yaml

from quizzer.decks.source import DeckError, Source
from quizzer.decks.yaml.tree import YamlList, YamlMapping, build_documents
from quizzer.formats.collector import Collector
from quizzer.model.errors import Diagnostic, QuizzerError
from quizzer.model.limits import MAX_DEPTH

# A string, or else what people type in JSON though it is not allowed: a comment or a closing comma.
_STRING_OR_LENIENCY = re.compile(r'("(?:[^"\\]++|\\.?)*+"?)|//.*|/\*(?s:.*?)(?:\*/|\Z)|,(?=\s*+[\]}])')
_NOT_SPACE = re.compile(r"\S")
_HASH_AS_TEXT = re.compile(r"#(?:\S| (?:of|in|is|or|and|symbol|sign|character)\b)")


class _JsonObject(dict[str, Any]):
    repeated_key = ""  # given twice, with different values


def looks_like_json(text: str) -> bool:
    """Say whether text starts as a JSON object or list does, after any comments."""
    if re.match(r"\s*\[\[[^\W\d]", text):
        return False  # a note that starts with an Obsidian link
    return bool(re.match(r'(?:\s++|//.*+|/\*[^*]*+\*/)*+(?:\[\s*+){0,99}(?:\{\s*+"|\[\s*+["\[])', text[:2000]))


def documents_in(text: str, collector: Collector) -> list[Any]:
    """Return the file's documents. JSON's true, false and null become True, False and None, and all else is text."""
    return list(_json_documents(text, collector.name)) if looks_like_json(text) else _yaml_documents(text, collector)


def line_of(value: Any) -> int:
    """Return the line on which a YAML mapping starts, or 0 for any other value."""
    return value.findings.line if isinstance(value, YamlMapping) else 0


def fault_of(value: Any) -> str:
    """Return why a mapping's values may not be what their writer meant, or nothing if they can be trusted."""
    if isinstance(value, YamlMapping):
        return _first_fault(value.findings.all_problems)
    return repeated_key_in(value)


def repeated_key_in(value: Any) -> str:
    """Return a description of a key that this mapping itself has twice, or nothing."""
    if isinstance(value, _JsonObject) and value.repeated_key:
        return f"it has the key '{value.repeated_key[:40]}' twice"
    if not isinstance(value, YamlMapping):
        return ""
    repeats = [problem for problem in value.findings.problems if problem.code.startswith("repeated-")]
    return next((each.message for each in repeats if each.message.split("'")[1] in value), "")


def _first_fault(problems: list[Diagnostic]) -> str:
    for problem in problems:
        if problem.code != "quoting":
            return f"on line {problem.line}, {problem.message}"
        if not _is_comment(problem):
            return f"on line {problem.line}, {problem.message}; put the text in single quotes"
    return ""


def _is_comment(problem: Diagnostic) -> bool:
    """Say whether a ' #' reads as a comment. Only a deck must have two spaces before one."""
    rest = problem.source[problem.column - 1 :]
    return rest.startswith("#") and not _HASH_AS_TEXT.match(rest)


def _yaml_documents(text: str, collector: Collector) -> list[Any]:
    name = collector.name
    try:
        documents = build_documents(Source(text, name))
    except DeckError as error:
        raise QuizzerError(f"{name}:{error.problem.line}: {error.problem.message}.") from None
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        place = f"{name}:{mark.line + 1}:{mark.column + 1}" if mark else name
        reason = getattr(error, "problem", None) or getattr(error, "reason", "")
        if "nesting" in reason:
            raise _too_deep(place) from None
        raise QuizzerError(f"{place}: this is not valid YAML: {reason}. Text there may need quotes.") from None
    for document in documents:
        for problem in filter(_is_comment, document.problems):
            collector.note("What follows ' #' is taken as a comment", f"line {problem.line}")
        _refuse_damaged_pairs(document.value, name)
    return [document.value for document in documents]


def _refuse_damaged_pairs(root: Any, name: str) -> None:
    """Refuse a list of [front, back] pairs that has a fault, since only a mapping can carry one to its card."""
    if isinstance(root, YamlList):
        for entry, findings in zip(root, root.findings, strict=True):
            if isinstance(entry, list) and (fault := _first_fault(findings.all_problems)):
                raise QuizzerError(f"{name}: {fault}.")


def _json_documents(text: str, name: str) -> Iterator[Any]:
    """Yield the file's one value or, in JSON Lines, the value on each line."""
    text = _STRING_OR_LENIENCY.sub(lambda match: match[1] or re.sub(".", " ", match[0]), text)
    decoder = json.JSONDecoder(
        object_pairs_hook=_json_object, parse_int=str, parse_float=str, parse_constant=str, strict=False
    )
    position = 0
    while start := _NOT_SPACE.search(text, position):
        try:
            value, position = decoder.raw_decode(text, start.start())
        except json.JSONDecodeError as error:
            is_at_end = error.pos >= len(text.rstrip())
            reason = "it ends too soon. Is the file cut short?" if is_at_end else f"{error.msg.removesuffix(' at')}."
            raise QuizzerError(f"{name}:{error.lineno}:{error.colno}: this is not valid JSON: {reason}") from None
        except RecursionError:
            raise _too_deep(name) from None
        if _is_deeper_than(MAX_DEPTH, value):
            raise _too_deep(name)
        yield value


def _json_object(pairs: list[tuple[str, Any]]) -> _JsonObject:
    found = _JsonObject(pairs)
    if len(found) < len(pairs):
        found.repeated_key = next((key for key, value in pairs if found[key] != value), "")
    return found


def _is_deeper_than(levels: int, value: Any) -> bool:
    if not isinstance(value, dict | list):
        return False
    members = value.values() if isinstance(value, dict) else value
    return levels == 0 or any(_is_deeper_than(levels - 1, member) for member in members)


def _too_deep(place: str) -> QuizzerError:
    return QuizzerError(f"{place}: this is nested over the limit of {MAX_DEPTH} levels.")
