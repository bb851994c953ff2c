from random import Random
from xml.etree import ElementTree

import numpy as np
import pytest
import yaml
from rich.console import Console

from quizzer.cli.plain_text import question_lines
from quizzer.kinds.cards import make_card
from quizzer.text.plot_axes import box_of, y_axis
from quizzer.text.plot_svg import plot_svg
from quizzer.tui.palette import PALETTES
from quizzer.tui.scenario import draw_scenario
from quizzer.tui.sheet import Sheet
from tests.kinds.test_parts import ask

CARD = "question: Q\nanswer: A\n"


def test_cells_show_formulas_of_variables_and_keep_other_text():
    question = ask(CARD + "variables: {x: [1, 2, 4], n: 7}\ntable: {Age: [10-20, '\"n\"', n + 1], Share: x / 4}")
    assert question.table.rows == (("Age", "Share"), ("10-20", "0.25"), ("n", "0.50"), ("8", "1.00"))


def test_plain_mode_lists_a_histograms_bins():
    question = ask(CARD + "plot: {kind: histogram, x: [0, 4, 5, 10, 10], bins: [0, 5, 10], x_label: Age}")
    lines = [" ".join(line.split()) for line in question_lines(question)]
    assert lines == ["Q", "Histogram:", "Age Count", "0 to 5 2", "5 to 10 3"]


def drawn_on_a_small_screen(question):
    sheet = Sheet(Console(width=80, height=24), next(iter(PALETTES.values())), 75)
    draw_scenario(sheet, question)
    return sheet.lines


@pytest.mark.parametrize("seed", range(20))
def test_a_box_has_numpys_quartiles_and_tukeys_whiskers(seed):
    rng = Random(seed)
    values = [round(rng.lognormvariate(2, 1), 1) for _ in range(rng.randint(6, 40))]
    box = box_of(ask(CARD + f"plot: {{kind: box, x: {values}}}").plot.series[0])
    lower, median, upper = np.quantile(values, [0.25, 0.5, 0.75])
    inside = [value for value in values if abs(value - (lower + upper) / 2) <= 2 * (upper - lower)]
    assert (box.lower_quartile, box.median, box.upper_quartile) == pytest.approx((lower, median, upper))
    assert (box.low, box.high) == (min(inside), max(inside))
    assert set(box.outliers) == set(values) - set(inside)


def test_five_values_are_drawn_as_the_five_number_summary():
    question = ask(CARD + "plot: {kind: box, label: A, x: [0, 40, 45, 50, 60], x_label: Age}")
    assert [" ".join(line.split()) for line in question_lines(question)][1:] == [
        "Box plot, A:",
        "Mark Age",
        "End of left whisker 0",
        "Left side of box 40",
        "Line in box 45",
        "Right side of box 50",
        "End of right whisker 60",
    ]


def test_a_boxs_marks_stand_over_their_values_on_the_screen():
    question = ask(CARD + "plot: {kind: box, label: A, x: [10, 20, 20, 30, 30, 30, 40, 50, 80], x_range: [0, 80]}")
    *_, box, _, axis, labels = (line.plain for line in drawn_on_a_small_screen(question))
    ticks = dict(zip(labels.split(), (at for at, sign in enumerate(axis) if sign == "┬"), strict=True))
    assert [box[ticks[value]] for value in ("10", "20", "30", "40", "50", "60", "80")] == list("├█┃█┤ ●")


@pytest.mark.parametrize("plot", ["{kind: box, x: [5]}", "{kind: bar, x: ['\" \"', b], y: [1, 2], x_range: [0, 1]}"])
def test_a_tick_needs_no_label(plot):
    assert "┬" in "".join(line.plain for line in drawn_on_a_small_screen(ask(CARD + f"plot: {plot}")))


def test_an_axis_runs_between_round_numbers():
    plot = ask(CARD + "plot: {kind: line, y: [0.1, 0.3, 0.6]}").plot
    assert list(y_axis(plot).ticks.values()) == ["0.1", "0.2", "0.3", "0.4", "0.5", "0.6"]


def test_a_histogram_whose_edges_are_too_close_to_tell_apart_is_still_drawn():
    plot = ask(CARD + "plot: {kind: histogram, x: [1e20, 1e20 + 1]}").plot
    assert "1e+20" in ElementTree.fromstring(plot_svg(plot)).itertext()


def test_labels_stay_text_in_a_picture():
    plot = ask(CARD + "plot: [{kind: bar, x: [a & b, c], y: [1, 2], label: <script>}]").plot
    texts = list(ElementTree.fromstring(plot_svg(plot)).itertext())
    assert {"a & b", "<script>"} <= set(texts)


@pytest.mark.parametrize("kind", ["scatter", "line", "bar", "histogram"])
@pytest.mark.parametrize("values", ["[3, 1, 4]", "[5]", "[-1e9, 0, 2e-9]", "[0, 0]", "[1e20, 1e20]"])
def test_a_plot_fits_a_small_screen(kind, values):
    axis = "x" if kind == "histogram" else "y"
    question = ask(CARD + f"plot: {{kind: {kind}, {axis}: {values}, x_label: Across, y_label: Up}}")
    lines = drawn_on_a_small_screen(question)
    assert 9 < len(lines) <= 17
    assert max(line.cell_len for line in lines) <= 75


@pytest.mark.parametrize(
    ("written", "message"),
    [
        ("plot: [{kind: box, x: [1, 2]}, {kind: line, y: [1, 2]}]", "a box cannot share its axes"),
        ("plot: {kind: box, y: [1, 2]}", "a box summarises the values in 'x'"),
        ("table: {A: [1, 2], B: [1]}", "'B' has 1 cell"),
        ("table: {A: x}", "'x' is not a number or a variable"),
        ("plot: {kind: line, x: [1, 2], y: [1]}", "'x' has 2 values and 'y' has 1"),
        ("plot: {kind: line, x: [1, 2]}", "'y' is missing"),
        ("plot: {kind: pie, y: [1]}", "cannot be 'pie'"),
        ("plot: {kind: histogram, x: [1, 9], bins: [0, 5]}", "outside the bins"),
    ],
)
def test_faulty_data_is_reported(written, message):
    card, (fault,) = make_card(yaml.load(CARD + written, yaml.BaseLoader))
    assert card is None
    assert message in fault.message
