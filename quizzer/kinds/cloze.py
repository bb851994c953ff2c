"""Cards with words to recall inside a text."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache, partial
from random import Random
from typing import NamedTuple

from quizzer.kinds.base import TYPED, AskContext, CardSummary, Kind, card_fields
from quizzer.kinds.fields import Field, Role
from quizzer.model.cards import Fields, MatchText, Part
from quizzer.model.errors import Fault
from quizzer.model.questions import Mode, Question
from quizzer.text.markup import MARK, UNMARK, maths_ranges
from quizzer.text.typed import judge_words, typable_text

MAX_NESTING = 8
MAX_DELETIONS = 200

_UNCLOSED = "a deletion opens with {{ but is never closed with }}"
_NUMBERS = r"\d{1,4}(?:,\d{1,4}){0,20}"
_TOKEN = re.compile(
    r"\\\{\{|\\::"
    rf"|\{{(?=\{{{{2,9}}[cC]{_NUMBERS}::)"  # a brace of the maths around a deletion, as in x^{{{c1::2}}}
    rf"|\{{\{{(?:[cC]({_NUMBERS})::)?"
    r"|::|\\[{}`]|[{}]|`[^`{}\n]{1,200}`"
)


class Deletion(NamedTuple):
    """A part of a cloze card's text that is hidden, which may have other deletions inside it."""

    names: tuple[str, ...]  # c1 and so on; one deletion may belong to several items
    pieces: Sequence["str | Deletion"]
    hint: str


class ClozeError(ValueError):
    """The deletions in a cloze card's text are not well formed."""


@lru_cache(maxsize=4096)  # indexing looks at each card twice, a few thousand cards apart
def parse(text: str) -> Sequence[str | Deletion]:
    """Return the plain pieces and the deletions of a text.

    Braces that balance, as in maths, end no deletion, and :: in code starts no hint.
    """
    return _parse(text, 0, 0, _spare_numbers(text))[0]


def _spare_numbers(text: str) -> Iterator[int]:
    """Yield the numbers that no deletion in a text is written with."""
    taken = {int(number) for match in _TOKEN.finditer(text) if match[1] for number in match[1].split(",")}
    yield from (number for number in range(1, len(text) + 2) if number not in taken)


def _parse(text: str, at: int, depth: int, spare: Iterator[int]) -> tuple[list[str | Deletion], str, int]:
    """Read to the end of the text, or of the deletion that is open: its pieces, its hint, and where it ends."""
    pieces: list[str | Deletion] = []
    braces = 0
    while token := _TOKEN.search(text, at):
        pieces.append(text[at : token.start()])
        at = token.end()
        inside = depth and not braces
        if token[0].startswith("{{") and (token[1] or not depth):
            if depth == MAX_NESTING:
                raise ClozeError(f"deletions are nested more than {MAX_NESTING} deep")
            numbers = map(int, token[1].split(",")) if token[1] else [next(spare)]
            inner, hint, at = _parse(text, at, depth + 1, spare)
            pieces.append(Deletion(tuple(dict.fromkeys(f"c{number}" for number in numbers)), inner, hint))
        elif inside and text.startswith("}}", token.start()):
            return pieces, "", token.start() + 2
        elif inside and token[0] == "::":
            end = _hint_end(text, at)
            return pieces, text[at:end], end + 2
        else:
            braces = max(braces + {"{": 1, "{{": 2, "}": -1}.get(token[0], 0), 0)
            pieces.append("{{" if token[0] == "\\{{" else token[0].replace("\\::", "::"))
    if depth:
        raise ClozeError(_UNCLOSED)
    return [*pieces, text[at:]], "", len(text)


def _hint_end(text: str, at: int) -> int:
    end = text.find("}}", at)
    if end < 0 or "{{" in text[at:end]:
        raise ClozeError(_UNCLOSED)
    return end


def _render(pieces: Sequence[str | Deletion], show: Callable[[Deletion, str], str] = lambda _, text: text) -> str:
    return "".join([piece if isinstance(piece, str) else show(piece, _render(piece.pieces, show)) for piece in pieces])


def _deletions(pieces: Sequence[str | Deletion], offset: int = 0) -> Iterator[tuple[Deletion, str, int]]:
    """Yield each deletion, with its text and where that starts in the filled-in card."""
    for piece in pieces:
        if isinstance(piece, str):
            offset += len(piece)
            continue
        text = _render(piece.pieces)
        yield piece, text, offset
        yield from _deletions(piece.pieces, offset)
        offset += len(text)


def _hidden(card: Fields) -> dict[str, list[tuple[str, int]]]:
    """Return the texts that each item hides, each with how often the same words come earlier in the card."""
    pieces = parse(card["cloze"])
    whole = _render(pieces)
    hidden: dict[str, list[tuple[str, int]]] = {}
    for deletion, text, offset in _deletions(pieces):
        for name in deletion.names:
            hidden.setdefault(name, []).append((text, whole.count(text, 0, offset)))
    return hidden


def _answer(card: Fields, part: str | None = None) -> str:
    """Return the hidden texts of one item, or of all, on one line."""
    return ", ".join(_answers(card, part))


def _answers(card: Fields, part: str | None) -> list[str]:
    """Return the hidden texts of one item, or of all. Text taken out of a formula is still maths."""
    pieces = parse(card["cloze"])
    formulas = maths_ranges(_render(pieces))
    return [
        f"${text.strip()}$" if any(offset in formula for formula in formulas) else text
        for deletion, text, offset in _deletions(pieces)
        if part is None or part in deletion.names
    ]


