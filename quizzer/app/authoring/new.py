"""Starting a deck, and adding cards to one."""

import json
import os
import re
from collections.abc import Mapping
from importlib.resources import files
from pathlib import Path
from typing import Any

from quizzer.app.authoring.finder import Finder
from quizzer.app.authoring.lint import surroundings
from quizzer.app.authoring.rewrite import revising
from quizzer.app.files import write_whole
from quizzer.app.gc_control import gc_paused
from quizzer.app.home import DECK_SUFFIXES, Home, bundled_decks, typed_path
from quizzer.app.output_files import check_output
from quizzer.decks.lint import Checker
from quizzer.decks.schema import deck_schema
from quizzer.decks.yaml.writer import scalar
from quizzer.kinds.cards import has_error, make_card
from quizzer.model.cards import Card
from quizzer.model.errors import Fault, QuizzerError

SCHEMA_FILE = ".deck.schema.json"

_UNFIT_NAME = re.compile(r'[\x00-\x1f<>:"|?*]|^\.|^\s*$')  # on Windows, or hidden from the library


def described(fault: Fault) -> str:
    return f"{fault.message[:1].upper()}{fault.message[1:]}. {fault.fix}".strip()


def new_deck_path(name: str, home: Home) -> Path:
    """A file's name or a path stands for itself; any other name is of a deck in the home."""
    path = typed_path(name)
    if _UNFIT_NAME.search(path.name):
        raise QuizzerError(f"'{name}' cannot be a deck's name. Use letters, digits and dashes.")
    if path.suffix.lower() in DECK_SUFFIXES:
        return path
    path = path.with_name(f"{path.name}.yaml")
    return path if os.path.isabs(path) or name.startswith(".") else home.decks / path


def start_deck(name: str, home: Home, *, force: bool = False) -> Path:
    """Write a starter deck, and the schema beside it if there is none. Return the deck's path."""
    path = new_deck_path(name, home)
    check_output(path, home, force=force)
    namesakes = (path.with_suffix(suffix) for suffix in DECK_SUFFIXES if suffix != path.suffix.lower())
    if taken := next(filter(os.path.lexists, namesakes), None):
        raise QuizzerError(f"{taken} is there already. Choose another name, or add to it with 'quizzer add'.")
    if path.parent == home.decks and path.stem in bundled_decks():
        raise QuizzerError(f"'{name}' is the name of a bundled deck. Choose another.")
    starter = files("quizzer.decks").joinpath("starter.yaml").read_text(encoding="utf-8")
    if not os.path.lexists(schema := path.with_name(SCHEMA_FILE)):
        write_whole(schema, json.dumps(deck_schema(), indent=2).encode())
    write_whole(path, f"# yaml-language-server: $schema={SCHEMA_FILE}\n{_title_line(path)}\n{starter}".encode())
    return path


def deck_to_add_to(name: str, finder: Finder) -> Path:
    """A name that ends like a deck's file may be of one that is not there yet."""
    if name.lower().endswith(DECK_SUFFIXES) and not os.path.exists(typed_path(name)):
        return new_deck_path(name, finder.home)
    path = finder.file(name)
    if finder.is_bundled(path) and not os.path.isfile(name):
        raise QuizzerError(
            f"'{name}' is bundled, so an upgrade would undo the change. 'quizzer new NAME' starts a deck."
        )
    return path


def add_card(path: Path, written: Mapping[str, Any], home: Home) -> tuple[int, list[Fault]]:
    """`written` is nested dicts, lists and strings. Gives the card's line, and any warnings about it."""
    card, faults = make_card(dict(written))
    if card is None:
        raise _refusal(faults)
    with gc_paused(), revising(path, home, start=f"{_title_line(path)}cards:\n") as revision:
        if revision.deck.failed or revision.deck.is_foreign:
            problem = min(revision.deck.problems, key=lambda problem: problem.severity)
            raise QuizzerError(f"The card was not added, since the deck cannot be read.\n{problem}")
        faults += _faults_among(card, Checker(revision.deck, surroundings(path, Finder(home))))
        if has_error(faults):
            raise _refusal(faults)
        line = revision.append(written, card.fields).line
    return line, faults


def _refusal(faults: list[Fault]) -> QuizzerError:
    return QuizzerError(f"The card was not added. {described(min(faults, key=lambda fault: fault.severity))}")


def _faults_among(card: Card, checker: Checker) -> list[Fault]:
    for other in checker.deck.cards:
        if other.kind == card.kind:
            checker.twin_of(other)
        if other.fields == card.fields:
            return [Fault((), f"this card is in the deck already, at line {other.line}")]
        if card.id and other.id == card.id:
            return [Fault(("id",), f"the id '{card.id}' is on the card at line {other.line}", "Choose another.")]
    return checker.card_faults(card)


def _title_line(path: Path) -> str:
    words = re.sub(r"[-_]+", " ", path.stem).strip() or path.stem
    return f"title: {scalar(words[:1].upper() + words[1:], '  ')}\n"
