"""A whole HTML page as Markdown. This keeps the page's blocks, and `card_text` converts the text in each."""

import re
from collections import Counter
from collections.abc import Iterator
from html import escape
from textwrap import indent
from urllib.parse import quote, unquote

from lxml import etree, html
from lxml.html import HtmlElement

from quizzer.formats.documents.converted import LINE_BREAK, Converted, as_markdown, fenced
from quizzer.formats.documents.tables import are_records, markdown_table
from quizzer.formats.markup.html import card_text, media_name
from quizzer.formats.markup.html_tables import Cell, as_grid
from quizzer.model.errors import QuizzerError

_UNSEEN = (
    "//head | //script | //style | //template | //noscript | //nav | //footer | //button | //svg | //*[@hidden]"
    " | //*[contains(translate(@style, ' ', ''), 'display:none')] | //a[@class='headerlink']"
    " | //li[a[starts-with(@href, '#')] and normalize-space() = normalize-space(a)]"
    " | //a[@href='#top']"
    " | //img[@width='1' or @height='1']"  # which only makes space
    # A menu is many links, with nothing but signs between them.
    " | (//p | //div | //ul | //tr | //td)[(.//a[@href])[5]]"
    "[not(.//text()[not(ancestor::a)][normalize-space(translate(., '|[]·•-–/>\xa0', ''))])]"
)
_HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
_BLOCKS = {"p", "div", "ul", "ol", "li", "dl", "dt", "dd", "table", "pre", "hr", "blockquote", "section", *_HEADINGS}
_BLOCKS |= {"article", "main", "header", "aside", "figure", "details", "summary", "form", "fieldset", "center", "body"}
_BLOCKS |= {"tr", "td", "th"}
_LONE_LABEL = re.compile(r"(?m)^(-|- \[ \]|\W{0,3}\d{1,3}[.)]\**)\s*\n\n(?!- |[#|`]|\W{0,3}\d{1,3}[.)])")
_LONE_LABEL_IN_ROW = re.compile(r"(?m)^(\W{0,3}[A-Ha-h][.)]\**)\n\n")
_NUMBER_OF_ROW = re.compile(r"\**(\d{1,3})\**\n\n")


def from_html(page: str, name: str) -> Converted:
    """Return what a browser shows of a page, without its menus. Nothing that the page links to is opened."""
    parser = html.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True, no_network=True)
    root = etree.fromstring(f"{page}<p></p>".encode(errors="replace"), parser)
    if parser.error_log.filter_from_fatals():
        raise QuizzerError(f"{name} is over the limit of 256 levels of nested tags, or of 10 MB in one piece of text.")
    for element in root.xpath(_UNSEEN):
        element.drop_tree()
    for element in root.iter("u", "mark"):  # these may pick out a whole option as right
        element.tag = "b"
    etree.strip_tags(root, "a")
    writer = _MarkdownWriter(root)
    writer.converted.markdown = _LONE_LABEL.sub(r"\1 ", "\n\n".join(writer.blocks(root)))
    return writer.converted


