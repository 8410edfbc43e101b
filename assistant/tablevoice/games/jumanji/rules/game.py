"""A turn of Jumanji on either board: the four kinds of space, and the Doomsday Grid."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import chain, count
from typing import Self

from pydantic import Field, model_validator

from tablevoice.games.jumanji.rules import commands, events, picture, questions
from tablevoice.games.jumanji.rules.board import Board
from tablevoice.games.jumanji.rules.cards import GRID_SPACES, MOST_CHALLENGE_CARDS, DangerCard
from tablevoice.games.jumanji.rules.center import Center, Won
from tablevoice.games.jumanji.rules.dangers import Dangers, hear_printed_card
from tablevoice.games.jumanji.rules.house_rules import USUAL_SECONDS
from tablevoice.games.jumanji.rules.layout import BLANK, FIVE_OR_EIGHT, JUNGLE, RHINO, Layout
from tablevoice.games.jumanji.rules.number_dice import NumberDice, number_from, rolls
from tablevoice.games.jumanji.rules.pawns import Pawns
from tablevoice.games.jumanji.rules.rescue import Rescue
from tablevoice.games.jumanji.rules.table_board import OUT_OF_TURN, TableBoard
from tablevoice.games.jumanji.rules.virtual_board import VirtualBoard
from tablevoice.rules.engine.answers import Nobody, WhatIsNeeded
from tablevoice.rules.engine.chance import Deck
from tablevoice.rules.engine.company import Company, Leave
from tablevoice.rules.engine.records import Name, Setup
from tablevoice.rules.engine.steps import Command, Event, Move, Offer, Play, Result, Wait, offer
from tablevoice.rules.engine.table_game import Left, TableGame
from tablevoice.rules.engine.timers import last_word

MOST_PLAYERS = 4
_FREEING_ROLLS = (5, 8)
# A turn cannot be skipped once a danger is known, or that would be a way out of it.
_SKIPPABLE = events.RollAndMove | events.TurnToRoll | events.RollPastRhino | events.RollFiveOrEight


class JumanjiSetup(Setup):
    players: tuple[Name, ...] = Field(min_length=2, max_length=MOST_PLAYERS)
    dangers: tuple[DangerCard, ...] = Field(min_length=GRID_SPACES)
    layout: Layout | None = None  # None when the pawns are on the family's own board
    seconds: float = Field(default=USUAL_SECONDS, ge=0)  # 0 is no timer
    challenge: int = Field(default=0, ge=0, le=MOST_CHALLENGE_CARDS)
    printed_cards: bool = False
    number_dice: NumberDice = "d8"

    @model_validator(mode="after")
    def _a_path_each(self) -> Self:
        if self.layout and len(self.layout.paths) < len(self.players):
            raise ValueError("the board has fewer paths than there are players")
        return self


@dataclass
class Jumanji(TableGame):
    setup: JumanjiSetup
    board: Board = field(init=False)
    dangers: Dangers = field(init=False)
    rescue: Rescue | None = None
    sinking: bool = False

    def __post_init__(self) -> None:
        setup = self.setup
        company = self.company = Company.of(setup, fewest=2, most=MOST_PLAYERS)
        self._have_pawns = set(setup.players)
        self.dangers = Dangers(Deck("danger", list(setup.dangers)), setup.printed_cards)
        if setup.layout:
            company.most_seats = len(setup.layout.paths)
            pawns = Pawns(setup.layout, company)
            self.board = VirtualBoard(company, setup.number_dice, setup.players[0], None, pawns)
        else:
            self.board = TableBoard(company, setup.number_dice, setup.players[0], None, Center(company))

    @property
    def hourglass_wild(self) -> bool:
        return len(self.company.present) > 2

    def rules(self) -> Play[Result]:
        setup = self.setup
        virtual_dice = tuple(each for each in setup.players if self.company.dice_of(each) == "virtual")
        everyone = virtual_dice == setup.players
        yield events.JumanjiBegan(setup.players, virtual_board=bool(setup.layout), virtual_dice=everyone)
        if virtual_dice:
            yield events.DiceHeld(virtual_dice, everyone)
        if not self.hourglass_wild:
            yield events.HourglassTamed()
        yield from self.dangers.set_challenge(setup.challenge)
        try:
            yield from self._turns()
        except Won as won:
            return events.JumanjiResult(won.player, len(self.dangers.grid))
        yield events.JungleWon()
        yield from last_word()
        return events.JumanjiResult(None, len(self.dangers.grid))

    def welcome(self, player: str) -> Play[None]:
        back = player in self._have_pawns
        self._have_pawns.add(player)
        space = self.board.pawns.put_down(player) if isinstance(self.board, VirtualBoard) else None
        yield events.PawnPlaced(player, back, space)

    def _turns(self) -> Play[None]:
        reported = None
        for player in chain.from_iterable(self.company.each_seat() for _ in count()):
            if not self.dangers.free:
                return
            if player in self.company.present:
                self.board.active = player
                try:
                    reported = yield from self._turn(player, reported)
                except Left:
                    reported, self.rescue = None, None
                    self.dangers.put_away(on_grid=False)
                self.sinking = False

    def _turn(self, player: str, reported: str | None) -> Play[str | None]:
        """Returns the next player's space, if they have already said it."""
        space = reported or (yield from self.board.move(self._ask, player))
        if space == BLANK:
            yield from self._blank(player)
        elif space == JUNGLE:
            yield from self._jungle(player)
        elif space == FIVE_OR_EIGHT:
            yield from self._five_or_eight(player)
        elif space == RHINO:
            return (yield from self._rhino(player))
        return None

    def _others(self, player: str) -> tuple[str, ...]:
        return tuple(each for each in self.company.others_from_left(player) if each in self.company.present)

    def _ask(self, wait: Wait) -> Play[Move]:
        """A turn ends when its player leaves, and a rescue stops waiting for anyone who does."""
        wait = replace(wait, skippable=isinstance(wait.prompt, _SKIPPABLE))
        while True:
            leaving = (each for each in self.company.offers() if each.kind is Leave)
            move = yield from self.dangers.listen(wait.also(*leaving), self.board.ask)
            if self.board.active not in self.company.present or wait.turn not in (None, *self.company.present):
                raise Left
            if not isinstance(move.command, Leave) or (self.rescue and not wait.until_spoken):
                return move

    def _blank(self, player: str) -> Play[None]:
        yield events.DangerAhead(BLANK, reported=not self.setup.layout)
        yield from self._face_danger(BLANK, player)

    def _jungle(self, player: str) -> Play[None]:
        yield events.DangerAhead(JUNGLE, reported=not self.setup.layout)
        while not (yield from self._face_danger(JUNGLE, player)) and self.dangers.free:
            yield events.StillInJungle()

    def _face_danger(self, space: str, player: str) -> Play[bool]:
        """One card, from the draw to the discards or the grid. True if everyone matched."""
        symbol, number = yield from self._card(space, player)
        rescuers = self.company.present if space == JUNGLE else self._others(player)
        rescue = self.rescue = Rescue(self.company, player, rescuers, symbol, self.setup.seconds, self.hourglass_wild)
        saved = yield from rescue.play(self._ask, *([] if self.setup.layout else [OUT_OF_TURN]))
        self.rescue = None
        self.dangers.put_away(on_grid=not saved)
        yield events.RescueEnded(saved, out_of_time=rescue.time_up and bool(rescue.dice))
        if saved:
            yield from self._advance(rescue.present, number)
        else:
            if space == BLANK and self.dangers.free:
                yield from self.board.retreat(player, number)
            yield events.GridGrew(len(self.dangers.grid), self.dangers.free)
        if rescue.dice and self.dangers.free:
            # Shouts of "roll" go on for a moment. They must not cut this short, or take the next player's turn.
            yield from self.board.ask(Wait(events.ListenOn(), until_spoken=True, quiet=True))
        return saved

    def _card(self, space: str, player: str) -> Play[tuple[str | None, int | None]]:
        if not self.dangers.printed:
            card = yield from self.dangers.draw(space)
            return card.symbol, card.number
        rolls_dice = any(self.company.dice_of(each) == "virtual" for each in self.company.present)
        return (yield from hear_printed_card(self._ask, player, symbol=rolls_dice, number=bool(self.setup.layout)))

    def _advance(self, rescuers: tuple[str, ...], number: int | None) -> Play[None]:
        blocked = self.board.blocked
        if movers := tuple(each for each in rescuers if each != blocked):
            yield from self.board.advance(movers, number)
        if blocked and blocked in rescuers:
            yield events.HeldByRhino(blocked)

    def _five_or_eight(self, player: str) -> Play[None]:
        self.sinking = True
        yield events.Sinking(player, reported=not self.setup.layout)
        for roller in chain.from_iterable(self.company.others_from_left(player) for _ in count()):
            if player not in self.company.present:
                return
            if roller in self.company.present:
                with suppress(Left):
                    if (yield from self._roll_to_free(roller, player)):
                        return

    def _roll_to_free(self, roller: str, player: str) -> Play[bool]:
        """True if the wait is over."""
        dice = self.company.dice_of(roller)
        offers = *rolls(self.setup.number_dice, dice), *self.board.while_sinking()
        move = yield from self._ask(Wait(events.RollFiveOrEight(roller, player, dice), offers, turn=roller))
        if not isinstance(move.command, commands.AtStart):
            number = yield from number_from(move.command, self.setup.number_dice, roller)
            if number in _FREEING_ROLLS:
                yield events.SinkingRoll(number, player, freed=True, rhino_follows=False)
                return True
            if not (yield from self.board.sink(player, number)):
                return False
        yield events.BackAtStart(player)
        return True

    def _rhino(self, player: str) -> Play[str | None]:
        others = self._others(player)
        blocks, *rest = self.board.rhino_offers(others[0])
        home = [offer(commands.SendRhinoHome).unlisted()] if self.board.blocked else []
        rivals = tuple(each for each in others if blocks.admits(commands.Block(each)))
        if not rivals:
            yield events.NobodyToBlock()
            return None
        move = yield from self._ask(
            Wait(events.WhomToBlock(player, rivals), (blocks, offer(Nobody), *home, *rest), player, free_choice=True)
        )
        match move.command:
            case commands.Landed(space):
                return space
            case commands.Block(blocked) if blocked in self.company.present:
                self.board.rhino_before = blocked
                yield events.RhinoPlaced(blocked)
            case commands.SendRhinoHome():
                self.board.rhino_before = None
                yield events.RhinoSentHome()
            case _:
                yield events.RhinoPlaced(None)
        return None

    def standing(self) -> Event:
        if isinstance(self.board, VirtualBoard):
            return questions.who_leads(self.board, len(self.dangers.grid))
        return events.GridStanding(len(self.dangers.grid), self.dangers.free)

    def questions(self) -> Iterable[Offer]:
        """ "I" is the player whose turn it is, since a voice has no name. The answer says who that is."""
        board, players = self.board, self.company.present

        def about_a_player(kind: type[Command], answer: Callable[[Board, str], Event]) -> Offer:
            return offer(kind, player=players).answered(lambda asked: answer(board, asked.player or board.active))

        return (
            about_a_player(questions.WhereIs, questions.where_is),
            offer(questions.WhereIsEveryone).answered(lambda _: questions.where_is_everyone(board)),
            offer(questions.WhereIsRhino).answered(lambda _: questions.RhinoIs(board.blocked)),
            offer(WhatIsNeeded, player=players).answered(lambda asked: self._need(asked.player)),
            about_a_player(questions.HowFar, questions.where_is).spoken_only(),
            about_a_player(questions.WhichColor, questions.color_of).spoken_only(),
            about_a_player(questions.WhatIsAhead, questions.what_is_ahead),
            offer(questions.WhyStuck, player=players).answered(lambda asked: self._why(asked.player)).spoken_only(),
            offer(questions.HowManySpaces).answered(lambda _: board.last_move or questions.NoMoveYet()).spoken_only(),
        )

    def _why(self, player: str | None) -> Event:
        board = self.board
        if self.sinking and player in (None, board.active):
            return questions.StuckBecause(board.active, FIVE_OR_EIGHT, board.active)
        player = player or board.blocked or board.active
        cause = RHINO if player == board.blocked else "rescue" if self.rescue else "turn"
        return questions.StuckBecause(
            player, "nothing" if (cause, player) == ("turn", board.active) else cause, board.active
        )

    def _need(self, player: str | None) -> Event:
        if self.rescue and player in (None, *self.rescue.rescuers):
            return questions.NeedsMatch(self.rescue.task.target)
        if self.sinking and player in (None, self.board.active):
            return questions.NeedsNumber(self.board.active, FIVE_OR_EIGHT, None)
        return questions.need_on_board(self.board, player or self.board.active)

    def picture(self) -> picture.JumanjiPicture:
        return picture.picture_of(self.board, self.dangers, self.rescue, hourglass_wild=self.hourglass_wild)
