"""Decides whether an edit changed what an item asks, so that the learner must see it again."""

from quizzer.kinds import kind_named
from quizzer.kinds.base import AskContext
from quizzer.model.cards import Card, MatchText, fingerprint
from quizzer.model.errors import QuizzerError
from quizzer.model.questions import Mode, Outcome, Question
from quizzer.text.markup import plain
from quizzer.text.typos import differ_only_by_typos, words_of

_SHORT_ANSWER = 3  # words


def wording_of(card: Card, part: str) -> MatchText:
    """Return the prompt and the answer of one of a card's items."""
    return kind_named(card.kind).wording(card.fields, part)


def version_of(wording: MatchText) -> int:
    """Return the hash by which the log says which wording of an item an entry is about."""
    return fingerprint(f"{wording.prompts[0]}\0{wording.answer}")


def _has_other_option(old: MatchText, new: MatchText) -> bool:
    """Say whether another option is now the right one, however alike the two look."""
    return old.answer != new.answer and (old.answer in new.options or new.answer in old.options)


def _has_same_answer(old: MatchText, new: MatchText) -> bool:
    """Say whether the answer is unchanged, apart from typos."""
    # One letter is often all that sets two short answers apart, so a doubtful case is asked again.
    strict = not new.options and _has_short_answer(new)
    return not _has_other_option(old, new) and differ_only_by_typos(old.answer, new.answer, strict=strict)


def _has_short_answer(wording: MatchText) -> bool:
    return len(wording.answer.split()) <= _SHORT_ANSWER


def means_the_same(old: MatchText, new: MatchText) -> bool:
    """Say whether the prompt and the answer are unchanged, apart from typos."""
    return _has_same_answer(old, new) and any(map(differ_only_by_typos, old.prompts, new.prompts))


def has_corrected_key(old_card: Card, old_part: str, new_card: Card, new_part: str) -> bool:
    """Say whether an item's old answer would now be wrong, as opposed to an option or a sentence being reworded."""
    old, new = wording_of(old_card, old_part), wording_of(new_card, new_part)
    if old.options or new.options:
        return _has_other_option(old, new)
    if kind_named(new_card.kind).is_fresh(new_card.fields):  # two draws cannot be compared, but two formulas can
        return not _has_same_answer(old, new)
    try:
        expected = _ask(old_card, old_part).answer
        question = _ask(new_card, new_part)
    except QuizzerError:  # an earlier release may have allowed what this one cannot ask
        return not _has_same_answer(old, new)
    old, new = old._replace(answer=expected), new._replace(answer=question.answer)
    if _has_same_answer(old, new):
        return False
    if question.judge:
        return question.judge(plain(expected)).outcome is not Outcome.RIGHT
    return question.mode in (Mode.ORDER, Mode.PARTS) or (_has_short_answer(old) and _has_short_answer(new))


def _ask(card: Card, part: str) -> Question:
    return kind_named(card.kind).ask(card.fields, part, AskContext(seed=0))


def is_rewording(old: MatchText, new: MatchText) -> bool:
    """Say whether both the prompt and the answer kept most of their words, as they do not in a translation."""
    if means_the_same(old, new):
        return True
    return _share_most_words(old.prompts[0], new.prompts[0]) and _share_most_words(old.answer, new.answer)


def _share_most_words(first: str, second: str) -> bool:
    """Say whether over half of the words of the shorter text are in the other."""
    first_words = set(words_of(first.casefold()))
    second_words = set(words_of(second.casefold()))
    return first == second or 2 * len(first_words & second_words) > min(len(first_words), len(second_words))
