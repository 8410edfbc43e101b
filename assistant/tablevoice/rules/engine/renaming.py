"""A game is renamed by playing it again with one name in place of another."""

from dataclasses import asdict, replace
from typing import Any, TypeVar

from tablevoice.rules.engine.records import Setup
from tablevoice.rules.engine.steps import Move

_NAME_LISTS = ("players", "rolled_for")
AnySetup = TypeVar("AnySetup", bound=Setup)


def renamed_setup(setup: AnySetup, was: str, now: str) -> AnySetup:
    """Any mapping at the top of a set-up is taken to be by player."""
    changes: dict[str, Any] = {}
    for field, value in setup:
        if field in _NAME_LISTS:
            changes[field] = tuple(now if each == was else each for each in value)
        elif isinstance(value, dict):
            changes[field] = {now if key == was else key: each for key, each in value.items()}
    return setup.model_copy(update=changes)


def handed_over(setup: AnySetup, was: str, now: str) -> AnySetup:
    """As `renamed_setup`, for another person. The seat's first owner is noted, unless they have come back to it."""
    owners = dict(setup.seat_owners or {})
    owner = owners.pop(was, was)
    owners |= {} if owner == now else {now: owner}
    return renamed_setup(setup, was, now).model_copy(update={"seat_owners": owners or None})


def renamed_move(move: Move, was: str, now: str) -> Move:
    slots = move.command.player_slots + move.command.target_slots
    changes = {slot: now for slot, value in asdict(move.command).items() if slot in slots and value == was}
    return replace(move, command=replace(move.command, **changes))
