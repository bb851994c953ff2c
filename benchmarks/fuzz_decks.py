"""Feeds damaged decks and random clozes to the loader, lint and the edits. The only allowed failure is a message."""

import argparse
import sys
import time
import traceback
from collections import Counter
from importlib.resources import files
from random import Random

import yaml

from quizzer.app.home import bundled_decks
from quizzer.decks.card_spans import find_card_list
from quizzer.decks.edits import Revision
from quizzer.decks.lint import Surroundings, lint
from quizzer.decks.reader import parse_deck
from quizzer.decks.source import Source
from quizzer.decks.yaml.writer import card_yaml
from quizzer.kinds import kind_named
from quizzer.kinds.base import AskContext
from quizzer.kinds.cards import make_card
from quizzer.model.errors import QuizzerError
from quizzer.study.identity import match_parts, snapshot_of
from quizzer.text.markup import plain

PIECES = [
    *"#:-?,[]{}&*!|>'\"%@`\\=~$ \t\n\r\0\x1b\x85\xa0\u2028\ufeff",
    *(" #", ": ", "- ", "\n\n", "\n  ", "\n- ", "\n  - ", "\n    ", "\n---\n", "\n...\n", "<<: ", "\\frac", "1,000"),
    *("&a ", "*a", "<<: *a\n", "|+\n", ">-\n", "|2\n", "!!str ", "? ", "[]", "{}", "{{", "}}", "::", "![](a.png)"),
    *("cards:", "id: ", "id: x\n", "lessons: ", "tags: ", "choices: ", "format: ", "requires: ", "lint_ignore: "),
    *("%YAML 1.1\n", "\\ud800", "\\U7fffffff", "!<%ff>", "日本", "：", "\n```\n", "😀", "²", "0", "9" * 30),
]
CLOZE_PIECES = ["{{", "}}", "{", "}", "::", ":", "c1::", "c2::", "c0,1::", "\\", "a", "b", " ", "\n", "`", "$", "**"]
SMALL = [
    '{"title": "T", "cards": [{"question": "q", "answer": "a"},\n {"term": "t", "definition": "d", "tags": ["x"]}]}',
    "- &a\n  question: q\n  answer: |\n    a\n- <<: *a\n  id: x\n  answer: b\n",
    "id: d\nlessons:\n- id: l\n  text: t\ncards:\n- question: q\n  lesson: l\n  choices: [a, b]\n  answer: a\ntags: t",
]
NEW = {"question": "new", "answer": "card"}
SLOW_SECONDS = 2


def seeds(rng):
    texts = [files("quizzer.decks").joinpath("starter.yaml").read_text(encoding="utf-8"), *SMALL] * 10
    for path in bundled_decks().values():
        text = path.read_text(encoding="utf-8")
        cards = [card for card, _, _ in find_card_list(text).cards(text)]
        texts += ["cards:\n" + "".join(rng.choices(cards, k=2)) for _ in range(10)]
    return texts


def damaged(text, rng):
    for _ in range(rng.choice([1, 1, 2, 3, 6])):
        at, lines = rng.randrange(len(text) + 1), text.split("\n")
        line, way = rng.randrange(len(lines)), rng.randrange(7)
        if way == 0:
            text = text[:at] + text[at + rng.choice([1, 2, 10, 1000]) :]
        elif way == 1:
            text = "\n".join([*lines[:line], rng.choice(lines), *lines[line:]])
        elif way == 2:
            text = "\n".join([*lines[:line], " " * rng.randrange(7) + lines[line].lstrip(), *lines[line + 1 :]])
        elif way == 3:
            lines[line] = lines[line].partition(":")[0] + ": " + "".join(rng.choices(PIECES, k=rng.randrange(4)))
            text = "\n".join(lines)
        else:
            at = text.find(": ", at) + 2 if way == 4 else at
            text = text[:at] + rng.choice(PIECES) + text[at:]
    return text


def ask_all(card):
    kind = kind_named(card.kind)
    snapshot_of(0, card)
    parts = kind.parts(card.fields)
    assert len({part.signature for part in parts}) == len(parts) > 0, "items cannot be told apart"
    for part in parts[:3]:
        plain(kind.ask(card.fields, part.name, AskContext(0)).prompt)


def agrees_with_yaml(deck):
    """A deck with no errors, read a card at a time, must be what a YAML parser makes of the whole."""
    if "<<" in deck.source.text or not deck.source.text.replace("\n", "").isprintable():
        return
    root = yaml.load(deck.source.text, yaml.CBaseLoader) if "---" not in deck.source.text else None
    entries = root.get("cards") if isinstance(root, dict) else root
    if entries:
        theirs = [make_card(entry)[0] for entry in entries if entry != ""]
        assert [card and card.fields for card in theirs] == [card.fields for card in deck.cards], "YAML reads otherwise"


def check_deck(text, notes):
    revision = Revision(text, "deck.yaml")
    deck = revision.deck
    for problem in lint(deck, Surroundings(list, str)):
        assert 1 <= problem.line <= len(deck.source.lines) and problem.column >= 1, "a problem is outside the file"
        assert problem.fix, f"no fix is given: {problem.message}"
        str(problem)
    for card in deck.cards:
        ask_all(card)
    if not deck.has_errors:
        agrees_with_yaml(deck)
    edits = [Revision.repair, Revision.add_ids, lambda revision: revision.append(NEW, NEW)]
    for edit in edits[: 1 if deck.failed or deck.is_foreign else 3]:
        try:
            edit(Revision(text, "deck.yaml"))
        except QuizzerError:
            notes["edits refused"] += 1
    notes["with errors" if deck.has_errors else "loaded"] += 1


def check_cloze(text, notes):
    cards = parse_deck(Source(card_yaml({"cloze": text}) + card_yaml({"cloze": text[1:] + "{{a}}"}))).cards
    for card in cards:
        ask_all(card)
    if len(cards) == 2:
        match_parts(*cards)
    notes["clozes"] += 1


def fuzz(seconds, seed):
    rng, notes, faults = Random(seed), Counter(), {}
    texts, end = seeds(rng), time.process_time() + seconds
    while (start := time.process_time()) < end:
        cloze = "".join(rng.choices(CLOZE_PIECES, k=rng.randint(1, 14)))
        check, text = (check_cloze, cloze) if rng.random() < 0.3 else (check_deck, damaged(rng.choice(texts), rng))
        try:
            check(text, notes)
            assert time.process_time() - start < SLOW_SECONDS, "too slow"
        except Exception as error:
            frame = traceback.extract_tb(error.__traceback__)[-1]
            kind = f"{type(error).__name__} in {frame.name}, line {frame.lineno}"
            faults[kind] = min(faults.get(kind, (text, error)), (text, error), key=lambda fault: len(fault[0]))
    for kind, (text, error) in faults.items():
        print(f"{kind}: {str(error)[:200]}\n    {text!r}")
    print(f"{len(faults)} kinds of fault;", ", ".join(f"{count:,} {name}" for name, count in notes.most_common()))
    return bool(faults)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument("--seed", type=int, default=1)
    sys.exit(fuzz(**vars(parser.parse_args())))
