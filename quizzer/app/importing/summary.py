"""What an import read, how, and what it left out."""

import os
import shlex
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

from quizzer.app.importing.importer import ImportPlan
from quizzer.kinds import kind_named
from quizzer.model.cards import Card
from quizzer.text.amounts import MOST_LISTED, counted, first_few
from quizzer.text.markup import one_line

_FIRST_CARDS = 5

_CHANGES = {
    "added": "added",
    "updated": "updated",
    "unchanged": "unchanged",
    "removed": "removed, being no longer in the file (their progress is kept)",
    "spared": "no longer in the file, but kept since they are so many (--force removes them)",
    "returned": "exported from this library, which take only their progress from the file",
    "absent": "not in this file, and left alone",
    "kept": "kept as you edited them (--overwrite replaces your edits)",
    "known": "of the reviews were here already",
    "overwritten": "of your edits replaced",
}


def summary_record(steps: Sequence[ImportPlan]) -> dict[str, Any]:
    return {
        "cards": sum(len(step.cards) for step in steps),
        "items": sum(step.arrival.items for step in steps),
        "reviews": sum(step.arrival.reviews for step in steps),
        "skipped": [
            {"file": step.arrival.name, "where": each.where, "reason": each.reason}
            for step in steps
            for each in step.arrival.reading.skipped
        ],
        **{change: sum(step.counts[change] for step in steps) for change in _CHANGES},
        "conflicts": [conflict for step in steps for conflict in step.conflicts],
        "decks": [str(path) for step in steps for path in step.decks],
        "namesakes": [str(step.namesake) for step in steps if step.namesake],
        "media": sum(step.media for step in steps),
        "missing_media": [name for step in steps for name in step.missing_media],
        "how": [line for step in steps for line in (step.arrival.format, *step.arrival.reading.how)],
    }


def summary_lines(step: ImportPlan, *, done: bool) -> Iterator[str]:
    arrival, reading = step.arrival, step.arrival.reading
    amounts = [counted(len(step.cards), "card")] if step.cards or not reading.log else []
    others = {
        "item": arrival.items,
        "review": arrival.reviews,
        "lesson": len(reading.lessons),
        "media file": step.media,
    }
    amounts += (counted(amount, noun) for noun, amount in others.items() if amount)
    yield f"{arrival.name} ({arrival.format}): {', '.join(amounts)}"
    yield from (f"  {line}" for line in reading.how)
    if step.missing_media:
        yield f"  Media that is missing, or of a kind that cannot be shown: {first_few(step.missing_media)}"
    if step.remote_images:
        yield f"  Not fetched, and left as addresses: {counted(step.remote_images, 'image')} on the web."
    places = defaultdict(list)
    for skipped in reading.skipped:
        places[skipped.reason].append(skipped.where)
    for reason, wheres in list(places.items())[: 4 * MOST_LISTED]:
        yield f"  Skipped {first_few(wheres)}: {reason}"
    if len(places) > 4 * MOST_LISTED or any(len(wheres) > MOST_LISTED for wheres in places.values()):
        yield f"  {len(reading.skipped):,} skipped in all; --json lists every one."
    if set(+step.counts) - {"added"}:
        yield from (f"  {step.counts[name]:,} {words}" for name, words in _CHANGES.items() if step.counts[name])
    if step.conflicts:
        yield f"  Changed both by you and in the file: {first_few([conflict[:60] for conflict in step.conflicts])}"
    if step.decks:
        place = step.decks[0] if len(step.decks) == 1 else os.path.commonpath(step.decks)
        yield f"  {'Saved' if done else 'Would save'} {counted(len(step.decks), 'deck')}: {place}"
    if step.namesake:
        yield f"  {step.namesake.name} is left as it is, since it may have come from another file."


def next_steps(step: ImportPlan) -> Iterator[str]:
    """Say how to take back a finished import, where the user may want to."""
    if step.namesake:
        again = ["quizzer", "import", step.arrival.name, "--output", str(step.namesake)]
        command = " ".join([shlex.join(again), *step.arrival.given.values()])
        yield f"  To update it instead: quizzer import --undo, then {command}"
    elif step.counts["updated"] or step.counts["removed"] or step.counts["overwritten"]:
        yield "  To take this back: quizzer import --undo"


def first_cards(step: ImportPlan) -> Iterator[str]:
    for card in step.cards[:_FIRST_CARDS]:
        yield ""
        yield from _card_lines(card)


def _card_lines(card: Card) -> Iterator[str]:
    kind = kind_named(card.kind)
    prompt, answer = kind.faces(card.fields)
    yield f"  {_cut(prompt)}"
    options = [f"    [{'x' if option.correct else ' '}] {_cut(option.text)}" for option in kind.options(card.fields)]
    yield from options or [f"    → {_cut(answer)}"]


def _cut(text: str) -> str:
    line = one_line(text)
    return line if len(line) <= 200 else line[:199] + "…"
