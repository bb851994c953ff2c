"""The wildcards and PHP formulas of Moodle's calculated questions, as quizzer's variables and formulas."""

import ast
import re
from decimal import Decimal
from typing import Any
from xml.etree.ElementTree import Element

from quizzer.formats.collector import UnusableError
from quizzer.formats.moodle.banks import number_in

MAX_FORMULA = 500
_MOST_ROWS = 100

_IN_TEXT = re.compile(r"\{=((?:[^{}]|\{\w+\})+)\}")
# PHP's functions that quizzer writes otherwise, by name and number of arguments. A remainder has its dividend's sign.
_FUNCTIONS = {
    ("pi", 0): "pi",
    ("pow", 2): "({0}) ** ({1})",
    ("deg2rad", 1): "({0}) * pi / 180",
    ("rad2deg", 1): "({0}) * 180 / pi",
    ("expm1", 1): "exp({0}) - 1",
    ("log1p", 1): "log(1 + ({0}))",
    ("sinh", 1): "(exp({0}) - exp(-({0}))) / 2",
    ("cosh", 1): "(exp({0}) + exp(-({0}))) / 2",
    ("tanh", 1): "1 - 2 / (exp(2 * ({0})) + 1)",
    ("fmod", 2): "abs({0}) % abs({1}) * (-1 if ({0}) < 0 else 1)",
}
_WHOLE_REMAINDER = "floor(abs({0})) % floor(abs({1})) * (-1 if ({0}) < 0 else 1)"


def variables_of(question: Element) -> dict[str, Any]:
    """Return a question's wildcards as variables. Moodle asks only the listed sets of values, if there are any."""
    ranges, listed = {}, {}
    for dataset in question.iterfind("dataset_definitions/dataset_definition"):
        name = dataset.findtext("name/text", "").strip()
        low, high, places = (dataset.findtext(f"{key}/text") or "0" for key in ("minimum", "maximum", "decimals"))
        step = Decimal(10) ** -min(abs(int(number_in(places))), 10)
        ranges[name] = f"{number_in(low)}..{number_in(high)} step {step:f}"
        items = dataset.findall("dataset_items/dataset_item")[:_MOST_ROWS]
        items.sort(key=lambda item: number_in(item.findtext("number") or "0"))
        if items:
            listed[name] = [f"{number_in(item.findtext('value', '')):f}" for item in items]
    if not listed:
        return ranges
    row = "row" if "row" not in ranges else "_".join(["row", *ranges])
    rows = [dict(zip(listed, values, strict=True)) for values in zip(*listed.values(), strict=False)]
    return {row: rows} | ranges | {name: f"{row}.{name}" for name in listed}


def formula_of(php: str) -> str:
    """Return a formula that has the value that PHP gives. It is only parsed, and never run."""
    source = _within_limit(" ".join(re.sub(r"\{(\w+)\}", r"\1", php).split()))
    try:
        return ast.unparse(_FromPhp().visit(ast.parse(source, mode="eval")))
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        raise UnusableError(f"its formula '{php.strip()[:40]}' cannot be read") from None


def with_formulas(text: str) -> str:
    """Return text with each {=formula} as quizzer shows a value."""
    return _IN_TEXT.sub(lambda match: f"{{{formula_of(match[1])}}}", text)


def _within_limit(formula: str) -> str:
    if len(formula) > MAX_FORMULA:
        raise UnusableError(f"its formula is over the limit of {MAX_FORMULA} characters")
    return formula


class _FromPhp(ast.NodeTransformer):
    """Rewrites the operations that mean something else in quizzer, or that it lacks."""

    def visit_BinOp(self, node: ast.BinOp) -> ast.AST:
        self.generic_visit(node)
        return _filled(_WHOLE_REMAINDER, [node.left, node.right]) if isinstance(node.op, ast.Mod) else node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        form = _FUNCTIONS.get((ast.unparse(node.func).lower(), len(node.args)))
        return _filled(form, node.args) if form else node


def _filled(form: str, arguments: list[ast.expr]) -> ast.expr:
    return ast.parse(_within_limit(form.format(*map(ast.unparse, arguments))), mode="eval").body
