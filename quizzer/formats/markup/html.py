"""Converting HTML to the card text that shows the same.

Tags are found with a regular expression, because `html.parser` takes quadratic time on unclosed tags in Python 3.11.
"""

import binascii
import re
from collections.abc import Callable, Iterable
from hashlib import blake2b
from html import unescape
from typing import NamedTuple
from urllib.parse import quote, unquote

from quizzer.formats.markup import latex
from quizzer.formats.markup.html_tables import Cell, as_grid
from quizzer.model.media import MEDIA_TYPES
from quizzer.text.markdown_tables import table_text
from quizzer.text.markup import AFTER_ITALICS, BEFORE_ITALICS, ITALIC_WORDS, SUBSCRIPTS, SUPERSCRIPTS, escaped, literal

MediaReader = Callable[[], Iterable[bytes]]  # gives a file a piece at a time, since it may be large
Media = dict[str, MediaReader]

REMOTE_IMAGE = re.compile(r"\[[^\[\]\n]{1,400}: (?:https?:|ftp:)?//[^\]\n]{0,300}\]")  # what one is left as

_NOT_PLAIN = re.compile(r"[<&\\\[$`*\t\n\r\xa0]")
_TAG = re.compile(
    r"""<(?:!--.*?(?:-->|\Z)|(?i:(script|style))\b.*?(?:</(?i:\1)\s*>|\Z)|[!?][^<>]*+>"""
    r"""|(/?)([a-zA-Z][\w:-]*+)((?:[^<>=]++|=\s*+"[^"]*+"|=\s*+'[^']*+'|=){0,400}+)>)""",
    re.DOTALL,
)
_UNSAFE_IN_TEXT = re.compile(r"""[\x00-\x1f\x7f-\x9f\ud800-\udfff<>:"|?*(){}\[\]`$#%/\\]|^ | $""")
_SLANTED = re.compile(r"font-style\s*:\s*italic", re.I)
_ATTRIBUTE = re.compile(r"""([\w-]++)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|(\S+)))?""")
_HIDING = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden", re.I)
_HEAVY = re.compile(r"font-weight\s*:\s*(?:bold|[6-9]00)", re.I)
_ONLY_COLOUR = re.compile(r"color: ?([^;]+);?$")
_GREY = re.compile(r"(?i)black|white|\w*gr[ae]y|inherit|initial|var\(.*|#(\w\w?)\1\1|rgba?\((\d+), ?\2, ?\2\b.*")
_VOID = {"br", "hr", "img", "input", "source", "meta", "link", "wbr", "col", "area", "embed", "track", "base"}
_UNSEEN = {"head", "title", "template", "noscript", "rp", "button", "select", "annotation", "svg"}
_HEADINGS = {"h1", "h2", "h3", "h4", "h5", "h6"}
_PARAGRAPHS = {"p", "blockquote", "table", "hr", *_HEADINGS}
_LINES = {"div", "ul", "ol", "li", "tr", "dl", "dt", "dd", "pre", "center", "section", "details", "summary"}
_LINES |= {"article", "header", "footer", "figure", "figcaption", "caption", "fieldset", "address"}
_ENDED_BY = {"li": ("li",), "p": ("p",), "td": ("td", "th"), "th": ("td", "th"), "tr": ("td", "th", "tr")}
_SCRIPTS = {"sup": ("^", SUPERSCRIPTS), "sub": ("_", SUBSCRIPTS)}
_MAX_DEPTH = 200

