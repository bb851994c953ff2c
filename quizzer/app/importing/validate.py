"""From a reader's drafts to checked cards, with the media that they name."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cached_property, partial
from hashlib import blake2b
from pathlib import Path
from typing import Any

from quizzer.app.importing.deck_text import CardBlock, DeckFile
from quizzer.app.media import media_path
from quizzer.decks.card_spans import find_card_list
from quizzer.decks.reader import parse_deck
from quizzer.decks.source import Source
from quizzer.decks.yaml.writer import card_yaml, deck_yaml
from quizzer.formats.base import Draft, ParsedFile, ReportShare, Skipped, ignore_share, pieces_of, reporting
from quizzer.formats.markup.html import Media, MediaReader, media_name
from quizzer.kinds.cards import make_card
from quizzer.model.errors import QuizzerError
from quizzer.model.media import IMAGES, SOUNDS

_TOP_KEY = re.compile(r"""(?m)^(?=["']?\w[\w -]*+["']?[ \t]*+:)""")


class InvalidCardError(QuizzerError):
    """A draft's fields do not make a card."""


def checked(reading: ParsedFile, report: ReportShare = ignore_share) -> dict[CardBlock, Draft]:
    """Return the drafts that make valid cards, by their YAML. The others are added to `reading.skipped`."""
    blocks = {}
    ids: set[str] = set()
    for draft in reporting(reading.drafts, report):
        if isinstance(name := draft.fields.get("id"), str) and (name := name.strip()):
            if name in ids:
                name = draft.fields["id"] = f"{name}-{len(ids)}"
            ids.add(name)
        try:
            blocks[block_of(draft.fields)] = draft
        except InvalidCardError as error:
            reading.skipped.append(Skipped(where=draft.where, reason=str(error)))
    return _as_written(blocks, reading) if reading.written else blocks


def _as_written(blocks: dict[CardBlock, Draft], reading: ParsedFile) -> dict[CardBlock, Draft]:
    """Return the cards in the text that the imported deck has for them, unless that text needs an anchor."""
    written = DeckFile.parse(Path(), reading.written, {}).blocks if find_card_list(reading.written) else []
    own: dict[str, list[CardBlock]] = defaultdict(list)
    for block in reversed(written):
        own[_content(block)].append(block)
    kept = {}
    for block, draft in blocks.items():
        same = own[_content(block)]
        kept[same.pop() if same else block] = draft
    if any(" #" in block.text for rest in own.values() for block in rest) or (not written and " #" in reading.written):
        reading.how.append("Cards with anchors, brackets or faults of quoting are written afresh, without comments.")
    return kept


def _content(block: CardBlock) -> str:
    return f"{block.card.kind} {block.card.fields!r}"


def head_of(header: dict[str, Any], written: str) -> str:
    """Return the text above the cards, with a deck's own text and comments for each key that stays the same."""
    head = deck_yaml(header, [])
    if not (found := find_card_list(written)):
        return head
    wanted = _header_in(head)
    above, below = written[: found.start], written[found.end :]
    if not below and _header_in(above) == wanted:
        return above
    # A re-import updates only what is above the cards, so keys below them move up.
    sections = _TOP_KEY.split(above)
    opening = sections.pop() if len(sections) > 1 else "cards:\n"
    sections += _TOP_KEY.split(below.rstrip() + "\n")
    kept, missing = "", dict(header)
    for section in sections:
        said = _header_in(section + "cards:\n") if _TOP_KEY.match(section) else {}
        if said and all(key in missing and wanted.get(key) == said[key] for key in said):
            kept += section
            missing = {key: value for key, value in missing.items() if key not in said}
        else:
            kept += _comments_in(section)
    rebuilt = kept + deck_yaml(missing, []).removesuffix("cards:\n") + opening
    return rebuilt if _header_in(rebuilt) == wanted else "".join(map(_comments_in, [*sections, opening])) + head


def _header_in(text: str) -> Mapping[str, Any]:
    """Return the header, less the line end of each lesson, which a file that ends in one may lack."""
    header = parse_deck(Source(text)).header
    lessons = [lesson | {"text": lesson["text"].rstrip()} for lesson in header.get("lessons", ())]
    return {**header, "lessons": lessons} if lessons else header


def _comments_in(text: str) -> str:
    return "".join(f"{comment}\n" for comment in re.findall(r"(?<!\S)#.*", text))


def block_of(fields: dict[str, Any]) -> CardBlock:
    """Return the card that these fields make, with its YAML, or raise InvalidCardError."""
    if not all(fields.values()):
        fields = {key: value for key, value in fields.items() if value or value in (0, False)}
    card, faults = make_card(fields)
    if card is None:
        raise InvalidCardError("; ".join(fault.message for fault in faults if fault.severity == "error"))
    text = card_yaml(fields) + "\n"
    return CardBlock(text, card, is_checked=not faults and "\\ufffd" not in text)


class MediaFinder:
    """Gives each file that a card names a place in media/, never that of another file."""

    def __init__(self, supplied: Media, beside: Path | None, folders: Sequence[Path], coming: Mapping[Path, Any]):
        """Look in `supplied` and then `beside` the file. `coming` has the media of this import's earlier files."""
        self._supplied, self._beside, self._folders, self._coming = supplied, beside, folders, coming
        self._places: dict[str, str | None] = {}
        self._taken: set[str] = set()
        self.found: Media = {}  # by the path from the deck's folder

    @property
    def missing(self) -> list[str]:
        """The names of the files that were asked for and not found."""
        return [name.removeprefix("media/") for name, place in self._places.items() if not place]

    def place(self, name: str) -> str | None:
        """Return the path from the deck's folder at which a file will be, or None if it is not found."""
        if name not in self._places:
            self._places[name] = self._place(name)
        return self._places[name]

    def _place(self, name: str) -> str | None:
        base = media_name(name)
        stem, suffix = Path(base).stem, Path(base).suffix
        if suffix.lower() not in IMAGES | SOUNDS:
            return None
        read = self._supplied.get(name.removeprefix("media/")) or self._from_disk(name, base)
        # Names that differ only in letter case are one file on macOS and Windows, to which any folder may be copied.
        namesakes = self._held.get(base.casefold(), [])
        exact = [path for path in namesakes if path.name == base]
        if read is None:
            return f"media/{base}" if exact else None
        others = (self._coming.get(path, partial(pieces_of, path)) for path in exact or namesakes)
        if base.casefold() in self._taken or any(_digest(other) != _digest(read) for other in others):
            base = f"{stem}-{_digest(read, size=4)}{suffix}"
        self._taken.add(base.casefold())
        self.found[f"media/{base}"] = read
        return f"media/{base}"

    def _from_disk(self, name: str, base: str) -> MediaReader | None:
        if not self._beside:
            return None
        for candidate in (name, base, f"collection.media/{base}"):
            with suppress(QuizzerError):
                return partial(pieces_of, media_path(self._beside / "deck", candidate))
        return None

    @cached_property
    def _held(self) -> dict[str, list[Path]]:
        """The files that the decks' folders have, or are about to have, by their names in lower case."""
        folders = {folder / "media" for folder in self._folders}
        present = (path for folder in folders for path in folder.glob("*") if path.is_file())
        coming = (path for path in self._coming if path.parent in folders)
        held = defaultdict(list)
        for path in {*present, *coming}:
            held[path.name.casefold()].append(path)
        return held


def _digest(read: MediaReader, size: int = 32) -> str:
    digest = blake2b(digest_size=size)
    for piece in read():
        digest.update(piece)
    return digest.hexdigest()
