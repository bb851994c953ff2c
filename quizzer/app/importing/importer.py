"""The middle step of an import: working out what the files would change. `reading` is before it and `saving` after."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from quizzer.app.importing.card_histories import passed_on
from quizzer.app.importing.carried_settings import DeckOptions, day_start, deck_options
from quizzer.app.importing.courses import CourseInstallation
from quizzer.app.importing.deck_text import CardBlock, DeckFile
from quizzer.app.importing.destinations import DeckMatch, Destinations, folder_name, shared_levels, slug
from quizzer.app.importing.media_finder import HeldMedia, MediaFinder
from quizzer.app.importing.merging import Merge, Overwrite
from quizzer.app.importing.note_versions import NoteVersions
from quizzer.app.importing.reading import CheckedFile
from quizzer.app.importing.reversed_cards import split_as_before
from quizzer.app.importing.round_trip import edited_copies, returning
from quizzer.app.importing.same_source import FileIdentity
from quizzer.app.importing.saving import PendingWrites, save_import
from quizzer.app.importing.validate import InvalidCardError, block_of, head_of
from quizzer.app.jobs import ProgressCallback, ignore_progress
from quizzer.app.library import Library
from quizzer.app.media import media_in, with_media_at
from quizzer.decks.reader import parse_deck
from quizzer.decks.source import Source
from quizzer.formats.anki.profiles import COLLECTION
from quizzer.formats.base import WORLDWIDE_ID, Draft
from quizzer.formats.markup.html import REMOTE_IMAGE
from quizzer.kinds.fields import MAX_TEXT_LENGTH
from quizzer.model.cards import Card
from quizzer.model.errors import QuizzerError
from quizzer.text.media_names import may_name_media


@dataclass(frozen=True, kw_only=True)
class ImportChoices:
    """What the user has agreed that an import may replace."""

    overwrite: Overwrite = Overwrite.NOTHING
    update: frozenset[str] = frozenset()  # the names of the files that are newer versions of their namesakes
    remove_many: bool = False


@dataclass(kw_only=True)
class ImportPlan:
    """What importing one file does."""

    file: CheckedFile
    cards: list[Card] = field(default_factory=list)
    decks: list[Path] = field(default_factory=list)
    counts: Counter[str] = field(default_factory=Counter)
    conflicts: list[str] = field(default_factory=list)
    media: int = 0
    missing_media: list[str] = field(default_factory=list)
    remote_images: int = 0
    deck_options: DeckOptions = field(default_factory=dict)
    day_starts_at: int | None = None
    changes: list[str] = field(default_factory=list)  # lines that name the cards which an update changes
    namesake: Path | None = None  # a deck, or a folder of them, that was left alone though the file may be its source
    is_in_doubt: bool = False  # the namesake is so much like the file that the user should be asked


class Import:
    """An import of some files, with a plan for each. It changes nothing until `apply`."""

    def __init__(
        self,
        library: Library,
        files: Sequence[CheckedFile],
        output: Path | None = None,
        choices: ImportChoices | None = None,
    ) -> None:
        """Plan the import. `output` is a deck or a folder to write to, in place of the library."""
        library.refresh()
        self.choices = choices or ImportChoices()
        self._library = library
        self._output = output.absolute() if output else None
        self._destinations = Destinations(library, self._output)
        self._writes = PendingWrites(to_library=output is None)
        self._media = HeldMedia(self._writes.media)
        if self._destinations.is_one_file and len(files) > 1:
            raise QuizzerError("Several files make several decks: give --output a folder.")
        self.plans = [self._plan(file) for file in files]

    @property
    def conflicts(self) -> list[str]:
        """The prompts of the cards that were changed both by the user and in a file."""
        return [conflict for plan in self.plans for conflict in plan.conflicts]

    def apply(self, report: ProgressCallback = ignore_progress) -> None:
        """Save the import, all of it or none."""
        writes = self._writes
        writes.decks = [deck for deck in self._destinations.files.values() if deck.is_worth_saving]
        writes.cards_added = sum(plan.counts["added"] for plan in self.plans)
        writes.logs = [plan.file.reading.log for plan in self.plans]
        for plan in self.plans:
            writes.deck_options |= plan.deck_options
            if plan.day_starts_at is not None:
                writes.day_starts_at = plan.day_starts_at
        new_reviews = save_import(self._library, writes, report)
        for plan, added in zip(self.plans, new_reviews, strict=True):
            if plan.file.reading.log:
                plan.counts["known"] = plan.file.reviews - added

    def _plan(self, file: CheckedFile) -> ImportPlan:
        """Set aside the cards that came from this library, which bring only their reviews, and merge the rest."""
        if file.course:
            return self._install(file)
        own = returning(self._library, file.blocks, slug(_stem(file))) if self._writes.to_library else {}
        if not own:
            return self._merge(file)
        self._writes.returned.append({key: history for by_key in own.values() for key, history in by_key.items()})
        rest = {block: draft for block, draft in file.blocks.items() if block not in own}
        rest |= edited_copies(own, file.blocks)
        plan = self._merge(replace(file, blocks=rest, reading=replace(file.reading, partial=True)))
        plan.file = file
        plan.counts["returned"] = len(own)
        plan.cards += [block.card for block in own if block not in rest]
        return plan

    def _install(self, file: CheckedFile) -> ImportPlan:
        """Install a course archive in a folder of its own, or update the version that is installed."""
        if self._destinations.is_one_file:
            raise QuizzerError("A course is a folder of decks: give --output a folder.")
        course = CourseInstallation(self._library, file.course, slug(_stem(file)), self._output)
        merge = Merge(course.earlier, self.choices.overwrite, remove_many=self.choices.remove_many)
        changes = course.merge_into(merge)
        for deck in [*course.earlier, *course.targets.values()]:
            if self._destinations.files.setdefault(deck.path, deck) is not deck:
                raise QuizzerError(f"Two of these files make {deck.path}. Import them one at a time.")
        archived = [each.archived for each in file.course]
        for each in archived:
            deck = course.targets[each.path.as_posix()]
            for name, read in each.media.items():
                self._media.add(deck.path.parent / name, read)
                if name in (deck.original or ""):  # an image that the deck showed before may have been redrawn
                    self._writes.replaceable.add(deck.path.parent / name)
        return ImportPlan(
            file=file,
            cards=[block.card for block in file.blocks],
            decks=[deck.path for deck in course.targets.values()],
            counts=merge.counts,
            conflicts=merge.conflicts,
            changes=changes,
            media=sum(len(each.media) for each in archived),
            missing_media=[name for each in archived for name in each.missing_media],
        )

    def _merge(self, file: CheckedFile) -> ImportPlan:
        """Merge a file's cards into the decks that an earlier import of it made, or into new ones."""
        if not file.blocks and (file.is_empty or not file.reading.lessons):
            return ImportPlan(file=file)
        sub_decks = list(dict.fromkeys(draft.deck for draft in file.blocks.values())) or [""]
        identity = _identity(file)
        match = self._match(identity, file)
        earlier = match.files if match.is_certain or file.name in self.choices.update else []
        _check_options(file, earlier or _read_from_same_path(file, match))
        targets = self._destinations.targets(identity, earlier, sub_decks)
        decks = list(dict.fromkeys([*targets.values(), *earlier]))

        folders = list({deck.path.parent for deck in decks})
        finder = MediaFinder(file.reading.media, file.folder, folders, self._media)
        as_tags = self._destinations.is_one_file and len(sub_decks) > 1
        arrivals = split_as_before(file.blocks, earlier)
        versions = NoteVersions(earlier)
        blocks = {
            _as_saved(block, draft, finder, deck_as_tag=as_tags): versions.without_older_states(draft)
            for block, draft in arrivals.items()
        }

        merge = Merge(earlier, self.choices.overwrite, remove_many=self.choices.remove_many)
        places = {block: targets[draft.deck] for block, draft in blocks.items()}
        merge.cards(places, partial=file.reading.partial, older=versions.older(blocks))
        versions.record(blocks, targets)
        merge.hand_over({block for block, draft in blocks.items() if draft.is_suggested})
        self._merge_heads(merge, _with_lesson_media(file, finder), targets, blocks)
        self._destinations.remember(identity, decks)
        for deck in decks:
            deck.record["options"] = file.given
            self._add_media(deck, finder)
        self._add_histories(merge, blocks)

        has_namesake = bool(match.files) and not earlier
        return ImportPlan(
            file=file,
            cards=[block.card for block in blocks],
            decks=[deck.path for deck in decks if deck.blocks or (file.reading.lessons and deck in targets.values())],
            counts=merge.counts,
            conflicts=merge.conflicts,
            media=len(finder.found),
            missing_media=finder.missing,
            deck_options=deck_options(self._library, file.reading, targets) if self._writes.to_library else {},
            day_starts_at=day_start(self._library, file.reading) if self._writes.to_library else None,
            remote_images=sum(len(REMOTE_IMAGE.findall(block.text)) for block in blocks if "//" in block.text),
            namesake=match.path if has_namesake else None,
            is_in_doubt=has_namesake and match.is_likely,
        )

    def _match(self, identity: FileIdentity, file: CheckedFile) -> DeckMatch:
        """Return the decks that a file may have made, which may have each of its reversed cards as two."""
        match = self._destinations.match(identity, list(file.blocks))
        if match.is_certain:
            return match
        as_before = split_as_before(file.blocks, match.files)
        return match if len(as_before) == len(file.blocks) else self._destinations.match(identity, list(as_before))

    def _add_histories(self, merge: Merge, blocks: Mapping[CardBlock, Draft]) -> None:
        """Have a file's histories saved. Those of earlier files pass to the cards' versions that this one brought."""
        writes = self._writes
        updates = merge.updates()
        for before, after in updates.items():
            is_changed_by_file = after is not before and after in blocks
            if is_changed_by_file and after.card.kind == "cloze" and after.note.startswith(WORLDWIDE_ID):
                writes.cloze_edits[after.note] = blocks[after].version.fields
        if writes.histories and updates:
            writes.histories = [passed_on(of_file, updates) for of_file in writes.histories]
        if own := {block: draft.history for block, draft in blocks.items() if draft.history and block in merge.outcome}:
            writes.histories.append(passed_on(own, merge.outcome))

    def _add_media(self, deck: DeckFile, finder: MediaFinder) -> None:
        """Have the images and sounds that a deck's cards and lessons show copied beside it."""
        if not finder.found:
            return
        names = (name for block in deck.blocks if may_name_media(block.text) for name in media_in(block.card.fields))
        in_lessons = [name for name in finder.found if name in deck.head] if "![" in deck.head else []
        for name in (*names, *in_lessons):
            if name in finder.found:
                self._media.add(deck.path.parent / name, finder.found[name])

    def _merge_heads(
        self, merge: Merge, file: CheckedFile, targets: Mapping[str, DeckFile], blocks: Mapping[CardBlock, Draft]
    ) -> None:
        """Merge the title, lessons and all else above the cards of each deck."""
        sub_deck_of = {deck: sub_deck for sub_deck, deck in targets.items()}
        if len(sub_deck_of) < len(targets):  # one file takes them all, and is named after the deck that they are in
            sub_deck_of = dict.fromkeys(sub_deck_of, "/".join(shared_levels(targets)))
        are_separate = len(targets) > 1 and not self._destinations.is_one_file
        for number, (deck, sub_deck) in enumerate(sub_deck_of.items()):
            title = sub_deck.replace("/", " / ") if are_separate else file.reading.title or sub_deck
            title = title or file.reading.title or _stem(file)
            header = self._header(file, deck, title, blocks, is_first=number == 0)
            head = head_of(header, file.reading.written)
            if len(head) > MAX_TEXT_LENGTH and (written := parse_deck(Source(head))).has_errors:
                raise QuizzerError(f"{file.name}: {written.problems[0].message}. Shorten it there.")
            merge.head(deck, head)

    def _header(
        self, file: CheckedFile, deck: DeckFile, title: str, blocks: Mapping[CardBlock, Draft], *, is_first: bool
    ) -> dict[str, Any]:
        """Return a deck's header. A lesson goes with the cards that name it, or into the first deck if none does."""
        header = {"title": title, **file.reading.header}
        header.setdefault("description", file.reading.descriptions.get(deck.record.get("deck", "")))
        if "id" in header and (not is_first or self._is_id_taken(header["id"], deck)):
            del header["id"]  # two decks with one id would both be refused
        if file.reading.lessons:
            named_anywhere = {block.card.fields.get("lesson") for block in blocks}
            named_here = {block.card.fields.get("lesson") for block in deck.blocks}
            header["lessons"] = [
                lesson
                for lesson in file.reading.lessons
                if lesson["id"] in named_here or (is_first and lesson["id"] not in named_anywhere)
            ]
        return {key: value for key, value in header.items() if value}

    def _is_id_taken(self, deck_id: str, deck: DeckFile) -> bool:
        library = self._library
        others = (other.name for other in library.decks.values() if library.path_of(other.id) != deck.path)
        return self._writes.to_library and deck_id in others


