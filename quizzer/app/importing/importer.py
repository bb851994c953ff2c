"""Importing: read and check the files, work out what would change, then change all of it or none."""

import os
import re
import shlex
import weakref
from collections import Counter
from collections.abc import Callable, Collection, Sequence
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any, BinaryIO, NamedTuple

from quizzer.app import staging
from quizzer.app.importing.destinations import Match, Origin, Places, current_text, record_name, slug
from quizzer.app.importing.histories import add_histories, add_log
from quizzer.app.importing.import_undo import drop_old_versions, keep_earlier_versions
from quizzer.app.importing.merging import Block, DeckFile, Merge, Overwrite
from quizzer.app.importing.round_trip import edited_copies, returning
from quizzer.app.importing.validate import MediaFinder, block_of, checked, head_of
from quizzer.app.library import Library
from quizzer.app.media import media_in, with_media_at
from quizzer.decks.reader import Deck, parse_deck
from quizzer.decks.source import MAX_BYTES, Source
from quizzer.formats.base import Draft, History, InputFile, ParsedFile, ReadOptions
from quizzer.formats.markup.html import REMOTE_IMAGE, MediaReader
from quizzer.formats.registry import MAX_TEXT_BYTES, reader_for, reader_named
from quizzer.kinds import kind_named
from quizzer.kinds.fields import MAX_TEXT_LENGTH
from quizzer.model.cards import Card
from quizzer.model.errors import QuizzerError
from quizzer.store.imports import in_bulk, item_keys

MAX_PACKAGE_BYTES = 2 * 2**30
MAX_ARCHIVE_BYTES = 256 * 2**20  # for those that are read whole, such as workbooks
STANDARD_INPUT = "standard input"

Report = Callable[[str, float | None], None]


class CheckedFile(NamedTuple):
    """One file, read and checked."""

    name: str
    folder: Path | None
    format: str  # with its encoding, for the user
    reading: ParsedFile
    blocks: dict[Block, Draft]
    reader: str  # the name of its format
    given: dict[str, str]  # the options that it was read with, each as typed
    source: str = ""  # the file's full path, or empty for pasted text and pipes

    @property
    def is_empty(self) -> bool:
        return not (self.blocks or self.reading.log)

    @property
    def items(self) -> int:
        return sum(len(kind_named(block.card.kind).parts(block.card.fields)) for block in self.blocks)

    @property
    def reviews(self) -> int:
        pasts = (past for draft in self.blocks.values() for past in draft.history.values())
        return sum(past.answers for past in (*pasts, *self.reading.log))


@dataclass
class ImportPlan:
    """What importing one file does."""

    arrival: CheckedFile
    cards: list[Card] = field(default_factory=list)
    decks: list[Path] = field(default_factory=list)
    counts: Counter[str] = field(default_factory=Counter)
    conflicts: list[str] = field(default_factory=list)
    media: int = 0
    missing_media: list[str] = field(default_factory=list)
    remote_images: int = 0
    namesake: Path | None = None  # a deck, or a folder of them, that was left alone though the file may be its source
    is_in_doubt: bool = False  # the namesake is so much like the file that the user should be asked


def read_path(path: Path, options: ReadOptions | None = None, format_name: str = "") -> CheckedFile:
    if path.is_dir():
        raise QuizzerError(f"{path} is a folder. Name the files in it.")
    with path.open("rb") as stream:
        return read_stream(stream, str(path), options, format_name, path)


def read_stream(
    stream: BinaryIO, name: str, options: ReadOptions | None, format_name: str, path: Path | None
) -> CheckedFile:
    path = path if path and path.is_file() else None  # the name of a pipe says nothing of what comes through it
    input_file = _incoming(stream, name, options or ReadOptions(), path)
    reader = reader_named(format_name) if format_name else reader_for(input_file)
    if input_file.package and reader.name != "apkg":
        raise QuizzerError(f"{name} is an Anki package. Leave out --format.")
    reading = reader.read(input_file)
    described = reader.title if reader.binary else f"{reader.title}, {input_file.encoding}"
    said = asdict(input_file.options) | {
        "columns": ",".join(input_file.options.columns),
        "format": format_name.lower(),
    }
    given = {key: f"--{key} {shlex.quote(value)}" for key, value in said.items() if value and key != "header"}
    if said["header"] is not None:
        given["header"] = "--header" if said["header"] else "--no-header"
    source = str(path.resolve()) if path else ""
    return CheckedFile(name, input_file.folder, described, reading, checked(reading), reader.name, given, source)


