"""An <assessmentItem> of QTI 2.x as cards."""

import re
from collections.abc import Callable
from copy import deepcopy
from dataclasses import replace
from xml.etree.ElementTree import Element

from quizzer.formats.collector import CardFields, Collector, UnusableError, paragraphs, require_question
from quizzer.formats.markup.xml import inner_xml
from quizzer.formats.moodle import banks
from quizzer.formats.moodle.banks import WeightedAnswer
from quizzer.formats.qti.package import ItemText

_INLINE = ("textEntryInteraction", "inlineChoiceInteraction")
_CHOICES = ("simpleChoice", "inlineChoice", "hottext", "simpleAssociableChoice", "gapText")
_FEEDBACK = ("feedbackInline", "feedbackBlock", "modalFeedback")
_BUTTONS = ("endAttemptInteraction",)  # such as one that asks for a hint
_BLANK = "\ufdde"  # a noncharacter, which holds a blank's place while the text is converted
_MOST_INTERACTIONS = 200


class Version2Item:
    """Turns one <assessmentItem> into cards: one for all the blanks in its text, and one for each other interaction."""

    def __init__(self, collector: Collector, node: Element, text: ItemText) -> None:
        self._collector = collector
        self._node = node
        self._text = text

    def cards(self) -> list[CardFields]:
        """Return the item's cards, or raise UnusableError."""
        body = self._node.find("itemBody")
        interactions = [] if body is None else [node for node in body.iter() if _is_interaction(node)]
        if body is None or not interactions:
            raise UnusableError("it is a text, with no answers")
        if len(interactions) > _MOST_INTERACTIONS:
            raise UnusableError(f"it is over the limit of {_MOST_INTERACTIONS} interactions")
        if self._node.find("templateProcessing") is not None:
            raise UnusableError("it draws its values by a template, which is not supported")
        for node in interactions:
            if node.tag not in _BLOCKS and node.tag not in _INLINE:
                raise UnusableError(f"questions of the type '{node.tag[:40]}' are not supported")
        self._stem = self._html(body)
        blanks = [node for node in interactions if node.tag in _INLINE]
        cards = [self._blanks(blanks)] if blanks else []
        for node in interactions:
            if node.tag in _BLOCKS:
                built = _BLOCKS[node.tag](self, node)
                cards += built if isinstance(built, list) else [built]
        return cards

    def _html(self, node: Element) -> str:
        """Return what a candidate reads in an element, without its interactions, options and feedback."""
        shown = deepcopy(node)
        for inner in list(shown.iter())[1:]:
            is_for_others = inner.tag == "rubricBlock" and "candidate" not in inner.get("view", "candidate")
            if inner.tag in (*_INLINE, "gap"):
                _replace_content(inner, _BLANK)
            elif inner.tag.endswith("Interaction") or is_for_others or inner.tag in (*_FEEDBACK, "gapText"):
                _replace_content(inner, "")
            elif inner.tag == "math":
                self._simplify_maths(inner)
            elif inner.tag == "object":
                inner.tag = "img"
                inner.attrib = {"src": inner.get("data", ""), "alt": (inner.text or "").strip()}
                inner.text = ""
            elif inner.tag == "prompt":
                inner.tag = "p"
        return inner_xml(shown)

    def _simplify_maths(self, math: Element) -> None:
        """Replace MathML by the LaTeX that it was made from, or else by the same formula on one line."""
        latex = next((each.text for each in math.iter("annotation") if "tex" in each.get("encoding", "").lower()), "")
        _replace_content(math, rf"\({(latex or _latex(math)).strip()}\)")

    def _question(self, interaction: Element) -> str:
        prompt = interaction.find("prompt")
        asked = "" if prompt is None else self._html(prompt)
        return self._text(f"{self._stem}<p>{asked}</p>".replace(_BLANK, "[…]"))

    def _feedback(self, node: Element, *, tags: tuple[str, ...] = _FEEDBACK) -> dict[str, str]:
        """Return the feedback within an element, by its identifier."""
        found: dict[str, str] = {}
        for each in node.iter():
            if each.tag in tags:
                name = each.get("identifier", "")
                found[name] = paragraphs(found.get(name, ""), self._text(self._html(each)))
        return found

    def _general_feedback(self) -> str:
        """Return the feedback that belongs to no option."""
        options = [node for node in self._node.iter() if node.tag in _CHOICES]
        taken = {name for option in options for name in (option.get("identifier"), *self._feedback(option))}
        return paragraphs(*(text for name, text in self._feedback(self._node).items() if name not in taken))

    def _declaration(self, interaction: Element) -> Element:
        for node in self._node.iterfind("responseDeclaration"):
            if node.get("identifier") == interaction.get("responseIdentifier"):
                return node
        raise UnusableError("it does not declare its answer")

    def _credits(self, interaction: Element) -> dict[str, float]:
        """Return the percentage that each response earns. Those declared correct come first, and earn all."""
        declaration = self._declaration(interaction)
        correct = [" ".join((value.text or "").split()) for value in declaration.iterfind("correctResponse/value")]
        mapped = {
            " ".join(entry.get("mapKey", "").split()): banks.credit_of(entry.get("mappedValue", "0"))
            for entry in declaration.iterfind("mapping/mapEntry")
        }
        best = max(mapped.values(), default=0)
        credits = dict.fromkeys(correct, 100.0)
        if best > 0 and (not correct or declaration.get("cardinality") == "single"):
            credits |= {key: 100 * value / best for key, value in mapped.items() if key not in correct}
        return credits

    def _texts(self, interaction: Element) -> dict[str, str]:
        """Return the text of each option, by its identifier."""
        options = [node for node in interaction.iter() if node.tag in _CHOICES]
        return {option.get("identifier", ""): self._text(self._html(option)) for option in options}

    def _options(self, interaction: Element) -> list[WeightedAnswer]:
        credits = self._credits(interaction)
        texts = self._texts(interaction)
        by_identifier = self._feedback(self._node)
        options = []
        for node in interaction.iter():
            if node.tag in _CHOICES:
                name = node.get("identifier", "")
                feedback = paragraphs(*self._feedback(node).values()) or by_identifier.get(name, "")
                options.append(WeightedAnswer(texts[name], credit=credits.get(name, 0), feedback=feedback))
        return options

    def _typed_answers(self, interaction: Element) -> list[WeightedAnswer]:
        return [WeightedAnswer(text, credit=credit) for text, credit in self._credits(interaction).items()]

    def _blanks(self, blanks: list[Element]) -> CardFields:
        """Return the blanks in the item's text: one as a question, and several as a cloze."""
        if len(blanks) == 1:
            return self.choice(blanks[0]) if blanks[0].tag == "inlineChoiceInteraction" else self.typed(blanks[0])
        gaps = []
        for blank in blanks:
            has_options = blank.tag == "inlineChoiceInteraction"
            answers = self._options(blank) if has_options else self._typed_answers(blank)
            gaps.append(banks.gap(self._collector, answers, with_options=has_options))
        return self._cloze(self._stem, gaps)

    def _cloze(self, html: str, gaps: list[banks.Gap]) -> CardFields:
        self._collector.note("Blanks are self-graded deletions")
        card = banks.gapped(html, re.compile(_BLANK), self._text, gaps)
        return card | {"explanation": paragraphs(card["explanation"], self._general_feedback())}

    def choice(self, interaction: Element) -> CardFields:
        """Return a multiple-choice card. Words to pick within a text are its options too."""
        question = self._question(interaction)
        if interaction.tag == "hottextInteraction":
            question = self._text(f"{self._stem}<div>{self._html(interaction)}</div>")
        is_single = self._declaration(interaction).get("cardinality", "single") == "single"
        options = self._options(interaction)
        card = banks.multiple_choice(self._collector, question, options, self._general_feedback(), is_single)
        return card | ({"shuffle": "false"} if interaction.get("shuffle") == "false" else {})

    def typed(self, interaction: Element) -> CardFields:
        """Return a number card or a typed one."""
        question, answers = self._question(interaction), self._typed_answers(interaction)
        if self._declaration(interaction).get("baseType") in ("integer", "float"):
            answers = [replace(answer, tolerance=self._tolerance(answer.text)) for answer in answers]
            return banks.numerical(self._collector, question, answers, self._general_feedback())
        answers = [replace(answer, text=banks.without_wildcards(answer.text)) for answer in answers]
        return banks.short_answer(self._collector, question, answers, self._general_feedback())

    def _tolerance(self, number: str) -> str:
        """Return the margin within which the item's scoring takes a number as equal, if it has one."""
        for test in self._node.iterfind("responseProcessing//equal[@tolerance]"):
            margin = banks.number_in(next(iter(test.get("tolerance", "").split()), "0"))
            if test.get("toleranceMode") == "relative":
                return str(abs(banks.number_in(number)) * margin / 100)
            if test.get("toleranceMode") == "absolute":
                return str(margin)
        return ""

    def essay(self, interaction: Element) -> CardFields:
        """Return a self-graded card, whose answer is the declared one, the guide for markers or the feedback."""
        guides = [node for node in self._node.iter("rubricBlock") if "candidate" not in node.get("view", "candidate")]
        declared = self._declaration(interaction).findall("correctResponse/value")
        answer = paragraphs(*(self._text(self._html(node)) for node in (*declared, *guides)), self._general_feedback())
        return banks.essay(self._collector, self._question(interaction), answer)

    def _named(self, interaction: Element) -> list[list[str]]:
        """Return the texts of the options that each right response names, in order."""
        texts = self._texts(interaction)
        right = [value.split() for value, credit in self._credits(interaction).items() if credit > 0]
        if not right or any(name not in texts for names in right for name in names):
            raise UnusableError("its key does not match its options")
        return [[texts[name] for name in names] for names in right]

    def steps(self, interaction: Element) -> CardFields:
        """Return a card of steps."""
        steps = [text for texts in self._named(interaction) for text in texts]
        question = require_question(self._question(interaction))
        return {"question": question, "steps": steps, "explanation": self._general_feedback()}

    def pairs(self, interaction: Element) -> CardFields | list[CardFields]:
        """Return the pairs to match."""
        named = self._named(interaction)
        if any(len(texts) != 2 for texts in named):
            raise UnusableError("its key is not a list of pairs")
        pairs = [(left, right) for left, right in named]
        return banks.pairs(self._collector, self._question(interaction), pairs, self._general_feedback())

    def missing_words(self, interaction: Element) -> CardFields:
        """Return a cloze from a text whose gaps are filled from one list of words."""
        texts, credits = self._texts(interaction), self._credits(interaction)
        gaps = []
        for gap in interaction.iter("gap"):
            place = gap.get("identifier")
            answers = [WeightedAnswer(text, credit=credits.get(f"{name} {place}", 0)) for name, text in texts.items()]
            gaps.append(banks.gap(self._collector, answers, with_options=True))
        return self._cloze(f"{self._stem.replace(_BLANK, '[…]')}<div>{self._html(interaction)}</div>", gaps)


