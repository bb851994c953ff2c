"""Sections of prose as lessons, and the cards that open them."""

import re
from collections import Counter, defaultdict

from quizzer.formats.collector import Collector

_MOST_SHARING = 20  # a word in more lessons tells nothing, and would make the work grow as the square


def add_lesson(collector: Collector, title: str, text: str) -> None:
    lessons = collector.reading.lessons
    lessons.append({"id": f"lesson-{len(lessons) + 1}", "title": title, "text": text})


def link_lessons(collector: Collector) -> None:
    """A lesson is read from a card, so each card gets the one that shares the most of its rarer words."""
    holding: dict[str, list[str]] = defaultdict(list)
    for lesson in collector.reading.lessons:
        for word in _words(f"{lesson['title']} {lesson['text']}"):
            holding[word].append(lesson["id"])
    for draft in collector.reading.drafts if holding else ():
        scores: Counter[str] = Counter()
        for word in _words(str(list(draft.fields.values()))):
            if 0 < len(names := holding.get(word, ())) <= _MOST_SHARING:
                scores.update(dict.fromkeys(names, _MOST_SHARING // len(names)))
        if scores:
            draft.fields["lesson"] = min(scores, key=lambda name: (-scores[name], name))
            collector.say("Each card opens the lesson whose words are nearest to its own.")


def _words(text: str) -> set[str]:
    return set(re.findall(r"[^\W\d]{4,}", text.casefold())) - {"text", "correct", "incorrect", "true", "explanation"}
