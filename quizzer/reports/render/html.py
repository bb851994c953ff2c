"""Web pages from Jinja2 templates. A page needs no other file and runs no script."""

from collections.abc import Sequence
from functools import cache

from jinja2 import Environment, PackageLoader, StrictUndefined

from quizzer.reports.blocks import ReportSection, cell_as_words, day_name
from quizzer.text.amounts import counted, percent
from quizzer.text.control import printable


def page(title: str, subtitle: str, sections: Sequence[ReportSection], kind: str = "Progress report") -> str:
    """Return a report as one web page."""
    return render_template("report.html", title=title, subtitle=subtitle, sections=sections, kind=kind)


def render_template(name: str, **values: object) -> str:
    """Fill in a template. Every value is escaped, and control characters are replaced."""
    return printable(_environment().get_template(name).render(values)) + "\n"


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader("quizzer.reports.render"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(
        counted=counted,
        day_name=day_name,
        percent=percent,
        words=cell_as_words,
        class_name=lambda value: type(value).__name__,
        svg_length=lambda share: f"{share:.2%}",
    )
    return environment
