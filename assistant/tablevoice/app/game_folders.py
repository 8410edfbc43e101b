"""Finds the games' folders. Each has `ORDER`, `entry.py` and `cli.py`, and may have `static/` for the page."""

import re
from functools import cache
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


def picture_files() -> list[Path]:
    """The page's own drawings, and each game's."""
    page = Path(import_module("tablevoice.page").__path__[0])
    return [path for folder in (page, *folders()) for path in sorted((folder / "static/pictures").glob("*.svg"))]


@cache
def pictures() -> frozenset[str]:
    """Their names."""
    texts = (path.read_text("utf-8") for path in picture_files())
    return frozenset(name for text in texts for name in re.findall(r'id="picture-([^"]+)"', text))