# Noncharacters stand for what is settled only once the text around it is known.
_BOLD, _UNBOLD, _KEPT, _LINE, _PARAGRAPH = "\ufdd2", "\ufdd3", "\ufdd4", "\ufdd5", "\ufdd6"
_ITALIC, _UPRIGHT = "\ufde0", "\ufde1"
_BAR = "\ufde2"  # in a cell of a table
_RESERVED = re.compile(f"[\ufdd0-\ufdd6{_ITALIC}{_UPRIGHT}]")
_SPACE = f" \xa0\n{_LINE}{_PARAGRAPH}"
_BLOCK_MARK = re.compile(r"```|!\[")  # code and pictures do not fit in a cell
_ITALIC_RUN = re.compile(f"{_ITALIC}([^{_UPRIGHT}]*){_UPRIGHT}")
_ITALIC_BREAK = re.compile(rf"(\{{\{{c[\d,]+::|::|\}}\}}|{_KEPT}\d+{_KEPT})")
_WHOLE_ITALICS = re.compile(
    f"{BEFORE_ITALICS}{_ITALIC}((?={ITALIC_WORDS}{_UPRIGHT})[^{_UPRIGHT}]+){_UPRIGHT}(?!{_KEPT}){AFTER_ITALICS}"
)
_ONE_LINE = re.compile(f"[^\n{_LINE}{_PARAGRAPH}]+")
_PLACE = re.compile(rf"(?<!\\)(\\*){_KEPT}(\d+){_KEPT}(?=(\d?))")
_BREAKS = re.compile(f"[ \n{_LINE}{_PARAGRAPH}]{{2,}}|[{_LINE}{_PARAGRAPH}]")
_JOINS = r"[*0-9A-Za-z_\u00c0-\u052f\\]"
_BOLD_RUN = re.compile(
    rf"(?P<before>{_JOINS}(?:\{{\{{c[\d,]+::|\}}\}})?)?{_BOLD}(?P<text>[^{_UNBOLD}]*){_UNBOLD}"
    rf"(?=(?P<after>(?:\{{\{{c[\d,]+::|\}}\}})?{_JOINS})?)"
)


def card_text(html: str, media: Media | None = None, *, italics: bool = False) -> str:
    """Return HTML as card text.

    A local image or sound becomes ![](media/NAME), with NAME from `quoted_name` if `media` has that, and otherwise
    from `media_name`. Embedded files are added to `media`. Italics become plain text, unless `italics` is set.
    """
    if not _NOT_PLAIN.search(html) and "  " not in html:
        return html.strip()
    converter = _HtmlConverter({} if media is None else media, italics=italics)
    converter.read(_RESERVED.sub("", html))
    return converter.finish().replace(_BAR, r"\|")


def quoted_name(name: str) -> str:
    """Return a file's name in a form that can stand inside ![](...), and that no other name has."""
    return _UNSAFE_IN_TEXT.sub(lambda found: quote(found[0], safe="", errors="replace"), name)


def media_name(source: str) -> str:
    """Return a file name that is safe in a folder on any system, and inside ![](...)."""
    name = re.split(r"[/\\]", unquote(source))[-1].replace("%", "_")
    name = re.sub(r"""[\x00-\x1f\x7f-\x9f\ud800-\udfff<>:"|?*(){}\[\]`$#]""", "_", name).strip(". ") or "_"
    if len(name.encode()) > 200:
        name = f"{name[:20]}-{blake2b(name.encode(), digest_size=6).hexdigest()}{name[-8:]}"
    return re.sub(r"(?i)^(?=(con|prn|aux|nul|com\d|lpt\d)\b)", "_", name)


class _OpenTag(NamedTuple):
    name: str
    role: str  # how its content is shown: "hidden", "bold", "code", or else the tag's name
    first_piece: int  # where its content starts in `_HtmlConverter.pieces`
    attributes: dict[str, str]


