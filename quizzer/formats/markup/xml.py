"""Reading XML within limits, and writing it."""

import re
from html import escape
from html.entities import html5
from typing import Any
from xml.etree.ElementTree import Element, ParseError, SubElement, TreeBuilder, XMLParser, fromstring, indent, tostring

from quizzer.formats.base import InputFile
from quizzer.model.errors import QuizzerError

MAX_DEPTH = 100

_FORBIDDEN = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


class _LimitedTreeBuilder(TreeBuilder):
    """Builds the tree without namespaces, and stops the parser at entity definitions or at too deep a nesting."""

    def __init__(self, name: str, *, has_entities: bool) -> None:
        super().__init__()
        self.name = name
        self.has_entities = has_entities
        self.depth = 0

    def doctype(self, *_: str | None) -> None:
        if self.has_entities:
            raise QuizzerError(f"{self.name} defines XML entities, which are not read. Remove its DOCTYPE.")

    def start(self, tag: Any, attributes: Any) -> Element:
        self.depth += 1
        if self.depth > MAX_DEPTH:
            raise QuizzerError(f"{self.name} is over the limit of {MAX_DEPTH} levels of nested tags.")
        return super().start(tag.rpartition("}")[2], attributes)

    def end(self, tag: str) -> Element:
        self.depth -= 1
        return super().end(tag.rpartition("}")[2])


def parse_xml(input_file: InputFile) -> Element:
    """Parse a file, allowing HTML's entities and bare ampersands, which are common though XML forbids them."""

    def defined(match: re.Match[str]) -> str:
        """Return an ampersand and its entity as valid XML. CDATA, comments and numbered entities stay."""
        name = match[2] or ""
        return match[1] or (escape(html5[name]) if name in html5 else f"&amp;{name}")

    text = re.sub(r"<\?xml[^<>]*>", "", input_file.text, count=1)
    text = re.sub(r"(?s)(<!\[CDATA\[.*?(?:\]\]>|\Z)|<!--.*?(?:-->|\Z)|&#\w+;)|&(\w+;)?", defined, text)
    parser = XMLParser(target=_LimitedTreeBuilder(input_file.name, has_entities="<!ENTITY" in text))
    try:
        return fromstring(text, parser)
    except ParseError as error:
        reason = str(error).partition(":")[0]
        raise QuizzerError(f"{input_file.name}:{error.position[0]}: broken XML ({reason}). Is it cut short?") from error


def inner_xml(node: Element) -> str:
    """Return what stands between an element's tags, as markup."""
    return escape(node.text or "", quote=False) + "".join(tostring(child, encoding="unicode") for child in node)


def add(parent: Element, path: str, text: str = "", /, **attributes: str) -> Element:
    """Add nested elements, named as in "name/text". The innermost gets the text and attributes, and is returned."""
    for tag in path.split("/"):
        parent = SubElement(parent, tag)
    parent.text = text
    parent.attrib.update(attributes)
    return parent


def xml_bytes(root: Element) -> bytes:
    """Return a tree as an indented UTF-8 document."""
    indent(root)
    text = _FORBIDDEN.sub("\ufffd", tostring(root, encoding="unicode"))
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{text}\n'.encode()
