"""Drawing a report's blocks on a sheet."""

from collections.abc import Iterable

from rich.text import Text

from quizzer.reports.blocks import Block, Steps
from quizzer.reports.render.terminal import Line, block_lines, step_lines
from quizzer.tui.sheet import BOLD, NO_STYLE, Sheet, pressing


def draw_block(sheet: Sheet, block: Block) -> None:
    if not isinstance(block, Steps):
        _draw(sheet, block_lines(block, sheet.width))
        return
    for number, advice in enumerate(block.advice, 1):
        _draw(sheet, step_lines(number, advice, sheet.width), str(number))


def _draw(sheet: Sheet, lines: Iterable[Line], key: str = "") -> None:
    palette = sheet.palette
    styles = {"": NO_STYLE, "strong": BOLD, "heading": palette.accent + BOLD} | palette._asdict()
    for line in lines:
        text = Text.assemble(*((text, styles[tone]) for text, tone in line))
        if key:
            text.stylize(pressing(key))
        sheet.lines.append(text)
