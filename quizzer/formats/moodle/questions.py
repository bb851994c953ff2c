"""Cards as the questions that a learning platform can ask, before any one format writes them."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum
from fractions import Fraction
from html import escape
from itertools import groupby, pairwise
from textwrap import shorten

from quizzer.formats.collector import paragraphs
from quizzer.formats.export_bundle import ExportedCard
from quizzer.formats.markup.html_writer import image
from quizzer.formats.moodle.banks import MATCH_TERMS
from quizzer.generators.calculation import Calculation
from quizzer.generators.exercise import Figures
from quizzer.kinds import kind_named
from quizzer.kinds.base import AskContext
from quizzer.model.cards import Card, fingerprint
from quizzer.model.media import SOUNDS
from quizzer.model.questions import Mode, Question
from quizzer.text.amounts import counted
from quizzer.text.markup import MARK, UNMARK, one_line
from quizzer.text.numbers import Exact, Notation, fixed, rounded

_FEWEST_PAIRS, _MOST_PAIRS = 2, 6
_NAME_LENGTH = 70
_SHUFFLES = 12  # enough for the last of even two options to change, if it can
_LOSSES = {
    "term": "The terms of {cards} became matching questions, without their aliases.",
    "essay": "{format} has no self-graded question, so essays with the answer as feedback stand for {cards}.",
    "cloze": "The deletions of {cards} became separate questions, to be typed.",
    "mistake": "{format} has no names for mistakes, so those on {cards} are left out.",
    "menu": "A matching question's menu is plain text, so the partners on {cards} lose their formatting and images.",
    "arrow": "GIFT allows -> only in an answer that stands alone, so other accepted answers of {cards} are left out.",
    "steps": "Canvas's classic quizzes have no ordering question, so the steps of {cards} are matched to their places.",
    "wrong number": "Canvas counts every listed number as right, so the known mistakes of {cards} are left out.",
    "hint": "{format} has no hints, so those on {cards} are left out.",
    "tags": "{format} has no tags, so those on {cards} are left out.",
}


class QuestionType(Enum):
    """How a platform asks and marks a question."""

    CHOICE = "choice"
    SHORT_ANSWER = "short answer"
    NUMERICAL = "numerical"
    ORDERING = "ordering"
    MATCHING = "matching"
    ESSAY = "essay"


@dataclass(frozen=True, kw_only=True)
class BankAnswer:
    """An option, an accepted text, a number, a step, one half of a pair, or a model answer."""

    text: str
    correct: bool = True
    feedback: str = ""
    margin: str = ""  # of a number
    partner: str = ""  # of a pair, as plain text


@dataclass(frozen=True, kw_only=True)
class BankQuestion:
    """One question of a question bank. Its texts are card text."""

    type: QuestionType
    prompt: str  # a cloze has its blank between MARK and UNMARK
    answers: Sequence[BankAnswer]
    feedback: str = ""
    shuffle: bool = True
    unit: str = ""
    name: str = ""
    key: str = ""  # unique, and the same in every export
    card_id: str = ""  # set if the card gives just this question
    tags: Sequence[str] = ()
    hint: str = ""
    marks: str = "1"

    @property
    def text(self) -> str:
        """The prompt, with any blank as it is shown."""
        return self.prompt.replace(MARK, "").replace(UNMARK, "")


@dataclass(frozen=True, kw_only=True)
class Section:
    """Neighbouring questions of one deck. If `group` names them, they are draws of one item, of which to ask one."""

    deck: str
    group: str
    questions: Sequence[BankQuestion]


class QuestionBank:
    """Turns cards into questions, and counts the cards that lose something in a format."""

    def __init__(self, format_title: str) -> None:
        self._title = format_title
        self.losses = Counter[str]()
        self._group_names = Counter[tuple[str, str]]()

    def remarks(self) -> Iterator[str]:
        """Yield a sentence for each kind of loss."""
        for name, count in (+self.losses).items():
            yield _LOSSES[name].format(cards=counted(count, "card"), format=self._title)

    def sections(self, cards: Sequence[ExportedCard]) -> Iterator[Section]:
        """Yield the cards' questions in order, with each item's draws in a section of their own."""
        for (deck, template), run in groupby(cards, lambda each: (each.deck, each.template)):
            questions = list(self._questions(list(run)))
            if template is None:
                yield Section(deck=deck, group="", questions=questions)
                continue
            group = self._group_name(deck, _name_from(template.title))
            draws = [replace(each, name=f"{group}, version {number}") for number, each in enumerate(questions, 1)]
            yield Section(deck=deck, group=group, questions=draws)

    def _group_name(self, deck: str, name: str) -> str:
        """Return a name that no other group of the deck has, since Moodle merges categories of one name."""
        self._group_names[deck, name.casefold()] += 1
        count = self._group_names[deck, name.casefold()]
        return name if count == 1 else f"{name} ({count})"

    def _questions(self, cards: Sequence[ExportedCard]) -> Iterator[BankQuestion]:
        """Yield the questions of each card. Neighbouring terms with the same tags become matching questions."""
        for tags, run in groupby(cards, lambda each: _matching_group(each.card)):
            alike = list(run)
            if tags is None or len(alike) < _FEWEST_PAIRS:
                yield from (question for each in alike for question in self._of_card(each))
            else:
                groups = -(-len(alike) // _MOST_PAIRS)
                ends = [len(alike) * group // groups for group in range(groups + 1)]
                yield from (self._of_terms(alike[start:end]) for start, end in pairwise(ends))

    def _of_terms(self, terms: Sequence[ExportedCard]) -> BankQuestion:
        self.losses["term"] += len(terms)
        entries = [each.card.fields for each in terms]
        explained = [each for each in entries if "explanation" in each]
        return BankQuestion(
            type=QuestionType.MATCHING,
            prompt=MATCH_TERMS,
            answers=[BankAnswer(text=each["term"], partner=one_line(each["definition"])) for each in entries],
            feedback=_joined(*(f"{each['term'].strip()}: {each['explanation']}" for each in explained)),
            name=_name_from("Terms: " + ", ".join(each["term"] for each in entries)),
            key=terms[0].name,
            tags=entries[0].get("tags", ()),
        )

    def _of_card(self, exported: ExportedCard) -> Iterator[BankQuestion]:
        card = exported.card
        kind, fields = kind_named(card.kind), card.fields
        parts = kind.parts(fields)[-1:] if card.kind == "term" else kind.parts(fields)
        wrong_answers = fields.get("choices") or fields.get("mistakes", ())
        self.losses["mistake"] += any("mistake" in each for each in wrong_answers)
        self.losses["cloze"] += card.kind == "cloze"
        self.losses["menu"] += any(one_line(right) != right.strip() for right in fields.get("pairs", {}).values())
        context = AskContext(fingerprint(kind.faces(fields)[0]) % 2**32)  # one seed would put every key in one place
        for part in parts:
            asked = kind.ask(fields, part.name, context)
            question = _question(card, part.name, asked)
            yield replace(
                question,
                name=_name_from(asked.prompt),
                key=f"{exported.name} {part.name}",
                card_id=card.id if len(parts) == 1 and card.kind != "cloze" else "",
                tags=fields.get("tags", ()),
                hint=fields.get("hint", ""),
                marks=str(fields.get("marks", 1)),
            )
        self.losses["essay"] += question.type is QuestionType.ESSAY


def image_or_sound(name: str, source: str, alt: str) -> str:
    """Return the HTML that shows or plays the file of this name from `source`."""
    is_sound = name.lower().endswith(tuple(SOUNDS))
    return f'<audio controls src="{escape(source)}"></audio>' if is_sound else image(source, alt)


def _shares(right: int) -> list[str]:
    """Return percentages that add up to 100. Below 10%, the only grade that Moodle imports by default is 5%."""
    if 10 < right <= 20:
        return ["10"] * (20 - right) + ["5"] * (2 * right - 20)
    return [f"{100 / right:.5f}".rstrip("0").rstrip(".")] * right


def credits_of(options: Sequence[BankAnswer]) -> list[str]:
    """Return Moodle's percentage for each option. If several are right, any wrong one loses all."""
    right = sum(option.correct for option in options)
    remaining = iter(_shares(right))
    penalty = "-100" if right > 1 else "0"
    return [next(remaining) if option.correct else penalty for option in options]


