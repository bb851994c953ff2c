"""The file in which a learner shares results with a teacher. The field names are those of its JSON."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import AwareDatetime, Field

from quizzer.kinds import kind_named
from quizzer.model.cards import Card, fingerprint

Count = Annotated[int, Field(ge=0, le=10**12)]
MAX_NAME_LENGTH = 100


@dataclass(frozen=True, kw_only=True)
class SharedQuestion:
    """An item that the learner has answered, and how the first answer went."""

    id: str
    title: str
    topics: tuple[str, ...] = ()
    lesson: str = ""
    options: tuple[str, ...] = ()
    key: tuple[int, ...] = ()  # the positions of the right options
    picked: tuple[int, ...] = ()
    right: bool
    mistakes: tuple[str, ...] = ()  # made in any answer
    open_mistakes: tuple[str, ...] = ()  # not yet put right


@dataclass(frozen=True, kw_only=True)
class SharedDeck:
    """The learner's work on one deck."""

    name: str
    title: str
    version: str
    items: Count
    questions: tuple[SharedQuestion, ...]


@dataclass(frozen=True, kw_only=True)
class SharedMock:
    """The score of one mock exam."""

    at: str
    title: str
    score: Annotated[float, Field(ge=0, le=1)]
    passed: bool


@dataclass(frozen=True, kw_only=True)
class SharedResults:
    """All that a learner shares."""

    quizzer_results: Literal[1]  # the version of this format
    name: Annotated[str, Field(min_length=1, max_length=MAX_NAME_LENGTH)]
    learner: str  # a random number, which tells two learners of one name apart
    written: AwareDatetime
    answers: Count
    seconds: Count
    days: Count
    mocks: tuple[SharedMock, ...]  # latest first
    decks: tuple[SharedDeck, ...]


def question_id(card: Card, part: str = "") -> str:
    """Return an id that is the same for all learners, and changes with the prompt, the options or the key."""
    text = kind_named(card.kind).match_text(card.fields)
    return _hashed([text.prompts[0], text.answer, *sorted(text.options), part])


def deck_version(cards: Iterable[Card]) -> str:
    """Return a value that is equal for two copies of a deck that ask the same questions."""
    return _hashed(sorted({question_id(card) for card in cards}))


def _hashed(texts: list[str]) -> str:
    joined = "\0".join(" ".join(text.split()) for text in texts)
    return f"{fingerprint(joined) % 2**64:016x}"
