"""Decides whether an edit changed what an item asks, so that the learner must see it again."""

from quizzer.kinds import kind_named
from quizzer.model.cards import Card, MatchText, fingerprint
from quizzer.text.typos import differ_only_by_typos

_SHORT_ANSWER = 3  # words


def wording_of(card: Card, part: str) -> MatchText:
    """Return the prompt and the answer of one of a card's items."""
    return kind_named(card.kind).wording(card.fields, part)


def version_of(wording: MatchText) -> int:
    """Return the hash by which the log says which wording of an item an entry is about."""
    return fingerprint(f"{wording.prompts[0]}\0{wording.answer}")


def has_other_key(old: MatchText, new: MatchText) -> bool:
    """Say whether another option is now the right one, however alike the two look."""
    return old.answer != new.answer and (old.answer in new.options or new.answer in old.options)


def means_the_same(old: MatchText, new: MatchText) -> bool:
    """Say whether the prompt and the answer are unchanged, apart from typos."""
    if has_other_key(old, new):
        return False
    # One letter is often all that sets two short answers apart, so a doubtful case is asked again.
    strict = not new.options and len(new.answer.split()) <= _SHORT_ANSWER
    if not differ_only_by_typos(old.answer, new.answer, strict=strict):
        return False
    return any(map(differ_only_by_typos, old.prompts, new.prompts))
