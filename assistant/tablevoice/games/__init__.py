"""Each game owns one folder here, and nothing outside that folder names it.

`GAMES`, `Entry` and `Options` are public, for adding a game from a program of your own (docs/architecture.md).
"""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from tablevoice.app.catalogue import GAMES
    from tablevoice.app.entry import Entry, Options

__all__ = ["GAMES", "Entry", "Options"]


def __getattr__(name: str) -> Any:
    """Loading every game takes most of a second, which `--help` should not wait for."""
    if name not in __all__:
        raise AttributeError(name)
    from tablevoice.app import catalogue

    return vars(catalogue)[name]
