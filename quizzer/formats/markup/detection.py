"""Text whose source does not say whether it is plain, HTML or Markdown."""

import re
from collections import Counter
from collections.abc import Callable, Iterable
from html import escape, unescape

from quizzer.formats.collector import Collector
from quizzer.formats.markup.html import card_text
from quizzer.text.markup import literal

Convert = Callable[[str], str]

_VOID = "br|hr|img|source"
_PAIRED = (
    "a|anki-mathjax|audio|b|big|blockquote|center|code|dd|del|details|div|dl|dt|em|figcaption|figure|font|h[1-6]|i|ins"
    "|kbd|li|mark|o:p|ol|p|pre|rp|rt|ruby|s|samp|small|span|strike|strong|sub|summary|sup|table|tbody|td|tfoot|th"
    "|thead|tr|tt|u|ul|var|video"
)
_TAG = re.compile(rf"<(/?)({_VOID}|{_PAIRED})(?:\s[^<>=]*+=[^<>]*+|\s*+/?)>", re.I)
_ENTITY = re.compile(r"&(?:[a-zA-Z][a-zA-Z0-9]{1,30}|#\d{1,7}|#[xX][0-9a-fA-F]{1,6});")
_BLOCK = re.compile(r"<(?:br|p|div|li|tr|pre)\b", re.I)
_CODE = re.compile(r"```.*?(?:```|\Z)|`[^`\n]+`", re.DOTALL)
_MARKS = re.compile(r"^```|`[^`\n]+`|(?<![\w*])\*\*[^\W_][^*\n]*\*\*(?![\w*])|!\[[^\[\]\n]*\]\([^()\s]+\)", re.M)
_TEX = re.compile(r"\$(?=[^$]*?(?:\\[A-Za-z]{2}|\^|_\{))(?!\s)[^$]++(?<!\s)\$(?![\w{])|\\\((?:[^\\]|\\[^()])++\\\)")


def guess_converter(texts: Iterable[str], collector: Collector) -> Convert:
    """Return the way to convert these texts to card text.

    One way serves a whole file, since a quiz about HTML shows the tags that another file means as formatting.
    """
    suspects = [text for text in texts if "<" in text or "&" in text or "\\" in text or _may_be_marked(text)]
    has_tex = any(map(_TEX.search, suspects))
    name = collector.options.markup or _likeliest(suspects, has_tex)
    if suspects:
        described = {"plain": "plain", "html": "HTML", "markdown": "having Markdown's code, bold and maths"}[name]
        collector.say(f"Text is read as {described} (--markup changes that).")
    if name == "markdown":
        return lambda text: _marked(text.strip(), has_tex or bool(collector.options.markup))
    return plain_text if name == "plain" else lambda text: loose_html(text, collector)


def uses_html(texts: Iterable[str]) -> bool:
    """Say whether these texts are formatted with HTML."""
    return _likeliest([text for text in texts if "<" in text or "&" in text], has_tex=False) == "html"


def _may_be_marked(text: str) -> bool:
    return "`" in text or "$" in text or "**" in text or "![" in text


def _likeliest(texts: list[str], has_tex: bool) -> str:
    votes = Counter(_html_vote(_CODE.sub("x", text)) for text in texts)
    marked = sum(bool(_MARKS.search(text) or _TEX.search(text)) for text in texts)
    if votes[True] > 3 * votes[False] and 2 * votes[True] >= marked:
        return "html"
    return "markdown" if marked or has_tex else "plain"


def _html_vote(text: str) -> bool | None:
    """Return True if the text uses HTML, False if it talks about HTML, and None if it has none."""
    tags = Counter((closing, name.lower()) for closing, name in _TAG.findall(text))
    if not tags:
        return not _ENTITY.fullmatch(text.strip()) if any(unescape(e) != e for e in _ENTITY.findall(text)) else None
    if re.search(r"(?i)<img\s[^<>]*src=", text):
        return True
    unpaired = any(tags["", name] != tags["/", name] for _, name in tags if not re.fullmatch(f"{_VOID}|li", name))
    is_named = re.search(r"(?i)> (?:tag|element)\b|\b(?:the|a|an|does|is) <[bh]r", text)
    return not (unpaired or is_named) and bool(_TAG.sub("", text).strip())


def plain_text(text: str) -> str:
    """Return card text that shows this text exactly."""
    return literal(text.strip())


def _marked(text: str, has_tex: bool) -> str:
    """Return lightly marked-up text as card text. Dollar signs are maths in a file with TeX, and prices otherwise."""
    text = re.sub(r"(?<=\))\{ *(?:width|height)=[^{}\n]*\}", "", text) if "![" in text else text  # Pandoc's sizes
    if has_tex:
        text = re.sub(r"\\\(((?:[^\\]|\\[^()])++)\\\)", lambda maths: f"${maths[1].strip()}$", text)
        return re.sub(r"\\\[((?:[^\\]|\\[^\[\]])++)\\\]", r"$$\1$$", text)
    prices = re.compile(rf"({_CODE.pattern}|\\\$)|\$", re.DOTALL)
    return prices.sub(lambda match: match[1] or r"\$", text) if text.count("$") > 1 else text


def known_tags_only(text: str) -> str:
    """Escape whatever is not a known tag or an entity, so that `List<int>` and `a<b` stay text."""
    pieces = re.compile(rf"({_TAG.pattern}|{_ENTITY.pattern}|<!--[^<>]*>)|[<&]", re.I)
    return pieces.sub(lambda match: match[1] or escape(match[0]), text)


def loose_html(text: str, collector: Collector) -> str:
    """Convert text that has a tag here and there. Its line breaks count, unless tags make the lines."""
    html = known_tags_only(text) if "<" in text or "&" in text else text
    return card_text(html if _BLOCK.search(html) else html.strip().replace("\n", "<br>"), collector.reading.media)
