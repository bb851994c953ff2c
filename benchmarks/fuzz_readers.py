"""Feeds damaged files to every reader of text. The only allowed failure is a message, and what is imported must lint.

Starts from the files in data/ and a few of its own; name more files or folders to add theirs.
"""

import argparse
import io
import sys
import time
import traceback
from collections import Counter, defaultdict
from contextlib import closing, suppress
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from damage import damaged, damaged_text
from fuzz_decks import SLOW_SECONDS, ask_all

from quizzer.app.authoring.finder import Finder
from quizzer.app.authoring.lint import check_files
from quizzer.app.home import Home
from quizzer.app.importing.importer import Import
from quizzer.app.importing.reading import read_stream
from quizzer.app.importing.suggestions import suggestions_for, with_accepted
from quizzer.app.library import Library
from quizzer.formats.base import KEYS, MARKUPS, InputFile, ReadOptions
from quizzer.formats.registry import READERS, reader_for
from quizzer.model.errors import QuizzerError

ANSWER = '<answer fraction="100"><text>{}</text><tolerance>1</tolerance><feedback><text>f</text></feedback></answer>'
QUESTION = '<quiz><question type="{}"><questiontext format="html"><text>{}</text></questiontext>{}</question></quiz>'
SMALL = [
    "Question,Option,Is correct,Tags\nP?,no,0,a b\nP?,yes,1,\n",
    'id;Term;Definition;Image;Source;guid\n1;a;"b\nc";a.png;book;x\n2;d;e;;;y\n',
    "Question,Options,Answer\nP?,A) no B) yes,B\nQ?,\"['yes', 'no']\",A\n",
    "A {=b ~c} and {=d}.\n\n// [id:a] [tag:b]\n::N:: Q? {#=4:1 =%0%5#f}\n\nR {1:MC:=a~b#c}",
    *(QUESTION.format(kind, "Q {1:SA:=a}", ANSWER.format(1) + ANSWER.format(2)) for kind in ("cloze", "ordering")),
    *(QUESTION.format(kind, "Q", ANSWER.format(1)) for kind in ("numerical", "shortanswer", "calculated")),
    "Quiz\n\n1. Which?\nA. no\n*B. yes\n\n2) Why? (a) so (b) thus\n\n3. True or false: P.\n\nAnswers\n2. b\n3. T\n",
    "# Week\n\n## Q1. Which?\n- [ ] no\n- [x] yes\n\n> Why so.\n\n**Fog**: a cloud\n\n| A | B |\n|-|-|\n| c | d |\n",
    "Quiz title: T\n\n1. Sum?\n= 4 +- 0.1\n\n2. Which?\n... why\n*a) yes\nb) no\n\n3. Name?\n* fog\n",
    "<html><h1>T</h1><ol><li>Which?<ul><li>no<li><b>yes</b></ul></ol><dl><dt>Fog<dd>A cloud</dl><table><tr><td>a<td>b",
    ".. _top:\n\nTitle\n=====\n\n.. glossary::\n\n   Fog\n      A :math:`x` cloud.\n\nDew\n  Water.\n",
    "# Weather\n\n- **Fog**: a cloud at the ground\n- **Dew**: water on grass\n\n## Why is ice light?\n\nIt is open.\n",
    "Q: What is fog?\nA: A low cloud\n\nQ: What is dew?\nA: Water on grass\n",
    "Question: Why is ice light?\nAnswer: It is open.\n\nQuestion: What is hail?\nAnswer: Ice\nin lumps\n",
    "# Sky\n\n## Fog\n\n**Fog** is a cloud that touches the ground. It forms at night. The sun clears it by noon.\n",
    '{"nbformat": 4, "cells": [{"cell_type": "markdown", "source": ["**Fog**: a cloud\\n\\n**Dew**: water"]}]}',
]
STRUCTURED = ("moodle-xml", "qti", "data", "ipynb", "html")  # most damage would only break their syntax
LINES_A_SECOND = 3000
LONGEST = 2500


