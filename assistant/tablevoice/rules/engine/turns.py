"""Seating order. Play passes to the left."""

from collections.abc import Sequence
from typing import TypeVar

Seat = TypeVar("Seat")


def others_from_left(seats: Sequence[Seat], seat: Seat) -> tuple[Seat, ...]:
    index = seats.index(seat)
    return (*seats[index + 1 :], *seats[:index])


def whose_turn(seats: Sequence[Seat], turns_played: int) -> Seat:
    return seats[turns_played % len(seats)]
