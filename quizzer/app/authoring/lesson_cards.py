"""Starting a card from a line of a lesson."""

from dataclasses import dataclass
from typing import Any

from quizzer.app.authoring.adding import DeckChoice, decks_to_add_to
from quizzer.app.library import Library
from quizzer.formats.suggestions.lessons import passages
from quizzer.formats.suggestions.sentences import split_definition
from quizzer.kinds.cards import make_card
from quizzer.model.cards import Card, Lesson
from quizzer.model.scope import Scope


@dataclass(frozen=True, kw_only=True)
class LessonLine:
    """A line of a lesson, and a start at a card: a whole one if the line suggests or defines something."""

    text: str
    card: Card
    is_whole: bool


def lines_for_cards(lesson: Lesson, library: Library) -> tuple[DeckChoice, list[LessonLine]]:
    """Return the deck that takes cards made from a lesson, and the lesson's lines.

    That is the lesson's own deck, unless it is bundled and so would lose them in an upgrade.
    """
    owners = [deck for deck in library.decks.values() if library.path_of(deck.id) == lesson.deck_file]
    choice = decks_to_add_to(library, Scope(decks=tuple(deck.id for deck in owners)))[0]
    link: dict[str, Any] = {}
    if owners:
        link["lesson"] = lesson.id if choice.path == lesson.deck_file else f"{owners[0].name}/{lesson.id}"
    lines = []
    for passage in passages(lesson.title, lesson.text):
        term, meaning = split_definition(passage.text)  # the learner chooses the line, so a loose one will do
        fields = passage.card or ({"term": term, "definition": meaning} if term else {})
        written = {key: value for key, value in fields.items() if value}
        card, _ = make_card(written | link)
        start = card or Card("basic", {"answer": passage.text} | link)
        lines.append(LessonLine(text=passage.text, card=start, is_whole=bool(card)))
    return choice, lines
