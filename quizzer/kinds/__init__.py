"""Card kinds. A module here that defines KIND is the kind of that name."""

from collections.abc import Container
from functools import cache
from importlib import import_module

from quizzer.kinds.base import Kind


@cache
def kind_named(name: str) -> Kind:
    kind: Kind = import_module(f"{__name__}.{name}").KIND
    return kind


@cache
def all_kinds() -> tuple[Kind, ...]:
    from pkgutil import iter_modules

    modules = (import_module(f"{__name__}.{module.name}") for module in iter_modules(__path__))
    kinds = (module.KIND for module in modules if hasattr(module, "KIND"))
    return tuple(sorted(kinds, key=lambda kind: kind.name == "basic"))  # other kinds have a question too


def kind_for(keys: Container[str]) -> Kind | None:
    for kind in all_kinds():
        if kind.key in keys:
            return kind
    return None
