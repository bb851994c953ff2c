"""Problems that ask for a figure of a classification report, from a matrix of three classes."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from quizzer.generators.confusion_matrix import DrawRequest, mistakes
from quizzer.generators.confusion_matrix.counts import Counts
from quizzer.generators.confusion_matrix.metrics import ACCURACY, BY_NAME, PERCENT, Figure, Metric
from quizzer.generators.confusion_matrix.mistakes import figures_for, wrong_answer
from quizzer.generators.confusion_matrix.scenarios import oriented
from quizzer.generators.exercise import Exercise, Figures
from quizzer.generators.stable_random import StableRandom
from quizzer.text.numbers import Notation

_SETTINGS = (  # the commonest class first, and names short enough for 80 columns
    ("A ticket router", "tickets", ("sales", "tech", "legal")),
    ("A wildlife camera", "photos", ("deer", "fox", "otter")),
    ("A recycling robot", "items", ("paper", "glass", "metal")),
    ("A language detector", "messages", ("Dutch", "Czech", "Welsh")),
    ("A crop model", "leaves", ("clean", "rust", "mould")),
    ("A traffic camera", "vehicles", ("car", "van", "bus")),
)
_SUPPORTS = ((50, 110), (22, 48), (10, 20))
_CLASSES = range(3)
_EVERY_CELL = [(actual, predicted) for actual in _CLASSES for predicted in _CLASSES]
_SWAPS_AVERAGES = "Swaps macro and weighted averages"
_MISREADS_SUPPORT = "Misreads support"

Grid = Sequence[Sequence[int]]  # by actual class, then predicted


class _Task(NamedTuple):
    """What a problem asks for, with its answers and the cells that its solution uses."""

    wanted: str
    figures: Figures
    solution: str
    used: Sequence[tuple[int, int]]


def draw(request: DrawRequest) -> Exercise:
    """Return a problem on a matrix of three classes."""
    rng = request.rng
    model, cases, names = rng.pick(_SETTINGS)
    grid = [_row(actual, rng) for actual in _CLASSES]
    chosen = rng.pick(_CLASSES)
    each = [_against_the_rest(grid, at) for at in _CLASSES]
    average = {"support": None, "accuracy": "micro"}.get(request.metric, rng.pick((None, "macro", "weighted")))
    if request.metric == "support":
        task = _support(request, each[chosen], chosen)
    elif average == "micro":
        task = _accuracy(request, each)
    elif average:
        task = _average(request, each, names, average)
    else:
        task = _one_class(request, each, chosen)
    prompt = f"{model} sorted {sum(each[0])} {cases} into three classes. "
    if average is None:
        prompt += f"The positive class is “{names[chosen]}”. "
    elif average != "micro":  # overall accuracy has no positive class
        prompt += "Each class in turn is the positive class. "
    prompt += f"What is {task.wanted}?"
    pooled = Counts(*(sum(cells) for cells in zip(*each, strict=True)))
    return task.figures.exercise(prompt, task.solution, rng)._replace(
        table=oriented(names, grid, task.used, rng.shuffled(_CLASSES), rng),
        facts={
            "counts": (pooled if average else each[chosen])._asdict(),
            "classes": list(names),
            "matrix": grid,
            "average": average,
            "class": None if average else names[chosen],
        },
    )


def _row(actual: int, rng: StableRandom) -> list[int]:
    """Draw the predictions for the cases of one class, which the model may do well or poorly on."""
    support = rng.between(*_SUPPORTS[actual])
    most_errors = support * rng.pick((20, 45)) // 100  # for each other class
    row = [rng.between(1, most_errors) for _ in _CLASSES]
    row[actual] += support - sum(row)
    return row


def _against_the_rest(grid: Grid, at: int) -> Counts:
    """Return the two-class matrix in which one class is positive and the others are negative."""
    tp = grid[at][at]
    fn = sum(grid[at]) - tp
    fp = sum(row[at] for row in grid) - tp
    total = sum(map(sum, grid))
    return Counts(tp=tp, fn=fn, fp=fp, tn=total - tp - fn - fp)


def _one_class(request: DrawRequest, each: Sequence[Counts], chosen: int) -> _Task:
    metric = BY_NAME[request.metric]
    counts = each[chosen]
    used = [cell for cell in _EVERY_CELL if _two_class_cell(*cell, positive=chosen) in metric.figure.formula]
    solution = f"With the other two classes as negative: {metric.solution(counts)}"
    figures = figures_for(request.metric, counts, request.open_mistakes, rules=_one_class_rules(request.metric, each))
    return _Task(f"the **{metric.name}** of that class", figures, solution, used)


def _two_class_cell(actual: int, predicted: int, *, positive: int) -> str:
    if actual == positive:
        return "TP" if predicted == positive else "FN"
    return "FP" if predicted == positive else "TN"


def _one_class_rules(metric: str, each: Sequence[Counts]) -> list[mistakes.Rule]:
    """Return the metric's usual mistakes, with the accuracy taken from the diagonal of the whole table.

    The two-class formula would count a mix-up between the other two classes as a right prediction.
    """
    right = sum(counts.tp for counts in each)
    total = sum(each[0])
    overall = Figure("overall accuracy", f"{right}/{total}", lambda _counts: (right, total))
    return [rule._replace(figure=overall) if rule.figure is ACCURACY else rule for rule in mistakes.RULES[metric]]


def _support(request: DrawRequest, counts: Counts, chosen: int) -> _Task:
    tp, fn, fp = counts.tp, counts.fn, counts.fp
    total = sum(counts)
    whole = Notation()
    wrong_answers = [
        wrong_answer(label, value, whole, name, "support counts the actual cases of the class")
        for label, value, name in (
            (mistakes.TRANSPOSED, tp + fp, f"how often it was predicted, {tp} + {fp}"),
            (_MISREADS_SUPPORT, tp, "the number of its true positives"),
            (_MISREADS_SUPPORT, total, "the number of cases in all classes"),
            (_MISREADS_SUPPORT, fn, "the number of its false negatives"),
            (_MISREADS_SUPPORT, tp + fn + fp, f"its row and its column together, {tp} + {fn} + {fp}"),
            (mistakes.COMPLEMENT, total - tp - fn, "the number of cases in the other classes"),
        )
    ]
    figures = Figures(
        tp + fn, whole, wrong_answers, request.open_mistakes, "Support is the number of actual cases of a class."
    )
    solution = f"Support = TP + FN = {tp} + {fn} = {tp + fn}"
    return _Task("the **support** of that class", figures, solution, [(chosen, at) for at in _CLASSES])


def _accuracy(request: DrawRequest, each: Sequence[Counts]) -> _Task:
    right = sum(counts.tp for counts in each)
    total = sum(each[0])
    by_case = "accuracy divides all the right predictions by all the cases"
    wrong = (
        (mistakes.UNBALANCED, _mean(BY_NAME["recall"].figure, each), "the macro average of recall", by_case),
        (
            mistakes.COMPLEMENT,
            Fraction(100 * (total - right), total),
            "the error rate",
            "you counted the errors instead of the right predictions",
        ),
        (mistakes.TAKES_ACCURACY, _mean(BY_NAME["precision"].figure, each), "the macro average of precision", by_case),
        (
            "Counts true negatives once for each class",
            _mean(BY_NAME["accuracy"].figure, each),
            "the mean of three two-class accuracies",
            "only the cases on the diagonal are right predictions",
        ),
        *(
            (mistakes.TAKES_ACCURACY, BY_NAME[name].value(each[0]), f"the largest class's {name}", by_case)
            for name in ("precision", "recall")
        ),
    )
    wrong_answers = [wrong_answer(label, value, PERCENT, name, cause) for label, value, name, cause in wrong]
    figures = Figures(
        Fraction(100 * right, total), PERCENT, wrong_answers, request.open_mistakes, BY_NAME["accuracy"].meaning
    )
    diagonal = "+".join(str(counts.tp) for counts in each)
    solution = f"Accuracy = right/all = ({diagonal})/{total} = {figures.answer}"
    return _Task("its overall **accuracy**", figures, solution, [(at, at) for at in _CLASSES])


def _average(request: DrawRequest, each: Sequence[Counts], names: Sequence[str], average: str) -> _Task:
    metric = BY_NAME[request.metric]
    supports = [counts.positives for counts in each]
    weights = {"macro": (1, 1, 1), "weighted": supports}
    own = weights[average]
    other = "weighted" if average == "macro" else "macro"
    how = "give each class the same weight" if average == "macro" else "weight each class by its support"
    key = _mean(metric.figure, each, own)
    commonest = mistakes.RULES[request.metric][0]
    values = [metric.value(counts) or Fraction() for counts in each]
    wrong = (
        (_SWAPS_AVERAGES, _mean(metric.figure, each, weights[other]), f"the {other} average", how),
        (
            commonest.mistake,
            _mean(commonest.figure, each, own),
            f"the {average} average of the {commonest.figure.name}",
            f"the {metric.name} of each class is {metric.figure.formula}",
        ),
        (
            mistakes.TAKES_ACCURACY,
            _mean(BY_NAME["recall"].figure, each, supports),
            "the overall accuracy",
            f"find the {metric.name} of each class, and then average them",
        ),
        (
            mistakes.COMPLEMENT,
            100 - key,
            f"100% − {PERCENT.show(key)}",
            "you counted the errors instead of the right predictions",
        ),
        *(
            ("Takes one class for the average", value, f"the {metric.name} of {name} alone", "use all three classes")
            for name, value in zip(names, values, strict=True)
        ),
    )
    wrong_answers = [wrong_answer(label, value, PERCENT, name, cause) for label, value, name, cause in wrong]
    meaning = f"A {average} average gives every {'class' if average == 'macro' else 'case'} the same weight."
    figures = Figures(key, PERCENT, wrong_answers, request.open_mistakes, meaning)
    solution = f"{_average_working(metric, each, names, average)} = {figures.answer}"
    return _Task(f"the **{average} average of {metric.name}**", figures, solution, _EVERY_CELL)


def _average_working(metric: Metric, each: Sequence[Counts], names: Sequence[str], average: str) -> str:
    """Return each class's value as a fraction, and then the sum that averages them."""
    fractions = ["{}/{}".format(*metric.figure.ratio(counts)) for counts in each]
    by_class = ", ".join(f"{name} {fraction}" for name, fraction in zip(names, fractions, strict=True))
    if average == "macro":
        terms = fractions
        divisor = len(each)
    else:
        terms = [f"{counts.positives} × {fraction}" for counts, fraction in zip(each, fractions, strict=True)]
        divisor = sum(each[0])
    return (
        f"{metric.title} = {metric.figure.formula}: {by_class}\n"
        f"{average.title()} average = ({' + '.join(terms)})/{divisor}"
    )


def _mean(figure: Figure, each: Sequence[Counts], weights: Sequence[int] = (1, 1, 1)) -> Fraction:
    """Return the weighted mean of a figure over the classes, as a percentage."""
    values = [figure.value(counts) or Fraction() for counts in each]
    return sum((weight * value for weight, value in zip(weights, values, strict=True)), Fraction()) / sum(weights)
