"""Problems with fresh numbers: templates, the built-in generator, and those that plug-ins add."""

from quizzer.generators.base import Generator
from quizzer.model.errors import QuizzerError, did_you_mean
from quizzer.plugins import Registry

GENERATORS = Registry[Generator](
    "quizzer.generators", Generator, {"confusion-matrix": f"{__name__}.confusion_matrix:GENERATOR"}
)


def generator_named(name: str) -> Generator:
    """Return a generator. Raise QuizzerError if there is none of that name, or if its plug-in is broken."""
    if generator := GENERATORS.get(name):
        return generator
    hint = did_you_mean(name, GENERATORS.names()) or "If it comes from a plug-in, install that."
    raise QuizzerError(f"There is no generator '{name}'. {hint}")
