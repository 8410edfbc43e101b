"""Personal bests at solo Ubongo."""

from collections.abc import Iterable

from tablevoice.files import folders
from tablevoice.files.storage import Store, Stored
from tablevoice.games.ubongo.rules.house_rules import Best
from tablevoice.language.normalise import letters
from tablevoice.rules.engine.records import Name, Record


class Soloist(Record):
    name: Name
    bests: tuple[Best, ...]  # one for each challenge


def _best_of(results: Iterable[Best]) -> tuple[Best, ...]:
    """The best result of each challenge."""
    bests: dict[object, Best] = {}
    for result in results:
        if result.challenge not in bests or result.beats(bests[result.challenge]):
            bests[result.challenge] = result
    return tuple(bests.values())


class Bests(Stored):
    players: tuple[Soloist, ...] = ()

    def of(self, player: str) -> tuple[Best, ...]:
        return _best_of(best for each in self.players if letters(each.name) == letters(player) for best in each.bests)

    def giving(self, player: str, bests: tuple[Best, ...]) -> "Bests":
        others = tuple(each for each in self.players if letters(each.name) != letters(player))
        return Bests(players=(*others, Soloist(name=player, bests=bests)) if bests else others)


def _store() -> Store[Bests]:
    return Store(folders.home() / "bests.json", Bests)


def read() -> Bests:
    return _store().read_or_empty()


def keep(player: str, result: Best) -> None:
    """Only what is better is kept, so keeping one result twice changes nothing."""
    _store().update(lambda kept: kept.giving(player, _best_of((*kept.of(player), result))))


def knows(player: str) -> bool:
    return bool(read().of(player))


def rename(old: str, new: str) -> None:
    if read().of(old):
        _store().update(lambda kept: kept if kept.of(new) else kept.giving(old, ()).giving(new, kept.of(old)))
