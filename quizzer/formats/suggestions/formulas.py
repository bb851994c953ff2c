"""The card that asks for a formula by its name. Worked examples and code suggest none."""

import re

from quizzer.formats.collector import CardFields
from quizzer.formats.suggestions.terms import stems, term_in, with_topic

_PARTS = range(2, 11)  # how many words and symbols a formula has
_FORMULA = re.compile(r"(?P<name>[A-Z][^=:$`]{0,49}?) = (?P<formula>[^=;,$'\"`]+?)(?: = .*|\. [A-Z].*|\.?)", re.DOTALL)
_NAME_WORD = re.compile(r"\(?(?:[A-Za-z][a-z-]+|[A-Z]+\d?)\)?")
# A slash between words may mean "or", and a plus sign often means only "and".
_ARITHMETIC = re.compile(r"[×÷^−·]| \* | / |[)]/|/[(]|^\w+/\w+$| - ")
_FIGURES_OR_PROSE = re.compile(r"\b(?!100\b)\d\d|\d [a-z]{3}|[a-z] [A-Z][a-z]+ the |--")

_LONGEST_MATHS = 100  # characters of LaTeX
_EQUATION = re.compile(r"(?:(?P<label>[^$]+?):? )?(?P<maths>(?P<mark>\$\$?)(?:[^$()=]|\([^$()]*\))+=[^$]+(?P=mark))\.?")
_ANNOUNCES = re.compile(
    r"(?i)the (?:formula|equation) for (?P<name>.+?)(?: is(?: given by)?)?:?"
    r"|(?P<subject>.+?)(?: \$[^$]+\$)? (?:is|can be) (?:given by|(?:defined|calculated|computed) (?:as|by|using)):?"
)
_SPELT_OUT = re.compile(r"\$+ *\\text{(?P<name>[A-Z][a-z]+(?: [A-Za-z]+){1,3}) ?} *=.*\\text")
_ONLY_WORDS = re.compile(r"^ *\\text{[^{}]* [^{}]*}\W*$")
_A_LAW = re.compile(r"^[A-Z][^(]*(?i: law| theorem|['’]s equation)\b")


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


def from_maths(line: str, above: str, topic: str) -> CardFields | None:
    """Return the card for an equation that its label, the line above or the heading names."""
    match = _EQUATION.fullmatch(line.replace("**", ""))
    if not match:
        return None
    maths = match["maths"]
    introduction = (match["label"] or above).replace("**", "")
    if re.fullmatch(r"(?i)\W*(?:formula|equation)s?\W*", introduction):
        introduction = topic
    announced = _ANNOUNCES.fullmatch(introduction)
    name = term_in(announced["name"] or announced["subject"] if announced else re.sub(r" is .*:$", "", introduction))
    if spelt_out := _SPELT_OUT.match(maths):
        name = spelt_out["name"]
    # "The formula for each step" means little away from its notes, so announced words have to be in the heading.
    is_announced = announced and stems(name) & stems(topic)
    is_named = spelt_out or is_announced or _A_LAW.search(name) or _stands_for(maths.partition("=")[0], name)
    is_worked_example = len(re.findall(r"\d\d|\d\.\d", maths)) > 1 or maths.count("=") > 2
    right_side = _ONLY_WORDS.sub("", maths.rpartition("=")[2])
    has_symbols = len(re.findall(r"[a-zA-Z]", right_side)) > 1 and "," not in right_side  # a tuple only lists parts
    if not is_named or is_worked_example or not has_symbols or len(maths) > _LONGEST_MATHS:
        return None
    return _card(re.sub(r"(?i) formula$|^(?:calculating|computing|finding) (?:the )?", "", name), maths, topic)


def _stands_for(left_side: str, name: str) -> bool:
    """Say whether the left side of an equation is a name, its initials, or the short form in brackets after it."""
    letters = re.sub(r"\\(?:text|math|display)\w*|_.*|[${}\s]", "", left_side).casefold()
    words, _, short_form = name.casefold().removesuffix(")").partition(" (")
    initials = "".join(word[0] for word in words.split())
    return len(letters) > 2 and letters in (words.replace(" ", ""), initials, short_form)


def _card(name: str, formula: str, topic: str) -> CardFields | None:
    term = term_in(name)
    question = f"{term} — in symbols?" if _A_LAW.search(term) else f"What is the formula for {term}?"
    is_clear = term and not re.fullmatch(r"[A-Z]{2}", term)  # two letters could stand for many things
    return {"question": with_topic(question, topic), "answer": formula} if is_clear else None
