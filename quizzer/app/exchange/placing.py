"""Which deck files an imported file's cards belong in."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import count, takewhile
from pathlib import Path

from quizzer.app.exchange.merging import Block, DeckFile
from quizzer.app.home import DECK_SUFFIXES, deck_files
from quizzer.app.library import Library
from quizzer.decks.source import DeckError, read_source
from quizzer.formats.draft import WORLDWIDE_ID
from quizzer.formats.html import media_name
from quizzer.kinds import kind_named
from quizzer.model.errors import QuizzerError
from quizzer.store.imports import decks_holding

_COMMON_ANSWER = re.compile(r"(?i)true|false|yes|no|[\W\d]*|.{,2}")


def slug(text: str) -> str:
    kept = (c if unicodedata.category(c)[0] in "LMN" or c == "_" else " " for c in unicodedata.normalize("NFC", text))
    return media_name("-".join("".join(kept).lower().split())[:60] or "deck")


def record_name(library: Library, path: Path) -> str:
    return f"imported {library.home.location(path)}"


def current_text(path: Path) -> str | None:
    try:
        return read_source(path).text if path.exists() else None
    except DeckError as error:
        raise QuizzerError(str(error.problem)) from None


class Places:
    """The deck files that an import looks at, as it will leave them."""

    def __init__(self, library: Library, output: Path | None) -> None:
        self._library, self._output = library, output
        self.is_one_file = bool(output and output.suffix.lower() in DECK_SUFFIXES and not output.is_dir())
        self.files: dict[Path, DeckFile] = {}
        self.namesakes: list[DeckFile] = []  # that the latest search passed over for their other cards

    def find(
        self, name: str, blocks: Sequence[Block], decks: Sequence[str], *, partial: bool
    ) -> tuple[list[DeckFile], dict[str, DeckFile]]:
        """The files that an earlier import of these cards left, and the file for each of their sub-decks."""
        self.namesakes = []
        if self._output and self.is_one_file:
            file = self._open(self._output)
            self.files[file.path] = file
            return [file], dict.fromkeys(decks, file)
        earlier = self._by_id(blocks) if partial else []
        if earlier:
            root = earlier[0].path.parent if earlier[0].record.get("nested") else earlier[0].path.with_suffix("")
        else:
            root, earlier = self._by_name(name, blocks)
        self.files.update((file.path, file) for file in earlier)
        targets = {file.record["deck"]: file for file in earlier if file.record.get("deck") in decks}
        if len(decks) == len(earlier) == 1 and not (partial and earlier[0].record.get("nested")):
            targets[decks[0]] = earlier[0]
        shared = len(list(takewhile(_agree, zip(*(deck.split("/") for deck in decks), strict=False))))
        for deck in (deck for deck in decks if deck not in targets):
            levels = deck.split("/")
            nested = len(decks) > 1 or bool(earlier)
            path = root / slug(" ".join(levels[shared:]) or levels[-1] or "general") if nested else root
            path = next(each for each in _numbered(path) if not self._exists(_deck_path(each)))
            targets[deck] = self.files[_deck_path(path)] = DeckFile(_deck_path(path), record={"nested": nested})
        for deck, file in targets.items():
            file.record["deck"] = deck
        return earlier, targets

    def _by_id(self, blocks: Sequence[Block]) -> list[DeckFile]:
        library, keys = self._library, {block.key for block in blocks} if self.files else set()
        found = [path for path, file in self.files.items() if any(k in keys for k, _ in file.record.get("cards", ()))]
        if library.decks and not self._output:
            numbers = decks_holding(library.db, (b.card.id for b in blocks if b.card.id.startswith(WORLDWIDE_ID)))
            held = (library.decks[number] for number in numbers if number in library.decks)
            found += [library.path_of(deck.id) for deck in held if not deck.location.startswith("bundled:")]
        files = [self._open(path) for path in dict.fromkeys(found)]
        folders = {file.path.parent for file in files if file.record.get("nested")}
        beside = {path for folder in folders for path in self._inside(folder)}
        return files + [file for file in map(self._open, sorted(beside - set(found))) if file.record]

    def _by_name(self, name: str, blocks: Sequence[Block]) -> tuple[Path, list[DeckFile]]:
        """A name that is free, or that holds much the same cards."""
        for root in _numbered((self._output or self._library.home.decks) / name):
            paths = [path for path in (_deck_path(root), *self._inside(root)) if self._exists(path)]
            if not paths and not root.with_name(f"{root.name}.yml").exists():
                return root, []
            try:
                files = list(map(self._open, paths))
            except QuizzerError:
                continue
            if _are_alike([block for file in files for block in file.blocks], blocks):
                return root, files
            self.namesakes += files
        raise AssertionError

    def _inside(self, folder: Path) -> list[Path]:
        on_disk = (folder / name for name, _ in deck_files(folder) if "/" not in name)
        return sorted({*on_disk, *(path for path in self.files if path.parent == folder)})

    def _exists(self, path: Path) -> bool:
        return path in self.files or path.exists()

    def _open(self, path: Path) -> DeckFile:
        if path in self.files:
            return self.files[path]
        if (text := current_text(path)) is None:
            return DeckFile(path)
        return DeckFile.parse(path, text, self._library.db.note(record_name(self._library, path), {}))


def _agree(names: Sequence[str]) -> bool:
    return len(set(names)) == 1


def _deck_path(root: Path) -> Path:
    return root.with_name(f"{root.name}.yaml")


def _numbered(path: Path) -> Iterator[Path]:
    yield path
    yield from (path.with_name(f"{path.name}-{number}") for number in count(2))


def _are_alike(old: Sequence[Block], new: Sequence[Block]) -> bool:
    """Half of the smaller set has its text, prompt or telling answer in the other."""
    marks: list[Callable[[Block], Iterable[object]]] = [lambda block: [block.digest], _sides]
    for marks_of in marks:
        known = {mark for block in new for mark in marks_of(block)}
        alike = sum(not known.isdisjoint(marks_of(block)) for block in old)
        if alike and 2 * alike >= min(len(old), len(new)):
            return True
    return False


def _sides(block: Block) -> list[object]:
    if not block.card.kind:
        return []
    prompt, answer = kind_named(block.card.kind).faces(block.card.fields)
    sides: list[object] = [("prompt", prompt, answer if "choices" in block.card.fields else "")]
    return sides if _COMMON_ANSWER.fullmatch(answer) else [*sides, ("answer", answer)]