class Cloze(Kind):
    """A text with words to recall."""

    name = "cloze"
    title = "Fill in the blanks (cloze)"
    key = "cloze"
    has_siblings = True
    fields = card_fields(
        Field(
            "cloze",
            "Text with {{deletions}}, {{hinted::like this}} or {{c1::numbered}}.",
            required=True,
            role=Role.CLOZE,
            label="Text",
            hint="Put {{double braces}} around the words to hide.",
            multiline=True,
        ),
        TYPED,
    )

    def check(self, card: Fields) -> Iterable[Fault]:
        """Yield an error if the deletions are ill-formed, empty or too many."""
        try:
            deletions = list(_deletions(parse(card["cloze"])))
        except ClozeError as error:
            yield Fault(("cloze",), str(error), "Close it with }}, or write \\{{ for the braces themselves.")
            return
        texts = [text for _, text, _ in deletions]
        if slip := re.search(r"(?<!\\)\{\{([cC]\d{1,4}):(?![:\\])", card["cloze"]):
            yield Fault(("cloze",), f"'{slip[1]}' needs two colons after it", f"Write {{{{{slip[1]}::like this}}}}.")
        elif not texts or not all(text.strip() for text in texts):
            yield Fault(("cloze",), "a cloze needs words to hide", "Put them in double braces: {{like this}}.")
        elif max(len(texts), len({name for each in deletions for name in each[0].names})) > MAX_DELETIONS:
            yield Fault(("cloze",), f"a cloze has at most {MAX_DELETIONS} deletions", "Split it into several cards.")

    def parts(self, card: Fields) -> Sequence[Part]:
        """Return an item for each numbered deletion. It is known by the words that it hides."""
        parts: dict[str, Part] = {}
        for name, hidden in _hidden(card).items():
            signature = "\n".join(f"{earlier}:{text}" for text, earlier in hidden)
            if signature in parts:
                signature += name
            parts[signature] = Part(name, signature)
        return sorted(parts.values(), key=lambda part: int(part.name[1:]))

    def follow(self, old: Fields, new: Fields) -> dict[str, str]:
        """Pair the deletions that kept their words, and then those that were reworded in place."""
        gone, come = _changed(old, new), _changed(new, old)
        moved = {}
        for signature, words in list(gone.items()):
            same = [other for other, other_words in come.items() if other_words == words]
            if len(same) == 1 and _render(parse(old["cloze"])) != _render(parse(new["cloze"])):
                moved[signature] = same[0]
                del gone[signature], come[same[0]]
        reworded = [_absent(gone, new), _absent(come, old)]
        if _frame(old) == _frame(new):
            reworded = [list(gone), list(come)]
        if len(reworded[0]) == len(reworded[1]):
            moved.update(zip(*reworded, strict=True))
        return moved

    def faces(self, card: Fields) -> tuple[str, str]:
        """Return the text with its braces, and all the hidden words."""
        return card["cloze"], _answer(card)

    def summary(self, card: Fields) -> CardSummary:
        """Return the text with a blank for each deletion."""
        prompt = _render(parse(self.example(card)["cloze"]), lambda deletion, text: "[…]")
        return super().summary(card)._replace(prompt=prompt)

    def part_title(self, card: Fields, part: str) -> str:
        """Return the words that the item hides."""
        return _answer(self.example(card), part)

    def match_text(self, card: Fields) -> MatchText:
        """Return the filled-in text, the text around the deletions, and the hidden words."""
        pieces = parse(card["cloze"])
        hidden = ", ".join(text for _, text, _ in _deletions(pieces))
        return MatchText((_render(pieces), _frame(card)), hidden)

    def wording(self, card: Fields, part: str) -> MatchText:
        """Return the text, and the words that this item hides."""
        hidden = ", ".join(text for text, _ in _hidden(card).get(part, ()))
        return self.match_text(card)._replace(answer=hidden)

    def question(self, card: Fields, part: str, context: AskContext, rng: Random) -> Question:
        """Return the text with this item's deletions as blanks."""

        def blank(deletion: Deletion, text: str) -> str:
            return f"{MARK}[{deletion.hint or '…'}]{UNMARK}" if part in deletion.names else text

        def filled(deletion: Deletion, text: str) -> str:
            return f"{MARK}{text}{UNMARK}" if part in deletion.names else text

        pieces = parse(card["cloze"])
        answers = _answers(card, part)
        question = Question(
            Mode.REVEAL, _render(pieces, blank), ", ".join(answers), answered_prompt=_render(pieces, filled)
        )
        return _typed(question, answers) if card.get("typed") and all(map(typable_text, answers)) else question


def _typed(question: Question, answers: Sequence[str]) -> Question:
    """Return the question with a judge of typed answers. Words that fill several blanks need typing only once."""
    different = list(dict.fromkeys(answers))
    accepted = [separator.join(texts) for texts in (answers, different) for separator in (", ", " ", "; ")]
    instruction = "Fill the blanks in order, with commas between." if len(different) > 1 else ""
    judge = partial(judge_words, accepted=list(dict.fromkeys(accepted)))
    return question._replace(mode=Mode.TYPE, judge=judge, instruction=instruction)


def _frame(card: Fields) -> str:
    return _render(parse(card["cloze"]), lambda deletion, text: "{{}}")


def _changed(card: Fields, other: Fields) -> dict[str, list[str]]:
    """Return the signatures that `other` lacks, with the words that they hide."""
    kept = {part.signature for part in KIND.parts(other)}
    hidden = _hidden(card)
    return {p.signature: [text for text, _ in hidden[p.name]] for p in KIND.parts(card) if p.signature not in kept}


def _absent(changed: dict[str, list[str]], other: Fields) -> list[str]:
    whole = _render(parse(other["cloze"]))
    return [signature for signature, words in changed.items() if not all(word in whole for word in words)]


KIND = Cloze()
