"""Decides which card that appeared in an edit is which card that vanished, so that its progress follows it.

Rules are tried from the surest to the weakest. Where a rule leaves doubt, the cards stay unpaired: starting a card
afresh costs less than giving it another card's history. docs/architecture.md has a worked example.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import dataclass

from quizzer.kinds import kind_named
from quizzer.model.cards import Card, MatchText, fingerprint
from quizzer.study.changes import is_rewording
from quizzer.text.typos import differ_only_by_typos, is_typo, words_of

_STOCK_ANSWER = r"true|false|yes|no|none|never|always|undefined|(all|none|both) of .*"
_COMMON_ANSWER = re.compile(rf"{_STOCK_ANSWER}|[\W\d_]*+\w{{0,3}}[\W\d_]*+")
_NUMBERING = re.compile(
    r"\d+(?:st|nd|rd|th)?|\b(?:[IVX]+|[A-H]|(?i:first|second|third|fourth|fifth|sixth|seventh|eighth|ninth|tenth|last"
    r"|one|two|three|four|five|six|seven|eight|nine|ten))\b"
)
_FILLER = re.compile(
    r"what|which|who|where|when|why|how|name|called|the|an?|is|are|was|were|do|does|did|has|have|of|in|on|to|for|and|s"
)
_WORDS_IN_A_SENTENCE = 8
_KNOWN_BY_ANSWER = ("term", "steps", "pairs", "masks")
_MAX_COMPARISONS = 10_000  # so many cards under one key cannot be told apart
_LONGEST_PROMPT = 100  # words compared
_WORD = re.compile(r"[\u3040-\u9fff]|[^\W\u3040-\u9fff]+")  # Chinese and Japanese have no spaces


@dataclass(slots=True, eq=False)
class CardSnapshot:
    """A card as it was seen in one deck, with the hashes by which it is recognised."""

    deck: int
    card: Card
    match_text: MatchText
    content: int  # a hash of its kind, prompt, answer and options
    answer: int  # a hash of its answer
    recent: bool = True  # it vanished or appeared in the edit being followed
    row: int = 0  # its id in the store's table of cards
    reclaims: bool = False  # its deck is back, and takes back history that passed to another card meanwhile
    edited_in_app: bool = False  # its earlier self is known for certain, however little is left of it


_GroupKey = Callable[[CardSnapshot], Hashable]
_Agree = Callable[[CardSnapshot, CardSnapshot], bool]


def snapshot_of(deck: int, card: Card, *, recent: bool = True, row: int = 0) -> CardSnapshot:
    """Return a snapshot of a card in a deck."""
    match_text = kind_named(card.kind).match_text(card.fields)
    answer = _single_spaced(match_text.answer)
    options = sorted(map(_single_spaced, match_text.options)) if match_text.options else ()
    content = fingerprint("\0".join([card.kind, _single_spaced(match_text.prompts[0]), answer, *options]))
    return CardSnapshot(
        deck=deck, card=card, match_text=match_text, content=content, answer=fingerprint(answer), recent=recent, row=row
    )


def match(
    vanished: Iterable[CardSnapshot],
    appeared: Iterable[CardSnapshot],
    gone_decks: frozenset[int] = frozenset(),
    answer_is_shared: Callable[[int, int], bool] = lambda deck, answer: False,
) -> dict[CardSnapshot, CardSnapshot]:
    """Return the earlier self of each card that appeared and has one. No old card is used twice.

    `answer_is_shared(deck, answer)` says whether an unchanged card of that deck has that answer.
    """
    matcher = _CardMatcher(list(vanished), list(appeared))
    _pair_by_id_or_content(matcher, gone_decks)
    matcher.old = [old for old in matcher.old if old.recent]  # a resemblance counts only within one edit
    _pair_by_resemblance(matcher, answer_is_shared)
    return matcher.pairs


def _pair_by_id_or_content(matcher: "_CardMatcher", gone_decks: frozenset[int]) -> None:
    """Pair the cards that kept their id, or that only moved."""
    matcher.pair(lambda each: (each.deck, each.card.id) if each.card.id else None)
    matcher.pair(lambda each: (each.deck, each.content), interchangeable=True)
    matcher.pair(lambda each: (each.content, each.card.id) if each.card.id else None, interchangeable=True)
    matcher.pair(lambda each: each.content, interchangeable=True)
    matcher.follow_renames(gone_decks)
    matcher.pair_within_decks(lambda each: each.card.id or None)


def _pair_by_resemblance(matcher: "_CardMatcher", answer_is_shared: Callable[[int, int], bool]) -> None:
    """Pair the cards that were edited, from the surest sign to the weakest."""
    matcher.pair_within_decks(_unnumbered_prompt_and_answer)
    matcher.pair_within_decks(lambda each: _single_spaced(each.match_text.prompts[0]), _lists_agree)
    matcher.pair_within_decks(_second_prompt, _is_reworded)
    paired_answers = {(new.deck, new.answer) for new in matcher.pairs}

    def distinctive_answer(each: CardSnapshot) -> int | None:
        deck = matcher.deck_of(each)
        if (deck, each.answer) in paired_answers or answer_is_shared(deck, each.answer):
            return None
        return None if _COMMON_ANSWER.fullmatch(_widened(each.match_text.answer)) else each.answer

    matcher.pair_within_decks(distinctive_answer, _ask_the_same)
    matcher.pair_within_decks(lambda each: None if _second_prompt(each) is None else "any", _is_extended)


def match_parts(old: Card, new: Card) -> dict[str, str]:
    """Return, for a card and its edited self, the new signature of each item by its old one."""
    if {old.kind, new.kind} == {"basic", "term"}:  # asking for a term's definition is a plain question
        return {"": "definition", "reverse": "term"} if new.kind == "term" else {"definition": "", "term": "reverse"}
    kind = kind_named(new.kind)
    kept = {part.signature: part.signature for part in kind.parts(new.fields)}
    if old.kind != new.kind:
        return kept
    return kept | kind.follow(old.fields, new.fields)


class _CardMatcher:
    """Pairs old cards with new ones, a rule at a time. Each rule sees only the cards that are still unpaired."""

    def __init__(self, old: list[CardSnapshot], new: list[CardSnapshot]) -> None:
        self.old = sorted(old, key=lambda each: not each.recent)
        self.new = new
        self.pairs: dict[CardSnapshot, CardSnapshot] = {}  # new to old
        self.renamed: dict[int, int] = {}  # decks, old to new

    def deck_of(self, snapshot: CardSnapshot) -> int:
        return self.renamed.get(snapshot.deck, snapshot.deck)

    def pair(self, key: _GroupKey, agree: _Agree | None = None, *, interchangeable: bool = False) -> None:
        """Pair cards that have the same key, other than None, and that pass the test `agree`.

        A card with several candidates stays unpaired, unless they are `interchangeable` and so are taken in order.
        """
        if not self.old or not self.new:
            return
        new_groups = _grouped(self.new, key)
        for shared_key, olds in _grouped(self.old, key).items():
            news = new_groups.get(shared_key, [])
            if interchangeable:
                self.pairs.update((new, old) for old, new in zip(olds, news, strict=False) if self.ids_allow(old, new))
            elif len(olds) * len(news) <= _MAX_COMPARISONS:
                self.pair_unambiguous(olds, news, agree)
        taken = set(self.pairs.values())
        self.old = [old for old in self.old if old not in taken]
        self.new = [new for new in self.new if new not in self.pairs]

    def pair_within_decks(self, key: _GroupKey, agree: _Agree | None = None) -> None:
        """Do as `pair` does, but pair only cards of one deck, which may have been renamed."""

        def key_and_deck(each: CardSnapshot) -> Hashable:
            found = key(each)
            return None if found is None else (self.deck_of(each), found)

        self.pair(key_and_deck, agree)

    def pair_unambiguous(self, olds: list[CardSnapshot], news: list[CardSnapshot], agree: _Agree | None) -> None:
        allowed = ((old, new) for old in olds for new in news if self.ids_allow(old, new))
        fits = [(old, new) for old, new in allowed if agree is None or agree(old, new)]
        candidates = Counter(card for fit in fits for card in fit)
        self.pairs.update((new, old) for old, new in fits if candidates[old] == candidates[new] == 1)

    def ids_allow(self, old: CardSnapshot, new: CardSnapshot) -> bool:
        """Say whether two cards may be paired. Within one deck, cards with different ids are different cards."""
        ids_differ = old.card.id and new.card.id and old.card.id != new.card.id
        return not (ids_differ and self.deck_of(old) == new.deck)

    def follow_renames(self, gone_decks: frozenset[int]) -> None:
        """Take a deck that is gone as renamed, if at least half of its cards are now in one other deck.

        They may have been reworded. If that deck gained fewer cards than the first had, half of those are enough.
        """
        lost = Counter(old.deck for old in [*self.old, *self.pairs.values()] if old.recent)
        gained = Counter(new.deck for new in [*self.new, *self.pairs])
        moves = Counter((old.deck, new.deck) for new, old in self.pairs.items() if old.deck in gone_decks)
        moves.update(_reworded_moves([old for old in self.old if old.recent and old.deck in gone_decks], self.new))
        for (source, target), count in moves.most_common():
            if 2 * count >= min(lost[source], gained[target]):
                self.renamed.setdefault(source, target)


def _reworded_moves(olds: list[CardSnapshot], news: list[CardSnapshot]) -> Iterator[tuple[int, int]]:
    """Yield the old and the new deck of each card that kept its prompt or its answer, and most of the other."""
    if not olds:
        return
    by_prompt = {new.match_text.prompts[0]: new for new in news}
    by_answer = {new.answer: new for new in news}
    for old in olds:
        new = by_prompt.get(old.match_text.prompts[0]) or by_answer.get(old.answer)
        if new and is_rewording(old.match_text, new.match_text):
            yield old.deck, new.deck


def _grouped(cards: list[CardSnapshot], key: _GroupKey) -> dict[Hashable, list[CardSnapshot]]:
    groups = defaultdict(list)
    for card in cards:
        if (found := key(card)) is not None:
            groups[found].append(card)
    return groups


def _single_spaced(text: str) -> str:
    return " ".join(text.split())


def _widened(text: str) -> str:
    """Return text in lower case, with each East Asian character as two letters, so that lengths compare."""
    return re.sub(r"[\u3040-\u9fff\uac00-\ud7af]", "xx", _single_spaced(text).casefold())


def _unnumbered_prompt_and_answer(card: CardSnapshot) -> tuple[str, int] | None:
    """Return the answer and a prompt such as "Step 2" without its number, which shifts when a step is inserted.

    Return None if the answer is a number or a stock phrase, which says too little about which step this is.
    """
    answer = _widened(card.match_text.answer)
    if re.fullmatch(_STOCK_ANSWER, answer) or not re.search(r"[^\W\d_]{3}", answer):
        return None
    prompt = _NUMBERING.sub("#", _single_spaced(card.match_text.prompts[0]))
    return (prompt, card.answer) if prompt else None


def _second_prompt(card: CardSnapshot) -> str | None:
    """Return the form of the prompt that survives some edits, such as a cloze's text around its deletions."""
    prompts = card.match_text.prompts
    return _single_spaced(prompts[1]) if len(prompts) > 1 else None


