"""The colours in which people mark the right options of a quiz."""

from colorsys import rgb_to_hsv

# In the order in which they are tried. Where a quiz has both green and red, red marks a mistake.
COLOURS = ("green", "yellow", "red", "blue")

_GREYEST = 20  # of 255, between the strongest and the weakest of red, green and blue
_HUE_ENDS = {20: "red", 70: "yellow", 185: "green", 300: "blue", 360: "red"}  # in degrees


def colour_name(red: int, green: int, blue: int) -> str:
    """Return the nearest of COLOURS, or nothing for black, white and grey."""
    if max(red, green, blue) - min(red, green, blue) < _GREYEST:
        return ""
    hue = 360 * rgb_to_hsv(red, green, blue)[0]
    return next(name for end, name in _HUE_ENDS.items() if hue <= end)


def colour_names(values: list[str]) -> set[str]:
    """Return the colours among values such as "FF0000", "darkGreen" and "auto", as Office writes them."""
    names = set()
    for value in values:
        try:
            names.add(colour_name(*bytes.fromhex(value)))
        except (ValueError, TypeError):
            names.add(value.lower().removeprefix("dark").replace("cyan", "blue").replace("magenta", "red"))
    return names.intersection(COLOURS)
