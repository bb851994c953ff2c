"""Reads a search such as `(cat or dog) -tag:farm is:due`.

A search is read again at every key, so one that is half typed is never an error: open quotes and brackets close at
the end, and an `or` with nothing after it is a word.
"""

import re
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass

from quizzer.model.errors import QuizzerError
from quizzer.text.typed import folded

FILTERS = ("deck", "tag", "is", "mistake", "lesson", "missed")
MAX_TERMS = 200
MAX_NESTING = 10

_TOKEN = re.compile(
    rf"""(?P<opening>(?:-?\()*+)
    (?P<minus>-(?=[^\s)]))?
    (?:(?P<filter>{"|".join(FILTERS)}):)?
    (?:["“”](?P<phrase>[^"“”]*)["“”]?(?P<closing>\)*)|(?P<word>\S*))""",
    re.VERBOSE,
)


@dataclass(frozen=True, kw_only=True)
class SearchTerm:
    """A word or a phrase or, if it has a filter, something like `tag:cells`."""

    value: str
    filter: str = ""


@dataclass(frozen=True)
class Not:
    """Matches what its part does not."""

    part: "Query"


@dataclass(frozen=True)
class AllOf:
    """Matches what every part does. With no parts, it matches everything."""

    parts: tuple["Query", ...]


@dataclass(frozen=True)
class AnyOf:
    """Matches what at least one part does."""

    parts: tuple["Query", ...]


Query = SearchTerm | Not | AllOf | AnyOf
_Token = Query | str  # a text is one of "(", "-(", ")", "or" and "and"


def parse_query(text: str) -> AllOf:
    """Return the meaning of a search, with its words in lower case. `or` binds less tightly than a space."""
    tokens = deque(_tokens(folded(text)))
    if len(tokens) > MAX_TERMS:
        raise QuizzerError(f"A search can have up to {MAX_TERMS} words and brackets.")
    query = _group(tokens, depth=0)
    return query if isinstance(query, AllOf) else AllOf((query,))


def _tokens(text: str) -> Iterator[_Token]:
    depth = 0
    for match in _TOKEN.finditer(text):
        openings = re.findall(r"-?\(", match["opening"])
        yield from openings
        depth += len(openings)
        if match["phrase"] is None:
            word = match["word"]
            # The bracket that ends f(x) belongs to the word.
            unopened = max(word.count(")") - word.count("("), 0)
            closings = min(len(word) - len(word.rstrip(")")), unopened, depth)
            value = word[: len(word) - closings]
        else:
            value, closings = match["phrase"], min(len(match["closing"]), depth)
        if value in ("or", "and") and not (match["phrase"] or match["minus"] or match["filter"]):
            yield value
        elif value.strip():
            term = SearchTerm(value=value, filter=match["filter"] or "")
            yield Not(term) if match["minus"] else term
        yield from ")" * closings
        depth -= closings


def _group(tokens: deque[_Token], depth: int) -> Query:
    """Read up to the bracket that closes a group, or to the end."""
    if depth > MAX_NESTING:
        raise QuizzerError(f"A search can have brackets up to {MAX_NESTING} deep.")
    alternatives: list[list[Query]] = [[]]
    while tokens and (token := tokens.popleft()) != ")":
        parts = alternatives[-1]
        if not isinstance(token, str):
            parts.append(token)
        elif token.endswith("("):
            inner = _group(tokens, depth + 1)
            if inner != AllOf(()):
                parts.append(Not(inner) if token == "-(" else inner)
        elif not parts or not tokens or tokens[0] == ")":
            parts.append(SearchTerm(value=token))
        elif token == "or":
            alternatives.append([])
    groups = [AllOf(tuple(parts)) for parts in alternatives if parts]
    return AnyOf(tuple(groups)) if len(groups) > 1 else AllOf(tuple(alternatives[0]))
