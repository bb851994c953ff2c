"""Turns working, as people write it, into a formula for its final value."""

import re
import unicodedata

from quizzer.text.english import without_lead_in
from quizzer.text.formulas import NUMBER

_SAME_SIGN = str.maketrans({"−": "-", "–": "-", "⁄": "/", "。": ".", "、": ",", "⋅": "*", "∗": "*"})
_VULGAR_FRACTION = re.compile(r"(?:(?<![0-9])([0-9]+) ?)?([¼-¾⅐-⅞])")
_EQUALS = re.compile(r"=>|->|[=≈≃~→]")
_COMPARISON = re.compile(r"[<≤≥≠]|(?<![=-])>|[!=]=|\bor\b")
_LABEL = re.compile(r"^[^\W\d][^:]*: ?")
_ROUGHLY = re.compile(r"(?i)^(?:about|around|roughly|approx(?:imately|\.)?) ")
_REMARK = re.compile(r",? (?:to the nearest \w+( \w+)?|\(?(?:to )?[0-9] ?(?:d\.?p|decimals?|decimal places?)\.?\)?)$")
_LOGIC = re.compile(r"\b(?:and|or|not|if|else)\b")
_AMBIGUOUS = re.compile(
    r"/ ?[0-9.]+ ?(?:[(√π]|pi|sqrt|ln|log)"  # 1/2π may be π/2 or 1/(2π)
    r"|^-?[0-9.]+ ?[x×] ?10-[0-9]{1,2}$"  # 2 x 10-3 may be 17, or 0.002 that has lost its raised digit
)
_MINUS = re.compile(r"(?i)^(?:minus|negative) ")
_TIMES_TEN = re.compile(
    r"(?P<mantissa>[-+]?[0-9]+(?:[.,][0-9]+)?) ?"
    r"(?:(?:[xX×*·]|\\times) ?10(?: ?\^| ?\*\*|(?=[⁻⁰¹²³⁴-⁹]))|[eE]) ?"
    r"(?P<exponent>⁻?[⁰¹²³⁴-⁹]{1,3}|[-+]?[0-9]{1,3}|[({][-+]?[0-9]{1,3}[)}])(?=$|[ %°]|[^\W\d])"
)
_POWER = re.compile("[⁰¹²³⁴-⁹⁻]+")
_REWRITES = (  # in order, each a pattern with its replacement
    (r"(?<![\w.,/^])([0-9]+) ([0-9]{1,2}/[0-9]+)(?![\w.])", r"(\1+\2)"),  # 1 1/2
    (rf"({NUMBER}) ?%(?! ?[0-9(])", r"(\1/100)"),
    (r"\b(mean|median|sum) of ([^()]+)", r"\1(\2)"),
    (r"^([0-9]+) (?:out of|in) ([0-9]+)$", r"\1/\2"),
    (r"(?<=[0-9)]) ?(?:x|of) ?(?=[-0-9.(√])", "*"),
    (r"\|([^|]+)\|", r"abs(\1)"),
    (r"√ ?", "sqrt"),
    (r"π", "pi"),
    (rf"(sqrt ?|ln ?|log(?:2|10)? )({NUMBER})", r"\1(\2)"),
    (r"(?<=[0-9)]) ?(?=sqrt|ln|log|pi\b)", "*"),
    (r"(?<=[0-9)])(?<!log2)(?<!log10)(?=\()|(?<=\))(?=[0-9])|(?<=\)) (?=\()", "*"),  # 2(81)
)


def plain_signs(text: str) -> str:
    """Return the text in the characters of a keyboard, so that 2³ is 2^3 and 1½ is (1+1/2)."""
    # Left to NFKC, these would become 23 and 11/2.
    text = _POWER.sub(r"^\g<0>", text)
    text = _VULGAR_FRACTION.sub(lambda match: f"({match[1] or 0}+{match[2]})", text)
    return " ".join(unicodedata.normalize("NFKC", text).translate(_SAME_SIGN).split())


def in_e_notation(text: str) -> str:
    """Return the text with a leading number such as 6.02 × 10²³ or 6.02*10^23 written as 6.02e23."""
    match = _TIMES_TEN.match(text)
    if not match:
        return text
    exponent = plain_signs(match["exponent"]).strip("^(){}")
    return f"{match['mantissa']}e{exponent}{text[match.end() :]}"


def final_step(working: str) -> str:
    """Return what follows the last equals sign or label. Comparisons and alternatives have none, and give ""."""
    if _COMPARISON.search(working):
        return ""
    last = _EQUALS.split(working.rstrip("= "))[-1].strip()
    last = _LABEL.sub("", last).removesuffix(".")
    last = _ROUGHLY.sub("", without_lead_in(last))
    return _REMARK.sub("", _MINUS.sub("-", last))


def as_formula(step: str) -> str:
    """Return a step of working in the spelling that `Formula` reads, or "" for logic or an ambiguous step."""
    if _LOGIC.search(step) or _AMBIGUOUS.search(step):
        return ""
    for pattern, replacement in _REWRITES:
        step = re.sub(pattern, replacement, step)
    return step
