"""Checking deck files, and making the repairs that are safe."""

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from quizzer.app.authoring.finder import Finder
from quizzer.app.gc_control import gc_paused
from quizzer.app.media import media_path
from quizzer.decks.lint import Surroundings, lint
from quizzer.decks.reader import Deck, read_deck
from quizzer.model.errors import Diagnostic, Fault, QuizzerError


class Checked(NamedTuple):
    file: Path
    cards: int
    problems: list[Diagnostic]
    repaired: int = 0  # lines
    named: int = 0  # cards that were given an id


def surroundings(file: Path, finder: Finder, others: Sequence[Path] = ()) -> Surroundings:
    return Surroundings(partial(finder.ids_near, file, others), partial(media_path, file))


def check_files(files: Sequence[Path], finder: Finder, *, fix: bool, add_ids: bool) -> Iterator[Checked]:
    claimed: dict[str, Path] = {}
    for file in files:
        with gc_paused():
            deck, repaired, named = _revised(file, finder, fix, add_ids) if fix or add_ids else (read_deck(file), 0, 0)
            problems = lint(deck, surroundings(file, finder, files))
        name = deck.header.get("id", "").strip()
        if name and claimed.setdefault(name, file) != file:
            fault = Fault(("id",), f"{claimed[name]} also has the id '{name}'", "Change or remove one 'id:'.")
            problems.insert(0, deck.positions().problem(fault))
        yield Checked(file, len(deck.cards), problems, repaired, named)


def _revised(file: Path, finder: Finder, fix: bool, add_ids: bool) -> tuple[Deck, int, int]:
    from quizzer.app.authoring.rewrite import revising

    try:
        with revising(file, finder.home) as revision:
            repaired = revision.repair() if fix else 0
            named = revision.add_ids() if add_ids else 0
    except (QuizzerError, OSError) as error:
        deck = read_deck(file)
        if deck.source.text:  # or it has the same complaint already
            deck.problems.append(Diagnostic(str(file), 1, 1, str(error)))
        return deck, 0, 0
    return revision.deck, repaired, named