def _stem(file: CheckedFile) -> str:
    """Return what to call the file's deck, without the "(2)" that a browser adds to a second download."""
    if not file.folder:
        return file.reading.title or "pasted"
    if Path(file.name).name == COLLECTION:  # every profile's has that name
        return file.folder.resolve().name
    return re.sub(r" \(\d+\)$", "", Path(file.name).stem)


def _identity(file: CheckedFile) -> FileIdentity:
    return FileIdentity(
        name="/".join([*map(folder_name, file.subfolders), slug(_stem(file))]),
        source=file.source,
        deck_id=str(file.reading.header.get("id", "")),
        has_ids=all(block.card.id or draft.history for block, draft in file.blocks.items()),
        partial=file.reading.partial,
        lessons=" ".join(f"{lesson.get('title', '')} {lesson.get('text', '')}" for lesson in file.reading.lessons),
    )


def _with_lesson_media(file: CheckedFile, finder: MediaFinder) -> CheckedFile:
    """Return the file with its lessons' images at their new places."""
    return replace(file, reading=replace(file.reading, lessons=with_media_at(file.reading.lessons, finder.place)))


def _read_from_same_path(file: CheckedFile, match: DeckMatch) -> list[DeckFile]:
    """Return the matched decks that came from this path, or may have, since their record does not say."""
    return [deck for deck in match.files if deck.record.get("source", file.source) == file.source]