class _MarkdownWriter:
    """Writes the blocks of one page, and gathers the pictures that are embedded in it."""

    def __init__(self, root: HtmlElement) -> None:
        self.converted = Converted()
        sources = (source for source in root.xpath("//img/@src") if ":" not in source)
        self._image_paths = {media_name(source): quote(unquote(source)) for source in sources}

    def blocks(self, parent: HtmlElement) -> Iterator[str]:
        """Yield the Markdown of each block inside an element."""
        return filter(None, self._pieces(parent))

    def _pieces(self, parent: HtmlElement) -> Iterator[str]:
        inline = [escape(parent.text or "")]
        for child in parent:
            if child.tag in _BLOCKS or next(child.iter(*_BLOCKS), None) is not None:
                yield self._text("".join(inline))
                yield self._block(child)
                inline = [escape(child.tail or "")]
            else:
                inline.append(html.tostring(child, encoding="unicode"))
        yield self._text("".join(inline))

    def _text(self, fragment: str) -> str:
        text = as_markdown(card_text(fragment, self.converted.media))
        return re.sub(r"(?<=\]\()media/([^()\n]+)", lambda path: self._image_paths.get(path[1], path[0]), text)

    def _block(self, element: HtmlElement) -> str:
        if element.tag in _HEADINGS:
            words = self._one_line(element)
            return f"{'#' * int(element.tag[1])} {words}" if words else ""
        if element.tag in ("ul", "ol"):
            return self._list(element)
        if element.tag == "dl":
            return self._definitions(element)
        if element.tag == "tr":
            return self._row_of_layout(element)
        if element.tag == "table" and (table := self._table(element)):
            return table
        if element.tag == "pre":
            return fenced(element.text_content())
        return "---" if element.tag == "hr" else "\n\n".join(self.blocks(element))

    def _row_of_layout(self, element: HtmlElement) -> str:
        """Return the cells of a row as paragraphs. A number or a letter in a cell of its own joins its text."""
        text = "\n\n".join(self.blocks(element))
        if number := _NUMBER_OF_ROW.match(text):
            text = f"{number[1]}. {text[number.end() :]}"
        return _LONE_LABEL_IN_ROW.sub(r"\1 ", text)

    def _one_line(self, element: HtmlElement) -> str:
        words = " ".join(block for block in self.blocks(element) if block != "---")
        return " ".join(words.replace("**", "").split())

    def _list(self, element: HtmlElement) -> str:
        start = element.get("start", "")
        number = int(start) if re.fullmatch(r"\d{1,6}", start) else 1
        items = []
        for child in element:
            if child.tag != "li":  # people nest a list directly in a list
                items.append(indent(self._block(child), "   "))
            elif len(child) == 1 and child[0].tag in ("ul", "ol") and not (child.text or child[0].tail or "").strip():
                items.append(self._list(child[0]))  # Word wraps a list that starts at its second level in an empty item
            elif text := "\n".join(self.blocks(child)):
                marker = _marker(element, number)
                items.append(marker + indent(text, " " * len(marker)).lstrip())
                number += 1
        return LINE_BREAK.join(items)

    def _definitions(self, element: HtmlElement) -> str:
        """Return a definition list as terms in bold, each followed by its definition."""
        pieces = []
        for child in element:
            if child.tag == "dt":
                pieces.append(f"\n\n**{self._one_line(child).rstrip(':')}**: ")
            else:
                pieces.append(indent(self._block(child), "    ").lstrip() + "\n\n")
        return re.sub(r"\n{3,}", "\n\n", "".join(pieces)).strip()

    def _table(self, element: HtmlElement) -> str:
        """Return a table, or nothing if it only lays out the page."""
        if not _is_data(element) or any(map(_is_data, element.iterdescendants("table"))):
            return ""
        rows = _rows(element)
        cells = as_grid([self._cell(cell) for cell in row] for row in rows)
        if not cells:
            return ""
        has_header = all(cell.tag == "th" for cell in rows[0][1:]) or element.find("thead") is not None
        captions = [self._one_line(caption) for caption in element.findall("caption")]
        return "\n\n".join([*captions, markdown_table(cells, has_header=has_header)])

    def _cell(self, element: HtmlElement) -> Cell:
        text = re.sub(r"(?m)^#{1,6} (.*)", r"**\1**", "\n".join(self.blocks(element)))  # a cell holds no heading
        return Cell(text=text, attributes=dict(element.attrib))


def _rows(table: HtmlElement) -> list[list[HtmlElement]]:
    """Return the cells of each row that shows something."""
    return [row.xpath("td | th") for row in table.xpath("(tr | */tr)[normalize-space() or .//img]")]


def _is_data(table: HtmlElement) -> bool:
    """Say whether a table holds records, and does not only lay out the page."""
    rows = _rows(table)
    has_headings = any(next(cell.iter(*_HEADINGS), None) is not None for row in rows[1:] for cell in row)
    if has_headings or table.get("role") == "presentation":
        return False
    uses = Counter(table.xpath(".//img/@src"))

    def content(cell: HtmlElement) -> str:
        has_own_picture = any(uses[source] == 1 for source in cell.xpath(".//img/@src"))
        return str(cell.text_content().strip()) or ("![]" if has_own_picture else "")

    return are_records([[content(cell) for cell in row] for row in rows])


def _marker(parent: HtmlElement, number: int) -> str:
    """Return the bullet, number or letter of an item of a list."""
    if parent.tag == "ul":
        return "- "
    is_lettered = parent.get("type") in ("a", "A") or re.search("alpha|latin", str(parent.values()))
    return f"{chr(ord('a') + number - 1)}) " if is_lettered and 1 <= number <= 26 else f"{number}. "
