"""Questions about one aspect of a named thing, such as what it does, what it is made of or when it happened."""

import re

from quizzer.formats.collector import CardFields
from quizzer.formats.suggestions.definitions import stands_alone
from quizzer.formats.suggestions.terms import has_every_word, term_in, with_topic

LONGEST_ANSWER = 20  # words

# These make sense without the rest of their table or list.
_ASPECT = re.compile(
    r"(?i)(?:\w+ )?(?:(?:function|distinction|formula|equation|expression|unit|contribution|location|symbol|suffix"
    r"|prefix|shape|charge)s?|purpose)|what it does|full form|stands for|mechanism of action"
)
_RELATION = re.compile(
    r"(?P<subject>.{3,40}?) (?P<verb>is|are) (?P<relation>(?:composed|made(?: up)?) of|caused by) "
    r"(?P<answer>(?!many|certain|various|several|two|three)(?:(?! is | are )[^:;])+)"
)
_EVENT = (
    r"(?:Battle|War|Treaty|Act|Revolution|Siege|Peace|Edict|Massacre|Revolt|Rebellion|Conference|Crisis"
    r"|Council|Pact|Agreement|Uprising|Movement)"
)
_NAME = r"(?!The |An? )[A-Z][\w'’.-]+"
_DATED_EVENT = re.compile(
    rf"(?:^|(?<=[Tt]he ))(?P<event>(?:(?:First|Second|Third) )?{_EVENT} of(?: the)?(?: {_NAME})+"
    rf"|(?:{_NAME} ){{1,4}}{_EVENT})"
    r" \((?P<date>(?:\d{3,4}(?: ?[-–] ?\d{2,4})?)(?: BCE?| AD| CE)?)\)"
)


def from_aspect(name: str, aspect: str, answer: str, topic: str) -> CardFields | None:
    """Return the card for a table's cell, or for a line such as "Function: pumps blood" under a name."""
    if (
        not _ASPECT.fullmatch(aspect)
        or not term_in(name)
        or has_every_word(name, aspect)
        or not _is_answer(answer, name)
    ):
        return None
    return {"question": with_topic(f"{name} — {aspect}?", topic), "answer": answer}


def from_sentence(sentence: str, topic: str) -> CardFields | None:
    """Return the card for a sentence that dates an event, or says what makes up or causes a thing."""
    words = sentence.replace("**", "")
    if match := _DATED_EVENT.search(words):
        return {"question": f"When was the {match['event']}?", "answer": match["date"]}
    match = _RELATION.fullmatch(words)
    if not match or not term_in(match["subject"]) or not _is_answer(match["answer"], match["subject"]):
        return None
    subject = re.sub(r"^(?:The|An?) ", lambda article: article[0].lower(), match["subject"])
    question = f"What {match['verb']} {subject} {match['relation']}?"
    return {"question": with_topic(question, topic), "answer": match["answer"]}


def _is_answer(answer: str, name: str) -> bool:
    is_short = 1 < len(answer.split()) <= LONGEST_ANSWER or answer.startswith("$")
    return is_short and stands_alone(answer) and not has_every_word(answer, name)
