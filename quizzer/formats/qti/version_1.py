"""An <item> of QTI 1.2 as cards. Its key is not stated anywhere, and follows from the rules that score it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from html import escape
from xml.etree.ElementTree import Element, tostring

from quizzer.formats.collector import CardFields, Collector, UnusableError, paragraphs, require_question
from quizzer.formats.markup.html_writer import image
from quizzer.formats.moodle import banks
from quizzer.formats.moodle.banks import WeightedAnswer
from quizzer.formats.qti.package import ItemText

_RESPONSES = ("response_lid", "response_grp", "response_str", "response_num", "response_xy")
_MENUS = ("response_lid", "response_grp")
_LOWER_BOUNDS, _UPPER_BOUNDS = ("vargte", "vargt"), ("varlte", "varlt")
_MOST_ROWS = 100
_MOST_RULES = 1000


@dataclass(frozen=True, kw_only=True)
class _Rule:
    """One <respcondition>: what it asks the response to be, and the score and feedback that it then gives."""

    tests: Sequence[Element]  # such as <varequal>, without those that are negated
    score: float
    feedback: str

    def values(self, *tags: str) -> list[str]:
        return [(test.text or "").strip() for test in self.tests if test.tag in tags]


class Version1Item:
    """Turns one <item> into cards."""

    def __init__(self, collector: Collector, node: Element, text: ItemText) -> None:
        self._collector = collector
        self._node = node
        self._text = text

    def cards(self) -> CardFields | list[CardFields]:
        """Return the item's cards, or raise UnusableError."""
        presentation = self._node.find("presentation")
        responses = [] if presentation is None else [node for node in presentation.iter() if node.tag in _RESPONSES]
        if presentation is None or not responses:
            raise UnusableError("it is a text or a file upload, with no answers")
        if any(node.tag in ("response_xy", "render_hotspot") for node in presentation.iter()):
            raise UnusableError("it is answered by pointing at an image")
        if sum(node.tag in ("respcondition", "varequal") for node in self._node.iter()) > _MOST_RULES:
            raise UnusableError(f"it is over the limit of {_MOST_RULES:,} scoring rules and comparisons")
        self._rules = [self._rule(node) for node in self._node.iter("respcondition")]
        stem = _html(presentation, without=("response_label",) if len(responses) == 1 else _RESPONSES)
        if all(response.tag in _MENUS for response in responses):
            return self._with_menus(presentation, responses, stem)
        if len(responses) > 1:
            raise UnusableError("it has several boxes to fill in")
        return self._typed(self._text(stem), responses[0])

    def _rule(self, node: Element) -> _Rule:
        score = 0.0
        for change in node.iter("setvar"):
            written = (change.text or "0").strip()
            amount = 100 if written.endswith(".max") else banks.credit_of(written)  # Blackboard writes SCORE.max
            is_penalty = change.get("action") == "Subtract" or "incorrect" in change.get("varname", "").lower()
            score += -amount if is_penalty else amount
        shown = {link.get("linkrefid") for link in node.iter("displayfeedback")}
        texts = [self._text(_html(each)) for each in self._node.iterfind("itemfeedback") if each.get("ident") in shown]
        tests = [test for condition in node.iterfind("conditionvar") for test in _tests(condition, negated=False)]
        return _Rule(tests=tests, score=score, feedback=paragraphs(*texts))

    def _general_feedback(self, *, of_all_rules: bool = False) -> str:
        """Return the feedback that belongs to no one answer."""
        return paragraphs(*(rule.feedback for rule in self._rules if of_all_rules or len(rule.tests) != 1))

    def _answer(self, text: str, value: str, response: Element | None = None) -> WeightedAnswer:
        """Return an answer with what the rules give for a value, in any response or in one."""

        def is_met(test: Element) -> bool:
            is_its_own = response is None or test.get("respident") == _ident(response)
            return is_its_own and test.tag == "varequal" and (test.text or "").strip() == value

        rules = [rule for rule in self._rules if any(map(is_met, rule.tests))]
        best = max((rule.score for rule in self._rules), default=0)
        score = max((rule.score for rule in rules), default=0)
        feedback = paragraphs(*(rule.feedback for rule in rules if len(rule.tests) == 1))
        return WeightedAnswer(text, credit=100 * score / best if best > 0 else 0, feedback=feedback)

    def _options(self, response: Element, *, is_one_of_several: bool) -> list[WeightedAnswer]:
        return [
            self._answer(self._text(_html(label)), _ident(label), response if is_one_of_several else None)
            for label in response.iter("response_label")
        ]

    def _with_menus(self, presentation: Element, responses: list[Element], stem: str) -> CardFields | list[CardFields]:
        """Return the cards of an item whose answers are picked: a cloze, pairs, steps or choices."""
        labels = [_html(response, without=("response_label",)) for response in responses]
        shared_stem = _html(presentation, without=_RESPONSES)
        blanks = {f"[{_bare(label)}]": response for label, response in zip(labels, responses, strict=True)}
        if len(blanks) == len(responses) and all(blank != "[]" and blank in shared_stem for blank in blanks):
            return self._cloze(shared_stem, blanks)
        if len(responses) > 1:
            pairs = [(self._text(label), self._partner(each)) for label, each in zip(labels, responses, strict=True)]
            return banks.pairs(self._collector, self._text(stem), pairs, self._general_feedback(of_all_rules=True))
        (response,) = responses
        cardinality = response.get("rcardinality", "Single").lower()
        if cardinality == "ordered":
            return self._steps(self._text(stem), response)
        options = self._options(response, is_one_of_several=False)
        is_single = cardinality == "single"
        return banks.multiple_choice(self._collector, self._text(stem), options, self._general_feedback(), is_single)

    def _partner(self, response: Element) -> str:
        right = [option for option in self._options(response, is_one_of_several=True) if option.credit > 0]
        if len(right) != 1 or not _html(response, without=("response_label",)):
            raise UnusableError("its several lists of options are not pairs with one partner each")
        return right[0].text

    def _cloze(self, stem: str, blanks: dict[str, Element]) -> CardFields:
        """Return a cloze from Canvas's text with [named] blanks."""
        pattern = re.compile("|".join(map(re.escape, blanks)))
        is_typed = self._canvas_type() == "fill_in_multiple_blanks_question"
        gaps = []
        for blank in pattern.findall(stem):
            options = self._options(blanks[blank], is_one_of_several=True)
            if is_typed:  # every listed text is accepted, though only the first is scored in the file
                options = [WeightedAnswer(option.text, credit=100, feedback=option.feedback) for option in options]
            gaps.append(banks.gap(self._collector, options, with_options=not is_typed))
        self._collector.note("Blanks are self-graded deletions")
        card = banks.gapped(stem, pattern, self._text, gaps)
        return card | {"explanation": paragraphs(card["explanation"], self._general_feedback())}

    def _canvas_type(self) -> str:
        return self._node.findtext(".//qtimetadatafield[fieldlabel='question_type']/fieldentry", "").strip()

    def _steps(self, question: str, response: Element) -> CardFields:
        texts = {_ident(label): self._text(_html(label)) for label in response.iter("response_label")}
        tests = [test for rule in self._rules if rule.score > 0 for test in rule.tests]
        tests.sort(key=lambda test: banks.number_in(test.get("index", "0")))
        order = [(test.text or "").strip() for test in tests]
        if sorted(order) != sorted(texts):
            raise UnusableError("its scoring does not give one order")
        steps = [texts[ident] for ident in order]
        feedback = self._general_feedback(of_all_rules=True)
        return {"question": require_question(question), "steps": steps, "explanation": feedback}

    def _typed(self, question: str, response: Element) -> CardFields:
        calculated = self._node.find("itemproc_extension/calculated")
        if calculated is not None:
            return self._calculated(question, calculated)
        scored = [rule for rule in self._rules if rule.score > 0 and rule.tests]
        if not scored:
            return banks.essay(self._collector, question, self._general_feedback(of_all_rules=True))
        box_types = {box.get("fibtype", "String") for box in response.iter("render_fib")}
        has_bounds = any(rule.values(*_LOWER_BOUNDS, *_UPPER_BOUNDS) for rule in scored)
        if response.tag == "response_num" or has_bounds or box_types & {"Decimal", "Integer", "Scientific"}:
            numbers = [_number(rule, best=max(each.score for each in scored)) for rule in self._rules if rule.tests]
            general = paragraphs(*(rule.feedback for rule in self._rules if not rule.tests))
            return banks.numerical(self._collector, question, numbers, general)
        values = dict.fromkeys(value for rule in self._rules for value in rule.values("varequal"))
        answers = [self._answer(banks.without_wildcards(value), value) for value in values]
        return banks.short_answer(self._collector, question, answers, self._general_feedback())

    def _calculated(self, question: str, calculated: Element) -> CardFields:
        """Return a number card that draws one of the sets of values, each with its answer, that Canvas worked out."""
        rows = [
            {value.get("name", ""): (value.text or "").strip() for value in row.iterfind("var")}
            | {"answer": row.findtext("answer", "").strip()}
            for row in calculated.findall("var_sets/var_set")[:_MOST_ROWS]
        ]
        if not rows:
            raise UnusableError("it is a formula question with no sets of values")
        for name in rows[0].keys() - {"answer"}:
            question = question.replace(f"[{name}]", f"{{row.{name}}}")
        formulas = calculated.find("formulas")
        tolerance = calculated.findtext("answer_tolerance", "").strip()
        return {
            "question": require_question(question),
            "variables": {"row": rows},
            "number": "row.answer",
            "decimals": "" if formulas is None else formulas.get("decimal_places", ""),
            "tolerance": tolerance if tolerance.strip("0.%") else "",
            "explanation": self._general_feedback(),
        }


