"""The last step of an import: writing its decks, media and history, all of them or none."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from quizzer.app import staging
from quizzer.app.importing.card_histories import CardHistories
from quizzer.app.importing.changed_clozes import earlier_items, follow_changes
from quizzer.app.importing.deck_text import DeckFile
from quizzer.app.importing.destinations import current_text
from quizzer.app.importing.histories import add_histories, add_log
from quizzer.app.importing.import_undo import drop_old_versions, keep_earlier_versions
from quizzer.app.jobs import ProgressCallback
from quizzer.app.library import Library
from quizzer.decks.reader import Deck, parse_deck
from quizzer.decks.source import MAX_BYTES, Source
from quizzer.formats.base import History
from quizzer.formats.markup.html import MediaReader
from quizzer.model.cards import Card
from quizzer.model.errors import QuizzerError
from quizzer.store.fast.bulk_log import in_bulk
from quizzer.store.fast.imports import item_keys, save_import_record


@dataclass(kw_only=True)
class PendingWrites:
    """All that a planned import will write."""

    to_library: bool  # false if the decks go to a file or folder that the user named
    decks: list[DeckFile] = field(default_factory=list)
    cards_added: int = 0
    deck_options: dict[Path, dict[str, float]] = field(default_factory=dict)
    day_starts_at: int | None = None
    media: dict[Path, MediaReader] = field(default_factory=dict)
    replaceable: set[Path] = field(default_factory=set)  # the media that may take the place of an older version
    histories: list[CardHistories] = field(default_factory=list)  # for each file
    cloze_edits: dict[str, int] = field(default_factory=dict)  # when each updated Anki note was edited, by its id
    returned: list[dict[int, History]] = field(default_factory=list)  # for each file, by the key of a library's item
    logs: list[Sequence[History]] = field(default_factory=list)  # for each file, the reviews that have no card


def save_import(library: Library, writes: PendingWrites, report: ProgressCallback) -> list[int]:
    """Write everything in one transaction, and return how many reviews of each of `writes.logs` were new."""
    known = set(map(library.path_of, library.decks))
    # History needs item keys, so a deck outside the library is indexed for it, and then forgotten.
    indexed = [file for file in writes.decks if writes.to_library or writes.histories or file.path in known]

    def report_history(done: float) -> None:
        report("Adding the history", 0.6 + 0.35 * done)

    settings = library.settings
    try:
        if writes.day_starts_at is not None:  # it decides the day of each review
            library.use_settings(settings._replace(day_starts_at=writes.day_starts_at))
        with library.db.writing(), in_bulk(library.db, writes.cards_added, "item_by_*"):
            _stage_files(library, writes, report)
            report("Indexing the cards", 0.5)
            earlier = earlier_items(library, writes.histories, writes.cloze_edits)
            _index(library, indexed)
            arriving = _histories_by_key(library, writes, indexed)
            before_edits = follow_changes(library, earlier, arriving)
            with in_bulk(library.db, writes.cards_added if arriving else 0, "item_of_card"):
                for histories in [before_edits, *arriving, *writes.returned]:
                    if histories:  # they are added in turn, since one item may have reviews in several
                        add_histories(library, histories, report_history)
            new_reviews = [add_log(library, log, report_history) if log else 0 for log in writes.logs]
    finally:
        library.use_settings(settings)
        staging.clear(library.db, library.home)
    library.confirm_pending()
    if any(file.is_dropped for file in writes.decks):
        library.refresh()
    drop_old_versions(library.home)
    _save_settings(library, writes)
    visitors = [file.path for file in indexed if file.path not in known]
    if visitors and not writes.to_library:
        library.forget([str(path) for path in visitors if not library.home.location(path).startswith("home:")])
    return new_reviews


def _save_settings(library: Library, writes: PendingWrites) -> None:
    if writes.day_starts_at is None and not writes.deck_options:
        return
    from quizzer.app.config_edits import save_deck_options, save_settings  # tomlkit is slow to import

    if writes.day_starts_at is not None:
        save_settings(library, {"day_starts_at": writes.day_starts_at})
    save_deck_options(library, writes.deck_options)


def _stage_files(library: Library, writes: PendingWrites, report: ProgressCallback) -> None:
    stage = staging.Stage(library.db, library.home)
    for number, (path, read) in enumerate(writes.media.items()):
        report("Copying media", 0.3 + 0.1 * number / len(writes.media))
        if not path.exists():
            stage.add(path, read(), flushed=False)
    report("Writing the decks", 0.4)
    changed = _changed_decks(writes.decks)
    for path in writes.replaceable:
        if path.is_file() and (data := b"".join(writes.media[path]())) != path.read_bytes():
            changed[path] = data
    dropped = {file.path: b"" for file in writes.decks if file.is_dropped}
    keep_earlier_versions(library, stage, changed | dropped)
    for path in dropped:
        stage.remove(path)
    for path, data in changed.items():
        stage.add(path, data)
    for file in writes.decks:
        save_import_record(library.db, library.home.location(file.path), {} if file.is_dropped else file.record)
    stage.seal()


def _changed_decks(files: Sequence[DeckFile]) -> dict[Path, bytes]:
    """Return the new content of each deck that the import changes."""
    changed = {}
    for file in files:
        if current_text(file.path) != file.original:
            raise QuizzerError(f"{file.path} was changed during the import. Nothing was imported; try again.")
        text = file.text()
        if text != file.original and not file.is_dropped:
            changed[file.path] = text.encode()
            if len(changed[file.path]) > MAX_BYTES:
                raise QuizzerError(f"{file.path} would be over a deck's limit of {MAX_BYTES >> 20} MB.")
    return changed


def _index(library: Library, files: Sequence[DeckFile]) -> None:
    known = {deck.location for deck in library.decks.values()}
    pending = {}
    for file in files:
        location = library.home.location(file.path)
        if location not in known or file.text() != file.original:
            pending[location] = _as_deck(file)
    library.index_pending(pending)


def _histories_by_key(library: Library, writes: PendingWrites, files: Sequence[DeckFile]) -> list[dict[int, History]]:
    """Return each imported file's histories, by the keys that indexing gave their items."""
    if not writes.histories:
        return []
    deck_ids = {deck.location: deck.id for deck in library.decks.values()}
    positions = {}
    for file in files:
        keys = item_keys(library.db, deck_ids[library.home.location(file.path)])
        for block, line in zip(file.blocks, _card_lines(file), strict=True):
            positions[block] = (keys, line)

    def by_key(of_file: CardHistories) -> dict[int, History]:
        found = {}
        for block, histories in of_file.items():
            keys, line = positions.get(block, ({}, 0))
            for name, history in histories.items():
                if (line, name) in keys:
                    found[keys[line, name]] = history
        return found

    return list(map(by_key, writes.histories))


def _card_lines(file: DeckFile) -> list[int]:
    """Return the line of the deck's text on which each card starts."""
    lines = []
    line = file.head.count("\n") + 1
    for block in file.blocks:
        lines.append(line)
        line += block.text.removesuffix("\n").count("\n") + 1
    return lines


def _as_deck(file: DeckFile) -> Deck:
    """Return the deck that reading the file would give.

    Cards that were only just written are not parsed again, which saves 4.7 s at 100,000 cards.
    """
    if file.tail or not all(block.is_checked for block in file.blocks):
        return parse_deck(Source(file.text(), str(file.path)))
    deck = parse_deck(Source(file.head, str(file.path)))
    deck.cards = [
        Card(kind=block.card.kind, fields=block.card.fields, line=line)
        for block, line in zip(file.blocks, _card_lines(file), strict=True)
    ]
    deck.digests = [block.digest for block in file.blocks]
    return deck
