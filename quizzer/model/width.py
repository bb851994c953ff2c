"""The width of text in a terminal."""

from unicodedata import combining, east_asian_width


def cell_width(text: str) -> int:
    """Return the columns that text takes in a terminal, for commands that cannot wait for Rich to load."""
    if text.isascii():
        return len(text)
    return sum(0 if combining(char) else 1 + (east_asian_width(char) in "WF") for char in text)
