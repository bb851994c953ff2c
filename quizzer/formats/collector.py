"""Gathering cards, with an account of whatever was changed or left out."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from quizzer.formats.base import Draft, InputFile, ParsedFile, Skipped
from quizzer.kinds.choice import refers_by_position
from quizzer.model.errors import QuizzerError
from quizzer.text.amounts import first_few

CardFields = dict[str, Any]
"""A card's keys and values, as a deck has them."""

# Noncharacters stand for a deletion's marks while the text around them is converted.
OPEN, NUMBERED, HINT, CLOSE = "\ufdd8", "\ufddc", "\ufdd9", "\ufdda"


_SHORT_OPTION = 60
_DELETION = re.compile(rf"{OPEN}(?:(\d+){NUMBERED})?([^{OPEN}{HINT}{CLOSE}]*+){HINT}?([^{OPEN}{CLOSE}]*+){CLOSE}")


class UnusableError(Exception):
    """One entry makes no card, for the reason given. The rest of the file is still read."""


@dataclass(frozen=True, order=True)
class DraftOption:
    """One option of a multiple-choice question."""

    text: str
    correct: bool = False
    explanation: str = ""


class Collector:
    """Builds the `ParsedFile` for one file."""

    def __init__(self, input_file: InputFile) -> None:
        self.name = input_file.name
        self.options = input_file.options
        self.reading = ParsedFile()
        self.where = ""  # the entry being built
        self.deck = ""  # the sub-deck that new cards join
        self._notes: dict[str, dict[str, None]] = defaultdict(dict)  # the places of each change, in order

    def add(self, where: str, build: Callable[..., CardFields | list[CardFields]], *arguments: Any) -> None:
        """Add the cards that `build(*arguments)` returns, or skip the entry if that raises UnusableError."""
        self.where = where
        try:
            built = build(*arguments)
        except UnusableError as error:
            self.skip(where, str(error))
            return
        for card in built if isinstance(built, list) else [built]:
            fields = card if all(card.values()) else {key: value for key, value in card.items() if value}
            self.reading.drafts.append(Draft(fields, where, self.deck))

    def skip(self, where: str, reason: str) -> None:
        """Report a part of the file that makes no card."""
        self.reading.skipped.append(Skipped(where, reason))

    def say(self, choice: str) -> None:
        """Report, once, a decision about the whole file."""
        if choice and choice not in self.reading.how:
            self.reading.how.append(choice)

    def note(self, change: str, where: str = "") -> None:
        """Report a change to the entry at `where`, which by default is the one being built."""
        self._notes[change][where or self.where] = None

    def finish(self) -> ParsedFile:
        """Return what was collected. Raise QuizzerError if that is nothing at all."""
        if not self.reading.drafts and not self.reading.skipped:
            raise QuizzerError(f"{self.name} holds no cards. If it was taken for the wrong format, use --format.")
        return self.with_notes()

    def with_notes(self) -> ParsedFile:
        """Return what was collected, even if that is nothing, with a line for each kind of change."""
        self.reading.how += (f"{change}: {first_few(list(places))}." for change, places in self._notes.items())
        return self.reading

    def choice(
        self, question: str, options: Iterable[DraftOption], explanation: str = "", *, fixed: bool = False
    ) -> CardFields:
        """Return a multiple-choice card. With `fixed`, its options are never shuffled."""
        kept = self._distinct(options)
        right = [option.text for option in kept if option.correct]
        if len(kept) < 2:
            raise UnusableError("it has fewer than two options")
        if not right:
            raise UnusableError("no option is marked as right")
        card: CardFields = {"question": require_question(question)}
        if any(option.explanation or "\n" in option.text for option in kept) or len("".join(right)) > _SHORT_OPTION:
            card["choices"] = [_option_fields(option) for option in kept]
        else:
            card["choices"] = [option.text for option in kept]
            card["answer"] = right if len(right) > 1 else right[0]
        is_true_or_false = kept[0].text.lower() == "true" and kept[-1].text.lower() == "false"
        explanations = [explanation, *(option.explanation for option in kept)]
        if fixed or is_true_or_false or any(map(refers_by_position, explanations)):
            card["shuffle"] = "false"
        return card | {"explanation": explanation}

    def _distinct(self, options: Iterable[DraftOption]) -> list[DraftOption]:
        kept: dict[str, DraftOption] = {}
        for option in options:
            if not option.text and option.correct:
                raise UnusableError("its right option is empty")
            if option.text in kept:
                self.note("An option written twice is kept once")
            if option.text and (option.correct or option.text not in kept):
                kept[option.text] = option
        return list(kept.values())


def _option_fields(option: DraftOption) -> dict[str, str]:
    fields = {"text": option.text}
    if option.correct:
        fields["correct"] = "true"
    if option.explanation:
        fields["explanation"] = option.explanation
    return fields


def require_question(question: str) -> str:
    """Return the question, or raise UnusableError if it is empty."""
    if not question:
        raise UnusableError("it has no question")
    return question


def flashcard(front: str, back: str, *, both_ways: bool = False) -> CardFields:
    """Return a question and its answer or, with `both_ways`, a term and its definition."""
    require_question(front)
    if not back:
        raise UnusableError("it has no answer")
    return {"term": front, "definition": back} if both_ways else {"question": front, "answer": back}


def true_or_false(is_true: bool, if_right: str = "", if_wrong: str = "") -> list[DraftOption]:
    """Return the options True and False, with the feedback for the right and the wrong one."""
    return [
        DraftOption(text=text, correct=correct, explanation=if_right if correct else if_wrong)
        for text, correct in (("True", is_true), ("False", not is_true))
    ]


def cloze(text: str) -> CardFields:
    """Return a cloze card from card text that has its deletions between OPEN and CLOSE."""
    text = re.sub(rf"\{{(?={OPEN})", "{ ", text.replace("{{", r"\{{"))
    text = _DELETION.sub(_written_deletion, text)
    return {"cloze": re.sub(f"[{OPEN}{NUMBERED}{HINT}{CLOSE}]", "", text)}


def _written_deletion(match: re.Match[str]) -> str:
    """Return a deletion in double braces, with a space wherever a brace of its own would touch them."""
    number, words, hint = match.groups("")
    inside = words.replace("::", r"\::")
    if inside.startswith("{"):
        inside = " " + inside
    if number:
        inside = f"c{number}::{inside}"
    if hint:
        inside += "::" + hint.replace("}}", "} }")
    if hint.endswith("}"):
        inside += " "
    return "{{" + inside + "}}"


def paragraphs(*texts: str) -> str:
    """Join texts with blank lines, leaving out empty and repeated ones."""
    return "\n\n".join(dict.fromkeys(filter(None, texts)))
