"""Image occlusion notes, Anki's own and those of the add-on Image Occlusion Enhanced, as cards with masks.

A mask here is one upright box, so any other shape, or group of shapes, becomes the box around it.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from math import cos, sin, tau
from xml.etree.ElementTree import ParseError, fromstring

from quizzer.formats.anki.notes import shown
from quizzer.formats.collector import CardFields, UnusableError
from quizzer.formats.markup.html import Media
from quizzer.kinds.masks import MAX_MASKS
from quizzer.text.markup import media_files

Point = tuple[float, float]

MARK = "::image-occlusion:"  # in the first field of one of Anki's own notes
_SHAPE = re.compile(r"\{\{c(\d{1,9})::image-occlusion:(\w+):([^{}]*)\}\}")
ADD_ON_MASK = "Question Mask"  # the field that holds the add-on's drawing

_QUESTION = "What is under the mask?"
_STEPS_IN_A_TURN = 10_000
_SMALLEST = 0.002  # of the image's width or height
_LARGEST_DRAWING = 2**20  # bytes
_UNREADABLE = "its mask cannot be read"


@dataclass(frozen=True, kw_only=True)
class MaskedCard:
    """A card with masks, and the number that Anki has for each of them."""

    fields: CardFields
    numbers: Sequence[int]


def masked_cards(fields: Sequence[str], numbers: Sequence[int], media: Media) -> list[MaskedCard]:
    """Return the cards of one of Anki's own notes, whose fields are its shapes, image, header and extra text."""
    shapes, image, header, extra, *_ = [*fields, "", "", ""]
    corners: dict[int, list[Point]] = defaultdict(list)
    for number, kind, written in _SHAPE.findall(shapes):
        if int(number) in numbers and kind != "text":
            corners[int(number)] += _corners(kind, dict(re.findall(r"\b(\w+)=([^:]*)", written)))
    if not corners:
        raise UnusableError(_UNREADABLE)
    masks = {number: _mask(f"Part {number}", corners[number]) for number in sorted(corners)}
    hides_all = ":oi=1" in shapes and len({tuple(mask["box"]) for mask in masks.values()}) == len(masks)
    size = MAX_MASKS if hides_all else 1  # a card covers all of its masks, whichever is asked
    groups = [list(masks)[start : start + size] for start in range(0, len(masks), size)]
    return [
        MaskedCard(fields=_card(image, header, extra, [masks[number] for number in group], media), numbers=group)
        for group in groups
    ]


def add_on_card(values: Mapping[str, str], media: Media) -> CardFields:
    """Return the card of one of the add-on's notes, which asks for the shape that its drawing marks."""
    names = media_files(shown(values[ADD_ON_MASK], media))
    read = media.get(names[0].removeprefix("media/")) if names else None
    if read is None:
        raise UnusableError("its mask is not among the media")
    try:
        drawing = fromstring(next(iter(read()), b"")[:_LARGEST_DRAWING])
        width, height = float(drawing.attrib["width"]), float(drawing.attrib["height"])
        asked = (part for shape in drawing.iterfind(".//*[@class='qshape']") for part in shape.iter())
        corners = [(x / width, y / height) for part in asked for x, y in _drawn_corners(part.attrib)]
    except (ParseError, LookupError, ValueError, ZeroDivisionError):
        raise UnusableError(_UNREADABLE) from None
    extra = "<br>".join(values.get(name, "") for name in ("Footer", "Remarks", "Sources", "Extra 1", "Extra 2"))
    return _card(values.get("Image", ""), values.get("Header", ""), extra, [_mask("Part 1", corners)], media)


def _card(image: str, header: str, extra: str, masks: list[CardFields], media: Media) -> CardFields:
    files = media_files(shown(image, media))
    if not files:
        raise UnusableError("it has masks, but no image")
    question = shown(header, media) or _QUESTION
    return {"question": question, "image": files[0], "masks": masks, "explanation": shown(extra, media)}


def _mask(answer: str, corners: Sequence[Point]) -> CardFields:
    """Return a mask whose box holds the corners, as far as they are on the image."""
    if not corners:
        raise UnusableError(_UNREADABLE)
    left, width = _extent(x for x, _ in corners)
    top, height = _extent(y for _, y in corners)
    return {"answer": answer, "box": [f"{round(share, 3):g}" for share in (left, top, width, height)]}


def _extent(shares: Iterable[float]) -> tuple[float, float]:
    """Return the start and the length of the stretch that holds these shares of a side."""
    ordered = sorted(shares)
    if not (ordered[0] < 1 and ordered[-1] > 0):
        raise UnusableError("its mask is outside the image")
    start = min(max(0.0, ordered[0]), 1 - _SMALLEST)
    return start, max(min(ordered[-1], 1) - start, _SMALLEST)


def _corners(kind: str, shape: Mapping[str, str]) -> list[Point]:
    """Return the corners of the rectangle around one of Anki's shapes, which turns about its top left."""
    try:
        left, top = float(shape["left"]), float(shape["top"])
        if kind == "polygon":  # its points are from before it was moved
            xs, ys = zip(*_points(shape["points"]), strict=True)
            width, height = max(xs) - min(xs), max(ys) - min(ys)
        elif "rx" in shape:
            width, height = 2 * float(shape["rx"]), 2 * float(shape["ry"])
        else:
            width, height = float(shape["width"]), float(shape["height"])
        angle = float(shape.get("angle", 0)) / _STEPS_IN_A_TURN * tau
        offsets = [(x, y) for x in (0, width) for y in (0, height)]
        return [(left + x * cos(angle) - y * sin(angle), top + x * sin(angle) + y * cos(angle)) for x, y in offsets]
    except (KeyError, ValueError):
        raise UnusableError(_UNREADABLE) from None


def _drawn_corners(shape: Mapping[str, str]) -> list[Point]:
    """Return points that span an SVG rectangle, ellipse or polygon, and none for anything else."""
    if "points" in shape:
        return _points(shape["points"])
    if "cx" in shape:
        x, y, across, down = (float(shape[name]) for name in ("cx", "cy", "rx", "ry"))
        return [(x - across, y - down), (x + across, y + down)]
    if "width" in shape:
        x, y, width, height = (float(shape.get(name, 0)) for name in ("x", "y", "width", "height"))
        return [(x, y), (x + width, y + height)]
    return []


def _points(written: str) -> list[Point]:
    numbers = [float(number) for number in written.replace(",", " ").split()]
    return list(zip(numbers[::2], numbers[1::2], strict=True))
