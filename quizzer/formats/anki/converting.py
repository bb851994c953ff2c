"""Turning Anki's notes into cards, for packages and text exports alike."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from quizzer.formats.anki import occlusion, original
from quizzer.formats.anki.choices import choice_fields
from quizzer.formats.anki.deletions import numbers_in, with_only
from quizzer.formats.anki.notes import EMPTY_BACK, CardTemplate, card_id, linked_addresses
from quizzer.formats.anki.templates import NoteType, as_html, fields_named, with_usual_braces
from quizzer.formats.collector import CardFields, UnusableError
from quizzer.formats.markup.html import Media
from quizzer.kinds import kind_named
from quizzer.kinds.basic import REVERSE
from quizzer.kinds.cards import make_card
from quizzer.text.amounts import counted

_SPECIAL = {"Tags", "Deck", "Subdeck", "Type"}


@dataclass(frozen=True, kw_only=True, slots=True)
class ConvertedCard:
    """A card made from a note. `items` names the item that each of Anki's cards becomes, by its ordinal."""

    fields: CardFields
    items: dict[int, str]
    number: int = 0  # sets its id apart from those of the note's other cards


@dataclass(slots=True)
class ConvertedNote:
    """The cards made from one note, and the reason for each of Anki's cards that is left out, by its ordinal."""

    cards: list[ConvertedCard] = field(default_factory=list)
    skipped: dict[int, str] = field(default_factory=dict)


