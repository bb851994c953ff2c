"""Web pages, reStructuredText and Jupyter notebooks as Markdown."""

import json
import re
from base64 import b64decode
from functools import partial
from typing import Any

from quizzer.formats.base import InputFile
from quizzer.formats.documents.converted import Converted, fenced
from quizzer.formats.markup.html import media_name
from quizzer.model.errors import QuizzerError

MAX_RST_FAULTS = 5000  # docutils takes quadratic time to remove its messages about them

_FEWEST_WORDS = 60  # a page that has fewer, and a script, is filled in by the script
_RST_SETTINGS = {
    "file_insertion_enabled": False,
    "raw_enabled": False,
    "_disable_config": True,
    "report_level": 5,
    "halt_level": 5,
    "doctitle_xform": False,
    "initial_header_level": 1,
    "embed_stylesheet": False,
    "stylesheet_path": [],
    "math_output": "MathJax mathjax.js",  # leaves the LaTeX as it is written
    "syntax_highlight": "none",
    "strip_comments": True,
}
_SPHINX_ROLE = re.compile(r":(?!(?:math|code|sub|sup|strong|emphasis):)[\w:]{1,30}:`~?([^`<]+?)(?: ?<[^`<>]*>)?`")
_GLOSSARY = re.compile(r"(?m)^( *)\.\. glossary::.*(?:\n +:sorted:)?(?P<entries>(?:\n(?:\1 .*| *$))*)")


def from_web_page(input_file: InputFile) -> Converted:
    """Return a saved web page. Its scripts are never run."""
    from quizzer.formats.documents.web_page import from_html

    page = input_file.text
    if input_file.encoding.lower() == "iso-8859-1":  # which browsers take to mean Windows-1252, with its curly quotes
        page = input_file.data.decode("cp1252", errors="replace")
    converted = from_html(page, input_file.name)
    if "<script" in input_file.text.lower() and len(converted.markdown.split()) < _FEWEST_WORDS:
        raise QuizzerError(
            f"{input_file.name} is a web page whose text is made by a script, which quizzer does not run. "
            "Open it in a browser, copy the text, and paste it into quizzer import."
        )
    return converted


def from_rst(input_file: InputFile) -> Converted:
    """Return reStructuredText, in which Sphinx's cross-references are their words and its glossaries are lists."""
    from docutils import nodes
    from docutils.core import publish_doctree, publish_from_doctree

    from quizzer.formats.documents.web_page import from_html

    text = _SPHINX_ROLE.sub(r"\1", input_file.text.expandtabs())
    text = _GLOSSARY.sub(_as_definition_list, text)
    tree = publish_doctree(text, settings_overrides=_RST_SETTINGS)
    if len(tree.parse_messages) > MAX_RST_FAULTS:
        raise QuizzerError(f"{input_file.name} is over the limit of {MAX_RST_FAULTS:,} faults of reStructuredText.")
    for image in tree.findall(nodes.image):
        for option in ("loading", "scale"):  # with either, docutils would open the image's file
            image.attributes.pop(option, None)
        image.attributes.setdefault("alt", "")
    for maths in list(tree.findall(nodes.math_block)):
        maths.replace_self(nodes.paragraph(text=f"$${maths.astext()}$$"))
    page = publish_from_doctree(tree, writer="html5", settings_overrides=_RST_SETTINGS)
    converted = from_html(page.decode(), input_file.name)
    problems = (message.astext() for message in tree.parse_messages)
    directives = re.findall(r'Unknown directive type "([\w:-]+)"|"([\w-]+)" directive disabled', "\n".join(problems))
    if directives:
        names = ", ".join(sorted({"".join(groups) for groups in directives}))
        converted.notes.append(f"Directives that need Sphinx or other files are left out: {names}.")
    return converted


def _as_definition_list(glossary: re.Match[str]) -> str:
    """Return a glossary of Sphinx's, which allows a blank line below a term, as docutils would have it."""
    entries = glossary["entries"]
    margin = min(re.findall(r"(?m)^ +(?=\S)", entries), key=len, default="")
    entries = re.sub(rf"(?m)^({margin}\S.*\n)(?: *\n)+(?={margin} )", r"\1", entries)
    return f"{glossary[1]}.. container::{entries}"


def from_notebook(input_file: InputFile) -> Converted:
    """Return a notebook's text and code. The code is never run."""
    notebook = json.loads(input_file.text)
    language = notebook.get("metadata", {}).get("language_info", {}).get("name", "")
    converted = Converted()
    blocks = []
    for number, cell in enumerate(notebook["cells"]):
        source = "".join(cell["source"])
        if cell["cell_type"] == "markdown":
            blocks.append(_with_attachments(source, cell.get("attachments", {}), f"cell-{number}", converted))
        elif source.strip():
            blocks.append(fenced(source, language))
        if cell.get("outputs"):
            converted.notes = ["The output of the notebook's code is left out."]
    converted.markdown = "\n\n".join(blocks)
    return converted


def _with_attachments(source: str, attachments: dict[str, Any], prefix: str, converted: Converted) -> str:
    """Return a cell's Markdown with the pictures that were pasted into it as media."""
    for name, versions in attachments.items():
        file_name = media_name(f"{prefix}-{name}").replace(" ", "-")
        encoded = "".join(next(iter(versions.values())))
        converted.media[file_name] = partial(list, [b64decode(encoded)])
        source = source.replace(f"attachment:{name}", f"media/{file_name}")
    return source
