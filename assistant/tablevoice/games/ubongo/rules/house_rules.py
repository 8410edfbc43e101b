"""What a table has agreed to play with: its set-up, and what it changes aloud between rounds."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from tablevoice.games.ubongo.rules import commands, events
from tablevoice.games.ubongo.rules.picture import Boards
from tablevoice.games.ubongo.rules.pieces import PIECES_AT, Level
from tablevoice.rules.engine.company import Company
from tablevoice.rules.engine.records import Name, Record, Setup
from tablevoice.rules.engine.steps import Command, Event, Offer, offer

MOST_PLAYERS = 4
Seconds = Annotated[float, Field(ge=0)]  # 0 for no timer
_SECONDS_SAID = (0, 20, 30, 45, 60, 90, 120, 180, 300)


class Best(Record):
    """A solo game against the clock has `minutes`, and more puzzles are better. Otherwise fewer `seconds` are."""

    boards: Boards
    level: Level
    minutes: int | None = None
    puzzles: int
    seconds: int | None = None

    @property
    def challenge(self) -> tuple[Boards, Level, int | None, int | None]:
        return self.boards, self.level, self.minutes, None if self.minutes else self.puzzles

    def beats(self, other: "Best") -> bool:
        return self.puzzles > other.puzzles if self.minutes else (self.seconds or 0) < (other.seconds or 0)


class UbongoSetup(Setup):
    players: tuple[Name, ...] = Field(min_length=1, max_length=MOST_PLAYERS)
    seconds: Seconds = 60
    timers: dict[Name, Seconds] = Field(default_factory=dict)  # in place of `seconds`
    levels: dict[Name, Level] = Field(default_factory=dict)  # easy where none is given
    luck: bool = True
    gems: Literal["virtual", "table"] = "virtual"
    boards: Boards = "box"
    board_set: int = Field(default=1, ge=1)
    page: bool = False  # the table page is showing, so it can be played on
    solo_minutes: int | None = Field(default=None, ge=1)
    solo_puzzles: int | None = Field(default=None, ge=1)
    bests: tuple[Best, ...] = ()  # the solo player's, before this game


def level_offers(kind: type[Command], boards: Boards, **slots: tuple[str, ...]) -> tuple[Offer, ...]:
    """The box has no expert plates."""
    if boards != "box":
        return (offer(kind, level=PIECES_AT, **slots),)
    expert = offer(kind, level=("expert",), **slots).refused(lambda _: events.NoExpertPlates())
    return offer(kind, level=("easy", "hard"), **slots), expert


@dataclass
class HouseRules:
    company: Company
    levels: dict[str, Level]
    timers: dict[str, float]
    boards: Boards
    luck: bool
    own_pouch: bool
    page: bool

    @classmethod
    def of(cls, setup: UbongoSetup, company: Company) -> "HouseRules":
        timers = dict.fromkeys(setup.players, setup.seconds) | setup.timers
        return cls(company, dict(setup.levels), timers, setup.boards, setup.luck, setup.gems == "table", setup.page)

    @property
    def real_gems(self) -> bool:
        return self.boards == "box" or self.own_pouch

    def level_of(self, player: str) -> Level:
        return self.levels.get(player, "easy")

    def seconds_for(self, player: str) -> float:
        return self.company.seconds_for(player, self.timers[player])

    def between_rounds(self) -> tuple[Offer, ...]:
        return *self.choice_of_levels(), self.timer_offer()

    def choice_of_levels(self) -> tuple[Offer, ...]:
        offers = level_offers(commands.PlayLevel, self.boards, player=self.company.present)
        return tuple(each.unlisted() for each in offers)

    def timer_offer(self) -> Offer:
        return offer(commands.RoundTime, seconds=_SECONDS_SAID, player=self.company.present).unlisted()

    def choice_of_boards(self) -> tuple[Offer, ...]:
        if self.boards != "box":
            return ()
        printed = offer(commands.UseBoards, boards=("printed",)).unlisted()
        return (offer(commands.UseBoards, boards=("page",)), printed) if self.page else (printed,)

    def choice_of_gems(self) -> tuple[Offer, ...]:
        return offer(commands.NoLuck).unlisted(), offer(commands.OwnPouch).unlisted()

    def take(self, command: Command) -> Event | None:
        """None for a command that changes no rule."""
        match command:
            case commands.PlayLevel(level, player):
                self.levels |= dict.fromkeys((player,) if player else self.company.present, level)
                return events.LevelChanged(player, level, PIECES_AT[level])
            case commands.RoundTime(seconds, player):
                for each in (player,) if player else self.company.present:
                    self.timers[each], self.company.extra_time[each] = seconds, 0
                return events.RoundTimeChanged(player, seconds)
            case commands.UseBoards(boards):
                self.boards = boards
                return events.BoardsChanged(boards)
            case commands.NoLuck() | commands.OwnPouch():
                self.luck = self.own_pouch = isinstance(command, commands.OwnPouch)
                return events.GemRuleChanged(self.luck)
        return None
