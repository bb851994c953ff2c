"""Writing Word's automatic numbers and letters into the text, since answer keys and options refer to them."""

import re
from collections import defaultdict
from dataclasses import dataclass

from lxml import etree

WORD_NAMESPACE = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
_NO_LIST = f'<w:numPr xmlns:w="{WORD_NAMESPACE}"><w:ilvl w:val="0"/><w:numId w:val="0"/></w:numPr>'
_ROMAN_UNITS = ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")


@dataclass(frozen=True, kw_only=True)
class _Level:
    """How one level of a list is labelled."""

    pattern: str  # such as "%1.%2)", where %2 is the count at the second level
    style: str  # such as "decimal" or "lowerLetter"
    start: int


class _Lists:
    """The lists of a document, and the count that each has reached."""

    def __init__(self, numbering: etree._Element) -> None:
        shared = {_value(each, "@w:abstractNumId"): each for each in _find(numbering, "w:abstractNum")}
        self._levels: dict[str, dict[int, _Level]] = defaultdict(dict)
        self._counts: dict[str, dict[int, int]] = {}
        continued: dict[str, dict[int, int]] = defaultdict(dict)
        for each in _find(numbering, "w:num"):
            name, definition = _value(each, "@w:numId"), _value(each, "w:abstractNumId/@w:val")
            inherited = _find(shared[definition], "w:lvl") if definition in shared else []
            restarts = {
                _number(override, "@w:ilvl"): _number(override, "w:startOverride/@w:val")
                for override in _find(each, "w:lvlOverride[w:startOverride]")
            }
            for level in [*inherited, *_find(each, "w:lvlOverride/w:lvl")]:
                depth = _number(level, "@w:ilvl")
                self._levels[name][depth] = _Level(
                    pattern=_value(level, "w:lvlText/@w:val")[:50],
                    style=_value(level, "w:numFmt/@w:val"),
                    start=restarts.get(depth, _number(level, "w:start/@w:val")),
                )
            # Lists with one definition go on from each other, unless they say where to start.
            self._counts[name] = {} if restarts else continued[definition]

    def next_label(self, name: str, depth: int) -> str:
        """Count one more item of a list, and return its label. A bullet has none."""
        levels = self._levels[name]
        if depth not in levels:
            return ""
        counts = self._counts[name]
        counts[depth] = counts.get(depth, levels[depth].start - 1) + 1
        for deeper in [each for each in counts if each > depth]:
            del counts[deeper]

        def count(place: re.Match[str]) -> str:
            at = int(place[1]) - 1
            return _written(counts.get(at, levels[at].start), levels[at].style) if at in levels else ""

        return "" if levels[depth].style in ("bullet", "none") else re.sub(r"%(\d)", count, levels[depth].pattern)


def text_run(text: str) -> etree._Element:
    """Return plain text as a piece of a paragraph."""
    run = etree.Element(f"{{{WORD_NAMESPACE}}}r")
    for number, line in enumerate(text.split("\n")):
        if number:
            etree.SubElement(run, f"{{{WORD_NAMESPACE}}}br")
        etree.SubElement(run, f"{{{WORD_NAMESPACE}}}t").text = line
    return run


def write_labels(document: etree._Element, numbering: etree._Element, styles: etree._Element) -> None:
    """Make each numbered paragraph a plain one that starts with its label."""
    lists = _Lists(numbering)
    of_styles = {_value(style, "@w:styleId"): style for style in _find(styles, "w:style[w:pPr/w:numPr]")}
    for properties in _find(document, "//w:p/w:pPr[not(w:rPr/w:del)]"):
        style = of_styles.get(_value(properties, "w:pStyle/@w:val"))
        references = _find(properties, "w:numPr") or ([] if style is None else _find(style, "w:pPr/w:numPr"))
        if not references:
            continue
        label = lists.next_label(_value(references[0], "w:numId/@w:val"), _number(references[0], "w:ilvl/@w:val"))
        if label:
            etree.strip_elements(properties, f"{{{WORD_NAMESPACE}}}numPr")
            properties.append(etree.fromstring(_NO_LIST))  # so that its style does not number it again
            properties.addnext(text_run(f"{label} "))


def _written(count: int, style: str) -> str:
    """Return a count as a number, a letter or a Roman numeral."""
    text = str(count)
    if style.endswith("Letter") and 1 <= count <= 26:
        text = chr(ord("a") + count - 1)
    elif style.endswith("Roman") and 1 <= count < 40:
        text = "x" * (count // 10) + _ROMAN_UNITS[count % 10]
    return text.upper() if style.startswith("upper") else text


def _find(element: etree._Element, path: str) -> list[etree._Element]:
    return list(element.xpath(path, namespaces={"w": WORD_NAMESPACE}))


def _value(element: etree._Element, path: str) -> str:
    return str(element.xpath(f"string({path})", namespaces={"w": WORD_NAMESPACE}))


def _number(element: etree._Element, path: str) -> int:
    value = _value(element, path)
    return int(value) if re.fullmatch(r"\d{1,6}", value) else 0
