"""Our own emblems for Pokémon: a leaf, a flame, a drop and so on, in a disc."""

import math
import re
from dataclasses import dataclass

from tablevoice.games.pokemon.contest.cards import PowerCard
from tablevoice.printing.sheet import INK, WHITE, Point, Sheet

Outline = tuple[tuple[float, ...], ...]  # as `Sheet.figure` takes it, from -10 to 10 each way


def _numbers(written: str) -> Outline:
    return tuple(tuple(map(float, step.split())) for step in written.split(","))


def _spiky(points: int, inner: float) -> Outline:
    spokes = ((10 if index % 2 == 0 else inner, math.pi * index / points) for index in range(2 * points))
    return tuple((radius * math.sin(angle), -radius * math.cos(angle)) for radius, angle in spokes)


def _blob(x: float, y: float, radius: float) -> Outline:
    far = radius * 4 / 3
    right, left = (x + far, y - radius, x + far, y + radius), (x - far, y + radius, x - far, y - radius)
    return (x, y - radius), (*right, x, y + radius), (*left, x, y - radius)


BURST = _spiky(8, 5.5)
HEART = _numbers("0 9, -16 -2 -7 -14 0 -5, 7 -14 16 -2 0 9")
ARROW = _numbers("-9 -3, 1 -3, 1 -8, 10 0, 1 8, 1 3, -9 3")


@dataclass(frozen=True)
class Emblem:
    colour: str
    words: str  # any of these in a card's powers or descriptions gives it this emblem
    outlines: tuple[Outline, ...]


def _drawn(colour: str, words: str, *outlines: str) -> Emblem:
    return Emblem(colour, words, tuple(map(_numbers, outlines)))


