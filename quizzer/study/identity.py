"""Which card that appeared is which card that vanished."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass

from quizzer.kinds import kind_named
from quizzer.model.cards import Card, MatchText, fingerprint
from quizzer.text.typos import differ_only_by_typos, is_typo, words_of

_STOCK_ANSWER = r"true|false|yes|no|none|never|always|undefined|(all|none|both) of .*"
_COMMONPLACE = re.compile(rf"{_STOCK_ANSWER}|[\W\d_]*+\w{{0,3}}[\W\d_]*+")
_NUMBERING = re.compile(
    r"\d+(?:st|nd|rd|th)?|\b(?:[IVX]+|[A-H]|(?i:first|second|third|fourth|fifth|sixth|seventh|eighth|ninth|tenth|last"
    r"|one|two|three|four|five|six|seven|eight|nine|ten))\b"
)
_FILLER = re.compile(
    r"what|which|who|where|when|why|how|name|called|the|an?|is|are|was|were|do|does|did|has|have|of|in|on|to|for|and|s"
)
_SENTENCE = 8  # words
_LONGEST_PROMPT = 100  # words compared
_WORD = re.compile(r"[\u3040-\u9fff]|[^\W\u3040-\u9fff]+")  # Chinese and Japanese have no spaces


@dataclass(slots=True, eq=False)
class CardSnapshot:
    """A card as seen in one deck."""

    deck: int
    card: Card
    match_text: MatchText
    content: int  # fingerprint of the likeness
    answer: int
    recent: bool = True  # it vanished or appeared in the edit being followed
    row: int = 0
    reclaims: bool = False  # its deck is back, and takes back history that passed to another card meanwhile


def sighting(deck: int, card: Card, *, recent: bool = True, row: int = 0) -> CardSnapshot:
    match_text = kind_named(card.kind).match_text(card.fields)
    answer = _tidy(match_text.answer)
    options = sorted(map(_tidy, match_text.options)) if match_text.options else ()
    content = fingerprint("\0".join([card.kind, _tidy(match_text.prompts[0]), answer, *options]))
    return CardSnapshot(deck, card, match_text, content, fingerprint(answer), recent, row)


def match(
    vanished: Iterable[CardSnapshot],
    appeared: Iterable[CardSnapshot],
    gone_decks: frozenset[int] = frozenset(),
    answer_is_shared: Callable[[int, int], bool] = lambda deck, answer: False,
) -> dict[CardSnapshot, CardSnapshot]:
    """New card to old, one to one. `answer_is_shared` says whether an unchanged card of a deck has that answer."""
    matcher = _Matcher(list(vanished), list(appeared))
    matcher.pair(lambda s: s.card.id and (s.deck, s.card.id))
    matcher.pair(lambda s: (s.deck, s.content), interchangeable=True)
    matcher.pair(lambda s: s.card.id and (s.content, s.card.id), interchangeable=True)
    matcher.pair(lambda s: (s.content,), interchangeable=True)
    matcher.follow_renames(gone_decks)
    deck = matcher.deck
    matcher.pair(lambda s: s.card.id and (deck(s), s.card.id))
    matcher.old = [old for old in matcher.old if old.recent]
    matcher.pair(lambda s: (unnumbered := _without_numbering(s)) and (deck(s), unnumbered, s.answer))
    matcher.pair(lambda s: (deck(s), _tidy(s.match_text.prompts[0])), _lists_agree)
    matcher.pair(lambda s: len(s.match_text.prompts) > 1 and (deck(s), _tidy(s.match_text.prompts[1])), _is_reworded)
    answers = Counter((new.deck, new.answer) for new in matcher.pairs)

    def distinctive_answer(s: CardSnapshot) -> Hashable:
        shared = answers[deck(s), s.answer] or answer_is_shared(deck(s), s.answer)
        return not shared and not _COMMONPLACE.fullmatch(_latin(s.match_text.answer)) and (deck(s), s.answer)

    matcher.pair(distinctive_answer, _ask_the_same)
    matcher.pair(lambda s: len(s.match_text.prompts) > 1 and (deck(s),), _is_extended)
    return matcher.pairs


def match_parts(old: Card, new: Card) -> dict[str, str]:
    """For a card and its edited self, old signature to new."""
    if {old.kind, new.kind} == {"basic", "term"}:  # asking for a term's definition is a plain question
        return {"": "definition"} if new.kind == "term" else {"definition": ""}
    kind = kind_named(new.kind)
    kept = {part.signature: part.signature for part in kind.parts(new.fields)}
    return kept | kind.follow(old.fields, new.fields) if old.kind == new.kind else kept


class _Matcher:
    def __init__(self, old: list[CardSnapshot], new: list[CardSnapshot]) -> None:
        self.old = sorted(old, key=lambda s: not s.recent)
        self.new = new
        self.pairs: dict[CardSnapshot, CardSnapshot] = {}
        self.renamed: dict[int, int] = {}

    def deck(self, sighting: CardSnapshot) -> int:
        return self.renamed.get(sighting.deck, sighting.deck)

    def pair(
        self,
        key: Callable[[CardSnapshot], Hashable],
        agree: Callable[[CardSnapshot, CardSnapshot], bool] = lambda old, new: True,
        *,
        interchangeable: bool = False,
    ) -> None:
        """Pairs cards with the same key, where each has no other candidate or any candidate will do."""
        if not self.old or not self.new:
            return
        groups: dict[Hashable, tuple[list[CardSnapshot], list[CardSnapshot]]] = defaultdict(lambda: ([], []))
        for side, sightings in enumerate((self.old, self.new)):
            for each in sightings:
                if found := key(each):
                    groups[found][side].append(each)
        for olds, news in groups.values():
            if interchangeable:
                self.pairs.update((n, o) for o, n in zip(olds, news, strict=False) if self.ids_allow(o, n))
            elif len(olds) * len(news) <= 10_000:  # more than that under one key cannot be told apart
                fits = [(o, n) for o in olds for n in news if self.ids_allow(o, n) and agree(o, n)]
                rivals = Counter(each for fit in fits for each in fit)
                self.pairs.update((n, o) for o, n in fits if rivals[o] == rivals[n] == 1)
        taken = set(self.pairs.values())
        self.old = [old for old in self.old if old not in taken]
        self.new = [new for new in self.new if new not in self.pairs]

    def ids_allow(self, old: CardSnapshot, new: CardSnapshot) -> bool:
        return not (old.card.id and new.card.id and old.card.id != new.card.id and self.deck(old) == new.deck)

    def follow_renames(self, gone_decks: frozenset[int]) -> None:
        """A deck that went, with at least half of its cards now in one other, was renamed."""
        sizes = Counter(old.deck for old in [*self.old, *self.pairs.values()] if old.recent)
        moves = Counter((old.deck, new.deck) for new, old in self.pairs.items() if old.deck in gone_decks)
        self.renamed = {source: target for (source, target), count in moves.items() if 2 * count >= sizes[source]}


def _tidy(text: str) -> str:
    return " ".join(text.split())


def _latin(text: str) -> str:
    """The answer with each character of a wide script counted as the several letters that it is worth."""
    return re.sub(r"[\u3040-\u9fff\uac00-\ud7af]", "xx", _tidy(text).casefold())


def _without_numbering(card: CardSnapshot) -> str:
    """Return a prompt such as "Step 2" without its number, which shifts when a step is inserted before it.

    It is empty if the answer is a number or a stock phrase, which says too little about which step this is.
    """
    answer = _latin(card.match_text.answer)
    if re.fullmatch(_STOCK_ANSWER, answer) or not re.search(r"[^\W\d_]{3}", answer):
        return ""
    return _NUMBERING.sub("#", _tidy(card.match_text.prompts[0]))


def _lists_agree(old: CardSnapshot, new: CardSnapshot) -> bool:
    """Prompts such as "Which is true?" repeat, so the answer or most of the options or steps must match too."""
    before, after = (kind_named(each.card.kind).listed(each.card.fields) for each in (old, new))
    if not (before or after) or 2 * len(before & after) > max(len(before), len(after)):
        return True
    return old.answer == new.answer or differ_only_by_typos(old.match_text.answer, new.match_text.answer, strict=True)


def _ask_the_same(old: CardSnapshot, new: CardSnapshot) -> bool:
    """Say whether two cards with one answer are one question reworded, rather than two facts about that answer."""
    if new.card.kind in ("term", "steps") or len(new.match_text.answer.split()) >= _SENTENCE:
        return True  # such an answer is the substance of its card
    if differ_only_by_typos(old.match_text.prompts[-1], new.match_text.prompts[-1]):
        return True
    before, after = _key_words(old), _key_words(new)
    kept = {word for word in before if any(is_typo(word, other) for other in after)}
    lost = before.keys() - kept
    gained = {word for word in after if not any(is_typo(word, other) for other in before)}
    if any(before[word] for word in lost) and any(after[word] for word in gained):
        return False  # one name gave way to another
    return bool(kept) and 2 * len(kept) >= min(len(before), len(after))


def _key_words(card: CardSnapshot) -> dict[str, bool]:
    """Return the prompt's words that say what it is about, in lower case, each with whether it is a name."""
    words = words_of(card.match_text.prompts[-1])[:_LONGEST_PROMPT]
    return {
        word.casefold(): position > 0 and word[0].isupper()
        for position, word in enumerate(words)
        if not _FILLER.fullmatch(word.casefold())
    }


def _is_extended(old: CardSnapshot, new: CardSnapshot) -> bool:
    """One cloze has every word and deletion of the other, in order, as when a clause is added or taken out."""
    short, long = sorted((old.match_text, new.match_text), key=lambda match_text: len(match_text.prompts[0]))
    if not set(short.answer.split(", ")).issubset(long.answer.split(", ")):
        return False
    words = iter(_WORD.findall(long.prompts[0].casefold()))
    is_telling = _is_telling(short.prompts[1]) or (", " in short.answer and _is_telling(short.prompts[0]))
    return is_telling and all(word in words for word in _WORD.findall(short.prompts[0].casefold()))


def _is_telling(frame: str) -> bool:
    return len(re.findall(r"\w", _latin(frame))) >= 12


def _is_reworded(old: CardSnapshot, new: CardSnapshot) -> bool:
    """The same sentence with one deletion changed: one card, unless the sentence is too short to tell."""
    before, after = (set(card.match_text.answer.split(", ")) for card in (old, new))
    return len(before - after) <= 1 and _is_telling(old.match_text.prompts[1])
