"""A quizzer deck among the files to import. Its cards are taken as they are."""

from typing import Any

from quizzer.formats.base import Draft
from quizzer.formats.collector import Collector
from quizzer.formats.json_yaml.documents import ParsedMapping
from quizzer.formats.json_yaml.entries import text_of
from quizzer.model.errors import QuizzerError

_TEXTS = ("id", "description")
_LISTS = ("tags", "sources", "requires", "lint_ignore")
_TELLING = {"cloze", "generator", "variables", "steps", "accept", "typed", "aliases", "confused_with", "mistakes"}


def is_own_deck(root: Any) -> bool:
    """By keys that only quizzer has, or else because every card is sound as it stands and none holds HTML."""
    from quizzer.formats.markup.detection import uses_html
    from quizzer.kinds.cards import make_card

    cards = root.get("cards") if isinstance(root, dict) else root
    if not isinstance(cards, list) or not cards:
        return False
    is_told = isinstance(root, dict) and (root.get("format") == "1" or "lessons" in root)
    if is_told or any(map(_is_telling, cards)):
        return 2 * sum(not make_card(_plain(card))[1] for card in cards[:100]) >= len(cards[:100])
    if any(make_card(_plain(card))[1] or _has_index(card) or "lesson" in card for card in cards):
        return False
    return not uses_html(text_of(value) for card in cards for value in card.values())


def _is_telling(card: Any) -> bool:
    if not isinstance(card, dict):
        return False
    options = card["choices"] if isinstance(card.get("choices"), list) else []
    return not _TELLING.isdisjoint(card) or any(isinstance(each, dict) and "mistake" in each for each in options)


def _has_index(card: dict[str, Any]) -> bool:
    """Another tool may mean a position by an answer that is also the text of an option."""
    answer, options = text_of(card.get("answer")), card.get("choices", ())
    return answer.isdigit() and len(answer) == 1 and int(answer) <= len(options) > 0


def _plain(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _plain(each) for key, each in value.items() if each is not None}
    return list(map(_plain, value)) if isinstance(value, list) else _text(value)


def _text(value: Any) -> str:
    return value if isinstance(value, str) else text_of(value)


def _lessons(header: dict[str, Any], name: str) -> list[dict[str, str]]:
    written = header.get("lessons") or []
    lessons = [each for each in written if isinstance(each, dict) and each.get("id") and each.get("text")]
    ids = {text_of(each["id"]) for each in lessons}
    named = {text_of(card.get("lesson")) for card in header["cards"] if isinstance(card, dict)}
    if len(ids) < len(written) or not named <= ids | {""}:
        raise QuizzerError(f"{name} has a lesson that is missing, empty or repeated. 'quizzer lint' shows where.")
    return [{key: _text(each[key]) for key in ("id", "title", "text") if key in each} for each in lessons]


def add_own_deck(root: Any, collector: Collector) -> None:
    reading, header = collector.reading, root if isinstance(root, dict) else {"cards": root}
    if getattr(root, "fault", "").endswith("twice") and not any(getattr(x, "fault", "") for x in header["cards"]):
        raise QuizzerError(f"{collector.name}: {root.fault}.")
    if text_of(header.get("format", "1")) != "1":
        raise QuizzerError(f"{collector.name} is in a later deck format than this quizzer reads.")
    collector.say("It is a quizzer deck, and is copied. To use it where it is, give it to 'quizzer study'.")
    reading.title = text_of(header.get("title"))
    reading.header = {key: _text(header[key]) for key in _TEXTS if key in header}
    reading.header |= {key: text_of(header[key]).split("\n") for key in _LISTS if header.get(key)}
    reading.lessons = _lessons(header, collector.name)
    if unused := set(header) - {*_TEXTS, *_LISTS, "format", "title", "lessons", "cards"}:
        collector.say(f"Keys left out: {', '.join(sorted(unused)[:30])}.")
    for number, card in enumerate(header["cards"], 1):
        where = f"line {card.line}" if isinstance(card, ParsedMapping) and card.line else f"entry {number}"
        if isinstance(card, ParsedMapping) and not card.fault:
            reading.drafts.append(Draft(_plain(card), where))
        else:
            collector.skip(where, getattr(card, "fault", "it is not a card"))
