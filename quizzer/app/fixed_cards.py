"""Drawn questions as cards whose numbers no longer change, and such cards in the forms that other tools can hold."""

import re
from collections.abc import Callable
from decimal import Decimal
from itertools import pairwise
from random import Random
from typing import Any

from quizzer.generators.calculation import Calculation
from quizzer.generators.data import plot_of, table_of
from quizzer.kinds import kind_named
from quizzer.kinds.base import AskContext
from quizzer.model.cards import Card, Fields
from quizzer.model.plots import Plot, PlotKind, Series
from quizzer.model.questions import Mode, Question, Table, part_label
from quizzer.text.markdown_tables import table_text
from quizzer.text.markup import MARK, UNMARK, escaped
from quizzer.text.typed_working import in_e_notation

_NUMBER_AND_UNIT = re.compile(r"(?P<number>[-−]?[\d,]+(?:\.\d+)?(?:e-?\d+)?) ?(?P<unit>(?:[^\d/][^\d]*)?)")
_DATA_KEYS = ("table", "plot")
_DATA_PLACE = "\ufddf"  # a noncharacter, which keeps the place of a table or a plot between a scenario and its parts


def fixed_card(question: Question, source: Fields) -> Card:
    """Return one question as a card of its own. If `source` is the drawn card, its mistakes and hint are kept too."""
    kind, fields = _answer_fields(question, source)
    prompt = question.prompt.replace(MARK, "").replace(UNMARK, "")
    fields |= {
        "plot": _plot_fields(question.plot) if question.plot else None,
        "explanation": _paragraphs(question.solution, question.explanation),
        "hint": source.get("hint") if _is_filled_in(source) else None,
        **{key: source.get(key) for key in ("marks", "tags", "source")},
    }
    fields = {"question": _paragraphs(prompt, _markdown_table(question.table)), **_without_empty(fields)}
    if kind == "choice" and source.get("shuffle") is False:
        fields["shuffle"] = False
    return Card(kind, fields)


def _answer_fields(question: Question, source: Fields) -> tuple[str, dict[str, Any]]:
    """Return the kind of card that a question makes, and the fields that say how it is answered."""
    if question.parts:
        return "parts", {"parts": [_part_fields(question, source, at) for at in range(len(question.parts))]}
    if question.mode is Mode.ORDER:
        texts = [question.options[position].text for position in question.order]
        if question.to_match:
            return "pairs", {"pairs": dict(zip(question.to_match, texts, strict=True))}
        return "steps", {"steps": texts}
    if question.options:
        return "choice", {"choices": [_without_empty(option._asdict()) for option in question.options]}
    is_number = source.keys().isdisjoint({"answer", "cloze", "term", "masks"})
    if is_number and (answer := _NUMBER_AND_UNIT.fullmatch(in_e_notation(question.answer))):
        fields: dict[str, Any] = {"number": answer["number"].replace(",", "").replace("−", "-"), "unit": answer["unit"]}
        fields |= {key: source[key] for key in ("decimals", "significant", "scientific", "tolerance") if key in source}
        return "number", fields | {"mistakes": _mistakes(source)}
    takes_others = _is_filled_in(source) and question.answer == source.get("answer")  # not if it is turned round
    accept = source.get("accept") if takes_others else None
    return "basic", {"answer": question.answer, "typed": source.get("typed", "accept" in source), "accept": accept}


def _is_filled_in(source: Fields) -> bool:
    """Return whether a card's texts hold values, and no formulas."""
    return "variables" not in source or "drawn" in source


def _part_card(question: Question, source: Fields, at: int) -> Card:
    """Return one part of a problem as a card, without the scenario."""
    part = {**source["parts"][at], **{key: source[key] for key in ("variables", "drawn") if key in source}}
    if "answer" in part and "choices" not in part:
        answer, *others = part["answer"]
        part |= {"answer": answer, "accept": [*others, *part.get("accept", ())], "typed": True}
    return fixed_card(question.parts[at], part)


def _part_fields(question: Question, source: Fields, at: int) -> Fields:
    fields = _part_card(question, source, at).fields
    return {**fields, "answer": [fields["answer"]]} if "answer" in fields else fields


def _mistakes(source: Fields) -> list[dict[str, Any]]:
    """Return a drawn number card's known mistakes, each with its value in place of its formula."""
    if "mistakes" not in source or "drawn" not in source:
        return []
    mistakes = []
    for wrong in Calculation(source).figures().wrong_answers.values():
        if wrong.value is not None:
            value = Decimal(wrong.value.numerator) / wrong.value.denominator
            fields = {"number": f"{value:.12g}", "mistake": wrong.mistake, "explanation": wrong.explanation}
            mistakes.append(_without_empty(fields))
    return mistakes


