"""A wide range of numbers as a few short lists: "three hundred and twelve" is 300, and then 12."""

from collections.abc import Iterable
from functools import cache

from hassil.expression import TextChunk

from tablevoice.language.grammar import Lists
from tablevoice.language.intents_file import Values, parse
from tablevoice.language.normalise import number_words


def _scaled(numbers: Iterable[int], scale: int = 1) -> Values:
    return tuple((TextChunk(number_words(each)), each * scale) for each in numbers)


@cache
def in_parts(slot: str, numbers: range) -> tuple[Values, Lists]:
    """The slot's values, and the lists that those refer to. It covers whole digits: 999 if it is asked for 500."""
    hundred, thousand = (number_words(each).split()[-1] for each in (100, 1000))
    parts = {
        "small": _scaled(range(1, 20)),
        "tens": _scaled(range(20, 100, 10)),
        "units": _scaled(range(1, 10)),
        "hundreds": (*_scaled(range(1, 10), 100), (parse("[a]"), 100)),
        "thousands": (*_scaled(range(1, min(100, numbers[-1] // 1000 + 1)), 1000), (TextChunk("a"), 1000)),
    }
    small, tens, units, hundreds, thousands = (f"{{_{name}:{slot}}}" for name in parts)
    under_100 = f"({small}|{tens} [{units}])"
    under_1000 = f"({under_100}|{hundreds} {hundred} [[and] {under_100}])"
    ways = [under_1000, *([f"{thousands} {thousand} [[and] {under_1000}]"] if numbers[-1] >= 1000 else [])]
    whole = (*((parse(each), 0) for each in ways), *_scaled([0] if 0 in numbers else []))
    return whole, {(f"_{name}", slot): values for name, values in parts.items()}