class NoteConverter:
    """Turns the notes of one type into cards."""

    def __init__(self, note_type: NoteType, media: Media, notes: Iterable[Sequence[str]] = ()) -> None:
        templates = [(with_usual_braces(front), with_usual_braces(back)) for front, back in note_type.templates]
        self.type = note_type = replace(note_type, templates=templates)
        self._media = media
        self._counts = Counter[str]()
        self._templates = [CardTemplate(note_type, ordinal, media) for ordinal in range(len(note_type.templates))]
        self._choices = choice_fields(note_type, media, notes)
        self._is_ours = original.FIELD in note_type.fields[-1:]
        named = {name for sides in note_type.templates for name in fields_named("".join(sides), in_conditions=True)}
        self._needs_specials = not named.isdisjoint(_SPECIAL)
        self._unused = [] if self._choices or self._is_ours else [f for f in note_type.fields if f not in named]
        self._left_out: set[str] = set()

    def convert(
        self, guid: str, fields: Sequence[str], tags: str, deck: str, ordinals: Sequence[int], *, one_deck: bool = True
    ) -> ConvertedNote:
        """Convert a note of which Anki has the cards with these ordinals. `one_deck` says that they share a deck."""
        if self._is_ours and (unpacked := original.unpacked(fields)):
            own_card, stored = unpacked
            return ConvertedNote(cards=[ConvertedCard(fields=own_card, items=_items(own_card, stored, ordinals))])
        values = dict(zip(self.type.fields, fields, strict=False))
        if self._needs_specials:
            special = {"Tags": tags.strip(), "Deck": deck.replace("/", "::"), "Subdeck": deck.rpartition("/")[2]}
            values = {name: as_html(text) for name, text in special.items()} | {"Type": self.type.name} | values
        for name in self._unused:
            if values.get(name):
                self._left_out.add(name)
        note = self._cloze(values, ordinals) if self.type.is_cloze else self._card_per_template(values, ordinals)
        if one_deck:
            _join_directions(note)
        links = linked_addresses(values[name] for name in values if name not in self._unused)
        for card in note.cards:
            if links:
                card.fields["source"] = links  # shown after the answer, which an address often gives away
            if tags:
                card.fields["tags"] = tags.split()
            if guid:
                card.fields["id"] = card_id(guid, card.number)
        return note

    def _card_per_template(self, values: dict[str, str], ordinals: Sequence[int]) -> ConvertedNote:
        note = ConvertedNote()
        for ordinal in ordinals:
            try:
                note.cards.append(self._card(values, ordinal))
            except UnusableError as error:
                note.skipped[ordinal] = str(error)
        return note

    def _card(self, values: dict[str, str], ordinal: int) -> ConvertedCard:
        if occlusion.ADD_ON_MASK in values:
            fields = occlusion.add_on_card(values, self._media)
            return ConvertedCard(fields=fields, items={ordinal: "mask 1"}, number=ordinal)
        return ConvertedCard(fields=self._fields(values, ordinal), items={ordinal: ""}, number=ordinal)

    def _fields(self, values: dict[str, str], ordinal: int) -> CardFields:
        if not 0 <= ordinal < len(self._templates):
            raise UnusableError("its template has been deleted")
        if self._choices:
            choice = self._choices.card(values, self._media)
            self._counts["choice" if choice else "unclear"] += 1
            if choice:
                return choice
        card = self._templates[ordinal].card(self._with_card_name(values, ordinal))
        if card["answer"] is EMPTY_BACK:
            self._counts["empty"] += 1
        return card

    def _with_card_name(self, values: dict[str, str], template: int) -> dict[str, str]:
        if "Card" not in self._templates[template].names_in_tags or not self.type.template_names:
            return values
        return {"Card": as_html(self.type.template_names[template])} | values

    def _cloze(self, values: dict[str, str], ordinals: Sequence[int]) -> ConvertedNote:
        fields = [values.get(name, "") for name in self.type.fields] or [""]
        numbers = [ordinal + 1 for ordinal in ordinals]
        numbers = numbers or sorted(numbers_in(fields[0]) - {0})  # a text export lists no cards
        try:
            cards = self._masked(fields, numbers) if occlusion.MARK in fields[0] else self._deleted(values, numbers)
        except UnusableError as error:
            return ConvertedNote(skipped=dict.fromkeys(ordinals or [0], str(error)))
        made = {ordinal for card in cards for ordinal in card.items}
        reason = "its deletion is empty, or no longer in the note" if made else "it is a cloze note with no deletion"
        missing = [number - 1 for number in numbers or [1] if number - 1 not in made]
        if cards:  # the first has the note's own id, whichever deletions it has
            cards[0] = replace(cards[0], number=0)
        return ConvertedNote(cards=cards, skipped=dict.fromkeys(missing, reason))

    def _masked(self, fields: Sequence[str], numbers: Sequence[int]) -> list[ConvertedCard]:
        cards = []
        for card in occlusion.masked_cards(fields, numbers, self._media):
            items = {number - 1: f"mask {place}" for place, number in enumerate(card.numbers, 1)}
            cards.append(ConvertedCard(fields=card.fields, items=items, number=min(items)))
        return cards

    def _deleted(self, values: dict[str, str], numbers: Sequence[int]) -> list[ConvertedCard]:
        """Return one card for each group of deletions that Anki shows with the same text around them.

        It shows a cloze field only if that has the deletion being asked, and a template may test for {{#c1}}.
        """
        template = self._templates[0]
        in_field = {name: numbers_in(values.get(name, "")) for name in template.cloze_fields}
        groups: dict[tuple[str, ...], list[int]] = defaultdict(list)
        for number in numbers:
            showing = [name for name in in_field if number in in_field[name]]
            if showing:
                groups[(*showing, *template.names_in_tags & {f"c{number}"})].append(number)
        cards = []
        for showing_fields, group in groups.items():
            own = {f"c{number}": "1" for number in group} | self._with_card_name(values, 0)
            for name in in_field:
                own[f"cloze:{name}"] = with_only(values[name], group) if name in showing_fields else ""
            try:
                card = template.card(own)
            except UnusableError:  # the deletions are only on the back, or are empty
                continue
            asked = numbers_in(card["cloze"])
            items = {number - 1: f"c{number}" for number in group if number in asked}
            cards.append(ConvertedCard(fields=card, items=items, number=group[0] - 1))
        return cards

    def remarks(self) -> Iterator[str]:
        """Yield what the user should know about how these notes were read."""
        name, counts = self.type.name, self._counts
        if counts["choice"]:
            yield f"'{name}' is read as multiple choice ({counted(counts['choice'], 'note')})."
        if counts["unclear"]:
            yield f"'{name}' has {counted(counts['unclear'], 'note')} with an unclear key, kept as self-graded cards."
        if counts["empty"]:
            yield f"'{name}' has {counted(counts['empty'], 'card')} with nothing on the back."
        if self._left_out:
            yield f"Left out, since no card of '{name}' shows them: the fields {', '.join(sorted(self._left_out))}."


def _join_directions(note: ConvertedNote) -> None:
    """Make one reversed card of a note's first two, if the second is the first with its sides swapped."""
    if len(note.cards) < 2:
        return
    first, second = note.cards[:2]
    if first.items.keys() != {0} or second.items.keys() != {1} or "answer" not in first.fields:
        return
    if second.fields == first.fields | {"question": first.fields["answer"], "answer": first.fields["question"]}:
        note.cards[:2] = [ConvertedCard(fields=first.fields | {"reverse": "true"}, items={0: "", 1: REVERSE})]


def _items(fields: dict[str, Any], stored: dict[int, str], ordinals: Sequence[int]) -> dict[int, str]:
    """Return the item name for each ordinal. Anki keeps the card of an item that has been removed."""
    card, _ = make_card(fields)
    names = [part.name for part in kind_named(card.kind).parts(card.fields)] if card else [""]
    known = stored or original.ordinals(names)
    return {ordinal: known.get(ordinal, f"removed {ordinal}") for ordinal in ordinals}
