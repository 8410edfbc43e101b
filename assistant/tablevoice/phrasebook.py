"""Loads what players can say and what the narrator says, checked against the commands and events that exist."""

from dataclasses import fields, is_dataclass
from typing import get_args, get_type_hints

# Importing these defines every command and event.
from tablevoice import games, library  # noqa: F401
from tablevoice.conversation import words  # noqa: F401
from tablevoice.devices import news  # noqa: F401
from tablevoice.language.templates import Templates
from tablevoice.narration.lines import Narrator
from tablevoice.rules import errands, lessons, lobby, tools  # noqa: F401
from tablevoice.rules.engine.steps import Command, Event


def _fields_by_name(base: type) -> dict[str, set[str]]:
    """The fields of every kind of `base`, and of the records inside them."""
    found = {}
    waiting: list[type] = base.__subclasses__()
    while waiting:
        kind = waiting.pop()
        found[kind.__name__] = {each.name for each in fields(kind)}
        inner = (part for hint in get_type_hints(kind).values() for part in get_args(hint)) if base is Event else ()
        waiting += [
            *kind.__subclasses__(),
            *(each for each in inner if isinstance(each, type) and is_dataclass(each)),
        ]
    return found


def slots_of_intents() -> dict[str, set[str]]:
    return _fields_by_name(Command)


def fields_of_events() -> dict[str, set[str]]:
    return _fields_by_name(Event)


def templates(*, own: bool = True) -> Templates:
    loaded, slots = Templates(), slots_of_intents()
    library.load_each("intents", lambda document: loaded.add(document, slots), own=own)
    return loaded


def narrator(*, own: bool = True) -> Narrator:
    loaded, events, known = Narrator(), fields_of_events(), library.sounds()
    library.load_each("stories/lines", lambda document: loaded.add(document, events, known), own=own)
    return loaded
