"""Comparing typed words with the accepted answers."""

import re
import unicodedata
from collections.abc import Sequence
from difflib import SequenceMatcher
from enum import IntEnum
from itertools import permutations

from quizzer.model.questions import Outcome, Verdict
from quizzer.text.english import in_other_number, is_abbreviation, without_article, without_the
from quizzer.text.letter_case import has_right_case
from quizzer.text.markup import literal, spans

_SAME_KEY = str.maketrans({"’": "'", "‘": "'", "“": '"', "”": '"', "−": "-", "–": "-", "‐": "-"})
_HYPHEN = r"(?<=[^\W\d]{2})[-‐–](?=[^\W\d]{2})|(?<=[^\W\d])-(?=[^\W\d]{4})"  # between words, not a minus
_TURKISH_CASE = str.maketrans({"I": "ı", "İ": "i"})
_FULL_STOP = r"(?<=[\w)])[.。．]$"
_BRACKETED = r"([^()（）]+)[(（]([^()（）]+)[)）]"
# A mark between two digits, as in 1/2, is arithmetic.
_ANY_HYPHEN = r"(?<=[^\W\d_])[-‐–](?=[^\W_])|(?<=\d)[-‐–](?=[^\W\d_])"
_ANY_SEPARATOR = r"(?<=[^\W\d_])(?:[-‐–—_]| ?/ ?|\. )(?=[^\W_])|(?<=\d)[-‐–—_/](?=[^\W\d_])"
# As in 0,5 mg. Three digits after the comma may be thousands, and further numbers may be a list.
_DECIMAL_COMMA = r"^(\d+),(?=\d{1,2}\D*$)"
_MISSING_MEDIA = re.compile(r"\[(?:image|sound): [^\[\]\n]+\]")  # what an import leaves in place of a file
_NEAR = 0.75


class Match(IntEnum):
    """How well typed text fits a name. A better fit is greater."""

    NONE = 0
    OTHER_NUMBER = 1  # the plural of a singular name, or the reverse
    VARIANT = 2  # the name but for an article, a full stop, a separator or an abbreviation in brackets
    SAME = 3


def folded(text: str) -> str:
    """Return text without the differences of case, width and spacing."""
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split())


def typable_text(answer: str) -> str:
    """Return the part of an answer that can be typed: its text, without its images and sounds."""
    text = "".join(run.text for run in spans(answer) if "media" not in run.styles)
    return _MISSING_MEDIA.sub("", text).strip()


def is_same(typed: str, answer: str) -> bool:
    """Return whether typed text is `answer`, which is card text, but for spacing and case that carry no meaning."""
    wanted = typable_text(answer)
    if _has_code(answer):
        return _spaced(typed, r"(?<=\w) (?=[\w-])") == _spaced(wanted, r"(?<=\w) (?=[\w-])")
    # What reads as italics may have been meant as stars, as in the pattern *test*.
    return _is_same_text(typed, wanted) or ("*" in typed and _is_same_text(typed, answer))


def without_accents(text: str) -> str:
    """Return the text without its accents and vowel marks."""
    letters = (each for each in unicodedata.normalize("NFD", text) if not unicodedata.category(each).startswith("M"))
    return unicodedata.normalize("NFC", "".join(letters))


def best_match(typed: str, names: Sequence[str], *, is_term: bool = False) -> Match:
    """Return how well typed text fits the names of one thing, which are card text.

    Only a glossary term may change its number, lose "a" or swap a slash or an underscore for a space. In any other
    answer, these may be the very thing that is asked: `dogs`, `a casa`, `mass/volume`, `read_csv`.
    """
    if any(is_same(typed, name) for name in names):
        return Match.SAME
    texts = [re.sub(_FULL_STOP, "", typable_text(name)) for name in names if not _has_code(name)]
    texts += [part for text in texts for part in _name_and_abbreviation(text)]
    typed = re.sub(_FULL_STOP, "", " ".join(typed.split()))
    match = _loose_match(typed, texts, is_term=is_term)
    if match or not (bracketed := re.fullmatch(_BRACKETED, typed)):
        return match
    name, aside = bracketed[1].strip(), bracketed[2].strip()
    match = _loose_match(name, texts, is_term=is_term)
    if is_abbreviation(aside, without_article(name)):
        return match
    return min(match, _loose_match(aside, texts, is_term=is_term))


def judge_words(typed: str, accepted: Sequence[str]) -> Verdict:
    """Return the verdict on a typed answer that is not a glossary term."""
    typed = typed.strip()
    # A card that lists its answer again without accents does not test them, so any mixture is right.
    words = [typable_text(answer) for answer in accepted]
    bare = [literal(text) for text, other in permutations(words, 2) if text == without_accents(other)]
    is_right = (
        best_match(typed, accepted)
        or best_match(without_accents(typed), bare)
        or best_match(re.sub(_DECIMAL_COMMA, r"\1.", typed), accepted)
    )
    return Verdict(Outcome.RIGHT, typed) if is_right else judge_miss(typed, accepted)


