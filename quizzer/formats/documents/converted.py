"""What a converter gives back, and the Markdown that all converters write."""

import re
from dataclasses import dataclass, field
from hashlib import blake2b

from quizzer.formats.markup.html import Media
from quizzer.formats.markup.markdown import CODE_SPAN, MATHS
from quizzer.model.media import MEDIA_TYPES

MAX_OFFICE_TAGS = 2_000_000
LINE_BREAK = "  \n"
BULLET = re.compile(r"^[ \t]*[•◦▪‣●○■➢\uf0a7\uf0b7][ \t]*")  # the last two are Word's, in the Symbol fonts

_MARKS = re.compile(
    rf"(?P<kept>{CODE_SPAN}|{MATHS}|!\[[^\[\]]*\]\([^()]*\)|\\[\\`*$!]|\*\*|___+)"
    r"|<(?=[\w/!?])|&(?=#?\w+;)|(?<![^\W_])_|_(?![^\W_])|(?<=\w)\*(?=\w)|~(?=~)|\](?=\()|^[#>]",
    re.MULTILINE,
)


@dataclass(kw_only=True)
class Converted:
    """A document as Markdown, with its pictures and a sentence for each kind of thing that was left out."""

    markdown: str = ""
    media: Media = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    colours: set[str] = field(default_factory=set)  # its converter can be asked to make the text in one of these bold

    def add_picture(self, data: bytes, content_type: str) -> str:
        """Add a picture to the media, and return the path by which Markdown names it."""
        suffix = next((suffix for suffix, known in MEDIA_TYPES.items() if known == content_type), "")
        name = blake2b(data, digest_size=8).hexdigest() + suffix
        self.media[name] = lambda: [data]
        return f"media/{name}"


def as_markdown(text: str) -> str:
    """Escape what Markdown would hide or restyle. Bold, code, maths, images and the labels of lists stay."""
    escaped = _MARKS.sub(lambda mark: mark["kept"] or "\\" + mark[0], text)
    return LINE_BREAK.join(BULLET.sub("- ", line).strip() for line in escaped.strip().split("\n"))


def fenced(code: str, language: str = "") -> str:
    """Return code between fences that nothing in it can close."""
    longest = max(map(len, re.findall("`+", code)), default=0)
    fence = "`" * max(longest + 1, 3)
    code = code.strip("\n")
    return f"{fence}{language}\n{code}\n{fence}"
