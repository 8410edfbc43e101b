"""Before a game: what to play, and who is playing. It runs on the same engine as the games."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from tablevoice.rules.engine.answers import Answered, No, Yes
from tablevoice.rules.engine.steps import Command, Event, Play, Result, Wait, ask, offer

_TRIES_AT_A_NAME = 2
_MOST_CHOICES_SAID = 3
_LONGEST_NAME = 20  # letters; more than this is talk


@dataclass(frozen=True)
class ChooseGame(Command):
    game: str


@dataclass(frozen=True)
class Resume(Command): ...


@dataclass(frozen=True)
class PlayerCount(Command):
    number: int


@dataclass(frozen=True)
class WhichGame(Event):
    games: tuple[str, ...]
    saved: bool


@dataclass(frozen=True)
class HowManyPlayers(Event):
    game: str


@dataclass(frozen=True)
class WrongCount(Event):
    game: str
    fewest: int
    most: int


@dataclass(frozen=True)
class WhatName(Event):
    seat: int


@dataclass(frozen=True)
class IsThatYourName(Event):
    name: str


@dataclass(frozen=True)
class NameTaken(Event):
    name: str


@dataclass(frozen=True)
class NameGiven(Event):
    name: str


@dataclass(frozen=True)
class NoScoreYet(Event): ...


@dataclass(frozen=True)
class Plan(Result):
    game: str | None  # None to go on with the saved game
    players: tuple[str, ...]


@dataclass
class Lobby:
    seats: Mapping[str, range]  # the games, and how many can play each
    nicknames: tuple[str, ...]  # for a player whose name cannot be caught
    preambles: tuple[str, ...] = ()  # what people say before their name, in the order said
    game: str | None = None
    saved: bool = False
    players: list[str] = field(default_factory=list)

    def standing(self) -> Event:
        return NoScoreYet()

    def play(self) -> Play[Result]:
        game = self.game or (yield from self._which_game())
        if game:
            for seat in range((yield from self._how_many(game))):
                self.players.append((yield from self._name(seat + 1)))
        return Plan(None, game, tuple(self.players))

    def _which_game(self) -> Play[str | None]:
        offers = offer(ChooseGame, game=self.seats), *([offer(Resume)] if self.saved else [])
        move = yield from ask(Wait(WhichGame(tuple(self.seats)[:_MOST_CHOICES_SAID], self.saved), offers))
        return move.command.game if isinstance(move.command, ChooseGame) else None

    def _how_many(self, game: str) -> Play[int]:
        seats = self.seats[game]
        wrong = offer(PlayerCount, number=(number for number in range(1, 11) if number not in seats))
        offers = (
            offer(PlayerCount, number=seats),
            wrong.refused(lambda _: WrongCount(game, seats[0], seats[-1])),
        )
        move = yield from ask(Wait(HowManyPlayers(game), offers))
        assert isinstance(move.command, PlayerCount)
        return move.command.number

    def _name(self, seat: int) -> Play[str]:
        taken = [player.casefold() for player in self.players]
        for _ in range(_TRIES_AT_A_NAME):
            name = ""
            while not 0 < len(name) <= _LONGEST_NAME:
                move = yield from ask(Wait(WhatName(seat), (offer(Answered),)))
                assert isinstance(move.command, Answered)
                name = self._name_in(move.command.text)
            if name.casefold() in taken:
                yield NameTaken(name)
            elif isinstance((yield from ask(Wait(IsThatYourName(name), (offer(Yes), offer(No))))).command, Yes):
                return name
        nickname = next(each for each in self.nicknames if each.casefold() not in taken)
        yield NameGiven(nickname)
        return nickname

    def _name_in(self, answer: str) -> str:
        name = " ".join(answer.replace("’", "'").replace(",", " ").strip(" .!?").split())
        for preamble in self.preambles:
            if name.casefold().startswith(f"{preamble} "):
                name = name[len(preamble) + 1 :]
        return name[:1].upper() + name[1:]
