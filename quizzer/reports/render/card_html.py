"""Card text as HTML, with its maths as MathML and its images inside the page."""

import html
import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from xml.etree.ElementTree import Element, tostring

from markupsafe import Markup, escape

from quizzer.text.markdown_tables import with_html_tables
from quizzer.text.markup import MARK, UNMARK, Span, spans

ImageSource = Callable[[str], str | None]
"""Gives the data URL of an image that card text names, or None if it cannot be shown."""

_STYLE_TAGS = {"bold": "b", "italic": "i", "mark": "b", "code": "code", "block": "pre"}
_MAX_MATHS_LENGTH = 2000
# Others, such as href and style, would let a deck link out or restyle the page.
_MATHS_ATTRIBUTES = frozenset(
    {"display", "displaystyle", "scriptlevel", "mathvariant", "linethickness", "notation", "width", "columnalign"}
    | {"form", "fence", "stretchy", "accent", "accentunder", "largeop", "movablelimits"}
    | {"lspace", "rspace", "minsize", "maxsize"}
)


def card_html(text: str, image_source: ImageSource) -> Markup:
    """Return card text as HTML. Everything that the deck wrote is escaped."""

    def html_of(piece: str) -> str:
        return "".join(_span_html(span, image_source) for span in _whole_spans(piece))

    return Markup(with_html_tables(text, html_of))


def _whole_spans(text: str) -> Iterator[Span]:
    """Yield the text's spans, with each formula in one piece even if part of it is highlighted."""
    previous = None
    for span in spans(text):
        is_rest_of_formula = previous and "maths" in span.styles and MARK in span.detail == previous.detail
        if not (is_rest_of_formula and _mathml(span.detail)):
            yield span
        previous = span


def _span_html(span: Span, image_source: ImageSource) -> Markup:
    if "maths" in span.styles and (maths := _mathml(span.detail)):
        return maths
    if "media" in span.styles and (source := image_source(span.detail)):
        return Markup('<img src="{}" alt="{}">').format(source, span.text.strip("[]"))
    content = escape(span.text)
    for tag in sorted({_STYLE_TAGS[style] for style in span.styles if style in _STYLE_TAGS}):
        content = Markup("<{0}>{1}</{0}>").format(tag, content)
    return content


@lru_cache(maxsize=256)
def _mathml(written: str) -> Markup | None:
    """Return a formula, given with its dollar signs, as MathML. Return None if it is not understood."""
    from latex2mathml.converter import convert_to_element

    if len(written) > _MAX_MATHS_LENGTH:
        return None
    display = "block" if written.startswith("$$") else "inline"
    latex = written.removeprefix("$").removesuffix("$")
    if display == "block":
        latex = latex[1:-1]
    latex = latex.replace(MARK, "{").replace(UNMARK, "}")
    latex = re.sub(r"(\\(?:begin|end))\{aligned\}", r"\1{split}", latex)  # the converter knows only the second name
    try:
        root: Element = convert_to_element(latex, display=display)
    except Exception:  # the converter's errors share no base class
        return None
    for element in root.iter():
        if element.tag != "mtext" and re.match(r"\\[A-Za-z]", element.text or ""):
            return None  # an unknown command
        element.attrib = {name: value for name, value in element.attrib.items() if name in _MATHS_ATTRIBUTES}
        # The converter leaves entities in the text, and its own way of writing the tree escapes nothing.
        element.text = element.text and html.unescape(element.text)
    return Markup(tostring(root, encoding="unicode", short_empty_elements=False))
