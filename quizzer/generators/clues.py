"""What a guesser can see in four options, and which of those clues point to the right one.

This is a quick summary of what the tricks in `tricks.py` rely on, since playing them all would take too long.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import combinations, pairwise
from math import fsum, inf

from quizzer.generators.tricks import are_complements, numbers_in, significant_digits
from quizzer.model.questions import Option

# For each clue, the chance that following it gives the right option. A clue is a name, or a value to aim at.
Chances = dict[str | float, float]

_USUAL_SHARES = (0.2, 0.5, 0.76, 0.9)
_IN_CLOSEST_TWO = 1.15  # this weighs more than its chance, since mistakes tend to land beside the key
_NEAR_AN_ANSWER = 0.6  # the weight of being nearest to one usual value, which is low because there are many of them


@dataclass(kw_only=True, slots=True)
class Seen:
    """An option as a guesser sees it."""

    option: Option
    numbers: tuple[float, ...]
    size: float  # its last number. An option without one, such as "undefined", comes before the others.
    length: int
    digits: float
    is_printed: bool  # its number is in the question
    whole: int  # of which its number may be a share

    @property
    def is_share(self) -> bool:
        """Whether it is a percentage, or small enough to be a share of 1."""
        return self.whole > 1 or abs(self.size) <= 1


def seen(option: Option, printed: Collection[float]) -> Seen:
    """Return what can be seen of an option, in a problem that shows these numbers."""
    numbers = numbers_in(option.text)
    size = numbers[-1] if numbers else -inf
    return Seen(
        option=option,
        numbers=numbers,
        size=size,
        length=len(option.text),
        digits=significant_digits(size) if numbers else inf,
        is_printed=size in printed,
        whole=100 if "%" in option.text else 1,
    )


def values_to_aim_at(keys: Sequence[Seen]) -> list[float]:
    """Return values that a guesser might expect an answer to be near, given some answers in order of size."""
    sizes = [key.size for key in keys if key.numbers]
    values = [*sizes, *((low + high) / 2 for low, high in pairwise(sizes))]
    if all(key.is_share for key in keys if key.numbers):
        values += [share * keys[-1].whole for share in _USUAL_SHARES]
    return values


def clues_to(key: Seen, options: Sequence[Seen], usual_values: Sequence[float]) -> Chances:
    """Return the clues that point to the key, among options that are in order of size."""
    lengths = [each.length for each in options]
    digits = [each.digits for each in options]
    clues: Chances = {}
    _note(clues, "shortest", key.length, min(lengths), lengths)
    _note(clues, "longest", key.length, max(lengths), lengths)
    _note(clues, "roundest", key.digits, min(digits), digits)
    _note(clues, "least round", key.digits, max(digits), digits)
    numeric = [each for each in options if each.numbers]
    if len(numeric) == len(options):
        clues["no number"] = 1 / len(options)  # a clue that picks nothing leaves a blind guess
    if not key.numbers:
        clues["no number"] = 1
    elif len(numeric) > 2:
        sizes = [each.size for each in numeric]
        _note_spacing(clues, key.size, sizes, usual_values)
        _note_printed(clues, key, numeric)
        if numeric[-1].is_share:
            _note_complements(clues, key, sizes)
        if len(key.numbers) > 1:
            _note_other_numbers(clues, key, numeric)
    return clues


def _note(clues: Chances, name: str, own: float, picked: float, values: Sequence[float]) -> None:
    """Note a clue that picks the options with some value, if the key has that value."""
    if own == picked:
        clues[name] = 1 / values.count(own)


def _note_spacing(clues: Chances, size: float, sizes: list[float], usual_values: Sequence[float]) -> None:
    at = sizes.index(size)
    gaps = [high - low for low, high in pairwise(sizes)]
    closest = gaps.index(min(gaps))
    if at == closest:
        clues["lower of the closest two"] = _IN_CLOSEST_TWO
    if size == sizes[closest + 1]:
        clues["higher of the closest two"] = _IN_CLOSEST_TWO
    elif at != closest:
        clues["not one of the closest two"] = 0.5
    nearest_from = (sizes[at - 1] + size) / 2 if at else -inf
    nearest_to = (size + sizes[at + 1]) / 2 if at < len(gaps) else inf
    if nearest_from <= fsum(sizes) / len(sizes) <= nearest_to:
        clues["nearest the mean"] = 1
    if not any(other in usual_values for other in sizes if other != size):
        clues["usual answer"] = 1 / len(sizes)  # no wrong option would catch a guesser who repeats an answer
    for value in usual_values:
        if nearest_from <= value <= nearest_to:
            clues[value] = _NEAR_AN_ANSWER


def _note_printed(clues: Chances, key: Seen, options: Sequence[Seen]) -> None:
    unprinted = [each.size for each in options if not each.is_printed]
    if key.is_printed:
        clues["in the question"] = 1 / (len(options) - len(unprinted))
        return
    if len(unprinted) == len(options):
        clues["in the question"] = 1 / len(options)
    else:  # this counts in full, since ruling out even one option lifts every other trick to a third
        clues["not in the question"] = 1
    _note(clues, "smallest new number", key.size, unprinted[0], unprinted)
    _note(clues, "largest new number", key.size, unprinted[-1], unprinted)
    if len(unprinted) > 1:
        _note(clues, "second largest new number", key.size, unprinted[-2], unprinted)


def _note_complements(clues: Chances, key: Seen, sizes: list[float]) -> None:
    pairs = [pair for pair in combinations(sizes, 2) if are_complements(*pair, key.whole)]
    paired = {size for pair in pairs for size in pair}
    if key.size not in paired:
        clues["no complement"] = 1 / (len(sizes) - len(paired))
    if not pairs and sizes[0] < key.size < sizes[-1]:  # without complements, a guesser falls back on the middle
        clues["larger complement"] = clues["smaller complement"] = 1 / (len(sizes) - 2)
    elif key.size in paired:
        clues["larger complement" if 2 * key.size > key.whole else "smaller complement"] = 1 / len(pairs)


def _note_other_numbers(clues: Chances, key: Seen, options: Sequence[Seen]) -> None:
    firsts = [each.numbers[0] for each in options]
    _note(clues, "smallest first number", key.numbers[0], min(firsts), firsts)
    _note(clues, "largest first number", key.numbers[0], max(firsts), firsts)
    every_number = [number for each in options for number in each.numbers]
    repeats = [sum(map(every_number.count, each.numbers)) for each in options]
    own = sum(map(every_number.count, key.numbers))
    _note(clues, "most in common", own, max(repeats), repeats)
    _note(clues, "least in common", own, min(repeats), repeats)