class _HtmlConverter:
    """Gathers pieces of text tag by tag, and restyles a tag's pieces when it closes."""

    def __init__(self, media: Media, *, italics: bool) -> None:
        self.media = media
        self.keeps_italics = italics
        self.pieces: list[str] = []
        self.kept: list[str] = []  # finished marks, which must not be escaped
        self.open: list[_OpenTag] = []
        self.open_roles: list[str] = []  # of the same tags
        self.counters: list[int | None] = []  # of the open lists; none for bullets
        self.rows: list[list[Cell]] | None = None  # of the open table, unless it holds another
        self.has_bold = False  # and not only colours or underlining, which stand out only from other text

    def read(self, html: str) -> None:
        position = 0
        for match in _TAG.finditer(html):
            self.text(html[position : match.start()])
            position = match.end()
            if match[2]:
                self.end(match[3].lower())
            elif match[3]:
                self.start(match[3].lower(), _attributes(match[4]) if match[4] else {})
        self.text(html[position:])
        while self.open:
            self.close()

    def within(self, *roles: str) -> bool:
        return bool(self.open_roles) and not set(roles).isdisjoint(self.open_roles)

    def text(self, text: str) -> None:
        if text:
            text = _RESERVED.sub("", unescape(text)) if "&" in text else text
            is_single_spaced = text.isprintable() and "  " not in text
            self.pieces.append(text if is_single_spaced or self.within("pre") else re.sub(r"[ \t\r\n]+", " ", text))

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        while self.open and self.open[-1].name in _ENDED_BY.get(tag, ()):
            self.close()
        if tag == "table":
            self.rows = None if self.within("bold", "italic", "pre", "code") else [[]]
        elif tag == "tr" and self.rows:
            self.rows.append([])
        role = self.role(tag, attributes)
        if role != "hidden":
            self.pieces.append(self.opening(tag, attributes))
        if tag not in _VOID and len(self.open) < _MAX_DEPTH:
            self.open.append(_OpenTag(name=tag, role=role, first_piece=len(self.pieces), attributes=attributes))
            self.open_roles.append(role)
            if tag in ("ul", "ol"):
                first = attributes.get("start", "")
                number = int(first) if re.fullmatch(r"\d{1,9}", first) else 1
                self.counters.append(number if tag == "ol" else None)

    def role(self, tag: str, attributes: dict[str, str]) -> str:
        style = attributes.get("style", "")
        if tag in _UNSEEN or "hidden" in attributes or (style and _HIDING.search(style)):
            return "hidden"
        if attributes.get("class") == "linenodiv":  # the line numbers that Pygments puts beside code
            return "hidden"
        if self.within("pre", "code"):
            return ""
        # A question may ask about "the underlined word". Pasted pages set colours too, but among other styles.
        colour = attributes.get("color") or (found[1] if (found := _ONLY_COLOUR.match(style)) else "")
        is_marked = tag in ("u", "mark") or (tag in ("span", "font") and colour and not _GREY.fullmatch(colour))
        is_bold = tag in ("b", "strong", "th") or tag in _HEADINGS or bool(_HEAVY.search(style))
        self.has_bold |= is_bold
        if is_marked or is_bold:
            return "" if self.within("bold") else "bold"
        if self.keeps_italics and (tag in ("i", "em") or _SLANTED.search(style)):
            return "" if self.within("bold", "italic") else "italic"
        return "code" if tag in ("kbd", "tt", "samp") else tag

    def opening(self, tag: str, attributes: dict[str, str]) -> str:
        """Return the text that a start tag stands for."""
        if tag == "br":
            return "\n"
        if tag in ("img", "audio", "video", "source") and attributes.get("src"):
            return self.file(attributes["src"].strip(), attributes.get("alt", ""))
        if tag == "li":
            return _LINE + "\xa0\xa0" * (len(self.counters) - 1) + self.list_marker()
        if tag in ("td", "th"):
            row = next((each.first_piece for each in reversed(self.open) if each.name == "tr"), len(self.pieces))
            return " | " if any(piece.strip(f" {_LINE}{_PARAGRAPH}") for piece in self.pieces[row : row + 20]) else ""
        return self.edge(tag)

    def list_marker(self) -> str:
        """Return the bullet, number or letter of the list's next entry."""
        number = self.counters[-1] if self.counters else None
        if number is None:
            return "• "
        self.counters[-1] = number + 1
        style = next((each.attributes.get("type") for each in reversed(self.open) if each.name == "ol"), "")
        if style in ("a", "A") and 1 <= number <= 26:
            return f"{chr(ord(style) + number - 1)}. "
        return f"{number}. "

    def edge(self, tag: str) -> str:
        """Return the break, if any, that a tag makes where it starts and ends."""
        if tag not in _LINES and tag not in _PARAGRAPHS:
            return ""
        if tag in ("p", "div") and self.open and self.open[-1].name in ("li", "td", "th"):
            return " "
        return _PARAGRAPH if tag in _PARAGRAPHS else _LINE

    def file(self, source: str, alt: str) -> str:
        alt = " ".join(re.sub(r"[\[\]]", " ", _RESERVED.sub("", alt)).split())[:400]
        if embedded := re.match(r"(?i)data:(\w+)/(?:x-)?(?:ms-)?(\w+)[^,]*;base64,", source):
            try:
                data = binascii.a2b_base64(unquote(source[embedded.end() :]))
            except ValueError:
                return "[damaged image]"
            kind = "/".join(embedded.groups()).lower()
            suffix = next((each for each in MEDIA_TYPES if MEDIA_TYPES[each] == kind), f".{embedded[2][:8].lower()}")
            source = blake2b(data, digest_size=8).hexdigest() + suffix
            self.media[source] = lambda: [data]
        elif re.match(r"(?i)(https?|ftp|data):|//", source):
            return f"[{alt or 'image'}: {_RESERVED.sub('', source[:300])}]"
        exact = (name for name in map(quoted_name, (unquote(source), source)) if name in self.media)
        return self.keep(f"![{alt}](media/{next(exact, None) or media_name(source)})")

    def end(self, tag: str) -> None:
        if any(each.name == tag for each in self.open):
            while self.close() != tag:
                pass

    def close(self) -> str:
        """Close the innermost open tag, and return its name."""
        tag = self.open.pop()
        self.open_roles.pop()
        if tag.name in ("ul", "ol"):
            self.counters.pop()
        if tag.role in ("hidden", "bold", "italic", "code", "pre", "sup", "sub", "rt", "anki-mathjax"):
            content = "".join(self.pieces[tag.first_piece :])
            self.pieces[tag.first_piece :] = [self.styled(tag.role, content, tag.attributes)]
        if tag.role != "hidden":
            if self.rows and tag.name in ("td", "th", "caption", "table") and not self.within("hidden"):
                self.close_in_table(tag, self.rows)
            self.pieces.append(self.edge(tag.name))
        return tag.name

    def close_in_table(self, tag: _OpenTag, rows: list[list[Cell]]) -> None:
        """Keep a cell or, at the table's end, rewrite its lines as a table. One that only lays out a page is left."""
        content = "".join(self.pieces[tag.first_piece :])
        if tag.name == "caption":
            self.pieces[tag.first_piece :] = []
            table = next((each for each in reversed(self.open) if each.name == "table"), tag)
            self.pieces[table.first_piece - 1] += content + _PARAGRAPH
            return
        if tag.name != "table":
            rows[-1].append(Cell(text=content.strip(_SPACE), attributes=tag.attributes))
            return
        self.rows = None
        grid = as_grid(rows)
        written = "".join(cell.text for row in rows for cell in row)
        is_all_in_cells = _letters(written) == _letters(content)
        marks = (self.kept[int(place[2])] for place in _PLACE.finditer(content))
        if len(grid) > 1 and len(grid[0]) > 1 and is_all_in_cells and not any(map(_BLOCK_MARK.match, marks)):
            headings, *body = ([_on_one_line(text) for text in row] for row in grid)
            headings = list(map(_without_bold, headings))
            self.pieces[tag.first_piece :] = [table_text(headings, body).replace("\n", _LINE)]

    def styled(self, role: str, text: str, attributes: dict[str, str]) -> str:
        if role == "hidden" or not text.strip():
            return "" if role == "hidden" else text
        if role == "bold":
            return _ONE_LINE.sub(lambda line: _BOLD + line[0] + _UNBOLD, text)
        if role == "italic":
            return _ONE_LINE.sub(lambda line: _ITALIC + line[0] + _UPRIGHT, text)
        if role in _SCRIPTS:
            sign, small = _SCRIPTS[role]
            if all(character in small for character in text.strip()):
                return "".join(small.get(character, character) for character in text)
            if role == "sup" and re.fullmatch(r"st|nd|rd|th|e|er|\[.*\]|[®™°*†]", text.strip()):
                return text
            return sign + (text if len(text) == 1 else f"({text.strip()})")
        if role in ("rt", "anki-mathjax"):
            return f"({text})" if role == "rt" else rf"\({text}\)"
        return text if _KEPT in text else self.code(role, text, attributes)

    def code(self, role: str, text: str, attributes: dict[str, str]) -> str:
        text = re.sub(f"[{_LINE}{_PARAGRAPH}]+", "\n", text).replace("\xa0", " ").strip("\n")
        ticks = "`" * (max(map(len, re.findall("`+", text)), default=0) + 1)
        if role == "code" and "\n" not in text and len(text) < 1990 and len(ticks) < 10:
            padding = " " if len(ticks) > 1 else ""
            return self.keep(ticks + padding + text + padding + ticks)
        language = re.search(r"\blang(?:uage)?-([\w+#]+)", attributes.get("class", ""))
        fence = ticks.ljust(3, "`")
        return _LINE + self.keep(f"{fence}{language[1] if language else ''}\n{text.rstrip()}\n{fence}") + _LINE

    def keep(self, mark: str) -> str:
        """Return a placeholder for finished markup, which protects it from being escaped."""
        self.kept.append(mark)
        return f"{_KEPT}{len(self.kept) - 1}{_KEPT}"

    def maths(self, match: re.Match[str]) -> str:
        source = " ".join(_RESERVED.sub(" ", match[match.lastindex or 0]).split())
        if _KEPT in match[0] or not source:
            return match[0]
        fence = "$" if (match.lastindex or 0) <= latex.INLINE_GROUPS else "$$"
        return self.keep(fence + re.sub(r"\\?\$", r"\\$" if fence == "$" else "＄", source).rstrip("\\") + fence)

    def finish(self) -> str:
        """Return the card text, with its maths, bold, line breaks and placeholders settled."""
        text = latex.MATHS.sub(self.maths, latex.without_latex_tags("".join(self.pieces)))
        text = self.with_italics(text) if _ITALIC in text or _UPRIGHT in text else text
        text = _BOLD_RUN.sub(self.bold, text.replace(_UNBOLD + _BOLD, "")) if self.stands_out(text) else text
        text = _BREAKS.sub(_break, _without_bold(text)).replace("\xa0", " ")
        text = re.sub(r"\n{3,}", "\n\n", "\n".join(line.rstrip() for line in text.split("\n"))).strip()
        if not self.kept:
            return literal(text)
        return _PLACE.sub(self.placed, escaped(text).replace(f"${_KEPT}", f"$ {_KEPT}"))

    def with_italics(self, text: str) -> str:
        """Return the text with its italics marked where they are whole words, and otherwise left plain."""
        text = _ITALIC_RUN.sub(_in_italic_pieces, text.replace(_UPRIGHT + _ITALIC, ""))
        spaced = text.replace(_LINE, f"{_LINE} ").replace(_PARAGRAPH, f"{_PARAGRAPH} ")  # so that a word starts there
        marked = _WHOLE_ITALICS.sub(lambda run: self.keep("*") + run[1] + self.keep("*"), spaced)
        return re.sub(f"[{_ITALIC}{_UPRIGHT}]", "", marked)

    def stands_out(self, text: str) -> bool:
        """Say whether emphasis is worth showing. Colour or underlining over all the text is not."""
        return _BOLD in text and (self.has_bold or bool(re.search(r"\w", re.sub(f"{_BOLD}[^{_UNBOLD}]*", "", text))))

    def bold(self, match: re.Match[str]) -> str:
        """Mark a run as bold if it is whole words, and does not straddle the edge of a deletion."""
        text, words = match["text"], match["text"].strip()
        touches = (match["before"] and text[:1].strip()) or (match["after"] and text[-1:].strip())
        straddles = words.count("{{") != words.count("}}") or ("::" in words and "{{" not in words)
        if words and not touches and not straddles and len(words) < 1000 and not re.search(r"\*|\\$", words):
            text = text.replace(words, self.keep("**") + words + self.keep("**"))
        return (match["before"] or "") + text

    def placed(self, match: re.Match[str]) -> str:
        mark = self.kept[int(match[2])]
        if match[3] and mark[0] == "$" != mark[1]:  # a digit after a single dollar makes it money
            mark = f"${mark}$"
        return match[1] * 2 + mark


