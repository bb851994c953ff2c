"""Card text as the HTML that shows the same."""

import re
from collections.abc import Callable
from html import escape

from quizzer.text.markdown_tables import with_html_tables
from quizzer.text.markup import Span, spans

Embed = Callable[[str, str], str]
"""From a media file's name and its description to HTML."""

_MARKED = re.compile(r"[`$*!&<>\n\\\[]|  ")


def image(source: str, alt: str) -> str:
    """Return an <img> tag."""
    return f'<img src="{escape(source)}" alt="{escape(alt)}">'


def card_html(text: str, embed: Embed) -> str:
    """Return card text as HTML. `embed` writes each image or sound."""
    return with_html_tables(text, lambda piece: _text(piece, embed))


def _text(text: str, embed: Embed) -> str:
    if not _MARKED.search(text):
        return text.strip()
    html = "".join(_emphasised(_html(span, embed), span) for span in spans(text))
    return html.replace("<br><pre>", "<pre>").replace("</pre><br>", "</pre>").replace("</b><b>", "")


def _emphasised(html: str, span: Span) -> str:
    if "italic" in span.styles:
        html = f"<i>{html}</i>"
    return f"<b>{html}</b>" if "bold" in span.styles else html


def _html(span: Span, embed: Embed) -> str:
    text = escape(span.text, quote=False)
    if "block" in span.styles:
        language = f' class="language-{escape(span.detail)}"' if span.detail else ""
        return f"<pre><code{language}>{text}</code></pre>"
    if "code" in span.styles:
        return f"<code>{text}</code>"
    if "media" in span.styles:
        return embed(span.detail.removeprefix("media/"), "" if span.text[1:-1] == span.detail else span.text[1:-1])
    if "maths" in span.styles:
        source = escape(span.detail, quote=False)
        return rf"\[{source[2:-2]}\]" if source.startswith("$$") else rf"\({source[1:-1]}\)"
    return re.sub(r"(?<=[ \n]) ", "&nbsp;", text).replace("\n", "<br>")
