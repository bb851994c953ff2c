"""Finds the glossary terms that a card's text names."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from quizzer.kinds import kind_named
from quizzer.kinds.term_names import is_translation
from quizzer.model.cards import Card
from quizzer.study.references import OutlineEntry
from quizzer.text.english import in_other_number

# Chinese and Japanese have no spaces. Punctuation counts too, so that "precision, recall" is not "precision-recall".
_WORD = re.compile(r"[\u3040-\u9fff,;:?.]|[^\W_\u3040-\u9fff]+")
_ABBREVIATION = re.compile(r"\(([A-Z][A-Z\d-]+)\)\s*$")
_MOST_WORDS = 12  # in a name that is looked for


@dataclass(slots=True)
class _Branch:
    """The names that start with the same words: the term that those words name, and the words that can follow."""

    term: OutlineEntry | None = None
    following: dict[str, "_Branch"] = field(default_factory=dict)


class TermFinder:
    """Looks for many terms at once, in time that depends only on the length of the text."""

    def __init__(self, cards: Iterable[OutlineEntry]) -> None:
        """Take the terms among these cards. Where two share a name, it stands for the first."""
        self._names = _Branch()
        terms = [card for card in cards if card.terms and not is_translation(card.fields.get("definition", ""))]
        for term in terms:
            for name in _telling_names(term):
                self._add(name, term)
        for term in terms:
            for name in _telling_names(term):
                for form in in_other_number(name.casefold()):
                    self._add(form, term)

    def named_by(self, card: Card) -> list[OutlineEntry]:
        """Return the terms in what a card asks, offers and expects. What is shown only afterwards does not count."""
        if not self._names.following:
            return []
        kind = kind_named(card.kind)
        summary = kind.summary(card.fields)
        options = (option.text for option in kind.options(card.fields))
        pieces = [summary.prompt, summary.answer, *options, kind.search_words(card.fields)]
        return list(dict.fromkeys(term for piece in pieces for term in self._terms_in(piece)))

    def _add(self, name: str, term: OutlineEntry) -> None:
        words = _WORD.findall(name.casefold())
        is_like_a_small_word = len(words) == 1 and re.fullmatch("[a-z]{1,2}", words[0])  # A, IT or OR
        if not words or is_like_a_small_word or len(words) > _MOST_WORDS:
            return
        branch = self._names
        for word in words:
            branch = branch.following.setdefault(word, _Branch())
        branch.term = branch.term or term

    def _terms_in(self, text: str) -> Iterator[OutlineEntry]:
        """Yield the longest name at each place, so that "false positive rate" is not also "false positive"."""
        words = _WORD.findall(text.casefold())
        matched_to = 0
        for start, first in enumerate(words):
            if start < matched_to or first not in self._names.following:
                continue
            branch = self._names
            longest = None
            for end, word in enumerate(words[start : start + _MOST_WORDS], start + 1):
                if word not in branch.following:
                    break
                branch = branch.following[word]
                if branch.term:
                    longest = branch.term
                    matched_to = end
            if longest:
                yield longest


def _telling_names(term: OutlineEntry) -> list[str]:
    """Return the names to look for. A one-word alias, as "miss" for a false negative, is often an everyday word."""
    aliases = term.fields.get("aliases", ())
    names = [name for name in term.terms if name not in aliases or not re.fullmatch("[A-Z]?[a-z]+", name)]
    return [*names, *_ABBREVIATION.findall(term.terms[0])]
