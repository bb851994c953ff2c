"""Which deck files an imported file's cards belong in."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count, takewhile
from pathlib import Path

from quizzer.app.home import DECK_SUFFIXES, NOT_DECK_FOLDERS, deck_files
from quizzer.app.importing.deck_text import CardBlock, DeckFile
from quizzer.app.importing.same_source import (
    FileIdentity,
    are_alike,
    have_same_lessons,
    is_same_source,
    likeliest_group,
)
from quizzer.app.library import Library
from quizzer.decks.source import DeckError, read_source
from quizzer.formats.base import WORLDWIDE_ID
from quizzer.formats.markup.html import media_name
from quizzer.model.errors import QuizzerError
from quizzer.store.fast.imports import ImportRecord, decks_holding, import_record, import_sources


@dataclass(frozen=True, kw_only=True)
class DeckMatch:
    """The decks that an imported file may be a newer version of."""

    files: list[DeckFile] = field(default_factory=list)
    is_certain: bool = False
    is_likely: bool = False  # enough to ask the user

    @property
    def path(self) -> Path:
        """The deck, or the folder of decks, as --output would name it."""
        first = self.files[0]
        return _import_folder(first.path, first.record) if first.record.get("nested") else first.path


def slug(text: str) -> str:
    """Return a name for a deck's file: the text's letters and digits in lower case, with hyphens between words."""
    kept = (c if unicodedata.category(c)[0] in "LMN" or c == "_" else " " for c in unicodedata.normalize("NFC", text))
    return media_name("-".join("".join(kept).lower().split())[:60] or "deck")


def current_text(path: Path) -> str | None:
    """Return a deck's text as it is on disk, or None if there is no such file."""
    try:
        return read_source(path).text if path.exists() else None
    except DeckError as error:
        raise QuizzerError(str(error.problem)) from None


