"""A quizzer deck among the files to import. Its cards are taken as they are."""

from typing import Any

from quizzer.decks.header import HEADER_FIELDS
from quizzer.formats.base import Draft
from quizzer.formats.collector import Collector
from quizzer.formats.json_yaml.documents import fault_of, line_of, repeated_key_in
from quizzer.formats.json_yaml.values import text_of
from quizzer.formats.markup.detection import uses_html
from quizzer.kinds.cards import make_card
from quizzer.model.errors import QuizzerError

_TEXTS = ("id", "description")
_LISTS = ("tags", "sources", "requires", "lint_ignore")
_OWN_KEYS = {"cloze", "generator", "variables", "steps", "accept", "typed", "aliases", "confused_with", "mistakes"}


def is_own_deck(root: Any) -> bool:
    """Say whether a document is a deck.

    It is if it has keys that only quizzer uses, or if all its cards are valid and free of HTML.
    """
    cards = root.get("cards") if isinstance(root, dict) else root
    if not isinstance(cards, list) or not cards:
        return False
    has_own_header = isinstance(root, dict) and (root.get("format") == "1" or "lessons" in root or "exams" in root)
    if has_own_header or any(map(_has_own_keys, cards)):
        sample = cards[:100]
        return 2 * sum(map(_is_valid, sample)) >= len(sample)
    if any(not _is_valid(card) or _has_index(card) or "lesson" in card for card in cards):
        return False
    return not uses_html(text_of(value) for card in cards for value in card.values())


def _is_valid(card: Any) -> bool:
    _, faults = make_card(_plain(card))
    return not faults


def _has_own_keys(card: Any) -> bool:
    if not isinstance(card, dict):
        return False
    options = card["choices"] if isinstance(card.get("choices"), list) else []
    return not _OWN_KEYS.isdisjoint(card) or any(isinstance(each, dict) and "mistake" in each for each in options)


def _has_index(card: dict[str, Any]) -> bool:
    """Say whether the answer could be an option's position, which is what another tool may mean by it."""
    answer, options = text_of(card.get("answer")), card.get("choices", ())
    return answer.isdigit() and len(answer) == 1 and int(answer) <= len(options) > 0


def _plain(value: Any) -> Any:
    """Return a value as plain dicts, lists and strings, without JSON's nulls."""
    if isinstance(value, dict):
        return {key: _plain(each) for key, each in value.items() if each is not None}
    return list(map(_plain, value)) if isinstance(value, list) else _text(value)


def _text(value: Any) -> str:
    return value if isinstance(value, str) else text_of(value)


def _lessons(header: dict[str, Any], name: str) -> list[dict[str, Any]]:
    written = header.get("lessons") or []
    lessons = [each for each in written if isinstance(each, dict) and each.get("id") and each.get("text")]
    ids = {text_of(each["id"]) for each in lessons}
    named = {text_of(card.get("lesson")) for card in header["cards"] if isinstance(card, dict)}
    missing = [name for name in named - ids if name and "/" not in name]  # 'deck/name' is in another deck
    if len(ids) < len(written) or missing:
        raise QuizzerError(f"{name} has a lesson that is missing, empty or repeated. 'quizzer lint' shows where.")
    keys = HEADER_FIELDS["lessons"].members
    return [{key: _plain(each[key]) for key in keys if each.get(key) is not None} for each in lessons]


def add_own_deck(root: Any, collector: Collector) -> None:
    """Add a deck's header, lessons and cards unchanged."""
    reading = collector.reading
    header = root if isinstance(root, dict) else {"cards": root}
    if repeated_key_in(root) and not any(map(fault_of, header["cards"])):
        raise QuizzerError(f"{collector.name}: {repeated_key_in(root)}.")
    if text_of(header.get("format", "1")) != "1":
        raise QuizzerError(f"{collector.name} is in a later deck format than this quizzer reads.")
    collector.say("It is a quizzer deck, and is copied. To use it where it is, give it to 'quizzer study'.")
    reading.title = text_of(header.get("title"))
    reading.header = {key: _text(header[key]) for key in _TEXTS if key in header}
    reading.header |= {key: text_of(header[key]).split("\n") for key in _LISTS if header.get(key)}
    if header.get("exams"):
        reading.header |= {"exams": _plain(header["exams"])}
    reading.lessons = _lessons(header, collector.name)
    if unused := set(header) - {*_TEXTS, *_LISTS, "format", "title", "lessons", "exams", "cards"}:
        collector.say(f"Keys left out: {', '.join(sorted(unused)[:30])}.")
    for number, card in enumerate(header["cards"], 1):
        where = f"line {line_of(card)}" if line_of(card) else f"entry {number}"
        if not isinstance(card, dict):
            collector.skip(where, "it is not a card")
        elif fault := fault_of(card):
            collector.skip(where, fault)
        else:
            reading.drafts.append(Draft(fields=_plain(card), where=where))
