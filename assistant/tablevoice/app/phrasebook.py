"""Loads what players can say and what the narrator says, checked against the commands and events that exist."""

from dataclasses import fields, is_dataclass
from typing import Any, get_args, get_type_hints

# Importing these defines every command and event.
from tablevoice.app import catalogue, hearing_check  # noqa: F401
from tablevoice.app.errands import joining, lessons, renaming, sound_check, voice_dialogues  # noqa: F401
from tablevoice.app.lobby import dialogue  # noqa: F401
from tablevoice.app.tools import activity  # noqa: F401
from tablevoice.devices import events  # noqa: F401
from tablevoice.dialogue import session  # noqa: F401
from tablevoice.files import library
from tablevoice.files.document import Document
from tablevoice.language.dispatcher import Dispatcher
from tablevoice.language.examples import Examples, SlotKinds
from tablevoice.language.meaning import Interpreter
from tablevoice.language.slots import slot_kinds
from tablevoice.language.templates import Templates
from tablevoice.narration.lines import Narrator
from tablevoice.narration.reading import load_reading
from tablevoice.problems import Problem
from tablevoice.rules.engine.steps import Command, Event, Result


def _kinds_by_name(base: type) -> dict[str, Any]:
    """Every kind of `base`, and the records inside an event. Files know each by its name alone."""
    found: dict[str, type] = {}
    waiting: list[type] = base.__subclasses__()
    while waiting:
        kind = waiting.pop()
        # A dataclass with slots leaves behind the class that it was made from, so modules are compared.
        if (other := found.setdefault(kind.__name__, kind)).__module__ != kind.__module__:
            modules = " and ".join(sorted((other.__module__, kind.__module__)))
            raise Problem(f"Two {base.__name__.lower()}s are called {kind.__name__}, in {modules}. Rename one.")
        hints = get_type_hints(kind).values() if base is Event and not issubclass(kind, Result) else ()
        inner = (part for hint in hints for part in (hint, *get_args(hint)))
        waiting += [*kind.__subclasses__(), *(each for each in inner if isinstance(each, type) and is_dataclass(each))]
    return found


def _fields_by_name(base: type) -> dict[str, set[str]]:
    return {name: {each.name for each in fields(kind)} for name, kind in _kinds_by_name(base).items()}


def slots_of_intents() -> dict[str, set[str]]:
    return _fields_by_name(Command)


def fields_of_events() -> dict[str, set[str]]:
    return _fields_by_name(Event)


def templates(*, own: bool = True) -> Templates:
    loaded, slots = Templates(), slots_of_intents()
    library.load_each("intents", lambda document: loaded.add(document, slots), own=own)
    return loaded


def add_examples(examples: Examples, document: Document) -> None:
    examples.add(document, _slot_kinds(), _kinds_by_name(Event))


def _slot_kinds() -> SlotKinds:
    return {name: slot_kinds(kind) for name, kind in _kinds_by_name(Command).items()}


def examples(from_templates: Templates, *, own: bool = True) -> Examples:
    loaded, slots, questions = Examples(), _slot_kinds(), _kinds_by_name(Event)
    library.load_each("intents/examples", lambda document: loaded.add(document, slots, questions), own=own)
    loaded.add_templates(from_templates, slots)
    return loaded


def interpreter(dispatcher: Dispatcher, *, live: bool = False) -> Interpreter:
    return Interpreter(dispatcher, lambda: examples(dispatcher.templates), live=live)


def narrator(*, own: bool = True) -> Narrator:
    loaded, known, sounds = Narrator(load_reading()), fields_of_events(), library.sounds()
    library.load_each("stories/lines", lambda document: loaded.add(document, known, sounds), own=own)
    return loaded
