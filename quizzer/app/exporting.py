"""Exporting: the library's cards and history, made ready for another tool's format."""

import re
import shutil
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from hashlib import blake2b
from itertools import groupby
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import IO, Any, NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from quizzer.app.fixed_cards import as_flashcard, fixed_card, part_cards, with_data_in_text
from quizzer.app.generate import is_drawn
from quizzer.app.importing.anki_notes import AnkiNotes, note_name
from quizzer.app.library import Library
from quizzer.app.media import media_path, with_media_at
from quizzer.formats.anki.exported_notes import is_one_note
from quizzer.formats.base import FORGOTTEN, History, MemoryStart, Review
from quizzer.formats.export_bundle import Archive, DrawnItem, ExportBundle, ExportedCard
from quizzer.formats.markup.html import media_name
from quizzer.formats.registry import writer_named
from quizzer.formats.tabular.review_log import write_log
from quizzer.kinds import kind_named
from quizzer.kinds.base import AskContext
from quizzer.model.cards import Card, tags_of
from quizzer.model.errors import QuizzerError
from quizzer.model.masks import file_of
from quizzer.model.plots import Plot
from quizzer.model.progress import Action, Item, Phase
from quizzer.model.questions import part_label
from quizzer.model.scope import Scope
from quizzer.store.fast.decks import header_of
from quizzer.store.imports import inherited_eases, placements, review_rows
from quizzer.store.items import items_in
from quizzer.text.amounts import counted, first_few
from quizzer.text.media_names import may_name_media
from quizzer.text.plot_svg import plot_svg

_CONTROLS = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f]")  # NUL ends a text file, and one separates Anki's fields


@dataclass(frozen=True, kw_only=True)
class Exported:
    """What to tell the user about an exported file."""

    amount: str
    remarks: Sequence[str] = ()


class _Logged(NamedTuple):
    """What the log says of the exported items, by key."""

    placements: Mapping[int, list[Any]]
    eases: Mapping[int, tuple[int, float]]


def export_reviews(library: Library, scope: Scope | None, file: IO[bytes]) -> Exported:
    """Write the review log of a scope, or all of it, as CSV."""
    data = write_log(review_rows(library.db, scope))
    file.write(data)
    return Exported(amount=counted(data.count(b"\n") - 1, "review"))


def export_cards(
    library: Library, scope: Scope, name: str, draws: int, rng: Random, file: IO[bytes], *, progress: bool
) -> Exported:
    """Write a scope's cards in the format called `name`. Each item with numbers to draw becomes `draws` cards."""
    notes = AnkiNotes(library.db) if name == "apkg" else None
    logged = _Logged(placements(library.db, scope), inherited_eases(library.db, scope)) if progress and notes else None
    with TemporaryDirectory() as scratch:
        packer = _Packer(library, draws, rng, logged, notes, plot_folder=None if name == "csv" else Path(scratch))
        by_card = groupby(items_in(library.db, scope), _card_of)
        cards = [each for _, items in by_card for each in packer.cards(list(items))]
        bundle = ExportBundle(cards, packer.media, library.clock(), library.today, list(packer.remarks()))
        content = writer_named(name).write(bundle)
        if isinstance(content, Mapping):
            _write_zip(content, file)
        else:
            file.write(content)
    if notes:
        notes.save(library.home.store)
    return Exported(amount=counted(len(cards), "card"), remarks=bundle.remarks)


def _write_zip(members: Archive, file: IO[bytes]) -> None:
    """Write an archive with no dates, so that the same cards give the same file. Media is compressed already."""
    with ZipFile(file, "w") as archive:
        for name, content in members.items():
            if isinstance(content, bytes):
                archive.writestr(ZipInfo(name), content, ZIP_DEFLATED, compresslevel=1)
                continue
            member = ZipInfo(name)
            member.file_size = content.stat().st_size  # a large file needs a longer header
            with content.open("rb") as source, archive.open(member, "w") as target:
                shutil.copyfileobj(source, target)


def _card_of(item: Item) -> tuple[int, Card]:
    return item.deck, item.card


def _title_of(item: Item) -> str:
    """Return words for an item with fresh numbers that are the same whatever is drawn."""
    card, kind = item.card, kind_named(item.card.kind)
    own = card.id or card.fields.get("question", "")
    return " ".join([own, kind.part_title(card.fields, item.name)]).strip() or kind.faces(card.fields)[0]