class Destinations:
    """The deck files that an import looks at, as it will leave them."""

    def __init__(self, library: Library, output: Path | None) -> None:
        self._library, self._output = library, output
        self.is_one_file = bool(output and output.suffix.lower() in DECK_SUFFIXES and not output.is_dir())
        self.files: dict[Path, DeckFile] = {}
        self._folder = output or library.home.decks
        self._by_source: dict[str, list[Path]] = defaultdict(list)
        self._by_name: dict[str, list[Path]] = defaultdict(list)
        self._by_key: dict[int, Path] = {}  # the cards with worldwide ids that this import has placed
        self._prompts: dict[str, dict[str, list[Path]]] = {}  # for each name, the decks that hold each prompt
        self._parsed: dict[Path, DeckFile] = {}
        self._names: dict[Path, Iterator[Path]] = {}
        self._roots: set[Path] = set()  # the names that this import has given out
        for location, source in import_sources(library.db).items():
            path = library.home.locate(location)
            if path.is_relative_to(self._folder.resolve()):
                path = self._folder / path.relative_to(self._folder.resolve())
            if path.is_relative_to(self._folder) and path != self._folder and path.is_file():
                self._by_source[source].append(path)
                top = path.relative_to(self._folder).parts[0].removesuffix(".yaml")
                for name in {top, re.sub(r"-\d+$", "", top)}:
                    self._by_name[name].append(path)

    def match(self, identity: FileIdentity, blocks: Sequence[CardBlock]) -> DeckMatch:
        """Find the decks that an earlier import of this file made, and say how sure that is."""
        if self._output and self.is_one_file:
            return DeckMatch(files=[self._open(self._output)], is_certain=True)
        files = self._by_id(blocks) if identity.partial else []
        if files := files or self._named_folder(blocks) or self._by_deck_id(identity, blocks):
            return DeckMatch(files=files, is_certain=True)
        same_path = self._groups(self._by_source[identity.source]) if identity.source else []
        if alike := [files for files in same_path if are_alike(files, blocks) or have_same_lessons(files, identity)]:
            return DeckMatch(files=likeliest_group(alike, blocks), is_certain=True)
        if same_path:  # a download can take the place of an unrelated one
            return DeckMatch(files=same_path[-1], is_likely=True)
        files = self._namesake(identity.name, blocks) if identity.source or identity.has_ids else []
        if is_same_source(files, identity, blocks):
            return DeckMatch(files=files, is_certain=True)
        if not identity.source:
            return DeckMatch()  # two pastes are two decks
        return DeckMatch(files=files, is_likely=not identity.partial and are_alike(files, blocks))

    def targets(self, identity: FileIdentity, earlier: Sequence[DeckFile], decks: Sequence[str]) -> dict[str, DeckFile]:
        """Return the file for each sub-deck: one of the `earlier` files that are being updated, or a new one."""
        self.files.update((file.path, file) for file in earlier)
        if self.is_one_file:
            return dict.fromkeys(decks, earlier[0])
        root = DeckMatch(files=list(earlier)).path if earlier else self._free(self._folder / identity.name)
        if earlier and not earlier[0].record.get("nested"):
            root = root.with_suffix("")
        targets = {file.record["deck"]: file for file in earlier if file.record.get("deck") in decks}
        if len(decks) == len(earlier) == 1 and not (identity.partial and earlier[0].record.get("nested")):
            targets[decks[0]] = earlier[0]
        shared = len(shared_levels(decks))
        parents = {deck[:end] for deck in decks for end, character in enumerate(deck) if character == "/"}
        for deck in (deck for deck in decks if deck not in targets):
            levels = deck.split("/")
            nested = len(decks) > 1 or bool(earlier)
            folders = [folder_name(level) for level in _levels_of_folders(deck, parents)[shared:]]
            name = slug(" ".join(levels[shared:]) or levels[-1] or "general")
            path = _deck_path(self._free(root.joinpath(*folders, name)) if nested else root)
            targets[deck] = self.files[path] = DeckFile(path, record={"nested": len(folders) + 1 if nested else 0})
        for deck, file in targets.items():
            file.record["deck"] = deck
        return targets

    def remember(self, identity: FileIdentity, files: Sequence[DeckFile]) -> None:
        """Record where the merged decks came from, for later imports and for the later files of this one."""
        for file in files:
            file.record["source"] = identity.source or file.record.get("source", "")
            self._by_source[identity.source].append(file.path)
            if identity.partial:
                self._by_key.update((key, file.path) for key, _ in file.record["cards"])

    def _by_id(self, blocks: Sequence[CardBlock]) -> list[DeckFile]:
        """Return the decks that hold any of these cards' worldwide ids, with the other sub-decks of their imports."""
        library = self._library
        found = [self._by_key[block.key] for block in blocks if block.key in self._by_key] if self._by_key else []
        if library.decks and not self._output:
            numbers = decks_holding(library.db, (b.card.id for b in blocks if b.card.id.startswith(WORLDWIDE_ID)))
            held = (library.decks[number] for number in numbers if number in library.decks)
            found += [library.path_of(deck.id) for deck in held if not deck.location.startswith("bundled:")]
        files = [self._open(path) for path in dict.fromkeys(found)]
        folders = {_import_folder(file.path, file.record) for file in files if file.record.get("nested")}
        beside = {path for folder in folders for path in self._inside(folder)}
        return files + [file for file in map(self._open, sorted(beside - set(found))) if file.record]

    def _named_folder(self, blocks: Sequence[CardBlock]) -> list[DeckFile]:
        """Return the decks in the --output folder, if one earlier import of much the same cards made that folder."""
        if not self._output or self.files:
            return []
        files = self._sub_decks(self._output)
        return files if are_alike(files, blocks) else []

    def _by_deck_id(self, identity: FileIdentity, blocks: Sequence[CardBlock]) -> list[DeckFile]:
        """Return the imported deck that declares the same id as the file."""
        if self._output or not identity.deck_id:
            return []
        paths = [
            self._library.path_of(deck.id) for deck in self._library.decks.values() if deck.name == identity.deck_id
        ]
        for files in self._groups([path for path in paths if path not in self.files]):
            if files[0].record and files[0].deck_id == identity.deck_id and are_alike(files, blocks):
                return files
        return []

    def _namesake(self, name: str, blocks: Sequence[CardBlock]) -> list[DeckFile]:
        """Return the decks, among those named like the file, that share most cards with it."""
        own = _deck_path(self._folder / name)
        if name not in self._prompts:  # indexed once, since one command may bring hundreds of files of one name
            self._prompts[name] = defaultdict(list)
            for files in self._groups([own, *self._by_name[name]]):
                for prompt in {block.prompt for file in files for block in file.blocks}:
                    self._prompts[name][prompt].append(files[0].path)
        holders = self._prompts[name]
        shared = Counter(path for block in blocks for path in holders.get(block.prompt, ())) if holders else Counter()
        best = [path for path, _ in shared.most_common() if path not in self.files][:1]
        groups = self._groups(best or [path for path in [own] if path not in self.files])
        return groups[0] if groups else []

    def _groups(self, paths: Sequence[Path]) -> list[list[DeckFile]]:
        """Return each deck with the others that the same file made, leaving out what cannot be read."""
        groups = []
        seen: set[Path] = set()
        for path in paths:
            with suppress(QuizzerError):
                if path not in seen and self._exists(path):
                    file = self._open(path)
                    folder = _import_folder(path, file.record)
                    files = self._sub_decks(folder) if file.record.get("nested") else [file]
                    seen.update(each.path for each in [file, *files])
                    groups.append(files)
        return [files for files in groups if files]

    def _sub_decks(self, folder: Path) -> list[DeckFile]:
        """Return the decks that an import made in this folder, with the one that it made before it had sub-decks."""
        files = [self._open(path) for path in self._inside(folder) if self._record(path).get("nested")]
        if files and self._exists(first := _deck_path(folder)):
            record = self._record(first)
            if record and record.get("source") == files[0].record.get("source"):
                files.append(self._open(first))
        return files

    def _free(self, wanted: Path) -> Path:
        """Return a name, without its suffix, that no deck and no folder of decks has."""
        for root in self._names.setdefault(wanted, _numbered(wanted)):
            is_file = self._exists(_deck_path(root)) or root.with_name(f"{root.name}.yml").exists()
            if not (is_file or root in self._roots or root.is_file() or any(deck_files(root))):
                break
        self._roots.add(root)
        return root

    def _inside(self, folder: Path) -> list[Path]:
        """Return the decks in a folder, and in the subfolders that an import into it made."""
        on_disk = (folder / name for name, _ in deck_files(folder))
        paths = {*on_disk, *(path for path in self.files if path.is_relative_to(folder))}
        return sorted(path for path in paths if folder in (path.parent, _import_folder(path, self._record(path))))

    def _exists(self, path: Path) -> bool:
        return path in self.files or path.exists()

    def _record(self, path: Path) -> ImportRecord:
        if file := self.files.get(path) or self._parsed.get(path):
            return file.record
        return import_record(self._library.db, self._library.home.location(path))

    def _open(self, path: Path) -> DeckFile:
        if path not in self.files and path not in self._parsed:
            text = current_text(path)
            self._parsed[path] = DeckFile(path) if text is None else DeckFile.parse(path, text, self._record(path))
        return self.files.get(path) or self._parsed[path]


