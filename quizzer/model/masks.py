"""Boxes that cover parts of an image.

They travel in card text as a suffix of the image's name, so whatever shows an image shows a masked one too.
"""

import re
from typing import NamedTuple

SCALE = 1000  # a box is measured in thousandths of the image

_BOX = r"\d{1,4}(?:,\d{1,4}){3}"
_NAME = re.compile(rf"(.+)#(ask|show)=({_BOX}(?:;{_BOX})*)")


class Box(NamedTuple):
    """A rectangle, measured from the top left corner of its image."""

    x: int
    y: int
    width: int
    height: int


class MaskedImage(NamedTuple):
    """An image with the box that is asked about, and the others that stay covered."""

    file: str
    asked: Box
    others: tuple[Box, ...]
    revealed: bool

    @property
    def name(self) -> str:
        """The name that stands for it in card text."""
        boxes = ";".join(",".join(map(str, box)) for box in (self.asked, *self.others))
        return f"{self.file}#{'show' if self.revealed else 'ask'}={boxes}"


def masked_image(name: str) -> MaskedImage | None:
    """Return the masked image that a name in card text stands for, or None if it names a plain file."""
    match = "#" in name and _NAME.fullmatch(name)
    if not match:
        return None
    asked, *others = (Box(*map(int, box.split(","))) for box in match[3].split(";"))
    return MaskedImage(file=match[1], asked=asked, others=tuple(others), revealed=match[2] == "show")


def file_of(name: str) -> str:
    """Return the file behind a name in card text."""
    masked = masked_image(name)
    return masked.file if masked else name
