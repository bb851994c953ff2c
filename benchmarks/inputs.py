"""Builds a synthetic home: decks of every card kind, with about ten reviews a card."""

import argparse
from pathlib import Path
from random import Random

from quizzer.app.gc_control import gc_paused
from quizzer.app.home import Home
from quizzer.app.library import Library
from quizzer.decks.yaml.writer import deck_yaml
from quizzer.model.progress import Action, LogEntry, Phase
from quizzer.store.fast import log, queued_items

DAY = 86_400_000


def make_card(number, words, rng, kinds):
    def text(length):
        return " ".join(rng.choices(words, k=length))

    prompt, tags = f"{text(6)} {number}", [f"topic-{number % 23}"]
    kind = kinds[number % len(kinds)]
    if kind == "term":
        return {"term": f"{text(2)} {number}", "definition": text(18), "tags": tags}
    if kind == "choice":
        wrong = [{"text": text(4), "explanation": text(8), "mistake": f"Mistake {rng.randrange(60)}"} for _ in range(3)]
        return {"question": prompt, "choices": [{"text": text(4), "correct": True}, *wrong], "tags": tags}
    if kind == "cloze":
        return {"cloze": f"{prompt} {{{{{text(2)}}}}} {text(8)} {{{{{text(1)}}}}}", "tags": tags}
    if kind == "steps":
        return {"question": prompt, "steps": [text(3) for _ in range(4)], "tags": tags}
    if kind == "number":
        return {"question": prompt + " {a} and {b}", "variables": {"a": "2..90", "b": "3..70"}, "number": "a * b"}
    return {"question": prompt, "answer": text(25)} | ({"answer": text(2), "typed": True} if kind == "typed" else {})


def write_decks(home, cards, decks, rng, kinds):
    words = ["".join(rng.choices("abcdefghijklmnopqrstuvwxyz", k=rng.randint(3, 9))) for _ in range(20_000)]
    home.decks.mkdir(parents=True)
    for deck in range(decks):
        numbers = range(deck * cards // decks, (deck + 1) * cards // decks)
        text = deck_yaml({"title": f"Deck {deck}"}, (make_card(number, words, rng, kinds) for number in numbers))
        (home.decks / f"deck-{deck:04}.yaml").write_text(text, encoding="utf-8")


def history(key, reviews, due_in, now, today, rng):
    gaps, interval = [], 1
    for _ in range(reviews):
        rating = 1 if rng.random() < 0.1 else 3
        interval = 1 if rating == 1 else min(30, 2 * interval + 1)
        gaps.append((rating, interval))
    day = today - sum(interval for _, interval in gaps) - rng.randrange(300)
    for step, (rating, interval) in enumerate(gaps):
        at = now + (day - today) * DAY
        due_day = today + due_in if step == reviews - 1 else day + interval
        yield LogEntry(
            at, rng.getrandbits(63), key, int(Action.REVIEW), at, day, rating, rng.randint(2000, 12_000),
            int(Phase.REVIEW if step else Phase.NEW), int(Phase.REVIEW), 0, due_day,
            recall=rng.uniform(0.75, 0.99) if step else None,
            mistake=f"Mistake {rng.randrange(60)}" if rating == 1 and rng.random() < 0.1 else "",
        )  # fmt: skip
        day += interval


def build(folder, cards, *, decks=100, seed=1, every_kind=False, overdue=False, reviews=10):
    """One item in twenty is due today, or all with `overdue`."""
    rng, home = Random(seed), Home(Path(folder).resolve())
    kinds = ["basic", "term", "choice", "cloze", "typed", "steps", "number"] if every_kind else ["basic"]
    write_decks(home, cards, min(decks, cards), rng, kinds)
    library = Library(home)
    keys = sorted(queued_items.every_key(library.db, library.select()))
    now, today, each = round(library.clock() * 1000), library.today, round(reviews * cards / len(keys))
    with gc_paused():
        for start in range(0, len(keys) if reviews else 0, 20_000):
            dues = (
                (key, 0 if overdue or key % 20 == 0 else rng.randint(1, 60)) for key in keys[start : start + 20_000]
            )
            log.append(library.db, (entry for key, due in dues for entry in history(key, each, due, now, today, rng)))
    library.db.close()
    return home


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", help="a new folder, to use as QUIZZER_HOME")
    parser.add_argument("cards", type=int)
    parser.add_argument("--decks", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--reviews", type=int, default=10, help="a card")
    parser.add_argument("--every-kind", action="store_true", help="rather than question and answer alone")
    parser.add_argument("--overdue", action="store_true")
    build(**vars(parser.parse_args()))
