"""LaTeX maths as one line of Unicode."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any, Literal

from pylatexenc import latex2text, latexwalker, macrospec

from quizzer.text.control import printable
from quizzer.text.markup import SUBSCRIPTS, SUPERSCRIPTS

_SCRIPTS = {"^": SUPERSCRIPTS | {"T": "ᵀ", "k": "ᵏ", "′": "′", "∘": "°"}, "_": SUBSCRIPTS}
_FRACTIONS = {"frac", "dfrac", "tfrac"}
_TEXT = {"text", "textrm", "textbf", "textit", "mathrm", "mathit", "mathbf", "mathsf", "boldsymbol", "operatorname"}
_ACCENTS = {"hat": "\u0302", "widehat": "\u0302", "bar": "\u0304", "overline": "\u0304", "tilde": "\u0303"}
_ACCENTS |= {"vec": "\u20d7", "dot": "\u0307"}
_FUNCTIONS = {"log", "ln", "exp", "sin", "cos", "tan", "tanh", "min", "max", "arg", "det", "lim", "Pr", "gcd", "sup"}
_SYMBOLS = {"left": "", "right": "", "displaystyle": "", "!": "", "mid": "|", "|": "‖", "lVert": "‖", "rVert": "‖"}
_SYMBOLS |= {"le": "≤", "ge": "≥", "ne": "≠", "implies": "⇒", "iff": "⇔", "neg": "¬", "land": "∧", "lor": "∨"}
_SYMBOLS |= {char: char for char in "%&#_{}$"}
_SYMBOL = re.compile(r"√?(?:[\d.]+|[^\W\d][\u0300-\u036f]*)[⁰¹²³⁴-ₜᵀᵏᵢ-ᵥⱼ!]*|\([^()]*\)[²³]?")
_PRODUCT = re.compile(r"[\w.\u0300-\u036f]+")
_ONE_WORD = re.compile(r"\{\\(?:text|mathrm|operatorname)\{\w+\}\}")
_MAX_LENGTH = 2000


class _UnsupportedError(Exception):
    """Unicode cannot show this faithfully."""


@lru_cache(maxsize=1024)
def as_unicode(source: str) -> str | None:
    """Return LaTeX as Unicode, or None where the result could mislead and the source should be shown."""
    if len(source) > _MAX_LENGTH:
        return None
    try:
        nodes = latexwalker.LatexWalker(source, _grammar(), tolerant_parsing=False).get_latex_nodes()[0]
        return printable(" ".join(_render(nodes).split()))
    except (_UnsupportedError, latexwalker.LatexWalkerError, RecursionError):
        return None


@cache
def _grammar() -> Any:
    arguments = dict.fromkeys(_FRACTIONS, "{{") | dict.fromkeys([*_TEXT, *_ACCENTS, "mathbb", "mathcal"], "{")
    grammar = macrospec.LatexContextDb()
    macros = [macrospec.MacroSpec(name, spec) for name, spec in (arguments | {"sqrt": "[{"}).items()]
    grammar.add_context_category("maths", macros=macros)
    grammar.set_unknown_macro_spec(macrospec.MacroSpec(""))
    return grammar


@cache
def _symbols() -> Any:
    return latex2text.LatexNodes2Text()


@dataclass(frozen=True)
class _Token:
    """A piece of a formula, already as Unicode. Its role decides how it joins its neighbours."""

    role: Literal["script", "char", "group", "fraction", "function", "macro"]
    text: str


def _render(nodes: list[Any]) -> str:
    return _join([token for node in nodes for token in _tokens(node) if token.text])


def _tokens(node: Any) -> Iterator[_Token]:
    if isinstance(node, latexwalker.LatexCharsNode):
        for char in node.chars.replace("~", " "):
            yield _Token("script" if char in _SCRIPTS else "char", char)
    elif isinstance(node, latexwalker.LatexGroupNode):
        yield _Token("group", _render(node.nodelist))
    elif isinstance(node, latexwalker.LatexMacroNode):
        if node.macroname in _FRACTIONS:
            yield _Token("fraction", _macro(node))
        else:
            yield _Token("function" if node.macroname in _FUNCTIONS else "macro", _macro(node))
        if node.macro_post_space and not node.nodeargd.argnlist:
            yield _Token("char", " ")
    else:
        raise _UnsupportedError


def _join(tokens: list[_Token]) -> str:
    """Return the tokens as one line, with the brackets and spaces that keep their meaning."""
    text = ""
    while tokens:
        token = tokens.pop(0)
        piece = _take_script(token.text, tokens) if token.role == "script" else token.text
        after = "".join(later.text for later in tokens)
        if _needs_brackets(token, text, after):
            piece = f"({piece})"
        if token.role == "function" and text[-1:].isalnum():
            piece = " " + piece
        is_bare_script = token.role == "script" and piece[0] in _SCRIPTS  # such as ^q, which has no raised form
        if (token.role == "function" or is_bare_script) and after[:1].isalnum():
            piece += " "
        text += piece
    return text


def _take_script(mark: str, tokens: list[_Token]) -> str:
    """Remove the token that a ^ or _ applies to, and return it raised or lowered."""
    while tokens and tokens[0].text.isspace():
        tokens.pop(0)
    if not tokens:
        raise _UnsupportedError
    return _script(mark, tokens.pop(0).text)


def _needs_brackets(token: _Token, before: str, after: str) -> bool:
    """Return whether a fraction or a root would change its meaning beside a factor or a power."""
    previous, following = before.rstrip()[-1:], after.lstrip()[:1]
    if token.role == "fraction" or (token.role == "group" and "/" in token.text):
        return _binds(previous, ")/") or _binds(following, "(^_/!√∑∏∫|")
    return token.role == "macro" and "√" in token.text[:2] and _binds(following, "(^!√")


def _binds(char: str, marks: str) -> bool:
    return bool(char) and (char.isalnum() or char in marks)


def _script(mark: str, text: str) -> str:
    """Return text as a superscript or subscript, or with its ^ or _ where Unicode lacks the characters."""
    table = _SCRIPTS[mark]
    text = text.strip()
    if all(char in table for char in text.replace(" ", "")):
        return "".join(table.get(char, "") for char in text)
    return mark + (text if len(text) == 1 else f"({text})")


def _macro(node: Any) -> str:
    """Return a LaTeX command, with its arguments, as Unicode."""
    name = node.macroname
    if node.nodeargd is None:
        raise _UnsupportedError
    parts = [_render([argument]) if argument else "" for argument in node.nodeargd.argnlist]
    if name in _FRACTIONS:
        above, below = (part.strip() for part in parts)
        is_word = _ONE_WORD.fullmatch(node.nodeargd.argnlist[1].latex_verbatim())
        return f"{above if _PRODUCT.fullmatch(above) else _bracketed(above)}/{below if is_word else _bracketed(below)}"
    if name == "sqrt":
        return (_script("^", parts[0]) if parts[0] else "") + "√" + _bracketed(parts[1])
    if name in _TEXT:
        return parts[0]
    if name in _ACCENTS and len(parts[0]) == 1:
        return parts[0] + _ACCENTS[name]
    if name in _FUNCTIONS or name in _SYMBOLS:
        return str(_SYMBOLS.get(name, name))
    known = _symbols().latex_context.get_macro_spec(name)
    symbol = known and (_symbols().node_to_text(node) if name.startswith("math") else known.simplify_repl)
    if not symbol or not isinstance(symbol, str) or "%s" in symbol or "%(" in symbol or name == "\\":
        raise _UnsupportedError
    return symbol


def _bracketed(text: str) -> str:
    text = text.strip()
    return text if _SYMBOL.fullmatch(text) else f"({text})"
