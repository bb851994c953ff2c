"""A package's cards, each with its history."""

import re
from collections import Counter
from collections.abc import Sequence

from quizzer.formats.anki.collection import AnkiCard, Collection, Note
from quizzer.formats.anki.converting import Converter, Made
from quizzer.formats.anki.notes import card_id, deck_path, shown
from quizzer.formats.anki.package import Package
from quizzer.formats.base import WORLDWIDE_ID, Draft, History, InputFile, ParsedFile, Skipped
from quizzer.text.amounts import counted
from quizzer.text.markup import one_line


def read_package(input_file: InputFile) -> ParsedFile:
    package = Package(input_file)
    reading = ParsedFile(media=package.media())
    with package.database() as db:
        _Reader(Collection(db), reading).read()
    _put_originals_first(reading.drafts)
    reading.partial = any(str(draft.fields.get("id")).startswith(WORLDWIDE_ID) for draft in reading.drafts)
    return reading


def _put_originals_first(drafts: list[Draft]) -> None:
    """Order the drafts so that a note keeps its id when Anki also has quizzer's export of it, with the same id."""
    ids = Counter(str(draft.fields.get("id")) for draft in drafts)

    def is_copy(draft: Draft) -> bool:
        name = str(draft.fields.get("id"))
        if ids[name] == 1 or not name.startswith(WORLDWIDE_ID):
            return False
        guids = (past.source.rpartition(" ")[0] for past in draft.history.values())
        return not any(name.startswith(card_id(guid)) for guid in guids)

    drafts.sort(key=is_copy)


class _Reader:
    def __init__(self, collection: Collection, reading: ParsedFile) -> None:
        self._collection, self._reading = collection, reading
        self._decks = {number: deck_path(levels) for number, levels in collection.decks.items()}
        self._converters: dict[int, Converter] = {}
        self._reviews = collection.reviews()
        self._notes = collection.notes()

    def read(self) -> None:
        reading, notes, cards = self._reading, 0, 0
        for note, own in self._notes:
            notes, cards = notes + 1, cards + len(own)
            self._add(note, {card.ordinal: card for card in own})
        found = f"{counted(notes, 'note')} with {counted(cards, 'card')} (items here)"
        reading.how.append(f"In Anki it is {found}." if notes else "The package is sound, but holds no notes.")
        reading.how += (remark for converter in self._converters.values() for remark in converter.remarks())
        if strays := sum(History("", reviews).answers for reviews in self._reviews.values()):
            reading.how.append(f"Left out: {counted(strays, 'review')} of cards that were deleted or are skipped.")
        reading.descriptions = {
            self._decks[number]: shown(html, {}) for number, html in self._collection.descriptions.items() if html
        }

    def _add(self, note: Note, cards: dict[int, AnkiCard]) -> None:
        fields, reading = _fields(note), self._reading
        if not cards:
            reading.skipped.append(Skipped(_named(note, fields), "the note has no cards"))
            return
        deck = self._decks.get(cards[min(cards)].deck, "Default")
        for card, items in self._made(note, fields, deck, sorted(cards)):
            if isinstance(card, str):
                reading.skipped += (Skipped(f"card {n + 1} of {_named(note, fields)}", card) for n in items)
                continue
            history = {
                name: self._collection.history(f"{note.guid} {n}", cards[n], self._reviews.pop(cards[n].id, ()))
                for n, name in items.items()
            }
            own_deck = self._decks.get(cards[min(items)].deck, deck) if items else deck
            reading.drafts.append(Draft(card, f"note {note.id}", own_deck, history))

    def _made(self, note: Note, fields: Sequence[str], deck: str, ordinals: Sequence[int]) -> list[Made]:
        if note.type not in self._converters:
            note_type = self._collection.note_types.get(note.type)
            if note_type is None or not note_type.templates:
                return [("its note or note type is missing from the package", dict.fromkeys(ordinals, ""))]
            alike = (_fields(each) for each, _ in self._notes if each.type == note.type)
            self._converters[note.type] = Converter(note_type, self._reading.media, alike)
        return self._converters[note.type].cards(str(note.guid or note.id), fields, note.tags.strip(), deck, ordinals)


def _fields(note: Note) -> list[str]:
    return note.fields.decode(errors="replace").split("\x1f")


def _named(note: Note, fields: Sequence[str]) -> str:
    """With the number that Anki's browser finds as nid:NUMBER."""
    start = one_line(shown(re.sub(r"\{\{c\d+::image-occlusion.*", "", fields[0][:1000]), {}))[:30]
    return f"note {note.id} '{start}'" if start else f"note {note.id}"
