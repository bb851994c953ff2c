"""Starting a deck."""

import json
import os
import re
from importlib.resources import files
from pathlib import Path

from quizzer.app.files import write_whole
from quizzer.app.home import DECK_SUFFIXES, Home, bundled_decks, typed_path
from quizzer.decks.schema import deck_schema
from quizzer.decks.yaml.writer import scalar
from quizzer.model.errors import QuizzerError

SCHEMA_FILE = ".deck.schema.json"

_UNFIT_NAME = re.compile(r'[\x00-\x1f<>:"|?*]|^\.|^\s*$')  # on Windows, or hidden from the library


def new_deck_path(name: str, home: Home) -> Path:
    """Return where a new deck goes. A file name or a path stands for itself, and any other name is in the home."""
    path = typed_path(name)
    if _UNFIT_NAME.search(path.name):
        raise QuizzerError(f"'{name}' cannot be a deck's name. Use letters, digits and dashes.")
    if path.suffix.lower() in DECK_SUFFIXES:
        return path
    path = path.with_name(f"{path.name}.yaml")
    return path if os.path.isabs(path) or name.startswith(".") else home.decks / path


def start_deck(name: str, home: Home) -> Path:
    """Write a starter deck over any file at its path, with the schema beside it, and return that path."""
    path = new_deck_path(name, home)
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


def empty_deck(path: Path) -> str:
    """Return the text with which a deck starts when its first card is added."""
    return f"{_title_line(path)}cards:\n"


def _title_line(path: Path) -> str:
    return f"title: {scalar(title_for(path), '  ')}\n"


def title_for(path: Path) -> str:
    """Return a title made from a file's name, such as "First aid" for first-aid.yaml."""
    words = re.sub(r"[-_]+", " ", path.stem).strip() or path.stem
    return words[:1].upper() + words[1:]
