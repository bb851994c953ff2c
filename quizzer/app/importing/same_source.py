"""Whether an imported file is a newer version of one that made some earlier decks."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from quizzer.app.importing.deck_text import CardBlock, DeckFile
from quizzer.app.importing.edited_cards import reworded, sides_of

_SHARED_WORDS = 0.6  # of the shorter text; unrelated texts in one language share fewer


@dataclass(frozen=True, kw_only=True)
class FileIdentity:
    """What tells one imported file from another."""

    name: str  # for a new deck's file
    source: str  # the file's full path, or empty for pasted text
    deck_id: str
    has_ids: bool  # every card has an id, here or in the tool that it comes from
    partial: bool  # as in `ParsedFile`
    lessons: str = ""  # their text, which tells a file that has few cards or none


def likeliest_group(groups: Sequence[list[DeckFile]], new: Sequence[CardBlock]) -> list[DeckFile]:
    """Return the group of decks that is most like a file, with any of its sub-decks that were moved elsewhere."""
    best, *others = sorted(groups, key=lambda files: -unchanged_cards(files, new))
    files = list(best)
    for file in (file for group in others for file in group):
        is_missing = file.record.get("deck") not in {each.record.get("deck") for each in files}
        if is_missing and file.record.get("nested") and file.record.get("source") == best[0].record.get("source"):
            files.append(file)
    return files


def unchanged_cards(files: Sequence[DeckFile], new: Sequence[CardBlock]) -> int:
    """Count the cards of these decks whose text is unchanged in the file."""
    digests = {block.digest for block in new}
    return sum(block.digest in digests for file in files for block in file.blocks)


def are_alike(files: Sequence[DeckFile], new: Sequence[CardBlock]) -> bool:
    """Say whether half of the smaller set of cards is in the other, perhaps edited."""
    old = [block for file in files for block in file.blocks]
    needed = max(min(len(old), len(new)) / 2, 1)
    if not old or unchanged_cards(files, new) >= needed:
        return bool(old)
    prompts = {block.prompt for block in new}
    shared = {block for block in old if block.prompt in prompts}
    shared.update(reworded({each: sides_of(each.card) for each in old}, {each: sides_of(each.card) for each in new}))
    return len(shared) >= needed


def have_same_lessons(files: Sequence[DeckFile], identity: FileIdentity) -> bool:
    """Say whether decks that got no cards from a file have much the same lessons as this one."""
    if any(file.record.get("cards") for file in files):
        return False
    old = set(re.findall(r"\w{4,}", " ".join(file.head for file in files)))
    new = set(re.findall(r"\w{4,}", identity.lessons))
    return len(old & new) > _SHARED_WORDS * min(len(old), len(new))


def is_same_source(files: Sequence[DeckFile], identity: FileIdentity, new: Sequence[CardBlock]) -> bool:
    """Say whether a file from an unknown path is surely the one that these decks were imported from.

    Most of its cards must be exactly as they were. Ids then settle it. So does having every earlier card, for an
    import by quizzer 0.1, which did not record the path.
    """
    imported = {key: digest for file in files for key, digest in file.record.get("cards", ())}
    if not imported:
        return False
    unchanged = sum(imported.get(block.key) == block.digest for block in new)
    if 2 * unchanged <= len(imported):
        return False
    if not are_alike(files, new):
        return False  # the user has since put another deck in its place
    is_unrecorded = not any("source" in file.record for file in files)
    return identity.has_ids or (is_unrecorded and imported.keys() <= {block.key for block in new})
