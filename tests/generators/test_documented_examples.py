"""The examples on the page about generated problems ask what the page says."""

import re
import runpy
import tomllib
from pathlib import Path
from random import Random

import numpy as np
from scipy import stats

from quizzer.decks.reader import parse_deck
from quizzer.decks.source import Source
from quizzer.kinds import kind_named
from quizzer.model.questions import Outcome

PAGE = Path(__file__).parents[2] / "docs" / "generated-problems.md"


def blocks(language):
    return re.findall(rf"(?ms)^```{language}\n(.*?)^```$", PAGE.read_text(encoding="utf-8"))


def problems(words):
    """Yield problems from the example that has these words, each with the numbers in its prompt."""
    (block,) = (block for block in blocks("yaml") if words in block)
    card = parse_deck(Source(block, "example.yaml")).cards[0]
    for seed in range(15):
        exercise = kind_named(card.kind).exercise(card.fields, "", Random(seed))
        yield exercise, [float(number) for number in re.findall(r"\d+(?:\.\d+)?", exercise.prompt)]


def test_the_standard_deviation_and_its_mistake():
    for exercise, sample in problems("What is its standard deviation"):
        assert exercise.judge(f"{np.std(sample, ddof=1):.4f}").outcome is Outcome.RIGHT
        assert exercise.judge(f"{np.std(sample):.4f}").mistake == "Divides by n for a sample"
        assert r"$\bar{x}$" in exercise.solution


def test_the_decision_of_a_t_test():
    for exercise, (n, t, _) in problems("two-sided test at the 5% level decide"):
        assert exercise.answer.startswith("Reject") == (2 * stats.t.sf(t, n - 1) < 0.05)


def test_the_generator_in_a_package(tmp_path):
    entry_point = tomllib.loads(blocks("toml")[0])["project"]["entry-points"]["quizzer.generators"]["primes"]
    module, name = entry_point.split(":")
    source = tmp_path / f"{module}.py"
    source.write_text(blocks("python")[0], encoding="utf-8")
    generator = runpy.run_path(str(source))[name]
    primes = sorted(set(range(2, 250)) - {a * b for a in range(2, 125) for b in range(2, 16)})
    for seed in range(15):
        exercise = generator.exercise(generator.skills({})[0], Random(seed), frozenset())
        start = int(re.search(r"\d+", exercise.prompt)[0])
        first, second, *_ = (prime for prime in primes if prime > start)
        assert (generator.name, exercise.answer) == ("primes", str(first))
        assert exercise.judge(str(second)).mistake == "Skips a prime"
