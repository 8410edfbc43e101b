"""Finds the games' folders. Each has `ORDER`, `entry.py` and `cli.py`, and may have `static/` for the page."""

from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules
from types import ModuleType


def _packages() -> list[ModuleType]:
    found = iter_modules(import_module("tablevoice.games").__path__, "tablevoice.games.")
    return sorted((import_module(each.name) for each in found), key=lambda package: package.ORDER)


def import_each(module: str) -> list[ModuleType]:
    """That module of every game, in the order in which the games are offered."""
    return [import_module(f"{package.__name__}.{module}") for package in _packages()]


def folders() -> list[Path]:
    return [Path(package.__path__[0]) for package in _packages()]
