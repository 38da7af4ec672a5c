"""What pounce.snails and pounce.maze share."""

import copyreg
import os
import pkgutil
from collections.abc import Mapping
from enum import Enum
from typing import Any, NoReturn

from pounce._native import InputError, play_animal_game, snails


def _refuse_choice(kind: type[Enum], value: object) -> NoReturn:
    choices = ", ".join(member.value for member in kind)
    raise InputError(f"{value!r:.40} is no {kind.__name__}; the choices are {choices}")


# A member prints as its text, and text that names no member is bad input.
_ENUM_METHODS: dict[str, object] = {
    "__str__": lambda member: member.value,
    "__repr__": lambda member: f"{type(member).__name__}.{member.name}",
    "_missing_": classmethod(_refuse_choice),
}


def adopt_classes(module: Mapping[str, object]) -> None:
    """Makes a module the home of the native classes that it imports, for pickles and messages."""
    if "NB_STUBGEN" in os.environ:
        return  # nanobind's stub generator describes only the classes that are still its module's.
    for value in module.values():
        if isinstance(value, type) and value.__module__.startswith("pounce._native"):
            value.__module__ = str(module["__name__"])
            if issubclass(value, Enum):
                for name, method in _ENUM_METHODS.items():
                    setattr(value, name, method)


def allow_pickling_functions() -> None:
    """Lets `Pool.map(maze.solve, puzzles)` work. These two types are Pounce's alone."""

    def by_name(function: Any) -> tuple[Any, ...]:
        return pkgutil.resolve_name, (f"{function.__module__}:{function.__qualname__}",)

    def by_owner(method: Any) -> tuple[Any, ...]:
        return getattr, (method.__self__, method.__name__)

    copyreg.pickle(type(play_animal_game), by_name)
    copyreg.pickle(type(snails.Position().fen), by_owner)
