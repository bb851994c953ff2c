"""Cards as another tool can hold them: with no numbers to draw, and with their data in their text."""

from decimal import Decimal

from quizzer.app.generate import fixed_card
from quizzer.generators.calculation import Calculation
from quizzer.model.cards import Card, Fields
from quizzer.model.questions import Question, Table
from quizzer.text.markup import escaped

_KEPT_KEYS = ("hint", "marks")


def drawn_card(question: Question, drawn: Fields) -> Card:
    """Return one draw as a card of its own, with all that its template says about marking it."""
    prompt = "\n\n".join(filter(None, [question.prompt.strip(), _markdown_table(question.table)]))
    card = fixed_card(question._replace(prompt=prompt, table=None), drawn)
    fields = {**card.fields, **{key: drawn[key] for key in _KEPT_KEYS if key in drawn}}
    if card.kind == "choice" and "shuffle" in drawn:
        fields["shuffle"] = drawn["shuffle"]
    if card.kind == "basic" and "accept" in drawn and question.answer == drawn.get("answer"):
        fields["accept"] = drawn["accept"]
    if card.kind == "number" and (mistakes := _mistakes(drawn)):
        fields["mistakes"] = mistakes
    return card._replace(fields=fields)


def _mistakes(drawn: Fields) -> list[dict[str, str]]:
    """Return a drawn number card's known mistakes, each with its value in place of its formula."""
    if "mistakes" not in drawn:
        return []
    figures = Calculation(drawn).figures()
    mistakes = []
    for wrong in figures.wrong_answers.values():
        if wrong.value is not None:
            value = Decimal(wrong.value.numerator) / wrong.value.denominator
            fields = {"number": f"{value:.12g}", "mistake": wrong.mistake, "explanation": wrong.explanation}
            mistakes.append({key: text for key, text in fields.items() if text})
    return mistakes


def _markdown_table(table: Table | None) -> str:
    if table is None:
        return ""
    headings, *rows = ([escaped(cell).replace("|", r"\|") for cell in row] for row in table.rows)
    return "\n".join(f"| {' | '.join(row)} |" for row in (headings, ["---"] * len(headings), *rows))
