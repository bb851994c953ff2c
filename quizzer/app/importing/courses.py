"""Installing a course, or updating one around the learner's own edits. Its decks are taken as they are written."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from quizzer.app.classes.course_archive import ArchivedCourseDeck
from quizzer.app.importing.deck_text import CardBlock, DeckFile
from quizzer.app.importing.destinations import current_text
from quizzer.app.importing.merging import Merge
from quizzer.app.importing.same_source import are_alike
from quizzer.app.library import Library
from quizzer.app.output_files import unused_path
from quizzer.decks.reader import declared_id
from quizzer.model.cards import fingerprint
from quizzer.model.errors import QuizzerError
from quizzer.store.fast.imports import import_record, import_sources
from quizzer.text.amounts import first_few
from quizzer.text.markup import one_line

_SOURCE = "course:"  # starts the source in an import record, and is followed by what a course's decks share
_GAP = "\0"  # stands for the cards, while the text above and below them is merged as one
_LONGEST_PROMPT = 50


@dataclass(frozen=True, kw_only=True)
class ArrivingDeck:
    """A deck of a course archive, as it was read and as it is cut into pieces."""

    archived: ArchivedCourseDeck
    file: DeckFile


def as_written(course_deck: ArchivedCourseDeck) -> DeckFile:
    """Return a course's deck cut into pieces, each card with its text."""
    deck = course_deck.deck
    if not deck.cards:
        return DeckFile(Path(course_deck.path), head=deck.source.text)
    file = DeckFile.parse(Path(course_deck.path), deck.source.text, {})
    file.blocks = [CardBlock(block.text, card) for block, card in zip(file.blocks, deck.cards, strict=True)]
    return file


class CourseInstallation:
    """Where a course's decks go. `targets` has a file for each, and `earlier` the files of its installed version."""

    def __init__(self, library: Library, decks: Sequence[ArrivingDeck], name: str, output: Path | None) -> None:
        self._library = library
        self._within = output or library.home.decks
        self._arriving = {deck.archived.path.as_posix(): deck.file for deck in decks}
        self._installed = list(self._installed_decks())
        matched = {path: match for path, file in self._arriving.items() if (match := self._match(path, file))}
        sources = sorted({file.record["source"] for file in matched.values() if file in self._installed})
        dropped = [file for file in self._installed if file.record["source"] in sources]
        self.earlier = list(dict.fromkeys([*matched.values(), *dropped]))
        folder = output or self._folder_of(matched) or unused_path(self._within / name)
        self._source = sources[0] if sources else f"{_SOURCE}{os.urandom(8).hex()}"
        self.targets = {path: matched.get(path) or DeckFile(unused_path(folder / path)) for path in self._arriving}

    def merge_into(self, merge: Merge) -> list[str]:
        """Merge the course into its files, and return lines that name the cards which that changes."""
        before = [block for file in self.earlier for block in file.blocks]
        arrivals = {block: self.targets[path] for path, file in self._arriving.items() for block in file.blocks}
        merge.cards(arrivals, partial=False)
        rewritten = []
        for path, arriving in self._arriving.items():
            file = self.targets[path]
            if _merge_around_cards(merge, file, arriving):
                rewritten.append(file.path.name)
            if {block.digest for block in file.blocks} == {block.digest for block in arriving.blocks}:
                file.blocks = list(arriving.blocks)  # in the author's order, since the learner has changed none
            file.record["source"] = self._source
            file.record["deck"] = path
        # Where cards were spared, the archive may be only a part of the course.
        for file in () if merge.counts["spared"] else self.earlier:
            file.is_dropped = file not in self.targets.values() and not _has_own_work(file)
        if not self.earlier:
            return []
        updates = merge.updates()
        earlier = {updates.get(block, block).key: block for block in before}  # a reworded card has a new key
        after = {block.key: block for file in [*self.earlier, *self.targets.values()] for block in file.blocks}
        dropped = [f"Deck removed: {file.path.name}" for file in self.earlier if file.is_dropped]
        return [*_changes(earlier, after, rewritten), *dropped]

    def _installed_decks(self) -> Iterator[DeckFile]:
        library = self._library
        for location, source in import_sources(library.db).items():
            path = library.home.locate(location)
            if source.startswith(_SOURCE) and path.resolve().is_relative_to(self._within.resolve()) and path.is_file():
                yield self._open(path)

    def _open(self, path: Path) -> DeckFile:
        record = import_record(self._library.db, self._library.home.location(path))
        text = current_text(path) or ""
        if not record.get("cards", True):  # it was installed with lessons alone
            return DeckFile(path, original=text, head=text, record=record)
        return DeckFile.parse(path, text, record)

    def _match(self, path: str, arriving: DeckFile) -> DeckFile | None:
        """Return the deck that this is a version of: by its id or else by its place in a course and by its cards."""
        deck_id = arriving.deck_id
        for file in self._installed:
            if deck_id and file.deck_id == deck_id:
                return file
            if not file.deck_id and file.record.get("deck") == path and are_alike([file], arriving.blocks):
                return file
        return self._studied_already(deck_id) if deck_id and self._within == self._library.home.decks else None

    def _studied_already(self, deck_id: str) -> DeckFile | None:
        """Return the library's deck with this id, which came from elsewhere. A second copy would not be studied."""
        for deck in self._library.decks.values():
            path = self._library.path_of(deck.id)
            if deck.name == deck_id and declared_id(path) == deck_id:
                if deck.location.startswith("home:"):
                    return self._open(path)
                raise QuizzerError(
                    f"You already study '{deck_id}' from {path}. Update it there, or run "
                    f"'quizzer decks --forget {deck_id}' and import again. Your progress is kept either way."
                )
        return None

    def _folder_of(self, matched: dict[str, DeckFile]) -> Path | None:
        """Return the folder that the course is installed in, if any of its decks is still at its place in one."""
        for path, file in matched.items():
            if file in self._installed and file.path.as_posix().endswith(f"/{path}"):
                return file.path.parents[path.count("/")]
        return None


def _has_own_work(file: DeckFile) -> bool:
    """Return whether a deck still has cards, or a title, lessons or exams that the learner has edited."""
    return bool(file.blocks) or fingerprint(f"{file.head}{_GAP}{file.tail}") != file.record.get("head")


def _merge_around_cards(merge: Merge, file: DeckFile, arriving: DeckFile) -> bool:
    """Merge the title, lessons and exams, which may be above or below the cards. Return whether they changed."""
    before = f"{file.head}{_GAP}{file.tail}"
    around = DeckFile(file.path, original=file.original, head=before, record=file.record)
    merge.head(around, f"{arriving.head}{_GAP}{arriving.tail}")
    file.head, _, file.tail = around.head.partition(_GAP)
    if file.original is None:
        file.indent = arriving.indent
    return file.original is not None and around.head != before


def _changes(before: dict[int, CardBlock], after: dict[int, CardBlock], rewritten: Sequence[str]) -> Iterator[str]:
    changed = {
        "New": [block for key, block in after.items() if key not in before],
        "Changed": [block for key, block in after.items() if key in before and before[key].digest != block.digest],
        "Gone": [block for key, block in before.items() if key not in after],
    }
    for change, blocks in changed.items():
        if blocks:
            yield f"{change}: {first_few([one_line(block.prompt)[:_LONGEST_PROMPT] for block in blocks])}"
    if rewritten:
        yield f"The title, lessons or exams changed in {first_few(rewritten)}"
