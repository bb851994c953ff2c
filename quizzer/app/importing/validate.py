"""From a reader's drafts to checked cards."""

import re
from collections import defaultdict
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from quizzer.app.importing.deck_text import CardBlock, DeckFile
from quizzer.decks.card_spans import find_card_list
from quizzer.decks.reader import parse_deck
from quizzer.decks.source import Source
from quizzer.decks.yaml.writer import card_yaml, deck_yaml
from quizzer.formats.base import Draft, ParsedFile, ReportShare, Skipped, ignore_share, reporting
from quizzer.kinds.cards import make_card
from quizzer.model.errors import QuizzerError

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
