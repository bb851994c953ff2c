"""Multiple-choice cards, with one right option or several."""

import re
from collections.abc import Iterable, Sequence
from random import Random

from quizzer.kinds.base import MISTAKE, QUESTION, AskContext, Kind, card_fields, repeats
from quizzer.kinds.fields import Field, Role, Shape, declare, nearest
from quizzer.model.cards import Fields, MatchText
from quizzer.model.errors import Fault
from quizzer.model.questions import Mode, Option, Question

MAX_OPTIONS = 26

_STAYS_LAST = re.compile(
    r"\W*(all|none|both|neither|any)( of)? (the )?(above|these|them|others|preceding|previous|options|answers)\b", re.I
)
_LABEL = r"(?:\([A-Ha-h1-9]\)|[A-Ha-h1-9]\)?)"
_JOINER = r"\s*(?:,? and|,? or|,? nor|,|&)\s*"
_JOINED = rf"{_LABEL}(?:{_JOINER}{_LABEL})+"
_IN_WORDS = re.compile(
    rf"\b(?i:options?|answers?|choices?) \(?[A-H1-9]\b"
    rf"|^\W*(?i:both|neither|either|only) {_JOINED}(?!\w)"
    r"|\b(?i:the (?:first|second|third|last|previous|next) (?:two )?(?:option|answer|choice)s?)\b"
)
# With a sign, or in brackets, code or maths, a list is a value: [1, 2] or (a, b).
_LABELS_ALONE = re.compile(
    rf"""[\s*_"'“‘]*(?:\((?=.* (?:and|or) ))?{_JOINED}"""
    r"""(?i: only| are (?:both )?(?:correct|true|right))?[\s*_"'”’.;!]*"""
)
_FIGURES = re.compile(r"[-−+<>≤≥=]|[.,]?\d+")
_ONLY_NUMBERS = re.compile(r"(?:\W|\d|and|n?or|only|both|n?either)++", re.I)
_ONLY_LETTERS = re.compile(r"(?:\W|\b[a-h]\b|and|n?or|only|both|n?either)++", re.I)


def refers_by_position(text: str) -> bool:
    """Return whether a text reads as naming options by their letters or numbers."""
    return bool(_IN_WORDS.search(text) or _LABELS_ALONE.fullmatch(text))


