"""Keeps a deck that has a note's two directions as separate cards in that shape, so that each keeps its history."""

from collections.abc import Mapping, Sequence

from quizzer.app.importing.deck_text import CardBlock, DeckFile
from quizzer.app.importing.validate import block_of
from quizzer.formats.base import Draft
from quizzer.kinds.basic import REVERSE
from quizzer.model.cards import fingerprint


def split_as_before(blocks: Mapping[CardBlock, Draft], earlier: Sequence[DeckFile]) -> Mapping[CardBlock, Draft]:
    """Return the arriving cards, with each reversed one as two if an earlier import made two of it."""
    known = {key for deck in earlier for key, _ in deck.record.get("cards", ())}
    if not known:
        return blocks
    arriving = {block.key for block in blocks}
    split: dict[CardBlock, Draft] = {}
    for block, draft in blocks.items():
        fields = block.card.fields
        if block.card.kind == "basic" and fields.get("reverse"):
            second_key = fingerprint(f"{block.card.id}.2" if block.card.id else fields["answer"])
            if second_key in known and second_key not in arriving:
                split |= {block_of(side.fields): side for side in _directions(draft)}
                continue
        split[block] = draft
    return split


def _directions(draft: Draft) -> list[Draft]:
    forward = {key: value for key, value in draft.fields.items() if key != "reverse"}
    backward = forward | {"question": forward["answer"], "answer": forward["question"]}
    if "id" in forward:
        backward["id"] = f"{forward['id']}.2"
    return [
        draft._replace(fields=fields, history={"": draft.history[part]} if part in draft.history else {})
        for part, fields in (("", forward), (REVERSE, backward))
    ]
