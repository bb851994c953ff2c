"""Notes to drafts, for packages and text exports alike."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from quizzer.formats.anki import original
from quizzer.formats.anki.choices import choice_reader
from quizzer.formats.anki.notes import DELETION, EMPTY_BACK, CardTemplate, card_id, linked_addresses
from quizzer.formats.anki.templates import NoteType, as_html, fields_named
from quizzer.formats.markup.html import Media
from quizzer.kinds import kind_named
from quizzer.kinds.cards import make_card
from quizzer.text.amounts import counted

Made = tuple[dict[str, Any] | str, dict[int, str]]
"""A card or why there is none, with the name of the item that each of Anki's cards becomes, by its ordinal."""

_SPECIAL = {"Tags", "Deck", "Subdeck", "Type"}


class Converter:
    """For the notes of one type."""

    def __init__(self, note_type: NoteType, media: Media, notes: Iterable[Sequence[str]] = ()) -> None:
        self.type, self._counts = note_type, Counter[str]()
        self._layouts = [CardTemplate(note_type, template, media) for template in range(len(note_type.templates))]
        self._choices = choice_reader(note_type, media, notes)
        self._is_ours = original.FIELD in note_type.fields[-1:]
        named = {name for sides in note_type.templates for name in fields_named("".join(sides), in_conditions=True)}
        self._needs_specials = not named.isdisjoint(_SPECIAL)
        self._unused = [] if self._choices or self._is_ours else [f for f in note_type.fields if f not in named]
        self._left_out: set[str] = set()

    def cards(self, guid: str, fields: Sequence[str], tags: str, deck: str, ordinals: Sequence[int]) -> list[Made]:
        if self._is_ours and (unpacked := original.unpacked(fields)):
            card, stored = unpacked
            return [(card, _items(card, stored, ordinals))]
        values = dict(zip(self.type.fields, fields, strict=False))
        if self._needs_specials:
            special = {"Tags": tags.strip(), "Deck": deck.replace("/", "::"), "Subdeck": deck.rpartition("/")[2]}
            values = {name: as_html(text) for name, text in special.items()} | {"Type": self.type.name} | values
        if self._unused:
            self._left_out.update(name for name in self._unused if values.get(name))
        made = self._cloze(values, ordinals) if self.type.is_cloze else [self._plain(values, n) for n in ordinals]
        for each, items in made:
            if isinstance(each, dict):
                if links := linked_addresses(values[name] for name in values if name not in self._unused):
                    each["source"] = links  # shown after the answer, which an address often gives away
                if tags:
                    each["tags"] = tags.split()
                if guid:
                    each["id"] = card_id(guid, 0 if self.type.is_cloze else next(iter(items)))
        return made

    def _plain(self, values: dict[str, str], ordinal: int) -> Made:
        if not 0 <= ordinal < len(self._layouts):
            return "its template has been deleted", {ordinal: ""}
        if self._choices:
            card: dict[str, Any] | str | None = self._choices(values)
            self._counts["choice" if card else "unclear"] += 1
            if card:
                return card, {ordinal: ""}
        card = self._layouts[ordinal].card(values)
        if isinstance(card, dict) and card["answer"] is EMPTY_BACK:
            self._counts["empty"] += 1
        return card, {ordinal: ""}

    def _cloze(self, values: dict[str, str], ordinals: Sequence[int]) -> list[Made]:
        card = self._layouts[0].card({f"c{ordinal + 1}": "1" for ordinal in ordinals} | values)
        if isinstance(card, str):
            return [(card, dict.fromkeys(ordinals, ""))]
        numbers = {int(number[:9]) for group in DELETION.findall(card["cloze"]) for number in group.split(",")}
        made: list[Made] = [(card, {n: f"c{n + 1}" for n in ordinals if n + 1 in numbers})]
        return made + [("its deletion is no longer in the note", {n: ""}) for n in ordinals if n + 1 not in numbers]

    def remarks(self) -> Iterator[str]:
        """What was decided about these notes."""
        name, counts = self.type.name, self._counts
        if counts["choice"]:
            yield f"'{name}' is read as multiple choice ({counted(counts['choice'], 'note')})."
        if counts["unclear"]:
            yield f"'{name}' has {counted(counts['unclear'], 'note')} with an unclear key, kept as self-graded cards."
        if counts["empty"]:
            yield f"'{name}' has {counted(counts['empty'], 'card')} with nothing on the back."
        if self._left_out:
            yield f"Left out, since no card of '{name}' shows them: the fields {', '.join(sorted(self._left_out))}."


def _items(fields: dict[str, Any], stored: dict[int, str], ordinals: Sequence[int]) -> dict[int, str]:
    """Return the item name for each ordinal. Anki keeps the card of an item that has been removed."""
    card, _ = make_card(fields)
    names = [part.name for part in kind_named(card.kind).parts(card.fields)] if card else [""]
    known = stored or original.ordinals(names)
    return {ordinal: known.get(ordinal, f"removed {ordinal}") for ordinal in ordinals}
