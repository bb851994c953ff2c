"""The keys that give a card of any kind a table or a plot."""

from quizzer.kinds.fields import Field, Role, Shape, declare
from quizzer.model.plots import PlotKind

TABLE = Field(
    "table",
    "Columns of data: each heading with a list of cells, or a formula that gives one.",
    Shape.MAPPING,
    hint="A column on each line, as in Score: [3, 5, 8].",
    multiline=True,
    advanced=True,
)
PLOT = Field(
    "plot",
    "A series with 'kind', 'x' and 'y', or a list of them to draw on the same axes.",
    Shape.RECORDS,
    hint="As in {kind: scatter, x: [1, 2, 3], y: [2, 4, 5]}.",
    may_be_single=True,
    advanced=True,
    members=declare(
        Field(
            "kind",
            "How it is drawn: scatter, line, bar, histogram or box.",
            required=True,
            allowed=tuple(kind.value for kind in PlotKind),
            role=Role.LITERAL,
        ),
        Field("x", "A list or a formula: positions, bars' names, or the values for a histogram or a box.", Shape.TEXTS),
        Field("y", "A list or a formula: the heights.", Shape.TEXTS),
        Field("label", "The series' name in the legend."),
        Field("bins", "A histogram's number of bins, or a list of their edges.", Shape.TEXTS),
        Field("title", "Shown above the plot."),
        Field("x_label", "The name of the x axis."),
        Field("y_label", "The name of the y axis."),
        Field("x_range", "Two values that the x axis must reach, such as [0, 1].", Shape.TEXTS),
        Field("y_range", "Two values that the y axis must reach, such as [0, 1].", Shape.TEXTS),
    ),
)
