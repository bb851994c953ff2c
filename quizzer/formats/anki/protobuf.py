"""As much of the protobuf wire format as Anki's packages need."""

from collections.abc import Iterator
from typing import Any

_VARINT, _LENGTH_PREFIXED = 0, 2
_FIXED_SIZES = {1: 8, 5: 4}  # in bytes, by wire type


def members(message: bytes) -> Iterator[tuple[int, Any]]:
    """Yield each field's number, with its integer or its bytes."""
    at = 0
    while at < len(message):
        key, at = _varint(message, at)
        number, wire_type = divmod(key, 8)
        if wire_type == _VARINT:
            value, at = _varint(message, at)
            yield number, value
            continue
        if wire_type == _LENGTH_PREFIXED:
            size, at = _varint(message, at)
        else:
            size = _FIXED_SIZES[wire_type]
        yield number, message[at : at + size]
        at += size


def text_in(message: bytes, number: int) -> str:
    """Return the text of the field with this number, which is empty if the field is absent."""
    return str(dict(members(message)).get(number, b"").decode(errors="replace"))


def _varint(message: bytes, at: int) -> tuple[int, int]:
    """Return the integer that starts at a position, and the position after it."""
    value = 0
    for count, byte in enumerate(message[at : at + 10]):
        value |= (byte & 127) << 7 * count
        if byte < 128:
            return value, at + count + 1
    raise ValueError("a number is cut short")
