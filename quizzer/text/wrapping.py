"""Where lines break: after spaces, and between wide characters, since Chinese and Japanese have no spaces."""

import re
from collections.abc import Iterator

from rich.cells import cell_len, chop_cells

_WIDE = "\u2e80-\u9fff\uf900-\ufaff\uff00-\uff60\U00020000-\U0003ffff"
_OPENING = "「『（【〈《〔［"
_CLOSING = "、。，．！？：；）」』】〉》〕］・ー々ゃゅょっャュョッ,.!?:;)"
_UNBROKEN = rf" *[{_OPENING}]*(?:[{_WIDE}]|[^ {_WIDE}]+)[{_CLOSING}\u3099\u309a]* *"


def line_breaks(line: str, width: int) -> Iterator[int]:
    """Yield the offsets at which new lines start. Spaces may hang past the edge, and a no-break space holds."""
    used = 0
    for match in re.finditer(_UNBROKEN, line):
        word, start = match[0].rstrip(" "), match.start()
        if used and used + cell_len(word) > width:
            yield start
            used = 0
        if cell_len(word) > width:
            for piece in chop_cells(word, width)[:-1]:
                start += len(piece)
                yield start
        used += cell_len(line[start : match.end()])