def _check_options(file: CheckedFile, earlier: Sequence[DeckFile]) -> None:
    """Refuse a file that lacks the options that it once needed, since it could give other sides or other keys."""
    if "format" in file.given:
        return
    same_format = f"--format {file.reader}"
    for deck in earlier:
        before = deck.record.get("options", {})
        if any(name not in file.given and typed != same_format for name, typed in before.items()):
            raise QuizzerError(
                f"{file.name} was last imported, as {deck.path.name}, with {' '.join(before.values())}. "
                f"Give that again or, to read it afresh, give {same_format}."
            )


def _as_saved(block: CardBlock, draft: Draft, finder: MediaFinder, *, deck_as_tag: bool) -> CardBlock:
    """Return the card with its media at their new places and, if asked, its sub-deck as a tag."""
    if not may_name_media(block.text) and not deck_as_tag:
        return block
    fields = with_media_at(draft.fields, finder.place)
    if deck_as_tag and draft.deck:
        fields["tags"] = list(dict.fromkeys([*block.card.fields.get("tags", ()), draft.deck]))
    if block.is_checked and fields == draft.fields:
        return block
    with suppress(InvalidCardError):
        rewritten = block_of(fields)
        if " #" not in block.text:
            return rewritten
        with_comments = CardBlock(with_media_at(block.text, finder.place))
        return with_comments if with_comments.says_the_same_as(rewritten) else rewritten
    return block
