"""LaTeX maths as one line of Unicode."""

import re
from functools import cache, lru_cache
from typing import Any

from pylatexenc import latex2text, latexwalker, macrospec

from quizzer.text.control import printable

_SCRIPTS = {
    "^": dict(zip("0123456789+-=()niTk′", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ⁿⁱᵀᵏ′", strict=True)) | {"∘": "°"},
    "_": dict(zip("0123456789+-=()aehijklmnoprstuvx", "₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ", strict=True)),
}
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
    """None where the result could mislead, so that the source is shown instead."""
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


def _render(nodes: list[Any]) -> str:
    tokens: list[tuple[str, str]] = []  # (role, text)
    for node in nodes:
        if isinstance(node, latexwalker.LatexCharsNode):
            tokens += [("script" if char in _SCRIPTS else "char", char) for char in node.chars.replace("~", " ")]
        elif isinstance(node, latexwalker.LatexGroupNode):
            tokens.append(("group", _render(node.nodelist)))
        elif isinstance(node, latexwalker.LatexMacroNode):
            role = "fraction" if node.macroname in _FRACTIONS else "word" if node.macroname in _FUNCTIONS else "macro"
            tokens.append((role, _macro(node)))
            tokens += [("char", " ")] * bool(node.macro_post_space and not node.nodeargd.argnlist)
        else:
            raise _UnsupportedError
    return _join([token for token in tokens if token[1]])


def _join(tokens: list[tuple[str, str]]) -> str:
    text = ""
    while tokens:
        role, piece = tokens.pop(0)
        if role == "script":
            while tokens and tokens[0][1].isspace():
                tokens.pop(0)
            if not tokens:
                raise _UnsupportedError
            piece = _script(piece, tokens.pop(0)[1])
            if piece[0] in _SCRIPTS and tokens and tokens[0][1][0].isalnum():
                piece += " "
        following = "".join(later for _, later in tokens).lstrip()[:1]
        if role == "fraction" or (role == "group" and "/" in piece):
            # Next to a factor or a power, a bare slash would change the meaning.
            if _binds(text.rstrip()[-1:], ")/") or _binds(following, "(^_/!√∑∏∫|"):
                piece = f"({piece})"
        elif "√" in piece[:2] and _binds(following, "(^!√") and role == "macro":
            piece = f"({piece})"
        elif role == "word":
            piece = " " * text[-1:].isalnum() + piece + " " * (bool(tokens) and tokens[0][1][0].isalnum())
        text += piece
    return text


def _binds(char: str, marks: str) -> bool:
    return bool(char) and (char.isalnum() or char in marks)


def _script(mark: str, text: str) -> str:
    table = _SCRIPTS[mark]
    text = text.strip()
    if all(char in table for char in text.replace(" ", "")):
        return "".join(table.get(char, "") for char in text)
    return mark + (text if len(text) == 1 else f"({text})")


def _macro(node: Any) -> str:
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
