"""The options that choose among the confusion-matrix generator's skills."""

from collections.abc import Callable, Sequence

import click

from quizzer.generators.confusion_matrix import FORMS, METRICS, OTHER_NAMES, Skill, skills, why_no_skills
from quizzer.model.errors import did_you_mean


def _names_option(noun: str, known: Sequence[str]) -> Callable[[Callable[..., None]], Callable[..., None]]:
    """Return a repeatable option that takes known names, in any letter case and separated by commas."""

    def names(ctx: click.Context, parameter: click.Parameter, given: Sequence[str]) -> list[str]:
        wanted = ["-".join(name.lower().replace("_", " ").split()) for text in given for name in text.split(",")]
        wanted = [OTHER_NAMES.get(name, name) for name in wanted]
        for name in wanted:
            if name not in known:
                raise click.BadParameter(f"{did_you_mean(name, known)} The {noun}s are {', '.join(known)}.".strip())
        return wanted

    return click.option(
        f"--{noun}",
        f"{noun}s",
        multiple=True,
        metavar="NAME",
        callback=names,
        shell_complete=lambda ctx, parameter, typed: [name for name in known if name.startswith(typed)],
        help=f"Only this {noun}: {', '.join(known)}. Repeatable.",
    )


metric_option = _names_option("metric", METRICS)
form_option = _names_option("form", list(FORMS))


def chosen_skills(metrics: Sequence[str], forms: Sequence[str]) -> list[Skill] | None:
    """Return the skills that --metric and --form choose, or None if neither was given."""
    if not (found := skills(metrics, forms)):
        raise click.UsageError(f"No problem has that metric in that form. {why_no_skills(forms)}")
    return found if metrics or forms else None
