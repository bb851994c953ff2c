"""A package's cards, each with its history."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from quizzer.formats.anki.collection import AnkiCard, Collection, Note
from quizzer.formats.anki.converting import ConvertedNote, NoteConverter
from quizzer.formats.anki.notes import card_id, deck_path, shown
from quizzer.formats.anki.options import options_to_set
from quizzer.formats.anki.package import open_package
from quizzer.formats.base import WORLDWIDE_ID, Draft, History, InputFile, ParsedFile, ReportShare, Skipped, reporting
from quizzer.text.amounts import counted
from quizzer.text.markup import one_line


def read_package(input_file: InputFile) -> ParsedFile:
    """Return the cards, history and media of an .apkg or .colpkg file, or of a profile's collection."""
    package = open_package(input_file)
    reading = ParsedFile(media=package.media())
    with package.database() as db:
        _CollectionReader(Collection(db), reading).read(input_file.report)
    _put_originals_first(reading.drafts)
    reading.partial = any(str(draft.fields.get("id")).startswith(WORLDWIDE_ID) for draft in reading.drafts)
    return reading


def _put_originals_first(drafts: list[Draft]) -> None:
    """Order the drafts so that a note keeps its id when Anki also has quizzer's export of it, with the same id."""
    ids = Counter(str(draft.fields.get("id")) for draft in drafts)
    if len(ids) == len(drafts):
        return

    def is_copy(draft: Draft) -> bool:
        name = str(draft.fields.get("id"))
        if ids[name] == 1 or not name.startswith(WORLDWIDE_ID):
            return False
        guids = (past.source.rpartition(" ")[0] for past in draft.history.values())
        return not any(name.startswith(card_id(guid)) for guid in guids)

    drafts.sort(key=is_copy)


@dataclass(kw_only=True, slots=True)
class _Item:
    """One of Anki's cards, whose history is still to be added to its draft's `histories` under `name`."""

    note: Note
    card: AnkiCard
    name: str
    histories: dict[str, History]


class _CollectionReader:
    def __init__(self, collection: Collection, reading: ParsedFile) -> None:
        self._collection = collection
        self._reading = reading
        self._decks = {number: deck_path(levels) for number, levels in collection.decks.items()}
        self._converters: dict[int, NoteConverter] = {}
        self._items: list[_Item] = []
        self._notes = collection.notes()

    def read(self, report: ReportShare) -> None:
        reading = self._reading
        notes = len(self._notes)
        cards = sum(len(own) for _, own in self._notes)
        with self._collection.gathering_reviews() as reviews:
            for note, own in reporting(self._notes, report):
                self._add(note, {card.ordinal: card for card in own})
        for item in self._items:
            source, own_reviews = f"{item.note.guid} {item.card.ordinal}", reviews.pop(item.card.id, ())
            item.histories[item.name] = self._collection.history(source, item.card, own_reviews)
        found = f"{counted(notes, 'note')} with {counted(cards, 'card')} (items here)"
        reading.how.append(f"In Anki it is {found}." if notes else "The package is valid, but holds no notes.")
        reading.how += (remark for converter in self._converters.values() for remark in converter.remarks())
        if strays := sum(History("", left_over).answers for left_over in reviews.values()):
            reading.how.append(f"Left out: {counted(strays, 'review')} of cards that were deleted or are skipped.")
        options = {self._decks[number]: own for number, own in self._collection.options.items()}
        reading.deck_options = options_to_set(options, {draft.deck for draft in reading.drafts})
        reading.day_starts_at = self._collection.day_starts_at
        reading.descriptions = {
            self._decks[number]: shown(html, {}) for number, html in self._collection.descriptions.items() if html
        }

    def _add(self, note: Note, cards: dict[int, AnkiCard]) -> None:
        """Add a note's drafts. `cards` has Anki's cards by their ordinals."""
        fields = _fields(note)
        if not cards:
            self._reading.skipped.append(Skipped(where=_named(note, fields), reason="the note has no cards"))
            return
        deck = self._decks.get(cards[min(cards)].deck, "Default")
        converted = self._convert(note, fields, deck, cards)
        for ordinal, reason in converted.skipped.items():
            self._reading.skipped.append(Skipped(where=f"card {ordinal + 1} of {_named(note, fields)}", reason=reason))
        for card in converted.cards:
            history: dict[str, History] = {}
            for ordinal, name in card.items.items():
                self._items.append(_Item(note=note, card=cards[ordinal], name=name, histories=history))
            own_deck = self._decks.get(cards[min(card.items)].deck, deck) if card.items else deck
            draft = Draft(
                fields=card.fields,
                where=f"note {note.id}",
                deck=own_deck,
                history=history,
                guid=str(note.guid or note.id),
                version=self._collection.version(note, cards.values()),
            )
            self._reading.drafts.append(draft)

    def _convert(self, note: Note, fields: Sequence[str], deck: str, cards: dict[int, AnkiCard]) -> ConvertedNote:
        ordinals = sorted(cards)
        if note.type not in self._converters:
            note_type = self._collection.note_types.get(note.type)
            if note_type is None or not note_type.templates:
                return ConvertedNote(
                    skipped=dict.fromkeys(ordinals, "its note or note type is missing from the package")
                )
            alike = (_fields(each) for each, _ in self._notes if each.type == note.type)
            self._converters[note.type] = NoteConverter(note_type, self._reading.media, alike)
        one_deck = len(ordinals) == 1 or cards[ordinals[0]].deck == cards[ordinals[1]].deck
        guid = str(note.guid or note.id)
        return self._converters[note.type].convert(guid, fields, note.tags.strip(), deck, ordinals, one_deck=one_deck)


def _fields(note: Note) -> list[str]:
    return note.fields.decode(errors="replace").split("\x1f")


def _named(note: Note, fields: Sequence[str]) -> str:
    """Describe a note by its first words and by the number that Anki's browser finds as nid:NUMBER."""
    start = one_line(shown(re.sub(r"\{\{c\d+::image-occlusion.*", "", fields[0][:1000]), {}))[:30]
    return f"note {note.id} '{start}'" if start else f"note {note.id}"