def _question(card: Card, part: str, asked: Question) -> BankQuestion:
    """Return how one item is asked and marked."""
    question = BankQuestion(
        type=QuestionType.SHORT_ANSWER,
        prompt="\n".join(line.strip() for line in (asked.prompt, asked.instruction) if line),
        answers=[BankAnswer(text=asked.answer)],
        feedback=_joined(asked.solution, asked.explanation),
    )
    if asked.mode in (Mode.PICK_ONE, Mode.PICK_MANY):
        return _choice(question, card, part, asked)
    if asked.mode is Mode.ORDER:
        texts = [asked.options[position].text for position in asked.order]
        if not asked.to_match:
            return replace(question, type=QuestionType.ORDERING, answers=[BankAnswer(text=text) for text in texts])
        pairs = [
            BankAnswer(text=left, partner=one_line(right)) for left, right in zip(asked.to_match, texts, strict=True)
        ]
        return replace(question, type=QuestionType.MATCHING, answers=pairs)
    if card.kind == "number":
        figures = Calculation(card.fields).figures()
        return replace(question, type=QuestionType.NUMERICAL, answers=_numbers(figures), unit=figures.notation.unit)
    if asked.mode is Mode.TYPE or card.kind == "cloze":
        is_reversed = card.kind == "basic" and asked.answer != card.fields["answer"]
        others = [] if is_reversed else [*card.fields.get("accept", ()), *card.fields.get("aliases", ())]
        return replace(question, answers=[BankAnswer(text=text) for text in (asked.answer, *others)])
    points = "\n".join(f"• {point.strip()}" for point in asked.points)
    return replace(question, type=QuestionType.ESSAY, feedback=_joined(asked.answer, points, question.feedback))