_PAD = _numbers("0 0, 4 0 8 6 6 8, 4 10 2 8 0 8, -2 8 -4 10 -6 8, -8 6 -4 0 0 0")
_PAW = Emblem("#c9a26b", "", (_PAD, _blob(-7.5, -1, 2.2), _blob(-3, -6, 2.4), _blob(3, -6, 2.4), _blob(7.5, -1, 2.2)))
_EMBLEMS = (
    _drawn(
        "#3bafda",
        "turtle shell",
        "-10 6, -10 -11 10 -11 10 6",
        "-3 -3, 3 -3, 5 2, 0 6, -5 2",
        *("-3 -3, -4.5 -5.5", "3 -3, 4.5 -5.5", "-5 2, -9.6 1", "5 2, 9.6 1"),
    ),
    Emblem("#8cc152", "caterpillar", (_blob(-7.5, 4, 3), _blob(-3, 1, 3.3), _blob(2, 2.5, 3.5), _blob(6, -2.5, 4.2))),
    _drawn(
        "#b48be0",
        "butterfly",
        "0 0, 3 -12 14 -10 8 0, 13 8 3 12 0 2",
        "0 0, -3 -12 -14 -10 -8 0, -13 8 -3 12 0 2",
        "0 -6, 2 -4 2 5 0 7, -2 5 -2 -4 0 -6",
    ),
    _drawn(
        "#7f8fd1",
        "bat",
        "0 -3, 2 -6, 3 -2, 11 -6, 11 3, 9 1 7 1 6 4, 4 2 2 3 0 7,"
        " -2 3 -4 2 -6 4, -7 1 -9 1 -11 3, -11 -6, -3 -2, -2 -6",
    ),
    Emblem(
        "#e0b040",
        "rat",
        (_numbers("-9 7, -9 -1, 4 -8, 9 -1, 9 7"), _numbers("-9 -1, 9 -1"), _blob(-3, 3, 1.8), _blob(4, 3.5, 1.3)),
    ),
    _drawn("#ef8fb5", "singing", "1 -10, 8 -7, 8 -2, 3 -4, 3 5, 3 11 -7 11 -7 6, -7 2 -2 1 1 3"),
    _drawn(
        "#f6bb42", "duck", "-10 -3, -7 -5, -6 -11 2 -10 1 -4, 0 -1, 4 1 7 0 10 -2, 10 11 -8 11 -7 3, -7 1 -5 0 -6 -2"
    ),
    _drawn(
        "#5aa84f",
        "radish",
        "0 -2, -8 -4 -7 -10 -7 -10, -2 -9 0 -6 0 -2",
        "0 -2, 8 -4 7 -10 7 -10, 2 -9 0 -6 0 -2",
        "0 -2, 8 -2 8 7 0 10, -8 7 -8 -2 0 -2",
    ),
    _drawn("#e9573f", "fox", "0 10, -9 1, -8 -9, -3 -4, 3 -4, 8 -9, 9 1", "-5 0, -3 2", "5 0, 3 2"),
    _drawn(
        "#f08a3c", "puppy dog", "-5 -2, 5 -2, 6 -8 14 -4 9 0, 14 4 6 8 5 2, -5 2, -6 8 -14 4 -9 0, -14 -4 -6 -8 -5 -2"
    ),
    Emblem("#c9a26b", "fluffy", (_spiky(14, 7.5),)),
    _drawn("#9aa3ad", "boulder", "-10 8, -3 -9, 2 1, 5 -3, 10 8"),
    _drawn(
        "#d770ad",
        "snake",
        "5 -10, 11 -10 11 -4 5 -5, -2 -6 -3 -3 2 -2, 13 1 8 12 -9 8, 4 7 5 4 -1 3, -11 1 -9 -10 5 -10",
    ),
    _drawn("#8f9bb3", "smoky smog", "-6 6, -12 6 -12 -2 -6 -2, -6 -9 4 -10 5 -3, 12 -4 12 6 6 6"),
    Emblem(
        "#7d5fc9",
        "ghost",
        (
            _numbers("-7 9, -7 -2, -7 -12 7 -12 7 -2, 7 9, 3.5 6, 0 9, -3.5 6"),
            _blob(-2.6, -2.5, 1.2),
            _blob(2.6, -2.5, 1.2),
        ),
    ),
    _drawn("#5aa84f", "plant grass leaf vine petal seed", "-7 8, -11 -4 -2 -8 8 -8, 9 2 4 11 -7 8", "-8 9, 4 -4"),
    _drawn(
        "#ef7d3c", "fire flame ember", "0 10, -9 10 -10 1 -5 -4, -3 -1, -3 -5 -1 -8 2 -10, 2 -4 8 -2 8 3, 8 7 5 10 0 10"
    ),
    _drawn("#4a9be0", "water bubble splash", "0 -10, 3 -5 7 -1 7 3, 7 12 -7 12 -7 3, -7 -1 -3 -5 0 -10"),
    _drawn("#f4c430", "electric thunder thunderbolt", "3 -10, -7 2, -1 2, -3 10, 7 -2, 1 -2"),
    _drawn("#9aa3ad", "rock", "-9 7, -7 -2, -2 -8, 5 -6, 9 1, 8 7", "-2 -8, 0 0", "0 0, 9 1", "0 0, -3 7"),
    _drawn(
        "#6cc5c9", "bird wing gust", "-8 8, -9 -3 0 -7 10 -8, 9 -4 7 -2 4 -2, 7 -1, 6 2 3 3 0 3, 3 4, 0 8 -4 7 -8 8"
    ),
    _drawn("#967adc", "sleepy shadow lullaby", "3 -9, -13 -9 -13 11 1 9, 5 8 7 6 8 4, -2 6 -4 -5 3 -9"),
    Emblem("#d770ad", "star swift", (_spiky(5, 4.5),)),
    Emblem("#b5c934", "poison bug", (_blob(-3.5, 3.5, 5), _blob(5.5, -1, 3.4), _blob(-1, -6.5, 2.6))),
)


def emblem_of(card: PowerCard) -> Emblem:
    """The first that fits. It goes by the card's words and not its name, so a family's own cards get one too."""
    words = set(re.findall(r"\w+", " ".join((*card.also, *(power.name for power in card.powers))).casefold()))
    return next((each for each in _EMBLEMS if words & set(each.words.split())), _PAW)


def symbol(sheet: Sheet, middle: Point, radius: float, outline: Outline, fill: str) -> None:
    steps = [[middle[index % 2] + value * radius / 10 for index, value in enumerate(step)] for step in outline]
    sheet.figure(steps, fill, INK, min(0.45, radius / 11))


def draw(sheet: Sheet, middle: Point, radius: float, emblem: Emblem) -> None:
    sheet.disc(middle, radius, emblem.colour, INK, min(0.5, radius / 16))
    for outline in emblem.outlines:
        symbol(sheet, middle, radius * 0.68, outline, WHITE)
