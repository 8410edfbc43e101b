"""Gets one decision from children who may want different things."""

from collections.abc import Callable
from dataclasses import dataclass

from tablevoice.games.pokemon.story import commands, events
from tablevoice.rules.engine.answers import Answered
from tablevoice.rules.engine.chance import pick
from tablevoice.rules.engine.company import Company
from tablevoice.rules.engine.steps import Command, Elapsed, Event, Offer, Play, Wait, ask, offer

# Asks one Trainer, or everybody for None. It listens for the offers too.
Asking = Callable[[str | None, tuple[Offer, ...]], Play[Command]]


@dataclass
class Agreement:
    company: Company
    last_chooser: str | None  # who had their way the last time that they disagreed
    allowed: bool = True

    def decide(
        self, trainer: str | None, asking: Asking, answers: tuple[Offer, ...], said_back: Callable[[Command], Event]
    ) -> Play[Command]:
        """The first answer is said back. If another is given meanwhile, they choose by turns."""
        if trainer or len(self.company.present) < 2 or not self.allowed:
            said = yield from asking(trainer, ())
        else:
            objection = offer(commands.Disagree).spoken_only()
            said = yield from asking(None, (objection,))
            if not isinstance(said, commands.Disagree):
                yield said_back(said)
                others = (each.spoken_only() for each in answers if each.kind is not Answered and not each.reply)
                second = (yield from ask(Wait(events.AllAgreed(), (*others, objection), until_spoken=True))).command
                if isinstance(second, Elapsed) or (second != objection.kind() and said_back(second) == said_back(said)):
                    return said
            said = yield from asking((yield from self._next_chooser()), ())
        yield said_back(said)
        return said

    def _next_chooser(self) -> Play[str]:
        present, seats = self.company.present, self.company.seats
        if self.last_chooser in seats:
            after = seats.index(self.last_chooser) + 1
            chooser = next(each for each in (*seats[after:], *seats) if each in present)
        else:
            chooser = yield from pick("chooser", present)
        yield events.TurnToChoose(chooser, present[(present.index(chooser) + 1) % len(present)])
        self.last_chooser = chooser
        return chooser