def _incoming(stream: BinaryIO, name: str, options: ReadOptions, path: Path | None) -> InputFile:
    """Read the file whole, unless it is an Anki package, whose media could fill the memory."""
    folder = path.parent if path else None
    start = stream.read(4)
    if start != b"PK\3\4":
        _check_size(name, path.stat().st_size if path else 0, MAX_TEXT_BYTES)
        data = start + stream.read(path.stat().st_size if path else MAX_TEXT_BYTES)
        _check_size(name, len(data), MAX_TEXT_BYTES)
        return InputFile(name, data, options, folder)
    from quizzer.formats.anki.package import is_package

    input_file = InputFile(name, start, options, folder)
    file = path.open("rb") if path else TemporaryFile()  # noqa: SIM115
    weakref.finalize(input_file, file.close)  # media is read from it until the import is saved
    if not path:
        file.write(start)
        while file.tell() <= MAX_PACKAGE_BYTES and (chunk := stream.read(2**20)):
            file.write(chunk)
    size = file.seek(0, os.SEEK_END)
    _check_size(name, size, MAX_PACKAGE_BYTES)
    if is_package(file):
        input_file.package = file
    elif size > MAX_ARCHIVE_BYTES:
        limit = f"{MAX_ARCHIVE_BYTES >> 20} MB"
        raise QuizzerError(f"{name} is not a whole Anki package, and is over the limit of {limit} for other archives.")
    else:
        file.seek(0)
        input_file.data = file.read()
    return input_file


def _check_size(name: str, size: int, limit: int) -> None:
    if size > limit:
        raise QuizzerError(f"{name} is over the limit of {limit >> 20:,} MB. Split it.")


