"""Card text: literal, but for code, bold, italics, maths and media."""

import re
import sys
from bisect import bisect_right
from collections.abc import Callable, Iterator
from operator import itemgetter
from typing import NamedTuple

from quizzer.text.control import printable
from quizzer.text.markdown_tables import MarkdownTable, split_tables
from quizzer.text.tables import aligned

# Noncharacters, which never occur in real text, bracket what a kind wants highlighted.
MARK, UNMARK = "\ufdd0", "\ufdd1"
BLANK = "____"

_LETTER = r"0-9A-Za-z_\u00c0-\u052f"  # scripts without spaces have no word boundary to ask for
SUPERSCRIPTS = dict(zip("0123456789+-−=()ni", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿⁱ", strict=True))
SUBSCRIPTS = dict(zip("0123456789+-−=()aehijklmnoprstuvx", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ", strict=True))

# Italics are whole words that start with a letter, so that the stars of 2*3*4, a*b*c and *old*.txt stay as they are.
BEFORE_ITALICS = rf"(?<![^\s(\[\"'“‘«—–:{MARK}{UNMARK}])"
ITALIC_WORDS = r"[^\W\d_][^*`$\n]{0,1000}(?<![\s\\])"
AFTER_ITALICS = r"(?![\w*/(]|\.\w)"

_OPENING = rf"\*\*|\*(?={ITALIC_WORDS}\*{AFTER_ITALICS})|[`$]|!\["
_ESCAPABLE = rf"\*\\\*|{_OPENING}"
# Patterns stay text until `re` needs them. Compiling those of the `text` package up front costs a launch 15 ms.
_TOKEN = rf"""(?msx)
      (?<!\\)(?P<slashes>\\+)(?=(?:{_ESCAPABLE}))
    | ^[ ]{{0,3}}(?P<fence>`{{3,}}+)[ ]*+(?P<language>[\w+\#.-]*+)[^`\n]*+\n
      (?P<block>.*?)(?:\n[ ]*(?P=fence)`*[ ]*$|\Z)
    | (?<!`)(?P<ticks>`{{1,9}})(?!`)(?P<code>[^\n]{{1,2000}}?)(?<!`)(?P=ticks)(?!`)
    | \$\$(?P<display>[^$]+)\$\$
    | \$(?P<maths>(?![\s$])(?:\\.|[^$\\])+)(?<!\s)\$(?!\d)
    | !\[(?P<alt>[^\]\n]{{0,500}})\]\((?P<file>(?:[^()\n]|\([^()\n]*\)){{1,2000}})\)
    | (?<![*{_LETTER}])\*\*(?P<bold>[^\s*](?:(?!\*\*)[^\n]){{0,2000}})(?<![\s\\])\*\*(?![*{_LETTER}])
    | {BEFORE_ITALICS}\*(?P<italic>{ITALIC_WORDS})\*{AFTER_ITALICS}
"""
_ANY_MARK = re.compile(f"[`$*!{MARK}{UNMARK}]")


class Span(NamedTuple):
    """A run of card text that has one style."""

    text: str
    styles: frozenset[str] = frozenset()  # of bold, italic, code, block, maths, media and mark
    detail: str = ""  # a block's language, maths as written, or the file of an image or a sound


def spans(text: str) -> list[Span]:
    """Split card text into styled runs that are safe to print."""
    text = printable(text).rstrip().lstrip("\n")
    if not _ANY_MARK.search(text):
        return [Span(text)] if text else []
    runs, marked = [], False
    for span in _scan(text, frozenset()):
        for piece in re.split(f"([{MARK}{UNMARK}])", span.text):
            if piece in (MARK, UNMARK):
                marked = piece == MARK
            elif piece:
                runs.append(Span(piece, span.styles | {"mark"} if marked else span.styles, span.detail))
    return runs


def plain(text: str) -> str:
    """Return card text as a learner reads it, without styles."""
    blocks = split_tables(text)
    return "\n".join(_unstyled(block) if isinstance(block, str) else _lined_up(block) for block in blocks)


def _unstyled(text: str) -> str:
    return "".join(span.text for span in spans(text))


def _lined_up(table: MarkdownTable) -> str:
    rows = [[_unstyled(cell) for cell in row] for row in (table.headings, *table.rows)]
    return "\n".join(aligned(rows, to_right=[alignment == "right" for alignment in table.alignments]))


def one_line(text: str) -> str:
    """Return card text as one plain line, for a list or a title."""
    return " ".join(plain(text).split())


def media_files(text: str) -> list[str]:
    """Return the names of the images and sounds in card text."""
    return [span.detail for span in spans(text) if "media" in span.styles] if "![" in text else []


def replace_maths(markdown: str, escape: Callable[[str], str]) -> str:
    """Return Markdown with its maths as Unicode, and all else untouched."""
    return _rewritten(markdown, lambda mark: escape(_span(mark).text) if mark["maths"] or mark["display"] else mark[0])


def maths_ranges(text: str) -> list[range]:
    """Return the positions of each formula in card text, without its dollar signs."""
    return [range(*mark.span(part)) for mark in _marks(text) for part in ("maths", "display") if mark[part]]


def blanked(text: str, words: re.Pattern[str]) -> str:
    """Return card text with blanks for these words. Its maths still reads and its media still opens."""
    text = _rewritten(text, _captioned)
    insides = [(*mark.span(part), part) for mark in _marks(text) for part in ("maths", "display", "file") if mark[part]]

    def blank(word: re.Match[str]) -> str:
        at = bisect_right(insides, word.start(), key=itemgetter(0)) - 1
        if at < 0 or word.end() > insides[at][1]:
            return BLANK
        if insides[at][2] == "file":
            return word[0]
        in_maths = BLANK.replace("_", "\\_")
        if not text.endswith("\\", 0, word.start()):
            return f"{{{in_maths}}}"
        return in_maths[1:] if plain(f"$\\{word[0]}$") == word[0] else word[0]  # \log is spelt out, and \alpha is not

    return words.sub(blank, text)


def _captioned(match: re.Match[str]) -> str:
    """Give media a neutral caption if it has none, since its file's name is often the hidden word."""
    return f"![file]({match['file']})" if match["file"] and not match["alt"] else match[0]


def _rewritten(text: str, rewrite: Callable[[re.Match[str]], str]) -> str:
    """Return the text with each piece of code, maths or media replaced by what `rewrite` makes of it."""
    pieces, done = [], 0
    for mark in _marks(text):
        pieces += [text[done : mark.start()], rewrite(mark)]
        done = mark.end()
    return "".join([*pieces, text[done:]])


def _marks(text: str, start: int = 0, end: int = sys.maxsize) -> Iterator[re.Match[str]]:
    """Yield each piece of code, maths or media, in bold or not. A mark that is escaped opens none."""
    token = re.compile(_TOKEN)
    while match := token.search(text, start, end):
        start = match.end()
        if slashes := match["slashes"]:
            start += len(slashes) % 2
        elif match["bold"] or match["italic"]:
            yield from _marks(text, *match.span("bold" if match["bold"] else "italic"))
        else:
            yield match


def literal(text: str) -> str:
    """Return card text that shows as `text` does, with backslashes only if something would be read as a mark."""
    return escaped(text) if _ANY_MARK.search(text) and re.search(_TOKEN, text) else text


def escaped(text: str) -> str:
    """Return the text with every mark escaped, for a fragment that will stand beside other marks."""
    text = re.sub(rf"(?<!\\)(\\*)({_OPENING})", r"\1\1\\\2", text)
    # Backslashes before *\* would escape it, so they are doubled. That can break up an earlier *\*, so go backwards.
    return re.sub(r"(\*\\\*)(\\+)", r"\1\2\2", text[::-1])[::-1]


def _scan(text: str, styles: frozenset[str]) -> Iterator[Span]:
    position = 0
    token = re.compile(_TOKEN)
    while match := token.search(text, position):
        yield Span(text[position : match.start()], styles)
        position = match.end()
        if slashes := match["slashes"]:
            yield Span(slashes[: len(slashes) // 2], styles)
            if len(slashes) % 2 and (mark := re.compile(_ESCAPABLE).match(text, position)):
                yield Span(mark[0].replace("\\", ""), styles)
                position = mark.end()
        elif match["bold"]:
            yield from _scan(match["bold"], styles | {"bold"})
        elif match["italic"]:
            yield from _scan(match["italic"], styles | {"italic"})
        else:
            yield _span(match, styles)
    yield Span(text[position:], styles)


def _span(match: re.Match[str], styles: frozenset[str] = frozenset()) -> Span:
    if match["fence"]:
        return Span(match["block"], styles | {"block"}, match["language"])
    if code := match["code"]:
        padded = code.strip() and code[0] == code[-1] == " "
        return Span(code[1:-1] if padded else code, styles | {"code"})
    if match["file"]:
        return Span(f"[{match['alt'] or match['file']}]", styles | {"media"}, match["file"].strip())
    from quizzer.text.maths import as_unicode  # slow to import, and most cards have no maths

    return Span(as_unicode(match["display"] or match["maths"]) or match[0], styles | {"maths"}, match[0])
