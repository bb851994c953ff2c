"""What a card kind provides."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from random import Random
from typing import TYPE_CHECKING, ClassVar, NamedTuple, Protocol

from quizzer.kinds.data_fields import PLOT, TABLE
from quizzer.kinds.fields import Field, Role, Shape, declare
from quizzer.model.cards import Fields, MatchText, Part
from quizzer.model.errors import Fault, KeyPath, QuizzerError
from quizzer.model.questions import Option, Question

if TYPE_CHECKING:
    from quizzer.generators.exercise import Exercise
    from quizzer.generators.template import Template

QUESTION = Field("question", "What the learner is asked.", required=True, multiline=True)
TAGS = Field(
    "tags", "Topics, for filters and reports.", Shape.TEXTS, role=Role.LITERAL, hint="Topics, with commas between."
)
MISTAKE = Field(
    "mistake",
    "A short name for the misconception; the same name on any card is one mistake.",
    role=Role.LITERAL,
    hint="A short name for the misconception.",
    advanced=True,
)
TYPED = Field(
    "typed", "Have the learner type the answer, and grade it.", Shape.FLAG, hint="Type the answer, and have it graded"
)
POINTS = Field(
    "points",
    "Key points, to check a written answer against.",
    Shape.TEXTS,
    label="Key points",
    hint="What a good answer says, one point on each line.",
    multiline=True,
    advanced=True,
)
NEEDS = Field(
    "needs",
    "Ids or terms to learn before this. Write 'deck/name' for one in another deck.",
    Shape.TEXTS,
    role=Role.LITERAL,
    hint="Ids or terms to learn first, with commas between.",
    advanced=True,
)
VARIABLES = Field(
    "variables",
    "Names with a range such as 3..10, a list, rows or a formula. {name} shows one.",
    Shape.MAPPING,
    role=Role.VARIABLES,
    hint="One on each line, as in n: 3..10. Then {n} shows it.",
    multiline=True,
    advanced=True,
)
WHERE = Field(
    "where",
    "Conditions that the drawn values must meet, such as a > b.",
    Shape.TEXTS,
    role=Role.LITERAL,
    label="Conditions",
    multiline=True,
    advanced=True,
)
_WHOLE = (Part(),)


def card_fields(*own: Field) -> dict[str, Field]:
    """Return a kind's own fields, and then those that every card takes, unless the kind declares them itself."""
    common = declare(
        Field(
            "id",
            "A name, unique in the deck, that progress follows through any edit.",
            role=Role.LITERAL,
            advanced=True,
        ),
        TAGS,
        Field("lesson", "The id of the lesson that teaches this.", role=Role.LITERAL, advanced=True),
        NEEDS,
        Field("hint", "A clue that the learner can ask for before answering.", advanced=True),
        Field("explanation", "Detail shown after the answer.", multiline=True),
        Field("source", "Where this comes from.", advanced=True),
        TABLE,
        PLOT,
        VARIABLES,
        WHERE,
        Field("marks", "What it is worth in an exam; 1, if left out.", Shape.INTEGER, advanced=True),
    )
    return declare(*own, *common.values(), *own)


class Glossary(Protocol):
    """The other terms of a card's deck."""

    def nearby(self) -> Sequence[Fields]:
        """Return the terms to draw wrong options from. In a large deck, they are only those near the card."""

    def mentioning(self, name: str) -> Iterable[Fields]:
        """Return at least every term that has this text in one of its names."""

    def referred_to(self, reference: str) -> Iterable[Fields]:
        """Return the term that has this id, or that 'deck/name' stands for, if there is one."""


class ListedGlossary(NamedTuple):
    """A glossary whose terms are all given in a list."""

    terms: Sequence[Fields] = ()

    def nearby(self) -> Sequence[Fields]:
        """Return every term."""
        return self.terms

    def mentioning(self, name: str) -> Iterable[Fields]:
        """Return every term, since any of them may have this name."""
        return self.terms

    def referred_to(self, reference: str) -> Iterable[Fields]:
        """Return the term that has this id."""
        return [term for term in self.terms if term.get("id") == reference]


class AskContext(NamedTuple):
    """All that a question may depend on besides its card. The same occasion gives the same question."""

    seed: int
    learned: bool = False  # picking gives way to typing
    open_mistakes: frozenset[str] = frozenset()  # open mistakes, to offer again
    glossary: Glossary = ListedGlossary()


class CardSummary(NamedTuple):
    """A card in words that a learner understands, for lists and reports. Each value is card text."""

    prompt: str
    answer: str
    explanation: str = ""