class Import:
    """Changes nothing until `apply`."""

    def __init__(
        self,
        library: Library,
        arrivals: Sequence[CheckedFile],
        output: Path | None = None,
        overwrite: Overwrite = Overwrite.NOTHING,
        *,
        update: Collection[str] = (),
        remove_many: bool = False,
    ) -> None:
        """`update` names the files that the user says are newer versions of their steps' namesakes."""
        self._update, self._remove_many = update, remove_many
        library.refresh()
        self._library, self._overwrite, self._to_library = library, overwrite, output is None
        self._places = Places(library, output.absolute() if output else None)
        self._media: dict[Path, MediaReader] = {}
        self._histories: list[tuple[Block, dict[str, History]]] = []
        self._returned: list[dict[int, History]] = []  # for each file, by item key
        if self._places.is_one_file and len(arrivals) > 1:
            raise QuizzerError("Several files make several decks: give --output a folder.")
        self.steps = list(map(self._plan, arrivals))

    @property
    def conflicts(self) -> list[str]:
        return [conflict for step in self.steps for conflict in step.conflicts]

    def _plan(self, arrival: CheckedFile) -> ImportPlan:
        stem = re.sub(r" \(\d+\)$", "", Path(arrival.name).stem)
        stem = stem if arrival.folder else arrival.reading.title or "pasted"
        own = returning(self._library, arrival.blocks, slug(stem)) if self._to_library else {}
        if not own:
            return self._merge(arrival, stem) if arrival.blocks else ImportPlan(arrival)
        self._returned.append({key: past for pasts in own.values() for key, past in pasts.items()})
        rest = {block: draft for block, draft in arrival.blocks.items() if block not in own}
        rest |= edited_copies(own, arrival.blocks)
        part = arrival._replace(blocks=rest, reading=replace(arrival.reading, partial=True))
        step = self._merge(part, stem) if rest else ImportPlan(arrival)
        step.counts["returned"] = len(own)
        return replace(step, arrival=arrival, cards=step.cards + [block.card for block in own if block not in rest])

    def _merge(self, arrival: CheckedFile, stem: str) -> ImportPlan:
        reading = arrival.reading
        decks = list(dict.fromkeys(draft.deck for draft in arrival.blocks.values()))
        origin = _origin(arrival, stem)
        match = self._places.match(origin, list(arrival.blocks))
        earlier = match.files if match.is_certain or arrival.name in self._update else []
        _check_options(arrival, earlier or _read_from_same_path(arrival, match))
        targets = self._places.targets(origin, earlier, decks)
        files = list(dict.fromkeys([*targets.values(), *earlier]))
        finder = MediaFinder(reading.media, arrival.folder, list({file.path.parent for file in files}), self._media)
        as_tags = self._places.is_one_file and len(decks) > 1
        blocks = {_settled(block, draft, finder, as_tags): draft for block, draft in arrival.blocks.items()}
        merge = Merge(earlier, self._overwrite, remove_many=self._remove_many)
        merge.cards({block: targets[draft.deck] for block, draft in blocks.items()}, partial=reading.partial)
        for number, (file, deck) in enumerate({file: deck for deck, file in targets.items()}.items()):
            title = deck.replace("/", " / ") if len(decks) > 1 and not as_tags else reading.title or deck or stem
            header = self._header(arrival, file, title or reading.title or stem, number, blocks)
            head = head_of(header, reading.written)
            if len(head) > MAX_TEXT_LENGTH and (written := parse_deck(Source(head))).has_errors:
                raise QuizzerError(f"{arrival.name}: {written.problems[0].message}. Shorten it there.")
            merge.head(file, head)
        self._places.remember(origin, files)
        for file in files:
            file.record["options"] = arrival.given
            named = (name for block in file.blocks if "![" in block.text for name in media_in(block.card.fields))
            self._media.update((file.path.parent / name, finder.found[name]) for name in named if name in finder.found)
        self._histories += [
            (merge.outcome[block], dict(d.history))
            for block, d in blocks.items()
            if d.history and block in merge.outcome
        ]
        paths, cards = [file.path for file in files if file.blocks], [block.card for block in blocks]
        remote = sum(len(REMOTE_IMAGE.findall(block.text)) for block in blocks if "//" in block.text)
        step = ImportPlan(
            arrival, cards, paths, merge.counts, merge.conflicts, len(finder.found), finder.missing, remote
        )
        if match.files and not earlier:
            step.namesake, step.is_in_doubt = match.path, match.is_likely
        return step

    def _header(
        self, arrival: CheckedFile, file: DeckFile, title: str, number: int, blocks: dict[Block, Draft]
    ) -> dict[str, Any]:
        """A lesson goes with the cards that name it, or into the first deck if none does."""
        header, library = {"title": title, **arrival.reading.header}, self._library
        header.setdefault("description", arrival.reading.descriptions.get(file.record.get("deck", "")))
        rivals = (deck.name for deck in library.decks.values() if library.path_of(deck.id) != file.path)
        if "id" in header and (number or (self._to_library and header["id"] in rivals)):
            del header["id"]  # two decks with one id would both be refused
        if lessons := arrival.reading.lessons:
            named, here = ({block.card.fields.get("lesson") for block in some} for some in (blocks, file.blocks))
            header["lessons"] = [each for each in lessons if each["id"] in here or not (number or each["id"] in named)]
        return {key: value for key, value in header.items() if value}

    def apply(self, report: Report = lambda text, done: None) -> None:
        library, files = self._library, [f for f in self._places.files.values() if f.blocks or f.original is not None]
        known = set(map(library.path_of, library.decks))
        indexed = files if self._to_library or self._histories else [file for file in files if file.path in known]
        try:
            with library.db.writing(), in_bulk(library.db, sum(step.counts["added"] for step in self.steps)):
                self._stage(files, report)
                report("Indexing the cards", 0.5)
                self._index(indexed)
                self._add_history(indexed, lambda done: report("Adding the history", 0.6 + 0.35 * done))
        finally:
            staging.clear(library.db, library.home)
        library.confirm_pending()
        drop_old_versions(library.home)
        if not self._to_library and (visitors := [str(file.path) for file in indexed if file.path not in known]):
            library.forget([path for path in visitors if not library.home.location(Path(path)).startswith("home:")])

    def _stage(self, files: list[DeckFile], report: Report) -> None:
        library = self._library
        stage = staging.Stage(library.db, library.home)
        for number, (path, read) in enumerate(self._media.items()):
            report("Copying media", 0.3 + 0.1 * number / len(self._media))
            if not path.exists():
                stage.add(path, read(), flushed=False)
        report("Writing the decks", 0.4)
        changed = {}
        for file in files:
            if current_text(file.path) != file.original:
                raise QuizzerError(f"{file.path} was changed during the import. Nothing was imported; try again.")
            if (text := file.text()) != file.original:
                if len(data := text.encode()) > MAX_BYTES:
                    raise QuizzerError(f"{file.path} would be over a deck's limit of {MAX_BYTES >> 20} MB.")
                changed[file.path] = data
        keep_earlier_versions(library, stage, changed)
        for path, data in changed.items():
            stage.add(path, data)
        for file in files:
            library.db.set_note(record_name(library, file.path), file.record)
        stage.seal()

    def _index(self, files: list[DeckFile]) -> None:
        library = self._library
        known = {deck.location for deck in library.decks.values()}
        located = {library.home.location(file.path): file for file in files}
        library.index_pending({at: _deck(f) for at, f in located.items() if at not in known or f.text() != f.original})

    def _add_history(self, files: list[DeckFile], report: Callable[[float], None]) -> None:
        library = self._library
        numbers = {deck.location: deck.id for deck in library.decks.values()}
        places = {}
        for file in files if self._histories else ():
            keys = item_keys(library.db, numbers[library.home.location(file.path)])
            places.update({block: (keys, line) for block, line in zip(file.blocks, _lines(file), strict=True)})
        histories: dict[int, History] = {}
        for block, pasts in self._histories:
            keys, line = places.get(block, ({}, 0))
            histories.update({keys[line, name]: past for name, past in pasts.items() if (line, name) in keys})
        for batch in filter(None, [histories, *self._returned]):  # one item may have reviews in several
            add_histories(library, batch, report)
        for step in self.steps:
            if step.arrival.reading.log:
                step.counts["known"] = step.arrival.reviews - add_log(library, step.arrival.reading.log, report)


