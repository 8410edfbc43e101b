"""A board as it is written down: a path for each color, and where the paths cross."""

import re
from collections.abc import Iterator, Mapping
from typing import Annotated, Any

from pydantic import BeforeValidator, Field, model_validator

from tablevoice.rules.engine.records import AnyCase, Name, Record, as_key

START, BLANK, JUNGLE, FIVE_OR_EIGHT, RHINO, CENTER = "start", "blank", "jungle", "five or eight", "rhino", "center"
SPACES = (BLANK, JUNGLE, FIVE_OR_EIGHT, RHINO)
_LONGEST_PATH = 99
_OTHER_KEYS = {
    "colour": "color",
    "wait": "five_or_eight",
    "5_or_8": "five_or_eight",
    "wait_for_5_or_8": "five_or_eight",
}

Fault = tuple[tuple[str | int, ...], str]


def _numbers(written: Any) -> list[int]:
    """`4-6`, `4, 5, 6` and a list all name the same spaces."""
    text = " ".join(map(str, written)) if isinstance(written, list | tuple) else str(written)
    numbers: list[int] = []
    for part in re.sub(r"\s*([-–—]|to)\s*", "-", re.sub(r"[,;]|and", " ", text.casefold())).split():
        first, _, last = part.partition("-")
        if not re.fullmatch(r"[0-9]{1,3}(-[0-9]{1,3})?", part) or int(first) > int(last or first):
            raise ValueError(f"{part[:20]!r} is not the number of a space: write them as 4, 11, 20-22")
        numbers += range(int(first), int(last or first) + 1)
        if len(numbers) > _LONGEST_PATH:
            raise ValueError(f"no path has more than {_LONGEST_PATH} spaces: list each space once")
    return sorted(set(numbers))


Numbers = Annotated[tuple[int, ...], BeforeValidator(_numbers)]


class BoardPath(Record):
    """One color's path. START is space 0, the center comes after the last, and spaces not listed are blank."""

    color: Annotated[Name, AnyCase]
    spaces: int = Field(ge=5, le=_LONGEST_PATH)
    jungle: Numbers = ()
    five_or_eight: Numbers = ()
    rhino: Numbers = ()

    @model_validator(mode="before")
    @classmethod
    def _other_keys(cls, written: Any) -> Any:
        if not isinstance(written, Mapping):
            return written
        renamed = {_OTHER_KEYS.get(as_key(str(key)), str(key)): value for key, value in written.items()}
        if len(set(map(as_key, renamed))) < len(written):
            raise ValueError("two keys of this path mean the same: keep one")
        return renamed

    @property
    def center(self) -> int:
        return self.spaces + 1

    @property
    def marked(self) -> dict[str, tuple[int, ...]]:
        return {JUNGLE: self.jungle, FIVE_OR_EIGHT: self.five_or_eight, RHINO: self.rhino}

    def kind_of(self, space: int) -> str:
        if not 0 < space < self.center:
            return CENTER if space else START
        return next((kind for kind, numbers in self.marked.items() if space in numbers), BLANK)

    def faults(self) -> Iterator[tuple[str, str]]:
        for kind, numbers in self.marked.items():
            for space in numbers:
                if not 0 < space < self.center:
                    yield kind, f"{self.color} has no space {space}: use 1 to {self.spaces}, or raise `spaces`"
                elif self.kind_of(space) != kind:
                    yield kind, f"space {space} is already {self.kind_of(space)}: list it once"


class Layout(Record):
    version: int = 1
    paths: tuple[BoardPath, ...] = Field(min_length=2, max_length=4)  # taken in seating order
    crossings: tuple[dict[Name, int], ...] = Field(default=(), max_length=_LONGEST_PATH)

    def shared(self) -> list[tuple[tuple[int, int], ...]]:
        """Each crossing, as the seats and space numbers that are one space."""
        seats = {as_key(path.color): seat for seat, path in enumerate(self.paths)}
        return [
            tuple((seats[as_key(color)], space) for color, space in each.items() if as_key(color) in seats)
            for each in self.crossings
        ]

    def faults(self) -> Iterator[Fault]:
        by_color: dict[str, BoardPath] = {}
        for index, path in enumerate(self.paths):
            if by_color.setdefault(as_key(path.color), path) is not path:
                yield ("paths", index, "color"), f"two paths are {path.color}: give each its own color"
            yield from ((("paths", index, kind), cause) for kind, cause in path.faults())
        used: set[tuple[str, int]] = set()
        for index, crossing in enumerate(self.crossings):
            yield from ((("crossings", index), cause) for cause in _crossing_faults(crossing, by_color, used))


def _crossing_faults(
    crossing: dict[str, int], paths: dict[str, BoardPath], used: set[tuple[str, int]]
) -> Iterator[str]:
    if len(crossing) < 2:
        yield "a crossing needs a space on two paths: write it as {red: 23, blue: 32}"
    kinds = {}
    for color, space in crossing.items():
        if not (path := paths.get(as_key(color))):
            yield f"no path is {color}: use one of {', '.join(each.color for each in paths.values())}"
        elif not 0 < space < path.spaces:
            # A pawn that found the last space taken would reach the center without the exact count.
            yield f"{color} cannot be crossed at {space}: use a space from 1 to {path.spaces - 1}"
        elif (path.color, space) in used:
            yield f"{color} {space} is in two crossings: join them into one"
        else:
            used.add((path.color, space))
            kinds[f"{color} {space}"] = path.kind_of(space)
    if len(set(kinds.values())) > 1:
        differing = " and ".join(f"{place} is {kind}" for place, kind in kinds.items())
        yield f"{differing}, but they are one space: make them the same kind"