class Choice(Kind):
    """Multiple choice, with one right option or several."""

    name = "choice"
    title = "Multiple choice"
    key = "choices"
    fields = card_fields(
        QUESTION,
        Field(
            "choices",
            "The options: plain texts, or entries with 'text', 'correct', 'explanation' and 'mistake'.",
            Shape.RECORDS,
            required=True,
            shorthand="text",
            label="Option",
            members=declare(
                Field("text", "The option.", required=True),
                Field(
                    "correct",
                    "True on each right option, or a condition of the variables.",
                    Shape.FLAG,
                    role=Role.CONDITION,
                    hint="Right",
                ),
                Field("explanation", "Why it is right or wrong.", label="Why"),
                MISTAKE,
            ),
        ),
        Field(
            "answer",
            "The text of the right option, or a list of them, in place of 'correct'.",
            Shape.TEXTS,
            label="Right options",
            hint="Their texts, one on each line, in place of ticking them.",
            multiline=True,
            advanced=True,
        ),
        Field(
            "shuffle",
            "False keeps the options in the order written.",
            Shape.FLAG,
            hint="Show the options in a new order each time",
            advanced=True,
            on_by_default=True,
        ),
    )

    def check(self, card: Fields) -> Iterable[Fault]:
        """Yield what is wrong with the options, and with the way in which the right ones are named."""
        texts = [choice["text"].strip() for choice in card["choices"]]
        for index, choice in enumerate(card["choices"]):
            if isinstance(choice.get("correct"), str):
                fix = "Write true on each right option. A condition needs 'variables'."
                yield Fault(("choices", index, "correct"), "'correct' must be true or false", fix)
        if not 2 <= len(texts) <= MAX_OPTIONS:
            message = f"'choices' needs 2 to {MAX_OPTIONS} options, not {len(texts)}"
            yield Fault(("choices",), message, "Put each on a line of its own that starts with '- '.")
        if max(len(texts), len(card.get("answer", ()))) > MAX_OPTIONS:
            if len(texts) <= MAX_OPTIONS:
                yield Fault(("answer",), "there are more answers than options", "List only the right options.")
            return
        yield from repeats(texts, "choices", "option")
        named = {_named(answer, texts) for answer in card.get("answer", ())}
        marked = {choice["text"].strip() for choice in card["choices"] if choice.get("correct")}
        for answer in sorted(named - set(texts)):
            # An option with other digits or signs is another answer, however alike it looks.
            alike = [text for text in texts if _FIGURES.findall(text) == _FIGURES.findall(answer)]
            fix = nearest(answer, alike) or "Write the right option's text, not its letter or number."
            yield Fault(("answer",), f"the answer '{answer}' is not one of the options", fix)
        if named and marked and named != marked:
            yield Fault(("answer",), "'answer' and 'correct' name different options", "Keep only one of the two.")
        if not named and not marked:
            yield Fault(("choices",), "no option is right", "Add 'correct: true' to one, or 'answer:' with its text.")

    def advise(self, card: Fields) -> Iterable[Fault]:
        """Warn of wrong options that lack an explanation, and of options that name others by position."""
        options = self.options(card)
        wrong = [index for index, option in enumerate(options) if not option.correct]
        bare = [index for index in wrong if not options[index].explanation]
        if 0 < len(bare) < len(wrong):
            message = f"option {bare[0] + 1} has no explanation, though other wrong options do"
            fix = "Add 'explanation:' to say why it is wrong."
            yield Fault(("choices", bare[0]), message, fix, "warning", "uneven-explanations")
        for index, option in enumerate(options):
            if card.get("shuffle") is not False and _points_at_others(option, options):
                message = f"option {index + 1} refers to others by their position"
                fix = "Say what it means in words, so that they can be shuffled, or add 'shuffle: false'."
                yield Fault(("choices", index), message, fix, "warning", "by-position")

    def options(self, card: Fields) -> Sequence[Option]:
        """Return the options, each marked right by its own 'correct' or by the card's 'answer'."""
        texts = [choice["text"].strip() for choice in card["choices"]]
        named = {_named(answer, texts) for answer in card.get("answer", ())}
        return [
            Option(
                choice["text"],
                bool(choice.get("correct")) or text in named,
                choice.get("explanation", ""),
                choice.get("mistake", ""),
            )
            for choice, text in zip(card["choices"], texts, strict=True)
        ]

    def faces(self, card: Fields) -> tuple[str, str]:
        """Return the question and its right options, each with any condition under which it is right."""
        right = []
        for choice, option in zip(card["choices"], self.options(card), strict=True):
            if condition := condition_of(choice):
                right.append(f"{option.text} (if {condition})")
            elif option.correct:
                right.append(option.text)
        return card["question"], "\n".join(right)

    def match_text(self, card: Fields) -> MatchText:
        """Return the question, the right options and all the options, whatever their order."""
        options = self.options(card)
        key = "\n".join(sorted(option.text for option in options if option.correct))
        return MatchText((card["question"],), key, frozenset(option.text for option in options))

    def question(self, card: Fields, part: str, context: AskContext, rng: Random) -> Question:
        """Return the question, with its options shuffled unless their order matters."""
        options = list(self.options(card))
        if card.get("shuffle", not any(_points_at_others(option, options) for option in options)):
            rng.shuffle(options)
            options.sort(key=lambda option: _stays_last(option, card))
        several = sum(option.correct for option in options) > 1
        return Question(Mode.PICK_MANY if several else Mode.PICK_ONE, *self.faces(card), tuple(options))


def condition_of(choice: Fields) -> str:
    """Return the condition under which a template's option is right, or nothing if the draw does not decide it."""
    correct = choice.get("correct")
    return correct.strip() if isinstance(correct, str) else ""


def _points_at_others(option: Option, options: Sequence[Option]) -> bool:
    """Return whether an option names others by position. Among other pairs, "2 and 3" is an answer in itself."""
    if not refers_by_position(option.text):
        return False
    alike = _ONLY_NUMBERS if re.search(r"\d", option.text) else _ONLY_LETTERS
    if not alike.fullmatch(option.text):
        return True
    labels = re.findall(r"\b[a-h1-9]\b", option.text.lower())
    positions = [int(label) - 1 if label.isdigit() else ord(label) - ord("a") for label in labels]
    if len(set(positions)) < len(positions) or any(position >= len(options) for position in positions):
        return False
    return not all(alike.fullmatch(options[position].text) for position in positions)


def _stays_last(option: Option, card: Fields) -> int:
    """Return a sort key that puts options such as 'None of the above' last, in their written order."""
    if not _STAYS_LAST.match(option.text):
        return 0
    return 1 + [choice["text"] for choice in card["choices"]].index(option.text)


def _named(answer: str, texts: list[str]) -> str:
    """Return the option that `answer` names, in any letter case where that leaves no doubt."""
    answer = answer.strip()
    alike = [text for text in texts if text.casefold() == answer.casefold()]
    return alike[0] if len(alike) == 1 else answer


KIND = Choice()
