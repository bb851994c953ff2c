"""The Python API: a thin layer over the use cases that the commands and screens call."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Any

from quizzer.app.authoring.finder import Finder
from quizzer.app.authoring.lint import surroundings
from quizzer.app.generate import draw, generator_sources, record
from quizzer.app.home import Home
from quizzer.app.library import Library
from quizzer.app.reports import build_report, period_of
from quizzer.app.study.sessions import SessionOptions, start_session
from quizzer.decks import reader
from quizzer.decks.lint import lint
from quizzer.generators import generator_named
from quizzer.model.cards import Card, Fields
from quizzer.model.errors import Diagnostic, QuizzerError
from quizzer.model.progress import Rating
from quizzer.reports.figures import Report
from quizzer.study.session import Session

__all__ = ["DeckContents", "OpenLibrary", "QuizzerError", "Rating", "generate", "open_library", "read_deck"]

PathLike = str | os.PathLike[str]


@dataclass(frozen=True, kw_only=True)
class DeckContents:
    """A deck's header, the cards that can be studied, and all that `quizzer lint` would say about it."""

    header: Fields
    cards: list[Card]
    diagnostics: list[Diagnostic]


def read_deck(path: PathLike) -> DeckContents:
    """Read and check a deck file. What is wrong with it, even that it is missing, is in the result's diagnostics."""
    file = Path(path)
    deck = reader.read_deck(file)
    diagnostics = lint(deck, surroundings(file, Finder(Home.default())))
    return DeckContents(header=deck.header, cards=deck.cards, diagnostics=diagnostics)


def generate(name: str, *, count: int = 10, seed: int | None = None) -> list[dict[str, Any]]:
    """Return fresh problems from a generator, as `quizzer generate --json` gives them."""
    if seed is None:
        seed = Random().randrange(1_000_000)
    return [record(problem) for problem in draw(generator_sources(generator_named(name)), seed, count)]


class OpenLibrary:
    """A learner's decks and progress. Decks are given by id, file or folder; giving none means the whole library."""

    def __init__(self, library: Library) -> None:
        self._library = library

    def study(
        self,
        decks: PathLike | Sequence[PathLike] = (),
        *,
        tags: str | Sequence[str] = (),
        limit: int | None = None,
        practice: bool = False,
    ) -> Session:
        """Start a session on what is due. The decks join the library, and each answer is saved as it is given."""
        scope = self._library.select(_as_list(decks), _as_list(tags))
        return start_session(self._library, SessionOptions(scope=scope, limit=limit, practice=practice))

    def report(
        self, decks: PathLike | Sequence[PathLike] = (), *, tags: str | Sequence[str] = (), days: int | None = None
    ) -> Report:
        """Return the figures that `quizzer report` shows, for all time or for the last few days."""
        names = _as_list(decks)
        with self._library.view(names, _as_list(tags)) as (viewed, scope):
            return build_report(viewed, scope, period_of(viewed, days), named=bool(names))


@contextmanager
def open_library(home: PathLike | None = None) -> Iterator[OpenLibrary]:
    """Open the library in a home folder, by default the one that the commands use, and close it afterwards."""
    folder = Home.default() if home is None else Home(Path(home).expanduser().resolve())
    with Library(folder) as library:
        yield OpenLibrary(library)


def _as_list(names: PathLike | Sequence[PathLike]) -> list[str]:
    if isinstance(names, str | os.PathLike):
        return [os.fspath(names)]
    return [os.fspath(name) for name in names]
