"""Cards that are proposed from an imported file's lessons, and adding those that the learner accepts."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from quizzer.app.importing.deck_text import CardBlock, DeckFile
from quizzer.app.importing.destinations import current_text
from quizzer.app.importing.importer import ImportPlan
from quizzer.app.importing.reading import CheckedFile
from quizzer.app.importing.validate import InvalidCardError, block_of
from quizzer.decks.reader import parse_deck
from quizzer.decks.source import Source
from quizzer.decks.yaml.writer import card_yaml
from quizzer.formats.base import Draft
from quizzer.formats.collector import CardFields
from quizzer.kinds import kind_named
from quizzer.model.cards import as_texts


@dataclass(frozen=True, kw_only=True)
class Suggestion:
    """A proposed card, and where it comes from."""

    file: str  # the name of the imported file
    lesson: str  # its title
    passage: str
    block: CardBlock

    @property
    def sides(self) -> tuple[str, str]:
        """The card's prompt and its answer, in short."""
        summary = kind_named(self.block.card.kind).summary(self.block.card.fields)
        return summary.prompt, summary.answer

    @property
    def fields(self) -> CardFields:
        """What the learner may change. The link to the lesson is left out, since that lesson is not saved yet."""
        return {key: value for key, value in self.block.card.fields.items() if key != "lesson"}

    @property
    def yaml(self) -> str:
        """The card as it is written in a deck, to be edited."""
        return card_yaml(self.fields, indent="")

    def edited(self, fields: Mapping[str, Any]) -> "Suggestion":
        """Return the suggestion with another card for the same lesson, or raise InvalidCardError."""
        return replace(self, block=block_of({**as_texts(fields), "lesson": self.block.card.fields["lesson"]}))

    def retyped(self, yaml: str) -> "Suggestion":
        """Return the suggestion with the card that this YAML gives, or raise InvalidCardError."""
        deck = parse_deck(Source(f"cards:\n{yaml}"))
        if len(deck.cards) != 1:
            raise InvalidCardError(deck.problems[0].message if deck.problems else "the text must be one card")
        # The card is written out afresh, since the typed text may not line up with the rest of its deck.
        return self.edited(deck.cards[0].fields)


def suggestions_for(plans: Sequence[ImportPlan]) -> list[Suggestion]:
    """Return the cards that the files' lessons suggest, less any that the file or its deck asks about already."""
    return [suggestion for plan in plans if not plan.file.course for suggestion in _suggestions(plan)]


def _suggestions(plan: ImportPlan) -> list[Suggestion]:
    file = plan.file
    if not file.reading.lessons:
        return []
    from quizzer.formats.suggestions.lessons import subject_in, suggested_passages  # it would slow every import

    saved = [DeckFile.parse(path, current_text(path) or "", {}) for path in plan.decks]
    held = [*file.blocks, *(block for deck in saved for block in deck.blocks)]
    asked = set(map(_asked_about, held))
    subject = subject_in(Path(file.source).stem, file.reading.title)
    sections = (f"# {each.get('title', '')}\n{each['text']}" for each in file.reading.lessons)
    document = "\n".join([f"# {subject}", *sections]).casefold()
    suggestions = []
    for lesson in file.reading.lessons:
        title = lesson.get("title", "")
        for passage in suggested_passages(title, lesson["text"], subject, document):
            with suppress(InvalidCardError):
                block = block_of({**(passage.card or {}), "lesson": lesson["id"]})
                if _asked_about(block) not in asked:
                    asked.add(_asked_about(block))
                    suggestions.append(Suggestion(file=file.name, lesson=title, passage=passage.text, block=block))
    return suggestions


def _asked_about(block: CardBlock) -> str:
    """Return a card's prompt, or the words in its gap, since notes often explain one term several times."""
    card = block.card
    words = kind_named(card.kind).summary(card.fields).answer if card.kind == "cloze" else block.prompt
    return re.sub(r" \([^()]*\)$", "", words).casefold()


def with_accepted(file: CheckedFile, accepted: Sequence[Suggestion]) -> CheckedFile:
    """Return a file with those of the accepted cards that were suggested by it."""
    own = [each for each in accepted if each.file == file.name]
    deck = next((draft.deck for draft in file.blocks.values()), "")
    blocks = {each.block: Draft(dict(each.block.card.fields), each.lesson, deck, is_suggested=True) for each in own}
    return replace(file, blocks=file.blocks | blocks)
