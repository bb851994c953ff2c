"""Telling a corrected typo from a change of words."""

import re
import unicodedata
from collections.abc import Sequence
from difflib import SequenceMatcher
from functools import lru_cache

from quizzer.text.markup import plain

_TOKEN = r"""(?x)
      [\u3040-\u9fff]             # Chinese and Japanese have no spaces
    | [^\W\d_\u3040-\u9fff]+
    | \d+(?:[.,]\d+)*
    | (?<![^\W\d]{2})- | -(?![^\W\d]{2})   # a minus, but not a hyphen between words
    | (?<=\d)! | !(?==)
    | [^\w\s.,;:!?'"‘’“”()¿¡…–—。、-]     # a symbol, but not punctuation
"""
_ACCENT = re.compile("[\u0300-\u036f]")
_ROMAN_NUMERAL = re.compile("[ivxlc]+")
_ARTICLES = frozenset(("a", "an", "the"))
_LONGEST_COMPARED = 500  # words; aligning more takes too long, and such texts count as changed


@lru_cache(maxsize=1024)  # one card can be compared with many
def words_of(text: str) -> Sequence[str]:
    """Return the words, numbers and symbols of card text, without its markup, punctuation and accents."""
    unaccented = _ACCENT.sub("", unicodedata.normalize("NFD", plain(text).replace("≠", "!=")))
    return re.findall(_TOKEN, unicodedata.normalize("NFC", unaccented))


def is_typo(first: str, second: str, *, strict: bool = False) -> bool:
    """Say whether two lower-case words are the same but for one letter dropped, added, swapped or mistyped.

    With `strict`, a mistyped letter makes another word, as in "alkane" and "alkene".
    """
    if first == second:
        return True
    if not (first + second).isalpha() or _ROMAN_NUMERAL.fullmatch(first + second):
        return False
    short, long = sorted((first, second), key=len)
    at = _shared_start(short, long)
    if len(short) < len(long):  # a first letter can be a prefix, as in "atypical"
        return len(long) >= 4 and at > 0 and short[at:] == long[at + 1 :]
    if len(long) >= 3 and short[at : at + 2] == long[at : at + 2][::-1] and short[at + 2 :] == long[at + 2 :]:
        return True
    return not strict and len(long) >= 5 and at > 0 and short[at + 1 :] == long[at + 1 :]


def differ_only_by_typos(before: str, after: str, *, strict: bool = False) -> bool:
    """Say whether two card texts have the same words in the same order, apart from slips of the pen."""
    if before == after:
        return True
    old, new = _folded_words(before), _folded_words(after)
    start = _shared_start(old, new)
    old, new = old[start:], new[start:]
    end = _shared_start(old[::-1], new[::-1])
    old, new = old[: len(old) - end], new[: len(new) - end]
    if max(len(old), len(new)) > _LONGEST_COMPARED:
        return False
    edits = SequenceMatcher(None, old, new, autojunk=False).get_opcodes()
    return all(_is_slip(old[a:b], new[c:d], strict=strict) for tag, a, b, c, d in edits if tag != "equal")


def _shared_start(first: Sequence[str], second: Sequence[str]) -> int:
    """Count the letters or words at the start that are the same in both."""
    differences = (at for at, (one, other) in enumerate(zip(first, second, strict=False)) if one != other)
    return next(differences, min(len(first), len(second)))


def _folded_words(text: str) -> list[str]:
    """Return the words in lower case, except symbols such as CO, and with a word that was typed twice only once."""
    words: list[str] = []
    for position, word in enumerate(words_of(text)):
        keeps_case = word.isupper() and (len(word) == 2 or (len(word) == 1 and position > 0))
        folded = word if keeps_case else word.casefold()
        if not (words and folded == words[-1] and len(word) > 1 and word.isalpha()):
            words.append(folded)
    return words


def _is_slip(old: list[str], new: list[str], *, strict: bool) -> bool:
    if _ARTICLES.issuperset(old + new):
        return not (strict and old and new)
    shorter, longer = map(iter, sorted((old, new), key=len))
    for word in shorter:
        other = next(longer, "")
        if not is_typo(word, other, strict=strict) and not (word.isalpha() and word == other + next(longer, "")):
            return False  # neither misspelt, nor two words that lack a space
    return _ARTICLES.issuperset(longer)
