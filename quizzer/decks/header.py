"""Declares a deck's header: its keys other than its cards."""

from collections.abc import Iterator, Mapping
from functools import cache

from quizzer.kinds import all_kinds
from quizzer.kinds.base import NEEDS, TAGS
from quizzer.kinds.fields import Field, Shape, declare, normal_key

FORMAT = 1
WARNINGS = (
    *("unknown-key", "unused", "missing-media", "longest-option", "uneven-explanations", "by-position"),
    *("duplicate-card", "long-definition", "unknown-term", "template", "no-cards", "comma", "guessable"),
)

HEADER_FIELDS = declare(
    Field("format", f"The deck format's version, which is {FORMAT}.", Shape.INTEGER),
    Field("id", "The deck's name in commands, in place of its file name."),
    Field("title", "The name shown to learners."),
    Field("description", "What the deck covers."),
    TAGS._replace(help="Topics that every card has."),
    Field("sources", "Where the content comes from.", Shape.TEXTS),
    Field("requires", "Ids of decks that this one builds on.", Shape.TEXTS),
    Field("lint_ignore", "Names of lint warnings to switch off for this deck.", Shape.TEXTS, allowed=WARNINGS),
    Field(
        "lessons",
        "Texts that cards can point to.",
        Shape.RECORDS,
        members=declare(
            Field("id", "What a card's 'lesson' names.", required=True),
            Field("title", "The heading shown."),
            Field("text", "The lesson, in Markdown.", required=True),
            NEEDS,
        ),
    ),
    Field(
        "exams",
        "The deck's own exams. They also draw on the decks that it requires.",
        Shape.RECORDS,
        members=declare(
            Field("id", "What 'quizzer exam --paper' names.", required=True),
            Field("title", "The heading shown."),
            Field("topics", "Tags, each with its number of questions.", Shape.MAPPING),
            Field("questions", "How many questions, for an exam with no 'topics'.", Shape.INTEGER),
            Field("minutes", "The time allowed."),
            Field("pass", "The pass mark, in per cent."),
            Field("seed", "A whole number that gives everyone the same paper.", Shape.INTEGER),
        ),
    ),
    Field("cards", "The list of cards.", Shape.RECORDS),
)


def is_card_key(key: str) -> bool:
    """Say whether a key, however it is spelt, belongs on a card and never in a header."""
    key = normal_key(key)
    return bool(key) and key not in HEADER_FIELDS and key in card_keys()


@cache
def card_keys() -> frozenset[str]:
    """Return the keys that only cards have."""
    names = frozenset(field.name for kind in all_kinds() for field in _with_members(kind.fields))
    return names.difference(HEADER_FIELDS)


@cache
def textless_keys() -> frozenset[str]:
    """Return the keys, of a header or a card, that take a flag or a whole number."""
    declarations = [HEADER_FIELDS, *(kind.fields for kind in all_kinds())]
    fields = (field for declared in declarations for field in _with_members(declared))
    return frozenset(field.name for field in fields if field.shape in (Shape.FLAG, Shape.INTEGER))


def _with_members(declared: Mapping[str, Field]) -> Iterator[Field]:
    for field in declared.values():
        yield field
        yield from field.members.values()
