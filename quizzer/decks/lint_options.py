"""Checks whether the written options of a deck give their right answers away."""

from collections.abc import Iterator, Sequence
from math import ceil, sqrt

from quizzer.decks.deck import Deck
from quizzer.kinds import kind_named
from quizzer.model.errors import Diagnostic, Fault
from quizzer.model.questions import Option

_CLEARLY_LONGER = 3  # characters
_LINES_LISTED = 8
_MOST_PLAYED = 1000  # questions, spread through the deck; more would cost time and change no verdict

_Questions = dict[int, Sequence[Option]]  # the options of each card with one right option, by the card's position


def giveaways(deck: Deck) -> Iterator[Diagnostic]:
    """Yield a warning if the longest option, or another trick, wins more questions than luck explains."""
    from quizzer.generators.guessing_advice import guessable_questions, has_one_key
    from quizzer.generators.tricks import Sample, printed_numbers

    every_card = (kind_named(card.kind).options(card.fields) for card in deck.cards)
    questions = {index: options for index, options in enumerate(every_card) if has_one_key(options)}
    if longest := _longest_option_problem(deck, questions):
        yield longest
        return  # its extra words would make other tricks win too
    fixed = [index for index in questions if "variables" not in deck.cards[index].fields]
    played = fixed[:: ceil(len(fixed) / _MOST_PLAYED) or 1]
    samples = [
        Sample(options=questions[index], printed=printed_numbers(deck.cards[index].fields.get("question", "")))
        for index in played
    ]
    for fault, example in guessable_questions(samples):
        yield _at_card(deck, played[example], fault)


def _longest_option_problem(deck: Deck, questions: _Questions) -> Diagnostic | None:
    """Return a warning if picking the longest option wins most questions, and more of them than luck explains."""
    won = [index for index, options in questions.items() if _is_key_clearly_longest(options)]
    chances = [1 / len(options) for options in questions.values()]
    deviation = sqrt(sum(chance * (1 - chance) for chance in chances))
    if len(won) <= max(3, len(chances) / 2, sum(chances) + 2 * deviation):
        return None
    lines = ", ".join(str(deck.cards[index].line) for index in won[:_LINES_LISTED])
    if len(won) > _LINES_LISTED:
        lines += ", …"
    message = f"the right option is the longest in {len(won):,} of {len(chances):,} questions (lines {lines})"
    fix = "Move its detail to 'explanation', or give the wrong options as much."
    return _at_card(deck, won[0], Fault(("choices",), message, fix, "warning", "longest-option"))


def _is_key_clearly_longest(options: Sequence[Option]) -> bool:
    right = next(len(option.text) for option in options if option.correct)
    return all(option.correct or right >= len(option.text) + _CLEARLY_LONGER for option in options)


def _at_card(deck: Deck, index: int, fault: Fault) -> Diagnostic:
    span = deck.spans[index]
    return deck.positions(span).problem(fault, span.path)
