"""Markdown as the card text that shows the same."""

import re
from functools import cache, partial
from html import escape
from typing import TYPE_CHECKING, Any
from urllib.parse import unquote

from quizzer.formats.base import InputFile
from quizzer.formats.collector import Collector, UnusableError
from quizzer.formats.markup.detection import Convert, known_tags_only, loose_html, plain_text
from quizzer.formats.markup.html import card_text, media_name

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

MAX_LENGTH = 50_000

CODE_SPAN = r"(?<!`)(?P<ticks>`{1,9})(?!`)[^\n]{1,2000}?(?<!`)(?P=ticks)(?!`)"
MATHS = r"\$\$[^$]+\$\$|\$(?![\s$])(?:\\.|[^$\\\n]){1,2000}+(?<!\s)\$(?!\d)"
NAVIGATION = re.compile(r"\W{0,9}\[[^\[\]]*\]\(#[^()]*\)\W{0,9}")

_SIGNS = re.compile(r"[-+*#>=]++(?: *[\d.]+[^*`$<\\\n]*)?|\d+[.)]")  # such as "+" or "> 5": no list, heading or quote
_PLAIN = re.compile(r"(?![-+#>=]|\d+[.)])[^\\`*_\[<&$~|\n\t]*")
_INLINE_MATHS = re.compile(rf"{MATHS}|\\\((?:[^\\]|\\[^()])++\\\)")
# As in a*b*c, x**2 and *old*.txt. Markdown would read them as emphasis, and drop them.
_STARS_OF_CODE = re.compile(r"(?<=[0-9A-Za-z)\]])(?:\*(?=[0-9A-Za-z(]|\.[a-z])|\*\*(?=[0-9]))")
_DISPLAY_MATHS = re.compile(r"^ *(\$\$|\\\[) *\n((?:(?!\\\[)[^$]){1,5000}?)\n *(?:\$\$|\\\]) *$", re.M)


def is_markdown(input_file: InputFile) -> bool:
    """Say whether the file is named as Markdown. That counts only where its content could also be plain text."""
    return input_file.name.lower().endswith((".md", ".markdown"))


def split_outside_code(line: str, separator: str) -> tuple[str, str] | None:
    """Split a line at the first separator that is not in code, maths or a deletion, if it has one."""
    skipped = rf"{CODE_SPAN}|{MATHS}|\{{\{{[^{{}}]*\}}\}}"
    for match in re.finditer(f"{skipped}|{re.escape(separator)}", line) if separator in line else ():
        if match[0] == separator:
            return line[: match.start()].strip(), line[match.end() :].rstrip()
    return None


def title_in(front_matter: str) -> str:
    """Return the name or title that front matter gives, if any."""
    match = re.search(r"^(?:name|title) *[:=](.*)", front_matter, re.M)
    return match[1].strip(" \"'") if match else ""


def converter(markup: str, collector: Collector) -> Convert:
    """Return the converter for a named markup. Any other name means Moodle's own, with a tag here and there."""
    if markup == "html":
        return partial(card_text, media=collector.reading.media)
    if markup in ("plain", "plain_text"):
        return plain_text
    return partial(from_markdown if markup == "markdown" else loose_html, collector=collector)


def from_markdown(text: str, collector: Collector, *, breaks: bool = False) -> str:
    """Return Markdown as card text. With `breaks`, a new line in a paragraph shows as one, as in Obsidian."""
    if _PLAIN.fullmatch(text := text.rstrip().lstrip("\n")):
        return text.strip()
    if _SIGNS.fullmatch(text):
        return text
    if len(text) > MAX_LENGTH:
        raise UnusableError(f"it is over the limit of {MAX_LENGTH:,} characters of Markdown")
    text = _DISPLAY_MATHS.sub(lambda block: f"$${' '.join(block[2].split())}$$", text)
    paths: dict[str, str] = {}
    shown = card_text(_parser(breaks).render(text, {"paths": paths}), collector.reading.media)
    return re.sub(r"\]\(media/([^()\n]+)\)", lambda mark: f"]({paths.get(mark[1], 'media/' + mark[1])})", shown)


@cache
def _parser(breaks: bool) -> "MarkdownIt":
    from markdown_it import MarkdownIt

    parser = MarkdownIt("commonmark", {"breaks": breaks}).enable(["table", "strikethrough"])
    parser.inline.ruler.before("escape", "maths", _maths)
    parser.inline.ruler.before("emphasis", "stars_of_code", _stars_of_code)
    for name in ("html_inline", "html_block"):
        parser.add_render_rule(name, lambda _, tokens, at, *rest: known_tags_only(tokens[at].content))
    parser.add_render_rule("image", _image)
    parser.add_render_rule("link_close", _address)
    return parser


def _maths(state: Any, silent: bool) -> bool:
    """Take maths as plain text, so that its stars, underscores and backslashes are not read as Markdown."""
    match = _INLINE_MATHS.match(state.src, state.pos, state.posMax)
    if not match or "`" in match[0]:
        return False
    if not silent:
        is_single = match[0][0] == "$" != match[0][1]
        state.push("text", "", 0).content = rf"\({match[0][1:-1]}\)" if is_single else match[0]
    state.pos = match.end()
    return True


def image_path(source: str) -> str:
    """Return an image's path as card text has it, where a bracket would end it."""
    return unquote(source).removeprefix("@/").replace("(", "%28").replace(")", "%29")


def _stars_of_code(state: Any, silent: bool) -> bool:
    """Take stars that multiply, or that stand in a file's name, as plain text."""
    match = _STARS_OF_CODE.match(state.src, state.pos, state.posMax)
    if not match:
        return False
    if not silent:
        state.push("text", "", 0).content = match[0]
    state.pos = match.end()
    return True


def _image(_: Any, tokens: Any, at: int, options: Any, env: Any) -> str:
    source = tokens[at].attrs["src"]
    source = source if ":" in source else source.partition("?")[0]  # GitHub's ?raw=true
    if ":" not in unquote(source):
        env["paths"][media_name(source)] = image_path(source)  # to find the file by, beside the one imported
    return f'<img src="{escape(source)}" alt="{escape(tokens[at].content)}">'


def _address(_: Any, tokens: Any, at: int, options: Any, env: Any) -> str:
    """Render the end of a link with its address, which a terminal cannot hide behind the words."""
    opening = next(tokens[before] for before in range(at, -1, -1) if tokens[before].type == "link_open")
    address = opening.attrs["href"]
    is_shown = tokens[at - 1].content in (address, unquote(address)) or tokens[at - 1].type == "image"
    return "</a>" if is_shown or not address.startswith("http") else f"</a> ({escape(address)})"
