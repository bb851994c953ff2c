"""Checking deck files, and making the repairs that are safe."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from quizzer.app.authoring.finder import Finder
from quizzer.app.authoring.rewrite import revising
from quizzer.app.gc_control import gc_paused
from quizzer.app.media import media_path
from quizzer.decks.lint import Surroundings, lint
from quizzer.decks.reader import Deck, read_deck
from quizzer.model.errors import Diagnostic, Fault, QuizzerError


@dataclass(frozen=True, kw_only=True)
class LintResult:
    """What lint found in one file, and what it changed there."""

    file: Path
    cards: int
    problems: list[Diagnostic]
    lines_repaired: int
    ids_added: int


@dataclass(frozen=True, kw_only=True)
class _RevisedDeck:
    deck: Deck
    lines_repaired: int = 0
    ids_added: int = 0


def surroundings(file: Path, finder: Finder, others: Sequence[Path] = ()) -> Surroundings:
    """Return what lint needs to know beyond a file: the decks that it may require, and where its media are."""
    return Surroundings(
        deck_ids=partial(finder.ids_near, file, others),
        open_media=partial(media_path, file),
        deck_called=partial(finder.deck_near, file, others),
    )


def check_files(files: Sequence[Path], finder: Finder, *, fix: bool, add_ids: bool) -> Iterator[LintResult]:
    """Lint each file, after repairing it or giving its cards ids if that is asked for."""
    claimed: dict[str, Path] = {}
    for file in files:
        with gc_paused():
            revised = _revised(file, finder, fix=fix, add_ids=add_ids)
            deck = revised.deck
            problems = lint(deck, surroundings(file, finder, files))
        name = deck.header.get("id", "").strip()
        if name and claimed.setdefault(name, file) != file:
            fault = Fault(("id",), f"{claimed[name]} also has the id '{name}'", "Change or remove one 'id:'.")
            problems.insert(0, deck.positions().problem(fault))
        yield LintResult(
            file=file,
            cards=len(deck.cards),
            problems=problems,
            lines_repaired=revised.lines_repaired,
            ids_added=revised.ids_added,
        )


def _revised(file: Path, finder: Finder, *, fix: bool, add_ids: bool) -> _RevisedDeck:
    if not (fix or add_ids):
        return _RevisedDeck(deck=read_deck(file))
    try:
        with revising(file, finder.home) as revision:
            lines_repaired = revision.repair() if fix else 0
            ids_added = revision.add_ids() if add_ids else 0
    except (QuizzerError, OSError) as error:
        deck = read_deck(file)
        if deck.source.text:  # a file that cannot be read has the same problem already
            deck.problems.append(Diagnostic(str(file), 1, 1, str(error)))
        return _RevisedDeck(deck=deck)
    return _RevisedDeck(deck=revision.deck, lines_repaired=lines_repaired, ids_added=ids_added)