class _Packer:
    """Turns the library's items into the cards that a writer takes, and notes what they lose on the way."""

    def __init__(
        self,
        library: Library,
        draws: int,
        rng: Random,
        logged: _Logged | None,
        notes: AnkiNotes | None,
        *,
        plot_folder: Path | None,
    ) -> None:
        """Without a `plot_folder` to draw in, cards keep their own keys for plots, tables, masks and parts."""
        self._library, self._draws, self._rng, self._logged = library, draws, rng, logged
        self._notes = notes
        self._plot_folder = plot_folder
        self._saved_at = cache(lambda deck: int(min(library.path_of(deck).stat().st_mtime, library.clock())))
        self._titles = Counter(deck.title for deck in library.decks.values())
        self._tags = {number: header_of(library.db, number).get("tags", ()) for number in library.decks}
        self._counts = Counter[str]()
        self.media: dict[str, Path] = {}
        self._names: dict[Path, str] = {}
        self._taken: set[str] = set()
        self._missing: dict[str, None] = {}

    def cards(self, items: list[Item]) -> Iterator[ExportedCard]:
        """Yield the exported cards for the items of one card."""
        number, card = _card_of(items[0])
        deck = self._library.decks[number]
        path = re.sub(r"\s*/\s*", "/", deck.title) if self._titles[deck.title] == 1 else deck.name
        self._counts["lesson"] += "lesson" in card.fields
        self._counts["parts"] += self._splits_parts(card)
        if is_drawn(card, items[0].name, None):
            self._counts["drawn"] += len(items)
            for item in items:
                yield from self._draws_of(item, path)
        elif self._splits_parts(card):
            for at, part in enumerate(self._pieces(card)):
                yield ExportedCard(self._ready(part, number), path, f"{note_name(items[0].key)}.{at}")
        elif self._is_split(card, len(items)):
            for item in items:
                question = kind_named(card.kind).ask(card.fields, item.name, AskContext(0))
                yield self._whole([item._replace(name="", card=fixed_card(question, card.fields))], path)
        else:
            yield self._whole(items, path)

    def _draws_of(self, item: Item, path: str) -> Iterator[ExportedCard]:
        """Yield an item's draws. If they are split into parts, the draws of one part follow each other."""
        name = note_name(item.key)
        for at, draws in enumerate(zip(*map(self._pieces, self._drawn(item)), strict=True)):
            label = part_label(at) if self._splits_parts(item.card) else ""
            template = DrawnItem(name=name + label, title=f"{label} {_title_of(item)}".strip())
            for turn, drawn in enumerate(draws):
                card = self._ready(drawn, item.deck)
                outgoing = ExportedCard(card, path, f"{template.name}.{turn}", items={0: ""}, template=template)
                yield self._dated(outgoing, item.deck, {})

    def _splits_parts(self, card: Card) -> bool:
        """Return whether each part of a card is a question of its own, as a platform needs in order to mark it."""
        return card.kind == "parts" and self._plot_folder is not None and not self._notes

    def _pieces(self, card: Card) -> list[Card]:
        return part_cards(card) if self._splits_parts(card) else [card]

    def _is_split(self, card: Card, item_count: int) -> bool:
        """Return whether each of a card's items must go out as a card of its own."""
        if card.kind == "masks":
            return self._plot_folder is not None
        return bool(self._notes) and item_count > 1 and not is_one_note(card)

    def _whole(self, items: list[Item], path: str) -> ExportedCard:
        """Return the card that these items make up, with its progress if that is wanted."""
        deck, card = _card_of(items[0])
        guid, placed = self._notes.place(items) if self._notes else (note_name(items[0].key), {})
        logged = self._logged
        studied = items if logged else ()
        outgoing = ExportedCard(
            card=self._ready(card, deck),
            deck=path,
            name=guid,
            history={item.name: self._history(item, logged) for item in items} if logged else {},
            memory={i.name: (i.schedule.stability, i.schedule.difficulty) for i in studied if i.schedule.stability},
            items={ordinal: item.name for ordinal, item in placed.items()},
        )
        return self._dated(outgoing, deck, {ordinal: item.key for ordinal, item in placed.items()})

    def _dated(self, outgoing: ExportedCard, deck: int, keys: Mapping[int, int]) -> ExportedCard:
        """Return the card with the time at which Anki should take it to have been modified."""
        if not self._notes:
            return outgoing
        modified = self._notes.modified(outgoing.name, outgoing.card, keys, self._saved_at(deck))
        return replace(outgoing, modified=modified)

    def _drawn(self, item: Item) -> Iterator[Card]:
        """Yield different questions drawn from a template or a generator, as fixed cards."""
        kind, fields, seen = kind_named(item.card.kind), item.card.fields, set[object]()
        for _ in range(5 * self._draws):  # a small template may have fewer different questions
            drawn = kind.drawn(fields, self._rng)
            question = kind.ask(drawn, item.name, AskContext(self._rng.getrandbits(62)))
            content = (question.prompt, question.table, question.plot, question.answer)
            if content not in seen:
                seen.add(content)
                yield fixed_card(question, drawn)
            if len(seen) == self._draws:
                return

    def _ready(self, card: Card, deck: int) -> Card:
        """Return the card with its deck's tags, without its lesson, and with its media under their exported names."""
        if card.kind == "parts" and self._notes:
            card = as_flashcard(card)
        fields = {key: value for key, value in card.fields.items() if key != "lesson"}
        if self._tags[deck]:
            fields["tags"] = tags_of(fields, self._tags[deck])
        if "\\x" in str(fields) and (cleaned := _without_controls(fields)) != fields:
            self._counts["control"] += 1
            fields = cleaned
        if may_name_media(str(fields)):
            fields = with_media_at(fields, lambda name: self._place(deck, name))
        card = card._replace(fields=fields)
        return with_data_in_text(card, self._plot_image) if self._plot_folder else card

    def _plot_image(self, plot: Plot) -> str:
        """Add a plot to the exported media as an SVG file, and return the card text that shows it."""
        assert self._plot_folder is not None
        drawing = plot_svg(plot).encode()
        name = f"plot-{blake2b(drawing, digest_size=8).hexdigest()}.svg"
        self.media[name] = self._plot_folder / name
        self.media[name].write_bytes(drawing)
        return f"![Plot](media/{name})"

    def _place(self, deck: int, name: str) -> str | None:
        """Add a file to the exported media and return its name there, or None if it is missing."""
        try:
            path = media_path(self._library.path_of(deck), name)
        except QuizzerError:
            self._missing[file_of(name)] = None
            return None
        if path not in self._names:
            free = Path(media_name(path.name))
            while free.name.casefold() in self._taken:  # macOS and Windows take no notice of letter case
                free = free.with_stem(f"{free.stem}-{len(self.media)}")
            self._taken.add(free.name.casefold())
            self._names[path] = free.name
            self.media[free.name] = path
        return f"media/{self._names[path]}"

    def _history(self, item: Item, logged: _Logged) -> History:
        schedule, settings = item.schedule, self._library.settings
        reviews = [number for row in logged.placements.get(item.key, ()) for number in _review(*row)]
        steps = {Phase.LEARNING: settings.learning_steps or (), Phase.RELEARNING: settings.relearning_steps or ()}
        steps_left = max(len(steps[Phase(schedule.phase)]) - schedule.step, 1) if schedule.phase in steps else 0
        last_day = schedule.last_day or schedule.due_day
        ease_given_at, ease = logged.eases.get(item.key, (0, 0.0))
        return History(
            source="",
            reviews=reviews,
            phase=schedule.phase,
            due_day=schedule.due_day,
            due_at=schedule.due_at,
            steps_left=steps_left,
            suspended=bool(schedule.suspended),
            flagged=bool(schedule.flagged),
            interval=max(schedule.due_day - last_day, 1),
            memory_start=MemoryStart(at=ease_given_at, interval=0, ease=ease) if ease else None,
        )

    def remarks(self) -> Iterator[str]:
        """Yield a sentence for each kind of thing that the export changed or left out."""
        if drawn := self._counts["drawn"]:
            yield f"{counted(drawn, 'item')} with fresh numbers gave up to {self._draws} questions each (--draws)."
        if split := self._counts["parts"]:
            yield f"Each part of {counted(split, 'card')} is a question of its own, with no follow-through marks."
        if taught := self._counts["lesson"]:
            yield f"Lessons are left out, which {counted(taught, 'card')} named."
        if unwritable := self._counts["control"]:
            yield f"Control characters are written as \ufffd, in {counted(unwritable, 'card')}."
        if self._missing:
            yield f"Media that could not be found is named in the text: {first_few(list(self._missing))}."


def _without_controls(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _without_controls(each) for key, each in value.items()}
    if isinstance(value, list):
        return list(map(_without_controls, value))
    return _CONTROLS.sub("\ufffd", value) if isinstance(value, str) else value


def _review(action: int, at: int, rating: int, millis: int, was: int, days: int, due_at: int) -> Review:
    """Return a row of the log as a review of the kind that a `History` holds."""
    if action == Action.RESET:
        return at, FORGOTTEN, 0, 0, 0
    return at, rating, millis, was, min(at // 1000 - due_at, -1) if due_at else days
