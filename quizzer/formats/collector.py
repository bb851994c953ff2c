"""Gathering cards, with an account of whatever was changed or left out."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from quizzer.formats.base import Draft, InputFile, ParsedFile, Skipped
from quizzer.model.errors import QuizzerError
from quizzer.text.amounts import first_few

CardFields = dict[str, Any]

# Noncharacters stand for a deletion's marks while the text around them is converted.
OPEN, NUMBERED, HINT, CLOSE = "\ufdd8", "\ufddc", "\ufdd9", "\ufdda"


_SHORT_OPTION = 60
_DELETION = re.compile(rf"{OPEN}(?:(\d+){NUMBERED})?([^{OPEN}{HINT}{CLOSE}]*+){HINT}?([^{OPEN}{CLOSE}]*+){CLOSE}")


class UnusableError(Exception):
    """Why one entry makes no card. The rest of the file is still read."""


class DraftOption(NamedTuple):
    text: str
    correct: bool = False
    explanation: str = ""


class Collector:
    def __init__(self, input_file: InputFile) -> None:
        self.name, self.options = input_file.name, input_file.options
        self.reading = ParsedFile()
        self.where = self.deck = ""
        self._notes: dict[str, dict[str, None]] = defaultdict(dict)

    def add(self, where: str, build: Callable[..., CardFields | list[CardFields]], *arguments: Any) -> None:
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
        self.reading.skipped.append(Skipped(where, reason))

    def say(self, choice: str) -> None:
        """Of the whole file."""
        if choice and choice not in self.reading.how:
            self.reading.how.append(choice)

    def note(self, change: str, where: str = "") -> None:
        """Of the entry being built."""
        self._notes[change][where or self.where] = None

    def finish(self) -> ParsedFile:
        if not self.reading.drafts and not self.reading.skipped:
            raise QuizzerError(f"{self.name} holds no cards. If it was taken for the wrong format, use --format.")
        self.reading.how += (f"{change}: {first_few(list(places))}." for change, places in self._notes.items())
        return self.reading

    def choice(
        self, question: str, options: Iterable[DraftOption], explanation: str = "", *, fixed: bool = False
    ) -> CardFields:
        from quizzer.kinds.choice import refers_by_position

        kept = self._distinct(options)
        right = [option.text for option in kept if option.correct]
        if len(kept) < 2 or not right:
            raise UnusableError("it has fewer than two options" if len(kept) < 2 else "no option is marked as right")
        card: CardFields = {"question": require_question(question)}
        if any(option.explanation or "\n" in option.text for option in kept) or len("".join(right)) > _SHORT_OPTION:
            card["choices"] = [_entry(option) for option in kept]
        else:
            card |= {"choices": [option.text for option in kept], "answer": right if right[1:] else right[0]}
        reasons = [explanation, *(option.explanation for option in kept)]
        if (
            fixed
            or kept[0].text.lower() + kept[-1].text.lower() == "truefalse"
            or any(map(refers_by_position, reasons))
        ):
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


def _entry(option: DraftOption) -> dict[str, str]:
    entry = {"text": option.text, "correct": "true" * option.correct, "explanation": option.explanation}
    return {key: value for key, value in entry.items() if value}


def require_question(question: str) -> str:
    if not question:
        raise UnusableError("it has no question")
    return question


def flashcard(front: str, back: str, *, both_ways: bool = False) -> CardFields:
    if require_question(front) and not back:
        raise UnusableError("it has no answer")
    return {"term": front, "definition": back} if both_ways else {"question": front, "answer": back}


def true_or_false(is_true: bool, if_right: str = "", if_wrong: str = "") -> list[DraftOption]:
    sides = {"True": is_true, "False": not is_true}
    return [DraftOption(text, right, if_right if right else if_wrong) for text, right in sides.items()]


def cloze(text: str) -> CardFields:
    """From card text with its deletions between OPEN and CLOSE."""

    def deletion(match: re.Match[str]) -> str:
        number, words, hint = match.groups("")
        hint = hint.replace("}}", "} }") + " " * hint.endswith("}")
        inside = " " * words.startswith("{") + words.replace("::", r"\::")
        return "{{" + (number and f"c{number}::") + inside + (f"::{hint}" if hint else "") + "}}"

    text = re.sub(rf"\{{(?={OPEN})", "{ ", text.replace("{{", r"\{{"))
    return {"cloze": re.sub(f"[{OPEN}{NUMBERED}{HINT}{CLOSE}]", "", _DELETION.sub(deletion, text))}


def paragraphs(*texts: str) -> str:
    return "\n\n".join(dict.fromkeys(filter(None, texts)))
