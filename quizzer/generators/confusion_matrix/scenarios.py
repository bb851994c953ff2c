"""The settings of two-class problems, with numbers that suit each, and the matrix as a table."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from quizzer.generators.confusion_matrix.counts import Counts
from quizzer.generators.stable_random import StableRandom
from quizzer.model.questions import Table
from quizzer.text.amounts import counted

Span = tuple[int, int]


class Scenario(NamedTuple):
    model: str
    case: str
    positive: str
    negative: str
    cases: Span  # in a test set
    prevalence: Span  # per cent
    miss_cost: Span
    alarm_cost: Span

    def tested_on(self, total: int) -> str:
        return f"{self.model} was tested on {counted(total, self.case)}"

    @property
    def classes(self) -> str:
        return f"The positive class is “{self.positive}”."

    def counts(self, dice: StableRandom) -> Counts:
        """A model that beats chance, with no empty cell."""
        total = dice.between(*self.cases) // 10 * 10
        positives = dice.between(total * self.prevalence[0] // 100, total * self.prevalence[1] // 100)
        negatives = total - positives
        fn = dice.between(2, min(positives * 9 // 20, negatives))
        fp = dice.between(2, min(negatives * 9 // 20, positives))
        return Counts(positives - fn, fn, fp, negatives - fp)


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
    Scenario("An arrival model", "flight", "late", "punctual", (150, 500), (14, 32), (150, 400), (40, 90)),
)
RARE = tuple(scenario for scenario in SCENARIOS if scenario.prevalence[0] <= 8)

_PLACES = ((0, 0), (0, 1), (1, 0), (1, 1))  # the actual and the predicted class of TP, FN, FP and TN


def matrix(scenario: Scenario, cells: Sequence[object], used: Iterable[int], dice: StableRandom) -> Table:
    """`cells` are TP, FN, FP and TN. With the negative class first and actual classes in rows, it is scikit-learn's."""
    names, grid = (scenario.positive, scenario.negative), (cells[:2], cells[2:])
    return oriented(names, grid, [_PLACES[at] for at in used], dice.pick(((0, 1), (1, 0))), dice)


def oriented(
    names: Sequence[str],
    grid: Sequence[Sequence[object]],
    used: Iterable[Span],
    order: Sequence[int],
    dice: StableRandom,
) -> Table:
    """`grid` and `used` go by actual class, then predicted. Either may end up in the rows."""
    turned = dice.below(2)
    down, across = ("Predicted", "Actually") if turned else ("Actually", "Predicted")
    rows = [("", *[f"{across} {names[at]}" for at in order])]
    for row in order:
        rows.append((f"{down} {names[row]}", *[str(grid[at][row] if turned else grid[row][at]) for at in order]))
    places = [(order.index(actual) + 1, order.index(predicted) + 1) for actual, predicted in used]
    return Table(tuple(rows), frozenset([place[::-1] for place in places] if turned else places))
