"""The tricks by which someone who knows nothing of a subject picks an option, and how well each of them does."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import combinations, pairwise
from statistics import quantiles

from quizzer.model.questions import Option, Table

LONGEST = "the longest option"

_NUMBER = re.compile(r"(?<![\w.])([-−]?)[$£€]?(\d{1,30}(?:,\d{3}){0,9}(?:\.\d{1,30})?)(?: × 10([⁻⁰¹²³⁴⁵⁶⁷⁸⁹]{1,3}))?")
_WORD = re.compile(r"\w+(?:[.,]\d+)*")
_FROM_SUPERSCRIPTS = str.maketrans("⁻⁰¹²³⁴⁵⁶⁷⁸⁹", "-0123456789")
_USUAL_SCORES = {f"the number nearest {score:.0%}": score for score in (0.2, 0.5, 0.76, 0.9)}
_MARGIN = 0.0011  # of the whole, by which two rounded complements may miss it

Picks = dict[str, Sequence[int]]  # for each trick that applies, the positions of the options that it guesses among


@dataclass(frozen=True, kw_only=True)
class Clues:
    """What a guesser knows besides the options: the numbers in the problem, and the answers to others like it."""

    printed: frozenset[float] = frozenset()
    typical_values: Mapping[str, float] = field(default_factory=dict)  # across the range of the answers, by trick
    usual_answer: str = ""


@dataclass(frozen=True, kw_only=True)
class Sample:
    """One question as it is shown. Exactly one of its options is right."""

    options: Sequence[Option]
    printed: frozenset[float] = frozenset()

    @property
    def answer(self) -> str:
        """The text of the right option."""
        return next(option.text for option in self.options if option.correct)


@dataclass(frozen=True, kw_only=True)
class Result:
    """The share of some questions that a trick gets right, beside the share that a blind guess would."""

    trick: str
    score: float
    chance: float
    applied: int  # how many questions it narrowed down; on the others it guessed blindly
    first_win: int  # the position of the first question on which it beat chance, or 0


def audit(samples: Sequence[Sample], *, are_alike: bool = True) -> list[Result]:
    """Play every trick on the questions, and return the results with the best trick first.

    If the questions are alike, as the problems of one template are, the guesser also learns from their answers.
    """
    if not samples:
        return []
    learned = clues_from([sample.answer for sample in samples] if are_alike else [])
    by_trick: dict[str, dict[int, float]] = {}
    for at, sample in enumerate(samples):
        for trick, gain in gains(sample.options, replace(learned, printed=sample.printed)).items():
            by_trick.setdefault(trick, {})[at] = gain
    chance = sum(1 / len(sample.options) for sample in samples) / len(samples)
    results = [
        Result(
            trick=trick,
            score=chance + sum(gained.values()) / len(samples),
            chance=chance,
            applied=len(gained),
            first_win=next((at for at, gain in gained.items() if gain > 0), 0),
        )
        for trick, gained in by_trick.items()
    ]
    return sorted(results, key=lambda result: -result.score)


def clues_from(answers: Sequence[str]) -> Clues:
    """Return what can be learned from the answers to some problems."""
    values = [numbers[-1] for numbers in map(numbers_in, answers) if numbers]
    repeated = [answer for answer, count in Counter(answers).most_common(1) if count > 1]
    typical = quantiles(values, n=4, method="inclusive") if len(values) > 1 else ()
    return Clues(
        typical_values={f"the number nearest {value:.4g}": value for value in typical},
        usual_answer=repeated[0] if repeated else "",
    )


def printed_numbers(prompt: str, table: Table | None = None) -> frozenset[float]:
    """Return the numbers that a problem shows."""
    cells = [cell for row in table.rows for cell in row] if table else []
    return frozenset(numbers_in(" ".join([prompt, *cells])))


def gains(options: Sequence[Option], clues: Clues) -> dict[str, float]:
    """Return by how much each trick that applies beats a blind guess, as a chance of picking the right option."""
    key = next(at for at, option in enumerate(options) if option.correct)
    count = len(options)
    chance = 1 / count
    picks = _picks([option.text for option in options], clues)
    return {
        trick: 1 / len(picked) - chance if key in picked else -chance
        for trick, picked in picks.items()
        if 0 < len(picked) < count
    }


def numbers_in(text: str) -> tuple[float, ...]:
    """Return the numbers in a text, in order."""
    numbers = []
    for sign, digits, superscript in _NUMBER.findall(text):
        size = float(digits.replace(",", ""))
        if superscript and re.fullmatch(r"-?\d{1,2}", exponent := superscript.translate(_FROM_SUPERSCRIPTS)):
            size *= 10.0 ** int(exponent)
        numbers.append(-size if sign else size)
    return tuple(numbers)


def significant_digits(number: float) -> int:
    """Return how many digits a number has, without the zeros at its ends."""
    return len(f"{abs(number):f}".replace(".", "").strip("0"))


def are_complements(one: float, other: float, whole: int) -> bool:
    """Return whether two rounded numbers add up to the whole."""
    return abs(one + other - whole) <= _MARGIN * whole


def _picks(texts: Sequence[str], clues: Clues) -> Picks:
    picks = _by_wording(texts, clues)
    numbers = {at: found for at, found in enumerate(map(numbers_in, texts)) if found}
    if len(numbers) < max(2, len(texts) - 1):
        return picks
    values = {at: found[-1] for at, found in numbers.items()}
    ascending = sorted(values, key=values.__getitem__)
    if values[ascending[0]] == values[ascending[-1]]:
        return picks
    picks["the only option without a number"] = [at for at in range(len(texts)) if at not in values]
    picks |= _by_size(values, ascending, clues)
    whole = 100 if "%" in texts[ascending[0]] else 1
    if whole == 100 or (values[ascending[0]] >= -1 and values[ascending[-1]] <= 1):
        picks |= _by_complement(values, ascending, whole)
    if all(len(found) > 1 for found in numbers.values()):
        first = {at: found[0] for at, found in numbers.items()}
        picks["the largest first number"] = _nearest(first, max(first.values()))
        picks["the smallest first number"] = _nearest(first, min(first.values()))
    return picks


def _by_wording(texts: Sequence[str], clues: Clues) -> Picks:
    lengths = dict(enumerate(map(len, texts)))
    picks: Picks = {
        LONGEST: _nearest(lengths, max(lengths.values())),
        "the shortest option": _nearest(lengths, 0),
        "the usual answer": [at for at, text in enumerate(texts) if text == clues.usual_answer],
        "the roundest number": _roundest(texts),
    }
    if any(" " in text for text in texts):
        words = [set(_WORD.findall(text.lower())) for text in texts]
        counts = Counter(word for each in words for word in each)
        shared = {at: sum(counts[word] - 1 for word in each) for at, each in enumerate(words)}
        picks["the option that has most in common with the others"] = _nearest(shared, max(shared.values()))
        picks["the option that has least in common with the others"] = _nearest(shared, 0)
    return picks


def _roundest(texts: Sequence[str]) -> list[int]:
    digits = {at: significant_digits(found[-1]) for at, found in enumerate(map(numbers_in, texts)) if found}
    return _nearest(digits, 0) if len(digits) > 1 else []


def _by_size(values: dict[int, float], ascending: list[int], clues: Clues) -> Picks:
    gaps = {(low, high): values[high] - values[low] for low, high in pairwise(ascending)}
    lower, higher = min(gaps, key=gaps.__getitem__)
    picks: Picks = {
        "the smallest number": _nearest(values, values[ascending[0]]),
        "the largest number": _nearest(values, values[ascending[-1]]),
        "the second smallest number": _nearest(values, values[ascending[1]]),
        "the second largest number": _nearest(values, values[ascending[-2]]),
        "a number in the middle": ascending[1:-1],
        "the number nearest the mean of the options": _nearest(values, sum(values.values()) / len(values)),
        "one of the two closest numbers": [lower, higher],
        "the lower of the two closest numbers": [lower],
        "the higher of the two closest numbers": [higher],
    }
    for trick, typical in clues.typical_values.items():
        picks[trick] = _nearest(values, typical)
    unprinted = [at for at in ascending if values[at] not in clues.printed]
    if len(unprinted) < len(ascending):
        picks["a number that is in the question"] = [at for at in ascending if at not in unprinted]
        picks["a number that is not in the question"] = unprinted
    picks["the smallest number that is not in the question"] = unprinted[:1]
    picks["the largest number that is not in the question"] = unprinted[-1:]
    picks["the second largest number that is not in the question"] = unprinted[-2:-1]
    return picks


def _by_complement(values: dict[int, float], ascending: list[int], whole: int) -> Picks:
    """Return the picks of the tricks for proportions, which are out of a whole of 1 or of 100."""
    pairs = [
        (low, high) for low, high in combinations(ascending, 2) if are_complements(values[low], values[high], whole)
    ]
    smaller = [low for low, _ in pairs]
    larger = [high for _, high in pairs]
    middle = ascending[1:-1]
    picks: Picks = {trick: _nearest(values, score * whole) for trick, score in _USUAL_SCORES.items()}
    return picks | {
        "one of two complements": _distinct([*smaller, *larger]),
        "a number whose complement is not offered": [at for at in ascending if at not in smaller + larger],
        "the larger of two complements": larger,
        "the smaller of two complements": smaller,
        "the larger of two complements, or else a number in the middle": larger or middle,
        "the smaller of two complements, or else a number in the middle": smaller or middle,
        "the larger of two complements, or else the number nearest 76%": larger or picks["the number nearest 76%"],
        "the smaller of two complements, or else the number nearest 20%": smaller or picks["the number nearest 20%"],
    }


def _distinct(positions: Iterable[int]) -> list[int]:
    return list(dict.fromkeys(positions))


def _nearest(values: dict[int, float] | dict[int, int], target: float) -> list[int]:
    """Return the positions of the values that are nearest to a target."""
    least = min(abs(value - target) for value in values.values())
    return [at for at, value in values.items() if abs(value - target) == least]
