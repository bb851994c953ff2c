"""What an import asks before it replaces anything. The command and the screen put the same questions."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from quizzer.app.importing.importer import Import, ImportChoices
from quizzer.app.importing.merging import Overwrite
from quizzer.text.amounts import counted

_CONFLICTS_SHOWN = 10
_CONFLICT_WIDTH = 68


@dataclass(frozen=True, kw_only=True)
class ImportQuestion:
    """A question to answer with yes or no. No is the answer that replaces nothing."""

    text: str
    yes: str  # a label for each answer
    no: str
    if_yes: ImportChoices


def next_question(planned: Import, asked: set[str]) -> ImportQuestion | None:
    """Return the first question whose text is not in `asked`, and add it there.

    A yes can raise further questions, so plan the import again with its choices before asking for the next.
    """
    question = next((each for each in _questions(planned) if each.text not in asked), None)
    if question:
        asked.add(question.text)
    return question


def _questions(planned: Import) -> Iterator[ImportQuestion]:
    choices = planned.choices
    for plan in planned.plans:
        if plan.is_in_doubt:
            yield ImportQuestion(
                text=f"{plan.file.name} may be a newer version of {plan.namesake}.\n"
                "Update that deck? If not, the file makes a new one.",
                yes="Update that deck",
                no="Make a new deck",
                if_yes=replace(choices, update=choices.update | {plan.file.name}),
            )
    losses = [
        f"{plan.file.name} lacks {counted(plan.counts['spared'], 'card')} imported before."
        for plan in planned.plans
        if plan.counts["spared"]
    ]
    if losses:
        yield ImportQuestion(
            text="\n".join([*losses, "Remove them from your deck? Their progress is kept."]),
            yes="Remove them",
            no="Keep them",
            if_yes=replace(choices, remove_many=True),
        )
    if conflicts := planned.conflicts:
        heading = f"The file changes {counted(len(conflicts), 'card')} that you have edited:"
        shown = [f"  {conflict[:_CONFLICT_WIDTH]}" for conflict in conflicts[:_CONFLICTS_SHOWN]]
        yield ImportQuestion(
            text="\n".join([heading, *shown, "Replace your edits?"]),
            yes="Replace my edits",
            no="Keep my edits",
            if_yes=replace(choices, overwrite=Overwrite.CONFLICTS),
        )