def seeds(places):
    """Return sound texts, by the name of the reader that takes them, so that each reader can get an equal share."""
    paths = [path for place in places for path in ([place] if place.is_file() else sorted(place.rglob("*.*")))]
    texts = (path.read_text(encoding="utf-8", errors="replace") for path in paths if path.is_file())
    by_reader = defaultdict(list)
    for text in SMALL + [shortened(text) for text in texts if "\0" not in text]:
        with suppress(QuizzerError):
            input_file = InputFile(name="file", data=text.encode(), options=ReadOptions(), folder=None)
            by_reader[reader_for(input_file).name].append(text)
    return by_reader


def shortened(text):
    if len(text) > LONGEST and "</quiz>" in text:
        return "".join(text[: 5 * LONGEST].rpartition("</question>")[:2]) + "</quiz>"
    return text if len(text) <= LONGEST else text[:LONGEST].rpartition("\n")[0]


def settings(rng):
    names = [reader.name for reader in READERS if not reader.binary]
    choices = {"format": names, "key": KEYS, "markup": MARKUPS, "header": [True, False], "separator": ",\t|#"}
    choices["columns"] = [
        "question,answer,wrong",
        "term,definition,tags",
        "cloze,id",
        "question,option,why,option,answer",
    ]
    return {name: rng.choice(values) for name, values in choices.items() if rng.random() < 0.08}


def check(text, given, library, notes):
    options = ReadOptions.given(encoding="utf-8", **given)
    with TemporaryDirectory() as folder:
        try:
            arrival = read_stream(
                io.BytesIO(text.encode(errors="replace")), "file", options, given.get("format", ""), None
            )
            if arrival.is_empty:
                raise QuizzerError("no cards")
            arrival = with_accepted(arrival, suggestions_for(Import(library, [arrival], Path(folder)).plans))
            (planned := Import(library, [arrival], Path(folder))).apply()
        except QuizzerError:
            notes["refused"] += 1
            return
        notes[arrival.reader] += 1
        results = list(check_files(planned.plans[0].decks, Finder(library.home), fix=False, add_ids=False))
    errors = [problem.message for result in results for problem in result.problems if problem.severity == "error"]
    assert not errors, f"{arrival.format} does not lint: {errors[0]}"
    assert sum(result.cards for result in results) == len(arrival.blocks), "the deck has another number of cards"
    for block in list(arrival.blocks)[:20]:
        ask_all(block.card)


def fuzz(seconds, seed, places):
    rng, tried, notes, faults = Random(seed), Counter(), Counter(), {}
    texts, end = seeds([Path(__file__).parents[1] / "data", *places]), time.process_time() + seconds
    with TemporaryDirectory() as home, closing((library := Library(Home(Path(home)))).db):
        while (start := time.process_time()) < end:
            name = rng.choice(list(texts))
            damage = damaged_text if name in STRUCTURED and rng.random() < 0.8 else damaged
            text, given = damage(rng.choice(texts[name]), rng), settings(rng)
            tried[name] += 1
            try:
                check(text, given, library, notes)
                allowed = SLOW_SECONDS + text.count("\n") / LINES_A_SECOND  # each line may be a card to import
                assert time.process_time() - start < allowed, f"too slow: {Counter(text).most_common(3)}"
            except Exception as error:
                frame = traceback.extract_tb(error.__traceback__)[-1]
                kind = f"{type(error).__name__} in {frame.name}, line {frame.lineno}: {str(error)[:40]}"
                found = text, given, error
                faults[kind] = min(faults.get(kind, found), found, key=lambda fault: len(fault[0]))
    for kind, (text, given, error) in faults.items():
        print(f"{kind}{str(error)[40:200]}\n    {given} {text[:LONGEST]!r}")
    for reader in READERS:
        if not reader.binary:
            print(f"{reader.name}: {tried[reader.name]:,} files damaged, {notes[reader.name]:,} imported")
    print(f"{len(faults)} kinds of fault in {tried.total():,} files")
    return bool(faults)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("places", nargs="*", type=Path)
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument("--seed", type=int, default=1)
    sys.exit(fuzz(**vars(parser.parse_args())))
