"""Questions about one aspect of a named thing, such as what it does or when it happened."""

import re

from quizzer.formats.collector import CardFields
from quizzer.formats.suggestions.definitions import clues_in, stands_alone
from quizzer.formats.suggestions.terms import has_every_word, stems, term_in, with_topic

LONGEST_ANSWER = 20  # words
_FEWEST_CLUES = 4  # words of substance; a shorter cell leans on the rest of its table

# These make sense without the rest of their table or list.
_ASPECT = re.compile(r"(?i)(?:\w+ )?(?:functions?|distinction)|purpose|what it does|mechanism of action")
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
    """Return the card for a table's cell that says what a thing does or how it differs."""
    name = re.sub(r" \(https?:[^()]*\)", "", name)
    is_question = _ASPECT.fullmatch(aspect) and term_in(name) and not has_every_word(name, aspect)
    is_short = len(answer.split()) <= LONGEST_ANSWER and clues_in(answer, name) >= _FEWEST_CLUES
    if not is_question or not is_short or not stands_alone(answer) or stems(answer) & stems(name):
        return None
    return {"question": with_topic(f"{name} — {aspect}?", topic), "answer": answer}


def from_date(sentence: str) -> CardFields | None:
    """Return the card for a sentence that names an event with its date in brackets."""
    match = _DATED_EVENT.search(sentence.replace("**", ""))
    return {"question": f"When was the {match['event']}?", "answer": match["date"]} if match else None