def _origin(arrival: CheckedFile, stem: str) -> Origin:
    return Origin(
        name=slug(stem),
        source=arrival.source,
        deck_id=str(arrival.reading.header.get("id", "")),
        has_ids=all(block.card.id or draft.history for block, draft in arrival.blocks.items()),
        partial=arrival.reading.partial,
    )


def _read_from_same_path(arrival: CheckedFile, match: Match) -> list[DeckFile]:
    """Return the matched decks that came from this path, or may have, since their record does not say."""
    return [file for file in match.files if file.record.get("source", arrival.source) == arrival.source]


def _check_options(arrival: CheckedFile, earlier: Sequence[DeckFile]) -> None:
    """Without the options that it once needed, a file could give other sides or other keys."""
    for file in earlier if "format" not in arrival.given else ():
        before, now = file.record.get("options", {}), {"format": f"--format {arrival.reader}"}
        if any(key not in arrival.given and typed != now.get(key) for key, typed in before.items()):
            raise QuizzerError(
                f"{arrival.name} was last imported, as {file.path.name}, with {' '.join(before.values())}. "
                f"Give that again or, to read it afresh, give {now['format']}."
            )


def _settled(block: Block, draft: Draft, finder: MediaFinder, as_tag: bool) -> Block:
    if "![" not in block.text and not as_tag:
        return block
    fields = with_media_at(draft.fields, finder.place)
    if as_tag and draft.deck:
        fields["tags"] = list(dict.fromkeys([*block.card.fields.get("tags", ()), draft.deck]))
    settled = block_of(fields)
    if isinstance(settled, Block) and " #" in block.text:  # it may have comments
        commented = Block(with_media_at(block.text, finder.place))
        return commented if commented.card[:2] == settled.card[:2] else settled
    return settled if isinstance(settled, Block) else block


def _lines(file: DeckFile) -> list[int]:
    lines = [file.head.count("\n") + 1]
    for block in file.blocks[:-1]:
        lines.append(lines[-1] + block.text.count("\n") + (block.text[-1] != "\n"))
    return lines[: len(file.blocks)]


def _deck(file: DeckFile) -> Deck:
    """As reading the file would give it, without parsing cards that were only just written."""
    if file.tail or not all(block.vouched for block in file.blocks):
        return parse_deck(Source(file.text(), str(file.path)))
    deck = parse_deck(Source(file.head, str(file.path)))
    deck.cards = [Card(*block.card[:2], line) for block, line in zip(file.blocks, _lines(file), strict=True)]
    deck.digests = [block.digest for block in file.blocks]
    return deck