def _tests(node: Element, *, negated: bool) -> Iterator[Element]:
    """Yield the comparisons that a condition wants to be true."""
    for child in node:
        if child.tag in ("and", "or", "not"):
            yield from _tests(child, negated=negated != (child.tag == "not"))
        elif child.tag.startswith("var") and not negated:
            yield child


def _number(rule: _Rule, *, best: float) -> WeightedAnswer:
    """Return the number that a rule accepts: the middle of its range, or else its exact value."""
    lows, highs, exact = rule.values(*_LOWER_BOUNDS), rule.values(*_UPPER_BOUNDS), rule.values("varequal")
    if lows and highs:
        number, tolerance = banks.between(lows[0], highs[0])
        if exact and banks.number_in(exact[0]) == banks.number_in(number):
            number = exact[0]  # as its author wrote it
    elif exact or rule.score <= 0:
        number, tolerance = exact[0] if exact else "", ""
    else:
        raise UnusableError("its range of right numbers has only one end")
    return WeightedAnswer(number, credit=100 * rule.score / best, feedback=rule.feedback, tolerance=tolerance)


def _ident(node: Element) -> str:
    return (node.get("ident") or node.get("respident") or "").strip()


def _bare(html: str) -> str:
    return re.sub(r"</?div>", "", html).strip()


def _html(node: Element, without: Sequence[str] = ()) -> str:
    """Return all the material within an element as HTML, except that within the named tags."""
    pieces = []
    for child in node:
        if child.tag in ("mattext", "matemtext", "mat_formattedtext"):
            pieces.append(_text_as_html(child))
        elif child.tag in ("matimage", "mataudio", "matvideo"):
            embedded = f"data:{child.get('imagtype', 'image/jpeg')};base64,{''.join((child.text or '').split())}"
            pieces.append(image(child.get("uri") or embedded, child.get("label", "")))
        elif child.tag == "matbreak":
            pieces.append("<br>")
        elif child.tag not in (*without, "altmaterial") and (inner := _html(child, without)):
            pieces.append(f"<div>{inner}</div>")
    if node.tag == "response_label" and not pieces:
        return escape(node.text or "")
    return "".join(pieces)


def _text_as_html(node: Element) -> str:
    text = (node.text or "") + "".join(tostring(child, encoding="unicode") for child in node)
    if "html" in node.get("texttype", "").lower() or node.tag == "mat_formattedtext" or len(node):
        return text
    return escape(text.strip(), quote=False).replace("\n", "<br>")
