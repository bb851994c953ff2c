"""Lint's warnings about a template: formulas that will show as written, answers given away, and draws that fail."""

import re
from collections.abc import Iterator

from quizzer.generators.expressions import Expression, TemplateError, unknown_name_fix
from quizzer.generators.placeholders import VARIABLE, Braces, TemplateText
from quizzer.generators.template import UNMET, Template
from quizzer.model.cards import Fields
from quizzer.model.errors import Fault, KeyPath
from quizzer.model.questions import part_label
from quizzer.text.formula_functions import FUNCTIONS

_FEW_DRAWS = 10
_FORMAT = re.compile(r"(?P<formula>.+):[,0-9]*\.(?P<decimals>[0-9]+)f")  # as Python writes decimals
_ARITHMETIC = re.compile(r"[-+*/^(\[]")
_NUMBERED_DELETION = re.compile(r"[cC][0-9,]+::")
_DATA = re.compile(r"""["']\s*:""")  # a dictionary in code


def unfilled_braces(template: Template) -> Iterator[Fault]:
    """Yield a warning for each pair of braces that seems meant as a formula, and will show as it is written."""
    for text in template.texts:
        warnings = (_warning_for(braces, text, template) for braces in text.left)
        yield from dict.fromkeys(filter(None, warnings))


def unfilled_answer(template: Template, card: Fields) -> Iterator[Fault]:
    """Yield a warning if a written answer is a formula of the variables, which only braces or `number` work out."""
    answer = card.get("answer")
    if not isinstance(answer, str) or "{" in answer or not _ARITHMETIC.search(answer):
        return
    if _error_in(answer, template) is None:
        fix = "To have it worked out and graded, write 'number:' in place of 'answer:'."
        yield _warning(("answer",), f"the answer '{answer.strip()[:60]}' shows as written, and not as its value", fix)


def answers_given_away(template: Template, card: Fields) -> Iterator[Fault]:
    """Yield a warning for each part whose question prints the number that an earlier part asks for."""
    for text in template.texts:
        if text.path[0] != "parts" or text.path[2:] != ("question",):
            continue
        for at, earlier in enumerate(card["parts"][: int(text.path[1])]):
            if "number" in earlier and any(_shows_answer(each, earlier) for each in text.expressions):
                fix = f"Refer to it in words, as in 'your answer to {part_label(at)}'."
                yield _warning(text.path, f"this question gives away the answer to part {part_label(at)}", fix)


def _shows_answer(shown: Expression, part: Fields) -> bool:
    is_same_formula = shown.text.replace(" ", "") == part["number"].strip().replace(" ", "")
    return is_same_formula or part.get("id", "").strip() in shown.names


def failed_draws(template: Template, good_draws: int) -> Iterator[Fault]:
    """Yield a warning for each way in which the draws made so far have failed."""
    by_place = {fault.path: fault for fault in template.failures if fault.code != UNMET}
    for fault in by_place.values():
        fix = "Such draws are thrown away. Rule them out with 'where', or change the ranges."
        yield _warning(fault.path, f"{fault.message} for some values", fix)
    unmet = sum(count for fault, count in template.failures.items() if fault.code == UNMET)
    if good_draws < _FEW_DRAWS and unmet > _FEW_DRAWS * good_draws:
        fix = "Loosen it, or compute a variable from the others."
        yield _warning(("where",), "'where' is met so rarely that problems will repeat", fix)


def _warning_for(braces: Braces, text: TemplateText, template: Template) -> Fault | None:
    inside = braces.inside.strip()
    if braces.is_escaped or braces.command is not None:
        return None
    if text.is_cloze and braces.is_doubled:
        inside = _NUMBERED_DELETION.sub("", inside).partition("::")[0]
        if inside not in template.names and not (_ARITHMETIC.search(inside) and _error_in(inside, template) is None):
            return None
        fix = f"To hide its value, put {{{inside}}} inside the deletion, as in {{{{{{{inside}}}}}}}."
        return _warning(text.path, f"this deletion hides '{inside}' as it is written, and not its value", fix)
    if VARIABLE.fullmatch(inside) and not braces.in_maths:
        fix = f"{unknown_name_fix(inside, template.names)} For the braces themselves, write \\{{{inside}}}."
        return _warning(text.path, f"'{{{inside}}}' is not a variable, so it shows as written", fix)
    owners = {name.partition(".")[0] for name in template.names}
    is_call = inside.partition("(")[0] in FUNCTIONS and not braces.in_maths
    is_meant_as_formula = is_call or not owners.isdisjoint(re.findall(r"\w+", inside))
    if "\\" in inside or _DATA.search(inside) or not is_meant_as_formula:
        return None
    message = f"'{{{inside[:60]}}}' shows as written"
    if formatted := _FORMAT.fullmatch(inside):
        return _warning(text.path, message, f"Write {{fixed({formatted['formula']}, {formatted['decimals']})}}.")
    error = _error_in(inside, template)
    if error and _ARITHMETIC.search(inside):
        return _warning(text.path, f"{message}, since {error.message}", error.fix)
    return None


def _error_in(text: str, template: Template) -> Fault | None:
    """Return why a text is not a formula of the template's variables, or None if it is one."""
    try:
        is_constant = not Expression(text, (), template.names).names
    except TemplateError as error:
        return error.fault
    return Fault((), "it has no variable") if is_constant else None


def _warning(path: KeyPath, message: str, fix: str) -> Fault:
    return Fault(path, message, fix, "warning", "template")
