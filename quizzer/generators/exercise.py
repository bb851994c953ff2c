"""One drawn problem, with its right answer and the wrong answers that it recognises."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from quizzer.generators.stable_random import StableRandom
from quizzer.model.plots import Plot
from quizzer.model.questions import Mode, Option, Question, Table, Verdict
from quizzer.text.numbers import Exact, Notation
from quizzer.text.typed_numbers import WrongAnswer, judge_number

DISTRACTORS = 3


class Exercise(NamedTuple):
    """A problem that can be asked with options or as a typed question."""

    prompt: str
    answer: str
    options: tuple[Option, ...]
    judge: Callable[[str], Verdict]
    instruction: str  # what to type
    solution: str = ""
    table: Table | None = None
    solution_table: Table | None = None
    explanation: str = ""
    facts: Mapping[str, Any] = {}  # what was drawn, as JSON data
    wrong_options: tuple[Option, ...] = ()  # all that could be offered; if empty, `options` is never changed
    plot: Plot | None = None
    whole: Question | None = None  # a problem in parts, which is asked in only one way

    def question(self, *, typed: bool, open_mistakes: Collection[str] = ()) -> Question:
        """Return the problem as a question.

        An open mistake brings the options back, so that the learner meets the tempting one and resists it.
        """
        if self.whole:
            return self.whole
        asked = Question(Mode.PICK_ONE, self.prompt, self.answer, table=self.table, solution=self.solution)
        asked = asked._replace(explanation=self.explanation, solution_table=self.solution_table, plot=self.plot)
        if len(self.options) > 1 and (not typed or self.offers(open_mistakes)):
            return asked._replace(options=self.options)
        return asked._replace(mode=Mode.TYPE, judge=self.judge, instruction=self.instruction)

    def offers(self, mistakes: Collection[str]) -> bool:
        """Return whether one of the options comes from one of these mistakes."""
        return any(option.mistake in mistakes for option in self.options)


def tempting_options(wrong_options: Sequence[Option], open_mistakes: Collection[str]) -> list[Option]:
    """Return the first option of each open mistake."""
    by_mistake: dict[str, Option] = {}
    for option in wrong_options:
        if option.mistake in open_mistakes:
            by_mistake.setdefault(option.mistake, option)
    return list(by_mistake.values())


def random_options(
    right: Option, wrong_options: Sequence[Option], rng: StableRandom, open_mistakes: Collection[str] = ()
) -> tuple[Option, ...]:
    """Return the right option and some wrong ones, shuffled. The first option of each open mistake has priority."""
    tempting = tempting_options(wrong_options, open_mistakes)
    others = [option for option in wrong_options if option not in tempting]
    wrong = rng.shuffled(tempting) + rng.shuffled(others)
    return tuple(rng.shuffled([right, *wrong[:DISTRACTORS]]))


class Figures:
    """A right answer and the values that mistakes lead to, of which no two look the same once rounded.

    Where two mistakes lead to one value, an open mistake explains it, or else the one that is listed first.
    `reason` explains the right option.
    """

    def __init__(
        self,
        key: Exact | None,
        notation: Notation,
        wrong_answers: Iterable[WrongAnswer],
        open_mistakes: Collection[str] = (),
        reason: str = "",
    ) -> None:
        self.key = key
        self.notation = notation
        self.answer = notation.show(key)
        self._open_mistakes = open_mistakes
        self._reason = reason
        self.wrong_answers = self._by_text(sorted(wrong_answers, key=lambda wrong: wrong.mistake not in open_mistakes))

    def judge(self, typed: str) -> Verdict:
        """Judge a typed answer, and name the mistake behind a wrong one if it is known."""
        return judge_number(typed, self.key, self.notation, tuple(self._with_complements().values()))

    def exercise(self, prompt: str, solution: str, rng: StableRandom) -> Exercise:
        """Return a problem that has these answers."""
        right = Option(self.answer, True, self._reason)
        wrong_options = tuple(
            Option(text, False, wrong.explanation, wrong.mistake) for text, wrong in self._with_complements().items()
        )
        return Exercise(
            prompt=prompt,
            answer=self.answer,
            options=random_options(right, wrong_options, rng, self._open_mistakes),
            judge=self.judge,
            instruction=f"Type {self.notation.wanted}.",
            solution=solution,
            wrong_options=wrong_options,
        )

    def passes(self, value: Exact | None) -> bool:
        """Return whether a value counts as the right answer."""
        return self.notation.show(value) == self.answer or self._is_tolerated(value)

    def _by_text(self, wrong_answers: Iterable[WrongAnswer]) -> dict[str, WrongAnswer]:
        by_text: dict[str, WrongAnswer] = {}
        for wrong in wrong_answers:
            text = self.notation.show(wrong.value)
            if text != self.answer and not self._is_tolerated(wrong.value):
                by_text.setdefault(text, wrong)
        return by_text

    def _with_complements(self) -> dict[str, WrongAnswer]:
        """Return the wrong answers and, if the key's complement is one, the complements of the others too.

        Without those, two options that add up to 100% would always include the right one.
        """
        whole = 100 if self.notation.unit == "%" else 1
        of_key = _complement(self.key, whole)
        if of_key is None or self.notation.show(of_key) not in self.wrong_answers:
            return self.wrong_answers
        minus = f"That is {self.notation.with_unit(str(whole))} −"
        complements = []
        for text, wrong in self.wrong_answers.items():
            if value := _complement(wrong.value, whole):
                reason = wrong.explanation.replace("That ", f"{text} ", 1)
                explanation = f"{minus} {text}, and {text} is wrong too. {reason}".strip()
                complements.append(WrongAnswer(wrong.mistake, value, explanation))
        added = {text: wrong for text, wrong in self._by_text(complements).items() if text not in self.wrong_answers}
        return self.wrong_answers | added

    def _is_tolerated(self, value: Exact | None) -> bool:
        if not self.notation.tolerance or value is None or self.key is None:
            return False
        return abs(Fraction(value - self.key)) <= self.notation.margin(self.key)


def _complement(value: Exact | None, whole: int) -> Fraction | None:
    """Return the rest of the whole, or None unless the value is a part of it."""
    top, bottom = (value or 0).as_integer_ratio()  # whole numbers compare many times faster than fractions
    return Fraction(whole * bottom - top, bottom) if 0 < top < whole * bottom else None
