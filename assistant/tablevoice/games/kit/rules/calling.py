"""The `call` step: listening for a shout at a pace that the table sets, and ruling on who was first."""

from dataclasses import dataclass, replace

from tablevoice.games.kit.rules import commands, events
from tablevoice.games.kit.rules.lines import Lines
from tablevoice.rules.engine.answers import Nobody, Skip
from tablevoice.rules.engine.company import Company
from tablevoice.rules.engine.race import Race
from tablevoice.rules.engine.referee import Called, Referee, calls
from tablevoice.rules.engine.steps import Ask, Command, Event, Offer, Play, Timer, Wait, offer
from tablevoice.rules.engine.timers import time_in_parts

_PAUSES = (1, 2, 3, 4, 6, 8, 10, 15, 20, 30, 45, 60)  # seconds; "slower" and "faster" step through these


@dataclass
class Calling:
    company: Company
    usual: int | None  # seconds, of the first call in the game that has a limit
    pause: int | None = None  # in place of that, if the table has changed it

    def pace_offers(self) -> tuple[Offer, ...]:
        steps = offer(commands.MorePause).unlisted(), offer(commands.LessPause).unlisted()
        return (*steps, offer(commands.PauseOf, seconds=range(1, _PAUSES[-1] + 1)).spoken_only()) if self.usual else ()

    def change_pace(self, command: Command) -> Event | None:
        """None for a command that is about something else."""
        now = self.pause or self.usual or 1
        match command:
            case commands.MorePause():
                self.pause = next((each for each in _PAUSES if each > now), now)
            case commands.LessPause():
                self.pause = next((each for each in reversed(_PAUSES) if each < now), now)
            case commands.PauseOf(seconds):
                self.pause = seconds
            case _:
                return None
        return events.PauseChanged(time_in_parts(self.pause))

    def first_to_call(self, word: str, within: int | None, lines: Lines, ask: Ask) -> Play[str | None]:
        """A call counts from the start of the last line, as when a child knows the answer half-way through."""
        players = self.company.present
        waiting = Wait(events.ListeningForCall(lines.last_text, word), (calls(word, players),), quiet=True)
        last = yield from lines.release()
        move = yield from ask(replace(waiting, prompt=last or waiting.prompt, until_spoken=True, quiet=not last))
        if not isinstance(move.command, Called):
            if within and self.usual:
                seconds = within * (self.pause or self.usual) / self.usual
                longest = max(self.company.seconds_for(each, seconds) for each in players)
                move = yield from ask(replace(waiting, timer=Timer(move.at, longest, audible=False)))
            else:
                move = yield from ask(waiting.also(offer(Nobody), offer(Skip).unlisted()))
        if not isinstance(move.command, Called):
            return None
        first = yield from Referee(word, Race(players)).settle(move, waiting)
        return first if first in self.company.present else None
