"""The settings of two-class problems, with numbers that suit each, and the matrix as a table."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from quizzer.generators.confusion_matrix.counts import Counts
from quizzer.generators.stable_random import StableRandom
from quizzer.model.questions import Table
from quizzer.text.amounts import counted

Span = tuple[int, int]


class Scenario(NamedTuple):
    """A kind of model and what it classifies, with the ranges from which its numbers are drawn."""

    model: str
    case: str
    positive: str
    negative: str
    cases: Span  # in a test set
    prevalence: Span  # per cent
    miss_cost: Span
    alarm_cost: Span

    def tested_on(self, total: int) -> str:
        """Return the words that open a problem, which name the model and the size of its test set."""
        return f"{self.model} was tested on {counted(total, self.case)}"

    @property
    def classes(self) -> str:
        """The sentence that names the positive class."""
        return f"The positive class is “{self.positive}”."

    def counts(self, rng: StableRandom) -> Counts:
        """Return the counts of a model that is as likely to be poor as good. No cell is empty."""
        total = rng.between(*self.cases) // 10 * 10
        lowest, highest = self.prevalence
        positives = rng.between(total * lowest // 100, total * highest // 100)
        negatives = total - positives
        is_poor = rng.below(2)
        if is_poor:
            fn = rng.between(2, positives * 85 // 100)
            fp = rng.between(2, negatives * 85 // 100)
        else:
            fn = rng.between(2, min(positives * 45 // 100, negatives))
            fp = rng.between(2, min(negatives * 45 // 100, positives))
        return Counts(tp=positives - fn, fn=fn, fp=fp, tn=negatives - fp)


SCENARIOS = (
    Scenario("A spam filter", "email", "spam", "genuine", (100, 400), (20, 55), (1, 3), (6, 20)),
    Scenario("A fraud detector", "payment", "fraudulent", "legitimate", (900, 2000), (2, 5), (60, 200), (3, 15)),
    Scenario("A skin-cancer model", "mole", "malignant", "benign", (300, 800), (5, 15), (900, 2000), (90, 300)),
    Scenario("A flu screening model", "patient", "infected", "healthy", (150, 500), (10, 25), (90, 250), (20, 60)),
    Scenario("An inspection camera", "weld", "faulty", "sound", (400, 1000), (4, 12), (70, 200), (10, 35)),
    Scenario("A credit model", "loan", "unpaid", "repaid", (300, 900), (6, 18), (900, 2500), (150, 500)),
    Scenario("A churn model", "subscription", "cancelled", "renewed", (150, 600), (15, 35), (50, 150), (8, 30)),
    Scenario("A moderation model", "comment", "abusive", "civil", (300, 900), (5, 20), (8, 25), (2, 6)),
    Scenario("An intrusion detector", "login", "hostile", "harmless", (900, 2000), (2, 4), (200, 600), (15, 60)),
    Scenario("A water sensor", "sample", "polluted", "clean", (200, 500), (8, 20), (300, 900), (40, 120)),
    Scenario("A weather model", "day", "rainy", "dry", (90, 360), (30, 60), (200, 500), (50, 150)),
    Scenario("A ripeness scanner", "avocado", "ripe", "unripe", (80, 300), (45, 75), (1, 2), (3, 6)),
    Scenario("A search tool", "document", "relevant", "irrelevant", (80, 300), (25, 50), (20, 60), (3, 12)),
    Scenario("A sentiment model", "review", "favourable", "critical", (100, 400), (60, 82), (1, 3), (5, 14)),
    Scenario("A seed sorter", "seed", "viable", "dead", (150, 500), (70, 88), (1, 2), (3, 7)),
    Scenario("A fruit grader", "apple", "saleable", "bruised", (300, 900), (82, 94), (1, 2), (3, 8)),
    Scenario("A signature checker", "cheque", "valid", "forged", (500, 1200), (90, 96), (5, 20), (200, 600)),
    Scenario("A booking model", "appointment", "kept", "missed", (200, 600), (75, 90), (10, 30), (40, 120)),
    Scenario("An arrival model", "flight", "late", "punctual", (150, 500), (14, 32), (150, 400), (40, 90)),
)
RARE = tuple(scenario for scenario in SCENARIOS if scenario.prevalence[0] <= 8)
COMMON = tuple(scenario for scenario in SCENARIOS if scenario.prevalence[1] >= 50)

_PLACES = ((0, 0), (0, 1), (1, 0), (1, 1))  # the actual and the predicted class of TP, FN, FP and TN


def matrix(scenario: Scenario, cells: Sequence[object], used: Iterable[int], rng: StableRandom) -> Table:
    """Return the cells TP, FN, FP and TN as a table in one of four layouts, of which one is scikit-learn's."""
    names = (scenario.positive, scenario.negative)
    grid = (cells[:2], cells[2:])
    return oriented(names, grid, [_PLACES[at] for at in used], rng.pick(((0, 1), (1, 0))), rng)


def oriented(
    names: Sequence[str],
    grid: Sequence[Sequence[object]],
    used: Iterable[Span],
    order: Sequence[int],
    rng: StableRandom,
) -> Table:
    """Return a table with the actual classes in its rows or in its columns. `grid` and `used` have them in rows."""
    is_transposed = rng.below(2)
    down, across = ("Predicted", "Actually") if is_transposed else ("Actually", "Predicted")
    if is_transposed:
        grid = list(zip(*grid, strict=True))
        used = [(predicted, actual) for actual, predicted in used]
    rows = [("", *[f"{across} {names[column]}" for column in order])]
    for row in order:
        rows.append((f"{down} {names[row]}", *[str(grid[row][column]) for column in order]))
    places = frozenset((order.index(row) + 1, order.index(column) + 1) for row, column in used)
    return Table(tuple(rows), places)
