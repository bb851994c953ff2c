"""Cards on which parts of an image are covered, and named one at a time."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import partial
from random import Random

from quizzer.kinds.base import QUESTION, TYPED, AskContext, Kind, card_fields
from quizzer.kinds.fields import Field, Role, Shape, declare
from quizzer.model.cards import Fields, MatchText, Part
from quizzer.model.errors import Fault
from quizzer.model.masks import SCALE, Box, MaskedImage
from quizzer.model.media import is_image
from quizzer.model.questions import Mode, Question
from quizzer.text.markup import media_files
from quizzer.text.typed import judge_words, typable_text

MAX_MASKS = 50

_BOX_HELP = "x, y, width and height, as shares of the image from its top left, such as [0.4, 0.1, 0.2, 0.08]."
_ROUNDING = 5  # thousandths by which a box may pass the edge
_PLACES = (("top left", "top", "top right"), ("left", "centre", "right"), ("bottom left", "bottom", "bottom right"))


class Masks(Kind):
    """An image with covered parts to name."""

    name = "masks"
    title = "Image with masks"
    key = "masks"
    has_siblings = True
    fields = card_fields(
        QUESTION,
        Field("image", "The image's file, from the deck's folder.", required=True, role=Role.LITERAL),
        Field(
            "masks",
            "The parts to cover. Each has a 'box' and an 'answer', and is asked on its own.",
            Shape.RECORDS,
            required=True,
            label="Mask",
            members=declare(
                Field("answer", "What is under the mask.", required=True),
                Field("box", _BOX_HELP, Shape.TEXTS, required=True, role=Role.LITERAL, hint="x, y, width, height"),
            ),
        ),
        TYPED,
    )

    def check(self, card: Fields) -> Iterable[Fault]:
        """Yield an error for a file that is no image, and for each box that cannot be drawn."""
        image = card["image"].strip()
        if not is_image(image) or media_files(f"![]({image})") != [image]:
            yield Fault(("image",), f"'{image}' is not the name of an image", "Name a file such as heart.png.")
        if len(card["masks"]) > MAX_MASKS:
            yield Fault(("masks",), f"an image has at most {MAX_MASKS} masks", "Split them over several cards.")
        boxes = [_box(mask) for mask in card["masks"]]
        first_with = {box: position for position, box in reversed(list(enumerate(boxes)))}
        for position, box in enumerate(boxes):
            at = ("masks", position, "box")
            if box is None:
                yield Fault(at, "'box' needs four numbers from 0 to 1", f"Write {_BOX_HELP}")
            elif not (box.width and box.height):
                yield Fault(at, "this box covers nothing", "Give it a width and a height.")
            elif max(box.x + box.width, box.y + box.height) > SCALE + _ROUNDING:
                yield Fault(at, "this box goes past the edge of the image", f"Write {_BOX_HELP}")
            elif first_with[box] != position:
                yield Fault(at, f"this box repeats that of mask {first_with[box] + 1}", "Move or remove one of them.")

    def parts(self, card: Fields) -> Sequence[Part]:
        """Return an item for each mask. It is known by its answer, so that its box can be moved."""
        earlier: Counter[str] = Counter()
        parts = []
        for number, mask in enumerate(card["masks"], 1):
            answer = mask["answer"].strip()
            parts.append(Part(f"mask {number}", f"{earlier[answer]}:{answer}"))
            earlier[answer] += 1
        return parts

    def follow(self, old: Fields, new: Fields) -> dict[str, str]:
        """Pair the masks that kept their box and have a new answer."""
        before = {_box(_mask(old, part.name)): part.signature for part in self.parts(old)}
        after = {_box(_mask(new, part.name)): part.signature for part in self.parts(new)}
        kept = set(before.values()) & set(after.values())
        return {before[box]: after[box] for box in before.keys() & after.keys() if not kept & {before[box], after[box]}}

    def faces(self, card: Fields) -> tuple[str, str]:
        """Return the question and what is under every mask."""
        return card["question"], ", ".join(mask["answer"].strip() for mask in card["masks"])

    def part_title(self, card: Fields, part: str) -> str:
        """Return what is under the item's mask."""
        return str(_mask(self.example(card), part)["answer"])

    def listed(self, card: Fields) -> frozenset[str]:
        """Return what is under each mask."""
        return frozenset(mask["answer"].strip() for mask in card["masks"])

    def wording(self, card: Fields, part: str) -> MatchText:
        """Return the question and what is under this item's mask."""
        return MatchText((card["question"],), _mask(card, part)["answer"])

    def question(self, card: Fields, part: str, context: AskContext, rng: Random) -> Question:
        """Return the image with every mask on it, and this item's mask picked out."""
        mask = _mask(card, part)
        asked = _box(mask)
        assert asked is not None
        others = tuple(box for box in map(_box, card["masks"]) if box and box != asked)
        image = MaskedImage(file=card["image"].strip(), asked=asked, others=others, revealed=False)
        opening = f"{card['question'].rstrip()}\n![image, with the part at the {_place_of(asked)}"
        question = Question(
            Mode.REVEAL,
            f"{opening} covered]({image.name})",
            mask["answer"],
            answered_prompt=f"{opening} shown]({image._replace(revealed=True).name})",
        )
        if card.get("typed") and typable_text(mask["answer"]):
            return question._replace(mode=Mode.TYPE, judge=partial(judge_words, accepted=[mask["answer"]]))
        return question


def _mask(card: Fields, part: str) -> Fields:
    mask: Fields = card["masks"][int(part.removeprefix("mask ")) - 1]
    return mask


def _box(mask: Fields) -> Box | None:
    """Return a mask's box, or None unless it is four shares, written as 0.25 or 25%."""
    sizes = []
    for word in re.findall(r"[^\s,\[\]]+", " ".join(mask["box"])):
        if not re.fullmatch(r"(?:\d{1,3}(?:\.\d*)?|\.\d+)%?", word):
            return None
        share = float(word[:-1]) / 100 if word.endswith("%") else float(word)
        sizes.append(round(share * SCALE))
    return Box(*sizes) if len(sizes) == len(Box._fields) and max(sizes) <= SCALE else None


def _place_of(box: Box) -> str:
    """Return where a box is in words, for a learner who cannot see the image."""
    row = min(3 * (box.y + box.height // 2) // SCALE, 2)
    column = min(3 * (box.x + box.width // 2) // SCALE, 2)
    return _PLACES[row][column]


KIND = Masks()