def _choice(question: BankQuestion, card: Card, part: str, asked: Question) -> BankQuestion:
    """Return a multiple-choice question. A platform may shuffle it unless quizzer keeps some option in its place."""
    kind = kind_named(card.kind)
    last_options = (kind.ask(card.fields, part, AskContext(seed)).options[-1] for seed in range(1, _SHUFFLES))
    shuffle = any(last != asked.options[-1] for last in last_options)
    options = kind.options(card.fields) if shuffle else ()
    answers = [
        BankAnswer(text=option.text, correct=option.correct, feedback=option.explanation)
        for option in options or asked.options
    ]
    return replace(question, type=QuestionType.CHOICE, answers=answers, shuffle=shuffle)


def _numbers(figures: Figures) -> list[BankAnswer]:
    """Return the key and then each known mistake, with the margins within which quizzer recognises them."""
    answers = _ranges(figures.key or 0, figures.notation)
    for mistake in figures.wrong_answers.values():
        ranges = _ranges(mistake.value or 0, figures.notation)
        answers += (replace(each, correct=False, feedback=mistake.explanation) for each in ranges)
    return answers


def _ranges(value: Exact, notation: Notation) -> list[BankAnswer]:
    """Return the numbers that count as this value: the tolerance around it, or all that rounds as it does."""
    decimals = notation.decimals_of(value)
    shown = rounded(value, decimals)
    if notation.tolerance:
        margin = notation.margin(value)
        within = BankAnswer(text=_decimal(value), margin=_decimal(margin))
        return [within] if abs(shown - value) <= margin else [within, BankAnswer(text=_decimal(shown), margin="0")]
    if not notation.decimals and not notation.significant and shown == value:
        return [BankAnswer(text=_decimal(value), margin="0")]
    return [BankAnswer(text=fixed(shown, max(decimals, 0)), margin=_decimal(Fraction(10) ** -decimals / 2))]


def _decimal(value: Exact) -> str:
    """Return a number as precisely as a platform holds it, which is as a float."""
    return str(value.numerator) if value.denominator == 1 else repr(float(value))


def _matching_group(card: Card) -> Sequence[str] | None:
    """Return a term's tags if its definition is plain enough for a matching question's menu, or else None."""
    definition = card.fields.get("definition", "").strip()
    is_plain = card.kind == "term" and one_line(definition) == definition and "->" not in definition
    return list(card.fields.get("tags", ())) if is_plain else None


def _name_from(prompt: str) -> str:
    """Return the first words of a prompt. Students may see a question's name, so it never holds the answer."""
    words = one_line(re.sub(f"[{MARK}{UNMARK}]", "", prompt))
    name = shorten(words, _NAME_LENGTH, placeholder="…")
    return name if len(name) > 1 else words[:_NAME_LENGTH] or "Question"


def _joined(*texts: str) -> str:
    return paragraphs(*(text.strip() for text in texts))