def _lists_agree(old: CardSnapshot, new: CardSnapshot) -> bool:
    """Say whether two cards with one prompt also share their answer, or most of their options or steps.

    A prompt such as "Which is true?" repeats, so it is not enough.
    """
    before, after = (kind_named(each.card.kind).listed(each.card.fields) for each in (old, new))
    if not (before or after) or 2 * len(before & after) > max(len(before), len(after)):
        return True
    return old.answer == new.answer or differ_only_by_typos(old.match_text.answer, new.match_text.answer, strict=True)


def _ask_the_same(old: CardSnapshot, new: CardSnapshot) -> bool:
    """Say whether two cards with one answer are one question reworded, rather than two facts about that answer."""
    if new.card.kind in _KNOWN_BY_ANSWER or len(new.match_text.answer.split()) >= _WORDS_IN_A_SENTENCE:
        return True  # such an answer is the substance of its card
    if differ_only_by_typos(old.match_text.prompts[-1], new.match_text.prompts[-1]):
        return True
    before, after = _key_words(old), _key_words(new)
    kept = {word for word in before if any(is_typo(word, other) for other in after)}
    lost = before.keys() - kept
    gained = {word for word in after if not any(is_typo(word, other) for other in before)}
    if any(before[word] for word in lost) and any(after[word] for word in gained):
        return False  # one name was replaced by another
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
    """Say whether one cloze has every word and deletion of the other, in order, as when a clause is added."""
    short, long = sorted((old.match_text, new.match_text), key=lambda match_text: len(match_text.prompts[0]))
    if not set(short.answer.split(", ")).issubset(long.answer.split(", ")):
        return False
    words = iter(_WORD.findall(long.prompts[0].casefold()))
    is_recognisable = _is_long_enough(short.prompts[1]) or (", " in short.answer and _is_long_enough(short.prompts[0]))
    return is_recognisable and all(word in words for word in _WORD.findall(short.prompts[0].casefold()))


def _is_long_enough(text: str) -> bool:
    """Say whether a text has enough letters to tell one card from another."""
    return len(re.findall(r"\w", _widened(text))) >= 12


def _is_reworded(old: CardSnapshot, new: CardSnapshot) -> bool:
    """Say whether two clozes with the same surrounding text differ in one deletion at most, and are long enough."""
    before, after = (set(card.match_text.answer.split(", ")) for card in (old, new))
    return len(before - after) <= 1 and _is_long_enough(old.match_text.prompts[1])
