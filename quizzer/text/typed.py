"""Comparing typed words with the accepted answers."""

import re
import unicodedata
from collections.abc import Sequence
from difflib import SequenceMatcher

from quizzer.model.questions import Outcome, Verdict
from quizzer.text.markup import plain, spans

_SAME_KEY = str.maketrans({"’": "'", "‘": "'", "“": '"', "”": '"', "−": "-", "–": "-", "‐": "-"})
_HYPHEN = re.compile(r"(?<=[^\W\d]{2})[-‐–](?=[^\W\d]{2})|(?<=[^\W\d])-(?=[^\W\d]{4})")  # between words, not a minus
_NEAR = 0.75


def folded(text: str) -> str:
    """Text without the differences of case, width and spacing."""
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split())


def is_same(typed: str, answer: str) -> bool:
    """Whether typed text is `answer`, which is card text. Case counts in code and in one or two letters."""
    runs = spans(answer)
    wanted = "".join(run.text for run in runs)
    if any(run.styles & {"code", "block"} for run in runs):
        return _spaced(typed, r"(?<=\w) (?=[\w-])") == _spaced(wanted, r"(?<=\w) (?=[\w-])")
    if len(wanted.strip()) > 2:
        typed, wanted = (_HYPHEN.sub(" ", text.casefold()) for text in (typed, wanted))
    return _spaced(typed, r"(?<=\d) (?=\d)") == _spaced(wanted, r"(?<=\d) (?=\d)")


def judge_words(typed: str, accepted: Sequence[str]) -> Verdict:
    typed = typed.strip()
    if any(is_same(typed, answer) for answer in accepted):
        return Verdict(Outcome.RIGHT, typed)
    closeness, nearest = max((_closeness(typed, plain(answer)), plain(answer)) for answer in accepted)
    if closeness >= _NEAR:
        return Verdict(Outcome.NEAR, typed, nearest=nearest)
    return Verdict(Outcome.WRONG, typed)


def differences(text: str, other: str) -> list[tuple[str, bool]]:
    """`text` in runs, each with whether it is missing from `other`."""
    if text.lower() != other.lower() and len(text.lower()) == len(text):
        matcher = SequenceMatcher(None, text.lower(), other.lower(), autojunk=False)
    else:
        matcher = SequenceMatcher(None, text, other, autojunk=False)
    return [(text[start:end], tag != "equal") for tag, start, end, _, _ in matcher.get_opcodes() if end > start]


def _spaced(text: str, meaningful_space: str) -> str:
    """Text with only the spaces that change its meaning, as in `1 1/2` or `ls -a`."""
    # NFKC would turn 2³ into 23, so a raised digit is first given the caret that people type for it.
    text = re.sub("[⁰¹²³⁴-⁹⁻]+", r"^\g<0>", text)
    text = re.sub(r"(?<=[^\W\d])\^(?=[²³])", "", re.sub(r"(?<=[^\W\d])\^([23])", r"\1", text))
    text = " ".join(unicodedata.normalize("NFKC", text).translate(_SAME_KEY).split())
    return re.sub(meaningful_space, "\0", text).replace(" ", "")


def _closeness(typed: str, answer: str) -> float:
    if len(typed) > 2 * len(answer):
        return 0
    return SequenceMatcher(None, folded(typed), folded(answer)).ratio()
