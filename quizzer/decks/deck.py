"""A deck as it was read from its file."""

from dataclasses import dataclass, field

from quizzer.decks.card_spans import CardListSpan, CardSpan
from quizzer.decks.source import Source
from quizzer.decks.yaml.positions import Positions
from quizzer.kinds import kind_for
from quizzer.model.cards import Card, Fields
from quizzer.model.errors import Diagnostic, KeyPath


@dataclass(frozen=True, kw_only=True, slots=True)
class InvalidCard:
    """A card that is left out because of an error, but is legible enough for lint to check further."""

    line: int
    written: Fields
    card: Card | None  # set if only its YAML is at fault
    positions: Positions
    path: KeyPath


@dataclass
class Deck:
    """A deck's header, its valid cards and its problems. `spans` and `digests` run parallel to `cards`."""

    source: Source
    header: Fields = field(default_factory=dict)
    cards: list[Card] = field(default_factory=list)
    spans: list[CardSpan] = field(default_factory=list)
    digests: list[int | None] = field(default_factory=list)  # None for a card that must be parsed every time
    skipped: dict[int, int] = field(default_factory=dict)  # the line of each card that the caller knew, by digest
    invalid_cards: list[InvalidCard] = field(default_factory=list)
    problems: list[Diagnostic] = field(default_factory=list)
    failed: bool = False  # its header could not be read, so nothing is known about its cards
    card_list: CardListSpan | None = None  # set if its cards were parsed one at a time
    top_level: Positions | None = None  # positions in the header or, without a `card_list`, in the whole deck

    @property
    def has_errors(self) -> bool:
        """Say whether any problem is an error rather than a warning."""
        return any(problem.severity == "error" for problem in self.problems)

    @property
    def is_foreign(self) -> bool:
        """Say whether the file has errors and nothing like a card, as another program's YAML would."""
        has_cards = self.cards or self.skipped or any(kind_for(invalid.written) for invalid in self.invalid_cards)
        return not has_cards and self.has_errors

    def positions(self, span: CardSpan | None = None) -> Positions:
        """Return the positions in the text that holds a card or, with no card given, the header."""
        if span and self.card_list:
            return Positions(span.excerpt(self.source))
        return self.top_level or Positions(Source(""))


def problems_to_show(problems: list[Diagnostic], header: Fields) -> list[Diagnostic]:
    """Return the problems in the file's order, each once, without the warnings that the deck switches off."""
    ignored = {name.strip().lower() for name in header.get("lint_ignore", ())}
    distinct = {
        (problem.line, problem.column, problem.message): problem
        for problem in problems
        if problem.severity == "error" or problem.code not in ignored
    }
    return sorted(distinct.values(), key=lambda problem: (problem.line, problem.column))