def judge_miss(typed: str, accepted: Sequence[str]) -> Verdict:
    """Return the verdict on text that is none of the accepted answers: a near miss, or plainly wrong."""
    closeness, nearest = max((_closeness(typed, words), words) for words in map(typable_text, accepted))
    if closeness >= _NEAR:
        return Verdict(Outcome.NEAR, typed, nearest=nearest)
    return Verdict(Outcome.WRONG, typed)


def differences(text: str, other: str) -> list[tuple[str, bool]]:
    """Return `text` in runs, each with whether it is missing from `other`."""
    if text.lower() != other.lower() and len(text.lower()) == len(text):
        matcher = SequenceMatcher(None, text.lower(), other.lower(), autojunk=False)
    else:
        matcher = SequenceMatcher(None, text, other, autojunk=False)
    return [(text[start:end], tag != "equal") for tag, start, end, _, _ in matcher.get_opcodes() if end > start]


def _has_code(answer: str) -> bool:
    return any(run.styles & {"code", "block"} for run in spans(answer))


def _name_and_abbreviation(text: str) -> list[str]:
    """Return both halves of `Mean squared error (MSE)` or `MSE (mean squared error)`, and nothing for other text."""
    if bracketed := re.fullmatch(_BRACKETED, text):
        name, aside = bracketed[1].strip(), bracketed[2].strip()
        if is_abbreviation(aside, name) or is_abbreviation(name, aside):
            return [name, aside]
    return []


def _loose_match(typed: str, texts: Sequence[str], *, is_term: bool) -> Match:
    if not is_term:
        is_variant = any(_is_same_phrase(without_the(typed), without_the(text), _ANY_HYPHEN) for text in texts)
        return Match.VARIANT if is_variant else Match.NONE
    spellings = {typed, without_article(re.sub(r"^A ", "a ", typed))}
    texts = [*texts, *map(without_article, texts)]
    if any(_is_same_phrase(spelling, text, _ANY_SEPARATOR) for spelling in spellings for text in set(texts)):
        return Match.VARIANT
    forms = {form for text in texts for form in in_other_number(text)}
    if any(_is_same_phrase(spelling, form, _ANY_SEPARATOR) for spelling in spellings for form in forms):
        return Match.OTHER_NUMBER
    # The plural of an abbreviation shows by its small s, so it must be typed exactly.
    plurals = {f"{text}s" for text in texts if re.fullmatch("[A-Z]{2,}", text)}
    return Match.OTHER_NUMBER if spellings & plurals else Match.NONE


def _is_same_phrase(typed: str, wanted: str, separator: str) -> bool:
    """Return whether two texts differ at most in their separators. In a formula, such as `a-b`, those count."""
    if _is_same_text(typed, wanted):
        return True
    if not re.search(r"[^\W\d_]{3}", wanted) or re.search(r"[=+*^<>]", wanted):
        return False
    return _is_same_text(re.sub(separator, " ", typed), re.sub(separator, " ", wanted))


def _is_same_text(typed: str, wanted: str) -> bool:
    def simplified(text: str) -> str:
        lower = text.casefold().replace("i\u0307", "i")  # what İ becomes
        return _spaced(re.sub(_HYPHEN, " ", lower), r"(?<=\d) (?=\d)")

    is_equal = simplified(typed) == simplified(wanted)
    if not is_equal and "ı" in typed + wanted:  # Turkish, where I is the capital of ı
        is_equal = simplified(typed.translate(_TURKISH_CASE)) == simplified(wanted.translate(_TURKISH_CASE))
    return is_equal and bool(wanted) and has_right_case(typed, wanted)


def _spaced(text: str, meaningful_space: str) -> str:
    """Return text with only the spaces that change its meaning, as in `1 1/2` or `ls -a`."""
    # NFKC would turn 2³ into 23, so a raised digit is first given the caret that people type for it.
    text = re.sub("[⁰¹²³⁴-⁹⁻]+", r"^\g<0>", text)
    text = re.sub(r"(?<=[^\W\d])\^(?=[²³])", "", re.sub(r"(?<=[^\W\d])\^([23])", r"\1", text))
    text = " ".join(unicodedata.normalize("NFKC", text).translate(_SAME_KEY).split())
    return re.sub(meaningful_space, "\0", text).replace(" ", "")


def _closeness(typed: str, answer: str) -> float:
    if not answer or len(typed) > 2 * len(answer):
        return 0
    if without_accents(folded(typed)) == without_accents(folded(answer)):
        return 1
    return SequenceMatcher(None, folded(typed), folded(answer)).ratio()
