"""Finds card kinds, generators, readers and writers: first quizzer's own, then those of installed packages."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from importlib import import_module
from typing import TYPE_CHECKING, Generic, TypeVar

from quizzer.model.errors import QuizzerError

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint

T = TypeVar("T")


class PluginError(QuizzerError):
    """An installed plug-in cannot be used."""


class Registry(Generic[T]):
    """The objects of one entry-point group, by name. Each is imported when it is first wanted.

    Installed packages are scanned only when the built-in objects do not suffice, so a plug-in neither slows an
    ordinary launch nor replaces a built-in object.
    """

    def __init__(self, group: str, base: type, built_in: Mapping[str, str]) -> None:
        """Make a registry of instances of `base`. `built_in` maps names to "module:attribute", in order."""
        self.group = group
        self.base = base
        self.built_in = dict(built_in)
        self._loaded: dict[str, T] = {}
        self._reported: set[str] = set()

    def get(self, name: str) -> T | None:
        """Return the object of this name, or None if there is none. Raise PluginError if its plug-in is broken."""
        if name not in self._loaded:
            if name in self.built_in:
                module, _, attribute = self.built_in[name].partition(":")
                self._loaded[name] = getattr(import_module(module), attribute)
            elif name in self._entry_points:
                self._loaded[name] = self._load_plugin(self._entry_points[name])
        return self._loaded.get(name)

    def names(self) -> list[str]:
        """Return every name, the built-in ones first, without importing any plug-in."""
        return [*self.built_in, *self._entry_points]

    def __iter__(self) -> Iterator[T]:
        """Yield the built-in objects in order, and then the plug-ins by name."""
        yield from self._usable(self.built_in)
        yield from self.plugins()

    def plugins(self) -> Iterator[T]:
        """Yield the installed plug-ins. A broken one is reported once and skipped, so that the rest still work."""
        return self._usable(self._entry_points)

    def _usable(self, names: Mapping[str, object]) -> Iterator[T]:
        for name in names:
            if name in self._reported:
                continue
            try:
                found = self.get(name)
            except PluginError as error:
                import logging

                self._reported.add(name)
                logging.getLogger(__name__).warning("%s", error)
                continue
            if found is not None:
                yield found

    @cached_property
    def _entry_points(self) -> dict[str, "EntryPoint"]:
        from importlib.metadata import entry_points

        found = sorted(entry_points(group=self.group), key=lambda entry: entry.name)
        return {entry.name: entry for entry in found if entry.name not in self.built_in}

    def _load_plugin(self, entry: "EntryPoint") -> T:
        try:
            plugin: T = entry.load()
        except Exception as error:  # importing another package's code can fail in any way
            raise self._broken(entry, f"{type(error).__name__}: {error}") from error
        if not isinstance(plugin, self.base):
            raise self._broken(entry, f"{entry.value} is not an instance of {self.base.__name__}")
        if getattr(plugin, "name", None) != entry.name:
            raise self._broken(entry, f"the name of {entry.value} must be '{entry.name}', like its entry point")
        return plugin

    def _broken(self, entry: "EntryPoint", reason: str) -> PluginError:
        package = entry.dist.name if entry.dist else entry.module
        return PluginError(
            f"The plug-in '{entry.name}' ({self.group}) cannot be used: {reason.rstrip('.')}. "
            f"Update or uninstall the package '{package}'."
        )