def _attributes(written: str) -> dict[str, str]:
    return {name.lower(): unescape("".join(value)) for name, *value in _ATTRIBUTE.findall(written)}


def _without_bold(text: str) -> str:
    return text.replace(_BOLD, "").replace(_UNBOLD, "")


def _letters(text: str) -> int:
    return sum(map(str.isalnum, text))


def _on_one_line(cell: str) -> str:
    return re.sub(f"[\n{_LINE}{_PARAGRAPH}][{_SPACE}]*", "; ", cell).replace("|", _BAR)


def _in_italic_pieces(run: re.Match[str]) -> str:
    """Return a run of italics as one for each stretch of words between deletions, formulas and media."""
    if _BOLD in run[1] or _UNBOLD in run[1]:
        return run[1]
    pieces = _ITALIC_BREAK.split(run[1])
    pieces[::2] = [re.sub(r"[^\W\d_](?:.*\S)?", rf"{_ITALIC}\g<0>{_UPRIGHT}", piece) for piece in pieces[::2]]
    return "".join(pieces)


def _break(match: re.Match[str]) -> str:
    """Return what a run of spaces, <br> and the edges of blocks is displayed as."""
    run = match[0].replace(" ", "")
    if not run:
        return " "
    return "\n\n" if _PARAGRAPH in run or "\n" in run[1:] else "\n"