def _levels_of_folders(deck: str, parents: Collection[str]) -> list[str]:
    """Return the levels of a sub-deck's name that are folders. One with sub-decks of its own goes in their folder."""
    levels = deck.split("/")
    return levels if deck in parents else levels[:-1]


def folder_name(level: str) -> str:
    """Return a name for a folder of decks, and never one that the library passes over."""
    name = slug(level)
    return f"{name}-decks" if name in NOT_DECK_FOLDERS else name


def _import_folder(path: Path, record: ImportRecord) -> Path:
    """Return the folder that an import made for all its sub-decks or, if the deck has left that, the one it is in."""
    folder = path.parent
    made = {folder_name(level) for level in record.get("deck", "").split("/")}
    for _ in range(record.get("nested", 1) - 1):
        if folder.name in made:
            folder = folder.parent
    return folder


def shared_levels(decks: Collection[str]) -> list[str]:
    """Return the levels with which the names of all these sub-decks start."""
    levels = zip(*(deck.split("/") for deck in decks), strict=False)
    return [names[0] for names in takewhile(lambda names: len(set(names)) == 1, levels)]


def _deck_path(root: Path) -> Path:
    return root.with_name(f"{root.name}.yaml")


def _numbered(path: Path) -> Iterator[Path]:
    yield path
    yield from (path.with_name(f"{path.name}-{number}") for number in count(2))
