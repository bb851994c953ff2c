"""The card that asks for a formula by its name. Worked examples and code suggest none."""

import re

from quizzer.formats.collector import CardFields
from quizzer.formats.suggestions.terms import term_in, with_topic

_PARTS = range(2, 11)  # how many words and symbols a formula has
_FORMULA = re.compile(r"(?P<name>[A-Z][^=:$`]{0,49}?) = (?P<formula>[^=;'\"`]+?)(?: = .*|\. .*|\.?)", re.DOTALL)
_NAME_WORD = re.compile(r"\(?(?:[A-Za-z][a-z-]+|[A-Z]+\d?)\)?")
_ARITHMETIC = re.compile(r"[/×÷^−√·*]| - |^[^+]{1,25}\+[^+]{1,25}$")  # a long sum is only a list of parts
_FIGURES_OR_PROSE = re.compile(r"\b(?!100\b)\d\d|\d [a-z]{3}|[a-z] [A-Z][a-z]+ the |--")


def from_line(line: str, topic: str) -> CardFields | None:
    """Return the card for a line such as "Speed = distance / time", without any worked numbers after it."""
    match = _FORMULA.fullmatch(line.replace("**", ""))
    if not match:
        return None
    name, formula = match["name"], match["formula"]
    if not _ARITHMETIC.search(formula) or _FIGURES_OR_PROSE.search(formula) or name in formula:
        return None
    is_all_symbols = len(name) < 4 and not re.search(r"[a-z]{4}", formula)
    if is_all_symbols or not all(map(_NAME_WORD.fullmatch, name.split())):
        return None
    return _card(name, formula, topic) if len(re.findall(r"[^\W\d]+", formula)) in _PARTS else None


def from_displayed(maths: str, above: str, topic: str) -> CardFields | None:
    """Return the card for displayed maths, if it starts with the first letter of the name on the line above."""
    heading = topic if re.match(r"(?i)\W*formula", above) else above
    name = term_in(re.sub(r"(?i) (?:formula|equation)\W*$", "", heading))
    left_side = re.sub(r"\\(?:text|math)\w*|[${}]", "", maths.partition("=")[0]).strip()
    is_worked_example = len(re.findall(r"\d\d|\d\.\d", maths)) > 1 or maths.count("=") > 2
    if is_worked_example or left_side[:1].casefold() != name[:1].casefold():
        return None
    return _card(name, maths, topic)


def _card(name: str, formula: str, topic: str) -> CardFields | None:
    term = term_in(name)
    return {"question": with_topic(f"What is the formula for {term}?", topic), "answer": formula} if term else None