def _plot_fields(plot: Plot) -> list[dict[str, Any]]:
    """Return a plot as a deck writes it, with its values listed."""
    written = [_series_fields(plot, series) for series in plot.series]
    written[0] |= {"title": plot.title, "x_label": plot.x_label, "y_label": plot.y_label}
    written[0] |= {"x_range": _texts(plot.x_range), "y_range": _texts(plot.y_range)}
    return [_without_empty(fields) for fields in written]


def _series_fields(plot: Plot, series: Series) -> dict[str, Any]:
    fields = {"kind": series.kind.value, "label": series.label}
    if series.kind is PlotKind.HISTOGRAM:  # values in the middles of its bins draw the same bars
        bins = zip(pairwise(series.x), series.y, strict=True)
        values = tuple((left + right) / 2 for (left, right), count in bins for _ in range(int(count)))
        return fields | {"x": _texts(values), "bins": _texts(series.x)}
    positions = [plot.categories[int(x)] for x in series.x] if plot.categories else _texts(series.x)
    return fields | {"x": positions, "y": _texts(series.y)}


def _texts(values: tuple[float, ...]) -> list[str]:
    return [f"{value:.12g}" for value in values]


def part_cards(card: Card) -> list[Card]:
    """Return a fixed problem as a card for each part. Each shows the earlier parts, but not their answers."""
    drawn = kind_named(card.kind).drawn(card.fields, Random(0))
    question = kind_named(card.kind).ask(drawn, "", AskContext(0))
    shared = {key: card.fields[key] for key in (*_DATA_KEYS, "tags", "hint") if key in card.fields}
    cards = []
    for at in range(len(question.parts)):
        part = _part_card(question, drawn, at)
        asked = _paragraphs(*_part_prompts(question)[: at + 1], f"Answer {part_label(at)} only." if at else "")
        explanation = part.fields.get("explanation", "")
        if at == len(question.parts) - 1:
            explanation = _paragraphs(explanation, question.explanation)
        own = {"question": _paragraphs(question.prompt, _DATA_PLACE, asked), "explanation": explanation}
        fields = {key: value for key, value in {**part.fields, **shared, **own}.items() if value != ""}
        cards.append(Card(part.kind, fields))
    return cards


def as_flashcard(card: Card) -> Card:
    """Return a fixed problem in parts as one self-graded card."""
    question = kind_named(card.kind).ask(card.fields, "", AskContext(0))
    prompts = _part_prompts(question)
    for at, part in enumerate(question.parts):
        prompts[at] = "\n".join([prompts[at], *(f"• {option.text}" for option in part.options)])
    working = (_paragraphs(part.solution, part.explanation) for part in question.parts)
    fields = {key: value for key, value in card.fields.items() if key != "parts"}
    fields["question"] = _paragraphs(question.prompt, _DATA_PLACE, *prompts)
    fields |= {"answer": question.answer, "explanation": _paragraphs(*working, question.explanation)}
    return card._replace(kind="basic", fields=_without_empty(fields))


def _part_prompts(question: Question) -> list[str]:
    return [f"{part_label(at)} {part.prompt.strip()}" for at, part in enumerate(question.parts)]


def with_data_in_text(card: Card, image_of: Callable[[Plot], str]) -> Card:
    """Return a fixed card with its table and plot in its text. `image_of` gives the card text that shows a plot."""
    key = next((key for key in ("question", "cloze", "definition") if key in card.fields), None)
    if key is None or (card.fields.keys().isdisjoint(_DATA_KEYS) and _DATA_PLACE not in card.fields[key]):
        return card
    plot = plot_of(card.fields)
    before, _, after = card.fields[key].partition(_DATA_PLACE)
    text = _paragraphs(before, _markdown_table(table_of(card.fields)), image_of(plot) if plot else "", after)
    fields = {name: value for name, value in card.fields.items() if name not in _DATA_KEYS}
    return card._replace(fields={**fields, key: text})


def _markdown_table(table: Table | None) -> str:
    if table is None:
        return ""
    headings, *rows = ([escaped(cell).replace("|", r"\|") for cell in row] for row in table.rows)
    return table_text(headings, rows)


def _paragraphs(*texts: str) -> str:
    return "\n\n".join(text.strip() for text in texts if text.strip())


def _without_empty(fields: Fields) -> dict[str, Any]:
    """Return the fields without those that are empty or false. A zero is kept."""
    return {key: value for key, value in fields.items() if value or (value == 0 and value is not False)}