_BLOCKS: dict[str, Callable[[Version2Item, Element], CardFields | list[CardFields]]] = {
    "choiceInteraction": Version2Item.choice,
    "hottextInteraction": Version2Item.choice,
    "sliderInteraction": Version2Item.typed,
    "extendedTextInteraction": Version2Item.essay,
    "orderInteraction": Version2Item.steps,
    "matchInteraction": Version2Item.pairs,
    "associateInteraction": Version2Item.pairs,
    "gapMatchInteraction": Version2Item.missing_words,
}
_LATEX_FORMS = {
    "mfrac": r"\frac{{{0}}}{{{1}}}",
    "mroot": r"\sqrt[{1}]{{{0}}}",
    "msup": "{0}^{{{1}}}",
    "msub": "{0}_{{{1}}}",
    "msubsup": "{0}_{{{1}}}^{{{2}}}",
    "mover": r"\overset{{{1}}}{{{0}}}",
    "munder": r"\underset{{{1}}}{{{0}}}",
    "munderover": "{0}_{{{1}}}^{{{2}}}",
}


def _latex(node: Element) -> str:
    """Return MathML as LaTeX."""
    inside = [_latex(child) for child in node if not child.tag.startswith("annotation")]
    if node.tag in _LATEX_FORMS:
        return _LATEX_FORMS[node.tag].format(*inside, "", "", "")
    separator = {"mtable": "; ", "mtr": ", ", "mfenced": ", "}.get(node.tag, "")
    whole = separator.join(inside) or (node.text or "").strip()
    if node.tag == "mfenced":
        return f"{node.get('open', '(')}{whole}{node.get('close', ')')}"
    return rf"\sqrt{{{whole}}}" if node.tag == "msqrt" else whole


def _is_interaction(node: Element) -> bool:
    return node.tag.endswith("Interaction") and node.tag not in _BUTTONS


def _replace_content(node: Element, text: str) -> None:
    """Make an element a <span> that holds only this text."""
    node.tag = "span"
    node.attrib.clear()
    node.text = text
    del node[:]
