"""Telling the user what an import read, how, and what it left out."""

import os
import shlex
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

from quizzer.app.importing.importer import ImportPlan
from quizzer.formats.base import Skipped
from quizzer.kinds import kind_named
from quizzer.model.cards import Card
from quizzer.text.amounts import counted, first_few
from quizzer.text.markup import one_line

_FIRST_CARDS = 5
_REASONS_SHOWN = 32
_FEW_SKIPPED = 4
_LONGEST_SIDE = 200
_CHANGES = {
    "added": "added",
    "updated": "updated",
    "unchanged": "unchanged",
    "removed": "removed, being no longer in the file (their progress is kept)",
    "spared": "no longer in the file, but kept since they are so many",
    "returned": "exported from this library, which take only their progress from the file",
    "absent": "not in this file, and left alone",
    "kept": "kept as you edited them",
    "older": "older than those imported before, which stay",
    "known": "of the reviews were here already",
    "overwritten": "of your edits replaced",
}
_COMMAND_HINTS = {
    "spared": " (--force removes them)",
    "kept": " (--overwrite replaces your edits)",
    "older": " (--overwrite replaces them)",
}


def summary_record(plans: Sequence[ImportPlan]) -> dict[str, Any]:
    """Return the totals of an import as plain data, for --json."""
    return {
        "cards": sum(len(plan.cards) for plan in plans),
        "items": sum(plan.file.items for plan in plans),
        "lessons": sum(len(plan.file.reading.lessons) for plan in plans),
        "suggested": sum(draft.is_suggested for plan in plans for draft in plan.file.blocks.values()),
        "reviews": sum(plan.file.reviews for plan in plans),
        "skipped": [
            {"file": plan.file.name, "where": skipped.where, "reason": skipped.reason}
            for plan in plans
            for skipped in plan.file.reading.skipped
        ],
        **{change: sum(plan.counts[change] for plan in plans) for change in _CHANGES},
        "conflicts": [conflict for plan in plans for conflict in plan.conflicts],
        "decks": [str(path) for plan in plans for path in plan.decks],
        "namesakes": [str(plan.namesake) for plan in plans if plan.namesake],
        "media": sum(plan.media for plan in plans),
        "missing_media": [name for plan in plans for name in plan.missing_media],
        "how": [line for plan in plans for line in (plan.file.format, *plan.file.reading.how)],
    }


def total_read(plans: Sequence[ImportPlan]) -> str:
    """Return what several files hold in all, such as "40 cards from 3 of 5 files"."""
    cards = counted(sum(len(plan.cards) for plan in plans), "card")
    lessons = counted(sum(len(plan.file.reading.lessons) for plan in plans if not plan.file.is_empty), "lesson")
    return f"{cards} and {lessons} from {sum(not plan.file.is_empty for plan in plans):,} of {len(plans):,} files"


def amounts_read(plan: ImportPlan) -> str:
    """Return what a file holds, such as "12 cards, 20 items, 1 lesson"."""
    file = plan.file
    amounts = [counted(len(plan.cards), "card")] if plan.cards or not file.reading.log else []
    others = {"item": file.items, "review": file.reviews, "lesson": len(file.reading.lessons), "media file": plan.media}
    amounts += [counted(amount, noun) for noun, amount in others.items() if amount]
    return ", ".join(amounts)


def left_out_lines(plan: ImportPlan, *, for_command: bool) -> Iterator[str]:
    """Yield a line for each kind of thing that the import leaves out."""
    if plan.missing_media:
        yield f"Media that is missing, or of a kind that cannot be shown: {first_few(plan.missing_media)}"
    if plan.remote_images:
        yield f"Not fetched, and left as addresses: {counted(plan.remote_images, 'image')} on the web."
    yield from _skipped_lines(plan.file.reading.skipped, for_command=for_command)


def change_lines(plan: ImportPlan, *, done: bool, for_command: bool) -> Iterator[str]:
    """Yield what the import changes in the user's decks. Only a command's lines name its options."""
    hints = _COMMAND_HINTS if for_command else {}
    counts = {change: plan.counts[change] for change in _CHANGES if plan.counts[change]}
    if counts.keys() != {"added"}:
        for change, count in counts.items():
            yield f"{count:,} {_CHANGES[change]}{hints.get(change, '')}"
    yield from plan.changes
    if plan.conflicts:
        yield f"Changed both by you and in the file: {first_few([conflict[:60] for conflict in plan.conflicts])}"
    if plan.decks:
        verb = "Saved" if done else "Would save"
        yield f"{verb} {counted(len(plan.decks), 'deck')}: {os.path.commonpath(plan.decks)}"
    if plan.deck_options:
        yield f"Daily limits or retention are carried over for {counted(len(plan.deck_options), 'deck')}."
    if plan.day_starts_at is not None:
        yield f"The day starts at {plan.day_starts_at}:00, as in Anki."
    if plan.namesake:
        yield f"{plan.namesake.name} is left as it is, since it may have come from another file."


def next_steps(plan: ImportPlan) -> Iterator[str]:
    """Yield the commands that take back a finished import, where the user may want to."""
    if plan.namesake:
        again = ["quizzer", "import", plan.file.name, "--output", str(plan.namesake)]
        command = " ".join([shlex.join(again), *plan.file.given.values()])
        yield f"To update it instead: quizzer import --undo, then {command}"
    elif plan.counts["updated"] or plan.counts["removed"] or plan.counts["overwritten"]:
        yield "To take this back: quizzer import --undo"


def first_cards(plan: ImportPlan) -> list[tuple[str, list[str]]]:
    """Return the prompt of each of the first few cards, with the lines of its answer or its options."""
    return [_prompt_and_answer(card) for card in plan.cards[:_FIRST_CARDS]]


def _skipped_lines(skipped: Sequence[Skipped], *, for_command: bool) -> Iterator[str]:
    places_by_reason = defaultdict(list)
    for each in skipped:
        places_by_reason[each.reason].append(each.where)
    for reason, places in list(places_by_reason.items())[:_REASONS_SHOWN]:
        yield f"Skipped {first_few(places)}: {reason}"
    if len(skipped) > _FEW_SKIPPED:
        hint = "; --json lists every one" if for_command else ""
        yield f"{len(skipped):,} skipped in all{hint}."


def _prompt_and_answer(card: Card) -> tuple[str, list[str]]:
    kind = kind_named(card.kind)
    summary = kind.summary(card.fields)
    options = [f"[{'x' if option.correct else ' '}] {_shortened(option.text)}" for option in kind.options(card.fields)]
    return _shortened(summary.prompt), options or [f"→ {_shortened(summary.answer)}"]


def _shortened(text: str) -> str:
    line = one_line(text)
    return line if len(line) <= _LONGEST_SIDE else line[: _LONGEST_SIDE - 1] + "…"
