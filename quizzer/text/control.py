"""Keeps users' text from acting on the terminal."""

import re

CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    """Replace control characters, other than tab and newline, and direction overrides with U+FFFD."""
    return CONTROLS.sub("\ufffd", text.replace("\r\n", "\n"))


def printable_lines(text: str) -> str:
    """Return printable text in which every kind of line break is a newline."""
    return printable("\n".join(text.splitlines()))