class Kind(ABC):
    """A kind of card. Variables need no code in a kind: `check`, `advise` and `question` are given a drawn card."""

    name: ClassVar[str]  # its name in the registry
    title: ClassVar[str] = ""  # what a form calls the kind, where the name does not serve
    key: ClassVar[str]  # a card with this key is of this kind
    fields: ClassVar[Mapping[str, Field]]
    noun: ClassVar[str] = "card"  # what messages call a card of this kind
    has_siblings: ClassVar[bool] = False  # its items give each other away

    def check(self, card: Fields) -> Iterable[Fault]:
        """Return what is wrong beyond the shape of each field. An error keeps the card from being studied."""
        return ()

    def advise(self, card: Fields) -> Iterable[Fault]:
        """Return the faults of a card that loads which are too slow to find, or too minor, for anything but lint."""
        return ()

    def duplicate_key(self, card: Fields) -> Hashable:
        """Return a value that is equal for two cards that lint should report as duplicates."""
        text = self.match_text(card)
        return (
            text.prompts[0].strip(),
            text.answer.strip(),
            text.options,
            str([card.get(key) for key in ("variables", "table", "plot")]),
        )

    def terms_defined(self, card: Fields) -> Sequence[str]:
        """Return the names by which other cards can refer to this one."""
        return ()

    def terms_named(self, card: Fields) -> Iterable[tuple[KeyPath, str]]:
        """Return each term of the deck that the card refers to, with the path at which it does."""
        return ()

    def parts(self, card: Fields) -> Sequence[Part]:
        """Return the card's items, in the order to introduce them."""
        return _WHOLE

    def follow(self, old: Fields, new: Fields) -> dict[str, str]:
        """Return the new signature of each item whose signature an edit changed, by its old one."""
        return {}

    @abstractmethod
    def faces(self, card: Fields) -> tuple[str, str]:
        """Return the prompt and the answer as the deck has them."""

    def summary(self, card: Fields) -> CardSummary:
        """Return the card as it is listed for a learner, with none of the deck's notation."""
        example = self.example(card)
        prompt, answer = self.faces(example)
        if "variables" in card:
            answer += " (the values vary)"
        return CardSummary(prompt=prompt, answer=answer, explanation=example.get("explanation", ""))

    def search_words(self, card: Fields) -> str:
        """Return any words that the card is listed by and its fields lack, so that a search finds them."""
        return ""

    def part_title(self, card: Fields, part: str) -> str:
        """Return the words that tell one item from the card's others. A card that is asked whole needs none."""
        return part

    def options(self, card: Fields) -> Sequence[Option]:
        """Return the written options, in the deck's order."""
        return ()

    def fixed_options(self, card: Fields) -> Sequence[Option]:
        """Return the options whose picks can be counted. A template has none, since its texts and key vary."""
        return () if "variables" in card else self.options(card)

    def guess(self, card: Fields, part: str) -> float:
        """Return the chance of a right answer with nothing remembered, as the item is asked before it is learned."""
        if not (options := self.options(self.example(card))):
            return 0.0
        several = sum(option.correct for option in options) > 1
        return 1 / (2 ** len(options) - 1 if several else len(options))

    def match_text(self, card: Fields) -> MatchText:
        """Return the prompt, the answer and the options by which the card is recognised after an edit."""
        prompt, answer = self.faces(card)
        return MatchText((prompt,), answer, frozenset([option.text for option in self.options(card)]))

    def wording(self, card: Fields, part: str) -> MatchText:
        """Return what one item asks and expects. An item is asked again when more than a typo changes in it."""
        return self.match_text(card)

    def listed(self, card: Fields) -> frozenset[str]:
        """Return the options or steps that set the card apart from others with the same prompt."""
        return frozenset(option.text for option in self.options(card))

    def is_fresh(self, card: Fields) -> bool:
        """Return whether the card's values change from one showing to the next."""
        return "variables" in card

    def template(self, card: Fields) -> "Template":
        """Return what draws the card's variables. Each field's `role` says what becomes of its text."""
        from quizzer.kinds.templates import template_of  # exact arithmetic is too slow to import at every launch

        return template_of(self, card)

    def drawn(self, card: Fields, rng: Random, open_mistakes: frozenset[str] = frozenset()) -> Fields:
        """Return the card with its texts filled in, its conditions settled, and its values under 'drawn'."""
        if "variables" not in card:
            return card
        from quizzer.kinds.templates import draw_card

        return draw_card(self, card, rng, open_mistakes)

    def example(self, card: Fields) -> Fields:
        """Return the card drawn in the same way each time, or as it is written if it cannot be drawn."""
        try:
            return self.drawn(card, Random(0)) if "variables" in card else card
        except QuizzerError:  # a list must still show the card
            return card

    def pick_draw(self, draws: Iterator[Fields], open_mistakes: frozenset[str]) -> Fields | None:
        """Return the drawn card to ask, or None if there is none."""
        return next(draws, None)

    def advise_draws(self, draws: Sequence[Fields]) -> Iterable[Fault]:
        """Return lint's advice on a card with variables, given many draws of it."""
        return self.advise(draws[0])

    def exercise(self, card: Fields, part: str, rng: Random, open_mistakes: frozenset[str] = frozenset()) -> "Exercise":
        """Draw one problem for one of the card's items, as a worksheet prints it."""
        from quizzer.kinds.templates import as_exercise

        card = self.drawn(card, rng, open_mistakes)
        context = AskContext(seed=int(rng.random() * 2**31), open_mistakes=open_mistakes)
        return as_exercise(self.ask(card, part, context), card)

    def ask(self, card: Fields, part: str, context: AskContext) -> Question:
        """Return one showing of an item, with any variables drawn afresh."""
        rng = Random(context.seed)
        card = self.drawn(card, rng, context.open_mistakes)
        question = self.question(card, part, context, rng)
        if "table" in card or "plot" in card:
            from quizzer.generators.data import plot_of, table_of

            question = question._replace(table=table_of(card) or question.table, plot=plot_of(card))
        explanation = question.explanation or card.get("explanation", "")
        hint = question.hint or card.get("hint", "")
        return question._replace(explanation=explanation, hint=hint, source=card.get("source", ""), seed=context.seed)

    @abstractmethod
    def question(self, card: Fields, part: str, context: AskContext, rng: Random) -> Question:
        """Return one item's question. The card's variables, if it has any, are already drawn."""


def repeats(texts: Iterable[str], field: str, noun: str) -> Iterable[Fault]:
    """Yield an error for each text in a list that repeats an earlier one."""
    seen: dict[str, int] = {}
    for index, text in enumerate(texts):
        first = seen.setdefault(text.strip(), index)
        if first != index:
            message = f"{noun} {index + 1} repeats {noun} {first + 1}, '{text.strip()}'"
            yield Fault((field, index), message, "Remove or reword one of them.", related=(field, first))
