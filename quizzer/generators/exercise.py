"""One drawn problem, and the choice of its wrong options."""

from collections.abc import Callable, Collection, Iterable, Mapping
from fractions import Fraction
from typing import Any, NamedTuple

from quizzer.generators.stable_random import StableRandom
from quizzer.model.questions import Mode, Option, Question, Table, Verdict
from quizzer.text.numbers import Exact, Notation
from quizzer.text.typed_numbers import WrongAnswer, judge_number

DISTRACTORS = 3


class Exercise(NamedTuple):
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

    def question(self, *, typed: bool, open_mistakes: Collection[str] = ()) -> Question:
        """An open mistake brings the options back, so that the learner meets the tempting one and resists it."""
        asked = Question(Mode.PICK_ONE, self.prompt, self.answer, table=self.table, solution=self.solution)
        asked = asked._replace(explanation=self.explanation, solution_table=self.solution_table)
        if len(self.options) > 1 and (not typed or self.offers(open_mistakes)):
            return asked._replace(options=self.options)
        return asked._replace(mode=Mode.TYPE, judge=self.judge, instruction=self.instruction)

    def offers(self, mistakes: Collection[str]) -> bool:
        return any(option.mistake in mistakes for option in self.options)


class Figures:
    """A key and the values that mistakes lead to, of which no two look the same once rounded."""

    def __init__(
        self,
        key: Exact | None,
        notation: Notation,
        slips: Iterable[WrongAnswer],
        open_mistakes: Collection[str] = (),
        reason: str = "",
    ) -> None:
        """The commonest mistake comes first in `slips`. `reason` explains the right option."""
        self.key, self.notation, self._tempting, self._reason = key, notation, open_mistakes, reason
        self.answer = notation.show(key)
        self.slips: dict[str, WrongAnswer] = {}
        for slip in sorted(slips, key=lambda slip: slip.mistake not in open_mistakes) if open_mistakes else slips:
            if (text := notation.show(slip.value)) != self.answer and not self._is_tolerated(slip.value):
                self.slips.setdefault(text, slip)

    def options(self, dice: StableRandom, rank: int | None = None) -> tuple[Option, ...]:
        """Open mistakes first; then the commonest and others, so that the key has this rank by size, or nearly."""
        below = dice.below(DISTRACTORS + 1) if rank is None else rank
        room = {True: below, False: DISTRACTORS - below}
        texts = list(self.slips)
        first = max(sum([slip.mistake in self._tempting for slip in self.slips.values()]), 1)
        chosen: list[str] = []
        spare: list[str] = []
        for text in dice.shuffled(texts[:first]) + dice.shuffled(texts[first:]):
            slip = self.slips[text]
            side = self.key is None or (slip.value or 0) < self.key
            (chosen if room[side] > 0 or slip.mistake in self._tempting else spare).append(text)
            room[side] -= 1
            if len(chosen) == DISTRACTORS:
                break
        wrong = [(text, self.slips[text]) for text in (chosen + spare)[:DISTRACTORS]]
        options = [Option(text, False, slip.explanation, slip.mistake) for text, slip in wrong]
        return tuple(dice.shuffled([Option(self.answer, True, self._reason), *options]))

    def judge(self, typed: str) -> Verdict:
        return judge_number(typed, self.key, self.notation, tuple(self.slips.values()))

    def exercise(self, prompt: str, solution: str, dice: StableRandom, rank: int | None = None) -> Exercise:
        instruction = f"Type {self.notation.wanted}."
        return Exercise(prompt, self.answer, self.options(dice, rank), self.judge, instruction, solution)

    def passes(self, value: Exact | None) -> bool:
        """Whether a value counts as the right answer."""
        return self.notation.show(value) == self.answer or self._is_tolerated(value)

    def _is_tolerated(self, value: Exact | None) -> bool:
        if not self.notation.tolerance or value is None or self.key is None:
            return False
        return abs(Fraction(value - self.key)) <= self.notation.margin(self.key)
